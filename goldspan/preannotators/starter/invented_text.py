"""Invent labelled documents from a language's grammar, for the starter to learn from.

A grammar maps each symbol to its alternatives, one a line. In a line, `{symbol}` expands a symbol,
`[a|b]` is a choice, `{##-AA}` draws digits and capitals, `{1..9}` a number, `¶` is a line break and
`→` a tab. A symbol that is named after a kind makes a span, and so does `{kind=these words}`.
"""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from random import Random

from ruamel.yaml import YAML

from goldspan.corpus.document import Document
from goldspan.corpus.span import Span
from goldspan.corpus.tokens import tokenize
from goldspan.guidelines.case_and_accents import without_accents
from goldspan.guidelines.labels.kinds import Kind
from goldspan.preannotators.starter.invented_values import SlotValues

GRAMMARS = Path(__file__).with_name("grammars")

# Some words, and their kind if they are a span.
_Piece = tuple[str, str | None]

_CHOICE = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")
_SYMBOL = re.compile(r"\{([^{}]+)\}")
_RANGE = re.compile(r"(\d+)\.\.(\d+)")
_PATTERN = re.compile(r"[#%A ./-]+")
_LONG_WORD = re.compile(r"\b(?:[^\W\d_]{5,}|[A-Z]{3,4})\b")
# As in text that was joined from tokens. Some tokenizers leave numbers and compounds whole.
_SPACED = re.compile(r" ?((?<!\d)[.,]|[.,](?!\d)|[;:()\"]) ?")
_ALL_SPACED = re.compile(r" ?([.,;:()\"'/-]) ?")
_DRAWN = {"#": "0123456789", "%": "123456789", "A": "ABCDEFGHJKLMNPRSTUVWXYZ"}
_KINDS = {kind.value for kind in Kind}


class TextGenerator:
    """Makes random labelled documents in one language. The seed decides them."""

    def __init__(self, language: str, seed: int) -> None:
        self._language, self._random = language, Random(f"{language} {seed}")
        written = YAML(typ="safe").load(GRAMMARS / f"{language}.yaml")
        self._grammar = {name: lines.strip("\n").split("\n") for name, lines in written.items()}
        self._values = SlotValues(language, self._random)
        self._decks: dict[str, list[str]] = {}

    def document(self) -> tuple[Document, list[Span]]:
        self._values.new_patient()
        pieces = self._in_some_style(list(self._expand(self._layout())))
        text, spans = "", []
        for words, kind in pieces:
            if kind and words.strip():
                start = len(text) + len(words) - len(words.lstrip())
                spans.append(Span(start, len(text) + len(words.rstrip()), kind))
            text += words
        return Document("invented", text, language=self._language), spans

    def _layout(self) -> str:
        random = self._random
        between = random.choice([[" "], [" ", " ", "¶"], ["¶"], ["¶", "¶¶", " "]])
        if random.random() < 0.25:
            return "".join("{prose}" + random.choice(between) for _ in range(random.randint(3, 6)))
        body = "".join(
            ("{prose}" if random.random() < 0.06 else "{sentence}") + random.choice(between)
            for _ in range(random.randint(3, 8))
        )
        header = "{header}" + random.choice(["¶", "¶¶"]) if random.random() < 0.75 else ""
        return header + body + ("¶{closing}" if random.random() < 0.7 else "")

    def _expand(self, line: str) -> Iterator[_Piece]:
        chosen = _CHOICE.sub(lambda choice: self._random.choice(choice[1].split("|")), line)
        for index, part in enumerate(_SYMBOL.split(chosen)):
            if index % 2:
                yield from self._symbol(part)
            else:
                yield part.replace("¶", "\n").replace("→", "\t"), None

    def _symbol(self, symbol: str) -> Iterator[_Piece]:
        name, _, literal = symbol.partition("=")
        kind = name.partition(".")[0]
        if literal:
            pieces: list[_Piece] = [(literal, None)]
        elif name in self._grammar:
            pieces = list(self._expand(self._alternative(name)))
        elif bounds := _RANGE.fullmatch(name):
            pieces = [(str(self._random.randint(int(bounds[1]), int(bounds[2]))), None)]
        elif _PATTERN.fullmatch(name):
            pieces = [("".join(self._random.choice(_DRAWN.get(c, c)) for c in name), None)]
        else:
            pieces = [(self._values.draw(name), None)]
        yield from [("".join(words for words, _ in pieces), kind)] if kind in _KINDS else pieces

    def _alternative(self, name: str) -> str:
        """Draw an alternative without replacement, so that a small sample has every one."""
        if not self._decks.get(name):
            self._decks[name] = self._random.sample(self._grammar[name], len(self._grammar[name]))
        return self._decks[name].pop()

    def _in_some_style(self, pieces: list[_Piece]) -> list[_Piece]:
        random = self._random
        styles: list[tuple[float, Callable[[str, str | None], str]]] = [
            (0.45, lambda words, kind: words if kind else self._with_odd_words(words)),
            (0.11, lambda words, _: words.upper()),
            (0.11, lambda words, _: words.lower()),
            (0.12, lambda words, kind: words.upper() if kind and random.random() < 0.4 else words),
            (0.08, lambda words, _: without_accents(words)),
            (0.10, lambda words, _: words.replace("'", "’")),
            (0.10, lambda words, kind: words if kind else self._wrapped(words)),
            (0.06, lambda words, kind: words if kind else re.sub(r"[.,:]( |$)", " ", words)),
            (0.06, lambda words, _: _SPACED.sub(r" \1 ", words)),
            (0.05, lambda words, _: _ALL_SPACED.sub(r" \1 ", words)),
        ]
        for share, style in styles:
            if random.random() < share:
                pieces = [(style(words, kind), kind) for words, kind in pieces]
        return list(_run_together(pieces)) if random.random() < 0.06 else pieces

    def _with_odd_words(self, words: str) -> str:
        """Swap in rare words: real text is full of them, and few of them are names."""
        random = self._random

        def odd(word: re.Match[str]) -> str:
            if random.random() > 0.12:
                return word[0]
            other = self._values.rare_word()
            if word[0].isupper():
                return "".join(random.choices(_DRAWN["A"], k=random.randint(2, 4)))
            if word[0].islower() and random.random() < 0.4:
                return other[:-2] + self._values.rare_word()[-random.randint(3, 6) :]
            return other if word[0].islower() and random.random() < 0.85 else other.capitalize()

        return _LONG_WORD.sub(odd, words)

    def _wrapped(self, words: str) -> str:
        return re.sub(" ", lambda _: "\n" if self._random.random() < 0.08 else " ", words)


def _run_together(pieces: list[_Piece]) -> Iterator[_Piece]:
    """Drop what parts a field from its value and from the next, as copying from a form does."""
    runs = groupby((one for one in pieces if one[0]), lambda one: one[1] is None)
    whole = [
        one
        for is_plain, run in runs
        for one in ([("".join(words for words, _ in run), None)] if is_plain else run)
    ]
    for at, (words, kind) in enumerate(whole):
        if not kind and 0 < at < len(whole) - 1:
            before, after = whole[at - 1][0], whole[at + 1][0]
            if _parts_tokens(before, shorter := words.lstrip("\n\t")):
                words = shorter
            if _parts_tokens(shorter := words.removesuffix(": "), after):
                words = shorter
        yield words, kind


def _parts_tokens(before: str, after: str) -> bool:
    """Whether a token would still end between the two, were they joined."""
    return len(tokenize(before[-1:] + after[:1])) == 2
