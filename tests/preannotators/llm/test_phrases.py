"""The method `phrases`, and an LLM's place in the learning loop."""

import json

import numpy as np
import pytest

import goldspan
from goldspan import Document, Span, preannotate, train
from goldspan.corpus.errors import PreannotatorError
from goldspan.corpus.markup import markup_to_spans
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.llm import llm_preannotator
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.llm.llm_weight import PRIOR_WEIGHT, Opinions, weighed
from goldspan.preannotators.llm.methods.abbreviations import abbreviations
from goldspan.preannotators.llm.methods.phrases import joined
from goldspan.preannotators.llm.phrase_reader import PhraseReader
from goldspan.preannotators.llm.tagger_hints import TaggerHints
from goldspan.projects.documents.erasure import forget
from goldspan.projects.learning.llm_in_loop import (
    given_up_llm,
    llm_offer,
    turn_llm_off,
    turn_llm_on,
)
from goldspan.projects.release.packing import pack
from goldspan.projects.suggestions.live_suggester import Suggester
from goldspan.projects.team.sealed_sample import seal
from tests.support import add_marked, marked, run

GUIDELINE = """\
name: ills
language: en
labels: [{name: PER, dictionary: [Ana]}, {name: ILL, description: A disease.}]
"""
ILLS = ["gout", "measles", "asthma", "rabies", "scurvy", "typhus", "mumps", "polio", "lupus"]
ILLS += ["malaria", "cholera", "tetanus", "leprosy", "rickets", "anaemia", "eczema"]
OTHERS = ["lunch", "toast", "letters", "paint", "music", "chess", "coffee", "tennis", "rain"]
OTHERS += ["jam", "maps", "dust", "rope", "tea", "soup", "wool"]


class FakeReader(PhraseReader):
    """A FAKE of a model's judgement, so that a test can choose whether it is right."""

    def _listed(self, texts, languages):
        self.asked += texts
        return [{(0, one) for one in self.believes if one in text} for text in texts]

    def _check(self, wanted):
        self._odds |= {one: self.believes.get(one[1], -5) for one in wanted}

    def _ask(self, questions):
        return [self.of_clear_mentions] * len(questions)


@pytest.fixture
def believing(monkeypatch):
    class Model:
        tokens = 0

        def open_with(self, _):
            pass

    monkeypatch.setattr(llm_preannotator, "open_backend", lambda _: Model())
    monkeypatch.setattr(llm_preannotator, "LocalModel", Model)
    monkeypatch.setattr(llm_preannotator, "PhraseReader", FakeReader)

    def believe(odds, of_clear_mentions=4):
        monkeypatch.setattr(FakeReader, "of_clear_mentions", of_clear_mentions, raising=False)
        monkeypatch.setattr(FakeReader, "believes", odds, raising=False)
        monkeypatch.setattr(FakeReader, "asked", asked := [], raising=False)
        return asked

    return believe


@pytest.fixture
def ills(files, new_project):
    project = new_project(files({"g.yaml": GUIDELINE}) / "g.yaml")
    project.settings.put(("preannotators", "ensemble"), "llm", True)
    return project


def notes(first, stop):
    """Nothing but the word itself tells a disease from the others.

    With only one other, a tagger's best guess would be a toss-up.
    """
    found = []
    for n in range(first, stop):
        words = [OTHERS[n], OTHERS[(n + 8) % len(OTHERS)]]
        words.insert(n % 3, f"<ILL>{ILLS[n]}</ILL>")
        found.append("She had {} and {} and {}.".format(*words))
    return found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("the van der Woude syndrome (vWS, rare)", [("van der Woude syndrome", "vWS")]),
        ("in familial Mediterranean fever (FMF)", [("familial Mediterranean fever", "FMF")]),
        ("of ataxia-telangiectasia (A-T).", [("ataxia-telangiectasia", "A-T")]),
        ("seen today (see below) and in May (2019)", []),
    ],
)
def test_abbreviations(text, found):
    assert list(abbreviations(text)) == found


@pytest.mark.parametrize(
    ("labels", "settings", "method"),
    [
        (["PER", "ILL"], {}, "phrases"),
        (["PER", "DATE"], {}, "verify"),
        (["ILL"], {"cascade": False}, "phrases"),
        (["ILL"], {"bias": 2}, "inline"),
        (["ILL"], {"url": "http://127.0.0.1"}, "json"),
    ],
)
def test_the_usual_method(labels, settings, method):
    guideline = Guideline(name="g", labels=[{"name": name} for name in labels])
    assert llm_preannotator.usual_method(LlmSettings(**settings), guideline) == method


