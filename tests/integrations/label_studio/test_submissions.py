import pytest

from goldspan.integrations.label_studio.pull import latest_by_account

EMAILS = {1: "lead@example.org", 2: "ana@example.org"}


@pytest.mark.parametrize(
    ("annotator", "accounts_and_skips", "expected"),
    [
        pytest.param("x", [(1, False), (2, False)], [0, 1], id="the first to submit"),
        pytest.param("x", [(1, True), (2, False)], [1, 0], id="not someone who skipped"),
        pytest.param("Ana", [(1, False), (2, False)], [1, 0], id="the account of that name"),
        pytest.param("x", [(2, False), (2, False), (2, True)], [1], id="the latest submission"),
    ],
)
def test_whose_work_comes_first(annotator, accounts_and_skips, expected):
    annotations = [
        {"id": n, "completed_by": account, "was_cancelled": skip, "updated_at": f"2024-01-0{n + 1}"}
        for n, (account, skip) in enumerate(accounts_and_skips)
    ]
    assert [a["id"] for _, a in latest_by_account(annotations, annotator, EMAILS)] == expected
