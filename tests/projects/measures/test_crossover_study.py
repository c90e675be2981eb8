"""The annotators here are simulated."""

from collections import Counter
from math import log
from random import Random

import numpy as np
import pytest
from pytest import approx
from statsmodels.robust.robust_linear_model import RLM
from statsmodels.stats.power import TTestIndPower

from goldspan import GoldspanError, export, plan_study, preannotate, study
from goldspan.analysis.study.crossover_plan import plan_crossover
from goldspan.analysis.study.speed_up import (
    count_trial,
    documents_needed,
    fewest_documents,
    huber_regression,
    speed_figures,
)
from goldspan.analysis.tallies import Tally
from tests.projects.measures.readings import over, row
from tests.support import add_marked, dump, put


@pytest.mark.slow
@pytest.mark.parametrize("breaks", [0, 0.05])
def test_the_interval_covers_the_true_speed_up_93_to_97_times_in_100(breaks):
    random, covered, studies = Random(0), 0, 1000
    for seed in range(studies):
        lengths = {f"d{n}": round(random.lognormvariate(7.5, 0.6)) for n in range(48)}
        pace, tally = {name: random.lognormvariate(-3, 0.5) for name in "abc"}, Tally(0)
        for doc, slot in plan_crossover(lengths, "abc", seed).items():
            seconds = pace[slot.annotator] * lengths[doc] ** 0.9 * (1 + 0.5 * 0.8**slot.place)
            seconds *= random.lognormvariate(0, 0.3) / (1.4 if slot.assisted else 1)
            seconds += 600 * (random.random() < breaks)
            tally.add(
                doc, {"annotator": [slot.annotator]}, count_trial(slot, seconds, lengths[doc])
            )
        low, high = next(speed_figures(tally.sums())).bounds
        covered += low <= 1.4 <= high
    assert 0.93 <= covered / studies <= 0.97


@pytest.mark.parametrize(("speed_up", "spread"), [(1.3, 0.35), (1.1, 0.5), (1.5, 0.4)])
def test_the_documents_needed_equal_statsmodels_power(speed_up, spread):
    each_arm = TTestIndPower().solve_power(log(speed_up) / spread, alpha=0.05, power=0.8)
    assert documents_needed(speed_up, spread) == approx(2 * each_arm, abs=1)


def test_the_plan_is_balanced_and_nobody_meets_a_text_twice(project):
    add_marked(project, "a", "Read before")
    add_marked(project, None, "Read  before", *(f"Ana {'x' * n}" for n in range(16)), "Ana x")
    before = dump(project)
    with pytest.raises(GoldspanError, match="there are 16"):
        plan_study(project, ["a", "b"], 17)
    assert dump(project) == before
    plan = plan_study(project, ["a", "b"], 15)
    assert len({project.store.documents.get(doc).text for doc in plan["document"]}) == 16
    assert set(Counter(zip(plan["annotator"], plan["arm"], strict=True)).values()) == {4}
    assert set(plan.groupby(["annotator", "arm"])["place"].sum()) == {18}
    assert plan.groupby("annotator")["arm"].first().nunique() == 2
    assert plan_study(project, ["a", "b"], 16).equals(plan)


def test_the_result_has_the_speed_up_and_each_arms_quality(project):
    random, spans = Random(0), [over(0, 0), over(1, 1)]
    add_marked(project, None, *("abc " * n for n in range(20, 60)))
    plan = plan_study(project, ["a", "b"], 40, checker="c")
    assert "too few" in row(study(project), "speed_up").reason
    for slot in plan.itertuples():
        length, helped = (
            len(project.store.documents.get(slot.document).text),
            slot.arm == "assisted",
        )
        seconds = length * (2 if slot.annotator == "a" else 1) * random.lognormvariate(0, 0.1)
        put(project, slot.annotator, slot.document, spans[helped:], seconds=seconds / (1 + helped))
        put(project, "c", slot.document, spans)
    found = study(project, against="c")
    assert 1.7 < row(found, "speed_up").low < 2 < row(found, "speed_up").high < 2.2
    assert [found.value("recall", arm) for arm in ("assisted", "unassisted")] == [0.5, 1]
    assert found.value("recall_p") < 0.01


def test_a_handout_has_no_suggestions_in_the_unassisted_arm(project, tmp_path):
    add_marked(project, None, *(f"Ana {n}" for n in range(4)))
    plan = plan_study(project, ["a"], 4)
    preannotate(project, "rules", "rules")
    assert export(project, "rules", "label-studio", tmp_path / "tasks.json").spans == 2
    assert project.store.seals.exposed() == set(plan.query("arm == 'assisted'")["document"])


@pytest.mark.parametrize("team", ["a", "ab", "abc"])
def test_the_fewest_documents_are_those_that_first_give_a_speed_up(team):
    random, fewest = Random(0), fewest_documents(len(team))
    lengths = {f"d{n}": random.randrange(100, 900) for n in range(24)}
    slots = sorted(plan_crossover(lengths, team, 0).items(), key=lambda pair: pair[1].place)
    for size in (fewest - 1, fewest):
        tally = Tally(0)
        for doc, slot in slots[:size]:
            counts = count_trial(slot, random.uniform(20, 90), lengths[doc])
            tally.add(doc, {"annotator": [slot.annotator]}, counts)
        assert bool(next(speed_figures(tally.sums())).bounds) == (size == fewest)


@pytest.mark.parametrize("seed", range(5))
def test_hubers_regression_equals_statsmodels(seed):
    random = np.random.default_rng(seed)
    design = np.column_stack([random.integers(2, size=40), random.normal(size=40), np.ones(40)])
    observed = design @ [-0.3, 0.8, 4] + random.standard_t(2, 40)
    theirs = RLM(observed, design).fit(tol=1e-12, maxiter=200)
    assert np.allclose(huber_regression(design, observed), [theirs.params, theirs.bse], atol=1e-6)
