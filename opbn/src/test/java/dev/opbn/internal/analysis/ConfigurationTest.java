package dev.opbn.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class ConfigurationTest {
    @Test
    void principalAxesLeaveOutDirectionsWithoutSpread() {
        Configuration axes = Configuration.of(new float[][] {{3, 3, 7}, {-3, -3, 7}, {1, -1, 7}, {-1, 1, 7}})
                .principal();
        assertThat(axes.width()).isEqualTo(2);
        assertThat(axes.share(0)).isCloseTo(0.9, within(1e-9));
        assertThat(axes.get(0, 0)).isCloseTo(Math.sqrt(18), within(1e-9));
    }

    @Test
    void aMirroredLargerCopyInMoreDimensionsAlignsExactly() {
        Configuration target = Configuration.of(new float[][] {{0, 0}, {1, 0}, {0, 2}, {3, 3}});
        Configuration copy = Configuration.of(new float[][] {{5, 0, 1}, {5, 0, 3}, {9, 0, 1}, {11, 0, 7}})
                .alignedTo(target);
        assertThat(copy.column(0)).containsExactly(target.column(0), within(1e-9));
        assertThat(copy.column(1)).containsExactly(target.column(1), within(1e-9));
    }

    @Test
    void clustersJoinAtTheirMeanDistanceAndMeetWithTheirClosestEnds() {
        Configuration line = Configuration.of(new float[][] {{12}, {0}, {4}, {10}, {1}});
        List<Linkage.Merge> merges = Linkage.of(line);
        assertThat(merges.stream().mapToDouble(Linkage.Merge::height).sorted().toArray())
                .containsExactly(new double[] {1, 2, 3.5, 11 - 5 / 3.0}, within(1e-5));
        assertThat(Linkage.order(merges, line)).containsExactly(0, 3, 2, 4, 1);
    }

    @Test
    void itemsInOnePlaceStillMakeATree() {
        Configuration heap = Configuration.of(new float[6][2]);
        assertThat(Linkage.order(Linkage.of(heap), heap)).containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5);
    }
}
