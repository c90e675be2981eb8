import pytest

from goldspan import GoldspanError
from goldspan.corpus.span import Code
from tests.support import load, marked, texts

FILE = """
11|t|Eva left.
11|a|She saw Lugo | Vigo.
11\t0\t3\tEva\tPER\t-1
11\t18\t22\tLugo\tLOC\tGEO:31|D07
11\tCID\tD07\tD08

12|t|Nobody came
12|a|
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_documents_mentions_and_concepts(line_end, files, project):
    report = load(project, files({"n.txt": FILE.replace("\n", line_end)}))
    assert texts(project) == {"11": "Eva left. She saw Lugo | Vigo.", "12": "Nobody came "}
    assert marked(project, "a", "11") == [("Eva", "PER"), ("Lugo", "LOC")]
    codes = [span.codes for span in project.spans("a", "11")]
    assert codes == [(), (Code("GEO", "31"), Code("concept", "D07"))]
    assert [note.code for note in report.notes] == ["pubtator_relation"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("18\t22", "17\t21", "5: the quoted text"),
        ("\t0\t3\t", " 0 3 ", "4: this is not a PubTator"),
    ],
)
def test_a_bad_line_is_named_and_its_document_can_be_skipped(old, new, message, files, project):
    folder = files({"n.pubtator": FILE.replace(old, new)})
    with pytest.raises(GoldspanError, match=rf"n\.pubtator:{message}"):
        load(project, folder)
    assert load(project, folder, skip_bad=True).documents_added == 1


def test_a_second_copy_of_a_document_is_not_joined_to_the_first(files, project):
    with pytest.raises(GoldspanError, match="annotates document 1 differently"):
        load(project, files({"n.txt": "1|t|Eva\n1|a|a\n1\t0\t3\tEva\tPER\n\n1|t|Eva\n1|a|a\n"}))
