"""Share the documents among annotators, with some read by several so that agreement is known."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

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
    options = AssignOptions(annotators=annotators, **given)
    with store.long_work():
        leaving = [same_name(name, store.assignments.team()) or name for name in options.leaving]
        team, strata = _team(project, options.annotators, leaving), _strata(project, options)
        missing = max(0, options.seal - len(store.seals.ids()))
        notes = seal(project, sample=missing, split=options.split).notes
        with store.transaction():
            for name in team:
                store.sets.ensure(name, SetKind.PERSON)
            for name in leaving:
                store.assignments.withdraw(name)
        with store.snapshot():
            plan = _plan(project, team, strata, options, notes)
        added = _hand_out(project, team, plan)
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


class _Planned(NamedTuple):
    """What is to change for one document."""

    is_new: bool
    wanted: int
    # Whoever has begun a new document, or has it in a tool, stays its reader.
    begun: set[str]
    chosen: list[str]


def _plan(
    project: Project,
    team: Sequence[str],
    strata: dict[str, str],
    options: AssignOptions,
    notes: Notes,
) -> dict[str, _Planned]:
    """Shared documents are spread evenly, so that a resumed run keeps the overlap."""
    store, known = project.store, project.store.assignments.wanted()
    new = [] if options.leaving else [doc for doc in strata if doc not in known]
    wanted = known if options.leaving else _places(project, known, new, list(strata), options)
    readers, begun = _readers(project), _begun(project, team, new)
    for doc, names in begun.items():
        readers.setdefault(doc, set()).update(names)
    done = {name: set(store.sets.done(name)) for name in team}
    loads = {n: sum(n in own and doc not in done[n] for doc, own in readers.items()) for n in team}
    lacking = {doc: wanted.get(doc, 0) - len(readers.get(doc, ())) for doc in strata}
    chooser, chosen = ReaderChooser(loads, options.seed), {}
    for doc in sorted(lacking, key=lambda doc: -lacking[doc]):
        chosen[doc] = chooser.choose(strata[doc], readers.get(doc, set()), lacking[doc])
        notes.add("lacks_reader", len(chosen[doc]) < lacking[doc])
    return {
        doc: _Planned(doc not in known, wanted[doc], begun.get(doc, set()), chosen[doc])
        for doc in strata
        if chosen[doc] or wanted.get(doc) != known.get(doc)
    }


def _hand_out(project: Project, team: Sequence[str], plan: dict[str, _Planned]) -> Counter[str]:
    """Store the plan, and count the documents that each annotator was given."""
    store, added = project.store, Counter[str]()

    def open_ones_first() -> Iterator[str]:
        # The first assignment takes everybody's right to save a document that is not theirs.
        yield from (doc for name in team for doc in store.drafts.documents_of(name))
        yield from list(plan)

    def give(doc: str) -> None:
        if not (one := plan.pop(doc, None)):
            return
        # Somebody who began it after the plan was made takes a chosen reader's place.
        late = (store.assignments.begun_by(doc) & {*team}) - one.begun if one.is_new else set()
        places = max(0, len(one.chosen) - len(late))
        chosen = [name for name in one.chosen if name not in late][:places]
        store.assignments.want(doc, one.wanted)
        for name in (*one.begun, *late, *chosen):
            store.assignments.add(doc, name)
        added.update(chosen)

    store.write_in_turns(open_ones_first(), give)
    return added


def _readers(project: Project) -> dict[str, set[str]]:
    """One who has left still counts as a reader of what they finished."""
    store, readers = project.store, project.store.assignments.readers()
    for name in store.sets.kinds():
        for doc in store.assignments.withdrawn_from(name).intersection(store.sets.done(name)):
            readers[doc].add(name)
    return readers


def _places(
    project: Project,
    known: dict[str, int],
    new: Sequence[str],
    ordered: Sequence[str],
    options: AssignOptions,
) -> dict[str, int]:
    """Return how many readers each document is to have, now with the new and the sealed ones."""
    sealed = project.store.seals.ids()
    shared = evenly_spaced([doc for doc in new if doc not in sealed], options.overlap)
    shared |= sealed.intersection(ordered)
    more = {doc: max(options.readers, known.get(doc, 0)) for doc in shared}
    return known | dict.fromkeys(new, 1) | more


def _begun(project: Project, team: Sequence[str], new: Sequence[str]) -> dict[str, set[str]]:
    """Return who has begun each of the new documents, or has it in a tool."""
    store, begun = project.store, dict[str, set[str]]()
    remotes = [pair for tool in tool_names() for pair in store.remotes.all(tool).items()]
    for name in team:
        opened = {*store.sets.statuses(name), *store.drafts.documents_of(name)}
        for doc in new:
            tasks = (store.remotes.task(own, doc) for who, own in remotes if who == name)
            if doc in opened or any(tasks):
                begun.setdefault(doc, set()).add(name)
    return begun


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
        project.store.sets.check_kind(name, SetKind.PERSON)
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
