package hivesh.sandbox;

import java.util.concurrent.TimeUnit;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hive.service.ServiceException;
import org.apache.hive.service.auth.HiveAuthFactory;
import org.apache.hive.service.cli.CLIService;
import org.apache.hive.service.cli.thrift.ThriftHttpCLIService;
import org.apache.hive.service.cli.thrift.ThriftHttpServlet;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.servlet.ServletContextHandler;
import org.eclipse.jetty.servlet.ServletHolder;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.jspecify.annotations.Nullable;

/** Hive's HTTP transport on loopback. Hive's own connector ignores the bind host. */
final class HttpService extends ThriftHttpCLIService {
    private final int requestedPort;

    HttpService(CLIService cliService, int requestedPort) {
        super(cliService);
        this.requestedPort = requestedPort;
    }

    @Override
    protected void initServer() {
        server = new Server();
        ServerConnector connector = new ServerConnector(server, tls());
        connector.setHost(ServerSettings.HOST);
        connector.setPort(requestedPort);
        connector.setIdleTimeout(
                hiveConf.getTimeVar(ConfVars.HIVE_SERVER2_THRIFT_HTTP_MAX_IDLE_TIME, TimeUnit.MILLISECONDS));
        server.addConnector(connector);
        try {
            hiveAuthFactory = new HiveAuthFactory(hiveConf, true);
            ThriftHttpServlet servlet = new ThriftHttpServlet(
                    new TCLIService.Processor<>(this),
                    new TBinaryProtocol.Factory(),
                    cliService.getServiceUGI(),
                    cliService.getHttpUGI(),
                    hiveAuthFactory,
                    hiveConf);
            ServletContextHandler context = new ServletContextHandler(server, "/");
            context.addServlet(
                    new ServletHolder(servlet), "/" + hiveConf.getVar(ConfVars.HIVE_SERVER2_THRIFT_HTTP_PATH) + "/*");
            server.start();
        } catch (Exception e) {
            throw new ServiceException(e);
        }
        portNum = connector.getLocalPort();
    }

    private @Nullable SslContextFactory tls() {
        if (!hiveConf.getBoolVar(ConfVars.HIVE_SERVER2_USE_SSL)) {
            return null;
        }
        SslContextFactory tls = new SslContextFactory.Server();
        tls.setKeyStorePath(hiveConf.getVar(ConfVars.HIVE_SERVER2_SSL_KEYSTORE_PATH));
        tls.setKeyStorePassword(hiveConf.getVar(ConfVars.HIVE_SERVER2_SSL_KEYSTORE_PASSWORD));
        return tls;
    }
}
