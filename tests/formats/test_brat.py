import pytest

from goldspan import GoldspanError, Span, consolidate, export
from goldspan.corpus.span import Code
from goldspan.projects.documents.guideline_changes import editing_labels
from tests.support import load, put, triples

TEXT = "Ana vive en Lugo"
ANN = """\
T1\tPER 0 3\tAna
T7\tLOC 12 16\tLugo
R1\tLives Arg1:T1 Arg2:T7
E1\tLOC:T7 Who:T1
A1\tPast E1
N1\tReference T7 Geo:31\tLugo
#1\tAnnotatorNotes R1\tsure?
*\tSame T1 T7
"""


@pytest.mark.parametrize(
    "ann",
    [
        "\ufeffT1\tPER 0 3\tAna\r\n\r\n",
        "T1\tper 0 3\tAna ",
        "T1 PER 0 3 Ana\n",
        "T1\tPER 0 3\n",
    ],
)
def test_an_ann_file_as_editors_save_it(ann, files, project):
    load(project, files({"n.TXT": TEXT, "n.ann": ann}))
    assert triples(project.spans("a", "n")) == [(0, 3, "PER")]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (TEXT, "T2\tLOC 11 15\tLugo", "quoted text is not what stands at offsets 11-15"),
        (TEXT, "T2\tLOC 12 17", "run past the text"),
        (TEXT, "T2\tLOC 12 17\tLugo", "run past the text"),
        (TEXT, "T2\tLOC 12 12\t", "cover no text"),
        (TEXT, "T2\tLOC twelve 16\tLugo", "not a BRAT line"),
        (TEXT, "T1\tLOC 12 16\tLugo", "T1 is used twice"),
        (TEXT, "A1\tPast T9", "refers to T9"),
        ("Ana 🙂 Eva left", "T2\tPER 8 11\tEva", "quoted text is not what stands at offsets 8-11"),
    ],
)
def test_a_bad_line_is_named_and_no_text_is_quoted(text, line, message, files, project):
    with pytest.raises(GoldspanError, match=rf"n\.ann:2: .*{message}") as error:
        load(project, files({"n.txt": text, "n.ann": f"T1\tPER 0 3\tAna\n{line}\n"}))
    assert "Lugo" not in str(error.value) and "Eva" not in str(error.value)


def test_either_file_of_a_pair_can_be_named(files, project):
    folder = files({"n.txt": TEXT, "n.ann": ANN, "other.txt": "x"})
    for suffix in ("ann", "txt"):
        load(project, folder / f"n.{suffix}", set_name=suffix)
        assert len(project.spans(suffix, "n")) == 2
    assert len(list(project.documents())) == 1


def test_a_text_without_an_ann_file_is_not_done_and_one_with_an_empty_file_is(files, project):
    load(project, files({"a.txt": "x", "a.ann": "", "b.txt": "y"}))
    assert (project.spans("a", "a"), project.spans("a", "b")) == ((), None)
    with pytest.raises(GoldspanError, match=r"c\.txt, is missing"):
        load(project, files({"c.ann": ""}))


def test_relations_and_events_are_carried_to_brat_and_counted_elsewhere(files, project, tmp_path):
    load(project, files({"n.txt": TEXT, "n.ann": ANN}))
    export(project, "a", "brat", tmp_path / "brat")
    assert sorted((tmp_path / "brat/n.ann").read_text().splitlines()) == sorted(ANN.splitlines())
    config = (tmp_path / "brat/annotation.conf").read_text()
    assert config.startswith("[entities]\nPER\nORG\n")
    assert "Lives\tArg1:PER, Arg2:LOC\n" in config and "[attributes]\nPast\tArg:LOC\n" in config
    assert export(project, "a", "conll", tmp_path / "conll").notes.total() == 6


def test_what_refers_to_a_dropped_span_is_counted_not_left_dangling(files, project, tmp_path):
    load(project, files({"n.txt": TEXT, "n.ann": ANN}))
    with editing_labels(project) as editor:
        editor.drop("LOC")
    # The code is part of the dropped span.
    assert export(project, "a", "brat", tmp_path / "out").notes.total() == 5
    assert (tmp_path / "out/n.ann").read_text() == "T1\tPER 0 3\tAna\n"


def test_for_the_brat_editor_a_span_is_split_at_line_breaks(project, tmp_path):
    put(project, "a", "n", [Span(0, 9, "PER")], text="Ana\r\nRuiz")
    export(project, "a", "brat-editor", tmp_path / "out")
    assert (tmp_path / "out/n.ann").read_text() == "T1\tPER 0 3;5 9\tAna Ruiz\n"


def test_a_code_that_looks_like_an_id_is_a_code(files, project):
    ann = "T1\tPER 0 3\tAna\nN1\tReference T1 ICD10:R51\tHeadache T2\n"
    load(project, files({"n.txt": TEXT, "n.ann": ann}))
    assert project.spans("a", "n")[0].codes == (Code("ICD10", "R51", "Headache T2"),)


def test_only_the_stray_and_dangling_lines_are_skipped(files, project):
    ann = ANN + "R2\tLives Arg1:T1 Arg2:T9\n#2\tAnnotatorNotes R2\tsure?\nstray words\n"
    report = load(project, files({"n.txt": TEXT, "n.ann": ann}), skip_bad=True)
    assert [one.partition("n.ann:")[2].partition(" A span")[0] for one in report.skipped] == [
        "11: this is not a BRAT line.",
        "9: it refers to T9, which the file lacks.",
        "10: it refers to R2, which the file lacks.",
    ]
    assert [one.label for one in project.spans("a", "n")[0].relations] == ["Lives"]


@pytest.mark.parametrize(
    "lines",
    [
        ["E1\tLOC:T7 Who:T1 Who2:E1", "A1\tPast E1", "R1\tBefore Arg1:E1 Arg2:T1"],
        ["E1\tLOC:T7 Who:T1", "E2\tLOC:T7", "A1\tPast E2"],
        ["E1\tLOC:T7 Why:E2", "E2\tPER:T1"],
        ["R1\tCoreference Anaphor:T7 Antecedent:T1", "A1\tPast R1"],
        ["*\tSame_entity T1 T7"],
    ],
)
def test_events_and_other_lines_reach_the_gold_as_written(lines, files, project, tmp_path):
    lines = [*ANN.splitlines()[:2], *lines]
    for name in "ab":
        load(project, files({"n.txt": TEXT, "n.ann": "\n".join(lines)}), set_name=name)
    consolidate(project, ["a", "b"], "gold")
    export(project, "gold", "brat", tmp_path / "out")
    written = (tmp_path / "out/n.ann").read_text()
    # The gold may number its spans afresh.
    assert sorted(written.replace("T2", "T7").splitlines()) == sorted(lines)


def test_a_span_over_windows_lines_as_brat_writes_it(files, project):
    ann = "T1\tORG 0 9;10 16\tHospital\r Lucus \nT2\tPER 16 19\tAna\n"
    load(project, files({"n.txt": "Hospital\r\nLucus Ana\r\n", "n.ann": ann}))
    assert [span.extent for span in project.spans("a", "n")] == [((0, 9), (10, 16)), ((16, 19),)]


def test_fragments_may_be_listed_in_any_order(files, project):
    load(project, files({"n.txt": TEXT, "n.ann": "T1\tPER 12 16;0 3\tLugo Ana\r"}))
    assert project.spans("a", "n")[0].extent == ((0, 3), (12, 16))
