package dev.opbn.tools.cli.output;

import dev.opbn.pretrained.NetworkProgress;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Prints how far a download or a computation of features has come, once it proves to be a long one. */
public final class NetworkDisplay implements Consumer<NetworkProgress> {
    private static final Duration BEFORE_FIRST_LINE = Duration.ofSeconds(1);
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(5);

    private final PrintWriter err;
    private final LongSupplier nanoTime;
    private String task = "";
    private long startedAt;
    private long doneAtStart;
    private long nextLineAt;

    public NetworkDisplay(PrintWriter err, LongSupplier nanoTime) {
        this.err = err;
        this.nanoTime = nanoTime;
    }

    @Override
    public void accept(NetworkProgress progress) {
        long now = nanoTime.getAsLong();
        if (!progress.task().equals(task)) {
            task = progress.task();
            startedAt = now;
            doneAtStart = progress.done();
            nextLineAt = now + BEFORE_FIRST_LINE.toNanos();
        } else if (now - nextLineAt >= 0 && progress.done() > doneAtStart) {
            double secondsEach = (now - startedAt) / 1e9 / (progress.done() - doneAtStart);
            long left = Math.round(secondsEach * (progress.total() - progress.done()));
            err.printf(
                    Locale.ROOT,
                    "%3d%%  %s, %,d of %,d %s, %d:%02d left%n",
                    100 * progress.done() / progress.total(),
                    task,
                    progress.done(),
                    progress.total(),
                    progress.unit(),
                    left / 60,
                    left % 60);
            nextLineAt = now + BETWEEN_LINES.toNanos();
        }
    }
}
