package hivesh.run.load;

import hivesh.config.Choices.LocalFiles;
import hivesh.config.Setting;
import hivesh.load.LoadStatement;
import hivesh.load.ResourceStatement;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.Shell;
import hivesh.run.StatementHook;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.Lexer;
import hivesh.sql.Token;
import hivesh.sql.TokenKind;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hands the statements that name local files to {@link LocalLoad} and {@link Resources}. */
public final class LoadHook implements StatementHook {
    private @Nullable Resources resources;

    @Override
    public void around(Job job, Shell shell, Next next) throws Failure, SessionException {
        List<Token> first = Lexer.significant(job.sql(), 1);
        if (first.isEmpty() || !mayNameFiles(first.getFirst())) {
            next.run(job);
            return;
        }
        Session session = shell.session();
        String sql = session.variables().expand(job.sql());
        Optional<LoadStatement> load = LoadStatement.of(sql, session.database());
        Optional<ResourceStatement> resource = ResourceStatement.of(sql);
        if (load.isPresent()) {
            new LocalLoad(shell, job, next, load.get()).run();
        } else if (resource.isPresent() && shell.settings().get(Setting.LOCAL_FILES) != LocalFiles.SERVER) {
            resources = Objects.requireNonNullElseGet(resources, Resources::new);
            next.run(resources.route(job, resource.get(), shell));
        } else {
            next.run(job);
        }
    }

    private static boolean mayNameFiles(Token first) {
        return first.is("load") || first.is("add") || first.is("delete") || first.kind() == TokenKind.VARIABLE;
    }
}
