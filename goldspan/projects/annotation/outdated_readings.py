"""Find what was read under rules that have since changed, and send it back to its readers."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from goldspan.corpus.annotation import SetKind
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.worked_examples import worked_examples
from goldspan.guidelines.yaml_loader import parse_guideline
from goldspan.projects.app_settings import sets_of
from goldspan.projects.project import Project

GENERAL = "the general rules"


class Outdated(NamedTuple):
    """A finished reading that was made before the guideline's rules changed."""

    document: str
    annotator: str
    changed: str
    # A reading without such a span may still lack one that the new rule wants.
    has_such_spans: bool


def changes(old: Guideline, new: Guideline) -> Iterator[str]:
    """Yield the labels whose rules have changed, and `GENERAL` if the general ones have.

    A new name, key or pattern is no such change.
    """
    examples = [one for one in worked_examples(new) if one[0] not in dict(worked_examples(old))]
    if old.rules != new.rules or old.overlap != new.overlap or not all(dict(examples).values()):
        yield GENERAL
    exemplified = {span.label for _, spans in examples for span in spans}
    for label in new.labels:
        earlier = [old.by_name[n] for n in (label.name, *label.formerly) if n in old.by_name]
        wordings = {(one.description, one.rules, one.examples) for one in earlier}
        is_reworded = (label.description, label.rules, label.examples) not in wordings
        if is_reworded or label.name in exemplified:
            yield label.name


def outdated(project: Project) -> list[Outdated]:
    """Return the readings that predate a change of the rules, and were not yet sent back."""
    store, changed, found = project.store, {}, []
    for version, source in store.guidelines.sources().items():
        if names := list(changes(parse_guideline(source, f"version {version}"), project.guideline)):
            changed[version] = names
    with store.snapshot():
        for name in sets_of(project, SetKind.PERSON):
            read = store.worklists.read_under(name, changed)
            streamed = store.sets.stream(name, read)
            for (doc, version), (spans, _) in zip(read.items(), streamed, strict=True):
                names = changed[version]
                has_such_spans = GENERAL in names or any(span.label in names for span in spans)
                found.append(Outdated(doc, name, ", ".join(names), has_such_spans))
    return found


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
