package dev.opbn.bench.collect;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Someone who answers once a second, judging items that are points on a grid. Each wait runs from when the answer was
 * due until the next trial has arrived, so a stall counts against every answer that it holds up.
 *
 * @param start when the first trial is asked for, by {@link System#nanoTime}
 */
record LoadParticipant(URI study, String id, long start, int seconds) implements Callable<List<Long>> {
    private static final Pattern TRIAL =
            Pattern.compile("\"trial\":\"(\\w+)\".*\"anchor\":\"([^\"]+)\".*\"options\":\\[\"([^\"]+)\",\"([^\"]+)\"]");
    static final int SAMPLES = 44_100;
    private static final int WAV_HEADER = 44;
    private static final int ACROSS = 10;
    private static final int TIMEOUT_MILLISECONDS = 10_000;

    /** The waits in nanoseconds. */
    @Override
    public List<Long> call() throws IOException, InterruptedException {
        TimeUnit.NANOSECONDS.sleep(start - System.nanoTime());
        String trial = next();
        List<Long> waits = new ArrayList<>();
        for (int second = 1; second <= seconds; second++) {
            long due = start + TimeUnit.SECONDS.toNanos(second);
            String answer = answerTo(trial);
            TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
            request(study.resolve("api/answers"), answer);
            trial = next();
            waits.add(System.nanoTime() - due);
        }
        return waits;
    }

    /** A POST if there is a body. Any status but success is thrown. */
    static String request(URI address, @Nullable String body) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection(Proxy.NO_PROXY);
        connection.setConnectTimeout(TIMEOUT_MILLISECONDS);
        connection.setReadTimeout(TIMEOUT_MILLISECONDS);
        if (body != null) {
            connection.setDoOutput(true);
            try (OutputStream out = connection.getOutputStream()) {
                out.write(body.getBytes(StandardCharsets.UTF_8));
            }
        }
        try (InputStream in = connection.getInputStream()) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        }
    }

    private String next() throws IOException {
        return request(study.resolve("api/next?participant=" + id), null);
    }

    private String answerTo(String json) throws IOException {
        Matcher trial = TRIAL.matcher(json);
        if (!trial.find()) {
            throw new IllegalStateException("Not a triplet: " + json);
        }
        int anchor = itemOf(trial.group(2));
        int choice = distance(anchor, itemOf(trial.group(3))) <= distance(anchor, itemOf(trial.group(4))) ? 0 : 1;
        return "{\"participant\":\"%s\",\"trial\":\"%s\",\"choice\":[%d],\"milliseconds\":1000}"
                .formatted(id, trial.group(1), choice);
    }

    /** A sound is downloaded every time, as if no browser had a cache. */
    private int itemOf(String shown) throws IOException {
        return shown.startsWith("/")
                ? (request(study.resolve(shown), null).length() - WAV_HEADER) / 2 - SAMPLES
                : Integer.parseInt(shown);
    }

    private static double distance(int i, int j) {
        return Math.hypot(i % ACROSS - j % ACROSS, Math.floorDiv(i, ACROSS) - Math.floorDiv(j, ACROSS));
    }
}
