"""More training examples from the same ones, with other identifiers in them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.privacy.mask_kinds import MaskKind
from goldspan.privacy.masker import Marked, Masker
from goldspan.privacy.masking_policy import Policy
from goldspan.privacy.secret_key import Key
from goldspan.privacy.splice import Splice

# Words from small closed sets, which a tagger does best to learn as people write them.
_KEPT = (MaskKind.SEX, MaskKind.RELATIVE)


def with_surrogates(
    examples: Sequence[Marked], copies: int, policy: Policy, language: str | None
) -> Iterator[Marked]:
    """Yield copies of the examples with surrogates in place of their identifiers.

    A copy has its original's id and subject, so that they stay in one fold. A span that has no
    surrogate stays as it is, and a document with overlapping spans is not copied.
    """
    policy = policy.model_copy(update={"strategy": "surrogate", "labels": {}})
    flat = [
        (document, spans)
        for document, spans in examples
        if not any(s.fragments for s in spans)
        and len(list(overlapping_pairs(spans, spans))) == len(spans)
    ]
    for copy in range(copies):
        masker = Masker(policy, Key(str(copy).encode()), language)
        for document, spans in flat:
            [masked] = masker.mask([(document, spans)])
            splice, moved = Splice(document.text), []
            for change, old, new in masked.pairs():
                is_kept = change.how != "surrogate" or policy.kind_of(change.old.label) in _KEPT
                offsets = splice.put(change.old.start, change.old.end, old if is_kept else new)
                moved.append(Span(*offsets, change.old.label))
            yield replace(document, text=splice.text()), moved
