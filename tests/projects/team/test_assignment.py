from collections import Counter

import pytest

from goldspan import GoldspanError
from goldspan.projects.team.assignment import assign
from tests.support import add_marked, dump, put, run_json

TEAM = ["ana", "ben", "cleo"]


def filled(project):
    add_marked(project, None, *["a"] * 90, metadata={"Ward": "big"})
    add_marked(project, None, *["a"] * 30, metadata={"Ward": "small"})
    return project


def dealt(project, annotators=TEAM, **options):
    assign(project, annotators=annotators, **options)
    return project.store.assignments.readers()


@pytest.mark.parametrize("seed", range(3))
def test_loads_strata_and_pairs_are_even(seed, project):
    readers = dealt(filled(project), overlap=0.2, by=["ward"], seed=seed)
    pairs = Counter(frozenset(names) for names in readers.values() if len(names) > 1)
    assert (len(readers), pairs.total(), len(pairs)) == (120, 24, 3)
    assert max(pairs.values()) - min(pairs.values()) <= 1
    assert Counter(name for names in readers.values() for name in names) == dict.fromkeys(TEAM, 48)
    small = [readers[f"d{number}"] for number in range(90, 120)]
    assert sum(len(names) > 1 for names in small) == 6
    assert all(abs(sum(name in names for names in small) - 12) <= 1 for name in TEAM)


def test_a_seed_gives_the_same_draw(new_project):
    draws = [dealt(filled(new_project()), seed=seed) for seed in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]


def test_again_moves_nothing_and_takes_in_new_documents(project):
    first = dealt(filled(project), seal=6)
    before = dump(project)
    assert (dealt(project, seal=6), dump(project)) == (first, before)
    assert {len(first[name]) for name in project.store.seals.ids()} == {2}
    add_marked(project, None, "b", "c")
    second = dealt(project, [])
    assert len(second) == 122 and first.items() <= second.items()


def test_only_a_leaver_s_unfinished_documents_move(project):
    first = dealt(filled(project), overlap=0.2)
    finished = [name for name, names in first.items() if "ben" in names][:5]
    for name in finished:
        put(project, "ben", name, [])
    report = run_json("assign", "--leaving", "ben", "-p", project.folder)
    assert {name: share["added"] > 15 for name, share in report["annotators"].items()} == {
        "ana": True,
        "cleo": True,
    }
    for name, names in project.store.assignments.readers().items():
        assert first[name] - {"ben"} <= names <= {"ana", "cleo"}
        assert len(names) == len(first[name]) - (name in finished)


def test_a_place_that_nobody_could_take_waits_for_a_newcomer(project):
    dealt(filled(project), ["ana", "ben"], overlap=0.5)
    assert assign(project, leaving=["ben"]).notes.total() == 60
    assert sum(names == {"ana", "cleo"} for names in dealt(project, ["cleo"]).values()) == 60


def test_whoever_has_begun_a_document_keeps_it(project):
    ids = add_marked(project, "cleo", *"abc")
    assert dealt(project, overlap=0) == {name: {"cleo"} for name in ids}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"annotators": []}, "Name the annotators"),
        ({"by": ["floor"]}, "No document has `floor`"),
        ({"leaving": ["dan"]}, "dan has no documents"),
        ({"seal": 500}, "Only 120 more"),
    ],
)
def test_a_refusal_changes_nothing(options, message, project):
    before = dump(filled(project))
    with pytest.raises(GoldspanError, match=message):
        dealt(project, **options)
    assert dump(project) == before
