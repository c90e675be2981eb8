import json

import pytest

from goldspan.analysis.workload.forecast import forecast_edits
from tests.support import add_notes, dump, run, run_json


@pytest.mark.slow
def test_a_replay_gives_a_falling_curve_and_a_plot_and_changes_nothing(labels_only, tmp_path):
    # With no kinds, the starter has nothing to suggest, and the curve starts from a blank page.
    labels = [{"name": name, "kind": "other"} for name in labels_only.guideline.by_name]
    labels_only.guideline_file.write_text(json.dumps({"name": "bare", "labels": labels}))
    add_notes(labels_only, 30, finished=20, set_name="gold")
    before, plot = dump(labels_only), tmp_path / "curve.svg"
    report = run_json("simulate", "--batch", "8", "--out", plot, "-p", labels_only.folder)
    first, second, last = report["rounds"]
    assert [one["done"] for one in report["rounds"]] == [0, 8, 16]
    assert first["edits_per_document"] == report["from_scratch_per_document"]
    assert last["edits_per_document"] < first["edits_per_document"] / 3
    assert last["edits_so_far"] - second["edits_so_far"] < second["edits_so_far"] / 2
    assert (report["sealed"], report["forecast_documents"]) == (4, 30)
    assert report["forecast_edits"] >= 8 * first["edits_per_document"]
    assert "Edits a document" in plot.read_text()
    assert dump(labels_only) == before
    assert not list(labels_only.models_folder.iterdir())


def test_too_few_documents_or_a_wrong_file_are_refused_at_once(labels_only):
    add_notes(labels_only, 3, finished=3)
    assert "needs 5" in run("simulate", "a", "-p", labels_only.folder, code=1).stderr
    assert ".svg" in run("simulate", "a", "--out", "x.txt", "-p", labels_only.folder, code=1).stderr


def test_the_forecast_follows_a_power_law_past_the_last_round():
    expected = 10 * 20 + 30 * 4 + sum(2 * (done / 40) ** -0.5 for done in range(40, 400))
    assert forecast_edits({0: 20, 10: 4, 40: 2}, 400) == pytest.approx(expected)
    assert forecast_edits({0: 20, 10: 4}, 400) is None
