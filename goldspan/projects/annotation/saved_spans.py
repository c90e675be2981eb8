"""Save spans through the Python API."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf

from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.errors import InputError, OffsetError, ProjectError, located
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.guidelines.labels.translation import LabelTranslator
from goldspan.projects.project import Project
from goldspan.store.revision import Revision


def save_spans(
    project: Project,
    set_name: str,
    document_id: str,
    spans: Iterable[Span],
    *,
    kind: str = "person",
    shown: Iterable[Span] | None = None,
    seconds: float | None = None,
) -> None:
    """Make `spans` the set's finished work on the document. Earlier work stays in its history.

    `kind` says who made them: a person, a model, gold or simulated. Workload is measured against
    `shown`, the suggestions that they began from.
    """
    if kind not in tuple(SetKind):
        raise ProjectError.coded("unknown_set_kind", names=", ".join(SetKind))
    if seconds is not None and not 0 <= seconds < inf:
        raise InputError.coded("bad_seconds")
    store = project.store
    with store.transaction(), located(document_id):
        store.sets.ensure(set_name, SetKind(kind))
        text, head = project.document(document_id).text, store.sets.head(set_name, document_id)
        old = head.annotation if head else Annotation()
        labels = LabelTranslator(project.guideline, {})
        spans, shown = tuple(spans), None if shown is None else tuple(shown)
        for span in (*spans, *(shown or ())):
            if span.end > len(text):
                raise OffsetError.coded(
                    "span_outside_text", start=span.start, end=span.end, count=len(text)
                )
        work = replace(old, spans=labels.translate(spans, Notes()), status=Status.DONE)
        shown = shown and labels.translate_known(shown)
        store.sets.save(set_name, document_id, Revision(work, set_name, None, seconds, shown))
