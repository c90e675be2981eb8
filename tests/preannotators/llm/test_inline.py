from collections import Counter
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldspan import GoldspanError, Span
from goldspan.corpus.markup import markup_to_spans
from goldspan.preannotators.llm.generation import Prompt
from goldspan.preannotators.llm.passages import Passage, as_shown, cut_into_pieces
from tests.preannotators.llm.fakes import (
    FLAT,
    MAPA,
    NESTED,
    assert_valid,
    capricious,
    drive,
    intent_on,
    method_for,
    spelt,
)
from tests.support import awkward_text, triples

OPTIONS = st.fixed_dictionaries(
    {
        "marks": st.sampled_from(["brackets", "xml"]),
        "label_names": st.sampled_from(["short", "full"]),
        "edges": st.sampled_from(["words", "characters"]),
        "bias": st.sampled_from([-3, 0, 12]),
    }
)


def passage_of(noise):
    text = as_shown(f"Ana{noise}[x|PER] Núñez {noise}")
    return Passage("\n".join(text[start:end] for start, end, _ in cut_into_pieces(text, 500)))


def is_in_grammar(tokenizer, gbnf, text):
    import llguidance

    matcher = llguidance.LLMatcher(tokenizer, llguidance.grammar_from("gbnf", gbnf), log_level=0)
    assert not matcher.is_error(), matcher.get_error()
    return matcher.consume_tokens(tokenizer.tokenize_str(text)) and matcher.is_accepting()


@pytest.mark.parametrize("guideline", [FLAT, NESTED, MAPA], ids=lambda g: g.name)
def test_whatever_a_model_prefers_the_text_is_kept_and_the_spans_are_valid(tokens, guideline):
    depths = Counter()

    @settings(max_examples=25)
    @given(awkward_text, OPTIONS, st.integers(0, 1000))
    def check(noise, options, seed):
        passage, method = passage_of(noise), method_for(guideline, **options)
        answer, written, _ = drive(method, passage, tokens.vocabulary, capricious(seed))
        assert_valid(passage.text, answer.spans, guideline)
        assert all(0 <= span.confidence <= 1 for span in answer.spans)
        reply = spelt(tokens.vocabulary, written).decode()
        text, marked, invalid = method.marks.read(reply)
        assert (text, invalid) == (passage.text, 0)
        assert triples(mark.span for mark in marked) == triples(answer.spans)
        assert is_in_grammar(tokens.llguidance, method.constraint(passage).gbnf, reply)
        depths.update(sum(o.contains(span) for o in answer.spans) > 1 for span in answer.spans)

    check()
    assert set(depths) == ({False} if guideline is FLAT else {False, True})


def test_a_draft_never_changes_the_answer(tokens):
    @settings(max_examples=30)
    @given(awkward_text, OPTIONS, st.integers(0, 1000), st.integers(1, 64))
    def check(noise, options, seed, draft):
        passage, model = passage_of(noise), capricious(seed)
        plain = drive(method_for(MAPA, **options, draft=0), passage, tokens.vocabulary, model)
        wrong = (Span(0, 3, "PERSON"), Span(1, len(passage.text), "DATE"))
        for hints in ((), wrong, tuple(plain[0].spans)):
            method = method_for(MAPA, **options, draft=draft)
            drafted = drive(method, passage._replace(spans=hints), tokens.vocabulary, model)
            assert drafted[:2] == plain[:2]

    check()


@pytest.mark.parametrize("marks", ["brackets", "xml"])
@pytest.mark.parametrize(
    ("guideline", "markup", "edges"),
    [
        (FLAT, "(<PER>Ana</PER>), DR<PER_NAME>Gil Núñez</PER_NAME>.\n<PER>70</PER>años", "words"),
        (
            FLAT,
            "the<PER>or</PER>y 김<PER>철수</PER>는 <PER>🙂</PER>🙃<PER>e\u0301</PER>",
            "characters",
        ),
        (FLAT, "<PER>王</PER><PER>小明</PER>说", "words"),
        (NESTED, "<LOC>Casa de <PER>Ana</PER></LOC>", "words"),
        (MAPA, "A <PERSON><FAMILY_NAME>Ruiz</FAMILY_NAME></PERSON>.", "words"),
    ],
)
def test_a_model_gets_the_spans_it_wants_even_inside_tokens(
    tokens, marks, guideline, markup, edges
):
    text, spans = markup_to_spans(markup, "test")
    method = method_for(guideline, marks=marks, edges=edges)
    model = intent_on(tokens.vocabulary, method.write(Passage(text, spans)), tokens.size)
    answer, _, _ = drive(method, Passage(text), tokens.vocabulary, model)
    assert sorted(triples(answer.spans)) == sorted(triples(spans))


