"""Commands that write text to share or to train on."""

import shlex
from dataclasses import astuple
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from goldspan.app.cli.llm_options import Backend, Url, given
from goldspan.app.cli.options import (
    HERE,
    AsJson,
    ProjectFolder,
    SetName,
    Split,
    format_table,
    open_project,
    progress_bar,
    read_label_pairs,
    show_report,
)

if TYPE_CHECKING:
    from goldspan.projects.release.corpus_output import WrittenCorpus

Out = Annotated[Path, typer.Option(metavar="PATH", help="A new folder, or a format's one file.")]
OutFormat = Annotated[str, typer.Option("--format", metavar="F", help="Any that `export` writes.")]
Language = Annotated[
    str | None,
    typer.Option(
        metavar="CODE",
        help="en, es, nl, de, fr or pt. By default, the documents' or the guideline's.",
    ),
]
Strategy = Annotated[
    str | None,
    typer.Option(metavar="S", help="remove, tag (the default), numbered, generalise or surrogate."),
]
PerLabel = Annotated[
    list[str] | None,
    typer.Option("--label", metavar="LABEL=S", help="Another strategy, or keep, for one label."),
]
MinDays = Annotated[int | None, typer.Option(metavar="N", help="The least shift. By default, 366.")]
MaxDays = Annotated[int | None, typer.Option(metavar="N", help="The most. By default, 1825.")]
Preset = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="safe-harbor: tags, years, and ages up to 89, as HIPAA allows."
    ),
]
WholeWeeks = Annotated[
    bool, typer.Option("--whole-weeks", help="Shift dates so that weekdays stay.")
]
KeyFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The secret key. By default, GOLDSPAN_KEY.")
]
Seed = Annotated[int, typer.Option(min=0, metavar="N")]
_MOST_LEFTOVERS = 20


def policy_settings(labels: list[str] | None = None, **others: object) -> dict[str, Any]:
    """Return the masking policy's settings that the user gave as options."""
    return given(labels=read_label_pairs(labels, "--label") or None, **others)


def deidentify(
    set_name: SetName,
    out: Out,
    strategy: Strategy = None,
    labels: PerLabel = None,
    format: OutFormat = "brat",
    tag: Annotated[
        str | None,
        typer.Option(metavar="TEMPLATE", help="By default, __{label}__. With {n}, numbered too."),
    ] = None,
    language: Language = None,
    shift_by: Annotated[
        str | None, typer.Option(metavar="patient|encounter", help="Which dates share an offset.")
    ] = None,
    min_days: MinDays = None,
    max_days: MaxDays = None,
    whole_weeks: WholeWeeks = False,
    preset: Preset = None,
    key_file: KeyFile = None,
    split: Split = None,
    skip_unfinished: Annotated[
        bool, typer.Option("--skip-unfinished", help="Leave out what the set hasn't finished.")
    ] = False,
    mask_leftovers: Annotated[
        bool, typer.Option("--mask-leftovers", help="Also mask where a masked string recurs.")
    ] = False,
    keep_ids: Annotated[
        bool, typer.Option("--keep-ids", help="Keep the file names, if they give nothing away.")
    ] = False,
    crosswalk: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Write the old and new ids here, as CSV. Keep it private."
        ),
    ] = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Write the documents with a set's spans masked or replaced."""
    from goldspan.projects.release import deidentification

    settings = policy_settings(
        labels, strategy=strategy, tag=tag, language=language, shift_by=shift_by, preset=preset
    )
    if tag and "{n}" in tag:
        settings["numbered"] = tag
    options = deidentification.DeidentifyOptions(
        settings=settings
        | given(min_days=min_days, max_days=max_days, whole_weeks=whole_weeks or None),
        format=format,
        split=split,
        skip_unfinished=skip_unfinished,
        mask_leftovers=mask_leftovers,
        keep_ids=keep_ids,
        key_file=key_file,
        crosswalk=crosswalk,
    )
    with open_project(folder) as project, progress_bar("Masking") as progress:
        report = deidentification.deidentify(project, set_name, out, options, progress=progress)
    lines = [
        f"Wrote {report.path}, and its record to {report.record}.",
        f"Documents: {report.documents:,}. Spans: {report.spans.total():,}.",
    ]
    if report.kinds:
        lines.append(f"Kinds: {', '.join(map('='.join, sorted(report.kinds.items())))}.")
    if report.dates_shifted:
        lines.append(f"Dates shifted: {report.dates_shifted:,} of {report.dates:,}.")
    if report.leftovers and not mask_leftovers:
        lines.append("Masked strings still occur here in the originals; --json lists all:")
        rows = map(astuple, report.leftovers[:_MOST_LEFTOVERS])
        lines.append(format_table(["document", "start", "end", "label", "words"], rows))
    show_report(report, as_json, *lines)


def refill(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...")],
    out: Out,
    pairs: Annotated[
        list[str] | None,
        typer.Option(
            "--map", metavar="NAME=LABEL", help="The label that a placeholder stands for."
        ),
    ] = None,
    language: Language = None,
    format: OutFormat = "brat",
    seed: Seed = 0,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Fill the placeholders of masked texts, to train on.

    Each placeholder gets an invented identifier.
    """
    from goldspan.projects.release import placeholder_refill

    with open_project(folder) as project:
        labels = read_label_pairs(pairs)
        report = placeholder_refill.refill(
            project, paths, out, label_map=labels, language=language, format=format, seed=seed
        )
    _show(report, as_json)


def synthesize(
    out: Out,
    count: Annotated[int, typer.Option(min=1, metavar="N")] = 100,
    language: Annotated[str, typer.Option(metavar="en|es")] = "en",
    seed: Seed = 0,
    format: OutFormat = "brat",
    templates: Annotated[
        Path | None, typer.Option(metavar="FILE", help="YAML whose keys replace the built-in ones.")
    ] = None,
    lexicons: Annotated[
        list[str] | None,
        typer.Option("--lexicon", metavar="SLOT=FILE", help="Fill a slot from a file's lines."),
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(metavar="M", help="An LLM to lengthen the notes: a GGUF file or a hub model."),
    ] = None,
    backend: Backend = None,
    url: Url = None,
    folder: Annotated[Path | None, typer.Option("--project", "-p", hidden=True)] = None,
    as_json: AsJson = False,
) -> None:
    """Write synthetic clinical notes with exact spans.

    It needs no project.
    """
    from goldspan.projects.release import synthetic_corpus

    options = synthetic_corpus.SynthesizeOptions(
        language=language,
        seed=seed,
        format=format,
        templates=templates,
        lexicons=read_label_pairs(lexicons, "--lexicon"),
        llm=given(model=model, backend=backend, url=url),
    )
    with progress_bar("Writing") as progress:
        _show(synthetic_corpus.synthesize(count, out, options, progress=progress), as_json)


def _show(report: "WrittenCorpus", as_json: bool) -> None:
    total = f"Wrote {report.path}. Documents: {report.documents:,}. Spans: {report.spans:,}."
    advice = [
        f"Next, in a project with the guideline {report.guideline}:",
        f"  goldspan import {shlex.quote(str(report.path))} --set invented --kind simulated",
    ]
    show_report(report, as_json, total, advice=advice)
