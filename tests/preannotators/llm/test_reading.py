import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldspan import Document, PreannotatorError, Span
from goldspan.corpus.markup import markup_to_spans
from goldspan.preannotators.llm import llm_preannotator
from goldspan.preannotators.llm.batch_reader import BatchReader
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.llm_weight import PRIOR_WEIGHT, LlmWeight, Opinions, weighed
from goldspan.preannotators.llm.methods.method import LlmAnswer
from goldspan.preannotators.llm.passages import Passage, as_shown, cut_into_pieces
from goldspan.preannotators.llm.prompts.example_pool import ExamplePool, as_sentences
from goldspan.preannotators.llm.tagger_hints import TaggerHints
from goldspan.preannotators.taggers.tagger import Tagger
from tests.preannotators.llm.fakes import FLAT, NESTED
from tests.support import NAMES, awkward_text, span_on, triples

NAME = re.compile(r"A\w+(?:\.? R\w+)*|R\w+")


class FakeBackend:
    """It marks the names that it can see, so that a test knows the right answer."""

    def __init__(self):
        self.read = []

    def answer_all(self, method, passages):
        self.read += [passage.text for passage in passages]
        return [
            PreannotatorError("it broke.")
            if "BREAK" in passage.text
            else LlmAnswer([Span(*found.span(), "PER") for found in NAME.finditer(passage.text)])
            for passage in passages
        ]


def reader_and_backend(guideline=FLAT, **settings):
    backend = FakeBackend()
    return BatchReader(guideline, LlmSettings(**settings), None, backend, ExamplePool(())), backend


def read(reader, *texts, hints=None):
    documents = [Document(f"d{number}", text) for number, text in enumerate(texts)]
    return reader.read(documents, [hints or TaggerHints()] * len(texts))


@given(st.lists(awkward_text, max_size=12).map(" ".join))
def test_each_character_has_one_piece_that_answers_for_it(text):
    text = as_shown(text)
    pieces = list(cut_into_pieces(text, 50))
    assert all(piece.end - piece.start <= 150 for piece in pieces)
    assert "".join("".join(text[slice(*p.own)] for p in pieces).split()) == "".join(text.split())
    assert all(text[slice(*p.own)].strip() in text[p.start : p.end] for p in pieces)


@pytest.mark.parametrize("guideline", [FLAT, NESTED], ids=lambda g: g.name)
@given(
    st.lists(
        st.sampled_from(["Ana Ruiz Rey", "Aurelia. Rey", "con", "vino hoy.", "\r\n"]), max_size=60
    )
)
def test_no_span_is_lost_cut_or_doubled_at_a_seam(guideline, words):
    text = " ".join(words)
    [result] = read(reader_and_backend(guideline, passage_characters=50)[0], text)
    assert triples(result.spans) == [(*found.span(), "PER") for found in NAME.finditer(text)]


def test_a_repeated_line_is_answered_once_unless_it_needs_or_gives_context():
    reader, backend = reader_and_backend()
    texts = [f"{n}\nfirma de Ana Ruiz\nsu nombre:\nAna" for n in ("1", "22", "333")]
    results = [*read(reader, *texts[:2]), *read(reader, texts[2])]
    assert [[s.quote(t) for s in r.spans] for t, r in zip(texts, results, strict=True)] == [
        ["Ana Ruiz", "Ana"]
    ] * 3
    assert backend.read == [texts[0], "22\nsu nombre:\nAna", "333\nsu nombre:\nAna"]
    reader, backend = reader_and_backend(reuse_lines=False)
    read(reader, *texts)
    assert backend.read == texts


def test_a_failed_passage_fails_its_document_alone_and_is_not_remembered():
    reader, _ = reader_and_backend()
    broken, sound = read(reader, "vino Ana\nBREAK it", "vino Rey")
    assert (broken.spans, broken.failure) == ((), "at characters 0-8, it broke.")
    assert triples(sound.spans) == triples(read(reader, "vino Ana")[0].spans) == [(5, 8, "PER")]


def hints_for(text, **chances):
    """What a tagger says of each word: it suggests those with a chance over a half."""
    spans = [span_on(text, word, "PER_NAME", confidence=p) for word, p in chances.items()]
    return TaggerHints.of([span for span in spans if span.confidence > 0.5], [spans], 0.1)


def decided(reader, text, hints, weight):
    [result] = reader.read([Document("d", text)], [hints], weight)
    spans = weighed(Opinions(hints, result.spans), weight, FLAT)
    return [(span.quote(text), span.label) for span in spans]


def test_the_cascade_asks_only_about_doubts_and_the_tagger_keeps_the_rest():
    text = "vino Ana\ncon Rey y Eva y Leo y Abel y gil\nsin nadie"
    hints = hints_for(text, Ana=1, Rey=0.3, Eva=1, Leo=0.7)
    reader, backend = reader_and_backend(cascade=True)
    assert decided(reader, text, hints, 1) == [
        ("Ana", "PER_NAME"),
        ("Rey", "PER"),
        ("Eva", "PER_NAME"),
    ]
    assert backend.read == [text.split("\n")[1]]


def test_verify_skips_lines_without_candidates_and_keeps_what_it_cannot_ask_about():
    text = "nada aquí\nvino Ana\ncon Eva\nGil"
    reader, backend = reader_and_backend(method="verify")
    found = decided(reader, text, hints_for(text, **{"Ana": 1, "Eva\nGil": 1}), 1)
    assert (backend.read, [label for _, label in found]) == (["vino Ana"], ["PER", "PER_NAME"])


