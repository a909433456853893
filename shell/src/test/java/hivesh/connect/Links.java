package hivesh.connect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hivesh.proxy.FaultProxy;
import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Running;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;

/** What every way of logging in must do. */
final class Links {
    private Links() {}

    /** Logs in through a proxy, and shows that the session outlives its socket. Returns whom the server saw. */
    static String userAfterReattach(Hivesh hivesh, String url, String... login) throws IOException {
        try (FaultProxy proxy = new FaultProxy(url)) {
            return userAfterReattach(
                    hivesh.withArguments(List.of("-u", proxy.url())).withArguments(List.of(login)), proxy);
        }
    }

    static String userAfterReattach(Hivesh hivesh, FaultProxy proxy) {
        try (Running running = hivesh.start("--outputformat=tsv2", "--showHeader=false")) {
            running.send("create temporary table kept (a int); select * from kept;\n")
                    .awaitErr("0 rows");
            proxy.reset();
            Result result = running.send("select * from kept; select logged_in_user();\n")
                    .await();
            assertThat(result.err()).containsOnlyOnce("re-attached to the same session");
            return String.join("\n", result.lines());
        }
    }

    /** Checks that the connection fails with one line that holds these words. */
    static void assertRefused(Hivesh hivesh, List<String> arguments, String... words) {
        Result result = hivesh.withArguments(arguments).run("-e", "select 1");
        assertThat(result.err()).contains(words).hasLineCount(1).doesNotContain("hunter2");
        assertThat(result).returns(1, Result::exitCode).returns("", Result::out);
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    static void run(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }
}
