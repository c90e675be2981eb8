"""What `train llm` keeps of corrected documents. The model's weights never change."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, PrivateAttr

from goldspan.corpus.document import Document
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.folds import group_of, stable_random
from goldspan.preannotators.llm.passages import Passage, as_shown
from goldspan.preannotators.llm.prompts.example_pool import as_passages, as_sentences
from goldspan.preannotators.protocol import Example

MOST_SENTENCES = 5000
HELD_OUT_SHARE = 0.3
HELD_OUT_CHARACTERS = 6000

_FILE = "lessons.json"
_Saved = tuple[str, list[tuple[int, int, str]]]


class SavedExamples(BaseModel):
    """The trained state of the `llm` pre-annotator: sentences for prompts, and fitted biases."""

    format: Literal[1] = 1
    sentences: list[_Saved] = []
    # Passages to fit the bias on, and their documents' sentences, which are no examples meanwhile.
    held_out: list[_Saved] = []
    held_out_sentences: list[_Saved] = []
    # By the model and the settings that they were fitted for.
    biases: dict[str, float] = {}
    # Such keys, each with the labels, under which the model finds nothing without an example.
    needs_example: list[str] = []
    # False in the models of earlier releases, whose method was `inline` unless another was named.
    chooses_method: bool = False
    _held_out_groups: set[str] = PrivateAttr(default_factory=set)

    @classmethod
    def drawn_from(cls, examples: Sequence[Example], passage_characters: int) -> Self:
        """Take sentences from the examples, and hold out some subjects for fitting the bias."""
        groups = sorted({group_of(document) for document, _ in examples}, key=stable_random)
        drawn, budget = cls(), HELD_OUT_CHARACTERS
        spare, held = set(groups[: round(len(groups) * HELD_OUT_SHARE)]), drawn._held_out_groups
        for document, spans in sorted(examples, key=lambda one: stable_random(group_of(one[0]))):
            whole = Passage(as_shown(document.text), tuple(spans))
            if group_of(document) in spare and budget > 0:
                held.add(group_of(document))
                for passage in as_passages(whole, passage_characters):
                    drawn.held_out += [_saved(passage)] * (budget > 0)
                    budget -= len(passage.text)
            kept = drawn.held_out_sentences if group_of(document) in held else drawn.sentences
            if room := MOST_SENTENCES - len(kept):
                kept += map(_saved, as_sentences(whole)[:room])
        return drawn

    def holds_out(self, document: Document) -> bool:
        """Whether the document gave no example. Known only of those just drawn."""
        return group_of(document) in self._held_out_groups

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls.model_validate_json((folder / _FILE).read_bytes())

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(self.model_dump_json(), encoding="utf-8")


def _saved(passage: Passage) -> _Saved:
    return passage.text, [(span.start, span.end, span.label) for span in passage.spans]


def restored(saved: Sequence[_Saved], guideline: Guideline) -> list[Passage]:
    """Return saved examples as passages, under the guideline's present labels."""
    return [
        Passage(text, guideline.under_present_labels(Span(*span) for span in spans))
        for text, spans in saved
    ]
