package dev.opbn.tools.collect.design;

import java.util.List;

/**
 * What every trial of a study shows, and how it is answered.
 *
 * @param options how many items are shown besides the anchor
 * @param picks how many of them are chosen, in order; none unless the answer is a choice
 * @param piles the names of a closed sort's piles, and otherwise empty
 */
public record TrialFormat(StudyTask task, int options, int picks, Scale scale, List<String> piles) {
    TrialFormat(StudyTask task, int options, int picks) {
        this(task, options, picks, Scale.NONE, List.of());
    }

    /** Whole numbers from least to most alike, with the words at each end. */
    public record Scale(int lowest, int highest, String lowEnd, String highEnd) {
        public static final Scale NONE = new Scale(0, 0, "", "");
    }

    public int itemsShown() {
        return task.hasAnchor() ? options + 1 : options;
    }

    /** Of a trial's items, those after the anchor. */
    public <T> List<T> optionsOf(List<T> items) {
        return items.subList(items.size() - options, items.size());
    }

    /** For messages. */
    public String inWords() {
        return switch (task) {
            case TRIPLET, ODD_ONE_OUT -> Keywords.of(task);
            case RANKING -> "ranking " + picks + " of " + options;
            case SORT -> "sort of " + options + (piles.isEmpty() ? "" : " into " + String.join(", ", piles));
            case ARRANGEMENT -> "arrangement of " + options;
            case RATING ->
                "rating from %d (%s) to %d (%s)".formatted(scale.lowest, scale.lowEnd, scale.highest, scale.highEnd);
        };
    }
}
