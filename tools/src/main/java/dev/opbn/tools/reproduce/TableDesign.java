package dev.opbn.tools.reproduce;

import java.util.List;

/**
 * What a table is to hold, before anything has been run.
 *
 * @param name what {@code --table} calls it
 * @param headings those of the columns that hold the rows' labels
 * @param note says how the rows were trained and scored
 */
record TableDesign(
        String name, String title, List<String> headings, List<Column> columns, List<Row> rows, String note) {
    static final Column SECONDS = new Column(Experiment.SECONDS, "seconds", 0);

    record Column(String measure, String heading, int decimals) {}

    /** {@code published} holds the paper's figures for the first columns, if it has any for this row. */
    record Row(List<String> labels, Experiment experiment, double... published) {
        double published(int column) {
            return column < published.length ? published[column] : Double.NaN;
        }
    }

    boolean isPublished(int column) {
        return rows.stream().anyMatch(row -> column < row.published().length);
    }

    /** Table 1 is both 1a and 1b. */
    boolean isCalled(String wanted) {
        return name.equals(wanted) || name.equals(wanted + "a") || name.equals(wanted + "b");
    }
}
