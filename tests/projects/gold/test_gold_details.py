"""Attributes, codes and relations: their votes, rulings and figures."""

from random import Random

import pytest

from goldspan import GoldspanError, Span, agreement, consolidate, score, settle, workload
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.details import details_of
from goldspan.corpus.span import Code, Relation
from goldspan.projects.documents.guideline_changes import editing_labels
from goldspan.projects.gold import bulk_fixes
from goldspan.projects.gold.disputes import detail_provenance, referee_queue
from tests.support import load, put, run, run_json

TEXT = "No rash on aspirin or heparin"
NEGATED, CAUSES = "ADE 3-7 Negated", "Drug 11-18 Causes ADE 3-7"


def reading(*relations, rash=(3, 7), **details):
    """The relations start from aspirin."""
    return [
        Span(*rash, "ADE", id="rash", **details),
        Span(11, 18, "Drug", id="aspirin", relations=[Relation(*one) for one in relations]),
        Span(22, 29, "Drug", id="heparin"),
    ]


def merge(project, method="majority", referee=None, **readings):
    for name, spans in readings.items():
        put(project, name, "d", spans, text=None if project.store.documents.ids() else TEXT)
    readers = [name for name in project.store.sets.kinds() if name not in ("gold", referee)]
    return consolidate(project, readers, "gold", method=method, referee=referee)


def state(project):
    accepted = details_of(project.store.sets.get("gold", "d").annotation.spans)
    disputed = (one.detail for one in referee_queue(project, "gold") if one.detail)
    return sorted(map(str, accepted)), sorted(map(str, disputed))


def test_two_real_readers_give_the_listed_disputes_and_gold(corpora, tmp_path):
    folder, project = corpora / "inputs/relations", ["-p", tmp_path / "p"]
    run("init", tmp_path / "p", "--guideline-from", folder / "ana")
    for name in ("ana", "ben"):
        run("import", folder / name, "--set", name, *project)
        run("validate", name, *project)
    agreed = run_json("agreement", *project)
    assert (agreed["pairwise_f1"], agreed["attribute_f1"]) == (1, pytest.approx(2 / 3))
    run("consolidate", "ana", "ben", "--into", "gold", *project)
    found = [(d["document"], d["detail"]["name"]) for d in run_json("disputes", "gold", *project)]
    assert sorted(set(found)) == [
        *(("d1", name) for name in ("Causes", "MedDRA", "Negated", "Severity")),
        *(("d2", name) for name in ("Causes", "Reason")),
    ]
    origins = run_json("provenance", "gold", "--details", *project)
    assert sorted(one["detail"] for one in origins if one["document"] == "d1") == [
        "Drug 8-16 Has_dose Dose 17-21",
        "Drug 8-16 RxNorm=11289",
        "Drug 93-104 Has_dose Dose 105-111",
        "Start 0-7 Certain",
        "Start 0-7 Theme Drug 8-16",
    ]


@pytest.mark.parametrize(
    ("method", "values", "accepted", "disputed"),
    [
        ("majority", ["Mild", "Mild", None], ["Mild"], []),
        ("majority", ["Mild", None, None], [], []),
        ("majority", ["Mild", None], [], ["Mild"]),
        ("majority", ["Mild", "Severe", None], [], ["Mild", "Severe"]),
        ("majority", ["Mild", "Mild", "Severe"], ["Mild"], []),
        ("unanimous", ["Mild", "Mild", None], [], ["Mild"]),
        ("union", ["Mild", None, None], ["Mild"], []),
        ("union", ["Mild", "Severe"], [], ["Mild", "Severe"]),
    ],
)
def test_each_method_votes_on_an_attribute(method, values, accepted, disputed, clinical):
    each = [reading(attributes={"Severity": one} if one else {}) for one in values]
    report = merge(clinical, method, **dict(zip("abc", each, strict=False)))
    assert state(clinical) == tuple(
        [f"ADE 3-7 Severity={one}" for one in side] for side in (accepted, disputed)
    )
    assert report.open_disputes == len(disputed)
    assert clinical.store.sets.get("gold", "d").is_done == (not disputed)


def test_a_relation_without_direction_is_the_same_either_way(clinical):
    turned = [*reading()[:2], Span(22, 29, "Drug", relations=[Relation("Interacts", "aspirin")])]
    merge(clinical, a=reading(("Interacts", "heparin")), b=turned)
    assert state(clinical) == (["Drug 11-18 Interacts Drug 22-29"], [])
    assert agreement(clinical).value("relation_f1") == 1


