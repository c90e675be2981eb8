"""The `goldspan` command."""

import io
import sqlite3
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from goldspan.app.cli.annotation import (
    compare_command,
    label_studio_command,
    learning_commands,
    model_commands,
    team_commands,
    tool_commands,
)
from goldspan.app.cli.options import say, warn
from goldspan.app.cli.project import (
    demo_command,
    guideline_commands,
    import_export_commands,
    project_commands,
    roster_command,
    serve_commands,
)
from goldspan.app.cli.results import (
    gold_commands,
    masking_commands,
    measure_commands,
    report_command,
    risk_commands,
    study_commands,
)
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
    "demo": demo_command.demo,
    "serve": serve_commands.serve,
    "init": project_commands.init,
    "import": import_export_commands.import_,
    "roster": roster_command.roster,
    "train": model_commands.train,
    "preannotate": model_commands.preannotate,
    "distil": model_commands.distil,
    "compare": compare_command.compare,
    "learn": learning_commands.learn,
    "queue": learning_commands.queue,
    "seal": learning_commands.seal,
    "simulate": learning_commands.simulate,
    "label-studio": label_studio_command.serve,
    "assign": team_commands.assign,
    "account": serve_commands.account,
    "push": tool_commands.push,
    "pull": tool_commands.pull,
    "sync": learning_commands.sync,
    "suggest": team_commands.suggest,
    "status": project_commands.status,
    "score": measure_commands.score,
    "errors": measure_commands.errors,
    "matrix": measure_commands.matrix,
    "workload": measure_commands.workload,
    "effort": measure_commands.effort,
    "agreement": measure_commands.agreement,
    "bias": study_commands.bias,
    "unmarked": study_commands.unmarked,
    "report": report_command.report,
    "consolidate": gold_commands.consolidate,
    "disputes": gold_commands.disputes,
    "settle": gold_commands.settle,
    "provenance": gold_commands.provenance,
    "validate": guideline_commands.validate,
    "lint": gold_commands.lint,
    "statistics": gold_commands.statistics,
    "export": import_export_commands.export,
    "release": gold_commands.release,
    "deidentify": masking_commands.deidentify,
    "utility": risk_commands.utility,
    "refill": masking_commands.refill,
    "synthesize": masking_commands.synthesize,
    "handbook": guideline_commands.handbook,
    "history": project_commands.history,
    "backup": project_commands.backup,
    "forget": project_commands.forget,
}
for name, command in _COMMANDS.items():
    app.command(name, cls=model_commands.BareRay if name == "preannotate" else None)(command)
app.command("distill", hidden=True)(model_commands.distil)
app.command("synthesise", hidden=True)(masking_commands.synthesize)
app.add_typer(risk_commands.risk, name="risk")
app.add_typer(guideline_commands.labels, name="labels")
app.add_typer(study_commands.study, name="study")
app.add_typer(study_commands.audit, name="audit")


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
