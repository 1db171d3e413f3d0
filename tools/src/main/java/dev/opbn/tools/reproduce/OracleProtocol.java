package dev.opbn.tools.reproduce;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.Oracles;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.evaluation.Score;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.reproduce.probes.Probe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The paper's protocol: train on simulated oracles' answers, then score held-out items by probes and by triplets. */
final class OracleProtocol {
    /** The measure of triplet error over the questions trained on. */
    static final String TRIPLET = "triplet";

    /** The seed whose models are kept for the figures. */
    static final long PICTURED_SEED = 1;

    private static final int TEST_TRIPLETS = 10_000;

    /**
     * A data set, and how the protocol treats it.
     *
     * @param probed the attributes that get a probe; every attribute is a question
     * @param groups a number for each item; a split keeps a group together
     */
    record Subject(
            String name, AnnotatedItems data, List<String> probed, int[] groups, double testShare, int quickSteps) {}

    /** A model, and the split that it was trained on. */
    record Pictured(Model model, AnnotatedItems training, AnnotatedItems heldOut) {}

    private final Harness harness;
    private final Subject subject;
    private final String fingerprint;

    OracleProtocol(Harness harness, Subject subject) {
        this.harness = harness;
        this.subject = subject;
        fingerprint = Fingerprint.of(subject.data().items());
    }

    /** The measure of one question's triplet error. */
    static String triplet(String question) {
        return TRIPLET + " " + question;
    }

    List<String> questions() {
        return subject.data().attributes().names();
    }

    Experiment experiment(Configuration asked) {
        Configuration configuration = new Configuration(
                harness.variation().shortened(asked.settings(), subject.quickSteps()),
                asked.questions(),
                asked.triplets(),
                asked.noise());
        Map<String, String> conditions = new HashMap<>(configuration.settings().asText());
        conditions.put("data", fingerprint);
        conditions.put("questions", String.join(",", configuration.questions()));
        conditions.put("triplets", Integer.toString(configuration.triplets()));
        conditions.put("noise", Double.toString(configuration.noise()));
        conditions.put("scored", harness.variation().validation() ? "validation" : "test");
        String name = subject.name() + " " + configuration.variant() + " " + configuration.triplets();
        return new Experiment(name, conditions, seed -> run(configuration, seed));
    }

    /** The kept model of a masked configuration with plenty of triplets, which is trained first if need be. */
    Pictured pictured(Configuration configuration) {
        Experiment experiment = experiment(configuration);
        Path file = harness.runs().modelFile(experiment, PICTURED_SEED);
        if (!Files.exists(file)) {
            harness.runs().run(experiment, PICTURED_SEED);
        }
        ItemSplit split = split(PICTURED_SEED);
        AnnotatedItems data = subject.data();
        return new Pictured(Model.load(file), data.select(split.training()), data.select(split.heldOut()));
    }

    String note(Variation.Recipe recipe) {
        ItemSplit split = split(PICTURED_SEED);
        return harness.variation().describe(recipe, subject.quickSteps()) + " Trained on "
                + Words.counted(split.training().length, "image") + ", scored on "
                + Words.counted(
                        split.heldOut().length, harness.variation().validation() ? "validation image" : "test image")
                + ". All but the seconds are errors, with angles as RMSD in degrees.";
    }

    private ItemSplit split(long seed) {
        return ItemSplit.draw(
                subject.groups(), subject.testShare(), harness.variation().validation(), seed);
    }

    private Map<String, Double> run(Configuration configuration, long seed) {
        ItemSplit split = split(seed);
        AnnotatedItems training = subject.data().select(split.training());
        AnnotatedItems test = subject.data().select(split.heldOut());
        Judgments answers = Oracles.simulate(
                training.attributes(),
                configuration.questions(),
                configuration.triplets(),
                configuration.noise(),
                seed);
        Harness.Trained trained = harness.train(configuration.settings(), seed, training.items(), answers);
        if (seed == PICTURED_SEED
                && configuration.equals(Configuration.masked(configuration.settings(), questions()))) {
            trained.model().save(harness.runs().modelFile(experiment(configuration), seed));
        }

        Embedding unseen = trained.model().embed(test.items());
        Probe probe = new Probe(means(asIfUnseen(trained.model(), training.items())), means(unseen));
        Map<String, Double> measures = trained.measures();
        subject.probed().forEach(name -> measures.put(name, probeError(probe, name, split)));
        List<String> scored = configuration.questions().isEmpty() ? questions() : configuration.questions();
        measures.putAll(tripletErrors(unseen, test.attributes(), scored, seed));
        return measures;
    }

    /** Under other ids, so that the model gives no item the correction that it learned from the judgments. */
    static Embedding asIfUnseen(Model model, Items items) {
        return model.embed(Items.ofImages(
                items.ids().stream().map(id -> "unseen " + id).toList(),
                IntStream.range(0, items.size()).mapToObj(items::row).toArray(float[][]::new),
                items.imageShape().orElseThrow()));
    }

    private double probeError(Probe probe, String attribute, ItemSplit split) {
        Attributes all = subject.data().attributes();
        if (all.isNumeric(attribute)) {
            return probe.rmsd(
                    all.select(split.training()).numbers(attribute),
                    all.select(split.heldOut()).numbers(attribute));
        }
        int[] classes = all.classes(attribute);
        return 100
                * probe.error(
                        Arrays.stream(split.training()).map(i -> classes[i]).toArray(),
                        Arrays.stream(split.heldOut()).map(i -> classes[i]).toArray());
    }

    private Map<String, Double> tripletErrors(Embedding unseen, Attributes truth, List<String> scored, long seed) {
        // Every question is drawn, so that a question's triplets are the same for every row.
        Judgments all = Oracles.simulate(truth, questions(), TEST_TRIPLETS, 0, -seed);
        Map<String, Double> errors = new HashMap<>();
        for (String question : scored) {
            int code = all.questions().indexOf(question);
            Score score = unseen.evaluate(all.select(row -> all.question(row) == code))
                    .overall();
            double error = 100 * (1 - score.accuracy().value());
            errors.put(triplet(question), error);
            errors.merge(TRIPLET, error / scored.size(), Double::sum);
        }
        return errors;
    }

    private static float[][] means(Embedding embedding) {
        return IntStream.range(0, embedding.size()).mapToObj(embedding::mean).toArray(float[][]::new);
    }
}
