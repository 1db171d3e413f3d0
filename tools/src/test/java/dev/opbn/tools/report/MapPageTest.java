package dev.opbn.tools.report;

import static dev.opbn.tools.report.Reports.OF_SHAPES;
import static dev.opbn.tools.report.Reports.QUESTIONS;
import static dev.opbn.tools.report.Reports.TRAINER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.Neighbor;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Oracles;
import dev.opbn.settings.Setting;
import dev.opbn.tools.Browser;
import dev.opbn.tools.Browser.Finger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;

/** The page's map, under mouse, fingers and keys. */
class MapPageTest extends InBrowsers {
    private static final String ITEM = "item-0042.png";
    private static final Model PLANE = TRAINER.with(Setting.DIMENSIONS, 2)
            .train(Oracles.simulate(Reports.table(30).attributes(), List.of("first"), 600, 0, 1));

    @Test
    void searchFindsAnIdAndShowsItsNeighboursUnderEachQuestion() {
        openShapes(LAPTOP);
        type("#search input", "ITEM-0042", Keys.ENTER);

        assertThat(chosen()).isEqualTo(ITEM);
        List<String> expected = QUESTIONS.stream()
                .flatMap(question -> OF_SHAPES.embedding().nearest(ITEM, question, 6).stream())
                .map(Neighbor::id)
                .toList();
        assertThat(browser.titles("#inspector li canvas")).isEqualTo(expected);
        assertThat(browser.texts("#inspector li .caption")).isEqualTo(expected);
        assertThat(browser.texts("#inspector .space > .note"))
                .hasSize(3)
                .allMatch(note -> note.matches(".*uncertain by \\d+%.*"));
    }

    @Test
    void searchStepsThroughMatchesAndSaysWhenThereIsNone() {
        openShapes(LAPTOP);
        type("#search input", "item-005", Keys.ENTER, Keys.ENTER);
        assertThat(chosen()).isEqualTo("item-0051.png");
        assertThat(browser.find("#found").getText()).startsWith("Match 2 of 10");

        type("#search input", "x", Keys.ENTER);
        assertThat(browser.find("#found").getText()).isEqualTo("No id on the map contains “item-005x”.");
    }

    @Test
    void aClickChoosesTheItemUnderThePointer() {
        openShapes(LAPTOP);
        type("#search input", ITEM, Keys.ENTER);
        drag(240, 180);
        type("#map", Keys.ENTER);
        assertThat(chosen()).isNotEqualTo(ITEM);

        drag(-240, -180);
        click("#show-marks");
        click("#map");
        assertThat(chosen()).isEqualTo(ITEM);
    }

    @Test
    void aNeighbourCanBeChosenByKeyboard() {
        openShapes(LAPTOP);
        String neighbour = browser.titles("#inspector li canvas").get(0);
        type("#inspector li button", Keys.ENTER);

        assertThat(chosen()).isEqualTo(neighbour);
        assertThat(browser.script("return document.activeElement.id")).isEqualTo("inspector");
    }

    @Test
    void aChangeOfQuestionRedrawsTheMap() {
        openShapes(LAPTOP);
        Object shapeMap = mapPixels();
        click("#question label[title=colour]");
        assertThat(mapPixels()).isNotEqualTo(shapeMap);
        assertThat(browser.texts("#inspector .current h4")).containsExactly("Nearest in colour");

        type("#question :checked", Keys.ARROW_LEFT);
        assertThat(mapPixels()).isEqualTo(shapeMap);
    }

    @Test
    void keysPanAndZoom() {
        openShapes(LAPTOP);
        Object whole = mapPixels();
        for (CharSequence key : List.of("+", Keys.ARROW_LEFT)) {
            type("#map", key);
            assertThat(mapPixels()).isNotEqualTo(whole);
            type("#map", "0");
            assertThat(mapPixels()).isEqualTo(whole);
        }
    }

    @Test
    void classesGetALegendAndNumbersAScale() {
        openShapes(LAPTOP);
        Object plain = mapPixels();
        colourBy("colour");
        Object coloured = mapPixels();
        assertThat(coloured).isNotEqualTo(plain);
        assertThat(browser.texts("#legend button")).containsExactly("blue", "green", "purple", "red", "yellow");
        click("#legend button");
        assertThat(mapPixels()).isNotEqualTo(coloured);

        colourBy("light");
        assertThat(browser.texts("#legend .ramp")).hasSize(1);
    }

    @Test
    void aScaleShowsItsEndsAsTheyWereWritten() {
        open("plane", LAPTOP, MapPageTest::plane);
        colourBy("year");
        assertThat(browser.texts("#legend")).containsExactly("2010" + "2021");
    }

    @Test
    void onlyShownItemsArePicked() {
        open("plane", LAPTOP, MapPageTest::plane);
        colourBy("parity");
        click("#legend button:last-child");
        List<String> picked = browser.strings("""
                const map = document.getElementById("map");
                const {left, top, width, height} = map.getBoundingClientRect();
                const picked = new Set();
                const note = () => picked.add(document.querySelector("#inspector h3").textContent);
                note();
                for (let x = 0; x < width; x += 20) {
                  for (let y = 0; y < height; y += 20) {
                    map.dispatchEvent(new MouseEvent("click", {clientX: left + x, clientY: top + y}));
                    note();
                  }
                }
                map.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}));
                note();
                return [...picked];""");
        assertThat(picked).hasSizeGreaterThan(5).allMatch(id -> Integer.parseInt(id) % 2 == 1);
    }

