import gc
import json
import os
import re
import shutil
import tarfile
from contextlib import ExitStack
from functools import cache
from importlib.util import find_spec
from itertools import count

import pytest
from httpx import create_ssl_context
from hypothesis import HealthCheck, settings

from goldspan import GoldspanError, Project
from goldspan.app.server.http_server import SECRET_VARIABLE
from goldspan.integrations.label_studio.local_server import local_server
from goldspan.preannotators.encoder.install import VARIABLE as ENCODER_VARIABLE
from goldspan.preannotators.encoder.install import prepare_encoder, ready_encoders
from goldspan.projects.project import DATABASE_FILE
from goldspan.store.database import Database
from tests.support import CLINICAL, GUIDELINE, ROOT, SMALL_MODEL, lacking, write

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A test that uses one of these fixtures gets the mark. `scripts/test` chooses tests by their marks.
MARKS = {
    "encoder": "full",
    "label_studio": "full",
    "model_file": "full",
    "browser": "slow",
    "serve": "slow",
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for fixture in MARKS.keys() & set(item.fixturenames):
            item.add_marker(MARKS[fixture])
    # A long file that started last would leave the other workers idle.
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in slow)
    # The tests and their modules last the whole run, so the collector needn't keep searching them.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def _own_label_studio_data(tmp_path_factory):
    """Keep the tests away from the user's server, account and token."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GOLDSPAN_LABEL_STUDIO_DATA", str(tmp_path_factory.mktemp("label-studio")))
        for name in ("LABEL_STUDIO_API_KEY", "LABEL_STUDIO_URL", "INCEPTION_URL", SECRET_VARIABLE):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(scope="session", autouse=True)
def _without_encoder():
    """Only the tests that ask for `encoder` pay for it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(ENCODER_VARIABLE, "off")
        yield


@pytest.fixture
def encoder(request, monkeypatch):
    """The real one, downloaded once into the user's cache folder. A parameter names its size."""
    monkeypatch.setenv(ENCODER_VARIABLE, getattr(request, "param", ""))
    if missing := prepare_encoder():
        lacking(missing)
    return ready_encoders()[0]


@pytest.fixture(scope="session", autouse=True)
def _certificates_read_once():
    """httpx reads them all anew for each client, and the tests make hundreds."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("httpx._transports.default.create_ssl_context", cache(create_ssl_context))
        yield


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """To copy it takes a tenth of the time that the schema's steps do."""
    (file := tmp_path_factory.mktemp("empty") / DATABASE_FILE).touch(0o600)
    Database(file).close()
    return file


@pytest.fixture
def new_project(tmp_path, empty_database):
    small, numbers, made = write(tmp_path, {"small.yaml": GUIDELINE}) / "small.yaml", count(), []

    def make(guideline=small):
        (folder := tmp_path / f"project-{next(numbers)}").mkdir(0o700)
        shutil.copy(empty_database, folder)
        made.append(Project.create(folder, guideline))
        return made[-1]

    yield make
    for project in made:
        project.close()


@pytest.fixture
def project(new_project):
    return new_project()


@pytest.fixture
def clinical(files, new_project):
    """A project whose guideline has attributes, relations and codes."""
    return new_project(files(CLINICAL) / "clinical.yaml")


@pytest.fixture
def nesting_project(files, new_project):
    """Make a project in which PER has the children `given` and `family`."""
    labels = [{"name": name} for name in ("PER", "LOC", "ORG")]
    labels += [{"name": name, "parent": "PER"} for name in ("given", "family")]

    def make(overlap="none", **sections):
        source = json.dumps({"name": "nesting", "overlap": overlap, "labels": labels, **sections})
        return new_project(files({"nesting.yaml": source}) / "nesting.yaml")

    return make


@pytest.fixture
def unknown_kinds(files, new_project):
    """The usual project, but the starter knows none of its labels, so that they must be learnt."""
    source = re.sub(r"(- name: .*\n)", r"\1    kind: other\n", GUIDELINE)
    return new_project(files({"small.yaml": source}) / "small.yaml")


@pytest.fixture
def labels_only(files, new_project):
    """A project with MEDDOCAN's labels and none of its rules."""
    names = ", ".join(f"{{name: {name}}}" for name in new_project("meddocan").guideline.by_name)
    return new_project(files({"g.yaml": f"name: bare\nlabels: [{names}]"}) / "g.yaml")


@pytest.fixture
def plugin(files, monkeypatch):
    """Register a class of the tests as the pre-annotator `plugin`, in child processes too."""

    def register(module, name):
        entry = f"[goldspan.preannotators]\nplugin = {module}:{name}\n"
        about = {"METADATA": "Name: p\nVersion: 1\n", "entry_points.txt": entry}
        folder = files({f"p-1.dist-info/{file}": text for file, text in about.items()})
        monkeypatch.syspath_prepend(folder)
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(folder), str(ROOT)]))

    return register


@pytest.fixture
def files(tmp_path):
    """Write files into a new folder, and return it."""
    numbers = count()
    return lambda contents: write(tmp_path / f"files-{next(numbers)}", contents)


@pytest.fixture(scope="session")
def corpora():
    folder = ROOT / os.environ.get("GOLDSPAN_CORPORA", "../shared/data")
    if not folder.is_dir():
        lacking("the corpora are not here; GOLDSPAN_CORPORA names their folder")
    return folder


@pytest.fixture(scope="session")
def meddocan(corpora, tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")
    with tarfile.open(corpora / "meddocan.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            write(folder, {member.name: archive.extractfile(member).read()})
    return folder / "meddocan"


class RealLabelStudio:
    """A real server, started as `goldspan label-studio` starts it."""

    def __init__(self, stack):
        self._stack, self._port, self._settings = stack, 0, None
        self.start()

    def start(self, **settings):
        """Restart it on the same port and data, unless it is running with these settings."""
        if settings != self._settings or self.process.poll() is not None:
            self._stack.close()
            server = self._stack.enter_context(local_server(self._port, print, settings))
            self.account, self.process, self.log = server.account, server.process, server.log
            self._port, self._settings = int(self.account.url.rpartition(":")[2]), settings

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture(scope="session")
def label_studio():
    with ExitStack() as stack:
        yield RealLabelStudio(stack)


@pytest.fixture(scope="session")
def model_file():
    if not find_spec("llama_cpp"):
        lacking("the llm extra is not installed")
    from goldspan.preannotators.llm.backends.model_files import find_model_file

    try:
        return find_model_file(SMALL_MODEL)
    except GoldspanError as error:
        lacking(str(error))
