"""The risk that a shifted date's offset is found, by how many dates share it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from goldspan.corpus.annotation import SetKind
from goldspan.corpus.document import group_name
from goldspan.corpus.errors import ProjectError
from goldspan.privacy.mask_kinds import MaskKind
from goldspan.privacy.masker import Marked
from goldspan.privacy.masking_policy import Policy, checked_policy
from goldspan.privacy.risk.date_attack import TRIALS, Attack, Leaks
from goldspan.projects.app_settings import app_settings_of
from goldspan.projects.masking_setup import by_patient, policy_of
from goldspan.projects.measures.score_and_errors import score
from goldspan.projects.project import SETTINGS_FILE, Project

SWEEP = (0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5)
# Where nothing has been measured.
ASSUMED_LEAK = 0.01
SCHEMES = ("data_set", "patient", "encounter")


@dataclass(frozen=True, slots=True)
class DateRisk:
    """For each way of shifting, the share of dates whose offset the attacker guesses."""

    leaks: Leaks
    data_set: float
    patient: float
    encounter: float
    # The most dates that may share an offset. None if there is no limit.
    largest_group: int | None


@dataclass(slots=True)
class DateGroups:
    """The different dates of each patient and encounter. A repeated one leaks nothing new."""

    policy: Policy
    _dates: defaultdict[tuple[str, str], set[str]] = field(default_factory=lambda: defaultdict(set))

    def add(self, documents: Iterable[Marked]) -> None:
        for one, spans in documents:
            dates = {
                s.quote(one.text) for s in spans if self.policy.kind_of(s.label) is MaskKind.DATE
            }
            if dates:
                self._dates[group_name(one.id, one.subject), one.encounter or one.id] |= dates

    def sizes(self) -> dict[str, list[int]]:
        """Return, for each way of shifting, how many dates share each offset."""
        patients = defaultdict[str, set[str]](set)
        for (patient, _), dates in self._dates.items():
            patients[patient] |= dates
        each = list(map(len, patients.values()))
        return {
            "data_set": [sum(each)],
            "patient": each,
            "encounter": list(map(len, self._dates.values())),
        }


def inputs(
    folder: Path, settings: Mapping[str, Any], set_name: str | None, against: str | None
) -> tuple[Policy, dict[str, list[int]] | None, float | None]:
    """Return the policy, and a set's group sizes and miss rate. Only a set needs a project."""
    if against and set_name in (None, against):
        raise ProjectError.coded("against_without_set")
    if not set_name and folder.is_dir() and not (folder / SETTINGS_FILE).exists():
        return checked_policy(settings), None, None
    with Project(folder) as project, project.store.snapshot():
        policy, sets = policy_of(project, settings), project.store.sets
        if not set_name:
            return policy, None, None
        for name in filter(None, (set_name, against)):
            sets.require(name)
        groups = DateGroups(policy)
        for patient in by_patient(project, set_name, sets.done(set_name)):
            groups.add(patient)
        if not (sizes := groups.sizes())["patient"]:
            raise ProjectError.coded("no_dates", set_name=set_name)
        return policy, sizes, miss_rate(project, set_name, policy, against)


def date_risks(
    leaks: Iterable[Leaks],
    sizes: Mapping[str, Sequence[int]],
    policy: Policy,
    trials: int = TRIALS,
    seed: int = 0,
) -> list[DateRisk]:
    """Simulate the attack on shifted dates, once for each of the leak rates."""
    offsets = policy.offsets
    attacks = (Attack(one, len(offsets), trials, seed, offsets.step) for one in leaks)
    return [
        DateRisk(
            attack.leaks,
            largest_group=attack.largest_group(policy.most_risk),
            **{scheme: attack.mean_risk(sizes[scheme]) for scheme in SCHEMES},
        )
        for attack in attacks
    ]


def miss_rate(
    project: Project, set_name: str, policy: Policy, against: str | None = None
) -> float | None:
    """Return the share of gold dates that no date touches: on the sealed sample if that has some.

    Half a miss is added, since a small sample without one doesn't show that there are none.
    People's work has none, unless it is measured `against` a set.
    """
    if not against and project.store.sets.require(set_name) is not SetKind.MODEL:
        return None
    name, gold = set_name, against or app_settings_of(project).gold
    labels = {n: n for n in project.guideline.by_name if policy.kind_of(n) is MaskKind.DATE}
    for sample in ("sealed", None):
        with suppress(ProjectError):
            found = score(
                project,
                name,
                gold,
                measures="blind-overlap",
                sample=sample,
                label_map={"*": None, **labels},
                by="none",
                resamples=0,
            )
            if dates := found.value("reference"):
                missed = (1 - (found.value("recall", "blind-overlap") or 0)) * dates
                return (missed + 0.5) / (dates + 1)
    return None
