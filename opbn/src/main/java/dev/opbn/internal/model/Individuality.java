package dev.opbn.internal.model;

/** In how much a model lets people differ. Each level includes those before it. */
public enum Individuality {
    RELIABILITY,
    WEIGHTS,
    VIEWS;

    public static Individuality of(Draw draw) {
        return draw.has(Quantity.VIEW_SDS) ? VIEWS : draw.has(Quantity.WEIGHTS) ? WEIGHTS : RELIABILITY;
    }

    boolean hasWeights() {
        return this != RELIABILITY;
    }

    boolean hasViews() {
        return this == VIEWS;
    }
}
