package dev.opbn.tools.reproduce;

import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cropped Extended Yale B faces, whose file names give the person and the direction of the light. */
public final class YaleFaces {
    private static final Pattern FACE = Pattern.compile("yale(B\\d\\d)_P00A([+-]\\d{3})E([+-]\\d\\d)\\.\\w+$");

    private YaleFaces() {}

    /** The faces, without the ambient shots, with the class {@code identity} and the angles {@code azimuth} and {@code elevation}. */
    public static AnnotatedItems read(Path zipOrFolder, int side) {
        Items all = Items.read(zipOrFolder, ItemOptions.defaults().imageSize(side));
        Items faces = all.select(IntStream.range(0, all.size())
                .filter(i -> FACE.matcher(all.ids().get(i)).find())
                .toArray());
        if (faces.size() == 0) {
            throw new InputException(zipOrFolder + " has no images named like yaleB01_P00A-035E+15.pgm. "
                    + "Give the cropped Extended Yale B set, as a zip or a folder.");
        }
        Attributes attributes = Attributes.of(faces.ids())
                .withClasses("identity", part(faces, 1).toList())
                .withNumbers(
                        "azimuth", part(faces, 2).mapToDouble(Integer::parseInt).toArray())
                .withNumbers(
                        "elevation",
                        part(faces, 3).mapToDouble(Integer::parseInt).toArray());
        return AnnotatedItems.labelled(faces, attributes);
    }

    private static Stream<String> part(Items faces, int group) {
        return faces.ids().stream().flatMap(id -> FACE.matcher(id).results()).map(match -> match.group(group));
    }
}
