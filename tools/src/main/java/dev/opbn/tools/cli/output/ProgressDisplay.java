package dev.opbn.tools.cli.output;

import dev.opbn.Progress;
import java.io.File;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Shows training's progress: a bar on a terminal, and plain lines elsewhere. It can show one run after another. */
public final class ProgressDisplay implements Consumer<Progress>, AutoCloseable {
    private static final int BAR_WIDTH = 79;
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(5);

    private final PrintWriter err;
    private final boolean onTerminal;
    private @Nullable ProgressBar bar;
    private @Nullable Progress latest;
    private long nextLineAt;

    public ProgressDisplay(PrintWriter err) {
        this(err, isOnTerminal());
    }

    /** picocli's test looks at the other two streams, and so misses "2> log". */
    public static boolean isOnTerminal() {
        return CommandLine.Help.Ansi.AUTO.enabled() && !new File("/dev/stderr").isFile();
    }

    public ProgressDisplay(PrintWriter err, boolean onTerminal) {
        this.err = err;
        this.onTerminal = onTerminal;
    }

    @Override
    public void accept(Progress progress) {
        if (latest != null && progress.stepsDone() < latest.stepsDone()) {
            close();
        }
        if (onTerminal) {
            draw(progress);
        } else if (latest == null || !latest.stage().equals(progress.stage()) || System.nanoTime() - nextLineAt > 0) {
            print(progress);
        }
        latest = progress;
    }

    private void print(Progress progress) {
        err.printf(
                Locale.ROOT,
                "%3d%%  %s, step %,d of %,d%n",
                100L * progress.stepsDone() / Math.max(1, progress.stepsInAll()),
                progress.stage(),
                progress.stepsDone(),
                progress.stepsInAll());
        nextLineAt = System.nanoTime() + BETWEEN_LINES.toNanos();
    }

    private void draw(Progress progress) {
        if (bar == null) {
            bar = ProgressBar.builder()
                    .setStyle(ProgressBarStyle.ASCII)
                    .setInitialMax(progress.stepsInAll())
                    .startsFrom(progress.stepsDone(), Duration.ZERO)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(this::overwriteLine, BAR_WIDTH))
                    .build();
        }
        bar.maxHint(progress.stepsInAll()).stepTo(progress.stepsDone()).setExtraMessage(progress.stage());
    }

    private void overwriteLine(String text) {
        err.print("\r" + text);
        err.flush();
    }

    /** Takes the bar off the screen, so that other text can follow. */
    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            overwriteLine(" ".repeat(BAR_WIDTH) + "\r");
        }
        bar = null;
        latest = null;
    }
}
