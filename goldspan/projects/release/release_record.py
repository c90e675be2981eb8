"""What a reader of de-identified text needs to know of how it was checked."""

from typing import Any

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.projects.app_settings import app_settings_of
from goldspan.projects.measures.score_and_errors import score
from goldspan.projects.project import Project
from goldspan.store.revision import Revision


class ReaderCounts:
    """Counts a set's documents by how many people's readings their spans rest on."""

    def __init__(self, project: Project, set_name: str) -> None:
        self._sets, self._set_name = project.store.sets, set_name
        self._kinds = self._sets.kinds()
        self.counts = dict.fromkeys(("two_or_more", "one_person", "nobody", "not_on_record"), 0)

    def add(self, revision: Revision) -> None:
        behind = [self._kinds[name] for name in self._sets.behind(revision) or [self._set_name]]
        people = behind.count(SetKind.PERSON)
        unknown = "not_on_record" if SetKind.GOLD in behind else "nobody"
        self.counts["two_or_more" if people > 1 else "one_person" if people else unknown] += 1


def checked_sets(project: Project, set_name: str) -> tuple[str, str]:
    """Return the set whose misses can be measured, and the gold to measure them by.

    Gold can't be checked against itself, so for gold it is the suggestions that people began from.
    """
    setup = app_settings_of(project)
    is_model = project.store.sets.require(set_name) is SetKind.MODEL
    return set_name if is_model else setup.suggestions, setup.gold


def sealed_recall(project: Project, set_name: str) -> dict[str, Any]:
    """Return the recall on the sealed sample with its interval, or why there is none."""
    name, gold = checked_sets(project, set_name)
    if not project.store.seals.ids():
        return {"recall": None, "reason": "no document is sealed"}
    try:
        findings = score(project, name, gold, sample="sealed", by="none")
    except ProjectError:
        reason = f"no sealed document is finished in both {name} and {gold}"
        return {"recall": None, "reason": reason}
    row = findings.figures.query("figure == 'recall'").iloc[0]
    figures = {
        key: None if row[key] != row[key] else float(row[key]) for key in ("value", "low", "high")
    }
    return {
        "recall": figures.pop("value"),
        **figures,
        "of": "this set" if name == set_name else "the suggestions, before people corrected them",
        "set": name,
        "documents": findings.documents,
    }
