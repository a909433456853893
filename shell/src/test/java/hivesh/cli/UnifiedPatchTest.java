package hivesh.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.PatchFailedException;
import hivesh.sql.ScriptFile;
import hivesh.sql.Source;
import hivesh.template.Edit;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class UnifiedPatchTest {
    @Test
    void turnsTheOldTextIntoTheNewWhateverTheEdits() throws PatchFailedException {
        Random random = new Random(3);
        List<String> pieces = List.of("a\n", "b\n", "a", "", "\n", "c\nd\n");
        for (int round = 0; round < 500; round++) {
            String text = random.ints(30, 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining("", "", "end\n"));
            List<Edit> edits = new ArrayList<>();
            for (int at = random.nextInt(9); at < text.length() - 6; at += 3 + random.nextInt(20)) {
                edits.add(new Edit(at, at + random.nextInt(3), pieces.get(random.nextInt(pieces.size()))));
            }
            String fixed = Edit.apply(text, edits);

            String patch = UnifiedPatch.of(
                    new ScriptFile(new Source("a.sql", text), StandardCharsets.UTF_8, false), fixed, Edit.moves(edits));

            assertThat(UnifiedDiffUtils.parseUnifiedDiff(patch.lines().toList())
                            .applyTo(text.lines().toList()))
                    .isEqualTo(fixed.lines().toList());
        }
    }
}
