package dev.opbn.internal.storage;

import static dev.opbn.internal.storage.Unpacker.require;
import static dev.opbn.internal.storage.Unpacker.valid;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.ENCODER;
import static dev.opbn.settings.Setting.STOP_AT;

import dev.opbn.datasets.Ids;
import dev.opbn.internal.features.Fingerprints;
import dev.opbn.internal.features.Inputs;
import dev.opbn.internal.features.KernelBasis;
import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.internal.predict.Trained;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Encoding;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.settings.SpaceKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;

/** A trained model's sections. Files that a release wrote must open in every later one. */
public final class ModelFile {
    private static final Container CONTAINER = new Container(
            "OPBNMODL", "model file", "Give a file that training wrote: restore it from a copy, or train again.");

    /** With ids alone, an item this close to the prior in a file of format 1 was in no judgment. */
    private static final float AT_THE_PRIOR = 0.02f;

    private static final List<String> ONCE_SEARCHED = List.of(
            "scale",
            "link",
            "judgment-weight",
            "feature-trust",
            "kernel-sd",
            "correction-sd",
            "kernel-width",
            "steps",
            "stop-at",
            "triplet-batch",
            "mask-learning-rate",
            "warm-up");

    private ModelFile() {}

    public static Trained read(Path file) {
        return CONTAINER.read(file, ModelFile::unpack);
    }

    public static Trained read(InputStream in) {
        return CONTAINER.read(in, ModelFile::unpack);
    }

    public static void write(Trained model, OutputStream out) throws IOException {
        Map<String, Packer> sections = new LinkedHashMap<>();
        Packer settings = new Packer();
        sections.put(
                "settings",
                settings.putList(
                        model.settings().asText().entrySet(),
                        entry -> settings.putText(entry.getKey()).putText(entry.getValue())));
        sections.put(
                "open",
                new Packer()
                        .putTexts(Setting.all().stream()
                                .filter(setting -> !model.settings().fixes(setting))
                                .map(Setting::name)
                                .toList()));
        FeatureSections.pack(model, sections);
        Packer weights = new Packer();
        sections.put(
                "weights",
                weights.putList(
                        model.weights().entrySet(),
                        entry -> weights.putText(entry.getKey()).putMatrix(entry.getValue())));
        Packer ids = new Packer().putTexts(model.ids());
        Arrays.stream(model.fingerprints().hashes()).forEach(ids::putInt);
        sections.put(
                "ids",
                ids.putFloats(model.fingerprints().projections())
                        .putBytes(model.judged().toByteArray()));
        sections.put(
                "posteriors",
                new Packer()
                        .putMatrix(model.posteriors().mean())
                        .putMatrix(model.posteriors().logSd()));
        model.ensemble()
                .ifPresent(ensemble -> sections.put(
                        EnsembleSection.NAME,
                        new EnsembleSection(ensemble, model.posteriors().draws()).pack()));
        sections.put("questions", VocabularySection.pack(model.vocabulary()));
        sections.put("calibration", new Packer().putDouble(model.temperature()));
        SummarySections.pack(model.summary(), sections);
        sections.put("diagnosis", SummarySections.pack(model.diagnosis()));
        CONTAINER.write(sections, out);
    }

