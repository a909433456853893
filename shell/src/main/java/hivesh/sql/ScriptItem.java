package hivesh.sql;

/** One step of a script. */
public sealed interface ScriptItem permits Statement, CommandLine {
    Span span();
}
