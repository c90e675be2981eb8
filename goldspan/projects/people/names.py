"""One name for each person, however it is typed."""

from collections.abc import Iterable

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.document import normalise_name
from goldspan.corpus.errors import ProjectError
from goldspan.projects.app_settings import reserved_sets
from goldspan.projects.project import Project


def same_name(typed: str, known: Iterable[str]) -> str | None:
    """Return the known name that was meant, whatever its letter case. An exact match comes first.

    >>> same_name(" cleo", ["Ana", "Cleo"]), same_name("cleo", ["Cleo", "cleo"])
    ('Cleo', 'cleo')
    """
    name = normalise_name(typed)
    alike = [one for one in known if one.casefold() == name.casefold()]
    return name if name in alike else next(iter(alike), None)


class People:
    """The spellings of people's names: those of accounts, of people's sets, and of newcomers."""

    def __init__(self, project: Project) -> None:
        self._kinds = project.store.sets.kinds()
        readers = (name for name, kind in self._kinds.items() if kind is SetKind.PERSON)
        self._names = [*project.store.accounts.roles(), *readers]

    def spelling_of(self, typed: str) -> str:
        """Return the spelling to use. A newcomer keeps the first that is asked about."""
        if (name := normalise_name(typed)) in self._kinds:
            return name
        if not (known := same_name(name, self._names)):
            self._names.append(name)
        return known or name


def known_as(project: Project, typed: str) -> str:
    """Return the name under which the project knows a person, or will know a newcomer."""
    return people_named(project, [typed])[0]


def people_named(project: Project, typed: Iterable[str]) -> list[str]:
    """Return the people whom these names mean, each once. Refuse a name that no person may have."""
    store, names = project.store, list(dict.fromkeys(map(People(project).spelling_of, typed)))
    for name in names:
        store.sets.check_kind(name, SetKind.PERSON)
        if name not in (*store.sets.kinds(), *store.accounts.roles()):
            check_unreserved(project, name, SetKind.PERSON)
    return names


def check_unreserved(project: Project, name: str, kind: str) -> None:
    """Refuse a new set that is named like one of the app's own, and is of another kind."""
    reserved = reserved_sets(project)
    if (own := same_name(name, reserved)) and reserved[own] != kind:
        raise ProjectError.coded("name_reserved", name=own, kind=reserved[own])
