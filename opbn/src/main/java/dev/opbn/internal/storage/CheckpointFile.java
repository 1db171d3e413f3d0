package dev.opbn.internal.storage;

import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.internal.fit.FitState;
import dev.opbn.internal.prediction.Forecast;
import dev.opbn.internal.search.Checkpoint;
import dev.opbn.internal.search.Finding;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** A checkpoint's sections. Files that a release wrote must resume in every later one. */
public final class CheckpointFile {
    private static final Container CONTAINER =
            new Container("OPBNCKPT", "checkpoint", "Delete it, or train without resuming.");

    private CheckpointFile() {}

    /**
     * Format 1, as it was written.
     *
     * @param findings arrays under names such as {@code final fit/steps}
     * @param state the weights of the fit under way, and then its optimisers' averages
     */
    public record Version1(long identity, Map<String, float[]> findings, List<float[]> state) {
        public int steps(String stage) {
            return (int) findings.getOrDefault(stage + "/steps", new float[1])[0];
        }
    }

    public static <T> T read(Path file, Function<Checkpoint, T> current, Function<Version1, T> first) {
        return CONTAINER
                .<Supplier<T>>read(file, sections -> {
                    Unpacker run = sections.open("identity");
                    long identity = run.getLong();
                    if (sections.version() == 1) {
                        Unpacker findings = sections.open("findings");
                        Unpacker state = sections.open("state");
                        Version1 old = new Version1(
                                identity,
                                findings.getMap(findings::getText, findings::getFloats),
                                state.getList(state::getFloats));
                        return () -> first.apply(old);
                    }
                    Unpacker in = sections.open("fits");
                    Checkpoint saved = new Checkpoint(
                            identity,
                            run.getInt() == 1,
                            in.getMap(() -> new Checkpoint.FitId(in.getInt(), in.getInt()), () -> progress(in)));
                    return () -> current.apply(saved);
                })
                .get();
    }

    public static void write(Checkpoint checkpoint, Path file) {
        Packer fits = new Packer();
        fits.putList(
                checkpoint.fits().entrySet(),
                fit -> pack(
                        fit.getValue(),
                        fits.putInt(fit.getKey().candidate())
                                .putInt(fit.getKey().fold())));
        Map<String, Packer> sections = new LinkedHashMap<>();
        sections.put("identity", new Packer().putLong(checkpoint.identity()).putInt(checkpoint.firstPlan() ? 1 : 0));
        sections.put("fits", fits);
        AtomicFile.write(file, out -> CONTAINER.write(sections, out));
    }

    private static void pack(Checkpoint.FitProgress progress, Packer out) {
        out.putList(progress.findings(), finding -> {
            for (Forecast forecast : List.of(finding.seen(), finding.unseen())) {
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
                in.getList(() -> new Finding(forecast.get(), forecast.get(), (float) in.getDouble(), in.getMatrix())),
                in.getOptional(() -> new FitState(
                        in.getInt(), in.getList(in::getFloats), in.getList(in::getFloats), in.getFloats())));
    }
}
