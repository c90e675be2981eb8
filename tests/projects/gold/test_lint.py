import pytest

from goldspan import lint
from tests.support import add_marked

NAME = "<PER>Lucía Ferrer Gil</PER>"


def missed(project):
    doubts = lint(project, "gold", by="none", resamples=0).tables["doubts"]
    return list(doubts.query("problem == 'missed_mention'")["context"])


@pytest.mark.parametrize(
    ("markup", "found"),
    [
        ("Vino LUCÍA FERRER GIL", ["Vino [[LUCÍA FERRER GIL]]"]),
        ("Vino lucia ferrer gil", ["Vino [[lucia ferrer gil]]"]),
        ("La Sra. Ferrer", ["La Sra. [[Ferrer]]"]),
        ("SRA. GIL", ["SRA. [[GIL]]"]),
        ("Vino <PER>Lucía</PER> Ferrer Gil", ["Vino [[Lucía Ferrer Gil]]"]),
        ("Sra. <PER>Ferrer</PER> Gil", ["Sra. [[Ferrer Gil]]"]),
        ("<PER>Lucía</PER> <PER>Ferrer Gil</PER>", []),
        ("<ORG>Fundación Ferrer Gil</ORG>", []),
        ("La escala de Ferrer", []),
    ],
)
def test_a_name_is_found_in_another_subjects_note(project, markup, found):
    add_marked(project, "gold", NAME, markup)
    assert missed(project) == found


def test_a_word_of_a_name_is_found_in_the_subjects_own_notes(project):
    notes = "<PER>Dra. Ana Del Blanco</PER>", "Blanco vino", "Del blanco, ANA negativos, Dra."
    add_marked(project, "gold", *notes, subject="p1")
    assert missed(project) == ["[[Blanco]] vino"]


def test_a_name_after_a_title_is_found_however_often_it_was_missed(project):
    add_marked(project, "gold", NAME, "Sra. Ferrer. " * 30)
    assert len(missed(project)) == 30


def test_a_word_that_is_hardly_ever_a_name_is_not_one_after_a_title(project):
    add_marked(project, "gold", "<PER>Ministro Gil</PER>", "Sr. Ministro" + ", el Ministro" * 30)
    assert missed(project) == []


@pytest.mark.parametrize("markup", ["Calle Real 7", "<LOC>Calle</LOC> Real 7", "CALLE REAL 7"])
def test_marking_a_part_of_any_mention_keeps_the_finding(project, markup):
    add_marked(project, "gold", *["<LOC>Calle Real 7</LOC>"] * 2, markup)
    assert [one.lower() for one in missed(project)] == ["[[calle real 7]]"]


def test_a_title_need_not_be_marked(project):
    add_marked(project, "gold", "<PER>Dr. Leo Gil</PER>", "Dr. <PER>Leo Gil</PER>")
    assert missed(project) == []
