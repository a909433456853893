package hivesh.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A program to measure, with the arguments that every run of it gets.
 *
 * @param output where each run's standard output goes
 * @param needsTerminal whether it refuses to start without one
 */
record Client(String name, List<String> command, Map<String, String> environment, Path output, boolean needsTerminal) {
    private static final int LIMIT_MINUTES = 10;

    /** Runs it this often, unmeasured. */
    void warmUp(int runs, String... arguments) throws IOException, InterruptedException {
        for (int run = 0; run < runs; run++) {
            run(arguments);
        }
    }

    Client with(List<String> arguments) {
        return new Client(
                name, Stream.concat(command.stream(), arguments.stream()).toList(), environment, output, needsTerminal);
    }

    /** Runs it once, and throws unless it succeeds. */
    Cost run(String... arguments) throws IOException, InterruptedException {
        Path times = Path.of(output + ".time");
        Path errors = Path.of(output + ".err");
        List<String> timed = new ArrayList<>(List.of("/usr/bin/time", "-f", "%e %U %S %M", "-o", times.toString()));
        timed.addAll(with(List.of(arguments)).command());
        String line =
                timed.stream().map(Client::quoted).collect(Collectors.joining(" ")) + " >" + quoted(output.toString());
        ProcessBuilder builder = new ProcessBuilder(
                        needsTerminal ? List.of("script", "-qec", line, "/dev/null") : List.of("sh", "-c", line))
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(errors.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        if (!process.waitFor(LIMIT_MINUTES, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            throw new IOException(name + " did not end; see " + errors);
        }
        if (process.exitValue() != 0) {
            throw new IOException(name + " exited with " + process.exitValue() + "; see " + errors);
        }
        double[] fields = Arrays.stream(Files.readString(times).strip().split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Cost(fields[0], fields[1] + fields[2], fields[3] * 1024 / 1e6);
    }

    static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }
}