def test_an_unweighed_model_overrules_only_a_tagger_that_is_in_doubt():
    text = "vino Eva\nvino Leo\nvino Ana"
    reader, backend = reader_and_backend(method="verify")
    found = decided(reader, text, hints_for(text, Eva=1, Leo=0.55, Ana=0.9), PRIOR_WEIGHT)
    assert (found, backend.read) == ([("Eva", "PER_NAME"), ("Ana", "PER_NAME")], ["vino Leo"])


@pytest.mark.parametrize(("right", "weight"), [("Eva Leo Gil", 0), ("Gil", 0.4), ("Leo Gil", 0)])
def test_the_weight_is_the_least_that_saves_edits_clearly(right, weight):
    text = "Eva Leo Gil"
    hints = hints_for(text, Eva=0.7, Leo=0.7, Gil=0.99)
    refusals = [replace(span, confidence=0) for span in hints.suggested]
    gold = [span_on(text, word, "PER_NAME") for word in right.split()]
    fitted = LlmWeight.fitted([Opinions(hints, refusals)], [(Document("d", text), gold)], FLAT)
    assert fitted.weight == weight and fitted.edits_with <= fitted.edits_without


def pool_of(*markups):
    wholes = (Passage(*markup_to_spans(markup, "test")) for markup in markups)
    return ExamplePool(sentence for whole in wholes for sentence in as_sentences(whole))


def test_shared_examples_cover_rare_labels_within_the_budget_and_never_show_half_a_span():
    forms = [f"Nombre: <PER>{name}</PER>" for name in NAMES]
    pool = pool_of(*forms, "Vive en <LOC>Lugo</LOC>\nEn <ORG>San\nRoque</ORG>\nToma 2 mg")
    marked, unmarked = pool.shared(60)
    assert ([span.label for span in marked.spans], unmarked) == (
        ["PER", "LOC"],
        Passage("Toma 2 mg"),
    )
    assert pool.shared(0) == []


def test_a_passage_s_own_example_mirrors_it_line_by_line():
    pool = pool_of(
        "Nombre: <PER>Eva</PER>\nSin fiebre hoy\nCiudad: <LOC>Lugo</LOC>\nCentro: <ORG>Sol</ORG>",
        "Nombre: <PER>Leonor</PER>\nDuerme bien\nCiudad: <LOC>Teruel</LOC>",
    )
    example = pool.with_example(Passage("Ciudad: Soria\nCome bien\nAnda\nNombre: Gil")).example
    assert example.text == "Ciudad: Lugo\nDuerme bien\nNombre: Eva"
    assert [span.quote(example.text) for span in example.spans] == ["Lugo", "Eva"]
    assert pool.with_example(Passage("Sin dolor")).example is None


def test_an_example_stops_a_few_words_after_its_last_span():
    line = "Ciudad: <LOC>Lugo</LOC>, donde vive sola desde que dejó el trabajo"
    example = (
        pool_of(line, line.replace("Lugo", "Vigo"), *"abcdefgh")
        .with_example(Passage("Ciudad: Soria"))
        .example
    )
    assert example.text == "Ciudad: Lugo, donde vive sola desde"


ALIKE, UNLIKE = (start + " y sigue bien" * 6 for start in ("Nombre: Ana", "Come con Rey y Eva"))


def skipping_reader(needs_example=True, **settings):
    pool = pool_of("Nombre: <PER>Eva</PER>", "Nombre: <PER>Leo</PER>", *"abcdefgh")
    parts = FLAT, LlmSettings(**settings), None, (backend := FakeBackend()), pool
    return BatchReader(*parts, needs_example=needs_example), backend


def test_a_model_that_needs_an_example_is_not_shown_long_lines_that_have_none():
    reader, backend = skipping_reader()
    [result] = read(reader, text := f"{UNLIKE}\n{ALIKE}\nRuiz")
    assert (backend.read, result.skipped_lines) == ([f"{ALIKE}\nRuiz"], 1)
    assert [span.quote(text) for span in result.spans] == ["Ana", "Ruiz"]


@pytest.mark.parametrize("settings", [{"needs_example": False}, {"skip_lines": False}])
def test_any_other_model_is_shown_every_line(settings):
    reader, backend = skipping_reader(**settings)
    [result] = read(reader, text := f"{UNLIKE}\n{ALIKE}\nRuiz")
    assert (backend.read, result.skipped_lines) == ([text], 0)


def test_a_line_that_was_not_shown_is_no_verdict_against_the_tagger():
    reader, _ = skipping_reader(cascade=True)
    assert decided(reader, UNLIKE, hints_for(UNLIKE, Eva=0.7), 1) == [("Eva", "PER_NAME")]


class UnsureTagger(Tagger):
    """A fake, which barely suggests Leo and nearly suggests Rey."""

    def propose_all(self, documents):
        chances = {"Leo": 0.55, "Rey": 0.45}
        return [
            [span_on(one.text, word, "PER", confidence=p) for word, p in chances.items()]
            for one in documents
        ]

    def suggest_all(self, documents):
        return [spans[:1] for spans in self.propose_all(documents)]


@pytest.mark.parametrize("method", [{"method": "verify"}, {"cascade": True}])
@pytest.mark.parametrize(("weight", "kept"), [(None, ["Leo", "Rey"]), (0.2, ["Rey"])])
def test_until_it_has_a_weight_it_removes_no_span(monkeypatch, method, weight, kept):
    backend, text = FakeBackend(), "vino Leo\nvino Rey"
    backend.parameters, backend.open_with = None, lambda _: None
    monkeypatch.setattr(llm_preannotator, "open_backend", lambda _: backend)
    llm = llm_preannotator.LlmPreannotator(FLAT, {**method, "weight": weight, "taggers": ["t"]})
    llm.use_taggers([UnsureTagger(FLAT)])
    llm.load_ready()
    assert [span.quote(text) for span in llm.suggest(Document("d", text))] == kept
    assert backend.read == [text if weight else "vino Rey"]
