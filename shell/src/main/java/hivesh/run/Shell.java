package hivesh.run;

import hivesh.config.ConfigException;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.connect.ConnectOptions;
import hivesh.result.Column;
import hivesh.result.HiveType;
import hivesh.result.Printers;
import hivesh.result.ResultPrinter;
import hivesh.result.RowBatch;
import hivesh.result.Screen;
import hivesh.session.Cancellation;
import hivesh.session.MetadataRequest;
import hivesh.session.Queries;
import hivesh.session.SavedSession;
import hivesh.session.Session;
import hivesh.sql.CommandLine;
import hivesh.sql.Statement;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One running shell: its settings, its connection, and the way in for statements. Commands and hooks work through it. */
public final class Shell {
    /**
     * What is plugged into a shell.
     *
     * @param hooks outermost first
     */
    public record Features(List<StatementHook> hooks, Supplier<List<Command>> commands) {}

    private final Workspace workspace;
    private final Frontend frontend;
    private final Messages messages;
    private final Connection connection;
    private final Commands commands;
    private final List<StatementHook> hooks;
    private final StatementRunner statements;
    private final ScriptRunner scripts;
    private final Transcript transcript = new Transcript();
    private volatile Settings settings;
    private volatile Cancellation cancellation = new Cancellation();
    private volatile boolean ending;

    public Shell(Workspace workspace, Settings settings, ConnectOptions options, Frontend frontend, Features features) {
        this.workspace = workspace;
        this.settings = settings;
        this.frontend = frontend;
        this.messages =
                new Messages(frontend, this::settings, workspace.streams().isCapable());
        this.commands = new Commands(features.commands());
        this.statements = new StatementRunner(this, features.hooks());
        this.hooks = features.hooks();
        this.scripts = new ScriptRunner(this);
        this.connection = new Connection(this, workspace, options);
    }

    public Workspace workspace() {
        return workspace;
    }

    public Frontend frontend() {
        return frontend;
    }

    public Messages messages() {
        return messages;
    }

    public Connection connection() {
        return connection;
    }

    public Commands commands() {
        return commands;
    }

    /** The hook of this class, for a feature that keeps its state there. */
    public <T extends StatementHook> T hook(Class<T> type) {
        return hooks.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }

    public ScriptRunner scripts() {
        return scripts;
    }

    public Transcript transcript() {
        return transcript;
    }

    public Settings settings() {
        return settings;
    }

    public void set(Setting<?> setting, String value) throws Failure {
        try {
            settings = settings.with(setting, value);
        } catch (ConfigException e) {
            throw new Failure(String.valueOf(e.getMessage()));
        }
    }

    public Session session() throws Failure {
        Session session = connection.current().orElseThrow(Connection::noneGiven);
        session.setFetchSize(settings.get(Setting.FETCH_SIZE));
        return session;
    }

    /** Small queries on the user's session, which Ctrl-C cancels. */
    public Queries queries() throws Failure {
        return session().queries(cancellation);
    }

    /** Runs a statement through the hooks, and shows its result. */
    public void run(Job job) throws Failure {
        statements.run(job);
    }

    /** Waits for the statement of a session that was just attached, and shows its result. */
    public void resume(SavedSession saved) throws Failure {
        statements.run(
                Job.of(Statement.of(saved.statement())).withSettings(saved.settings()),
                request -> session().resume(saved, request, cancellation));
    }

    /** Shows the answer to a metadata call like a statement's result. */
    public void show(CommandLine line, MetadataRequest metadata) throws Failure {
        statements.run(Job.of(new Statement(line.span())), request -> session().metadata(metadata, cancellation));
    }

    /** Where results go. */
    public OutputStream out() {
        return transcript.tee(frontend.out());
    }

    public Screen screen() {
        return frontend.screen(settings);
    }

    /** Writes a command's own output, which the caller has made safe for a terminal, to standard output. */
    public void print(String text) throws Failure {
        try {
            OutputStream out = out();
            out.write(text.getBytes(StandardCharsets.UTF_8));
            out.flush();
        } catch (IOException e) {
            throw Failure.ofOutput(e);
        }
    }

    /** Prints rows of hivesh's own like a result. */
    public void printTable(List<String> names, List<? extends List<? extends @Nullable Object>> rows) throws Failure {
        List<Column> columns =
                names.stream().map(name -> new Column(name, HiveType.STRING)).toList();
        try {
            ResultPrinter printer = Printers.create(settings, columns, screen(), out());
            printer.print(RowBatch.ofRows(rows));
            printer.finish();
        } catch (IOException e) {
            throw Failure.ofOutput(e);
        }
    }

    /** A file as a script names it: perhaps in quotes, with variables or a leading {@code ~}. */
    public Path path(String written) throws Failure {
        String name = VariableCheck.expand(written.strip(), this);
        boolean quoted = name.length() > 1 && "'\"".indexOf(name.charAt(0)) >= 0 && name.endsWith(name.substring(0, 1));
        if (name.isEmpty() || name.indexOf(0) >= 0) {
            throw new Failure("a file name is needed");
        }
        return workspace.directories().expand(quoted ? name.substring(1, name.length() - 1) : name);
    }

    /** What Ctrl-C and the detach key act on now. */
    public Cancellation cancellation() {
        return cancellation;
    }

    /** Forgets an earlier Ctrl-C; the prompt calls this before each input. */
    public void renewCancellation() {
        cancellation = new Cancellation();
    }

    public boolean isRunningStatement() {
        return statements.isRunning();
    }

    /** Whether a result is being shown, which can wait for ever on its reader. */
    public boolean isShowingResult() {
        return statements.isShowing();
    }

    /** Runs nothing more. */
    public void end() {
        ending = true;
    }

    public boolean isEnding() {
        return ending;
    }
}
