package hivesh.load;

import hivesh.config.FileErrors;
import hivesh.session.Cancellation;
import hivesh.session.SessionException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The user's {@code hdfs dfs} or {@code hadoop fs}. */
public record HadoopCommand(Path program, String subcommand) {
    private static final long POLL_MILLIS = 50;
    private static final int LINES_SHOWN = 3;

    /** Writes a command's standard input. */
    interface Input {
        void writeTo(OutputStream out) throws IOException;
    }

    public static Optional<HadoopCommand> onPath(Map<String, String> environment) {
        List<Path> directories = Arrays.stream(
                        StringUtils.split(environment.getOrDefault("PATH", ""), File.pathSeparatorChar))
                .map(Path::of)
                .toList();
        return Stream.concat(
                        directories.stream().map(directory -> new HadoopCommand(directory.resolve("hdfs"), "dfs")),
                        directories.stream().map(directory -> new HadoopCommand(directory.resolve("hadoop"), "fs")))
                .filter(command -> Files.isRegularFile(command.program()) && Files.isExecutable(command.program()))
                .findFirst();
    }

    void run(Cancellation cancellation, String... arguments) throws LoadException, SessionException {
        run(cancellation, List.of(arguments), out -> {});
    }

    void run(Cancellation cancellation, List<String> arguments, Input input) throws LoadException, SessionException {
        List<String> line = new ArrayList<>(List.of(program.toString(), subcommand));
        line.addAll(arguments);
        String failed = this + " " + arguments.getFirst() + " failed: ";
        Process process;
        try {
            process = new ProcessBuilder(line).redirectErrorStream(true).start();
        } catch (IOException e) {
            throw new LoadException(failed + FileErrors.reason(e));
        }
        try {
            Future<String> output =
                    inBackground(() -> new String(process.getInputStream().readAllBytes(), Charset.defaultCharset()));
            Future<Boolean> fed = inBackground(() -> {
                try (OutputStream out = process.getOutputStream()) {
                    input.writeTo(out);
                }
                return true;
            });
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                cancellation.check();
            }
            if (process.exitValue() != 0) {
                // A Ctrl-C at the terminal reaches the command too, and may reach it first.
                cancellation.check();
                throw new LoadException(failed + gist(output.get(), process.exitValue()));
            }
            fed.get();
        } catch (ExecutionException e) {
            throw new LoadException(failed + e.getCause());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new LoadException(failed + "interrupted");
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
    }

    private static <T> Future<T> inBackground(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "hivesh-hadoop-command");
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    /** The reason comes last, after any warnings from Hadoop's start-up. */
    private static String gist(String output, int status) {
        List<String> lines = output.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("\t"))
                .toList();
        return lines.isEmpty()
                ? "exit status " + status
                : String.join("\n", lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size()));
    }

    @Override
    public String toString() {
        return program.getFileName() + " " + subcommand;
    }
}
