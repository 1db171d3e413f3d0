package dev.opbn.tools.figures;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Pictures side by side. */
public record SideBySide(List<? extends Picture> pictures) implements Picture {
    @Override
    public BufferedImage draw() {
        List<BufferedImage> panels = pictures.stream().map(Picture::draw).toList();
        BufferedImage all = new BufferedImage(
                panels.stream().mapToInt(BufferedImage::getWidth).sum(),
                panels.stream().mapToInt(BufferedImage::getHeight).max().orElseThrow(),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = Style.pen(all);
        int left = 0;
        for (BufferedImage panel : panels) {
            pen.drawImage(panel, left, 0, null);
            left += panel.getWidth();
        }
        pen.dispose();
        return all;
    }
}
