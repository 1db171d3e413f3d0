package dev.opbn.tools.report;

import dev.opbn.Model;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.AtomicFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one self-contained HTML page about a model. */
public final class Report {
    private Report() {}

    /**
     * Writes the page whole or not at all.
     *
     * @param items the items to show in place of the training items, read with {@link Model#itemOptions}
     * @param judgments answers to score, and to search for surprises
     */
    public static void write(Model model, @Nullable Items items, @Nullable Judgments judgments, Path file) {
        write(new Sources(model, items, judgments, null, null), Analyses.NONE, file);
    }

    /**
     * The page for the researcher's own eyes, as text: it shows people by their ids, and says how each answered.
     *
     * @param itemsPath where the items were read, so that photos are sharp and keep their shape
     */
    public static String html(
            Model model, @Nullable Items items, @Nullable Path itemsPath, @Nullable Judgments judgments) {
        Sources sources = new Sources(
                model, items, judgments, null, itemsPath, model.embedding(), new Disclosure(true, List.of()));
        return Page.around(Content.json(sources, judgments == null ? Analyses.NONE : Analyses.of(judgments, null)));
    }

    static void write(Sources sources, Analyses analyses, Path file) {
        AtomicFile.checkWritable(file);
        String page = Page.around(Content.json(sources, analyses));
        AtomicFile.write(file, out -> out.write(page.getBytes(StandardCharsets.UTF_8)));
    }
}
