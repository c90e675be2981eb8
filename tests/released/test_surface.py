"""What a user's scripts and files could name in an earlier release, they still can."""

import json

import pytest

from tests.released import surface
from tests.released.surface import describe_call, losses
from tests.released.workspace import RELEASES, call, read_record

RECORDS = {release: read_record(release, "surface") for release in RELEASES}
REPORTS = [(release, line) for release, record in RECORDS.items() for line in record["reports"]]


@pytest.mark.parametrize("part", surface.PARTS)
@pytest.mark.parametrize("release", RELEASES)
def test_nothing_is_gone_or_newly_required(release, part):
    assert sorted(losses(RECORDS[release][part], surface.PARTS[part]())) == []


@pytest.mark.parametrize("release", RELEASES)
def test_every_route_is_still_served(release, folder):
    assert sorted(losses(RECORDS[release]["routes"], surface.describe_routes())) == []


@pytest.mark.parametrize(("release", "line"), REPORTS)
def test_a_report_keeps_its_keys(release, line, folder):
    assert sorted(losses(RECORDS[release]["reports"][line], surface.describe_report(line))) == []


@pytest.mark.parametrize(("tool", "annotator"), [("label-studio", "ana"), ("inception", "ben")])
@pytest.mark.parametrize("release", RELEASES)
def test_a_tools_table_still_names_its_server_and_annotators(release, tool, annotator, folder):
    report = json.loads(call(f"push {tool} --set suggestions --limit 1 --json"))
    assert list(report["annotators"]) == [annotator]


@pytest.mark.parametrize("release", RELEASES)
def test_label_studios_table_still_names_the_projects_to_follow(release, folder, servers):
    call("pull label-studio")
    assert "GET /api/projects/7/" in servers.services.requests


@pytest.mark.parametrize(
    ("new", "passes"),
    [
        pytest.param(lambda a, b=0, d=0, *, c=0, e=0: 0, True, id="new optional parameters"),
        pytest.param(lambda a=0, b=0, c=0: 0, True, id="looser"),
        pytest.param(lambda a, b=0: 0, False, id="removed"),
        pytest.param(lambda a, b=0, *, d=0: 0, False, id="renamed"),
        pytest.param(lambda a, c=0, b=0: 0, False, id="reordered"),
        pytest.param(lambda a, *, b=0, c=0: 0, False, id="now only a keyword"),
        pytest.param(lambda a, /, b=0, *, c=0: 0, False, id="now only positional"),
        pytest.param(lambda a, b=0, *, c=0, d: 0, False, id="new and required"),
        pytest.param(lambda a, b, *, c=0: 0, False, id="now required"),
    ],
)
def test_a_signature_passes_only_if_old_calls_bind(new, passes):
    old = describe_call(lambda a, b=0, *, c=0: 0)
    assert any(losses(old, describe_call(new))) is not passes
