package dev.opbn.tools.demo.shapes;

/** One {@link Solid} on a pale wall, under one light, with its shadow. */
final class Scene {
    private static final int SAMPLES_A_SIDE = 4;
    private static final double WALL = 0.93;
    private static final double SHADOW = 0.6;
    private static final double SHADOW_LENGTH = 0.22;
    private static final double AMBIENT = 0.3;
    private static final double DIFFUSE = 0.85;
    private static final double GLOSS = 0.35;
    /** The light's direction has this part toward the viewer, and the next along the wall. */
    private static final double FRONTAL = 0.6;

    private static final double SIDEWAYS = 0.8;
    private static final double STEP = 1e-3;

    private final Solid solid;
    private final double[] colour;
    private final double lightX;
    private final double lightY;
    private final double centreX;
    private final double centreY;
    private final double scale;

    Scene(Solid solid, int rgb, double lightDegrees, double centreX, double centreY, double scale) {
        this.solid = solid;
        this.colour = new double[] {(rgb >> 16) / 255.0, ((rgb >> 8) & 0xFF) / 255.0, (rgb & 0xFF) / 255.0};
        this.lightX = StrictMath.sin(StrictMath.toRadians(lightDegrees));
        this.lightY = -StrictMath.cos(StrictMath.toRadians(lightDegrees));
        this.centreX = centreX;
        this.centreY = centreY;
        this.scale = scale;
    }

    /** RGB values in steps of 1/255, so that a PNG holds them exactly. */
    float[] render(int side) {
        int fine = side * SAMPLES_A_SIDE;
        double[] sums = new double[side * side * 3];
        for (int row = 0; row < fine; row++) {
            for (int column = 0; column < fine; column++) {
                double x = ((2.0 * column + 1) / fine - 1 - centreX) / scale;
                double y = ((2.0 * row + 1) / fine - 1 - centreY) / scale;
                addSample(x, y, sums, 3 * (row / SAMPLES_A_SIDE * side + column / SAMPLES_A_SIDE));
            }
        }
        float[] pixels = new float[sums.length];
        for (int i = 0; i < sums.length; i++) {
            pixels[i] = (int) Math.round(255 * sums[i] / (SAMPLES_A_SIDE * SAMPLES_A_SIDE)) / 255f;
        }
        return pixels;
    }

    private void addSample(double x, double y, double[] sums, int pixel) {
        double height = solid.height(x, y);
        if (height <= 0) {
            boolean shadowed = solid.height(x + SHADOW_LENGTH * lightX, y + SHADOW_LENGTH * lightY) > 0
                    || solid.height(x + SHADOW_LENGTH / 2 * lightX, y + SHADOW_LENGTH / 2 * lightY) > 0;
            for (int channel = 0; channel < 3; channel++) {
                sums[pixel + channel] += shadowed ? SHADOW : WALL;
            }
            return;
        }
        double slopeX = (solid.height(x + STEP, y) - height) / STEP;
        double slopeY = (solid.height(x, y + STEP) - height) / STEP;
        double facing = Math.max(0, FRONTAL - SIDEWAYS * (slopeX * lightX + slopeY * lightY))
                / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
        double highlight = GLOSS * StrictMath.pow(facing, 16);
        for (int channel = 0; channel < 3; channel++) {
            sums[pixel + channel] += Math.min(1, colour[channel] * (AMBIENT + DIFFUSE * facing) + highlight);
        }
    }
}
