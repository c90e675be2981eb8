"""Find what was read under rules that have since changed, and send it back to its readers."""

from collections.abc import Iterable
from typing import NamedTuple

from goldspan.analysis.span_pairs import labels_of
from goldspan.corpus.annotation import SetKind
from goldspan.guidelines.guideline import Guideline, Label
from goldspan.guidelines.worked_examples import worked_examples
from goldspan.guidelines.yaml_loader import parse_guideline, read_source
from goldspan.projects.app_settings import sets_of
from goldspan.projects.project import Project

GENERAL = "the general rules"


class Outdated(NamedTuple):
    """A finished reading that was made before the guideline's rules changed."""

    document: str
    annotator: str
    changed: str
    has_such_spans: bool
    # One without such a span is affected too, unless the rules only ask for less than before.
    is_affected: bool


def changes(old: Guideline, new: Guideline) -> dict[str, bool]:
    """Return the labels whose rules have changed, each with whether they may ask for more spans.

    `GENERAL` stands for the general rules. A new name, key or pattern is no such change.
    """
    known, changed = dict(worked_examples(old)), {}
    examples = [one for one in worked_examples(new) if one[0] not in known]
    if old.rules != new.rules or old.overlap != new.overlap or not all(dict(examples).values()):
        changed[GENERAL] = True
    exemplified = {span.label for _, spans in examples for span in spans}
    for label in new.labels:
        earlier = [old.by_name[n] for n in (label.name, *label.formerly) if n in old.by_name]
        wordings = {(one.description, one.instructions, one.examples) for one in earlier}
        is_reworded = (label.description, label.instructions, label.examples) not in wordings
        if label.name in exemplified:
            changed[label.name] = True
        elif is_reworded:
            changed[label.name] = not any(_asks_for_less(label, one) for one in earlier)
    return changed


def _asks_for_less(new: Label, old: Label) -> bool:
    return (
        (new.description, new.examples) == (old.description, old.examples)
        and set(new.instructions.positive) <= set(old.instructions.positive)
        and set(new.rules.negative) >= set(old.rules.negative)
    )


def outdated(project: Project) -> list[Outdated]:
    """Return the readings that predate a change of the rules, and were not yet sent back."""
    store, found = project.store, []
    with store.snapshot():
        people = sets_of(project, SetKind.PERSON)
        changed = _changes_since(project, set().union(*map(store.worklists.versions_read, people)))
        for name in people if changed else ():
            read = store.worklists.read_under(name, changed)
            streamed = store.sets.stream(name, read)
            for (doc, version), (spans, _) in zip(read.items(), streamed, strict=True):
                labels = changed[version]
                has_such = GENERAL in labels or not labels.keys().isdisjoint(labels_of(spans))
                is_affected = has_such or any(labels.values())
                found.append(Outdated(doc, name, ", ".join(labels), has_such, is_affected))
    return found


def _changes_since(project: Project, versions: Iterable[int]) -> dict[int, dict[str, bool]]:
    """A guideline is slow to parse, so only the older versions that were read under are."""
    sources, present = project.store.guidelines.sources(), read_source(project.guideline_file)
    each = {
        version: changes(parse_guideline(sources[version], f"version {version}"), project.guideline)
        for version in versions
        if sources[version] != present
    }
    return {version: labels for version, labels in each.items() if labels}


def send_back(project: Project, readings: Iterable[Outdated]) -> None:
    """Ask the annotators to read these documents again.

    They stay finished meanwhile.
    """
    with project.store.transaction():
        for one in readings:
            project.store.worklists.send_back(one.annotator, one.document, one.changed)


def count_sent_back(project: Project) -> dict[str, int]:
    """Count, for each annotator, the documents that they have yet to read again."""
    return project.store.worklists.count_sent_back()
