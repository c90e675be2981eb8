"""Turn raw text into a gold-standard span corpus. What this module exports is the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from goldspan.corpus.document import Document as Document
    from goldspan.corpus.errors import GoldspanError as GoldspanError
    from goldspan.corpus.errors import PreannotatorError as PreannotatorError
    from goldspan.corpus.span import Span as Span
    from goldspan.projects.analyses.agreement import agreement as agreement
    from goldspan.projects.analyses.auditing import audit as audit
    from goldspan.projects.analyses.auditing import draw_audit as draw_audit
    from goldspan.projects.analyses.effort import effort as effort
    from goldspan.projects.analyses.matrix import matrix as matrix
    from goldspan.projects.analyses.scoring import errors as errors
    from goldspan.projects.analyses.scoring import score as score
    from goldspan.projects.analyses.studying import plan_study as plan_study
    from goldspan.projects.analyses.studying import study as study
    from goldspan.projects.analyses.trust import bias as bias
    from goldspan.projects.analyses.trust import unmarked as unmarked
    from goldspan.projects.analyses.workload import workload as workload
    from goldspan.projects.exporting import export as export
    from goldspan.projects.gold.consolidating import consolidate as consolidate
    from goldspan.projects.gold.linting import lint as lint
    from goldspan.projects.gold.linting import statistics as statistics
    from goldspan.projects.gold.releasing import release as release
    from goldspan.projects.gold.settling import provenance as provenance
    from goldspan.projects.gold.settling import settle as settle
    from goldspan.projects.importing import ImportOptions as ImportOptions
    from goldspan.projects.importing import import_files as import_files
    from goldspan.projects.preannotating import preannotate as preannotate
    from goldspan.projects.project import Project as Project
    from goldspan.projects.sharing.deidentifying import DeidentifyOptions as DeidentifyOptions
    from goldspan.projects.sharing.deidentifying import deidentify as deidentify
    from goldspan.projects.sharing.synthesizing import SynthesizeOptions as SynthesizeOptions
    from goldspan.projects.sharing.synthesizing import synthesize as synthesize
    from goldspan.projects.training import train as train

# Imported on use, so that the command line starts quickly.
_MODULES = {
    "Document": "corpus.document",
    "GoldspanError": "corpus.errors",
    "ImportOptions": "projects.importing",
    "PreannotatorError": "corpus.errors",
    "Project": "projects.project",
    "Span": "corpus.span",
    "agreement": "projects.analyses.agreement",
    "audit": "projects.analyses.auditing",
    "bias": "projects.analyses.trust",
    "consolidate": "projects.gold.consolidating",
    "draw_audit": "projects.analyses.auditing",
    "effort": "projects.analyses.effort",
    "errors": "projects.analyses.scoring",
    "export": "projects.exporting",
    "import_files": "projects.importing",
    "lint": "projects.gold.linting",
    "matrix": "projects.analyses.matrix",
    "plan_study": "projects.analyses.studying",
    "preannotate": "projects.preannotating",
    "provenance": "projects.gold.settling",
    "release": "projects.gold.releasing",
    "score": "projects.analyses.scoring",
    "settle": "projects.gold.settling",
    "statistics": "projects.gold.linting",
    "study": "projects.analyses.studying",
    "deidentify": "projects.sharing.deidentifying",
    "DeidentifyOptions": "projects.sharing.deidentifying",
    "synthesize": "projects.sharing.synthesizing",
    "SynthesizeOptions": "projects.sharing.synthesizing",
    "train": "projects.training",
    "unmarked": "projects.analyses.trust",
    "workload": "projects.analyses.workload",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
