package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.answers;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a file is respelled, its answers stay the same. */
class RespellingTest {
    private static final int SEEDS = 8;
    private static final int ITEMS = 6;
    private static final List<String> NAMES = List.of("café", "red hat", "x/a.png", "007", "o'neil, jr", "Ångström");
    private static final List<String> MISSING = List.of("", "NA", "None", "null", "NaN", "N/A");

    @TempDir
    Path folder;

    private Random random;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "anchor,closer,farther", "anchor,left,right,choice", "a,b,odd", "a,b,c,odd",
                        "closer1,closer2,farther1,farther2",
                "anchor,rank1,rank2,unranked1", "a,b,similarity", "a,b,dissimilarity", "item,pile", "matrix"
            })
    void respellingLeavesTheAnswersUnchanged(String layout) {
        for (int seed = 0; seed < SEEDS; seed++) {
            random = new Random(seed);
            List<String> ids = seed % 2 == 0 ? NAMES : Ids.numbered(3, ITEMS);
            boolean matrix = layout.equals("matrix");
            List<List<String>> table = matrix ? matrix(ids) : trials(List.of(layout.split(",")), ids);
            Fixtures files = new Fixtures(folder);
            Judgments clean = Judgments.read(files.text("clean.csv", join(table, ",", true, "\n")));
            assertThat(clean.size()).isGreaterThanOrEqualTo(4);
            String text = respell(table, matrix);
            Judgments respelled = Judgments.read(save(files, text));
            assertThat(respelled.ids()).as(text).hasSize(ITEMS);
            assertThat(answers(respelled.over(clean.ids())))
                    .as("seed %d:%n%s", seed, text)
                    .isEqualTo(answers(clean));
        }
    }

    private List<List<String>> trials(List<String> roles, List<String> ids) {
        List<List<String>> table = new ArrayList<>(List.of(plus(roles, "annotator")));
        for (int row = 0; row < 4 * ITEMS; row++) {
            List<String> shown = new ArrayList<>(ids);
            Collections.shuffle(shown, random);
            List<String> cells = new ArrayList<>();
            for (String role : roles) {
                cells.add(
                        switch (role) {
                            case "choice" -> shown.get(1 + random.nextInt(2));
                            case "odd" -> shown.get(roles.size() == 4 ? random.nextInt(3) : 2);
                            case "similarity", "dissimilarity" -> rating();
                            case "item" -> ids.get(row % ITEMS);
                            case "pile" -> "" + random.nextInt(3);
                            default -> shown.get(cells.size());
                        });
            }
            table.add(plus(cells, "pé" + row / ITEMS));
        }
        return table;
    }

    private List<List<String>> matrix(List<String> ids) {
        List<List<String>> table = new ArrayList<>(List.of(plus(List.of("id"), ids.toArray(String[]::new))));
        double[] places = random.doubles(ids.size(), 0, 50).toArray();
        for (int row = 0; row < ids.size(); row++) {
            double own = places[row];
            table.add(plus(
                    List.of(ids.get(row)),
                    Arrays.stream(places)
                            .mapToObj(other -> String.format(Locale.ROOT, "%.1f", Math.abs(own - other)))
                            .toArray(String[]::new)));
        }
        return table;
    }

    private String rating() {
        return random.nextInt(50) + "." + (1 + random.nextInt(9));
    }

    private String respell(List<List<String>> clean, boolean matrix) {
        String separator = pick(List.of(",", ";", "\t", "|"));
        boolean decimalComma = separator.equals(";") && random.nextBoolean();
        boolean floats = random.nextBoolean();
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, clean.get(0).size()).boxed().toList());
        if (!matrix) {
            Collections.shuffle(order, random);
        }
        List<List<String>> table = new ArrayList<>();
        table.add(order.stream()
                .map(clean.get(0)::get)
                .map(name -> matrix ? name : respellName(name))
                .toList());
        for (List<String> row : clean.subList(1, clean.size())) {
            table.add(order.stream()
                    .map(row::get)
                    .map(cell -> respellCell(cell, floats, decimalComma))
                    .toList());
            if (random.nextInt(8) == 0) {
                table.add(Collections.nCopies(order.size(), matrix ? "" : pick(MISSING)));
            }
        }
        if (random.nextBoolean()) {
            for (int row = 0; row < table.size() && !matrix; row++) {
                table.set(
                        row,
                        plus(
                                List.of(row == 0 ? pick(List.of("", "trial_index")) : "" + row),
                                table.get(row).toArray(String[]::new)));
            }
        }
        if (random.nextInt(4) == 0) {
            table.add(table.size() / 2, table.get(0));
        }
        String end = (random.nextInt(4) == 0 ? separator : "") + pick(List.of("\n", "\r\n"));
        return pick(List.of("", "", "Study 4, second wave\n\n", "# exported today\n"))
                + join(table, separator, random.nextBoolean(), end);
    }

    private String respellName(String name) {
        String spaced = name.replaceAll("(?=\\d)", pick(List.of("", "_", " ", ".")));
        return random.nextBoolean() ? spaced.toUpperCase(Locale.ROOT) : spaced;
    }

    private String respellCell(String cell, boolean floats, boolean decimalComma) {
        if (cell.matches("[1-9]?\\d(\\.\\d)?")) {
            String number = floats && !cell.contains(".") && random.nextBoolean() ? cell + ".0" : cell;
            return decimalComma ? number.replace('.', ',') : number;
        }
        return switch (random.nextInt(12)) {
            case 0 -> Normalizer.normalize(cell, Normalizer.Form.NFD);
            case 1 -> cell.replace('/', '\\');
            case 2 -> " " + cell + "\u00A0";
            default -> cell;
        };
    }

    private Path save(Fixtures files, String text) {
        byte[] bytes = pick(List.of(
                text.getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + text).getBytes(StandardCharsets.UTF_8),
                text.getBytes(StandardCharsets.UTF_16)));
        return switch (random.nextInt(4)) {
            case 0 -> files.file("t.csv.gz", Fixtures.gzip(bytes));
            case 1 -> files.file("t.zip", Fixtures.zip(Map.of("data/t.csv", bytes)));
            default -> files.file("t.txt", bytes);
        };
    }

    private static String join(List<List<String>> table, String separator, boolean quoteAll, String end) {
        return table.stream()
                .map(row -> row.stream()
                        .map(cell -> quoteAll || cell.contains(separator) ? '"' + cell + '"' : cell)
                        .collect(Collectors.joining(separator, "", end)))
                .collect(Collectors.joining());
    }

    private static List<String> plus(List<String> cells, String... more) {
        List<String> all = new ArrayList<>(cells);
        all.addAll(List.of(more));
        return all;
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
