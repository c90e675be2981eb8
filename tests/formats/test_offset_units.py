import json
import random
from xml.sax.saxutils import escape, quoteattr

import pytest

from goldspan import GoldspanError, ImportOptions, Span, export
from goldspan.formats.readers import find_files
from goldspan.projects.documents.file_import import read_options
from tests.support import dump, jsonl, load, marked, put, run, triples

COUNTS = {
    "code-points": len,
    "utf-16": lambda text: len(text.encode("utf-16-le")) // 2,
    "bytes": lambda text: len(text.encode()),
    "crlf-as-one": lambda text: len(text.replace("\r\n", "\n")),
    "lf-as-two": lambda text: len(text.replace("\r\n", "\n").replace("\n", "\r\n")),
    "without-bom": lambda text: len(text.removeprefix("\ufeff")),
    "utf-16+crlf-as-one": lambda text: len(text.replace("\r\n", "\n").encode("utf-16-le")) // 2,
}
WORDS = [
    "Núñez",
    "Ana",
    "Gil",
    "vino",
    "José",
    "Jose\u0301",
    "🙂",
    "👩‍⚕️",
    "Łódź",
    "del",
    "hoy,",
    "ç",
]


def random_document(draw):
    """Return a text and the ranges of some of its words."""
    text, ranges = "\ufeff" * draw.randrange(2), []
    for number in range(draw.randrange(12, 30)):
        word = draw.choice(WORDS)
        if word.isalpha() and draw.random() < 0.5:
            ranges.append((len(text), len(text) + len(word := f"{word}{'x' * (number % 3)}")))
        text += word + draw.choice([" ", " ", " ", "\r\n", "\n"])
    return text, ranges


def as_brat(documents):
    files = {}
    for number, (text, spans) in enumerate(documents):
        lines = [
            f"T{at}\tPER {start} {end}\t{quote}\n" for at, (start, end, quote) in enumerate(spans)
        ]
        files |= {f"{number}.txt": text, f"{number}.ann": "".join(lines)}
    return files


def as_xml(documents):
    return {
        f"{number}.xml": f"<a><TEXT>{escape(text, {chr(13): '&#13;'})}</TEXT><TAGS>"
        + "".join(f'<PER start="{a}" end="{b}" text={quoteattr(quote)}/>' for a, b, quote in spans)
        + "</TAGS></a>"
        for number, (text, spans) in enumerate(documents)
    }


def as_prodigy(documents):
    lines = [
        {
            "text": text,
            "spans": [{"start": a, "end": b, "label": "PER", "text": q} for a, b, q in spans],
        }
        for text, spans in documents
    ]
    return {"n.jsonl": jsonl(*lines)}


def as_doccano(documents):
    lines = [
        {"text": text, "label": [[a, b, "PER"] for a, b, _ in spans]} for text, spans in documents
    ]
    return {"n.jsonl": jsonl(*lines)}


def as_label_studio(documents, has_quotes=True):
    def result(start, end, quote):
        value = {"start": start, "end": end, "labels": ["PER"]} | (
            {"text": quote} if has_quotes else {}
        )
        return {"type": "labels", "value": value}

    tasks = [
        {"data": {"body": text}, "annotations": [{"result": [result(*span) for span in spans]}]}
        for text, spans in documents
    ]
    return {"n.json": json.dumps(tasks)}


def as_label_studio_without_quotes(documents):
    return as_label_studio(documents, has_quotes=False)


def read_ranges(folder, **options):
    records = [
        r
        for file in find_files([folder], read_options(ImportOptions(**options)))
        for r in file.read()
    ]
    for error in (one for one in records if isinstance(one, GoldspanError)):
        raise error
    return [[(span.start, span.end) for span in one.annotation.spans] for one in records]


def random_files(unit, writer, seed):
    draw, count = random.Random(seed), COUNTS[unit]
    made = [random_document(draw) for _ in range(3)]
    written = [
        (text, [(count(text[:a]), count(text[:b]), text[a:b]) for a, b in ranges])
        for text, ranges in made
    ]
    return writer(written), [ranges for _, ranges in made]


@pytest.mark.parametrize("writer", [as_brat, as_xml, as_prodigy, as_label_studio])
@pytest.mark.parametrize("unit", COUNTS)
def test_a_quote_decides_in_any_unit(unit, writer, files):
    for seed in range(15):
        written, right = random_files(unit, writer, seed)
        assert read_ranges(files(written)) == right


