package hivesh.session;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the cause in a server's error message, which can hold several whole stack traces. */
final class ServerMessage {
    private static final int LONGEST = 2000;
    private static final Pattern WRAPPING = Pattern.compile(
            "^(?:[\\w.]+HiveSQLException: )?(?:Error while (?:compiling|processing) statement: ?)?(?:FAILED: )?");
    private static final Pattern FRAME = Pattern.compile("\\s+(?:at |\\.\\.\\. \\d+ more).*");
    private static final Pattern EXCEPTION_PACKAGE =
            Pattern.compile("(?<![\\w.])(?:[a-z]\\w*+\\.){2,12}+(?=\\w*(?:Exception|Error): )");
    private static final String CAUSED_BY = "Caused by: ";

    private ServerMessage() {}

    static String cause(String message) {
        List<String> lines = WRAPPING.matcher(message).replaceFirst("").lines().toList();
        String head =
                lines.stream().takeWhile(line -> !FRAME.matcher(line).matches()).collect(Collectors.joining("\n"));
        // A task's failure opens with pages of vertex and attempt ids; the reason is at the end of its trace.
        int vertexIds = head.indexOf(". Vertex ");
        String summary = shorten(vertexIds < 0 ? head : head.substring(0, vertexIds));
        String root = lines.stream()
                .filter(line -> line.startsWith(CAUSED_BY))
                .reduce((first, second) -> second)
                .map(line -> shorten(line.substring(CAUSED_BY.length())))
                .orElseGet(() -> vertexIds < 0 ? "" : shorten(head.substring(head.lastIndexOf('[') + 1)));
        boolean addsNothing =
                summary.contains(root.substring(root.indexOf(": ") + 1).strip());
        return addsNothing ? summary : summary + "\ncaused by " + root;
    }

    private static String shorten(String text) {
        String cut = text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
        return EXCEPTION_PACKAGE.matcher(cut).replaceAll("").strip();
    }
}
