"""BRAT's `annotation.conf` and `visual.conf`. See https://brat.nlplab.org/configuration.html."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from goldspan.guidelines.guideline import Guideline


def configured_labels(lines: Iterable[str]) -> Iterator[str]:
    """Yield the entity types that an `annotation.conf` lets annotators use."""
    section = ""
    for line in map(str.strip, lines):
        if line.startswith("["):
            section = line.lower()
        # These start a comment, a separator, a macro and a type that only groups others.
        elif section in ("[entities]", "[spans]") and line and line[0] not in "#-<!":
            yield line.split()[0]


class BratConfig:
    """Builds BRAT's configuration from the guideline and from what the exported files use."""

    def __init__(self, guideline: Guideline) -> None:
        self._guideline = guideline
        self._entities = dict.fromkeys(guideline.by_name)
        self._attributes: defaultdict[str, set[str]] = defaultdict(set)
        self._relations: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)
        self._equivalences: set[str] = set()
        self._events: defaultdict[str, set[str]] = defaultdict(set)

    def observe(self, ann_lines: Iterable[str]) -> None:
        """Record the entity, attribute, relation and event types of an `.ann` file."""
        for line in ann_lines:
            kind, (name, *arguments) = line[0], line.split(maxsplit=1)[1].split("\t")[0].split()
            roles = tuple(argument.partition(":")[0] for argument in arguments)
            if kind == "T":
                self._entities[name] = None
            elif kind in "AM":
                self._attributes[name].update(arguments[1:])
            elif kind == "R":
                self._relations[name].add(roles)
            elif kind == "*":
                self._equivalences.add(name)
            elif kind == "E":
                self._events[name.partition(":")[0]].update(r.rstrip("0123456789") for r in roles)

    def annotation_conf(self) -> str:
        relations = [
            f"{name}\t" + ", ".join(f"{role}:<ANY>" for role in roles)
            for name, uses in sorted(self._relations.items())
            for roles in sorted(uses)
        ]
        relations += [
            f"{name}\tArg1:<ANY>, Arg2:<ANY>, <REL-TYPE>:symmetric-transitive"
            for name in sorted(self._equivalences)
        ]
        if self._guideline.overlap != "none" or len(self._guideline.levels) > 1:
            relations.append("<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>")
        sections = {
            "entities": [name for name in self._entities if name not in self._events],
            "relations": relations,
            "events": [
                f"{name}\t" + ", ".join(f"{role}*:<ANY>" for role in sorted(roles))
                for name, roles in sorted(self._events.items())
            ],
            "attributes": [
                f"{name}\tArg:<ANY>" + (f", Value:{'|'.join(sorted(values))}" if values else "")
                for name, values in sorted(self._attributes.items())
            ],
        }
        return _sections(sections)

    def visual_conf(self) -> str:
        colours = [
            f"{name}\tbgColor:{self._guideline.colour_of(name)}" for name in self._guideline.by_name
        ]
        return _sections({"labels": [], "drawing": colours})


def _sections(sections: dict[str, list[str]]) -> str:
    return "\n".join(
        "".join(f"{line}\n" for line in (f"[{name}]", *lines)) for name, lines in sections.items()
    )
