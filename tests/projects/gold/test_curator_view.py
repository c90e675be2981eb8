import pytest

from goldspan import GoldspanError, ImportOptions, Span, consolidate, provenance
from goldspan.corpus.annotation import Status
from goldspan.corpus.errors import ConflictError
from goldspan.guidelines.yaml_loader import read_source
from goldspan.projects.annotation.annotator_work import next_document
from goldspan.projects.annotation.outdated_readings import outdated, send_back
from goldspan.projects.annotation.question_examples import draft_example
from goldspan.projects.annotation.questions_and_answers import answer
from goldspan.projects.documents.guideline_changes import editing_labels, rewrite_guideline
from goldspan.projects.documents.uploads import import_uploads
from goldspan.projects.gold.bulk_fixes import IN_PART, UNMARKED, Query, fix, search, undo_fix
from goldspan.projects.gold.curator_view import open_curator_view, save_curator_view
from tests.projects.annotation.test_annotator_work import save
from tests.support import add_marked, dump, marked, put, texts

ANA, BOTH, LUGO = Span(0, 3, "PER"), Span(0, 7, "PER"), Span(8, 12, "LOC")


def rule(project, doc, spans, undecided=()):
    save_curator_view(
        project, "cora", doc, str(open_curator_view(project, doc).gold.key), spans, undecided
    )


def test_the_desks_decisions_are_rulings_that_outlast_a_merge(project):
    put(project, "a", "d", [ANA, LUGO], text="Ana Gil Lugo Eva")
    put(project, "b", "d", [BOTH, LUGO])
    consolidate(project, ["a", "b"], "gold")
    assert search(project, Query("gil"))[0].marked == "(in dispute)"
    first = str(open_curator_view(project, "d").gold.key)
    rule(project, "d", [ANA, LUGO])
    rule(project, "d", [LUGO], [ANA, BOTH])
    assert [one.marked_by for one in open_curator_view(project, "d").gold.disputes] == [
        ("b",),
        ("a",),
    ]
    with pytest.raises(ConflictError):
        save_curator_view(project, "cora", "d", first, [], [])
    rule(project, "d", [BOTH, Span(13, 16, "PER")])
    consolidate(project, ["a", "b"], "gold")
    assert [(*one[1:3], one.proposed_by, one.referee) for one in provenance(project, "gold")] == [
        (0, 7, "b", "cora"),
        (13, 16, "cora", "cora"),
    ]


def test_a_bulk_fix_is_undone_around_later_work(project):
    add_marked(project, "a", "<PER>Lugo</PER> y lugo", "Lugones, <ORG>Club Lugo</ORG>, Lugo")
    consolidate(project, "a", "gold")
    hits = search(project, Query("lugo"))
    assert [hit.marked for hit in hits] == ["PER", UNMARKED, IN_PART, UNMARKED]
    assert sorted(fix(project, "cora", hits, "LOC").values()) == [1, 2]
    consolidate(project, "a", "gold")
    assert marked(project, "gold", "d0") == [("Lugo", "LOC"), ("lugo", "LOC")]
    rule(project, "d1", [*project.spans("gold", "d1"), Span(0, 7, "LOC")])
    undo_fix(project, "cora", project.store.fixes.standing("gold")[0].key)
    assert marked(project, "gold", "d0") == [("Lugo", "PER")]
    assert marked(project, "gold", "d1") == [("Lugones", "LOC"), ("Club Lugo", "ORG")]
    assert not project.store.fixes.standing("gold")


def test_an_answer_becomes_an_example_and_sends_work_back(project):
    add_marked(project, "a", "Hola\nDe <LOC>Lugo</LOC> &lt;3\nFin", "Ana")
    project.store.questions.ask("a", "d0", Span(8, 12, ""), "A place?")
    [question], before = project.store.questions.find(), dump(project)
    with pytest.raises(GoldspanError, match="not a label"):
        answer(project, "cora", question.key, "Yes", example="<NO>Lugo</NO>")
    assert dump(project) == before
    with editing_labels(project) as editor:
        editor.rename("PER", "NAME")
    assert outdated(project) == []
    example = draft_example(project, question)
    answer(project, "cora", question.key, "Yes", example=example, label="LOC", harmless=["Lugo <3"])
    assert project.guideline.examples == ("De <LOC>Lugo</LOC> <3",)
    assert outdated(project) == [("d0", "a", "LOC", True, True), ("d1", "a", "LOC", False, True)]
    send_back(project, outdated(project)[:1])
    for status in (Status.SKIPPED, Status.DONE):
        save(project, "a", next_document(project, "a"), status=status)
    assert next_document(project, "a") is None and len(outdated(project)) == 1


@pytest.mark.parametrize(("stale", "cause"), [("#", "Someone has changed"), ("", "Spans of ORG")])
def test_the_guideline_is_not_rewritten_at_a_loss(project, stale, cause):
    add_marked(project, "a", "<ORG>ONU</ORG>")
    source = read_source(project.guideline_file)
    with pytest.raises(GoldspanError, match=cause):
        rewrite_guideline(project, source.replace("ORG", "FIRM"), source + stale)
    assert read_source(project.guideline_file) == source


def test_an_upload_stays_in_its_folder_and_errors_name_the_file(project):
    with pytest.raises(GoldspanError, match=r"(^|\s)bad\.txt"):
        import_uploads(project, [("bad.txt", b"\xff\xfe\xfa")], ImportOptions())
    import_uploads(project, [("../../a.txt", b"Ana"), ("..\\b.txt", b"Eva")], ImportOptions())
    assert texts(project) == {"a": "Ana", "b": "Eva"} and not list(project.folder.glob("*.txt"))
