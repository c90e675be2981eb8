"""The suggestion server, as INCEpTION calls it."""

import gzip
import json
from types import SimpleNamespace

import cassis
import httpx
import pytest

from goldspan import Project
from goldspan.formats.uima.recommender_messages import TrainRequest
from goldspan.integrations.inception import live
from goldspan.projects.documents.erasure import forget
from goldspan.projects.suggestions.live_suggester import Suggester
from goldspan.projects.suggestions.training_data import best_examples
from goldspan.projects.team.sealed_sample import seal
from tests.support import NAMES, add_marked, marked, run, suggestion_server, wait_for

pytestmark = pytest.mark.slow
SECRET = "0123456789abcdef"
SEGMENTS = "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type."
METADATA = "de.tudarmstadt.ukp.clarin.webanno.api.type.CASMetadata"
# What the JDK's client adds to a request over plain HTTP.
JDK = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAA"}


def types():
    made = cassis.TypeSystem()
    made.create_type(SEGMENTS + "Token")
    made.create_feature(made.create_type(METADATA), "sourceDocumentName", "uima.cas.String")
    layer = made.create_type("my.Layer")
    made.create_feature(layer, "kind", "uima.cas.String")
    made.create_feature(layer, "inception_internal_predicted", "uima.cas.Boolean")
    return made


def copy(text, *spans, name="n.txt", tokens=()):
    cas = cassis.Cas(system := types(), sofa_string=text)
    cas.add(system.get_type(METADATA)(begin=0, end=0, sourceDocumentName=name))
    cas.add_all(system.get_type(SEGMENTS + "Token")(begin=a, end=b) for a, b in tokens)
    cas.add_all(system.get_type("my.Layer")(begin=a, end=b, kind=kind) for a, b, kind in spans)
    return {"xmi": cas.to_xmi(), "documentId": 0, "userId": "kim"}


def request(mode="characters", **more):
    metadata = {"layer": "my.Layer", "feature": "kind", "projectId": 0, "anchoringMode": mode}
    return {"typeSystem": types().to_xml(), "metadata": metadata, **more}


def predicted(http, document, **more):
    reply = http.post("inception/predict", json=request(document=document, **more))
    cas = cassis.load_cas_from_xmi(reply.raise_for_status().json()["document"], types())
    found = [one for one in cas.select("my.Layer") if one.inception_internal_predicted]
    return [(one.get_covered_text(), one.kind) for one in found]


@pytest.fixture
def http(project):
    with (
        suggestion_server(project, "--max-request", 3) as url,
        httpx.Client(base_url=url, headers=JDK, timeout=60, trust_env=False) as client,
    ):
        yield client


def test_a_real_request_comes_back_whole_with_flagged_suggestions(corpora, project):
    asked = json.loads(
        gzip.decompress((corpora / "inception/predict-request.json.gz").read_bytes())
    )
    project.guideline_file.write_text("name: g\nlabels: [{name: LOC, dictionary: [Japanese]}]")
    with suggestion_server(project, "--with", "starter") as url:
        reply = httpx.post(f"{url}/inception/predict", json=asked, timeout=60, trust_env=False)
    cas = cassis.load_cas_from_xmi(
        reply.json()["document"], cassis.load_typesystem(asked["typeSystem"])
    )
    entities = cas.select(asked["metadata"]["layer"])
    ours = [one for one in entities if one.inception_internal_predicted]
    assert (len(entities) - len(ours), len(cas.select(SEGMENTS + "Token"))) == (597, 6456)
    assert (len(cas.sofa_string), len(cas.select(SEGMENTS + "Sentence"))) == (34057, 282)
    assert ("Japanese", "LOC") in {(one.get_covered_text(), one.value) for one in ours}
    # INCEpTION ranks and filters suggestions by this score.
    with Project(project.folder) as reopened:
        spans = Suggester("starter").suggest(reopened, cas.sofa_string)
    assert any(0 < (span.confidence or 0) < 1 for span in spans)
    assert {(one.begin, one.end, one.value, one.value_score) for one in ours} == {
        (span.start, span.end, span.label, span.confidence) for span in spans
    }


