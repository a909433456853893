package hivesh.advice;

import hivesh.sql.Statement;
import hivesh.sql.Words;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Scoped;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.SyntaxException;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Runs rules over one statement. It only reads, and a rule that crashes costs only its own findings. */
public final class Adviser {
    /** Which statements get an EXPLAIN. */
    public enum Planning {
        NEVER,
        UNLESS_TRIVIAL,
        ALWAYS
    }

    private final List<Rule> rules;
    private final long minSize;

    /** {@code minSize} is the number of bytes below which cost rules stay quiet. */
    public Adviser(List<Rule> rules, long minSize) {
        this.rules = List.copyOf(rules);
        this.minSize = minSize;
    }

    /** Checks a statement, which is parsed only if a rule could fire on its tree or a plan is demanded. */
    public Review review(Subject subject, Planning planning) {
        Statement statement = subject.statement();
        Optional<Scoped> scoped = Optional.of(new Scoped(subject.scoped(), statement))
                .filter(_ -> planning == Planning.ALWAYS || isWorthParsing(statement));
        return review(
                subject, new Script.Step(statement, scoped, subject.context().variables()), planning);
    }

    /** What the figures of a finished run show. */
    public Review review(RunProfile profile) {
        Checks checks = new Checks();
        checks.run(rule -> rule.checkRun(profile));
        return checks.review(profile.statement(), profile.workload());
    }

    Review review(Subject subject, Script.Step step, Planning planning) {
        Checks checks = new Checks();
        Context context = subject.context();
        checks.run(rule -> rule.checkText(subject));
        for (SettingChange change : SettingChange.allIn(subject.statement(), subject.scoped(), context.variables())) {
            checks.run(rule -> rule.checkSetting(change, subject));
        }
        Optional<Workload> workload = Optional.empty();
        try {
            Optional<Tree> tree = step.tree();
            if (tree.isPresent()) {
                checks.run(rule -> rule.checkTree(tree.get(), subject));
                workload = needsPlan(tree.get(), context, planning, checks)
                        ? context.workload(tree.get(), minSize)
                        : workload;
            } else if (checks.found.isEmpty() && rules.contains(Rules.SYNTAX_ERROR)) {
                step.error().ifPresent(checks::addSyntaxError);
            }
        } catch (RuntimeException | StackOverflowError e) {
            checks.crashes.add("the plan could not be read: " + e);
        }
        workload.ifPresent(work -> checks.run(rule -> rule.checkPlan(work)));
        workload.ifPresent(work -> checks.run(rule -> rule.checkNeighbours(work, subject)));
        context.failure().ifPresent(failure -> checks.failures.add(failure.getMessage()));
        return checks.review(subject.statement(), workload);
    }

    private static boolean isWorthParsing(Statement statement) {
        Words words = Words.of(statement.text());
        return words.matches(0, "drop", "table")
                || words.at(0).matches("update|merge")
                || (words.at(0).matches("select|with|from|insert|create|delete|\\(") && words.contains("from"));
    }

    private boolean needsPlan(Tree tree, Context context, Planning planning, Checks checks) {
        return switch (planning) {
            case NEVER -> false;
            case ALWAYS -> !tree.outermost().isEmpty() || tree.root().is(Kind.CHANGE_ROWS);
            // After an error the server would only refuse the EXPLAIN as well.
            case UNLESS_TRIVIAL ->
                checks.found.stream().noneMatch(finding -> finding.severity() == Severity.ERROR)
                        && rules.stream().anyMatch(rule -> rule.group() == Rule.Group.COST)
                        && !Triviality.isTrivial(tree, context);
        };
    }

    private final class Checks {
        final List<Finding> found = new ArrayList<>();
        final List<String> failures = new ArrayList<>();
        final List<String> crashes = new ArrayList<>();

        void run(Function<Rule, Stream<Finding>> check) {
            for (Rule rule : rules) {
                try {
                    found.addAll(check.apply(rule).toList());
                } catch (RuntimeException | StackOverflowError e) {
                    crashes.add("the rule " + rule + " crashed: " + e);
                }
            }
        }

        void addSyntaxError(SyntaxException error) {
            if (error.isCertain()) {
                found.add(Rules.SYNTAX_ERROR.at(error.span(), error.reason()));
            } else {
                failures.add("it does not parse, perhaps for want of a variable's value: " + error.reason());
            }
        }

        Review review(Statement statement, Optional<Workload> workload) {
            return new Review(statement, unsilenced(statement), List.copyOf(failures), List.copyOf(crashes), workload);
        }

        /** Several operators of a plan can stem from one place, which is reported once. */
        private List<Finding> unsilenced(Statement statement) {
            Predicate<Rule> ignored = found.isEmpty() ? _ -> false : IgnoreComments.of(statement);
            Set<List<Object>> seen = new HashSet<>();
            List<Finding> kept = new ArrayList<>();
            found.sort(Finding.WORST_FIRST);
            for (Finding finding : found) {
                if (!ignored.test(finding.rule())
                        && seen.add(List.of(finding.rule(), finding.span(), finding.table()))) {
                    kept.add(finding);
                }
            }
            return List.copyOf(kept);
        }
    }
}
