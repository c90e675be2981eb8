"""A packed model in a spaCy pipeline: `nlp.add_pipe("goldspan", config={"model": FILE})`."""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import filter_spans

from goldspan.pipeline.model import load


@Language.factory("goldspan", default_config={"roster": None}, assigns=["doc.ents", "doc.spans"])
def make_component(
    nlp: Language, name: str, model: str, roster: str | None
) -> Callable[[Doc], Doc]:
    """All spans go into `doc.spans[name]`, and those that don't overlap into `doc.ents`."""
    loaded = load(model, roster=roster)

    def tag(doc: Doc) -> Doc:
        # A span grows to whole tokens, so that no part of an identifier is left out.
        spans = [
            doc.char_span(one.start, one.end, one.label, alignment_mode="expand")
            for one in loaded.suggest(doc.text)
        ]
        doc.spans[name] = found = [span for span in spans if span]
        taken = {token.i for span in found for token in span}
        others = [span for span in doc.ents if taken.isdisjoint(range(span.start, span.end))]
        doc.set_ents(filter_spans([*found, *others]))
        return doc

    return tag
