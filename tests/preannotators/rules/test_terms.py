import pickle
import shutil

import pytest

import goldspan
from goldspan import Document, GoldspanError, Project, Span
from goldspan.corpus.markup import markup_to_spans, spans_to_markup
from goldspan.formats.columns.term_list import read_terms
from goldspan.guidelines.handbook import render_handbook
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.yaml_loader import load_guideline, parse_guideline
from goldspan.preannotators.rules.allow_list import AllowList
from goldspan.preannotators.rules.rule_preannotator import RulePreannotator
from goldspan.projects.documents.backup import backup
from goldspan.projects.documents.guideline_changes import rewrite_guideline
from tests.support import add_marked, marked, write

LISTED = """\
name: g
allow: [allowed.txt]
labels:
  - {name: PER, dictionary: [Eva, lists/names.csv]}
"""
FILES = {"g.yaml": LISTED, "lists/names.csv": "id,name\n1,Okafor\n", "allowed.txt": "Eva test\n"}


def marks(guideline, markup):
    text, _ = markup_to_spans(markup, "test")
    return spans_to_markup(text, RulePreannotator(guideline, {}).suggest(Document("n", text)))


@pytest.fixture
def listed(tmp_path):
    with Project.create(tmp_path / "p", write(tmp_path / "source", FILES) / "g.yaml") as project:
        shutil.rmtree(tmp_path / "source")
        add_marked(project, None, "Okafor, Zork and Eva had an Eva test.")
        yield project


def suggested(project, name="rules", **options):
    goldspan.preannotate(project, name, "s", redo=True, **options)
    return [words for words, _ in marked(project, "s", "d0")]


@pytest.mark.parametrize(
    ("terms", "markup"),
    [
        (
            "O'Brien\nD\u2019Souza",
            "<A>O\u2019Brien</A>, <A>O\u02bcBRIEN</A>, <A>D'Souza</A>, o'brien",
        ),
        ("Smith-Jones", "<A>Smith\u2013Jones</A>, <A>Smith \u2011 Jones</A>, Smith Jones"),
        ("McDonald\nAlan", "<A>MCDONALD</A>, Al an, Alana, Alan2"),
        ("王小明\n北京", "患者<A>王小明</A>3日在<A>北京</A>住院"),
        ("ヤマダ\nかとう", "<A>ヤマダ</A>さんと<A>\uff94\uff8f\uff80\uff9e</A>とヤマタとがとう"),
        ("สมชาย\nมา\nก", "คุณ<A>สมชาย</A>ไปม้าเกา"),
        ("# staff\n\n  Núñez  \r\n", "<A>Nunez</A> # staff"),
    ],
)
def test_how_terms_match(tmp_path, terms, markup):
    write(tmp_path, {"g.yaml": "name: g\nlabels: [{name: A, dictionary: [a.txt]}]", "a.txt": terms})
    assert marks(load_guideline(tmp_path / "g.yaml"), markup) == markup


def test_a_register_of_names_in_capitals_matches_ordinary_writing(tmp_path):
    source = "name: g\nlabels: [{name: PER, dictionary: [a.txt]}, {name: X, dictionary: [b.txt]}]"
    write(tmp_path, {"g.yaml": source, "a.txt": "JUNE OKAFOR\nWILL", "b.txt": "ALL"})
    markup = "<PER>June Okafor</PER> will. All have <X>ALL</X>."
    assert marks(load_guideline(tmp_path / "g.yaml"), markup) == markup


@pytest.mark.parametrize(
    ("content", "kind", "terms"),
    [
        (b"Ana\nEva\n", "name", ["Ana", "Eva"]),
        (b'\xef\xbb\xbfName\r\n"Ruiz, Ana"\r\nGil, Eva', "other", ["Ruiz, Ana", "Gil, Eva"]),
        ("Begriff\tCode\nÖl\t1".encode("utf-16"), "other", ["Öl"]),
        (b"first_name;surname;ward\nAna;Ruiz;4B\nEva", "patient", ["Ana", "Ruiz", "Eva"]),
        (b"name,mrn\nAna,0012", "record", ["0012"]),
        (b"city,country\nLugo,Spain", "city", ["Lugo"]),
        (b"code,drug,synonyms\n1,aspirin,ASA", "other", ["aspirin", "ASA"]),
        (b"Mercy Hospital\nSt Luke", "hospital", ["Mercy Hospital", "St Luke"]),
        (b"", "name", []),
    ],
)
def test_which_cells_are_terms(content, kind, terms):
    assert read_terms(content, "list.csv", "DRUG", Kind(kind)) == terms