def test_the_source_and_a_tagger_s_tags_each_save_calls(tokens):
    # No two spans have the same surroundings, so that only a tagger can foretell them.
    text, spans = markup_to_spans(
        "Hoy vino a la consulta con <PER>Ana Ruiz</PER> y se fue. Luego la vio en su casa el "
        "<PER>doctor de guardia</PER>, que no le dio nada; <PER>Gil</PER> dijo que ya estaba mejor "
        "y que no hay que llamar a <PER>su hija Eva María</PER> hasta que pase una semana. Lo "
        "firma por orden del jefe (<PER>J. Soto</PER>) en la misma tarde de ese día "
        "<PER>luis del Río</PER> sin más que decir, y lo lee al salir <PER>PAZ</PER> para todos.",
        "t",
    )
    passage = Passage(text.strip(), spans)
    model = intent_on(tokens.vocabulary, method_for(FLAT).write(passage), tokens.size)
    undrafted, by_source, by_tagger = (
        drive(method_for(FLAT, draft=draft), asked, tokens.vocabulary, model)[2]
        for draft, asked in ((0, passage), (32, Passage(passage.text)), (32, passage))
    )
    assert undrafted > 2 * by_source > 4 * by_tagger


def test_a_habit_of_the_model_is_drafted_in_later_passages(tokens):
    method, calls = method_for(FLAT), []
    for name in ("Ana", "Eva", "Luis", "Paz", "Gil", "Pilar", "Juan", "Rosa"):
        text, spans = markup_to_spans(f"Vino ayer por la tarde. Firma: <PER>{name}</PER>.", "t")
        model = intent_on(tokens.vocabulary, method.write(Passage(text, spans)), tokens.size)
        answer, _, count = drive(method, Passage(text), tokens.vocabulary, model)
        assert triples(answer.spans) == triples(spans)
        calls.append(count)
    assert calls[0] >= 3 and calls[-1] == 1


def test_a_mark_is_drafted_where_the_answer_has_just_had_one_after_the_same_word(tokens):
    """Each passage has a new cue, so only its first mark can show where the others will be."""
    cues = "red blue green black white brown pink gold gray dark light pale warm cold soft hard"
    method, calls = method_for(FLAT), []
    for cue in cues.split():
        lines = (f"it is {cue} <PER>Ana</PER> and so on and on to Ana." for _ in range(8))
        text, spans = markup_to_spans(" ".join(lines), "t")
        first = Passage(text, spans[:1])
        model = intent_on(tokens.vocabulary, method.write(Passage(text, spans)), tokens.size)
        answer, _, count = drive(method, first, tokens.vocabulary, model)
        assert triples(answer.spans) == triples(spans)
        calls.append(count)
    assert calls[0] > 4 and calls[-4:] == [1] * 4


def test_a_draft_is_no_longer_than_the_setting(tokens):
    passage = Passage(("Hoy vino a la consulta y se fue. " * 20).strip())
    model = intent_on(tokens.vocabulary, passage.text, tokens.size)
    work, rows, lengths = (
        method_for(FLAT, draft=20).decode(passage, Prompt(tokens.vocabulary, [])),
        None,
        [],
    )
    with suppress(StopIteration):
        while True:
            drafted, places = work.send(rows)
            rows = [model(drafted[:place]) for place in places]
            lengths.append(len(drafted) - places[0])
    assert 15 < max(lengths) <= 20


def test_marks_that_the_model_keeps_passing_over_are_no_longer_drafted(tokens):
    text, spans = markup_to_spans("<PER>Ana</PER> vino. " * 12, "test")
    passage = Passage(text.strip(), spans)
    model = intent_on(tokens.vocabulary, passage.text, tokens.size)
    answer, _, calls = drive(method_for(FLAT), passage, tokens.vocabulary, model)
    assert not answer.spans and calls <= 4


def test_the_grammar_for_servers_refuses_what_the_automaton_does(tokens):
    gbnf = method_for(MAPA, label_names="full").constraint(Passage("Ana Ruiz\nvino")).gbnf
    assert is_in_grammar(tokens.llguidance, gbnf, "[Ana [Ruiz|FAMILY_NAME]|PERSON]\nvino")
    for wrong in (
        "Ana Ruis\nvino",
        "Ana Ruiz",
        "[Ana Ruiz\nvino",
        "[Ana|NOBODY] Ruiz\nvino",
        "Ana [Ruiz|FAMILY_NAME]\nvino",
        "[Ana [Ruiz|FAMILY_NAME]|DATE]\nvino",
        "Ana [Ruiz\nvino|PERSON]",
    ):
        assert not is_in_grammar(tokens.llguidance, gbnf, wrong)


def test_the_bias_decides_between_nothing_and_everything(tokens):
    def spans(bias):
        method, flat = method_for(FLAT, bias=bias), np.zeros(tokens.size, np.float32)
        return drive(method, Passage("a b c"), tokens.vocabulary, lambda _: flat)[0].spans

    assert (len(spans(-1)), len(spans(1))) == (0, 3)


def test_a_span_for_which_the_model_wants_no_label_is_left_out(tokens):
    def spans(answer):
        method, model = (
            method_for(FLAT, least_confidence=0.2),
            intent_on(tokens.vocabulary, answer, tokens.size),
        )
        return triples(drive(method, Passage("Ana"), tokens.vocabulary, model)[0].spans)

    assert (spans("[Ana|per]"), spans("[Ana|tos]")) == ([(0, 3, "PER")], [])


def test_logits_that_are_not_numbers_are_a_failure(tokens):
    broken = np.full(tokens.size, np.nan, np.float32)
    with pytest.raises(GoldspanError, match="not numbers"):
        drive(method_for(FLAT), Passage("Ana"), tokens.vocabulary, lambda _: broken)
