"""Commands that make suggestions."""

from typing import Annotated

import typer

from goldspan.app.cli.common import (
    HERE,
    AsJson,
    ProjectFolder,
    Split,
    open_project,
    progress_bar,
    say,
    show_json,
    show_notes,
    warn,
)


def train(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="crf")],
    from_set: Annotated[str, typer.Option("--from", metavar="SET", help="The set to learn from.")],
    name: Annotated[str | None, typer.Option(help="The model's name. By default, KIND.")] = None,
    split: Split = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Train a tagger on a set's finished documents."""
    from goldspan.projects import training

    with open_project(folder) as project, progress_bar("Training") as progress:
        report = training.train(project, kind, from_set, name=name, split=split, progress=progress)
    if as_json:
        show_json(report)
        return
    say(f"Trained {report.name}. Documents: {report.documents:,}.")
    show_notes(report.notes)
    say(f"Next: goldspan preannotate --with {report.name} --set NAME")


def preannotate(
    preannotator: Annotated[
        str, typer.Option("--with", metavar="NAME", help="rules, llm or a trained model.")
    ],
    set_name: Annotated[str, typer.Option("--set", metavar="NAME", help="The set to write.")],
    model: Annotated[
        str | None, typer.Option(metavar="M", help="For llm: a GGUF file or a Hugging Face model.")
    ] = None,
    split: Split = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Do at most N now.")] = None,
    redo: Annotated[bool, typer.Option("--redo", help="Also those that the set has.")] = False,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Suggest spans for every document that the set doesn't have yet."""
    from goldspan.projects import preannotating

    with open_project(folder) as project, progress_bar("Suggesting") as progress:
        report = preannotating.preannotate(
            project,
            preannotator,
            set_name,
            settings={"model": model} if model else {},
            split=split,
            limit=limit,
            redo=redo,
            progress=progress,
        )
    if as_json:
        show_json(report)
    else:
        say(f"Added to {set_name}. Documents: {report.documents:,}. Spans: {report.spans:,}.")
        show_notes(report.notes)
    for document_id, cause in report.failed.items():
        warn(f"Failed on {document_id}: {cause}")
    if report.failed:
        raise typer.Exit(1)
