package dev.opbn.tools.collect.folder;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.TextRows;
import dev.opbn.tools.collect.store.Stimulus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Texts: the lines of a {@code .txt} file, or a table's column "text". Without a column "id", each is its
 * own id.
 *
 * @param texts by their ids
 */
record TextStimuli(Path path, Map<String, String> texts) implements StimulusSource {
    static final String FILE = "texts.csv";

    static TextStimuli read(Path path) {
        Map<String, String> texts = new LinkedHashMap<>();
        if (path.toString().matches("(?is).*\\.txt")) {
            Ids.read(path).forEach(line -> texts.put(line, line));
            return new TextStimuli(path, texts);
        }
        TextRows table = TextRows.read(path);
        int text = table.find("text");
        if (text < 0) {
            throw new InputException(path + " has no column named text, only " + Words.some(table.columns())
                    + ". Give that name to the column that is to be shown, or list the texts in a .txt file.");
        }
        int id = table.find("id") < 0 ? text : table.find("id");
        for (int row = 0; row < table.size(); row++) {
            if (table.cell(row, id).isEmpty() || table.cell(row, text).isEmpty()) {
                throw new InputException(table.place(row) + ": the id or the text is empty. Fill it in.");
            }
            if (texts.put(table.cell(row, id), table.cell(row, text)) != null) {
                throw new InputException(table.place(row) + ": " + quote(table.cell(row, id))
                        + " is there twice. Give each item an id of its own.");
            }
        }
        return new TextStimuli(path, texts);
    }

    @Override
    public List<String> ids() {
        return List.copyOf(texts.keySet());
    }

    @Override
    public List<String> notes() {
        return List.of(path + ": found " + counted(texts.size(), "text") + ": " + Words.some(texts.values()) + ".");
    }

    @Override
    public List<Stimulus> copyInto(Path folder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CsvOutput csv = new CsvOutput(bytes);
        csv.row("id", "text");
        texts.forEach(csv::row);
        csv.flush();
        String sha256 = new ItemFiles(folder).add(FILE, bytes.toByteArray());
        return texts.entrySet().stream()
                .map(text -> new Stimulus(
                        text.getKey(), Stimulus.Media.TEXT, text.getValue(), Double.NaN, false, FILE, sha256))
                .toList();
    }
}
