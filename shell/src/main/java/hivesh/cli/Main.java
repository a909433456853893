package hivesh.cli;

import hivesh.connect.Transport;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // picocli would search every jar for Groovy.
        System.setProperty("picocli.disable.closures", "true");
        if (args.length == 0 || args[0].startsWith("-")) {
            Transport.preload();
        }
        System.exit(new Cli(System.getenv()).run(args));
    }
}
