package hivesh.sandbox;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.apache.hive.service.cli.CLIService;
import org.apache.hive.service.cli.HiveSQLException;
import org.apache.hive.service.cli.SessionHandle;

/** A week of made-up shop events and their categories, the same on every machine. Written as files: no job runs. */
final class SampleData {
    private static final LocalDate FIRST_DAY = LocalDate.of(2026, 5, 11);
    private static final int DAYS = 7;
    private static final int EVENTS_A_DAY = 10_000;
    private static final String TEXT_TABLE = " row format delimited fields terminated by '\\t'";
    private static final String NULL = "\\N";
    private static final List<String> NULL_LIKE = List.of(NULL, "", "null", "NULL");
    private static final DateTimeFormatter TIMESTAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    private record Category(String code, String name, String chineseName, int percentOfEvents) {}

    private static final List<Category> CATEGORIES = List.of(
            new Category("car", "Cars", "汽车", 70),
            new Category("fin", "Finance", "金融", 12),
            new Category("tea", "Tea", "绿茶", 8),
            new Category("home", "Housing", "房产", 6),
            new Category("phone", "Phones", "手机", 4),
            new Category("book", "Books", "图书", 0));

    private final Path marker;
    private final Path warehouse;
    private final Random random = new Random(1);

    SampleData(Path data) {
        marker = data.resolve("samples-created");
        warehouse = data.resolve("warehouse");
    }

    /** Once only, so that a table which the user changed or dropped stays so. */
    void createOnce(CLIService hive) throws IOException, HiveSQLException {
        if (Files.exists(marker)) {
            return;
        }
        System.err.println("hivesh: creating the sample tables events and categories");
        write(
                "categories",
                CATEGORIES.stream()
                        .map(c -> String.join("\t", c.code(), c.name(), c.chineseName()))
                        .toList());
        StringBuilder addPartitions = new StringBuilder("alter table events add if not exists");
        for (int day = 0; day < DAYS; day++) {
            LocalDate date = FIRST_DAY.plusDays(day);
            String pt = DateTimeFormatter.BASIC_ISO_DATE.format(date);
            write("events/pt=" + pt, events(date, day * EVENTS_A_DAY));
            addPartitions.append(" partition (pt='").append(pt).append("')");
        }
        SessionHandle session = hive.openSession(
                CLIService.SERVER_VERSION, System.getProperty("user.name"), "", ServerSettings.HOST, Map.of());
        for (String statement : List.of(
                "create table if not exists categories (category string, name string, name_zh string)" + TEXT_TABLE,
                "create table if not exists events (id bigint, user_id bigint, category string, device string,"
                        + " url string, amount decimal(10,2), ts timestamp) partitioned by (pt string)" + TEXT_TABLE,
                addPartitions.toString())) {
            hive.closeOperation(hive.executeStatement(session, statement, Map.of()));
        }
        hive.closeSession(session);
        Files.createFile(marker);
    }

    private List<String> events(LocalDate date, int lastId) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < EVENTS_A_DAY; i++) {
            Category category = category();
            lines.add(String.join(
                    "\t",
                    String.valueOf(lastId + i + 1),
                    chance(20) ? NULL : String.valueOf(1 + random.nextInt(5000)),
                    category.code(),
                    chance(30)
                            ? NULL_LIKE.get(random.nextInt(NULL_LIKE.size()))
                            : "d" + (10_000 + random.nextInt(8000)),
                    "https://shop.example/item/" + random.nextInt(1000) + "?q=" + category.chineseName(),
                    BigDecimal.valueOf(random.nextInt(100_000), 2).toString(),
                    TIMESTAMP.format(date.atStartOfDay().plusSeconds(i * 86_400L / EVENTS_A_DAY))));
        }
        return lines;
    }

    private Category category() {
        int roll = random.nextInt(100);
        for (Category category : CATEGORIES) {
            roll -= category.percentOfEvents();
            if (roll < 0) {
                return category;
            }
        }
        throw new IllegalStateException("the categories' shares do not add up to 100");
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private void write(String directory, List<String> lines) throws IOException {
        Files.write(Files.createDirectories(warehouse.resolve(directory)).resolve("000000_0"), lines);
    }
}
