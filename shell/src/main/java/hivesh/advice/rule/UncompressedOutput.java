package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.catalog.Size;
import java.util.stream.Stream;

/** A large write of plain text. */
public final class UncompressedOutput extends Rule {
    public UncompressedOutput() {
        super("uncompressed-output", Group.COST, Severity.HINT);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        return Write.allIn(work)
                .filter(write -> write.output().writesPlainText())
                .flatMap(write -> Stream.of(Workload.bytes(work.wholeInto(write.output())))
                        .filter(work::isLarge)
                        .map(bytes -> finding(
                                        write.place(),
                                        "writes every row of " + Size.format(bytes) + " of input to " + write.table()
                                                + " as uncompressed text",
                                        "store the table as ORC, or use !preset compress")
                                .about(write.table(), bytes, write.output())));
    }
}
