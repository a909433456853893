package hivesh.sandbox;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hive.service.cli.session.HiveSession;
import org.apache.hive.service.cli.session.SessionManager;
import org.apache.hive.service.cli.thrift.ThriftBinaryCLIService;
import org.apache.hive.service.server.HiveServer2;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.server.ServerContext;
import org.apache.thrift.server.TServer;
import org.apache.thrift.server.TServerEventHandler;
import org.apache.thrift.transport.TTransport;

/**
 * Tells when nobody uses the server. Use is a logged-in connection, a running statement, a call on a session, or a shell
 * that is about to connect. A session that its client abandoned is none.
 */
final class IdleWatch {
    private static final long POLL_MILLIS = 500;

    private final SessionManager sessions;
    private final Path address;
    private final AtomicInteger connections = new AtomicInteger();
    private final AtomicLong lastUse = new AtomicLong();

    IdleWatch(HiveServer2 server, Path address) throws IllegalAccessException {
        this.sessions = server.getCliService().getSessionManager();
        this.address = address;
        for (Object service : server.getServices()) {
            if (service instanceof ThriftBinaryCLIService) {
                // Hive counts connections only with its whole metrics system switched on.
                TServer thrift = (TServer) FieldUtils.readField(service, "server", true);
                thrift.setServerEventHandler(new ConnectionCounter(thrift.getEventHandler()));
            }
        }
    }

    /** Also returns when the sandbox's folder has been deleted, since nothing could find the server again. */
    void awaitIdle(Duration limit) throws InterruptedException {
        long announced;
        while ((announced = address.toFile().lastModified()) != 0) {
            usedAt(announced);
            for (HiveSession session : sessions.getSessions()) {
                usedAt(session.getLastAccessTime());
            }
            if (connections.get() > 0 || sessions.getOperations().stream().anyMatch(operation -> !operation.isDone())) {
                usedAt(System.currentTimeMillis());
            }
            if (!limit.isZero() && System.currentTimeMillis() - lastUse.get() > limit.toMillis()) {
                return;
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    private void usedAt(long time) {
        lastUse.accumulateAndGet(time, Math::max);
    }

    /** Thrift makes a context only after the login has succeeded. */
    private final class ConnectionCounter implements TServerEventHandler {
        private final TServerEventHandler hive;

        ConnectionCounter(TServerEventHandler hive) {
            this.hive = hive;
        }

        @Override
        public void preServe() {
            hive.preServe();
        }

        @Override
        public ServerContext createContext(TProtocol input, TProtocol output) {
            connections.incrementAndGet();
            return hive.createContext(input, output);
        }

        @Override
        public void processContext(ServerContext context, TTransport input, TTransport output) {
            hive.processContext(context, input, output);
        }

        @Override
        public void deleteContext(ServerContext context, TProtocol input, TProtocol output) {
            usedAt(System.currentTimeMillis());
            connections.decrementAndGet();
            hive.deleteContext(context, input, output);
        }
    }
}
