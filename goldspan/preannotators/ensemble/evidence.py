"""Gather a document's candidate spans, and the evidence for and against each."""

from collections.abc import Iterator, Mapping, Sequence
from math import log

from goldspan.corpus.overlaps import overlapping_pairs
from goldspan.corpus.span import Span
from goldspan.preannotators.ensemble.candidate_scorer import Cases, Evidence, Weights, log_odds
from goldspan.preannotators.features.phrase_memory import (
    LONGEST_PHRASE,
    PART,
    UNMARKED,
    PhraseMemory,
    context_key,
    phrase_key,
)
from goldspan.preannotators.features.tokenized_document import TokenizedDocument
from goldspan.preannotators.features.word_features import shape_of
from goldspan.preannotators.taggers.span_choice import one_edit_apart

# What is believed before any document is seen, in log odds of being right and of being near.
PRIOR: Weights = {
    "always": (0, 0),
    "crf right": (1.2, 0.2),
    "crf near": (0, 0.9),
    "crf": (0, 0),
    "crf alone": (0, 0),
    "head alone": (0, 0),
    "rival": (0, 1),
    # Until documents show otherwise, rules are trusted more than a CRF that has seen only a few.
    "crf right, with a rule": (0.4, 0),
    "crf near, with a rule": (0, 0.6),
    "crf right, despite a rule": (0.6, 0.1),
    "crf near, despite a rule": (0, 0.6),
    "rule": (4.5, 1.2),
    "rule, label unlearnt": (6, 2),
    "rule near": (-3.5, -0.5),
    "rule against": (-3.5, -2.5),
    "starter": (1, 0.5),
    "starter, label unlearnt": (-1, 0),
    "name repeated": (9, 5),
    "repeated": (1, 0),
    "repeated otherwise": (-0.5, 0),
    "identifier": (12, 6),
    "marked before": (0.6, 0.5),
    "otherwise before": (0, 0.3),
    "unmarked before": (-1, -1),
    "part before": (0, 0.3),
    "never marked": (-1, -1),
    "marked here before": (1, 0),
    "not here before": (-1, -0.5),
    "unbalanced": (-2, 0),
    "broken": (-1, 0),
    "breaks line": (-1, 0),
}

# How much of a span's chance comes from the head and the CRF together. The rest is the CRF's.
HEAD_SHARE = 0.8

ByPhrase = Mapping[str, Mapping[str, list[tuple[float, int]]]]


def gather(
    doc: TokenizedDocument,
    by_crf: Sequence[Span],
    by_head: Sequence[Span] | None,
    identifiers: Sequence[Span],
    memory: PhraseMemory,
    learnt: set[str],
) -> Cases:
    """Return each candidate with its evidence. `learnt` has the labels that the CRF knows."""
    sources = {"crf": _chances(by_crf), "starter": _chances(doc.by_starter, 0.1)}
    chances = dict(sources["crf"])
    if by_head is not None:
        sources["head"] = _chances(by_head)
        chances = {
            span: (1 - HEAD_SHARE) * chances.get(span, 0)
            + HEAD_SHARE * sources["head"].get(span, 0)
            for span in (*chances, *sources["head"])
        }
    # The starter stands in for the labels that no training document had.
    chances |= {span: p for span, p in sources["starter"].items() if span.label not in learnt}
    ruled, identified = set(doc.by_rules), set(identifiers)
    strengths = chances | {span: max(chances.get(span, 0), 0.5) for span in doc.by_rules}
    by_phrase = _by_phrase(doc, strengths)
    repeats = dict(_repeats(doc, by_phrase, memory))
    every = [*chances, *doc.by_rules, *memory.usual_spans(doc, 0.25), *repeats, *identifiers]
    every += sources["starter"]
    cases: Cases = {}
    for span in dict.fromkeys(every):
        if run := doc.run_of(span):
            cases[span] = evidence = _of_form(doc, span, run)
            evidence |= _of_memory(doc, span, run, memory)
            evidence |= _of_repeats(span, by_phrase.get(doc.phrase(run), {}))
    spans = list(cases)
    # By place, since there are far more pairs than spans.
    rights, is_ruled = [chances.get(span, 0) for span in spans], [span in ruled for span in spans]
    near, rivals = [0.0] * len(spans), [0.0] * len(spans)
    for one, other in (pair for pair in overlapping_pairs(spans, spans) if pair[0] != pair[1]):
        close = one_edit_apart(spans[one], spans[other])
        near[one] += close * rights[other]
        rivals[one] += max(rights[other], is_ruled[other] and spans[other].label not in learnt)
        if is_ruled[other] and not is_ruled[one]:
            cases[spans[one]]["rule near" if close else "rule against"] = 1
    for place, (span, evidence) in enumerate(cases.items()):
        right, free = rights[place], max(1 - rivals[place], 0)
        odds = log_odds(right, near[place])
        opposed = evidence.keys() & {"rule near", "rule against"}
        when = ", with a rule" if span in ruled else ", despite a rule" if opposed else ""
        evidence |= {f"crf right{when}": odds[0], f"crf near{when}": odds[1]}
        evidence |= {"crf": right, "rival": 1 - free}
        evidence |= _of_sources(span, sources, learnt)
        if span in ruled:
            evidence["rule" if span.label in learnt else "rule, label unlearnt"] = 1
            evidence[f"rule {span.label}"] = 1
        if span in identified:
            evidence["identifier"] = free
        if span in repeats:
            unfound = repeats[span] * free * (1 - right)
            evidence["name repeated"] = evidence[f"name repeated {span.label}"] = unfound
    return cases


