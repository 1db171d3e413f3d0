package dev.opbn.tools.reproduce;

import dev.opbn.Embedding;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Items;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.figures.ImageSheet;
import dev.opbn.tools.figures.Picture;
import dev.opbn.tools.reproduce.OracleProtocol.Pictured;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Faces under other faces' lights. Which faces are shown follows from the data, never from the result. */
final class FaceFigures {
    private static final List<String> LIGHT = List.of("azimuth", "elevation");
    private static final Light FRONT = new Light(0, 0);
    /** Lights that differ much, and under which a face can still be made out. */
    private static final List<Light> LIGHTS = List.of(
            new Light(-70, 0),
            new Light(-50, -40),
            new Light(-35, 40),
            new Light(0, -35),
            new Light(0, 45),
            new Light(35, 40),
            new Light(50, -40),
            new Light(70, 0));

    private static final int PEOPLE_RELIT = 3;

    private record Light(double azimuth, double elevation) {
        double degreesFrom(Light other) {
            return Math.hypot(azimuth - other.azimuth, elevation - other.elevation);
        }

        String label() {
            return Math.round(azimuth) + "°, " + Math.round(elevation) + "°";
        }
    }

    private record Face(Items set, int row, String person, Light light) {
        double brightness() {
            float[] pixels = set.row(row);
            return IntStream.range(0, pixels.length).mapToDouble(i -> pixels[i]).sum();
        }

        BufferedImage image() {
            return set.image(row);
        }
    }

    private final Pictured run;
    private final List<Face> training;

    FaceFigures(Pictured run) {
        this.run = run;
        training = faces(run.training());
    }

    /** For held-out images: their person and their light, each from another image, put together and decoded. */
    Picture transfer() {
        List<Face> heldOut = faces(run.heldOut());
        List<Face> truths = new ArrayList<>();
        for (Light light : LIGHTS) {
            nearest(light, others(heldOut, truths)).ifPresent(truths::add);
        }
        List<Face> people =
                truths.stream().map(truth -> portrait(truth.person())).toList();
        List<Face> lights = truths.stream()
                .map(truth ->
                        nearest(truth.light(), others(training, List.of(truth))).orElseThrow())
                .toList();
        return new ImageSheet("One face's identity with another face's light")
                .columns("the held-out image's light: azimuth, elevation", labels(truths))
                .row("identity from", images(people))
                .row("light from", images(lights))
                .row(
                        "decoded transfer",
                        IntStream.range(0, truths.size())
                                .mapToObj(i -> relit(people.get(i), lights.get(i)))
                                .toList())
                .row("true held-out image", images(truths));
    }

    /** A few faces, each decoded under the lights of several other people. */
    Picture lights() {
        List<Face> people = training.stream()
                .map(Face::person)
                .distinct()
                .limit(PEOPLE_RELIT)
                .map(this::portrait)
                .toList();
        List<Face> taken = new ArrayList<>(people);
        for (Light light : LIGHTS) {
            nearest(light, others(training, taken)).ifPresent(taken::add);
        }
        List<Face> donors = taken.subList(people.size(), taken.size());
        List<@Nullable BufferedImage> top = new ArrayList<>(images(donors));
        top.add(0, null);
        ImageSheet sheet = new ImageSheet("One face under the lights of several others")
                .columns(
                        "the light: azimuth, elevation",
                        Stream.concat(Stream.of("identity from"), labels(donors).stream())
                                .toList())
                .row("light from", top);
        for (Face person : people) {
            Stream<BufferedImage> relit = donors.stream().map(donor -> relit(person, donor));
            sheet.row(
                    person.person() + ", decoded",
                    Stream.concat(Stream.of(person.image()), relit).toList());
        }
        return sheet;
    }

    private BufferedImage relit(Face person, Face light) {
        Embedding embedding = run.model().embedding();
        float[] latent = run.model().transfer(embedding.mean(person.row()), embedding.mean(light.row()), LIGHT);
        return run.model().decode(new float[][] {latent}).image(0);
    }

    private Face portrait(String person) {
        return nearest(FRONT, training.stream().filter(face -> face.person().equals(person)))
                .orElseThrow();
    }

    /** The faces of people who are not yet shown. */
    private static Stream<Face> others(List<Face> faces, List<Face> shown) {
        return faces.stream().filter(face -> shown.stream().map(Face::person).noneMatch(face.person()::equals));
    }

    /** Of faces under one light it takes the brightest, since a few of the set's images are nearly black. */
    private static Optional<Face> nearest(Light light, Stream<Face> faces) {
        Comparator<Face> byLight =
                Comparator.comparingDouble(face -> face.light().degreesFrom(light));
        return faces.min(byLight.thenComparingDouble(face -> -face.brightness()));
    }

    private static List<Face> faces(AnnotatedItems set) {
        Attributes truth = set.attributes();
        List<String> people = truth.text("identity");
        double[] azimuths = truth.numbers("azimuth");
        double[] elevations = truth.numbers("elevation");
        return IntStream.range(0, people.size())
                .mapToObj(i -> new Face(set.items(), i, people.get(i), new Light(azimuths[i], elevations[i])))
                .toList();
    }

    private static List<BufferedImage> images(List<Face> faces) {
        return faces.stream().map(Face::image).toList();
    }

    private static List<String> labels(List<Face> faces) {
        return faces.stream().map(face -> face.light().label()).toList();
    }
}
