package hivesh.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** How soon the prompt appears, echoes a key in a long statement, and shows the first page of a large result. */
final class PromptPart implements Part {
    private static final int RUNS = 5;
    private static final int KEYS = 101;

    @Override
    public void run(Bench bench, Report report) throws Exception {
        Client hivesh = bench.hivesh();
        String million = WideTable.create(bench, 1);
        List<Double> prompts = new ArrayList<>();
        List<Double> batches = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            try (Keyboard keyboard = new Keyboard(hivesh)) {
                prompts.add(keyboard.time("", Keyboard.PROMPT) / 1000);
            }
            batches.add(hivesh.run("-e", "select 1").wall());
        }
        report.beside(
                "Time to the first prompt",
                "s",
                Keyboard.median(prompts),
                "hivesh -e 'select 1'",
                Keyboard.median(batches));
        try (Keyboard keyboard = new Keyboard(hivesh)) {
            keyboard.time("", Keyboard.PROMPT);
            report.under("Keystroke to echo, 10,000 characters on one line", "ms", echo(keyboard, " "), 16);
            report.under("Keystroke to echo, 10,000 characters on 250 lines", "ms", echo(keyboard, "\n"), 16);
            report.beside(
                    "Pager's first page, 1M rows",
                    "ms",
                    firstPage(keyboard, million),
                    "1,000 rows",
                    firstPage(keyboard, million + " limit 1000"));
        }
    }

    private static double echo(Keyboard keyboard, String separator) throws IOException, InterruptedException {
        String statement = "select " + ("case when a > 10 then 'x' else b end c," + separator).repeat(250);
        keyboard.time("\033[200~" + statement + "zz\033[201~", "zz");
        List<Double> times = new ArrayList<>();
        for (int key = 0; key < KEYS; key++) {
            times.add(keyboard.time("z", "z"));
        }
        keyboard.time("\003", Keyboard.PROMPT);
        return Keyboard.median(times);
    }

    private static double firstPage(Keyboard keyboard, String query) throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            times.add(keyboard.time(query + ";\r", "q quits"));
            keyboard.time("q", Keyboard.PROMPT);
        }
        return Keyboard.median(times);
    }
}
