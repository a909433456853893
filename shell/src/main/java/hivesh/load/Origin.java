package hivesh.load;

/** Where the files that a statement names are to come from. */
public sealed interface Origin {
    /** The server's disk, under this path. */
    record ServerDisk(String path) implements Origin {}

    /** This machine, so they must be sent. */
    record Client(ClientFiles files) implements Origin {}
}
