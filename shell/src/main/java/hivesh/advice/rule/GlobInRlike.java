package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.sql.Span;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Tree;
import hivesh.template.Edit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A shell-style pattern where a regular expression is expected. */
public final class GlobInRlike extends Rule {
    /** Plain text of two or more characters, or with a variable, and then a star. */
    private static final Pattern GLOB = Pattern.compile("[\\^*]?((?:[\\p{L}\\d_/:=-]|\\$\\{[^}]*})++)\\*");

    public GlobInRlike() {
        super("glob-in-rlike", Group.CORRECTNESS, Severity.WARNING);
    }

    @Override
    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        return tree.all(Kind.RLIKE).stream()
                .filter(node -> node.children().size() == 2)
                .flatMap(node -> check(node).stream());
    }

    private Optional<Finding> check(Node rlike) {
        Node pattern = rlike.child(1);
        Matcher glob = GLOB.matcher(pattern.string().orElse(""));
        if (!glob.matches() || glob.group(1).length() < 2) {
            return Optional.empty();
        }
        String text = glob.group(1);
        String like = pattern.text()
                .replaceAll("(\\$\\{[^}]*})|\\^", "$1")
                .replace('*', '%')
                .replaceAll("_(?![^${]*})", "\\\\_");
        String message = glob.group().startsWith("*")
                ? "a regular expression cannot start with *, so this fails when it runs"
                : "in a regular expression * makes the last character optional, so this also matches "
                        + (text.endsWith("}")
                                ? "other values than " + text
                                : "everything with " + text.substring(0, text.length() - 1));
        Span operator = new Span(
                pattern.span().source(),
                rlike.child(0).span().end(),
                Math.max(rlike.child(0).span().end(), pattern.span().start()));
        Finding finding = finding(pattern.span(), message, "write like " + like);
        return Optional.of(
                operator.text().isEmpty() || pattern.text().startsWith("$")
                        ? finding
                        : finding.withFix(
                                Fix.Safety.UNSAFE,
                                new Edit(
                                        operator.start(),
                                        pattern.span().end(),
                                        operator.text().replaceFirst("(?i)rlike|regexp", "like") + like)));
    }
}
