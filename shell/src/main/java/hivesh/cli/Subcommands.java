package hivesh.cli;

import java.util.List;

/** The words after {@code hivesh}. Only the one that is used gets loaded. */
final class Subcommands {
    static final List<String> NAMES =
            List.of("lint", "lineage", "template", "rules", "learn", "doctor", "sandbox", "sessions", "attach");

    private Subcommands() {}

    static Subcommand create(String name) {
        return switch (name) {
            case "doctor" -> new DoctorCommand();
            case "learn" -> new LearnCommand();
            case "lint" -> new LintCommand();
            case "lineage" -> new LineageCommand();
            case "template" -> new TemplateCommand();
            case "rules" -> new RulesCommand();
            case "sandbox" -> new SandboxCommand();
            case "sessions" -> new SessionsCommand();
            case "attach" -> new AttachCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }
}
