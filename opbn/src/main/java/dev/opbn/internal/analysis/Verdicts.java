package dev.opbn.internal.analysis;

import static dev.opbn.internal.analysis.Concordance.CLEARLY;

import dev.opbn.analysis.Person.Verdict;
import dev.opbn.internal.stats.Numerics;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/** The rules that turn a person's figures into a verdict, beside those of the median person. */
final class Verdicts {
    private static final double CATCH_TO_PASS = 0.8;
    private static final double ONE_SIDED = 0.35;
    private static final double HURRIED = 1 / 3.0;

    /** In standard errors: a sign of a pattern that is too weak to prove one, and too strong to call someone careless. */
    private static final double HINT = 2;

    /** How many ordinary people show what a pattern would look like in so many answers. */
    private static final int PEERS = 5;

    record Finding(Verdict verdict, String reason) {}

    private final Evidence evidence;
    private final double usualLead;
    private final double usualTime;
    private final double usualLeft;
    private final boolean peopleAgree;
    private final int[] peers;

    Verdicts(Evidence evidence) {
        this.evidence = evidence;
        usualLead =
                median(evidence.present, person -> evidence.withOthers(person).lead());
        usualTime = median(evidence.present, person -> evidence.conduct(person).medianTime());
        usualLeft = median(evidence.present, person -> evidence.conduct(person).leftShare());
        Concordance all = Arrays.stream(evidence.present)
                .mapToObj(evidence::withOthers)
                .reduce(Concordance.NONE, Concordance::plus);
        peopleAgree = usualLead > CLEARLY * all.error();
        peers = Arrays.stream(evidence.present)
                .filter(person -> evidence.withOthers(person).lead() >= usualLead / 2)
                .boxed()
                .sorted(Comparator.comparingLong(person -> -evidence.answers(person)))
                .limit(PEERS)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Whether there is a common view from which someone could differ. */
    boolean peopleAgree() {
        return peopleAgree;
    }

    Finding on(int person) {
        Conduct conduct = evidence.conduct(person);
        if (conduct.catchTrials() - conduct.catchPassed() >= 2
                && conduct.catchPassed() < CATCH_TO_PASS * conduct.catchTrials()) {
            return new Finding(
                    Verdict.CARELESS,
                    "passed " + conduct.catchPassed() + " of " + conduct.catchTrials() + " catch trials");
        }
        if (conduct.flat()) {
            return new Finding(Verdict.CARELESS, "gave every pair the same rating");
        }
        Concordance others = evidence.withOthers(person);
        if (!peopleAgree || others.observations() == 0) {
            return withoutOthers(person);
        }
        boolean apart = usualLead - others.lead() > CLEARLY * others.error();
        // In a few dozen answers, someone who always taps one side can get halfway by luck.
        boolean low = others.lead() < usualLead / 2 || (habit(conduct).isPresent() && !others.beatsGuessing());
        return apart || low ? onDeparture(person, apart, low) : new Finding(Verdict.TYPICAL, "");
    }

    /** With no view to set them against, only someone who shows no pattern, where most do, can be judged. */
    private Finding withoutOthers(int person) {
        if (evidence.present.length == 1 || showsAPattern(person)) {
            return new Finding(Verdict.TYPICAL, "");
        }
        return habit(evidence.conduct(person))
                .filter(any -> 2
                                * Arrays.stream(evidence.present)
                                        .filter(this::showsAPattern)
                                        .count()
                        > evidence.present.length)
                .map(habit ->
                        new Finding(Verdict.CARELESS, "gave answers that cannot be told from guessing, and " + habit))
                .orElse(new Finding(
                        Verdict.UNCLEAR, "their answers cannot be told from guessing, or set against a shared view"));
    }

    private boolean showsAPattern(int person) {
        return evidence.withOthers(person).beatsGuessing()
                || evidence.withSelf(person).best().beatsGuessing();
    }

    /**
     * @param apart whether they agree clearly less with the others than is usual
     * @param low whether they are less than half as far above guessing, or have a guesser's habit and no clear lead
     */
    private Finding onDeparture(int person, boolean apart, boolean low) {
        Concordance others = evidence.withOthers(person);
        String agreement =
                "agrees " + percent(others.share()) + " with the others (usually " + percent(0.5 + usualLead) + ")";
        if (apart && others.z() < -CLEARLY && others.lead() < -usualLead / 2) {
            return new Finding(Verdict.BACKWARDS, agreement);
        }
        SelfAgreement withSelf = evidence.withSelf(person);
        Concordance self = withSelf.best();
        String both = agreement + " and " + percent(self.share()) + " with themselves";
        if (apart && (withSelf.exceeds(others) || (low && self.beatsGuessing() && !others.beatsGuessing()))) {
            return new Finding(Verdict.SEES_DIFFERENTLY, both);
        }
        if (!low) {
            return new Finding(Verdict.TYPICAL, "");
        }
        Optional<String> habit = habit(evidence.conduct(person));
        if (habit.isPresent() && !self.beatsGuessing() && usualLead - others.lead() > HINT * others.error()) {
            return new Finding(Verdict.CARELESS, agreement + ", and " + habit.get());
        }
        if (apart && lacksAPattern(person, self)) {
            return new Finding(Verdict.CARELESS, both);
        }
        return others.beatsGuessing() && !apart
                ? new Finding(Verdict.TYPICAL, "")
                : new Finding(
                        Verdict.UNCLEAR,
                        agreement + ", and their answers cannot show whether they have a view of their own");
    }

    /** It is not enough that no pattern shows: an ordinary person's must clearly show in as few answers. */
    private boolean lacksAPattern(int person, Concordance self) {
        if (self.observations() == 0) {
            return false;
        }
        double usual = median(
                peers, peer -> evidence.withSelf(peer, person).crossValidated().lead());
        return usual - Math.max(0, self.lead()) > CLEARLY * self.error()
                && (self.z() < HINT || self.lead() < usual / 4);
    }

    private Optional<String> habit(Conduct conduct) {
        double bias = Math.abs(conduct.leftShare() - usualLeft);
        if (bias > ONE_SIDED && bias > CLEARLY * 0.5 / Math.sqrt(conduct.left() + conduct.right())) {
            return Optional.of("chose the left " + percent(conduct.leftShare()) + " of the time");
        }
        if (conduct.medianTime() < HURRIED * usualTime) {
            return Optional.of("took " + percent(conduct.medianTime() / usualTime) + " of the usual time");
        }
        return Optional.empty();
    }

    private static double median(int[] people, IntToDoubleFunction figure) {
        return Numerics.median(Arrays.stream(people).mapToDouble(figure).toArray());
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.0f%%", 100 * share);
    }
}
