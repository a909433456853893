package hivesh.run;

import hivesh.config.Secrets;
import hivesh.sql.CommandLine;
import hivesh.sql.ScriptItem;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.output.TeeOutputStream;
import org.jspecify.annotations.Nullable;

/** The files that {@code !record} copies results to, and {@code !script} statements. */
public final class Transcript {
    private @Nullable OutputStream results;
    private @Nullable Writer statements;

    /** Copies results to a file from now on; null stops that. */
    public void recordResults(@Nullable Path file) throws IOException {
        if (results != null) {
            results.close();
        }
        results = null;
        results = file == null ? null : Files.newOutputStream(file);
    }

    /** Copies statements and commands to a file from now on; null stops that. */
    public void recordStatements(@Nullable Path file) throws IOException {
        if (statements != null) {
            statements.close();
        }
        statements = null;
        statements = file == null ? null : Files.newBufferedWriter(file);
    }

    public boolean isRecordingResults() {
        return results != null;
    }

    OutputStream tee(OutputStream out) {
        return results == null ? out : new TeeOutputStream(out, results);
    }

    /** A recording is made to be run, so a secret becomes a variable, which stops a run that does not give it. */
    private static String withoutSecrets(String text) {
        String ownStars = "\0";
        return Secrets.mask(text.replace("***", ownStars))
                .replace("***", "${secret}")
                .replace(ownStars, "***");
    }

    void onItem(ScriptItem item) throws Failure {
        if (statements == null
                || (item instanceof CommandLine line && line.name().length() > 1 && "script".startsWith(line.name()))) {
            return;
        }
        try {
            statements.append(withoutSecrets(item.span().text())).append(";\n").flush();
        } catch (IOException e) {
            throw Failure.ofOutput(e);
        }
    }
}
