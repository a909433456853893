package hivesh.session;

import hivesh.result.Column;
import hivesh.result.HiveType;
import hivesh.result.RowBatch;
import hivesh.result.RowBatch.Values;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.hive.org.apache.thrift.TException;
import org.apache.hive.org.apache.thrift.protocol.TCompactProtocol;
import org.apache.hive.org.apache.thrift.protocol.TProtocol;
import org.apache.hive.org.apache.thrift.transport.TMemoryInputTransport;
import org.apache.hive.service.rpc.thrift.TColumn;
import org.apache.hive.service.rpc.thrift.TColumnDesc;
import org.apache.hive.service.rpc.thrift.TRowSet;
import org.apache.hive.service.rpc.thrift.TTableSchema;
import org.apache.hive.service.rpc.thrift.TTypeId;
import org.jspecify.annotations.Nullable;

/** Turns Thrift's schemas and row sets into hivesh's own, without copying the values. */
final class WireFormat {
    private WireFormat() {}

    static List<Column> columns(TTableSchema schema) {
        List<Column> columns = new ArrayList<>();
        for (TColumnDesc column : schema.getColumns()) {
            TTypeId type = column.getTypeDesc()
                    .getTypes()
                    .getFirst()
                    .getPrimitiveEntry()
                    .getType();
            columns.add(new Column(column.getColumnName(), type(type)));
        }
        return List.copyOf(columns);
    }

    static RowBatch batch(TRowSet rows) throws SessionException {
        List<Values> columns = new ArrayList<>();
        for (TColumn column : wireColumns(rows)) {
            columns.add(values(column));
        }
        return new RowBatch(columns);
    }

    private static List<TColumn> wireColumns(TRowSet rows) throws SessionException {
        if (rows.getRowsSize() > 0) {
            throw new SessionException(
                    SessionException.Kind.INCOMPLETE,
                    "this server is older than Hive 0.13, whose results hivesh cannot read");
        }
        if (!rows.isSetBinaryColumns()) {
            return rows.isSetColumns() ? rows.getColumns() : List.of();
        }
        // With hive.server2.thrift.resultset.serialize.in.tasks, the tasks wrote the columns as one blob.
        try {
            TProtocol blob = new TCompactProtocol(new TMemoryInputTransport(rows.getBinaryColumns()));
            List<TColumn> columns = new ArrayList<>();
            for (int i = 0; i < rows.getColumnCount(); i++) {
                TColumn column = new TColumn();
                column.read(blob);
                columns.add(column);
            }
            return columns;
        } catch (TException e) {
            throw new SessionException(
                    SessionException.Kind.INCOMPLETE, "the server sent unreadable rows: " + e.getMessage());
        }
    }

    private static Values values(TColumn column) {
        return switch (column.getSetField()) {
            case BOOL_VAL ->
                values(column.getBoolVal().getValues(), column.getBoolVal().getNulls());
            case BYTE_VAL ->
                values(column.getByteVal().getValues(), column.getByteVal().getNulls());
            case I16_VAL ->
                values(column.getI16Val().getValues(), column.getI16Val().getNulls());
            case I32_VAL ->
                values(column.getI32Val().getValues(), column.getI32Val().getNulls());
            case I64_VAL ->
                values(column.getI64Val().getValues(), column.getI64Val().getNulls());
            case DOUBLE_VAL ->
                values(column.getDoubleVal().getValues(), column.getDoubleVal().getNulls());
            case STRING_VAL ->
                values(column.getStringVal().getValues(), column.getStringVal().getNulls());
            case BINARY_VAL ->
                values(column.getBinaryVal().getValues(), column.getBinaryVal().getNulls());
        };
    }

    private static Values values(List<?> values, byte[] nulls) {
        return new Values(values, BitSet.valueOf(nulls));
    }

    private static HiveType type(@Nullable TTypeId type) {
        if (type == null) {
            // A type newer than the driver; such values come as text.
            return HiveType.STRING;
        }
        return switch (type) {
            case NULL_TYPE -> HiveType.VOID;
            case TIMESTAMPLOCALTZ_TYPE -> HiveType.TIMESTAMP_WITH_LOCAL_TIME_ZONE;
            case USER_DEFINED_TYPE -> HiveType.STRING;
            default -> HiveType.valueOf(type.name().replace("_TYPE", ""));
        };
    }
}
