package hivesh.run.advice;

import hivesh.advice.Resources;
import hivesh.advice.Rules;
import hivesh.config.ConfigException;
import hivesh.config.Language;
import hivesh.result.Screen;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Shell;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jline.jansi.Ansi;

/** Shows the rules' pages, for {@code !why} and {@code hivesh rules}. */
public final class RulePages {
    private RulePages() {}

    /** The page of one rule, or a line on each. */
    public static void show(Optional<String> id, Shell shell) throws Failure {
        try {
            Language language = Language.of(shell.settings(), shell.workspace().environment());
            shell.print(
                    id.isPresent()
                            ? render(Resources.page(Rules.named(id.get()), language), shell.screen())
                            : list(language));
        } catch (ConfigException e) {
            throw new Failure(ExitCode.USAGE, String.valueOf(e.getMessage()));
        }
    }

    private static String list(Language language) {
        return Rules.ALL.stream()
                .map(rule -> String.format(
                        Locale.ROOT,
                        "%-28s %-8s %s\n",
                        rule.id(),
                        rule.severity().label(),
                        Resources.summary(rule, language).replace("`", "")))
                .collect(Collectors.joining());
    }

    /** A terminal gets headings in bold and code indented; a pipe gets the Markdown. */
    private static String render(String page, Screen screen) {
        if (!screen.terminal()) {
            return page;
        }
        StringBuilder text = new StringBuilder();
        boolean code = false;
        for (String line : page.lines().toList()) {
            if (line.startsWith("```")) {
                code = !code;
            } else if (!code && line.startsWith("#")) {
                String heading = line.replaceFirst("#+ ", "");
                text.append(
                                screen.color()
                                        ? Ansi.ansi().bold().a(heading).reset().toString()
                                        : heading)
                        .append('\n');
            } else {
                text.append(code ? "    " : "").append(line).append('\n');
            }
        }
        return text.toString();
    }
}
