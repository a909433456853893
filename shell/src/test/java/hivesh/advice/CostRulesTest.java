package hivesh.advice;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.session.SessionException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The cost rules' cases against the recorded answers of Hive 2.3.9, 3.1.3 and 4.0.1. */
class CostRulesTest {
    private static final Map<String, Recording> SERVERS = Stream.of("2.3", "3.1", "4.0")
            .collect(Collectors.toMap(version -> version, Recording::of, (a, b) -> a, TreeMap::new));

    static Stream<Arguments> everywhere() {
        return Cases.costRules().stream()
                .flatMap(rule -> SERVERS.keySet().stream()
                        .flatMap(version -> Stream.of("tez", "mr").map(engine -> Arguments.of(rule, version, engine))));
    }

    @ParameterizedTest
    @MethodSource("everywhere")
    void firesOnTheMarkedLinesAlone(Rule rule, String version, String engine) throws SessionException {
        Cases.assertMarkedLinesFire(lint(rule, Cases.MIN_SIZE, version, engine), engine, version);
    }

    @ParameterizedTest
    @MethodSource("everywhere")
    void staysQuietBelowTheDefaultSize(Rule rule, String version, String engine) throws SessionException {
        assertThat(lint(rule, Settings.DEFAULTS.get(Setting.ADVICE_MIN_SIZE), version, engine)
                        .findings())
                .allMatch(finding -> finding.rule().id().equals("missing-partition-directory"));
    }

    private static Linter.Report lint(Rule rule, long minSize, String version, String engine) throws SessionException {
        return Cases.lint(Cases.of(rule), List.of(rule), minSize, SERVERS.get(version), CostRulesIT.DATABASE, engine);
    }
}
