"""Put a file's spans on the words that it means, in whatever unit it counts, or refuse them."""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from dataclasses import replace

import regex

from goldspan.corpus.errors import OffsetError
from goldspan.corpus.messages.message import Message, Notes, message
from goldspan.corpus.offsets.blanks import BLANK
from goldspan.corpus.offsets.units import (
    CODE_POINTS,
    UTF16,
    UnitOffsets,
    unit_named,
    ways_that_differ,
)
from goldspan.corpus.span import Extent, Span

_OTHER_UNITS = (
    *(UTF16, "bytes", "crlf-as-one", "lf-as-two", "without-bom"),
    *(f"{UTF16}+crlf-as-one", "bytes+crlf-as-one"),
)
# A unit that fits this many more of a file's spans badly than well is not tried again on it.
_RULED_OUT_AT = 30
_SAMPLE = 200
# Tools rewrite white space in a quote, and Label Studio spells a line break with a backslash.
_IGNORED_IN_QUOTES = regex.compile(rf"{BLANK}|\ufeff|\\n")
_IN_A_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]|\p{M}[\p{L}\p{N}\p{M}]")
_WITHOUT_SPACES = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]")
# How a span lies in a text.
_WHOLE_WORDS, _RAGGED, _IMPOSSIBLE = range(3)


def check_inside(text: str, start: int, end: int) -> None:
    if end > len(text):
        raise OffsetError.coded("offsets_past_text", start=start, end=end, count=len(text))


def lies_on_words(text: str, extent: Extent) -> bool:
    """Whether no edge cuts a word or is white space. The extent must be inside the text."""
    return not any(
        text[start].isspace()
        or text[end - 1].isspace()
        or (start and _IN_A_WORD.match(text, start - 1))
        or _IN_A_WORD.match(text, end - 1)
        for start, end in extent
    )


def is_quoted(text: str, span: Span, quote: str) -> bool:
    """Whether the span's offsets, in any unit, cover the quote."""
    readings = _Readings(text)
    return any(readings.has_quote(span, unit, quote) for unit in (CODE_POINTS, *_OTHER_UNITS))


