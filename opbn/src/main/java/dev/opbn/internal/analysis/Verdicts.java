package dev.opbn.internal.analysis;

import static dev.opbn.internal.analysis.Concordance.CLEARLY;

import dev.opbn.analysis.Person.Verdict;
import dev.opbn.internal.stats.Numerics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The rules that turn a person's figures into a verdict, beside those of the median person. */
final class Verdicts {
    private static final double CATCH_TO_PASS = 0.8;
    private static final double ONE_SIDED = 0.35;
    private static final double HURRIED = 1 / 3.0;

    /** In standard errors: a sign of a pattern that is too weak to prove one, and too strong to call someone careless. */
    private static final double HINT = 2;

    record Evidence(Concordance withOthers, SelfAgreement withSelf, Conduct conduct) {}

    record Finding(Verdict verdict, String reason) {}

    private final double usualLead;
    private final double usualSelfLead;
    private final double usualTime;
    private final double usualLeft;
    private final boolean peopleAgree;

    Verdicts(List<Evidence> people) {
        usualLead = median(people, person -> person.withOthers.lead());
        usualSelfLead = median(people, person -> person.withSelf.best().lead());
        usualTime = median(people, person -> person.conduct.medianTime());
        usualLeft = median(people, person -> person.conduct.leftShare());
        Concordance all = people.stream().map(Evidence::withOthers).reduce(Concordance.NONE, Concordance::plus);
        peopleAgree = usualLead > CLEARLY * all.error();
    }

    /** Whether there is a common view from which someone could differ. */
    boolean peopleAgree() {
        return peopleAgree;
    }

    Finding on(Evidence person) {
        Conduct conduct = person.conduct;
        if (conduct.catchTrials() - conduct.catchPassed() >= 2
                && conduct.catchPassed() < CATCH_TO_PASS * conduct.catchTrials()) {
            return new Finding(
                    Verdict.CARELESS,
                    "passed " + conduct.catchPassed() + " of " + conduct.catchTrials() + " catch trials");
        }
        if (conduct.flat()) {
            return new Finding(Verdict.CARELESS, "gave every pair the same rating");
        }
        Concordance others = person.withOthers;
        Concordance self = person.withSelf.best();
        boolean apart = peopleAgree && usualLead - others.lead() > CLEARLY * others.error();
        boolean low = others.lead() < usualLead / 2;
        String agreement =
                "agrees " + percent(others.share()) + " with the others (usually " + percent(0.5 + usualLead) + ")";
        String both = agreement + " and " + percent(self.share()) + " with themselves";
        if (apart && others.z() < -CLEARLY && others.lead() < -usualLead / 2) {
            return new Finding(Verdict.BACKWARDS, agreement);
        }
        if (apart && person.withSelf.exceeds(others)) {
            return new Finding(Verdict.SEES_DIFFERENTLY, both);
        }
        Optional<String> habit = habit(conduct);
        if (peopleAgree && low && habit.isPresent() && !self.beatsGuessing()) {
            return new Finding(Verdict.CARELESS, agreement + ", and " + habit.get());
        }
        if (!apart || !low) {
            return new Finding(Verdict.TYPICAL, "");
        }
        if (!person.withSelf.canTell()) {
            return new Finding(
                    Verdict.UNCLEAR, agreement + ", and their answers cannot show whether they agree with themselves");
        }
        boolean erratic = self.z() < HINT || self.lead() < Math.min(usualLead, usualSelfLead) / 2;
        return new Finding(erratic ? Verdict.CARELESS : Verdict.UNCLEAR, both);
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

    private static double median(List<Evidence> people, ToDoubleFunction<Evidence> figure) {
        return Numerics.median(people.stream().mapToDouble(figure).toArray());
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.0f%%", 100 * share);
    }
}
