"""Make training data of a masked corpus, by filling in its placeholders."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from goldspan.corpus.errors import GuidelineError, InputError
from goldspan.formats.background_texts import read_documents
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.parts import as_label_name
from goldspan.preannotators.folds import group_of
from goldspan.preannotators.protocol import Example
from goldspan.privacy.mask_kinds import MaskKind, kind_of
from goldspan.privacy.surrogates import languages
from goldspan.privacy.synthetic.placeholders import Refiller
from goldspan.projects.masking_setup import policy_of
from goldspan.projects.project import Project, StrPath
from goldspan.projects.release.corpus_output import CorpusOutput, WrittenCorpus


def refill(
    project: Project,
    paths: Sequence[StrPath],
    out: StrPath,
    *,
    label_map: Mapping[str, str] | None = None,
    language: str | None = None,
    format: str = "brat",
    seed: int = 0,
) -> WrittenCorpus:
    """Fill each placeholder that names a label of the guideline, or that is mapped to one."""
    guideline = project.guideline
    policy = policy_of(project, {"language": language} if language else {})
    output = CorpusOutput(guideline, format, Path(out), "refilled", project)
    report, patients = WrittenCorpus(output.path, guideline.name), dict[str, Refiller]()
    mapped = {_loosely(old): _label(guideline, new) for old, new in (label_map or {}).items()}

    def recognise(name: str) -> tuple[str, MaskKind] | None:
        label = mapped.get(_loosely(name)) or guideline.recognise(name)
        if not (label := guideline.retired.get(label or "", label)):
            return None
        # The placeholder may be finer than the label, as first_name is beside NAME.
        is_finer = _loosely(name) in mapped and kind_of(name) is not MaskKind.OTHER
        return label, kind_of(name) if is_finer else policy.kind_of(label)

    def documents() -> Iterator[Example]:
        for one in read_documents(list(map(Path, paths))):
            if (group := group_of(one)) not in patients:
                code = policy.language or one.language or guideline.language or ""
                words = languages.language(code)
                patients[group] = Refiller(words, Random(f"{seed} {group}"), recognise)
            text, spans = patients[group].refill(one.text)
            yield replace(one, text=text), spans
        if not report.spans:
            raise InputError.coded("no_placeholder")
        left = Counter(name for one in patients.values() for name in one.unfilled.elements())
        commonest = ", ".join(name for name, _ in left.most_common(5))
        report.notes.add("placeholder_unfilled", left.total(), commonest=commonest)

    return output.write_all(documents(), report)


def _loosely(name: str) -> str:
    return as_label_name(name).casefold().replace("-", "_")


def _label(guideline: Guideline, spelling: str) -> str:
    if not (label := guideline.recognise(spelling)):
        raise GuidelineError.coded("placeholder_unknown_label", spelling=spelling)
    return label
