"""The lines of an `.ann` file that are not spans: attributes, notes, codes, relations and events.

What a span can't hold is carried as it was written: a note or attribute on a relation, an
equivalence, and the events of a trigger that has several, or that a line names by its own id.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from goldspan.corpus.annotation import Annotation
from goldspan.corpus.details import related
from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import AttributeValue, Code, Relation, Span
from goldspan.formats.span_ids import unused_ids
from goldspan.guidelines.guideline import Guideline

# The equivalence that joins the mentions of one entity.
SAME_ENTITY = "Same_entity"
_ID = re.compile(r"[TRE]\d\S*")
_ENDS = ("Arg1", "Arg2")


class Line:
    """One line, as its id, the words after that, and any text after a second tab."""

    def __init__(self, written: str) -> None:
        self.written, self.kind = written, written[0]
        self.id, rest = re.split(r"\s+", written, maxsplit=1)
        words, _, text = rest.partition("\t") if self.kind in "N#" else (rest, "", "")
        self.words: list[str] = words.split()
        self.text: str = text

    @property
    def arguments(self) -> list[tuple[str, str]]:
        """Each role of a relation or event, with its id. An event's first is its trigger."""
        parts = (word.rpartition(":") for word in self.words[self.kind == "R" :])
        return [(role, name) for role, _, name in parts]

    @property
    def references(self) -> list[str]:
        """The spans, relations and events that it names."""
        if self.kind in "RE":
            named = [name for _, name in self.arguments]
        else:
            named = self.words[1 : None if self.kind == "*" else 2]
        return list(filter(_ID.fullmatch, named))


def dangling(lines: Sequence[Line], span_ids: Iterable[str | None]) -> dict[Line, str]:
    """Return the lines that depend on something that is missing, each with the id that it lacks."""
    users = defaultdict(list)
    for line in lines:
        for name in line.references:
            users[name].append(line)
    found: dict[Line, str] = {}
    missing = sorted(users.keys() - {*span_ids, *(line.id for line in lines)})
    for name in missing:
        for line in users[name]:
            if line not in found:
                found[line] = name
                missing.append(line.id)
    return found


def attached(spans: Sequence[Span], lines: Sequence[Line]) -> tuple[list[Span], list[str]]:
    """Give the spans what the lines say of them, and return them with the lines that are left."""
    reader = _Reader(spans, lines)
    left = [line.written for line in lines if not reader.take(line)]
    return reader.spans, left


def with_carried_lines_read(annotation: Annotation) -> Annotation:
    """Read the lines that a release without relations only carried."""
    spans, left = attached(annotation.spans, [*map(Line, annotation.carried.get("brat", ()))])
    return replace(annotation, spans=tuple(spans), carried={**annotation.carried, "brat": (*left,)})


class _Reader:
    def __init__(self, spans: Sequence[Span], lines: Sequence[Line]) -> None:
        self.spans = list(spans)
        self._at = {span.id: at for at, span in enumerate(spans)}
        self._events = self._simple_events(lines)
        self._at |= {name: self._at[line.arguments[0][1]] for name, line in self._events.items()}

    def _simple_events(self, lines: Sequence[Line]) -> dict[str, Line]:
        """Return the events that their triggers can stand for."""
        uses = Counter(name for line in lines if line.kind != "N" for name in line.references)
        events = {}
        for line in (one for one in lines if one.kind == "E" and one.words):
            label, trigger = line.arguments[0]
            span = self.spans[self._at[trigger]] if trigger in self._at else None
            if span and span.label.casefold() == label.casefold() and uses[trigger] == 1:
                events[line.id] = line
        while lacking := [
            name
            for name, line in events.items()
            if not all(role and (to in self._at or to in events) for role, to in line.arguments)
        ]:
            events = {name: line for name, line in events.items() if name not in lacking}
        return events

    def take(self, line: Line) -> bool:
        """Return whether a span now holds what the line says."""
        if line.kind == "E":
            return self._events.get(line.id) is line and self._take_event(line)
        if line.kind == "R":
            return self._take_relation(line)
        if len(line.words) < 2 or line.words[1] not in self._at:
            return False
        name, owner, *values = line.words
        span = self.spans[self._at[owner]]
        if line.kind in "AM" and len(values) < 2 and name not in span.attributes:
            value = values[0] if values else True
            return self._set(owner, attributes={**span.attributes, name: value})
        if (line.kind, name, values, span.note) == ("#", "AnnotatorNotes", [], None):
            return self._set(owner, note=line.text.rstrip())
        if (line.kind, name, len(values)) == ("N", "Reference", 1) and ":" in values[0]:
            system, _, code = values[0].partition(":")
            return self._set(owner, codes=(*span.codes, Code(system, code, line.text.rstrip())))
        if (line.kind, name) == ("*", SAME_ENTITY) and self._at.keys() >= set(values):
            return all(self._set(one, entity=span.entity or owner) for one in (owner, *values))
        return False

    def _take_relation(self, line: Line) -> bool:
        arguments = sorted(line.arguments, key=lambda one: one[0] == _ENDS[1])
        if len(arguments) != 2 or not all(role and name in self._at for role, name in arguments):
            return False
        (first, source), (second, target) = arguments
        ends = None if (first, second) == _ENDS else (first, second)
        relation = Relation(line.words[0], self._span_id(target), id=line.id, ends=ends)
        return self._set(source, relations=(*self.spans[self._at[source]].relations, relation))

    def _take_event(self, line: Line) -> bool:
        arguments = line.arguments[1:]
        # A role that is used again is numbered: Theme, Theme2.
        names = {role for role, _ in arguments}
        roles = [
            Relation(
                bare if (bare := role.rstrip("0123456789")) in names else role,
                self._span_id(name),
                is_role=True,
            )
            for role, name in arguments
        ]
        others = self.spans[self._at[line.id]].relations
        return self._set(line.id, event=line.id, relations=(*roles, *others))

    def _span_id(self, name: str) -> str:
        return self.spans[self._at[name]].id or ""

    def _set(self, name: str, **changes: object) -> bool:
        at = self._at[name]
        self.spans[at] = replace(self.spans[at], **changes)  # type: ignore[arg-type]
        return True


