package dev.opbn.tools.cli.options;

import dev.opbn.datasets.InputException;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A mixin that offers every {@link Setting} as an option. */
@Command
public final class SettingOptions {
    private final Map<Setting<?>, OptionSpec> options = new LinkedHashMap<>();

    @Spec
    void addOptionsTo(CommandSpec spec) {
        for (Setting<?> setting : Setting.all()) {
            OptionSpec option = OptionSpec.builder("--" + setting.name())
                    .type(String.class)
                    .paramLabel(setting.valueLabel())
                    .description(setting.description().replace("%", "%%"))
                    .build();
            options.put(setting, option);
            spec.addOption(option);
        }
    }

    /** The settings that were given, and no others. */
    public Settings settings() {
        Settings settings = Settings.none();
        for (Map.Entry<Setting<?>, OptionSpec> entry : options.entrySet()) {
            String text = entry.getValue().getValue();
            if (text != null) {
                settings = settings.withText(entry.getKey(), text);
            }
        }
        return settings;
    }

    /** Reads a file of options, as {@code train @FILE} would. It may hold settings only. */
    public static Settings readRecipe(Path file) {
        if (!Files.isReadable(file) || Files.isDirectory(file)) {
            throw new InputException("Cannot read the recipe " + file + ". Check its path.");
        }
        SettingOptions recipe = new SettingOptions();
        try {
            List<String> words = new OptionFiles(UnaryOperator.identity()).expand(List.of("@" + file));
            new CommandLine(recipe)
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .parseArgs(words.toArray(String[]::new));
            return recipe.settings();
        } catch (ParameterException e) {
            throw new InputException(file + ": " + e.getMessage() + ". A recipe holds only the settings of train.", e);
        }
    }
}
