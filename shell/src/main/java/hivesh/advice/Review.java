package hivesh.advice;

import hivesh.sql.Statement;
import java.util.List;
import java.util.Optional;

/**
 * What checking one statement gave.
 *
 * @param findings worst first
 * @param failures checks that should have worked and did not
 * @param crashes checks that hivesh itself failed at, which nothing in the statement excuses
 * @param workload empty if no plan was needed or could be had
 */
public record Review(
        Statement statement,
        List<Finding> findings,
        List<String> failures,
        List<String> crashes,
        Optional<Workload> workload) {}
