"""Turn a pre-annotator's name into a recipe, from the project's settings and models."""

import json
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from goldspan.corpus.errors import ProjectError
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.llm_weight import LlmWeight
from goldspan.preannotators.protocol import read_settings
from goldspan.preannotators.recipe import Recipe
from goldspan.preannotators.roster.index import INDEX_FORMAT, RosterIndex
from goldspan.preannotators.roster.lazy_roster import Roster
from goldspan.projects.project import DATABASE_FILE, Project
from goldspan.store.database import Database
from goldspan.store.roster_rows import RosterRows
from goldspan.store.suggestions.models import Model

STARTER = "starter"
# The packed model that a project was started from.
BASE, PACKED = "base", "a packed model"
WITHOUT_LLM = {"llm": False}
_OVERRIDES_FILE = "goldspan-overrides.json"


def model_in_use(project: Project, name: str = "ensemble") -> str:
    """Return the learning loop's model or, until that is trained, a packed one or the starter."""
    models = project.store.models.all()
    return name if name in models else BASE if is_base(models.get(BASE)) else STARTER


def is_base(model: Model | None) -> bool:
    return bool(model and model.trained_from == PACKED)


def usual_preannotators(project: Project) -> list[str]:
    """Return the trained models, those in goldspan.toml, and those that need no training."""
    trained, configured = project.store.models.all(), project.settings.table("preannotators")
    return list(dict.fromkeys([*trained, STARTER, "rules", *configured, "llm"]))


def llm_weight_of(project: Project, name: str) -> LlmWeight | None:
    """Return the fitted weight of a trained model's LLM, if it has one."""
    model = project.store.models.all().get(name)
    return LlmWeight.saved_in(project.models_folder / model.folder) if model else None


def without_llm(project: Project, name: str) -> Mapping[str, Any]:
    """Return the overrides that keep a trained ensemble from asking its LLM, if it would."""
    fitted = llm_weight_of(project, name)
    asks = fitted and fitted.weight and project.store.models.all()[name].kind == "ensemble"
    return WITHOUT_LLM if asks else {}


def find_recipe(project: Project, name: str, overrides: Mapping[str, Any]) -> Recipe:
    """Find a trained model, a table of goldspan.toml with a `kind`, or an installed kind."""
    return with_helpers(project, _plain_recipe(project, name, overrides))


def _plain_recipe(project: Project, name: str, overrides: Mapping[str, Any]) -> Recipe:
    model = project.store.models.all().get(name)
    # `--with transformer --model M` means M, whatever has been trained.
    if not model or (name == model.kind in ("transformer", "spacy") and "model" in overrides):
        own = project.settings.table("preannotators", name)
        kind = str((own | dict(overrides)).get("kind", name))
        return Recipe(kind, project.guideline, _overridden(own, overrides))
    # A tagger's folder holds its model, but an LLM's is only named by its settings.
    kept = overrides_of(project, name) if model.kind == "llm" else {}
    settings = _overridden(model_settings(project, model.kind, name, kept), overrides)
    return Recipe(model.kind, project.guideline, settings, project.models_folder / model.folder)


def model_settings(
    project: Project, kind: str, name: str, overrides: Mapping[str, Any]
) -> dict[str, Any]:
    """Join the tables of a trained model's kind and of its name."""
    own = project.settings.table("preannotators", name)
    # Training must not move a second LLM to the server of the first.
    stands_alone = own.get("kind") == "llm"
    common = {} if stands_alone else project.settings.table("preannotators", kind)
    return _overridden(_overridden(common, own), overrides)


def _overridden(settings: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    # To name an LLM's local back end is to leave its server.
    dropped = {"kind", "url"} if "backend" in overrides else {"kind"}
    return {key: value for key, value in {**settings, **overrides}.items() if key not in dropped}


def with_helpers(project: Project, recipe: Recipe) -> Recipe:
    """Add what a recipe depends on: the project's roster and vectors, and an LLM's taggers."""
    helpers = {name: _plain_recipe(project, name, {}) for name in _helper_names(recipe)}
    for name, helper in helpers.items():
        if helper.kind == "llm":
            raise ProjectError.coded("llm_as_tagger", name=name)
    has_ensemble = any(one.kind == "ensemble" for one in (recipe, *helpers.values()))
    return replace(
        recipe,
        helpers=tuple(helpers.values()),
        roster=roster_of(project),
        vectors=project.vectors_folder,
        remote_urls=_remote_urls(project) if has_ensemble else frozenset(),
    )


def _remote_urls(project: Project) -> frozenset[str]:
    tables = [
        one for one in project.settings.table("preannotators").values() if isinstance(one, dict)
    ]
    for name, model in project.store.models.all().items():
        if model.kind == "llm":
            tables.append(model_settings(project, "llm", name, overrides_of(project, name)))
    return frozenset(str(one.get("url")) for one in tables if _allows_remote(one))


def _allows_remote(table: Mapping[str, Any]) -> bool:
    try:
        return LlmSettings(allow_remote=table.get("allow_remote", False)).allow_remote
    except ValidationError:
        return False


def roster_of(project: Project) -> Roster:
    """Return the project's roster. Its rows are read on first use, once for each version."""
    version = project.store.roster.version()
    read = partial(_read_roster, (project.folder / DATABASE_FILE).absolute())
    return project.cache.get(
        "roster", version, lambda: Roster(read, version) if version else Roster()
    )


def _read_roster(file: Path) -> RosterIndex:
    # A server keeps its engine after the request's own connection has closed.
    with closing(Database(file)) as database:
        stored = RosterRows(database)
        packed = stored.index(INDEX_FORMAT)
        return RosterIndex.unpack(packed) if packed else RosterIndex.of(stored.all())


def _helper_names(recipe: Recipe) -> list[str]:
    return (
        read_settings(LlmSettings, recipe.settings, "llm").taggers if recipe.kind == "llm" else []
    )


def training_documents_of(project: Project, name: str, recipe: Recipe) -> set[str]:
    """Return the ids of the documents that trained a pre-annotator, or a tagger that it uses."""
    names = [name] * bool(recipe.folder) + _helper_names(recipe)
    return {one for name in names for one in project.store.models.training_documents(name)}


def save_overrides(folder: Path, overrides: Mapping[str, Any]) -> None:
    """Save, beside a model, the settings that it was given beyond those of goldspan.toml."""
    (folder / _OVERRIDES_FILE).write_text(json.dumps(overrides, default=str), encoding="utf-8")


def overrides_of(project: Project, name: str) -> dict[str, Any]:
    """Return the settings that a model was trained with, beyond those of goldspan.toml."""
    model = project.store.models.all().get(name)
    file = model and project.models_folder / model.folder / _OVERRIDES_FILE
    return dict(json.loads(file.read_bytes())) if file and file.is_file() else {}
