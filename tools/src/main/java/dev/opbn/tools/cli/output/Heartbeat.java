package dev.opbn.tools.cli.output;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Says that a command is still at work whenever it has fallen silent, so that no command needs to know which of its
 * steps are slow. On a terminal that is one line, which gives way to whatever is written next.
 */
public final class Heartbeat {
    private static final long PATIENCE = Duration.ofSeconds(2).toMillis();
    private static final long BETWEEN_LOG_LINES = Duration.ofSeconds(6).toMillis();

    private final Writer out;
    private final Writer err;
    private final boolean onTerminal;
    private final LongSupplier millisSinceStart;
    private long heardAt;
    private boolean isBetweenLines = true;
    private int shownWidth;

    public Heartbeat(Writer out, Writer err, boolean onTerminal, LongSupplier millisSinceStart) {
        this.out = out;
        this.err = err;
        this.onTerminal = onTerminal;
        this.millisSinceStart = millisSinceStart;
    }

    public PrintWriter out() {
        return new PrintWriter(new Watched(out), true);
    }

    public PrintWriter err() {
        return new PrintWriter(new Watched(err), true);
    }

    /** Goes on until the program ends. */
    @SuppressWarnings("FutureReturnValueIgnored") // if standard error fails, there is nowhere to say so
    public void start() {
        Executors.newSingleThreadScheduledExecutor(beats -> {
                    Thread thread = new Thread(beats, "opbn-heartbeat");
                    thread.setDaemon(true);
                    return thread;
                })
                .scheduleWithFixedDelay(this::beat, 250, 250, TimeUnit.MILLISECONDS);
    }

    /** Waits while a write does, so that nothing is said over a pager. */
    synchronized void beat() {
        long now = millisSinceStart.getAsLong();
        long patience = onTerminal || heardAt == 0 ? PATIENCE : Math.max(BETWEEN_LOG_LINES, now / 10);
        if (!isBetweenLines || now - heardAt < patience) {
            return;
        }
        String line = "Still working: " + now / 1000 + " s";
        new PrintWriter(out).flush();
        new PrintWriter(err)
                .append(onTerminal ? "\r" + line : line + System.lineSeparator())
                .flush();
        if (onTerminal) {
            shownWidth = line.length();
        } else {
            heardAt = now;
        }
    }

    /** Takes the line off the screen. */
    public synchronized void clear() {
        if (shownWidth > 0) {
            new PrintWriter(err).append("\r" + " ".repeat(shownWidth) + "\r").flush();
            shownWidth = 0;
        }
    }

    private synchronized void write(Writer stream, String text) throws IOException {
        if (!text.isEmpty()) {
            clear();
            stream.write(text);
            isBetweenLines = text.endsWith("\n") || text.endsWith("\r");
            heardAt = millisSinceStart.getAsLong();
        }
    }

    private final class Watched extends Writer {
        private final Writer stream;

        Watched(Writer stream) {
            super(Heartbeat.this);
            this.stream = stream;
        }

        @Override
        public void write(char[] characters, int start, int count) throws IOException {
            Heartbeat.this.write(stream, new String(characters, start, count));
        }

        @Override
        public void flush() throws IOException {
            stream.flush();
        }

        @Override
        public void close() throws IOException {
            stream.close();
        }
    }
}
