package dev.opbn.tools.collect.web;

import dev.opbn.tools.collect.common.Secrets;
import dev.opbn.tools.collect.participation.Participation;
import dev.opbn.tools.collect.participation.RequestRefused;
import dev.opbn.tools.collect.participation.RequestRefused.Reason;
import io.javalin.http.Context;

/** The two ways into a study: for real, and as a preview that stores nothing. The preview shows the code, so it has a key. */
public record Entrances(Participation real, Participation preview, String previewKey) {
    private static final int SHORTEST_KEY = 8;

    boolean isPreview(Context request) {
        return of(request).equals(preview);
    }

    Participation of(Context request) {
        String key = request.queryParam("preview");
        // A recruiting site may have a parameter of this name, such as preview=0.
        if (key == null || key.length() < SHORTEST_KEY) {
            return real;
        }
        if (!Secrets.match(previewKey, key)) {
            throw new RequestRefused(Reason.BAD_LINK, "This is not the preview's link. Open it from the dashboard.");
        }
        if (request.queryParam("PROLIFIC_PID") != null || request.queryParam("workerId") != null) {
            throw new RequestRefused(
                    Reason.BAD_LINK, "This link is a preview, which stores nothing. Take preview= out of it.");
        }
        return preview;
    }
}
