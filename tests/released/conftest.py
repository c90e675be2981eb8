import shutil

import pytest

from tests.released.workspace import fake_servers, unpack


@pytest.fixture(scope="module")
def servers():
    with fake_servers() as started:
        yield started


@pytest.fixture
def folder(release, servers, tmp_path):
    """Work in a new copy of the release's project."""
    with servers.working_in(copy := unpack(f"{release}/project.zip", tmp_path / "project")):
        yield copy
    # Each is some megabytes, and there is one for every report.
    shutil.rmtree(copy)
