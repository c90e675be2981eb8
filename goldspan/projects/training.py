"""Train a pre-annotator on a set's finished documents, and keep it in the project."""

import secrets
import shutil
from collections import Counter
from dataclasses import dataclass

from goldspan.corpus.errors import ProjectError
from goldspan.preannotators.protocol import Trainable, find_factory, installed_kinds
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.store.models import Model
from goldspan.projects.store.sets import check_name


@dataclass(frozen=True, slots=True)
class TrainingReport:
    name: str
    documents: int
    notes: Counter[str]


def train(
    project: Project,
    kind: str,
    from_set: str,
    *,
    name: str | None = None,
    split: str | None = None,
    progress: Progress | None = None,
) -> TrainingReport:
    """The model is named after its kind unless `name` is given, and replaces its namesake."""
    store, name = project.store, name or kind
    check_name(name)
    if name != kind and name in installed_kinds():
        raise ProjectError(f"{name} is the name of a pre-annotator. Choose another --name.")
    store.sets.require(from_set)
    tagger = find_factory(kind)(project.guideline, project.settings.table("preannotators", kind))
    if not isinstance(tagger, Trainable):
        raise ProjectError(f"{kind} needs no training. Run `goldspan preannotate --with {kind}`.")
    done = set(store.sets.done(from_set))
    ids = [document_id for document_id in store.documents.ids(split) if document_id in done]
    if not ids:
        raise ProjectError(f"{from_set} has no finished document to learn from.")
    examples = (
        (store.documents.get(document_id), store.sets.get(from_set, document_id).annotation.spans)
        for document_id in tracked(ids, progress)
    )
    model = Model(name, kind, f"goldspan-{kind}-{secrets.token_hex(4)}", from_set)
    unwanted: Model | None = model
    (project.models_folder / model.folder).mkdir(mode=0o700, parents=True)
    try:
        notes = tagger.fit(examples, project.models_folder / model.folder)
        with store.transaction():
            replaced = store.models.all().get(name)
            store.models.put(model, ids)
        unwanted = replaced
    finally:
        if unwanted:
            shutil.rmtree(project.models_folder / unwanted.folder, ignore_errors=True)
    return TrainingReport(name, len(ids), +notes)
