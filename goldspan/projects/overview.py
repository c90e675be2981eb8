"""How far a project has come, for the app's pages. Each answer stays quick in a large project."""

from collections.abc import Sequence
from dataclasses import dataclass

from goldspan.analysis.study.crossover_plan import Slot
from goldspan.projects.project import Project
from goldspan.store.team.worklists import AnnotatorProgress


@dataclass(frozen=True, slots=True)
class Overview:
    """Counts of the project's documents, its people's work, and the gold set named `gold`."""

    project: Project
    gold: str

    def documents(self) -> int:
        """Count the project's documents."""
        return self.project.store.counts.documents()

    def finished(self, *set_names: str) -> int:
        """Count the documents that any of these sets has finished."""
        return self.project.store.counts.read_by_any(set_names)

    def team(self) -> list[str]:
        """Return those who have documents assigned."""
        return self.project.store.assignments.team()

    def progress(self, annotator: str) -> AnnotatorProgress:
        """Count what one person has finished, has in all, and has skipped."""
        return self.project.store.worklists.progress(annotator)

    def unassigned(self) -> int:
        """Count the documents that nobody has."""
        return self.project.store.counts.unassigned()

    def has_gold(self) -> bool:
        return self.gold in self.project.store.sets.kinds()

    def disputed(self) -> int:
        """Count the gold documents with an open dispute."""
        return self.project.store.counts.disputed(self.gold)

    def unmerged(self, readers: Sequence[str]) -> int:
        """Count the documents that one of these has finished since the gold was made."""
        return self.project.store.counts.unmerged(self.gold, readers)

    def awaiting_a_reader(self) -> int:
        """Count the gold documents that one of their assigned readers has yet to finish."""
        return self.project.store.counts.awaiting_a_reader(self.gold)

    def study_plan(self) -> tuple[tuple[str, Slot], ...]:
        """Return each document of the cross-over study, with its slot."""
        return tuple(self.project.store.study.slots().items())

    def version_of(self, set_names: Sequence[str]) -> object:
        """Return a value that changes with these sets, the guideline, documents or readers."""
        store = self.project.store
        return tuple(set_names), store.counts.stamp(set_names), store.guidelines.digest
