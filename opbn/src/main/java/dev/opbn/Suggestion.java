package dev.opbn;

/** A question worth asking: is the anchor more like the left item or the right one? */
public record Suggestion(String anchor, String left, String right, String question) {}
