"""The automaton of inline tagging: at each point, copy the next words or write a legal mark.

Spans are read from its states, never from the model's output, so the text can't be altered.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import regex

from goldspan.corpus.span import Range
from goldspan.corpus.tokens import tokenize
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.llm.generation import LlmVocabulary
from goldspan.preannotators.llm.methods.method import MAX_SPAN_CHARACTERS
from goldspan.preannotators.llm.passages import Passage
from goldspan.preannotators.llm.prompts.mark_syntax import MarkSyntax

# Levels of nesting beyond the hierarchy's own, where the guideline lets any spans nest.
FREE_DEPTH = 2
LONGEST_COPY = 16

_CHARACTER = regex.compile(r"(?!\s)\X")
NEVER_FIRST = ".,;:!?)/-"


class Nesting:
    """Which labels may stand directly inside which."""

    def __init__(self, guideline: Guideline) -> None:
        self.roots = tuple(label.name for label in guideline.levels[0])
        anywhere = () if guideline.overlap == "none" else self.roots
        self.inside = {
            name: (*(child.name for child in guideline.labels if child.parent == name), *anywhere)
            for name in guideline.by_name
        }
        self.depth = len(guideline.levels) + (FREE_DEPTH if anywhere else 0)


def units(text: str, edges: str) -> list[Range]:
    """Return the stretches at whose edges a span may start and end."""
    return tokenize(text) if edges == "words" else [m.span() for m in _CHARACTER.finditer(text)]


def may_start(text: str, at: int, edges: str) -> bool:
    return edges == "characters" or text[at] not in NEVER_FIRST


class Frame(NamedTuple):
    """A span that is open."""

    start: int
    # Those that it may still turn out to have.
    labels: tuple[str, ...]
    latest_end: int


class Step(NamedTuple):
    """A move, and the state that it leaves."""

    text: str
    at: int
    frames: tuple[Frame, ...] = ()
    opens: bool = False
    # The start and label of the span that it closes.
    closes: tuple[int, str] | None = None
    # The end of a closing mark, which is written with the next move.
    owed: str = ""
    names_label: bool = False


class TaggingAutomaton:
    """The `Automaton` whose paths are the legal ways to mark one passage."""

    def __init__(
        self,
        passage: Passage,
        nesting: Nesting,
        marks: MarkSyntax,
        edges: str,
        vocabulary: LlmVocabulary,
    ) -> None:
        self._text, self._nesting, self._marks = passage.text, nesting, marks
        ranges = units(self._text, edges)
        self._starts = [start for start, _ in ranges if may_start(self._text, start, edges)]
        self._ends = [end for _, end in ranges]
        self._stops = list(self._copy_stops(vocabulary))
        self._expected = {(span.start, span.label, span.end) for span in passage.spans}
        self._expected_at: dict[int, list[str]] = {}
        for span in marks.outermost_first(passage.spans):
            self._expected_at.setdefault(span.start, []).append(span.label)

    def _copy_stops(self, vocabulary: LlmVocabulary) -> Iterator[int]:
        """A copy runs to the end of a word that also ends a token, so that the model meets the
        tokens it is used to. Marks may still fall inside a copy, and then replace it.
        """
        text, last = self._text, 0
        borders = set(accumulate(len(vocabulary.spell(t)) for t in vocabulary.encode(text)))
        sizes = [0, *accumulate(len(character.encode()) for character in text)]
        for end in self._ends:
            if (text[end - 1].isalnum() and sizes[end] in borders) or end - last > LONGEST_COPY:
                yield (last := end)
        yield len(text)

    def moves(self, last: Step | None) -> Sequence[Step]:
        now = last or Step("", 0)
        if now.at == len(self._text):
            ending = [Step(now.owed, now.at)] if now.owed else []
            return list(self._closings(now, now.at + 1)) or ending
        stop = self._stops[bisect_right(self._stops, now.at)]
        moves = [*self._closings(now, stop), *self._openings(now, stop)]
        moves.sort(key=lambda step: step.at)
        if not now.frames or stop <= now.frames[-1].latest_end:
            moves.append(Step(self._copied(now, stop), stop, now.frames))
        return moves

    def _copied(self, now: Step, stop: int) -> str:
        return now.owed + self._text[now.at : stop]

    def _openings(self, now: Step, stop: int) -> Iterator[Step]:
        labels, limit = self._nesting.roots, len(self._text)
        if now.frames:
            inner = (self._nesting.inside[label] for label in now.frames[-1].labels)
            labels = tuple(dict.fromkeys(label for some in inner for label in some))
            limit = now.frames[-1].latest_end
        if not labels or len(now.frames) == self._nesting.depth:
            return
        is_named = self._marks.opening_names_label
        groups = [(label,) for label in labels] if is_named else [labels]
        for start in _between(self._starts, now.at, min(stop, limit)):
            latest = min(self._latest_end(start), limit)
            for group in groups:
                text = self._copied(now, start) + self._marks.opening(group[0])
                frames = (*now.frames, Frame(start, group, latest))
                yield Step(text, start, frames, opens=True, names_label=is_named)

    def _latest_end(self, start: int) -> int:
        """A span ends on its line, and within the limit unless its first word is longer."""
        line_end = self._text.find("\n", start) % (len(self._text) + 1)
        last = bisect_right(self._ends, min(line_end, start + MAX_SPAN_CHARACTERS)) - 1
        return self._ends[max(last, bisect_right(self._ends, start))]

    def _closings(self, now: Step, stop: int) -> Iterator[Step]:
        if not now.frames:
            return
        *outer, frame = now.frames
        ends = _between(self._ends, max(now.at, frame.start + 1), min(stop, frame.latest_end + 1))
        for end in ends:
            for label in frame.labels:
                mark, owed = self._marks.closing_in_parts(label)
                frames = self._holding(outer, label)
                text = self._copied(now, end) + mark
                closes = (frame.start, label)
                yield Step(text, end, frames, closes=closes, owed=owed, names_label=True)

    def _holding(self, outer: Sequence[Frame], label: str) -> tuple[Frame, ...]:
        """Once a child's label is known, its parent can only be one that may hold it."""
        if not outer:
            return ()
        able = tuple(one for one in outer[-1].labels if label in self._nesting.inside[one])
        return (*outer[:-1], outer[-1]._replace(labels=able))

    def expectation(self, move: Step) -> int:
        """Expect the passage's own spans, the earliest mark first; and otherwise a copy."""
        if move.closes:
            is_expected = (*move.closes, move.at) in self._expected
        elif move.opens:
            earlier = sum(frame.start == move.at for frame in move.frames) - 1
            labels = self._expected_at.get(move.at, [])[earlier:]
            is_expected = bool(labels) and labels[0] in move.frames[-1].labels
        else:
            return 1
        return is_expected * (2 * (len(self._text) - move.at + 1) + (not move.opens))


def _between(offsets: list[int], start: int, stop: int) -> list[int]:
    return offsets[bisect_left(offsets, start) : bisect_left(offsets, stop)]
