package hivesh.session;

/** The server no longer knows the session or the operation. */
final class HandleGone extends Exception {
    private static final long serialVersionUID = 1L;
}
