"""Commands that use or change the guideline."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from goldspan.app.cli.options import (
    HERE,
    AsJson,
    ProjectFolder,
    SetName,
    describe_span,
    format_table,
    open_project,
    say,
    show_json,
    show_report,
    show_table,
    span_json,
)

if TYPE_CHECKING:
    from goldspan.guidelines.guideline import Guideline
    from goldspan.guidelines.yaml_editor import GuidelineEditor

_MOST_GUESSES_SHOWN = 12

LabelName = Annotated[str, typer.Argument(metavar="LABEL")]

labels = typer.Typer(
    help="List, add, rename, merge or drop labels, or set their kinds.", no_args_is_help=True
)


def validate(set_name: SetName, folder: ProjectFolder = HERE, as_json: AsJson = False) -> None:
    """List the spans that break the guideline.

    The exit status is 1 if there are any.
    """
    from goldspan.projects.gold import lint_and_statistics

    with open_project(folder) as project:
        found = lint_and_statistics.validate(project, set_name)
    listed = [
        {"document": doc, "fault": v.fault, "span": span_json(v.span), "name": v.name or None}
        for doc, v in found
    ]
    rows = [(doc, describe_span(v.span), str(v)) for doc, v in found]
    table = format_table(["document", "span", "fault"], rows)
    lines = (
        [f"Faults: {len(found):,}.", table] if found else [f"{set_name} keeps to the guideline."]
    )
    show_report(listed, as_json, *lines)
    raise typer.Exit(1 if found else 0)


def handbook(
    out: Annotated[Path, typer.Option(metavar="FILE")] = Path("handbook.html"),
    folder: ProjectFolder = HERE,
) -> None:
    """Write the annotators' handbook as one HTML page."""
    from goldspan.guidelines.handbook import render_handbook

    with open_project(folder) as project:
        if project.owns(out):
            raise typer.BadParameter("That is part of the project.", param_hint="--out")
        out.write_text(render_handbook(project.guideline), encoding="utf-8")
    say(f"Wrote {out}.")


@labels.command("list")
def list_labels(folder: ProjectFolder = HERE, as_json: AsJson = False) -> None:
    """List the labels."""
    with open_project(folder) as project:
        listed = project.guideline.labels
    keys = {"name", "description", "parent", "hotkey", "formerly"}
    rows = [(x.name, x.hotkey or "", x.parent or "", x.description) for x in listed]
    table = format_table(["label", "key", "inside", "description"], rows)
    show_report([label.model_dump(include=keys) for label in listed], as_json, table)


@labels.command()
def kinds(
    changes: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[LABEL=KIND]...",
            help="Such as PER=name. `none` is no kind, and `guess` removes a declared one.",
            show_default=False,
        ),
    ] = None,
    folder: ProjectFolder = HERE,
    as_json: AsJson = False,
) -> None:
    """Show or set the kind of thing that each label marks.

    The kind decides a label's first suggestions, and its surrogates in masking.
    """
    from goldspan.guidelines.labels.kinds import Kind
    from goldspan.projects.documents.guideline_changes import set_kinds

    # A label's name may have an equals sign, but a kind's has none.
    pairs = [change.rpartition("=") for change in changes or ()]
    if not all(label and kind for label, _, kind in pairs):
        raise typer.BadParameter("Write each as LABEL=KIND, such as PER=name.")
    with open_project(folder) as project:
        if pairs:
            set_kinds(project, {label: kind for label, _, kind in pairs})
        guideline = project.guideline
    rows = [(x.name, guideline.kind_of(x.name), x.kind is not None) for x in guideline.labels]
    if as_json:
        show_json([dict(zip(("name", "kind", "declared"), row, strict=True)) for row in rows])
        return
    show_table(
        ["label", "kind", "source"],
        [(name, kind, "declared" if declared else "guessed") for name, kind, declared in rows],
    )
    if not pairs:
        say(f"Set one with `goldspan labels kinds LABEL=KIND`. The kinds: {', '.join(Kind)}.")


def describe_guesses(guideline: "Guideline") -> str:
    """Return a line about the labels that declare no kind, if there are any."""
    guessed = {x.name: guideline.kind_of(x.name) for x in guideline.labels if not x.kind}
    known = [f"{name}={kind}" for name, kind in guessed.items() if kind != "other"]
    shown = known[:_MOST_GUESSES_SHOWN]
    if more := len(known) - len(shown):
        shown.append(f"and {more} more")
    return (
        f"Guessed kinds: {', '.join(shown) or 'none'}. `goldspan labels kinds` shows and sets them."
        if guessed
        else ""
    )


def _label_name(typed: str) -> str:
    from goldspan.guidelines.labels.parts import as_label_name

    return as_label_name(typed)


@contextmanager
def _editing(folder: Path, outcome: str) -> Iterator["GuidelineEditor"]:
    from goldspan.projects.documents.guideline_changes import editing_labels

    with open_project(folder) as project, editing_labels(project) as editor:
        yield editor
    say(f"{outcome} The next push updates Label Studio.")


@labels.command()
def add(
    name: LabelName,
    description: str | None = None,
    parent: Annotated[
        str | None, typer.Option(metavar="LABEL", help="The label around it.")
    ] = None,
    colour: Annotated[str | None, typer.Option(metavar="#RRGGBB")] = None,
    hotkey: Annotated[str | None, typer.Option(metavar="KEY")] = None,
    kind: Annotated[str | None, typer.Option(help="See `goldspan labels kinds`.")] = None,
    folder: ProjectFolder = HERE,
) -> None:
    """Add a label, or bring back a dropped one with its spans."""
    name, parent = _label_name(name), parent and _label_name(parent)
    with _editing(folder, f"Added {name}.") as editor:
        editor.add(
            name, description=description, parent=parent, colour=colour, hotkey=hotkey, kind=kind
        )


@labels.command()
def rename(
    old: Annotated[str, typer.Argument(metavar="OLD")],
    new: Annotated[str, typer.Argument(metavar="NEW")],
    folder: ProjectFolder = HERE,
) -> None:
    """Rename a label in every set."""
    old, new = _label_name(old), _label_name(new)
    with _editing(folder, f"{old} is now {new}.") as editor:
        editor.rename(old, new)


@labels.command()
def merge(
    names: Annotated[list[str], typer.Argument(metavar="LABEL...")],
    into: Annotated[str, typer.Option(metavar="LABEL", help="A present label or a new name.")],
    folder: ProjectFolder = HERE,
) -> None:
    """Make several labels one in every set."""
    names, into = list(map(_label_name, names)), _label_name(into)
    with _editing(folder, f"Merged {', '.join(names)} into {into}.") as editor:
        editor.merge(names, into)


@labels.command()
def drop(name: LabelName, folder: ProjectFolder = HERE) -> None:
    """Retire a label. Its spans stay in the history."""
    name = _label_name(name)
    with _editing(folder, f"Dropped {name}; `goldspan labels add {name}` undoes it.") as editor:
        editor.drop(name)
