"""The `[app]` table of goldspan.toml, and the sets that the app works with."""

from itertools import chain, count
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.projects.project import SETTINGS_FILE, Project

TABLE = "app"
# The set that the learning loop keeps fresh, unless it is given another.
DEFAULT_SUGGESTIONS = "suggestions"


class AppSettings(BaseModel):
    """The `[app]` table of goldspan.toml."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    # Empty for none.
    suggestions: str = DEFAULT_SUGGESTIONS
    gold: str = "gold"
    method: Literal["majority", "unanimous", "union", "reliability"] = "majority"
    # Sets that are not to count as annotators' readings.
    leave_out: tuple[str, ...] = ()
    overlap: float = Field(default=0.2, ge=0, le=1)
    doubt_below: float = Field(default=0.9, ge=0, le=1)
    idle_seconds: float = Field(default=60, gt=0)
    plant: float = Field(default=0, ge=0, le=1)


def app_settings_of(project: Project) -> AppSettings:
    """Read and check the settings. Sets that they don't name default to the project's own."""
    table = project.settings.table(TABLE)
    try:
        setup = AppSettings.model_validate(table)
    except ValidationError as error:
        first = error.errors()[0]
        raise ProjectError.coded(
            "bad_app_setting",
            file=project.folder / SETTINGS_FILE,
            table=TABLE,
            key=first["loc"][0],
            cause=first["msg"],
        ) from None
    models, golds = (sets_of(project, kind) for kind in (SetKind.MODEL, SetKind.GOLD))
    # A project that was set up on the command line has its own names.
    found = {
        key: names[-1]
        for key, names in (("suggestions", models), ("gold", golds))
        if names and key not in table and getattr(setup, key) not in names
    }
    if not golds and "gold" not in table:
        # A person's or a model's set may have taken the name.
        taken = project.store.sets.kinds()
        free = chain([setup.gold], (f"{setup.gold}-{number}" for number in count(2)))
        found["gold"] = next(name for name in free if name not in taken)
    return setup.model_copy(update=found)


def reserved_sets(project: Project) -> dict[str, SetKind]:
    """Return the sets that the app writes to, whether or not they exist yet, with their kinds."""
    setup = app_settings_of(project)
    models = filter(None, (DEFAULT_SUGGESTIONS, setup.suggestions))
    return dict.fromkeys(models, SetKind.MODEL) | {setup.gold: SetKind.GOLD}


def sets_of(project: Project, *kinds: SetKind) -> list[str]:
    """Return the names of the sets of these kinds, oldest first."""
    return [name for name, kind in project.store.sets.kinds().items() if kind in kinds]


def readers(project: Project) -> list[str]:
    """Return the annotators' sets, without referees' and those in `leave_out`."""
    others = {*app_settings_of(project).leave_out, *project.store.sets.referees()}
    return [n for n in sets_of(project, SetKind.PERSON, SetKind.SIMULATED) if n not in others]
