"""Warn of figures that rest on invented text."""

from collections.abc import Collection, Iterator

from goldspan.corpus.messages.message import message
from goldspan.projects.project import Project


def synthetic_warnings(
    project: Project, ids: Collection[str], *, of_model: bool = False
) -> Iterator[str]:
    """Yield warnings if some documents are synthetic. `of_model` says that a model is scored."""
    every = project.store.documents.synthetic()
    if not (own := [every[doc] for doc in ids if doc in every]):
        return
    yield message("synthetic_documents", count=len(own), documents=len(ids))
    if of_model and (writers := sorted(set(filter(None, own)))):
        yield message("written_by_model", models=", ".join(writers), count=sum(map(bool, own)))
