"""Check and copy the files of terms that a guideline names."""

from collections.abc import Collection, Mapping
from pathlib import Path

from goldspan.corpus.atomic_files import staged
from goldspan.corpus.errors import ProjectError
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.lists.term_files import TermFiles, names_a_file


def check_term_files(guideline: Guideline, known: Collection[str] = ()) -> None:
    """Read each file but the `known`, so that a fault shows now and not when tagging."""
    from goldspan.formats.columns.code_list import code_list
    from goldspan.formats.columns.term_list import read_terms

    for system in guideline.codes:
        if system.file and system.file not in known:
            code_list(guideline, system.name)
    lists = [("", guideline.allow)]
    lists += [(label.name, (*label.dictionary, *label.allow)) for label in guideline.labels]
    for label, entries in lists:
        for name in entries:
            if names_a_file(name) and name not in known:
                files, kind = guideline.term_files, guideline.kind_of(label)
                read_terms(files.read(name), str(files.path(name)), label, kind)


def term_file_copies(guideline: Guideline, folder: Path) -> dict[Path, bytes]:
    """Return what `folder` lacks of the guideline's files, and refuse to overwrite another."""
    if not guideline.file_names:
        return {}
    target, copies = TermFiles(folder, ()), {}
    for name, content in guideline.term_files.readable().items():
        if not (path := target.path(name)).exists():
            copies[path] = content
        elif not path.is_file() or path.read_bytes() != content:
            raise ProjectError.coded("term_file_in_the_way", path=path)
    return copies


def write_copies(copies: Mapping[Path, bytes]) -> None:
    """Write the files so that only the owner can read them: they often hold patients' names."""
    for path, content in copies.items():
        with staged(path) as draft:
            draft.touch(mode=0o600)
            draft.write_bytes(content)
