"""Makes sentences.json: the tiny BERT under other files, and what sentence-transformers then computes.

    pip install sentence-transformers sentencepiece protobuf && python make_sentences.py
"""

import base64
import io
import json
import shutil
import tempfile
from pathlib import Path

import sentencepiece
import torch
from safetensors.torch import save_file
from sentence_transformers import SentenceTransformer
from sentencepiece.sentencepiece_model_pb2 import ModelProto

HERE = Path(__file__).parent
REAL = ["all-MiniLM-L6-v2", "all-MiniLM-L12-v2", "paraphrase-multilingual-MiniLM-L12-v2"]
TEXTS = [
    "",
    "A red OakChair, oakchairs and New\tYork [MASK] <extra> <mask>ox box",
    "Crème, cafe\u0301, ΟΔΟΣ, ﬁne Ａ\u00a0東京 🐈🫨 a▁b\u200b한국어",
    " ".join(f"chair{i}" for i in range(70)),
]
TOKENIZER = json.loads((HERE / "bert/tokenizer.json").read_text())
CONFIG = json.loads((HERE / "bert/tokenizer_config.json").read_text())
PIECES = list(TOKENIZER["model"]["vocab"])


def chain(pooling, *layers, limit=20, **settings):
    """The files of a transformer, a pooling and further layers, each of which is a type and its config."""
    modules = [("Transformer", None), ("Pooling", {"word_embedding_dimension": 16} | pooling), *layers]
    paths = ["", *(f"{i}_{kind}" for i, (kind, _) in enumerate(modules) if i)]
    listed = [
        {"idx": i, "name": str(i), "path": paths[i], "type": f"sentence_transformers.models.{kind}"}
        for i, (kind, _) in enumerate(modules)
    ]
    configs = {f"{path}/config.json": config for path, (_, config) in zip(paths, modules) if config}
    return {"modules.json": listed, "sentence_bert_config.json": {"max_seq_length": limit} | settings} | configs


def dense(activation):
    return "Dense", {"in_features": 16, "out_features": 6, "activation_function": f"torch.nn.modules.{activation}"}


def prompted(**more):
    return {"config_sentence_transformers.json": {"prompts": {"q": "the cat: "}, "default_prompt_name": "q"} | more}


def added(content, **flags):
    usual = {"content": content, "single_word": False, "lstrip": False, "rstrip": False}
    return usual | {"normalized": True, "special": False} | flags


def with_added_tokens():
    """The last pieces give their rows of weights to added tokens, in each of the three layouts."""
    kept = PIECES[:-4]
    tokens = [added("OakChair"), added("new york"), added("<extra>", normalized=False, special=True)]
    tokens = dict(enumerate([*tokens, added("ox", single_word=True)], len(kept)))
    bare = {"tokenizer.json": None, "vocab.txt": "\n".join(kept) + "\n"}
    yield "added_tokens.json", bare | {
        "added_tokens.json": {token["content"]: i for i, token in tokens.items()},
        "special_tokens_map.json": {"additional_special_tokens": ["<extra>"]},
    }
    yield "added_tokens_decoder", bare | {"tokenizer_config.json": CONFIG | {"added_tokens_decoder": tokens}}
    model = TOKENIZER["model"] | {"vocab": {piece: i for i, piece in enumerate(kept)}}
    listed = TOKENIZER["added_tokens"] + [token | {"id": i} for i, token in tokens.items()]
    yield "added tokens in tokenizer.json", {"tokenizer.json": TOKENIZER | {"model": model, "added_tokens": listed}}


