package dev.opbn.tools.report;

import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.Ids;
import dev.opbn.tools.figures.draw.IdMatch;
import dev.opbn.tools.figures.maps.Ellipses;
import dev.opbn.tools.figures.maps.MapCaption;
import dev.opbn.tools.figures.maps.Tsne;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to lay the mapped items out in a plane.
 *
 * @param places null for an item that has no place in it
 * @param ellipses null for an item that has none
 * @param drawn for each item, whether its ellipse is drawn even when another item is chosen
 * @param toScale whether distances in it mean something, so that both axes need one scale
 */
record Projection(
        String name,
        float[][] places,
        ItemMap.@Nullable Ellipse[] ellipses,
        boolean[] drawn,
        Ellipses style,
        boolean toScale,
        String caption) {

    /** The model's own coordinates if they fit in a plane, and else a sketch of who is whose neighbour. */
    static Projection of(float[][] coordinates) {
        ItemMap.Ellipse[] none = new ItemMap.Ellipse[coordinates.length];
        if (coordinates[0].length > 2) {
            String caption = "The layout is t-SNE, so the gaps between clusters mean little.";
            return new Projection(
                    "Neighbourhoods", Tsne.sketch(coordinates, 0), none, new boolean[0], Ellipses.NONE, false, caption);
        }
        float[][] places =
                Arrays.stream(coordinates).map(place -> Arrays.copyOf(place, 2)).toArray(float[][]::new);
        return new Projection(
                "Coordinates",
                places,
                none,
                new boolean[0],
                Ellipses.NONE,
                true,
                "These are the model's own coordinates, with one scale on both axes.");
    }

    /** What {@code opbn map} draws. */
    static Projection of(ItemMap map, List<String> ids) {
        IdMatch match = new IdMatch(
                Ids.of(ids), Ids.of(map.points().stream().map(ItemMap.Point::id).toList()));
        float[][] places = new float[ids.size()][];
        ItemMap.Ellipse[] ellipses = new ItemMap.Ellipse[ids.size()];
        Ellipses style = Ellipses.AUTO.chosenFor(map.points());
        List<ItemMap.Point> legible = style.applyTo(map.points());
        boolean[] drawn = new boolean[ids.size()];
        for (int item = 0; item < places.length; item++) {
            if (match.row(item) >= 0) {
                ItemMap.Point point = map.points().get(match.row(item));
                places[item] = new float[] {(float) point.x(), (float) point.y()};
                ellipses[item] = Double.isFinite(point.ellipse().major()) ? point.ellipse() : null;
                drawn[item] = Double.isFinite(legible.get(match.row(item)).sdX());
            }
        }
        List<String> caption = new ArrayList<>(List.of(MapCaption.of(map)));
        caption.addAll(map.notes());
        return new Projection(
                map.errors() == ItemMap.Errors.NONE ? "Plane" : "Error ellipses",
                places,
                ellipses,
                drawn,
                style,
                true,
                String.join(" ", caption));
    }
}
