import pytest

from goldspan import GoldspanError, Span, consolidate, preannotate, score, train, workload
from goldspan.corpus.annotation import SetKind, Status
from goldspan.projects.documents.erasure import forget
from goldspan.projects.learning.loop import LearnOptions, learn, run_round
from goldspan.projects.learning.retraining import Demand, is_training
from goldspan.projects.suggestions.training_data import best_examples
from goldspan.projects.team.sealed_sample import seal
from tests.support import NAMES, add_marked, dump, marked, put, run, run_json, triples

NOTES = [f"Nombre: <PER>{name} Ruiz</PER>.\nTiene fiebre y tos." for name in NAMES]
NEW = "Nombre: Hugo Paz.\nTiene fiebre y tos."


@pytest.fixture
def project(unknown_kinds):
    return unknown_kinds


def test_it_starts_from_the_starter_then_learns_and_refreshes_only_what_is_unopened(project):
    opened, unopened = add_marked(project, None, NEW, NEW)
    first = learn(project)
    assert (first.retraining.verdict, first.in_use, first.refreshed) == ("waiting", "starter", 2)
    put(project, "b", opened, [], status=Status.DRAFT)
    add_marked(project, "a", *NOTES)
    report = run_json("learn", "-p", project.folder)
    assert report["retraining"] | {"notes": 0} == {
        "coded_notes": [],
        **{"verdict": "better", "judged": 3, "edits_before": 3, "edits_after": 0, "notes": 0},
    }
    assert len(project.store.models.training_documents("ensemble")) == len(NOTES)
    assert marked(project, "suggestions", unopened) == [("Hugo Paz", "PER")]
    assert marked(project, "suggestions", opened) == []
    before = dump(project)
    assert "Not retrained" in run("learn", "-p", project.folder).stdout
    assert dump(project) == before


def test_a_model_that_does_no_better_is_discarded_and_not_tried_again(project):
    add_marked(project, "a", *NOTES[:4])
    train(project, "ensemble", "a")
    [folder] = project.models_folder.iterdir()
    careless = [f"Nombre: {name} Gil.\nTiene <ORG>fiebre</ORG> y tos." for name in NAMES * 2]
    add_marked(project, "a", *careless[:18], *NOTES[4:11])
    outcome = learn(project).retraining
    assert (outcome.verdict, outcome.edits_before) == ("no better", 0)
    assert outcome.edits_after > 0
    assert list(project.models_folder.iterdir()) == [folder]
    assert learn(project).retraining.verdict == "waiting"


def test_lessons_are_gold_where_there_is_gold_and_never_a_model_s(project):
    gold, voted, stale, _ = add_marked(project, None, *["Ana en Lugo"] * 4)
    person, place = Span(0, 3, "PER"), Span(7, 11, "LOC")
    preannotate(project, "rules", "rules")
    put(project, "a", stale, [])
    consolidate(project, ["a"], "gold")
    put(project, "gold", gold, [place], kind=SetKind.GOLD)
    put(project, "a", gold, [person])
    put(project, "a", stale, [person])
    for name, spans in (("a", [person]), ("b", [person]), ("c", [place])):
        put(project, name, voted, spans)
    lessons = {document.id: triples(spans) for document, spans in best_examples(project, (), None)}
    assert lessons == {gold: [(7, 11, "LOC")], voted: [(0, 3, "PER")], stale: [(0, 3, "PER")]}


def test_sealed_documents_and_their_subject_s_later_ones_train_nothing(project):
    add_marked(project, "a", *NOTES)
    secret = "Nombre: <PER>Zoraida Quiroga</PER>."
    [first] = add_marked(project, "a", secret, subject="s")
    assert run_json("seal", first, "-p", project.folder)["added"] == [first]
    [later] = add_marked(project, "a", secret, subject="s")
    assert train(project, "crf", "a").notes == {"documents are sealed, and were left out": 2}
    assert learn(project).in_use == "ensemble"
    assert project.store.models.trained_on(first) == project.store.models.trained_on(later) == []
    assert not any(b"quiroga" in f.read_bytes().lower() for f in project.models_folder.glob("*/*"))
    preannotate(project, "ensemble", "m")
    assert score(project, "m", "a", sample="sealed").documents == 2
    before = dump(project)
    with pytest.raises(GoldspanError, match="d0, or another document of its subject, has trained"):
        seal(project, ["d0"])
    with pytest.raises(GoldspanError, match="Only 0 more"):
        seal(project, sample=1)
    assert dump(project) == before
    assert forget(project, [first, later]).models_deleted == []


