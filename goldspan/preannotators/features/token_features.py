"""Describe each token to the ensemble's CRF, as a row of hashed features."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import blake2b
from itertools import product

import numpy as np
import regex

from goldspan.corpus.offsets.token_tags import spans_to_tags
from goldspan.corpus.overlaps import longest_first, without_overlaps
from goldspan.corpus.span import Span
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.features.layout_features import Facts, surroundings
from goldspan.preannotators.features.phrase_memory import PhraseMemory, likeliest, word_key
from goldspan.preannotators.features.tokenized_document import TokenizedDocument, shape_of
from goldspan.preannotators.features.word_classes import WordClasses
from goldspan.preannotators.features.word_clusters import GRAINS, Clusters, as_clustered
from goldspan.preannotators.taggers.convolution import Codes
from goldspan.preannotators.taggers.tag_layers import TagLayers

# Each feature joins the facts named, each of the token at the distance given. A saved model knows
# only the features that it was trained on: adding one is safe, but a change is a new format.
TEMPLATES = """
    word  cased  shape  p2 p3 p4 e2 e3 e4  length&kind  gap&shape&gap+1  gap&word  word&gap+1
    word-1 word-2 word-3 word+1 word+2 word+3  e3-1 e3+1
    word-1&word  word&word+1  word-2&word-1  word+1&word+2  word-1&shape  shape&word+1
    word-2&word-1&shape  word-2&shape-1&shape  shape&shape+1&word+2
    shape-1&shape  shape&shape+1  shape-2&shape-1&shape  shape&shape+1&shape+2
    shape-1&gap&shape&gap+1&shape+1
    chunk  chunk&gap  chunk-1&gap&chunk
    field  field&since&shape  field&kind  field&word  opening&since  first_field  first_field&field
    place&kind  bracket&kind  head&kind  head&word  lead&kind  lead2&kind  next&kind  also_lower
    listed  listed-1  listed+1  listed-1&listed  listed&listed+1  listed&word-1  listed&usual
    matched  matched-1  matched+1
    usual&kind  usual-1  usual+1  usual-1&usual  usual&usual+1  usual-2&usual-1&kind  lower&kind
    known  known-1  known+1
    coarse medium fine coarse-1 medium-1 fine-1 coarse+1 medium+1 fine+1 medium-2 medium+2
    coarse-1&coarse coarse&coarse+1 medium-1&shape shape&medium+1 common&kind
    class class&kind class-1 class+1 class+2 class-1&kind class-2&kind class&word-1 class&class+1
    class&gap head_class&kind
    rule  rule-1  rule+1  rule&word  rule&known  rule&usual
    guess  guess-1  guess+1  rough  rough-1&rough  rough&rough+1  rough&usual  rough&word-1
    word&rough+1  word&rough-1  rough&field
""".split()  # noqa: SIM905

# Training hides one of these from a passage at a time, so that the others learn to do without it:
# what the rules and the starter say, the word itself, and the words around it.
VIEWS = np.array(
    [
        [bool(regex.search(view, template)) for template in TEMPLATES]
        for view in (
            r"rule|guess|rough",
            r"(word|cased|[pe]\d|usual|known|lower)(&|$)",
            r"field|opening|lead|head|(word|usual)[+-]",
        )
    ]
)

_REACH = 3
MIX = np.uint64(0x9E3779B97F4A7C15)
_PART = regex.compile(r"([a-z_\d]+)([+-]\d)?")
_PARSED = [
    [(fact, int(distance or 0)) for fact, distance in _PART.findall(template)]
    for template in TEMPLATES
]
_OF_WORD = ("word", "cased", "shape", "kind", "length", "p2", "p3", "p4", "e2", "e3", "e4")
# The facts whose value is a word of the text, or may be a short one.
_QUOTING = {
    "word",
    "cased",
    *_OF_WORD[5:],
    "field",
    "opening",
    "first_field",
    "head",
    "lead",
    "lead2",
    "next",
}
# Stands for a feature that may not be learnt.
BARRED = np.uint64(0)


@lru_cache(maxsize=1 << 16)
def code(fact: str) -> int:
    """Hash a feature's value to 64 bits."""
    return int.from_bytes(blake2b(fact.encode(), digest_size=8).digest())


_STARTS = np.array(list(map(code, TEMPLATES)), np.uint64) * MIX


def codes_of(facts: list[str]) -> Codes:
    return np.fromiter(map(code, facts), np.uint64, len(facts))


def codes_of_words(words: Codes) -> Codes:
    """Return the features that are just one of these words, at any distance."""
    alone = (
        t
        for t, parts in zip(TEMPLATES, _PARSED, strict=True)
        if len(parts) == 1 and parts[0][0] in _QUOTING
    )
    return np.concatenate(
        [np.full(len(words), code(one), np.uint64) * MIX + words for one in alone]
    )


