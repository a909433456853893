package hivesh.run;

import hivesh.catalog.Catalog;
import hivesh.config.Secrets;
import hivesh.config.Setting;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Asks before a typed statement destroys data. Scripts are not asked about. */
public final class Guard implements StatementHook {
    /** The name of the source that holds what was typed at the prompt. */
    public static final String TYPED = "input";

    private static final String MASK = "***";

    /** Whether a person has just typed this, and wants to be asked before harm is done. */
    public static boolean isTyped(Span span, Shell shell) {
        return shell.frontend().isInteractive()
                && shell.settings().get(Setting.GUARD)
                && shell.scripts().depth() == 0
                && span.source().name().equals(TYPED);
    }

    /** Asks before a typed command replaces a file. */
    public static void confirmReplacing(Path file, Span command, Shell shell) throws Failure {
        if (Files.isRegularFile(file)
                && isTyped(command, shell)
                && !shell.frontend().confirm("Replace " + file + "?")) {
            throw new Failure(ExitCode.INTERRUPTED, "not confirmed");
        }
    }

    @Override
    public void around(Job job, Shell shell, Next next) throws Failure, SessionException {
        Span span = job.statement().span();
        if (span.source().name().equals(TYPED)
                && holdsAMask(job.sql())
                && !shell.frontend()
                        .confirm("This has " + MASK + " where the history hides a secret. Run it with the stars?")) {
            throw new Failure(ExitCode.INTERRUPTED, "not confirmed");
        }
        if (isTyped(span, shell)) {
            Session session = shell.session();
            Catalog catalog = new Catalog(shell.queries());
            Optional<String> question = new Loss(session.expand(job.sql()), session.database(), catalog).question();
            if (question.isPresent() && !shell.frontend().confirm(question.get())) {
                throw new Failure(ExitCode.INTERRUPTED, "not confirmed");
            }
        }
        next.run(job);
    }

    private static boolean holdsAMask(String sql) {
        return sql.contains(MASK) && Secrets.mask(sql.replace(MASK, "x")).contains(MASK);
    }
}
