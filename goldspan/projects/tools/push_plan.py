"""Decide who is sent which documents, and with what suggestions, whatever the tool."""

from dataclasses import dataclass, field

from pydantic import PositiveInt

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.formats.flat_details import for_a_tool
from goldspan.projects.app_settings import DEFAULT_SUGGESTIONS, sets_of
from goldspan.projects.people.names import people_named
from goldspan.projects.project import Project
from goldspan.projects.settings import Fraction, Names, Options
from goldspan.projects.suggestions.shown_suggestions import SuggestionPolicy
from goldspan.projects.suggestions.withheld_suggestions import Withheld
from goldspan.projects.tools.tool_lookup import tool_names


class PushOptions(Options):
    """The options of `goldspan push`."""

    annotators: Names = ()
    suggestions: str | None = None
    unassisted: bool = False
    split: str | None = None
    disputed_in: str | None = None
    audited_in: str | None = None
    plant: Fraction = 0
    limit: PositiveInt | None = None
    recreate: bool = False
    url: str | None = None
    recommender: str | None = None

    @property
    def is_review(self) -> bool:
        """Whether the push is for a referee or an auditor, who has no assignment."""
        return bool(self.disputed_in or self.audited_in)


@dataclass(frozen=True, slots=True)
class Pushed:
    """How many tasks an annotator was sent and had already, and the link to them."""

    sent: int
    already_there: int
    link: str


@dataclass(slots=True)
class PushReport:
    """What a push sent to each annotator, and from which set of suggestions."""

    suggestions: str | None
    annotators: dict[str, Pushed] = field(default_factory=dict)
    notes: Notes = field(default_factory=Notes)
    withheld: list[Withheld] = field(default_factory=list)


class PushPlan:
    """The annotators, documents and suggestions of one push."""

    def __init__(self, project: Project, options: PushOptions) -> None:
        self._project, self._options, store = project, options, project.store
        self.report = PushReport(_suggestion_set(project, options))
        wanted = set(store.documents.ids(options.split))
        name = self.report.suggestions or ""
        self._policy = SuggestionPolicy(
            project, name, options.is_review, name == options.disputed_in
        )
        self.readers = {} if options.is_review else store.assignments.readers()
        if options.disputed_in:
            store.sets.require(options.disputed_in)
            wanted = wanted.intersection(store.sets.disputed(options.disputed_in))
        if options.audited_in:
            wanted = wanted.intersection(audit_sample(project, options.audited_in))
        self._slots = {} if options.is_review else store.study.slots()
        self.queue_order = list(dict.fromkeys([*self._slots, *store.queue.ids()]))
        self._ids = [document_id for document_id in self.queue_order if document_id in wanted]
        if self.readers:
            self.report.notes.add("unassigned", len(wanted - self.readers.keys()))

    def team(self, tool: str, otherwise: str) -> list[str]:
        """Return the annotators, and keep them in goldspan.toml for the next push."""
        project = self._project
        known = project.settings.names(tool, "annotators")
        assigned = project.store.assignments.team() if self.readers else []
        elsewhere = {
            name for one in tool_names() for name in project.settings.names(one, "annotators")
        }
        here = [name for name in assigned if name in known or name not in elsewhere]
        if assigned and not (here or self._options.annotators):
            raise ProjectError.coded("all_in_another_tool")
        team = people_named(project, self._options.annotators or here or known or [otherwise])
        for name in team:
            if assigned and name not in assigned:
                raise ProjectError.coded("annotator_has_no_documents", name=name)
        with project.store.transaction():
            for name in team:
                project.store.sets.ensure(name, SetKind.PERSON)
        if not self._options.is_review:
            project.settings.put(tool, "annotators", list(dict.fromkeys([*known, *team])))
        return team

    def documents_of(self, annotator: str) -> list[str]:
        """Return the ids of the documents to send to an annotator, in the queue's order."""
        own = [
            doc for doc in self._ids if not self.readers or annotator in self.readers.get(doc, ())
        ]
        # What they read only as a second reader must not break up their own blocks in a study.
        blocks = {doc for doc, slot in self._slots.items() if slot.annotator == annotator}
        own.sort(key=lambda doc: doc not in blocks)
        return own[: self._options.limit]

    def is_unassisted(self, document_id: str, annotator: str | None = None) -> bool:
        """Whether the task is never to get suggestions."""
        return self._options.unassisted or bool(self._policy.why_unassisted(document_id, annotator))

    def has_suggestions(self, document_id: str) -> bool:
        """Whether a copy for all of its readers would get any. Nothing is noted or planted."""
        return bool(self._policy.offer(document_id).spans)

    def suggestions(self, document_id: str, annotator: str | None = None) -> list[Span]:
        """Return the spans to send, and note in the report what is left out."""
        name, notes, policy = self.report.suggestions, self.report.notes, self._policy
        if not name:
            return []
        offer = policy.offer(document_id, annotator)
        if offer.why_none:
            notes.add(f"task_{offer.why_none.name.lower()}", set_name=name)
            self.report.withheld = list(dict.fromkeys(filter(None, policy.withheld.values())))
        spans = policy.with_planted_error(document_id, offer.spans, self._options.plant)
        notes.add("task_unknown_label", offer.unknown_labels)
        notes.add("task_fragments", sum(bool(span.fragments) for span in spans))
        notes.add("task_planted", spans != offer.spans)
        return for_a_tool(spans, policy.project.guideline)


def audit_sample(project: Project, set_name: str) -> dict[str, int]:
    """Return a set's audit sample, or raise `ProjectError` if none is drawn."""
    project.store.sets.require(set_name)
    if sample := project.store.audits.sample(set_name):
        return sample
    raise ProjectError.coded("no_audit_sample", set_name=set_name)


def _suggestion_set(project: Project, options: PushOptions) -> str | None:
    if options.suggestions and options.unassisted:
        raise ProjectError.coded("set_and_unassisted")
    if options.audited_in and (options.suggestions or options.disputed_in):
        raise ProjectError.coded("audit_with_set")
    if options.plant and (options.unassisted or options.is_review):
        raise ProjectError.coded("plant_without_suggestions")
    reviewed = options.disputed_in or options.audited_in
    if name := options.suggestions or (not options.unassisted and reviewed):
        project.store.sets.require(name)
        return name
    models = sets_of(project, SetKind.MODEL)
    models = [DEFAULT_SUGGESTIONS] if DEFAULT_SUGGESTIONS in models else models
    if len(models) > 1 and not options.unassisted:
        raise ProjectError.coded("which_suggestions", sets=", ".join(models))
    return models[0] if models and not options.unassisted else None
