package dev.opbn.datasets.internal.schema;

import dev.opbn.datasets.internal.columns.TextColumns;
import dev.opbn.datasets.internal.table.Header;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a column can be, and the names in a header by which each role is recognised. */
public final class Roles {
    static final String ANCHOR = "anchor";
    static final String CHOICE = "choice";
    public static final String QUESTION = TextColumns.QUESTION;
    public static final String ANNOTATOR = TextColumns.ANNOTATOR;
    public static final String RESPONSE_TIME = TextColumns.RESPONSE_TIME;
    public static final String SIDE = TextColumns.SIDE;
    public static final String COUNT = "count";
    public static final String SORT = "sort";
    public static final String KIND = "answer_kind";
    public static final String CATCH_PASSED = "catch_passed";
    public static final String SIMILARITY = "similarity";
    public static final String DISSIMILARITY = "dissimilarity";
    static final String RATING = "rating";

    static final String IGNORE = "ignore";
    static final String SHOWN = "shown";
    static final String PLACE = "place";
    static final String PAIR = "pair";

    static final Set<String> OF_MANY_COLUMNS =
            Set.of(SIMILARITY, DISSIMILARITY, RATING, "item", "pile", "x", "y", SHOWN, PLACE, IGNORE);

    /** The roles that any layout may have beside those of its answer. */
    public static final List<String> OF_OCCASION =
            List.of(QUESTION, ANNOTATOR, COUNT, SORT, KIND, RESPONSE_TIME, SIDE, CATCH_PASSED);

    static final String LISTED =
            "anchor, closer, farther, left, right, choice, a, b, c, odd, similarity, dissimilarity, "
                    + "rank1, rank2, ..., unranked1, ..., closer1, closer2, farther1, farther2, left1, left2, right1, right2, "
                    + "item, pile, x, y, pair, shown, place, sort, question, annotator, count, response_time and ignore";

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
                    + "|PROLIFIC_PID|subject|subj|subj_id|rater|rater_id|annotator_id|observer|respondent|worker|assessor|panelist|panellist|taster",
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

    private Roles() {}

    private static Map<String, String> table(String... lines) {
        Map<String, String> byRole = new LinkedHashMap<>();
        Arrays.stream(lines).forEach(names -> byRole.put(names.split("\\|", 2)[0], names));
        return byRole;
    }

    /** The names of a role, with bars between them. */
    public static String names(String role) {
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

    /** The same, or one of the roles that only the user can give. */
    static Optional<String> given(String name) {
        return Stream.of(IGNORE, SHOWN, PLACE, PAIR)
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .or(() -> named(name));
    }

    static boolean isOfAnswer(String role) {
        return !OF_OCCASION.contains(role) && !role.startsWith(IGNORE);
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
