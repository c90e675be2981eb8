"""Describe each token of a document to a linear-chain model."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from goldspan.corpus.cache import word_cache
from goldspan.corpus.document import Document
from goldspan.corpus.offsets.token_tags import spans_to_tags
from goldspan.corpus.span import Range, Span
from goldspan.corpus.tokens import tokenize_lines, tokens_within
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.lists.lexicons import LEXICONS, lexicon
from goldspan.preannotators.rules.dictionary import Dictionary
from goldspan.preannotators.rules.rule_preannotator import RulePreannotator

# A saved model knows only the features that it was trained on. Adding one is safe; to change one,
# raise this number and keep the old one for the models that have it.
FEATURE_VERSION = 1
# Longer lines are cut, so that memory doesn't grow with them.
MAX_SEQUENCE_TOKENS = 2_000

_EDGE = "|"


class _WordFeatures(NamedTuple):
    folded: str
    shape: str
    own_features: tuple[str, ...]


@word_cache
def _describe(token: str) -> _WordFeatures:
    folded = fold(token)
    classes = (
        "X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else c for c in token
    )
    shape = f"9*{len(token)}" if token.isdigit() else "".join(key for key, _ in groupby(classes))
    own = [f"w={folded}", f"s={shape}", f"n={min(len(token), 6)}{shape[0]}"]
    if len(folded) > 2:
        own += [f"p2={folded[:2]}", f"e2={folded[-2:]}"]
    if len(folded) > 3:
        own += [f"p3={folded[:3]}", f"e3={folded[-3:]}", f"e4={folded[-4:]}"]
    return _WordFeatures(folded, shape, tuple(own))


@lru_cache(maxsize=2)
def _lexicons(language: str | None) -> Dictionary:
    return Dictionary(
        (entry.lower() if name == "occupations" else entry, name)
        for name in LEXICONS
        for entry in lexicon(name, language)
    )


class Featuriser:
    """Gives tokens their features: nearby words and shapes, field, lexicons and rules' tags."""

    def __init__(self, guideline: Guideline) -> None:
        self._guideline = guideline
        self._rules = RulePreannotator(guideline, {})
        self._lexicons = _lexicons(guideline.language)

    def sequences(
        self, document: Document, spans: Sequence[Span] = ()
    ) -> tuple[list[Range], Iterator[list[list[str]]]]:
        """Return the tokens, cut at the edges of `spans`, and their features line by line."""
        text = document.text
        lines = [
            line[first : first + MAX_SEQUENCE_TOKENS]
            for line in tokenize_lines(text, spans)
            for first in range(0, len(line), MAX_SEQUENCE_TOKENS)
        ]
        tokens = [token for line in lines for token in line]
        hints = self._hints(document, tokens)

        def by_line() -> Iterator[list[list[str]]]:
            first_fields: dict[str, str] = {}
            done = 0
            for line in lines:
                yield _line_features(text, line, hints[done : done + len(line)], first_fields)
                done += len(line)

        return tokens, by_line()

    def _hints(self, document: Document, tokens: list[Range]) -> list[tuple[str, ...]]:
        hints: list[tuple[str, ...]] = [()] * len(tokens)
        suggested = self._rules.suggest(document)
        for labels in self._guideline.levels:
            names = {label.name for label in labels}
            tags = spans_to_tags(tokens, (s for s in suggested if s.label in names), "bilou")
            hints = [
                (*had, tag) if tag != "O" else had for had, tag in zip(hints, tags, strict=True)
            ]
        for span in self._lexicons.find(document.text, tokens):
            for place, index in enumerate(tokens_within(tokens, span)):
                hints[index] += (f"{span.label}{min(place, 1)}",)
        return hints


def _line_features(
    text: str, tokens: list[Range], hints: list[tuple[str, ...]], first_fields: dict[str, str]
) -> list[list[str]]:
    described = [_describe(text[start:end]) for start, end in tokens]
    words = [_EDGE] * 3 + [word.folded for word in described] + [_EDGE] * 3
    shapes = [_EDGE] * 3 + [word.shape for word in described] + [_EDGE] * 3
    hints = [(), *hints, ()]
    features = []
    field, since_field = _EDGE, 0
    for index, (word, (start, end)) in enumerate(zip(described, tokens, strict=True)):
        at = index + 3
        glued = f"{text[start - 1 : start].isspace():d}{text[end : end + 1].isspace():d}"
        token = [
            *word.own_features,
            f"g={glued}{word.shape}",
            f"f={field}",
            f"fs={field} {min(since_field, 3)}{word.shape}",
            f"w-1={words[at - 1]}",
            f"w-2={words[at - 2]}",
            f"w-3={words[at - 3]}",
            f"w+1={words[at + 1]}",
            f"w+2={words[at + 2]}",
            f"w+3={words[at + 3]}",
            f"ww-={words[at - 1]} {word.folded}",
            f"ww+={word.folded} {words[at + 1]}",
            f"ww--={words[at - 2]} {words[at - 1]}",
            f"ww++={words[at + 1]} {words[at + 2]}",
            f"ss-={shapes[at - 1]} {word.shape}",
            f"ss+={word.shape} {shapes[at + 1]}",
            f"ss--={shapes[at - 2]} {shapes[at - 1]} {word.shape}",
            f"ss++={word.shape} {shapes[at + 1]} {shapes[at + 2]}",
        ]
        for prefix, nearby in zip(("h-=", "h=", "h+="), hints[index : index + 3], strict=True):
            token += [prefix + hint for hint in nearby]
        # A name in the narrative was usually given first in a field that says what it is.
        if word.shape[0] in "X9" and len(word.folded) > 2:
            if word.folded in first_fields:
                token.append(f"ff={first_fields[word.folded]}")
            elif field != _EDGE and since_field < 8:
                first_fields[word.folded] = field
        since_field += 1
        if word.folded == ":":
            field, since_field = words[at - 1], 0
        features.append(token)
    return features
