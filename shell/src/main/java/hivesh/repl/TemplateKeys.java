package hivesh.repl;

import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.run.advice.OwnTemplates;
import hivesh.run.advice.ShellAdvice;
import hivesh.session.Cancellation;
import hivesh.template.Declined;
import hivesh.template.Edit;
import hivesh.template.MultiInsert;
import hivesh.template.Request;
import hivesh.template.Rewrite;
import hivesh.template.Snippet;
import hivesh.template.Template;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Applies templates to the buffer. Nothing here runs a user's statement. */
final class TemplateKeys {
    private static final int LOOKUP_SECONDS = 10;
    private static final int EARLIER_STATEMENTS = 8;
    private static final Pattern COMMAND = Pattern.compile("\\s*!template(?:\\s+([^\\s;]+))?\\s*;?\\s*");

    private final Shell shell;
    private final Editor editor;

    TemplateKeys(Shell shell, Editor editor) {
        this.shell = shell;
        this.editor = editor;
    }

    /** Works on the buffer or, if that is empty, on the last statement; failing that, gives a skeleton. */
    void apply(Template template) {
        if (!editor.text().isBlank()) {
            rewrite(template, editor.text(), editor.offset())
                    .ifPresent(reason -> editor.note(template.name() + " does not apply: " + reason + "."));
            return;
        }
        List<String> earlier = new ArrayList<>(editor.earlierStatements(EARLIER_STATEMENTS));
        // INSERTs to merge were probably entered one at a time.
        long inserts = template instanceof MultiInsert
                ? earlier.stream()
                        .takeWhile(sql -> sql.matches("(?is)insert\\s.*"))
                        .count()
                : 1;
        List<String> last = earlier.subList(0, (int) Math.min(earlier.size(), Math.max(1, inserts)));
        Collections.reverse(last);
        if (last.isEmpty()
                || !template.readsSql(List.of())
                || rewrite(template, String.join("\n", last), Request.NO_CURSOR).isPresent()) {
            insert(Snippet.skeletonOf(template));
        }
    }

    void takeFix() {
        Optional<String> fix = ShellAdvice.of(shell).lastFix();
        fix.ifPresent(text -> editor.replace(text, text.length()));
        editor.note(
                fix.isPresent()
                        ? "The last finding's fix. Enter runs it; Ctrl-_ undoes."
                        : "No finding with a fix has been shown; F5 looks for some.");
    }

    /** Takes over a {@code !template} that names no SQL, and returns whether it did. */
    boolean takeCommand() {
        Matcher command = COMMAND.matcher(editor.text());
        if (!command.matches() || (command.group(1) == null && !editor.canDraw())) {
            return false;
        } else if (command.group(1) == null) {
            editor.replace("", 0);
            pick();
            return true;
        }
        String name = Template.named(command.group(1)).map(Template::name).orElse(command.group(1));
        Optional<Snippet> named =
                all().stream().filter(snippet -> snippet.name().equals(name)).findFirst();
        named.ifPresent(snippet -> {
            editor.replace("", 0);
            use(snippet);
        });
        return named.isPresent();
    }

    void pick() {
        Picker.pick(all(), editor).ifPresent(this::use);
    }

    private List<Snippet> all() {
        return Stream.concat(Template.all().stream().map(Snippet::skeletonOf), OwnTemplates.load(shell).stream())
                .toList();
    }

    private void use(Snippet snippet) {
        Template.named(snippet.name()).ifPresentOrElse(this::apply, () -> insert(snippet));
    }

    private void insert(Snippet snippet) {
        String text = editor.text();
        editor.fields().start(text.substring(0, editor.offset()) + snippet.text() + text.substring(editor.offset()));
        editor.note(snippet.why());
    }

    /** Returns the reason if the template declines. */
    private Optional<String> rewrite(Template template, String text, int cursor) {
        editor.showWhileWaiting("Applying " + template.name() + "...");
        Cancellation limit = shell.cancellation();
        CompletableFuture.delayedExecutor(LOOKUP_SECONDS, TimeUnit.SECONDS).execute(limit::cancel);
        try {
            Rewrite rewrite = template.apply(
                    new Request(text, cursor, List.of(), ShellAdvice.of(shell).facts()));
            if (limit.isCancelled()) {
                return Optional.of("the server did not describe the tables in time");
            }
            String result = rewrite.applyTo(text);
            int tail = text.length()
                    - rewrite.edits().stream().mapToInt(Edit::end).max().orElse(0);
            editor.replace(
                    result,
                    cursor == Request.NO_CURSOR || cursor == text.length() ? result.length() : result.length() - tail);
            editor.note(rewrite.note() + ".");
            return Optional.empty();
        } catch (Declined e) {
            return Optional.of(e.reason());
        } catch (Failure e) {
            return Optional.of(e.getMessage());
        } finally {
            shell.renewCancellation();
        }
    }
}
