"""Use a Hugging Face model that tags already, under the guideline's labels."""

import json
import re
from hashlib import sha256
from pathlib import Path

import numpy as np
from filelock import FileLock
from platformdirs import user_cache_path
from scipy.special import softmax

from goldspan.corpus.atomic_files import staged
from goldspan.corpus.errors import PreannotatorError
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.taggers.label_match import match_labels
from goldspan.preannotators.taggers.tag_layers import TagLayer, TagLayers
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers
from goldspan.preannotators.taggers.transformer.runtime import open_encoder
from goldspan.preannotators.taggers.transformer.transformer_settings import TransformerSettings
from goldspan.preannotators.taggers.transformer.windows import Windower

# Some models start a span with I, so that much of an I's probability may count as a B's.
_I_AS_B = 0.1
_TAG = re.compile(r"(?:([BILESU])[-_])?(.+)")


class ReadyModel:
    """A ready-made tagging model, whose scores are mapped to the guideline's tags."""

    def __init__(self, name: str, settings: TransformerSettings, guideline: Guideline) -> None:
        folder = _prepared(name)
        about = json.loads((folder / "ready.json").read_bytes())
        parts = [match.groups() for match in map(_TAG.fullmatch, about["tags"]) if match]
        theirs = [label for _, label in parts if label != "O"]
        ours = match_labels(theirs, settings.labels, guideline, name)
        levels = [
            [one.name for one in level if one.name in ours.values()] for level in guideline.levels
        ]
        self.layers = TagLayers(
            layers=[TagLayer(level=n, depth=0, labels=own) for n, own in enumerate(levels) if own]
        )
        self._shares = np.zeros((len(parts), self.layers.width), np.float32)
        for layer, columns in zip(self.layers.layers, self.layers.columns, strict=True):
            for shares, (prefix, label) in zip(self._shares[:, columns], parts, strict=True):
                if ours.get(label) not in layer.labels:
                    shares[0] = 1
                else:
                    begin = layer.tags.index(f"B-{ours[label]}")
                    is_start = prefix in ("B", "S", "U")
                    shares[begin : begin + 2] = (1, 0) if is_start else (_I_AS_B, 1)
        self.windower = Windower(folder, min(settings.window, about["longest"]), mark_lines=False)
        self._encoder = open_encoder(name, folder, int8=settings.int8)

    def __call__(self, ids: Integers, mask: Integers) -> Floats:
        scores: Floats = np.log(softmax(self._encoder(ids, mask), -1) @ self._shares + 1e-12)
        return scores


def _prepared(name: str) -> Path:
    """Return the cache folder that has the model's tokenizer and 8-bit form, made on first use."""
    local = Path(name).expanduser()
    files = sorted(local.resolve().iterdir()) if local.is_dir() else []
    version = sha256(repr([name, *((f, f.stat().st_mtime_ns) for f in files)]).encode()).hexdigest()
    folder = user_cache_path("goldspan") / "encoders" / f"{local.name}-{version[:12]}"
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(folder.parent / "preparing.lock"):
        if not folder.exists():
            with staged(folder) as draft:
                _prepare(name, draft)
    return folder


def _prepare(name: str, folder: Path) -> None:
    from goldspan.preannotators.taggers.transformer import torch_network
    from goldspan.preannotators.taggers.transformer.onnx_export import export_int8

    network = torch_network.load_network(name)
    if not any("ForTokenClassification" in kind for kind in network.config.architectures or ()):
        raise PreannotatorError.coded("not_fine_tuned", name=name)
    folder.mkdir()
    tags = [tag for _, tag in sorted(network.config.id2label.items())]
    about = {"tags": tags, "longest": torch_network.copy_tokenizer(name, folder)}
    (folder / "ready.json").write_text(json.dumps(about), encoding="utf-8")
    export_int8(network, folder)
