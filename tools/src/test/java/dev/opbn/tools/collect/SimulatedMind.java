package dev.opbn.tools.collect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Answers any task from a plane, with a little noise. The items w0 to w11 stand on a grid, four across. */
record SimulatedMind(Random noise) {
    private static final double FARTHEST = Math.hypot(3, 2);

    static double distance(String a, String b) {
        int i = Integer.parseInt(a.substring(1));
        int j = Integer.parseInt(b.substring(1));
        return Math.hypot(i % 4 - j % 4, Math.floorDiv(i, 4) - Math.floorDiv(j, 4));
    }

    ObjectNode answer(JsonNode trial) {
        List<String> options =
                trial.path("options").valueStream().map(JsonNode::asText).toList();
        if (trial.path("kind").asText().equals("sort")) {
            return sort(options);
        }
        if (trial.path("kind").asText().equals("arrangement")) {
            return StudyClient.JSON
                    .createObjectNode()
                    .set(
                            "positions",
                            StudyClient.JSON.valueToTree(
                                    options.stream().map(this::place).toList()));
        }
        if (trial.has("scale")) {
            long rating = Math.round(7 - 6 * felt(options.get(0), options.get(1)) / FARTHEST);
            return StudyClient.JSON.createObjectNode().put("rating", Math.max(1, Math.min(7, rating)));
        }
        // The odd one out is the one whose two companions are closest.
        double[] distances = IntStream.range(0, options.size())
                .mapToDouble(i -> trial.hasNonNull("anchor")
                        ? felt(trial.path("anchor").asText(), options.get(i))
                        : felt(options.get((i + 1) % 3), options.get((i + 2) % 3)))
                .toArray();
        return StudyClient.choice(IntStream.range(0, options.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> distances[i]))
                .limit(trial.path("picks").asInt())
                .toList());
    }

    /** Each item goes to the nearest of three. */
    private ObjectNode sort(List<String> options) {
        List<String> centres = noise.ints(0, options.size())
                .distinct()
                .limit(3)
                .mapToObj(options::get)
                .toList();
        Map<String, List<Integer>> piles = IntStream.range(0, options.size())
                .boxed()
                .collect(Collectors.groupingBy(i -> Collections.min(
                        centres, Comparator.comparingDouble(centre -> distance(centre, options.get(i))))));
        return StudyClient.JSON.createObjectNode().set("piles", StudyClient.JSON.valueToTree(piles.values()));
    }

    private List<Double> place(String item) {
        int i = Integer.parseInt(item.substring(1));
        return List.of((i % 4 + noise.nextDouble() / 2) / 4, (Math.floorDiv(i, 4) + noise.nextDouble() / 2) / 4);
    }

    private double felt(String a, String b) {
        return distance(a, b) * Math.exp(0.15 * noise.nextGaussian());
    }
}
