"""The `bilstm` pre-annotator."""

from collections.abc import Iterable, Mapping, Sequence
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
from goldspan.preannotators.taggers.bilstm.vocabulary import BilstmVocabulary
from goldspan.preannotators.taggers.model_manifest import ModelManifest, reading
from goldspan.preannotators.taggers.tag_layers import TagLayers, all_tokens
from goldspan.preannotators.taggers.tag_probabilities import pieces
from goldspan.preannotators.taggers.tagger import Tagger
from goldspan.preannotators.taggers.training.early_stop import EpochSettings

PASSAGE_TOKENS = 48

_WEIGHTS_FILE = "model.safetensors"


class _BilstmManifest(ModelManifest):
    vocabulary: BilstmVocabulary


class BilstmTagger(Tagger):
    def __init__(self, guideline: Guideline, settings: Mapping[str, Any]) -> None:
        super().__init__(guideline)
        self._settings = read_settings(EpochSettings, settings, "bilstm")
        require_extra("transformers", "The bilstm tagger")

    def fit(self, examples: Iterable[Example], folder: Path) -> Notes:
        import torch
        from safetensors.torch import save_file

        from goldspan.preannotators.taggers.bilstm.bilstm_network import BilstmNetwork, train_bilstm

        notes, (learning, validation) = Notes(), hold_out(list(examples))
        self._layers = layers = TagLayers.needed_for(learning, self._guideline)
        texts = (document.text for document, _ in learning)
        self._vocabulary = vocabulary = BilstmVocabulary.of(texts)
        passages = []
        for example in learning:
            tokens, tags = layers.encode(example, self._guideline, notes)
            rows = vocabulary.encode(example[0].text, tokens)
            passages += [(rows[part], tags[:, part].T) for part in pieces(tags, PASSAGE_TOKENS)]
        torch.manual_seed(self._settings.seed)
        self._network = network = BilstmNetwork(vocabulary, layers.width)
        held_out_edits = partial(self._count_edits, validation)
        train_bilstm(network, passages, layers, self._settings, held_out_edits, self.report)
        save_file(network.cpu().state_dict(), folder / _WEIGHTS_FILE)
        held_out = [document.id for document, _ in validation]
        _BilstmManifest(layers=layers, held_out=held_out, vocabulary=vocabulary).write(folder)
        return notes

    def load(self, folder: Path) -> None:
        from safetensors.torch import load_file

        from goldspan.preannotators.taggers.bilstm.bilstm_network import BilstmNetwork

        with reading(folder):
            saved = _BilstmManifest.read(folder)
            self._layers, self.held_out = saved.layers, saved.held_out
            self._vocabulary = saved.vocabulary
            self._network = BilstmNetwork(saved.vocabulary, saved.layers.width).eval()
            self._network.load_state_dict(load_file(folder / _WEIGHTS_FILE))

    def propose_all(self, documents: Sequence[Document]) -> list[list[Span]]:
        return [self._propose(document.text) for document in documents]

    def _propose(self, text: str) -> list[Span]:
        if not (tokens := all_tokens(text)):
            return []
        scores, transitions = self._network.scores(self._vocabulary.encode(text, tokens))
        return self._layers.decode(tokens, scores, transitions)
