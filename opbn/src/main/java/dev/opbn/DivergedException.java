package dev.opbn;

/** Training's objective stopped being finite. The message gives the likely cause. */
public final class DivergedException extends RuntimeException {
    private final transient Model lastGoodModel;

    DivergedException(String message, Model lastGoodModel) {
        super(message);
        this.lastGoodModel = lastGoodModel;
    }

    /** The model as it was at most a hundred steps before. */
    public Model lastGoodModel() {
        return lastGoodModel;
    }
}