class DetailWriter:
    """Writes the lines of one document that are not spans. `ids` are those of its span lines."""

    def __init__(
        self, annotation: Annotation, ids: Sequence[str], guideline: Guideline, notes: Notes
    ) -> None:
        self._spans, self._notes = annotation.spans, notes
        self._carried = list(map(Line, annotation.carried.get("brat", ())))
        self._ids = dict(zip(map(id, self._spans), ids, strict=True))
        self._related = list(related(self._spans))
        given = [one for span in self._spans for one in span.relations]
        notes.add("brat_dangling_item", len(given) - len(self._related))
        self._written = {line.id for line in self._carried}
        taken = {*self._written, *(s.event for s in self._spans), *(one.id for one in given)}
        self._unused = {kind: unused_ids(kind, taken) for kind in "A#NRE"}
        self._roles = {one.name for one in guideline.relations if one.role}
        triggers = {name for one in guideline.relations if one.role for name in one.source}
        in_carried = {one.arguments[0][1] for one in self._carried if one.kind == "E" and one.words}
        self._events = {
            id(span): self._own_id("E", span.event)
            for span in self._spans
            if span.event
            or any(map(self._is_role, span.relations))
            or (span.label in triggers and span.id not in in_carried)
        }

    def _own_id(self, kind: str, given: str | None) -> str:
        is_usable = given and given[0] == kind and _ID.fullmatch(given)
        name = given if given and is_usable and given not in self._written else None
        self._written.add(name := name or next(self._unused[kind]))
        return name

    def _is_role(self, relation: Relation) -> bool:
        return relation.is_role or (not relation.id and relation.label in self._roles)

    def _name(self, span: Span) -> str:
        return self._events.get(id(span)) or self._ids[id(span)]

    def of_span(self, span: Span) -> Iterator[str]:
        """Yield a span's attributes and note."""
        for name, value in span.attributes.items():
            if value is False or value == "":
                self._notes.add("brat_false_attribute")
                continue
            shown = "" if value is True else f" {self._one_word(value)}"
            yield f"{next(self._unused['A'])}\t{self._one_word(name)} {self._name(span)}{shown}"
        if span.note is not None:
            note = re.sub(r"[\r\n]", " ", span.note).rstrip()
            self._notes.add("brat_note_changed", note != span.note)
            yield f"{next(self._unused['#'])}\tAnnotatorNotes {self._name(span)}\t{note}"

    def others(self) -> Iterator[str]:
        """Yield the relations, events, codes and entities, and then the carried lines."""
        own = [*self._relations_and_events(), *self._codes(), *self._entities()]
        yield from own
        if self._carried:
            present = [*(span.id for span in self._spans), *(line.split()[0] for line in own)]
            gone = dangling(self._carried, present)
            self._notes.add("brat_dangling_item", len(gone))
            yield from (line.written for line in self._carried if line not in gone)

    def _relations_and_events(self) -> Iterator[str]:
        roles = defaultdict(list)
        for source, relation, target in self._related:
            label, to = self._one_word(relation.label), self._name(target)
            if self._is_role(relation):
                roles[id(source)].append((label, to))
            else:
                (first, second), name = relation.ends or _ENDS, self._own_id("R", relation.id)
                yield f"{name}\t{label} {first}:{self._name(source)} {second}:{to}"
        for span in (one for one in self._spans if id(one) in self._events):
            uses = defaultdict[str, Iterator[int]](lambda: count(1))
            arguments = "".join(
                f" {role}{number if (number := next(uses[role])) > 1 else ''}:{to}"
                for role, to in roles[id(span)]
            )
            yield f"{self._name(span)}\t{span.label}:{self._ids[id(span)]}{arguments}"

    def _codes(self) -> Iterator[str]:
        for span in self._spans:
            for code in span.codes:
                entry = f"{self._one_word(code.system)}:{self._one_word(code.value)}"
                name = re.sub(r"[\r\n\t]", " ", code.name)
                yield f"{next(self._unused['N'])}\tReference {self._ids[id(span)]} {entry}\t{name}"

    def _entities(self) -> Iterator[str]:
        mentions = defaultdict(list)
        for span in (one for one in self._spans if one.entity):
            mentions[span.entity].append(self._name(span))
        for names in mentions.values():
            self._notes.add("lost_entity", len(names) == 1)
            if len(names) > 1:
                yield f"*\t{SAME_ENTITY} {' '.join(names)}"

    def _one_word(self, value: AttributeValue) -> str:
        word = re.sub(r"\s|^$", "_", str(value))
        self._notes.add("brat_attribute_spaces", word != str(value))
        return word
