"""Turn raw text into a gold-standard span corpus. What this module exports is the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from goldspan.corpus.document import Document as Document
    from goldspan.corpus.errors import GoldspanError as GoldspanError
    from goldspan.corpus.errors import PreannotatorError as PreannotatorError
    from goldspan.corpus.span import Span as Span
    from goldspan.projects.consolidating import consolidate as consolidate
    from goldspan.projects.exporting import export as export
    from goldspan.projects.importing import ImportOptions as ImportOptions
    from goldspan.projects.importing import import_files as import_files
    from goldspan.projects.measuring import score as score
    from goldspan.projects.measuring import workload as workload
    from goldspan.projects.preannotating import preannotate as preannotate
    from goldspan.projects.project import Project as Project
    from goldspan.projects.training import train as train

# Imported on use, so that the command line starts quickly.
_MODULES = {
    "Document": "corpus.document",
    "GoldspanError": "corpus.errors",
    "ImportOptions": "projects.importing",
    "PreannotatorError": "corpus.errors",
    "Project": "projects.project",
    "Span": "corpus.span",
    "consolidate": "projects.consolidating",
    "export": "projects.exporting",
    "import_files": "projects.importing",
    "preannotate": "projects.preannotating",
    "score": "projects.measuring",
    "train": "projects.training",
    "workload": "projects.measuring",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
