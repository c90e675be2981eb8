"""Pin a release: make a project with it, and record that project and the public surface.

In a checkout of the release's commit, with that commit installed (`pip install -e ".[test]"`):

    python -m tests.released.pin NAME

This writes tests/released/NAME/. Commit it, and the tests take it up. A folder that exists is
refused, since a record made by later code would hide what that code broke.

It stops if a table has no row, or if a command with --json is not in `REPORTS`. Add to `fill` and
`REPORTS`, and to `SETTINGS_FILE`, `UNTRAINED` and `surface.SETTINGS`, what the release added.

The notes are goldspan's synthetic ones. Its code made every span: the annotators are simulated.
"""

import csv
import json
import sys
import zipfile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import goldspan
from goldspan import Project
from goldspan.analysis.study.planted_errors import PlantedError
from goldspan.corpus.annotation import Status
from goldspan.privacy.synthetic.note_generator import NoteGenerator
from goldspan.privacy.synthetic.simulated_annotator import simulate_correction
from goldspan.projects.annotation import (
    annotator_work,
    outdated_readings,
    practice_documents,
    questions_and_answers,
)
from goldspan.projects.gold import bulk_fixes
from goldspan.projects.team import user_accounts
from tests.released import surface
from tests.released.contents import describe_contents, describe_tables, suggest_for_unseen
from tests.released.workspace import (
    HERE,
    INCEPTION,
    LABEL_STUDIO,
    LLM,
    PASSWORD,
    call,
    fake_servers,
    unpack,
)

# A saved ensemble grows with its words and labels, so the models learn from very few notes.
SPLITS = {"train": 4, "dev": 6, "sealed": 4, "study": 8, "later": 6}
UNTRAINED = ("c-sanitise", "cautious", "rules")

SETTINGS_FILE = f"""\
[app]
suggestions = "suggestions"
gold = "gold"
method = "majority"
leave_out = ["truth", "names", "detailed"]
overlap = 0.25
doubt_below = 0.8
idle_seconds = 45
plant = 0

[deidentify]
strategy = "surrogate"
shift_by = "patient"
min_days = 400
max_days = 900
labels = {{ AGE = "generalise", ORGANIZATION = "keep" }}

[label-studio]
url = "{LABEL_STUDIO}"
annotators = ["ana"]
projects = [7]

[inception]
url = "{INCEPTION}"
annotators = ["ben"]

[preannotators.ensemble]
miss_cost = 2
identifiers = {{ chart = "MEDICAL_RECORD" }}

[preannotators.crf]
epochs = 5

[preannotators.llm]
url = "{LLM}"
method = "json"
concurrency = 1
retries = 0

[preannotators.c-sanitise]
background = "inputs/background.jsonl"
label = "OTHER_ID"

[preannotators.cautious]
kind = "c-sanitise"
background = "inputs/background.jsonl"
label = "NAME"
alpha = 3
"""

