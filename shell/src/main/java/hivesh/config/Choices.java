package hivesh.config;

/** The values of the settings that pick one of a few. */
public final class Choices {
    private Choices() {}

    public enum OutputFormat {
        TABLE,
        VERTICAL,
        CSV2,
        TSV2,
        DSV,
        CSV,
        TSV,
        JSON,
        JSONL,
        JSONFILE,
        XMLATTR,
        XMLELEMENTS,
        MARKDOWN
    }

    public enum Quote {
        AUTO,
        NEVER
    }

    public enum Toggle {
        AUTO,
        TRUE,
        FALSE
    }

    public enum Survive {
        AUTO,
        ALL
    }

    public enum UnboundVariables {
        FAIL,
        SEND
    }

    public enum MissingPartitions {
        FAIL,
        SKIP
    }

    /** AUTO is WARN at the prompt and OFF in batch. */
    public enum Advice {
        AUTO,
        OFF,
        WARN,
        CONFIRM
    }

    /** AUTO is WARNING for lint and NEVER elsewhere. */
    public enum FailOn {
        AUTO,
        NEVER,
        ERROR,
        WARNING,
        HINT
    }

    public enum LocalFiles {
        AUTO,
        CLIENT,
        SERVER
    }

    public enum Upload {
        AUTO,
        SQL
    }

    public enum LoadEngine {
        MR,
        KEEP
    }

    public enum EditingMode {
        EMACS,
        VI
    }
}
