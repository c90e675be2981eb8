"""Warn of figures that rest on invented text."""

from collections.abc import Collection, Iterator

from goldspan.projects.project import Project


def synthetic_warnings(
    project: Project, ids: Collection[str], *, of_model: bool = False
) -> Iterator[str]:
    """`of_model` is for figures that judge a model."""
    every = project.store.documents.synthetic()
    if not (own := [every[doc] for doc in ids if doc in every]):
        return
    yield (
        f"{len(own):,} of these {len(ids):,} documents are synthetic. Figures on them don't "
        "carry over to real text."
    )
    if of_model and (writers := sorted(set(filter(None, own)))):
        yield (
            f"{', '.join(writers)} wrote part of {sum(map(bool, own)):,} of them. That flatters "
            "the score of that model, and of any that learnt from it."
        )