_FEW = "--resamples 20"
REPORTS = (
    f"agreement ana ben --gamma {_FEW}",
    "assign ana ben",
    "audit draw suggestions --documents 3",
    f"audit result suggestions --against truth {_FEW}",
    f"bias ana ben {_FEW}",
    "compare --with rules --with crf --against truth --split study --limit 2",
    "consolidate ana ben truth --into other --method reliability",
    "deidentify detailed --out ../out --skip-unfinished",
    "disputes gold",
    "distil --with rules --kind crf --limit 2 --split later",
    f"effort ana ben --set suggestions {_FEW}",
    f"errors suggestions --against truth {_FEW}",
    "export gold --format jsonl --out ../out.jsonl --skip-disputed",
    "forget note-001",
    "history {disputed}",
    "import inputs/unseen.jsonl",
    "labels list",
    "learn --with crf --from names --every 99 --limit 0",
    f"lint gold {_FEW}",
    f"matrix truth:train truth:dev --with rules {_FEW}",
    "preannotate --with rules --set other --limit 1",
    "provenance gold",
    "pull label-studio",
    "push inception --set suggestions --limit 1",
    "push label-studio --set suggestions --limit 1",
    "queue",
    "refill inputs/masked.txt --out ../out",
    "release gold --out ../out --skip-disputed",
    f"report --split train --by none --set tagged --annotator ana {_FEW}",
    "risk dates --set suggestions --trials 100",
    f"risk entities truth --known inputs/known.csv --split dev {_FEW}",
    f"risk linkage truth --background inputs/background.jsonl --split dev {_FEW}",
    f"score suggestions --against truth --measure all {_FEW}",
    "seal --sample 1",
    "settle gold {disputed} --referee cleo --reject-rest",
    "simulate truth --with crf --split dev --batch 2 --limit 2",
    f"statistics gold {_FEW}",
    "status",
    "study plan ana ben --documents 8",
    f"study result --against truth {_FEW}",
    "study size",
    # In the pinned project it would train an ensemble, which is slow.
    "init ../new --guideline hipaa && sync -p ../new",
    "synthesize --count 1 --out ../out",
    "train crf --from gold --split dev --name other",
    f"unmarked ana ben {_FEW}",
    f"utility truth --predict ward --seeds 1 {_FEW}",
    "validate detailed",
    f"workload ana --script {_FEW}",
)
_OTHER_SPELLINGS = {"goldspan distill", "goldspan synthesise"}


def as_row(document, spans, number):
    """Every second note has identifiers in its metadata, as a hospital's export would."""
    row = {"id": document.id, "text": document.text, "subject": document.subject}
    row |= {"encounter": f"visit-{number}", "language": "en", "ward": "AB"[number % 2]}
    words = {span.label: span.quote(document.text) for span in reversed(spans)}
    if number % 2:
        row |= {"patient_name": words["NAME"], "chart": words["MEDICAL_RECORD"]}
    marks = [{"start": span.start, "end": span.end, "label": span.label} for span in spans]
    return row | {"synthetic": True, "spans": marks}


def write_rows(path, rows):
    Path(path).write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def write_inputs(rows):
    """Write the files that commands are given."""
    Path("inputs").mkdir()
    notes = NoteGenerator("en", seed=1).notes(4, "unseen-")
    unseen = [as_row(*note, number) for number, note in enumerate(notes)]
    # A later note of a known patient, which only a model's memory gets right.
    copied = "Copied forward.\n" + rows[1]["text"]
    unseen.append(rows[1] | {"id": "unseen-copy", "text": copied})
    # Only the metadata says that these words are identifiers.
    known = {"patient_name": "Quill Harbor", "chart": "ZETA", "subject": "unseen-patient-005"}
    text = "The file ZETA was reviewed 🙂 and then quill harbor walked home.\r\n"
    unseen.append(unseen[0] | known | {"id": "unseen-metadata", "text": text})
    unseen = [{key: value for key, value in row.items() if key != "spans"} for row in unseen]
    write_rows("inputs/unseen.jsonl", unseen)
    about = {row["subject"]: row["text"] for row in (*unseen, *rows[:10])}
    background = [{"id": name, "text": f"{name}\n{text}"} for name, text in about.items()]
    write_rows("inputs/background.jsonl", background)
    Path("inputs/masked.txt").write_text("Mr [NAME] came on [DATE].\n", encoding="utf-8")
    with Path("inputs/known.csv").open("w", encoding="utf-8", newline="") as stream:
        named = ([row["subject"], row["ward"], "chest pain"] for row in rows)
        csv.writer(stream).writerows([["name", "ward", "complaint"], *named])


