package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Input;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.catalog.Size;
import hivesh.template.Edit;
import hivesh.template.RewritePartition;
import hivesh.template.WithPrefix;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** An input of many small files. */
public final class SmallInputFiles extends Rule {
    /** Hive's own default for hive.merge.smallfiles.avgsize. */
    static final long SMALL_FILE = 16_000_000;

    private static final int MANY_FILES = 16;
    /** With fewer, compacting each partition would gain little. */
    private static final int FILES_PER_PARTITION = 4;

    public SmallInputFiles() {
        super("small-input-files", Group.COST, Severity.HINT);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        return work.largeInputs().filter(SmallInputFiles::isFragmented).map(input -> {
            Size size = input.survey().total();
            Finding finding = finding(
                            work.place(input),
                            "opens " + size.files() + " files of "
                                    + input.table().name() + " that average " + Size.format(size.meanFile()),
                            input.table().isTransactional()
                                    ? "compact it with ALTER TABLE ... COMPACT 'major'"
                                    : "compact it with the rewrite-partition template, and make its writer merge files")
                    .about(input);
            int start = WithPrefix.start(work.tree().statement());
            return input.survey().sizes().entrySet().stream()
                    .max(Comparator.comparingLong(
                            partition -> partition.getValue().files()))
                    .map(worst -> finding.withFix(
                            Fix.Safety.DISPLAY_ONLY,
                            () -> List.of(Edit.insert(
                                    start,
                                    RewritePartition.statement(input.table(), worst.getKey(), work.context())
                                            + ";\n"))))
                    .orElse(finding);
        });
    }

    private static boolean isFragmented(Input input) {
        Size size = input.survey().total();
        return !input.table().isBucketed()
                && size.meanFile() < SMALL_FILE
                && size.files()
                        >= Math.max(
                                MANY_FILES,
                                (long) FILES_PER_PARTITION
                                        * input.scan().partitions().size());
    }
}
