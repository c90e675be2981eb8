"""Pre-annotate one batch of documents, so that a failure in one doesn't affect the others."""

import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from goldspan.corpus.document import Document
from goldspan.corpus.errors import HaltedError, PreannotatorError
from goldspan.corpus.messages.message import message
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.protocol import Preannotator, suggest_all
from goldspan.preannotators.rules.allow_list import AllowList

BATCH_DOCUMENTS = 32
# A batch with more text than this is done one document at a time.
MOST_CHARACTERS = 500_000


class Result(NamedTuple):
    """One document's suggested spans, or why it failed."""

    document_id: str
    spans: tuple[Span, ...] = ()
    failure: str | None = None
    # Parts of a model's answer that made no valid span.
    invalid: int = 0
    # Lines that an LLM was not given, since it finds nothing in lines like them.
    skipped_lines: int = 0


def do_batch(
    engine: Preannotator, guideline: Guideline, documents: Sequence[Document]
) -> list[Result]:
    """Return a result for each document. If the batch fails, each document is tried alone."""

    def one_by_one() -> list[Result]:
        return [do_batch(engine, guideline, [document])[0] for document in documents]

    if len(documents) > 1 and sum(len(one.text) for one in documents) > MOST_CHARACTERS:
        return one_by_one()
    allowed = AllowList(guideline)
    try:
        pairs = zip(documents, _attempt_all(engine, documents), strict=True)
        return [_checked(document, result, guideline, allowed) for document, result in pairs]
    except HaltedError:
        raise
    except Exception as error:
        if len(documents) > 1:
            return one_by_one()
        # Only our own messages are known not to quote the document.
        place = traceback.extract_tb(error.__traceback__)[-1]
        fault = f"{type(error).__name__} in {Path(place.filename).name}, line {place.lineno}."
        cause = (error.message if isinstance(error, PreannotatorError) else "") or fault
        return [Result(documents[0].id, failure=cause)]


def batch_size(engine: Preannotator) -> int:
    """Return how many documents to give the pre-annotator at once.

    One that may be slow gets one at a time, so that each result is saved before the next.
    """
    is_quick = hasattr(engine, "suggest_all") or getattr(engine, "runs_in_parallel", False)
    usual = BATCH_DOCUMENTS if is_quick and not getattr(engine, "asks_llm", False) else 1
    return getattr(engine, "batch_documents", usual)


def _attempt_all(engine: Preannotator, documents: Sequence[Document]) -> Sequence[Result]:
    if attempt_all := getattr(engine, "attempt_all", None):
        return list(attempt_all(documents))
    pairs = zip(documents, suggest_all(engine, documents), strict=True)
    return [Result(document.id, tuple(spans)) for document, spans in pairs]


def _checked(
    document: Document, result: Result, guideline: Guideline, allowed: AllowList
) -> Result:
    for span in result.spans:
        if span.end > len(document.text) or span.label not in guideline.by_name:
            cause = message("invalid_suggestion", label=span.label, start=span.start, end=span.end)
            return Result(document.id, failure=cause)
    return result._replace(spans=tuple(allowed.filter(document.text, result.spans)))


def died(document: Document) -> Result:
    """Return the result for a document whose worker process died."""
    return Result(document.id, failure=message("worker_died"))