def test_a_ruling_stands_until_the_readers_turn_against_it(clinical):
    merge(clinical, a=reading(("Causes", "rash"), attributes={"Negated": True}), b=reading())
    assert settle(clinical, "gold", "d", "cleo", accept="3-7 negated") == 1
    assert settle(clinical, "gold", "d", "cleo", reject=CAUSES) == 0
    key = clinical.store.sets.get("gold", "d").key
    assert merge(clinical).documents == {"refereed": 1}
    assert (state(clinical), clinical.store.sets.get("gold", "d").key) == (([NEGATED], []), key)
    [origin] = detail_provenance(clinical, "gold")
    assert origin[1:] == (NEGATED, "a", "referee's ruling", "cleo")
    for _ in range(2):
        merge(clinical, a=reading())
        assert state(clinical) == ([], [NEGATED])


def test_a_span_that_is_accepted_brings_the_votes_on_its_details(clinical):
    wider = reading(("Causes", "rash"), rash=(0, 7))
    merge(clinical, a=reading(("Causes", "rash"), attributes={"Negated": True}), b=wider)
    assert state(clinical) == ([], [])
    assert settle(clinical, "gold", "d", "cleo", accept="3-7", reject_rest=True) == 1
    assert state(clinical) == ([CAUSES], [NEGATED])
    assert settle(clinical, "gold", "d", "cleo", reject="3-7") == 0
    assert [span.relations for span in clinical.spans("gold", "d")] == [(), ()]


def test_a_referee_can_give_what_the_guideline_allows_and_nothing_else(clinical):
    merge(clinical, a=reading(attributes={"Severity": "Mild"}), b=reading())
    settle(clinical, "gold", "d", "cleo", accept=["3-7 Severity=severe", "3-7 ICD10=R21", CAUSES])
    assert state(clinical) == (["ADE 3-7 ICD10=R21", "ADE 3-7 Severity=Severe", CAUSES], [])
    assert clinical.spans("gold", "d")[0].codes == (Code("ICD10", "R21", "Rash"),)
    for wrong in ("3-7 Severity=Awful", "3-7 ICD10=X1", "11-18 Negated", "3-7 Causes 11-18"):
        with pytest.raises(GoldspanError, match="no attribute, code or relation"):
            settle(clinical, "gold", "d", "cleo", accept=wrong)
    with pytest.raises(GoldspanError, match="only one value"):
        settle(clinical, "gold", "d", "cleo", accept=["3-7 Severity=Mild", "3-7 Severity=Severe"])


def test_a_referees_reading_settles_a_dispute_over_details_alone(clinical):
    negated = reading(attributes={"Negated": True})
    merge(clinical, referee="cleo", a=negated, b=reading(), cleo=negated)
    assert state(clinical) == ([NEGATED], [])
    assert clinical.store.sets.referees() == {"cleo"}


def test_mentions_of_one_entity_are_agreed_whatever_it_is_called(clinical):
    def linked(name):
        return [Span(11, 18, "Drug", entity=name), Span(22, 29, "Drug", entity=name)]

    merge(clinical, a=linked("e1"), b=linked("x"))
    assert state(clinical) == (["Drug 22-29 same-entity Drug 11-18"], [])


def test_details_and_their_disputes_follow_a_bulk_fix_and_a_rename(clinical):
    merge(
        clinical,
        a=reading(("Causes", "rash"), attributes={"Negated": True}),
        b=reading(("Causes", "rash")),
    )
    bulk_fixes.fix(clinical, "cleo", bulk_fixes.search(clinical, bulk_fixes.Query("rash")), "Stop")
    with editing_labels(clinical) as editor:
        editor.rename("Stop", "Event")
    for _ in range(2):
        assert state(clinical) == (["Drug 11-18 Causes Event 3-7"], ["Event 3-7 Negated"])
        merge(clinical)


def test_a_relation_to_a_dropped_label_is_back_with_it(clinical):
    put(clinical, "a", "d", reading(("Causes", "rash")), text=TEXT)
    with editing_labels(clinical) as editor:
        editor.drop("ADE")
    put(clinical, "a", "d", reading()[1:2])
    with editing_labels(clinical) as editor:
        editor.add("ADE")
    assert list(map(str, details_of(clinical.spans("a", "d")))) == [CAUSES]


@pytest.mark.parametrize("seed", range(5))
def test_random_rulings_hold_through_merges(seed, clinical):
    random, ruled = Random(seed), {}

    def drawn():
        links = random.sample([("Causes", "rash"), ("Treats", "rash")], random.randint(0, 1))
        return reading(*links, attributes=random.choice([{}, {"Negated": True}]))

    merge(clinical, a=drawn(), b=drawn())
    for _ in range(25):
        name, is_accepted = random.choice([NEGATED, CAUSES]), random.random() < 0.5
        before = state(clinical)
        settle(clinical, "gold", "d", "cleo", **{"accept" if is_accepted else "reject": name})
        accepted, disputed = state(clinical)
        assert (name in accepted, name in disputed) == (is_accepted, False)
        assert [{*side} - {name} for side in before] == [{*s} - {name} for s in state(clinical)]
        merge(clinical)
        assert state(clinical) == (accepted, disputed)
        ruled = {
            d.detail: d.accepted for d in clinical.store.sets.get("gold", "d").details if d.referee
        }
        merge(clinical, **{random.choice("ab"): drawn()})
        accepted, disputed = state(clinical)
        for detail, outcome in ruled.items():
            assert str(detail) in disputed or (str(detail) in accepted) == outcome


