package hivesh.result;

/** Where a result goes: a terminal of this width (0 if unknown), or a file or pipe. */
public record Screen(boolean terminal, int width, boolean color) {
    public static final Screen NONE = new Screen(false, 0, false);

    String bold(String text) {
        return styled("1", text);
    }

    String faint(String text) {
        return styled("2", text);
    }

    private String styled(String code, String text) {
        return color ? "\u001B[" + code + "m" + text + "\u001B[0m" : text;
    }
}
