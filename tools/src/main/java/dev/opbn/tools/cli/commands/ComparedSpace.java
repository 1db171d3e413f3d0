package dev.opbn.tools.cli.commands;

import dev.opbn.Embedding;
import dev.opbn.analysis.Dissimilarities;
import dev.opbn.analysis.Dissimilarities.Measure;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.tools.cli.options.LoadedModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One side of {@code compare}: a short label, its name in words, and its dissimilarities for each of its questions. */
record ComparedSpace(
        String label,
        String name,
        List<String> ids,
        List<String> questions,
        Function<String, Dissimilarities> byQuestion) {
    private static final List<String> ONE_QUESTION = List.of(Judgments.DEFAULT_QUESTION);

    static ComparedSpace ofModel(Path file, LoadedModel loaded) {
        Embedding items = loaded.subjects();
        List<String> questions = loaded.model().questions();
        return new ComparedSpace(
                file.toString(),
                "the model " + file,
                items.ids(),
                questions.isEmpty() ? ONE_QUESTION : questions,
                question -> Dissimilarities.of(items, question));
    }

    static ComparedSpace ofAnswers(String files, Judgments judgments, long seed) {
        return new ComparedSpace(
                files,
                "the answers in " + files,
                judgments.ids(),
                judgments.questions(),
                question -> Dissimilarities.of(judgments, question, seed));
    }

    static ComparedSpace ofFeatures(String label, String path, Items items, @Nullable Measure named) {
        boolean network = items.networkFeatures().isPresent();
        Measure measure = named != null ? named : network ? Measure.COSINE : Measure.EUCLIDEAN;
        String what = network ? "network's features" : items.imageShape().isPresent() ? "pixels" : "features";
        Dissimilarities distances = Dissimilarities.of(items, measure);
        return new ComparedSpace(
                label,
                "the " + what + " of " + path + " (" + measure.name().toLowerCase(Locale.ROOT) + " distance)",
                items.ids(),
                ONE_QUESTION,
                question -> distances);
    }

    /** A side with one question is set against each of the other side's. */
    Dissimilarities on(String question) {
        return byQuestion.apply(questions.size() == 1 ? questions.get(0) : question);
    }
}
