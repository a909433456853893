package hivesh.connect;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.net.Socket;
import java.time.Duration;
import jdk.net.ExtendedSocketOptions;
import org.apache.hadoop.hive.metastore.security.TFilterTransport;
import org.apache.hive.jdbc.HiveConnection;
import org.apache.hive.org.apache.thrift.transport.TSaslClientTransport;
import org.apache.hive.org.apache.thrift.transport.TSocket;

/** No ping can be sent on a socket that waits for an answer, so the kernel keeps it known to firewalls instead. */
final class TcpKeepalive {
    private static final int LONGEST_PERIOD_SECONDS = Short.MAX_VALUE;

    private TcpKeepalive() {}

    static void tune(HiveConnection connection, Duration period) {
        int seconds = (int) Math.max(1, Math.min(LONGEST_PERIOD_SECONDS, period.toSeconds()));
        try {
            Socket socket = socketOf(field(HiveConnection.class, "transport", connection));
            if (socket.supportedOptions().contains(ExtendedSocketOptions.TCP_KEEPIDLE)) {
                socket.setKeepAlive(true);
                socket.setOption(ExtendedSocketOptions.TCP_KEEPIDLE, seconds);
                socket.setOption(ExtendedSocketOptions.TCP_KEEPINTERVAL, seconds);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Socket socketOf(Object transport) {
        if (transport instanceof TFilterTransport) {
            return socketOf(field(TFilterTransport.class, "wrapped", transport));
        }
        return transport instanceof TSaslClientTransport sasl
                ? socketOf(sasl.getUnderlyingTransport())
                : ((TSocket) transport).getSocket();
    }

    // The driver offers no way to its socket. Its version is pinned, and every integration test passes through here.
    private static Object field(Class<?> type, String name, Object owner) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field.get(owner);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the driver has changed", e);
        }
    }
}
