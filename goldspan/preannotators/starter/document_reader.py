"""Read a document with all that needs no training: the rules, the starter and the roster."""

from goldspan.corpus.document import Document
from goldspan.corpus.span import Range
from goldspan.corpus.tokens import tokenize
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.encoder.vector_cache import VectorCache
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.roster.lazy_roster import Roster
from goldspan.preannotators.rules.known_identifiers import KnownIdentifiers
from goldspan.preannotators.rules.rule_preannotator import RulePreannotator
from goldspan.preannotators.starter.starter_model import StarterModel


class DocumentReader:
    """Tokenizes documents, and runs the rules, the roster and optionally the starter on them."""

    def __init__(self, guideline: Guideline, *, with_starter: bool) -> None:
        self._guideline, self._rules = guideline, RulePreannotator(guideline, {})
        self._model = StarterModel(guideline) if with_starter else None
        self._known = KnownIdentifiers(guideline) if with_starter else None

    def use_roster(self, roster: Roster) -> None:
        if self._known or roster.rows:
            self._known = KnownIdentifiers(self._guideline, roster)

    def read(
        self, document: Document, cache: VectorCache | None, tokens: list[Range] | None = None
    ) -> TokenizedDocument:
        usual = tokenize(document.text)
        doc = TokenizedDocument(document, tokens or usual, self._rules.find(document, usual))
        if self._known:
            doc.known = self._known.find(document)
        if self._model and doc.tokens:
            doc.vectors = cache.vectors(document, doc.tokens) if cache else None
            self._model.read(doc)
        return doc
