package dev.opbn.bench.crowds;

import dev.opbn.Opbn;
import dev.opbn.Trainer;
import dev.opbn.datasets.Items;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * A study's arguments: {@code data=FOLDER}; {@code features=FILE}, in place of the pictures; {@code seeds=N}; {@code tuning}, which uses other seeds and never the test data; and any
 * setting, such as {@code steps=600}.
 */
record StudyArguments(List<String> arguments) {
    StudyArguments(String[] arguments) {
        this(List.of(arguments));
    }

    boolean isTuning() {
        return arguments.contains("tuning");
    }

    List<Long> seeds() {
        long first = isTuning() ? 101 : 1;
        long count = value("seeds").map(Long::parseLong).orElse(isTuning() ? 2L : 3L);
        return LongStream.range(first, first + count).boxed().toList();
    }

    Materials materials() {
        String folder = value("data")
                .orElseThrow(() -> new IllegalArgumentException("Name the materials' folder with data=FOLDER"));
        Path items = value("features").map(Path::of).orElse(Path.of(folder, "ennis"));
        return Materials.read(Path.of(folder), Items.read(items), isTuning());
    }

    /** One fit with no validation, since a study trains dozens of models. */
    Trainer trainer(Settings fixed, long seed) {
        return overridden(fixed.with(Setting.VALIDATION, 0.0).with(Setting.SEED, seed));
    }

    /** What a user gets with no options. */
    Trainer defaultTrainer(long seed) {
        return overridden(Settings.none().with(Setting.SEED, seed));
    }

    Optional<String> value(String name) {
        return values(name).stream().findFirst();
    }

    private Trainer overridden(Settings base) {
        Settings settings = base;
        for (Setting<?> setting : Setting.all()) {
            for (String text : values(setting.name())) {
                settings = settings.withText(setting, text);
            }
        }
        return Opbn.trainer().with(settings);
    }

    /** Prints a row of a Markdown table. */
    static void row(Object label, double... figures) {
        System.out.println(Arrays.stream(figures)
                .mapToObj(figure -> String.format(Locale.ROOT, "%.2f", figure))
                .collect(Collectors.joining(" | ", "| " + label + " | ", " |")));
    }

    static void header(String... names) {
        System.out.println("| " + String.join(" | ", names) + " |\n|" + "---|".repeat(names.length));
    }

    private List<String> values(String name) {
        return arguments.stream()
                .filter(argument -> argument.startsWith(name + "="))
                .map(argument -> argument.substring(name.length() + 1))
                .toList();
    }
}