@pytest.mark.parametrize("writer", [as_doccano, as_label_studio_without_quotes])
@pytest.mark.parametrize("unit", COUNTS)
def test_without_quotes_an_import_is_right_or_refused(unit, writer, files):
    refused = 0
    for seed in range(30):
        written, right = random_files(unit, writer, seed)
        folder = files(written)
        try:
            assert read_ranges(folder) == right
        except GoldspanError as error:
            refused += 1
            assert "--offsets " in str(error)
        assert read_ranges(folder, offsets=unit) == right
    assert bool(refused) == (unit != "code-points")


def test_a_refusal_names_the_place_the_cause_and_the_option(files, project):
    lines = (
        {"text": "Eva", "label": [[0, 3, "PER"]]},
        {"text": "🙂 Nora left", "label": [[3, 7, "PER"]]},
    )
    folder, before = files({"n.jsonl": jsonl(*lines)}), dump(project)
    with pytest.raises(GoldspanError, match=r"n\.jsonl:2: .*UTF-16.*--offsets utf-16") as error:
        load(project, folder)
    assert "Nora" not in str(error.value)
    assert dump(project) == before
    assert load(project, folder, skip_bad=True).documents_added == 0
    run("import", folder, "--set", "a", "--offsets", "UTF16", "-p", project.folder)
    assert marked(project, "a", "n-2") == [("Nora", "PER")]
    load(project, folder, set_name="b", offsets="code-points")
    assert marked(project, "b", "n-2") == [("ora ", "PER")]
    with pytest.raises(GoldspanError, match="words is not a unit"):
        load(project, folder, offsets="words")


def test_a_moved_span_is_counted(files, project):
    report = load(project, files(as_label_studio([("🙂 Nora left", [(3, 7, "Nora")])])))
    assert marked(project, "a", "n-1") == [("Nora", "PER")]
    assert [(note.code, count) for note, count in report.notes.items()] == [
        ("offsets_converted", 1)
    ]


def test_one_careless_span_casts_no_doubt_on_a_file_that_fits(files, project):
    careless = ("é Nora left", [(3, 7, "")])
    load(project, files(as_doccano([careless, *[(f"é Gil {n}", [(2, 5, "")]) for n in range(3)]])))
    assert marked(project, "a", "n-1") == [("ora ", "PER")]


def test_our_own_export_is_never_doubted(project, new_project, tmp_path):
    put(project, "a", "n", [Span(3, 7, "PER")], text="🙂 Nora left")
    export(project, "a", "doccano", tmp_path / "out.jsonl")
    with new_project() as other:
        load(other, tmp_path / "out.jsonl")
        assert triples(other.spans("a", "n")) == [(3, 7, "PER")]


def test_label_studio_s_quote_must_be_found_unless_a_suggestion_brought_it(files, project):
    [task] = json.loads(as_label_studio([("Nora left", [(5, 9, "Nora")])])["n.json"])
    with pytest.raises(GoldspanError, match="result 1: the quoted text is not"):
        load(project, files({"n.json": json.dumps([task])}))
    task["annotations"][0]["result"][0]["origin"] = "prediction"
    notes = load(project, files({"n.json": json.dumps([task])})).notes
    assert marked(project, "a", "n-1") == [("left", "PER")]
    assert [note.code for note in notes] == ["quote_not_found"]


@pytest.mark.parametrize(
    "text",
    ["/data/upload/3/ab-n 1.txt", "https://example.org/n", "s3://notes/1", "C:\\notes\\1.txt"],
)
def test_a_task_that_holds_a_path_is_no_document(text, files, project):
    with pytest.raises(GoldspanError, match="holds the path or address of a file, not its text"):
        load(project, files(as_label_studio([(text, [])])))


def test_what_one_line_shows_holds_for_the_others(files, project):
    unquoted = {"id": "b", "text": "🙂" * 5 + " Nora left Lugo", "label": [[11, 15, "PER"]]}
    quoted = as_prodigy([("🙂 Nora left", [(3, 7, "Nora")])])["n.jsonl"]
    too_long = {"text": "🙂 Nora", "label": [[3, 7, "PER"]]}
    report = load(project, files({"n.jsonl": jsonl(too_long, unquoted)}), skip_bad=True)
    assert report.documents_added == 0
    load(project, files({"n.jsonl": quoted + jsonl(unquoted)}))
    assert marked(project, "a", "b") == [("Nora", "PER")]


def test_spans_that_mostly_cut_words_are_warned_of(files, project):
    inclusive = as_doccano([("Nora left Lugo", [(0, 3, ""), (10, 13, "")])])
    assert [note.code for note in load(project, files(inclusive)).notes] == ["spans_mostly_ragged"]
