package hivesh.cli;

import hivesh.advice.Lineage;
import hivesh.result.TerminalText;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.sql.Span;
import hivesh.sql.Variables;
import hivesh.sql.syntax.TableName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "lineage", description = "Show which tables scripts read and write, and the sources that they share.")
final class LineageCommand implements Subcommand {
    enum Format {
        text,
        mermaid
    }

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE|DIR",
            description = "Scripts, folders of them, or - for standard input")
    private List<Path> paths = List.of();

    @Option(names = "--format", paramLabel = "text|mermaid", description = "A tree, or a Mermaid flowchart")
    private Format format = Format.text;

    /** For --hivevar and --encoding; no connection is opened. */
    @Override
    public boolean connects() {
        return true;
    }

    @Override
    public ExitCode run(Invocation invocation) throws Failure {
        Variables variables = new Variables(
                invocation.connection().hivevar(), invocation.connection().hiveconf());
        List<Lineage> all = new ArrayList<>();
        for (Path file : ScriptFiles.find(paths)) {
            all.add(Lineage.of(ScriptFiles.read(file, invocation).source(), variables));
        }
        Shell shell = invocation.batchShell();
        shell.print((format == Format.text ? tree(all) : mermaid(all))
                .stream().map(line -> TerminalText.printable(line) + "\n").collect(Collectors.joining()));
        List<Span> unread =
                all.stream().flatMap(lineage -> lineage.unread().stream()).toList();
        unread.forEach(span -> shell.messages()
                .warning(span.location() + ": this statement does not parse, so its tables are missing"));
        return unread.isEmpty() ? ExitCode.OK : ExitCode.UNKNOWN;
    }

    private static List<String> tree(List<Lineage> all) {
        List<String> lines = new ArrayList<>();
        for (Lineage lineage : all) {
            branch(
                    lines,
                    lineage.script(),
                    Stream.concat(
                                    lineage.reads().stream().map(table -> "reads  " + table),
                                    lineage.writes().stream().map(table -> "writes " + table))
                            .toList());
        }
        Lineage.sharedSources(all)
                .forEach((table, scripts) -> branch(lines, table + " is a source shared by", scripts));
        return lines;
    }

    private static void branch(List<String> lines, String head, List<String> leaves) {
        lines.addAll(lines.isEmpty() ? List.of(head) : List.of("", head));
        for (int i = 0; i < leaves.size(); i++) {
            lines.add((i + 1 < leaves.size() ? "├─ " : "└─ ") + leaves.get(i));
        }
    }

    private static List<String> mermaid(List<Lineage> all) {
        Map<TableName, String> ids = new LinkedHashMap<>();
        Function<TableName, String> id = table -> ids.computeIfAbsent(table, _ -> "t" + ids.size());
        List<String> lines = new ArrayList<>(List.of("flowchart LR"));
        for (int i = 0; i < all.size(); i++) {
            String script = "s" + i;
            lines.add("  " + script + "[" + label(all.get(i).script()) + "]");
            all.get(i).reads().forEach(table -> lines.add("  " + id.apply(table) + " --> " + script));
            all.get(i).writes().forEach(table -> lines.add("  " + script + " --> " + id.apply(table)));
        }
        Set<TableName> shared = Lineage.sharedSources(all).keySet();
        ids.forEach((table, name) -> lines.add(
                "  " + name + "[(" + label(table.toString()) + ")]" + (shared.contains(table) ? ":::shared" : "")));
        lines.add("  classDef shared stroke-width:3px");
        return lines;
    }

    /** Mermaid reads markup inside quotes too, but not behind its entity codes. */
    private static String label(String text) {
        return '"'
                + Pattern.compile("[\"#&<>`\\\\]")
                        .matcher(text)
                        .replaceAll(found -> "#" + (int) found.group().charAt(0) + ";")
                + '"';
    }
}
