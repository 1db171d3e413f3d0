package dev.opbn.tools.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.pretrained.NetworkProgress;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class NetworkDisplayTest {
    @Test
    void aShortJobIsSilent() {
        assertThat(shown(Duration.ofMillis(5))).isEmpty();
    }

    @Test
    void aLongJobSaysEveryFiveSecondsHowLongIsLeft() {
        assertThat(shown(Duration.ofSeconds(1)))
                .hasSize(20)
                .startsWith(
                        "  2%  computing features, 2 of 100 images, 1:38 left",
                        "  7%  computing features, 7 of 100 images, 1:33 left");
    }

    private static List<String> shown(Duration eachImage) {
        StringWriter text = new StringWriter();
        AtomicLong clock = new AtomicLong();
        NetworkDisplay display = new NetworkDisplay(new PrintWriter(text), () -> clock.addAndGet(eachImage.toNanos()));
        for (int done = 1; done <= 100; done++) {
            display.accept(new NetworkProgress("computing features", done, 100, "images"));
        }
        return text.toString().lines().toList();
    }
}
