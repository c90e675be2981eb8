from collections import Counter

import pytest

from goldspan import GoldspanError, assign, plan_study, preannotate
from goldspan.projects.annotation.annotator_work import next_document, open_document
from goldspan.projects.measures import study_planning
from goldspan.projects.measures.study_planning import cancel_study, extend_study
from goldspan.projects.tools.push_plan import PushOptions, PushPlan
from tests.support import add_marked, dump, put, run


@pytest.fixture
def notes(project):
    add_marked(project, None, *(f"Ana {'x' * number}" for number in range(40)))
    return project


def sizes(project):
    return {doc: len(names) for doc, names in project.store.assignments.readers().items()}


@pytest.mark.parametrize("team", ["ab", "abc"])
def test_each_document_keeps_its_number_of_readers(team, notes):
    assign(notes, list(team), overlap=0.25)
    before, counts = notes.store.assignments.readers(), sizes(notes)
    plan = extend_study(notes, ["a", "b"], 32)
    after = notes.store.assignments.readers()
    assert sizes(notes) == counts and Counter(counts.values())[2] == 10
    assert all(slot.annotator in after[slot.document] for slot in plan.schedule.itertuples())
    assert plan.notes.total() == sum(before[doc] != after[doc] for doc in before) > 0
    assert assign(notes).added == 0


def test_second_readings_wait_for_an_annotators_own_blocks(notes):
    assign(notes, ["a", "b"], overlap=1)
    own = list(plan_study(notes, ["a", "b"], 16).query("annotator == 'a'")["document"])
    assert PushPlan(notes, PushOptions()).documents_of("a")[:8] == own
    for doc in own:
        assert next_document(notes, "a") == doc
        put(notes, "a", doc, [])


def test_a_study_planned_before_any_assignment_says_so_and_is_shared_later(notes):
    assert list(extend_study(notes, ["a", "b"], 32).notes.values()) == [8]
    assign(notes, ["a", "b"], overlap=0.25)
    assert Counter(sizes(notes).values()) == {1: 30, 2: 10}


def test_a_leavers_study_documents_go_to_the_others(notes):
    plan_study(notes, ["a", "b"], 16)
    assert assign(notes, leaving="b").added == 8


def test_a_document_that_is_opened_during_the_draw_stays_out(notes, monkeypatch):
    opened = []

    def open_one(project, assisted):
        if not opened:
            opened.append(open_document(project, "c", assisted[0]).document.id)

    preannotate(notes, "rules", "suggestions")
    monkeypatch.setattr(study_planning, "_check_editor_suggests", open_one)
    plan = extend_study(notes, ["a"], 8, starts_now=True).schedule
    assert len(plan) == 8 and opened[0] not in set(plan["document"])


def test_cancelling_spares_the_checker_and_gives_suggestions_back(notes):
    preannotate(notes, "rules", "suggestions")
    assign(notes, ["a", "b"], overlap=0.25)
    counts, plan = sizes(notes), plan_study(notes, ["a", "b"], 16, checker="c")
    run("study", "cancel", "-p", notes.folder)
    assert sizes(notes) == counts and notes.store.assignments.team() == ["a", "b"]
    slot = next(plan.query("arm == 'unassisted'").itertuples())
    assert open_document(notes, slot.annotator, slot.document).spans
    assert "no study" in run("study", "cancel", "-p", notes.folder, code=1).stderr


def test_cancelling_opens_a_project_that_had_no_assignments_to_everyone_again(notes):
    plan_study(notes, ["a"], 8)
    cancel_study(notes)
    assert next_document(notes, "z") == "d0"


def test_cancelling_keeps_all_work_and_asks_before_it_loses_a_result(notes):
    preannotate(notes, "rules", "suggestions")
    finished, begun, *_ = plan_study(notes, ["a"], 8)["document"]
    put(notes, "a", finished, [])
    open_document(notes, "a", begun)
    before = dump(notes)
    assert "1 finished document," in run("study", "cancel", "-p", notes.folder, code=1).stderr
    assert dump(notes) == before
    run("study", "cancel", "--yes", "-p", notes.folder)
    assert {table for table, rows in dump(notes).items() if rows != before[table]} == {
        "study",
        "assignments",
    }
    assert sizes(notes) == {finished: 1, begun: 1}


@pytest.mark.parametrize(
    ("documents", "shown", "reason"),
    [(8, "suggestions", "too small .* 16 at the very least"), (16, "", "shown no suggestions")],
)
def test_a_study_that_starts_now_must_be_able_to_answer(documents, shown, reason, notes):
    notes.settings.put("app", "suggestions", shown)
    before = dump(notes)
    with pytest.raises(GoldspanError, match=reason):
        extend_study(notes, ["a", "b"], documents, starts_now=True)
    assert dump(notes) == before


def test_the_starters_suggestions_count_and_nobody_is_said_to_have_seen_them(project):
    add_marked(project, None, *("x" * number for number in range(1, 9)))
    with pytest.raises(GoldspanError, match="no suggestion for any document"):
        extend_study(project, ["a"], 8, starts_now=True)
    assert not (project.store.study.slots() or project.store.assignments.exist())
    add_marked(project, None, *(f"Ana {number}" for number in range(8)), split="named")
    extend_study(project, ["a"], 8, split="named", starts_now=True)
    assert not project.store.seals.exposed()


def test_the_command_warns_until_the_study_can_answer(notes):
    command = "study", "plan", "a", "b", "-p", notes.folder, "--documents"
    said = run(*command, 8).stderr
    assert "too small" in said and "No set has a suggestion" in said
    preannotate(notes, "rules", "rules")
    assert "Warning" not in run(*command, 16).stderr
