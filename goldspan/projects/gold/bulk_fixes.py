"""Search the corpus, and fix the gold wherever some words occur."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import regex

from goldspan.analysis.gold.detail_votes import moved
from goldspan.analysis.scores.error_list import in_context
from goldspan.analysis.span_pairs import unshared
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.overlaps import overlapping_pairs, untouched
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.violations import misplaced
from goldspan.projects.app_settings import app_settings_of
from goldspan.projects.gold.curator_view import save_ruling, with_rulings
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
from goldspan.projects.rulings.gold_details import new_keys
from goldspan.store.revision import Revision
from goldspan.store.team.fixes import Fix

MOST_HITS = 2000
NO_GOLD, UNMARKED, IN_PART = "(no gold yet)", "(not marked)", "(overlaps a span)"
IN_DISPUTE = "(in dispute)"


@dataclass(frozen=True, slots=True)
class Query:
    """The words to search for, and how to match them."""

    words: str
    match_case: bool = False
    whole_words: bool = True


class Hit(NamedTuple):
    """One place where the words occur, and how the gold marks it."""

    document: str
    start: int
    end: int
    # The labels of the gold spans on just these words, or why there is none.
    marked: str
    context: str


def search(project: Project, query: Query, *, progress: Progress | None = None) -> list[Hit]:
    """Find the words in all documents, up to `MOST_HITS`. Any white space matches any other."""
    if not query.words.strip():
        raise ProjectError.coded("empty_search")
    body = r"\s+".join(map(regex.escape, query.words.split()))
    pattern = regex.compile(
        rf"(?<!\w){body}(?!\w)" if query.whole_words else body,
        0 if query.match_case else regex.IGNORECASE,
    )
    gold, hits = app_settings_of(project).gold, list[Hit]()
    with project.store.snapshot():
        documents = project.store.documents
        for document in map(documents.get, tracked(documents.ids(), progress)):
            if places := [Span(*one.span(), "") for one in pattern.finditer(document.text)]:
                head = project.store.sets.head(gold, document.id)
                hits += [
                    Hit(document.id, one.start, one.end, mark, in_context(document.text, one))
                    for one, mark in zip(places, _marks(places, head), strict=True)
                ]
            if len(hits) >= MOST_HITS:
                break
    return hits[:MOST_HITS]


def _marks(places: Sequence[Span], head: Revision | None) -> list[str]:
    if not head:
        return [NO_GOLD] * len(places)
    spans, marks = head.annotation.spans, [UNMARKED] * len(places)
    for place, _ in overlapping_pairs(places, spans):
        labels = sorted({span.label for span in _on(places[place], spans)})
        marks[place] = " + ".join(labels) or IN_PART
    for place, _ in overlapping_pairs(places, [dispute.span for dispute in head.disputes]):
        marks[place] = IN_DISPUTE
    return marks


def _on(place: Span, spans: Iterable[Span]) -> list[Span]:
    return [span for span in spans if span.extent == place.extent]


def _around(place: Span, spans: Iterable[Span]) -> list[Span]:
    """Return the spans that overlap the place, other than those on just its words."""
    near = (span for span in spans if span.start < place.end and place.start < span.end)
    return [span for span in near if span.extent != place.extent]


def _with(place: Span, own: Iterable[Span], spans: Iterable[Span]) -> list[Span]:
    """Return the spans, with `own` as those on just the place's words."""
    return [*(span for span in spans if span.extent != place.extent), *own]


