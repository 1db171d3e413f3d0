package dev.opbn.tools.report;

import dev.opbn.Model;
import dev.opbn.evaluation.GroupMask;
import java.util.Comparator;
import java.util.List;

/**
 * A question's mask.
 *
 * @param used the dimensions that the question uses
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
                .filter(group -> group.question().equals(question) && group.answers() > 0)
                .sorted(Comparator.comparingLong(GroupMask::answers).reversed())
                .toList();
        return new Comparison(
                of(model, question), groups.stream().limit(MOST_GROUPS).toList(), groups.size());
    }

    private static Mask of(Model model, String question) {
        return new Mask(question, model.mask(question), model.dimensionsOf(question));
    }
}
