"""The `goldspan` command."""

import io
import sqlite3
import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from goldspan.app.cli.annotation import (
    compare_command,
    label_studio_command,
    learning_commands,
    model_commands,
    team_commands,
    tool_commands,
)
from goldspan.app.cli.options import exit_on_signals, say, warn
from goldspan.app.cli.project import (
    demo_command,
    guideline_commands,
    import_export_commands,
    project_commands,
    roster_command,
    serve_commands,
    set_commands,
)
from goldspan.app.cli.results import (
    apply_commands,
    gold_commands,
    masking_commands,
    measure_commands,
    report_command,
    risk_commands,
    study_commands,
)
from goldspan.corpus.errors import GoldspanError

# The commands, grouped and ordered as --help lists them.
_STEPS: dict[str, dict[str, Callable[..., None]]] = {
    "Start": {
        "demo": demo_command.demo,
        "serve": serve_commands.serve,
        "init": project_commands.init,
        "status": project_commands.status,
    },
    "Documents and the guideline": {
        "import": import_export_commands.import_,
        "roster": roster_command.roster,
        "labels": guideline_commands.labels,
        "handbook": guideline_commands.handbook,
        "sets": set_commands.sets,
        "history": project_commands.history,
        "backup": project_commands.backup,
        "forget": project_commands.forget,
    },
    "Suggestions": {
        "preannotate": model_commands.preannotate,
        "train": model_commands.train,
        "learn": learning_commands.learn,
        "queue": learning_commands.queue,
        "distil": model_commands.distil,
        "compare": compare_command.compare,
        "simulate": learning_commands.simulate,
    },
    "The team and its tools": {
        "assign": team_commands.assign,
        "seal": learning_commands.seal,
        "account": serve_commands.account,
        "label-studio": label_studio_command.serve,
        "push": tool_commands.push,
        "pull": tool_commands.pull,
        "sync": learning_commands.sync,
        "suggest": team_commands.suggest,
    },
    "Gold": {
        "consolidate": gold_commands.consolidate,
        "disputes": gold_commands.disputes,
        "settle": gold_commands.settle,
        "provenance": gold_commands.provenance,
        "validate": guideline_commands.validate,
        "lint": gold_commands.lint,
        "statistics": gold_commands.statistics,
    },
    "Measures": {
        "report": report_command.report,
        "workload": measure_commands.workload,
        "effort": measure_commands.effort,
        "agreement": measure_commands.agreement,
        "score": measure_commands.score,
        "errors": measure_commands.errors,
        "matrix": measure_commands.matrix,
        "bias": study_commands.bias,
        "unmarked": study_commands.unmarked,
        "study": study_commands.study,
        "audit": study_commands.audit,
    },
    "Export and masking": {
        "export": import_export_commands.export,
        "release": gold_commands.release,
        "deidentify": masking_commands.deidentify,
        "pack": apply_commands.pack,
        "apply": apply_commands.apply,
        "risk": risk_commands.risk,
        "utility": risk_commands.utility,
        "refill": masking_commands.refill,
        "synthesize": masking_commands.synthesize,
    },
}


class _GroupedCommands(TyperGroup):
    """Lists commands under the steps of the job, each with the first line of its help."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for step, names in (_STEPS if ctx.parent is None else {"Commands": self.commands}).items():
            summaries = ((self.commands[name].help or "").partition("\n")[0] for name in names)
            with formatter.section(step):
                formatter.write_dl([(f"{n:12}", s) for n, s in zip(names, summaries, strict=True)])


# Rich's help is slow to import, and its tracebacks would print documents held in variables.
app = typer.Typer(
    name="goldspan",
    cls=_GroupedCommands,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for name, command in (pair for step in _STEPS.values() for pair in step.items()):
    if isinstance(command, typer.Typer):
        app.add_typer(command, name=name, cls=_GroupedCommands)
    else:
        cls = model_commands.OptionalRayAddress if name == "preannotate" else None
        app.command(name, cls=cls)(command)
app.command("distill", hidden=True)(model_commands.distil)
app.command("synthesise", hidden=True)(masking_commands.synthesize)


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
    """Run the command line. An error that the user can fix is printed without a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    exit_on_signals(is_failure=True)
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
