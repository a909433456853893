package hivesh.session;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.apache.hive.service.rpc.thrift.THandleIdentifier;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TOperationType;
import org.apache.hive.service.rpc.thrift.TSessionHandle;

/** Session and operation handles as text. Whoever holds one can use the session, so they are secrets. */
final class Handles {
    private Handles() {}

    static String encode(THandleIdentifier handle) {
        return HexFormat.of().formatHex(handle.getGuid()) + ":" + HexFormat.of().formatHex(handle.getSecret());
    }

    static TSessionHandle session(String text) {
        return new TSessionHandle(decode(text));
    }

    static TOperationHandle operation(String text) {
        return new TOperationHandle(decode(text), TOperationType.EXECUTE_STATEMENT, false);
    }

    static boolean isWellFormed(String text) {
        return text.matches("(\\p{XDigit}{2}){4,}+:(\\p{XDigit}{2})*+");
    }

    private static THandleIdentifier decode(String text) {
        int colon = text.indexOf(':');
        return new THandleIdentifier(
                ByteBuffer.wrap(HexFormat.of().parseHex(text, 0, colon)),
                ByteBuffer.wrap(HexFormat.of().parseHex(text, colon + 1, text.length())));
    }
}