def test_the_queue_puts_doubt_first_and_mixes_in_a_share_that_no_model_chooses(project):
    add_marked(project, "a", *NOTES)
    add_marked(project, None, *[NOTES[0]] * 100)
    odd = add_marked(
        project, None, *(f"Nombre: {name}z de la {name}s, {name}n y tos." for name in NAMES[:5])
    )
    learn(project, every=100)
    drawn = project.store.queue.drawn()
    assert 10 < len(drawn) < 35
    learn(project)
    assert project.store.queue.drawn() == drawn
    coming = run_json("queue", "--limit", "25", "-p", project.folder)
    picked = [entry["document"] for entry in coming if entry["chosen"] != "by lot"]
    assert len(picked) == pytest.approx(25 * (1 - len(drawn) / 105), abs=1)
    assert set(picked[: len(set(odd) - drawn)]) == set(odd) - drawn != set()
    for entry in coming:
        put(project, "a", entry["document"], [])
    assert workload(project, "suggestions", "a", sample="drawn").documents == 25 - len(picked)


def test_a_round_reaches_each_annotators_next_documents_however_far_down_the_queue(project):
    add_marked(project, None, *["Ana"] * 510)
    learn(project, set_name="first", limit=0)
    *_, unassigned, last = project.store.queue.ids()
    project.store.assignments.add(last, "ana")
    learn(project, set_name="first", limit=0)
    assert project.store.sets.head("first", last)
    assert not project.store.sets.head("first", unassigned)


def test_a_seal_outlives_the_document_that_was_named(project):
    named, other = add_marked(project, None, NEW, NEW, subject="s")
    seal(project, [named])
    forget(project, [named])
    assert project.store.seals.ids() == {other}


def test_it_goes_on_learning_when_every_document_is_of_one_subject(project):
    add_marked(project, "a", *NOTES[:4], subject="s")
    assert learn(project).retraining.verdict == "better"
    add_marked(project, "a", *(f"Del <ORG>Banco {name}</ORG>." for name in NAMES), subject="s")
    assert learn(project).retraining.verdict == "better"


def test_gold_that_overrules_what_it_learnt_retrains_it_with_the_same_members(project):
    ids = add_marked(project, "a", *NOTES)
    [new] = add_marked(project, None, NEW)
    train(project, "crf", "a")
    train(project, "ensemble", "a", settings={"members": ["crf"]})
    for name in ids:
        spans = [Span(span.start, span.end, "ORG") for span in project.spans("a", name)]
        put(project, "gold", name, spans, kind=SetKind.GOLD)
    train(project, "crf", "gold")
    assert learn(project).retraining.verdict == "better"
    assert marked(project, "suggestions", new) == [("Hugo Paz", "ORG")]
    assert list(project.models_folder.glob("goldspan-ensemble-*/0/crf.json"))


def test_the_starter_replaces_no_other_suggestions_and_those_are_the_ones_to_beat(project):
    add_marked(project, "other", *NOTES)
    ids = add_marked(project, None, *NOTES[:5])
    train(project, "crf", "other")
    preannotate(project, "crf", "suggestions")
    for name in ids[:4]:
        put(project, "a", name, project.spans("suggestions", name))
    report = learn(project, sources="a")
    assert (report.retraining.edits_before, report.in_use, report.refreshed) == (0, "starter", 0)
    assert marked(project, "suggestions", ids[4]) == [("Ines Ruiz", "PER")]


def test_changed_settings_take_effect_and_finished_work_goes_last_in_the_queue(project):
    finished = add_marked(project, "a", *NOTES)
    waiting = add_marked(project, None, *[NEW] * 10)
    learn(project)
    assert project.store.queue.ids()[10:] == finished
    learn(project, random_share=1)
    assert project.store.queue.drawn() == set(waiting)
    (project.folder / "goldspan.toml").write_text("[preannotators.ensemble]\nmiss_cost = 20")
    assert learn(project).refreshed == 10


def test_on_demand_it_trains_with_nothing_new_and_shows_that_it_is_training(project):
    add_marked(project, "a", *NOTES[:2])
    train(project, "crf", "a")
    [before], seen = project.models_folder.iterdir(), []

    def progress(*_):
        seen.append(is_training(project.folder))

    report = run_round(project, LearnOptions(kind="crf"), progress, Demand.NOW)
    assert report.retraining.verdict == "kept untested"
    assert not before.exists()
    assert seen[0] and not is_training(project.folder)
