"""Offer an LLM for the labels that nothing else covers, and keep it only while it helps."""

from dataclasses import dataclass

from goldspan.corpus.messages.message import message
from goldspan.preannotators.extras import require_extra
from goldspan.preannotators.llm.backends.model_files import find_model_file
from goldspan.preannotators.llm.llm_settings import DEFAULT_MODEL_BYTES, LlmSettings
from goldspan.preannotators.llm.llm_weight import MOST_TO_WEIGH_ON, LlmWeight
from goldspan.preannotators.llm.phrase_reader import uncovered_labels
from goldspan.preannotators.protocol import read_settings
from goldspan.projects.progress import Progress
from goldspan.projects.project import Project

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
        LLM in _members(project),
        None if settings.model or settings.url else DEFAULT_MODEL_BYTES,
        rate * sum(lengths) / max(len(lengths), 1) / 1000,
    )


def turn_llm_on(project: Project, *, progress: Progress | None = None) -> bool:
    """Download the model if need be, and make it a member of the learning loop's ensemble."""
    if not (settings := _settings(project)).url and settings.backend == "llama.cpp":
        require_extra("llm", "The llm pre-annotator")
        find_model_file(settings.local_model)
    project.settings.put(_TABLE, "members", list(dict.fromkeys([*_members(project), LLM])))
    return True


def turn_llm_off(project: Project) -> None:
    """The ensemble in use keeps its LLM until it is next trained."""
    project.settings.put(
        _TABLE, "members", [one for one in _members(project) if one != LLM] or None
    )


def llm_weight_in_words(project: Project, name: str) -> str | None:
    """Say how far a trained model trusts its LLM, if it has one."""
    if not (fitted := _fitted(project, name)):
        return None
    code = "llm_weight" if fitted.weight else "llm_has_no_weight"
    return message(code, count=fitted.documents, **fitted.model_dump())


def given_up_llm(project: Project, name: str) -> LlmWeight | None:
    """Return the weight of the model's LLM, if enough documents have shown it to be of no help."""
    fitted = _fitted(project, name)
    return fitted if fitted and not fitted.weight and fitted.documents >= MOST_TO_WEIGH_ON else None


def _fitted(project: Project, name: str) -> LlmWeight | None:
    model = project.store.models.all().get(name)
    return LlmWeight.saved_in(project.models_folder / model.folder) if model else None


def _settings(project: Project) -> LlmSettings:
    return read_settings(LlmSettings, project.settings.table("preannotators", LLM), LLM)


def _members(project: Project) -> list[str]:
    return list(project.settings.table(*_TABLE).get("members") or ())