def test_a_rule_is_sure_whatever_a_second_tagger_says():
    by_rule, guideline = Span(0, 3, "PER"), Guideline(name="g", labels=[{"name": "PER"}])
    hints = TaggerHints.of([by_rule], [[by_rule], []], 0.1)
    no = Opinions(hints, [Span(0, 3, "PER", confidence=0)])
    assert [span.key for span in weighed(no, PRIOR_WEIGHT, guideline)] == [by_rule.key]


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("en", "<A>s. 7</A> of the <A>Act</A> of <A>1998</A>", "<A>s. 7 of the Act of 1998</A>"),
        ("pt", "<A>ART. 7º</A> DA <A>LEI 9</A>", "<A>ART. 7º DA LEI 9</A>"),
        ("fr", "<A>article 2</A> de l'<A>arrêté</A>", "<A>article 2 de l'arrêté</A>"),
        ("en", "<A>gout</A> and <A>mumps</A>, <A>polio</A> do <A>harm</A>", None),
        ("en", "<A>cancer</A> of the <B>liver</B>", None),
        ("en", "<A>gout</A> of\n<A>old</A>", None),
        (None, "<A>gout</A> of <A>old</A> <A>age</A>", None),
    ],
)
def test_mentions_of_a_label_that_only_of_parts_are_one(language, old, new):
    text, spans = markup_to_spans(old, "test")
    expected = markup_to_spans(new or old, "test")[1]
    assert {one.key for one in joined(spans, text, language)} == {one.key for one in expected}


def test_the_halves_of_a_mention_are_suggested_as_one(believing, ills):
    believing({"relapse": 5, "malaria": 7, "gout": 6})
    [new] = add_marked(ills, None, "She had a relapse of malaria, and gout.")
    preannotate(ills, "llm", "llm")
    assert marked(ills, "llm", new) == [("relapse of malaria", "ILL"), ("gout", "ILL")]


def test_every_mention_is_marked_but_not_over_a_rule(believing, ills):
    believing({"Myotonic dystrophy": 6, "gout or lunch": 5, "gout": 6, "Ana": 9, "well": 1})
    text = "Ana is well. Myotonic dystrophy (DM), myotonic dystrophy, DM, DM-kinase, gout or lunch."
    [new] = add_marked(ills, None, text)
    preannotate(ills, "llm", "llm")
    ill = ["Myotonic dystrophy", "DM", "myotonic dystrophy", "DM", "gout"]
    assert marked(ills, "llm", new) == [("Ana", "PER"), *((one, "ILL") for one in ill)]


def test_a_document_is_read_once_and_forgetting_it_leaves_nothing(believing, ills):
    asked, [new] = believing({"gout": 6}), add_marked(ills, None, "She had gout.")
    for name in ("one", "two"):
        preannotate(ills, "llm", name)
    assert (len(asked), marked(ills, "two", new)) == (1, [("gout", "ILL")])
    forget(ills, [new])
    assert not list(ills.vectors_folder.glob("*.npy"))


def test_the_loop_starts_from_it_and_keeps_it_while_it_helps(believing, ills):
    believing(dict.fromkeys(ILLS, 6))
    *_, last = add_marked(ills, None, *notes(14, 16))
    assert goldspan.learn(ills).problems == []
    assert marked(ills, "suggestions", last) == [("eczema", "ILL")]
    add_marked(ills, "a", *notes(0, 6))
    train(ills, "ensemble", "a")
    [sealed] = add_marked(ills, None, "She had lupus.")
    seal(ills, [sealed])
    preannotate(ills, "ensemble", "both")
    assert ills.spans("both", sealed) is None
    assert ("eczema", "ILL") in marked(ills, "both", last)
    assert "The LLM has the weight" in run("status", "-p", ills.folder).stdout


def test_the_loop_fills_every_document_and_asks_it_only_about_the_next(believing, ills):
    asked = believing(dict.fromkeys(ILLS, 6))
    new = add_marked(ills, None, *(f"Ana had lupus {n} times." for n in range(14)))
    for is_trained in (False, True):
        if is_trained:
            add_marked(ills, "a", *notes(0, 6))
            train(ills, "ensemble", "a")
        assert goldspan.learn(ills).refreshed == len(new)
        found = [marked(ills, "suggestions", one) for one in new]
        assert all(("Ana", "PER") in spans for spans in found)
        assert sum(("lupus", "ILL") in spans for spans in found) >= 10
        assert goldspan.learn(ills).refreshed == 0
    assert ills.store.sets.head("suggestions", new[0]).author == "ensemble"
    asked.clear()
    Suggester(None).suggest(ills, "She had polio and rope.")
    seal(ills, add_marked(ills, "b", "She had <ILL>polio</ILL>."))
    pack(ills, "ensemble", ills.folder.parent / "ills.goldspan")
    turn_llm_off(ills)
    add_marked(ills, None, "She had malaria.")
    preannotate(ills, "ensemble", "off")
    assert not asked


