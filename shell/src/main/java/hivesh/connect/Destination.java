package hivesh.connect;

import java.util.Map;

/**
 * A target, with what the shell needs to know about it.
 *
 * @param name how to find it again without storing a secret: {@code sandbox}, {@code profile:NAME} or {@code url}
 * @param driverOptions URL options that the driver would act on inside a session, and hivesh acts on instead
 */
public record Destination(Target target, String name, Map<String, String> driverOptions) {
    public static final String SANDBOX = "sandbox";
    public static final String PROFILE = "profile:";

    public boolean isSandbox() {
        return name.equals(SANDBOX);
    }
}
