import subprocess

import pytest

from goldspan import GoldspanError, Span, consolidate, lint, release, statistics
from tests.support import NAMES, add_marked, load, put, triples


def test_lint_finds_two_labels_missed_mentions_and_violations(project):
    usual = ["En <LOC>Lugo</LOC>"] * 3
    add_marked(
        project, "gold", *usual, "En <ORG>Lugo</ORG>", "De Lugo", "Lugones", "<PER>Gil,</PER> vino"
    )
    doubts = lint(project, "gold").tables["doubts"]
    assert doubts[["document", "problem", "context"]].values.tolist() == [
        ["d3", "two_labels", "En [[Lugo]]"],
        ["d4", "missed_mention", "De [[Lugo]]"],
        ["d6", "violation", "[[Gil,]] vino"],
    ]


def test_a_cross_validated_tagger_disputes_a_slip(project):
    markups = [f"Nombre: <PER>{name}{end}</PER>.\nVino ayer." for name in NAMES for end in "aeiou"]
    slips = add_marked(project, "gold", *markups, "Nombre: Pablo.\nVino <ORG>ayer</ORG>.")[-1:]
    doubts = (
        lint(project, "gold", tagger=True).tables["doubts"].query("problem == 'tagger_disputes'")
    )
    assert doubts[["document", "label"]].values.tolist() == [[*slips, "PER"], [*slips, "ORG"]]


@pytest.fixture
def gold(project):
    agreed, _ = add_marked(project, "a", "<PER>Ana Gil</PER> y ana", "<PER>Eva</PER>")
    put(project, "b", agreed, project.spans("a", agreed))
    put(project, "b", "d1", [])
    consolidate(project, ["a", "b"], "gold")
    return project


def test_statistics(gold):
    found = statistics(gold, "gold")
    names = ("documents", "tokens", "vocabulary", "spans", "tokens_per_span")
    assert ([found.value(name) for name in names], found.left_out) == ([1, 4, 3, 1, 2], 1)


def test_a_release_can_be_checked_and_read_back_and_never_changes(gold, new_project, tmp_path):
    out = tmp_path / "v1"
    with pytest.raises(GoldspanError, match="open disputes"):
        release(gold, "gold", out)
    assert not out.exists()
    release(gold, "gold", out, title="<b>Notes</b>", skip_disputed=True)
    check = ["sha256sum", "--check", "--quiet", "SHA256SUMS"]
    assert subprocess.run(check, cwd=out).returncode == 0
    card = (out / "README.md").read_text("utf-8")
    assert r"\<b\>Notes" in card and "| pairwise_f1 | 0.667 |" in card and "| PER | 1 |" in card
    for source in (out / "brat", out / "jsonl" / "gold.jsonl"):
        load(again := new_project(out / "guideline.yaml"), source)
        assert triples(again.spans("a", "d0")) == [(0, 7, "PER")]
    with pytest.raises(GoldspanError, match="never changes"):
        release(gold, "gold", out, skip_disputed=True)
    (out / "brat" / "d0.ann").write_text("")
    assert subprocess.run(check, cwd=out, capture_output=True).returncode == 1


def test_stale_gold_is_not_released(gold, tmp_path):
    put(gold, "b", "d0", [Span(0, 3, "PER")])
    with pytest.raises(GoldspanError, match="Consolidate again"):
        release(gold, "gold", tmp_path / "v1", skip_disputed=True)
