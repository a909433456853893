package hivesh.connect.sandbox;

/** How to log in to a running sandbox. */
public record SandboxAddress(String url, String user, String password) {
    @Override
    public String toString() {
        return user + " at " + url;
    }
}
