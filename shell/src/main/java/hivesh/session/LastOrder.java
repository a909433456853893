package hivesh.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import hivesh.connect.ConnectFailure;
import hivesh.connect.Endpoint;
import hivesh.session.SessionPolicy.Writes;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TSessionHandle;

/** What the {@link Watchdog} does for a process that has died: it logs in as that one did, and closes its session. */
record LastOrder(Endpoint endpoint, TSessionHandle session, Duration keepTrying) {
    /** Reads the order from standard input. */
    static void main() throws IOException, SessionException {
        parse(new String(System.in.readAllBytes(), UTF_8).strip()).carryOut();
    }

    /** One line of ASCII, with the password in it. */
    String line() {
        List<String> fields = new ArrayList<>(List.of(
                Handles.encode(session.getSessionId()),
                keepTrying.toString(),
                endpoint.host(),
                String.valueOf(endpoint.port()),
                endpoint.database()));
        endpoint.options().forEach((key, value) -> fields.addAll(List.of(key, value)));
        return fields.stream().map(field -> URLEncoder.encode(field, UTF_8)).collect(Collectors.joining(","));
    }

    private static LastOrder parse(String line) {
        Iterator<String> fields = Arrays.stream(line.split(",", -1))
                .map(field -> URLDecoder.decode(field, UTF_8))
                .iterator();
        TSessionHandle session = Handles.session(fields.next());
        Duration keepTrying = Duration.parse(fields.next());
        String host = fields.next();
        int port = Integer.parseInt(fields.next());
        String database = fields.next();
        Map<String, String> options = new LinkedHashMap<>();
        while (fields.hasNext()) {
            options.put(fields.next(), fields.next());
        }
        return new LastOrder(
                new Endpoint(host, host, port, database, options, Map.of(), Map.of()), session, keepTrying);
    }

    private void carryOut() throws SessionException {
        SessionPolicy policy = new SessionPolicy(Duration.ofSeconds(5), keepTrying, Writes.OUTLIVE_PROCESS);
        Dialer dialer = new Dialer(endpoint, policy);
        Backoff backoff = new Backoff(policy, SessionEvents.QUIET);
        while (true) {
            try {
                dialer.dial(
                        client -> client.CloseSession(new TCloseSessionReq(session)),
                        Patience.of(policy.patience()),
                        Cancellation.NEVER);
                return;
            } catch (ConnectFailure e) {
                backoff.after(e, Cancellation.NEVER);
            }
        }
    }

    @Override
    public String toString() {
        return "close a session on " + endpoint.address();
    }
}
