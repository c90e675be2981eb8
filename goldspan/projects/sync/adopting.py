"""Follow a Label Studio project that goldspan didn't make. Nothing in it is ever changed."""

from collections.abc import Mapping
from dataclasses import replace

from goldspan.corpus.errors import InputError, ProjectError, ToolError
from goldspan.formats.label_studio import Json
from goldspan.formats.label_studio_config import read_config, text_key
from goldspan.formats.label_studio_export import read_task
from goldspan.formats.places import located
from goldspan.formats.records import Columns, Reading, Record
from goldspan.guidelines.translation import LabelTranslator
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.store.remotes import Remote
from goldspan.projects.store.revision import Revision
from goldspan.projects.sync.connection import TOOL
from goldspan.projects.sync.recording import PullReport, origin_of, save_once, withdraw
from goldspan.tools.http import StatusError
from goldspan.tools.label_studio.client import LabelStudio

FOLLOWED = f"{TOOL} followed"


def followed(project: Project) -> list[int]:
    numbers = project.settings.table(TOOL).get("projects", [])
    if not (isinstance(numbers, list) and all(type(number) is int for number in numbers)):
        raise ProjectError(
            "In goldspan.toml, `projects` must be a list of numbers, such as [3, 12]."
        )
    return numbers


def follow(project: Project, client: LabelStudio, number: int) -> None:
    details = _details(client, number)
    if any(
        r.marker in (details["description"] or "") for r in project.store.remotes.all(TOOL).values()
    ):
        raise ProjectError(f"Project {number} was pushed from here, so a plain pull takes it.")
    with located(f"Label Studio's project {number}"):
        text_key(read_config(details["label_config"]))
    project.settings.put(TOOL, "projects", list(dict.fromkeys([*followed(project), number])))


def _details(client: LabelStudio, number: int) -> Json:
    try:
        return client.project(number)
    except StatusError as error:
        if error.status != 404:
            raise
        raise ToolError(
            f"{client.url} has no project {number}. If it was deleted, take it out of `projects` "
            "in goldspan.toml."
        ) from None


def pull_followed(
    project: Project,
    client: LabelStudio,
    number: int,
    report: PullReport,
    progress: Progress | None,
) -> None:
    """Add its documents, and each account's work to a set named by its email."""
    store, emails = project.store, {str(key): email for key, email in client.emails().items()}
    with located(place := f"project {number}"):
        key = text_key(read_config(_details(client, number)["label_config"]))
    reading = Reading(columns=Columns(text=key), notes=report.notes)
    remote, forgotten = (
        store.remotes.ensure(FOLLOWED, str(number)),
        store.remotes.forgotten_tokens(),
    )
    for task in tracked(client.tasks(number), progress):
        if remote.token_for(str(task["id"])) in forgotten:
            report.notes[f"forgotten documents are still in {place}: delete them there"] += 1
            continue
        try:
            records = read_task(task, place, f"task-{task['id']}", reading)
            with store.transaction(), located(records[0].place):
                _take(project, remote, str(task["id"]), records, emails, report)
        except (InputError, ProjectError) as error:
            report.problems.append(str(error))


def _take(
    project: Project,
    remote: Remote,
    task: str,
    records: list[Record],
    emails: Mapping[str, str],
    report: PullReport,
) -> None:
    store, document = project.store, records[0].document
    labels, place = LabelTranslator(project.guideline, {}), f"{FOLLOWED} task {task}:"
    if not (stored := store.documents.find(document.id)):
        store.documents.add(document)
    elif stored.text != document.text:
        raise InputError(f"there is a document {document.id} here with another text.")
    if not store.remotes.task(remote, document.id):
        store.remotes.add_task(remote, document.id, [], False, remote.token_for(task))
    revisions = {}
    for record in records:
        if work := record.annotation:
            name = emails.get(str(record.annotator), f"user {record.annotator}")
            work = replace(work, spans=labels.translate(work.spans, report.notes))
            shown = record.shown and labels.translate_known(record.shown)
            revisions[name] = Revision(work, name, origin_of(place, work), record.seconds, shown)
    for name, revision in revisions.items():
        report.of(name).saved += save_once(store, name, document.id, revision)
        report.of(name).count(revision.annotation.status)
    for name in store.sets.kinds().keys() - revisions.keys():
        withdraw(store, name, document.id, place, report)
