package dev.opbn.datasets;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every part of a matrix that programs write, with ids on one side or on none. */
class MatrixShapesTest {
    private static final List<String> NAMES = List.of("fig", "plum", "kiwi", "lime", "pear", "date", "yam");
    private static final double[] PLACES = {0, 7, 1.5, 12, 4, 22, 9.25};
    private static final int SIZE = NAMES.size();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"-9,-1", "-9,0", "1,9", "0,9", "-9,9"})
    void isReadAsTheSamePairs(int fromDiagonal, int toDiagonal) {
        for (String ids : List.of("none", "above", "beside")) {
            for (String separator : List.of(" ", "\t", ";")) {
                for (boolean padded : separator.equals(" ") ? List.of(false) : List.of(false, true)) {
                    String text = text(fromDiagonal, toDiagonal, ids, separator, padded);
                    Follower user = new Follower(false);
                    assertThat(user.read(List.of(new Fixtures(folder).text("m.txt", text)))
                                    .map(Follower::meaning))
                            .as("%s%s", text, user.refusals)
                            .contains(Follower.meaning(truth(ids.equals("none") ? Ids.numbered(0, SIZE) : NAMES)));
                }
            }
        }
    }

    private static String text(int from, int to, String ids, String separator, boolean padded) {
        StringBuilder text = new StringBuilder(ids.equals("above") ? String.join(separator, NAMES) + "\n" : "");
        for (int row = 0; row < SIZE; row++) {
            List<String> cells = new ArrayList<>(ids.equals("beside") ? List.of(NAMES.get(row)) : List.of());
            for (int column = 0; column < SIZE; column++) {
                boolean written = column - row >= from && column - row <= to;
                if (written || padded) {
                    cells.add(written ? "" + Math.abs(PLACES[row] - PLACES[column]) : "");
                }
            }
            text.append(String.join(separator, cells)).append('\n');
        }
        return text.toString();
    }

    private static Judgments truth(List<String> ids) {
        Judgments.Builder pairs = Judgments.builder();
        for (int a = 0; a < SIZE; a++) {
            for (int b = 0; b < a; b++) {
                pairs.add(Judgment.dissimilarity(ids.get(a), ids.get(b), Math.abs(PLACES[a] - PLACES[b])));
            }
        }
        return pairs.build();
    }

    @Test
    void aNoteThatHoldsForEveryFileIsMadeOnce() {
        Path[] files = IntStream.range(0, 3)
                .mapToObj(person -> new Fixtures(folder)
                        .text(person + ".csv", ",x,y,z\nx,0,2,3\ny,2,0,%d\nz,3,%<d,0".formatted(4 + person)))
                .toArray(Path[]::new);
        assertThat(Judgments.read(files).notes()).singleElement().asString().contains("diagonal", "2 other files");
    }
}
