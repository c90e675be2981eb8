"""The command that puts every analysis on one page."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from goldspan.app.cli.analysis_options import scoped
from goldspan.app.cli.options import AsJson, progress_bar, show_report
from goldspan.app.cli.results.gold_commands import Tagger
from goldspan.app.cli.results.measure_commands import Direct, Gamma, Versus
from goldspan.corpus.errors import ProjectError

if TYPE_CHECKING:
    from goldspan.projects.measures.measurement import Scope
    from goldspan.projects.project import Project


def _repeated(flag: str, metavar: str, help: str) -> object:
    return typer.Option(flag, metavar=metavar, help=help)


@scoped
def report(
    project: "Project",
    scope: "Scope",
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, report.html in the project.")
    ] = None,
    against: Annotated[
        list[str] | None,
        _repeated("--against", "SET", "The reference. By default, gold, or else all annotators."),
    ] = None,
    scored: Annotated[
        list[str] | None, _repeated("--set", "SET", "Score it. By default, every model's set.")
    ] = None,
    annotators: Annotated[
        list[str] | None, _repeated("--annotator", "SET", "By default, every annotator.")
    ] = None,
    versus: Versus = None,
    direct: Direct = None,
    gamma: Gamma = False,
    tagger: Tagger = False,
    corpora: Annotated[
        list[str] | None, _repeated("--corpus", "SET", "Add a matrix, as `goldspan matrix` does.")
    ] = None,
    kinds: Annotated[list[str] | None, _repeated("--with", "KIND", "The matrix's models.")] = None,
    with_text: Annotated[
        bool, typer.Option("--with-text", help="Also the lists that quote documents.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Write every figure, with plots, as one HTML file."""
    from goldspan.app.report.html_report import save_report
    from goldspan.projects.report_sections import ReportContents, sections

    out = out or project.folder / "report.html"
    if out.suffix.lower() not in (".html", ".htm") or out.is_dir() or project.owns(out):
        raise ProjectError.coded("bad_report_file", out=out)
    contents = ReportContents(
        against=against or (),
        scored=scored or (),
        annotators=annotators or (),
        versus=versus,
        direct=direct or (),
        gamma=gamma,
        tagger=tagger,
        corpora=corpora or (),
        kinds=kinds or (),
    )
    with progress_bar("Measuring") as progress:
        parts = sections(project, contents, scope, progress)
    save_report(project.folder.resolve().name, parts, scope, out, with_text=with_text)
    lacking = {part.title: part.lacks for part in parts if part.lacks}
    summary = {"path": out, "sections": [part.title for part in parts], "undefined": lacking}
    total = f"Wrote {out}. Sections with figures: {len(parts) - len(lacking)} of {len(parts)}."
    show_report(summary, as_json, total)
