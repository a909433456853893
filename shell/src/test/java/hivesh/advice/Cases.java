package hivesh.advice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import hivesh.catalog.Catalog;
import hivesh.plan.Engine;
import hivesh.session.Queries;
import hivesh.session.SessionException;
import hivesh.sql.Assignment;
import hivesh.sql.Source;
import hivesh.sql.Variables;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a script of cases. A line that must get a finding ends in {@code -- fires}, or in {@code -- fires on tez 2.3} to
 * name the engines and versions, any of which is enough. Every other line must get none.
 */
final class Cases {
    /** Between the fixtures' small and large tables. */
    static final long MIN_SIZE = 100_000;

    private static final Pattern MARK = Pattern.compile("-- fires(?: on (.+))?$");

    private Cases() {}

    static Source source(String name) {
        try (InputStream in = requireNonNull(Cases.class.getResourceAsStream(name), name)) {
            return new Source(name, new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Source of(Rule rule) {
        return source("cases/" + rule.id() + ".sql");
    }

    static List<Rule> costRules() {
        return Rules.ALL.stream()
                .filter(rule -> rule.group() == Rule.Group.COST)
                .toList();
    }

    static Linter offline(List<Rule> rules) {
        return new Linter(new Adviser(rules, MIN_SIZE), Optional.empty(), "default", Variables.NONE);
    }

    /** Lints under an engine, with every question asked afresh. */
    static Linter.Report lint(
            Source source, List<Rule> rules, long minSize, Queries server, String database, String engine)
            throws SessionException {
        Queries queries = (sql, overlay) -> {
            Map<String, String> settings = new TreeMap<>(overlay);
            if (sql.startsWith("explain")) {
                settings.put(Engine.KEY, engine);
            }
            return server.query(sql, settings);
        };
        Server.SettingReader settings = key -> key.equals(Engine.KEY)
                ? Optional.of(engine)
                : Assignment.parse(queries.query("set " + key).lines().getFirst())
                        .map(Assignment::value);
        queries.query("use " + database);
        return new Linter(
                        new Adviser(rules, minSize),
                        Optional.of(new Server(queries, new Catalog(queries), settings)),
                        database,
                        Variables.NONE)
                .lint(source);
    }

    static void assertMarkedLinesFire(Linter.Report report, String... where) {
        Source source = report.source();
        List<String> expected = source.text()
                .lines()
                .filter(line -> {
                    Matcher mark = MARK.matcher(line);
                    return mark.find()
                            && (mark.group(1) == null || Arrays.stream(where).anyMatch(mark.group(1)::contains));
                })
                .toList();
        assertThat(report.findings())
                .as("%s on %s", source.name(), List.of(where))
                .map(finding -> source.lineText(finding.span().line()))
                .containsExactlyElementsOf(expected);
        assertThat(report.gaps())
                .filteredOn(gap -> gap.cause() != Linter.Cause.EXPECTED)
                .isEmpty();
    }
}
