package dev.opbn.tools.report;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Annotator;
import dev.opbn.evaluation.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that the page's scripts draw, which they get as JSON. A part that does not apply is null or empty.
 *
 * @param ids the items on the maps, and then any others that the page names; other parts refer to them by position
 * @param thumbnails a tile for each id
 */
record Content(
        Overview overview,
        List<String> ids,
        @Nullable Atlas thumbnails,
        List<Space> spaces,
        List<Label> labels,
        List<Mask> masks,
        @Nullable Gallery gallery,
        List<FeatureLinks> features,
        List<Annotator> annotators,
        List<Mask.Comparison> groupMasks,
        List<Summary.CurvePoint> curve,
        List<Surprise> surprises) {

    static Content of(Sources sources) {
        Model model = sources.model();
        Sample sample = Sample.of(sources.inputs().map(model::embed).orElseGet(model::embedding));
        Embedding everything =
                sources.inputs().isPresent() ? model.embedding().plus(sample.embedding()) : sample.embedding();
        Judgments answers = Objects.requireNonNullElse(sources.judgments(), Judgments.none())
                .over(everything.ids());
        List<Label> labels = Label.of(sources, sample);

        List<String> ids = new ArrayList<>(sample.ids());
        List<Surprise> surprises = Surprise.find(everything, answers, ids);
        List<Space> spaces = sources.mappedQuestions().parallelStream()
                .map(question -> Space.of(sources, sample, question))
                .toList();
        return new Content(
                Overview.of(sources, sample, everything, answers),
                ids,
                Thumbnails.of(sources, everything, ids),
                spaces,
                labels,
                sources.hasSubspaces() ? Mask.ofQuestions(model) : List.of(),
                Gallery.of(sources, sample),
                FeatureLinks.of(sources, sample),
                model.annotators(),
                Mask.ofGroups(model),
                model.summary().curve(),
                surprises);
    }
}
