package hivesh.session;

import java.time.Duration;

/** Decides when a call has been silent for so long that its link counts as dead. */
interface Patience {
    boolean isExhausted(Duration silence);

    static Patience of(Duration limit) {
        return silence -> silence.compareTo(limit) > 0;
    }
}
