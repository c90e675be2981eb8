"""Change a project's guideline."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from goldspan.corpus.atomic_files import replace_text
from goldspan.corpus.errors import GuidelineError
from goldspan.guidelines.labels.kinds import read_kind
from goldspan.guidelines.yaml_editor import GuidelineEditor
from goldspan.guidelines.yaml_loader import parse_guideline, read_source
from goldspan.projects.documents.disputes_over_labels import update_disputes
from goldspan.projects.project import Project
from goldspan.projects.term_file_copies import check_term_files

# In place of a kind, it takes the declared one away.
GUESS = "guess"


@contextmanager
def editing_labels(project: Project) -> Iterator[GuidelineEditor]:
    """Yield an editor of the guideline.

    The guideline file is replaced when the block ends. No stored span is touched.
    """
    path = project.guideline_file
    # The transaction keeps two edits from overwriting each other.
    with project.store.transaction():
        editor = GuidelineEditor(read_source(path), str(path))
        yield editor
        _replace(project, editor.source())


def set_kinds(project: Project, kinds: Mapping[str, str]) -> None:
    """Declare the kind of each label. If one is wrong, nothing is changed."""
    with editing_labels(project) as editor:
        for label, spelling in kinds.items():
            try:
                kind = None if spelling.strip().lower() == GUESS else read_kind(spelling)
            except ValueError as error:
                raise GuidelineError.coded("bad_label_kind", label=label, cause=error) from None
            if (name := project.guideline.recognise(label)) not in project.guideline.by_name:
                raise GuidelineError.coded("no_such_label", label=label)
            editor.set_kind(str(name), kind)


def rewrite_guideline(project: Project, source: str, began_from: str) -> None:
    """Replace the guideline's YAML, which was `began_from` when the edit began.

    Refuse to overwrite another's change, or to leave stored spans without a label.
    """
    with project.store.transaction():
        if read_source(project.guideline_file) != began_from:
            raise GuidelineError.coded("guideline_changed_elsewhere")
        new = parse_guideline(source, project.guideline_file.name)
        lost = project.guideline.by_name.keys() - {*new.by_name, *new.retired}
        if lost and project.store.sets.kinds():
            raise GuidelineError.coded("spans_would_lose_label", names=", ".join(sorted(lost)))
        _replace(project, source)


def _replace(project: Project, source: str) -> None:
    guideline = parse_guideline(source, f"{project.guideline_file} (as it would be)")
    guideline = guideline.in_folder(project.folder)
    check_term_files(guideline, known=project.guideline.file_names)
    project.store.guidelines.present_version()
    before = project.guideline
    replace_text(project.guideline_file, source)
    project.store.guidelines.set_present(guideline, source)
    update_disputes(project, before)
