package hivesh.session;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.session.FetchSizer.Burst;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FetchSizerTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void shortRowsNeverEarnALargerFetchThanBeelines(boolean pipelines) {
        FetchSizer sizer = new FetchSizer(0, pipelines);
        for (int fetch = 0; fetch < 100; fetch++) {
            Burst burst = sizer.next();
            assertThat(burst.rows()).isBetween(100, 1000);
            sizer.saw(burst.rows(), burst.rows());
        }
        assertThat(sizer.next().rows() * sizer.next().fetches()).isGreaterThanOrEqualTo(pipelines ? 10_000 : 1000);
    }

    @Test
    void hugeRowsComeOneAtATime() {
        FetchSizer sizer = new FetchSizer(0, true);
        sizer.saw(100, 100L * (10 << 20));
        assertThat(sizer.next()).isEqualTo(new Burst(1, 1));
    }
}
