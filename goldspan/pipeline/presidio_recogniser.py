"""A packed model as a recogniser for Presidio's analyzer."""

from typing import TYPE_CHECKING, Any

from presidio_analyzer import EntityRecognizer, RecognizerResult

if TYPE_CHECKING:
    from goldspan.pipeline.model import PackedModel


class GoldspanRecogniser(EntityRecognizer):  # type: ignore[misc, unused-ignore]
    """Its entities are the labels of the model's guideline."""

    def __init__(self, model: "PackedModel") -> None:
        self._model = model
        language = (model.language or model.guideline.language or "en").partition("-")[0]
        super().__init__(list(model.guideline.by_name), "goldspan", language)

    def load(self) -> None:
        """The model is loaded already."""

    def analyze(self, text: str, entities: list[str], nlp_artifacts: Any = None) -> list[Any]:
        return [
            RecognizerResult(span.label, span.start, span.end, span.confidence or 1.0)
            for span in self._model.suggest(text)
            if not entities or span.label in entities
        ]
