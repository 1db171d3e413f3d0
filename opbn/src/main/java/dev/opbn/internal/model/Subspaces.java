package dev.opbn.internal.model;

import dev.opbn.autograd.Tensor;
import dev.opbn.internal.trials.Vocabulary;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;

/**
 * How much each dimension counts for each question, and for each group that answered it:
 *
 * <pre>
 * mask = sigmoid(questionsDiffer B_question + groupsDiffer B_cell)
 * </pre>
 *
 * Where there is nothing to tell apart, every dimension counts in full.
 */
final class Subspaces implements Part {
    private final Layout.Block ofQuestions;
    private final Layout.Block ofSlots;
    private final int[] questionOfSlot;
    /** 1 for a cell's slot, and 0 for a question's own. */
    private final FMatrixRMaj isCell;

    private final Groups cellsByQuestion;
    private final FMatrixRMaj ones;

    Subspaces(Layout layout, Vocabulary vocabulary, int dimensions) {
        int cells = vocabulary.cells().size();
        int slots = vocabulary.maskSlots();
        ofQuestions = layout.block(vocabulary.masked() && slots > 1 ? slots - cells : 0, dimensions);
        ofSlots = layout.block(cells > 0 ? slots : 0, dimensions);
        questionOfSlot = IntStream.range(0, slots)
                .map(slot -> slot < cells ? vocabulary.cells().get(slot).question() : slot - cells)
                .toArray();
        isCell = new FMatrixRMaj(slots, 1);
        IntStream.range(0, cells).forEach(slot -> isCell.set(slot, 1));
        cellsByQuestion = new Groups(questionOfSlot, slots - cells, slot -> slot < cells);
        ones = new FMatrixRMaj(slots, dimensions);
        ones.fill(1);
    }

    @Override
    public void describe(World world, Tensor parameters, Function<Prior, Tensor> hyper) {
        if (ofQuestions.rows() == 0) {
            world.put(Quantity.MASKS, parameters.tape().constant(ones));
            return;
        }
        Tensor logits = ofQuestions.in(parameters).times(hyper.apply(Prior.QUESTIONS_DIFFER));
        if (ofSlots.rows() > 0) {
            Tensor sds = parameters.tape().constant(isCell).times(hyper.apply(Prior.GROUPS_DIFFER));
            logits = logits.rows(questionOfSlot)
                    .plus(cellsByQuestion.centred(ofSlots.in(parameters)).times(sds));
        }
        world.put(Quantity.MASKS, logits.sigmoid());
    }
}
