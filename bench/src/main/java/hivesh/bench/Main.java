package hivesh.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs the named parts, or all. Exits with 1 if a target is missed, and 2 if a part is unknown. */
public final class Main {
    private Main() {}

    private static Map<String, Part> parts() {
        Map<String, Part> parts = new LinkedHashMap<>();
        parts.put("startup", new StartupPart());
        parts.put("export", new ExportPart());
        parts.put("shapes", new ShapesPart());
        parts.put("latency", new LatencyPart());
        parts.put("scripts", new ScriptPart());
        parts.put("memory", new MemoryPart());
        parts.put("upload", new UploadPart());
        parts.put("doctor", new DoctorPart());
        parts.put("parity", new ParityPart());
        parts.put("soak", new SoakPart());
        parts.put("soak-kill", new KillSoakPart());
        parts.put("soak-doctor", new DoctorSoakPart());
        parts.put("prompt", new PromptPart());
        parts.put("completion", new CompletionPart());
        parts.put("save", new SavePart());
        parts.put("multi-insert", new MultiInsertPart());
        parts.put("functions", new FunctionsPart());
        parts.put("lint", new LintPart());
        parts.put("advice", new AdvicePart());
        return parts;
    }

    public static void main(String[] args) throws Exception {
        Map<String, Part> parts = parts();
        List<String> chosen = args.length == 0 ? List.copyOf(parts.keySet()) : List.of(args);
        if (!parts.keySet().containsAll(chosen)) {
            System.err.println("usage: bench/run [" + String.join("|", parts.keySet()) + "]...");
            System.exit(2);
        }
        Report report = new Report();
        Bench bench = Bench.start(Path.of(System.getProperty("project.root")));
        try {
            for (String name : chosen) {
                System.err.println("bench: " + name);
                try {
                    Objects.requireNonNull(parts.get(name)).run(bench, report);
                } catch (IOException | SQLException e) {
                    // The other parts' figures are still worth their minutes.
                    System.err.println("bench: " + e.getMessage());
                    report.check("The part " + name, "failed", "", "", "runs", false);
                }
            }
        } finally {
            System.out.print(report.markdown());
        }
        System.exit(report.allMet() ? 0 : 1);
    }
}
