"""Start a project, and bring files in, for someone who has only a browser."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from goldspan.corpus.document import normalise_name
from goldspan.corpus.errors import GoldspanError, InputError
from goldspan.guidelines.labels.parts import as_label_name
from goldspan.guidelines.yaml_loader import dump_yaml, parse_guideline, read_source
from goldspan.projects.app_settings import reserved_sets
from goldspan.projects.documents.file_import import ImportOptions, ImportReport, import_files
from goldspan.projects.people.names import check_unreserved, same_name
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project, private_folder, start_project


def create_project(folder: Path, builtin: str | None, labels: Sequence[str]) -> None:
    """Start a project with a built-in guideline, or else with a list of labels."""
    names = dict.fromkeys(as_label_name(label) for label in labels if label.strip())
    if not (builtin or names):
        raise InputError.coded("no_labels_typed")
    own = {"name": folder.name, "labels": [{"name": name} for name in names]}
    source = read_source(builtin) if builtin else dump_yaml(own)
    parse_guideline(source, "The labels")
    start_project(folder, source)


def import_uploads(
    project: Project,
    uploads: Sequence[tuple[str, bytes]],
    options: ImportOptions,
    *,
    progress: Progress | None = None,
) -> ImportReport:
    """Import uploaded files as one folder. Each upload is a file's name and content.

    A set that is named like the app's gold or suggestions is of that kind.
    """
    if not uploads:
        raise InputError.coded("no_uploads")
    name = normalise_name(options.set_name or "")
    reserved = reserved_sets(project)
    if name not in project.store.sets.kinds() and (own := same_name(name, reserved)):
        check_unreserved(project, own, options.kind or reserved[own])
        options = replace(options, set_name=own, kind=reserved[own])
    with private_folder(project) as scratch:
        (folder := Path(scratch, "upload")).mkdir()
        for name, content in uploads:
            # The name comes from the browser, and either kind of slash could lead elsewhere.
            if (file := folder / PureWindowsPath(name).name).exists():
                raise InputError.coded("upload_name_twice", name=name)
            file.write_bytes(content)
        try:
            return import_files(project, [folder], options, progress=progress)
        except GoldspanError as error:

            def rename(words: str) -> str:
                return words.replace(f"{folder}/", "").replace(str(folder), "The upload")

            raise type(error)(error.message.changed(rename)) from None
