package dev.opbn.analysis;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.analysis.PosteriorMap;
import java.util.List;

/**
 * One question's items in a plane, each with its error. Both axes have the same unit, so draw them to the same scale.
 *
 * @param errors where the errors come from
 * @param people how many people answered; 0 if that is not known
 * @param notes what a reader of the map should know, in sentences
 */
public record ItemMap(String question, List<Point> points, Errors errors, int people, Loss loss, List<String> notes) {
    public ItemMap {
        points = List.copyOf(points);
        notes = List.copyOf(notes);
    }

    /** Trains the default model on the answers, as ids alone, and maps the items that were asked about under this question. */
    public static ItemMap of(Judgments judgments, String question, long seed) {
        return PosteriorMap.of(judgments, question, seed);
    }

    /** As {@link Model#map}. */
    public static ItemMap of(Model model, Embedding items, String question) {
        return model.map(items, question);
    }

    /** An item's place, and the sds and the correlation of its error. Those are NaN where there is no error. */
    public record Point(String id, double x, double y, double sdX, double sdY, double correlation) {
        private static final double RADIUS_95 = Math.sqrt(-2 * Math.log(0.05));

        /** The 95% ellipse around the place. */
        public Ellipse ellipse() {
            double mean = (sdX * sdX + sdY * sdY) / 2;
            double half = (sdX * sdX - sdY * sdY) / 2;
            double covariance = correlation * sdX * sdY;
            double reach = Math.hypot(half, covariance);
            return new Ellipse(
                    RADIUS_95 * Math.sqrt(mean + reach),
                    RADIUS_95 * Math.sqrt(Math.max(0, mean - reach)),
                    Math.atan2(covariance, half) / 2);
        }
    }

    /** The two half-axes, and the angle of the major one in radians, from the x axis towards the y axis. */
    public record Ellipse(double major, double minor, double angle) {}

    /**
     * What drawing in two dimensions costs. The last two are NaN where no answers could be held out.
     *
     * @param kept the share of the variance of the full space's distances that the plane's distances explain
     * @param planeAccuracy the share of held-out comparisons that a plane puts in order; guessing gets a half
     * @param fullAccuracy the same for a space of more dimensions
     */
    public record Loss(double kept, double planeAccuracy, double fullAccuracy) {}

    /** Where a map's errors come from. */
    public enum Errors {
        /** The draws of a sampled model, which allow for other answers and for other people. */
        POSTERIOR("95% ellipses from the posterior"),
        /** No method would give ellipses that hold the truth as often as they claim. The notes say why. */
        NONE("no ellipses");

        private final String caption;

        Errors(String caption) {
            this.caption = caption;
        }

        /** The words for a figure's caption. */
        public String caption() {
            return caption;
        }
    }
}
