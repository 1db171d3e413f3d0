package dev.opbn.internal.fit.search;

import dev.opbn.datasets.InputException;
import dev.opbn.internal.features.Fingerprints;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Trials;
import dev.opbn.internal.trials.Vocabulary;
import it.unimi.dsi.fastutil.HashCommon;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Where a training starts: afresh, or at a checkpoint that this release wrote for it. */
record Resumption(Checkpoint checkpoint, List<String> warnings) {
    /** The plan is any text that tells it from other trainings on these data. */
    static Resumption of(Controls controls, String plan, TrainingData data) {
        Path file = controls.checkpoint();
        Checkpoint afresh = new Checkpoint(file == null ? 0 : identity(plan, data), Map.of());
        if (file == null || !controls.resume() || !Files.exists(file)) {
            return new Resumption(afresh, List.of());
        }
        Optional<Checkpoint> saved = CheckpointFile.read(file);
        if (saved.isEmpty()) {
            return new Resumption(
                    afresh, List.of(file + " is a checkpoint of another release of OPBN, so training started afresh."));
        }
        if (saved.get().identity() != afresh.identity()) {
            throw new InputException(file + ": the checkpoint is of a run with other items, judgments or settings. "
                    + "Give the same ones. Or start afresh: delete it, or train without resuming.");
        }
        return new Resumption(saved.get(), List.of());
    }

    /** A hash of all that the result depends on, taken from the answers as the likelihoods see them. */
    private static long identity(String plan, TrainingData data) {
        Vocabulary names = data.vocabulary();
        ChoiceTrials choices = data.answers().choices();
        RatingTrials ratings = data.answers().ratings();
        long hash = Objects.hash(
                plan,
                data.items().ids(),
                Arrays.hashCode(Fingerprints.of(data.items()).hashes()),
                data.items()
                        .networkFeatures()
                        .map(features -> features.network().hash()),
                names.questions(),
                names.annotators(),
                names.groups(),
                names.cells(),
                names.scales().all().toString());
        for (Trials trials : List.of(choices, ratings)) {
            ItemPairs pairs = trials.pairs();
            for (int[] column : List.of(pairs.first(), pairs.second(), pairs.masks(), pairs.annotators())) {
                hash = mix(hash, Arrays.hashCode(column));
            }
            hash = mix(hash, Arrays.hashCode(trials.weights()));
        }
        return mix(
                hash,
                Objects.hash(
                        Arrays.hashCode(choices.starts()),
                        Arrays.hashCode(choices.picks()),
                        Arrays.hashCode(ratings.values())));
    }

    private static long mix(long hash, int more) {
        return HashCommon.murmurHash3(hash + 1) ^ more;
    }
}
