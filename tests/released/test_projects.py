"""Projects as earlier releases stored them. Their notes are invented, and model-labelled."""

import sqlite3
from contextlib import closing

import pytest

from goldspan import Project, preannotate, workload
from goldspan.corpus.details import details_of
from goldspan.projects.documents.erasure import forget
from goldspan.projects.team.user_accounts import sign_in
from tests.released.contents import (
    describe_contents,
    describe_tables,
    differences,
    suggest_for_unseen,
)
from tests.released.workspace import PASSWORD, RELEASES, read_record, unpack
from tests.support import marked, triples

# Confidences are rounded to four places, and the last may differ from machine to machine.
TOLERANCE = 0.001
# Misses that have been corrected since. `rules` now marks a name that the document's metadata has.
CORRECTED = {("schema-5", "rules"): {"unseen-metadata": [[38, 50, "NAME"]]}}
MODELS = [(release, name) for release in RELEASES for name in read_record(release, "suggestions")]


def test_a_project_of_schema_1_opens_whole(tmp_path):
    with Project(unpack("schema-1.zip", tmp_path)) as project:
        store = project.store
        assert marked(project, "a", "Gil") == [("Gil Ruiz", "PER")]
        assert workload(project, "rules", "a").workload.total.actions == 6
        assert preannotate(project, "crf", "crf").notes.total() == 6
        assert marked(project, "crf", "new") == [("Hugo Ruiz", "PER")]
        [remote] = store.remotes.all("label-studio").values()
        assisted, bare = (store.remotes.task(remote, name) for name in ("Ana", "new"))
        assert (list(map(triples, assisted.offers)), assisted.unassisted) == (
            [[(5, 8, "PER")]],
            False,
        )
        assert (bare.offers, bare.unassisted) == (((),), True)
        assert store.queue.waiting() == []
        assert forget(project, ["Gil"]).models_deleted == ["crf"]


@pytest.mark.parametrize("release", RELEASES)
def test_a_pinned_project_reads_back_as_it_was_saved(release, folder):
    with Project(folder) as project:
        found = differences(read_record(release, "contents"), describe_contents(project))
        assert list(found) == [
            "/sets/detailed/revisions/note-001/0/annotation/carried/jsonl is gone"
        ]
        # It has become a relation.
        details = details_of(project.spans("detailed", "note-001"))
        assert "ORGANIZATION 0-12 same OTHER_ID 0-12" in map(str, details)
        assert project.folder == folder
        assert sign_in(project, "cleo", PASSWORD)


@pytest.mark.parametrize("release", RELEASES)
def test_opening_a_pinned_project_keeps_every_row(release, folder):
    with closing(sqlite3.connect(folder / "project.db")) as database, database:
        query = "SELECT spans, carried, key FROM revisions WHERE carried NOT NULL"
        [migrated] = database.execute(query).fetchall()
        Project(folder).close()
        # The test above shows what became of this row.
        database.execute("UPDATE revisions SET spans = ?, carried = ? WHERE key = ?", migrated)
    recorded = read_record(release, "tables")
    assert all(table["rows"] for table in recorded.values())
    assert list(differences(recorded, describe_tables(folder, recorded))) == []


@pytest.mark.parametrize(("release", "name"), MODELS)
def test_a_pinned_model_suggests_the_same(release, name, folder):
    recorded = read_record(release, "suggestions")[name] | CORRECTED.get((release, name), {})
    assert any(recorded.values())
    assert list(differences(recorded, suggest_for_unseen(name), tolerance=TOLERANCE)) == []


@pytest.mark.parametrize(
    ("spans", "passes"),
    [
        ([[0, 3, "NAME", {"confidence": 0.9001}]], True),
        ([[0, 3, "NAME", {"confidence": 0.9, "new": 1}]], True),
        ([[0, 3, "NAME", {"confidence": 0.89}]], False),
        ([[0, 4, "NAME", {"confidence": 0.9}]], False),
        ([[0, 3, "DATE", {"confidence": 0.9}]], False),
        ([[0, 3, "NAME", {}]], False),
        ([[0, 3, "NAME", {"confidence": 0.9}], [5, 8, "NAME"]], False),
        ([], False),
        (None, False),
    ],
)
def test_only_rounding_and_new_keys_pass_for_the_same(spans, passes):
    old = {"note": [[0, 3, "NAME", {"confidence": 0.9}]]}
    assert any(differences(old, {"note": spans}, tolerance=TOLERANCE)) is not passes
