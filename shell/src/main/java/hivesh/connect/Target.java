package hivesh.connect;

import java.util.List;

/** What the user asked to connect to. Its servers can change over time, as with ZooKeeper or a restarted sandbox. */
public interface Target {
    /** The servers to try now, in order. Never empty. */
    List<Endpoint> locate() throws ConnectFailure;
}
