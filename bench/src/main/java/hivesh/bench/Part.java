package hivesh.bench;

/** One subject of the benchmark, which adds its rows to the report. */
interface Part {
    void run(Bench bench, Report report) throws Exception;
}
