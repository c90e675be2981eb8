"""Options and output that the commands share. Nothing heavy is imported until it is used."""

import io
import json
import signal
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from goldspan.app.figure_layout import printable
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import Message, note_sentence

if TYPE_CHECKING:
    from goldspan.corpus.details import Detail
    from goldspan.corpus.span import Span
    from goldspan.projects.progress import Progress
    from goldspan.projects.project import Project

ProjectFolder = Annotated[
    Path, typer.Option("--project", "-p", metavar="DIR", help="The project.", show_default=False)
]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON on standard output.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print only CSV on standard output.")]
SetName = Annotated[str, typer.Argument(metavar="SET")]
Split = Annotated[str | None, typer.Option(metavar="NAME", help="Only this split's documents.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Another seed gives another random draw.")]
SkipDisputed = Annotated[
    bool, typer.Option("--skip-disputed", help="Leave out documents with open disputes.")
]
Format = Annotated[
    str | None,
    typer.Option(
        "--format",
        metavar="F",
        help="brat, xml, inline, conll, pubtator, jsonl, json, xmi, webanno-tsv, text, csv, "
        "excel, pdf or docx. By default, detected.",
    ),
]
Layer = Annotated[str | None, typer.Option(metavar="NAME", help="INCEpTION's span layer.")]
Feature = Annotated[str | None, typer.Option(metavar="NAME", help="Its feature with the label.")]
TypeSystem = Annotated[Path | None, typer.Option(metavar="FILE", help="For XMI files.")]
Offsets = Annotated[
    str | None,
    typer.Option(
        metavar="UNIT",
        help="What offsets count: code-points, utf-16, bytes, crlf-as-one, lf-as-two, without-bom.",
    ),
]
TokenColumn = Annotated[str | None, typer.Option(metavar="NAME|N", help="In CoNLL, from 1.")]
TagColumn = Annotated[
    str | None, typer.Option(metavar="NAME|N", help="In CoNLL. Nested ones have commas between.")
]
TagNames = Annotated[
    str | None, typer.Option(metavar="O,B-PER,…", help="What tags that are numbers stand for.")
]
Recommender = Annotated[
    str | None,
    typer.Option(
        metavar="URL", help="For a new INCEpTION project: what `goldspan suggest` prints."
    ),
]
LabelPairs = Annotated[
    list[str] | None,
    typer.Option("--map", metavar="OLD=NEW", help="Read a label as another; OLD= leaves it out."),
]
Encoding = Annotated[str, typer.Option(metavar="NAME", help="The encoding of text files.")]
PlotFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The plot: .svg, .png or .pdf. By default, in the project."),
]
HERE = Path()
PLOT_SUFFIXES = (".svg", ".png", ".pdf")


def open_project(folder: Path) -> "Project":
    from goldspan.projects.project import Project

    return Project(folder)


def exit_on_signals(*, is_failure: bool = False) -> None:
    """Let `with` blocks end, and so delete their drafts, when the process is told to stop.

    That is how a server ends. For any other command it is a failure.
    """

    def stop(number: int, _: object) -> None:
        # A second signal, as `timeout` sends, must not cut the first one's clearing up short.
        if not isinstance(sys.exception(), SystemExit):
            sys.exit(128 + number if is_failure else 0)

    for name in ("SIGTERM", "SIGHUP"):
        # `nohup` starts a command with SIGHUP ignored.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


def read_label_pairs(pairs: Iterable[str] | None, option: str = "--map") -> dict[str, str]:
    """Parse the values of a repeated OLD=NEW option."""
    parts = [pair.partition("=") for pair in pairs or ()]
    if not all(equals for _, equals, _ in parts):
        raise typer.BadParameter("Write it with = between its two parts.", param_hint=option)
    return {old: new for old, _, new in parts}


