package hivesh.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The "STAGE DEPENDENCIES" of a plan: which stages follow which, and which are only alternatives. */
final class StageGraph {
    private final JsonNode dependencies;
    private final JsonNode stages;

    StageGraph(JsonNode explain) {
        this.dependencies = explain.path("STAGE DEPENDENCIES");
        this.stages = explain.path("STAGE PLANS");
    }

    /** The stages that it waits for, a conditional stage included. */
    List<String> parents(String stage) {
        List<String> parents = new ArrayList<>(names(stage, "DEPENDENT STAGES"));
        parents.addAll(conditionsOn(stage));
        return parents;
    }

    /** Whether it is one of the choices of a conditional stage. */
    boolean isConditional(String stage) {
        return !conditionsOn(stage).isEmpty();
    }

    /** Whether it runs only in place of another stage, or only to merge files. */
    boolean isAlternative(String stage) {
        List<String> before = names(stage, "DEPENDENT STAGES");
        return hasBackup(stage)
                || (!before.isEmpty() && before.stream().allMatch(this::hasBackup))
                || conditionsOn(stage).stream().anyMatch(this::choosesWhetherToMerge);
    }

    boolean mergesFiles() {
        return dependencies.propertyStream().map(Map.Entry::getKey).anyMatch(this::choosesWhetherToMerge);
    }

    private boolean hasBackup(String stage) {
        return dependencies.path(stage).has("BACKUP STAGE");
    }

    private boolean choosesWhetherToMerge(String stage) {
        return names(stage, "CONDITIONAL CHILD TASKS").stream()
                .anyMatch(choice -> stages.path(choice).has("Move Operator"));
    }

    private List<String> conditionsOn(String stage) {
        return dependencies
                .propertyStream()
                .map(Map.Entry::getKey)
                .filter(other -> names(other, "CONDITIONAL CHILD TASKS").contains(stage))
                .toList();
    }

    private List<String> names(String stage, String relation) {
        String list = dependencies.path(stage).path(relation).asString("");
        return list.isEmpty() ? List.of() : List.of(list.split(", ", -1));
    }
}
