package hivesh.cli;

import hivesh.connect.Transport;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        if (args.length == 0 || args[0].startsWith("-")) {
            Thread preload = new Thread(Transport::preload, "hivesh-preload");
            preload.setDaemon(true);
            preload.start();
        }
        System.exit(new Cli(System.getenv()).run(args));
    }
}
