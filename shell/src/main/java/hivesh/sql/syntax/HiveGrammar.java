package hivesh.sql.syntax;

import hivesh.sql.Quoting;
import hivesh.sql.Span;
import hivesh.sql.Variables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenRewriteStream;
import org.antlr.runtime.TokenStream;
import org.antlr.runtime.UnwantedTokenException;
import org.antlr.runtime.tree.CommonTree;
import org.antlr.runtime.tree.CommonTreeAdaptor;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.hive.ql.parse.ANTLRNoCaseStringStream;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.HiveLexer;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.jspecify.annotations.Nullable;

/** Runs Hive's parser on one statement and copies its tree into {@link Node}s. */
final class HiveGrammar {
    private static final Set<Kind> CHAINS = EnumSet.of(Kind.AND, Kind.OR, Kind.UNION_ALL);
    /** Few enough that code may recurse over a tree. */
    private static final int MAX_DEPTH = 2000;

    private final ParserInput input;
    private final Variables variables;
    private final TokenRewriteStream tokens;
    private @Nullable RecognitionException firstError;

    HiveGrammar(ParserInput input, Variables variables) {
        this.input = input;
        this.variables = variables;
        this.tokens = new MeteredTokens(new HiveLexer(new ANTLRNoCaseStringStream(input.text())) {
            @Override
            public void displayRecognitionError(String[] names, RecognitionException e) {
                note(e);
            }
        });
    }

    Node parse() throws SyntaxException {
        HiveParser parser = parser();
        try {
            CommonTree tree = parser.statement().getTree();
            if (firstError == null && parser.getNumberOfSyntaxErrors() == 0) {
                return copy(tree.isNil() ? (CommonTree) tree.getChild(0) : tree, 0);
            }
        } catch (RecognitionException e) {
            note(e);
        } catch (StackOverflowError | OutOfPatience _) {
            throw tooDeep();
        } catch (RuntimeException e) {
            // The grammar's own actions fail on the half-built tree that follows an error.
            if (firstError == null && parser.getNumberOfSyntaxErrors() == 0) {
                throw new SyntaxException("Hive's parser failed on it: " + e, input.span(0, 1), !input.hasStandIns());
            }
        }
        throw describe(firstError == null ? recoveredError(parser) : firstError);
    }

    /** The parser reads on past a missing or extra token, and keeps that error where only its own package can look. */
    private static RecognitionException recoveredError(HiveParser parser) {
        try {
            List<?> errors = (List<?>) FieldUtils.readField(parser, "errors", true);
            return (RecognitionException) FieldUtils.readField(errors.getFirst(), "re", true);
        } catch (IllegalAccessException e) {
            throw new LinkageError("Hive's parser has changed", e);
        }
    }

    private HiveParser parser() {
        HiveParser parser = new HiveParser(tokens) {
            // The original loads all of HiveConf for this one default.
            @Override
            protected boolean nullsLast() {
                return true;
            }
        };
        parser.setTreeAdaptor(new Adaptor());
        return parser;
    }

    private void note(RecognitionException error) {
        if (firstError == null) {
            firstError = error;
        }
    }

    private SyntaxException describe(RecognitionException error) {
        Token token = error.token == null && error.input == null ? tokens.LT(1) : error.token;
        String message;
        Span span;
        if (token != null && token.getType() == Token.EOF) {
            int end = input.text().stripTrailing().length();
            span = input.span(Math.max(0, end - 1), end);
            message = "the statement ends too early";
        } else {
            span = token instanceof CommonToken at
                    ? input.span(at.getStartIndex(), at.getStopIndex() + 1)
                    : input.span(error.index, error.index + 1);
            message = "Hive cannot parse the statement from "
                    + span.text().lines().findFirst().orElse("here") + " on";
        }
        return new SyntaxException(message + expectation(error), span, !input.hasStandIns());
    }

