"""The labels, attributes, relations and code systems that a corpus declares or uses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml.comments import CommentedSeq

from goldspan.corpus.details import related
from goldspan.corpus.span import AttributeValue, Span
from goldspan.guidelines.labels.parts import as_label_name

_MOST_VALUES = 20
_Entry = dict[str, Any]


@dataclass(slots=True)
class Declarations:
    """Collects a guideline's sections. What is named again is widened."""

    # With their descriptions.
    labels: dict[str, str] = field(default_factory=dict)
    attributes: dict[str, _Entry] = field(default_factory=dict)
    relations: dict[str, _Entry] = field(default_factory=dict)
    codes: dict[str, _Entry] = field(default_factory=dict)

    def attribute(
        self, name: str, labels: Iterable[str], values: Iterable[str] = (), text: bool = False
    ) -> None:
        _widen(self.attributes, name, labels=labels, values=values)["text"] = text

    def relation(
        self,
        name: str,
        source: Iterable[str],
        target: Iterable[str],
        directed: bool = True,
        role: bool = False,
    ) -> None:
        entry = _widen(self.relations, as_label_name(name), source=source, target=target)
        entry["directed"] = entry.get("directed", directed)
        entry["role"] = entry.get("role", role)

    def code_system(self, name: str, labels: Iterable[str]) -> None:
        _widen(self.codes, as_label_name(name), labels=labels)

    def sections(self, labels: Sequence[str]) -> dict[str, list[_Entry]]:
        """Return the sections of a guideline that has these labels, without any defaults."""

        def shortened(key: str, value: Any) -> Any:
            if key in ("labels", "source", "target"):
                named = set(map(as_label_name, value))
                value = [] if named.issuperset(labels) else [one for one in labels if one in named]
            if isinstance(value, list):
                (value := CommentedSeq(value)).fa.set_flow_style()
            return value

        def written(entry: _Entry) -> _Entry:
            short = {key: shortened(key, value) for key, value in entry.items()}
            return {
                key: value for key, value in short.items() if bool(value) != (key == "directed")
            }

        every = {"attributes": self.attributes, "relations": self.relations, "codes": self.codes}
        return {name: list(map(written, own.values())) for name, own in every.items() if own}


def _widen(entries: dict[str, _Entry], name: str, **lists: Iterable[str]) -> _Entry:
    entry = entries.setdefault(name, {"name": name})
    for key, more in lists.items():
        entry[key] = list(dict.fromkeys([*entry.get(key, ()), *more]))
    return entry


class DetailUsage:
    """Which attributes, codes and relations a corpus's spans have."""

    def __init__(self) -> None:
        self._owners: defaultdict[str, set[str]] = defaultdict(set)
        self._values: defaultdict[str, Counter[AttributeValue]] = defaultdict(Counter)
        self._quoting: set[str] = set()
        self._codes: set[tuple[str, str]] = set()
        self._relations: set[tuple[str, str, str, bool]] = set()

    def observe(self, text: str, spans: Sequence[Span]) -> None:
        for span in spans:
            for name, value in span.attributes.items():
                self._owners[name].add(span.label)
                self._values[name][value] += 1
                if isinstance(value, str) and value.casefold() in span.quote(text).casefold():
                    self._quoting.add(name)
            self._codes.update((code.system, span.label) for code in span.codes)
        self._relations.update((r.label, a.label, b.label, r.is_role) for a, r, b in related(spans))

    def add_to(self, declared: Declarations) -> None:
        for name in filter(str.strip, self._owners):
            listed = declared.attributes.get(name, {}).get("values")
            is_flag = all(str(value).lower() in ("true", "false") for value in self._values[name])
            values = [] if listed or is_flag else self._choices(name)
            is_text = not (listed or is_flag or values)
            declared.attribute(name, self._owners[name], values, is_text)
        for label, source, target, is_role in sorted(self._relations):
            declared.relation(label, [source], [target], role=is_role)
        for system, label in sorted(self._codes):
            declared.code_system(system, [label])

    def _choices(self, name: str) -> list[str]:
        """Return an attribute's values, unless they may be free text, which may name someone."""
        uses = self._values[name]
        is_list = len(uses) <= min(_MOST_VALUES, uses.total() / 2) and name not in self._quoting
        return sorted(filter(str.strip, map(str, uses))) if is_list else []
