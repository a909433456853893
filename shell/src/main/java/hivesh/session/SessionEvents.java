package hivesh.session;

import java.util.Set;

/** What a session has to tell or ask its user. May be called from any thread. */
public interface SessionEvents {
    /** For sessions that work in the background: says nothing, and takes no risk. */
    SessionEvents QUIET = new SessionEvents() {
        @Override
        public void notice(String message) {}

        @Override
        public boolean mayRunAfterLoss(Set<String> namedLostTables) {
            return false;
        }
    };

    /** One line about the connection. */
    void notice(String message);

    /**
     * Whether a statement may run although part of an earlier session could not be restored.
     *
     * @param namedLostTables the lost temporary tables that the statement names; may be empty
     */
    boolean mayRunAfterLoss(Set<String> namedLostTables);
}
