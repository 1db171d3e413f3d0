package dev.opbn.tools.cli.options;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.some;

import dev.opbn.Embedding;
import dev.opbn.Model;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What a user must know before trusting the places that a model gives to items. */
final class PlacementWarnings {
    private PlacementWarnings() {}

    static Optional<String> unfamiliar(Model model, List<String> ids) {
        if (ids.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                model.hasFeatures()
                        ? "The model saw nothing like " + counted(ids.size(), "item") + " in training: " + some(ids)
                                + ". The place of an item so unlike the others is a guess, and its sd is wide."
                        : "No judgment names " + counted(ids.size(), "item") + ": " + some(ids)
                                + ". With ids alone nothing is known of such items, so their places and distances mean nothing.");
    }

    /** As when two arrays both number their rows from 0. */
    static Optional<String> sharedIds(Embedding training, Embedding given) {
        List<String> shared = given.ids().stream()
                .filter(id -> training.ids().contains(id) && !Arrays.equals(training.mean(id), given.mean(id)))
                .toList();
        return shared.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "--items gives other features to " + counted(shared.size(), "id") + " of the training items: "
                                + some(shared)
                                + ". Such an id now names the new item. If the items are different, give them ids of their own.");
    }
}
