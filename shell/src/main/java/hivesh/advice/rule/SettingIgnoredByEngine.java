package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.KnownSettings;
import hivesh.advice.Rule;
import hivesh.advice.SettingChange;
import hivesh.advice.SettingMentions;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.plan.Engine;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A key of one engine, set while the other runs. */
public final class SettingIgnoredByEngine extends Rule {
    /** Each MapReduce key with the Tez key that does its job. */
    private static final List<List<String>> PAIRS = List.of(
            List.of("hive.merge.mapredfiles", "hive.merge.tezfiles"),
            List.of("hive.merge.mapfiles", "hive.merge.tezfiles"),
            List.of("mapreduce.input.fileinputformat.split.maxsize", "tez.grouping.max-size"),
            List.of("mapreduce.input.fileinputformat.split.minsize", "tez.grouping.min-size"),
            List.of("mapreduce.job.reduce.slowstart.completedmaps", "tez.shuffle-vertex-manager.min-src-fraction"),
            List.of("mapreduce.job.priority", "tez.am.application.priority"),
            List.of("mapreduce.job.jvm.numtasks", "tez.am.container.reuse.enabled"),
            List.of("mapreduce.map.memory.mb", "hive.tez.container.size"),
            List.of("mapreduce.map.java.opts", "hive.tez.java.opts"));

    /** Tez falls back on these where its own key is unset, or lets them shape the splits that it groups. */
    private static final Set<String> ALSO_READ_BY_TEZ = Set.of(
            "mapreduce.map.memory.mb", "mapreduce.map.java.opts", "mapreduce.input.fileinputformat.split.minsize");

    public SettingIgnoredByEngine() {
        super("setting-ignored-by-engine", Group.CORRECTNESS, Severity.WARNING);
    }

    @Override
    protected Stream<Finding> checkSetting(SettingChange change, Subject subject) {
        String key = KnownSettings.canonical(change.key());
        if (key.equals("hive.optimize.skewjoin")
                && Boolean.parseBoolean(change.value())
                && runsOnly(Engine.TEZ, change, subject)) {
            return Stream.of(finding(
                    change.keySpan(),
                    "Tez ignores " + key,
                    "spread the hot keys yourself, with the salted-join template"));
        }
        return PAIRS.stream()
                .filter(pair -> pair.contains(key) && !ALSO_READ_BY_TEZ.contains(key))
                .limit(1)
                .flatMap(pair -> {
                    Engine ignoring = pair.getFirst().equals(key) ? Engine.TEZ : Engine.MR;
                    String other = pair.get(ignoring == Engine.TEZ ? 1 : 0);
                    // A script that sets both keys is written for both engines.
                    boolean both = subject.context().variables().hiveconfs().keySet().stream()
                                    .map(KnownSettings::canonical)
                                    .anyMatch(other::equals)
                            || SettingMentions.of(change.keySpan().source()).names(other);
                    return both || !runsOnly(ignoring, change, subject)
                            ? Stream.empty()
                            : Stream.of(finding(
                                    change.keySpan(),
                                    ignoring.title() + " ignores " + change.key(),
                                    "set " + other + " instead"));
                });
    }

    /** Whether it is the engine now, and the rest of the script does not switch to another. */
    private static boolean runsOnly(Engine engine, SettingChange change, Subject subject) {
        return !SettingMentions.of(change.keySpan().source())
                        .leaves(engine, change.keySpan().end())
                && subject.context().engine().equals(Optional.of(engine));
    }
}
