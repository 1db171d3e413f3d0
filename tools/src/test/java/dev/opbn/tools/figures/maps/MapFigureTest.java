package dev.opbn.tools.figures.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.analysis.ItemMap;
import dev.opbn.tools.figures.draw.Cast;
import dev.opbn.tools.figures.draw.Figure;
import dev.opbn.tools.figures.draw.ItemLabel;
import dev.opbn.tools.figures.draw.Legend;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class MapFigureTest {
    @TempDir
    Path folder;

    @Test
    void longNamesInTightClustersAllFitAndTouchNothing() {
        List<ItemMap.Point> points =
                clusters(120, i -> "specular-yellow-phenolic-paint-" + i).points();
        NavigableMap<Integer, Mark> marks = new TreeMap<>();
        IntStream.range(0, 120)
                .forEach(i -> marks.put(i, new Mark.Name(points.get(i).id())));
        MapLayout layout = MapLayout.of(points, marks, 510);

        List<Rectangle2D> boxes =
                layout.callouts().values().stream().map(Callouts.Callout::box).toList();
        assertThat(boxes).hasSize(120).allMatch(layout.axes().frame()::contains);
        for (Rectangle2D box : boxes) {
            assertThat(boxes).filteredOn(box::intersects).hasSize(1);
            assertThat(points).map(layout.axes()::placeOf).noneMatch(box::contains);
        }
    }

    @Test
    void anEllipseHasItsSizeAndSlantOnEqualAxes() {
        ItemMap.Point point = new ItemMap.Point("a", 1, 2, 0.3, 0.1, 0.8);
        MapAxes axes = MapAxes.around(List.of(point, new ItemMap.Point("b", 9, 3, 0.1, 0.1, 0)), 510, 0.6);
        Shape ellipse = axes.ellipseOf(point).orElseThrow();
        Random random = new Random(1);
        double held = IntStream.range(0, 10_000)
                .map(draw -> {
                    double across = random.nextGaussian();
                    double up = 0.8 * across + 0.6 * random.nextGaussian();
                    ItemMap.Point truth = new ItemMap.Point("a", 1 + 0.3 * across, 2 + 0.1 * up, 0, 0, 0);
                    return ellipse.contains(axes.placeOf(truth)) ? 1 : 0;
                })
                .average()
                .orElseThrow();
        assertThat(held).isCloseTo(0.95, within(0.01));
        assertThat(axes.placeOf(point).distance(axes.placeOf(new ItemMap.Point("c", 4, 6, 0, 0, 0))))
                .isCloseTo(5 * axes.scale(), within(1e-6));
    }

    @Test
    void usersTextStaysTextAndTheCaptionSaysWhatIsLost() throws Exception {
        String markup = "</text><script>&amp;é";
        ItemMap map = clusters(6, i -> markup + "\u0007" + i);
        draw(map, new ItemLabel("<b>", List.of("<i>", "]]>", "", "", "", "")));

        assertThat(elements("script")).isEmpty();
        assertThat(elements("text"))
                .map(Element::getTextContent)
                .contains(markup + " 0", markup + " 5", "<b>:", "<i>", "]]>", "not known")
                .anyMatch(text -> text.contains("keep 62% of the variance") && text.contains("are not enough"));
    }

    @Test
    void classesDifferInColourAndShapeAndYearsGetAScale() throws Exception {
        Legend classes = Legend.of(new ItemLabel("kind", List.of("a", "b", "a")));
        assertThat(classes.symbolOf(0)).isEqualTo(classes.symbolOf(2));
        assertThat(classes.symbolOf(0).colour())
                .isNotEqualTo(classes.symbolOf(1).colour());
        assertThat(classes.symbolOf(0).shape()).isNotEqualTo(classes.symbolOf(1).shape());

        draw(
                clusters(11, i -> "i" + i),
                new ItemLabel(
                        "year",
                        IntStream.range(2010, 2021).mapToObj(Integer::toString).toList()));
        assertThat(elements("text"))
                .map(Element::getTextContent)
                .contains("2010", "2020")
                .doesNotContain("2015");

        draw(
                clusters(30, i -> "i" + i),
                new ItemLabel(
                        "digit",
                        IntStream.range(0, 30).mapToObj(i -> "" + i % 10).toList()));
        assertThat(elements("text")).map(Element::getTextContent).containsSequence("digit:", "0", "1", "2");
    }

    @Test
    void ofVeryManyItemsSomeAreLabelledAndTheCaptionSaysSo() {
        Figure figure = draw(clusters(600, i -> "" + i));
        assertThat(figure.caption()).endsWith("450 items are not labelled.");
        assertThat(figure.notes()).containsExactly("There is room to label only 150 of the 600 items.");
    }

    @Test
    void itemsInOnePlaceAndWithoutErrorsCanBeDrawn() throws Exception {
        double none = Double.NaN;
        List<ItemMap.Point> points =
                List.of(new ItemMap.Point("a", 0, 0, none, none, none), new ItemMap.Point("b", 0, 0, none, none, none));
        ItemMap map = new ItemMap("q", points, ItemMap.Errors.NONE, 0, new ItemMap.Loss(none, none, none), List.of());
        draw(map);
        assertThat(elements("text"))
                .map(Element::getTextContent)
                .contains("a", "b")
                .noneMatch(text -> text.contains("NaN"));
    }

    @Test
    void theMoreEllipsesOverlapTheLessOfThemIsDrawn() {
        assertThat(Stream.of(0.2, 0.5, 1.0).map(sd -> Ellipses.AUTO.chosenFor(line(sd))))
                .containsExactly(Ellipses.FILLED, Ellipses.OUTLINES, Ellipses.SOME);
        assertThat(Ellipses.FILLED.chosenFor(line(1))).isEqualTo(Ellipses.FILLED);

        double[] drawn = Ellipses.SOME.applyTo(line(1)).stream()
                .filter(Ellipses::hasOne)
                .mapToDouble(ItemMap.Point::x)
                .toArray();
        assertThat(drawn).hasSizeBetween(2, 8);
        assertThat(IntStream.range(1, drawn.length)).allMatch(i -> drawn[i] - drawn[i - 1] > 2 * 2.44);
    }

    @Test
    void theCaptionSaysWhetherTwoDimensionsAreEnough() {
        double untested = Double.NaN;
        assertThat(caption(0.7, 0.8, 0.805)).contains("Two dimensions are enough");
        assertThat(caption(0.95, 0.8, 0.85)).contains("Two dimensions are not enough");
        assertThat(caption(0.95, untested, untested)).contains("Two dimensions are enough");
        assertThat(caption(0.7, untested, untested)).contains("not enough").doesNotContain("NaN");
    }

    private static String caption(double kept, double inPlane, double inFull) {
        return MapCaption.of(new ItemMap(
                "q", line(1), ItemMap.Errors.POSTERIOR, 0, new ItemMap.Loss(kept, inPlane, inFull), List.of()));
    }

    /** Items one apart, with round errors. */
    private static List<ItemMap.Point> line(double sd) {
        return IntStream.range(0, 50)
                .mapToObj(i -> new ItemMap.Point("i" + i, i, 0, sd, sd, 0))
                .toList();
    }

    private Figure draw(ItemMap map, ItemLabel... colours) {
        Cast cast = Cast.of(map.points().stream().map(ItemMap.Point::id).toList());
        Figure figure = MapFigure.of(
                map,
                colours.length == 0 ? cast : cast.with(Legend.of(colours[0])),
                new MapStyle(510, 1, 2, Ellipses.AUTO, List.of()));
        figure.captioned().write(folder.resolve("map.svg"), Figure.DOTS_PER_INCH);
        return figure;
    }

    private static ItemMap clusters(int count, IntFunction<String> ids) {
        Random random = new Random(1);
        List<ItemMap.Point> points = IntStream.range(0, count)
                .mapToObj(i -> new ItemMap.Point(
                        ids.apply(i),
                        Math.cos(i % 5 * 1.26) + 0.2 * random.nextGaussian(),
                        Math.sin(i % 5 * 1.26) + 0.2 * random.nextGaussian(),
                        0.03,
                        0.05,
                        0.3))
                .toList();
        return new ItemMap("gloss", points, ItemMap.Errors.POSTERIOR, 20, new ItemMap.Loss(0.62, 0.8, 0.85), List.of());
    }

    private List<Element> elements(String name) throws Exception {
        NodeList nodes = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("map.svg").toFile())
                .getElementsByTagName(name);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }
}
