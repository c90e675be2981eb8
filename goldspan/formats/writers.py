"""Choose the writer for a format."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from goldspan.corpus.errors import InputError
from goldspan.corpus.messages.message import Notes
from goldspan.formats.brat.standoff import write_brat
from goldspan.formats.columns.conll import write_conll
from goldspan.formats.json.jsonl import write_jsonl
from goldspan.formats.json.label_studio_tasks import write_tasks
from goldspan.formats.records import Annotated
from goldspan.formats.training_corpora import write_dataset, write_docbin
from goldspan.formats.uima.document_files import write_cas_json, write_tsv, write_xmi
from goldspan.formats.uima.project_writer import ProjectSetup, write_project
from goldspan.formats.uima.span_layers import FEATURE, LAYER, OutputLayer
from goldspan.formats.xml.inline_tags import write_inline
from goldspan.formats.xml.standoff_xml import write_xml
from goldspan.guidelines.guideline import Guideline

Writer = Callable[[Annotated, Path, Notes], None]


@dataclass(frozen=True, slots=True)
class WriteOptions:
    """What INCEpTION's formats need to know."""

    layer: str | None = None
    feature: str | None = None
    setup: ProjectSetup | None = None


def choose_writer(
    format: str, out: Path, name: str, guideline: Guideline, options: WriteOptions | None = None
) -> tuple[Writer, Path]:
    """Return the writer and the file or folder that it makes.

    A format that is a single file goes into `out` under `name`, if `out` is a folder.
    """
    single, options = bool(out.suffix) and not out.is_dir(), options or WriteOptions()
    schema = OutputLayer(options.layer or LAYER, options.feature or FEATURE).declare(guideline)
    setup = options.setup or ProjectSetup(name)
    write_inception = partial(write_project, guideline=guideline, schema=schema, setup=setup)
    writers: dict[str, tuple[Writer, str | None]] = {
        "brat": (partial(write_brat, guideline=guideline, split_lines=False), None),
        "brat-editor": (partial(write_brat, guideline=guideline, split_lines=True), None),
        "xml": (partial(write_xml, guideline=guideline), None),
        "inline": (write_inline, None),
        "conll": (partial(write_conll, scheme="iob2", single=single), None),
        "conll-bilou": (partial(write_conll, scheme="bilou", single=single), None),
        "jsonl": (partial(write_jsonl, dialect="jsonl"), ".jsonl"),
        "prodigy": (partial(write_jsonl, dialect="prodigy"), ".jsonl"),
        "doccano": (partial(write_jsonl, dialect="doccano"), ".jsonl"),
        "label-studio": (partial(write_tasks, guideline=guideline), ".json"),
        "xmi": (partial(write_xmi, schema=schema), None),
        "cas-json": (partial(write_cas_json, schema=schema), None),
        "webanno-tsv": (partial(write_tsv, schema=schema), None),
        "inception": (write_inception, ".zip"),
        "spacy": (partial(write_docbin, language=guideline.language, single=single), None),
        "huggingface": (partial(write_dataset, guideline=guideline), None),
    }
    if format.lower() not in writers:
        raise InputError.coded("unknown_output_format", format=format, names=", ".join(writers))
    writer, suffix = writers[format.lower()]
    return writer, out / f"{name}{suffix}" if suffix and out.is_dir() else out
