"""Write documents that are not the project's own, in any export format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.atomic_files import has_content, staged
from goldspan.corpus.document import Document
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Notes
from goldspan.formats.records import Annotated
from goldspan.formats.writers import choose_writer
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.extras import require_extra
from goldspan.preannotators.protocol import Example
from goldspan.projects.project import Project


@dataclass(slots=True)
class WrittenCorpus:
    """Where a generated corpus was written, and its size."""

    path: Path
    guideline: str
    documents: int = 0
    spans: int = 0
    notes: Notes = field(default_factory=Notes)


class CorpusOutput:
    """Where and in which format a corpus is to be written.

    It refuses at once a path that is not empty: what was there could be shared by mistake.
    """

    def __init__(
        self,
        guideline: Guideline,
        format: str,
        out: Path,
        name: str,
        project: Project | None = None,
    ) -> None:
        if format.lower() == "spacy":
            require_extra("spacy", "This format")
        self._write, self.path = choose_writer(format, out, name, guideline)
        if has_content(self.path) or (project and project.owns(self.path)):
            raise ProjectError.coded("output_not_empty", path=self.path)

    def write(self, documents: Annotated, notes: Notes) -> None:
        """Write the documents, all or nothing."""
        with staged(self.path) as draft:
            self._write(documents, draft, notes)

    def write_all(self, examples: Iterable[Example], report: WrittenCorpus) -> WrittenCorpus:
        """Write the examples, and count them in `report`."""

        def counted() -> Iterator[tuple[Document, Annotation]]:
            for document, spans in examples:
                report.documents += 1
                report.spans += len(spans)
                yield document, Annotation(tuple(spans))

        self.write(counted(), report.notes)
        return report
