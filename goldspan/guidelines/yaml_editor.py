"""Add, rename, merge and drop labels in a guideline's YAML, keeping its comments.

Stored spans are never rewritten. An old name stays in the file, under `formerly` or `dropped`,
and spans are read through it.
"""

from collections.abc import Sequence
from typing import Any

from ruamel.yaml.comments import CommentedMap

from goldspan.corpus.errors import GuidelineError
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.yaml_loader import dump_yaml, parse_shortened

_LISTS_THAT_MERGE = ("examples", "cues", "patterns", "dictionary", "allow", "lexicons")


class GuidelineEditor:
    """Edits a guideline's YAML in memory. `place` is how errors name the file."""

    def __init__(self, source: str, place: str) -> None:
        self._tree, self._lists = parse_shortened(source, place)

    def source(self) -> str:
        """Return the YAML with the edits so far."""
        return self._lists.expand_source(dump_yaml(self._tree))

    def add(self, name: str, **details: str | None) -> None:
        """Add a label. One that was dropped comes back, with its spans."""
        label = CommentedMap(name=name)
        for dropped in self._tree.get("dropped", []):
            if dropped["name"] == name:
                label = dropped
                self._tree["dropped"].remove(dropped)
        self._require_unused(name)
        label.update({key: value for key, value in details.items() if value})
        self._tree["labels"].append(label)

    def rename(self, old: str, new: str) -> None:
        """Rename a label, and list its old name under `formerly`."""
        label = self._label(old)
        if new in label.get("formerly", []):
            label["formerly"].remove(new)
        self._require_unused(new)
        label["name"] = new
        self._inherit_names(label, [old])

    def merge(self, names: Sequence[str], into: str) -> None:
        """Merge labels into one.

        `into` may be a new name. It gains the rules, examples and patterns of the others.
        """
        if not any(label["name"] == into for label in self._tree["labels"]):
            self.rename(names[0], into)
            names = names[1:]
        target = self._label(into)
        for label in [self._label(name) for name in dict.fromkeys(names) if name != into]:
            if label.get("parent") != target.get("parent"):
                raise GuidelineError.coded("merge_across_parents", label=label["name"], into=into)
            for key in _LISTS_THAT_MERGE:
                _extend(target, key, label.get(key, []))
            for key, rules in label.get("rules", {}).items():
                _extend(target.setdefault("rules", CommentedMap()), key, rules)
            self._tree["labels"].remove(label)
            self._inherit_names(target, [label["name"], *label.get("formerly", [])])

    def drop(self, name: str) -> None:
        """Move a label that has no children to `dropped`."""
        label = self._label(name)
        if children := [c["name"] for c in self._tree["labels"] if c.get("parent") == name]:
            raise GuidelineError.coded("label_has_children", name=name, names=", ".join(children))
        self._tree["labels"].remove(label)
        _extend(self._tree, "dropped", [label])

    def set_kind(self, name: str, kind: Kind | None) -> None:
        """Declare a label's kind or, with None, let it be guessed again."""
        label = self._label(name)
        if not kind:
            label.pop("kind", None)
        elif "kind" in label:
            label["kind"] = kind.value
        else:
            label.insert(list(label).index("name") + 1, "kind", kind.value)

    def add_example(self, example: str) -> None:
        _extend(self._tree, "examples", [example])

    def remove_examples(self, examples: Sequence[str]) -> None:
        self._tree["examples"] = [one for one in self._tree["examples"] if one not in examples]

    def add_rule(self, rule: str, label: str | None, *, forbids: bool = False) -> None:
        """Add a rule in prose to a label or, with no label, to the whole guideline."""
        owner = self._label(label) if label else self._tree
        # A copy, since a YAML anchor can share the present rules with another label.
        owner["rules"] = rules = CommentedMap(owner.get("rules", {}))
        _extend(rules, "negative" if forbids else "positive", [rule])

    def _inherit_names(self, label: CommentedMap, old_names: list[str]) -> None:
        _extend(label, "formerly", old_names)
        for other in (*self._tree["labels"], *self._tree.get("dropped", [])):
            if other.get("parent") in old_names:
                other["parent"] = label["name"]

    def _label(self, name: str) -> CommentedMap:
        labels: list[CommentedMap] = self._tree["labels"]
        for label in labels:
            if str(label["name"]) == name:
                return label
        raise GuidelineError.coded("label_missing", name=name)

    def _require_unused(self, name: str) -> None:
        for label in self._tree.get("dropped", []):
            if name in (label["name"], *label.get("formerly", [])):
                raise GuidelineError.coded("name_of_dropped_label", name=name)
        for label in self._tree["labels"]:
            if name == label["name"]:
                raise GuidelineError.coded("label_exists", name=name)
            if name in label.get("formerly", []):
                raise GuidelineError.coded("name_of_renamed_label", name=name, label=label["name"])


def _extend(node: CommentedMap, key: str, items: Sequence[Any]) -> None:
    if items:
        present = node.get(key, [])
        # A new list, since YAML anchors can share the present one with another label.
        node[key] = [*present, *(item for item in items if item not in present)]
