"""spaCy's entity recogniser: trained from scratch, or as an installed pipeline has it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil
from pathlib import Path
from random import Random
from typing import Any

from pydantic import Field

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Range, Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.extras import require_extra
from goldspan.preannotators.folds import hold_out
from goldspan.preannotators.protocol import Example, read_settings
from goldspan.preannotators.taggers.label_match import match_labels
from goldspan.preannotators.taggers.model_manifest import ModelManifest, reading
from goldspan.preannotators.taggers.tag_layers import TagLayer, TagLayers, all_tokens
from goldspan.preannotators.taggers.tag_probabilities import Integers, pieces
from goldspan.preannotators.taggers.tagger import Tagger
from goldspan.preannotators.taggers.training.early_stop import EarlyStopping, EpochSettings

PASSAGE_TOKENS = 100
BATCH_PASSAGES = 8
DROPOUT = 0.15
FEWEST_STEPS = 600
# spaCy gives no probabilities. The ensemble fits its own weight to this.
CONFIDENCE = 0.9


class SpacySettings(EpochSettings):
    model: str | None = None
    labels: dict[str, str] = Field(default_factory=dict)


class SpacyTagger(Tagger):
    runs_in_parallel = True

    def __init__(self, guideline: Guideline, settings: Mapping[str, Any]) -> None:
        super().__init__(guideline)
        self._settings = read_settings(SpacySettings, settings, "spacy")
        require_extra("spacy", "The spacy tagger")
        self._pipelines: list[Any] = []
        self._labels: dict[str, str] | None = None

    def fit(self, examples: Iterable[Example], folder: Path) -> Notes:
        import spacy
        from thinc.util import fix_random_seed

        if self._settings.model:
            raise PreannotatorError.coded("spacy_has_model")
        notes, (learning, validation) = Notes(), hold_out(list(examples))
        self._layers = layers = TagLayers.needed_for(learning, self._guideline)
        fix_random_seed(self._settings.seed)
        # A recogniser allows no overlaps, so each layer has its own.
        self._pipelines = [spacy.blank("xx") for _ in layers.layers]
        passages: list[list[Any]] = []
        for example in learning:
            tokens, tags = layers.encode(example, self._guideline, notes)
            for part in pieces(tags, PASSAGE_TOKENS):
                each = zip(self._pipelines, layers.layers, tags[:, part], strict=True)
                passages.append(
                    [_spacy_example(example[0].text, tokens[part], *own) for own in each]
                )
        self._train(passages, validation)
        for number, pipeline in enumerate(self._pipelines):
            pipeline.to_disk(folder / str(number))
        held_out = [document.id for document, _ in validation]
        ModelManifest(layers=layers, held_out=held_out).write(folder)
        return notes

    def _train(self, passages: list[list[Any]], validation: Sequence[Example]) -> None:
        optimisers = []
        for number, pipeline in enumerate(self._pipelines):
            pipeline.add_pipe("ner")
            optimisers.append(pipeline.initialize(lambda n=number: (own[n] for own in passages)))
        batches = ceil(len(passages) / BATCH_PASSAGES)
        fewest = min(ceil(FEWEST_STEPS / batches), 100)
        epochs = self._settings.epochs or max(15, fewest)
        random, stopping = Random(self._settings.seed), EarlyStopping(self._settings.patience)
        best = []
        for epoch in range(1, epochs + 1):
            random.shuffle(passages)
            for first in range(batches):
                by_layer = zip(*passages[first::batches], strict=True)
                for pipeline, sgd, batch in zip(self._pipelines, optimisers, by_layer, strict=True):
                    pipeline.update(list(batch), drop=DROPOUT, sgd=sgd)
            self.report(epoch, epochs)
            if 2 * epoch > min(fewest, epochs) and stopping.is_best(self._count_edits(validation)):
                recognisers = (pipeline.get_pipe("ner") for pipeline in self._pipelines)
                best = [recogniser.to_bytes(exclude=["vocab"]) for recogniser in recognisers]
            if stopping.should_stop:
                break
        for pipeline, weights in zip(self._pipelines, best, strict=True):
            pipeline.get_pipe("ner").from_bytes(weights, exclude=["vocab"])

    def load(self, folder: Path) -> None:
        import spacy

        with reading(folder):
            saved = ModelManifest.read(folder)
            self._layers, self.held_out = saved.layers, saved.held_out
            self._pipelines = [spacy.load(folder / str(n)) for n in range(len(saved.layers.layers))]

    def load_ready(self) -> None:
        import spacy

        name = str(self._settings.model)
        try:
            self._pipelines = [pipeline := spacy.load(name)]
        except (OSError, ValueError):
            raise PreannotatorError.coded("no_spacy_pipeline", name=name) from None
        theirs = [
            label
            for part, labels in pipeline.pipe_labels.items()
            if "doc.ents" in pipeline.get_pipe_meta(part).assigns
            for label in labels
        ]
        self._labels = match_labels(theirs, self._settings.labels, self._guideline, name)
        self._layers = TagLayers(layers=[])

    def propose_all(self, documents: Sequence[Document]) -> list[list[Span]]:
        found: list[list[Span]] = [[] for _ in documents]
        for pipeline in self._pipelines:
            # Without the zone, spaCy keeps every word that it has ever met.
            with pipeline.memory_zone():
                for spans, document in zip(found, documents, strict=True):
                    spans += self._entities(pipeline, document.text)
        return found

    def _entities(self, pipeline: Any, text: str) -> Iterator[Span]:
        if self._labels is not None:
            if len(text) > pipeline.max_length:
                raise PreannotatorError.coded("too_long_for_spacy", max_length=pipeline.max_length)
            entities = pipeline(text).ents
            found = [(e.start_char, e.end_char, self._labels.get(e.label_)) for e in entities]
        else:
            tokens = all_tokens(text)
            entities = pipeline(_as_doc(pipeline, text, tokens)).ents
            found = [(tokens[e.start][0], tokens[e.end - 1][1], e.label_) for e in entities]
        return (
            Span(start, end, label, confidence=CONFIDENCE) for start, end, label in found if label
        )


def _as_doc(
    pipeline: Any, text: str, tokens: Sequence[Range], ents: list[str] | None = None
) -> Any:
    """Our tokens, which are cut where spans end; spaCy's own would lose those spans."""
    from spacy.tokens import Doc

    words = [text[start:end] for start, end in tokens]
    spaces = [text[end : end + 1].isspace() for _, end in tokens]
    return Doc(pipeline.vocab, words, spaces, ents=ents)


def _spacy_example(
    text: str, tokens: Sequence[Range], pipeline: Any, layer: TagLayer, tags: Integers
) -> Any:
    from spacy.training import Example as SpacyExample

    names = layer.tags
    tagged = _as_doc(pipeline, text, tokens, [names[tag] for tag in tags])
    return SpacyExample(_as_doc(pipeline, text, tokens), tagged)
