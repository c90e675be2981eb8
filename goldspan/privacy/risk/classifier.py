"""How well documents can be classified, before and after masking."""

from collections.abc import Sequence

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline

from goldspan.corpus.errors import InputError

FOLDS = 5


def predict_classes(
    texts: Sequence[str], classes: Sequence[str], subjects: Sequence[str], seed: int
) -> list[str]:
    """Predict each text's class by cross-validation, with each subject's texts in one fold."""
    folds = GroupKFold(FOLDS, shuffle=True, random_state=seed)
    model = make_pipeline(
        TfidfVectorizer(sublinear_tf=True),
        LogisticRegression(C=10, class_weight="balanced", max_iter=1000),
    )
    try:
        return list(map(str, cross_val_predict(model, texts, classes, groups=subjects, cv=folds)))
    except ValueError:
        raise InputError.coded("too_few_to_classify", folds=FOLDS) from None
