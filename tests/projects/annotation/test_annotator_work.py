import pytest

from goldspan import GoldspanError, Span, consolidate, plan_study
from goldspan.corpus.annotation import SetKind, Status
from goldspan.corpus.errors import AccessError, ConflictError
from goldspan.projects.annotation.annotator_work import (
    Work,
    next_document,
    open_document,
    save_work,
)
from goldspan.projects.annotation.practice_documents import check_practice, choose_practice
from goldspan.projects.documents.erasure import forget
from goldspan.projects.documents.guideline_changes import editing_labels
from goldspan.projects.team.assignment import assign
from goldspan.projects.team.sealed_sample import seal
from tests.support import add_marked, dump, put, triples

ANA, LUGO = Span(0, 3, "PER"), Span(4, 8, "LOC")


def save(project, name, doc, spans=None, status=Status.DONE, **more):
    sheet = open_document(project, name, doc)
    spans = sheet.spans if spans is None else spans
    save_work(project, name, doc, Work(spans=spans, version=sheet.version, status=status, **more))


@pytest.fixture
def suggested(project):
    put(project, "suggestions", "d", [ANA], text="Ana Lugo", kind=SetKind.MODEL)
    return project


def test_what_was_shown_is_fixed_on_opening(suggested):
    open_document(suggested, "a", "d")
    put(suggested, "suggestions", "d", [LUGO], kind=SetKind.MODEL)
    assert "d" in suggested.store.seals.unsealable() and not suggested.store.queue.unopened()
    save(suggested, "a", "d")
    assert suggested.store.sets.get("a", "d").shown == (ANA,)


def test_the_rules_stand_in_and_sealed_documents_get_nothing(project):
    add_marked(project, None, "Ana Lugo", "Eva")
    seal(project, ["d1"])
    assert triples(open_document(project, "a", "d0").spans) == triples([ANA, LUGO])
    assert open_document(project, "a", "d1").spans == ()


def test_the_editor_carries_out_a_study(project):
    add_marked(project, None, *(f"Ana {number}" for number in range(12)))
    plan, met = plan_study(project, ["a", "b"], 8).query("annotator == 'a'"), []
    while doc := next_document(project, "a"):
        met.append((doc, "assisted" if open_document(project, "a", doc).spans else "unassisted"))
        save(project, "a", doc)
    assert met == list(zip(plan["document"], plan["arm"], strict=True))


def test_a_finished_document_stays_finished_until_it_is_accepted_again(suggested):
    save(suggested, "a", "d", seconds=5)
    consolidate(suggested, "a", "gold")
    save(suggested, "a", "d", [], Status.SKIPPED)
    save(suggested, "a", "d")
    save(suggested, "a", "d", [LUGO], Status.DRAFT, seconds=9)
    assert suggested.spans("a", "d") == (ANA,) and not suggested.store.sets.stale("gold")
    assert next_document(suggested, "a") == "d"
    save(suggested, "a", "d")
    assert suggested.spans("a", "d") == (LUGO,) and suggested.store.sets.get("a", "d").seconds == 9


def test_a_save_can_be_repeated_but_overwrites_nothing_unseen(suggested):
    work = Work(
        spans=[LUGO], version=open_document(suggested, "a", "d").version, status=Status.DONE
    )
    for _ in range(2):
        save_work(suggested, "a", "d", work)
    assert len(suggested.store.sets.history("a", "d")) == 1
    put(suggested, "a", "d", [])
    with pytest.raises(ConflictError):
        save_work(suggested, "a", "d", work)


def test_work_from_another_tool_replaces_untouched_suggestions(suggested):
    open_document(suggested, "a", "d")
    put(suggested, "a", "d", [LUGO], shown=(ANA,))
    assert open_document(suggested, "a", "d").spans == (LUGO,) and not next_document(suggested, "a")


def test_a_draft_follows_a_rename_and_stays_with_its_annotator(suggested):
    save(suggested, "b", "d", [LUGO], Status.DRAFT)
    with editing_labels(suggested) as editor:
        editor.rename("LOC", "TOWN")
    assign(suggested, annotators=["a", "b"], overlap=0)
    assert open_document(suggested, "b", "d").spans == (Span(4, 8, "TOWN"),)
    assert next_document(suggested, "a") is None


def test_a_planted_error_is_shown_and_undone(suggested):
    put(suggested, "suggestions", "d", [ANA, LUGO], kind=SetKind.MODEL)
    suggested.settings.put("app", "plant", 1)
    assert open_document(suggested, "a", "d").spans != (ANA, LUGO)
    save(suggested, "a", "d")
    assert suggested.spans("a", "d") == (ANA, LUGO)


def test_whoever_has_seen_a_documents_gold_is_never_given_it(suggested):
    put(suggested, "gold", "d", [LUGO], kind=SetKind.GOLD)
    choose_practice(suggested, 1)
    with pytest.raises(AccessError):
        save(suggested, "a", "d")
    assert check_practice(suggested, "a", "d", [ANA]).slips == [(ANA, None), (None, LUGO)]
    choose_practice(suggested, 0)
    assert (next_document(suggested, "a"), next_document(suggested, "b")) == (None, "d")


def test_forgetting_takes_drafts_and_questions(suggested):
    open_document(suggested, "a", "d")
    suggested.store.questions.ask("a", "d", ANA, "Is Ana a name?")
    forget(suggested, ["d"])
    assert not (dump(suggested)["drafts"] or dump(suggested)["questions"])


def test_a_wrong_setting_is_named(suggested):
    suggested.settings.put("app", "doubt_below", 7)
    with pytest.raises(GoldspanError, match=r"goldspan\.toml: \[app\] doubt_below"):
        open_document(suggested, "a", "d")