def unigram():
    with tempfile.NamedTemporaryFile("w") as rules:
        rules.write("FB01\t66 69\nFF21\t41\nA0\t20\n200B\t20\n9\t20\n65 301\tE9\n")
        rules.flush()
        trained = io.BytesIO()
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter([TEXTS[1], TEXTS[2][:26], TEXTS[3][:90]]),
            model_writer=trained,
            vocab_size=len(PIECES),
            hard_vocab_limit=False,
            normalization_rule_tsv=rules.name,
            user_defined_symbols=["<mask>"],
            minloglevel=2,
        )
    proto = ModelProto.FromString(trained.getvalue())
    specials = [piece.piece for piece in proto.pieces[:4]]
    parts = [{"SpecialToken": {"id": "<s>", "type_id": 0}}, {"Sequence": {"id": "A", "type_id": 0}}]
    parts.append({"SpecialToken": {"id": "</s>", "type_id": 0}})
    charsmap = base64.b64encode(proto.normalizer_spec.precompiled_charsmap).decode()
    steps = [{"type": "WhitespaceSplit"}, {"type": "Metaspace", "replacement": "▁", "add_prefix_space": True}]
    return {
        "tokenizer_config.json": {"tokenizer_class": "PreTrainedTokenizerFast", "pad_token": "<unk>"},
        "tokenizer.json": {
            "version": "1.0",
            "added_tokens": [added(s, id=i, normalized=False, special=True) for i, s in enumerate(specials)],
            "normalizer": {"type": "Precompiled", "precompiled_charsmap": charsmap},
            "pre_tokenizer": {"type": "Sequence", "pretokenizers": steps},
            "post_processor": {
                "type": "TemplateProcessing",
                "single": parts,
                "pair": [*parts, {"Sequence": {"id": "B", "type_id": 0}}],
                "special_tokens": {s: {"id": s, "ids": [specials.index(s)], "tokens": [s]} for s in ("<s>", "</s>")},
            },
            "model": {"type": "Unigram", "unk_id": 0, "vocab": [[p.piece, round(p.score, 3)] for p in proto.pieces]},
        },
    }


def variants():
    every = ["lasttoken", "cls", "max", "mean", "mean_sqrt_len_tokens", "weightedmean"]
    cased = {"tokenizer_config.json": CONFIG | {"do_lower_case": False}}
    yield "no modules", {}
    yield "model_max_length", {"tokenizer_config.json": CONFIG | {"model_max_length": 12}}
    yield "first token", chain({"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False})
    yield "two flags", chain({"pooling_mode_mean_tokens": True, "pooling_mode_max_tokens": True})
    yield "prompt", chain({}) | prompted(truncate_dim=9)
    yield "prompt not pooled", chain({"pooling_mode": every, "include_prompt": False}) | prompted()
    yield "dense", chain({}, dense("activation.Tanh"))
    yield "normalize and dense", chain({}, ("Normalize", None), dense("linear.Identity"))
    yield "cased", chain({}, limit=60) | cased
    yield "cased and lowered", chain({}, limit=60, do_lower_case=True) | cased
    yield "cased in tokenizer.json alone", {
        "tokenizer_config.json": {"tokenizer_class": "BertTokenizer"},
        "tokenizer.json": TOKENIZER | {"normalizer": TOKENIZER["normalizer"] | {"lowercase": False}},
    }
    yield from with_added_tokens()
    yield "unigram", chain({}, limit=80) | unigram()


def features(network, digits):
    model = SentenceTransformer(str(network), model_kwargs={"dtype": torch.float32})
    return {text: [round(value, digits) for value in model.encode(text).tolist()] for text in TEXTS}


def computed(files):
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(shutil.copytree(HERE / "bert", Path(temporary, "network")))
        for name, content in files.items():
            file = folder / name
            file.parent.mkdir(exist_ok=True)
            if content is None:
                file.unlink()
            else:
                file.write_text(content if isinstance(content, str) else json.dumps(content))
            if "Dense" in name:
                shutil.copy(HERE / "dense.safetensors", file.with_name("model.safetensors"))
        return features(folder, 5)


def write(name, rows):
    lines = [f"{json.dumps(key)}:{json.dumps(row, separators=(',', ':'))}" for key, row in rows.items()]
    (HERE / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")


torch.manual_seed(0)
save_file({"linear.weight": torch.randn(6, 16) / 4, "linear.bias": torch.randn(6) / 4}, HERE / "dense.safetensors")
write("sentences.json", {name: {"files": files, "features": computed(files)} for name, files in variants()})
names = [f"sentence-transformers/{name}" for name in REAL]
write("real-sentences.json", {name: {"features": features(name, 5)} for name in names})