    private static String expectation(RecognitionException error) {
        if (!(error instanceof MismatchedTokenException mismatch)
                || error instanceof UnwantedTokenException
                || mismatch.expecting < 0) {
            return "";
        }
        String name = HiveParser.tokenNames[mismatch.expecting];
        return switch (name) {
            case "LPAREN" -> "; it expects (";
            case "RPAREN" -> "; it expects )";
            default -> name.startsWith("KW_") ? "; it expects " + name.substring("KW_".length()) : "";
        };
    }

    private SyntaxException tooDeep() {
        return new SyntaxException("it is nested too deeply to parse", input.span(0, 1), true);
    }

    private Node copy(CommonTree tree, int depth) throws SyntaxException {
        if (depth > MAX_DEPTH) {
            throw tooDeep();
        }
        Kind kind = Kind.of(tree.getType(), tree.getChildCount());
        List<Node> children = new ArrayList<>();
        Deque<CommonTree> pending = new ArrayDeque<>();
        pushChildren(tree, pending);
        while (!pending.isEmpty()) {
            CommonTree child = pending.pop();
            if (CHAINS.contains(kind) && child.getType() == tree.getType() && !isParenthesized(child)) {
                pushChildren(child, pending);
            } else {
                children.add(copy(child, depth + 1));
            }
        }
        Span span = extent(tree, children);
        String token = String.valueOf(tree.getText());
        if (kind == Kind.NAME) {
            // A stand-in must not show as the name.
            boolean unbound = input.hasStandIns()
                    && token.contains("unbound")
                    && span.text().contains("${");
            token = Quoting.unquoteName(unbound ? variables.expand(span.text()) : token)
                    .toLowerCase(Locale.ROOT);
        }
        return new Node(kind, token, children, span);
    }

    /** The parser sets a range of tokens only on the root of each grammar rule, so not inside a plain chain. */
    private static boolean isParenthesized(CommonTree link) {
        return link.getType() != HiveParser.TOK_UNIONALL && link.getTokenStartIndex() != link.getTokenStopIndex();
    }

    private static void pushChildren(CommonTree tree, Deque<CommonTree> pending) {
        for (int i = tree.getChildCount() - 1; i >= 0; i--) {
            pending.push((CommonTree) tree.getChild(i));
        }
    }

    private Span extent(CommonTree tree, List<Node> children) {
        int first = tree.getTokenStartIndex();
        int last = tree.getTokenStopIndex();
        Span extent = input.span(0, 0);
        if (first >= 0 && last >= first) {
            int end = ((CommonToken) tokens.get(last)).getStopIndex() + 1;
            extent = input.span(((CommonToken) tokens.get(first)).getStartIndex(), end);
        }
        for (Node child : children) {
            Span part = child.span();
            if (extent.start() == extent.end()) {
                extent = part;
            } else if (part.start() < part.end()) {
                extent = new Span(
                        part.source(), Math.min(extent.start(), part.start()), Math.max(extent.end(), part.end()));
            }
        }
        return extent;
    }

    /** The parser reads a subquery in an expression twice, so each level of those doubles its work. */
    private static final class MeteredTokens extends TokenRewriteStream {
        private static final long FREE_READS = 100_000;
        private static final long READS_PER_TOKEN = 256;

        private long reads;

        MeteredTokens(HiveLexer lexer) {
            super(lexer);
        }

        @Override
        public void consume() {
            if (++reads > FREE_READS + READS_PER_TOKEN * size()) {
                throw new OutOfPatience();
            }
            super.consume();
        }
    }

    private static final class OutOfPatience extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** Builds Hive's nodes without its string interning, which needs JDK internals opened. */
    private static final class Adaptor extends CommonTreeAdaptor {
        @Override
        public Object create(@Nullable Token token) {
            ASTNode node = new ASTNode();
            node.token = token;
            return node;
        }

        @Override
        public Object dupNode(Object node) {
            return create(((CommonTree) node).token);
        }

        @Override
        public Object errorNode(TokenStream input, Token start, Token stop, RecognitionException e) {
            return create(start);
        }
    }
}
