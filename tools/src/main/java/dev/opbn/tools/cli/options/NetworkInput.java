package dev.opbn.tools.cli.options;

import dev.opbn.Model;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.NetworkId;
import dev.opbn.pretrained.FeatureExtractor;
import dev.opbn.pretrained.PretrainedNetwork;
import dev.opbn.tools.cli.output.Flags;
import dev.opbn.tools.cli.output.NetworkDisplay;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that name a pretrained network, and what it is to read. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class NetworkInput implements Input {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--pretrained",
            paramLabel = "NETWORK",
            description = "Read photos or texts through this network: a folder, or a name on Hugging Face such as "
                    + "facebook/dinov2-small or sentence-transformers/all-MiniLM-L6-v2. A model remembers its own.")
    @Nullable
    String name;

    @Option(
            names = "--text",
            paramLabel = "COLUMN",
            description = "The column of --items that the network reads. Without --items, it reads the ids.")
    @Nullable
    String text;

    /** The network of {@code --pretrained}, which is downloaded if need be. */
    public Optional<PretrainedNetwork> named() {
        if (name == null && text != null) {
            throw new InputException("--text needs a network to read it. Add --pretrained "
                    + "sentence-transformers/all-MiniLM-L6-v2, or leave --text out.");
        }
        return Optional.ofNullable(name).map(network -> PretrainedNetwork.load(network, display()));
    }

    /** The network that a model was trained with: that of {@code --pretrained}, or else the one that it records. */
    Optional<PretrainedNetwork> of(Model model) {
        NetworkId recorded = model.network().orElse(null);
        if (recorded == null && isGiven()) {
            throw new InputException("The model was trained without a pretrained network. Leave out --pretrained and "
                    + "--text, or train again with them.");
        }
        return Optional.ofNullable(recorded)
                .map(id -> name == null ? PretrainedNetwork.load(id) : PretrainedNetwork.load(name, id, display()));
    }

    public Optional<String> name() {
        return Optional.ofNullable(name);
    }

    public boolean isGiven() {
        return name != null || text != null;
    }

    public Optional<FeatureExtractor> extractor() {
        return named().map(this::extractor);
    }

    /** It uses the cache, and the command's {@code --threads} if it has them. */
    public FeatureExtractor extractor(PretrainedNetwork network) {
        FeatureExtractor extractor = network.extractor()
                .cached()
                .onProgress(display())
                .onNote(note -> err().println("Note: " + Flags.in(note)));
        OptionSpec threads = spec.commandLine().getCommandSpec().findOption("--threads");
        if (threads != null && threads.getValue() instanceof Integer count) {
            extractor = extractor.threads(count);
        }
        return text == null ? extractor : extractor.text(text);
    }

    @Override
    public List<Path> paths() {
        File[] files = name == null ? null : new File(name).listFiles();
        return files == null ? List.of() : Stream.of(files).map(File::toPath).toList();
    }

    private NetworkDisplay display() {
        return new NetworkDisplay(err(), System::nanoTime);
    }

    private PrintWriter err() {
        return spec.commandLine().getErr();
    }
}
