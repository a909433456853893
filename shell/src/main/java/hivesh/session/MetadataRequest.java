package hivesh.session;

import java.util.Objects;
import org.apache.hive.org.apache.thrift.TException;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TGetColumnsReq;
import org.apache.hive.service.rpc.thrift.TGetColumnsResp;
import org.apache.hive.service.rpc.thrift.TGetCrossReferenceReq;
import org.apache.hive.service.rpc.thrift.TGetCrossReferenceResp;
import org.apache.hive.service.rpc.thrift.TGetPrimaryKeysReq;
import org.apache.hive.service.rpc.thrift.TGetPrimaryKeysResp;
import org.apache.hive.service.rpc.thrift.TGetTablesReq;
import org.apache.hive.service.rpc.thrift.TGetTablesResp;
import org.apache.hive.service.rpc.thrift.TGetTypeInfoReq;
import org.apache.hive.service.rpc.thrift.TGetTypeInfoResp;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.apache.hive.service.rpc.thrift.TStatus;
import org.jspecify.annotations.Nullable;

/** A question for the server's metadata calls, whose answers are the tables that JDBC defines. */
public record MetadataRequest(Subject subject, @Nullable String database, String table) {
    /** What to list. For TABLES and COLUMNS the names are LIKE patterns. */
    public enum Subject {
        TABLES,
        COLUMNS,
        PRIMARY_KEYS,
        IMPORTED_KEYS,
        EXPORTED_KEYS,
        TYPES
    }

    record Answer(TStatus status, TOperationHandle handle) {}

    Call<Answer> call(TSessionHandle session) {
        return switch (subject) {
            case TABLES -> client -> tables(client, session);
            case COLUMNS -> client -> columns(client, session);
            case PRIMARY_KEYS -> client -> primaryKeys(client, session);
            case IMPORTED_KEYS, EXPORTED_KEYS -> client -> foreignKeys(client, session);
            case TYPES ->
                client -> {
                    TGetTypeInfoResp answer = client.GetTypeInfo(new TGetTypeInfoReq(session));
                    return new Answer(answer.getStatus(), answer.getOperationHandle());
                };
        };
    }

    private Answer tables(TCLIService.Iface client, TSessionHandle session) throws TException {
        TGetTablesReq request = new TGetTablesReq(session);
        request.setSchemaName(Objects.requireNonNullElse(database, "%"));
        request.setTableName(table);
        TGetTablesResp answer = client.GetTables(request);
        return new Answer(answer.getStatus(), answer.getOperationHandle());
    }

    private Answer columns(TCLIService.Iface client, TSessionHandle session) throws TException {
        TGetColumnsReq request = new TGetColumnsReq(session);
        request.setSchemaName(database);
        request.setTableName(table);
        request.setColumnName("%");
        TGetColumnsResp answer = client.GetColumns(request);
        return new Answer(answer.getStatus(), answer.getOperationHandle());
    }

    private Answer primaryKeys(TCLIService.Iface client, TSessionHandle session) throws TException {
        TGetPrimaryKeysReq request = new TGetPrimaryKeysReq(session);
        request.setSchemaName(database);
        request.setTableName(table);
        TGetPrimaryKeysResp answer = client.GetPrimaryKeys(request);
        return new Answer(answer.getStatus(), answer.getOperationHandle());
    }

    private Answer foreignKeys(TCLIService.Iface client, TSessionHandle session) throws TException {
        TGetCrossReferenceReq request = new TGetCrossReferenceReq(session);
        if (subject == Subject.IMPORTED_KEYS) {
            request.setForeignSchemaName(database);
            request.setForeignTableName(table);
        } else {
            request.setParentSchemaName(database);
            request.setParentTableName(table);
        }
        TGetCrossReferenceResp answer = client.GetCrossReference(request);
        return new Answer(answer.getStatus(), answer.getOperationHandle());
    }
}
