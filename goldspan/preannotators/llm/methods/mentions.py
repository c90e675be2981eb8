"""A list of mentions that quote a passage, and where in it each one lies."""

import json
from dataclasses import dataclass
from itertools import pairwise

import regex

from goldspan.corpus.span import Range, Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.llm.methods.inline_automaton import NEVER_FIRST, units
from goldspan.preannotators.llm.methods.method import MAX_SPAN_CHARACTERS


@dataclass(slots=True)
class _Scope:
    """Text that is still free for the children of `parent`, or for labels with no parent."""

    start: int
    end: int
    parent: str | None


class MentionList:
    """The spans listed so far, and the text that is still free for the next."""

    def __init__(self, text: str, guideline: Guideline, edges: str) -> None:
        self.spans: list[Span] = []
        self._text, self._guideline = text, guideline
        self._units = units(text, edges)
        self._ends = {end for _, end in self._units}
        barred = NEVER_FIRST if edges == "words" else ""
        self._never_first = "".join(f"\\x{ord(character):02x}" for character in barred)
        self._scopes = [_Scope(0, len(text), None)]
        self._parents = {label.parent for label in guideline.labels}

    def free_words(self) -> str | None:
        """Return Lark rules for WORDS, which may come next; None if none are left."""
        edges = sorted({at for unit in self._units for at in unit})
        terminals = []
        for scope in self._scopes:
            if any(map(str.isalnum, self._text[scope.start : scope.end])):
                within = (at for at in edges if scope.start <= at <= scope.end)
                chunks = [self._text[start:end] for start, end in pairwise(within)]
                terminals.append(json.dumps({"substring_chunks": chunks}, ensure_ascii=False))
        if not terminals:
            return None
        return "\n".join(
            [
                *(f"SOME{number}: %regex {chunks}" for number, chunks in enumerate(terminals)),
                rf"MENTION: /[^\s{self._never_first}](.{{0,{MAX_SPAN_CHARACTERS - 2}}}\S)?/",
                f"WORDS: ({' | '.join(f'SOME{n}' for n in range(len(terminals)))}) & MENTION",
            ]
        )

    def occurrences(self, words: str) -> list[Range]:
        """Return where the words occur. White space may differ, as at a line break."""
        pattern = regex.compile(r"\s+".join(map(regex.escape, words.split())) or "(?!)")
        found = (pattern.match(self._text, start) for start, _ in self._units)
        return [match.span() for match in found if match and match.end() in self._ends]

    def free_occurrences(self, words: str, label: str) -> list[Range]:
        """Return those after the last mention and, for a child, inside its parent."""
        parent = self._guideline.by_name[label].parent
        return [
            (start, end)
            for scope in self._scopes
            if scope.parent == parent
            for start, end in self.occurrences(words)
            if scope.start <= start and end <= scope.end
        ]

    def word_before(self, start: int) -> str:
        return "".join(self._text[:start].split()[-1:])

    def locate(self, words: str, label: str, before: str | None) -> Range | None:
        """Return where a mention lies: after the word `before` if it can, or else the next free."""
        level = len(self._guideline.ancestors(label))
        rivals = [s for s in self.spans if len(self._guideline.ancestors(s.label)) == level]
        places = [
            (start, end)
            for start, end in (*self.free_occurrences(words, label), *self.occurrences(words))
            if not any(span.start < end and start < span.end for span in rivals)
        ]
        wanted = "".join((before or "").split()[-1:])
        fitting = [p for p in places if before is not None and self.word_before(p[0]) == wanted]
        return next(iter(fitting or places), None)

    def add(self, span: Span) -> None:
        self.spans.append(span)
        parent = self._guideline.by_name[span.label].parent
        for depth, scope in enumerate(self._scopes):
            if scope.parent == parent:
                scope.start = max(scope.start, span.end)
                inner = [_Scope(span.start, span.end, span.label)] * (span.label in self._parents)
                self._scopes[depth + 1 :] = inner
                return
