package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.datasets.internal.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbooksTest {
    private static final List<List<String>> ITEMS = rows("id,size", "a,1.234", "b,950", "c,");
    private static final List<List<String>> ANSWERS = rows("anchor,closer,farther", "a,b,c");
    private static final JudgmentOptions DEFAULTS = JudgmentOptions.defaults();

    @TempDir
    Path folder;

    private static List<List<String>> rows(String... lines) {
        return Stream.of(lines).map(line -> List.of(line.split(",", -1))).toList();
    }

    private Path book(Map<String, List<List<String>>> sheets) {
        return new Fixtures(folder).workbook("book.xlsx", sheets);
    }

    private static Judgments read(Path book, JudgmentOptions options) {
        return Judgments.read(List.of(new Judgments.Source(book, null)), options);
    }

    @Test
    void itemsAndAnswersEachFindTheirSheet() {
        Path book = book(Map.of("About", rows("Pilot study"), "Items", ITEMS, "Trials", ANSWERS, "Unused", List.of()));
        assertThat(Arrays.deepToString(Fixtures.features(Items.read(book)))).isEqualTo("[[1.234], [950.0], [NaN]]");
        assertThat(Fixtures.rows(Judgments.read(book))).containsExactly("a b c");
        assertThat(Judgments.read(book).notes()).singleElement().asString().contains("Only \"Trials\"");
    }

    @Test
    void severalSheetsThatCouldBeMeantMustBeNamed() {
        Path book = book(Map.of("May", ANSWERS, "June", rows("anchor,closer,farther", "c,b,a")));
        assertRefused(() -> Judgments.read(book), "\"June\", \"May\"", "`sheet(\"June\")`");
        assertThat(Fixtures.rows(read(book, DEFAULTS.sheet("may")))).containsExactly("a b c");
        assertThat(Fixtures.rows(read(book, DEFAULTS.sheet("May", "June")))).containsExactly("c b a", "a b c");
        assertRefused(() -> read(book, DEFAULTS.sheet("May", "July")), "no sheet \"July\"");
        Path items = book(Map.of("New", ITEMS, "Old", rows("id,size", "z,1")));
        assertRefused(() -> Items.read(items), "`sheet(\"New\")`");
        assertThat(Items.read(items, ItemOptions.defaults().sheet("Old")).ids()).containsExactly("z");
    }

    @Test
    void aMatrixOnEachSheetIsAPersons() {
        Path book = book(Map.of(
                "Ann",
                rows(",x,y,z", "x,0,2,3", "y,2,0,4", "z,3,4,0"),
                "Bob",
                rows(",x,y,z", "x,0,2,3", "y,,0,5", "z,,,0")));
        assertThat(read(book, DEFAULTS.sheet("Ann", "Bob")).annotators()).containsExactly("Ann", "Bob");
    }

    @Test
    void aTableMayStandAnywhereAndAFaultNamesItsRow() {
        assertThat(Items.read(book(Map.of("S", rows("", ",,,size", ",,a,1", ",,b,2"))))
                        .ids())
                .containsExactly("a", "b");
        Path book = book(Map.of("S", rows("Title", "", "a,b,similarity", "x,y,1", "x,z,high")));
        assertRefused(() -> Judgments.read(book), "book.xlsx, sheet \"S\", row 5", "\"high\"");
    }

    @Test
    void cellsAreWhatTheyShow() {
        Path book = sheet(sheet -> {
            sheet.value(1, 0, 7);
            sheet.style(1, 0).format("000").set();
            sheet.value(1, 1, LocalDate.of(2024, 1, 5));
            sheet.style(1, 1).format("d-mmm").set();
        });
        assertThat(Items.read(book).ids()).containsExactly("007");
        assertThat(Items.read(book).notes()).anyMatch(note -> note.contains("labels") && note.contains("\"v\""));
        assertRefused(() -> Items.read(sheet(sheet -> sheet.formula(1, 1, "1+1"))), "B2 has no stored value");
    }

    private Path sheet(Consumer<Worksheet> fill) {
        return new Fixtures(folder).file("cells.xlsx", Fixtures.bytes(out -> {
            try (org.dhatim.fastexcel.Workbook book = new org.dhatim.fastexcel.Workbook(out, "test", "1.0")) {
                Worksheet sheet = book.newWorksheet("S");
                sheet.value(0, 0, "id");
                sheet.value(0, 1, "v");
                fill.accept(sheet);
            }
        }));
    }

    @Test
    void aDamagedWorkbookIsRefused() throws IOException {
        Fixtures files = new Fixtures(folder);
        byte[] whole = Files.readAllBytes(book(Map.of("S", ANSWERS)));
        assertRefused(
                () -> Judgments.read(files.file("cut.xlsx", Arrays.copyOf(whole, whole.length / 2))),
                "cut.xlsx is damaged");
        assertRefused(
                () -> Judgments.read(files.file("odd.xlsx", Fixtures.zip(Map.of("xl/workbook.xml", new byte[9])))),
                "odd.xlsx is damaged");
        assertRefused(() -> Judgments.read(files.text("text.xlsx", "a,b,c")), "plain .xlsx");
    }

    @Test
    void theLimitIsOnWhatAWorkbookUnpacksTo() {
        Path book = new Fixtures(folder).file("big.xlsx", Fixtures.bytes(out -> {
            try (ZipOutputStream zip = new ZipOutputStream(out)) {
                zip.setLevel(Deflater.BEST_SPEED);
                zip.putNextEntry(new ZipEntry("xl/workbook.xml"));
                byte[] block = new byte[1_000_000];
                for (int i = 0; i <= Limits.WORKBOOK_BYTES / block.length; i++) {
                    zip.write(block);
                }
            }
        }));
        assertRefused(() -> Judgments.read(book), "unpacks to more than the limit");
    }
}
