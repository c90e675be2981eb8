"""Share the documents among annotators, with some read by several so that agreement is known."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import Field

from goldspan.analysis.study.even_shares import ReaderChooser, evenly_spaced
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.preannotators.folds import stable_random
from goldspan.projects.document_fields import FIELDS, field_value
from goldspan.projects.people.names import people_named, same_name
from goldspan.projects.project import Project
from goldspan.projects.settings import Fraction, Names, Options
from goldspan.projects.team.sealed_sample import seal
from goldspan.projects.tools.tool_lookup import tool_names


class AssignOptions(Options):
    """The options of `goldspan assign`."""

    annotators: Names = ()
    leaving: Names = ()
    overlap: Fraction = 0.1
    readers: int = Field(default=2, ge=2)
    by: Names = ()
    seed: int = 0
    seal: int = Field(default=0, ge=0)
    split: str | None = None


@dataclass(frozen=True, slots=True)
class Share:
    """How many documents an annotator was just given, has, shares with others, and has finished."""

    added: int
    assigned: int
    shared: int
    done: int


@dataclass(slots=True)
class AssignReport:
    """Each annotator's share after an assignment, and the size of the sealed sample."""

    annotators: dict[str, Share]
    sealed: int
    notes: Notes = field(default_factory=Notes)

    @property
    def added(self) -> int:
        """How many readings were just given out."""
        return sum(share.added for share in self.annotators.values())


def assign(project: Project, annotators: Sequence[str] | str = (), **given: Any) -> AssignReport:
    """Assign readers to new documents or, if someone is leaving, to theirs.

    `AssignOptions` lists the options.
    """
    store = project.store
    added = Counter[str]()
    options = AssignOptions(annotators=annotators, **given)
    with store.transaction():
        leaving = [same_name(name, store.assignments.team()) or name for name in options.leaving]
        team, strata = _team(project, options.annotators, leaving), _strata(project, options)
        missing = max(0, options.seal - len(store.seals.ids()))
        notes = seal(project, sample=missing, split=options.split).notes
        for name in leaving:
            store.assignments.withdraw(name)
        if not leaving:
            _make_places(project, team, list(strata), options)
        readers, before = _readers(project), shares(project, added)
        loads = {n: before[n].assigned - before[n].done if n in before else 0 for n in team}
        wanted = store.assignments.wanted()
        lacking = {doc: wanted.get(doc, 0) - len(readers.get(doc, ())) for doc in strata}
        chooser = ReaderChooser(loads, options.seed)
        for doc in sorted(lacking, key=lambda doc: -lacking[doc]):
            chosen = chooser.choose(strata[doc], readers.get(doc, set()), lacking[doc])
            notes.add("lacks_reader", len(chosen) < lacking[doc])
            for name in chosen:
                store.assignments.add(doc, name)
            added.update(chosen)
        return AssignReport(shares(project, added), len(store.seals.ids()), notes)


def hand_over(project: Project, name: str) -> AssignReport | None:
    """Give a person's unfinished documents to the others, or return None if they have none at all.

    If nobody is left, the documents wait for the next assignment.
    """
    store = project.store
    if name not in (team := store.assignments.team()):
        return None
    if len(team) > 1:
        return assign(project, leaving=name)
    own = {doc for doc, names in store.assignments.readers().items() if name in names}
    store.assignments.withdraw(name)
    report = AssignReport({}, len(store.seals.ids()))
    report.notes.add("lacks_reader", len(own.difference(store.sets.done(name))))
    return report


def was_ever_assigned(project: Project) -> bool:
    """Whether documents were shared out. Until then, everyone may read all of them."""
    return project.store.assignments.exist()


def _readers(project: Project) -> dict[str, set[str]]:
    """One who has left still counts as a reader of what they finished."""
    store, readers = project.store, project.store.assignments.readers()
    for name in store.sets.kinds():
        for doc in store.assignments.withdrawn_from(name).intersection(store.sets.done(name)):
            readers[doc].add(name)
    return readers


def _make_places(
    project: Project, team: Sequence[str], ordered: Sequence[str], options: AssignOptions
) -> None:
    """Decide how many readers each new or sealed document is to have."""
    store = project.store
    remotes = [pair for tool in tool_names() for pair in store.remotes.all(tool).items()]
    known, sealed = store.assignments.wanted(), store.seals.ids()
    new = [doc for doc in ordered if doc not in known]
    for name in team:
        # Whoever has begun a document, or has it in a tool, stays its reader.
        begun = {*store.sets.statuses(name), *store.drafts.documents_of(name)}
        for doc in new:
            tasks = (store.remotes.task(own, doc) for who, own in remotes if who == name)
            if doc in begun or any(tasks):
                store.assignments.add(doc, name)
    shared = evenly_spaced([doc for doc in new if doc not in sealed], options.overlap)
    shared |= sealed.intersection(ordered)
    wanted = dict.fromkeys(new, 1) | dict.fromkeys(shared, options.readers)
    for doc, count in wanted.items():
        store.assignments.want(doc, max(count, known.get(doc, 0)))


def shares(project: Project, added: Counter[str]) -> dict[str, Share]:
    """Return each annotator's share. `added` counts the documents that they were just given."""
    store, result = project.store, {}
    readers = store.assignments.readers()
    for name in store.assignments.team():
        own = {doc for doc, names in readers.items() if name in names}
        shared = sum(len(readers[doc]) > 1 for doc in own)
        done = len(own.intersection(store.sets.done(name)))
        result[name] = Share(added[name], len(own), shared, done)
    return result


def _team(project: Project, named: Sequence[str], leaving: Sequence[str]) -> list[str]:
    present = project.store.assignments.team()
    for name in leaving:
        if name not in present:
            raise ProjectError.coded(
                "leaver_has_no_documents", name=name, names=", ".join(present) or "none"
            )
    team = [name for name in people_named(project, named or present) if name not in leaving]
    if not team:
        raise ProjectError.coded("no_annotators")
    for name in team:
        project.store.sets.ensure(name, SetKind.PERSON)
    return team


def _strata(project: Project, options: AssignOptions) -> dict[str, str]:
    """Return each document's stratum, in the order of strata and then at random."""
    documents = map(project.store.documents.get, project.store.documents.ids(options.split))
    values = {
        one.id: [field_value(one, key) for key in options.by or ["length"]] for one in documents
    }
    for place, key in enumerate(options.by):
        if not any(row[place] for row in values.values()):
            raise ProjectError.coded("no_field_to_assign_by", field=key, fields=", ".join(FIELDS))
    order = sorted(
        values, key=lambda doc: (values[doc], stable_random(doc, f"assign {options.seed}"))
    )
    return {doc: repr(values[doc]) for doc in order}
