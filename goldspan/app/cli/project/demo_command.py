"""The demo command: run each step, and tell what it did."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from goldspan.app.cli.annotation.label_studio_command import running_server
from goldspan.app.cli.options import figure, progress_bar, say, show_table
from goldspan.app.cli.project.serve_commands import serve

if TYPE_CHECKING:
    from goldspan.projects.project import Project

_USER_NOTES = 3
_LLM_NOTES = 2


def demo(
    directory: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="By default, goldspan-demo.")
    ] = None,
    language: Annotated[str, typer.Option(metavar="en|es", help="Of the notes.")] = "en",
    model: Annotated[
        str | None, typer.Option(metavar="M", help="Also try this LLM: a GGUF file or a hub model.")
    ] = None,
    label_studio: Annotated[
        bool, typer.Option("--label-studio", help="Correct a few notes yourself, in Label Studio.")
    ] = False,
    port: Annotated[
        int | None, typer.Option(metavar="N", help="For the app, or Label Studio.")
    ] = None,
    no_app: Annotated[bool, typer.Option("--no-app", help="End without opening the app.")] = False,
    folder: Annotated[Path | None, typer.Option("--project", "-p", hidden=True)] = None,
) -> None:
    """Try the whole loop on synthetic clinical notes.

    In a terminal, it ends by opening the app on them.
    """
    from goldspan.projects import demo as steps
    from goldspan.projects.release.export import export
    from goldspan.projects.suggestions.model_training import train
    from goldspan.projects.suggestions.preannotation import preannotate

    folder = directory or folder or steps.free_folder("goldspan-demo")
    first, second = steps.NOTES_IN_ROUND.values()
    with steps.start_demo(folder, language) as project:
        say(f"1. Made {len([*project.documents()])} synthetic clinical notes in {folder}.")
        preannotate(project, "rules", "rules", split="first")
        say(f"2. The guideline's rules suggested spans in the first {first}.")
        steps.simulate_round(project, "first", "rules")
        say("3. Two simulated annotators corrected them, and a simulated referee settled disputes.")
        train(project, "crf", steps.GOLD)
        preannotate(project, "crf", "crf", split="second")
        say(f"4. A CRF learnt from that gold, and suggested spans in the next {second}.")
        gold = steps.simulate_round(project, "second", "crf")
        say(f"5. Those were corrected too, which makes {gold.spans:,} gold spans in all.")
        for format in ("brat", "xml"):
            export(project, steps.GOLD, format, folder / f"gold-{format}")
        say(f"6. Wrote the gold corpus to {folder / 'gold-brat'} and {folder / 'gold-xml'}.\n")
        if model:
            with progress_bar("Running the LLM") as progress:
                settings = {"model": model}
                preannotate(
                    project, "llm", "llm", settings=settings, limit=_LLM_NOTES, progress=progress
                )
        _show_savings(project, ["rules", "crf", *(["llm"] if model else [])], steps.GOLD)
        if label_studio:
            _let_the_user_correct(project, 8080 if port is None else port)
        steps.leave_work(project)
    program, where = shlex.quote(_program()), shlex.quote(str(folder))
    say("\nNext:")
    say(f"  {program} serve -p {where}    # correct notes yourself, in the app")
    say(f"  {program} status -p {where}")
    say(f"  {program} workload simulated-1 -p {where}")
    say(f"  {program} report -p {where}    # every figure, as one page")
    say(f"  {program} init my-project --guideline {project.guideline.name}    # your own")
    if sys.stdin.isatty() and sys.stdout.isatty() and not (no_app or label_studio):
        say()
        serve(port or 0, folder=folder)


def _program() -> str:
    """Return the command as the user ran it, which may not be on the PATH."""
    return sys.argv[0] if Path(sys.argv[0]).stem == "goldspan" else "goldspan"


def _show_savings(project: "Project", names: list[str], gold: str) -> None:
    from goldspan.projects.measures.score_and_errors import score
    from goldspan.projects.measures.workload import workload

    rows = []
    for name in names:
        report = workload(project, name, gold)
        effort, f1 = report.workload.total, score(project, name, gold).total.f1
        saving = f"{effort.saving:.1f}x" if effort.saving else "no edits"
        rows.append((name, report.documents, f1, effort.from_scratch, effort.actions, saving))
    show_table(["suggestions", "notes", "F1", "actions from scratch", "to correct", "saving"], rows)
    say("\nA saving counts editor actions, not time. Synthetic notes are easier than real ones.")


def _let_the_user_correct(project: "Project", port: int) -> None:
    from goldspan.projects.measures.workload import workload
    from goldspan.projects.tools.exchange import pull, push

    say()
    with running_server(port) as server:
        pushed = push(
            project,
            "label-studio",
            annotators="you",
            suggestions="rules",
            limit=_USER_NOTES,
            url=server.account.url,
        )
        link = pushed.annotators["you"].link
        say(f"\nCorrect and submit {_USER_NOTES} notes at {link}")
        if sys.stdin.isatty():
            say("Press Enter here when you are done.")
            sys.stdin.readline()
        done = pull(project, "label-studio").annotators["you"].done
    if not done:
        say("Nothing was submitted. To go on later, run `goldspan label-studio`, then pull.")
        return
    effort = workload(project, "you").workload.total
    say(
        f"Notes you finished: {done}. Actions: {effort.actions}, against "
        f"{effort.from_scratch} from scratch. Saving: {figure(effort.saving, 1)}."
    )
