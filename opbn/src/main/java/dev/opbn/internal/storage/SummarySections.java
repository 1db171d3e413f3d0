package dev.opbn.internal.storage;

import dev.opbn.analysis.Person;
import dev.opbn.evaluation.Estimate;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.evaluation.Score;
import dev.opbn.evaluation.Summary;
import dev.opbn.evaluation.Summary.CurvePoint;
import dev.opbn.evaluation.Summary.HeldOut;
import dev.opbn.internal.predict.Diagnosis;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The sections of a model file that say how training went. */
final class SummarySections {
    private SummarySections() {}

    static void pack(Summary summary, Map<String, Packer> sections) {
        sections.put(
                "training",
                new Packer()
                        .putInt(summary.items())
                        .putLong(summary.answers())
                        .putText(summary.kernels())
                        .putDouble(summary.reconstruction())
                        .putTexts(summary.warnings()));
        Packer curve = new Packer();
        sections.put(
                "curve",
                curve.putList(
                        summary.curve(),
                        point -> curve.putInt(point.step())
                                .putDouble(point.elbo())
                                .putDouble(point.reconstruction())
                                .putDouble(point.latentKl())
                                .putDouble(point.judgments())
                                .putDouble(point.maskKl())));
        Packer scores = new Packer();
        sections.put("held-out", scores.putList(summary.heldOut(), heldOut -> {
            pack(heldOut.model(), scores.putText(heldOut.kind().name()));
            scores.putOptional(Optional.ofNullable(heldOut.rawFeatures()), raw -> pack(raw, scores));
        }));
    }

    static Packer pack(Diagnosis diagnosis) {
        Packer out = new Packer();
        return out.putList(
                        diagnosis.dimensions().entrySet(),
                        entry -> out.putText(entry.getKey()).putInt(entry.getValue()))
                .putList(
                        diagnosis.planes().entrySet(),
                        entry -> out.putText(entry.getKey())
                                .putDouble(entry.getValue().inPlane())
                                .putDouble(entry.getValue().inFull()))
                .putList(
                        diagnosis.verdicts().entrySet(),
                        entry -> out.putText(entry.getKey())
                                .putText(entry.getValue().name()))
                .putDouble(diagnosis.rHat())
                .putDouble(diagnosis.movement());
    }

    static Diagnosis diagnosis(Container.Sections sections) {
        return sections.find("diagnosis")
                .map(in -> sections.version() < 3
                        ? new Diagnosis(
                                in.getMap(in::getText, in::getInt),
                                Map.of(),
                                seeingDifferently(in.getTexts()),
                                Double.NaN,
                                Double.NaN)
                        : new Diagnosis(
                                in.getMap(in::getText, in::getInt),
                                in.getMap(in::getText, () -> new Diagnosis.Plane(in.getDouble(), in.getDouble())),
                                in.getMap(in::getText, () -> Person.Verdict.valueOf(in.getText())),
                                in.getDouble(),
                                in.getDouble()))
                .orElse(Diagnosis.NONE);
    }

    private static Map<String, Person.Verdict> seeingDifferently(List<String> names) {
        Map<String, Person.Verdict> verdicts = new LinkedHashMap<>();
        names.forEach(name -> verdicts.put(name, Person.Verdict.SEES_DIFFERENTLY));
        return verdicts;
    }

    static Summary unpack(Container.Sections sections) {
        Unpacker curve = sections.open("curve");
        List<CurvePoint> points = curve.getList(() -> new CurvePoint(
                curve.getInt(),
                curve.getDouble(),
                curve.getDouble(),
                curve.getDouble(),
                curve.getDouble(),
                curve.getDouble()));
        Unpacker scores = sections.open("held-out");
        List<HeldOut> heldOut = scores.getList(() -> new HeldOut(
                Summary.Kind.valueOf(scores.getText()),
                evaluation(scores, sections.version()),
                scores.getOptional(() -> evaluation(scores, sections.version())).orElse(null)));
        Unpacker in = sections.open("training");
        return new Summary(in.getInt(), in.getLong(), in.getText(), points, heldOut, in.getDouble(), in.getTexts());
    }

    private static void pack(Evaluation evaluation, Packer out) {
        out.putList(evaluation.questions(), score -> pack(score, out));
        pack(evaluation.overall(), out);
        out.putList(
                evaluation.calibration(),
                bin -> out.putDouble(bin.predicted()).putDouble(bin.observed()).putLong(bin.answers()));
    }

    private static Evaluation evaluation(Unpacker in, int version) {
        return new Evaluation(
                in.getList(() -> score(in, version)),
                score(in, version),
                in.getList(() -> new Evaluation.Bin(in.getDouble(), in.getDouble(), in.getLong())));
    }

    private static void pack(Score score, Packer out) {
        out.putText(score.question()).putLong(score.answers());
        pack(score.accuracy(), out);
        pack(score.logLoss(), out);
        out.putDouble(score.majorityAccuracy()).putDouble(score.agreement()).putDouble(score.chance());
        pack(score.correlation(), out);
        out.putDouble(score.noiseCeiling());
    }

    private static void pack(Estimate estimate, Packer out) {
        out.putDouble(estimate.value()).putDouble(estimate.low()).putDouble(estimate.high());
    }

    private static Score score(Unpacker in, int version) {
        return new Score(
                in.getText(),
                in.getLong(),
                estimate(in),
                estimate(in),
                in.getDouble(),
                in.getDouble(),
                in.getDouble(),
                version == 1 ? new Estimate(Double.NaN, Double.NaN, Double.NaN) : estimate(in),
                version == 1 ? Double.NaN : in.getDouble());
    }

    private static Estimate estimate(Unpacker in) {
        return new Estimate(in.getDouble(), in.getDouble(), in.getDouble());
    }
}
