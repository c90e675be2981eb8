"""The `goldspan` command."""

import io
import sqlite3
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from goldspan.app.cli import (
    comparing,
    corpus,
    demo,
    exchange,
    gold,
    guideline,
    label_studio,
    learning,
    measuring,
    project,
    report,
    risk,
    roster,
    serving,
    sharing,
    studies,
    suggesting,
    team,
)
from goldspan.app.cli.common import say, warn
from goldspan.corpus.errors import GoldspanError

# Rich's help is slow to import, and its tracebacks would print documents held in variables.
app = typer.Typer(
    name="goldspan",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
_COMMANDS: dict[str, Callable[..., None]] = {
    "demo": demo.demo,
    "serve": serving.serve,
    "init": project.init,
    "import": corpus.import_,
    "roster": roster.roster,
    "train": suggesting.train,
    "preannotate": suggesting.preannotate,
    "distil": suggesting.distil,
    "compare": comparing.compare,
    "learn": learning.learn,
    "queue": learning.queue,
    "seal": learning.seal,
    "simulate": learning.simulate,
    "label-studio": label_studio.serve,
    "assign": team.assign,
    "account": serving.account,
    "push": exchange.push,
    "pull": exchange.pull,
    "sync": learning.sync,
    "suggest": team.suggest,
    "status": project.status,
    "score": measuring.score,
    "errors": measuring.errors,
    "matrix": measuring.matrix,
    "workload": measuring.workload,
    "effort": measuring.effort,
    "agreement": measuring.agreement,
    "bias": studies.bias,
    "unmarked": studies.unmarked,
    "report": report.report,
    "consolidate": gold.consolidate,
    "disputes": gold.disputes,
    "settle": gold.settle,
    "provenance": gold.provenance,
    "validate": guideline.validate,
    "lint": gold.lint,
    "statistics": gold.statistics,
    "export": corpus.export,
    "release": gold.release,
    "deidentify": sharing.deidentify,
    "utility": risk.utility,
    "refill": sharing.refill,
    "synthesize": sharing.synthesize,
    "handbook": guideline.handbook,
    "history": project.history,
    "backup": project.backup,
    "forget": project.forget,
}
for name, command in _COMMANDS.items():
    app.command(name, cls=suggesting.BareRay if name == "preannotate" else None)(command)
app.command("distill", hidden=True)(suggesting.distil)
app.command("synthesise", hidden=True)(sharing.synthesize)
app.add_typer(risk.risk, name="risk")
app.add_typer(guideline.labels, name="labels")
app.add_typer(studies.study, name="study")
app.add_typer(studies.audit, name="audit")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"goldspan {version('goldspan')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="The version.")
    ] = False,
) -> None:
    """Turn raw text into a gold-standard span corpus with as little human work as possible."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="goldspan")
    except GoldspanError as error:
        warn(f"Error: {error}")
    except OSError as error:
        place = error.filename2 or error.filename
        warn(f"Error: {place}: {error.strerror}." if place else f"Error: {error}.")
    except sqlite3.Error as error:
        warn(f"Error: project.db: {error}.")
    sys.exit(1)
