"""Check offsets against the words that a file says they cover."""

from collections.abc import Sequence

from goldspan.corpus.errors import OffsetError
from goldspan.corpus.span import Range


def check_offsets(text: str, ranges: Sequence[Range], quote: str | None = None) -> None:
    """Refuse ranges that leave the text or, white space aside, don't cover `quote`."""
    start, end = ranges[0]
    # The usual case, and an import meets millions of it.
    if len(ranges) == 1 and end <= len(text) and (quote is None or quote == text[start:end]):
        return
    if quote is not None and not _covers(text, ranges, quote):
        offsets = ";".join(f"{start}-{end}" for start, end in ranges)
        raise OffsetError(
            f"the quoted text is not what stands at offsets {offsets}. "
            + _likely_cause(text, ranges, quote)
        )
    for start, end in ranges:
        if end > len(text):
            raise OffsetError.coded("offsets_past_text", start=start, end=end, count=len(text))


def _covers(text: str, ranges: Sequence[Range], quote: str) -> bool:
    covered = " ".join([text[start:end] for start, end in ranges])
    return covered.split() == quote.split()


def _likely_cause(text: str, ranges: Sequence[Range], quote: str) -> str:
    two_units = "".join(char if char <= "\uffff" else "\0" + char for char in text)
    ways_to_count = {
        "without the byte-order mark": text.removeprefix("\ufeff"),
        "with Unix line ends, but the text has Windows ones": text.replace("\r\n", "\n"),
        "with Windows line ends, but the text has Unix ones": text.replace("\n", "\r\n"),
        "in UTF-16 units, where an emoji counts twice": two_units,
    }
    for way, counted in ways_to_count.items():
        if _covers(counted, ranges, quote):
            return f"The offsets seem to be counted {way}. Correct the text or the offsets."
    return "Check that the text and its annotations come from the same export."
