package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.KnownSettings;
import hivesh.advice.Rule;
import hivesh.advice.SettingChange;
import hivesh.advice.SettingMentions;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.config.Spelling;
import hivesh.template.Edit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** A key that is nearly a real one. A key that is near none is taken for the user's own, or a vendor's. */
public final class UnknownSetting extends Rule {
    private static final String REMOVED = "hive.hadoop.supports.splittable.combineinputformat";
    private static final int MAX_SLIPS = 2;
    private static final int MIN_LENGTH = 12;

    public UnknownSetting() {
        super("unknown-setting", Group.CORRECTNESS, Severity.WARNING);
    }

    @Override
    protected Stream<Finding> checkSetting(SettingChange change, Subject subject) {
        String key = change.key();
        if (key.equals(REMOVED)) {
            return Stream.of(finding(change.keySpan(), "Hive 2.3 and later reject " + key, "remove this SET"));
        }
        if (KnownSettings.keys().contains(key)
                || key.length() < MIN_LENGTH
                || !key.contains(".")
                || SettingMentions.of(change.keySpan().source()).readsAsVariable(key)) {
            return Stream.empty();
        }
        String effect = key.startsWith("hive.") ? "the server rejects it" : "the server accepts it and does nothing";
        return meant(key).map(KnownSettings::canonical).stream()
                .map(real -> finding(
                                change.keySpan(),
                                "no setting is called " + key + "; " + effect,
                                "did you mean " + real + "?")
                        .withFix(Fix.Safety.UNSAFE, Edit.replace(change.keySpan(), real)));
    }

    private static Optional<String> meant(String key) {
        String otherFamily =
                key.startsWith("mapred.") ? key.replace("mapred.", "mapreduce.") : key.replace("mapreduce.", "mapred.");
        if (KnownSettings.keys().contains(otherFamily)) {
            return Optional.of(otherFamily);
        }
        LevenshteinDistance slips = new LevenshteinDistance(MAX_SLIPS);
        return Spelling.nearest(key, KnownSettings.keys())
                .filter(real -> slips.apply(key.toLowerCase(Locale.ROOT), real.toLowerCase(Locale.ROOT)) >= 0)
                .or(() -> cutShort(key));
    }

    /** A real key with a piece lost from the middle of a word, as web pages do to what looks like an address. */
    private static Optional<String> cutShort(String key) {
        String head = key.substring(0, key.lastIndexOf('.') + 1);
        String tail = key.substring(head.length());
        List<String> fitting = KnownSettings.keys().stream()
                .filter(real -> tail.length() >= MIN_LENGTH / 2
                        && real.startsWith(head)
                        && real.endsWith(tail)
                        && !real.endsWith("." + tail))
                .map(KnownSettings::canonical)
                .distinct()
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.getFirst()) : Optional.empty();
    }
}
