package dev.opbn.tools.figures.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.tools.figures.draw.ItemLabel;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class MapDrawingTest {
    @TempDir
    Path folder;

    private final MapDrawing drawing = new MapDrawing();
    private final List<String> notes = new ArrayList<>();

    @Test
    void longNamesInTightClustersAllFitAndTouchNothing() {
        List<ItemMap.Point> points =
                clusters(120, i -> "specular-yellow-phenolic-paint-" + i).points();
        SortedMap<Integer, Mark> marks = new TreeMap<>();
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
        drawing.labels = Files.writeString(
                folder.resolve("labels.csv"), "id,<b>\n" + markup + "\u00070,<i>\n" + markup + "\u00071,]]>\n");
        drawing.write(map, null, null, folder.resolve("map.svg"), notes::addAll);

        assertThat(elements("script")).isEmpty();
        assertThat(elements("text"))
                .map(Element::getTextContent)
                .contains(markup + " 0", markup + " 5", "<b>:", "<i>", "]]>", "not known")
                .anyMatch(text -> text.contains("keep 62% of the variance") && text.contains("lose 38%"));
        assertThat(notes).singleElement().asString().startsWith("--labels names 2 of the 6 items");
    }

    @Test
    void classesDifferInColourAndShapeAndYearsGetAScale() throws Exception {
        Legend classes = new Legend(new ItemLabel("kind", List.of("a", "b", "a")), 400);
        assertThat(classes.symbolOf(0)).isEqualTo(classes.symbolOf(2));
        assertThat(classes.symbolOf(0).colour())
                .isNotEqualTo(classes.symbolOf(1).colour());
        assertThat(classes.symbolOf(0).shape()).isNotEqualTo(classes.symbolOf(1).shape());

        List<String> rows = new ArrayList<>(List.of("id,year"));
        IntStream.range(0, 11).forEach(i -> rows.add("i" + i + "," + (2010 + i)));
        drawing.labels = Files.write(folder.resolve("labels.csv"), rows);
        drawing.write(clusters(11, i -> "i" + i), null, null, folder.resolve("map.svg"), notes::addAll);
        assertThat(elements("text"))
                .map(Element::getTextContent)
                .contains("2010", "2020")
                .doesNotContain("2015");
    }

    @Test
    void photosKeepTheirShapeAndAnItemWithoutOneGetsItsName() throws Exception {
        Path photos = Files.createDirectory(folder.resolve("photos"));
        ImageIO.write(
                new BufferedImage(90, 30, BufferedImage.TYPE_INT_RGB),
                "png",
                photos.resolve("i0.png").toFile());
        ItemMap map = clusters(2, i -> "i" + i);
        drawing.write(map, Items.read(photos), photos, folder.resolve("map.svg"), notes::addAll);

        Element image = elements("image").get(0);
        assertThat(Double.parseDouble(image.getAttribute("width")) / Double.parseDouble(image.getAttribute("height")))
                .isCloseTo(3, within(0.01));
        assertThat(elements("text")).map(Element::getTextContent).contains("i1").doesNotContain("i0");

        drawing.width = 50.8;
        drawing.write(map, Items.read(photos), photos, folder.resolve("map.PNG"), notes::addAll);
        assertThat(ImageIO.read(folder.resolve("map.PNG").toFile()).getWidth()).isCloseTo(2 * 600, within(1));
    }

    @Test
    void ofVeryManyItemsSomeAreLabelledAndTheCaptionSaysSo() {
        String caption =
                drawing.write(clusters(600, i -> "" + i), null, null, folder.resolve("map.svg"), notes::addAll);
        assertThat(caption).endsWith("450 items are not labelled.");
        assertThat(notes).containsExactly("There is room to label only 150 of the 600 items.");
    }

    @Test
    void itemsInOnePlaceAndWithoutErrorsCanBeDrawn() throws Exception {
        double none = Double.NaN;
        List<ItemMap.Point> points =
                List.of(new ItemMap.Point("a", 0, 0, none, none, none), new ItemMap.Point("b", 0, 0, none, none, none));
        ItemMap map = new ItemMap("q", points, ItemMap.Errors.NONE, 0, new ItemMap.Loss(none, none, none), List.of());
        drawing.write(map, null, null, folder.resolve("map.svg"), notes::addAll);
        assertThat(elements("text"))
                .map(Element::getTextContent)
                .contains("a", "b")
                .noneMatch(text -> text.contains("NaN"));
    }

    @Test
    void badOptionsAreNamedAndLeaveNoFile() {
        ItemMap map = clusters(3, i -> "i" + i);
        assertThatThrownBy(() -> drawing.check(folder.resolve("map.pdf"))).hasMessageContaining(".svg, .png or .csv");
        drawing.colourBy = "kind";
        assertThatThrownBy(() -> drawing.write(map, null, null, folder.resolve("map.svg"), notes::addAll))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no label \"kind\"");
        assertThat(folder).isEmptyDirectory();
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
        return new ItemMap("gloss", points, ItemMap.Errors.PEOPLE, 20, new ItemMap.Loss(0.62, 0.8, 0.85), List.of());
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