    @Test
    void twoDimensionsAreDrawnAsTheyAre() {
        open("plane", LAPTOP, MapPageTest::plane);
        assertThat(browser.find("#map-caption").getText())
                .contains("own coordinates")
                .doesNotContain("t-SNE");

        Embedding embedding = PLANE.embedding();
        List<double[]> dots = dots();
        float[] origin = embedding.coordinates(0, "first");
        float[] other = embedding.coordinates(1, "first");
        double scale = Math.hypot(dots.get(1)[0] - dots.get(0)[0], dots.get(1)[1] - dots.get(0)[1])
                / Math.hypot(other[0] - origin[0], other[1] - origin[1]);
        for (int item = 0; item < embedding.size(); item++) {
            float[] place = embedding.coordinates(item, "first");
            assertThat(dots.get(item)[0] - dots.get(0)[0]).isCloseTo(scale * (place[0] - origin[0]), within(0.5));
            assertThat(dots.get(0)[1] - dots.get(item)[1]).isCloseTo(scale * (place[1] - origin[1]), within(0.5));
        }
    }

    @Test
    void theMapStaysInReach() {
        open("plane", LAPTOP, MapPageTest::plane);
        for (String zoom : List.of("0", "+", "++++")) {
            type("#map", zoom);
            drag(400, 250);
            type("#map", Keys.ARROW_LEFT.toString().repeat(12));
            assertThat(dots()).anyMatch(MapPageTest::isOnTheMap);
        }
        browser.resize(PHONE, 700);
        settle();
        assertThat(dots()).anyMatch(MapPageTest::isOnTheMap);
    }

    @Test
    void oneFingerIsLeftToThePageAndTwoMoveTheMap() {
        openShapes(PHONE);
        Object whole = mapPixels();
        browser.script("addEventListener('touchmove', (move) => window.isFree = !move.defaultPrevented)");
        browser.inView("#map");
        Object scrolled = browser.script("return scrollY");
        browser.swipe("#map", new Finger(new Point(0, 60), new Point(0, -60)));
        settle();
        assertThat(mapPixels()).isEqualTo(whole);
        assertThat(browser.script("return window.isFree")).isEqualTo(true);
        if (engine == Browser.Engine.CHROMIUM) { // Firefox's driver sends the events, but scrolls nothing.
            assertThat(browser.script("return scrollY")).isNotEqualTo(scrolled);
        }

        openShapes(PHONE);
        browser.swipe(
                "#map",
                new Finger(new Point(-30, 0), new Point(-90, 0)),
                new Finger(new Point(30, 0), new Point(90, 0)));
        settle();
        assertThat(((Number) browser.script("return d3.zoomTransform(document.getElementById('map')).k")).doubleValue())
                .isGreaterThan(2);
    }

    @Test
    void longNamesAreDrawnWholeAndInsideTheMap() {
        open("long-names", PHONE, Reports::withLongNames);
        for (String id :
                browser.strings("return [...document.getElementById('ids').options].map((one) => one.value)")) {
            List<String> lines = browser.strings("""
                    const [field, map] = document.querySelectorAll("#search input, #map");
                    const context = map.getContext("2d");
                    const lines = [];
                    field.value = arguments[0];
                    field.form.requestSubmit();
                    document.getElementById("zoom-reset").click();
                    context.clearRect = () => (lines.length = 0);
                    context.fillText = (line, x) => {
                      const half = context.measureText(line).width / 2;
                      lines.push(x - half >= 0 && x + half <= map.clientWidth ? line : "OUTSIDE");
                    };
                    const frames = (left) => (left === 0 ? lines : new Promise(requestAnimationFrame).then(() => frames(left - 1)));
                    return frames(5);""", id);
            assertThat(String.join("", lines)).contains(id).doesNotContain("OUTSIDE");
        }
    }

    private static void openShapes(int width) {
        open("shapes", width, Reports::ofShapes);
    }

    private static Sources plane() {
        List<String> ids = PLANE.embedding().ids();
        Attributes labels = Attributes.of(ids)
                .withNumbers(
                        "year",
                        ids.stream()
                                .mapToDouble(id -> 2010 + Integer.parseInt(id) % 12)
                                .toArray())
                .withNumbers(
                        "parity",
                        ids.stream().mapToDouble(id -> Integer.parseInt(id) % 2).toArray());
        return new Sources(PLANE, null, null, labels, null);
    }

    /** Where the dots near the view are painted, in the order of the items. */
    private static List<double[]> dots() {
        browser.script("""
                const context = document.getElementById("map").getContext("2d");
                context.clearRect = () => (window.dots = []);
                context.fill = (symbol) => symbol && dots.push(`${context.getTransform().e} ${context.getTransform().f}`);""");
        click("#show-marks");
        return browser.strings("return dots").stream()
                .map(dot -> Stream.of(dot.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
    }

    private static boolean isOnTheMap(double[] dot) {
        Dimension size = browser.find("#map").getSize();
        return dot[0] >= 0 && dot[1] >= 0 && dot[0] <= size.width && dot[1] <= size.height;
    }
}
