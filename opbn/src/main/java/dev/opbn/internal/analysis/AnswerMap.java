package dev.opbn.internal.analysis;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.stats.Numerics;
import dev.opbn.internal.stats.PointCloud;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A map straight from the answers: the plane that fits them best, with errors from a bootstrap. */
public final class AnswerMap {
    private static final int STARTS = 6;
    private static final int ENOUGH_PEOPLE = 10;
    private static final int FEWEST_ANSWERS = 5;

    private final PairTrials trials;
    private final long seed;
    private final List<String> notes = new ArrayList<>();

    private AnswerMap(PairTrials trials, long seed) {
        this.trials = trials;
        this.seed = seed;
    }

    public static ItemMap of(Judgments judgments, String question, long seed) {
        PairTrials trials = PairTrials.of(judgments, question);
        if (trials.items.length < 3) {
            throw new InputException("The answers name only two items, and a map needs three.");
        }
        return new AnswerMap(trials, seed).draw(question);
    }

    private ItemMap draw(String question) {
        FullSpace full = FullSpace.fit(trials, seed);
        Mds plane = settled(flattened(full.all(), trials.weight, STARTS));
        double[][] places = plane.places();
        double[][] map = PointCloud.project(places, PointCloud.principalAxes(places), 2);
        double radius = PointCloud.radius(map);
        Arrays.stream(map).forEach(place -> Arrays.setAll(place, h -> place[h] / radius));

        int people = (int) Arrays.stream(trials.byAnnotator())
                .filter(own -> own.length > 0)
                .count();
        ItemMap.Errors errors = Bootstrap.overAnswers(trials).units() < FEWEST_ANSWERS
                ? ItemMap.Errors.NONE
                : people >= ENOUGH_PEOPLE ? ItemMap.Errors.PEOPLE : ItemMap.Errors.ANSWERS;
        Covariance[] scatter = scatter(errors, people, plane, map);
        Ids order = trials.judgments.ids().byValueIfWhole();
        List<ItemMap.Point> points = IntStream.range(0, map.length)
                .boxed()
                .sorted(Comparator.comparingInt(item -> order.indexOf(trials.id(item))))
                .map(item -> scatter[item].around(trials.id(item), map[item]))
                .toList();
        ItemMap.Loss loss = loss(full, map);
        noteIslands();
        if (trials.judgments.kinds().contains(AnswerKind.SORT)) {
            notes.add(
                    "Piles show which items are close, but say little of how far apart the rest are. The ellipses cover"
                            + " other people's sorts, and not that.");
        }
        return new ItemMap(question, points, errors, people, loss, notes);
    }

    /** The best plane from several starts, since items cannot pass each other in two dimensions. */
    private Mds flattened(Mds full, double[] weights, int starts) {
        double[][] places = full.places();
        double[][] principal = PointCloud.principalAxes(places);
        Random random = new Random(seed);
        Mds.Scales scales = Mds.Scales.of(Math.max(1, PointCloud.radius(places) / Math.sqrt(2)));
        List<Mds> fresh = new ArrayList<>();
        for (int start = 0; start < starts; start++) {
            double[][] axes = {principal[0].clone(), principal[1].clone()};
            for (int h = 2; h < 5 && start > 0; h++) {
                Numerics.add(axes[0], 0.5 * random.nextGaussian(), principal[h]);
                Numerics.add(axes[1], random.nextGaussian(), principal[h]);
            }
            fresh.add(Mds.at(trials, PointCloud.project(places, axes, 2), scales));
        }
        return fresh.parallelStream()
                .map(start -> start.fit(weights))
                .min(Comparator.comparingDouble(fit -> fit.misfit))
                .orElseThrow();
    }

    /** Frees the link, and sets the prior and the noise to what the plane itself shows. */
    private Mds settled(Mds plane) {
        Mds settled = plane;
        for (int round = 0; round < 3; round++) {
            double radius = PointCloud.radius(settled.places());
            double priorSd = Math.max(0.5, radius / Math.sqrt(2));
            settled = settled.with(new Mds.Scales(priorSd, settled.noise(), Math.max(0.5, radius), true))
                    .fit(trials.weight);
        }
        return settled;
    }

    private Covariance[] scatter(ItemMap.Errors errors, int people, Mds plane, double[][] map) {
        if (errors == ItemMap.Errors.NONE) {
            notes.add("There are no ellipses, since fewer than " + FEWEST_ANSWERS + " answers cannot be resampled.");
            Covariance[] none = new Covariance[map.length];
            Arrays.fill(none, Covariance.UNKNOWN);
            return none;
        }
        Bootstrap bootstrap =
                errors == ItemMap.Errors.PEOPLE ? Bootstrap.overPeople(trials) : Bootstrap.overAnswers(trials);
        Covariance[] scatter = bootstrap.scatter(plane, map, seed);
        if (errors == ItemMap.Errors.PEOPLE) {
            return bootstrap.widened(scatter);
        }
        if (people < 2) {
            notes.add("The answers name " + (people == 0 ? "no annotators" : "one annotator")
                    + ", so the ellipses leave out the differences between people.");
            return bootstrap.widened(scatter);
        }
        // A few people cannot give each item an ellipse, but over all the items they show how much they differ.
        Covariance[] overPeople = Bootstrap.overPeople(trials).scatter(plane, map, seed);
        double ratio = IntStream.range(0, map.length)
                .mapToDouble(item -> overPeople[item].total() / scatter[item].total())
                .average()
                .orElse(1);
        notes.add("With " + people + " people, too few to resample for each item, the ellipses come from resampling"
                + " answers, widened by as much as the people differ over all items.");
        return Arrays.stream(bootstrap.widened(scatter))
                .map(own -> own.times(Math.max(1, ratio)))
                .toArray(Covariance[]::new);
    }

    private ItemMap.Loss loss(FullSpace full, double[][] map) {
        int[] heldOut = trials.where(full.heldOut());
        Mds plane = flattened(full.rest(), trials.weights(full.heldOut().negate()), STARTS / 3);
        Concordance inPlane = Concordance.of(trials, heldOut, plane.distances());
        Concordance inFull = Concordance.of(trials, heldOut, full.rest().distances());
        if (heldOut.length > 0 && Math.max(inPlane.lead(), inFull.lead()) < 2 * inFull.error()) {
            notes.add("The map does not predict held-out answers clearly better than guessing. Collect more answers"
                    + " before reading anything into it.");
        }
        return new ItemMap.Loss(PointCloud.kept(map, full.all().places()), inPlane.share(), inFull.share());
    }

    private void noteIslands() {
        int[] parent = IntStream.range(0, trials.items.length).toArray();
        for (int pair = 0; pair < trials.first.length; pair++) {
            parent[root(parent, trials.first[pair])] = root(parent, trials.second[pair]);
        }
        long islands = IntStream.range(0, parent.length)
                .filter(item -> parent[item] == item)
                .count();
        if (islands > 1) {
            notes.add("The items fall into " + counted(islands, "set") + " that no answer links. Where one set lies"
                    + " beside another means nothing.");
        }
    }

    private static int root(int[] parent, int item) {
        int root = item;
        while (parent[root] != root) {
            parent[root] = parent[parent[root]];
            root = parent[root];
        }
        return root;
    }
}
