"""XMI, CAS JSON and TSV: what has gone wrong for others, and round trips."""

import io
import json
import shutil
import zipfile
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from goldspan import GoldspanError, Span, export
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.document import normalise_name
from goldspan.corpus.messages.message import Notes
from goldspan.formats.uima.document_names import id_to_name, name_to_id
from goldspan.formats.uima.segments import trimmed
from goldspan.projects.team.assignment import assign
from goldspan.projects.team.sealed_sample import seal
from tests.support import awkward_text, load, put, spans_within, texts, triples

SUFFIXES = {"xmi": "xmi", "cas-json": "json", "webanno-tsv": "tsv"}


@pytest.fixture
def written(new_project):
    """Export one document, and return its file and the notes."""

    def write(format, text, *spans, **options):
        project = new_project()
        put(project, "a", "n", spans, text=text)
        report = export(project, "a", format, project.folder / "out", **options)
        return report.path / f"n.{SUFFIXES[format]}", report.notes

    return write


def xmi_spans(path):
    return [(e.get("begin"), e.get("end")) for e in etree.parse(path).iter("{*}Span")]


@pytest.mark.parametrize(
    ("format", "stored"),
    [
        ("xmi", 'begin="3" end="6"'),
        ("cas-json", '"begin": 3, "end": 6'),
        ("webanno-tsv", "3-6\tAna\tPER"),
    ],
)
def test_offsets_after_an_emoji_are_converted_once(format, stored, written, project):
    path, _ = written(format, "🙂 Ana left", Span(2, 5, "PER"))
    assert stored in path.read_text("utf-8")
    load(project, path)
    assert triples(project.spans("a", "n")) == [(2, 5, "PER")]


@pytest.mark.parametrize("offset", [1, 99])
def test_an_offset_in_a_character_or_past_the_text_is_refused(offset, written, project):
    path, _ = written("xmi", "🙂 Ana", Span(0, 3, "PER"))
    path.write_text(path.read_text("utf-8").replace('end="4"', f'end="{offset}"'), "utf-8")
    with pytest.raises(GoldspanError, match=f"n.xmi: offset {offset} splits a character or is out"):
        load(project, path)


def test_a_form_feed_is_a_space_in_xmi_and_itself_in_json(written, project):
    xmi, notes = written("xmi", "p1\fAna", Span(3, 6, "PER"))
    assert notes == {"characters that XML forbids were written as spaces": 1}
    assert 'sofaString="p1 Ana"' in xmi.read_text() and xmi_spans(xmi) == [("3", "6")]
    load(project, written("cas-json", "p1\fAna", Span(3, 6, "PER"))[0])
    load(project, xmi, set_name="b")
    assert (texts(project), triples(project.spans("b", "n"))) == ({"n": "p1\fAna"}, [(3, 6, "PER")])


def test_xml_1_1_keeps_its_control_characters(written, project):
    path, _ = written("xmi", "p1  &#12;Ana", Span(9, 12, "PER"))
    content = path.read_text().replace("version='1.0'", "version='1.1'")
    path.write_text(content.replace("p1  ", "p1&#12;&#x1;"))
    load(project, path)
    assert texts(project) == {"n": "p1\f\x01&#12;Ana"}
    assert triples(project.spans("a", "n")) == [(9, 12, "PER")]


def test_a_download_that_is_really_a_zip(written, files, project):
    path, _ = written("xmi", "Ana left", Span(0, 3, "PER"))
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.write(path, "kim.xmi")
        archive.write(path.with_name("TypeSystem.xml"), "TypeSystem.xml")
    load(project, files({"a.xmi": packed.getvalue()}) / "a.xmi")
    assert triples(project.spans("a", "a")) == [(0, 3, "PER")]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda xmi: xmi[:-20], r"n\.xmi: line \d+: this CAS XMI is not well-formed"),
        (lambda xmi: xmi.replace("custom:Span", "custom:Other"), "its type system lacks"),
        (lambda xmi: xmi.replace("?>", '?><!DOCTYPE x [<!ENTITY e "Ana">]>'), "DOCTYPE"),
        (lambda xmi: xmi.replace('begin="0"', 'begin="Ana"'), "not a valid CAS XMI"),
    ],
)
def test_a_bad_xmi_is_named_without_its_text(change, message, written, project):
    path, _ = written("xmi", "Ana left", Span(0, 3, "PER"))
    path.write_text(change(path.read_text()))
    with pytest.raises(GoldspanError, match=message) as error:
        load(project, path)
    assert "Ana" not in str(error.value)


