"""Turn raw text into a gold-standard span corpus. What this module exports is the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from goldspan.corpus.document import Document as Document
    from goldspan.corpus.errors import GoldspanError as GoldspanError
    from goldspan.corpus.errors import PreannotatorError as PreannotatorError
    from goldspan.corpus.span import Span as Span
    from goldspan.projects.documents.file_import import ImportOptions as ImportOptions
    from goldspan.projects.documents.file_import import import_files as import_files
    from goldspan.projects.gold.consolidation import consolidate as consolidate
    from goldspan.projects.gold.disputes import provenance as provenance
    from goldspan.projects.gold.disputes import settle as settle
    from goldspan.projects.gold.lint_and_statistics import lint as lint
    from goldspan.projects.gold.lint_and_statistics import statistics as statistics
    from goldspan.projects.measures.agreement import agreement as agreement
    from goldspan.projects.measures.audit import audit as audit
    from goldspan.projects.measures.audit import draw_audit as draw_audit
    from goldspan.projects.measures.bias_and_misses import bias as bias
    from goldspan.projects.measures.bias_and_misses import unmarked as unmarked
    from goldspan.projects.measures.crossover_study import plan_study as plan_study
    from goldspan.projects.measures.crossover_study import study as study
    from goldspan.projects.measures.effort import effort as effort
    from goldspan.projects.measures.matrix import matrix as matrix
    from goldspan.projects.measures.score_and_errors import errors as errors
    from goldspan.projects.measures.score_and_errors import score as score
    from goldspan.projects.measures.workload import workload as workload
    from goldspan.projects.project import Project as Project
    from goldspan.projects.release.corpus_release import release as release
    from goldspan.projects.release.deidentification import DeidentifyOptions as DeidentifyOptions
    from goldspan.projects.release.deidentification import deidentify as deidentify
    from goldspan.projects.release.export import export as export
    from goldspan.projects.release.synthetic_corpus import SynthesizeOptions as SynthesizeOptions
    from goldspan.projects.release.synthetic_corpus import synthesize as synthesize
    from goldspan.projects.suggestions.model_training import train as train
    from goldspan.projects.suggestions.preannotation import preannotate as preannotate

# Imported on use, so that the command line starts quickly.
_MODULES = {
    "DeidentifyOptions": "projects.release.deidentification",
    "Document": "corpus.document",
    "GoldspanError": "corpus.errors",
    "ImportOptions": "projects.documents.file_import",
    "PreannotatorError": "corpus.errors",
    "Project": "projects.project",
    "Span": "corpus.span",
    "SynthesizeOptions": "projects.release.synthetic_corpus",
    "agreement": "projects.measures.agreement",
    "audit": "projects.measures.audit",
    "bias": "projects.measures.bias_and_misses",
    "consolidate": "projects.gold.consolidation",
    "deidentify": "projects.release.deidentification",
    "draw_audit": "projects.measures.audit",
    "effort": "projects.measures.effort",
    "errors": "projects.measures.score_and_errors",
    "export": "projects.release.export",
    "import_files": "projects.documents.file_import",
    "lint": "projects.gold.lint_and_statistics",
    "matrix": "projects.measures.matrix",
    "plan_study": "projects.measures.crossover_study",
    "preannotate": "projects.suggestions.preannotation",
    "provenance": "projects.gold.disputes",
    "release": "projects.release.corpus_release",
    "score": "projects.measures.score_and_errors",
    "settle": "projects.gold.disputes",
    "statistics": "projects.gold.lint_and_statistics",
    "study": "projects.measures.crossover_study",
    "synthesize": "projects.release.synthetic_corpus",
    "train": "projects.suggestions.model_training",
    "unmarked": "projects.measures.bias_and_misses",
    "workload": "projects.measures.workload",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
