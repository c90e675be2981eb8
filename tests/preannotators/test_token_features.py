"""The facts about each token, on which every saved model depends."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldspan import Document, Guideline
from goldspan.corpus.tokens import tokenize
from goldspan.preannotators.features import token_features
from goldspan.preannotators.features.feature_codes import CodeIndex, code, codes_of
from goldspan.preannotators.features.phrase_memory import PhraseMemory
from goldspan.preannotators.features.token_features import BARRED, TEMPLATES, TokenFeatures
from goldspan.preannotators.features.tokenized_document import TokenizedDocument

NOTE = "Name:  Ana Gil (bed 4, East) name\r\nseen with Ana"


def tokenized(text):
    return TokenizedDocument(Document("a", text), tokenize(text), ())


def features(text, secret=None):
    made = TokenFeatures(Guideline(name="names", labels=[{"name": "PER"}]), {})
    return np.vstack([*made.features(tokenized(text), PhraseMemory({}, ()), secret)])


@pytest.mark.parametrize(
    ("fact", "values"),
    [
        ("gap", "line//  / / // // // /line/ / "),
        ("chunk", "Xx:/Xx:/Xx/Xx/(x/(x/9*1/9*1/Xx)/Xx)/x/x/x/Xx"),
        ("field", "|/|/name/name/name/name/name/name/name/name/name/|/|/|"),
        ("since", "0/1/0/1/2/2/3/3/3/3/4/0/1/2"),
        ("opening", "name/name/name/name/name/name/name/name/name/name/name/seen/seen/seen"),
        ("first_field", "/////////////name"),
        ("bracket", "|/|/|/|/|/(/(/(/,/,/|/|/|/|"),
        ("head", "|/name/|/ana/ana/|/|/|/|/east/|/|/|/|"),
        ("lead", "|/name/name/name/name/name/name/name/name/east/east/name/seen/with"),
        ("lead2", "|/|/|/|/|/|/|/|/|/name/name/east/name/seen"),
        ("next", "east/east/east/east/east/east/east/east/name/name/seen/with/|/|"),
        ("also_lower", "yes/////////////"),
    ],
)
def test_each_token_s_layout(fact, values):
    assert tokenized(NOTE).layout.facts[fact].tolist() == list(map(code, values.split("/")))


def test_a_long_document_has_the_same_features_in_blocks_as_at_once(monkeypatch):
    secret = np.sort(codes_of(["ana", "Ana"]))
    whole = features(NOTE * 3, secret)
    monkeypatch.setattr(token_features, "_TOKENS_AT_ONCE", 4)
    assert (features(NOTE * 3, secret) == whole).all()


def test_only_the_features_that_have_a_secret_word_are_barred():
    barred = features("seen with Zoraida today", codes_of(["zoraida"])) == BARRED
    templates = [{TEMPLATES[column] for column in np.flatnonzero(row)} for row in barred]
    assert templates[0] == {"word+2", "word+1&word+2", "shape&shape+1&word+2"}
    assert {"word", "word-1&word", "rule&word"} <= templates[2]
    assert not {"shape", "word-1", "word+1"} & templates[2]


@given(st.data(), st.sets(st.integers(0, 2**64 - 1)))
def test_a_code_is_found_at_its_place_among_the_known(data, codes):
    wanted = sorted(codes)
    known = sorted(data.draw(st.sets(st.sampled_from(wanted)))) if wanted else []
    rows = CodeIndex(np.array(known, np.uint64)).rows(np.array(wanted, np.uint64))
    assert rows.tolist() == [known.index(one) if one in known else len(known) for one in wanted]
