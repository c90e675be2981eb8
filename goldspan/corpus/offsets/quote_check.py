"""Check offsets against the words that a file says they cover."""

from collections.abc import Sequence

from goldspan.corpus.errors import OffsetError
from goldspan.corpus.messages.message import message
from goldspan.corpus.span import Range


def check_offsets(text: str, ranges: Sequence[Range], quote: str | None = None) -> None:
    """Refuse ranges that leave the text or, white space aside, don't cover `quote`."""
    start, end = ranges[0]
    # The usual case, and an import meets millions of it.
    if len(ranges) == 1 and end <= len(text) and (quote is None or quote == text[start:end]):
        return
    if quote is not None and not _covers(text, ranges, quote):
        offsets = ";".join(f"{start}-{end}" for start, end in ranges)
        raise OffsetError.coded("wrong_quote", offsets=offsets, cause=_cause(text, ranges, quote))
    for start, end in ranges:
        if end > len(text):
            raise OffsetError.coded("offsets_past_text", start=start, end=end, count=len(text))


def _covers(text: str, ranges: Sequence[Range], quote: str) -> bool:
    covered = " ".join([text[start:end] for start, end in ranges])
    return covered.split() == quote.split()


def _cause(text: str, ranges: Sequence[Range], quote: str) -> str:
    """Guess why the offsets miss the quote, by trying other ways to count characters."""
    two_units = "".join(char if char <= "\uffff" else "\0" + char for char in text)
    ways_to_count = {
        "counted_without_bom": text.removeprefix("\ufeff"),
        "counted_with_unix_ends": text.replace("\r\n", "\n"),
        "counted_with_windows_ends": text.replace("\n", "\r\n"),
        "counted_in_utf16": two_units,
    }
    fitting = (code for code, counted in ways_to_count.items() if _covers(counted, ranges, quote))
    return message(next(fitting, "from_another_export"))
