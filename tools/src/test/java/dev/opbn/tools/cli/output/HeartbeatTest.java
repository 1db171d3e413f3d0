package dev.opbn.tools.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class HeartbeatTest {
    private final StringWriter screen = new StringWriter();
    private long now;

    @Test
    void aLogGetsALineAfterTwoSecondsAndThenSeldom() {
        Heartbeat heartbeat = new Heartbeat(screen, screen, false, () -> now);
        for (now = 1000; now <= 9000; now += 1000) {
            heartbeat.beat();
        }
        assertThat(screen.toString().lines()).containsExactly("Still working: 2 s", "Still working: 8 s");
    }

    @Test
    void onATerminalTheLineGivesWayAndNeverBreaksIntoAnother() {
        Heartbeat heartbeat = new Heartbeat(screen, screen, true, () -> now);
        now = 3000;
        heartbeat.beat();
        heartbeat.out().print("half a row");
        now = 9000;
        heartbeat.beat();
        assertThat(screen).hasToString("\rStill working: 3 s\r" + " ".repeat(18) + "\rhalf a row");
    }
}
