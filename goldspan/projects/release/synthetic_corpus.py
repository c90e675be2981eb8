"""Write a corpus of synthetic notes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path, PurePath
from typing import Any

from goldspan.corpus.document import SYNTHETIC, WRITTEN_BY
from goldspan.corpus.errors import InputError
from goldspan.corpus.messages.message import Notes
from goldspan.formats.background_texts import read_documents
from goldspan.guidelines.yaml_loader import load_guideline, parse_yaml, read_source
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.paragraph_writer import ParagraphWriter
from goldspan.preannotators.protocol import Example, read_settings
from goldspan.privacy.synthetic.llm_paragraph import lengthened
from goldspan.privacy.synthetic.note_generator import NoteGenerator
from goldspan.privacy.synthetic.templates import Templates, load_templates
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import StrPath
from goldspan.projects.release.corpus_output import CorpusOutput, WrittenCorpus

_BATCH = 8


@dataclass(frozen=True, slots=True, kw_only=True)
class SynthesizeOptions:
    """The options of `goldspan synthesize`. `llm` has the settings of a model to lengthen with."""

    language: str = "en"
    seed: int = 0
    format: str = "brat"
    templates: StrPath | None = None
    lexicons: Mapping[str, StrPath] = field(default_factory=dict)
    llm: Mapping[str, Any] = field(default_factory=dict)


def synthesize(
    count: int,
    out: StrPath,
    options: SynthesizeOptions | None = None,
    *,
    progress: Progress | None = None,
) -> WrittenCorpus:
    """Write `count` annotated synthetic notes. The same options give the same notes."""
    options = options or SynthesizeOptions()
    templates = _templates(options)
    guideline = load_guideline(templates.guideline)
    if unknown := set(filter(None, templates.labels.values())) - guideline.by_name.keys():
        raise InputError.coded(
            "template_unknown_label",
            templates=options.templates,
            label=min(unknown),
            guideline=templates.guideline,
        )
    output = CorpusOutput(guideline, options.format, Path(out), SYNTHETIC)
    report = WrittenCorpus(output.path, templates.guideline)
    prefix = f"{SYNTHETIC}-{options.language.lower()}-{options.seed}-"
    notes: Iterable[Example] = NoteGenerator(options.language, options.seed, templates).notes(
        count, prefix
    )
    if options.llm:
        settings = read_settings(LlmSettings, options.llm, "llm")
        name = re.sub(r"[^\w-]+", "-", PurePath(settings.model or "llm").name.removesuffix(".gguf"))
        writer = ParagraphWriter(guideline, settings, templates.lesson)
        notes = _lengthened(notes, writer, name, report.notes)
    return output.write_all(
        tracked(notes, progress and (lambda done, _: progress(done, count))), report
    )


def _templates(options: SynthesizeOptions) -> Templates:
    place = str(options.templates or "--lexicon")
    own = dict(parse_yaml(read_source(Path(place)), place)) if options.templates else {}
    lexicons = {
        slot.lower(): [
            line
            for one in read_documents([Path(file)])
            for line in one.text.lstrip("\ufeff").splitlines()
            if line.strip()
        ]
        for slot, file in options.lexicons.items()
    }
    templates = load_templates(
        options.language, varied=True, own=own | {"lexicons": lexicons}, place=place
    )
    if unused := lexicons.keys() - templates.slots - {"given", "family"}:
        raise InputError.coded(
            "unknown_slot", slot=min(unused), names=", ".join(sorted(templates.slots))
        )
    return templates


def _lengthened(
    notes: Iterable[Example], writer: ParagraphWriter, model: str, counts: Notes
) -> Iterator[Example]:
    notes = iter(notes)
    while batch := list(islice(notes, _BATCH)):
        stories = [
            one.text.rpartition("\n\n")[0].rpartition("\n\n")[2] or one.text for one, _ in batch
        ]
        for (one, spans), paragraph in zip(batch, writer.continue_all(stories), strict=True):
            if longer := paragraph and lengthened(one.text, spans, paragraph):
                counts.add("note_lengthened")
                yield replace(one, id=one.id + WRITTEN_BY + model, text=longer[0]), longer[1]
            else:
                counts.add("answer_dropped")
                yield one, spans
