package dev.opbn.tools.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.Progress;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressDisplayTest {
    @Test
    void plainLinesMarkEachStage() {
        assertThat(shown(false)).doesNotContain("===").contains("trial, step 1 of 200", "final fit, step 101 of 200");
    }

    @Test
    void aTerminalGetsOneLineThatIsRedrawn() {
        assertThat(shown(true)).contains("\r", "200/200", "final fit").doesNotContain("\n");
    }

    private static String shown(boolean onTerminal) {
        StringWriter text = new StringWriter();
        try (ProgressDisplay display = new ProgressDisplay(new PrintWriter(text), onTerminal)) {
            for (int step = 1; step <= 200; step++) {
                display.accept(new Progress(step <= 100 ? "trial" : "final fit", step, 200, -1));
            }
        }
        return text.toString();
    }
}
