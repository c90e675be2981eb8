"""Fine-tune a Hugging Face encoder, or use one that tags already."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from goldspan.corpus.document import Document
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.extras import require_extra
from goldspan.preannotators.folds import hold_out
from goldspan.preannotators.protocol import Example, read_settings
from goldspan.preannotators.taggers.model_manifest import ModelManifest, reading
from goldspan.preannotators.taggers.tag_layers import TagLayers, all_tokens
from goldspan.preannotators.taggers.tag_probabilities import Floats, Integers
from goldspan.preannotators.taggers.tagger import Tagger
from goldspan.preannotators.taggers.transformer.transformer_settings import (
    DEFAULT_ENCODER,
    TransformerSettings,
)


class _TransformerManifest(ModelManifest):
    window: int


class TransformerTagger(Tagger):
    def __init__(self, guideline: Guideline, settings: Mapping[str, Any]) -> None:
        super().__init__(guideline)
        self._settings = read_settings(TransformerSettings, settings, "transformer")
        require_extra("transformers", "The transformer tagger")
        self._encoder: Callable[[Integers, Integers], Floats]

    def fit(self, examples: Iterable[Example], folder: Path) -> Notes:
        import torch

        from goldspan.preannotators.taggers.transformer import fine_tune, torch_network
        from goldspan.preannotators.taggers.transformer.onnx_export import export_int8
        from goldspan.preannotators.taggers.transformer.windows import Windower

        notes, name = Notes(), self._settings.model or DEFAULT_ENCODER
        learning, validation = hold_out(list(examples))
        self._layers = layers = TagLayers.needed_for(learning, self._guideline)
        window = min(self._settings.window, torch_network.copy_tokenizer(name, folder))
        self._windower = Windower(folder, window, mark_lines=True)
        passages = []
        for example in learning:
            tokens, tags = layers.encode(example, self._guideline, notes)
            cut = self._windower.cut(example[0].text, tokens)
            passages += [(part, tags[:, part.tokens]) for part in cut]
        torch.manual_seed(self._settings.seed)
        tag_names = [tag for layer in layers.layers for tag in layer.tags]
        encoder = torch_network.load_network(name, tag_names)
        self._encoder = torch_network.TorchEncoder(encoder)
        held_out_edits = partial(self._count_edits, validation)
        fine_tune.fine_tune(encoder, passages, layers, self._settings, held_out_edits, self.report)
        encoder.cpu().save_pretrained(folder)
        export_int8(encoder, folder)
        held_out = [document.id for document, _ in validation]
        _TransformerManifest(layers=layers, held_out=held_out, window=window).write(folder)
        return notes

    def load(self, folder: Path) -> None:
        from goldspan.preannotators.taggers.transformer.runtime import open_encoder
        from goldspan.preannotators.taggers.transformer.windows import Windower

        with reading(folder):
            saved = _TransformerManifest.read(folder)
            self._layers, self.held_out = saved.layers, saved.held_out
            self._windower = Windower(folder, saved.window, mark_lines=True)
            self._encoder = open_encoder(folder, folder, int8=self._settings.int8)

    def load_ready(self) -> None:
        from goldspan.preannotators.taggers.transformer.ready_model import ReadyModel

        ready = ReadyModel(str(self._settings.model), self._settings, self._guideline)
        self._layers, self._windower, self._encoder = ready.layers, ready.windower, ready

    def propose_all(self, documents: Sequence[Document]) -> list[list[Span]]:
        from goldspan.preannotators.taggers.transformer.windows import token_scores

        tokens = [all_tokens(document.text) for document in documents]
        windows = map(self._windower.cut, (document.text for document in documents), tokens)
        scores = token_scores(self._encoder, list(windows))
        return [
            [] if rows is None else self._layers.decode(own, rows)
            for own, rows in zip(tokens, scores, strict=True)
        ]
