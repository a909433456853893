package hivesh.session;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;
import org.apache.hive.org.apache.thrift.TException;
import org.apache.hive.org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.hive.org.apache.thrift.transport.TSocket;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TCloseOperationReq;
import org.apache.hive.service.rpc.thrift.TCloseOperationResp;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TCloseSessionResp;
import org.apache.hive.service.rpc.thrift.TColumn;
import org.apache.hive.service.rpc.thrift.TColumnDesc;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementResp;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusReq;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusResp;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataReq;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataResp;
import org.apache.hive.service.rpc.thrift.THandleIdentifier;
import org.apache.hive.service.rpc.thrift.TOpenSessionReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionResp;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TOperationState;
import org.apache.hive.service.rpc.thrift.TOperationType;
import org.apache.hive.service.rpc.thrift.TPrimitiveTypeEntry;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.apache.hive.service.rpc.thrift.TRowSet;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.apache.hive.service.rpc.thrift.TStatus;
import org.apache.hive.service.rpc.thrift.TStatusCode;
import org.apache.hive.service.rpc.thrift.TStringColumn;
import org.apache.hive.service.rpc.thrift.TTableSchema;
import org.apache.hive.service.rpc.thrift.TTypeDesc;
import org.apache.hive.service.rpc.thrift.TTypeEntry;
import org.apache.hive.service.rpc.thrift.TTypeId;

/** A Thrift service on loopback, for answers that Hive never gives. Every SELECT has one string column. */
final class ScriptedServer implements AutoCloseable {
    private static final TStatus OK = new TStatus(TStatusCode.SUCCESS_STATUS);
    private static final THandleIdentifier ID = new THandleIdentifier(ByteBuffer.allocate(16), ByteBuffer.allocate(16));

    private final ServerSocket socket = new ServerSocket(0, 10, InetAddress.getLoopbackAddress());
    private final Function<TFetchResultsReq, TFetchResultsResp> fetches;

    ScriptedServer(Function<TFetchResultsReq, TFetchResultsResp> fetches) throws IOException {
        this.fetches = fetches;
        Thread.startVirtualThread(() -> {
            try {
                while (true) {
                    Socket client = socket.accept();
                    Thread.startVirtualThread(() -> serve(client));
                }
            } catch (IOException _) {
                // It is closed.
            }
        });
    }

    static TFetchResultsResp rows(List<String> values, boolean hasMore) {
        TFetchResultsResp answer = new TFetchResultsResp(OK);
        answer.setResults(new TRowSet(0, List.of()));
        answer.getResults().addToColumns(TColumn.stringVal(new TStringColumn(values, ByteBuffer.allocate(0))));
        answer.setHasMoreRows(hasMore);
        return answer;
    }

    String url() {
        return "jdbc:hive2://127.0.0.1:" + socket.getLocalPort() + "/default;auth=noSasl";
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private void serve(Socket client) {
        TCLIService.Iface service = (TCLIService.Iface) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {TCLIService.Iface.class},
                (_, _, arguments) -> answer(arguments[0]));
        try (client) {
            TBinaryProtocol protocol = new TBinaryProtocol(new TSocket(client));
            TCLIService.Processor<TCLIService.Iface> processor = new TCLIService.Processor<>(service);
            while (true) {
                processor.process(protocol, protocol);
            }
        } catch (TException | IOException _) {
            // The client has gone.
        }
    }

    private Object answer(Object request) {
        return switch (request) {
            case TOpenSessionReq _ -> {
                TOpenSessionResp opened = new TOpenSessionResp(OK, TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10);
                opened.setSessionHandle(new TSessionHandle(ID));
                yield opened;
            }
            case TExecuteStatementReq execute -> {
                TExecuteStatementResp started = new TExecuteStatementResp(OK);
                started.setOperationHandle(new TOperationHandle(
                        ID,
                        TOperationType.EXECUTE_STATEMENT,
                        execute.getStatement().startsWith("select")));
                yield started;
            }
            case TGetOperationStatusReq _ -> {
                TGetOperationStatusResp status = new TGetOperationStatusResp(OK);
                status.setOperationState(TOperationState.FINISHED_STATE);
                yield status;
            }
            case TGetResultSetMetadataReq _ -> {
                TTypeEntry string = TTypeEntry.primitiveEntry(new TPrimitiveTypeEntry(TTypeId.STRING_TYPE));
                TGetResultSetMetadataResp described = new TGetResultSetMetadataResp(OK);
                described.setSchema(new TTableSchema(List.of(new TColumnDesc("s", new TTypeDesc(List.of(string)), 1))));
                yield described;
            }
            case TFetchResultsReq fetch -> fetches.apply(fetch);
            case TCloseOperationReq _ -> new TCloseOperationResp(OK);
            case TCloseSessionReq _ -> new TCloseSessionResp(OK);
            default -> throw new UnsupportedOperationException(request.toString());
        };
    }
}
