package dev.opbn.tools.collect.participation;

import dev.opbn.tools.collect.common.Secrets;
import dev.opbn.tools.collect.design.FormField;
import dev.opbn.tools.collect.design.StudyDesign;
import dev.opbn.tools.collect.participation.RequestRefused.Reason;
import dev.opbn.tools.collect.sampling.TrialDealer;
import dev.opbn.tools.collect.sampling.TrialPlanner;
import dev.opbn.tools.collect.store.AnswerRows;
import dev.opbn.tools.collect.store.Committer;
import dev.opbn.tools.collect.store.DrawnTrial;
import dev.opbn.tools.collect.store.Participant;
import dev.opbn.tools.collect.store.ParticipantRows;
import dev.opbn.tools.collect.store.PlannedTrial;
import dev.opbn.tools.collect.store.Reply;
import dev.opbn.tools.collect.store.Sql;
import dev.opbn.tools.collect.store.TrialRows;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Takes people through the study. Where each stands is in the database alone, and nothing is shown or confirmed before
 * it is on the disk, so a server that is started again goes on where the last one ended.
 */
public final class Participation {
    /** The current trial, and the one whose items are loading. */
    private static final int DRAWN_AHEAD = 2;

    /** The parameters by which Prolific and Mechanical Turk say which of their studies a link belongs to. */
    private static final List<String> LISTINGS = List.of("STUDY_ID", "hitId");

    private final StudyDesign design;
    private final Committer store;
    private final TrialDealer dealer;
    private final Admissions admissions;
    private final InstantSource clock;
    private final Random random = new Random();

    /**
     * What is to be shown to someone now.
     *
     * @param upcoming the current trial first; empty for someone who has finished
     * @param form what they must fill in first
     * @param previousQuestion that of the trial before, if there was one
     */
    public record Turn(
            Participant person, List<FormField> form, List<DrawnTrial> upcoming, Optional<String> previousQuestion) {}

    /** Where someone stands who opens the page. */
    public enum Standing {
        WELCOME,
        STARTED,
        FULL
    }

    public Participation(StudyDesign design, Committer store, TrialDealer dealer, InstantSource clock) {
        this.design = design;
        this.store = store;
        this.dealer = dealer;
        this.admissions = new Admissions(design.admission());
        this.clock = clock;
    }

    /** Stores nothing. */
    public Standing standing(String id) {
        return store.commit(sql -> {
            ParticipantRows people = new ParticipantRows(sql);
            if (people.find(id).isPresent()) {
                return Standing.STARTED;
            }
            return admissions.hasRoom(people, clock.instant()) ? Standing.WELCOME : Standing.FULL;
        });
    }

    /** The same until the current trial is answered. A new id takes a place, and its link is stored. */
    public Turn next(String id, Map<String, String> link) {
        return store.commit(sql -> {
            Instant now = clock.instant();
            ParticipantRows people = new ParticipantRows(sql);
            Participant person = people.find(id).orElseGet(() -> enrol(sql, id, link, now));
            if (isFromAnotherListing(person, link)) {
                if (person.hasFinished()) {
                    throw new RequestRefused(
                            Reason.TOOK_PART,
                            "You finished this study under another listing, and can take part only once.");
                }
                people.replaceLink(person, link);
            }
            if (!person.hasFinished() && admissions.hasLapsed(person, now)) {
                admissions.readmit(person, people, now);
            }
            Optional<String> previous = new TrialRows(sql)
                    .drawn(person, person.answered() - 1)
                    .map(trial -> trial.lineup().question());
            return new Turn(person, formDue(person), upcoming(sql, person, person.answered()), previous);
        });
    }

    /** Returns once this answer is on the disk: true if it is new, and false if it was there already. */
    public boolean answer(String id, String token, Reply reply) {
        return store.commit(sql -> {
            DrawnTrial trial = new TrialRows(sql)
                    .withToken(token)
                    .orElseThrow(() -> new RequestRefused(Reason.UNKNOWN, "There is no trial with this token."));
            Participant person = new ParticipantRows(sql)
                    .find(id)
                    .filter(found -> found.number() == trial.participant())
                    .orElseThrow(() -> new RequestRefused(Reason.FORBIDDEN, "This trial is another participant's."));
            Optional<Reply> earlier = new AnswerRows(sql).to(trial);
            if (earlier.isEmpty()) {
                if (trial.position() != person.answered()) {
                    // As when a backup was restored under an open page.
                    throw new RequestRefused(
                            Reason.UNKNOWN, "The trial before this one has no answer. Ask for the next trial again.");
                }
                add(sql, person, trial, reply);
            } else if (!earlier.get().saysTheSameAs(reply)) {
                throw new RequestRefused(Reason.CONFLICT, "This trial has another answer already, which stands.");
            }
            return earlier.isEmpty();
        });
    }

