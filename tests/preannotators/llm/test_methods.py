import json
from math import log

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldspan import GoldspanError, Span
from goldspan.preannotators.llm.generation import Reply
from goldspan.preannotators.llm.passages import Passage, as_shown
from goldspan.preannotators.llm.prompts.chat_messages import opening_messages
from goldspan.preannotators.llm.prompts.mark_syntax import label_names
from tests.preannotators.llm.fakes import (
    FLAT,
    MAPA,
    NESTED,
    assert_valid,
    capricious,
    drive,
    intent_on,
    method_for,
)
from tests.support import awkward_text, triples

VISIT = "Hace 3 años vino Ana, de 3 años, con Anabel y con su madre a la consulta de Lugo."


def listed(*items):
    keys = ("text", "label", "before")
    return Reply(json.dumps({"mentions": [dict(zip(keys, item, strict=False)) for item in items]}))


def test_whatever_a_model_prefers_a_json_list_has_valid_spans(tokens):
    found = []

    @settings(max_examples=30)
    @given(awkward_text, st.integers(0, 1000))
    def check(noise, seed):
        text = as_shown(f"Ana {noise} de Núñez {noise}.")
        model = capricious(seed, tokens.size)
        answer, _, _ = drive(method_for(MAPA, "json"), Passage(text), tokens.vocabulary, model)
        assert_valid(text, answer.spans, MAPA)
        found.extend(answer.spans)

    check()
    assert {len(MAPA.ancestors(span.label)) for span in found} == {0, 1}


@pytest.mark.parametrize("name", ["json", "verify", "inline"])
def test_a_model_that_imitates_an_example_gets_its_spans(tokens, name):
    example = Passage("Ana: Gil, (Gil)", (Span(0, 3, "PER"), Span(11, 14, "PER_NAME")))
    method = method_for(FLAT, name)
    written = method.write(example)
    assert triples(method.read(example, Reply(written)).spans) == triples(example.spans)
    model = intent_on(tokens.vocabulary, written, tokens.size)
    assert triples(drive(method, example, tokens.vocabulary, model)[0].spans) == triples(
        example.spans
    )


@pytest.mark.parametrize(
    ("items", "starts", "invalid"),
    [
        ([("3 años", "per")], [5], 0),
        ([("3 años", "per", "de")], [25], 0),
        ([("Ana", "per"), ("3 años", "per")], [17, 25], 0),
        ([("Lugo", "loc"), ("Ana", "per")], [76, 17], 0),
        ([("Ana", "per"), ("Ana", "per"), ("Eva", "per"), ("", "per"), ("Lugo", "x")], [17], 4),
    ],
)
def test_a_server_s_mentions_land_on_the_right_occurrence(items, starts, invalid):
    answer = method_for(NESTED, "json").read(Passage(VISIT), listed(*items))
    assert ([span.start for span in answer.spans], answer.invalid) == (starts, invalid)


@pytest.mark.parametrize(
    ("reply", "starts", "invalid"),
    [
        (VISIT.replace("Ana,", "[Ana|per],"), [17], 0),
        (VISIT.replace("Ana,", "[Ana|PER],").replace("Hace ", "Hase  "), [17], 0),
        (
            f"Sure! Here is the text:\n\n{VISIT.replace('Lugo', '[Lugo|loc]')}\nAnything else?",
            [76],
            0,
        ),
        (VISIT.replace("Ana,", "[Anna|per],").replace("Lugo", "[Lugo|town]"), [], 2),
        (VISIT.replace("Ana,", "[Ana,").replace("Lugo", "[Lugo|loc]"), [76], 1),
    ],
)
def test_a_free_answer_is_realigned_and_never_moves_a_span(reply, starts, invalid):
    answer = method_for(NESTED, "free").read(Passage(VISIT), Reply(reply))
    assert ([span.start for span in answer.spans], answer.invalid) == (starts, invalid)


@pytest.mark.parametrize("name", ["json", "verify", "inline", "free"])
@pytest.mark.parametrize(
    "reply", ["I can't help with personal data.", "{}", VISIT[:40], '{"mentions": [{']
)
def test_a_refusal_or_half_an_answer_is_a_failure(name, reply):
    with pytest.raises(GoldspanError):
        method_for(FLAT, name).read(Passage(VISIT, (Span(17, 20, "PER"),)), Reply(reply))


@pytest.mark.parametrize("name", ["", "REDACTED", "Eva"])
def test_a_free_copy_that_lacks_a_name_is_a_failure(name):
    for word in ("Ana", "Lugo", "Hace"):
        with pytest.raises(GoldspanError, match="left out or replaced"):
            method_for(FLAT, "free").read(Passage(VISIT), Reply(VISIT.replace(word, name, 1)))


def test_xml_marks_that_do_not_match_are_invalid():
    reply = Reply(VISIT.replace("Lugo", "<per>Lugo</loc>"))
    assert method_for(NESTED, "free", marks="xml").read(Passage(VISIT), reply) == ([], 1)


def test_verify_relabels_and_refuses_candidates():
    method, passage = (
        method_for(NESTED, "verify"),
        Passage(VISIT, (Span(5, 11, "PER"), Span(76, 80, "PER"))),
    )
    keys = method.constraint(passage).json_schema["required"]
    assert keys == ["Hace [3 años]", "consulta de [Lugo]"]
    reply = Reply(json.dumps(dict(zip(keys, ["none", "loc"], strict=True))))
    assert triples(method.read(passage, reply).spans) == [(76, 80, "LOC")]


def test_a_span_s_confidence_is_that_of_its_own_tokens():
    parts = [("é ", 0.1), ("[", 0.5), ("Ana", 1), ("|per]", 0.8), (" vino", 0.1)]
    reply = Reply("é [Ana|per] vino", [(len(text.encode()), log(p)) for text, p in parts])
    assert method_for(FLAT).read(Passage("é Ana vino"), reply).spans[0].confidence == 0.4


def test_short_names_tell_labels_apart():
    assert list(label_names(FLAT, short=True).values()) == ["per", "per name", "none_", "a"]
    assert len(set(label_names(MAPA, short=True).values())) == len(MAPA.labels)


def test_the_prompt_has_the_guideline_s_labels_rules_and_examples():
    example = Passage("Vino Ana", (Span(5, 8, "PERSON"),))
    system, question, answer = opening_messages(
        MAPA, method_for(MAPA, label_names="full"), [example]
    )
    assert all(part in system["content"] for part in (*MAPA.by_name, *MAPA.rules.negative))
    assert (question["content"], answer["content"]) == ("Vino Ana", "Vino [Ana|PERSON]")
