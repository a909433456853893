package hivesh.run.advice;

import hivesh.config.Spelling;
import hivesh.result.TerminalText;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.template.Declined;
import hivesh.template.Request;
import hivesh.template.Rewrite;
import hivesh.template.Snippet;
import hivesh.template.Template;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Prints what a template makes of some SQL, for {@code !template} and {@code hivesh template}. */
public final class Templates {
    /** Fetches the SQL, if the template turns out to need any. */
    public interface Sql {
        String read() throws Failure;
    }

    private Templates() {}

    /** The words are the template's name and its arguments; with none, the templates are listed. */
    public static void print(List<String> words, Shell shell, Sql sql) throws Failure {
        List<Snippet> own = OwnTemplates.load(shell);
        if (words.isEmpty()) {
            shell.print(Template.all().stream()
                    .map(template ->
                            (template.name() + " " + template.usage()).strip() + "\n    " + template.why() + "\n")
                    .collect(Collectors.joining()));
            for (Snippet snippet : own) {
                shell.print(printable(snippet.name() + "\n    " + snippet.why()));
            }
            return;
        }
        String name = words.getFirst();
        List<String> arguments = words.subList(1, words.size());
        Optional<Snippet> snippet =
                own.stream().filter(candidate -> candidate.name().equals(name)).findFirst();
        if (snippet.isPresent()) {
            print(snippet.get(), arguments, shell);
            return;
        }
        Template template = Template.named(name)
                .orElseThrow(() -> new Failure(
                        ExitCode.USAGE,
                        "no template is called " + name + Spelling.suggestion(name, OwnTemplates.allNames(own))));
        String text = template.readsSql(arguments) ? sql.read() : "";
        try {
            Rewrite rewrite = template.apply(new Request(
                    text, Request.NO_CURSOR, arguments, ShellAdvice.of(shell).facts()));
            String result = rewrite.applyTo(text);
            shell.print(shell.screen().terminal() ? printable(result) : result.endsWith("\n") ? result : result + "\n");
            shell.messages().info(rewrite.note() + ".");
        } catch (Declined e) {
            throw new Failure(template.name() + " does not apply: " + e.reason());
        }
    }

    private static void print(Snippet snippet, List<String> arguments, Shell shell) throws Failure {
        try {
            String text = snippet.filled(arguments);
            shell.print(shell.screen().terminal() ? printable(text) : text + "\n");
        } catch (Declined e) {
            throw new Failure(snippet.name() + " does not apply: " + e.reason());
        }
    }

    /** Lines of other people's text, made safe for a terminal. */
    public static String printable(String lines) {
        return lines.lines()
                .map(line -> TerminalText.printable(line.replace("\t", "    ")) + "\n")
                .collect(Collectors.joining());
    }
}
