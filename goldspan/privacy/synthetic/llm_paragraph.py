"""Add a language model's paragraph to a synthetic note, if it passes some checks."""

from collections.abc import Sequence

import regex

from goldspan.corpus.overlaps import longest_first, untouched, without_overlaps
from goldspan.corpus.span import Span, in_reading_order

_NOT_A_NOTE = regex.compile(
    r"\b(?:I(?:'m| am| can| cannot| won't| hope)|sorry|as an AI|language model|here(?:'s| is| are)"
    r"|sure[,!]|certainly|let me know|lo siento|no puedo|como (?:una )?IA|modelo de lenguaje"
    r"|aquí (?:tienes|está)|claro[,!]|por supuesto|espero que)|[*#`\[\]{}<>@?¿]|:\s*$",
    regex.IGNORECASE,
)
# A capitalised word within a sentence, or a date, or a long number.
_LIKE_AN_IDENTIFIER = regex.compile(
    r"(?<![.!]\s+|^)(?<!\w)\p{Lu}\p{Ll}+|(?<=\b(?:Dra?|Mrs?|Ms|Sra?)\.\s+)\w+|\d+[-/]\d+[-/]\d+|\d{4,}"
)
_FEWEST_WORDS = 8


def lengthened(
    text: str, spans: Sequence[Span], paragraph: str
) -> tuple[str, tuple[Span, ...]] | None:
    """Return the note and its spans with the paragraph before its closing, or None if it is unfit.

    The note's own words stay as they are. Where the paragraph repeats an identifier, that is
    marked. It is refused if it may bring a new identifier, which would have no span.
    """
    paragraph = " ".join(paragraph.split())
    if (
        _NOT_A_NOTE.search(paragraph)
        or len(paragraph.split()) < _FEWEST_WORDS
        or paragraph in " ".join(text.split())
    ):
        return None
    labels = {span.quote(text): span.label for span in spans if span.end - span.start > 1}
    repeats = without_overlaps(
        longest_first(
            Span(*match.span(), label)
            for words, label in labels.items()
            for match in regex.finditer(rf"(?<!\w){regex.escape(words)}(?!\w)", paragraph)
        )
    )
    strange = [Span(*match.span(), "") for match in _LIKE_AN_IDENTIFIER.finditer(paragraph)]
    parts = {word for words in labels for word in words.split() if word.istitle()}
    strange += [Span(*m.span(), "") for m in regex.finditer(r"\w+", paragraph) if m[0] in parts]
    if untouched(strange, repeats):
        return None
    at = text.rfind("\n\n") if "\n\n" in text else len(text)
    moved = [_moved(span, (span.start >= at) * (len(paragraph) + 1)) for span in spans]
    spans = in_reading_order([*moved, *(_moved(span, at + 1) for span in repeats)])
    return f"{text[:at]}\n{paragraph}{text[at:]}", spans


def _moved(span: Span, by: int) -> Span:
    return Span(span.start + by, span.end + by, span.label)
