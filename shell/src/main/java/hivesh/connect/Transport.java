package hivesh.connect;

import java.security.Security;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import javax.security.sasl.Sasl;
import org.apache.hive.jdbc.HiveConnection;
import org.apache.hive.jdbc.saml.HiveJdbcBrowserClientFactory;
import org.apache.hive.org.apache.thrift.TBase;
import org.apache.hive.org.apache.thrift.transport.TTransport;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusResp;
import org.apache.hive.service.rpc.thrift.TOpenSessionReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionResp;

/** An authenticated connection with no session of its own, so that any session's handles can be used over it. */
public final class Transport implements AutoCloseable {
    private final Sessionless connection;
    private final TCLIService.Iface client;

    private Transport(Sessionless connection, TCLIService.Iface client) {
        this.connection = connection;
        this.client = client;
    }

    /**
     * Connects and logs in. Over HTTP neither happens before the first call.
     *
     * @param keepalive how often the kernel probes the socket during a silent call; zero leaves its default
     */
    public static Transport open(Endpoint endpoint, Duration keepalive) throws ConnectFailure {
        if (endpoint.isKerberos()) {
            Kerberos.logIn(endpoint);
        }
        Properties login = new Properties();
        login.put("user", endpoint.user());
        login.put("password", endpoint.options().getOrDefault("password", ""));
        try {
            Sessionless connection = new Sessionless(endpoint.driverUrl(), login);
            if (endpoint.isHttp()) {
                return new Transport(connection, connection.getClient());
            }
            TTransport binary = DriverInternals.transportOf(connection);
            if (!keepalive.isZero()) {
                TcpKeepalive.tune(DriverInternals.socketOf(binary), keepalive);
            }
            return new Transport(connection, new PipelinedClient(binary));
        } catch (SQLException | RuntimeException e) {
            throw Diagnosis.of(e, endpoint);
        }
    }

    /** Does the slowest steps of a first login on other threads, while the command line is parsed. */
    public static void preload() {
        Thread.Builder threads = Thread.ofPlatform().daemon().name("hivesh-preload");
        threads.start(Security::getProviders);
        threads.start(() -> {
            HiveConnection.newSynchronizedClient(new TCLIService.Client(null));
            Sasl.getSaslClientFactories();
            List.of(
                            new TOpenSessionReq(),
                            new TOpenSessionResp(),
                            new TExecuteStatementReq(),
                            new TGetOperationStatusResp(),
                            new TFetchResultsResp())
                    .forEach(TBase::clear);
        });
    }

    /** For one thread at a time. */
    public TCLIService.Iface client() {
        return client;
    }

    /** Closes the socket, which also frees a binary call that is blocked on it. */
    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new IllegalStateException("only closing a session can fail, and there is none", e);
        }
    }

    /** The driver's constructor that opens no session is protected. */
    private static final class Sessionless extends HiveConnection {
        Sessionless(String url, Properties login) throws SQLException {
            super(url, login, HiveJdbcBrowserClientFactory.get(), false);
        }
    }
}
