"""BRAT's `annotation.conf` and `visual.conf`. See https://brat.nlplab.org/configuration.html."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from goldspan.formats.brat.detail_lines import SAME_ENTITY, Line
from goldspan.formats.declarations import Declarations
from goldspan.guidelines.guideline import Guideline

_ANY = "<ANY>"


def read_annotation_conf(lines: Iterable[str], found: Declarations) -> None:
    """Add the labels, attributes, relations, events and code systems that annotators may use."""
    entries = list(_entries(lines))
    events = [name for section, name, _ in entries if section == "events"]
    entities = [name for section, name, _ in entries if section in ("entities", "spans")]
    found.labels |= dict.fromkeys([*entities, *events], "")
    groups = {"<EVENT>": events, "<ENTITY>": entities, _ANY: [*entities, *events]}

    def labels(written: str) -> list[str]:
        return [name for one in written.split("|") for name in groups.get(one, [one])]

    for section, name, arguments in entries:
        plain = [(role.rstrip("?*+{}0123456789-"), to) for role, to in arguments if role[0] != "<"]
        special = {role: value for role, value in arguments if role[0] == "<"}
        for system in (value for role, value in arguments if role == "<NORM>"):
            found.code_system(system, [name])
        if section == "events":
            for role, to in plain:
                found.relation(role, [name], labels(to), role=True)
        elif section == "relations" and len(plain) == 2 and name != SAME_ENTITY:
            is_symmetric = "symmetric" in special.get("<REL-TYPE>", "")
            found.relation(name, labels(plain[0][1]), labels(plain[1][1]), not is_symmetric)
        elif section == "attributes":
            given = dict(plain)
            values = given["Value"].split("|") if "Value" in given else []
            found.attribute(name, labels(given.get("Arg", _ANY)), values)


def _entries(lines: Iterable[str]) -> Iterator[tuple[str, str, list[tuple[str, str]]]]:
    """Yield the section, name and arguments of each type, with its macros filled in."""
    section, macros = "", dict[str, str]()
    for line in (one.strip().lstrip("\ufeff") for one in lines):
        if line.startswith("["):
            section = line.strip("[]").lower()
        elif macro := re.fullmatch(r"(<[\w-]+>)\s*=\s*(.*)", line):
            macros[macro[1]] = macro[2]
        # These start a comment, a separator, the rule on overlaps and a type that only groups.
        elif line and line[0] not in "#-<!" and not line.startswith("ENTITY-NESTING"):
            name, *rest = re.sub(r"<[\w-]+>", lambda m: macros.get(m[0], m[0]), line).split(None, 1)
            yield section, name, re.findall(r"([^\s,:]+):([^\s,]+)", "".join(rest))


class BratConfig:
    """Builds BRAT's configuration from the guideline and from what the exported files use."""

    def __init__(self, guideline: Guideline) -> None:
        self._guideline = guideline
        self._entities = dict.fromkeys(guideline.by_name)
        # These hold labels: of an attribute's spans, of a relation's ends, and of an event's roles.
        self._owners: defaultdict[str, set[str]] = defaultdict(set)
        self._ends: dict[tuple[str, ...], tuple[set[str], set[str]]] = {}
        self._events: defaultdict[str, defaultdict[str, set[str]]]
        self._events = defaultdict(lambda: defaultdict(set))
        self._values: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._systems: defaultdict[str, set[str]] = defaultdict(set)
        self._equivalences: set[str] = set()
        self._declare(guideline)

    def _declare(self, guideline: Guideline) -> None:
        for attribute in guideline.attributes:
            name = _one_word(attribute.name)
            self._owners[name].update(guideline.labels_among(attribute.labels))
            self._values[name] = dict.fromkeys(map(_one_word, attribute.values))
        for one in guideline.relations:
            sources, targets = map(guideline.labels_among, (one.source, one.target))
            if one.role:
                for source in sources if one.source else ():
                    self._events[source][one.name].update(targets)
            else:
                self._relate((one.name, "Arg1", "Arg2"), sources, targets)
        for system in guideline.codes:
            for label in guideline.labels_among(system.labels):
                self._systems[label].add(system.name)

    def _relate(self, key: tuple[str, ...], sources: Iterable[str], targets: Iterable[str]) -> None:
        ends = self._ends.setdefault(key, (set(), set()))
        ends[0].update(sources)
        ends[1].update(targets)

    def observe(self, ann_lines: Sequence[str]) -> None:
        """Record the types that an `.ann` file uses, and on which labels."""
        labels = dict(line.split(maxsplit=2)[:2] for line in ann_lines if line[0] == "T")
        self._entities |= dict.fromkeys(labels.values())
        lines = [one for line in ann_lines if line[0] != "T" and (one := Line(line)).words]
        labels |= {line.id: line.arguments[0][0] for line in lines if line.kind == "E"}
        for line in lines:
            name, *rest = line.words
            owner = labels.get(rest[0], _ANY) if rest else _ANY
            roles = [(role, labels.get(to, _ANY)) for role, to in line.arguments]
            if line.kind in "AM":
                self._owners[name].add(owner)
                self._values[name] |= dict.fromkeys(rest[1:])
            elif line.kind == "R" and len(roles) == 2:
                self._relate((name, roles[0][0], roles[1][0]), [roles[0][1]], [roles[1][1]])
            elif line.kind == "*":
                self._equivalences.add(name)
            elif line.kind == "E":
                event = self._events[roles[0][0]]
                for role, label in roles[1:]:
                    event[role.rstrip("0123456789")].add(label)
            elif line.kind == "N" and len(rest) > 1:
                self._systems[owner].add(rest[1].partition(":")[0])

    def annotation_conf(self) -> str:
        relations = [
            f"{name}\t{first}:{self._either(sources)}, {second}:{self._either(targets)}"
            + (", <REL-TYPE>:symmetric" if name in self._guideline.undirected else "")
            for (name, first, second), (sources, targets) in sorted(self._ends.items())
        ]
        relations += [
            f"{name}\tArg1:<ANY>, Arg2:<ANY>, <REL-TYPE>:symmetric-transitive"
            for name in sorted(self._equivalences)
        ]
        if self._guideline.overlap != "none" or len(self._guideline.levels) > 1:
            relations.append("<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>")
        sections = {
            "entities": [self._type(name) for name in self._entities if name not in self._events],
            "relations": relations,
            "events": [self._type(name) for name in sorted(self._events)],
            "attributes": [
                f"{name}\tArg:{self._either(owners)}"
                + (f", Value:{'|'.join(self._values[name])}" if self._values[name] else "")
                for name, owners in sorted(self._owners.items())
            ],
        }
        return _sections(sections)

    def _type(self, label: str) -> str:
        roles = sorted(self._events.get(label, {}).items())
        arguments = [f"{role}*:{self._either(labels)}" for role, labels in roles]
        arguments += [f"<NORM>:{system}" for system in sorted(self._systems[label])]
        return f"{label}\t{', '.join(arguments)}".rstrip()

    def _either(self, labels: set[str]) -> str:
        is_any = not labels or _ANY in labels or labels >= self._entities.keys()
        return _ANY if is_any else "|".join(sorted(labels))

    def visual_conf(self) -> str:
        colours = [
            f"{name}\tbgColor:{self._guideline.colour_of(name)}" for name in self._guideline.by_name
        ]
        return _sections({"labels": [], "drawing": colours})


def _sections(sections: dict[str, list[str]]) -> str:
    return "\n".join(
        "".join(f"{line}\n" for line in (f"[{name}]", *lines)) for name, lines in sections.items()
    )


def _one_word(value: str) -> str:
    return re.sub(r"\s", "_", value)
