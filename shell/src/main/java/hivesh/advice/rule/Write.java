package hivesh.advice.rule;

import hivesh.advice.Workload;
import hivesh.plan.Operator;
import hivesh.sql.Span;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import java.util.stream.Stream;

/** An operator that writes one of the statement's targets, and the place that names that target. */
record Write(Operator output, TableName table, Span place) {
    static Stream<Write> allIn(Workload work) {
        return work.plan().operators(Operator.Type.OUTPUT).stream()
                .flatMap(output -> output.targetTable().stream()
                        .flatMap(table -> work.tree().all(Kind.TABLE_NAME).stream()
                                .filter(name -> !name.isChildOf(Kind.TABLE)
                                        && Tree.tableName(name)
                                                .in(work.context().database())
                                                .equals(table))
                                .limit(1)
                                .map(name -> new Write(output, table, name.span()))));
    }
}
