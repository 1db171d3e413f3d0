package dev.opbn.bench.collect;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/**
 * 200 people answer once a second while adaptive fits run. It starts a server of its own on the loopback address, and
 * can be aimed at no other. Arguments: the path of opbn.jar, and the seconds for which each person answers. After {@code clips}, the items are sounds.
 */
public final class CollectLoad {
    private static final int PEOPLE = 200;
    private static final int ITEMS = 100;
    private static final int MOST_SECONDS = 600;
    private static final int SECONDS_OF_ARRIVAL = 11;
    private static final int SECONDS_OF_GRACE = 20;

    private CollectLoad() {}

    public static void main(String[] given) throws IOException, InterruptedException, ExecutionException {
        boolean clips = given.length > 0 && given[0].equals("clips");
        String[] args = Arrays.copyOfRange(given, clips ? 1 : 0, given.length);
        String jar = args.length > 0 ? args[0] : "tools/target/opbn.jar";
        int seconds = Math.min(args.length > 1 ? Integer.parseInt(args[1]) : 35, MOST_SECONDS);
        System.setProperty("http.maxConnections", String.valueOf(PEOPLE));
        Path folder = Files.createTempDirectory("opbn-load");
        Process server = serve(jar, folder, clips ? writeSounds(folder) : writeTexts(folder), seconds + 1);
        try (BufferedReader printed = server.inputReader(StandardCharsets.UTF_8)) {
            URI study = addressIn(printed);
            URI dashboard = addressIn(printed);
            printWaits(waitsOfCrowd(study, seconds));
            printFits(study, dashboard.getQuery());
        } finally {
            server.destroy();
            server.waitFor();
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private static Path writeTexts(Path folder) throws IOException {
        return Files.write(
                folder.resolve("items.txt"),
                IntStream.range(0, ITEMS).mapToObj(Integer::toString).toList());
    }

    /** A second of silence, and as many samples more as the item's number, by which it can be told. */
    private static Path writeSounds(Path folder) throws IOException {
        Path sounds = Files.createDirectory(folder.resolve("sounds"));
        AudioFormat format = new AudioFormat(LoadParticipant.SAMPLES, 16, 1, true, false);
        for (int item = 0; item < ITEMS; item++) {
            int samples = LoadParticipant.SAMPLES + item;
            AudioSystem.write(
                    new AudioInputStream(new ByteArrayInputStream(new byte[2 * samples]), format, samples),
                    AudioFileFormat.Type.WAVE,
                    sounds.resolve(item + ".wav").toFile());
        }
        return sounds;
    }

    private static Process serve(String jar, Path folder, Path items, int trials) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-jar", jar, "collect", "--host=127.0.0.1", "--port=0", "--sampling=adaptive"));
        command.addAll(List.of("--study=" + folder.resolve("study"), "--items=" + items, "--trials=" + trials));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private static URI addressIn(BufferedReader printed) throws IOException {
        String line = Objects.requireNonNull(printed.readLine(), "The server did not start");
        return URI.create(line.substring(line.indexOf("http://")));
    }

    /** People arrive one after another, and their answers are spread over each second. */
    private static List<Long> waitsOfCrowd(URI study, int seconds) throws InterruptedException, ExecutionException {
        long start = System.nanoTime();
        long apart = TimeUnit.SECONDS.toNanos(SECONDS_OF_ARRIVAL) / PEOPLE;
        List<LoadParticipant> crowd = IntStream.range(0, PEOPLE)
                .mapToObj(i -> new LoadParticipant(study, "p" + i, start + i * apart, seconds))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(PEOPLE);
        try {
            List<Long> waits = new ArrayList<>();
            int limit = SECONDS_OF_ARRIVAL + seconds + SECONDS_OF_GRACE;
            for (Future<List<Long>> person : threads.invokeAll(crowd, limit, TimeUnit.SECONDS)) {
                waits.addAll(person.get());
            }
            return waits;
        } finally {
            threads.shutdownNow();
        }
    }

    private static void printWaits(List<Long> waits) {
        Collections.sort(waits);
        System.out.println(waits.size() + " answers. From sending one to having the next trial:");
        for (double percentile : new double[] {50, 90, 99, 100}) {
            long wait = waits.get((int) Math.ceil(percentile / 100 * waits.size()) - 1);
            System.out.printf(Locale.ROOT, "%5.0f%% %8.1f ms%n", percentile, (double) wait / 1e6);
        }
    }

    private static void printFits(URI study, String token) throws IOException {
        String answers = LoadParticipant.request(study.resolve("dashboard/answers.csv?" + token), null);
        String status = LoadParticipant.request(study.resolve("dashboard/status?" + token), null);
        System.out.printf(
                "%d fits were scored. Of %d trials for training, the model chose %d.%n",
                count("\"tested\"", status), count(",train,", answers), count(",train,adaptive,", answers));
    }

    private static long count(String text, String within) {
        return Pattern.compile(text, Pattern.LITERAL).matcher(within).results().count();
    }
}
