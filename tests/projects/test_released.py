"""Projects as earlier releases stored them. Their notes are invented, and model-labelled."""

import zipfile
from pathlib import Path

from goldspan import Project, preannotate, workload
from goldspan.projects.forgetting import forget
from tests.support import marked, triples


def test_a_project_of_schema_1_opens_whole(tmp_path):
    with zipfile.ZipFile(Path(__file__).parent / "released" / "schema-1.zip") as archive:
        archive.extractall(tmp_path)
    with Project(tmp_path) as project:
        store = project.store
        assert marked(project, "a", "Gil") == [("Gil Ruiz", "PER")]
        assert workload(project, "rules", "a").workload.total.actions == 6
        assert preannotate(project, "crf", "crf").notes.total() == 6
        assert marked(project, "crf", "new") == [("Hugo Ruiz", "PER")]
        [remote] = store.remotes.all("label-studio").values()
        assisted, bare = (store.remotes.task(remote, name) for name in ("Ana", "new"))
        assert (list(map(triples, assisted.offers)), assisted.blind) == ([[(5, 8, "PER")]], False)
        assert (bare.offers, bare.blind) == (((),), True)
        assert store.queue.waiting() == []
        assert forget(project, ["Gil"]).models_deleted == ["crf"]
