package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.catalog.Size;
import java.util.stream.Stream;

/** A large compressed text file, which one task must read alone. */
public final class UnsplittableInput extends Rule {
    /** Listing more would take longer than advice may. */
    private static final int MAX_FILES_LISTED = 5000;

    public UnsplittableInput() {
        super("unsplittable-input", Group.COST, Severity.WARNING);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        return work.largeInputs()
                .filter(input -> work.plan().engine().isPresent()
                        && input.table().isText()
                        && input.survey().total().files() <= MAX_FILES_LISTED)
                .flatMap(input ->
                        work
                                .listFiles(input)
                                .map(files -> files.total().largestUnsplittable())
                                .filter(work::isLarge)
                                .stream()
                                .map(bytes -> finding(
                                                work.place(input),
                                                input.table().name() + " has a compressed text file of "
                                                        + Size.format(bytes)
                                                        + " that cannot be split, so one task reads all of it",
                                                "store the table as ORC or Parquet, or write it as several smaller files")
                                        .about(input)));
    }
}
