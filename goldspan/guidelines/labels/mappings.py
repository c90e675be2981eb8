"""Translate the labels of one built-in guideline into those of another."""

from pathlib import Path

from ruamel.yaml import YAML

from goldspan.corpus.errors import GuidelineError

# A label mapped to None has no counterpart: its spans are left out, and counted.
LabelMap = dict[str, str | None]


def builtin_mappings() -> dict[str, dict[str, LabelMap]]:
    """Return the label map for each source guideline and each target that corresponds to it."""
    return dict(YAML(typ="safe").load(Path(__file__).parent / "mappings.yaml"))


def label_map(source: str, target: str) -> LabelMap:
    """Return the built-in map from the labels of `source` to those of `target`."""
    mappings = builtin_mappings()
    if target not in mappings.get(source, {}):
        known = ", ".join(f"{name} to {other}" for name in mappings for other in mappings[name])
        raise GuidelineError.coded("no_label_mapping", source=source, target=target, known=known)
    return mappings[source][target]
