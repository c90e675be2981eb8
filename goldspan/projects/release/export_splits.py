"""Split a set's documents for training, at the moment of export."""

import re
from collections import Counter
from collections.abc import Iterable

from goldspan.analysis.gold.stratified_split import stratified_split
from goldspan.corpus.errors import ProjectError
from goldspan.projects.project import Project
from goldspan.projects.suggestions.training_data import unsealed_documents

USUAL_SHARES = "80/10/10"


def split_documents(
    project: Project, set_name: str, ids: Iterable[str], shares: str, seed: int
) -> dict[str, str]:
    """Return each document's split. A subject's documents stay together."""
    parts = re.split(r"\s*[/,:]\s*", shares.replace("%", "").strip())
    are_numbers = all(re.fullmatch(r"\d{1,9}(\.\d+)?", part) for part in parts)
    if not (are_numbers and len(parts) in (2, 3) and float(parts[0])):
        raise ProjectError.coded("bad_splits")
    group_of, sizes = project.store.documents.groups(), Counter[str]()
    labels: dict[str, Counter[str]] = {}
    for document_id in (ids := list(ids)):
        spans = project.store.sets.get(set_name, document_id).annotation.spans
        sizes[group := group_of[document_id]] += 1
        labels.setdefault(group, Counter[str]()).update(span.label for span in spans)
    named = dict(zip(("train", "dev", "test"), map(float, parts), strict=False))
    splits = stratified_split({name: (sizes[name], labels[name]) for name in sizes}, named, seed)
    unsealed, last = unsealed_documents(project), list(named)[-1]
    return {name: splits[group_of[name]] if name in unsealed else last for name in ids}
