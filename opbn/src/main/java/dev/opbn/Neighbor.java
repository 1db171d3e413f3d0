package dev.opbn;

/** An item, and its distance from another under one question. */
public record Neighbor(String id, double distance) {}
