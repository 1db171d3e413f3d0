package dev.opbn.tools.report;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.analysis.GroupComparison;
import dev.opbn.analysis.People;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Annotator;
import dev.opbn.evaluation.Summary;
import dev.opbn.tools.figures.draw.ItemLabel;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the page's scripts draw, which they get as JSON. A part that does not apply is null or empty.
 *
 * @param ids the items on the maps, and then any others that the page names; most other parts refer to them by position
 * @param thumbnails a tile for each id that has a picture
 * @param clips see {@link PageClips#urls}
 * @param neighborsInSample whether neighbours were sought among the mapped items only
 * @param unfamiliar the ids of items whose places are not to be trusted
 */
record Content(
        Overview overview,
        List<String> ids,
        @Nullable Atlas thumbnails,
        List<String> clips,
        List<Space> spaces,
        boolean neighborsInSample,
        List<String> unfamiliar,
        List<ItemLabel> labels,
        Colours colours,
        List<DimensionRows> dimensions,
        List<Mask> masks,
        @Nullable Gallery gallery,
        List<FeatureLinks> features,
        List<Annotator> annotators,
        List<Mask.Comparison> groupMasks,
        List<Summary.CurvePoint> curve,
        List<Surprise> surprises,
        @Nullable People people,
        @Nullable GroupComparison comparison,
        List<String> omissions) {

    /** As the page holds it. */
    static String json(Sources sources, Analyses analyses) {
        JsonNode content = ScriptJson.tree(of(sources, analyses));
        if (!sources.disclosure().ids()) {
            new Pseudonyms(sources).applyTo(content);
        }
        return ScriptJson.of(content);
    }

    private static Content of(Sources sources, Analyses analyses) {
        Model model = sources.model();
        MappedItems mapped = MappedItems.of(sources.inputs().map(model::embed).orElseGet(model::embedding));
        Embedding everything =
                sources.inputs().isPresent() ? sources.known().plus(mapped.embedding()) : sources.known();
        Judgments answers = Objects.requireNonNullElse(sources.judgments(), Judgments.none())
                .over(everything.ids());

        PageIds ids = new PageIds(mapped.ids());
        List<Surprise> surprises = Surprise.find(everything, answers);
        surprises.stream().flatMap(Surprise::ids).forEach(ids::position);
        Neighbors neighbors = new Neighbors(mapped, everything);
        List<Space> spaces = Space.all(sources, neighbors, ids);
        List<ItemLabel> labels = labels(sources, mapped);
        PageClips clips = PageClips.of(sources.itemsPath(), ids.all());
        return new Content(
                Overview.of(sources, mapped, everything, answers),
                ids.all(),
                Thumbnails.of(sources, everything, ids.all()),
                clips.urls(),
                spaces,
                neighbors.keepToSample(),
                mapped.embedding().unfamiliar(),
                labels,
                Colours.of(labels),
                DimensionRows.all(sources, mapped, labels),
                sources.hasSubspaces() ? Mask.ofQuestions(model) : List.of(),
                Gallery.of(sources, mapped),
                FeatureLinks.of(sources, mapped),
                model.annotators(),
                Mask.ofGroups(model),
                model.summary().curve(),
                surprises,
                analyses.people(),
                analyses.groups(),
                Stream.concat(analyses.omissions().stream(), clips.omissions().stream())
                        .toList());
    }

    private static List<ItemLabel> labels(Sources sources, MappedItems mapped) {
        return sources.shownLabels(mapped.embedding().ids()).stream()
                .map(label -> label.select(mapped.rows()))
                .filter(ItemLabel::tellsItemsApart)
                .toList();
    }
}