def test_xmi_needs_its_type_system(written, project):
    path, _ = written("xmi", "Ana left")
    path.with_name("TypeSystem.xml").unlink()
    with pytest.raises(GoldspanError, match=r"without its TypeSystem\.xml"):
        load(project, path)


def test_files_that_use_different_layers_are_not_mixed(written, project):
    one, _ = written("cas-json", "Ana", Span(0, 3, "PER"), layer="my.Names", feature="kind")
    other, _ = written("cas-json", "Lugo", Span(0, 4, "LOC"))
    other = other.rename(other.with_stem("m"))
    with pytest.raises(GoldspanError, match=r"--layer: custom\.Span, my\.Names"):
        load(project, one, other)
    assert load(project, one, other, layer="names").notes == {
        "spans of the layer custom.Span were left out": 1
    }
    assert (triples(project.spans("a", "n")), project.spans("a", "m")) == ([(0, 3, "PER")], ())


@pytest.mark.parametrize(
    ("text", "spans", "expected"),
    [
        ("  Ana left", [Span(2, 5, "PER")], "#Text=Ana left\n1-1\t2-5\tAna\tPER\t\n"),
        ("Dr.\r\nAna left", [Span(5, 8, "PER")], "#Text=Dr.\\r\n#Text=Ana left\n"),
        (
            "Lugo",
            [Span(0, 4, "LOC"), Span(0, 4, "ORG", note="club")],
            "\tLugo\tLOC[1]|ORG[2]\t*[1]|club[2]\t\n",
        ),
        ("a\\b", [Span(0, 1, "PER", note="x|_[1]->*\n")], "\tx\\|\\_\\[1\\]\\->\\*\\n\t"),
    ],
)
def test_tsv_as_inception_reads_it(text, spans, expected, written, project):
    path, _ = written("webanno-tsv", text, *spans)
    assert expected in path.read_bytes().decode()
    load(project, path)
    assert (texts(project), project.spans("a", "n")) == ({"n": text}, tuple(spans))


TSV = "#FORMAT=WebAnno TSV 3.1\n#T_SP=a.B|label\n\n\n#Text=Jos\\u00e9 y\n1-1\t0-4\tJosé\tPER\t\n"


def test_old_tsv_has_java_escapes(files, project):
    load(project, files({"n.tsv": "\ufeff" + TSV.replace("\n", "\r\n")}))
    assert (texts(project), triples(project.spans("a", "n"))) == ({"n": "José y"}, [(0, 4, "PER")])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0-4", "0-5", "line 6: the token is not what the #Text has"),
        ("\tPER\t", "", "line 6: the row has fewer columns"),
        ("0-4", "900000000-900000004", "line 6: a sentence can't start"),
        ("1-1\t", "1 ", "line 6: expected a token's number"),
        ("3.1", "2.0", "line 1: expected"),
    ],
)
def test_a_bad_tsv_names_its_line(old, new, message, files, project):
    with pytest.raises(GoldspanError, match=f"n.tsv: {message}"):
        load(project, files({"n.tsv": TSV.replace(old, new)}))


@pytest.mark.slow
@pytest.mark.parametrize("format", [*SUFFIXES, "inception"])
@settings(max_examples=40)
@given(text=awkward_text, data=st.data())
def test_any_spans_keep_their_offsets_or_are_counted(format, text, data, new_project):
    spans = data.draw(spans_within(len(text), fragments=False))
    with new_project() as source, new_project() as target:
        put(source, "a", "note", spans, text=f"{text}.")
        report = export(
            source, "a", format, source.folder / ("out.zip" if format == "inception" else "out")
        )
        kept = spans if format in ("xmi", "cas-json") else trimmed(spans, text, Notes())
        for project in (source, target):
            load(project, report.path, set_name="b")
            assert Counter(project.spans("b", "note")) == Counter(kept)
        assert bool(report.notes) == (texts(target) != texts(source) or kept != spans)
        assert format in ("xmi", "webanno-tsv") or texts(target) == texts(source)


