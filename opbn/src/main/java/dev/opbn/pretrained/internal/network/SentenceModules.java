package dev.opbn.pretrained.internal.network;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.pretrained.internal.hub.NetworkFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A network's modules.json, by which sentence-transformers chains a transformer, a pooling and further layers. */
final class SentenceModules {
    private static final Set<String> HARMLESS_SETTINGS = Set.of(
            "max_seq_length",
            "do_lower_case",
            "transformer_task",
            "modality_config",
            "module_output_name",
            "unpad_inputs",
            "backend");

    private record Module(String type, NetworkFiles files) {}

    private final NetworkFiles root;

    /** Empty for a network that only transformers has saved. */
    private final List<Module> modules;

    private SentenceModules(NetworkFiles root, List<Module> modules) {
        this.root = root;
        this.modules = modules;
    }

    static SentenceModules none(NetworkFiles files) {
        return new SentenceModules(files, List.of());
    }

    static SentenceModules read(NetworkFiles files) throws IOException {
        if (files.findAtHand("adapter_config.json").isPresent()) {
            throw new InputException(files.name() + " has an adapter, which is not supported. Merge it into the "
                    + "weights, with merge_and_unload in peft, and give that folder.");
        }
        Optional<Path> file = files.find("modules.json");
        if (file.isEmpty()) {
            return none(files);
        }
        List<Module> modules = new ArrayList<>();
        for (JsonFile module : JsonFile.readList(file.get())) {
            String type = module.text("type", "").replaceFirst("^sentence_transformers\\.(\\w+\\.)*", "");
            String path = module.text("path", "");
            if (!type.matches(
                    modules.isEmpty() ? "Transformer" : modules.size() == 1 ? "Pooling" : "Dense|Normalize|Dropout")) {
                throw unsupported(file.get(), "has the module " + quote(type) + " in place " + (modules.size() + 1));
            }
            if (!path.matches("(\\w[\\w.-]*)?")) {
                throw module.unsupported("path");
            }
            modules.add(new Module(type, files.in(path)));
        }
        if (modules.size() < 2) {
            throw unsupported(file.get(), "has no Pooling");
        }
        return new SentenceModules(files, modules);
    }

    private static InputException unsupported(Path file, String problem) {
        return new InputException(file + " " + problem + ", which is not supported. A text network must be a "
                + "Transformer, then a Pooling, and then any Dense, Normalize or Dropout modules.");
    }

    NetworkFiles transformer() {
        return modules.isEmpty() ? root : modules.get(0).files;
    }

    /** The steps around a transformer that has this config.json and tokenizer_config.json. */
    TextRecipe recipe(JsonFile config, JsonFile tokenizerConfig) throws IOException {
        int positions = config.count("max_position_embeddings", 512);
        int usualLimit = (int) Math.min(positions, tokenizerConfig.number("model_max_length", positions));
        if (modules.isEmpty()) {
            return TextRecipe.meanOf(usualLimit);
        }
        JsonFile settings = transformerSettings();
        JsonFile whole = JsonFile.readIfAny(root.findOptional("config_sentence_transformers.json"));
        whole.require("model_type", "SentenceTransformer");
        JsonFile pooling = JsonFile.read(modules.get(1).files.require("config.json"));
        List<Pooling> poolings = Pooling.of(pooling);
        String prompt = whole.at("prompts").text(whole.text("default_prompt_name", ""), "");
        return new TextRecipe(
                Math.min(positions, settings.count("max_seq_length", usualLimit)),
                settings.flag("do_lower_case", false),
                prompt,
                prompt.isEmpty() || pooling.flag("include_prompt", true),
                poolings,
                layers(poolings.size() * config.count("hidden_size"), whole));
    }

    private JsonFile transformerSettings() throws IOException {
        JsonFile settings = JsonFile.readIfAny(transformer().find("sentence_bert_config.json"));
        for (String key : settings.keys()) {
            boolean isEmpty = settings.at(key).node().isContainerNode()
                    && settings.at(key).node().isEmpty();
            if (settings.has(key) && !isEmpty && !HARMLESS_SETTINGS.contains(key)) {
                throw settings.unsupported(key);
            }
        }
        settings.require("transformer_task", "feature-extraction");
        settings.require("module_output_name", "token_embeddings");
        if (settings.at("modality_config").keys().stream().anyMatch(kind -> !kind.equals("text"))) {
            throw settings.unsupported("modality_config");
        }
        settings.at("modality_config").at("text").require("method_output_name", "last_hidden_state");
        return settings;
    }

    /** A last Normalize is left out: it changes no direction, and a model scales its features anyway. */
    private List<SentenceLayer> layers(int pooledWidth, JsonFile whole) throws IOException {
        List<SentenceLayer> layers = new ArrayList<>();
        int width = pooledWidth;
        for (Module module : modules.subList(2, modules.size())) {
            if (module.type.equals("Dense")) {
                layers.add(SentenceLayer.Dense.read(module.files, width));
                width = layers.get(layers.size() - 1).width(width);
            } else if (module.type.equals("Normalize")) {
                SentenceLayer.requireOnSentences(JsonFile.readIfAny(module.files.findAtHand("config.json")));
                layers.add(new SentenceLayer.Normalize());
            }
        }
        while (!layers.isEmpty() && layers.get(layers.size() - 1) instanceof SentenceLayer.Normalize) {
            layers.remove(layers.size() - 1);
        }
        if (whole.has("truncate_dim")) {
            layers.add(new SentenceLayer.Truncate(whole.count("truncate_dim")));
        }
        return List.copyOf(layers);
    }
}
