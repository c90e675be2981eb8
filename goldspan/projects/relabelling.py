"""Change a project's labels."""

from collections.abc import Iterator
from contextlib import contextmanager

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
        source = editor.source()
        guideline = parse_guideline(source, f"{path} (as it would be)")
        project.store.guidelines.present_version()
        replace_text(path, source)
    project.store.guidelines.adopt(guideline, source)
