package hivesh;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "config",
            "sql",
            "result",
            "connect",
            "session",
            "catalog",
            "plan",
            "template",
            "advice",
            "load",
            "run",
            "repl",
            "lesson",
            "cli");
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/hivesh/proxy/"))
            .importPackages("hivesh");

    @Test
    void everyPackageIsALayer() {
        noClasses().should().resideOutsideOfPackages(packages(LAYERS)).check(PRODUCT);
    }

    @Test
    void eachLayerUsesOnlyThoseBeforeIt() {
        for (int next = 1; next < LAYERS.size(); next++) {
            forbid(LAYERS.subList(0, next), packages(LAYERS.subList(next, LAYERS.size())));
        }
    }

    @Test
    void onlyConnectAndSessionKnowTheDriver() {
        forbid(allBut("connect", "session"), "org.apache.hive.jdbc..", "org.apache.hive.service..", "..thrift..");
    }

    @Test
    void onlyThePromptKnowsTheLineEditor() {
        forbid(allBut("repl", "lesson"), "org.jline.reader..", "org.jline.terminal..");
    }

    @Test
    void resultsAndRewritesKnowNoServer() {
        forbid(List.of("result", "template"), "hivesh.connect..", "hivesh.session..");
    }

    private static void forbid(List<String> layers, String... used) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(layers))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .check(PRODUCT);
    }

    private static List<String> allBut(String... layers) {
        return LAYERS.stream().filter(layer -> !List.of(layers).contains(layer)).toList();
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "hivesh." + layer + "..").toArray(String[]::new);
    }
}
