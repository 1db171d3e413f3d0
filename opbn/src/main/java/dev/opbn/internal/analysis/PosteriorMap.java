package dev.opbn.internal.analysis;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.Opbn;
import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Summary;
import dev.opbn.internal.predict.Diagnosis;
import dev.opbn.internal.predict.Trained;
import dev.opbn.internal.stats.Moments;
import dev.opbn.internal.trials.ResponseScale;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;

/** A map of a model's items: the two principal axes of their means, with ellipses from the posterior's draws. */
public final class PosteriorMap {
    private static final int MOST_DRAWS = 128;

    private PosteriorMap() {}

    /** Trains the default model on the answers, as ids alone, and maps the items that this question's answers name. */
    public static ItemMap of(Judgments judgments, String question, long seed) {
        Ids asked = Selections.ofQuestion(judgments, question).idsInUse();
        Model model = Opbn.trainer().seed(seed).train(Items.ofIds(judgments.idsInUse()), judgments);
        return model.map(model.embedding().select(asked), question);
    }

    public static ItemMap of(Trained model, Embedding items, String question) {
        if (items.size() < 3) {
            throw new InputException("There are fewer than three items, and a map needs three.");
        }
        Configuration full = Configuration.of(items, question);
        Configuration plane =
                (full.width() == 2 ? full : full.principal()).leading(2).ofRadius(1);
        Optional<String> obstacle = whyNoEllipses(model, question);
        List<Configuration> draws = IntStream.range(0, obstacle.isEmpty() ? Math.min(MOST_DRAWS, items.drawCount()) : 0)
                .parallel()
                .mapToObj(draw -> Configuration.of(items.draw(draw), question))
                .map(draw -> draw.principal().leading(2).alignedTo(plane))
                .toList();
        Diagnosis.Plane tested =
                model.diagnosis().planes().getOrDefault(question, new Diagnosis.Plane(Double.NaN, Double.NaN));
        return new ItemMap(
                question,
                IntStream.range(0, items.size())
                        .mapToObj(item ->
                                point(items.ids().get(item), plane.get(item, 0), plane.get(item, 1), item, draws))
                        .toList(),
                draws.isEmpty() ? ItemMap.Errors.NONE : ItemMap.Errors.POSTERIOR,
                model.vocabulary().annotators().size(),
                new ItemMap.Loss(plane.keeps(full), tested.inPlane(), tested.inFull()),
                Stream.concat(obstacle.stream(), doubt(model.summary(), question).stream())
                        .toList());
    }

    /** Empty where 95% ellipses from the draws hold the truth about as often as they should. */
    public static Optional<String> whyNoEllipses(Trained model, String question) {
        if (model.posteriors().draws().size() < 2
                || Double.isNaN(model.diagnosis().rHat())) {
            return Optional.of(
                    "There are no ellipses, since this model was not sampled, and its own sds are too narrow for error bars.");
        }
        boolean sorted = model.vocabulary().scales().all().stream()
                .map(ResponseScale::owner)
                .anyMatch(owner -> owner.response() == ResponseScale.Response.SAME_PILE
                        && (owner.question().equals(question)
                                || !model.vocabulary().masked()));
        return sorted
                ? Optional.of(
                        "There are no ellipses, since piles show which items are close, but hardly how far apart the"
                                + " rest are. Read the families, and not their arrangement: a tree or a matrix shows how sure those are.")
                : Optional.empty();
    }

    /** A place with the scatter of one item over some aligned planes. Without any, it has no error. */
    public static ItemMap.Point point(String id, double x, double y, int item, List<Configuration> planes) {
        double[] xs = planes.stream().mapToDouble(plane -> plane.get(item, 0)).toArray();
        double[] ys = planes.stream().mapToDouble(plane -> plane.get(item, 1)).toArray();
        Moments scatter = new Moments();
        IntStream.range(0, xs.length).forEach(draw -> scatter.add(xs[draw], ys[draw]));
        return planes.isEmpty()
                ? new ItemMap.Point(id, x, y, Double.NaN, Double.NaN, Double.NaN)
                : new ItemMap.Point(
                        id,
                        x,
                        y,
                        Math.sqrt(StatUtils.variance(xs)),
                        Math.sqrt(StatUtils.variance(ys)),
                        scatter.correlation());
    }

    private static Optional<String> doubt(Summary summary, String question) {
        return summary.heldOut().stream()
                .limit(1)
                .flatMap(heldOut -> heldOut.model().questions().stream())
                .filter(score -> score.question().equals(question))
                .filter(score ->
                        score.headline().low() <= (Double.isNaN(score.accuracy().value()) ? 0 : score.chance()))
                .map(
                        score ->
                                "The map does not predict held-out answers clearly better than guessing. Collect more answers before reading anything into it.")
                .findFirst();
    }
}
