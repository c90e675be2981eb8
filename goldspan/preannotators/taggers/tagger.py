"""What the taggers that give probabilities have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from goldspan.corpus.document import Document
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.protocol import Example, Preannotator, StepReport, suggest_all
from goldspan.preannotators.taggers.span_choice import choose
from goldspan.preannotators.taggers.tag_layers import TagLayers
from goldspan.preannotators.taggers.training.early_stop import count_edits


class Tagger(ABC):
    """A pre-annotator that proposes candidates with probabilities, and suggests the best."""

    # False for those that use every core, or a GPU, by themselves.
    runs_in_parallel = False

    def __init__(self, guideline: Guideline) -> None:
        self._guideline = guideline
        self._layers: TagLayers
        self.held_out: Sequence[str] = ()
        self.report: StepReport = lambda done, total: None

    @abstractmethod
    def propose_all(self, documents: Sequence[Document]) -> list[list[Span]]:
        """Return every span that is at all likely, rivals included, each with its probability."""

    def suggest_all(self, documents: Sequence[Document]) -> list[Sequence[Span]]:
        proposals = self.propose_all(documents)
        return [choose(spans, self._guideline, nest=self._layers.nest) for spans in proposals]

    def suggest(self, document: Document) -> Sequence[Span]:
        return self.suggest_all([document])[0]

    def _count_edits(self, examples: Sequence[Example]) -> float:
        return count_edits(self.suggest_all([document for document, _ in examples]), examples)


def proposals(engine: Preannotator, documents: Sequence[Document]) -> Sequence[Sequence[Span]]:
    """Return a tagger's candidates, or any other pre-annotator's suggestions."""
    if isinstance(engine, Tagger):
        return engine.propose_all(documents)
    return suggest_all(engine, documents)
