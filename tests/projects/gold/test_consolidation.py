import pytest

from goldspan import GoldspanError, Span, consolidate, export, score
from goldspan.corpus.annotation import SetKind, Status
from goldspan.projects.documents.guideline_changes import editing_labels
from goldspan.projects.gold.disputes import open_disputes
from tests.support import dump, put

ANA, LUGO = Span(0, 3, "PER"), Span(4, 8, "LOC")
READERS = ["a", "b", "c"]


@pytest.fixture
def read(project):
    for name in ("most", "tie", "alone"):
        put(project, "a", name, [ANA, LUGO], text="Ana Lugo")
    put(project, "b", "most", [ANA])
    put(project, "c", "most", [ANA])
    put(project, "b", "tie", [ANA])
    put(project, "c", "tie", [ANA], status=Status.DRAFT)
    put(project, "b", "alone", [], status=Status.SKIPPED)
    consolidate(project, READERS, "gold")
    return project


def test_only_those_who_finished_a_document_vote_on_it(read):
    assert read.store.sets.reviews("gold") == {
        "most": "agreed",
        "tie": "disputed",
        "alone": "single-read",
    }
    assert [read.spans("gold", name) for name in ("most", "tie", "alone")] == [
        (ANA,),
        None,
        (ANA, LUGO),
    ]
    [dispute] = open_disputes(read, "gold")["tie"]
    assert (dispute.span, dispute.marked_by) == (LUGO, ("a",))


def test_a_second_run_adds_nothing(read):
    before = dump(read)
    consolidate(read, READERS[::-1], "gold")
    assert dump(read) == before


def test_export_with_open_disputes_takes_a_choice(read, tmp_path):
    with pytest.raises(GoldspanError, match="open disputes"):
        export(read, "gold", "brat", tmp_path / "out")
    assert not (tmp_path / "out").exists()
    assert export(read, "gold", "brat", tmp_path / "skip", disputed="skip").documents == 2
    export(read, "gold", "brat", tmp_path / "all", disputed="include")
    assert (tmp_path / "all/tie.ann").read_text() == "T1\tPER 0 3\tAna\n"


def test_a_referee_settles_a_dispute_until_a_reader_edits_again(read):
    put(read, "referee", "tie", [ANA, LUGO])
    put(read, "referee", "most", [])
    consolidate(read, READERS, "gold", referee="referee")
    consolidate(read, READERS, "gold")
    assert (read.spans("gold", "tie"), read.spans("gold", "most")) == ((ANA, LUGO), (ANA,))
    put(read, "b", "tie", [])
    assert read.store.sets.stale("gold") == ["tie"]
    notes = consolidate(read, READERS, "gold", referee="referee").notes
    assert (read.store.sets.stale("gold"), read.store.sets.disputed("gold")) == ([], ["tie"])
    assert notes["documents were edited after the referee's ruling, who must update it"] == 1
    put(read, "referee", "tie", [LUGO])
    consolidate(read, READERS, "gold", referee="referee")
    notes = consolidate(read, ["a"], "gold").notes
    assert read.spans("gold", "tie") == (LUGO,)
    assert notes == {"documents now rest on fewer readings than before": 1}


def test_gold_made_while_a_label_was_dropped_is_stale_once_it_is_back(read):
    with editing_labels(read) as editor:
        editor.drop("LOC")
    consolidate(read, READERS, "gold")
    assert (read.spans("gold", "tie"), read.store.sets.stale("gold")) == ((ANA,), [])
    with editing_labels(read) as editor:
        editor.add("LOC")
    assert read.store.sets.stale("gold") == ["tie"]
    consolidate(read, READERS, "gold")
    assert (read.store.sets.disputed("gold"), read.store.sets.stale("gold")) == (["tie"], [])


def test_gold_that_no_person_read_is_pointed_out(read):
    put(read, "model", "new", [ANA], text="Ana", kind=SetKind.MODEL)
    assert consolidate(read, ["a", "model"], "g").notes == {
        "documents were finished by models alone": 1
    }


def test_gold_that_was_set_directly_and_people_s_sets_are_never_overwritten(read):
    put(read, "gold", "tie", [LUGO], kind=SetKind.GOLD)
    consolidate(read, READERS, "gold")
    assert read.spans("gold", "tie") == (LUGO,)
    with pytest.raises(GoldspanError, match="c is a person set"):
        consolidate(read, ["a", "b"], "c")


def test_a_comparison_says_how_many_documents_it_left_out(read):
    report = score(read, "b", "a")
    assert (report.documents, report.left_out, report.total.recall) == (2, 1, 0.5)


def test_an_export_never_mixes_with_earlier_files_unasked(read, files):
    folder = files({"most.ann": "mine", "other": "mine"})
    with pytest.raises(GoldspanError, match="--overwrite"):
        export(read, "a", "brat", folder)
    assert export(read, "a", "brat", folder, overwrite=True).notes.total() == 1
    with pytest.raises(GoldspanError, match="part of the project"):
        export(read, "a", "jsonl", read.folder / "project.db", overwrite=True)
    assert [(folder / name).read_text()[:2] for name in ("most.ann", "other")] == ["T1", "mi"]
