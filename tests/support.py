"""Helpers that the tests share."""

import io
import json
import os
import subprocess
import sys
import time
from contextlib import chdir, contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from unittest.mock import patch

import pytest
import typer.main
from hypothesis import strategies as st

import goldspan
from goldspan import ImportOptions, Span
from goldspan.app.cli.main import main
from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.corpus.markup import markup_to_spans
from goldspan.preannotators.extras import require_extra
from goldspan.privacy.synthetic.note_generator import NoteGenerator
from goldspan.store.revision import Revision

ROOT = Path(__file__).parent.parent
GOLDSPAN = [sys.executable, "-m", "goldspan"]
SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

GUIDELINE = """\
name: small
overlap: any
labels:
  - name: PER  # people
    hotkey: p
    dictionary: [Ana, Eva]
  - name: LOC
    hotkey: l
    dictionary: [Lugo]
  - name: ORG
"""

# A guideline with details, and its list of codes.
CLINICAL = {
    "clinical.yaml": """\
name: clinical
overlap: any
labels: [Drug, ADE, Stop]
attributes:
  - {name: Negated, labels: ADE}
  - {name: Severity, labels: ADE, values: [Mild, Severe]}
  - {name: Comment, text: true}
relations:
  - {name: Causes, source: Drug, target: ADE}
  - {name: Treats, source: Drug, target: ADE}
  - {name: Interacts, source: Drug, target: Drug, directed: false}
  - {name: Theme, source: Stop, target: Drug, role: true}
codes:
  - {name: ICD10, labels: ADE, file: icd.csv}
  - {name: ATC, labels: Drug}
""",
    "icd.csv": "code,name\nR51,Headache\nG43,Migraine\nR21,Rash\n",
}

NAMES = ["Ana", "Eva", "Gil", "Leo", "Ines", "Olga", "Raul", "Sara", "Ivan", "Nora", "Iris", "Abel"]


def lacking(reason):
    """Skip for want of something outside the project, unless CI has promised that it is there."""
    if os.environ.get("GOLDSPAN_NO_SKIPS"):
        pytest.fail(f"Nothing may be skipped here: {reason}")
    pytest.skip(reason)


def random_runs(each=400):
    """The seed and length of each random sequence. GOLDSPAN_RANDOM_STEPS sets their total."""
    steps = int(os.environ.get("GOLDSPAN_RANDOM_STEPS", 3 * each))
    return [(seed, each) for seed in range(steps // each)]


def needs(extra):
    try:
        require_extra(extra, "This test")
    except goldspan.GoldspanError as error:
        lacking(str(error))


def add_marked(project, set_name, *markups, **details):
    """Add documents written as "Vino <PER>Ana</PER>"; without a set, only their texts."""
    ids = []
    with project.store.transaction():
        for markup in markups:
            text, spans = markup_to_spans(markup, "test")
            ids.append(f"d{len(project.store.documents.ids())}")
            project.store.documents.add(goldspan.Document(ids[-1], text, **details))
            if set_name:
                put(project, set_name, ids[-1], spans)
    return ids


def marked(project, set_name, document_id):
    text = project.store.documents.get(document_id).text
    return [(span.quote(text), span.label) for span in project.spans(set_name, document_id)]


def add_notes(project, count, finished=0, set_name="a"):
    """Add synthetic Spanish notes, the first of them `finished`. Return the truth of all."""
    truth = {}
    with project.store.transaction():
        for document, spans in NoteGenerator("es").notes(count):
            project.store.documents.add(document)
            truth[document.id] = spans
            if len(truth) <= finished:
                put(project, set_name, document.id, spans)
    return truth


def span_on(text, words, label, **details):
    start = text.index(words)
    return Span(start, start + len(words), label, **details)


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def jsonl(*objects):
    return "".join(json.dumps(item) + "\n" for item in objects)


def load(project, *paths, set_name="a", **options):
    return goldspan.import_files(project, paths, ImportOptions(set_name=set_name, **options))


def put(
    project, name, document_id, spans, *, text=None, status=Status.DONE, kind=SetKind.PERSON, **how
):
    """Save spans straight into the store, with their document if `text` is given."""
    revision = Revision(Annotation(tuple(spans), status), name, **how)
    with project.store.transaction():
        if text is not None:
            project.store.documents.add(goldspan.Document(document_id, text))
        project.store.sets.ensure(name, kind)
        project.store.sets.save(name, document_id, revision)


def triples(spans):
    return [(span.start, span.end, span.label) for span in spans]


def texts(project):
    return {document.id: document.text for document in project.documents()}


def dump(project):
    """Every row of the store, to show that nothing changed."""
    tables = project.store.column("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return {t: [tuple(row) for row in project.store.run(f"SELECT * FROM {t}")] for t in tables}


def run(*arguments, code=0, cwd=".", env=None):
    """Run `goldspan` in this process or, given an environment, in one of its own."""
    command = ["goldspan", *map(str, arguments)]
    if env is None:
        result = _run_here(command, cwd)
    else:
        pipes = {"capture_output": True, "encoding": "utf-8", "stdin": subprocess.DEVNULL}
        result = subprocess.run([*GOLDSPAN, *command[1:]], cwd=cwd, env=env, timeout=600, **pipes)
    assert result.returncode == code, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
    return result


# Typer builds all the commands anew on each call.
_built_once = cache(typer.main.get_command)


def _run_here(command, cwd):
    streams = {name: io.TextIOWrapper(BytesIO(), "utf-8") for name in ("stdin", "stdout", "stderr")}
    with (
        chdir(cwd),
        patch.multiple(sys, argv=command, **streams),
        patch("signal.signal"),
        patch("typer.main.get_command", _built_once),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    for stream in streams.values():
        stream.seek(0)
    out, errors = (streams[name].buffer.read().decode() for name in ("stdout", "stderr"))
    return subprocess.CompletedProcess(command, ended.value.code or 0, out, errors)


def run_json(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)


def wait_for(condition, pause=0.05):
    deadline = time.monotonic() + 180
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(pause)


@contextmanager
def suggestion_server(project, *options):
    """Run `goldspan suggest`, and yield the address that it prints."""
    command = [*GOLDSPAN, "suggest", "--port", "0", "-p", project.folder, *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = next(line for line in process.stdout if "recommender URL" in line)
            yield line.split()[-1].removesuffix("/inception")
        finally:
            process.terminate()


AWKWARD = ["\r\n", "\r", "\n", "\ufeff", "🙂", "e\u0301", "]]>", "<PER>", "</PER>", "&amp;", "&lt;"]
AWKWARD += ["\f", "\0", "\t", " ", "\u2028", "\x85", "\xa0", "Ana", '"', "\\", "<|im_end|>"]
awkward_text = st.lists(
    st.sampled_from(AWKWARD) | st.characters(exclude_categories=["Cs"]), min_size=1, max_size=25
).map("".join)


@st.composite
def spans_within(draw, length, *, most=4, fragments=True):
    edges = st.lists(
        st.integers(0, length), min_size=2, max_size=4 if fragments else 2, unique=True
    )
    pairs = edges.map(sorted).map(lambda at: list(zip(at[::2], at[1::2], strict=False)))
    span = st.builds(Span.over, pairs, st.sampled_from(["PER", "LOC"]))
    return draw(st.lists(span, max_size=most))
