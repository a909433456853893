package hivesh.connect;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.time.Duration;
import jdk.net.ExtendedSocketOptions;

/** No ping can be sent on a socket that waits for an answer, so the kernel keeps it known to firewalls instead. */
final class TcpKeepalive {
    private static final int LONGEST_PERIOD_SECONDS = Short.MAX_VALUE;

    private TcpKeepalive() {}

    static void tune(Socket socket, Duration period) {
        int seconds = (int) Math.max(1, Math.min(LONGEST_PERIOD_SECONDS, period.toSeconds()));
        try {
            if (socket.supportedOptions().contains(ExtendedSocketOptions.TCP_KEEPIDLE)) {
                socket.setKeepAlive(true);
                socket.setOption(ExtendedSocketOptions.TCP_KEEPIDLE, seconds);
                socket.setOption(ExtendedSocketOptions.TCP_KEEPINTERVAL, seconds);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
