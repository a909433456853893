package hivesh.session;

import java.util.List;

/** How far a running statement has come: one entry for each Tez vertex or MR stage. */
public record Progress(List<Stage> stages) {
    /** The detail is task counts or percentages, ready to show. */
    public record Stage(String name, double fraction, String detail) {}
}
