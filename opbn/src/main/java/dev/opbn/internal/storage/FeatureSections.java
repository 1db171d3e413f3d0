package dev.opbn.internal.storage;

import static dev.opbn.internal.storage.Unpacker.require;
import static dev.opbn.internal.storage.Unpacker.valid;
import static dev.opbn.settings.Setting.GAMMA;
import static dev.opbn.settings.Setting.SCALING;

import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.NetworkId;
import dev.opbn.internal.features.Bulk;
import dev.opbn.internal.features.Inputs;
import dev.opbn.internal.features.Kernel;
import dev.opbn.internal.features.KernelBasis;
import dev.opbn.internal.features.Landmarks;
import dev.opbn.internal.features.Novelty;
import dev.opbn.internal.features.Outliers;
import dev.opbn.internal.features.Scaler;
import dev.opbn.internal.features.UsualRange;
import dev.opbn.internal.features.View;
import dev.opbn.internal.predict.Trained;
import dev.opbn.settings.Scaling;
import dev.opbn.settings.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.ejml.data.FMatrixRMaj;

/** The sections of a model file that turn an item into what the encoder gets. Format 1 has only the first. */
final class FeatureSections {
    private FeatureSections() {}

    static void pack(Trained model, Map<String, Packer> sections) {
        Inputs inputs = model.inputs();
        Packer own = pack(inputs.scaler(), new Packer());
        own.putOptional(
                Optional.ofNullable(inputs.imageShape()),
                shape -> own.putInt(shape.height()).putInt(shape.width()).putInt(shape.channels()));
        sections.put("inputs", own.putTexts(inputs.featureNames()));
        if (!inputs.outliers().columns().isEmpty()) {
            sections.put("outliers", pack(inputs.outliers()));
        }
        inputs.network().ifPresent(network -> pack(network, sections));
        model.basis().ifPresent(basis -> {
            Packer out = new Packer();
            out.putList(
                    basis.kernel().components(),
                    component -> pack(component.landmarks(), out).putDouble(component.share()));
            sections.put(
                    "kernel",
                    out.putDouble(basis.kernel().width())
                            .putMatrix(basis.projection())
                            .putMatrix(basis.mean()));
        });
        UsualRange range = model.novelty().range();
        Packer novelty = new Packer();
        sections.put(
                "novelty",
                novelty.putList(
                                model.novelty().detectors(),
                                detector -> pack(detector.landmarks(), novelty).putDouble(detector.limit()))
                        .putDouble(range.leastMean())
                        .putDouble(range.mostMean())
                        .putDouble(range.leastLogSd())
                        .putDouble(range.mostLogSd()));
    }

    static Inputs inputs(Container.Sections sections, Settings settings) {
        Unpacker in = sections.open("inputs");
        Scaler scaler = scaler(in, settings.get(SCALING), settings.get(GAMMA));
        Optional<ImageShape> shape =
                in.getOptional(() -> valid(() -> new ImageShape(in.getInt(), in.getInt(), in.getInt())));
        List<String> names = in.getTexts();
        require(
                scaler.features() >= 0
                        && shape.stream().allMatch(s -> s.size() == scaler.features())
                        && (names.isEmpty() || names.size() == scaler.features()),
                "the scaling does not fit the features");
        return new Inputs(
                sections.find("outliers")
                        .map(outliers -> outliers(outliers, scaler.features()))
                        .orElse(Outliers.NONE),
                scaler,
                shape.orElse(null),
                names,
                sections.find("network").map(network -> pretraining(network, sections)));
    }

    private static void pack(Inputs.Pretraining network, Map<String, Packer> sections) {
        NetworkId id = network.id();
        sections.put(
                "network",
                pack(
                        network.scaler(),
                        new Packer().putText(id.name()).putText(id.hash()).putText(id.textColumn())));
        if (id.reading() != NetworkId.Reading.PLAIN) {
            sections.put("reading", new Packer().putText(id.reading().name()));
        }
    }

    private static Inputs.Pretraining pretraining(Unpacker in, Container.Sections sections) {
        NetworkId.Reading reading = sections.find("reading")
                .map(section -> NetworkId.Reading.valueOf(section.getText()))
                .orElse(NetworkId.Reading.PLAIN);
        return new Inputs.Pretraining(
                new NetworkId(in.getText(), in.getText(), in.getText(), reading), scaler(in, Scaling.GLOBAL, 1));
    }

    static Optional<KernelBasis> basis(Container.Sections sections, Inputs inputs, int dimensions) {
        return sections.find("kernel").map(in -> {
            List<Kernel.Component> components = in.getList(() -> {
                View view = View.valueOf(in.getText());
                return new Kernel.Component(Landmarks.of(view, rows(in, view, inputs)), (float) in.getDouble());
            });
            KernelBasis basis = new KernelBasis(
                    new Kernel(components, (float) in.getDouble()), in.getMatrix(), in.getMatrix(), dimensions);
            require(
                    !components.isEmpty()
                            && components.stream()
                                    .allMatch(component ->
                                            component.landmarks().rows().numRows == basis.projection().numRows)
                            && basis.mean().numRows == 1
                            && basis.mean().numCols == basis.size(),
                    "the kernel's parts do not fit each other");
            return basis;
        });
    }

    static Novelty novelty(Container.Sections sections, Inputs inputs) {
        return sections.find("novelty")
                .map(in -> new Novelty(
                        in.getList(() -> {
                            View view = View.valueOf(in.getText());
                            return new Novelty.Detector(view, rows(in, view, inputs), (float) in.getDouble());
                        }),
                        new UsualRange(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble())))
                .orElse(Novelty.NONE);
    }

    private static Packer pack(Outliers outliers) {
        Packer out = new Packer();
        return out.putList(
                List.copyOf(outliers.columns().entrySet()),
                column -> out.putInt(column.getKey())
                        .putDouble(column.getValue().low())
                        .putDouble(column.getValue().high())
                        .putDouble(column.getValue().leastGap()));
    }

    private static Outliers outliers(Unpacker in, int features) {
        Map<Integer, Bulk> columns = new TreeMap<>();
        in.getList(() -> Map.entry(in.getInt(), new Bulk(in.getDouble(), in.getDouble(), in.getDouble())))
                .forEach(column -> columns.put(column.getKey(), column.getValue()));
        require(
                columns.keySet().stream().allMatch(column -> column >= 0 && column < features),
                "the outliers do not fit the features");
        return new Outliers(columns);
    }

    private static Packer pack(Scaler scaler, Packer out) {
        out.putInt(scaler.width());
        DoubleStream.concat(Arrays.stream(scaler.centre()), Arrays.stream(scaler.spread()))
                .forEach(out::putDouble);
        return out;
    }

    private static Scaler scaler(Unpacker in, Scaling scaling, double gamma) {
        double[] centre = in.getList(in::getDouble).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
        return new Scaler(
                scaling,
                gamma,
                centre,
                DoubleStream.generate(in::getDouble).limit(centre.length).toArray());
    }

    private static Packer pack(Landmarks landmarks, Packer out) {
        return out.putText(landmarks.view().name()).putMatrix(landmarks.rows());
    }

    private static FMatrixRMaj rows(Unpacker in, View view, Inputs inputs) {
        FMatrixRMaj rows = in.getMatrix();
        require(rows.numRows > 0 && rows.numCols == inputs.width(view), "the landmarks do not fit the features");
        return rows;
    }
}
