"""Suggestions that cost more than they save. Both tools' servers are FAKES here."""

import json
from contextlib import nullcontext

import pytest

from goldspan import GoldspanError, Span
from goldspan.analysis.study.crossover_plan import Slot
from goldspan.corpus.annotation import Annotation, SetKind, Status
from goldspan.integrations.label_studio import refresh
from goldspan.integrations.label_studio.connection import NAME, TASK_KEY
from goldspan.projects.annotation.annotator_work import Work, open_document, save_work
from goldspan.projects.suggestions.live_suggester import Suggester
from goldspan.projects.suggestions.withheld_suggestions import Withheld, why_withheld, withheld_in
from goldspan.projects.tools.push_plan import PushOptions, PushPlan
from goldspan.store.revision import Revision
from goldspan.store.suggestions import track_record
from goldspan.store.suggestions.models import Model
from goldspan.store.suggestions.track_record import Version
from tests.support import add_marked, put, run, triples

SET = "suggestions"
ANA, EVA, LUGO = Span(0, 3, "PER"), Span(4, 7, "PER"), Span(8, 12, "LOC")
# The readers mark only ANA, so these leave three edits where a blank page leaves one.
BAD = (EVA, LUGO)


def suggest(project, name, spans, author="m", origin="1"):
    with project.store.transaction():
        project.store.sets.ensure(SET, SetKind.MODEL)
        project.store.sets.save(SET, name, Revision(Annotation(tuple(spans)), author, origin))


def add(project, count, spans=BAD, finished=(ANA,), **version):
    names = add_marked(project, None, *["Ana Eva Lugo"] * count)
    for name in names:
        suggest(project, name, spans, **version)
        if finished is not None:
            put(project, "a", name, finished)
    return names


def counts(project, author="m", origin="1"):
    why = why_withheld(project, SET, Version(author, origin))
    return why and (why.documents, why.edits, why.from_scratch)


@pytest.mark.parametrize("recent_saves", [1, 2_500])
def test_the_latest_twenty_are_judged_and_at_least_five(project, monkeypatch, recent_saves):
    monkeypatch.setattr(track_record, "_RECENT_SAVES", recent_saves)
    monkeypatch.setattr(track_record, "_READINGS", 22)
    add(project, 4)
    assert counts(project) is None
    add(project, 1)
    assert counts(project) == (5, 15, 5)
    add(project, 20)
    assert counts(project) == (20, 60, 20)
    add(project, 12, [ANA])
    assert counts(project) == (20, 24, 20)
    add(project, 1, [ANA])
    assert counts(project) is None


def test_a_trifle_is_let_pass(project):
    add(project, 5, [])
    add(project, 2, [EVA])
    assert counts(project) is None
    add(project, 1, [EVA])
    assert counts(project) == (8, 11, 8)


def test_only_finished_readings_of_ordinary_documents_count_and_once(project):
    first, *_, sealed, practice = add(project, 7)
    project.store.seals.add([sealed])
    project.store.practice.replace([practice])
    put(project, "b", first, [ANA, EVA])
    draft, simulated, live, left_out = add(project, 4, finished=None)
    put(project, "a", draft, [], status=Status.DRAFT)
    put(project, "s", simulated, [], kind=SetKind.SIMULATED)
    put(project, "live-kim", live, [], origin="inception live done 0")
    put(project, "other", left_out, [])
    project.settings.put("app", "leave_out", ["other"])
    assert counts(project) == (5, 4 * 3 + 2, 4 + 2)


def test_suggestions_for_documents_that_a_model_had_learnt_prove_nothing(project):
    names = add(project, 5)
    project.store.models.put(Model("m", "crf", "m-1", "a"), dict.fromkeys(names, 2), [])
    for name in names:
        suggest(project, name, [ANA])
    assert counts(project) == (5, 15, 5)


def test_another_model_starts_afresh_and_a_new_version_within_five_documents(project):
    add(project, 20)
    assert counts(project, "ensemble") is None
    assert counts(project, origin="2") == (5, 15, 5)
    add(project, 2, [ANA], origin="2")
    assert counts(project, origin="2") == (5, 9, 5)
    add(project, 1, [ANA], origin="2")
    assert counts(project, origin="2") is None
    assert withheld_in(project, SET) == []
    add(project, 1, finished=None)
    assert withheld_in(project, SET) == [Withheld(SET, "m", 20, 60, 20, 1)]


def test_a_miss_counts_as_the_ensembles_miss_cost(project):
    add(project, 5, [ANA, EVA, LUGO])
    assert counts(project) == (5, 10, 5)
    (project.folder / "goldspan.toml").write_text("[preannotators.ensemble]\nmiss_cost = 5\n")
    assert counts(project) is None
    add(project, 15)
    assert counts(project) == (20, 5 * 2 + 15 * (2 + 5), 20 * 5)


