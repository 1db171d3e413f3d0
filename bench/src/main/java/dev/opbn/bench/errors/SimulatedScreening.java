package dev.opbn.bench.errors;

import dev.opbn.analysis.People;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** What {@code people} makes of simulated people whose nature is known. */
final class SimulatedScreening {
    private SimulatedScreening() {}

    /** Each person's nature with their verdict, and whether clusters were found in one crowd and in two. */
    static List<String> outcomes(Scenario design, long seed) {
        People crowd = ofCrowd(design, seed);
        List<String> outcomes = new ArrayList<>();
        crowd.people().forEach(person -> outcomes.add(person.name().replaceAll("\\d", "") + ": " + person.verdict()));
        outcomes.add("one crowd: " + crowd.clusters().size() + " clusters");
        List<List<String>> camps = ofCamps(design, seed).clusters();
        boolean pure = camps.stream()
                .allMatch(camp ->
                        camp.stream().map(name -> name.charAt(0)).distinct().count() == 1);
        outcomes.add("two camps: " + camps.size() + (pure ? " clusters" : " mixed clusters"));
        return outcomes;
    }

    /** Ordinary people, one who guesses, one who never errs on another attribute, and a noisy one with another space. */
    static People ofCrowd(Scenario design, long seed) {
        Random random = new Random(seed);
        double[][] truth = Viewer.gaussianPlaces(design.items(), 2, random);
        List<Viewer> viewers = new ArrayList<>(design.viewers(truth, "ordinary", random));
        viewers.add(new Viewer("guesser", truth, 1000));
        viewers.add(new Viewer("exact other", Viewer.gaussianPlaces(design.items(), 1, random), 0));
        viewers.add(new Viewer("noisy other", Viewer.gaussianPlaces(design.items(), 2, random), 0.5));
        return People.of(design.ask(viewers, random), seed);
    }

    /** A third of the people, whose names start with b, see each item an sd away from where the rest do. */
    static People ofCamps(Scenario design, long seed) {
        Random random = new Random(seed);
        double[][] truth = Viewer.gaussianPlaces(design.items(), 2, random);
        int minority = design.people() / 3;
        List<Viewer> viewers =
                new ArrayList<>(design.viewers(truth, "a", random).subList(minority, design.people()));
        viewers.addAll(
                design.viewers(Viewer.moved(truth, 1, random), "b", random).subList(0, minority));
        return People.of(design.ask(viewers, random), seed);
    }
}
