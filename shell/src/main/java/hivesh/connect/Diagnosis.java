package hivesh.connect;

import hivesh.connect.ConnectFailure.Outlook;
import java.util.Arrays;
import java.util.Optional;

/** Turns the driver's chain of exceptions into one line: what is wrong, and what to try. */
public final class Diagnosis {
    private Diagnosis() {}

    /** Explains a failure to connect, to log in, or to make the first call. */
    public static ConnectFailure of(Throwable failure, Endpoint endpoint) {
        String chain = chain(failure);
        return login(chain, endpoint)
                .or(() -> tls(chain, endpoint, failure))
                .or(() -> network(chain, endpoint))
                .or(() -> protocol(chain, endpoint))
                .map(found -> new ConnectFailure(found.outlook(), found.message(), failure))
                .orElseGet(() -> new ConnectFailure(
                        Outlook.MAY_PASS,
                        "cannot connect to " + endpoint.address() + ": " + rootMessage(failure)
                                + "; check that ssl, transportMode and auth in the URL match the server",
                        failure));
    }

    public static String rootMessage(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        return root.getMessage() == null
                ? root.getClass().getSimpleName()
                : root.getMessage().lines().findFirst().orElse("");
    }

    private record Found(Outlook outlook, String message) {}

    private static Optional<Found> login(String chain, Endpoint endpoint) {
        // Thrift drops the reason, which is most often an unknown principal or an expired ticket.
        if (has(chain, "GSS initiate failed", "Failed to find any Kerberos ticket")) {
            return found(
                    Outlook.MAY_PASS,
                    "the KDC gave no ticket for " + endpoint.options().get("principal") + " at " + endpoint.host()
                            + "; check klist, and principal= and the host name in the URL");
        }
        if (has(chain, "Unsupported mechanism type PLAIN")) {
            return found(
                    Outlook.FINAL,
                    endpoint.address() + " wants Kerberos; add ;principal=hive/_HOST@REALM to the URL and run kinit");
        }
        if (has(chain, "Unsupported mechanism type GSSAPI")) {
            return found(Outlook.FINAL, endpoint.address() + " does not use Kerberos; drop principal= from the URL");
        }
        if (has(chain, "Peer indicated failure", "HTTP Response code: 401", "HTTP Response code: 403")) {
            String who = endpoint.user().isEmpty() ? "an anonymous login" : "the login of " + endpoint.user();
            return found(
                    Outlook.LOGIN_REFUSED,
                    endpoint.isKerberos()
                            ? endpoint.address()
                                    + " refused the Kerberos ticket; check klist, and principal= in the URL"
                            : endpoint.address() + " refused " + who
                                    + "; check the user (-n) and the password (-p or -w)");
        }
        return Optional.empty();
    }

    private static Optional<Found> tls(String chain, Endpoint endpoint, Throwable failure) {
        if (has(chain, "PKIX path", "trustAnchors")) {
            return found(
                    Outlook.FINAL,
                    "the certificate of " + endpoint.address()
                            + " is not trusted; add ;sslTrustStore=FILE;trustStorePassword to the URL");
        }
        if (has(chain, "No subject alternative", "No name matching", "doesn't match")) {
            return found(
                    Outlook.FINAL,
                    "the certificate of " + endpoint.address()
                            + " is for another host name; connect by the name in it");
        }
        if (has(chain, "Unsupported or unrecognized SSL message")) {
            return found(Outlook.FINAL, endpoint.address() + " does not speak TLS; drop ssl=true from the URL");
        }
        if (has(chain, "Error creating the transport", "Could not create an https connection")) {
            return found(
                    Outlook.FINAL,
                    "cannot open the trust or key store: " + rootMessage(failure) + "; check its path and password");
        }
        return Optional.empty();
    }

    private static Optional<Found> network(String chain, Endpoint endpoint) {
        if (has(chain, "UnknownHostException")) {
            return found(Outlook.MAY_PASS, "unknown host " + endpoint.host() + "; check the name, and your VPN");
        }
        if (has(chain, "Connection refused")) {
            return found(
                    Outlook.MAY_PASS,
                    "connection refused by " + endpoint.address()
                            + "; check the port, and that HiveServer2 is running");
        }
        if (has(chain, "NoRouteToHost", "Network is unreachable", "timed out")) {
            return found(
                    Outlook.MAY_PASS,
                    "no answer from " + endpoint.address() + "; check the address, your VPN and firewall");
        }
        return Optional.empty();
    }

    private static Optional<Found> protocol(String chain, Endpoint endpoint) {
        // The first byte of the answer is read as a SASL status: 72 is the H of HTTP, 21 a TLS alert.
        if (has(chain, "Invalid status 72")) {
            return found(
                    Outlook.FINAL,
                    endpoint.address() + " speaks HTTP; add ;transportMode=http;httpPath=cliservice to the URL");
        }
        if (has(chain, "Invalid status 21")) {
            return found(Outlook.FINAL, endpoint.address() + " speaks TLS; add ;ssl=true to the URL");
        }
        if (has(chain, "HTTP Response code: 404", "HTTP Response code: 405")) {
            return found(
                    Outlook.FINAL,
                    endpoint.address()
                            + " has no HiveServer2 at that path; check httpPath in the URL (usually cliservice)");
        }
        return Optional.empty();
    }

    private static String chain(Throwable failure) {
        StringBuilder chain = new StringBuilder();
        for (Throwable link = failure; link != null; link = link.getCause()) {
            chain.append(link).append('\n');
        }
        return chain.toString();
    }

    private static boolean has(String chain, String... signs) {
        return Arrays.stream(signs).anyMatch(chain::contains);
    }

    private static Optional<Found> found(Outlook outlook, String message) {
        return Optional.of(new Found(outlook, message));
    }
}
