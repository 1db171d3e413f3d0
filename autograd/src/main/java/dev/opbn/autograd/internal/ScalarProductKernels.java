package dev.opbn.autograd.internal;

/** Inner products in plain Java. */
final class ScalarProductKernels implements ProductKernels {
    @Override
    public int stride() {
        return 1;
    }

    @Override
    public void products(Pairs pairs, float[] x, float[] out) {
        int width = pairs.width();
        for (int p = 0; p < pairs.count(); p++) {
            int a = pairs.first()[p] * width, b = pairs.second()[p] * width, m = pairs.maskRows()[p] * width;
            float sum = 0;
            for (int h = 0; h < width; h++) {
                sum += x[a + h] * x[b + h] * pairs.masks()[m + h];
            }
            out[p] = sum;
        }
    }

    @Override
    public void addRowGradients(Pairs pairs, float[] x, float[] g, float[] dx) {
        int width = pairs.width();
        for (int p = 0; p < pairs.count(); p++) {
            int a = pairs.first()[p] * width, b = pairs.second()[p] * width, m = pairs.maskRows()[p] * width;
            for (int h = 0; h < width; h++) {
                float weight = pairs.masks()[m + h] * g[p];
                dx[a + h] += x[b + h] * weight;
                dx[b + h] += x[a + h] * weight;
            }
        }
    }

    @Override
    public void addMaskGradients(Pairs pairs, float[] x, float[] g, float[] dMasks) {
        int width = pairs.width();
        for (int p = 0; p < pairs.count(); p++) {
            int a = pairs.first()[p] * width, b = pairs.second()[p] * width, m = pairs.maskRows()[p] * width;
            for (int h = 0; h < width; h++) {
                dMasks[m + h] += x[a + h] * x[b + h] * g[p];
            }
        }
    }
}
