package dev.opbn.tools.cli.commands;

import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.NetworkFeatures;
import dev.opbn.pretrained.FeatureExtractor;
import dev.opbn.pretrained.PretrainedNetwork;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.ItemInput;
import dev.opbn.tools.cli.options.JudgmentInput;
import dev.opbn.tools.cli.output.TableOutput;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn features}. */
@Command(name = "features", description = "Write a pretrained network's features of photos or texts, as CSV or .npy.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class FeaturesCommand extends Task {
    @Mixin
    ItemInput items;

    @Mixin
    JudgmentInput judgments;

    @Option(names = "--threads", paramLabel = "N", description = "Default: every core. The features are the same.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    MatrixOutput output;

    @Override
    public Integer call() {
        requirePositive("--threads", threads);
        if ((items.path != null) == judgments.isGiven()) {
            throw badUsage("Give either --items, or --judgments whose ids are the texts.");
        }
        output.check(this);
        PretrainedNetwork network = items.network
                .named()
                .orElseThrow(() -> badUsage("Name a network, as in --pretrained facebook/dinov2-small for photos, or "
                        + "--pretrained sentence-transformers/all-MiniLM-L6-v2 for texts."));
        FeatureExtractor extractor = items.network.extractor(network).withoutOwnFeatures();
        output.write(
                this,
                TableOutput.numbered("f", network.width()),
                rows -> stream(extractor, batch -> {
                    NetworkFeatures features = batch.networkFeatures().orElseThrow();
                    for (int row = 0; row < batch.size(); row++) {
                        rows.add(batch.ids().get(row), features.row(row));
                    }
                }));
        return ExitCode.OK;
    }

    private void stream(FeatureExtractor extractor, Consumer<Items> batches) {
        if (items.path != null) {
            items.stream(ItemOptions.defaults(), extractor, this::note, batches);
            return;
        }
        Judgments answers = judgments.read(items.ids, List.of());
        note(answers.notes());
        batches.accept(extractor.addTo(Items.ofIds(answers.ids().byValueIfWhole())));
    }
}