@pytest.mark.parametrize("format", SUFFIXES)
def test_notes_and_attributes_survive_and_the_rest_is_counted(format, written, project):
    rich = Span(0, 3, "PER", note="é\t<", attributes={"kind": "direct", "n": 1, "a b": "c"})
    path, notes = written(format, "Ana y Ruiz", rich, Span.over([(0, 3), (6, 10)], "ORG"))
    assert notes == {
        "attributes were written as text": 1,
        "attributes have a name that UIMA forbids, and were left out": 1,
        "discontinuous spans were written as one span for each fragment": 1,
    }
    load(project, path)
    assert project.spans("a", "n") == (
        Span(0, 3, "ORG"),
        Span(0, 3, "PER", note="é\t<", attributes={"kind": "direct", "n": "1"}),
        Span(6, 10, "ORG"),
    )


@given(st.text(st.characters(exclude_categories=["C", "Z", "M"]), min_size=1, max_size=12))
def test_any_id_has_a_legal_name(document_id):
    document_id = normalise_name(document_id)
    name = id_to_name(document_id)
    assert not set(name) & set("<>:\"/\\|?*#%&{}$!@+'`=") and name[0] not in "-."
    assert name_to_id(name) == document_id
    assert len(id_to_name(document_id * 300).encode()) <= 200


def test_a_project_zip_has_locks_and_no_suggestions_for_sealed_documents(project, tmp_path):
    for name in ("a/1", "b", "c"):
        put(project, "m", name, [Span(0, 3, "PER")], text="Ana left", kind=SetKind.MODEL)
    put(project, "m", "empty", [], text=" ", kind=SetKind.MODEL)
    assign(project, annotators=["ana", "ben"], overlap=0, seal=2)
    report = export(project, "m", "inception", tmp_path / "p.zip")
    assert report.notes["documents are empty or over 20,000 lines, and were left out"] == 1
    readers, sealed = project.store.assignments.readers(), project.store.seals.ids()
    with zipfile.ZipFile(report.path) as archive:
        manifest = json.loads(archive.read("exportedproject.json"))
        assert b"PER" in archive.read("guideline/handbook.html")
        for one in ("a/1", "b", "c"):
            name = id_to_name(one)
            assert (b'"PER"' in archive.read(f"source/{name}")) == (one not in sealed)
            locked = {c["user"] for c in manifest["annotation_documents"] if c["name"] == name}
            assert locked == {"ana", "ben"} - readers[one]
    with pytest.raises(GoldspanError, match="gone out with suggestions"):
        seal(project, [min({"a/1", "b", "c"} - sealed)])


@pytest.fixture
def xmi(project, tmp_path):
    """An export's two files: its XMI, and its type system."""
    span = Span(2, 5, "PER", attributes={"sure": "no"})
    put(project, "a", "n", [span], text="🙂 Ana left")
    export(project, "a", "xmi", tmp_path / "out")
    return [(tmp_path / "out" / name).read_bytes() for name in ("n.xmi", "TypeSystem.xml")]


@pytest.mark.parametrize("named", ["", "in", "in/xmi", "in/xmi/n.xmi", "all.zip"])
def test_a_type_system_is_found_in_a_folder_above(named, xmi, files, project):
    folder = files({"in/xmi/n.xmi": xmi[0], "TypeSystem.xml": xmi[1]})
    if named == "all.zip":
        named = shutil.make_archive(folder.parent / "all", "zip", folder)
        shutil.rmtree(folder)
    load(project, folder / named, set_name="b")
    assert project.spans("b", "n") == project.spans("a", "n")


def test_a_type_system_can_be_named_or_done_without(xmi, files, project):
    folder = files({"in/n.xmi": xmi[0], "types.xml": xmi[1]})
    with pytest.raises(GoldspanError, match=r"--type-system.*--layer and --feature"):
        load(project, folder / "in", set_name="b")
    load(project, folder / "in", set_name="b", type_system=folder / "types.xml")
    assert project.spans("b", "n") == project.spans("a", "n")
    report = load(project, folder / "in", set_name="c", layer="span", feature="label")
    assert triples(project.spans("c", "n")) == [(2, 5, "PER")]
    assert [note.code for note in report.notes] == ["xmi_other_features"]
    with pytest.raises(GoldspanError, match="No file has a span of the layer Nope"):
        load(project, folder / "in", set_name="d", layer="Nope", feature="label")
