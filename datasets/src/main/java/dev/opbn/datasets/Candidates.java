package dev.opbn.datasets;

import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.columns.RawAnswer;
import dev.opbn.datasets.internal.columns.SkippedRows;
import dev.opbn.datasets.internal.schema.CandidateFile;
import dev.opbn.datasets.internal.table.NameTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Triplets that could be asked: an anchor and two candidates, with no answer. Immutable. */
public final class Candidates {
    private static final int CELLS_IN_A_ROW = 4;

    /** What a row's number follows in its place. */
    private final String origin;

    private final List<String> text;
    private final int[] cells;
    private final long[] lines;
    private final List<String> notes;

    private Candidates(Builder rows, List<String> readersNotes) {
        origin = rows.origin;
        text = rows.text.toList();
        cells = rows.cells.toIntArray();
        lines = rows.lines.toLongArray();
        notes = Stream.concat(readersNotes.stream(), rows.skipped.note().stream())
                .toList();
    }

    /** Collects candidates in memory. A row that names an item twice is skipped, and counted in the notes. */
    public static final class Builder {
        private final String origin;
        private final NameTable text = new NameTable();
        private final IntArrayList cells = new IntArrayList();
        private final LongArrayList lines = new LongArrayList();
        private final SkippedRows skipped = new SkippedRows("naming an item twice");

        private Builder(String origin) {
            this.origin = origin;
        }

        /** A triplet that could be asked under any question. */
        public Builder add(String anchor, String left, String right) {
            return add("", anchor, left, right);
        }

        public Builder add(String question, String anchor, String left, String right) {
            return add(lines.size() + skipped.count(), question, anchor, left, right);
        }

        private Builder add(long line, String question, String anchor, String left, String right) {
            if (RawAnswer.triplet(anchor, left, right).namesAnItemTwice()) {
                skipped.add(() -> origin + line);
            } else {
                cells.addAll(IntList.of(text.addAll(List.of(anchor, left, right, question))));
                lines.add(line);
            }
            return this;
        }

        public Candidates build() {
            return new Candidates(this, List.of());
        }
    }

    public static Builder builder() {
        return new Builder("Candidate ");
    }

    /** Reads a table of {@code anchor,left,right}, with {@code question} if wanted, or three bare columns. */
    public static Candidates read(Path path) {
        return Limits.withinHeap(path, () -> {
            Builder rows = new Builder(path + ", line ");
            List<String> notes = CandidateFile.read(
                    path,
                    (row, question, items) -> rows.add(row.line(), question, items.get(0), items.get(1), items.get(2)));
            if (rows.lines.isEmpty()) {
                throw new InputException(path + " holds no triplets. Add rows that name three different items.");
            }
            return new Candidates(rows, notes);
        });
    }

    public int size() {
        return lines.length;
    }

    public String anchor(int row) {
        return cell(row, 0);
    }

    public String left(int row) {
        return cell(row, 1);
    }

    public String right(int row) {
        return cell(row, 2);
    }

    public Optional<String> question(int row) {
        return Optional.of(cell(row, 3)).filter(question -> !question.isEmpty());
    }

    /** The row's file and line, for messages. */
    public String place(int row) {
        return origin + lines[row];
    }

    /** What the reader skipped, in sentences for the user. */
    public List<String> notes() {
        return notes;
    }

    private String cell(int row, int column) {
        return text.get(cells[CELLS_IN_A_ROW * row + column]);
    }
}
