"""Offer an LLM for the labels that nothing else covers, and keep it only while it helps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from goldspan.corpus.errors import GoldspanError
from goldspan.corpus.messages.message import message
from goldspan.preannotators.extras import require_extra
from goldspan.preannotators.llm.backends.model_files import find_model_file
from goldspan.preannotators.llm.llm_settings import DEFAULT_MODEL_BYTES, LlmSettings
from goldspan.preannotators.llm.llm_weight import MOST_TO_WEIGH_ON, LlmWeight, weight_key
from goldspan.preannotators.llm.phrase_reader import uncovered_labels
from goldspan.preannotators.protocol import read_settings
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project
from goldspan.projects.suggestions.preannotation import PreannotationReport, PreannotationRun
from goldspan.projects.suggestions.recipe_lookup import (
    STARTER,
    find_recipe,
    llm_weight_of,
    without_llm,
)
from goldspan.store.suggestions.backlog import Backlog

LLM, _TABLE = "llm", ("preannotators", "ensemble")
# For the default model on two cores, going by smaller ones: to read, and for each label.
_SECONDS_PER_1000_CHARACTERS, _MORE_FOR_A_LABEL = 12, 8
_SAMPLE_DOCUMENTS = 50


@dataclass(frozen=True, slots=True)
class LlmOffer:
    """What an LLM could add to a project, and at what cost."""

    labels: list[str]
    undescribed: list[str]
    is_on: bool
    # None if goldspan.toml names a model or a server.
    download_bytes: int | None
    seconds_each: float


def llm_offer(project: Project) -> LlmOffer | None:
    """Return the offer, unless rules or the starter cover every label."""
    if not (labels := uncovered_labels(project.guideline)):
        return None
    settings, documents = _settings(project), project.store.documents
    lengths = [len(documents.get(one).text) for one in documents.first_ids(_SAMPLE_DOCUMENTS)]
    rate = _SECONDS_PER_1000_CHARACTERS + _MORE_FOR_A_LABEL * len(labels)
    return LlmOffer(
        [label.name for label in labels],
        [label.name for label in labels if not label.description],
        _is_on(project),
        None if settings.model or settings.url else DEFAULT_MODEL_BYTES,
        rate * sum(lengths) / max(len(lengths), 1) / 1000,
    )


def turn_llm_on(project: Project, *, progress: Progress | None = None) -> bool:
    """Download the model if need be, and make it a member of the learning loop's ensemble."""
    if not (settings := _settings(project)).url and settings.backend == "llama.cpp":
        require_extra("llm", "The llm pre-annotator")
        find_model_file(settings.local_model)
    project.settings.put(_TABLE, LLM, True)
    return True


def turn_llm_off(project: Project) -> None:
    project.settings.put(_TABLE, LLM, False)


def read_ahead(
    project: Project,
    name: str,
    members: Sequence[str],
    next_few: Backlog,
    problems: list[str],
    progress: Progress | None,
) -> PreannotationReport | None:
    """Suggest for the next few documents again with the LLM's help, if the loop's model has it."""
    overrides: dict[str, Any] = {}
    backlog = replace(next_few, better_origin=None)
    if name == STARTER and LLM in members and uncovered_labels(project.guideline):
        name, overrides = LLM, {"taggers": [STARTER], "only_adds": True}
        backlog = replace(backlog, authors=(*backlog.authors, LLM))
    elif not without_llm(project, name):
        return None
    try:
        run = PreannotationRun(project, name, overrides)
        if not getattr(run.engine, "asks_llm", False):
            return None
        return run.process_backlog(replace(backlog, origin=run.version), backlog.ahead, progress)
    except GoldspanError as error:
        problems.append(message("llm_left_out", cause=error))
        return None


def llm_weight_in_words(project: Project, name: str) -> str | None:
    """Say how far a trained model trusts its LLM, if it has one."""
    if not (fitted := llm_weight_of(project, name)):
        return None
    # An ensemble keeps the settings that it was trained with.
    if project.store.models.all()[name].kind == LLM and not _still_holds(fitted, project, name):
        return message("llm_weight_not_used")
    code = "llm_weight" if fitted.weight else "llm_has_no_weight"
    code = code if fitted.documents else "llm_not_weighed"
    return message(code, count=fitted.documents, **fitted.model_dump())


def given_up_llm(project: Project, name: str) -> LlmWeight | None:
    """Return the weight of the model's LLM, if enough documents have shown it to be of no help."""
    fitted = llm_weight_of(project, name)
    if not fitted or fitted.weight or fitted.documents < MOST_TO_WEIGH_ON:
        return None
    settings = read_settings(LlmSettings, find_recipe(project, LLM, {}).settings, LLM)
    return fitted if fitted.key == weight_key(settings, project.guideline) else None


def _still_holds(fitted: LlmWeight, project: Project, name: str) -> bool:
    try:
        settings = read_settings(LlmSettings, find_recipe(project, name, {}).settings, LLM)
    except GoldspanError:
        return False
    return fitted.holds_for(settings, project.guideline)


def _settings(project: Project) -> LlmSettings:
    return read_settings(LlmSettings, project.settings.table("preannotators", LLM), LLM)


def _is_on(project: Project) -> bool:
    table = project.settings.table(*_TABLE)
    return bool(table.get(LLM, LLM in (table.get("members") or ())))
