"""How labels and tags are spelt for a model."""

from collections.abc import Iterable
from typing import NamedTuple

import regex

from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.llm.passages import Passage, as_shown

NONE = "none"
# The opening and the closing mark. Braces stand for the label's name.
SYNTAXES = {"brackets": ("[", "|{}]"), "xml": ("<{}>", "</{}>")}


def label_names(guideline: Guideline, *, short: bool) -> dict[str, str]:
    """Return the name under which a model sees each label.

    A short name is the label's first words in lower case: as many as tell it from the rest.
    """
    words = {
        label: regex.findall(r"[^\W_]+", label.lower()) if short else []
        for label in guideline.by_name
    }
    names: dict[str, str] = {}
    for label, own in words.items():
        others = [theirs for other, theirs in words.items() if other != label]
        enough = (n for n in range(1, len(own)) if all(own[:n] != their[:n] for their in others))
        name = " ".join(own[: next(enough, None)]) or as_shown(label)
        while name == NONE or name in names.values():
            name += "_"
        names[label] = name
    return names


class MarkedSpan(NamedTuple):
    """A span that a reply has, in the text without marks; and where its marks are in the reply."""

    span: Span
    start: int
    end: int


class MarkSyntax:
    """Writes and reads spans as inline marks, such as `[Ana|name]` or `<name>Ana</name>`."""

    def __init__(self, guideline: Guideline, syntax: str, *, short: bool) -> None:
        self._guideline = guideline
        self.names = label_names(guideline, short=short)
        self.labels = {name: label for label, name in self.names.items()}
        self._opening, self._closing = SYNTAXES[syntax]
        self.opening_names_label = "{}" in self._opening
        every = [*self.labels, NONE]
        self._prefixes = {n for n in every for other in every if other != n and other.startswith(n)}
        closing, opening = (
            r"([^\n<>\[\]|]{1,80})".join(map(regex.escape, mark.split("{}")))
            for mark in (self._closing, self._opening)
        )
        self._mark = regex.compile(f"{closing}|{opening}")

    def opening(self, label: str) -> str:
        return self._opening.format(self.names[label])

    def closing(self, label: str) -> str:
        return self._closing.format(self.names[label])

    def sample(self, words: str, name: str) -> str:
        """Return some words marked with a name, for the instruction."""
        return self._opening.format(name) + words + self._closing.format(name)

    def hold_back(self, name: str, ending: str) -> tuple[str, str]:
        """Split a name and the punctuation that ends it into what to write now, and later.

        Tokenizers join that punctuation to what follows, as in `].`, and a model expects it so.
        But a name that begins another is only known by its end.
        """
        return (name + ending, "") if name in self._prefixes else (name, ending)

    def closing_in_parts(self, label: str) -> tuple[str, str]:
        """Return the closing mark, split as `hold_back` splits a name."""
        before, after = self._closing.split("{}")
        now, later = self.hold_back(self.names[label], after)
        return before + now, later

    def outermost_first(self, spans: Iterable[Span]) -> list[Span]:
        """Sort for reading, with a parent before a child that covers the same words."""
        return sorted(
            spans, key=lambda s: (s.start, -s.end, len(self._guideline.ancestors(s.label)))
        )

    def write(self, passage: Passage) -> str:
        """Return the text with its spans marked, but for any that crosses an earlier one."""
        parts: list[str] = []
        unclosed: list[Span] = []
        at = 0
        for span in [*self.outermost_first(passage.spans), None]:
            while unclosed and (not span or unclosed[-1].end <= span.start):
                last = unclosed.pop()
                parts += [passage.text[at : last.end], self.closing(last.label)]
                at = last.end
            if span and (not unclosed or span.end <= unclosed[-1].end):
                parts += [passage.text[at : span.start], self.opening(span.label)]
                unclosed.append(span)
                at = span.start
        return "".join(parts) + passage.text[at:]

    def read(self, reply: str) -> tuple[str, list[MarkedSpan], int]:
        """Return the text without marks, its spans, and how many marks make no span."""
        text, found, at, invalid = "", [], 0, 0
        unclosed: list[tuple[int, int, str | None]] = []
        for match in self._mark.finditer(reply):
            text, at = text + reply[at : match.start()], match.end()
            if not (name := match[1]):
                unclosed.append((len(text), match.start(), match.groups()[-1]))
                continue
            start, opened_at, opened_as = unclosed.pop() if unclosed else (len(text), 0, None)
            label = self.labels.get(name) or self._guideline.recognise(name)
            if label in self.names and opened_as in (None, name) and text[start:].strip():
                found.append(MarkedSpan(Span(start, len(text), label), opened_at, at))
            else:
                invalid += 1
        return text + reply[at:], found, invalid + len(unclosed)
