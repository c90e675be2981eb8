"""Fake models, for preferences that real weights can't be made to have. Tokenizers are real."""

from functools import cache
from zlib import crc32

import numpy as np

from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.violations import Fault, find_violations
from goldspan.guidelines.yaml_loader import load_guideline
from goldspan.preannotators.llm.generation import Prompt
from goldspan.preannotators.llm.llm_preannotator import METHODS
from goldspan.preannotators.llm.llm_settings import LlmSettings

FLAT = Guideline(name="flat", labels=[{"name": n} for n in ("PER", "PER_NAME", "none", "a|b]")])
NESTED = Guideline(name="nested", overlap="nested", labels=[{"name": "PER"}, {"name": "LOC"}])
MAPA = load_guideline("mapa")
# Room for the tokens of any vocabulary of the tests.
WIDTH = 49152


def method_for(guideline, method="inline", **settings):
    return METHODS[method](guideline, LlmSettings(**{"least_confidence": 0} | settings))


def assert_valid(text, spans, guideline):
    assert all(span.end <= len(text) and span.quote(text).strip() for span in spans)
    assert {v.fault for v in find_violations(text, spans, guideline)} <= {Fault.EDGE_PUNCTUATION}


def drive(method, passage, vocabulary, logits_after):
    """Return the answer, the tokens written, and how often the model was called."""
    prompt, rows, calls = Prompt(vocabulary, []), None, 0
    work = method.decode(passage, prompt)
    try:
        while True:
            tokens, places = work.send(rows)
            rows, calls = [logits_after(list(tokens[:place])) for place in places], calls + 1
    except StopIteration as end:
        return end.value, prompt.tokens, calls


def spelt(vocabulary, tokens):
    return b"".join(map(vocabulary.spell, tokens))


@cache
def _noise():
    return np.random.default_rng(0).normal(0, 5, 2 * WIDTH).astype(np.float32)


def capricious(seed, size=WIDTH):
    """Its logits are random, but the same after the same tokens."""

    def logits_after(tokens):
        start = crc32(repr((seed, tokens)).encode()) % WIDTH
        return _noise()[start : start + size].copy()

    return logits_after


def intent_on(vocabulary, answer, size=WIDTH):
    """It wants to write `answer`, in the longest tokens that it can."""

    def logits_after(tokens):
        rest, logits = answer.encode()[len(spelt(vocabulary, tokens)) :], np.zeros(size, np.float32)
        for length in range(1, 30):
            logits[_by_bytes(vocabulary, size).get(rest[:length], [])] = 20 + length
        return logits

    return logits_after


@cache
def _by_bytes(vocabulary, size):
    tokens = {}
    for token in range(size):
        tokens.setdefault(vocabulary.spell(token), []).append(token)
    return tokens
