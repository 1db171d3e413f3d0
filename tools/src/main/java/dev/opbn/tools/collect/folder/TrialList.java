package dev.opbn.tools.collect.folder;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.TextRows;
import dev.opbn.tools.collect.design.StudyDesign;
import dev.opbn.tools.collect.design.TrialFormat;
import dev.opbn.tools.collect.store.Lineup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A table of trials to ask: {@code anchor} if the task has one, {@code question} if wanted, and a column of any name for
 * each option. A row without a question is asked under each.
 */
record TrialList(TextRows table, StudyDesign design, Ids ids) {
    static TrialList read(Path path, StudyDesign design, List<String> ids) {
        TrialList list = new TrialList(TextRows.read(path), design, Ids.of(ids));
        TrialFormat format = design.format();
        List<String> header = list.table.columns();
        if (list.itemColumns().size() != format.itemsShown()
                || list.table.find("anchor") >= 0 != format.task().hasAnchor()
                || header.stream().allMatch(name -> list.ids.find(name) >= 0)) {
            throw new InputException(path + " starts with " + Words.some(header) + ". For the task "
                    + format.inWords() + ", its header must have "
                    + (format.task().hasAnchor() ? "anchor and " : "")
                    + counted(format.options(), "column") + " of options, and may have question.");
        }
        if (list.table.size() == 0) {
            throw new InputException(path + " lists no trials. Add a row for each.");
        }
        return list;
    }

    List<Lineup> lineups() {
        List<Integer> columns = itemColumns();
        List<Lineup> lineups = new ArrayList<>();
        for (int row = 0; row < table.size(); row++) {
            try {
                List<Integer> items = items(row, columns);
                questions(row).forEach(question -> lineups.add(new Lineup(question, items)));
            } catch (InputException e) {
                throw new InputException(table.place(row) + ": " + e.getMessage(), e);
            }
        }
        return lineups;
    }

    /** As plain CSV, whatever it was read from. */
    void write(Path file) {
        AtomicFile.write(file, out -> {
            CsvOutput csv = new CsvOutput(out);
            csv.row(table.columns());
            for (int row = 0; row < table.size(); row++) {
                for (int column = 0; column < table.columns().size(); column++) {
                    csv.text(table.cell(row, column));
                }
                csv.endRow();
            }
            csv.flush();
        });
    }

    /** The anchor's first. A column with no name holds row numbers, or nothing. */
    private List<Integer> itemColumns() {
        int anchor = table.find("anchor");
        IntStream options = IntStream.range(0, table.columns().size())
                .filter(column -> column != anchor && column != table.find("question"))
                .filter(column -> !table.columns().get(column).isEmpty());
        return IntStream.concat(IntStream.of(anchor).filter(column -> column >= 0), options)
                .boxed()
                .toList();
    }

    private List<Integer> items(int row, List<Integer> columns) {
        List<Integer> items = columns.stream()
                .map(column -> ids.require(table.cell(row, column)))
                .toList();
        if (Set.copyOf(items).size() < items.size()) {
            throw new InputException("The trial names an item twice. Remove it: catch trials are added for you.");
        }
        return items;
    }

    private List<String> questions(int row) {
        String question = table.cell(row, table.find("question"));
        if (question.isEmpty()) {
            return design.questions();
        }
        if (!design.prompts().containsKey(question)) {
            throw new InputException("The study has no question " + quote(question) + ", only "
                    + Words.some(design.questions()) + ". Add it to the study, or correct the name.");
        }
        return List.of(question);
    }
}