def test_a_spreadsheet_is_read(tmp_path):
    import openpyxl

    book = openpyxl.Workbook()
    for row in (["Term", "Note"], ["Okafor", "x"], [4410938, "y"]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert read_terms((tmp_path / "a.xlsx").read_bytes(), "a.xlsx") == ["Okafor", "4410938"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", None, "a.csv: .* no such file"),
        ("a.json", b"[]", "save this list of terms as .txt"),
        ("../a.txt", b"Secret", "must be in the guideline's folder"),
        ("a.txt", b"Secret\nN\xfa\xf1ez", "a.txt:2: this is not UTF-8"),
        ("a.txt", b"Secret " * 200, "a.txt:1: a term has over"),
        ("a.csv", b"Secret,1", "a.csv:1: there are 2 columns, and none is named `term`"),
        ("a.xlsx", b"Secret", "can't be read as a spreadsheet"),
    ],
)
def test_a_bad_list_stops_init(tmp_path, name, content, message):
    files = {"g.yaml": f"name: g\nlabels: [{{name: A, dictionary: [{name}]}}]"}
    folder = write(tmp_path / "source", files | ({name: content} if content else {}))
    with pytest.raises(GoldspanError, match=message) as caught:
        Project.create(tmp_path / "p", folder / "g.yaml")
    assert "Secret" not in str(caught.value) and not (tmp_path / "p").exists()


def test_lists_go_into_the_project_and_its_backups_and_nowhere_else(listed, tmp_path):
    assert suggested(listed) == ["Okafor", "Eva"]
    assert (listed.folder / "lists/names.csv").stat().st_mode & 0o077 == 0
    assert listed.owns(listed.folder / "allowed.txt")
    assert "Okafor" not in render_handbook(listed.guideline) + listed.guideline.model_dump_json()
    backup(listed, tmp_path / "copy")
    shutil.rmtree(listed.folder / "lists")
    with Project(tmp_path / "copy") as copy:
        assert suggested(copy) == ["Okafor", "Eva"]


def test_a_project_without_its_list_opens_and_says_so_when_tagging(listed, tmp_path):
    (listed.folder / "lists/names.csv").unlink()
    with Project(listed.folder) as project:
        backup(project, tmp_path / "copy")
        with pytest.raises(GoldspanError, match=r"names\.csv: .* no such file"):
            suggested(project)
        with pytest.raises(GoldspanError, match=r"more\.txt: .* no such file"):
            rewrite_guideline(project, LISTED.replace("Eva", "more.txt"), LISTED)


def test_a_worker_needs_no_access_to_the_folder(listed):
    sent = pickle.dumps(listed.guideline)
    shutil.rmtree(listed.folder / "lists")
    assert marks(pickle.loads(sent), "Okafor") == "<PER>Okafor</PER>"


def test_an_edited_list_counts_at_once_even_for_a_trained_model(listed):
    names = ["Abel", "Gil", "Leo", "Ines", "Olga", "Raul", "Sara", "Ivan"]
    write(listed.folder, {"lists/names.csv": "\n".join(["Okafor", *names[:4]])})
    notes = [f"<PER>{a}</PER>, {b} and" for a, b in zip(names[:4], names[4:], strict=True)]
    notes += [f"{b}, <PER>{a}</PER> and" for a, b in zip(names[:4], names[4:], strict=True)]
    add_marked(listed, "a", *notes)
    goldspan.train(listed, "crf", "a")
    assert not any(b"Okafor" in file.read_bytes() for file in listed.models_folder.rglob("*.json"))
    assert suggested(listed, "crf")[0] == "Okafor"
    version = listed.guideline.lists_version()
    write(listed.folder, {"lists/names.csv": "Zork"})
    assert listed.guideline.lists_version() != version
    assert suggested(listed) == ["Zork", "Eva"]
    assert suggested(listed, "crf")[0] == "Zork"


ALLOWING = """
name: g
allow: [Foley catheter, Parkinson's, ED, Bell]
labels:
  - {name: PER, allow: [Paris], repeats: true, patterns: ['(?<=Dr )\\w+']}
  - {name: FIRST, parent: PER}
  - {name: LOC, dictionary: [Paris]}
"""


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("<PER>Foley</PER> put a <PER>FOLEY</PER>\ncatheter", ["Foley"]),
        ("<PER>parkinson\u2019s.</PER> <PER>ED</PER> <PER>Ed</PER>", ["Ed"]),
        ("<PER>Ana Bell</PER>, <PER>Bell</PER>, <PER>Bella</PER>", ["Ana Bell", "Bella"]),
        ("<PER><FIRST>Paris</FIRST></PER> in <LOC>Paris</LOC>", ["Paris"]),
    ],
)
def test_what_lies_within_an_allowed_phrase_is_left_out(before, after):
    text, spans = markup_to_spans(before, "test")
    kept = AllowList(parse_guideline(ALLOWING, "g")).filter(text, spans)
    assert [span.quote(text) for span in kept] == after


def test_the_rules_give_allowed_words_to_another_label_and_do_not_repeat_them():
    markup = "Dr <LOC>Paris</LOC>, Dr <PER>Foley</PER>, a Foley catheter, <PER>Foley</PER>"
    assert marks(parse_guideline(ALLOWING, "g"), markup) == markup


def test_no_allow_list_leaves_every_span():
    spans = [Span(2, 3, "NAME"), Span(0, 1, "NAME")]
    assert AllowList(load_guideline("meddocan")).filter("a b", spans) == spans
