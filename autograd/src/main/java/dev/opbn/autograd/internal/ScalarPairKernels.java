package dev.opbn.autograd.internal;

/** Distances in plain Java. */
final class ScalarPairKernels implements PairKernels {
    private final ProductKernels products = new ScalarProductKernels();

    @Override
    public ProductKernels products() {
        return products;
    }

    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public void squaredDistances(Pairs pairs, float[] x, float[] out) {
        int width = pairs.width();
        float[] masks = pairs.masks();
        for (int p = 0; p < pairs.count(); p++) {
            int a = pairs.first()[p] * width;
            int b = pairs.second()[p] * width;
            int m = pairs.maskRows()[p] * width;
            float sum = 0;
            for (int h = 0; h < width; h++) {
                float gap = x[a + h] - x[b + h];
                sum += gap * gap * masks[m + h];
            }
            out[p] = sum;
        }
    }

    @Override
    public void addSquaredDistanceGradients(Pairs pairs, float[] x, float[] g, float[] dx, float[] dMasks) {
        int width = pairs.width();
        float[] masks = pairs.masks();
        for (int p = 0; p < pairs.count(); p++) {
            int a = pairs.first()[p] * width;
            int b = pairs.second()[p] * width;
            int m = pairs.maskRows()[p] * width;
            for (int h = 0; h < width; h++) {
                float gap = x[a + h] - x[b + h];
                float pull = gap * g[p];
                dMasks[m + h] += pull * gap;
                float slope = pull * masks[m + h] * 2;
                dx[a + h] += slope;
                dx[b + h] -= slope;
            }
        }
    }

    @Override
    public void symmetricKl(Pairs pairs, Gaussians q, float[] out) {
        int width = pairs.width();
        for (int p = 0; p < pairs.count(); p++) {
            int a = pairs.first()[p] * width;
            int b = pairs.second()[p] * width;
            int m = pairs.maskRows()[p] * width;
            float sum = 0;
            for (int h = 0; h < width; h++) {
                float gap = q.mean()[a + h] - q.mean()[b + h];
                float pa = q.precision()[a + h];
                float pb = q.precision()[b + h];
                sum += ((q.variance()[a + h] - q.variance()[b + h]) * (pb - pa) + gap * gap * (pa + pb))
                        * pairs.masks()[m + h];
            }
            out[p] = sum * 0.25f;
        }
    }

    @Override
    public void addSymmetricKlGradients(
            Pairs pairs, Gaussians q, float[] g, float[] dMean, float[] dLogSd, float[] dMasks) {
        int width = pairs.width();
        for (int p = 0; p < pairs.count(); p++) {
            int a = pairs.first()[p] * width;
            int b = pairs.second()[p] * width;
            int m = pairs.maskRows()[p] * width;
            for (int h = 0; h < width; h++) {
                float gap = q.mean()[a + h] - q.mean()[b + h];
                float va = q.variance()[a + h];
                float vb = q.variance()[b + h];
                float pa = q.precision()[a + h];
                float pb = q.precision()[b + h];
                float weight = pairs.masks()[m + h] * g[p] * 0.5f;
                dMasks[m + h] += ((va - vb) * (pb - pa) + gap * gap * (pa + pb)) * g[p] * 0.25f;
                dMean[a + h] += gap * (pa + pb) * weight;
                dMean[b + h] -= gap * (pa + pb) * weight;
                dLogSd[a + h] += (va * pb - (vb + gap * gap) * pa) * weight;
                dLogSd[b + h] += (vb * pa - (va + gap * gap) * pb) * weight;
            }
        }
    }
}
