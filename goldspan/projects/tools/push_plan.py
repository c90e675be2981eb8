"""Decide who is sent which documents, and with what suggestions, whatever the tool."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import SystemRandom

from goldspan.analysis.study.planted_errors import choose_plant
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.overlaps import split_fragments
from goldspan.corpus.span import Span
from goldspan.projects.project import Project
from goldspan.projects.suggestions.withheld_suggestions import Withheld, Withholding

# The set that the learning loop keeps fresh, unless it is given another.
DEFAULT_SUGGESTIONS = "suggestions"
TOOLS = ("label-studio", "inception")


@dataclass(frozen=True, slots=True, kw_only=True)
class PushOptions:
    """The options of `goldspan push`."""

    annotators: Sequence[str] = ()
    suggestions: str | None = None
    blind: bool = False
    split: str | None = None
    disputed_in: str | None = None
    audited_in: str | None = None
    plant: float = 0
    limit: int | None = None
    recreate: bool = False
    url: str | None = None
    recommender: str | None = None

    @property
    def is_review(self) -> bool:
        """A referee or an auditor is no member of the team, and has no assignment."""
        return bool(self.disputed_in or self.audited_in)


@dataclass(frozen=True, slots=True)
class Pushed:
    sent: int
    already_there: int
    link: str


@dataclass(slots=True)
class PushReport:
    suggestions: str | None
    annotators: dict[str, Pushed] = field(default_factory=dict)
    notes: Counter[str] = field(default_factory=Counter)
    withheld: list[Withheld] = field(default_factory=list)


class Plan:
    def __init__(self, project: Project, options: PushOptions) -> None:
        self._project, self._options, store = project, options, project.store
        self.report = PushReport(_suggestion_set(project, options))
        wanted = set(store.documents.ids(options.split))
        # A referee of a sealed document is shown what its readers marked, never what a model did.
        from_people = options.disputed_in and self.report.suggestions == options.disputed_in
        self._blind = wanted if options.blind else set() if from_people else store.seals.ids()
        self.readers = {} if options.is_review else store.assignments.readers()
        if options.disputed_in:
            store.sets.require(options.disputed_in)
            wanted = wanted.intersection(store.sets.disputed(options.disputed_in))
        if options.audited_in:
            wanted = wanted.intersection(audit_sample(project, options.audited_in))
        self._slots = {} if options.is_review else store.study.slots()
        self.in_turn = list(dict.fromkeys([*self._slots, *store.queue.ids()]))
        self._ids = [document_id for document_id in self.in_turn if document_id in wanted]
        self._withholding = Withholding(project, self.report.suggestions or "")
        self._drawn: set[str] = set()
        self._plantable = set(store.queue.waiting()) - self._slots.keys() if options.plant else ()
        if self.readers:
            unassigned = len(wanted - self.readers.keys())
            self.report.notes["documents are assigned to nobody: run `goldspan assign`"] = (
                unassigned
            )

    def team(self, tool: str, otherwise: str) -> list[str]:
        """Return the annotators, and keep them in goldspan.toml for the next push."""
        project = self._project
        known = project.settings.names(tool, "annotators")
        assigned = project.store.assignments.team() if self.readers else []
        elsewhere = {name for one in TOOLS for name in project.settings.names(one, "annotators")}
        here = [name for name in assigned if name in known or name not in elsewhere]
        if assigned and not (here or self._options.annotators):
            raise ProjectError("Everyone works in another tool. Name who moves with --annotator.")
        team = list(dict.fromkeys(self._options.annotators or here or known or [otherwise]))
        for name in team:
            if assigned and name not in assigned:
                raise ProjectError(f"{name} has no documents. Give some with `goldspan assign`.")
        with project.store.transaction():
            for name in team:
                project.store.sets.ensure(name, SetKind.PERSON)
        if not self._options.is_review:
            project.settings.put(tool, "annotators", list(dict.fromkeys([*known, *team])))
        return team

    def documents_of(self, annotator: str) -> list[str]:
        own = [
            doc for doc in self._ids if not self.readers or annotator in self.readers.get(doc, ())
        ]
        return own[: self._options.limit]

    def is_blind(self, document_id: str, annotator: str | None = None) -> bool:
        """Without `annotator`, answer for a copy that all of its readers start from."""
        slot = self._slots.get(document_id)
        is_bare = slot and not (slot.assisted and annotator in (None, slot.annotator))
        return document_id in self._blind or bool(is_bare)

    def has_suggestions(self, document_id: str) -> bool:
        """Whether a copy for all of its readers would get any. Nothing is noted or planted."""
        name, labels = self.report.suggestions, self._project.guideline.by_name
        if not name or self.is_blind(document_id):
            return False
        head = self._project.store.sets.head(name, document_id)
        if not head or not head.is_done or self._withholding.of(document_id, head):
            return False
        return any(span.label in labels for span in head.annotation.spans)

    def suggestions(self, document_id: str, annotator: str | None = None) -> list[Span]:
        name, notes = self.report.suggestions, self.report.notes
        if not name:
            return []
        if self.is_blind(document_id, annotator):
            why = "unassisted in the study" if document_id in self._slots else "sealed"
            notes[f"tasks are {why}, and went without suggestions"] += 1
            return []
        head = self._project.store.sets.head(name, document_id)
        if not head or not (head.is_done or head.disputes):
            notes[f"tasks went without suggestions, as {name} has none"] += 1
            return []
        if not self._options.is_review and (withheld := self._withholding.of(document_id, head)):
            notes["tasks went without suggestions, as those are withheld"] += 1
            if withheld not in self.report.withheld:
                self.report.withheld.append(withheld)
            return []
        spans = [*head.annotation.spans, *(dispute.span for dispute in head.disputes)]
        known = [span for span in spans if span.label in self._project.guideline.by_name]
        unknown = len(spans) - len(known)
        notes["suggestions have a label that the guideline lacks, and were not sent"] += unknown
        notes["discontinuous spans were sent as one span for each fragment"] += sum(
            bool(span.fragments) for span in known
        )
        return split_fragments(
            known if self._options.is_review else self._spoilt(document_id, known)
        )

    def _spoilt(self, document_id: str, spans: list[Span]) -> list[Span]:
        """All of a document's readers get the same planted error."""
        plants = self._project.store.plants
        # Not seeded: annotators must not be able to work out which tasks have one.
        random = SystemRandom()
        plant = plants.get(document_id)
        if document_id in self._plantable and document_id not in self._drawn:
            self._drawn.add(document_id)
            if not plant and random.random() < self._options.plant:
                labels = list(self._project.guideline.by_name)
                if plant := choose_plant(spans, labels, random):
                    plants.add(document_id, plant)
        self.report.notes["tasks have a planted error"] += bool(plant)
        return plant.put_into(spans) if plant else spans


def audit_sample(project: Project, set_name: str) -> dict[str, int]:
    project.store.sets.require(set_name)
    if sample := project.store.audits.sample(set_name):
        return sample
    raise ProjectError(f"No sample is drawn yet. Run `goldspan audit draw {set_name}`.")


def _suggestion_set(project: Project, options: PushOptions) -> str | None:
    if options.suggestions and options.blind:
        raise ProjectError("Give --set or --no-suggestions, not both.")
    if options.audited_in and (options.suggestions or options.disputed_in):
        raise ProjectError("--audit sends that set's own spans. Leave out --set and --disputed.")
    if options.plant and (options.blind or options.is_review):
        raise ProjectError("--plant is for annotators' ordinary tasks, with suggestions.")
    reviewed = options.disputed_in or options.audited_in
    if name := options.suggestions or (not options.blind and reviewed):
        project.store.sets.require(name)
        return name
    models = [name for name, kind in project.store.sets.kinds().items() if kind is SetKind.MODEL]
    models = [DEFAULT_SUGGESTIONS] if DEFAULT_SUGGESTIONS in models else models
    if len(models) > 1 and not options.blind:
        raise ProjectError(f"Choose the suggestions with --set: {', '.join(models)}.")
    return models[0] if models and not options.blind else None
