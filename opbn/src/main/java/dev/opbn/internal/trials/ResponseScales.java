package dev.opbn.internal.trials;

import dev.opbn.datasets.Judgments;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A scale for each question, which serves strangers too, and one for each person who rated under it. */
public final class ResponseScales {

    private final List<ResponseScale> scales;
    private final Map<ResponseScale.Owner, Integer> slots = new HashMap<>();

    /** Throws IllegalArgumentException if a person's scale comes without the question's. */
    public ResponseScales(List<ResponseScale> scales) {
        this.scales = List.copyOf(scales);
        IntStream.range(0, scales.size())
                .forEach(slot -> slots.put(scales.get(slot).owner(), slot));
        if (!scales.stream().allMatch(scale -> slots.containsKey(scale.owner().everyone()))) {
            throw new IllegalArgumentException("a question lacks its rating scale");
        }
    }

    static ResponseScales of(Judgments judgments) {
        Map<ResponseScale.Owner, RatedValues> questions = new LinkedHashMap<>();
        for (int row = 0; row < judgments.size(); row++) {
            if (TrialReader.isRated(judgments.kind(row))) {
                ResponseScale.Owner owner =
                        ResponseScale.Owner.of(judgments.questions().get(judgments.question(row)), judgments, row);
                questions
                        .computeIfAbsent(owner.everyone(), absent -> new RatedValues())
                        .add(owner.annotator(), judgments, row);
            }
        }
        return new ResponseScales(questions.entrySet().stream()
                .flatMap(question -> question.getValue().scales(question.getKey()).stream())
                .toList());
    }

    public List<ResponseScale> all() {
        return scales;
    }

    public int size() {
        return scales.size();
    }

    public ResponseScale get(int slot) {
        return scales.get(slot);
    }

    /** The slot of the question's scale behind a person's. */
    public int sharedSlot(int slot) {
        return slots.getOrDefault(get(slot).owner().everyone(), slot);
    }

    /** These scales as they are, and then those of the others that are new. */
    public ResponseScales extendedBy(ResponseScales others) {
        return new ResponseScales(Stream.concat(
                        scales.stream(), others.scales.stream().filter(scale -> !slots.containsKey(scale.owner())))
                .toList());
    }

    int slot(String question, Judgments judgments, int row) {
        ResponseScale.Owner owner = ResponseScale.Owner.of(question, judgments, row);
        return slots.getOrDefault(owner, slots.getOrDefault(owner.everyone(), -1));
    }
}
