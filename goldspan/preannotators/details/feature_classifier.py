"""Logistic regression on named features, saved as plain numbers."""

import warnings
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

_Features = Sequence[str]


class FeatureClassifier(BaseModel):
    """Each feature has a weight for each class. The feature "" is in every example."""

    classes: list[str] = []
    weights: dict[str, list[float]] = {}

    @classmethod
    def fit(
        cls, examples: Sequence[_Features], answers: Sequence[str], strength: float
    ) -> "FeatureClassifier":
        """`strength` is how closely the weights may follow the examples: scikit-learn's C."""
        from sklearn.feature_extraction.text import CountVectorizer
        from sklearn.linear_model import LogisticRegression

        if len(classes := sorted(set(answers))) < 2:
            return cls(classes=classes)
        # Among many examples, a feature of only one says little, and most features are such.
        vectors = CountVectorizer(analyzer=list, binary=True, min_df=1 + (len(examples) > 500))
        with warnings.catch_warnings():
            # Of stopping early, and of having few examples for each class.
            warnings.simplefilter("ignore", UserWarning)
            model = LogisticRegression(C=strength).fit(vectors.fit_transform(examples), answers)
        rows = np.vstack([model.coef_.T, model.intercept_])
        rows = np.hstack([np.zeros_like(rows), rows]) if len(classes) == 2 else rows
        names = [*vectors.get_feature_names_out(), ""]
        return cls(classes=classes, weights=dict(zip(names, rows.round(3).tolist(), strict=True)))

    def chances(self, features: _Features) -> dict[str, float]:
        """Return the probability of each class."""
        known = [
            self.weights[name] for name in dict.fromkeys([*features, ""]) if name in self.weights
        ]
        scores: NDArray[np.float64] = np.array([[0.0] * len(self.classes), *known]).sum(axis=0)
        odds = np.exp(scores - scores.max(initial=0))
        return dict(zip(self.classes, (odds / odds.sum()).tolist(), strict=True))
