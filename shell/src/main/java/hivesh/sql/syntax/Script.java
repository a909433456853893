package hivesh.sql.syntax;

import hivesh.sql.Assignment;
import hivesh.sql.CommandLine;
import hivesh.sql.Lexer;
import hivesh.sql.ScriptException;
import hivesh.sql.ScriptItem;
import hivesh.sql.Source;
import hivesh.sql.Splitter;
import hivesh.sql.Statement;
import hivesh.sql.Variables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The statements of one source, each parsed when it is first asked for, with the variables that hold there. */
public final class Script {
    /** One item of a script. */
    public static final class Step {
        private final ScriptItem item;
        private final Optional<Scoped> scoped;
        private final Variables variables;
        private Optional<Tree> tree = Optional.empty();
        private boolean parsed;
        private @Nullable SyntaxException error;

        public Step(ScriptItem item, Optional<Scoped> scoped, Variables variables) {
            this.item = item;
            this.scoped = scoped;
            this.variables = variables;
        }

        public ScriptItem item() {
            return item;
        }

        /** Empty for a command that runs no statement. */
        public Optional<Scoped> scoped() {
            return scoped;
        }

        /** Enough to expand this item. */
        public Variables variables() {
            return variables;
        }

        /** Empty for SET and the like, and where it does not parse. */
        public Optional<Tree> tree() {
            if (!parsed) {
                parsed = true;
                tree = scoped.map(Scoped::statement).filter(Tree::isSql).flatMap(this::parse);
            }
            return tree;
        }

        public Optional<SyntaxException> error() {
            return tree().isPresent() ? Optional.empty() : Optional.ofNullable(error);
        }

        private Optional<Tree> parse(Statement statement) {
            try {
                return Optional.of(Tree.parse(statement, variables));
            } catch (SyntaxException e) {
                error = e;
                return Optional.empty();
            }
        }
    }

    private final Source source;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Integer, Integer> indexByStart = new HashMap<>();
    private @Nullable ScriptException broken;

    public Script(Source source, Variables atStart) {
        this.source = source;
        VariableValues values = new VariableValues(atStart);
        String terminator = Lexer.SEMICOLON;
        Splitter splitter = new Splitter(source);
        try {
            for (ScriptItem item = splitter.next(terminator); item != null; item = splitter.next(terminator)) {
                Optional<Scoped> scoped = Scoped.of(item);
                scoped.ifPresent(
                        found -> indexByStart.put(found.statement().span().start(), steps.size()));
                Variables variables = values.seenBy(item.span().text());
                steps.add(new Step(item, scoped, variables));
                switch (item) {
                    case CommandLine line -> terminator = line.newTerminator().orElse(terminator);
                    case Statement statement ->
                        Assignment.of(statement.sql())
                                .ifPresent(set -> values.set(set.key(), variables.expand(set.value())));
                }
            }
        } catch (ScriptException e) {
            broken = e;
        }
    }

    public Source source() {
        return source;
    }

    /** The steps up to the end, or up to the place where the script is {@link #broken}. */
    public List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    /** Why the script cannot be split to its end, as with a quote that is never closed. */
    public Optional<ScriptException> broken() {
        return Optional.ofNullable(broken);
    }

    /** The tree of the item so many places after the statement, or before it for a negative distance. */
    public Optional<Tree> neighbour(Statement statement, int distance) {
        return Optional.ofNullable(indexByStart.get(statement.span().start()))
                .map(index -> index + distance)
                .filter(index -> index >= 0 && index < steps.size())
                .flatMap(index -> steps.get(index).tree());
    }

    public List<Tree> trees() {
        return steps.stream().flatMap(step -> step.tree().stream()).toList();
    }
}
