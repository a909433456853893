package hivesh.session;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.connect.ConnectFailure;
import hivesh.connect.Transport;
import hivesh.connect.UrlTarget;
import hivesh.proxy.FaultProxy;
import hivesh.testing.Await;
import hivesh.testing.Hivesh;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TGetCatalogsReq;

/** A shell whose link to a real server runs through a proxy that breaks it. */
record Rig(TestServer server, Wire wire, FaultProxy proxy, Hivesh hivesh) implements AutoCloseable {
    private static final AtomicInteger TABLES = new AtomicInteger();

    static Rig on(Wire wire) throws IOException {
        return on(wire, TestServer.shared());
    }

    static Rig on(Wire wire, TestServer server) throws IOException {
        FaultProxy proxy = new FaultProxy(wire.url(server));
        return new Rig(
                server,
                wire,
                proxy,
                Hivesh.create()
                        .withArguments(server.arguments(proxy.url()))
                        .withArguments(List.of("--outputformat=tsv2", "--showHeader=false", "--advice=off")));
    }

    /** An expression that is 1 after this many seconds. */
    static String sleep(int seconds) {
        return "size(array(reflect('java.lang.Thread', 'sleep', cast(" + seconds * 1000 + " as bigint))))";
    }

    /** A new table of the numbers below a count, which is read in their order and with no job. */
    String numbers(int count) throws IOException {
        Path file = hivesh.write(
                "numbers/part",
                IntStream.range(0, count).mapToObj(n -> n + "\n").collect(Collectors.joining()));
        return create("external table", "location '" + file.getParent() + "'");
    }

    /** A new, empty table of one int column. */
    String table() {
        return create("table", "");
    }

    private String create(String kind, String rest) {
        String name = "survival.t" + ProcessHandle.current().pid() + "_" + TABLES.incrementAndGet();
        synchronized (TABLES) {
            server.sql("create database if not exists survival", "create " + kind + " " + name + " (a int) " + rest);
        }
        return name;
    }

    List<String> rows(String table) {
        return server.sql("select * from " + table);
    }

    /** As {@link #sleep}, but never during the fetch, which is where Hive before 4 evaluates a query without a job. */
    String sleepWhileRunning(int seconds) {
        return server.majorVersion() >= 4 ? sleep(seconds) : "max(" + sleep(seconds) + ")";
    }

    /** Waits until the server has the statement with this text, and the shell has its handle. */
    void awaitRunning(String text) {
        boolean mayBeFetching = server.majorVersion() < 4;
        Await.until("the statement", () -> proxy.count(text) > 0);
        int polls = proxy.count("GetOperationStatus");
        // Where the work is done in the fetch, the only poll can be over by now.

        Await.until(
                "a poll",
                () -> proxy.count("GetOperationStatus") > polls
                        || (mayBeFetching && proxy.sawInOrder(text, "GetOperationStatus")));
    }

    /** The files that hold this user's session handles. */
    List<Path> handleFiles() throws IOException {
        try (Stream<Path> files = Files.list(hivesh.home().resolve(".local/state/hivesh/sessions"))) {
            return files.toList();
        }
    }

    /** The session of the one shell that is running. */
    SavedSession liveSession() throws IOException {
        assertThat(handleFiles()).hasSize(1);
        return SavedSession.parse(Files.readString(handleFiles().getFirst())).orElseThrow();
    }

    /** Asks the server itself, past the proxy. */
    boolean exists(SavedSession session) throws Exception {
        try (Transport direct = direct()) {
            return !Replies.isSessionGone(direct.client()
                    .GetCatalogs(new TGetCatalogsReq(Handles.session(session.handle())))
                    .getStatus());
        }
    }

    /** Ends a session behind its shell's back, as the server does with an idle one. */
    void expire(SavedSession session) throws Exception {
        try (Transport direct = direct()) {
            assertThat(Replies.isSuccess(direct.client()
                            .CloseSession(new TCloseSessionReq(Handles.session(session.handle())))
                            .getStatus()))
                    .isTrue();
        }
    }

    @Override
    public void close() throws IOException {
        proxy.close();
    }

    private Transport direct() throws ConnectFailure {
        return Transport.open(
                new UrlTarget(wire.url(server), Map.of("user", server.user(), "password", server.password()))
                        .locate()
                        .getFirst(),
                Duration.ZERO);
    }
}
