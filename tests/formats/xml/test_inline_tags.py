import pytest

from goldspan import GoldspanError, Span, export
from tests.support import load, put, texts, triples


def test_both_spellings_nest_and_other_angle_brackets_are_text(files, project):
    marked = 'K <3 & <TAG TYPE="ORG">CD <loc>Lugo</LOC></TAG> <a@b.es> &lt;PER>'
    load(project, files({"n.txt": marked}))
    assert texts(project) == {"n": "K <3 & CD Lugo <a@b.es> <PER>"}
    assert triples(project.spans("a", "n")) == [(7, 14, "ORG"), (10, 14, "LOC")]


def test_markup_that_is_no_label_leaves_a_file_plain(files, project):
    load(project, files({"n.txt": "<b>Ana</b> &amp;"}), set_name=None)
    assert texts(project) == {"n": "<b>Ana</b> &amp;"}


def test_among_tagged_files_one_without_tags_is_done(files, project):
    load(project, files({"a.txt": "Nada", "b": "<PER>Ana</PER>"}))
    assert project.spans("a", "a") == ()


@pytest.mark.parametrize(
    ("line", "cause"),
    [("y <PER>Eva", "never closed"), ("y </LOC>", "never opened"), ("y <PER></PER>", "no text")],
)
def test_a_bad_tag_is_named_by_line_and_column(line, cause, files, project):
    with pytest.raises(GoldspanError, match=rf"n\.txt:2: the tag in column 3 .*{cause}"):
        load(project, files({"n.txt": f"<PER>Ana</PER>\n{line}"}))


def test_crossing_spans_are_counted(project, tmp_path):
    put(project, "a", "n", [Span(0, 6, "PER"), Span(4, 11, "LOC")], text="Ana de Lugo")
    report = export(project, "a", "inline", tmp_path / "out")
    assert report.notes == {"spans cross another span, and were left out": 1}
    assert (tmp_path / "out/n.txt").read_text() == "<PER>Ana de</PER> Lugo"
