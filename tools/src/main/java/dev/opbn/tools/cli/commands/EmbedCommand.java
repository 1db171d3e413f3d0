package dev.opbn.tools.cli.commands;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.options.LoadedModel;
import dev.opbn.tools.cli.options.ModelInput;
import dev.opbn.tools.cli.output.TableOutput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code opbn embed}. */
@Command(name = "embed", description = "Write each item's place in the latent space, as CSV or .npy.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class EmbedCommand extends Task {
    @Mixin
    ModelInput input;

    @Option(
            names = "--question",
            paramLabel = "Q",
            description = "Scale by the root of this question's mask, so that Euclidean distance answers it.")
    @Nullable
    String question;

    @Option(names = "--sds", description = "Add the posterior's sds, sd0, sd1, ..., after the means.")
    boolean withSds;

    @Option(
            names = "--annotator",
            paramLabel = "NAME",
            description = "Write the training items as this person sees them.")
    @Nullable
    String annotator;

    @Mixin
    MatrixOutput output;

    @Override
    public Integer call() {
        if (annotator != null && input.items.path != null) {
            throw badUsage("A person's space holds the training items alone. Leave out --items.");
        }
        output.check(this);
        LoadedModel loaded = input.load(this::note);
        int dimensions = loaded.model().dimensions();
        float[] mask = question == null ? null : loaded.model().mask(question);
        List<String> columns = new ArrayList<>(TableOutput.numbered("z", dimensions));
        if (withSds) {
            note(aboutSds(loaded.model()));
            columns.addAll(TableOutput.numbered("sd", dimensions));
        }
        String person = annotator;
        Consumer<Consumer<Embedding>> batches = person == null
                ? loaded::streamSubjects
                : reader -> reader.accept(loaded.model().embeddingOf(person));
        output.write(
                this,
                columns,
                rows -> batches.accept(batch -> {
                    for (String id : loaded.inOutputOrder(batch.ids())) {
                        int row = batch.ids().indexOf(id);
                        float[] means = question == null ? batch.mean(row) : batch.coordinates(row, question);
                        rows.add(id, withSds ? append(means, batch.sd(row), mask) : means);
                    }
                }));
        return ExitCode.OK;
    }

    private static List<String> aboutSds(Model model) {
        if (!model.hasUncertainty()) {
            return List.of(
                    "The variant metric learns no uncertainty, so these sds mean nothing. Train with another --variant.");
        }
        return model.questions().stream().allMatch(model::hasErrorBars)
                ? List.of()
                : List.of(
                        "These sds rank items by how well they are placed. They are no error bars, which take a sampled model and answers other than sorts.");
    }

    /** The sds are scaled as the means are. */
    private static float[] append(float[] means, float[] sds, float @Nullable [] mask) {
        float[] values = Arrays.copyOf(means, means.length + sds.length);
        for (int i = 0; i < sds.length; i++) {
            values[means.length + i] = mask == null ? sds[i] : sds[i] * (float) Math.sqrt(mask[i]);
        }
        return values;
    }
}
