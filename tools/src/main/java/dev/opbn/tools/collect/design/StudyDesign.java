package dev.opbn.tools.collect.design;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * All that {@code study.toml} says.
 *
 * @param prompts each question's prompt by its name, in the file's order
 */
public record StudyDesign(
        Wording wording,
        PageWords words,
        List<FormField> form,
        TrialFormat format,
        Map<String, String> prompts,
        Quota quota,
        SamplingMethod sampling,
        Admission admission,
        Completion completion) {

    /** Markdown, possibly empty. */
    public record Wording(String title, String instructions, String consent, String debrief) {}

    /** What each person does. The shares are of {@code trials}, and the practice and catch trials come on top. */
    public record Quota(int trials, int practice, int catches, double testShare, double repeatShare) {}

    /**
     * Who may take part.
     *
     * @param idleLimit how long someone who has stopped answering keeps a place
     */
    public record Admission(int places, Duration idleLimit, int arrivalsPerMinute) {
        public static final int UNLIMITED = Integer.MAX_VALUE;

        public boolean hasLapsed(Instant lastActive, Instant now) {
            return lastActive.isBefore(now.minus(idleLimit));
        }
    }

    /**
     * How people prove that they finished.
     *
     * @param url where to send people at the end, or empty
     */
    public record Completion(String code, String url) {
        public String urlFor(String participant) {
            return url.replace("{code}", encoded(code)).replace("{participant}", encoded(participant));
        }

        private static String encoded(String text) {
            return URLEncoder.encode(text, StandardCharsets.UTF_8);
        }
    }

    public List<String> questions() {
        return List.copyOf(prompts.keySet());
    }

    public StudyDesign withAnyNumberOfPlaces() {
        Admission open = new Admission(Admission.UNLIMITED, admission.idleLimit, admission.arrivalsPerMinute);
        return new StudyDesign(wording, words, form, format, prompts, quota, sampling, open, completion);
    }
}
