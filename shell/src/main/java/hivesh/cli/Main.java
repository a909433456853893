package hivesh.cli;

import hivesh.connect.Transport;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // picocli would load java.sql and java.time, for types that no flag has.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        // SLF4J would open every jar to look for its provider.
        System.setProperty("slf4j.provider", "org.slf4j.nop.NOPServiceProvider");
        System.setProperty("slf4j.internal.verbosity", "WARN");
        if (args.length == 0 || args[0].startsWith("-")) {
            Transport.preload();
        }
        System.exit(new Cli(System.getenv()).run(args));
    }
}