def test_the_starters_own_miss_cost_counts_for_its_suggestions(project):
    add(project, 5, [ANA, EVA, LUGO], author="starter")
    assert counts(project, "starter") == (5, 10, 5)
    (project.folder / "goldspan.toml").write_text("[preannotators.starter]\nmiss_cost = 5\n")
    assert counts(project, "starter") is None


def test_the_editor_shows_and_records_none_except_in_a_study_or_by_the_setting(project):
    add(project, 5)
    bare, assisted, regardless = add(project, 3, finished=None)
    project.store.study.add(assisted, Slot("a", True, 0))
    sheet = open_document(project, "a", bare)
    save_work(project, "a", bare, Work(spans=[ANA], version=sheet.version, status=Status.DONE))
    assert sheet.spans == project.store.sets.get("a", bare).shown == ()
    assert open_document(project, "a", assisted).spans == BAD
    project.settings.put("suggestions", "always_show", True)
    assert open_document(project, "a", regardless).spans == BAD
    project.settings.put("suggestions", "always_show", "yes")
    with pytest.raises(GoldspanError, match="always_show must be true or false"):
        counts(project)


def test_they_are_withheld_live_and_where_the_set_lacks_a_document(project):
    live = Suggester(None)
    version = live.version(project)
    add(project, 5, author="starter")
    [new] = add_marked(project, None, "Eva")
    assert live.suggest(project, "Eva") == open_document(project, "a", new).spans == ()
    assert live.version(project) == f"{version}-withheld"
    assert triples(Suggester("rules").suggest(project, "Eva")) == [(0, 3, "PER")]
    project.settings.put("suggestions", "always_show", True)
    assert live.version(project) == version


def test_a_push_sends_none_and_says_why_but_a_review_keeps_them(project):
    add(project, 5)
    [name] = add(project, 1, finished=None)
    plan = PushPlan(project, PushOptions())
    assert (plan.suggestions(name, "a"), plan.is_unassisted(name, "a")) == ([], False)
    assert plan.report.withheld == [Withheld(SET, "m", 5, 15, 5, 1)]
    assert PushPlan(project, PushOptions(disputed_in=SET)).suggestions(name, "a") == list(BAD)


def test_a_refresh_takes_them_away_and_gives_them_back(project, monkeypatch):
    shared, *_ = add(project, 5)
    bare, filled = add(project, 2, finished=None)
    remotes = project.store.remotes
    remote, sent = remotes.ensure(NAME, "b"), {shared: [[]], bare: [[]], filled: [["Eva", "Lugo"]]}
    tokens = {n: remotes.add_task(remote, n, BAD * (n == filled), False).token for n in sent}

    class FakeLabelStudio:
        def tasks(self, *_):
            idle = {"total_annotations": 0, "cancelled_annotations": 0, "draft_exists": False}
            for name, predictions in sent.items():
                data = {"doc_id": name, TASK_KEY: tokens[name]}
                yield {"id": name, "data": data, "total_predictions": len(predictions), **idle}

        def import_predictions(self, _, predictions):
            for one in predictions:
                sent[one["task"]].append([result["value"]["text"] for result in one["result"]])

    monkeypatch.setattr(refresh, "connected", lambda _: nullcontext(FakeLabelStudio()))
    monkeypatch.setattr(refresh, "find_project", lambda *_: 1)
    monkeypatch.setattr(refresh, "remote_project", lambda *_, **__: 1)
    assert [refresh.refresh_tasks(project, SET) for _ in range(2)] == [1, 0]
    add(project, 5, [ANA])
    add(project, 5, [ANA])
    assert [refresh.refresh_tasks(project, SET) for _ in range(2)] == [3, 0]
    assert sent[bare] == sent[shared] == [[], ["Eva", "Lugo"]]
    assert sent[filled] == [["Eva", "Lugo"], [], ["Eva", "Lugo"]]
    assert remotes.task(remote, filled).offers == (BAD, (), BAD)


def test_status_gives_both_counts_and_the_setting(project):
    add(project, 5)
    said = run("status", "-p", project.folder).stdout
    assert "they leave 15 edits, and a blank page 5." in said
    assert "`always_show = true` under [suggestions] in goldspan.toml" in said
    assert json.loads(run("status", "--json", "-p", project.folder).stdout)["withheld"] == [
        {
            "set_name": SET,
            "model": "m",
            "documents": 5,
            "edits": 15,
            "from_scratch": 5,
            "miss_cost": 1,
            "setting": "suggestions.always_show",
        }
    ]
