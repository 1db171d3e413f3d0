package dev.opbn.tools.cli.output;

import dev.opbn.evaluation.Estimate;
import java.util.Locale;

/** Values as a terminal shows them. A figure that does not apply, which is NaN, is shown as nothing. */
public final class Numbers {
    private Numbers() {}

    public static String percent(double share) {
        return Double.isNaN(share) ? "" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    public static String percent(Estimate share) {
        return withInterval("%.1f%% (%.1f-%.1f)", share, 100);
    }

    public static String decimal(double value) {
        return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%.3f", value);
    }

    public static String decimal(Estimate estimate) {
        return withInterval("%.3f (%.3f-%.3f)", estimate, 1);
    }

    /** A user's text without the control characters that a terminal would obey. */
    public static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    private static String withInterval(String format, Estimate estimate, int scale) {
        if (Double.isNaN(estimate.value())) {
            return "";
        }
        return String.format(
                Locale.ROOT, format, scale * estimate.value(), scale * estimate.low(), scale * estimate.high());
    }
}
