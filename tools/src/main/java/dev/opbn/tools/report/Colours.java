package dev.opbn.tools.report;

import dev.opbn.tools.figures.draw.ItemLabel;
import dev.opbn.tools.figures.draw.Palette;
import java.util.List;

/**
 * How the page colours items, which is as the figures do.
 *
 * @param scales the labels that get a scale, and not a colour for each value
 */
record Colours(List<String> classes, String unknown, List<String> scales) {
    static Colours of(List<ItemLabel> labels) {
        return new Colours(
                Palette.DISTINCT.stream().map(Palette::hex).toList(),
                Palette.hex(Palette.GREY),
                labels.stream()
                        .filter(ItemLabel::needsScale)
                        .map(ItemLabel::name)
                        .toList());
    }
}