def import_notes():
    notes = NoteGenerator("en").notes(sum(SPLITS.values()))
    rows = [as_row(*note, number) for number, note in enumerate(notes)]
    write_inputs(rows)
    left = iter(rows)
    for split, count in SPLITS.items():
        write_rows(f"../{split}.jsonl", [next(left) for _ in range(count)])
        call(f"import ../{split}.jsonl --split {split}")
    # A study takes only documents that no set has, and the queue needs some of those too.
    call("study plan ana ben --documents 8 --split study")
    for split in ("train", "dev", "sealed", "study"):
        call(f"import ../{split}.jsonl --set truth --kind simulated")
    names = [row | {"spans": [s for s in row["spans"] if s["label"] == "NAME"]} for row in rows[:6]]
    write_rows("../notes.jsonl", names)
    call("import ../notes.jsonl --set names --kind simulated")
    # One document has all that a span can hold, and an overlap that breaks the guideline.
    first, second, third = rows[0]["spans"][:3]
    details = {"id": "T1", "entity": "E1", "note": "año 🙂", "attributes": {"direct": True}}
    fragments = [[one["start"], one["end"]] for one in (second, third)]
    spans = [first | details, first | {"label": "OTHER_ID", "id": "T2"}]
    spans.append(second | {"end": third["end"], "fragments": fragments})
    relations = [{"head": "T1", "child": "T2", "label": "same"}]
    write_rows("../notes.jsonl", [rows[0] | {"spans": spans, "relations": relations}])
    call("import ../notes.jsonl --set detailed --kind simulated")


def read(project, name, doc, status=Status.DONE):
    """Correct a document as the editor would, overlooking some edits."""
    sheet, random = annotator_work.open_document(project, name, doc), Random(f"{name} {doc}")
    spans = simulate_correction(sheet.spans, project.spans("truth", doc) or (), 0.2, random)
    effort = {"seconds": random.randint(30, 120), "actions": random.randint(1, 9)}
    work = annotator_work.Work(spans=spans, version=sheet.version, status=status, **effort)
    annotator_work.save_work(project, name, doc, work)


def annotate(project):
    store, ids = project.store, project.store.documents.ids
    call("seal " + " ".join(ids("sealed")))
    call("preannotate --with rules --set suggestions")
    call("assign ana ben --overlap 1")
    call("audit draw suggestions --documents 3 --split dev")
    planted = ids("train")[2]
    with store.transaction():
        store.plants.add(planted, PlantedError(project.spans("suggestions", planted)[0], "VEHICLE"))
    for doc in (*ids("train"), *ids("dev"), *ids("sealed")):
        read(project, "ana", doc)
        read(project, "ben", doc)
    for doc, slot in store.study.slots().items():
        read(project, slot.annotator, doc)
    read(project, "ana", ids("later")[0], Status.DRAFT)
    read(project, "ben", ids("later")[0], Status.SKIPPED)


def curate(project):
    store = project.store
    call("consolidate ana ben --into gold")
    for doc in store.sets.disputed("gold")[1:]:
        call(f"settle gold {doc} --referee cleo --reject-rest")
    hits = bulk_fixes.search(project, bulk_fixes.Query("Patient", match_case=True))
    bulk_fixes.fix(project, "cleo", hits[:1], "OTHER_ID")
    [doc] = practice_documents.choose_practice(project, 1)
    practice_documents.check_practice(project, "dan", doc, project.spans("truth", doc)[1:])
    with store.transaction():
        store.questions.ask("ana", doc, project.spans("truth", doc)[0], "Is a title part of it?")
        store.questions.ask("ben", doc, None, "Are doses marked?")
    questions_and_answers.answer(
        project, "cleo", 1, "Leave the title out.", as_rule=True, label="NAME"
    )
    outdated_readings.send_back(project, outdated_readings.outdated(project)[:1])
    user_accounts.put_account(project, "cleo", user_accounts.Role.LEAD, PASSWORD)
    user_accounts.sign_in(project, "cleo", PASSWORD)


