package dev.opbn.internal.elbo;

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
    private final Map<String, Parameter> parameters = new LinkedHashMap<>();
    private final List<Parameter> ofLayers = new ArrayList<>();
    private final List<Parameter> ofTables = new ArrayList<>();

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
                add(ofLayers, name + ".weights", inputs, outputs, 0, (float) sd),
                add(ofLayers, name + ".bias", 1, outputs, 0, 0));
    }

    Parameter filledTable(String name, int rows, int columns, float value) {
        return add(ofTables, name, rows, columns, value, 0);
    }

    Parameter randomTable(String name, int rows, int columns, float sd) {
        return add(ofTables, name, rows, columns, 0, sd);
    }

    public Map<String, Parameter> parameters() {
        return Collections.unmodifiableMap(parameters);
    }

    /** The live matrices by name. */
    public Map<String, FMatrixRMaj> values() {
        Map<String, FMatrixRMaj> values = new LinkedHashMap<>();
        parameters.forEach((name, parameter) -> values.put(name, parameter.value()));
        return values;
    }

    /** The networks' parameters. */
    public List<Parameter> ofLayers() {
        return List.copyOf(ofLayers);
    }

    /** The parameters that have a prior of their own, and so take no weight decay. */
    public List<Parameter> ofTables() {
        return List.copyOf(ofTables);
    }

    private Parameter add(List<Parameter> group, String name, int rows, int columns, float mean, float sd) {
        Parameter parameter = source.get(name, rows, columns, mean, sd);
        group.add(parameter);
        parameters.put(name, parameter);
        return parameter;
    }
}
