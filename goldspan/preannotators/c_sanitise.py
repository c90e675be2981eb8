"""Suggest the terms that say too much about a document's subject (Sánchez and Batet, 2016)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import log
from pathlib import Path
from typing import Any

import regex
from pydantic import Field

from goldspan.corpus.document import Document
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.span import Span
from goldspan.formats.background_texts import read_documents
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.protocol import PreannotatorSettings, read_settings
from goldspan.privacy.risk.known_entities import term_of

# A run of capitalised words, or else any word or number.
_TERM = regex.compile(r"\p{Lu}[\p{L}\p{M}]*(?:[ -]\p{Lu}[\p{L}\p{M}]*){0,5}|[\p{L}\p{M}]+|\d+")


class CSanitiseSettings(PreannotatorSettings):
    background: str | None = None
    # Above 1, a term is masked for giving away a part of what the subject's name does.
    alpha: float = Field(default=1.5, ge=1)
    label: str | None = None
    # The imported column that names the entity to protect. Without it, the subject does.
    entity: str | None = None


class CSanitiser:
    """The `c-sanitise` pre-annotator.

    It masks a term t of entity c if PMI(c; t) ≥ IC(c) / alpha. Probabilities are shares of the
    background texts.
    """

    runs_in_parallel = True

    def __init__(self, guideline: Guideline, settings: Mapping[str, Any]) -> None:
        self._settings = own = read_settings(CSanitiseSettings, settings, "c-sanitise")
        usual = "QUASI" if "QUASI" in guideline.by_name else guideline.labels[0].name
        self._label = guideline.recognise(own.label or usual) or ""
        if self._label not in guideline.by_name:
            raise PreannotatorError.coded("c_sanitise_label", label=own.label)
        if not own.background:
            raise PreannotatorError.coded("no_background")
        self._having: defaultdict[str, set[int]] = defaultdict(set)
        self._size = 0
        for document in read_documents([Path(own.background)]):
            self._size += 1
            for word in term_of(document.text):
                self._having[word].add(self._size)

    def _texts_with(self, words: Iterable[str]) -> set[int]:
        return set.intersection(*sorted((self._having.get(word, set()) for word in words), key=len))

    def suggest(self, document: Document) -> Sequence[Span]:
        column = self._settings.entity
        named = {key.casefold(): value for key, value in document.metadata.items()}
        name = named.get(column.casefold()) if column else document.subject or document.id
        entity = term_of(str(name or ""))
        if not entity or not 0 < len(about := self._texts_with(entity)) < self._size:
            raise PreannotatorError.coded("c_sanitise_entity")
        information, matches = log(self._size / len(about)), list(_TERM.finditer(document.text))
        chances = {}
        for term in {term_of(match[0]) for match in matches}:
            having = self._texts_with(term)
            if not set(term).isdisjoint(entity):
                chances[term] = 1.0
            elif both := len(having & about):
                mutual = log(both * self._size / (len(about) * len(having)))
                if mutual >= information / self._settings.alpha - 1e-9:
                    chances[term] = both / len(having)
        return [
            Span(*match.span(), self._label, confidence=round(chances[term], 4))
            for match in matches
            if (term := term_of(match[0])) in chances
        ]
