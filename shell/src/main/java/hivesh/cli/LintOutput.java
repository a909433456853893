package hivesh.cli;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Fixer;
import hivesh.advice.Linter;
import hivesh.advice.Rule;
import hivesh.advice.Rules;
import hivesh.config.Choices;
import hivesh.config.Secrets;
import hivesh.config.Setting;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.run.advice.FindingText;
import hivesh.run.advice.Templates;
import hivesh.sql.ScriptFile;
import hivesh.sql.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** What {@code lint} prints, and its exit code. Findings go to standard output, and all else to standard error. */
final class LintOutput {
    private final Shell shell;
    private final boolean json;
    private final boolean patchOnly;
    private final List<Finding> findings = new ArrayList<>();
    private int applied;
    private final Set<Span> unchecked = new HashSet<>();
    private boolean crashed;
    private boolean failed;

    LintOutput(Shell shell, boolean json, boolean patchOnly) {
        this.shell = shell;
        this.json = json;
        this.patchOnly = patchOnly;
    }

    void add(Linter.Report report, int fixes) throws Failure {
        findings.addAll(report.findings());
        applied += fixes;
        if (!json && !patchOnly && !report.findings().isEmpty()) {
            shell.print(FindingText.of(report.findings(), shell.screen()) + "\n");
        }
        for (Linter.Gap gap : report.gaps()) {
            boolean expected = gap.cause() == Linter.Cause.EXPECTED;
            crashed |= gap.cause() == Linter.Cause.CRASH;
            if (!expected) {
                unchecked.add(gap.span());
            }
            shell.messages()
                    .notice((expected ? "note: " : "error: ") + gap.span().location() + ": " + gap.reason());
        }
    }

    /** A file that could not be read or written does not stop the others. */
    void failed(Failure failure) throws Failure {
        if (failure.exitCode() != ExitCode.FAILED) {
            throw failure;
        }
        shell.messages().error(failure);
        failed = true;
    }

    void patch(ScriptFile script, Fixer.Result fixed) throws Failure {
        String patch = UnifiedPatch.of(script, fixed.report().source().text(), fixed.moves());
        shell.print(shell.screen().terminal() ? Templates.printable(Secrets.mask(patch)) : patch);
    }

    void finish(int files, boolean connected) throws Failure {
        if (json) {
            shell.print(asJson().toPrettyString() + "\n");
        }
        if (!connected) {
            shell.messages()
                    .notice(
                            "note: with no connection, the "
                                    + Rules.ALL.stream()
                                            .filter(rule -> rule.group() == Rule.Group.COST)
                                            .count()
                                    + " cost rules were not checked, and types and the engine are known only where a script declares them");
        }
        shell.messages().info(summary(files));
        Choices.FailOn chosen = shell.settings().get(Setting.FAIL_ON);
        Choices.FailOn failOn = chosen == Choices.FailOn.AUTO ? Choices.FailOn.WARNING : chosen;
        if (failed) {
            throw new Failure("");
        } else if (crashed) {
            throw new Failure(ExitCode.UNKNOWN, "");
        } else if (findings.stream().anyMatch(finding -> finding.severity().reaches(failOn))
                || (!unchecked.isEmpty() && failOn != Choices.FailOn.NEVER)) {
            throw new Failure(ExitCode.FINDINGS, "");
        }
    }

    private String summary(int files) {
        long safe = fixes(Fix.Safety.SAFE);
        long unsafe = fixes(Fix.Safety.UNSAFE);
        return counted(findings.size(), "finding") + " in " + counted(files, "file") + "."
                + (unchecked.isEmpty() ? "" : " " + counted(unchecked.size(), "statement") + " could not be checked.")
                + (applied > 0 ? " Fixed " + applied + "." : "")
                + (safe > 0 ? " --fix mends " + safe + "." : "")
                + (unsafe > 0
                        ? " --unsafe-fixes has a fix for " + unsafe + "; see them with --diff --unsafe-fixes."
                        : "");
    }

    private long fixes(Fix.Safety safety) {
        return findings.stream()
                .filter(finding ->
                        finding.fix().filter(fix -> fix.safety() == safety).isPresent())
                .count();
    }

    private ArrayNode asJson() {
        ArrayNode all = JsonNodeFactory.instance.arrayNode();
        for (Finding finding : findings) {
            Span span = finding.span();
            all.addObject()
                    .put("rule", finding.rule().id())
                    .put("severity", finding.severity().label())
                    .put("file", span.source().name())
                    .put("line", span.line())
                    .put("column", span.column())
                    .put("endLine", span.source().line(span.end()))
                    .put("endColumn", span.source().column(span.end()))
                    .put("message", Secrets.mask(finding.message()))
                    .put("help", Secrets.mask(finding.help()))
                    .put("fix", finding.fix().map(fix -> fix.safety().label()).orElse(null));
        }
        return all;
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
