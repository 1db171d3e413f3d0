package dev.opbn.tools.collect.participation;

import dev.opbn.tools.collect.design.StudyDesign.Admission;
import dev.opbn.tools.collect.participation.RequestRefused.Reason;
import dev.opbn.tools.collect.store.Participant;
import dev.opbn.tools.collect.store.ParticipantRows;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;

/** Keeps to the study's number of places, and to its rate of newcomers. For one thread at a time. */
final class Admissions {
    private final Admission rules;
    private final Deque<Instant> lastMinutesArrivals = new ArrayDeque<>();

    Admissions(Admission rules) {
        this.rules = rules;
    }

    boolean hasRoom(ParticipantRows people, Instant now) {
        return rules.places() == Admission.UNLIMITED
                || people.countFinishedOrActiveSince(now.minus(rules.idleLimit())) < rules.places();
    }

    boolean hasLapsed(Participant person, Instant now) {
        return rules.hasLapsed(person.active(), now);
    }

    void admitNewcomer(ParticipantRows people, Instant now) {
        if (!hasRoom(people, now)) {
            throw new RequestRefused(Reason.FULL, "All the places in this study are taken.");
        }
        Instant minuteAgo = now.minus(Duration.ofMinutes(1));
        while (!lastMinutesArrivals.isEmpty() && lastMinutesArrivals.getFirst().isBefore(minuteAgo)) {
            lastMinutesArrivals.removeFirst();
        }
        if (lastMinutesArrivals.size() >= rules.arrivalsPerMinute()) {
            throw new RequestRefused(Reason.TOO_MANY, "Too many people are starting at once. Try again in a minute.");
        }
        lastMinutesArrivals.addLast(now);
    }

    void readmit(Participant person, ParticipantRows people, Instant now) {
        if (!hasRoom(people, now)) {
            throw new RequestRefused(
                    Reason.PLACE_LOST,
                    "Your place was given up while you were away, and the study is now full. Your answers are saved.");
        }
        people.renewPlace(person, now);
    }
}