def test_the_loop_goes_on_when_it_fails(believing, ills, monkeypatch):
    def fail(*_):
        raise PreannotatorError("out of memory")

    believing({})
    monkeypatch.setattr(FakeReader, "_listed", fail)
    [new] = add_marked(ills, None, "Ana had lupus.")
    assert "out of memory" in goldspan.learn(ills).problems[0]
    assert marked(ills, "suggestions", new) == [("Ana", "PER")]
    add_marked(ills, "a", *notes(0, 6))
    assert "llm_left_out" in [note.code for note in train(ills, "ensemble", "a").notes]
    assert "has not been weighed" in run("status", "-p", ills.folder).stdout


def test_until_it_is_weighed_it_displaces_nothing(believing, files, new_project):
    source = GUIDELINE.replace("PER, dictionary: [Ana]", "PERSON")
    ills = new_project(files({"g.yaml": source}) / "g.yaml")
    believing({"Maria Gomez syndrome": 12, "gout": 6})
    [new] = add_marked(ills, None, "Mrs Maria Gomez syndrome said that she had gout.")
    for name in ("starter", "llm"):
        preannotate(ills, name, name)
    assert marked(ills, "starter", new)
    assert marked(ills, "llm", new) == [*marked(ills, "starter", new), ("gout", "ILL")]


@pytest.mark.parametrize(
    ("of_clear_mentions", "added"),
    [(-20, ["gout", "mumps", "polio"]), (7, ["mumps", "polio"]), (25, ["polio"])],
)
def test_until_it_is_weighed_it_adds_what_it_is_as_sure_of_as_a_clear_mention(
    believing, ills, of_clear_mentions, added
):
    believing({"tea": 4, "gout": 6, "mumps": 8, "polio": 26}, of_clear_mentions)
    [new] = add_marked(ills, None, "Ana had tea, gout, mumps and polio.")
    preannotate(ills, "llm", "llm")
    goldspan.learn(ills)
    for name in ("llm", "suggestions"):
        assert marked(ills, name, new) == [("Ana", "PER"), *((one, "ILL") for one in added)]


@pytest.mark.parametrize("how", ["llm", "ensemble", "setting"])
def test_a_fitted_or_given_weight_can_add_more(believing, ills, how):
    believing(dict.fromkeys(ILLS, 6), of_clear_mentions=9)
    [new] = add_marked(ills, None, *notes(15, 16))
    if how == "setting":
        ills.settings.put(("preannotators", "llm"), "weight", 1)
    else:
        add_marked(ills, "a", *notes(0, 6))
        train(ills, how, "a")
    preannotate(ills, "llm" if how == "setting" else how, "m")
    assert ("eczema", "ILL") in marked(ills, "m", new)


def test_a_phrase_of_just_the_chance_of_a_clear_mention_is_added(believing, ills):
    for n, odds in enumerate(np.arange(4.5, 16, 0.5)):
        believing({"gout": odds}, odds)
        engine = llm_preannotator.LlmPreannotator(ills.guideline, {"taggers": []})
        engine.load_ready()
        assert engine.suggest(Document(str(n), "She had gout.")), odds


def test_joining_loses_no_sure_mention(believing, ills):
    believing({"lupus": 12, "kidney": 4.5}, of_clear_mentions=7)
    [new] = add_marked(ills, None, "She had lupus of the kidney.")
    preannotate(ills, "llm", "llm")
    assert marked(ills, "llm", new) == [("lupus of the kidney", "ILL")]


def test_training_keeps_the_prior_weight_if_that_is_best(believing, ills):
    believing(dict.fromkeys(ILLS, 12) | dict.fromkeys(OTHERS, 7), of_clear_mentions=10)
    add_marked(ills, "a", *notes(0, 6))
    train(ills, "llm", "a")
    assert "The LLM has the weight 0.5016." in run("status", "-p", ills.folder).stdout


@pytest.mark.parametrize(("words", "added"), [(OTHERS, []), (ILLS, [("eczema", "ILL")])])
def test_a_fitted_weight_holds_with_the_settings_of_the_loop(believing, ills, words, added):
    believing(dict.fromkeys(words, 6), of_clear_mentions=9 if added else 4)
    add_marked(ills, "a", *notes(0, 3))
    train(ills, "llm", "a")
    [new] = add_marked(ills, None, *notes(15, 16))
    preannotate(ills, "llm", "m", settings={"taggers": ["starter"], "only_adds": True})
    assert marked(ills, "m", new) == added


