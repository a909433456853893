package hivesh.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import org.apache.hive.jdbc.HiveConnection;
import org.apache.hive.org.apache.thrift.TBase;
import org.apache.hive.org.apache.thrift.TException;
import org.apache.hive.org.apache.thrift.TFieldIdEnum;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TCloseOperationReq;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TColumn;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementResp;
import org.apache.hive.service.rpc.thrift.TFetchOrientation;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;
import org.apache.hive.service.rpc.thrift.TOpenSessionReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionResp;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.apache.hive.service.rpc.thrift.TStatus;
import org.apache.hive.service.rpc.thrift.TStatusCode;

/**
 * The floor for any client: it runs each {@code -e} statement, or each line of a {@code -f} file, over Thrift, fetches
 * the rows in the largest batches that the server gives, and prints nothing. Other flags are ignored.
 */
public final class BareClient {
    private static final int SERVERS_LARGEST_BATCH = 10_000;

    private final TCLIService.Iface server;
    private final TSessionHandle session;

    private BareClient(TCLIService.Iface server) throws TException {
        this.server = server;
        TOpenSessionResp opened =
                server.OpenSession(new TOpenSessionReq(TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10));
        check(opened.getStatus());
        session = opened.getSessionHandle();
    }

    public static void main(String[] args) throws IOException, SQLException, TException {
        List<String> arguments = List.of(args);
        Properties login = new Properties();
        login.setProperty("user", value(arguments, "-n"));
        login.setProperty(
                "password", Files.readString(Path.of(value(arguments, "-w"))).strip());
        BareClient client = new BareClient(new Transport(value(arguments, "-u"), login).getClient());
        for (int i = 0; i < args.length; i++) {
            if (args[i].equals("-e")) {
                client.run(args[i + 1]);
            } else if (args[i].equals("-f")) {
                for (String line : Files.readAllLines(Path.of(args[i + 1]))) {
                    client.run(line.replaceFirst(";$", ""));
                }
            }
        }
        check(client.server.CloseSession(new TCloseSessionReq(client.session)).getStatus());
    }

    private void run(String sql) throws TException {
        TExecuteStatementResp executed = server.ExecuteStatement(new TExecuteStatementReq(session, sql));
        check(executed.getStatus());
        TOperationHandle operation = executed.getOperationHandle();
        boolean more = operation.isHasResultSet();
        while (more) {
            TFetchResultsResp fetched = server.FetchResults(
                    new TFetchResultsReq(operation, TFetchOrientation.FETCH_NEXT, SERVERS_LARGEST_BATCH));
            check(fetched.getStatus());
            more = hasRows(fetched.getResults().getColumns().getFirst());
        }
        check(server.CloseOperation(new TCloseOperationReq(operation)).getStatus());
    }

    /** Each type's column has its values as field 1. */
    private static <F extends TFieldIdEnum> boolean hasValues(TBase<?, F> column) {
        return !((List<?>) column.getFieldValue(column.fieldForId(1))).isEmpty();
    }

    private static boolean hasRows(TColumn column) {
        return hasValues((TBase<?, ?>) column.getFieldValue());
    }

    private static void check(TStatus status) throws TException {
        if (status.getStatusCode() != TStatusCode.SUCCESS_STATUS) {
            throw new TException(status.getErrorMessage());
        }
    }

    private static String value(List<String> arguments, String flag) {
        return arguments.get(arguments.indexOf(flag) + 1);
    }

    /** The driver's authenticated transport, with no session on it. */
    private static final class Transport extends HiveConnection {
        Transport(String url, Properties login) throws SQLException {
            super(url, login, null, false);
        }
    }
}