    /**
     * Stores the answers to the part of the questionnaire that is due: true if they are new, and false if they were there already.
     *
     * @param answers by name, and empty where left open
     */
    public boolean fillIn(String id, Map<String, String> answers) {
        return store.commit(sql -> {
            ParticipantRows people = new ParticipantRows(sql);
            Participant person = people.find(id)
                    .orElseThrow(() -> new RequestRefused(Reason.UNKNOWN, "Nobody with this id has started."));
            if (!answers.isEmpty() && person.form().keySet().containsAll(answers.keySet())) {
                if (!person.form().entrySet().containsAll(answers.entrySet())) {
                    throw new RequestRefused(
                            Reason.CONFLICT, "These questions have other answers already, which stand.");
                }
                return false;
            }
            people.addToForm(person, completed(answers, formDue(person)));
            return true;
        });
    }

    private static Map<String, String> completed(Map<String, String> answers, List<FormField> due) {
        Map<String, String> all = new HashMap<>();
        for (FormField field : due) {
            String answer = answers.getOrDefault(field.name(), "");
            if (field.required() && answer.isEmpty()) {
                throw new RequestRefused(Reason.MALFORMED, "The form needs an answer to " + field.name() + ".");
            }
            all.put(field.name(), answer);
        }
        if (!all.keySet().containsAll(answers.keySet())) {
            throw new RequestRefused(Reason.MALFORMED, "The form now asks only for " + all.keySet() + ".");
        }
        return all;
    }

    /** The end also asks what was added to the questionnaire after the person began. */
    private List<FormField> formDue(Participant person) {
        return design.form().stream()
                .filter(field ->
                        person.hasFinished() || (person.answered() == 0 && field.when() == FormField.When.BEFORE))
                .filter(field -> !person.form().containsKey(field.name()))
                .toList();
    }

    private static boolean isFromAnotherListing(Participant person, Map<String, String> link) {
        return LISTINGS.stream()
                .filter(link::containsKey)
                .anyMatch(name -> !Objects.equals(person.link().getOrDefault(name, link.get(name)), link.get(name)));
    }

    private Participant enrol(Sql sql, String id, Map<String, String> link, Instant now) {
        ParticipantRows people = new ParticipantRows(sql);
        admissions.admitNewcomer(people, now);
        List<PlannedTrial> plan = TrialPlanner.plan(design, people.count(), random);
        Participant person = people.add(id, link, plan, now);
        new TrialRows(sql).plan(person, plan);
        return person;
    }

    /** An answer is kept even from someone whose place has gone to another. */
    private void add(Sql sql, Participant person, DrawnTrial trial, Reply reply) {
        Instant now = clock.instant();
        new AnswerRows(sql).add(trial, reply, now);
        ParticipantRows people = new ParticipantRows(sql);
        if (!admissions.hasLapsed(person, now) || admissions.hasRoom(people, now)) {
            people.renewPlace(person, now);
        }
        // Drawn in this commit, the next trial costs no second wait for the disk.
        upcoming(sql, person, trial.position() + 1);
    }

    private List<DrawnTrial> upcoming(Sql sql, Participant person, int from) {
        TrialRows trials = new TrialRows(sql);
        return IntStream.range(from, Math.min(from + DRAWN_AHEAD, person.planned()))
                .mapToObj(position -> trials.drawn(person, position).orElseGet(() -> draw(trials, person, position)))
                .toList();
    }

    private DrawnTrial draw(TrialRows trials, Participant person, int position) {
        PlannedTrial planned = trials.planned(person, position);
        TrialDealer.Deal deal = dealer.deal(planned, trials.evidenceFrom(person));
        DrawnTrial trial = new DrawnTrial(
                person.number(), position, planned.kind(), Secrets.token(), deal.sampler(), deal.lineup());
        trials.draw(trial);
        return trial;
    }
}
