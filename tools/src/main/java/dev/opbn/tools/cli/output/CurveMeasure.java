package dev.opbn.tools.cli.output;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.evaluation.Estimate;
import java.util.Locale;
import java.util.Set;

/** What a learning curve's points hold, and how it is shown. */
public enum CurveMeasure {
    ACCURACY("accuracy", ", %", 100, "%+.1f points"),
    SPEARMAN("Spearman", "", 1, "%+.3f");

    final String label;
    final String unit;
    final int scale;
    private final String changeFormat;

    CurveMeasure(String label, String unit, int scale, String changeFormat) {
        this.label = label;
        this.unit = unit;
        this.scale = scale;
        this.changeFormat = changeFormat;
    }

    public static CurveMeasure of(Set<AnswerKind> scored) {
        return Set.of(AnswerKind.RATING, AnswerKind.SORT, AnswerKind.ARRANGEMENT)
                        .containsAll(scored)
                ? SPEARMAN
                : ACCURACY;
    }

    /** Its name in CSV and JSON. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    String text(Estimate estimate) {
        return this == ACCURACY ? Numbers.percent(estimate) : Numbers.decimal(estimate);
    }

    String text(double value) {
        return this == ACCURACY ? Numbers.percent(value) : Numbers.decimal(value);
    }

    String change(double by) {
        return String.format(Locale.ROOT, changeFormat, scale * by);
    }
}
