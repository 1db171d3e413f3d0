package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Dense;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Parameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.FMatrixRMaj;

/** The named parameters of one model. Its parts ask for them here, and get fresh or stored values. */
public final class Weights {
    private final Source source;
    private final List<Entry> entries = new ArrayList<>();

    /** How a parameter is learned. */
    public enum Role {
        /** By gradient, with weight decay. */
        LAYER,
        /** By gradient, under a prior of its own. */
        TABLE,
        /** In closed form, once the rest is learned. */
        SOLVED
    }

    public record Entry(String name, Parameter parameter, Role role, Axis axis) {}

    private interface Source {
        Parameter get(String name, int rows, int columns, float mean, float sd);
    }

    private Weights(Source source) {
        this.source = source;
    }

    /** Each parameter's start depends on its name, not on which other parts the model has. */
    public static Weights fresh(Noise noise) {
        return new Weights((name, rows, columns, mean, sd) -> sd == 0
                ? Parameter.filled(rows, columns, mean)
                : Parameter.normal(rows, columns, sd, noise.at(name.hashCode())));
    }

    /** Asking for a matrix that is missing, or has another shape, throws IllegalArgumentException. */
    public static Weights stored(Map<String, FMatrixRMaj> matrices) {
        return new Weights((name, rows, columns, mean, sd) -> {
            FMatrixRMaj matrix = matrices.get(name);
            if (matrix == null || matrix.numRows != rows || matrix.numCols != columns) {
                throw new IllegalArgumentException("the weights " + name + " do not fit the settings");
            }
            return new Parameter(matrix);
        });
    }

    Dense layer(String name, int inputs, int outputs) {
        return layer(name, inputs, outputs, 1 / Math.sqrt(3.0 * inputs));
    }

    /** A layer that starts near zero. */
    Dense quietLayer(String name, int inputs, int outputs) {
        return layer(name, inputs, outputs, 0.1 / Math.sqrt(inputs));
    }

    private Dense layer(String name, int inputs, int outputs, double sd) {
        return new Dense(
                add(name + ".weights", Role.LAYER, Axis.FIXED, inputs, outputs, 0, (float) sd),
                add(name + ".bias", Role.LAYER, Axis.FIXED, 1, outputs, 0, 0));
    }

    /** A table that starts at draws from N(mean, sd^2). */
    Parameter table(String name, Axis axis, int rows, int columns, float mean, float sd) {
        return add(name, Role.TABLE, axis, rows, columns, mean, sd);
    }

    Parameter solved(String name, Axis axis, int rows, int columns) {
        return add(name, Role.SOLVED, axis, rows, columns, 0, 0);
    }

    /** In the order in which they were asked for. */
    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    public List<Parameter> parameters(Role role) {
        return entries.stream()
                .filter(entry -> entry.role == role)
                .map(Entry::parameter)
                .toList();
    }

    /** The live matrices by name. */
    public Map<String, FMatrixRMaj> values() {
        Map<String, FMatrixRMaj> values = new LinkedHashMap<>();
        entries.forEach(entry -> values.put(entry.name, entry.parameter.value()));
        return values;
    }

    private Parameter add(String name, Role role, Axis axis, int rows, int columns, float mean, float sd) {
        Parameter parameter = source.get(name, rows, columns, mean, sd);
        entries.add(new Entry(name, parameter, role, axis));
        return parameter;
    }
}