def _chances(spans: Sequence[Span], least: float = 0) -> dict[Span, float]:
    return {Span(s.start, s.end, s.label): p for s in spans if (p := s.confidence or 0) >= least}


def _of_sources(
    span: Span, sources: Mapping[str, Mapping[Span, float]], learnt: set[str]
) -> Evidence:
    """What each tagger says by itself, beside their mean."""
    evidence: Evidence = {}
    if "head" in sources:
        for name in ("crf", "head"):
            evidence[f"{name} alone"] = log_odds(sources[name].get(span, 0), 0)[0]
    if started := sources["starter"].get(span):
        name = "starter" if span.label in learnt else "starter, label unlearnt"
        evidence[name] = evidence[f"starter {span.label}"] = started
    return evidence


def _of_repeats(span: Span, by_label: Mapping[str, list[tuple[float, int]]]) -> Evidence:
    """How the same words were tagged elsewhere in the document."""
    evidence: Evidence = {}
    for label, places in by_label.items():
        elsewhere = next((strength for strength, start in places if start != span.start), 0)
        name = "repeated" if label == span.label else "repeated otherwise"
        evidence[name] = evidence[f"{name} {span.label}"] = max(evidence.get(name, 0), elsewhere)
    return evidence


def _by_phrase(doc: TokenizedDocument, strengths: Mapping[Span, float]) -> ByPhrase:
    """For each phrase and label, the strength and start of each candidate, strongest first."""
    by_phrase: dict[str, dict[str, list[tuple[float, int]]]] = {}
    for span, strength in sorted(strengths.items(), key=lambda item: -item[1]):
        labels = by_phrase.setdefault(doc.phrase(doc.run_of(span)), {})
        labels.setdefault(span.label, []).append((strength, span.start))
    return by_phrase


def _repeats(
    doc: TokenizedDocument, by_phrase: ByPhrase, memory: PhraseMemory
) -> Iterator[tuple[Span, float]]:
    """Yield the other mentions of each name or number that was found, and of a name's words."""
    found: dict[str, tuple[float, int, str]] = {}
    for phrase, labels in by_phrase.items():
        best = max((*places[0], label) for label, places in labels.items())
        words = phrase.removeprefix("^").split(" ")
        is_number = sum(map(str.isdigit, phrase)) > 4
        if best[0] >= 0.5 and len(words) <= LONGEST_PHRASE and (phrase[:1] == "^" or is_number):
            parts = words if len(words) <= 5 and all(map(str.isalpha, words)) else []
            for name in (phrase, *(f"^{word}" for word in parts)):
                if len(name) > 3:
                    found[name] = max(best, found.get(name, best))
    for run in PhraseMemory({}, found).runs(doc):
        strength, start, label = found[doc.phrase(run)]
        tallies = [memory.recall(doc, case + doc.words[run.start]) for case in "wW"]
        # "Rosa" may be a name, and then "Rosa" at the start of a sentence is still a colour.
        is_plain_word = len(run) == 1 and any(UNMARKED in tally for tally in tallies)
        if doc.tokens[run.start][0] != start and not is_plain_word:
            yield doc.span_of(run, label), strength


def _of_memory(doc: TokenizedDocument, span: Span, run: range, memory: PhraseMemory) -> Evidence:
    tally = memory.recall(doc, phrase_key(doc, run))
    here = memory.recall(doc, context_key(doc, run))
    if not (tally or here):
        return {}
    marked, unmarked, part = (tally.get(label, 0) for label in (span.label, UNMARKED, PART))
    total, marked_here = sum(tally.values()), here.get(span.label, 0)
    return {
        "marked before": log(1 + marked),
        "otherwise before": log(1 + total - marked - unmarked - part),
        "unmarked before": log(1 + unmarked),
        "part before": log(1 + part),
        "never marked": float(unmarked == total > 0),
        "marked here before": log(1 + marked_here),
        "not here before": log(1 + sum(here.values()) - marked_here),
    }


def _of_form(doc: TokenizedDocument, span: Span, run: range) -> Evidence:
    text, start, end, label = doc.text, span.start, span.end, span.label
    quote, before, after = text[start:end], text[start - 1 : start], text[end : end + 2]
    first, last = doc.words[run[0]], doc.words[run[-1]]
    previous, following = doc.word(run.start - 1), doc.word(run.stop)
    opens, closes = shape_of(doc.written[run[0]]), shape_of(doc.written[run[-1]])
    precedes, follows = shape_of(text[max(start - 3, 0) : start]), shape_of(text[end : end + 3])
    return {
        "always": 1,
        "unbalanced": quote.count("(") != quote.count(")") or quote.count('"') % 2,
        "broken": before.isalnum()
        or after[:1].isalnum()
        or (after[:1] in "-/'" and after[1:].isalnum()),
        "breaks line": "\n" in quote,
        f"ends {last}": 1,
        f"ends {closes} {follows}": 1,
        f"starts {precedes} {opens}": 1,
        f"{label} ": 1,
        f"{label} length {min(len(run), 9)}": 1,
        f"{label} first {first}": 1,
        f"{label} last {last}": 1,
        f"{label} before {previous}": 1,
        f"{label} after {following}": 1,
        f"{label} opens {opens}": 1,
        f"{label} closes {closes}": 1,
        f"{label} shape {shape_of(quote)}": 1,
        f"{label} follows {follows}": 1,
        f"{label} inside {previous} {opens} {closes} {following}": 1,
    }
