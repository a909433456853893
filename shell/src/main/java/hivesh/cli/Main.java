package hivesh.cli;

import hivesh.connect.Transport;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        if (args.length == 0 || args[0].startsWith("-")) {
            Transport.preload();
        }
        System.exit(new Cli(System.getenv()).run(args));
    }
}
