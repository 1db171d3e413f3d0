package dev.opbn.internal.stats;

/** The sums behind Pearson's correlation, from which a part can be taken out again. */
public final class Moments {
    private double count;
    private double x;
    private double y;
    private double xx;
    private double yy;
    private double xy;

    public void add(double oneX, double oneY) {
        count++;
        x += oneX;
        y += oneY;
        xx += oneX * oneX;
        yy += oneY * oneY;
        xy += oneX * oneY;
    }

    public Moments minus(Moments part) {
        Moments rest = new Moments();
        rest.count = count - part.count;
        rest.x = x - part.x;
        rest.y = y - part.y;
        rest.xx = xx - part.xx;
        rest.yy = yy - part.yy;
        rest.xy = xy - part.xy;
        return rest;
    }

    /** 0 where either side does not vary. */
    public double correlation() {
        double spread = (count * xx - x * x) * (count * yy - y * y);
        return spread > 1e-9 ? Math.max(-1, Math.min(1, (count * xy - x * y) / Math.sqrt(spread))) : 0;
    }
}
