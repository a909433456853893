package hivesh.advice;

import hivesh.session.SessionException;
import hivesh.sql.Lexer;
import hivesh.sql.Quoting;
import hivesh.sql.Source;
import hivesh.sql.Span;
import hivesh.sql.Statement;
import hivesh.sql.TokenKind;
import hivesh.sql.Variables;
import hivesh.sql.Words;
import hivesh.sql.syntax.Scoped;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;

/** Checks whole scripts without running them. The server gets nothing but USE, EXPLAIN and questions about tables. */
public final class Linter {
    /** A check that was not made. */
    public record Gap(Span span, String reason, Cause cause) {}

    /** Why a check was not made. */
    public enum Cause {
        /** The script itself explains it, as with a table that it has yet to create. */
        EXPECTED,
        /** The server refused, so the statement may be wrong. */
        REFUSED,
        /** A defect in hivesh, which says nothing of the statement. */
        CRASH
    }

    /** The findings of a script, in the order of its text. */
    public record Report(Source source, List<Finding> findings, List<Gap> gaps) {}

    private final Adviser adviser;
    private final Optional<Server> server;
    private final String database;
    private final Variables variables;
    private String serversDatabase;

    /** Each script starts in this database and with these variables. */
    public Linter(Adviser adviser, Optional<Server> server, String database, Variables variables) {
        this.adviser = adviser;
        this.server = server;
        this.database = database;
        this.variables = variables;
        this.serversDatabase = database;
    }

    /** Throws only if the connection is lost, or the user cancels. */
    public Report lint(Source source) throws SessionException {
        Script script = new Script(source, variables);
        ScriptState state = new ScriptState(database, server.isPresent() ? Map.of() : variables.hiveconfs());
        List<Finding> findings = new ArrayList<>();
        List<Gap> gaps = new ArrayList<>();
        for (Script.Step step : script.steps()) {
            Context context = state.context(server, step);
            Optional<Scoped> scoped = step.scoped();
            if (scoped.isPresent()) {
                Statement statement = scoped.get().statement();
                Optional<String> unbound = Variables.REFERENCE
                        .matcher(step.variables().expand(statement.sql()))
                        .results()
                        .map(MatchResult::group)
                        .findFirst();
                Optional<String> obstacle = server.isPresent() ? obstacle(step, state, context) : Optional.empty();
                Review review = adviser.review(
                        new Subject(statement, scoped.get().settings(), context, () -> script),
                        step,
                        server.isEmpty() || obstacle.isPresent()
                                ? Adviser.Planning.NEVER
                                : Adviser.Planning.UNLESS_TRIVIAL);
                findings.addAll(review.findings());
                obstacle.or(() -> caveat(review, unbound, context))
                        .ifPresent(reason -> gaps.add(new Gap(statement.span(), reason, Cause.EXPECTED)));
                review.failures()
                        .forEach(reason -> gaps.add(new Gap(
                                statement.span(),
                                "not checked: " + reason,
                                unbound.isPresent() || state.changedServer() ? Cause.EXPECTED : Cause.REFUSED)));
                review.crashes()
                        .forEach(reason -> gaps.add(new Gap(statement.span(), "not checked: " + reason, Cause.CRASH)));
                if (Words.of(statement.text()).matches(0, "source")) {
                    gaps.add(new Gap(
                            statement.span(), "a sourced file is checked only if it is given too", Cause.EXPECTED));
                }
            }
            Optional<SessionException> lost =
                    context.failure().filter(failure -> failure.kind() != SessionException.Kind.FAILED);
            if (lost.isPresent()) {
                throw lost.get();
            }
            state.apply(step, context);
        }
        script.broken()
                .ifPresent(broken -> findings.add(Rules.SYNTAX_ERROR.unsplittable(
                        broken.span().orElse(new Span(source, 0, 0)), String.valueOf(broken.getMessage()))));
        findings.sort(Comparator.comparingInt(finding -> finding.span().start()));
        return new Report(source, withoutBrokenFixes(findings, source), List.copyOf(gaps));
    }

    /** The variables that each script starts with. */
    Variables variables() {
        return variables;
    }

    private List<Finding> withoutBrokenFixes(List<Finding> findings, Source source) {
        Set<Fix> broken = Fix.broken(source, Fix.compatible(findings, _ -> true), variables);
        return findings.stream()
                .map(finding -> finding.fix().filter(broken::contains).isPresent() ? finding.withoutFix() : finding)
                .toList();
    }

    /** Why a statement that deserves a plan cannot get one. */
    private Optional<String> obstacle(Script.Step step, ScriptState state, Context context) throws SessionException {
        Optional<Tree> tree = step.tree().filter(found -> !Triviality.isTrivial(found, context));
        if (tree.isEmpty()) {
            return Optional.empty();
        }
        Optional<String> reason = state.unborn(tree.get())
                .map(table -> "the script has yet to create " + table)
                .or(() -> Lexer.significant(step.variables().expand(context.plannable(tree.get()))).stream()
                        .filter(token -> token.kind() == TokenKind.VARIABLE)
                        .findFirst()
                        .map(token -> token.text() + " has no value; give it with --hivevar"));
        return (reason.isPresent() ? reason : use(state.database())).map(text -> "no cost checks: " + text);
    }

    private Optional<String> use(String wanted) throws SessionException {
        try {
            if (!wanted.equals(serversDatabase)) {
                server.orElseThrow().queries().query("use " + Quoting.name(wanted));
                serversDatabase = wanted;
            }
            return Optional.empty();
        } catch (SessionException e) {
            if (e.kind() != SessionException.Kind.FAILED) {
                throw e;
            }
            return Optional.of("cannot use the database " + wanted);
        }
    }

    private static Optional<String> caveat(Review review, Optional<String> unbound, Context context) {
        return review.workload().flatMap(work -> {
            if (work.inputs().size() < work.plan().scans().size()
                    || (unbound.isPresent() && work.inputs().isEmpty())) {
                return Optional.of("some sizes are not known"
                        + unbound.map(name -> ": " + name + " has no value; give it with --hivevar")
                                .orElse(""));
            }
            return context.plansOnlyTheQuery(work.tree())
                    ? Optional.of("no checks of the output: the script has yet to create its table")
                    : Optional.empty();
        });
    }
}
