package dev.opbn.tools.collect.web;

import static dev.opbn.tools.collect.web.JsonBody.require;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.tools.collect.design.TrialFormat;
import dev.opbn.tools.collect.store.Placing;
import dev.opbn.tools.collect.store.Reply;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Reads the answer in {@code POST /api/answers}, and checks it against the study's task. */
record ReplyReader(TrialFormat format) {
    private static final long LONGEST_RESPONSE = Duration.ofDays(365).toMillis();
    private static final int LONGEST_NAME = 100;

    Reply read(JsonBody body) {
        JsonNode json = body.json();
        double milliseconds =
                json.hasNonNull("milliseconds") ? body.number("milliseconds", 0, LONGEST_RESPONSE) : Double.NaN;
        TrialFormat.Scale scale = format.scale();
        return switch (format.task()) {
            case TRIPLET, ODD_ONE_OUT, RANKING ->
                new Reply(choice(json.path("choice")), Double.NaN, null, milliseconds);
            case RATING ->
                new Reply(List.of(), body.number("rating", scale.lowest(), scale.highest()), null, milliseconds);
            case SORT -> new Reply(List.of(), Double.NaN, sort(json), milliseconds);
            case ARRANGEMENT -> new Reply(List.of(), Double.NaN, arrangement(json.path("positions")), milliseconds);
        };
    }

    private List<Integer> choice(JsonNode choice) {
        require(
                arePositions(choice)
                        && choice.size() == format.picks()
                        && Set.copyOf(numbers(choice)).size() == format.picks(),
                "choice",
                "a list of " + (format.picks() == 1 ? "one position" : format.picks() + " different positions")
                        + " from 0 to " + (format.options() - 1));
        return numbers(choice);
    }

    private Placing sort(JsonNode json) {
        JsonNode given = json.path("piles");
        require(
                given.isArray() && given.valueStream().allMatch(this::arePositions),
                "piles",
                "lists of positions from 0 to " + (format.options() - 1));
        List<List<Integer>> piles =
                given.valueStream().map(ReplyReader::numbers).toList();
        List<Integer> placed = piles.stream().flatMap(List::stream).toList();
        for (int option = 0; option < format.options(); option++) {
            int times = Collections.frequency(placed, option);
            require(
                    times == 1,
                    "piles",
                    "such that each option is on one pile, but option " + option
                            + (times == 0 ? " is on none" : " is there " + times + " times"));
        }
        JsonNode names = json.path("names");
        if (format.piles().isEmpty()) {
            require(piles.stream().noneMatch(List::isEmpty), "piles", "without empty piles in an open sort");
            return new Placing(
                    piles,
                    json.hasNonNull("names") ? names(names, piles.size()) : Collections.nCopies(piles.size(), ""),
                    List.of());
        }
        require(
                piles.size() == format.piles().size(),
                "piles",
                "a list for each of the study's " + format.piles().size() + " piles, even if it is empty");
        require(
                !json.hasNonNull("names")
                        || names.valueStream().map(JsonNode::asText).toList().equals(format.piles()),
                "names",
                "left out of a closed sort");
        return new Placing(piles, format.piles(), List.of());
    }

    private static List<String> names(JsonNode names, int piles) {
        require(
                names.isArray()
                        && names.size() == piles
                        && names.valueStream()
                                .allMatch(name -> name.isNull()
                                        || (name.isTextual() && name.asText().length() <= LONGEST_NAME)),
                "names",
                "a text of up to " + LONGEST_NAME + " characters for each pile");
        return names.valueStream()
                .map(name -> name.isNull() ? "" : JsonBody.typed(name))
                .toList();
    }

    private Placing arrangement(JsonNode given) {
        require(
                given.isArray()
                        && given.size() == format.options()
                        && given.valueStream().allMatch(ReplyReader::isPoint),
                "positions",
                "an [x, y] from 0 to 1 for each of the " + format.options() + " options");
        // Adding 0 makes -0 and 0 one spot.
        List<List<Double>> positions = given.valueStream()
                .map(point ->
                        List.of(point.get(0).asDouble() + 0.0, point.get(1).asDouble() + 0.0))
                .toList();
        require(Set.copyOf(positions).size() > 1, "positions", "at more than one spot");
        return new Placing(List.of(), List.of(), positions);
    }

    private static boolean isPoint(JsonNode point) {
        return point.isArray()
                && point.size() == 2
                && point.valueStream().allMatch(value -> JsonBody.isWithin(value, 0, 1));
    }

    private boolean arePositions(JsonNode list) {
        return list.isArray()
                && list.valueStream()
                        .allMatch(value -> value.isInt() && JsonBody.isWithin(value, 0, format.options() - 1));
    }

    private static List<Integer> numbers(JsonNode list) {
        return list.valueStream().map(JsonNode::asInt).toList();
    }
}
