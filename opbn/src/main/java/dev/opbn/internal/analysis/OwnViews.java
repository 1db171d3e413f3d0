package dev.opbn.internal.analysis;

import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Annotator;
import dev.opbn.internal.prediction.Geometry;
import dev.opbn.internal.prediction.ItemPosteriors;
import dev.opbn.internal.stats.Indices;
import dev.opbn.internal.stats.Numerics;
import dev.opbn.internal.trials.ItemPairs;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells, among the annotators whom a model finds unreliable, those who follow a view of their own. */
public final class OwnViews {
    /** More of one person's answers would cost time and change no verdict. */
    private static final int MOST_ROWS = 1000;

    private OwnViews() {}

    /** The judgments are over the posteriors' items. */
    public static List<String> among(Judgments judgments, Geometry geometry, ItemPosteriors posteriors, long seed) {
        Set<String> suspects = geometry.annotators(List.of()).stream()
                .filter(Annotator::isUnreliable)
                .map(Annotator::name)
                .collect(Collectors.toSet());
        if (suspects.isEmpty()) {
            return List.of();
        }
        int[][] rows = Indices.rowsByAnnotator(judgments);
        return IntStream.range(0, rows.length)
                .filter(annotator -> suspects.contains(judgments.annotators().get(annotator)))
                .filter(annotator -> {
                    int[] own = Arrays.stream(rows[annotator]).limit(MOST_ROWS).toArray();
                    return SelfAgreement.of(judgments, own, seed)
                            .exceeds(withModel(PairTrials.of(judgments, own), geometry, posteriors));
                })
                .mapToObj(judgments.annotators()::get)
                .toList();
    }

    /** Turned round for someone who answers backwards, since that is no view of their own either. */
    private static Concordance withModel(PairTrials trials, Geometry geometry, ItemPosteriors posteriors) {
        ItemPairs pairs = ItemPairs.ofSize(trials.pair.length);
        for (int trial = 0; trial < trials.size(); trial++) {
            String question = trials.judgments.questions().get(trials.judgments.question(trials.row[trial]));
            for (int slot = trials.start[trial]; slot < trials.start[trial + 1]; slot++) {
                pairs.first()[slot] = trials.items[trials.first[trials.pair[slot]]];
                pairs.second()[slot] = trials.items[trials.second[trials.pair[slot]]];
                pairs.masks()[slot] =
                        geometry.vocabulary().maskOf(geometry.vocabulary().question(question));
            }
        }
        Concordance found = Concordance.of(
                trials, trials.where(trial -> true), Numerics.widened(geometry.distances(posteriors, pairs)));
        return new Concordance(Math.max(found.matched(), found.observations() - found.matched()), found.observations());
    }
}
