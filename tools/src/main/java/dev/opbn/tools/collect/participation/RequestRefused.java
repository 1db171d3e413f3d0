package dev.opbn.tools.collect.participation;

/** A request that cannot be met. Its message is for whoever sent it, and gives nothing away. */
public final class RequestRefused extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why. A front end gets the name, so that it can say so in its own words. */
    public enum Reason {
        MALFORMED(400),
        BAD_LINK(400),
        FORBIDDEN(403),
        FULL(403),
        PLACE_LOST(403),
        TOOK_PART(403),
        UNKNOWN(404),
        CONFLICT(409),
        TOO_LARGE(413),
        TOO_MANY(429);

        private final int status;

        Reason(int status) {
            this.status = status;
        }
    }

    private final Reason reason;

    public RequestRefused(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    public int status() {
        return reason.status;
    }
}
