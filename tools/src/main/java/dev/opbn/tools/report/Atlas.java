package dev.opbn.tools.report;

import dev.opbn.tools.figures.draw.DataUrls;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

/**
 * Many pictures, row by row in one image, which is far smaller and quicker to draw from than one each.
 *
 * @param url the image, as a data URL
 * @param tiles each picture's left, top, width and height in the image; null where a picture is missing
 */
record Atlas(String url, int[][] tiles) {
    static Atlas of(List<Optional<BufferedImage>> pictures) {
        List<BufferedImage> present =
                pictures.stream().flatMap(Optional::stream).toList();
        int width = present.stream().mapToInt(BufferedImage::getWidth).max().orElseThrow();
        int height = present.stream().mapToInt(BufferedImage::getHeight).max().orElseThrow();
        int columns = (int) Math.ceil(Math.sqrt(pictures.size()));
        int rows = (pictures.size() + columns - 1) / columns;
        BufferedImage sheet = new BufferedImage(columns * width, rows * height, BufferedImage.TYPE_INT_RGB);
        int[][] tiles = new int[pictures.size()][];
        for (int i = 0; i < tiles.length; i++) {
            if (pictures.get(i).isPresent()) {
                BufferedImage picture = pictures.get(i).orElseThrow();
                tiles[i] =
                        new int[] {i % columns * width, i / columns * height, picture.getWidth(), picture.getHeight()};
                sheet.getRaster().setRect(tiles[i][0], tiles[i][1], picture.getRaster());
            }
        }
        return new Atlas(DataUrls.of(sheet, Math.max(width, height)), tiles);
    }
}
