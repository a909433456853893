package hivesh.advice;

import hivesh.sql.Statement;
import java.util.List;
import java.util.Optional;

/**
 * What checking one statement gave.
 *
 * @param findings worst first
 * @param failures checks that should have worked and did not
 * @param workload empty if no plan was needed or could be had
 */
public record Review(Statement statement, List<Finding> findings, List<String> failures, Optional<Workload> workload) {}
