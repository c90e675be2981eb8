"""Commands that make suggestions."""

from itertools import pairwise
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from goldspan.app.cli.common import (
    HERE,
    AsJson,
    LabelPairs,
    ProjectFolder,
    Split,
    open_project,
    progress_bar,
    read_label_pairs,
    say,
    show_json,
    show_notes,
    warn,
)


class BareRay(TyperCommand):
    """Typer has no option whose value may be left out, so `--ray` alone is given its default."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        filled = [
            "--ray=local" if word == "--ray" and following.startswith("-") else word
            for word, following in pairwise([*args, "-"])
        ]
        return super().parse_args(ctx, filled)


def _given(**settings: object) -> dict[str, object]:
    return {name: value for name, value in settings.items() if value is not None}


def train(
    kind: Annotated[
        str, typer.Argument(metavar="KIND", help="ensemble, crf, transformer, bilstm or spacy.")
    ],
    from_set: Annotated[str, typer.Option("--from", metavar="SET", help="The set to learn from.")],
    name: Annotated[str | None, typer.Option(help="The model's name. By default, KIND.")] = None,
    model: Annotated[
        str | None, typer.Option(metavar="M", help="For transformer: the encoder to start from.")
    ] = None,
    members: Annotated[
        list[str] | None,
        typer.Option(
            "--member",
            metavar="NAME",
            help="For ensemble: take in this model; repeat it for several. By default, every "
            "trained transformer, bilstm and spacy model.",
        ),
    ] = None,
    core: Annotated[bool, typer.Option("--core", help="For ensemble: take in none.")] = False,
    epochs: Annotated[int | None, typer.Option(min=1, metavar="N", help="At most N.")] = None,
    split: Split = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Train a tagger on a set's finished documents."""
    from goldspan.projects import training

    if core and members:
        raise typer.BadParameter("Give --core or --member, not both.")
    settings = _given(model=model, members=[] if core else members, epochs=epochs)
    with open_project(folder) as project, progress_bar("Training") as progress:
        report = training.train(
            project, kind, from_set, name=name, split=split, settings=settings, progress=progress
        )
    if as_json:
        show_json(report)
        return
    say(f"Trained {report.name}. Documents: {report.documents:,}.")
    if report.members:
        say(f"It took in: {', '.join(report.members)}.")
    show_notes(report.notes)
    say(f"Next: goldspan preannotate --with {report.name} --set NAME")


def preannotate(
    preannotator: Annotated[
        str, typer.Option("--with", metavar="NAME", help="rules, llm or a trained model.")
    ],
    set_name: Annotated[str, typer.Option("--set", metavar="NAME", help="The set to write.")],
    model: Annotated[
        str | None,
        typer.Option(
            metavar="M",
            help="A ready model: for llm, a GGUF file or a Hugging Face model; for "
            "transformer, a Hugging Face tagger; for spacy, an installed pipeline.",
        ),
    ] = None,
    label_pairs: LabelPairs = None,
    miss_cost: Annotated[
        float | None,
        typer.Option(metavar="N", help="For ensemble: a missed span costs as much as N edits."),
    ] = None,
    split: Split = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Do at most N now.")] = None,
    redo: Annotated[bool, typer.Option("--redo", help="Also those that the set has.")] = False,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes. By default, one a core.")
    ] = None,
    ray: Annotated[
        str | None,
        typer.Option(metavar="[ADDRESS]", help="Run on this Ray cluster, or on one of its own."),
    ] = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Suggest spans for every document that the set doesn't have yet."""
    from goldspan.projects import preannotating

    labels = read_label_pairs(label_pairs) or None
    with open_project(folder) as project, progress_bar("Suggesting") as progress:
        report = preannotating.preannotate(
            project,
            preannotator,
            set_name,
            settings=_given(model=model, labels=labels, miss_cost=miss_cost),
            split=split,
            limit=limit,
            redo=redo,
            workers=workers,
            ray=ray,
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
