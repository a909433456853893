package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.sql.Quoting;
import hivesh.sql.syntax.Tree;
import hivesh.template.CheckNull;
import hivesh.template.NullChain;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A hand-written test for the several spellings of "no value". */
public final class NullCheckChain extends Rule {
    public NullCheckChain() {
        super("null-check-chain", Group.STYLE, Severity.HINT);
    }

    /** A chain that never mentions the word null is an ordinary test for the empty string. */
    @Override
    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        return NullChain.allIn(tree).stream()
                .filter(chain -> !chain.isCanonical() && chain.members().size() > 1)
                .filter(chain -> chain.excluded().stream().anyMatch(value -> !value.isEmpty()))
                .map(chain -> {
                    String missed = NullChain.NULL_LIKE.stream()
                            .filter(value -> !chain.excluded().contains(value))
                            .map(Quoting::literal)
                            .collect(Collectors.joining(" and "));
                    String operand = chain.operand().text();
                    boolean same = CheckNull.isSameAsCondition(chain, subject.context());
                    return finding(
                                    chain.span(),
                                    missed.isEmpty()
                                            ? "this chain spells out checkNull(" + operand + ")"
                                            : "this chain of tests on " + operand + " lets " + missed + " through",
                                    "write it with the checkNull template")
                            .withFix(
                                    same ? Fix.Safety.SAFE : Fix.Safety.UNSAFE,
                                    () -> CheckNull.replace(chain, subject.context()));
                });
    }
}
