package hivesh.advice;

import hivesh.config.Choices;
import java.util.Locale;

/** How bad a finding is, worst first. */
public enum Severity {
    /** The statement will fail. */
    ERROR,
    /** Its result is probably wrong, or it costs far more than it must. */
    WARNING,
    HINT;

    /** Whether it reaches a threshold. {@code AUTO} and {@code NEVER} are reached by nothing. */
    public boolean reaches(Choices.FailOn threshold) {
        return switch (threshold) {
            case AUTO, NEVER -> false;
            case ERROR -> this == ERROR;
            case WARNING -> this != HINT;
            case HINT -> true;
        };
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
