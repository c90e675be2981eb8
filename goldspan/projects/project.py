"""A project folder: its settings, guideline, store and models."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from os import PathLike
from pathlib import Path
from typing import Self

from goldspan.corpus.atomic_files import remove_abandoned, replace_text, scratch_folder
from goldspan.corpus.cache import Cache, clear_word_caches
from goldspan.corpus.document import Document
from goldspan.corpus.errors import ProjectError
from goldspan.corpus.span import Span
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.yaml_loader import dump_yaml, load_guideline, parse_guideline, read_source
from goldspan.projects.settings import TEMPLATE, SettingsFile
from goldspan.projects.term_file_copies import check_term_files, term_file_copies, write_copies
from goldspan.store.store import Store

StrPath = str | PathLike[str]

SETTINGS_FILE = "goldspan.toml"
GUIDELINE_FILE = "guideline.yaml"
DATABASE_FILE = "project.db"
MODELS_FOLDER = "models"
VECTORS_FOLDER = "vectors"
LEARNING_LOCK = "learn.lock"
TRAINING_LOCK = "train.lock"
SYNC_LOCK = "sync.lock"


class Project:
    """An open project. Close it when done, or use it in a `with` block."""

    def __init__(self, folder: StrPath = ".", *, cache: Cache | None = None) -> None:
        """A server opens its project anew for each request, and gives it the same `cache`."""
        self.folder, self.cache = Path(folder), cache or Cache()
        self._owns_cache = cache is None
        for name in (SETTINGS_FILE, GUIDELINE_FILE, DATABASE_FILE):
            if not (self.folder / name).is_file():
                raise ProjectError.coded("not_a_project", folder=self.folder.absolute(), file=name)
        self.settings = SettingsFile(self.folder / SETTINGS_FILE, self.cache)
        source = read_source(self.guideline_file)
        guideline = self.cache.get(
            "guideline",
            source,
            lambda: parse_guideline(source, str(self.guideline_file)).in_folder(self.folder),
        )
        self.store = Store(self.folder / DATABASE_FILE, guideline, source)
        # It can take seconds, which a server's request doesn't have.
        if cache is None:
            self.store.discard_hidden_rows()

    @classmethod
    def create(cls, folder: StrPath, guideline: StrPath | Guideline) -> Self:
        """Start a project with a `Guideline`, a built-in one's name, or a YAML file.

        The files of terms that a YAML file names are copied too.
        """
        if isinstance(guideline, Guideline):
            source = dump_yaml(guideline.model_dump(mode="json", exclude_defaults=True))
            loaded = parse_guideline(source, "The guideline").in_folder(Path())
        else:
            source, loaded = read_source(Path(guideline)), load_guideline(Path(guideline))
        check_term_files(loaded)
        copies = term_file_copies(loaded, Path(folder))
        start_project(Path(folder), source)
        write_copies(copies)
        # It has just been parsed and checked.
        (cache := Cache()).get("guideline", source, lambda: loaded.in_folder(Path(folder)))
        project = cls(folder, cache=cache)
        project._owns_cache = True
        return project

    def close(self) -> None:
        self.store.close()
        if self._owns_cache:
            clear_word_caches()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def guideline(self) -> Guideline:
        """The present guideline."""
        return self.store.guidelines.present

    @property
    def guideline_file(self) -> Path:
        return self.folder / GUIDELINE_FILE

    @property
    def models_folder(self) -> Path:
        return self.folder / MODELS_FOLDER

    @property
    def vectors_folder(self) -> Path:
        return self.folder.absolute() / VECTORS_FOLDER

    def owns(self, path: Path) -> bool:
        """Whether writing to `path` would damage the project."""
        path, folder = path.resolve(), self.folder.resolve()
        is_ours = path.name.startswith((SETTINGS_FILE, GUIDELINE_FILE, DATABASE_FILE))
        if any(path == (folder / name).resolve() for name in self.guideline.file_names):
            return True
        is_inside = any(
            path.is_relative_to(folder / own) for own in (MODELS_FOLDER, VECTORS_FOLDER)
        )
        return (path.parent == folder and is_ours) or is_inside

    def document(self, document_id: str) -> Document:
        """Return the document with this id."""
        return self.store.documents.get(document_id)

    def documents(self) -> Iterator[Document]:
        """Yield the documents in the order of import."""
        return map(self.store.documents.get, self.store.documents.ids())

    def spans(self, set_name: str, document_id: str) -> tuple[Span, ...] | None:
        """Return a document's spans, or None if the set hasn't finished it."""
        self.store.sets.require(set_name)
        head = self.store.sets.head(set_name, document_id)
        return head.annotation.spans if head and head.is_done else None


def start_project(folder: Path, guideline_source: str) -> None:
    """Create a project's files in `folder`, without opening it."""
    if (folder / SETTINGS_FILE).exists():
        raise ProjectError.coded("project_exists", folder=folder)
    guideline_file = folder / GUIDELINE_FILE
    if guideline_file.exists() and read_source(guideline_file) != guideline_source:
        raise ProjectError.coded("guideline_in_the_way", file=guideline_file)
    folder.mkdir(parents=True, exist_ok=True)
    # A folder that has other uses keeps its permissions; our own files are private either way.
    remove_abandoned(folder)
    if not any(folder.iterdir()):
        folder.chmod(0o700)
    (folder / MODELS_FOLDER).mkdir(mode=0o700, exist_ok=True)
    (folder / DATABASE_FILE).touch(mode=0o600)
    replace_text(guideline_file, guideline_source)
    # Last, since it is what makes the folder a project.
    replace_text(folder / SETTINGS_FILE, TEMPLATE)


def private_folder(project: Project) -> AbstractContextManager[Path]:
    """A place for files in transit: the project's disk may be the only encrypted one."""
    return scratch_folder(project.folder)


def remove_abandoned_drafts(folder: Path) -> None:
    """Delete what killed runs left in a project's own folders."""
    for own in (folder, folder / MODELS_FOLDER, folder / VECTORS_FOLDER):
        remove_abandoned(own)
