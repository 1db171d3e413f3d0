package dev.opbn.datasets.internal.schema;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.internal.table.Header;
import java.util.List;
import java.util.stream.Stream;

/** The ways in which tools lay out an answer in a row. Of several that say the same, the earliest is used. */
@SuppressWarnings("ImmutableEnumChecker") // the array never leaves
public enum Layout {
    SALMON(AnswerKind.TRIPLET, Roles.CHOICE, "anchor", "left", "right"),
    CHOICE(AnswerKind.TRIPLET, Roles.CHOICE, "anchor", "left", "right"),
    ORDERED(AnswerKind.TRIPLET, "", "anchor", "closer", "farther"),
    ODD_BY_ID(AnswerKind.ODD_ONE_OUT, "odd", "a", "b", "c"),
    ODD_BY_PLACE(AnswerKind.ODD_ONE_OUT, Roles.CHOICE, "a", "b", "c"),
    ODD_LAST(AnswerKind.ODD_ONE_OUT, "", "a", "b", "odd"),
    QUADRUPLET(AnswerKind.QUADRUPLET, "", "closer1", "closer2", "farther1", "farther2"),
    CHOICE_OF_PAIR(AnswerKind.QUADRUPLET, Roles.CHOICE, "left1", "left2", "right1", "right2"),
    /** The anchor is followed by however many ranked and unranked columns the header has. */
    RANKING(AnswerKind.RANKING, "", "anchor"),
    SIMILARITY(AnswerKind.RATING, Roles.SIMILARITY, "a", "b"),
    DISSIMILARITY(AnswerKind.RATING, Roles.DISSIMILARITY, "a", "b"),
    /** The header does not say which way the scale runs. */
    RATING(AnswerKind.RATING, Roles.RATING, "a", "b"),
    SORT(AnswerKind.SORT, "pile", "item"),
    ARRANGEMENT(AnswerKind.ARRANGEMENT, "y", "item", "x");

    public final AnswerKind kind;
    /** Empty where the order of the items is the answer. */
    private final String answerRole;

    private final String[] itemRoles;

    Layout(AnswerKind kind, String answerRole, String... itemRoles) {
        this.kind = kind;
        this.answerRole = answerRole;
        this.itemRoles = itemRoles;
    }

    boolean hasAnswerColumn() {
        return !answerRole.isEmpty();
    }

    public boolean hasChoice() {
        return hasAnswerColumn()
                && kind != AnswerKind.RATING
                && kind != AnswerKind.SORT
                && kind != AnswerKind.ARRANGEMENT;
    }

    boolean isOfThree() {
        return kind == AnswerKind.TRIPLET || kind == AnswerKind.ODD_ONE_OUT;
    }

    /** Those of the items, and then that of the answer. */
    public List<String> roles() {
        return Stream.concat(Stream.of(itemRoles), Stream.of(answerRole))
                .filter(role -> !role.isEmpty())
                .toList();
    }

    /** The names by which a role is recognised in this layout, with bars between them. */
    String names(String role) {
        if (this == SALMON) {
            return (role.equals(Roles.ANCHOR) ? "head" : role.equals(Roles.CHOICE) ? "winner" : role) + "_filename";
        }
        if (this == ODD_BY_PLACE && role.equals(Roles.CHOICE)) {
            return Roles.CHOICE;
        }
        if (this == RANKING && role.equals(Roles.ANCHOR)) {
            return Roles.names(role) + "|query|reference|ref";
        }
        return kind == AnswerKind.RATING && !role.equals(answerRole) ? Roles.namesInPair(role) : Roles.names(role);
    }

    /** Whether this is a layout for what a cell in a column of kinds says. */
    public boolean isCalled(String name) {
        return Stream.of(kind.name(), kind == AnswerKind.RATING ? answerRole : kind.name())
                .map(Header::key)
                .anyMatch(Header.key(name)::equals);
    }

    String content() {
        return switch (kind) {
            case TRIPLET -> "triplets";
            case ODD_ONE_OUT -> "odd-one-out trials";
            case QUADRUPLET -> "quadruplets";
            case RANKING -> "rankings";
            case RATING -> "ratings";
            case SORT -> "free sorts";
            case ARRANGEMENT -> "arrangements";
        };
    }
}