def fix(project: Project, curator: str, hits: Sequence[Hit], label: str | None) -> Notes:
    """Give each hit the label or, without one, unmark it. Return what was done, and what not.

    No span changes but those on just a hit's words.
    """
    store, gold, notes = project.store, app_settings_of(project).gold, Notes()
    if label and label not in project.guideline.by_name:
        raise ProjectError.coded("fix_unknown_label", label=label)
    places: dict[str, list[Span]] = {}
    for hit in hits:
        places.setdefault(hit.document, []).append(Span(hit.start, hit.end, hit.marked))
    with store.transaction():
        action = f"Mark {len(hits):,} as {label}" if label else f"Unmark {len(hits):,}"
        key = store.fixes.begin(gold, curator, action)
        for doc, own in places.items():
            old = store.sets.head(gold, doc)
            usable = list(_usable(own, old, notes))
            if not (old and usable):
                continue
            spans: Sequence[Span] = old.annotation.spans
            for place in usable:
                choices = _choices(place, _on(place, spans), label, project.guideline)
                fitting = (one for one in choices if _fits(place, one, spans, project.guideline))
                if (chosen := next(fitting, None)) is None:
                    notes.add("fix_place_entangled")
                else:
                    spans = _with(place, chosen, spans)
            if any(unshared(spans, old.annotation.spans)):
                new = _ruled(project, curator, old, spans)
                store.fixes.note(key, doc, old.key, save_ruling(project, gold, doc, old, new))
                notes.add("fixed")
    return notes


def _usable(places: Sequence[Span], head: Revision | None, notes: Notes) -> Iterator[Span]:
    for place, mark in zip(places, _marks(places, head), strict=True):
        if mark != place.label:
            notes.add("fix_place_changed")
        elif mark in (NO_GOLD, IN_PART, IN_DISPUTE):
            notes.add("fix_place_unusable")
        else:
            yield place


def _choices(
    place: Span, own: list[Span], label: str | None, guideline: Guideline
) -> Iterator[list[Span]]:
    """Yield what the spans on the place's words may become, best first."""
    if not label:
        yield []
    elif label in (span.label for span in own):
        yield own
    else:
        parents = guideline.ancestors(label)
        rivals = [span for span in own if span.label not in parents]
        for old in rivals:
            yield [replace(span, label=label) if span is old else span for span in own]
        if not rivals:
            yield [*own, replace(place, label=label)]


def _fits(place: Span, own: list[Span], spans: Sequence[Span], guideline: Guideline) -> bool:
    """Whether `own` can stand on the place without a new clash, or a child losing its parent."""
    around = _around(place, spans)
    before, after = (
        {(one.fault, one.span.extent) for one in misplaced([*around, *there], guideline)}
        for there in (_on(place, spans), own)
    )
    return after <= before


def _ruled(project: Project, curator: str, old: Revision, spans: Sequence[Span]) -> Revision:
    undecided = [dispute.span for dispute in old.disputes]
    details = moved(old.open_details, new_keys(old.annotation.spans, spans))
    return with_rulings(project, old, curator, spans, undecided, [one.detail for one in details])


def earlier_fixes(project: Project) -> list[Fix]:
    """Return the bulk fixes that have not been undone, newest first."""
    return project.store.fixes.standing(app_settings_of(project).gold)


def undo_fix(project: Project, curator: str, key: int) -> Notes:
    """Put back each place that is still as the fix left it, and count those that are not."""
    sets, gold, notes = project.store.sets, app_settings_of(project).gold, Notes()
    with project.store.transaction():
        for doc, keys in project.store.fixes.pop(key).items():
            head, (before, after) = sets.get(gold, doc), map(sets.revision, keys)
            was, spans = before.annotation.spans, list(head.annotation.spans)
            removed, added = unshared(was, after.annotation.spans)
            for place in {span.extent: span for span in (*removed, *added)}.values():
                if _can_undo(place, _on(place, was), after, head, project.guideline):
                    spans = _with(place, _on(place, was), spans)
                    notes.add("fix_place_undone")
                else:
                    notes.add("fix_place_kept")
            if head.key == after.key:
                sets.save(gold, doc, replace(before, author=curator))
            elif any(unshared(spans, head.annotation.spans)):
                sets.save(gold, doc, _ruled(project, curator, head, spans))
    return notes


def _can_undo(
    place: Span, earlier: list[Span], after: Revision, head: Revision, guideline: Guideline
) -> bool:
    left, now = after.annotation.spans, head.annotation.spans
    is_disputed = not untouched([place], [dispute.span for dispute in head.disputes])
    if is_disputed or any(unshared(_on(place, left), _on(place, now))):
        return False
    gone, new = unshared(_around(place, left), _around(place, now))
    # Words that the fix unmarked have been marked again, with other boundaries.
    if new and not _on(place, now):
        return False
    return not (gone or new) or _fits(place, earlier, now, guideline)
