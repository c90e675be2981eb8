"""The policy and the key that masking uses, from the project's settings and the user's options."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from goldspan.corpus.document import Document
from goldspan.corpus.errors import InputError
from goldspan.formats.background_texts import read_documents
from goldspan.guidelines.case_and_accents import fold
from goldspan.privacy.masker import Marked, Masked, Masker
from goldspan.privacy.masking_policy import Policy, policy_for
from goldspan.privacy.secret_key import Key
from goldspan.projects.document_fields import field_value
from goldspan.projects.project import Project
from goldspan.store.revision import Revision

_TABLE = "deidentify"


def policy_of(project: Project, overrides: Mapping[str, Any]) -> Policy:
    """Return the masking policy of goldspan.toml's `[deidentify]`, with `overrides` on top."""
    lists = {key: project.settings.table(_TABLE, key) for key in ("labels", "kinds")}
    return policy_for(project.guideline, project.settings.table(_TABLE) | lists, overrides)


def masker_for(project: Project, policy: Policy, key: Key) -> Masker:
    """Build a masker, with the policy's file of regions if it names one."""
    rows = read_documents([project.folder / policy.regions], "place") if policy.regions else ()
    regions = {fold(row.text.strip()): field_value(row, "region") for row in rows}
    if regions and not any(regions.values()):
        raise InputError.coded("bad_regions_file", regions=policy.regions)
    return Masker(policy, key, project.guideline.language, regions)


def revisions_by_patient(
    project: Project, set_name: str, ids: Sequence[str]
) -> Iterator[list[tuple[Document, Revision]]]:
    """Yield the documents with the set's revision of each, one subject's at a time."""
    store = project.store
    groups = project.store.documents.groups()
    patients = dict[str, list[str]]()
    for doc in ids:
        patients.setdefault(groups[doc], []).append(doc)
    for own in patients.values():
        yield [(store.documents.get(doc), store.sets.get(set_name, doc)) for doc in own]


def by_patient(project: Project, set_name: str, ids: Sequence[str]) -> Iterator[list[Marked]]:
    """Yield the documents with their spans, one subject's at a time."""
    for own in revisions_by_patient(project, set_name, ids):
        yield [(document, revision.annotation.spans) for document, revision in own]


def masked_documents(
    project: Project, set_name: str, ids: Sequence[str], masker: Masker
) -> Iterator[Masked]:
    """Yield the documents masked, with each subject's masked together."""
    return (one for own in by_patient(project, set_name, ids) for one in masker.mask(own))
