"""An adversary who matches a text to the background text that is most like it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from goldspan.corpus.errors import InputError
from goldspan.privacy.risk.known_entities import term_of

_MOST_WORDS = 5


class Guess(NamedTuple):
    """How close the adversary came to the right background text."""

    # The chance of being right, as the adversary picks at random among the best matches.
    success: float
    rank: int
    # The words that most favour the right match over the best wrong one.
    revealing_words: list[str]


class Adversary:
    """Ranks the background texts by the cosine of their TF-IDF word weights."""

    def __init__(self, background: Sequence[str]) -> None:
        if len(background) < 2 or not any(map(term_of, background)):
            raise InputError.coded("background_too_small")
        self._vectorizer = TfidfVectorizer(analyzer=term_of, sublinear_tf=True)
        self._people = self._vectorizer.fit_transform(background)
        self._words = self._vectorizer.get_feature_names_out()

    def guess(self, text: str, truth: int) -> Guess:
        """Rank the background for a text. `truth` is the index of the right match."""
        weights = self._vectorizer.transform([text])
        scores = (self._people @ weights.T).toarray().ravel()
        ahead = scores > scores[truth] + 1e-12
        level = np.isclose(scores, scores[truth], atol=1e-12, rtol=0)
        scores[truth] = -1
        leads = weights.multiply(self._people[truth] - self._people[scores.argmax()]).tocoo()
        best = sorted(zip(-leads.data, self._words[leads.col], strict=True))[:_MOST_WORDS]
        success = 0.0 if ahead.any() else 1 / int(level.sum())
        return Guess(success, int(ahead.sum()) + 1, [word for lead, word in best if lead < 0])
