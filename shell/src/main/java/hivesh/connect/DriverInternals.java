package hivesh.connect;

import java.lang.reflect.Field;
import java.net.Socket;
import org.apache.hadoop.hive.metastore.security.TFilterTransport;
import org.apache.hive.jdbc.HiveConnection;
import org.apache.hive.org.apache.thrift.transport.TSaslClientTransport;
import org.apache.hive.org.apache.thrift.transport.TSocket;
import org.apache.hive.org.apache.thrift.transport.TTransport;

/** What the driver offers no way to. Its version is pinned, and every integration test passes through here. */
final class DriverInternals {
    private DriverInternals() {}

    static TTransport transportOf(HiveConnection connection) {
        return field(HiveConnection.class, "transport", connection);
    }

    /** The socket under a binary transport. */
    static Socket socketOf(TTransport transport) {
        if (transport instanceof TFilterTransport) {
            return socketOf(field(TFilterTransport.class, "wrapped", transport));
        }
        return transport instanceof TSaslClientTransport sasl
                ? socketOf(sasl.getUnderlyingTransport())
                : ((TSocket) transport).getSocket();
    }

    private static TTransport field(Class<?> type, String name, Object owner) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return (TTransport) field.get(owner);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the driver has changed", e);
        }
    }
}
