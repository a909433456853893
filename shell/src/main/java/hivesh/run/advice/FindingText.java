package hivesh.run.advice;

import hivesh.advice.Finding;
import hivesh.config.Secrets;
import hivesh.result.Screen;
import hivesh.result.TerminalText;
import hivesh.sql.Excerpt;
import hivesh.sql.Span;
import java.util.List;
import java.util.stream.Collectors;
import org.jline.jansi.Ansi;

/** Findings for people: the consequence, the place, the action. */
public final class FindingText {
    /** An excerpt searches its whole line for secrets, and a generated line can hold thousands of findings. */
    private static final int MAX_LINE_SHOWN = 10_000;

    private FindingText() {}

    public static String of(List<Finding> findings, Screen screen) {
        return findings.stream().map(finding -> of(finding, screen)).collect(Collectors.joining("\n"));
    }

    static String label(Finding finding, String text, Screen screen) {
        Ansi.Color color = switch (finding.severity()) {
            case ERROR -> Ansi.Color.RED;
            case WARNING -> Ansi.Color.YELLOW;
            case HINT -> Ansi.Color.CYAN;
        };
        return screen.color() ? Ansi.ansi().bold().fg(color).a(text).reset().toString() : text;
    }

    private static String of(Finding finding, Screen screen) {
        String id = finding.rule().id();
        String gutter = " ".repeat(String.valueOf(finding.span().line()).length());

        String help =
                gutter + " = help: " + safe(finding.help()) + (finding.help().endsWith("?") ? "" : ".");
        String more = " More: !why " + id;
        boolean fits = screen.width() == 0 || TerminalText.width(help + more) <= screen.width();
        return label(finding, finding.severity().label() + "[" + id + "]", screen) + ": " + safe(finding.message())
                + "\n"
                + place(finding.span(), gutter)
                + help + (fits ? "" : "\n" + gutter + " ".repeat(" = help:".length())) + more + "\n";
    }

    private static String place(Span span, String gutter) {
        int length = span.source().lineStart(span.line() + 1) - span.source().lineStart(span.line());
        return length > MAX_LINE_SHOWN
                ? gutter + "--> " + TerminalText.printable(span.location()) + "\n"
                : Excerpt.of(span, TerminalText::width, TerminalText::printable);
    }

    private static String safe(String text) {
        return TerminalText.printable(Secrets.mask(text).replaceAll("\\s+", " "));
    }
}
