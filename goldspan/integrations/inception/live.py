"""Answer INCEpTION as its external recommender."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from hashlib import sha256
from threading import Lock

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.document import Document
from goldspan.corpus.errors import ConflictError, GoldspanError
from goldspan.corpus.messages.message import Notes, message
from goldspan.corpus.offsets.blanks import with_plain_spaces
from goldspan.formats.uima.document_names import id_to_name, name_to_id
from goldspan.formats.uima.recommender_messages import (
    PredictRequest,
    SentDocument,
    TrainRequest,
    add_suggestions,
    load_copy,
)
from goldspan.guidelines.labels.translation import LabelTranslator
from goldspan.integrations.inception.connection import NAME, TEAM
from goldspan.projects.project import Project
from goldspan.projects.suggestions.training_data import learnable_documents
from goldspan.projects.tools.annotation_tool import LiveContext
from goldspan.projects.tools.pull_recorder import PullRecorder, PullReport, origin_of
from goldspan.store.revision import Revision
from goldspan.store.team.remotes import Task

LIVE = f"{NAME} live"

# Loading a CAS changes the process's filters of warnings.
_LOADING = Lock()


def predict(context: LiveContext, request: PredictRequest) -> dict[str, str]:
    """Return the document with suggestions, in the labels of the layer's tagset."""
    project, suggester, _ = context
    with _LOADING:
        cas, name = load_copy(request.document, request)
    task, guideline = _pushed_task(project, name, cas.sofa_string), project.guideline
    is_unassisted = task and task.unassisted
    spans = () if is_unassisted else suggester.suggest(project, cas.sofa_string, name_to_id(name))
    if tags := request.tags():
        theirs = {guideline.retired.get(n, n): s for s in tags if (n := guideline.recognise(s))}
        spans = tuple(replace(s, label=theirs[s.label]) for s in spans if s.label in theirs)
    return {"document": add_suggestions(cas, spans, request)}


def _pushed_task(project: Project, name: str, text: str) -> Task | None:
    store, remote = project.store, project.store.remotes.all(NAME).get(TEAM)
    stored = store.documents.find(name_to_id(name))
    is_ours = (
        stored
        and id_to_name(stored.id) == name
        and with_plain_spaces(stored.text) == with_plain_spaces(text)
    )
    return store.remotes.task(remote, stored.id) if remote and stored and is_ours else None


def train(context: LiveContext, request: TrainRequest) -> dict[str, str]:
    """Have each user's copies saved in a set `live-USER`, and learnt from."""
    if not context.learn(partial(_save_copies, request=request)):
        raise ConflictError.coded("training_busy")
    return {}


def _save_copies(project: Project, request: TrainRequest) -> list[str]:
    problems: list[str] = []
    kept_back = _kept_back_by_text(project)
    for number, copy in enumerate(request.documents, 1):
        try:
            _save_copy(project, request, copy, kept_back)
        except GoldspanError as error:
            problems.append(
                message("training_document_left_out", number=number, cause=error.message)
            )
    return problems


def _kept_back_by_text(project: Project) -> dict[bytes, str]:
    """A copy of a sealed or held-out document must not be learnt under another name."""
    documents = project.store.documents
    with project.store.snapshot():
        ids = sorted(set(documents.ids()) - learnable_documents(project))
        return {_digest(documents.get(one).text): one for one in ids}


def _digest(text: str) -> bytes:
    return sha256(with_plain_spaces(text).encode()).digest()


def _save_copy(
    project: Project, request: TrainRequest, copy: SentDocument, kept_back: Mapping[bytes, str]
) -> None:
    store = project.store
    with _LOADING:
        cas, name = load_copy(copy, request)
    # The request doesn't say which copies are finished. Where a pull can tell, it is left to that.
    if _pushed_task(project, name, cas.sofa_string):
        return
    spans = LabelTranslator(project.guideline, {}).translate(request.spans(cas, Notes()), Notes())
    text, remote = cas.sofa_string, store.remotes.ensure(LIVE, TEAM)
    token = remote.token_for(with_plain_spaces(text))
    # One without spans is more likely unread than clean.
    if not spans or token in store.remotes.forgotten_tokens():
        return
    with store.transaction():
        document_id = _document_for(project, name_to_id(name), text, kept_back.get(_digest(text)))
        if not store.remotes.has_token(token) and not store.remotes.task(remote, document_id):
            store.remotes.add_task(remote, document_id, [], False, token)
        work = Annotation(spans)
        revision = Revision(work, copy.userId, origin_of(LIVE, work))
        PullRecorder(store, LIVE, PullReport()).save(f"live-{copy.userId}", document_id, revision)


def _document_for(project: Project, document_id: str, text: str, kept_back: str | None) -> str:
    """Find the stored document with this text, which may be `kept_back`, or else add one."""
    documents = project.store.documents
    digest = sha256(text.encode()).hexdigest()[:8]
    names = [document_id, f"{document_id[:100]}-{digest}"] if document_id else [digest]
    for stored in filter(None, map(documents.find, [*names, kept_back] if kept_back else names)):
        if len(stored.text) >= len(text) and with_plain_spaces(stored.text) == with_plain_spaces(
            text
        ):
            return stored.id
    documents.add(added := Document(names[-1] if documents.has(names[0]) else names[0], text))
    return added.id
