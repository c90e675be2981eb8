"""Rename or delete a set."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from filelock import FileLock

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.document import check_name, normalise_name
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.messages.message import message
from goldspan.projects.app_settings import TABLE, app_settings_of, sets_of
from goldspan.projects.people.names import check_unreserved, same_name
from goldspan.projects.project import LEARNING_LOCK, Project
from goldspan.projects.suggestions import training_data
from goldspan.projects.team.assignment import AssignReport, hand_over
from goldspan.projects.tools.tool_lookup import find_tool, tool_names
from goldspan.store.team.whole_sets import SetContents

# The settings that list sets.
_LEAVE_OUT, _LEARN_FROM = (TABLE, "leave_out"), (training_data.TABLE, "from")


def set_kinds(project: Project) -> dict[str, SetKind]:
    """Return each set's kind by its name, oldest set first."""
    return project.store.sets.kinds()


def set_contents(project: Project, name: str) -> SetContents:
    """Count what a set holds, for someone who must agree to lose it."""
    project.store.sets.require(name := normalise_name(name))
    return project.store.whole_sets.contents(name)


def describe_contents(name: str, contents: SetContents) -> str:
    """Say what deleting the set would lose."""
    if contents.is_empty:
        return message("set_is_empty", name=name)
    return message("set_holds", name=name, **contents._asdict())


def rename_set(project: Project, old: str, new: str) -> None:
    """Rename a set wherever the project names it. Renaming a person's set renames the person."""
    old, new = normalise_name(old), normalise_name(new)
    with _changing(project, old) as kind:
        _check_free(project, old, new, kind)
        before = app_settings_of(project)
        project.store.whole_sets.rename(old, new, is_a_person=kind is SetKind.PERSON)
        _relist(project, old, [new])
        # The app goes on with the same sets, whether it was told their names or found them.
        after = app_settings_of(project)
        for key, own in (("gold", SetKind.GOLD), ("suggestions", SetKind.MODEL)):
            if kind is own and getattr(before, key) == old and getattr(after, key) != new:
                project.settings.put(TABLE, key, new)


def delete_set(project: Project, name: str, agreed: SetContents | None) -> AssignReport | None:
    """Delete a set with its history, and give any documents that its person had to the others.

    Unless it is empty, `agreed` must be what `set_contents` says of it at this moment.
    """
    store, name = project.store, normalise_name(name)
    with _changing(project, name):
        _check_unneeded(project, name)
        contents = store.whole_sets.contents(name)
        if not contents.is_empty and contents != agreed:
            code = "set_changed_meanwhile" if agreed else "set_not_empty"
            raise ProjectError.coded(code, holds=describe_contents(name, contents))
        if name == app_settings_of(project).gold:
            store.practice.replace(())
        store.whole_sets.delete(name)
        _relist(project, name, [])
    return hand_over(project, name)


@contextmanager
def _changing(project: Project, name: str) -> Iterator[SetKind]:
    store = project.store
    # A round of the learning loop may be writing to a model's set.
    is_a_models = name in sets_of(project, SetKind.MODEL)
    learning = FileLock(project.folder / LEARNING_LOCK) if is_a_models else nullcontext()
    with learning, store.long_work(), store.transaction():
        kind = store.sets.require(name)
        for tool in tool_names():
            if name in (*store.remotes.all(tool), *project.settings.names(tool, "annotators")):
                raise ProjectError.coded("set_in_a_tool", name=name, tool=find_tool(tool).title)
        yield kind


def _check_free(project: Project, old: str, new: str, kind: SetKind) -> None:
    check_name(new)
    store, is_a_person = project.store, kind is SetKind.PERSON
    accounts = store.accounts.roles()
    # Imported work may be given to someone who has an account and no set yet.
    joins_account = is_a_person and new in accounts and old not in accounts
    others = [*store.sets.kinds(), *(() if joins_account else accounts)]
    if taken := same_name(new, (name for name in others if name != old or new == old)):
        raise ProjectError.coded("set_name_taken", name=taken)
    check_unreserved(project, new, kind)


def _check_unneeded(project: Project, name: str) -> None:
    store = project.store
    if golds := store.whole_sets.made_from(name):
        raise ProjectError.coded("set_behind_gold", name=name, golds=", ".join(golds))
    if any(slot.annotator == name for slot in store.study.slots().values()):
        raise ProjectError.coded("set_in_the_study", name=name)
    # With none listed, the loop would learn from every set.
    if project.settings.names(*_LEARN_FROM) == [name]:
        raise ProjectError.coded("set_is_learnt_from", name=name)


def _relist(project: Project, old: str, new: list[str]) -> None:
    for setting in (_LEAVE_OUT, _LEARN_FROM):
        if old in (names := project.settings.names(*setting)):
            project.settings.put(*setting, [*(name for name in names if name != old), *new])
