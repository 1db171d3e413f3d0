package dev.opbn.tools.figures.draw;

import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Lays the values from {@code low} to {@code high} on the page, from {@code from} to {@code to}. */
public record Scale(double low, double high, double from, double to, boolean isLogarithmic) {
    private static final double TICKS_APART = 30;
    private static final double MARGIN = 0.05;

    public Scale(double low, double high, double from, double to) {
        this(low, high, from, to, false);
    }

    /** One that holds all the finite values, with a margin. */
    public static Scale around(DoubleStream values, double from, double to, boolean isLogarithmic) {
        DoubleSummaryStatistics range = values.map(value -> isLogarithmic ? Math.log10(value) : value)
                .filter(Double::isFinite)
                .summaryStatistics();
        double margin = range.getMax() > range.getMin() ? MARGIN * (range.getMax() - range.getMin()) : 1;
        double low = (range.getCount() == 0 ? 0 : range.getMin()) - margin;
        double high = (range.getCount() == 0 ? 0 : range.getMax()) + margin;
        return isLogarithmic
                ? new Scale(Math.pow(10, low), Math.pow(10, high), from, to, true)
                : new Scale(low, high, from, to);
    }

    public double place(double value) {
        double share = isLogarithmic ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low);
        return from + share * (to - from);
    }

    /** Round values in its range. */
    List<BigDecimal> ticks() {
        if (isLogarithmic) {
            boolean isWide = Math.abs(to - from) / Math.log10(high / low) > 4 * TICKS_APART;
            return IntStream.rangeClosed(decade(low), decade(high))
                    .boxed()
                    .flatMap(decade -> roundNumbers(decade).limit(isWide ? 3 : 1))
                    .filter(tick -> tick.doubleValue() >= low && tick.doubleValue() <= high)
                    .toList();
        }
        double least = TICKS_APART * (high - low) / Math.abs(to - from);
        BigDecimal step = roundNumbers(decade(least))
                .filter(candidate -> candidate.doubleValue() >= least)
                .findFirst()
                .orElseThrow();
        return LongStream.rangeClosed(
                        (long) Math.ceil(low / step.doubleValue()), (long) Math.floor(high / step.doubleValue()))
                .mapToObj(count -> step.multiply(BigDecimal.valueOf(count)))
                .toList();
    }

    static String label(BigDecimal tick) {
        return new DecimalFormat("#,##0.############", DecimalFormatSymbols.getInstance(Locale.ROOT))
                .format(tick)
                .replace('-', '−');
    }

    private static int decade(double value) {
        return (int) Math.floor(Math.log10(value));
    }

    private static Stream<BigDecimal> roundNumbers(int decade) {
        return Stream.of(1, 2, 5, 10, 20).map(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen(decade));
    }
}
