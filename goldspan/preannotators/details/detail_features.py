"""What the detail model knows of a span, and of two spans that are near each other."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from rapidfuzz.distance import Prefix

from goldspan.corpus.span import Span
from goldspan.corpus.tokens import LINE_BREAKS, tokenize
from goldspan.guidelines.case_and_accents import fold

# A span is paired with so many of those that follow it, if they are at most so many tokens away.
MOST_SPANS, MOST_TOKENS = 10, 30
_STEM, _WINDOW, _MOST_BETWEEN = 5, 6, 8
_DISTANCES = (0, 1, 2, 3, 5, 8, 15)


class SpansInText:
    """A document's spans, which must be in reading order, among its words."""

    def __init__(self, text: str, spans: Sequence[Span]) -> None:
        tokens = tokenize(text)
        starts = [start for start, _ in tokens]
        self.spans = spans
        self._words = ["0" if text[a].isdigit() else fold(text[a:b]) for a, b in tokens]
        self._stems = [word[:_STEM] for word in self._words]
        ends_sentence = (
            any(letter in LINE_BREAKS for letter in text[end:start])
            or (text[end - 1] in ".!?" and end - first == 1 and text[start].isupper())
            for (first, end), (start, _) in pairwise(tokens)
        )
        self._sentences = [0, *accumulate(ends_sentence), 0]
        self._places = [(bisect_left(starts, s.start), bisect_left(starts, s.end)) for s in spans]

    def _stem(self, at: int) -> str:
        return self._stems[at] if 0 <= at < len(self._stems) else ""

    def phrase(self, number: int) -> str:
        """Return a span's words, cut short so that their inflected forms are alike."""
        return " ".join(self._stems[slice(*self._places[number])])

    def of_span(self, number: int) -> list[str]:
        (first, last), label = self._places[number], self.spans[number].label
        sentence = self._sentences[min(first, len(self._sentences) - 1)]
        features = [f"label {label}", f"phrase {self.phrase(number)}"]
        features += [f"word {stem}" for stem in self._stems[first:last]]
        for side, places in (
            ("before", range(first - 1, max(-1, first - 1 - _WINDOW), -1)),
            ("after", range(last, min(len(self._stems), last + _WINDOW))),
        ):
            stems = [self._stems[at] for at in places if self._sentences[at] == sentence]
            features += [f"{side} {stem}" for stem in stems]
            features += [f"{side} {n} {' '.join(stems[:n])}" for n in (1, 2)]
            features += [f"near {side} {stem}" for stem in stems[:3]]
        return features

    def pairs(self) -> Iterator[tuple[int, int]]:
        """Yield each two spans that are near enough, both ways round."""
        for one, (_, end) in enumerate(self._places):
            for other in range(one + 1, min(len(self.spans), one + 1 + MOST_SPANS)):
                if self._places[other][0] - end <= MOST_TOKENS:
                    yield from ((one, other), (other, one))

    def of_pair(self, source: int, target: int) -> list[str]:
        one, other = sorted((source, target))
        (first, start), (end, last) = self._places[one], self._places[other]
        labels = self.spans[source].label, self.spans[target].label
        way = ("to" if source < target else "from") + (" inside" if end < start else "")
        pair, between = f"{' '.join(labels)} {way}", self._stems[start:end]
        inner = [span.label for span in self.spans[one + 1 : other]]
        breaks = min(2, abs(self._sentences[end] - self._sentences[max(first, start - 1)]))
        facts = [
            "",
            f"distance {bisect_left(_DISTANCES, end - start)}",
            f"spans {min(4, len(inner))}",
            f"breaks {breaks}",
            f"nearer {labels[0] in inner} {labels[1] in inner} {breaks}",
            f"edges {first == end} {start == last}" if end < start else "",
            f"between {' '.join(between)}" if len(between) <= 3 else "",
        ]
        scopes = pair, f"source {labels[0]} {way}", f"target {labels[1]} {way}", way
        features = [f"{scope} {fact}" for fact in facts for scope in scopes]
        features += [f"labels {' '.join(labels)}", *(f"over {label} {pair}" for label in inner)]
        near = between if len(between) <= _MOST_BETWEEN else between[:2] + between[-2:]
        features += [f"{scope} has {stem}" for stem in near for scope in (pair, way)]
        shared = Prefix.similarity(self.phrase(source), self.phrase(target))
        features.append(f"alike {shared >= _STEM - 1} {labels[0] == labels[1]}")
        for role, number, partner in (("source", source, labels[1]), ("target", target, labels[0])):
            features += self._of_end(number, f"{role} {way}", partner)
        return list(dict.fromkeys(features))

    def _of_end(self, number: int, role: str, partner: str) -> list[str]:
        (first, last), span = self._places[number], self.spans[number]
        earlier = self.spans[max(0, number - 3) : number]
        around = next((one.label for one in reversed(earlier) if one.end >= span.end), "")
        ending = self._words[last - 1][-2:] if last else ""
        return [
            f"{role} first {self._stem(first)} {partner}",
            f"{role} last {self._stem(last - 1)}",
            f"{role} ending {ending} {span.label}",
            f"{role} before {self._stem(first - 1)} {span.label}",
            f"{role} before {self._stem(first - 1)}",
            f"{role} after {self._stem(last)}",
            f"{role} inside {around} {span.label} {partner}",
        ]
