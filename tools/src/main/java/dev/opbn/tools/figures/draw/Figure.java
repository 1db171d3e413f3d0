package dev.opbn.tools.figures.draw;

import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import java.util.List;

/**
 * A figure for a paper.
 *
 * @param notes for whoever asked for it, and not for its readers
 */
public record Figure(Drawing body, String caption, List<String> notes) {
    /** What journals ask for. */
    public static final double DOTS_PER_INCH = 600;

    public static final double EDGE = 4;

    /** For a caption: "30 items in “shape”", or without the question if nobody named it. */
    public static String subject(int items, String question) {
        return Words.counted(items, "item")
                + (question.equals(Judgments.DEFAULT_QUESTION) ? "" : " in “" + question + "”");
    }

    public Drawing captioned() {
        TextBlock words = TextBlock.wrapped(caption, 7.5, body.width() - 2 * EDGE);
        return Drawing.space(0, body.height() + words.height() + 2 * EDGE)
                .with(body, 0, 0)
                .with(Drawing.of(words), EDGE, body.height() + EDGE);
    }
}
