package dev.opbn.tools.report;

import dev.opbn.Model;
import dev.opbn.evaluation.GroupMask;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A question's mask.
 *
 * @param used the dimensions that the question relies on: those that carry its distances, and have at least half of
 *     its largest weight
 */
record Mask(String question, float[] weights, int[] used) {
    private static final int MOST_GROUPS = 200;

    /**
     * One question's mask, and the masks of the groups that answered it most.
     *
     * @param groupsInAll how many groups answered, shown or not
     */
    record Comparison(Mask shared, List<GroupMask> groups, int groupsInAll) {}

    static List<Mask> ofQuestions(Model model) {
        return model.questions().stream().map(question -> of(model, question)).toList();
    }

    static List<Comparison> ofGroups(Model model) {
        List<GroupMask> all = model.groupMasks();
        return model.questions().stream()
                .map(question -> compare(model, question, all))
                .filter(comparison -> !comparison.groups().isEmpty())
                .toList();
    }

    private static Comparison compare(Model model, String question, List<GroupMask> all) {
        List<GroupMask> groups = all.stream()
                .filter(group -> group.question().equals(question))
                .sorted(Comparator.comparingLong(GroupMask::answers).reversed())
                .toList();
        return new Comparison(
                of(model, question), groups.stream().limit(MOST_GROUPS).toList(), groups.size());
    }

    private static Mask of(Model model, String question) {
        float[] weights = model.mask(question);
        int[] carrying = model.dimensionsOf(question);
        double largest =
                Arrays.stream(carrying).mapToDouble(h -> weights[h]).max().orElse(0);
        return new Mask(
                question,
                weights,
                Arrays.stream(carrying).filter(h -> weights[h] >= largest / 2).toArray());
    }
}
