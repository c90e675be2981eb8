"""Commands that make suggestions."""

from itertools import pairwise
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from goldspan.app.cli.llm_options import Backend, Cascade, Method, Taggers, Url, given
from goldspan.app.cli.options import (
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
    show_report,
    warn,
)
from goldspan.app.cli.project.roster_command import RosterOption, read_roster, save_roster


class OptionalRayAddress(TyperCommand):
    """A command on which `--ray` alone means `--ray=local`.

    Typer has no option whose value may be left out.
    """

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        filled = [
            "--ray=local" if word == "--ray" and following.startswith("-") else word
            for word, following in pairwise([*args, "-"])
        ]
        return super().parse_args(ctx, filled)


def train(
    kind: Annotated[
        str,
        typer.Argument(metavar="KIND", help="ensemble, crf, transformer, bilstm, spacy or llm."),
    ],
    from_set: Annotated[str, typer.Option("--from", metavar="SET", help="The set to learn from.")],
    name: Annotated[str | None, typer.Option(help="The model's name. By default, KIND.")] = None,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="M", help="For transformer: the encoder to start from. For llm: its model."
        ),
    ] = None,
    members: Annotated[
        list[str] | None,
        typer.Option(
            "--member",
            metavar="NAME",
            help="For ensemble: add this member model; repeat it for several. By default, every "
            "trained transformer, bilstm and spacy model.",
        ),
    ] = None,
    core: Annotated[bool, typer.Option("--core", help="For ensemble: add no members.")] = False,
    epochs: Annotated[int | None, typer.Option(min=1, metavar="N", help="At most N.")] = None,
    augment: Annotated[
        int,
        typer.Option(min=0, max=50, metavar="N", help="Also learn from N copies with surrogates."),
    ] = 0,
    method: Method = None,
    backend: Backend = None,
    url: Url = None,
    split: Split = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
    taggers: Taggers = None,
    cascade: Cascade = None,
) -> None:
    """Train a tagger on a set's finished documents.

    An LLM is not trained: it is given examples from them.
    """
    from goldspan.projects.suggestions import model_training

    if core and members:
        raise typer.BadParameter("Give --core or --member, not both.")
    settings = given(model=model, members=[] if core else members, epochs=epochs)
    settings |= given(method=method, backend=backend, url=url, taggers=taggers, cascade=cascade)
    with open_project(folder) as project, progress_bar("Training") as progress:
        report = model_training.train(
            project,
            kind,
            from_set,
            name=name,
            split=split,
            settings=settings,
            augment=augment,
            progress=progress,
        )
    lines = [f"Trained {report.name}. Documents: {report.documents:,}."]
    if report.members:
        lines.append(f"Members: {', '.join(report.members)}.")
    next_step = f"Next: goldspan preannotate --with {report.name} --set NAME"
    show_report(report, as_json, *lines, advice=[next_step])


def preannotate(
    preannotator: Annotated[
        str, typer.Option("--with", metavar="NAME", help="starter, rules, llm or a trained model.")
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
    method: Method = None,
    backend: Backend = None,
    url: Url = None,
    taggers: Taggers = None,
    cascade: Cascade = None,
    label_pairs: LabelPairs = None,
    background: Annotated[
        str | None, typer.Option(metavar="PATH", help="For c-sanitise: the texts to count in.")
    ] = None,
    miss_cost: Annotated[
        float | None,
        typer.Option(
            metavar="N", help="For starter and ensemble: a miss costs as much as N edits."
        ),
    ] = None,
    split: Split = None,
    limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Do at most N now.")] = None,
    redo: Annotated[bool, typer.Option("--redo", help="Redo those that the set has.")] = False,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes. By default, one a core.")
    ] = None,
    ray: Annotated[
        str | None,
        typer.Option(metavar="[ADDRESS]", help="Run on this Ray cluster, or on one of its own."),
    ] = None,
    roster: RosterOption = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Suggest spans for the documents that a set lacks."""
    from goldspan.projects.suggestions import preannotation

    settings = given(model=model, labels=read_label_pairs(label_pairs) or None, miss_cost=miss_cost)
    settings |= given(method=method, backend=backend, url=url, taggers=taggers, cascade=cascade)
    settings |= given(background=background)
    save_roster(folder, read_roster(roster), as_json)
    with open_project(folder) as project, progress_bar("Suggesting") as progress:
        report = preannotation.preannotate(
            project,
            preannotator,
            set_name,
            settings=settings,
            split=split,
            limit=limit,
            redo=redo,
            workers=workers,
            ray=ray,
            progress=progress,
        )
    total = f"Added to {set_name}. Documents: {report.documents:,}. Spans: {report.spans:,}."
    hint = "To apply the roster to documents that the set already had, give --redo."
    show_report(report, as_json, total, advice=[hint] if roster and not redo else [])
    _show_failures(report.failed)


def distil(
    teacher: Annotated[
        str, typer.Option("--with", metavar="NAME", help="The pre-annotator to learn from.")
    ] = "llm",
    model: Annotated[str | None, typer.Option(metavar="M", help="For llm: its model.")] = None,
    method: Method = None,
    backend: Backend = None,
    url: Url = None,
    set_name: Annotated[
        str | None,
        typer.Option("--set", metavar="NAME", help="Keeps its suggestions. By default, its name."),
    ] = None,
    limit: Annotated[
        int, typer.Option(min=1, metavar="N", help="Documents for it to label.")
    ] = 100,
    kind: Annotated[str, typer.Option("--kind", metavar="KIND", help="The tagger.")] = "ensemble",
    name: Annotated[str, typer.Option(help="The tagger's name.")] = "distilled",
    split: Split = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Train a fast tagger on what an LLM suggests.

    The LLM labels only --limit documents, so that the tagger can do the rest.
    """
    from goldspan.projects.suggestions import distillation

    settings = given(model=model, method=method, backend=backend, url=url)
    plan = distillation.Distillation(teacher, settings, set_name, limit, split, kind, name)
    with open_project(folder) as project, progress_bar("Distilling") as progress:
        report = distillation.distil(project, plan, progress)
    if as_json:
        show_json(report)
    else:
        say(
            f"Trained {name}. Model-labelled documents: {report.model_labelled:,}. "
            f"Corrected ones: {report.corrected:,}."
        )
        show_notes(report.suggested.notes + report.trained.notes)
        say(f"Next: goldspan preannotate --with {name} --set NAME")
    _show_failures(report.suggested.failed)


def _show_failures(failed: dict[str, str]) -> None:
    for document_id, cause in failed.items():
        warn(f"Failed on {document_id}: {cause}")
    if failed:
        raise typer.Exit(1)
