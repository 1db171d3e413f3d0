package dev.opbn.internal.storage;

import static dev.opbn.internal.storage.Unpacker.require;
import static dev.opbn.internal.storage.Unpacker.valid;

import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.model.Seats;
import dev.opbn.internal.predict.Ensemble;
import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.internal.trials.Vocabulary;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.FMatrixRMaj;

/** A hierarchical model's centre, draws and seats. Each draw holds its quantities by name, the places among them. */
record EnsembleSection(Ensemble ensemble, List<FMatrixRMaj> places) {
    static final String NAME = "draws";

    Packer pack() {
        Packer out = new Packer();
        pack(ensemble.centre(), out);
        out.putList(
                IntStream.range(0, places.size()).boxed().toList(),
                number -> pack(ensemble.draws().get(number).with(Quantity.PLACES, places.get(number)), out));
        Seats seats = ensemble.seats();
        return out.putList(
                IntStream.range(0, seats.size()).boxed().toList(),
                seat -> out.putInt(seats.people()[seat]).putInt(seats.items()[seat]));
    }

    static EnsembleSection unpack(Unpacker in, ItemPosteriors items, int landmarks, Vocabulary vocabulary) {
        Draw centre = draw(in);
        List<Draw> draws = in.getList(() -> draw(in));
        List<int[]> pairs = in.getList(() -> new int[] {in.getInt(), in.getInt()});
        Seats seats = new Seats(
                pairs.stream().mapToInt(pair -> pair[0]).toArray(),
                pairs.stream().mapToInt(pair -> pair[1]).toArray());
        require(!draws.isEmpty() && draws.get(0).has(Quantity.PLACES), "it has no draws");
        Stream.concat(Stream.of(centre), draws.stream())
                .forEach(draw -> draw.values().forEach((quantity, matrix) -> {
                    int rows =
                            switch (quantity) {
                                case PLACES, LOG_SDS -> items.size();
                                case COEFFICIENTS -> landmarks;
                                case DEPARTURES -> 2;
                                case MASKS -> vocabulary.maskSlots();
                                case RELIABILITIES, RELIABILITY_SDS, WEIGHTS, VIEW_SDS -> vocabulary.annotatorSlots();
                                case VIEWS -> seats.size();
                                case CURVES -> vocabulary.scales().size();
                                case ROTATION -> items.dimensions();
                                case SCALE, POWER, FLOOR, LAPSE, HYPERPARAMETERS, SHIFT, REPLICATION, CEILING -> 1;
                            };
                    require(matrix.numRows == rows, "its draws do not fit the rest");
                }));
        return new EnsembleSection(
                new Ensemble(
                        centre,
                        draws.stream()
                                .map(draw -> draw.without(Quantity.PLACES))
                                .toList(),
                        seats),
                draws.stream().map(draw -> draw.get(Quantity.PLACES)).toList());
    }

    private static void pack(Draw draw, Packer out) {
        out.putList(
                draw.values().entrySet(),
                entry -> out.putText(entry.getKey().name()).putMatrix(entry.getValue()));
    }

    private static Draw draw(Unpacker in) {
        return new Draw(in.getMap(() -> valid(() -> Quantity.valueOf(in.getText())), in::getMatrix));
    }
}
