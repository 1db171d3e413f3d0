package dev.opbn.internal.storage;

import static dev.opbn.internal.storage.Unpacker.require;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.InputException;
import dev.opbn.internal.prediction.AnswerCounts;
import dev.opbn.internal.prediction.Inputs;
import dev.opbn.internal.prediction.Places;
import dev.opbn.internal.prediction.Scaler;
import dev.opbn.internal.prediction.Trained;
import dev.opbn.internal.prediction.Vocabulary;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.FMatrixRMaj;

/** A trained model's sections. Files that a release wrote must open in every later one. */
public final class ModelFile {
    private static final Container CONTAINER = new Container(
            "OPBNMODL", "model file", "Give a file that training wrote: restore it from a copy, or train again.");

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
        sections.put("inputs", pack(model.inputs()));
        Packer weights = new Packer();
        sections.put(
                "weights",
                weights.putList(
                        model.weights().entrySet(),
                        entry -> weights.putText(entry.getKey()).putMatrix(entry.getValue())));
        Packer ids = new Packer().putTexts(model.ids());
        Arrays.stream(model.fingerprints()).forEach(ids::putInt);
        sections.put("ids", ids);
        sections.put(
                "posteriors",
                new Packer()
                        .putMatrix(model.places().mean())
                        .putMatrix(model.places().logSd()));
        sections.put("questions", pack(model.vocabulary(), model.counts()));
        sections.put("calibration", new Packer().putDouble(model.temperature()));
        SummarySections.pack(model.summary(), sections);
        CONTAINER.write(sections, out);
    }

    private static Trained unpack(Container.Sections sections) {
        Settings settings = settings(sections.open("settings"));
        Unpacker weights = sections.open("weights");
        Unpacker named = sections.open("ids");
        List<String> ids = named.getTexts();
        int[] fingerprints = IntStream.generate(named::getInt).limit(ids.size()).toArray();
        Unpacker posteriors = sections.open("posteriors");
        Places places = new Places(posteriors.getMatrix(), posteriors.getMatrix());
        for (FMatrixRMaj half : List.of(places.mean(), places.logSd())) {
            require(
                    !ids.isEmpty() && half.numRows == ids.size() && half.numCols == settings.get(Setting.DIMENSIONS),
                    "the posteriors do not fit the ids");
        }
        Unpacker questions = sections.open("questions");
        Vocabulary vocabulary = new Vocabulary(questions.getTexts(), questions.getTexts(), questions.getTexts());
        require(!vocabulary.questions().isEmpty(), "it has no question");
        Trained model = new Trained(
                settings,
                inputs(sections.open("inputs"), settings),
                map(weights, weights::getMatrix),
                valid(() -> Ids.of(ids)),
                fingerprints,
                places,
                vocabulary,
                counts(questions, vocabulary),
                sections.open("calibration").getDouble(),
                SummarySections.unpack(sections));
        require(model.temperature() > 0, "its temperature is not positive");
        // Building the network checks every weight's shape.
        var unused = model.geometry();
        return model;
    }

    /** A setting added after version 1 must get, here, the value that older models were trained with. */
    private static Settings settings(Unpacker in) {
        Map<String, String> text = map(in, in::getText);
        Settings settings = Settings.none();
        for (Setting<?> setting : Setting.all()) {
            require(text.containsKey(setting.name()), "it lacks the setting " + setting);
            settings = settings.with(valid(
                    () -> Settings.none().withText(setting, text.getOrDefault(setting.name(), ""))));
        }
        return settings;
    }

    private static Packer pack(Inputs inputs) {
        Packer out = new Packer();
        out.putList(Arrays.stream(inputs.scaler().centre()).boxed().toList(), out::putDouble);
        Arrays.stream(inputs.scaler().spread()).forEach(out::putDouble);
        out.putList(
                Stream.ofNullable(inputs.imageShape()).toList(),
                shape -> out.putInt(shape.height()).putInt(shape.width()).putInt(shape.channels()));
        return out.putTexts(inputs.featureNames());
    }

    private static Inputs inputs(Unpacker in, Settings settings) {
        double[] centre = in.getList(in::getDouble).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
        double[] spread = new double[centre.length];
        Arrays.setAll(spread, i -> in.getDouble());
        Scaler scaler = new Scaler(settings.get(Setting.SCALING), settings.get(Setting.GAMMA), centre, spread);
        List<ImageShape> shape = in.getList(() -> valid(() -> new ImageShape(in.getInt(), in.getInt(), in.getInt())));
        List<String> names = in.getTexts();
        require(
                scaler.features() >= 0
                        && shape.stream().allMatch(s -> s.size() == scaler.features())
                        && (names.isEmpty() || names.size() == scaler.features()),
                "the scaling does not fit the features");
        return new Inputs(scaler, shape.isEmpty() ? null : shape.get(0), names);
    }

    private static Packer pack(Vocabulary vocabulary, AnswerCounts counts) {
        Packer out = new Packer()
                .putTexts(vocabulary.questions())
                .putTexts(vocabulary.annotators())
                .putTexts(vocabulary.groups());
        Arrays.stream(counts.byAnnotator()).forEach(out::putLong);
        Arrays.stream(counts.byQuestionAndGroup()).flatMapToLong(Arrays::stream).forEach(out::putLong);
        return out;
    }

    private static AnswerCounts counts(Unpacker in, Vocabulary vocabulary) {
        return new AnswerCounts(
                slots(in, vocabulary.annotators()),
                vocabulary.questions().stream()
                        .map(question -> slots(in, vocabulary.groups()))
                        .toArray(long[][]::new));
    }

    private static long[] slots(Unpacker in, List<String> names) {
        return IntStream.rangeClosed(0, names.size())
                .mapToLong(slot -> in.getLong())
                .toArray();
    }

    private static <T> Map<String, T> map(Unpacker in, Supplier<T> value) {
        Map<String, T> map = new LinkedHashMap<>();
        in.getList(() -> Map.entry(in.getText(), value.get()))
                .forEach(entry -> map.put(entry.getKey(), entry.getValue()));
        return map;
    }

    /** What would be bad input from a user is damage in a file of ours. */
    private static <T> T valid(Supplier<T> value) {
        try {
            return value.get();
        } catch (InputException invalid) {
            throw new IllegalArgumentException("it holds an impossible value", invalid);
        }
    }
}
