"""Search the corpus, and fix the gold wherever some words occur."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import regex

from goldspan.analysis.scores.error_list import in_context
from goldspan.analysis.span_pairs import unshared
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.projects.app_settings import app_settings_of
from goldspan.projects.gold.curator_view import save_ruling, with_rulings
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project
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
    # The label of the gold span on just these words, or why there is none.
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
    for place, index in overlapping_pairs(places, spans):
        if places[place].extent == spans[index].extent:
            marks[place] = spans[index].label
        elif marks[place] == UNMARKED:
            marks[place] = IN_PART
    for place, _ in overlapping_pairs(places, [dispute.span for dispute in head.disputes]):
        marks[place] = IN_DISPUTE
    return marks


def fix(project: Project, curator: str, hits: Sequence[Hit], label: str | None) -> Notes:
    """Give each hit the label or, without one, unmark it. Return what was done, and what not."""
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
            if old and usable:
                spans = _fixed(old.annotation.spans, usable, label)
                if after := _save(project, curator, doc, old, spans):
                    store.fixes.note(key, doc, old.key, after)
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


def _fixed(spans: Sequence[Span], places: Sequence[Span], label: str | None) -> list[Span]:
    chosen = {place.key for place in places}
    changed = [span for span in spans if span.key in chosen]
    changed += [place for place in places if place.label == UNMARKED]
    others = [span for span in spans if span.key not in chosen]
    return [*others, *(replace(span, label=label) for span in changed if label)]


def _save(
    project: Project, curator: str, doc: str, old: Revision, spans: Sequence[Span]
) -> int | None:
    if not any(unshared(spans, old.annotation.spans)):
        return None
    new = with_rulings(project, old, curator, spans, [dispute.span for dispute in old.disputes])
    return save_ruling(project, app_settings_of(project).gold, doc, old, new)


def earlier_fixes(project: Project) -> list[Fix]:
    """Return the bulk fixes that have not been undone, newest first."""
    return project.store.fixes.standing(app_settings_of(project).gold)


def undo_fix(project: Project, curator: str, key: int) -> Notes:
    """Take back the fix's own changes, and keep any that were made since."""
    sets, gold, notes = project.store.sets, app_settings_of(project).gold, Notes()
    with project.store.transaction():
        for doc, (before, after) in project.store.fixes.pop(key).items():
            head, earlier = sets.get(gold, doc), sets.revision(before)
            if head.key == after:
                sets.save(gold, doc, replace(earlier, author=curator))
            else:
                fixed = sets.revision(after)
                removed, added = unshared(earlier.annotation.spans, fixed.annotation.spans)
                kept = unshared(head.annotation.spans, added)[0]
                _save(project, curator, doc, head, [*kept, *removed])
            notes.add("fix_undone")
    return notes
