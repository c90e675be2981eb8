"""Bring each annotator's work from INCEpTION into a set of that name, and curation into gold."""

from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.details import say_the_same
from goldspan.corpus.errors import InputError, ProjectError
from goldspan.corpus.span import Span
from goldspan.formats.uima.cas import cas_to_layers, load_json
from goldspan.formats.uima.document_names import id_to_name
from goldspan.formats.uima.project_reader import CURATION
from goldspan.formats.uima.span_layers import FEATURE, LAYER, UNLABELLED, LayerChoice
from goldspan.guidelines.labels.translation import LabelTranslator
from goldspan.integrations.http_client import StatusError
from goldspan.integrations.inception.client import Json, RemoteDocument
from goldspan.integrations.inception.connection import (
    NAME,
    TEAM,
    connected,
    delete_forgotten_and_list,
    project_gone,
)
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.tools.pull_recorder import PullOptions, PullRecorder, PullReport, origin_of
from goldspan.store.revision import Revision
from goldspan.store.team.remotes import Task

_CURATION_STATES = {"CURATION-IN-PROGRESS": "IN-PROGRESS", "CURATION-COMPLETE": "COMPLETE"}


def pull(project: Project, options: PullOptions, progress: Progress | None = None) -> PullReport:
    """Pull each annotator's copies, and the curation.

    A quick pull trusts a finished copy's timestamp, which only an edit moves.
    """
    if options.from_project:
        raise ProjectError.coded("inception_existing_project")
    store, report = project.store, PullReport()
    if not (remote := store.remotes.all(NAME).get(TEAM)) or not remote.guideline_version:
        raise ProjectError.coded("inception_not_pushed")
    with connected(project, options.url) as (client, projects):
        if (remote_id := projects.get(remote.marker)) is None:
            raise project_gone(client, remote)
        there = delete_forgotten_and_list(project, client, remote, remote_id)
        team = project.settings.names(NAME, "annotators")
        puller = _CopyPuller(
            project, client.annotators(remote_id).intersection(team), report, options.quick
        )
        ids = {id_to_name(document_id): document_id for document_id in store.documents.ids()}
        for name, document in tracked(there.items(), progress):
            if name in ids and (task := store.remotes.task(remote, ids[name])):
                puller.pull(ids[name], task, document)
            else:
                report.notes.add("added_in_inception")
        report.notes.add("gone_from_tool", store.remotes.count_tasks(remote) - len(there))
    return report


def is_begun(copy: Json, we_locked: bool) -> bool:
    """Whether an annotator has opened their copy.

    Until a copy is opened it has no CAS, or only the suggestions, which are nobody's work.
    """
    is_ours = we_locked and copy["state"] == "LOCKED" and not copy.get("timestamp")
    return bool(copy["state"] != "NEW" and not is_ours)


class _CopyPuller:
    def __init__(self, project: Project, team: set[str], report: PullReport, quick: bool) -> None:
        self._store, self._team, self._report, self._quick = project.store, team, report, quick
        self._labels = LabelTranslator(project.guideline, {})
        self._readers = project.store.assignments.readers()
        self._recorder = PullRecorder(project.store, f"{NAME}:", report)

    def pull(self, document_id: str, task: Task, document: RemoteDocument) -> None:
        copies, locks = document.copies(), self._store.assignments
        locked_out = locks.locked_out(document_id)
        begun = {user: copy for user, copy in copies.items() if is_begun(copy, user in locked_out)}
        for user in locked_out.intersection(begun):  # A manager let them in.
            locks.note_lock(document_id, user, False)
        if document.state in _CURATION_STATES:
            begun[CURATION] = {"state": _CURATION_STATES[document.state]}
        for user in sorted({*self._team, *copies, CURATION} - begun.keys()):
            self._recorder.withdraw(user, document_id, f"{NAME}:{document.path} ")
            if user in self._team and user in self._readers.get(document_id, [user]):
                self._report.of(user).not_annotated_yet += 1
        for user, copy in begun.items():
            try:
                self._report.of(user).count(
                    self._save_copy(document_id, task, document, user, copy)
                )
            except (InputError, ProjectError, StatusError) as error:
                self._report.problems.append(error.message.at(f"{user}, {document_id}"))

    def _save_copy(
        self, document_id: str, task: Task, document: RemoteDocument, user: str, copy: Json
    ) -> Status:
        state, changed = copy["state"], copy.get("timestamp")
        place = f"{NAME}:{document.path} {state} {changed}"
        is_known = self._recorder.last_origin(user, document_id).startswith(f"{place} ")
        if self._quick and state == "COMPLETE" and changed and is_known:
            return Status.DONE
        status, is_unedited = Status.DONE if state == "COMPLETE" else Status.DRAFT, not changed
        try:
            content = document.download_curation() if user == CURATION else document.download(user)
            work = Annotation(self._spans(content, document_id, status), status)
            is_unedited = say_the_same(work.spans, task.offers[0])
        except StatusError as error:
            # A copy that a manager locked before it was opened has no CAS.
            if not (error.status == 500 and state == "LOCKED" and is_unedited):
                raise
        if state == "LOCKED" and is_unedited:
            work = Annotation(status=Status.SKIPPED)
        shown, kind = (None, SetKind.GOLD) if user == CURATION else (task.offers[0], SetKind.PERSON)
        revision = Revision(
            work,
            user,
            origin_of(place, work),
            shown=shown,
            guideline_version=task.guideline_version,
        )
        self._report.of(user).saved += self._recorder.save(user, document_id, revision, kind)
        return work.status

    def _spans(self, content: bytes, document_id: str, status: Status) -> tuple[Span, ...]:
        layered = cas_to_layers(load_json(content.decode(errors="replace")))
        if layered.text != self._store.documents.get(document_id).text:
            raise InputError.coded("inception_text_changed")
        spans = LayerChoice(LAYER, FEATURE).spans(layered, self._report.notes)
        if status is Status.DRAFT:  # Someone may be about to choose the label.
            return self._labels.translate_known(spans)
        for span in spans:
            if span.label == UNLABELLED and not self._labels.knows(UNLABELLED):
                raise InputError.coded(
                    "inception_span_without_label", start=span.start, end=span.end
                )
        return self._labels.translate(spans, self._report.notes)
