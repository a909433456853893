package hivesh.run.load;

import hivesh.config.Setting;
import hivesh.load.ClientFiles;
import hivesh.load.LoadException;
import hivesh.load.Locator;
import hivesh.load.Origin;
import hivesh.load.Payload;
import hivesh.load.ResourceStatement;
import hivesh.load.Server;
import hivesh.load.SharedDirectory;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.Shell;
import hivesh.session.SessionException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Stages the jars, files and archives that only this machine has. They stay staged for as long as the session lives. */
final class Resources {
    /** What each path was last added as, so that DELETE can name it as ADD did. */
    private final Map<String, String> added = new HashMap<>();

    Job route(Job job, ResourceStatement statement, Shell shell) throws Failure, SessionException {
        List<String> paths = new ArrayList<>();
        for (String written : statement.paths()) {
            if (statement.adds()) {
                added.put(written, locate(written, statement, shell));
            }
            paths.add(added.getOrDefault(written, written));
        }
        return paths.equals(statement.paths()) ? job : job.withSql(statement.with(paths));
    }

    private static String locate(String written, ResourceStatement statement, Shell shell)
            throws Failure, SessionException {
        ClientFiles client = ClientFiles.forResource(written, shell.workspace().directories());
        if (client.files().isEmpty() && written.matches("(?!file:)[\\w+.-]+:/.*")) {
            return written;
        }
        Server server = new Server(shell.session(), shell.cancellation());
        try {
            return new Locator(server, shell.settings().get(Setting.LOCAL_FILES)).locate(client)
                            instanceof Origin.ServerDisk disk
                    ? disk.path()
                    : stage(client, statement, shell);
        } catch (LoadException e) {
            throw new Failure(e.getMessage());
        }
    }

    private static String stage(ClientFiles client, ResourceStatement statement, Shell shell)
            throws Failure, LoadException, SessionException {
        Delivery delivery = new Delivery(shell, client.written(), Payload.of(client.files()));
        String name = String.valueOf(client.files().getFirst().getFileName());
        if (name.matches("(?s).*(\\s|\\$\\{).*")) {
            throw new Failure("Hive would take the name " + name + " for several, or for a variable; rename it");
        }
        SharedDirectory directory;
        try {
            directory = delivery.openDirectory();
        } catch (LoadException e) {
            throw new Failure(
                    statement.head().toUpperCase(Locale.ROOT) + " reads the server's disk, and " + client.written()
                            + " is only on this machine. It cannot be sent, because " + e.getMessage()
                            + "\nOn a machine with a Hadoop client, run:\n  hdfs dfs -put " + name
                            + " /user/NAME/\nand then here:\n  "
                            + statement.with(List.of("hdfs:///user/NAME/" + name)) + ";");
        }
        shell.connection().afterSession(() -> delivery.remove(directory));
        delivery.fill(directory);
        return directory.location() + "/" + name;
    }
}
