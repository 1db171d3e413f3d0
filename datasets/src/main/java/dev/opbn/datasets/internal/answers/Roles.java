package dev.opbn.datasets.internal.answers;

import dev.opbn.datasets.internal.columns.TextColumns;
import dev.opbn.datasets.internal.table.Header;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a column can be, and the names in a header by which each role is recognised. */
final class Roles {
    static final String ANCHOR = "anchor";
    static final String CHOICE = "choice";
    static final String QUESTION = TextColumns.QUESTION;
    static final String ANNOTATOR = TextColumns.ANNOTATOR;
    static final String RESPONSE_TIME = TextColumns.RESPONSE_TIME;
    static final String SIDE = TextColumns.SIDE;
    static final String COUNT = "count";
    static final String SORT = "sort";
    static final String KIND = "answer_kind";
    static final String CATCH_PASSED = "catch_passed";
    static final String SIMILARITY = "similarity";
    static final String DISSIMILARITY = "dissimilarity";
    static final String RATING = "rating";

    /** The roles that any layout may have beside those of its answer. */
    static final List<String> OF_OCCASION =
            List.of(QUESTION, ANNOTATOR, COUNT, SORT, KIND, RESPONSE_TIME, SIDE, CATCH_PASSED);

    static final String LISTED =
            "anchor, closer, farther, left, right, choice, a, b, c, odd, similarity, dissimilarity, "
                    + "rank1, rank2, ..., unranked1, ..., closer1, closer2, farther1, farther2, left1, left2, right1, right2, "
                    + "item, pile, sort, question, annotator, count and response_time";

    /** Of a header's key: rank1, rank2 and so on, and the same of unranked. */
    static final Pattern NUMBERED = Pattern.compile("(rank|unranked)(\\d{1,4})");

    private static final Map<String, String> NAMES = table(
            "anchor|head|center|centre|target_center",
            "closer|positive|near|winner",
            "farther|negative|far|loser|further",
            "left|target_left",
            "right|target_right",
            "choice|response|winner|target_winner|answer",
            "a|image1|item1",
            "b|image2|item2",
            "c|image3|item3",
            "odd|odd_one_out",
            "closer1",
            "closer2",
            "farther1",
            "farther2",
            "left1",
            "left2",
            "right1",
            "right2",
            "similarity|sim|relatedness|similarity_rating|similarity_score|mean_similarity|SimLex999",
            "dissimilarity|dissim|distance|dist|dissimilarity_rating|dissimilarity_score|mean_dissimilarity",
            "rating|score|value|response|mean|mean_rating|judgment|judgement|Human (mean)",
            "item|stimulus|word|card|image|object",
            "pile|cluster|category|bin",
            "x",
            "y",
            "sort|sort_id|arrangement",
            QUESTION,
            "annotator|puid|participant_id|worker_id|subject_id|participant|participant_uid|participant_private_id"
                    + "|PROLIFIC_PID|subject|subj|subj_id|rater|rater_id|annotator_id|observer|respondent|worker",
            COUNT,
            KIND,
            "response_time|rt|milliseconds|reaction_time|response_time_s|response_time_ms|rt_ms",
            SIDE,
            CATCH_PASSED);

    /** The items of a rated pair go by more names than those of an odd-one-out trial, where a guess could mislead. */
    private static final List<String> PAIR_STEMS = List.of(
            "item", "image", "img", "word", "stimulus", "stim", "object", "concept", "id", "var", "text", "sentence");

    /** Words that no layout takes on trust, but that show a row to be a header. */
    private static final String HEADER_WORDS = "reference|ref|query|probe|target|sample|standard|chosen|picked|selected"
            + "|unchosen|rejected|other|same|different|similar|dissimilar|pos|neg|close|v1|v2|v3|x0|x1|x2|x3";

    /** Under such a name stands what a person did, as against what the experimenter expected. */
    private static final Pattern RESPONSE_KEYS = Pattern.compile(
            "choice|response|resp|chosen|selected|selection|picked|keypress|buttonpressed|.*resp.*keys");

    private Roles() {}

    static boolean suggestsAResponse(String name) {
        return RESPONSE_KEYS.matcher(Header.key(name)).matches();
    }

    private static Map<String, String> table(String... lines) {
        Map<String, String> byRole = new LinkedHashMap<>();
        Arrays.stream(lines).forEach(names -> byRole.put(names.split("\\|", 2)[0], names));
        return byRole;
    }

    /** The names of a role, with bars between them. */
    static String names(String role) {
        return NAMES.getOrDefault(role, role);
    }

    static String namesInPair(String role) {
        boolean first = role.equals("a");
        Stream<String> stemmed = PAIR_STEMS.stream().flatMap(stem -> Stream.of(stem + (first ? 1 : 2), stem + role));
        String plain = first ? "a|left|first|i|row|source" : "b|right|second|j|column|col|target";
        return Stream.concat(Stream.of(plain), stemmed).collect(Collectors.joining("|"));
    }

    /** The role that a user means by any of its names. */
    static Optional<String> named(String name) {
        String key = Header.key(name);
        if (NUMBERED.matcher(key).matches()) {
            return Optional.of(key);
        }
        Header given = new Header(List.of(key.equals("time") ? RESPONSE_TIME : name));
        return NAMES.keySet().stream()
                .filter(role -> given.find(names(role)) >= 0)
                .findFirst();
    }

    static boolean isOfAnswer(String role) {
        return !OF_OCCASION.contains(role);
    }

    /** How many of these words a header would have, single letters aside. */
    static long countHeaderWords(List<String> words) {
        return words.stream()
                .distinct()
                .filter(word -> word.length() > 1)
                .filter(word -> named(word).isPresent() || new Header(List.of(word)).find(HEADER_WORDS) >= 0)
                .count();
    }
}
