package dev.opbn.datasets;

/** Bad input, a missing or unreadable file included. The message names the place and the mend. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
