"""Every analysis that a project's sets allow, as the sections of a report."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from goldspan.analysis.findings import Findings
from goldspan.corpus.annotation import SetKind
from goldspan.corpus.document import listed
from goldspan.corpus.errors import ProjectError
from goldspan.projects.gold.lint_and_statistics import lint, statistics
from goldspan.projects.measures.agreement import agreement
from goldspan.projects.measures.audit import audit
from goldspan.projects.measures.bias_and_misses import bias, unmarked
from goldspan.projects.measures.crossover_study import study
from goldspan.projects.measures.effort import effort
from goldspan.projects.measures.matrix import matrix
from goldspan.projects.measures.measurement import OF_READINGS, Measurement, Scope
from goldspan.projects.measures.score_and_errors import errors, score
from goldspan.projects.measures.workload import workload
from goldspan.projects.progress import Progress, tracked
from goldspan.projects.project import Project


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportContents:
    """Which sets and optional analyses a report covers."""

    against: Sequence[str] = ()
    scored: Sequence[str] = ()
    annotators: Sequence[str] = ()
    versus: str | None = None
    direct: Sequence[str] = ()
    gamma: bool = False
    tagger: bool = False
    corpora: Sequence[str] = ()
    kinds: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class ReportSection:
    """One analysis in a report: its findings, or else what the project lacks for them."""

    analysis: str
    title: str
    findings: Findings | None = None
    lacks: str | None = None


# A title, the analysis with its arguments, and its usual breakdowns.
_Plan = tuple[str, "partial[Findings]", Sequence[str]]


def sections(
    project: Project, contents: ReportContents, scope: Scope, progress: Progress | None = None
) -> list[ReportSection]:
    """Run every analysis that the project's sets allow.

    The breakdowns in `scope` come beside each analysis's usual ones.
    """
    measurement = Measurement(project, scope, OF_READINGS)
    named = (*contents.against, *contents.scored, *contents.annotators, contents.versus)
    for name in filter(None, named):
        measurement.sets.require(name)
    if not measurement.kinds:
        raise ProjectError.coded("nothing_to_report")
    made = []
    for title, run, usual in tracked(list(_plans(measurement, contents)), progress):
        name, by = run.func.__name__, [*usual, *listed(scope.get("by") or ())]
        try:
            made.append(ReportSection(name, title, run(**{**scope, "by": by})))
        except ProjectError as error:
            made.append(ReportSection(name, title, lacks=error.message))
    return made


def _plans(measurement: Measurement, contents: ReportContents) -> Iterator[_Plan]:
    team = measurement.people(contents.annotators)
    golds = [name for name, kind in measurement.kinds.items() if kind is SetKind.GOLD]
    golds.sort(key=lambda name: len(measurement.finished(name)))
    references = list(contents.against) or golds[-1:] or team
    gold = references[0] if len(references) == 1 else None

    def of(
        analysis: Callable[..., Findings], *arguments: object, **options: object
    ) -> "partial[Findings]":
        return partial(analysis, measurement.project, *arguments, **options)

    if gold:
        yield f"Corpus: {gold}", of(statistics, gold), ["label"]
    models = [name for name, kind in measurement.kinds.items() if kind is SetKind.MODEL]
    levels = ["level"] * (len(measurement.project.guideline.levels) > 1)
    for name in (n for n in contents.scored or models if references and n not in references):
        versus = None if name == contents.versus else contents.versus
        scores = of(score, name, references, measures="all", versus=versus, direct=contents.direct)
        by = ["label", *levels, *["annotator"] * (not gold)]
        yield f"Scores: {name} against {', '.join(references)}", scores, by
        for one in references:
            yield f"Errors: {name} against {one}", of(errors, name, one), ["label"]
            yield f"Workload: {name} to {one}", of(workload, name, one), ["label"]
    if contents.corpora or contents.kinds:
        yield "Across corpora", of(matrix, contents.corpora, contents.kinds), []
    yield "Agreement", of(agreement, team, gamma=contents.gamma), ["label", "pair", "round"]
    yield "Annotators' effort", of(effort, team, gold=gold), ["annotator", "stage"]
    yield "Cross-over study", of(study, against=gold), ["annotator"]
    yield "Automation bias", of(bias, team, gold=gold), ["annotator"]
    yield "What everybody missed", of(unmarked, team), ["label"]
    reviewers = [name for name in measurement.kinds if name not in models]
    for name in models:
        if (sample := measurement.project.store.audits.sample(name)) and reviewers:
            reviewer = max(
                reviewers, key=lambda one: len(sample.keys() & measurement.finished(one))
            )
            yield f"Audit: {name} by {reviewer}", of(audit, name, reviewer), ["label"]
    if gold:
        yield f"Lint: {gold}", of(lint, gold, tagger=contents.tagger), ["label"]
