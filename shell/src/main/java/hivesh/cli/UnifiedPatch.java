package hivesh.cli;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.ChangeDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.Patch;
import hivesh.sql.ScriptFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** A script's fixes as input for {@code patch}. The edits tell which lines stayed, so no search is needed for them. */
final class UnifiedPatch {
    private static final int CONTEXT = 3;
    private static final String NO_LINE_BREAK = "\n\\ No newline at end of file";

    /** Lines as {@code patch} sees them: with any carriage return, and a last one without a break marked so. */
    private record Lines(List<String> texts, List<Integer> starts) {
        static Lines of(String text, boolean marked) {
            Lines lines = new Lines(new ArrayList<>(), new ArrayList<>());
            for (int start = 0; start < text.length(); ) {
                int end = text.indexOf('\n', start);
                String line = end < 0 ? text.substring(start) + NO_LINE_BREAK : text.substring(start, end);
                lines.texts.add(marked && start == 0 ? '\uFEFF' + line : line);
                lines.starts.add(start);
                start = end < 0 ? text.length() : end + 1;
            }
            return lines;
        }

        Chunk<String> chunk(int from, int to) {
            return new Chunk<>(from, texts.subList(from, to));
        }
    }

    private UnifiedPatch() {}

    /** {@code moves} tells where each character that stayed now stands. */
    static String of(ScriptFile script, String fixed, IntUnaryOperator moves) {
        Lines before = Lines.of(script.source().text(), script.hasByteOrderMark());
        Lines after = Lines.of(fixed, script.hasByteOrderMark());
        Patch<String> patch = new Patch<>();
        int nextOld = 0;
        int nextNew = 0;
        for (int old = 0; old <= before.texts.size(); old++) {
            boolean atEnd = old == before.texts.size();
            int now = atEnd
                    ? after.texts.size()
                    : Collections.binarySearch(after.starts, moves.applyAsInt(before.starts.get(old)));
            if (atEnd || (now >= nextNew && after.texts.get(now).equals(before.texts.get(old)))) {
                if (nextOld < old || nextNew < now) {
                    patch.addDelta(new ChangeDelta<>(before.chunk(nextOld, old), after.chunk(nextNew, now)));
                }
                nextOld = old + 1;
                nextNew = now + 1;
            }
        }
        String name = script.source().name();
        return UnifiedDiffUtils.generateUnifiedDiff(name, name, before.texts, patch, CONTEXT).stream()
                .map(line -> line + "\n")
                .collect(Collectors.joining());
    }
}
