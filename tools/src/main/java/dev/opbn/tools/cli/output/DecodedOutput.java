package dev.opbn.tools.cli.output;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.Model;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.tools.figures.Picture;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;

/** The output of a command that decodes items: a picture for a name that ends in .png, and otherwise their features. */
public final class DecodedOutput {
    private static final int MOST_IMAGES = 2500;

    @Mixin
    public TableOutput table = new TableOutput();

    /** Fails now if the model cannot give {@code count} items in the form that was asked for. */
    public void check(Model model, long count) {
        if (!model.canDecode()) {
            throw new InputException(
                    "This model has no decoder, so it cannot draw items. Train with --items, and with a variant other than metric.");
        }
        if (picture().isPresent() && model.imageShape().isEmpty()) {
            throw new InputException("This model's items are not images. Name a .csv or .npy file in --out.");
        }
        if (table.file == null && model.imageShape().isPresent()) {
            throw new InputException(
                    "This model draws images. Give --out FILE.png, or a .csv or .npy file for the pixels.");
        }
        if (picture().isPresent() && count > MOST_IMAGES) {
            throw new InputException("A picture holds at most " + counted(MOST_IMAGES, "image")
                    + ". Ask for fewer, or name a .npy file in --out.");
        }
    }

    public void write(PrintWriter stdout, Model model, List<String> ids, Items decoded, Supplier<Picture> sheet) {
        List<String> columns =
                model.featureNames().isEmpty() ? TableOutput.numbered("x", decoded.width()) : model.featureNames();
        picture()
                .ifPresentOrElse(
                        file -> sheet.get().write(file),
                        () -> table.writeMatrix(stdout, columns, rows -> {
                            for (int row = 0; row < decoded.size(); row++) {
                                rows.add(ids.get(row), decoded.row(row));
                            }
                        }));
    }

    private Optional<Path> picture() {
        return Optional.ofNullable(table.file).filter(file -> Outputs.hasExtension(file, "png"));
    }
}
