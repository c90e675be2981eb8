"""Keep the project's model of attributes, codes and relations, which every tagger's spans get."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from zlib import crc32

from goldspan.corpus.atomic_files import scratch_folder
from goldspan.corpus.details import details_of, has_details
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.span import Span
from goldspan.preannotators.details.detail_model import DetailModel
from goldspan.preannotators.protocol import Example
from goldspan.projects.project import Project
from goldspan.projects.suggestions.model_training import FOLDER_PREFIX, remove_unused_models
from goldspan.store.suggestions.models import DETAILS, Model, checksum


def learn_details(project: Project, examples: Sequence[Example], fewest_new: int) -> int:
    """Train on the first document with details, and again once `fewest_new` are new or changed.

    Return how many documents it learnt from, or 0 if it didn't train.
    """
    store = project.store
    if not (project.guideline.has_detail_types and any(has_details(one[1]) for one in examples)):
        return 0
    learnt = store.models.training_documents(DETAILS)
    checksums = {document.id: _checksum(spans) for document, spans in examples}
    if (
        learnt
        and len(checksums.items() - learnt.items()) < fewest_new
        and learnt.keys() <= checksums.keys()
    ):
        return 0
    project.models_folder.mkdir(mode=0o700, exist_ok=True)
    with scratch_folder(project.models_folder) as draft:
        DetailModel.fit(examples, project.guideline).save(draft)
        with store.transaction():
            if checksums.keys() & store.seals.ids():
                raise ProjectError.coded("sealed_during_training", name=DETAILS)
            folder = f"{FOLDER_PREFIX}details-{secrets.token_hex(4)}"
            store.models.put(Model(DETAILS, DETAILS, folder, "finished work"), checksums, ())
            draft.rename(project.models_folder / folder)
    with suppress(OSError):
        remove_unused_models(project)
    return len(examples)


def _checksum(spans: Sequence[Span]) -> int:
    return checksum(spans) + crc32(repr(sorted(map(str, details_of(spans)))).encode())


def detail_model(project: Project) -> DetailModel | None:
    """Return the model that is in use, if there is one."""
    if not (stored := project.store.models.of_details()):
        return None
    folder = project.models_folder / stored.folder
    return project.cache.get(DETAILS, folder, lambda: DetailModel.load(folder))
