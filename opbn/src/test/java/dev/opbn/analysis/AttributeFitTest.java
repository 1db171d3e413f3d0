package dev.opbn.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.stat.correlation.PearsonsCorrelation;
import org.hipparchus.stat.regression.SimpleRegression;
import org.junit.jupiter.api.Test;

class AttributeFitTest {
    private final Random random = new Random(1);

    @Test
    void itsCorrelationIsThatOfFitsWhichEachLeaveAnItemOut() {
        double[] axis = noise(15);
        double[] attribute = DoubleStream.of(axis)
                .map(x -> 5 - 2 * x + random.nextGaussian())
                .toArray();
        double[] heldOut = new double[15];
        for (int out = 0; out < 15; out++) {
            SimpleRegression line = new SimpleRegression();
            for (int item = 1; item < 15; item++) {
                line.addData(axis[(out + item) % 15], attribute[(out + item) % 15]);
            }
            heldOut[out] = line.predict(axis[out]);
        }
        assertThat(AttributeFit.of(List.of(axis), attribute).signedCorrelation())
                .isCloseTo(-new PearsonsCorrelation().correlation(heldOut, attribute), within(1e-9));
    }

    @Test
    void noiseIsClearOnceInTwentyTimes() {
        List<double[]> axes = List.of(noise(30), noise(30), noise(30));
        assertThat(IntStream.range(0, 1000)
                        .filter(i -> AttributeFit.of(axes, noise(30)).isClearAmong(1))
                        .count())
                .isBetween(30L, 70L);
    }

    @Test
    void gapsAreLeftOutAndAConstantHasNoCorrelation() {
        List<double[]> axis = List.of(new double[] {0, 1, 2, 3, 4, 5});
        assertThat(AttributeFit.of(axis, new double[] {0, 2, Double.NaN, 6, 8, 10})
                        .slopes()[0])
                .isCloseTo(2, within(1e-9));
        assertThat(AttributeFit.of(axis, new double[6]).correlation()).isNaN();
    }

    private double[] noise(int count) {
        return DoubleStream.generate(random::nextGaussian).limit(count).toArray();
    }
}
