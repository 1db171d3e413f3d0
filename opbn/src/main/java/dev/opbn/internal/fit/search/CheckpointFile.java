package dev.opbn.internal.fit.search;

import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.internal.fit.FitState;
import dev.opbn.internal.predict.Forecast;
import dev.opbn.internal.storage.Container;
import dev.opbn.internal.storage.Packer;
import dev.opbn.internal.storage.Unpacker;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A checkpoint's sections. It is scratch, which only the release that wrote it can read. */
final class CheckpointFile {
    private static final Container CONTAINER =
            new Container("OPBNCKPT", "checkpoint", "Delete it, or train without resuming.");

    /** Outside a jar, the classes belong to no release. */
    private static final String RELEASE =
            String.valueOf(CheckpointFile.class.getPackage().getImplementationVersion());

    private CheckpointFile() {}

    /** Nothing if another release wrote it. */
    static Optional<Checkpoint> read(Path file) {
        return CONTAINER.read(
                file,
                sections -> sections.find("release")
                        .filter(release -> release.getText().equals(RELEASE))
                        .map(release -> {
                            Unpacker in = sections.open("fits");
                            return new Checkpoint(
                                    sections.open("identity").getLong(),
                                    in.getMap(
                                            () -> new Checkpoint.FitId(in.getInt(), in.getInt()), () -> progress(in)));
                        }));
    }

    static void write(Checkpoint checkpoint, Path file) {
        Packer fits = new Packer();
        fits.putList(
                checkpoint.fits().entrySet(),
                fit -> pack(
                        fit.getValue(),
                        fits.putInt(fit.getKey().candidate())
                                .putInt(fit.getKey().fold())));
        Map<String, Packer> sections = new LinkedHashMap<>();
        sections.put("identity", new Packer().putLong(checkpoint.identity()));
        sections.put("release", new Packer().putText(RELEASE));
        sections.put("fits", fits);
        AtomicFile.write(file, out -> CONTAINER.write(sections, out));
    }

    private static void pack(Checkpoint.FitProgress progress, Packer out) {
        out.putList(progress.findings(), finding -> {
            for (Forecast forecast : List.of(finding.seen(), finding.unseen(), finding.swapped())) {
                out.putFloats(forecast.utilities())
                        .putFloats(forecast.distances())
                        .putFloats(forecast.expected());
            }
            out.putDouble(finding.explained()).putMatrix(finding.axes());
        });
        out.putOptional(
                progress.state(),
                state -> out.putInt(state.steps())
                        .putList(state.values(), out::putFloats)
                        .putList(state.moments(), out::putFloats)
                        .putFloats(state.curve()));
    }

    private static Checkpoint.FitProgress progress(Unpacker in) {
        Supplier<Forecast> forecast = () -> new Forecast(in.getFloats(), in.getFloats(), in.getFloats());
        return new Checkpoint.FitProgress(
                in.getList(() -> new Finding(
                        forecast.get(), forecast.get(), forecast.get(), (float) in.getDouble(), in.getMatrix())),
                in.getOptional(() -> new FitState(
                        in.getInt(), in.getList(in::getFloats), in.getList(in::getFloats), in.getFloats())));
    }
}
