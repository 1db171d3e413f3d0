package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Reads a column of choices under one coding. */
public final class Choices {
    /** The codings, as lists of codes. With none, a choice is the chosen item's id. */
    static final List<String> IDS = List.of();

    static final List<String> COUNTS = List.of("counts");

    /** Real Salmon exports have the odd stray choice. A larger share means that the column is coded some other way. */
    public static final double MOST_STRAYS = 0.02;

    /**
     * What a cell says.
     *
     * @param option the place of the chosen option, from 0
     */
    record Pick(int option, int votes) {
        static final Pick NONE = new Pick(-1, 0);
        static final Pick STRAY = new Pick(-1, 1);
    }

    private final int column;
    private final int options;
    /** Empty where the options are pairs, which have no ids. */
    private final int[] optionColumns;

    private final List<String> codes;
    private final List<String> codeKeys;
    private final boolean counts;

    Choices(Binding binding, List<String> codes) {
        AnswerKind kind = binding.layout().kind;
        int[] items = binding.itemColumns();
        column = binding.answerColumn();
        options = kind == AnswerKind.ODD_ONE_OUT ? 3 : 2;
        optionColumns = kind == AnswerKind.QUADRUPLET ? new int[0] : Arrays.copyOfRange(items, 3 - options, 3);
        this.codes = codes;
        counts = codes.equals(COUNTS);
        codeKeys = codes.stream().map(Choices::codeKey).toList();
    }

    static String codeKey(String code) {
        return Cells.key(code).toLowerCase(Locale.ROOT);
    }

    int options() {
        return options;
    }

    List<String> codes() {
        return codes;
    }

    Pick pick(Row row) {
        String cell = row.cell(column);
        if (counts) {
            return counted(cell);
        }
        int option = codes.isEmpty() ? byId(row) : byCode(cell);
        if (option < 0) {
            option = byWord(cell);
        }
        if (option >= 0) {
            return new Pick(option, 1);
        }
        return Cells.isMissing(cell) ? Pick.NONE : Pick.STRAY;
    }

    private int byCode(String cell) {
        int option = codes.indexOf(cell);
        return option >= 0 ? option : codeKeys.indexOf(codeKey(cell));
    }

    /** The option whose id the choice is, in any of its spellings; else -1. */
    int byId(Row row) {
        String cell = row.cell(column);
        for (int option = 0; option < optionColumns.length; option++) {
            if (cell.equals(row.cell(optionColumns[option]))) {
                return option;
            }
        }
        if (byWord(cell) >= 0) {
            return -1;
        }
        String key = Cells.key(cell);
        for (int option = 0; option < optionColumns.length; option++) {
            if (key.equals(Cells.key(row.cell(optionColumns[option])))) {
                return option;
            }
        }
        int[] sameFile = IntStream.range(0, optionColumns.length)
                .filter(option -> isSameFile(key, Cells.key(row.cell(optionColumns[option]))))
                .toArray();
        return sameFile.length == 1 ? sameFile[0] : -1;
    }

    /** One column may hold a file's path, and another only its name. */
    private static boolean isSameFile(String one, String other) {
        return one.contains(".") && (one.endsWith("/" + other) || other.endsWith("/" + one));
    }

    int byWord(String cell) {
        if (options == 2 && cell.equalsIgnoreCase("left")) {
            return 0;
        }
        return options == 2 && cell.equalsIgnoreCase("right") ? 1 : -1;
    }

    private Pick counted(String cell) {
        OptionalInt number = Numbers.whole(cell);
        if (number.isPresent()) {
            int votes = number.getAsInt();
            return votes == 0 ? Pick.NONE : new Pick(votes > 0 ? 0 : 1, Math.abs(votes));
        }
        int option = Cells.isBoolean(cell) ? (Cells.isTrue(cell) ? 0 : 1) : byWord(cell);
        if (option >= 0) {
            return new Pick(option, 1);
        }
        return Cells.isMissing(cell) ? Pick.NONE : Pick.STRAY;
    }

    /** The error for a row whose pick is {@link Pick#STRAY}, when there are too many such. */
    InputException stray(Row row, ReadOptions given) {
        String choice = row.cell(column);
        String fault;
        if (codes.isEmpty()) {
            fault = options == 2 ? "is neither of the row's two candidates" : "is none of the row's three items";
        } else {
            fault = counts ? "is not true, false or a whole number" : "is none of the codes " + Words.some(codes);
        }
        return row.problem("the choice " + quote(choice) + " " + fault + ". Give the chosen item's id, or say how a "
                + "position is written with " + option("choiceCodes") + ". If the value marks a missed trial, add "
                + given.missingHint(List.of(choice)) + ".");
    }
}