@pytest.mark.parametrize("change", [("weight", 1), ("model", "a/b"), ("taggers", ["rules"])])
def test_status_says_when_a_fitted_weight_is_not_used(believing, ills, change):
    believing(dict.fromkeys(OTHERS, 9))
    add_marked(ills, "a", *notes(0, 3))
    train(ills, "llm", "a")
    assert "did not help" in run("status", "-p", ills.folder).stdout
    ills.settings.put(("preannotators", "llm"), *change)
    assert "fitted weight is not used" in run("status", "-p", ills.folder).stdout


def test_one_that_does_not_help_is_given_up_and_status_says_so(believing, ills):
    asked = believing(dict.fromkeys(OTHERS, 9))
    add_marked(ills, "a", *notes(0, 10))
    [new] = add_marked(ills, None, *notes(15, 16))
    assert [note.code for note in train(ills, "ensemble", "a").notes] == ["llm_does_not_help"]
    train(ills, "ensemble", "a", name="alone", settings={"llm": False})
    for name in ("ensemble", "alone"):
        preannotate(ills, name, name)
    assert ills.spans("ensemble", new) == ills.spans("alone", new)
    add_marked(ills, "a", *notes(10, 15))
    goldspan.learn(ills)
    assert len(asked) == 10
    assert "did not help on 10 corrected documents" in run("status", "-p", ills.folder).stdout
    assert given_up_llm(ills, "ensemble")
    ills.settings.put(("preannotators", "llm"), "model", "a/larger-one")
    assert not given_up_llm(ills, "ensemble")


def test_trained_by_itself_it_is_weighed_too(believing, ills):
    asked = believing(dict.fromkeys(OTHERS, 9))
    add_marked(ills, "a", *notes(0, 3))
    [new] = add_marked(ills, None, "Ana had wool.")
    train(ills, "llm", "a")
    preannotate(ills, "llm", "llm")
    assert (marked(ills, "llm", new), len(asked)) == ([("Ana", "PER")], 3)


def test_real_weights_list_only_words_of_the_text(model_file, ills, monkeypatch):
    from goldspan.preannotators.llm import phrase_reader

    # So small a model can't judge, and the point is to see all that it lists.
    monkeypatch.setattr(phrase_reader, "LEAST_LOG_ODDS", -50)
    ills.settings.put(("preannotators", "llm"), "model", str(model_file))
    turn_llm_off(ills)
    add_marked(ills, None, text := "The boy had measles [sic], and his 🙂 sister had asthma.")
    assert (llm_offer(ills).labels, llm_offer(ills).is_on) == (["ILL"], False)
    turn_llm_on(ills)
    assert llm_offer(ills).is_on
    engine = llm_preannotator.LlmPreannotator(ills.guideline, {"model": str(model_file)})
    engine.load_ready()
    assert {"measles", "asthma"} & {
        span.quote(text) for span in engine.suggest(Document("a", text))
    }


def test_an_llm_that_helps_is_known_of_beside_one_that_does_not(believing, ills):
    believing(dict.fromkeys(ILLS, 6))
    for key, value in {"kind": "llm", "method": "phrases", "url": "http://127.0.0.1"}.items():
        ills.settings.put(("preannotators", "second"), key, value)
    add_marked(ills, "a", *notes(0, 6))
    report = train(ills, "ensemble", "a", settings={"members": ["llm", "second"]})
    assert report.members == ["llm", "second"]
    assert "llm_left_out" in [note.code for note in report.notes]
    assert "The LLM has the weight" in run("status", "-p", ills.folder).stdout


def test_an_ensemble_may_use_a_remote_server_only_while_the_settings_allow(
    believing, ills, monkeypatch
):
    def refuse(settings):
        raise PreannotatorError(f"remote: {settings.allow_remote}")

    believing(dict.fromkeys(ILLS, 6))
    add_marked(ills, "a", *notes(0, 6))
    train(ills, "ensemble", "a")
    # As if it had been trained with such a server, which the fake reader can't stand for.
    remote = {"url": "http://llm.invalid", "allow_remote": True, "method": "json"}
    [file] = ills.models_folder.glob("*/blend.json")
    file.write_text(json.dumps(json.loads(file.read_text()) | {"members": [["llm", remote]]}))
    monkeypatch.setattr(llm_preannotator, "open_backend", refuse)
    ills.settings.put(("preannotators", "llm"), "url", remote["url"])
    for written, is_allowed in ((False, False), ("false", False), (True, True)):
        ills.settings.put(("preannotators", "llm"), "allow_remote", written)
        with pytest.raises(PreannotatorError, match=f"remote: {is_allowed}"):
            preannotate(ills, "ensemble", "m")
