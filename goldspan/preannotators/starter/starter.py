"""The `starter` pre-annotator, which needs no corrected documents."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from goldspan.corpus.document import Document
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.encoder.encoder_files import EncoderModel
from goldspan.preannotators.encoder.vector_cache import VectorCache
from goldspan.preannotators.protocol import PreannotatorSettings, read_settings
from goldspan.preannotators.roster.lazy_roster import Roster
from goldspan.preannotators.roster.listed_spans import with_listed
from goldspan.preannotators.rules.allow_list import AllowList
from goldspan.preannotators.starter.document_reader import DocumentReader
from goldspan.preannotators.starter.network_and_rules import by_network_and_rules
from goldspan.preannotators.starter.span_edges import with_included_words


class StarterSettings(PreannotatorSettings):
    miss_cost: float = Field(default=1, gt=0, le=50)


class Starter:
    """Combines the shipped network, the guideline's rules and the roster."""

    def __init__(self, guideline: Guideline, settings: Mapping[str, Any]) -> None:
        self._guideline = guideline
        self.settings = read_settings(StarterSettings, settings, "starter")
        self._reader, self._cache = DocumentReader(guideline, with_starter=True), VectorCache()
        widens = any(label.includes for label in guideline.labels)
        self._allowed = AllowList(guideline) if widens else None

    @property
    def encoder(self) -> EncoderModel | None:
        """The one that it reads documents with."""
        return self._cache.encoder

    @property
    def runs_in_parallel(self) -> bool:
        """Whether several processes would help. The encoder uses every core by itself."""
        return not self.encoder

    def use_roster(self, roster: Roster) -> None:
        self._reader.use_roster(roster)

    def use_vectors(self, cache: VectorCache) -> None:
        self._cache = cache

    def suggest(self, document: Document) -> Sequence[Span]:
        doc = self._reader.read(document, self._cache)
        found = by_network_and_rules(doc, self._guideline, self.settings.miss_cost)
        spans = with_listed(found, doc.known, self._guideline)
        if self._allowed is None:
            return spans
        # First, since an allowed phrase would no longer hold a span that has grown.
        spans = self._allowed.filter(doc.text, spans)
        return with_included_words(spans, doc.text, self._guideline, doc.language)