def test_suggestions_fit_the_layer_and_spare_sealed_texts(http, project):
    assert predicted(http, copy("🙂 Ana en Lugo")) == [("Ana", "PER"), ("Lugo", "LOC")]
    assert predicted(http, copy("Dr.Ana y", tokens=[(0, 6), (7, 8)]), mode="tokens") == [
        ("Dr.Ana", "PER")
    ]
    tagset = {"tags": [{"tag": "loc"}], "targets": [{"type": "my.Layer", "feature": "kind"}]}
    assert predicted(http, copy("Ana en Lugo"), tagsets=[tagset]) == [("Lugo", "loc")]
    seal(project, add_marked(project, None, "Ana\fen Lugo"))
    assert predicted(http, copy("\ufeff Ana en\r\nLugo")) == []


def test_suggestions_improve_with_training(http, project):
    assert predicted(http, copy("Firma: Olmo.")) == []
    documents = [copy(f"Firma: {n}.", (7, 7 + len(n), "ORG"), name=f"{n}.txt") for n in NAMES[2:]]
    lessons = request(documents=[*documents, copy("Sin leer")])
    http.post("inception/train", json=lessons).raise_for_status()
    wait_for(lambda: predicted(http, copy("Firma: Olmo.")) == [("Olmo", "ORG")])
    assert marked(project, "live-kim", "Gil") == [("Gil", "ORG")]
    forget(project, ["Gil"])
    lessons["documents"].append(copy("Eva", (0, 3, "PER"), name="Leo.txt"))
    wait_for(lambda: http.post("inception/train", json=lessons).is_success)
    wait_for(lambda: len(project.store.documents.ids()) >= len(documents))
    assert not project.store.documents.has("Gil")
    assert marked(project, "live-kim", "Leo") == [("Leo", "ORG")]


def test_a_renamed_copy_of_a_held_out_or_sealed_text_is_not_learnt(project):
    [tested] = add_marked(project, None, "Ana\fen Lugo", split="test")
    [sealed] = add_marked(project, None, "Eva en Lugo")
    seal(project, [sealed])
    copies = [copy(f"{name} en Lugo", (0, 3, "PER")) for name in ("Ana", "Eva", "Leo")]
    context = SimpleNamespace(learn=lambda save: not save(project))
    live.train(context, TrainRequest.model_validate(request(documents=copies)))
    assert set(project.store.sets.done("live-kim")) == {tested, sealed, "n"}
    assert [document.id for document, _ in best_examples(project, (), None)] == ["n"]


def test_bad_and_large_requests_are_refused_without_their_text(http):
    def chunks():
        yield from [b" " * 1_000_000] * 4

    for body in (b"Ana", json.dumps(request(document={"xmi": "<Ana"})), b"[" * 100_000):
        reply = http.post("inception/predict", content=body)
        assert reply.status_code == 400 and "Ana" not in reply.text
    for body in (b" " * 3_000_001, chunks()):
        assert http.post("inception/train", content=body).status_code == 413
    for header in ({"Host": "rebound.example.org"}, {"Origin": "https://example.org"}):
        assert http.get("label-studio/health", headers=header).status_code == 403


def test_beyond_loopback_it_needs_a_secret_which_is_never_shown(project, monkeypatch, capfd):
    for secret in ("", "short"):
        monkeypatch.setenv("GOLDSPAN_SUGGEST_SECRET", secret)
        error = run("suggest", "--host", "0.0.0.0", "-p", project.folder, code=1).stderr
        assert "GOLDSPAN_SUGGEST_SECRET" in error
    monkeypatch.setenv("GOLDSPAN_SUGGEST_SECRET", SECRET)
    with suggestion_server(project) as shown:
        url = shown.removesuffix("/$GOLDSPAN_SUGGEST_SECRET")
        codes = [
            httpx.get(f"{url}{path}/label-studio/health", trust_env=False).status_code
            for path in ("", f"/{SECRET[::-1]}", "/é", f"/{SECRET}")
        ]
    assert codes == [404, 404, 404, 200] and SECRET not in shown + capfd.readouterr().err
