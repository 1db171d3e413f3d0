package dev.opbn.tools.cli.options;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.internal.table.InputFormat;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** How to open tables. Items and judgments share these options, so a command that reads either gets them once. */
public final class TableOptions {
    private static final String MIXIN = "tables";

    @Option(
            names = "--sheet",
            paramLabel = "NAME",
            description = "The sheet to read, where a workbook has several. For answers it may be repeated.")
    List<String> sheets = new ArrayList<>();

    @Option(
            names = "--item-sheet",
            paramLabel = "NAME",
            description = "The items' sheet, where the answers are in a workbook too.")
    @Nullable
    String itemSheet;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = Encodings.class,
            description = "Of text files, such as windows-1252 for Excel's plain CSV. Default: UTF-8.")
    Charset encoding = StandardCharsets.UTF_8;

    private final CommandSpec command;

    private TableOptions(CommandSpec command) {
        this.command = command;
    }

    static final class Encodings implements ITypeConverter<Charset> {
        @Override
        public Charset convert(String name) {
            try {
                return Charset.forName(name);
            } catch (IllegalArgumentException unknown) {
                throw new TypeConversionException(
                        quote(name)
                                + " is no known encoding. Common ones are windows-1252, windows-1250, x-MacRoman and UTF-16LE.");
            }
        }
    }

    public static void addTo(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        if (Stream.of("--ids", "--judgments", "--attributes").anyMatch(spec.optionsMap()::containsKey)) {
            command.addMixin(MIXIN, new TableOptions(spec));
        }
    }

    public static TableOptions of(CommandSpec spec) {
        CommandSpec command = spec.commandLine().getCommandSpec();
        CommandSpec mixin = command.mixins().get(MIXIN);
        return mixin == null ? new TableOptions(command) : (TableOptions) mixin.userObject();
    }

    JudgmentOptions applyTo(JudgmentOptions options) {
        boolean forItems = !answersAreInWorkbook()
                && command.optionsMap().containsKey("--items")
                && isWorkbook(command.findOption("--items").getValue());
        return options.encoding(encoding).sheet(forItems ? new String[0] : sheets.toArray(String[]::new));
    }

    ItemOptions applyTo(ItemOptions options) {
        String sheet = itemSheet != null || sheets.isEmpty() || answersAreInWorkbook()
                ? itemSheet
                : sheets.get(sheets.size() - 1);
        ItemOptions encoded = options.encoding(encoding);
        return sheet == null ? encoded : encoded.sheet(sheet);
    }

    /** Runs a reader of items, whose advice then names the flag that picks their sheet. */
    <T> T readItems(ItemOptions options, Function<ItemOptions, T> reader) {
        try {
            return reader.apply(applyTo(options));
        } catch (InputException refusal) {
            throw answersAreInWorkbook()
                    ? new InputException(String.valueOf(refusal.getMessage()).replace("`sheet", "`itemSheet"), refusal)
                    : refusal;
        }
    }

    /** A second table about the items, such as their labels. */
    public Attributes readLabels(Path table) {
        ItemOptions encoded = ItemOptions.defaults().encoding(encoding);
        OptionSpec items = command.findOption("--items");
        boolean other = items != null && isWorkbook(items.getValue()) && !table.equals(items.getValue());
        return other ? Attributes.read(table, encoded) : readItems(encoded, options -> Attributes.read(table, options));
    }

    private boolean answersAreInWorkbook() {
        OptionSpec judgments = command.findOption("--judgments");
        return judgments != null
                && judgments.stringValues().stream()
                        .anyMatch(file -> isWorkbook(JudgmentInput.source(file).path()));
    }

    private static boolean isWorkbook(@Nullable Path path) {
        return path != null && Files.exists(path) && InputFormat.of(path) == InputFormat.WORKBOOK;
    }
}
