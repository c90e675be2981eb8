"""Commands that rename or delete a set."""

from typing import Annotated

import typer

from goldspan.app.cli.options import HERE, ProjectFolder, SetName, open_project, say, show_notes

sets = typer.Typer(no_args_is_help=True, help="Rename or delete a set.")


@sets.command()
def rename(
    old: SetName, new: Annotated[str, typer.Argument(metavar="NEW")], folder: ProjectFolder = HERE
) -> None:
    """Rename a set. A person's account and documents go with theirs."""
    from goldspan.projects.documents.set_changes import rename_set

    with open_project(folder) as project:
        rename_set(project, old, new)
    say(f"{old} is now {new}.")


@sets.command()
def delete(
    name: SetName,
    yes: Annotated[bool, typer.Option("--yes", help="Even if it has annotations.")] = False,
    folder: ProjectFolder = HERE,
) -> None:
    """Delete a set with its history, for good.

    Without --yes, it only says what would be lost, unless the set is empty.
    """
    from goldspan.projects.documents.set_changes import delete_set, set_contents

    with open_project(folder) as project:
        contents = set_contents(project, name)
        report = delete_set(project, name, contents if yes else None)
    say(f"Deleted {name}. Its documents: {contents.documents:,}. Spans: {contents.spans:,}.")
    if report:
        say(f"Documents given to the others: {report.added:,}.")
        show_notes(report.notes)
