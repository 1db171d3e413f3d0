package dev.opbn.tools.collect.store;

/**
 * An item as participants meet it.
 *
 * @param shown the text, or else the file's opaque name
 * @param aspect an image's width over its height, and otherwise NaN
 * @param file where it is kept, within the study's folder of items
 * @param sha256 of that file
 */
public record Stimulus(
        String id, Media media, String shown, double aspect, boolean audible, String file, String sha256) {
    /** All of a study's items are of one kind. */
    public enum Media {
        TEXT("text"),
        IMAGE("image"),
        AUDIO("sound"),
        VIDEO("video");

        private final String noun;

        Media(String noun) {
            this.noun = noun;
        }

        public String noun() {
            return noun;
        }
    }
}