def rule_features(layers: TagLayers, level_count: int) -> dict[int, list[int]]:
    """Return the feature for each tag that the rules can give, and the tags that agree with it."""
    outermost = {
        layer.level: {tag: columns.start + n for n, tag in enumerate(layer.tags)}
        for layer, columns in zip(layers.layers, layers.columns, strict=True)
        if not layer.depth
    }
    levels = [outermost.get(level, {"O": -1}).items() for level in range(level_count)]
    return {
        (code("rule") * int(MIX) + code(" ".join(tag for tag, _ in said))) % 2**64: [
            column for _, column in said if column >= 0
        ]
        for said in product(*levels)
    }


@lru_cache(maxsize=1 << 16)
def _word_codes(written: str) -> bytes:
    word, shape = fold(written), shape_of(written)
    affixes = (word[:2], word[:3], word[:4], word[-2:], word[-3:], word[-4:])
    facts = (word, written, shape, shape[:2], str(min(len(word), 8)), *affixes)
    return np.array([code(fact) for fact in facts], np.uint64).tobytes()


class TokenFeatures:
    """Computes the features that `TEMPLATES` lists."""

    def __init__(self, guideline: Guideline, clusters: Clusters) -> None:
        self._clusters = clusters
        self._levels = [{label.name for label in labels} for labels in guideline.levels]
        self._word_classes = WordClasses(guideline)

    def features(
        self, doc: TokenizedDocument, memory: PhraseMemory, secret: Codes | None = None
    ) -> Iterator[Codes]:
        """Yield a column for each template, with a code for each token. There must be a token.

        A feature that has one of the `secret` words is `BARRED`.
        """
        size = len(doc.tokens)
        of_words = np.frombuffer(b"".join(map(_word_codes, doc.written)), np.uint64)
        columns = dict(zip(_OF_WORD, of_words.reshape(size, len(_OF_WORD)).T, strict=True))
        facts = surroundings(doc) | self._kinds_of_word(doc) | self._lookups(doc, memory)
        facts["head_class"] = self._word_classes.classes(facts["head"])
        for name, values in facts.items():
            columns[name] = codes_of(values)
        margin = np.zeros(_REACH, np.uint64)
        wide = {name: np.concatenate([margin, column, margin]) for name, column in columns.items()}
        hidden = {} if secret is None else {name: np.isin(wide[name], secret) for name in _QUOTING}
        for start, parts in zip(_STARTS, _PARSED, strict=True):
            (name, distance), *more = parts
            codes = wide[name][_REACH + distance : _REACH + distance + size] + start
            for name, distance in more:
                codes *= MIX
                codes += wide[name][_REACH + distance : _REACH + distance + size]
            for name, distance in (one for one in parts if one[0] in hidden) if hidden else ():
                codes[hidden[name][_REACH + distance :][:size]] = BARRED
            yield codes

    def _kinds_of_word(self, doc: TokenizedDocument) -> Facts:
        found = [self._clusters.get(as_clustered(written)) for written in doc.written]
        return {
            grain: [
                str(own[n]) if own else shape for own, shape in zip(found, doc.shapes, strict=True)
            ]
            for n, grain in enumerate(GRAINS)
        } | {"common": ["yes" if own else "" for own in found]}

    def _lookups(self, doc: TokenizedDocument, memory: PhraseMemory) -> Facts:
        keys = [word_key(doc, index) for index in range(len(doc.words))]
        lower = [f"w{word}" for word in doc.words]
        usual = {key: _summary(tuple(memory.recall(doc, key).items())) for key in {*keys, *lower}}
        return {
            "usual": [usual[key] for key in keys],
            "lower": [usual[key] for key in lower],
            "known": self._tags(doc, memory.usual_spans(doc, 0.4)),
            "guess": [narrow for narrow, _ in doc.guesses],
            "rough": [broad for _, broad in doc.guesses],
            "rule": self._tags(doc, doc.by_rules),
            "listed": _marks(doc, self._word_classes.listed(doc)),
            "class": self._word_classes.classes(doc.words),
            "matched": _marks(doc, self._word_classes.matched(doc)),
        }

    def _tags(self, doc: TokenizedDocument, spans: Iterable[Span]) -> list[str]:
        ranked = longest_first(spans)
        levels = [
            spans_to_tags(doc.tokens, without_overlaps(s for s in ranked if s.label in of), "iob2")
            for of in self._levels
        ]
        return list(map(" ".join, zip(*levels, strict=True)))


@lru_cache(maxsize=4096)
def _summary(counts: tuple[tuple[str, int], ...]) -> str:
    label, share = likeliest(tally := dict(counts))
    if share < 0.1:
        return f"seen {min(sum(tally.values()), 4).bit_length()}"
    return f"{label} {share > 0.6}"


def _marks(doc: TokenizedDocument, spans: Iterable[Span]) -> list[str]:
    marks: dict[int, set[str]] = {}
    for span in spans:
        run = doc.run_of(span)
        for index in run:
            marks.setdefault(index, set()).add(f"{span.label}{index > run.start:d}")
    every = [""] * len(doc.words)
    for index, own in marks.items():
        every[index] = " ".join(sorted(own))
    return every
