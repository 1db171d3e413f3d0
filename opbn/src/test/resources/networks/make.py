"""Makes test images, three tiny random networks, and what transformers computes.

    pip install torch torchvision transformers && python make.py

tiny.json holds the features that the tiny networks give, and real.json those of the real networks for images.
make_sentences.py makes the rest.
"""

import json
import string
from pathlib import Path

import numpy as np
import torch
import transformers as hf
from PIL import Image, ImageDraw, ImageOps

HERE = Path(__file__).parent
REAL_FOR_IMAGES = ["facebook/dinov2-small", "google/vit-base-patch16-224"]
MOST_TOKENS = 256
TEXTS = [
    "",
    "A red chair, with oak legs (2 of 4) - isn't it $5?",
    "Crème BRÛLÉE, cafe\u0301, Straße, İstanbul, ΟΔΟΣ, ﬁne",
    "東京の猫と犬 한국어 中文",
    "cats 🐈 and 👨‍👩‍👧 ❤️ 🫨chairs",
    "tab\there\u00a0zero\u200bwidth\x00nul\u2028line [MASK] x[SEP]y [mask] " + "a" * 101,
    " ".join(f"chair{i}" for i in range(150)),
]
PIECES = "chair red oak leg ##ing cat the it with and cafe creme 東 猫 中 の ο ##δ ##ο ##σ ##ς ##ß ❤ ᄒ ##ᅡ ##ᆫ".split()


def scene(width, height, seed):
    """Coloured shapes and thin lines, which show any fault in resizing or cropping."""
    random = np.random.default_rng(seed)
    image = Image.new("RGB", (width, height), (200, 220, 240))
    draw = ImageDraw.Draw(image)
    for shape in [draw.ellipse, draw.rectangle, draw.line] * 8:
        xs, ys = (sorted(random.integers(0, side, 2).tolist()) for side in (width, height))
        shape([xs[0], ys[0], xs[1], ys[1]], fill=tuple(random.integers(0, 256, 3).tolist()))
    return image


def make_images():
    folder = HERE / "images"
    folder.mkdir(exist_ok=True)
    scene(701, 430, 1).save(folder / "wide.png")
    scene(26, 19, 2).convert("L").save(folder / "small-grey.png")
    turned = Image.Exif()
    turned[0x0112] = 6
    scene(333, 250, 3).save(folder / "turned.jpg", exif=turned, quality=60)


def save_random(name, model, dtype, processor):
    """Every parameter is random, so that none can be left out unnoticed."""
    torch.manual_seed(0)
    for key, parameter in model.named_parameters():
        is_scale = "norm" in key.lower() and key.endswith("weight")
        parameter.normal_(1 if is_scale else 0, 0.05 if "projection" in key else 0.3)
    model.to(dtype).save_pretrained(HERE / name)
    processor.save_pretrained(HERE / name)


def make_networks():
    sizes = dict(hidden_size=16, num_hidden_layers=2, num_attention_heads=2)
    save_random(
        "dinov2",
        hf.Dinov2Model(hf.Dinov2Config(**sizes, mlp_ratio=2, patch_size=4, image_size=44)),
        torch.float32,
        hf.BitImageProcessorPil(size={"shortest_edge": 32}, crop_size={"height": 28, "width": 28}),
    )
    save_random(
        "vit",
        hf.ViTForImageClassification(hf.ViTConfig(**sizes, intermediate_size=24, patch_size=6, image_size=24)),
        torch.float16,
        hf.ViTImageProcessorPil(size={"height": 24, "width": 24}),
    )
    letters = string.ascii_lowercase + string.digits
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *("##" + c for c in letters), *",(-'$[", *PIECES]
    save_random(
        "bert",
        hf.BertModel(hf.BertConfig(**sizes, intermediate_size=24, vocab_size=len(vocabulary), max_position_embeddings=300)),
        torch.bfloat16,
        hf.BertTokenizer(vocab={piece: i for i, piece in enumerate(vocabulary)}),
    )


def image_features(network):
    processor = hf.AutoImageProcessor.from_pretrained(network, backend="pil")
    model = hf.AutoModel.from_pretrained(network, dtype=torch.float32)
    for file in sorted((HERE / "images").iterdir()):
        image = ImageOps.exif_transpose(Image.open(file)).convert("RGB")
        tokens = model(**processor(image, return_tensors="pt")).last_hidden_state[0]
        with_mean = model.config.model_type == "dinov2"
        yield file.name, torch.cat([tokens[0], tokens[1:].mean(0)]) if with_mean else tokens[0]


def text_features(network):
    tokenizer = hf.AutoTokenizer.from_pretrained(network)
    model = hf.AutoModel.from_pretrained(network, dtype=torch.float32)
    for text in TEXTS:
        tokens = tokenizer(text, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
        yield text, model(**tokens).last_hidden_state[0].mean(0)


def write(name, networks, digits):
    lines = [
        json.dumps([network, given, [round(value, digits) for value in features.tolist()]], separators=(",", ":"))
        for network, rows in networks.items()
        for given, features in rows
    ]
    (HERE / name).write_text("[\n" + ",\n".join(lines) + "\n]\n")


with torch.no_grad():
    make_images()
    make_networks()
    tiny = {name: image_features(HERE / name) for name in ("dinov2", "vit")}
    write("tiny.json", tiny | {"bert": text_features(HERE / "bert")}, 6)
    real = {name: image_features(name) for name in REAL_FOR_IMAGES}
    write("real.json", real, 4)
