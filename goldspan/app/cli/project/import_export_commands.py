"""Commands that bring documents in and write them out."""

from pathlib import Path
from typing import Annotated

import typer

from goldspan.app.cli.options import (
    HERE,
    AsJson,
    Encoding,
    Feature,
    Format,
    LabelPairs,
    Layer,
    Offsets,
    ProjectFolder,
    Recommender,
    Seed,
    SetName,
    SkipDisputed,
    Split,
    TagColumn,
    TagNames,
    TokenColumn,
    TypeSystem,
    open_project,
    progress_bar,
    read_label_pairs,
    show_report,
)
from goldspan.app.cli.project.roster_command import RosterOption, read_roster, save_roster

Column = Annotated[str | None, typer.Option(metavar="NAME", help="In a table or JSON.")]


def import_(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files, folders, ZIPs.")],
    set_name: Annotated[
        str | None,
        typer.Option(
            "--set",
            metavar="NAME",
            help="Import annotations too, into this set. {folder} and {annotator} make one each.",
        ),
    ] = None,
    kind: Annotated[
        str | None, typer.Option(help="A new set's kind: person (default), model, gold, simulated.")
    ] = None,
    format: Format = None,
    encoding: Encoding = "utf-8",
    text_column: Column = None,
    id_column: Column = None,
    subject_column: Column = None,
    encounter_column: Column = None,
    split: Annotated[
        str | None, typer.Option(metavar="NAME", help="Put them in this split.")
    ] = None,
    language: Annotated[str | None, typer.Option(metavar="CODE", help="Their language.")] = None,
    pairs: LabelPairs = None,
    map_from: Annotated[
        str | None,
        typer.Option(metavar="GUIDELINE", help="Map from the labels of this built-in guideline."),
    ] = None,
    align: Annotated[
        bool,
        typer.Option("--align", help="Carry spans over to a stored text that differs a little."),
    ] = False,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Import what is good, and list what is not.")
    ] = False,
    layer: Layer = None,
    feature: Feature = None,
    type_system: TypeSystem = None,
    offsets: Offsets = None,
    token_column: TokenColumn = None,
    tag_column: TagColumn = None,
    tag_names: TagNames = None,
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Take INCEpTION's work in progress as done.")
    ] = False,
    predictions: Annotated[
        bool, typer.Option("--predictions", help="Take Label Studio's predictions, as a model set.")
    ] = False,
    roster: RosterOption = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Import texts and, with --set, their annotations."""
    from goldspan.guidelines.labels.mappings import label_map
    from goldspan.projects.documents.file_import import ImportOptions, import_files

    listed = read_roster(roster, encoding)
    with open_project(folder) as project, progress_bar("Importing") as progress:
        labels = label_map(map_from, project.guideline.name) if map_from else {}
        labels |= {old: new or None for old, new in read_label_pairs(pairs).items()}
        options = ImportOptions(
            set_name=set_name,
            kind=kind,
            format=format,
            encoding=encoding,
            text_column=text_column,
            id_column=id_column,
            subject_column=subject_column,
            encounter_column=encounter_column,
            split=split,
            language=language,
            label_map=labels,
            align=align,
            skip_bad=skip_bad,
            layer=layer,
            feature=feature,
            unfinished=unfinished,
            predictions=predictions,
            type_system=type_system,
            offsets=offsets,
            token_column=token_column,
            tag_column=tag_column,
            tag_names=tag_names.split(",") if tag_names else (),
        )
        report = import_files(project, paths, options, progress=progress)
    save_roster(folder, listed, as_json)
    lines = [f"Documents: {report.documents_added:,} new, {report.documents_known:,} seen before."]
    for name, count in report.annotations_saved.items():
        lines.append(f"Documents saved in the set {name}: {count:,}.")
    show_report(report, as_json, *lines, *(f"Skipped {problem}" for problem in report.skipped))


def export(
    set_name: SetName,
    format: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="F",
            help="brat, brat-editor, xml, inline, conll, conll-bilou, jsonl, prodigy, doccano, "
            "label-studio, xmi, cas-json, webanno-tsv, inception, spacy or huggingface.",
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="PATH", help="A folder, or a format's one file.")],
    split: Split = None,
    skip_disputed: SkipDisputed = False,
    allow_disputes: Annotated[
        bool, typer.Option("--allow-disputes", help="Write them, with only the agreed spans.")
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace files of the same name at PATH.")
    ] = False,
    splits: Annotated[
        str | None, typer.Option(metavar="80/10/10", help="Draw train, dev and test splits.")
    ] = None,
    seed: Seed = 0,
    layer: Layer = None,
    feature: Feature = None,
    recommender: Recommender = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Write out a set's finished documents."""
    from goldspan.projects.release import export as exporting

    with open_project(folder) as project, progress_bar("Exporting") as progress:
        report = exporting.export(
            project,
            set_name,
            format,
            out,
            split=split,
            disputed="skip" if skip_disputed else "include" if allow_disputes else "refuse",
            overwrite=overwrite,
            layer=layer,
            feature=feature,
            recommender=recommender,
            splits=splits,
            seed=seed,
            progress=progress,
        )
    total = f"Wrote {report.path}. Documents: {report.documents:,}. Spans: {report.spans:,}."
    show_report(report, as_json, total)
