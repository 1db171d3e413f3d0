package dev.opbn.tools.reproduce;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A folder with a small file for each finished run. Files appear whole or not at all, so a stopped process loses only
 * the run that it was in, and several processes may share the folder.
 */
record Runs(Path folder) {
    private static final ObjectMapper JSON = new ObjectMapper();

    private record Saved(Map<String, String> conditions, long seed, Map<String, Double> measures) {}

    Optional<Map<String, Double>> finished(Experiment experiment, long seed) {
        Path file = file(experiment, seed, ".json");
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            Saved saved = JSON.readValue(file.toFile(), Saved.class);
            return Optional.ofNullable(saved).map(Saved::measures);
        } catch (IOException e) {
            throw new InputException(file + " is damaged. Delete it, and its run will be done again.", e);
        }
    }

    /** Does the work, finished or not, and saves its measures. */
    Map<String, Double> run(Experiment experiment, long seed) {
        Saved saved = new Saved(
                new TreeMap<>(experiment.conditions()),
                seed,
                new TreeMap<>(experiment.work().apply(seed)));
        AtomicFile.write(
                file(experiment, seed, ".json"),
                out -> JSON.writerWithDefaultPrettyPrinter().writeValue(out, saved));
        return saved.measures();
    }

    /** Where a run may keep its model. */
    Path modelFile(Experiment experiment, long seed) {
        return file(experiment, seed, ".opbn");
    }

    private Path file(Experiment experiment, long seed, String extension) {
        String name = experiment.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        String conditions = Fingerprint.of(new TreeMap<>(experiment.conditions()).toString());
        return folder.resolve(name + "-" + conditions + "-seed" + seed + extension);
    }
}
