package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.KnownSettings;
import hivesh.advice.Rule;
import hivesh.advice.SettingChange;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.config.Spelling;
import hivesh.template.Edit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A value that its key cannot take. */
public final class BadSettingValue extends Rule {
    private static final List<String> CODECS =
            List.of("Default", "Deflate", "Gzip", "BZip2", "Snappy", "Lz4", "ZStandard");

    public BadSettingValue() {
        super("bad-setting-value", Group.CORRECTNESS, Severity.WARNING);
    }

    @Override
    protected Stream<Finding> checkSetting(SettingChange change, Subject subject) {
        return KnownSettings.expectedInsteadOf(change.key(), change.value()).stream()
                .map(expected -> {
                    String shown = change.value().lines().findFirst().orElse("");
                    String message = change.key() + " takes " + expected + ", not " + shown
                            + ", so it will be ignored or fail a later statement";
                    return meant(change, expected)
                            .map(value -> finding(change.valueSpan(), message, "write " + value)
                                    .withFix(Fix.Safety.UNSAFE, Edit.replace(change.valueSpan(), value)))
                            .orElseGet(() -> finding(
                                    change.valueSpan(),
                                    message,
                                    shown.contains("--")
                                            ? "end the SET with ; before the comment"
                                            : "give it " + expected));
                });
    }

    private static Optional<String> meant(SettingChange change, String expected) {
        String value = change.value();
        if (change.valueSpan().text().contains("${") || value.contains("\n")) {
            return Optional.empty();
        }
        Stream<String> candidates = Stream.of(
                        Stream.of(value.replaceAll("['\"]", "").strip()),
                        Spelling.nearest(value, List.of(expected.split(" or ", -1))).stream(),
                        CODECS.stream()
                                .filter(codec -> value.matches("(?i)" + codec + "(codec)?"))
                                .map(codec -> "org.apache.hadoop.io.compress." + codec + "Codec"))
                .flatMap(Function.identity());
        return candidates
                .filter(candidate -> !candidate.isEmpty()
                        && KnownSettings.expectedInsteadOf(change.key(), candidate)
                                .isEmpty())
                .findFirst();
    }
}
