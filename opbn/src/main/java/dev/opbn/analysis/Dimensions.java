package dev.opbn.analysis;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.internal.analysis.Configuration;
import dev.opbn.internal.analysis.PosteriorMap;
import dev.opbn.internal.stats.SparseDimensions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.stat.descriptive.rank.Median;

/** The principal axes of one question's space. A model's own columns are mixtures of these, but a sparse one's are its dimensions. */
public final class Dimensions {
    private static final int MOST_DRAWS = 100;
    private static final int MOST_COMPARED = 2000;
    private static final double LEADING_SHARE = 0.9;
    private static final int MOST_LEADING = 8;

    private final Model model;
    private final Embedding items;
    private final String question;
    private final Configuration scores;
    private final List<Dimension> all;

    private Dimensions(Model model, Embedding items, String question) {
        this.model = model;
        this.items = items;
        this.question = question;
        Configuration columns = Configuration.of(items, question);
        scores = model.isSparse() ? columns : columns.principal();
        all = model.isSparse() ? weights() : axes();
    }

    private List<Dimension> weights() {
        float[][] rows = IntStream.range(0, items.size())
                .mapToObj(row -> items.coordinates(row, question))
                .toArray(float[][]::new);
        List<double[]> columns = IntStream.range(0, model.dimensions())
                .mapToObj(h -> Arrays.stream(rows).mapToDouble(row -> row[h]).toArray())
                .toList();
        double whole =
                columns.stream().mapToDouble(SparseDimensions::similarity).sum();
        return IntStream.range(0, columns.size())
                .mapToObj(h -> new Dimension(
                        h + 1,
                        whole > 0 ? SparseDimensions.similarity(columns.get(h)) / whole : 0,
                        model.replication(h).orElse(Double.NaN),
                        columns.get(h),
                        /* sparse= */ true))
                .toList();
    }

    private List<Dimension> axes() {
        int stride = (items.size() + MOST_COMPARED - 1) / MOST_COMPARED;
        int[] some = IntStream.iterate(0, row -> row < items.size(), row -> row + stride)
                .toArray();
        Configuration compared = scores.rows(some);
        List<double[]> matches = Configuration.draws(model, items, MOST_DRAWS).parallelStream()
                .map(draw ->
                        matches(compared, Configuration.of(draw, question, some).principal()))
                .toList();
        return IntStream.range(0, scores.width())
                .mapToObj(h -> new Dimension(
                        h + 1,
                        scores.share(h),
                        new Median()
                                .evaluate(matches.stream()
                                        .mapToDouble(match -> match[h])
                                        .toArray()),
                        scores.column(h),
                        /* sparse= */ false))
                .toList();
    }

    /** Those of items that this model placed. */
    public static Dimensions of(Model model, Embedding items, String question) {
        if (!exist(items, question)) {
            throw new InputException("A space needs three items, not all in one place, to have dimensions.");
        }
        return new Dimensions(model, items, question);
    }

    /** Whether there are three items, and not all in one place. */
    public static boolean exist(Embedding items, String question) {
        return items.size() >= 3
                && IntStream.range(1, items.size())
                        .anyMatch(row ->
                                !Arrays.equals(items.coordinates(row, question), items.coordinates(0, question)));
    }

    /** For each axis, its correlation with whichever of a draw's is most like it: two of one width may trade places. */
    private static double[] matches(Configuration scores, Configuration draw) {
        return Arrays.stream(scores.correlations(draw))
                .mapToDouble(row -> Arrays.stream(row).map(Math::abs).max().orElseThrow())
                .toArray();
    }

    public String question() {
        return question;
    }

    /** In the order of each dimension's scores. */
    public Ids ids() {
        return items.ids();
    }

    public List<Dimension> all() {
        return all;
    }

    /** The fewest that hold 90% of the variance, and at most eight. Of a sparse space, all. */
    public List<Dimension> leading() {
        if (model.isSparse()) {
            return all;
        }
        int count = 0;
        for (double held = 0; held < LEADING_SHARE && count < Math.min(MOST_LEADING, all.size()); count++) {
            held += all.get(count).share();
        }
        return all.subList(0, count);
    }

    /** The dimension of this number, counted from 1. */
    public Dimension get(int number) {
        if (number < 1 || number > all.size()) {
            throw new InputException("There is no dimension " + number + ". This space has "
                    + Words.counted(all.size(), "dimension") + ".");
        }
        return all.get(number - 1);
    }

    /** The items along any two of the dimensions, by their numbers. */
    public ItemMap map(int across, int up) {
        return map(items, across, up);
    }

    /**
     * Another space of some of these items, such as one person's or one group's, along two of these dimensions. It is
     * turned and sized to lie on this one, so that only its shape differs.
     */
    public ItemMap map(Embedding other, int across, int up) {
        int[] axes = {get(across).number() - 1, get(up).number() - 1};
        List<String> shared = ids().stream().filter(other.ids()::contains).toList();
        if (shared.size() < 3) {
            throw new InputException("The spaces share fewer than three items, and a map needs three.");
        }
        int[] ours = shared.stream().mapToInt(ids()::require).toArray();
        int[] theirs = shared.stream().mapToInt(other.ids()::require).toArray();
        Configuration target = scores.rows(ours);
        Configuration mean = Configuration.of(other, question, theirs).alignedTo(target);
        List<Configuration> draws =
                Configuration.draws(model, other, model.hasErrorBars(question) ? MOST_DRAWS : 0).parallelStream()
                        .map(draw -> Configuration.of(draw, question, theirs)
                                .alignedTo(mean)
                                .columns(axes))
                        .toList();
        Configuration plane = mean.columns(axes);
        List<ItemMap.Point> points = new ArrayList<>();
        for (int i = 0; i < ours.length; i++) {
            // Some of the items have a centre of their own, which belongs where it lies among them all.
            double x = plane.get(i, 0) + scores.get(ours[i], axes[0]) - target.get(i, axes[0]);
            double y = plane.get(i, 1) + scores.get(ours[i], axes[1]) - target.get(i, axes[1]);
            points.add(PosteriorMap.point(shared.get(i), x, y, i, draws));
        }
        return new ItemMap(
                question,
                points,
                draws.isEmpty() ? ItemMap.Errors.NONE : ItemMap.Errors.POSTERIOR,
                0,
                new ItemMap.Loss(plane.keeps(mean), Double.NaN, Double.NaN),
                List.of());
    }
}
