"""Change a project's guideline."""

from collections.abc import Iterator
from contextlib import contextmanager

from goldspan.corpus.errors import GuidelineError
from goldspan.corpus.staging import replace_text
from goldspan.guidelines.changes import GuidelineEditor
from goldspan.guidelines.loading import parse_guideline, read_source
from goldspan.projects.project import Project


@contextmanager
def editing_labels(project: Project) -> Iterator[GuidelineEditor]:
    """The guideline file is replaced when the block ends. No stored span is touched."""
    path = project.guideline_file
    # The transaction keeps two edits from overwriting each other.
    with project.store.transaction():
        editor = GuidelineEditor(read_source(path), str(path))
        yield editor
        _replace(project, editor.source())


def rewrite_guideline(project: Project, source: str, began_from: str) -> None:
    """Refuse to overwrite another's change, or to strand the spans of a label."""
    with project.store.transaction():
        if read_source(project.guideline_file) != began_from:
            raise GuidelineError(
                "Someone has changed the guideline since you opened it. Copy your changes, and "
                "reload the page."
            )
        new = parse_guideline(source, project.guideline_file.name)
        lost = project.guideline.by_name.keys() - {*new.by_name, *new.retired}
        if lost and project.store.sets.kinds():
            raise GuidelineError(
                f"Spans of {', '.join(sorted(lost))} would have no label. List an old name under "
                "`formerly` in its successor, or move the label under `dropped`."
            )
        _replace(project, source)


def _replace(project: Project, source: str) -> None:
    guideline = parse_guideline(source, f"{project.guideline_file} (as it would be)")
    project.store.guidelines.present_version()
    replace_text(project.guideline_file, source)
    project.store.guidelines.adopt(guideline, source)
