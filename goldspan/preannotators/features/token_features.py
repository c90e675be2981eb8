"""Describe each token to the ensemble's CRF, as a row of hashed features."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product, repeat

import numpy as np
import regex
from numpy.lib.stride_tricks import sliding_window_view

from goldspan.corpus.cache import WORDS_CACHED
from goldspan.corpus.overlaps import longest_first, without_overlaps
from goldspan.corpus.span import Span
from goldspan.guidelines.case_and_accents import fold
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.features.feature_codes import (
    MIX,
    Codes,
    Facts,
    code,
    codes_of,
    packed_codes,
    unpacked_codes,
)
from goldspan.preannotators.features.phrase_memory import PhraseMemory, likeliest, word_key
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.features.word_classes import WordClasses
from goldspan.preannotators.features.word_clusters import GRAINS, Clusters, as_clustered
from goldspan.preannotators.features.word_features import AFFIXES, shape_of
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
_TOKENS_AT_ONCE = 2048
_PART = regex.compile(r"([a-z_\d]+)([+-]\d)?")
_PARSED = [
    [(fact, int(distance or 0)) for fact, distance in _PART.findall(template)]
    for template in TEMPLATES
]
_FACTS = sorted({fact for parts in _PARSED for fact, _ in parts})
# For the templates' first parts, then for their second, and so on: the templates that have such a
# part, its fact, and its distance counted from the furthest before.
_PARTS = [
    np.array(
        [
            (template, _FACTS.index(parts[nth][0]), _REACH + parts[nth][1])
            for template, parts in enumerate(_PARSED)
            if nth < len(parts)
        ]
    ).T
    for nth in range(max(map(len, _PARSED)))
]
_STARTS = codes_of(TEMPLATES) * MIX
# The facts whose value is a word of the text, or may be a short one.
_QUOTING = {
    "word",
    "cased",
    *AFFIXES,
    "field",
    "opening",
    "first_field",
    "head",
    "lead",
    "lead2",
    "next",
}
_LEARNT_OF_WORD = (*GRAINS, "common", "class", "usual", "lower")
# Stands for a feature that may not be learnt.
BARRED = np.uint64(0)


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


class TokenFeatures:
    """Computes the features that `TEMPLATES` lists."""

    def __init__(self, guideline: Guideline, clusters: Clusters) -> None:
        self._clusters = clusters
        self._levels = [{label.name for label in labels} for labels in guideline.levels]
        self._word_classes = WordClasses(guideline)
        # A memory is part of the key, so it must not change once it has been used.
        self._cached_word = lru_cache(WORDS_CACHED)(self._learnt_of_word)

    def features(
        self, doc: TokenizedDocument, memory: PhraseMemory, secret: Codes | None = None
    ) -> Iterator[Codes]:
        """Yield codes[token, template] for one block of tokens after another.

        There must be a token. A feature that has one of the `secret` words is `BARRED`.
        """
        facts, size = self._facts(doc, memory), len(doc.tokens)
        table = np.zeros((len(_FACTS), size + 2 * _REACH), np.uint64)
        for row, name in zip(table[:, _REACH:-_REACH], _FACTS, strict=True):
            row[:] = facts[name]
        for start in range(0, size, _TOKENS_AT_ONCE):
            yield _joined(table[:, start : start + _TOKENS_AT_ONCE + 2 * _REACH], secret).T

    def _facts(self, doc: TokenizedDocument, memory: PhraseMemory) -> Facts:
        of_word, subject = self._cached_word, memory.own_subject(doc)
        words = map(of_word, doc.written, repeat(memory), repeat(subject))
        learnt = unpacked_codes(_LEARNT_OF_WORD, words)
        return {
            **doc.word_facts,
            **doc.layout.facts,
            **doc.guesses,
            **learnt,
            "head_class": np.append(learnt["class"], np.uint64(code("")))[doc.layout.heads],
            "known": self._tags(doc, memory.usual_spans(doc, 0.4)),
            "rule": self._tags(doc, doc.by_rules),
            "listed": _marks(doc, self._word_classes.listed(doc)),
            "matched": _marks(doc, self._word_classes.matched(doc)),
        }

    def _learnt_of_word(self, written: str, memory: PhraseMemory, subject: str | None) -> bytes:
        word, clusters = fold(written), self._clusters.get(as_clustered(written))
        return packed_codes(
            *(map(str, clusters) if clusters else [shape_of(written)] * len(GRAINS)),
            "yes" if clusters else "",
            self._word_classes.class_of(word),
            _summary(memory.tally(word_key(written), subject)),
            _summary(memory.tally(f"w{word}", subject)),
        )

    def _tags(self, doc: TokenizedDocument, spans: Iterable[Span]) -> Codes:
        """Return each token's IOB2 tags, one for each level of the guideline."""
        ranked, outside = longest_first(spans), ["O"] * len(self._levels)
        tags = defaultdict[int, list[str]](outside.copy)
        for level, labels in enumerate(self._levels):
            for span in without_overlaps(one for one in ranked if one.label in labels):
                for index in (run := doc.run_of(span)):
                    tags[index][level] = f"{'I' if index > run.start else 'B'}-{span.label}"
        return _column(len(doc.tokens), tags, outside)


def _joined(facts: Codes, secret: Codes | None) -> Codes:
    """Return codes[template, token], given facts[fact, token] with `_REACH` more at each end."""
    size = facts.shape[1] - 2 * _REACH
    shifted = sliding_window_view(facts, size, 1)
    (_, names, distances), *later = _PARTS
    codes: Codes = shifted[names, distances]
    codes += _STARTS[:, None]
    for templates, names, distances in later:
        codes[templates] = codes[templates] * MIX + shifted[names, distances]
    if secret is not None:
        quoting = np.isin(_FACTS, list(_QUOTING))
        is_secret = np.zeros(facts.shape, bool)
        is_secret[quoting] = np.isin(facts[quoting], secret)
        for templates, names, distances in _PARTS:
            hidden = sliding_window_view(is_secret, size, 1)[names, distances]
            codes[templates] = np.where(hidden, BARRED, codes[templates])
    return codes


def _summary(tally: Mapping[str, int]) -> str:
    if not tally:
        return "seen 0"
    label, share = likeliest(tally)
    if share < 0.1:
        return f"seen {min(sum(tally.values()), 4).bit_length()}"
    return f"{label} {share > 0.6}"


def _marks(doc: TokenizedDocument, spans: Iterable[Span]) -> Codes:
    marks = defaultdict[int, set[str]](set)
    for span in spans:
        for index in (run := doc.run_of(span)):
            marks[index].add(f"{span.label}{index > run.start:d}")
    return _column(len(doc.tokens), {index: sorted(own) for index, own in marks.items()}, [])


def _column(size: int, values: Mapping[int, list[str]], elsewhere: list[str]) -> Codes:
    codes = np.full(size, code(" ".join(elsewhere)), np.uint64)
    codes[list(values)] = codes_of(list(map(" ".join, values.values())))
    return codes
