package dev.opbn.tools.cli.options;

import dev.opbn.Opbn;
import dev.opbn.Trainer;
import dev.opbn.datasets.InputException;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how to train. */
public final class TrainingOptions {
    @Mixin
    public TestRows testRows = new TestRows();

    @Option(names = "--threads", paramLabel = "N", description = "Default: every core. The model is the same.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    public SettingOptions settings = new SettingOptions();

    public Trainer trainer() {
        if (threads < 1) {
            throw new InputException("--threads must be at least 1, not " + threads + ".");
        }
        return Opbn.trainer().with(settings.settings()).threads(threads);
    }

    /** The columns of the judgments that these options refer to. */
    public List<String> columns() {
        return columns(settings.settings());
    }

    public List<String> columns(Settings given) {
        List<String> columns = new ArrayList<>(testRows.columns());
        if (given.has(Setting.MASK_BY) && !given.get(Setting.MASK_BY).isEmpty()) {
            columns.add(given.get(Setting.MASK_BY));
        }
        return columns.stream().distinct().toList();
    }
}
