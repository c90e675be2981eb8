"""Order the queue by how informative each document is, with a random share mixed in."""

from collections.abc import Sequence
from contextlib import suppress

from goldspan.corpus.errors import PreannotatorError
from goldspan.preannotators.folds import stable_random
from goldspan.preannotators.informativeness import (
    Uncertainties,
    most_instructive_first,
    uncertainties,
)
from goldspan.preannotators.protocol import Preannotator
from goldspan.preannotators.taggers.tagger import Tagger
from goldspan.projects.project import Project


def order_queue(
    project: Project,
    engine: Preannotator,
    random_share: float,
    split: str | None,
    is_new: bool,
    most_ranked: int,
) -> None:
    """Order the waiting documents by informativeness, with `random_share` placed at random.

    A document's random key never changes, and one that is drawn is never ranked. So those drawn
    stay a fair sample of the corpus, however many hard ones have been picked.

    Ranking takes a pass of the model, so only `most_ranked` are ranked, taken at random. Unless the
    model or some documents are new, only a change of the share has any effect.
    """
    store, wanted = project.store, set(project.store.documents.ids(split))
    keys = {name: stable_random(name, "queue") for name in store.queue.waiting() if name in wanted}
    sealed, shuffled = store.seals.ids(), sorted(keys, key=keys.__getitem__)
    drawn = [name for name in shuffled if keys[name] < random_share or name in sealed]
    others = [name for name in shuffled if keys[name] >= random_share and name not in sealed]
    sample = set(drawn) - sealed
    if not is_new and store.queue.is_arranged() and sample == store.queue.drawn() & keys.keys():
        return
    if isinstance(engine, Tagger):
        pool = {name: _doubts(project, engine, name) for name in others[:most_ranked]}
        others[:most_ranked] = most_instructive_first(pool)
    store.queue.arrange((name, name in sample) for name in _mixed(drawn, others))


def _doubts(project: Project, tagger: Tagger, document_id: str) -> Uncertainties:
    with suppress(PreannotatorError):  # The set of suggestions records the failure.
        if document := project.store.documents.find(document_id):
            return uncertainties(document, tagger.propose_all([document])[0])
    return {}


def _mixed(one: Sequence[str], other: Sequence[str]) -> list[str]:
    """Spread both evenly, each in its own order.

    >>> "".join(_mixed("ab", "123456"))
    '1a234b56'
    """
    places = [((n + 0.5) / len(part), name) for part in (one, other) for n, name in enumerate(part)]
    return [name for _, name in sorted(places, key=lambda place: place[0])]
