import pytest

from goldspan import GoldspanError, Span
from goldspan.corpus.annotation import Status
from goldspan.projects.annotation.question_examples import draft_example, preview
from goldspan.projects.annotation.questions_and_answers import answer, ask_question, find_questions
from tests.projects.annotation.test_annotator_work import save
from tests.support import add_marked, dump, put, span_on

LINE = "Hoy <PER>Lucía Ferrer</PER>, NHC 4471, vino de <LOC>Lugo</LOC> con su perro guía y Okafor."


def ask(project, markup, words):
    [doc] = add_marked(project, "a", markup)
    ask_question(project, "a", doc, span_on(project.document(doc).text, words, ""), "This?")
    return find_questions(project)[-1]


@pytest.mark.parametrize(
    ("markup", "words", "draft"),
    [
        ("x\n<PER>Ana</PER> de <LOC>Lugo</LOC>\nx", "Lugo", "<PER>Ana</PER> de [[Lugo]]"),
        ("<ORG>Club Lugo</ORG>", "Lugo", "<ORG>Club [[Lugo]]</ORG>"),
        ("<PER>Ana\nGil</PER> de Lugo", "Lugo", "<PER>Ana\nGil</PER> de [[Lugo]]"),
        (f"x Okafor{' y' * 38} Lugo", "Lugo", f"Okafor{' y' * 38} [[Lugo]]"),
    ],
)
def test_a_draft_marks_the_other_identifiers_and_cuts_none(project, markup, words, draft):
    assert draft_example(project, ask(project, markup, words)) == draft


def test_a_draft_has_unaccepted_marks_and_other_readers_too(project):
    project.settings.put("app", "suggestions", "")
    question = ask(project, "Ana y Eva de Lugo", "Lugo")
    save(project, "a", "d0", [Span(0, 3, "PER")], Status.DRAFT, actions=1)
    put(project, "b", "d0", [Span(0, 3, "ORG"), Span(6, 9, "PER")])
    assert draft_example(project, question) == "<PER>Ana</PER> y <PER>Eva</PER> de [[Lugo]]"


@pytest.mark.parametrize(
    ("example", "rule", "quoted"),
    [
        ("Hoy <PER>Eva Paz</PER> llega de [[Soria]]", "Mark towns.", []),
        ("<PER>Eva FERRER</PER> llega de [[Lugo]]", "", ["FERRER", "Lugo"]),
        ("Historia 4471, de Okafor", "", ["4471", "Okafor"]),
        ("Llega con su perro guía", "", ["con su perro guía"]),
        ("", "Mark lucia ferrer as a person.", ["lucia ferrer"]),
    ],
)
def test_what_is_kept_of_the_patients_text_is_listed(project, example, rule, quoted):
    question = ask(project, LINE, "Lugo")
    assert preview(project, question, example, "LOC", rule).patient_text == quoted


def test_patient_text_reaches_the_guideline_only_once_the_curator_has_seen_it(project):
    question = ask(project, LINE, "Lugo")
    before = dump(project), project.guideline_file.read_bytes()
    for words, how in (
        ("Yes", {"example": draft_example(project, question)}),
        ("Yes", {"example": "Ferrer, de [[Lugo]]", "harmless": ["Lugo"]}),
        ("Ferrer is a name", {"as_rule": True}),
    ):
        with pytest.raises(GoldspanError, match="quote the patient") as refusal:
            answer(project, "cora", question.key, words, label="LOC", **how)
        assert "Ferrer" not in str(refusal.value)
    assert (dump(project), project.guideline_file.read_bytes()) == before
    answer(project, "cora", question.key, "Yes", example="[[Lugo]]", label="LOC", harmless=["Lugo"])
    assert project.guideline.examples == ("<LOC>Lugo</LOC>",)
    with pytest.raises(GoldspanError, match="has been answered"):
        answer(project, "dan", question.key, "No")


def test_an_example_keeps_the_words_parent_and_may_not_lack_it(files, new_project):
    source = "name: nested\nlabels: [PER, {name: FIRST, parent: PER}, {name: LAST, parent: PER}]"
    project = new_project(files({"g.yaml": source}) / "g.yaml")
    question = ask(project, "<PER><FIRST>Gil</FIRST></PER>", "Gil")
    draft = draft_example(project, question)
    assert preview(project, question, draft, "LAST").example == "<PER><LAST>Gil</LAST></PER>"
    with pytest.raises(GoldspanError, match="lacks its parent"):
        preview(project, question, "[[Paz]]", "LAST")
