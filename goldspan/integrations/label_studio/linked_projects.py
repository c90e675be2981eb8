"""Pull from a linked Label Studio project, which goldspan didn't make and never changes."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError, ProjectError, ToolError, located
from goldspan.corpus.messages.message import Notes
from goldspan.formats.json.label_studio_config import read_config, text_key
from goldspan.formats.json.label_studio_export import read_task
from goldspan.formats.json.label_studio_tasks import Json
from goldspan.formats.records import Columns, ReadOptions, Record
from goldspan.guidelines.labels.translation import LabelTranslator
from goldspan.integrations.http_client import StatusError
from goldspan.integrations.label_studio.client import LabelStudio
from goldspan.integrations.label_studio.connection import NAME
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.tools.pull_recorder import PullRecorder, PullReport, origin_of
from goldspan.store.revision import Revision
from goldspan.store.team.remotes import Remote

LINKED = f"{NAME} followed"


def linked_projects(project: Project) -> list[int]:
    """Return the numbers of the linked projects, from goldspan.toml."""
    numbers = project.settings.table(NAME).get("projects", [])
    if not (isinstance(numbers, list) and all(type(number) is int for number in numbers)):
        raise ProjectError.coded("bad_linked_projects")
    return numbers


def link_project(project: Project, client: LabelStudio, number: int) -> None:
    """Check an existing project, and add it to those that every pull reads."""
    details = _details(client, number)
    description = details["description"] or ""
    if any(remote.marker in description for remote in project.store.remotes.all(NAME).values()):
        raise ProjectError.coded("project_was_pushed", number=number)
    with located(f"Label Studio's project {number}"):
        text_key(read_config(details["label_config"]))
    project.settings.put(NAME, "projects", list(dict.fromkeys([*linked_projects(project), number])))


def _details(client: LabelStudio, number: int) -> Json:
    try:
        return client.project(number)
    except StatusError as error:
        if error.status != 404:
            raise
        raise ToolError.coded("linked_project_gone", url=client.url, number=number) from None


def pull_linked(
    project: Project,
    client: LabelStudio,
    number: int,
    report: PullReport,
    progress: Progress | None,
) -> None:
    """Add a linked project's documents, and each account's work to a set named by its email."""
    store, emails = project.store, {str(key): email for key, email in client.emails().items()}
    with located(place := f"project {number}"):
        key = text_key(read_config(_details(client, number)["label_config"]))
    reading = ReadOptions(columns=Columns(text=key), notes=report.notes)
    remote, source = store.remotes.ensure(LINKED, str(number)), f"{LINKED} {number}:"
    forgotten, labels = store.remotes.forgotten_tokens(), LabelTranslator(project.guideline, {})
    # Several tasks can be of one document, so nothing is saved until all are read.
    found: dict[str, list[Revision]] = {}
    faulty = set()
    for task in tracked(client.tasks(number), progress):
        document_id = None
        try:
            records = read_task(task, place, f"task-{task['id']}", reading)
            if remote.token_for(document_id := records[0].document.id) in forgotten:
                report.notes.add("forgotten_still_there", place=place)
                continue
            with located(records[0].place):
                _add_document(project, remote, records[0].document)
                revisions = _revisions(records, source, labels, emails)
                found.setdefault(document_id, []).extend(revisions)
        except InputError as error:
            report.problems.append(error.message)
            faulty.add(document_id)
    report.notes.add("gone_from_tool", store.remotes.count_tasks(remote) - len(found))
    recorder = PullRecorder(store, source, report)
    for document_id in (name for name in found if name not in faulty):
        try:
            _save_work(project, recorder, document_id, found[document_id], report)
        except ProjectError as error:
            report.problems.append(error.message.at(f"{place}, {document_id}"))


def _add_document(project: Project, remote: Remote, document: Document) -> None:
    store = project.store
    with store.transaction():
        if not (stored := store.documents.find(document.id)):
            store.documents.add(document)
        elif stored.text != document.text:
            raise InputError.coded("linked_text_differs", id=document.id)
        if not store.remotes.task(remote, document.id):
            store.remotes.add_task(remote, document.id, [], False, remote.token_for(document.id))


def _revisions(
    records: list[Record], source: str, labels: LabelTranslator, emails: Mapping[str, str]
) -> Iterator[Revision]:
    for record in records:
        if work := record.annotation:
            name = emails.get(str(record.annotator), f"user {record.annotator}")
            work = replace(work, spans=labels.translate(work.spans, Notes()))
            shown = record.shown and labels.translate_known(record.shown)
            yield Revision(work, name, origin_of(source, work), record.seconds, shown)


def _save_work(
    project: Project,
    recorder: PullRecorder,
    document_id: str,
    found: list[Revision],
    report: PullReport,
) -> None:
    """Save one revision for each account: finished work first, and then the last task's."""
    best = {one.author: one for one in sorted(found, key=lambda one: one.is_done)}
    report.notes.add("annotation_superseded", len(found) - len(best))
    for name, revision in best.items():
        report.of(name).saved += recorder.save(name, document_id, revision)
        report.of(name).count(revision.annotation.status)
    for name in project.store.sets.kinds().keys() - best.keys():
        recorder.withdraw(name, document_id)