def test_scores_and_edits_cover_each_type_and_say_what_they_leave_out(clinical):
    truth = reading(("Causes", "rash"), ("Interacts", "heparin"), attributes={"Severity": "Mild"})
    guess = reading(("Treats", "rash"), attributes={"Severity": "Mild", "Negated": True})[:2]
    put(clinical, "a", "d", truth, text=TEXT)
    put(clinical, "model", "d", guess, kind=SetKind.MODEL)
    scored, edits = score(clinical, "model", "a"), workload(clinical, "model", "a")
    assert (scored.value("f1"), scored.value("relation_f1")) == (0.8, 0)
    assert (scored.value("attribute_precision"), scored.value("attribute_recall")) == (0.5, 1)
    assert "other side lacks" in next(iter(scored.notes)) and scored.notes.total() == 1
    by_type = edits.figures.query("by != 'all' and measure == 'details' and figure == 'actions'")
    # The wrong relation is changed, in one action.
    assert dict(zip(by_type["slice"], by_type["value"], strict=True)) == {
        "Negated": 1,
        "Severity": 0,
        "Causes": 1,
        "Interacts": 1,
    }
    assert edits.value("actions") == 1


SPANS = "T1\tADE 3 7\trash\nT2\tDrug 11 18\taspirin\nT3\tDrug 22 29\theparin\n"
DENIED = SPANS + "R1\tCauses Arg1:T2 Arg2:T1\nA1\tNegated R1\n"


def merge_brat(project, files, **readings):
    for name, lines in readings.items():
        load(project, files({"d.txt": TEXT, "d.ann": lines}), set_name=name)
    return consolidate(project, list(readings), "gold")


def test_carried_lines_reach_the_gold_whatever_their_ids(clinical, files):
    merge_brat(clinical, files, a=DENIED, b=DENIED.replace("T1", "T9").replace("R1", "R4"))
    gold = clinical.store.sets.get("gold", "d")
    assert gold.is_done and gold.annotation.carried == {"brat": ("A1\tNegated R1",)}


def test_a_relation_that_would_lose_its_negation_is_disputed(clinical, files):
    report = merge_brat(clinical, files, a=DENIED, b=DENIED + "A2\tSeverity T1 Mild\n")
    assert state(clinical) == ([], ["ADE 3-7 Severity=Mild", CAUSES])
    assert any("of d " in note for note in report.notes)
    run(
        "settle",
        "gold",
        "d",
        "--referee",
        "r",
        "--accept",
        CAUSES,
        "--reject-rest",
        cwd=clinical.folder,
    )
    consolidate(clinical, ["a", "b"], "gold")
    assert state(clinical) == ([CAUSES], [])


def test_a_negated_relation_is_not_released_as_asserted(clinical, files, tmp_path):
    load(clinical, files({"d.txt": TEXT, "d.ann": DENIED}))
    result = run("deidentify", "a", "--out", tmp_path / "out", cwd=clinical.folder)
    assert "Causes" not in next((tmp_path / "out").glob("*.ann")).read_text()
    assert "1 item that was only carried" in result.stdout + result.stderr


def test_mentions_that_both_readers_join_stay_joined(clinical, files):
    both, outer = (f"{SPANS}*\tSame_entity {ids}\n" for ids in ("T1 T2 T3", "T1 T3"))
    merge_brat(clinical, files, a=both, b=outer)
    run("settle", "gold", "d", "--referee", "r", "--reject-rest", cwd=clinical.folder)
    assert state(clinical) == (["Drug 22-29 same-entity ADE 3-7"], [])


def test_two_values_on_a_span_that_is_marked_twice_are_disputed(clinical, files):
    twice = SPANS + "T4\tADE 3 7\trash\nA1\tSeverity T1 Mild\nA2\tSeverity T4 Severe\n"
    merge_brat(clinical, files, a=twice, b=twice)
    assert state(clinical) == ([], ["ADE 3-7 Severity=Mild", "ADE 3-7 Severity=Severe"])


@pytest.mark.parametrize("format", ["xmi", "webanno-tsv"])
def test_a_code_with_a_bar_comes_back_from_uima(clinical, tmp_path, format):
    codes = Code("ATC", "a|b", "x | y\\"), Code("ATC", "c")
    put(clinical, "a", "d", [Span(11, 18, "Drug", codes=codes)], text=TEXT)
    run("export", "a", "--format", format, "--out", tmp_path / "out", cwd=clinical.folder)
    load(clinical, tmp_path / "out", set_name="b")
    assert clinical.spans("b", "d")[0].codes == codes
