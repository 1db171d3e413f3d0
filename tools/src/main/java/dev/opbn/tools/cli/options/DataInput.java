package dev.opbn.tools.cli.options;

import dev.opbn.Model;
import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import dev.opbn.pretrained.FeatureExtractor;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that name the data to train on. */
public final class DataInput implements Input {
    @Mixin
    public ItemInput items = new ItemInput();

    @Option(
            names = "--image-size",
            paramLabel = "N",
            description = "Shrink images to N x N pixels. Default: 32 for grey, 16 for colour.")
    @Nullable
    Integer imageSize;

    @Mixin
    public JudgmentInput judgments = new JudgmentInput();

    /**
     * Without {@code --items}, the items are the judgments' ids, which a network may read as texts. The judgments then keep
     * their ids in the order in which they were read, by which a checkpoint of format 1 knows them.
     */
    public record Data(Items items, Judgments judgments) {}

    public Data read(List<String> keepColumns) {
        return read(JudgmentOptions.defaults().keepColumns(keepColumns).keepConduct(true));
    }

    /** With what the command itself needs of the judgments' reader. */
    public Data read(JudgmentOptions needs) {
        ItemOptions options = imageSize == null
                ? ItemOptions.defaults()
                : ItemOptions.defaults().imageSize(imageSize);
        requireSomething();
        return read(needs, options, items.network.extractor().orElse(null));
    }

    /** Reads the items as an older model's were read. */
    public Data readLike(Model older, List<String> keepColumns) {
        if (imageSize != null && !older.imageShape().map(ImageShape::width).equals(Optional.of(imageSize))) {
            throw new InputException(
                    "An update keeps the older model's size of image. Leave out --image-size, or train afresh.");
        }
        requireSomething();
        JudgmentOptions needs =
                JudgmentOptions.defaults().keepColumns(keepColumns).keepConduct(true);
        return StoredFeatures.in(items, older)
                .map(stored -> about(stored.readForUpdate(), needs))
                .orElseGet(() -> read(
                        needs,
                        older.itemOptions(),
                        items.network.of(older).map(items.network::extractor).orElse(null)));
    }

    private void requireSomething() {
        if (items.path == null) {
            judgments.require();
        }
    }

    private Data read(JudgmentOptions needs, ItemOptions options, @Nullable FeatureExtractor extractor) {
        return items.read(options, extractor).map(given -> about(given, needs)).orElseGet(() -> {
            Judgments answers = judgments.read(items.ids, needs);
            return new Data(ItemInput.ofIds(answers.ids().byValueIfWhole(), extractor), answers);
        });
    }

    private Data about(Items given, JudgmentOptions needs) {
        return new Data(
                given, judgments.read(items.ids, needs.knownIds(given.ids())).over(given.ids()));
    }

    @Override
    public List<Path> paths() {
        return Stream.concat(items.paths().stream(), judgments.paths().stream()).toList();
    }
}
