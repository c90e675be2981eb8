"""Presidio with its default recognisers, under a guideline's labels.

It needs `presidio-analyzer` and the spaCy pipelines named here, which conda-forge has too.
"""

import tldextract
from presidio_analyzer import AnalyzerEngine
from presidio_analyzer.nlp_engine import NlpEngineProvider

from goldspan import Span
from goldspan.corpus.overlaps import without_overlaps
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.kinds import Kind, guess_kind

PIPELINES = {
    "de": "de_core_news_md",
    "en": "en_core_web_lg",
    "es": "es_core_news_md",
    "fr": "fr_core_news_md",
    "nl": "nl_core_news_md",
    "pt": "pt_core_news_md",
}
# The others' kinds follow from their names.
KINDS = {
    "DATE_TIME": Kind.DATE,
    "NRP": Kind.NATIONALITY,
    "CREDIT_CARD": Kind.ACCOUNT,
    "IBAN_CODE": Kind.ACCOUNT,
    "US_BANK_NUMBER": Kind.ACCOUNT,
    "UK_NHS": Kind.RECORD,
    "US_DRIVER_LICENSE": Kind.LICENCE,
    "MEDICAL_LICENSE": Kind.LICENCE,
    "US_ITIN": Kind.NATIONAL_ID,
    "US_PASSPORT": Kind.NUMBER,
    "ES_NIF": Kind.NATIONAL_ID,
    "ES_NIE": Kind.NATIONAL_ID,
}


class Presidio:
    def __init__(self, language: str, guideline: Guideline) -> None:
        # Its check of email addresses would otherwise fetch a list of domains.
        tldextract.extract = tldextract.TLDExtract(suffix_list_urls=())
        model = {"lang_code": language, "model_name": PIPELINES[language]}
        provider = NlpEngineProvider(
            nlp_configuration={"nlp_engine_name": "spacy", "models": [model]}
        )
        self._engine = AnalyzerEngine(
            nlp_engine=provider.create_engine(), supported_languages=[language]
        )
        self._language, self._guideline = language, guideline

    def spans(self, text: str) -> tuple[Span, ...]:
        """Of results that overlap the surest is kept, and one with no label here is left out."""
        found = self._engine.analyze(text, self._language)
        return without_overlaps(
            Span(one.start, one.end, label)
            for one in sorted(found, key=lambda one: (-one.score, one.start - one.end))
            if (
                label := self._guideline.label_for(
                    KINDS.get(one.entity_type) or guess_kind(one.entity_type)
                )
            )
        )
