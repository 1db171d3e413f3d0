package dev.opbn.tools.figures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.tools.figures.draw.Palette;
import java.awt.Color;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is drawn is looked for in the pixels. */
class ChartsTest {
    @TempDir
    Path folder;

    @Test
    void aHigherLineIsHigherAndALogarithmicAxisSpacesDecadesEvenly() throws IOException {
        BufferedImage image = pixels(new LineChart("", "", "")
                .logarithmicX()
                .line("a", new double[] {10}, new double[] {0})
                .line("b", new double[] {100}, new double[] {1})
                .line("c", new double[] {1000}, new double[] {4}));
        List<Point2D> dots = IntStream.range(0, 3)
                .mapToObj(line -> topOf(image, Palette.color(line)))
                .toList();
        assertThat(dots.get(1).getX())
                .isCloseTo((dots.get(0).getX() + dots.get(2).getX()) / 2, within(8.0));
        assertThat(dots.get(1).getY())
                .isCloseTo((3 * dots.get(0).getY() + dots.get(2).getY()) / 4, within(8.0));
        assertThat(dots.get(2).getY()).isLessThan(dots.get(0).getY());
    }

    @Test
    void sheetsStandSideBySideWithTheirRowsInOrder() throws IOException {
        BufferedImage image = pixels(new SideBySide(List.of(
                new ImageSheet("one").row("a", List.of(dot(Color.RED))).row("b", List.of(dot(Color.GREEN))),
                new ImageSheet("two").row("a", List.of(dot(Color.BLUE))))));
        Point2D red = topOf(image, Color.RED);
        assertThat(topOf(image, Color.GREEN).getY()).isGreaterThan(red.getY());
        assertThat(topOf(image, Color.BLUE).getY()).isEqualTo(red.getY());
        assertThat(topOf(image, Color.BLUE).getX()).isGreaterThan(red.getX());
    }

    private static BufferedImage dot(Color colour) {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, colour.getRGB());
        return image;
    }

    private BufferedImage pixels(Picture picture) throws IOException {
        picture.write(folder.resolve("picture.png"));
        return ImageIO.read(folder.resolve("picture.png").toFile());
    }

    private static Point2D topOf(BufferedImage image, Color colour) {
        int width = image.getWidth();
        int first = IntStream.range(0, width * image.getHeight())
                .filter(pixel -> image.getRGB(pixel % width, pixel / width) == colour.getRGB())
                .findFirst()
                .orElseThrow();
        return new Point(first % width, first / width);
    }
}