    private static Trained unpack(Container.Sections sections) {
        boolean first = sections.version() == 1;
        Settings settings = settings(sections.open("settings"));
        Inputs inputs = FeatureSections.inputs(sections, settings);
        Vocabulary vocabulary = VocabularySection.unpack(sections, settings);
        Unpacker named = sections.open("ids");
        List<String> ids = named.getTexts();
        Fingerprints fingerprints = new Fingerprints(
                IntStream.generate(named::getInt).limit(ids.size()).toArray(),
                first ? new float[0] : named.getFloats());
        require(
                fingerprints.projections().length == (inputs.network().isPresent() ? ids.size() : 0),
                "the fingerprints do not fit the ids");
        ItemPosteriors posteriors = posteriors(sections.open("posteriors"), ids.size(), settings);
        Unpacker stored = sections.open("weights");
        Map<String, FMatrixRMaj> weights = stored.getMap(stored::getText, stored::getMatrix);
        Optional<KernelBasis> basis = FeatureSections.basis(sections, inputs, settings.get(DIMENSIONS));
        Optional<EnsembleSection> draws = sections.find(EnsembleSection.NAME)
                .map(in -> EnsembleSection.unpack(
                        in, posteriors, basis.map(KernelBasis::size).orElse(0), vocabulary));
        Trained model = new Trained(
                withFindingsOpen(settings, sections, inputs),
                inputs,
                basis,
                FeatureSections.novelty(sections, inputs),
                first ? VocabularySection.withSparseGroups(weights, vocabulary) : weights,
                draws.map(EnsembleSection::ensemble),
                valid(() -> Ids.of(ids)),
                fingerprints,
                first ? awayFromThePrior(posteriors) : BitSet.valueOf(named.getBytes()),
                new ItemPosteriors(
                        posteriors.mean(),
                        posteriors.logSd(),
                        draws.map(EnsembleSection::places).orElse(List.of()),
                        posteriors.keys()),
                vocabulary,
                sections.open("calibration").getDouble(),
                SummarySections.unpack(sections),
                SummarySections.diagnosis(sections));
        require(model.temperature() > 0, "its temperature is not positive");
        require(
                model.basis().isPresent() == (inputs.width() > 0 && settings.get(ENCODER) == Encoding.KERNEL),
                "its kernel does not fit the settings");
        // Building the network checks every weight's shape.
        var unused = List.of(model.geometry(), model.decoder());
        return model;
    }

    /** A setting that is younger than the file has its baseline. */
    private static Settings settings(Unpacker in) {
        Map<String, String> text = in.getMap(in::getText, in::getText);
        Settings settings = Settings.baseline();
        for (Setting<?> setting : Setting.all()) {
            String value = text.remove(setting.name());
            if (value != null) {
                settings = settings.with(valid(() -> Settings.none().withText(setting, value)));
            }
        }
        require(text.isEmpty(), "it has a setting that this version does not know");
        return settings;
    }

    /** Formats 1 and 2 do not say which settings the user gave. Those that a search used to choose count as findings. */
    private static Settings withFindingsOpen(Settings settings, Container.Sections sections, Inputs inputs) {
        boolean perceptron = inputs.width() > 0 && settings.get(ENCODER) == Encoding.PERCEPTRON;
        List<String> open = sections.find("open")
                .map(Unpacker::getTexts)
                .orElse(
                        perceptron || settings.get(Setting.PRESET) == Preset.PAPER
                                ? List.of(STOP_AT.name())
                                : ONCE_SEARCHED);
        Settings marked = settings;
        for (Setting<?> setting : Setting.all()) {
            marked = open.contains(setting.name()) ? marked.leavingOpen(setting) : marked;
        }
        return marked;
    }

    private static ItemPosteriors posteriors(Unpacker in, int items, Settings settings) {
        ItemPosteriors posteriors = new ItemPosteriors(in.getMatrix(), in.getMatrix());
        int dimensions = settings.get(Setting.SPACE) == SpaceKind.SPARSE
                ? Math.min(posteriors.dimensions(), settings.get(DIMENSIONS))
                : settings.get(DIMENSIONS);
        for (FMatrixRMaj half : List.of(posteriors.mean(), posteriors.logSd())) {
            require(
                    items > 0 && half.numRows == items && half.numCols == dimensions,
                    "the posteriors do not fit the ids");
        }
        return posteriors;
    }

    private static BitSet awayFromThePrior(ItemPosteriors posteriors) {
        BitSet away = new BitSet();
        for (int i = 0; i < posteriors.mean().getNumElements(); i++) {
            if (Math.abs(posteriors.mean().get(i)) > AT_THE_PRIOR) {
                away.set(i / posteriors.dimensions());
            }
        }
        return away;
    }
}