@contextmanager
def progress_bar(description: str) -> Iterator["Progress | None"]:
    """Yield a callback that draws a progress bar, or None if there is no terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (*progress.Progress.get_default_columns()[:2], progress.MofNCompleteColumn())
    timing = progress.TimeElapsedColumn()
    with progress.Progress(*columns, timing, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def say(message: str = "") -> None:
    """Print a line on standard output."""
    typer.echo(message)


def warn(message: str) -> None:
    """Print a line on standard error."""
    typer.echo(message, err=True)


def show_notes(notes: Mapping[str, int]) -> None:
    for note, count in notes.items():
        warn(f"Note: {note_sentence(note, count, 'command_line')}")


def show_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        warn(f"Warning: {warning}")


def show_report(report: object, as_json: bool, *lines: str, advice: Iterable[str] = ()) -> None:
    """Print a report as JSON, or else as `lines`, any notes that it has, and then `advice`.

    Its warnings are printed either way. Notes and warnings go to standard error.
    """
    if as_json:
        show_json(report)
    else:
        for line in lines:
            say(line)
        show_notes(getattr(report, "notes", {}))
        for line in advice:
            say(line)
    show_warnings(getattr(report, "warnings", ()))


def notes_json(notes: Mapping[str, int]) -> dict[str, object]:
    """Return notes as JSON keys: `notes` counts by wording, and `coded_notes` by code."""
    coded = ((note if isinstance(note, Message) else Message(note), n) for note, n in notes.items())
    listed = [{"code": note.code, "count": n, "values": note.values} for note, n in coded]
    return {"notes": notes, "coded_notes": listed}


def show_json(report: object, **more: object) -> None:
    """Print a report, with `more` keys beside its own."""

    def plain(value: Any) -> Any:
        if not (names := getattr(value, "__dataclass_fields__", None)):
            return dict(value) if isinstance(value, Mapping) else str(value)
        own = {name: getattr(value, name) for name in names}
        return own | notes_json(value.notes) if "notes" in own else own

    say(json.dumps(plain(report) | more if more else report, default=plain, indent=2))


def show_csv(header: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    from goldspan.formats.columns.csv_writer import write_csv

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    write_csv(sys.stdout, header, rows)


def figure(value: object, digits: int = 3) -> str:
    """Format a number for people to read. None is "n/a", and anything else is left as text."""
    if value is None:
        return "n/a"
    if isinstance(value, float):
        return f"{value:,.{digits}f}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def span_json(span: "Span | None") -> dict[str, object] | None:
    names = ("start", "end", "label", "fragments")
    return {name: getattr(span, name) for name in names} if span else None


def detail_json(detail: "Detail | None") -> dict[str, object] | None:
    """Return a detail's parts, and as `id` the name by which `settle` knows it."""
    from goldspan.corpus.span import Span

    if not detail:
        return None
    target = span_json(Span.over(*detail.target)) if detail.target else None
    parts = {"kind": detail.kind, "name": detail.name, "value": detail.value, "target": target}
    return {"id": str(detail), **parts}


def describe_span(span: "Span | None") -> str:
    """Return a span's label and offsets, such as `PER 0-8`, or nothing for None."""
    return (
        f"{span.label} " + ";".join(f"{start}-{end}" for start, end in span.extent) if span else ""
    )


def format_table(header: Sequence[str], rows: Iterable[Sequence[object]], digits: int = 3) -> str:
    """Lay rows out in columns under a bold header, with numbers aligned to the right.

    A cell is never read as markup, and never cut short.
    """
    from rich.cells import cell_len

    rows = list(rows)
    cells = [list(header), *([figure(value, digits) for value in row] for row in rows)]
    cells = [list(map(printable, row)) for row in cells]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    is_text = [any(isinstance(row[index], str) for row in rows) for index in range(len(header))]
    lines = []
    for number, row in enumerate(cells):
        padded = [
            cell + gap if left else gap + cell
            for cell, width, left in zip(row, widths, is_text, strict=True)
            for gap in [" " * (width - cell_len(cell))]
        ]
        lines.append(typer.style("  ".join(padded).rstrip(), bold=number == 0))
    return "\n".join(lines)


def show_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    say(format_table(header, rows))


def check_plot_file(path: Path, project: "Project") -> None:
    """Refuse a path that has no plot's suffix, is a folder, or is one of the project's files."""
    if path.suffix.lower() not in PLOT_SUFFIXES or path.is_dir() or project.owns(path):
        raise ProjectError.coded("bad_plot_file", path=path, names=", ".join(PLOT_SUFFIXES))