def send_to_tools(project):
    store = project.store
    _, assisted, bare, locked, exposed, *_ = store.documents.ids("later")
    with store.transaction():
        remote = store.remotes.ensure("label-studio", "ana")
        shown = project.spans("suggestions", assisted)
        store.remotes.mark_configured(remote)
        store.remotes.add_offer(store.remotes.add_task(remote, assisted, shown[:2], False), shown)
        store.remotes.add_task(remote, bare, (), True)
        store.remotes.add_task(store.remotes.ensure("inception", ""), locked, (), True)
        store.assignments.note_lock(locked, "ana", True)
        store.seals.note_exposed([exposed])


def fill():
    """Put every table of the current folder's project to use."""
    import_notes()
    with Project() as project:
        annotate(project)
        curate(project)
    call("train crf --from gold --split train")
    call("train llm --from gold --split train")
    call("train ensemble --from gold --split train")
    call("train ensemble --from names --name blended --member crf")
    call("preannotate --with ensemble --set tagged --split later")
    call("preannotate --with crf --set flattered --split train --limit 1")
    call("learn --with crf --name looped --from names")
    with Project() as project:
        send_to_tools(project)


def make_project(folder, archive, servers):
    Project.create(folder, "hipaa").close()
    (folder / "goldspan.toml").write_text(SETTINGS_FILE, encoding="utf-8")
    with servers.working_in(folder):
        fill()
    empty = [name for name, table in describe_tables(folder).items() if not table["rows"]]
    assert not empty, f"Have `fill` put a row in: {empty}"
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as files:
        for file in sorted(folder.rglob("*")):
            if file.is_file() and file.suffix != ".lock":
                files.write(file, file.relative_to(folder))


def make_records(archive, scratch, servers):
    def in_copy(work, *arguments):
        with (
            TemporaryDirectory(dir=scratch) as parent,
            servers.working_in(unpack(archive, Path(parent) / "project")),
        ):
            return work(*arguments)

    folder = unpack(archive, scratch / "copy")
    with Project(folder) as project:
        contents, [disputed] = describe_contents(project), project.store.sets.disputed("gold")
    public = {name: describe() for name, describe in surface.PARTS.items()}
    public["routes"] = in_copy(surface.describe_routes)
    lines = [line.format(disputed=disputed) for line in REPORTS]
    public["reports"] = {line: in_copy(surface.describe_report, line) for line in lines}
    names = [*contents["models"], *UNTRAINED]
    return {
        "contents": contents,
        "suggestions": {name: in_copy(suggest_for_unseen, name) for name in names},
        "surface": public,
        "tables": describe_tables(folder),
    }


def check_reports_are_listed():
    commands = surface.describe_commands()
    reporting = {name for name, one in commands.items() if "--json" in one["switches"]}
    lines = [line.split(" && ")[-1] for line in REPORTS]
    for name in sorted(reporting - _OTHER_SPELLINGS):
        is_listed = any(f"goldspan {line} ".startswith(f"{name} ") for line in lines)
        assert is_listed, f"Add `{name}` to REPORTS."


def as_json(value, indent=""):
    """Sort the keys, and keep on one line what fits there."""
    whole, inner = json.dumps(value, ensure_ascii=False, sort_keys=True), indent + " "
    if len(indent + whole) <= 100 or not isinstance(value, dict | list):
        return whole
    if isinstance(value, list):
        lines, brackets = [as_json(one, inner) for one in value], "[]"
    else:
        lines = [f"{json.dumps(key)}: {as_json(value[key], inner)}" for key in sorted(value)]
        brackets = "{}"
    return f"{brackets[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{brackets[1]}"


def main(name):
    if (out := HERE / name).exists():
        sys.exit(f"{name} is pinned already. Choose another name.")
    print(f"Pinning the goldspan in {Path(goldspan.__file__).parent}")
    check_reports_are_listed()
    with TemporaryDirectory() as temporary, fake_servers() as servers:
        scratch = Path(temporary)
        archive = scratch / "project.zip"
        make_project(scratch / "project", archive, servers)
        records = make_records(archive, scratch, servers)
        out.mkdir()
        (out / archive.name).write_bytes(archive.read_bytes())
    for record, value in records.items():
        (out / f"{record}.json").write_text(as_json(value) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
