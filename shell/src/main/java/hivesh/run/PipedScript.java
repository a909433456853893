package hivesh.run;

import hivesh.config.FileErrors;
import hivesh.config.Setting;
import hivesh.sql.ScriptException;
import hivesh.sql.ScriptFile;
import hivesh.sql.Source;
import hivesh.sql.Splitter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;

/**
 * Runs a script from standard input. Whenever the input pauses after a complete statement, what has come is run, so a
 * program can feed statements and read their results in turn. A redirected file never pauses, and is checked whole.
 */
public final class PipedScript {
    private static final int ALWAYS_LOOK_BELOW = 1 << 16;

    private final InputStream in;
    private final Shell shell;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private Charset charset;
    private int linesBefore;

    public PipedScript(InputStream in, Shell shell) {
        this.in = in;
        this.shell = shell;
        this.charset = shell.settings().get(Setting.ENCODING);
    }

    public void run() throws Failure {
        byte[] buffer = new byte[1 << 16];
        int lookAt = 0;
        try {
            for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
                pending.write(buffer, 0, count);
                if (buffer[count - 1] == '\n' && pending.size() >= lookAt && in.available() == 0) {
                    runIfComplete();
                    // Looking again at every pause in one long statement would take quadratic time.
                    lookAt = pending.size() < ALWAYS_LOOK_BELOW ? 0 : pending.size() * 2;
                }
                if (shell.isEnding()) {
                    return;
                }
            }
            shell.scripts().run(decode().source());
        } catch (IOException e) {
            throw new Failure(ExitCode.USAGE, "cannot read standard input: " + FileErrors.reason(e));
        } catch (ScriptException e) {
            throw Failure.of(e);
        }
    }

    private void runIfComplete() throws IOException, ScriptException, Failure {
        ScriptFile part;
        try {
            part = decode();
        } catch (ScriptException _) {
            // In UTF-16 the byte of a line feed is half a character; at the end of the input this is an error.
            return;
        }
        Source source = part.source();
        if (Splitter.isComplete(source.text(), shell.settings().get(Setting.DELIMITER))) {
            pending.reset();
            charset = part.charset();
            linesBefore = source.line(source.text().length()) - 1;
            shell.scripts().run(source);
        }
    }

    private ScriptFile decode() throws IOException, ScriptException {
        return ScriptFile.read("stdin", new ByteArrayInputStream(pending.toByteArray()), charset, linesBefore);
    }
}
