"""Make the team's INCEpTION project, add documents to it, and lock each to its readers."""

import io
from collections.abc import Set

from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.formats.flat_details import for_a_tool
from goldspan.formats.uima.document_names import id_to_name
from goldspan.formats.uima.project_writer import ProjectSetup, source_file, write_project
from goldspan.formats.uima.segments import trimmed
from goldspan.formats.uima.span_layers import OutputLayer
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.yaml_loader import parse_guideline
from goldspan.integrations.inception.client import Inception, RemoteDocument
from goldspan.integrations.inception.connection import (
    NAME,
    TEAM,
    connected,
    delete_forgotten_and_list,
    project_gone,
)
from goldspan.integrations.inception.pull import is_begun
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.tools.push_plan import Pushed, PushOptions, PushPlan, PushReport
from goldspan.store.team.remotes import Remote


def push(project: Project, options: PushOptions, progress: Progress | None = None) -> PushReport:
    """Send the documents that the team has yet to finish, each locked to all but its readers."""
    if options.disputed_in:
        raise ProjectError.coded("inception_disputes")
    if options.audited_in:
        raise ProjectError.coded("inception_audit")
    store, plan = project.store, PushPlan(project, options)
    with connected(project, options.url) as (client, projects):
        team, remote = plan.team(NAME, client.username), store.remotes.ensure(NAME, TEAM)
        remote_id = _remote_project(
            project, client, remote, projects.get(remote.marker), options, plan
        )
        # First, since the copies of anyone else are not listed, and a lock would replace them.
        for name in set(team) - (annotators := client.annotators(remote_id)):
            client.add_annotator(remote_id, name)
        # The importer is made an annotator too, and no document could be curated without its work.
        if client.username in annotators.difference(
            team, project.settings.names(NAME, "annotators")
        ):
            client.remove_annotator(remote_id, client.username)
        # As a manager, it can't be locked out.
        annotators = (annotators - {client.username}).union(team)
        done = {name: set(store.sets.done(name)) for name in annotators}
        due = {name: set(plan.documents_of(name)) - done[name] for name in team}
        there = delete_forgotten_and_list(project, client, remote, remote_id)
        wanted, sent = set[str]().union(*due.values()), set()
        ids = [doc for doc in plan.queue_order if doc in wanted or id_to_name(doc) in there]
        unopened, guideline = store.queue.unopened(), _as_set_up(project)
        for doc in tracked(ids, progress):
            document = there.get(id_to_name(doc))
            if document and doc in unopened and _take_back(project, remote, doc, document, plan):
                del there[id_to_name(doc)]
                document = None
                plan.report.notes.add("sent_again")
            if not document and (content := _source(project, remote, doc, plan, guideline)):
                document = client.add_document(remote_id, id_to_name(doc), content)
                sent.add(doc)
            readers = plan.readers.get(doc, set()) if plan.readers else annotators
            if document:
                others = {name for name in annotators if name not in readers or doc in done[name]}
                _lock(project, doc, document, others)
        link = f"{client.url}/p/{remote.marker}/annotate"
        for name in team:
            had = sum(id_to_name(doc) in there for doc in plan.documents_of(name))
            plan.report.annotators[name] = Pushed(len(due[name] & sent), had, link)
    return plan.report


def _remote_project(
    project: Project,
    client: Inception,
    remote: Remote,
    remote_id: int | None,
    options: PushOptions,
    plan: PushPlan,
) -> int:
    """The API can't make or change a layer, a tagset or a recommender, but it imports a ZIP."""
    notes = plan.report.notes
    if remote_id is None:
        if remote.guideline_version and not options.recreate:
            raise project_gone(client, remote)
        archive, title = io.BytesIO(), project.folder.resolve().name
        setup = ProjectSetup(title, remote.marker, options.recommender)
        write_project(
            [], archive, notes, project.guideline, OutputLayer().declare(project.guideline), setup
        )
        remote_id = client.import_project(archive.getvalue())
        project.store.remotes.mark_configured(remote)
    else:
        is_old = remote.guideline_version not in (None, project.store.guidelines.present_version())
        notes.add("inception_guideline_changed", is_old)
        notes.add("inception_recommender", bool(options.recommender))
        if remote.guideline_version is None:
            project.store.remotes.mark_configured(remote)
    return remote_id


def _as_set_up(project: Project) -> Guideline:
    """Return the guideline with only the details that INCEpTION's project has features for."""
    present, versions = project.guideline, project.store.guidelines
    version = project.store.remotes.ensure(NAME, TEAM).guideline_version
    if not present.has_detail_types or version in (None, versions.present_version()):
        return present
    old, fields = parse_guideline(versions.sources()[version], NAME), dict(present)
    for section in ("attributes", "relations", "codes"):
        names = {one.name for one in getattr(old, section)}
        fields[section] = [one for one in fields[section] if one.name in names]
    return Guideline.model_validate({name: fields[name] for name in Guideline.model_fields})


def _take_back(
    project: Project, remote: Remote, document_id: str, document: RemoteDocument, plan: PushPlan
) -> bool:
    """Delete a document that went without the suggestions it can now have, unless it is begun.

    They are part of the document, which the API can't change.
    """
    store = project.store
    task = store.remotes.task(remote, document_id)
    if not task or task.unassisted or task.offers[0] or not plan.has_suggestions(document_id):
        return False
    locked_out = store.assignments.locked_out(document_id)
    if document.state != "NEW" or any(
        is_begun(copy, user in locked_out) for user, copy in document.copies().items()
    ):
        return False
    document.delete()
    store.remotes.drop_tokens(remote, [task.token])
    return True


def _source(
    project: Project, remote: Remote, document_id: str, plan: PushPlan, guideline: Guideline
) -> str | None:
    """Our copy is committed before it is sent, and is sent again just as it was."""
    remotes, text = project.store.remotes, project.store.documents.get(document_id).text
    task = remotes.task(remote, document_id)
    offered = () if task else for_a_tool(plan.suggestions(document_id), guideline)
    shown = task.offers[0] if task else trimmed(offered, text, Notes())
    spans = guideline.under_present_labels(shown)
    content = source_file(text, spans, OutputLayer().declare(guideline), plan.report.notes)
    if content and not task:
        token = remote.token_for(id_to_name(document_id))
        remotes.add_task(remote, document_id, shown, plan.is_unassisted(document_id), token)
    return content


def _lock(project: Project, document_id: str, document: RemoteDocument, others: Set[str]) -> None:
    """Lock out those who have not begun, and lift only the locks that goldspan made."""
    locks = project.store.assignments
    ours = locks.locked_out(document_id)
    copies = document.copies() if others or ours else {}
    for user in sorted(ours | others):
        state = copies[user]["state"] if user in copies else None
        if user not in others:
            if state == "LOCKED":
                document.set_state(user, "NEW")
            locks.note_lock(document_id, user, False)
        elif state in (None, "NEW"):
            locks.note_lock(document_id, user, True)
            if state:
                document.set_state(user, "LOCKED")
            else:
                document.add_locked_copy(user)
