package hivesh.repl;

import hivesh.config.Setting;
import hivesh.run.Shell;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.reader.impl.CompletionMatcherImpl;

/** Gives the editor its candidates, and waits for names only until the next key. */
final class Completion extends CompletionMatcherImpl implements Completer, Candidates.Waiter {
    private static final int MAX_LISTED = 60;
    private static final Duration MAX_WAIT = Duration.ofSeconds(10);
    private static final int POLL_MILLIS = 10;

    private final Shell shell;
    private final Editor editor;
    private final Metadata metadata;

    Completion(Shell shell, Editor editor, Metadata metadata) {
        this.shell = shell;
        this.editor = editor;
        this.metadata = metadata;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        List<Candidate> all = atCursor().find();
        if (all.size() <= MAX_LISTED) {
            candidates.addAll(all);
        } else {
            // With the last one in, the few have the same common prefix as the many.
            candidates.addAll(all.subList(0, MAX_LISTED - 1));
            candidates.add(all.getLast());
            editor.note(MAX_LISTED + " of " + all.size() + " matches; type more to narrow them.");
        }
    }

    /** The candidates are matched already, and a name that gains backticks would fail JLine's own test. */
    @Override
    protected void defaultMatchers(
            Map<LineReader.Option, Boolean> options,
            boolean prefix,
            CompletingParsedLine line,
            boolean caseInsensitive,
            int errors,
            String originalGroupName) {
        exact = line.word()::equalsIgnoreCase;
        matchers = new ArrayList<>(List.of(simpleMatcher(candidate -> true)));
    }

    @Override
    public String getCommonPrefix() {
        String common = super.getCommonPrefix();
        String word = spot().word();
        return common != null && common.regionMatches(true, 0, word, 0, word.length()) ? common : word;
    }

    /** Whether Tab has something to add to the word at the cursor. */
    boolean canExtend() {
        String word = spot().word();
        List<Candidate> all = word.isEmpty() && !editor.getBuffer().upToCursor().endsWith(".")
                ? List.of()
                : atCursor().find();
        return !all.isEmpty()
                && all.stream().noneMatch(candidate -> candidate.value().equalsIgnoreCase(word));
    }

    void showSignature() {
        atCursor().signature().ifPresent(editor::note);
    }

    @Override
    public <T> Optional<T> await(CompletableFuture<T> answer) {
        long deadline = System.nanoTime() + MAX_WAIT.toNanos();
        while (!answer.isDone()) {
            editor.showWhileWaiting("Fetching names; you can type on.");
            if (editor.hasInput(POLL_MILLIS) || System.nanoTime() > deadline) {
                return Optional.empty();
            }
        }
        try {
            return Optional.of(answer.join());
        } catch (CompletionException e) {
            editor.note(
                    "No names: " + Objects.requireNonNullElse(e.getCause(), e).getMessage());
            return Optional.empty();
        }
    }

    private Candidates atCursor() {
        return new Candidates(shell, metadata, this, spot());
    }

    private Spot spot() {
        return Spot.at(editor.text(), editor.offset(), shell.settings().get(Setting.DELIMITER));
    }
}
