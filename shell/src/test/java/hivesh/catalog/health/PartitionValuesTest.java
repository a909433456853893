package hivesh.catalog.health;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.catalog.Field;
import hivesh.catalog.Partition;
import hivesh.catalog.Table;
import hivesh.sql.syntax.TableName;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartitionValuesTest {
    @ParameterizedTest
    @CsvSource({
        "int, 7, 07, false",
        "int, 7, 70, true",
        "double, 1.5, 1.50, false",
        "double, 1.5, 1.05, true",
        "date, 2026-01-02, 2026-1-2, false",
        "string, 7, 07, true",
        "string, a, 'a ', false",
        "string, a, A, false"
    })
    void aPartitionIsNotDroppedWhereItsClauseCouldMeanAnother(String type, String gone, String other, boolean dropped) {
        Partition missing = new Partition("p=" + gone);

        assertThat(Repairs.missing(
                        table(type), Map.of(missing, "file:/t"), List.of(missing, new Partition("p=" + other))))
                .hasSize(dropped ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "tinyint, 127, true",
        "tinyint, 128, false",
        "bigint, 1.5, false",
        "date, 2026-02-28, true",
        "date, 2026-02-30, false",
        "timestamp, 2026-02-28 10%3A00%3A00, true",
        "boolean, yes, false",
        "varchar(2), abc, false",
        "string, '', false",
        "string, 10:00, false",
        "string, x_INTERMEDIATE_ARCHIVED, false"
    })
    void aDirectoryIsAddedOnlyIfItsValueFits(String type, String value, boolean added) {
        assertThat(PartitionValues.canBeAdded(table(type), new Partition("p=" + value)))
                .isEqualTo(added);
    }

    private static Table table(String type) {
        return new Table(
                TableName.ofDotted("d.t"),
                List.of(),
                List.of(new Field("p", type)),
                Map.of("Table Type", "EXTERNAL_TABLE"),
                Map.of("EXTERNAL", "TRUE"));
    }
}
