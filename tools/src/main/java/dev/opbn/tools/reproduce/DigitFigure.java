package dev.opbn.tools.reproduce;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Items;
import dev.opbn.tools.figures.ImageSheet;
import dev.opbn.tools.figures.Picture;
import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.reproduce.OracleProtocol.Pictured;
import java.util.List;
import java.util.stream.IntStream;

/** The first held-out digit through its turns: as it is, as the model redraws it, and as the model turns it. */
record DigitFigure(Pictured run) implements Picture {
    @Override
    public Drawing draw() {
        Attributes truth = run.heldOut().attributes();
        int[] sources = truth.classes("source");
        int[] labels = truth.classes("label");
        // The donor is of the same class where there is one, so that only its angle is news.
        int donor = IntStream.range(0, sources.length)
                .filter(i -> sources[i] != 0 && labels[i] == labels[0])
                .findFirst()
                .orElse(sources.length - 1);
        int[] rows = turns(sources, 0);
        Items digit = run.heldOut().items().select(rows);
        Items other = run.heldOut().items().select(turns(sources, donor));
        List<String> angles = truth.select(rows).text("angle").stream()
                .map(angle -> angle + "°")
                .toList();
        return new ImageSheet("A held-out digit's rotation trajectory")
                .columns("clockwise turn", angles)
                .row("true digit", digit)
                .row("reconstructed", run.model().reconstruct(digit))
                .row("another digit", other)
                .row("true digit at " + angles.get(0) + ", given the other's angle", turned(digit, other))
                .draw();
    }

    private Items turned(Items digit, Items donor) {
        Model model = run.model();
        float[] start = model.embed(digit).mean(0);
        Embedding angles = model.embed(donor);
        return model.decode(IntStream.range(0, angles.size())
                .mapToObj(turn -> model.transfer(start, angles.mean(turn), List.of("angle")))
                .toArray(float[][]::new));
    }

    /** The rows that have the same source as this one. */
    private static int[] turns(int[] sources, int row) {
        return IntStream.range(0, sources.length)
                .filter(i -> sources[i] == sources[row])
                .toArray();
    }
}
