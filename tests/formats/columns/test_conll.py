import pytest

from goldspan import GoldspanError, export
from tests.support import load, put, span_on, texts, triples


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("n.conll", "Ana\tB-PER\nRuiz\tI-PER\n#\tO\n\nLugo\tB-LOC\n"),
        ("n.conll", "\ufeff# a comment\r\nAna B-PER\r\nRuiz L-PER\r\n# O\r\n \r\n\r\nLugo u-loc"),
        ("n.txt", "-DOCSTART- -X- O\n\nAna NNP I-PER\nRuiz NNP I-PER\n# SYM O\n\nLugo NNP S-LOC\n"),
        ("n.tsv", "Ana\tB-PER\nRuiz\tE-PER\n#\tO\n\nLugo\tI-LOC\n"),
    ],
)
def test_schemes_and_layouts(name, content, files, project):
    load(project, files({name: content}))
    assert texts(project) == {"n": "Ana Ruiz #\nLugo"}
    assert triples(project.spans("a", "n")) == [(0, 8, "PER"), (11, 15, "LOC")]


def test_documents_in_one_file_are_numbered(files, project):
    load(project, files({"n.conll": "-DOCSTART- O\n\na O\n\n-DOCSTART- O\n\nb O\n"}))
    assert texts(project) == {"n-1": "a", "n-2": "b"}


def test_a_row_without_a_tag_is_named(files, project):
    with pytest.raises(GoldspanError, match=r"n\.conll:2: expected a token"):
        load(project, files({"n.conll": "Ana B-PER\nRuiz\n"}))


def test_prose_that_ends_in_the_letter_o_is_not_conll(files, project):
    load(project, files({"n.txt": "Blood group O\nDonor group O\n"}), set_name=None)
    assert texts(project) == {"n": "Blood group O\nDonor group O\n"}


@pytest.mark.parametrize(
    ("format", "tags"), [("conll", ("B", "I", "B")), ("conll-bilou", ("B", "L", "U"))]
)
def test_what_is_written(format, tags, project, tmp_path):
    text = "  Ana Ruiz,\nLugo"
    put(
        project,
        "a",
        "n",
        [span_on(text, "Ana Ruiz", "PER"), span_on(text, "Lugo", "LOC")],
        text=text,
    )
    export(project, "a", format, tmp_path / "out")
    expected = "Ana\t{}-PER\nRuiz\t{}-PER\n,\tO\n\nLugo\t{}-LOC\n\n".format(*tags)
    assert (tmp_path / "out/n.conll").read_text() == expected
