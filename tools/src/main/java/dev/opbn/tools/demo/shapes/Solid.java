package dev.opbn.tools.demo.shapes;

/** The demo's objects, as reliefs seen from the front, in a picture that runs from -1 to 1 with y downwards. */
enum Solid {
    BALL,
    RING,
    BLOCK,
    PYRAMID,
    CROSS;

    /** How far the object stands out from the wall at a point: 0 or less outside it. */
    double height(double x, double y) {
        double across = Math.abs(x);
        double down = Math.abs(y);
        double radius = Math.sqrt(x * x + y * y);
        return switch (this) {
            case BALL -> rounded(radius, 0.68);
            case RING -> rounded(radius - 0.55, 0.24);
            case BLOCK -> Math.min(0.36, 1.2 * (0.66 - Math.max(across, down)));
            case PYRAMID -> 1.2 * Math.min(0.6 - y, 0.39 + 0.5 * y - 0.866 * across);
            case CROSS -> Math.max(bar(across, down), bar(down, across));
        };
    }

    private static double bar(double along, double across) {
        double beyond = Math.max(0, along - 0.54);
        return rounded(Math.sqrt(beyond * beyond + across * across), 0.26);
    }

    private static double rounded(double distance, double radius) {
        return Math.sqrt(Math.max(0, radius * radius - distance * distance));
    }
}
