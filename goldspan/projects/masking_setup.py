"""The policy and the key that masking uses, from the project's settings and the user's options."""

import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from goldspan.corpus.errors import GuidelineError, InputError, ProjectError
from goldspan.corpus.messages.message import message
from goldspan.formats.background_texts import read_documents
from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.mask_kinds import kinds_of
from goldspan.privacy.masker import Marked, Masked, Masker
from goldspan.privacy.masking_policy import Policy
from goldspan.privacy.secret_key import Key
from goldspan.projects.document_fields import field_value
from goldspan.projects.project import SETTINGS_FILE, Project, StrPath

KEY_VARIABLE = "GOLDSPAN_KEY"
SHORTEST_KEY = 16
_LONGEST_KEY = 4096
_TABLE = "deidentify"


def policy_of(project: Project, overrides: Mapping[str, Any]) -> Policy:
    """Return the masking policy of goldspan.toml's `[deidentify]`, with `overrides` on top."""
    table = project.settings.table(_TABLE)
    merged = {**table, **overrides}
    for key in ("labels", "kinds"):
        given = {**project.settings.table(_TABLE, key), **overrides.get(key, {})}
        merged[key] = {_label(project, name): value for name, value in given.items()}
    merged["kinds"] = kinds_of(project.guideline) | merged["kinds"]
    return checked_policy(merged)


def checked_policy(settings: Mapping[str, Any]) -> Policy:
    """Build a policy, or raise `ProjectError` naming the wrong setting."""
    try:
        return Policy.model_validate(settings)
    except ValidationError as error:
        first = error.errors()[0]
        where = "".join(f"{part}: " for part in first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        raise ProjectError.coded(
            "bad_masking_setting",
            table=_TABLE,
            settings_file=SETTINGS_FILE,
            where=where,
            cause=cause,
        ) from None


def _label(project: Project, spelling: str) -> str:
    if not (name := project.guideline.recognise(spelling)):
        raise GuidelineError.coded("strategy_for_unknown_label", spelling=spelling)
    return project.guideline.retired.get(name) or name


def find_key(project: Project, file: StrPath | None, out: Path) -> tuple[Key, list[str]]:
    """Return the secret key, from `file` or the environment, and any warnings.

    Without one, a random key is made that nobody ever learns.
    """
    if file:
        if any(Path(file).resolve().is_relative_to(one.resolve()) for one in (project.folder, out)):
            raise ProjectError.coded("key_inside_project", file=file)
        with Path(file).open("rb") as stream:
            secret = stream.read(_LONGEST_KEY + 1).strip()
        if not 0 < len(secret) <= _LONGEST_KEY:
            raise InputError.coded("bad_key_file", file=file, limit=_LONGEST_KEY)
    elif not (secret := os.environ.get(KEY_VARIABLE, "").strip().encode()):
        return Key(secrets.token_bytes(32)), [message("no_key", variable=KEY_VARIABLE)]
    return Key(secret), [message("short_key")] if len(secret) < SHORTEST_KEY else []


def masker_for(project: Project, policy: Policy, key: Key) -> Masker:
    """Build a masker, with the policy's file of regions if it names one."""
    rows = read_documents([project.folder / policy.regions], "place") if policy.regions else ()
    regions = {fold(row.text.strip()): field_value(row, "region") for row in rows}
    if regions and not any(regions.values()):
        raise InputError.coded("bad_regions_file", regions=policy.regions)
    return Masker(policy, key, project.guideline.language, regions)


def by_patient(project: Project, set_name: str, ids: Sequence[str]) -> Iterator[list[Marked]]:
    """Yield the documents with their spans, one subject's at a time."""
    store = project.store
    groups = project.store.documents.groups()
    patients = dict[str, list[str]]()
    for doc in ids:
        patients.setdefault(groups[doc], []).append(doc)
    for own in patients.values():
        yield [(store.documents.get(d), store.sets.get(set_name, d).annotation.spans) for d in own]


def masked_documents(
    project: Project, set_name: str, ids: Sequence[str], masker: Masker
) -> Iterator[Masked]:
    """Yield the documents masked, with each subject's masked together."""
    return (one for own in by_patient(project, set_name, ids) for one in masker.mask(own))