class OffsetCheck:
    """Checks the spans of one file, a document at a time. `unit` is what the user says it counts.

    A quote decides where its span is. Spans without one are taken as code points, and `suspicion`
    says if the file's would fit the words better in another unit.

    >>> OffsetCheck().placed("🙂 Nora left", [Span(3, 7, "PER")], ["Nora"], str)[0].extent
    ((2, 6),)
    """

    def __init__(self, unit: str | None = None, notes: Notes | None = None) -> None:
        self._unit, self._notes = unit and unit_named(unit), Notes() if notes is None else notes
        # What the quotes of the file's latest documents showed it to count.
        self._shown = CODE_POINTS
        # For each unit, how many spans without a quote would move, fit better, and fit worse.
        self._moved, self._better, self._worse = Counter[str](), Counter[str](), Counter[str]()
        # How the first of them lie as they stand.
        self._fits = Counter[int]()

    def placed(
        self,
        text: str,
        spans: Sequence[Span],
        quotes: Sequence[str | None],
        place_of: Callable[[int], str],
        unsure: Container[int] = (),
    ) -> Sequence[Span]:
        """Return the spans in code points. `place_of` names a span by its index.

        The quotes at the `unsure` indexes may be out of date, and count only if they are found.
        """
        readings, placed = _Readings(text), []
        # The usual case, and an import meets millions of it.
        if (self._unit or self._shown) == CODE_POINTS and all(
            span.end <= len(text) and (quote is None or quote == text[span.start : span.end])
            for span, quote in zip(spans, quotes, strict=True)
        ):
            self._compare(readings, spans, quotes)
            return spans
        units = self._units_by_quotes(readings, spans, quotes)
        for index, (span, quote) in enumerate(zip(spans, quotes, strict=True)):
            unit = next((u for u in units if readings.has_quote(span, u, quote)), None)
            is_lost = not unit and quote is not None
            try:
                if is_lost and index not in unsure and span.end <= len(text):
                    offsets = ";".join(f"{start}-{end}" for start, end in span.extent)
                    raise OffsetError.coded("wrong_quote", offsets=offsets)
                extent = readings.extent(span, unit or units[0])
                if extent[-1][1] > len(text) or (is_lost and index not in unsure):
                    raise self._past_the_text(readings, spans, span)
            except OffsetError as error:
                raise error.at(place_of(index)) from None
            self._notes.add("quote_not_found", is_lost)
            if extent != span.extent:
                self._notes.add("offsets_converted", not self._unit, unit=unit or units[0])
                span = replace(span, start=extent[0][0], end=extent[-1][1], fragments=extent)
            placed.append(span)
        self._shown = units[0]
        if units[0] == CODE_POINTS:
            self._compare(readings, spans, quotes)
        return placed

    def suspicion(self) -> Message | None:
        """Say which unit the file seems to count in, going by its documents so far."""
        if not self._better:
            return None
        unit = max(_OTHER_UNITS, key=lambda one: self._better[one] - 3 * self._worse[one])
        is_better = self._moved[unit] and self._better[unit] > 3 * self._worse[unit]
        return _counted_in(unit) if is_better else None

    @property
    def is_mostly_ragged(self) -> bool:
        """Whether most spans without a quote cut words, as those counted in tokens would."""
        return self._fits[_RAGGED] > self._fits[_WHOLE_WORDS]

    def _units_by_quotes(
        self, readings: "_Readings", spans: Sequence[Span], quotes: Sequence[str | None]
    ) -> list[str]:
        """Return the units to try, with the one that most of the document's quotes fit first."""

        def misses(unit: str) -> int:
            return sum(
                quote is not None and not readings.has_quote(span, unit, quote)
                for span, quote in zip(spans, quotes, strict=True)
            )

        first = self._unit or self._shown
        return sorted([first, CODE_POINTS, *_OTHER_UNITS], key=misses) if misses(first) else [first]

    def _compare(
        self, readings: "_Readings", spans: Sequence[Span], quotes: Sequence[str | None]
    ) -> None:
        """Count how the spans that have no quote would fit in each of the other units."""
        if self._unit or None not in quotes:
            return
        spans = [span for span, quote in zip(spans, quotes, strict=True) if quote is None]
        if self._fits.total() < _SAMPLE and not _WITHOUT_SPACES.search(readings.text):
            self._fits.update(readings.fit(span, CODE_POINTS) for span in spans)
        ways = ways_that_differ(readings.text)
        for unit in _OTHER_UNITS:
            is_open = self._worse[unit] - self._better[unit] < _RULED_OUT_AT
            for span in spans if is_open and ways.intersection(unit.split("+")) else ():
                fit, other = readings.fit(span, CODE_POINTS), readings.fit(span, unit)
                self._moved[unit] += (
                    other != _IMPOSSIBLE and readings.extent(span, unit) != span.extent
                )
                if other != fit:
                    (self._better if other < fit else self._worse)[unit] += 1

    def _past_the_text(
        self, readings: "_Readings", spans: Sequence[Span], span: Span
    ) -> OffsetError:
        error = OffsetError.coded(
            "offsets_past_text", start=span.start, end=span.end, count=len(readings.text)
        )
        fits = {unit: [readings.fit(one, unit) for one in spans] for unit in _OTHER_UNITS}
        unit = min(fits, key=lambda one: (max(fits[one]), sum(fits[one])))
        if self._unit or _IMPOSSIBLE in fits[unit]:
            return error
        self._better[unit] += len(spans)
        return OffsetError.coded("two_sentences", first=error, second=_counted_in(unit))


def _counted_in(unit: str) -> Message:
    ways = " and ".join(message(f"counted_{way.replace('-', '_')}") for way in unit.split("+"))
    return message("offsets_in_another_unit", ways=ways, unit=unit)


class _Readings:
    """What a span's offsets would cover in one text, in each unit."""

    def __init__(self, text: str) -> None:
        self.text, self._offsets = text, dict[str, UnitOffsets]()

    def extent(self, span: Span, unit: str) -> Extent:
        if unit == CODE_POINTS:
            return span.extent
        if unit not in self._offsets:
            self._offsets[unit] = UnitOffsets(self.text, unit)
        convert = self._offsets[unit].to_code_point
        return tuple((convert(start), convert(end)) for start, end in span.extent)

    def _possible(self, span: Span, unit: str) -> Extent:
        try:
            return self.extent(span, unit)
        except OffsetError:
            return ()

    def has_quote(self, span: Span, unit: str, quote: str | None) -> bool:
        if quote is None or not (extent := self._possible(span, unit)):
            return False
        covered = "".join(self.text[start:end] for start, end in extent)
        is_same = _IGNORED_IN_QUOTES.sub("", covered) == _IGNORED_IN_QUOTES.sub("", quote)
        return is_same and extent[-1][1] <= len(self.text)

    def fit(self, span: Span, unit: str) -> int:
        extent = self._possible(span, unit)
        if not extent or extent[-1][1] > len(self.text):
            return _IMPOSSIBLE
        return _WHOLE_WORDS if lies_on_words(self.text, extent) else _RAGGED
