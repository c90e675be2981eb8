"""Delete the reports and abandoned drafts, anywhere in a project, that may quote a document."""

import html
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from goldspan.corpus.atomic_files import remove_abandoned
from goldspan.corpus.document import Document
from goldspan.projects.project import SETTINGS_FILE, Project

# What every release's report has said of itself, near its top.
_A_REPORT = re.compile(rb'<p class="quiet">Made on [\d-]+ with goldspan ')
_WITH_TEXT = '<p class="warning">This page quotes documents'
_TOP_BYTES = 8192
_CELL = re.compile(r"<t[dh][^>]*>([^<]*)")


def remove_drafts(project: Project) -> int:
    """Delete the drafts of runs that were killed, and return how many are still in use."""
    return sum(remove_abandoned(folder) for folder, _ in _folders(project))


def remove_reports(project: Project, erased: Sequence[Document]) -> list[str]:
    """Delete the reports that quote any document or name one of these, and return their paths."""
    details = [(one.id, one.subject, one.encounter, *one.metadata.values()) for one in erased]
    names = {name for each in details for name in each if isinstance(name, str) and name}
    pages = (
        folder / name
        for folder, files in _folders(project)
        for name in files
        if name.lower().endswith((".html", ".htm"))
    )
    reports = sorted(page for page in pages if _reveals(page, names))
    for report in reports:
        report.unlink(missing_ok=True)
    return [report.relative_to(project.folder).as_posix() for report in reports]


def _folders(project: Project) -> Iterator[tuple[Path, list[str]]]:
    """Yield each folder and its files' names, but for those of another project inside this one."""
    for name, below, files in os.walk(project.folder):
        if SETTINGS_FILE in files and Path(name) != project.folder:
            below.clear()
        else:
            yield Path(name), files


def _reveals(file: Path, names: set[str]) -> bool:
    if file.is_symlink() or not (file.is_file() and os.access(file, os.R_OK)):
        return False
    with file.open("rb") as stream:
        if not _A_REPORT.search(top := stream.read(_TOP_BYTES)):
            return False
        page = (top + stream.read()).decode(errors="replace")
    # A slice of several fields lists their values with commas.
    cells = html.unescape(", ".join(["", *_CELL.findall(page), ""]))
    return _WITH_TEXT in page or any(f", {name}, " in cells for name in names)
