"""Withhold suggestions that leave more edits than annotating from scratch takes.

A set's suggestions for a document are stored before anybody opens it, so they can be compared with
the finished work whether or not they were shown.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from goldspan.analysis.span_pairs import unshared
from goldspan.analysis.workload.edit_distance import UNIT_COSTS, Costs, edit_script
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.span import Span
from goldspan.projects.project import SETTINGS_FILE, Project
from goldspan.projects.suggestions.recipe_lookup import STARTER, model_settings, overrides_of
from goldspan.store.revisions.span_json import decode_lazily
from goldspan.store.suggestions.track_record import (
    Version,
    latest_outcomes,
    stored_spans,
    versions_in_use,
)

FEWEST_DOCUMENTS, MOST_DOCUMENTS = 5, 20
# The edits must exceed those from scratch by more than both of these.
MARGIN_EDITS, MARGIN_SHARE = 2, 0.05
TABLE, SETTING = "suggestions", "always_show"

_ENSEMBLE = "ensemble"


@dataclass(frozen=True, slots=True)
class Withheld:
    """Why a model's suggestions are withheld: the edits with them, and from scratch."""

    set_name: str
    model: str
    documents: int
    # In both counts, adding a span counts as `miss_cost`.
    edits: float
    from_scratch: float
    miss_cost: float
    setting: str = f"{TABLE}.{SETTING}"

    def __str__(self) -> str:
        weight = f" (a miss counts as {self.miss_cost:g})" if self.miss_cost != 1 else ""
        return (
            f"Suggestions from {self.model} in the set {self.set_name} are withheld: on the latest "
            f"{self.documents} finished documents they leave {self.edits:,g} edits, and a blank "
            f"page {self.from_scratch:,g}{weight}. They come back when they do better. To show "
            f"them regardless, put `{SETTING} = true` under [{TABLE}] in {SETTINGS_FILE}."
        )


def why_withheld(project: Project, set_name: str, version: Version) -> Withheld | None:
    """Return the counts that tell against this version's suggestions, or None to show them."""
    store = project.store
    if store.sets.kinds().get(set_name) is not SetKind.MODEL or _is_always_shown(project):
        return None
    leave_out = project.settings.names("app", "leave_out")
    with store.snapshot():
        outcomes = latest_outcomes(store, set_name, version.author, leave_out)
        own = [one for one in outcomes if one.origin == version.origin][:MOST_DOCUMENTS]
        # The loop may retrain too often for any version to be assessed on its own documents alone.
        others = [one for one in outcomes if one.origin != version.origin]
        latest = own + others[: max(0, FEWEST_DOCUMENTS - len(own))]
        if len(latest) < FEWEST_DOCUMENTS:
            return None
        pairs = [(_spans(project, one.suggested), _spans(project, one.finished)) for one in latest]
    miss_cost = _miss_cost(project, version.author)
    costs = UNIT_COSTS if miss_cost == 1 else Costs(add=miss_cost)
    scripts = (edit_script(*unshared(*pair), costs) for pair in pairs)
    edits = sum(costs.of(edit.action) for script in scripts for edit in script)
    from_scratch = miss_cost * sum(len(finished) for _, finished in pairs)
    if edits - from_scratch <= max(MARGIN_EDITS, MARGIN_SHARE * from_scratch):
        return None
    return Withheld(set_name, version.author, len(latest), edits, from_scratch, miss_cost)


def withheld_in(project: Project, set_name: str) -> list[Withheld]:
    """Return what is withheld of a set at present. It goes through all of the set's documents."""
    versions = versions_in_use(project.store, set_name)
    found = (why_withheld(project, set_name, version) for version in versions)
    return list(dict.fromkeys(filter(None, found)))


def _is_always_shown(project: Project) -> bool:
    value = project.settings.table(TABLE).get(SETTING, False)
    if not isinstance(value, bool):
        raise ProjectError.coded(
            "setting_not_boolean", file=project.folder / SETTINGS_FILE, table=TABLE, setting=SETTING
        )
    return value


def _spans(project: Project, revision: int) -> Sequence[Span]:
    guideline, spans = project.guideline, decode_lazily(stored_spans(project.store, revision))
    return guideline.under_present_labels(spans) if guideline.retired else spans


def _miss_cost(project: Project, author: str) -> float:
    """That of the starter or ensemble that made the suggestions, or else of the learning loop's."""
    model = project.store.models.all().get(author)
    name = author if model and model.kind == _ENSEMBLE else _ENSEMBLE
    cost = model_settings(project, _ENSEMBLE, name, overrides_of(project, name)).get("miss_cost")
    if author == STARTER:
        cost = project.settings.table("preannotators", STARTER).get("miss_cost", cost)
    # The pre-annotator reports a wrong value when it runs. An annotator needn't stop for it.
    return cost if isinstance(cost, int | float) and 0 < cost < inf else 1
