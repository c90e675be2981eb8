"""Write down what a project holds, and what its models suggest."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from dataclasses import fields, is_dataclass
from hashlib import sha256

from goldspan import Project, Span
from tests.released.workspace import call

ANNOTATORS = ("ana", "ben")
# Private fields that had another name when a release was recorded.
RECORDED_AS = {"unassisted": "blind"}


def plain(value):
    """Return it as JSON has it. A span is `[start, end, label]`, with any details as a fourth."""
    if isinstance(value, Span):
        names = ("fragments", "id", "entity", "confidence", "attributes", "note")
        details = {name: plain(getattr(value, name)) for name in names}
        details = {name: one for name, one in details.items() if one not in (None, [], {})}
        return [value.start, value.end, value.label, details][: 4 if details else 3]
    if is_dataclass(value):
        names = (field.name for field in fields(value))
        return {RECORDED_AS.get(name, name): plain(getattr(value, name)) for name in names}
    if hasattr(value, "_asdict"):
        return plain(value._asdict())
    if isinstance(value, Mapping):
        return {str(key): plain(one) for key, one in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value))
    return list(map(plain, value)) if isinstance(value, list | tuple) else value


def describe_contents(project):
    """Read everything back through goldspan's own code."""
    store, ids = project.store, project.store.documents.ids()
    sets = {
        name: {
            "kind": kind,
            "revisions": {doc: store.sets.history(name, doc) for doc in store.sets.statuses(name)},
            "finished": store.sets.done(name),
        }
        for name, kind in store.sets.kinds().items()
    }
    tasks = {
        f"{tool} {name}".strip(): _found(ids, store.remotes.task, remote)
        for tool in ("label-studio", "inception")
        for name, remote in store.remotes.all(tool).items()
    }
    contents = {
        "accounts": store.accounts.roles(),
        "assignments": store.assignments.readers(),
        "audits": store.audits.sample("suggestions"),
        "documents": {document.id: document for document in project.documents()},
        "drafts": {name: _found(ids, store.drafts.get, name) for name in ANNOTATORS},
        "exposures": store.seals.exposed(),
        "fixes": store.fixes.standing("gold"),
        "labels": [label.name for label in project.guideline.labels],
        "locks": _found(ids, store.assignments.locked_out),
        "models": store.models.all(),
        "plants": _found(ids, store.plants.get),
        "practice": {"documents": store.practice.ids(), "scores": store.practice.scores()},
        "questions": store.questions.find(),
        "queue": store.queue.ids(),
        "rereads": {name: _found(ids, store.worklists.why_sent_back, name) for name in ANNOTATORS},
        "seals": store.seals.ids(),
        "sets": sets,
        "study": store.study.slots(),
        "tasks": tasks,
        "training": {name: store.models.training_documents(name) for name in store.models.all()},
    }
    return plain(contents)


def _found(ids, find, *arguments):
    return {doc: found for doc in ids if (found := find(*arguments, doc))}


def describe_tables(folder, recorded=None):
    """Count and digest each table's rows. Given a record, take only the columns that it has."""
    tables = {}
    with closing(sqlite3.connect(folder / "project.db")) as database:
        query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        for (name,) in database.execute(query).fetchall():
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({name})")]
            if recorded and name in recorded:
                columns = [column for column in recorded[name]["columns"] if column in columns]
            listed = ", ".join(f"[{column}]" for column in columns)
            rows = sorted(map(json.dumps, database.execute(f"SELECT {listed} FROM {name}")))
            digest = sha256("\n".join(rows).encode()).hexdigest()[:16]
            tables[name] = {"columns": columns, "rows": len(rows), "digest": digest}
    return tables


def suggest_for_unseen(preannotator):
    """In the current folder's project, return the spans of each note that it has yet to import."""
    call("import inputs/unseen.jsonl --split unseen")
    call(f"preannotate --with {preannotator} --set unseen --split unseen --workers 1")
    with Project() as project:
        unseen = [document.id for document in project.documents() if document.split == "unseen"]
        return {doc: plain(project.spans("unseen", doc)) for doc in unseen}


def differences(old, new, where="", tolerance=0):
    """Yield the places where `new` lacks or alters what `old` has. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from differences(value, new[key], f"{where}/{key}", tolerance)
            else:
                yield f"{where}/{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{where}/{index}", tolerance)
    elif old != new and not (type(old) is type(new) is float and abs(old - new) <= tolerance):
        yield f"{where} was {old!r}, and is {new!r}"
