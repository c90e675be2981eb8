"""Load a packed model or a built-in guideline, and tag or de-identify texts with it."""

import shutil
import weakref
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from tempfile import mkdtemp
from threading import Lock
from typing import Any, overload

from goldspan.corpus.cache import clear_word_caches
from goldspan.corpus.document import Document, normalise_name
from goldspan.corpus.errors import InputError, PreannotatorError
from goldspan.corpus.span import Span
from goldspan.formats.fields import cell_text
from goldspan.formats.files.source import Source
from goldspan.guidelines.yaml_loader import builtin_names, load_guideline
from goldspan.pipeline import model_file
from goldspan.preannotators.batch.single_batch import Result, do_batch
from goldspan.preannotators.extras import require_extra
from goldspan.preannotators.protocol import Preannotator
from goldspan.preannotators.recipe import Recipe
from goldspan.preannotators.roster.lazy_roster import Roster
from goldspan.privacy.masker import Masker
from goldspan.privacy.masking_policy import policy_for
from goldspan.privacy.secret_key import Key, key_from

StrPath = str | PathLike[str]


@dataclass(frozen=True, slots=True)
class Deidentified:
    """A masked text. `spans` are the replacements in it, and `found` what they replaced."""

    text: str
    spans: list[Span]
    found: list[Span]


class PackedModel:
    """What `load` returns. Any number of threads may use it, and take turns."""

    def __init__(self, source: StrPath, language: str | None, roster: StrPath | None) -> None:
        self.language, self._lock = language, Lock()
        self.folder: Path | None = None
        weakref.finalize(self, clear_word_caches)
        if str(source).lower() in builtin_names() and not Path(source).is_file():
            self.guideline = load_guideline(str(source))
            self.manifest = model_file.PackManifest(name=self.guideline.name, kind="starter")
        elif Path(source).is_file():
            self.folder = Path(mkdtemp(prefix="goldspan-model-"))
            weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)
            self.manifest = model_file.unpack_model_file(Path(source), self.folder)
            self.guideline = load_guideline(self.folder / model_file.GUIDELINE)
        else:
            raise InputError.coded(
                "no_such_model_file", file=source, names=", ".join(builtin_names())
            )
        kind, settings, trained = (
            self.manifest.kind,
            self.manifest.settings,
            self._part(model_file.MODEL),
        )
        self.recipe = Recipe(kind, self.guideline, settings, trained, roster=_read_roster(roster))

    def _part(self, name: str) -> Path | None:
        return self.folder / name if self.folder and (self.folder / name).is_dir() else None

    @cached_property
    def engine(self) -> Preannotator:
        return self.recipe.build()

    @property
    def encoder(self) -> str | None:
        """The encoder that it reads texts with here, if any."""
        encoder = getattr(self.engine, "encoder", None)
        return encoder.repository if encoder else None

    @cached_property
    def _details(self) -> Any:
        if not (folder := self._part(model_file.DETAILS)):
            return None
        from goldspan.preannotators.details.detail_model import DetailModel

        return DetailModel.load(folder)

    @cached_property
    def _key(self) -> Key:
        return key_from(None)[0]

    def masker(self, settings: Mapping[str, Any], key: Key) -> Masker:
        """Return a masker with the packed settings, and `settings` on top."""
        policy = policy_for(self.guideline, self.manifest.masking, settings)
        return Masker(policy, key, self.language or self.guideline.language, self.manifest.regions)

    @overload
    def suggest(self, text: str) -> list[Span]: ...  # type: ignore[overload-overlap]
    @overload
    def suggest(self, text: Iterable[str]) -> Sequence[list[Span]]: ...

    def suggest(self, text: Any) -> Any:
        """Return a text's spans. Given a list or a DataFrame's column, return each text's."""

        def spans(one: str, _: object) -> list[Span]:
            found = self._find(Document("text", one, language=self.language))
            return list(
                self._details.suggest(one, found, self.guideline) if self._details else found
            )

        return _for_each(spans, text, None)

    @overload
    def deidentify(
        self, text: str, strategy: str | None = None, subject: object = None, **settings: Any
    ) -> Deidentified: ...
    @overload
    def deidentify(
        self,
        text: Iterable[str],
        strategy: str | None = None,
        subject: object = None,
        **settings: Any,
    ) -> Sequence[Deidentified]: ...

    def deidentify(
        self, text: Any, strategy: str | None = None, subject: object = None, **settings: Any
    ) -> Any:
        """Mask a text, or each of a list or a DataFrame's column.

        The texts of one `subject` share their surrogates and their shift of dates. With several
        texts, it may be a list too. `settings` are those of the table `[deidentify]`.
        """
        masker = self.masker(settings | ({"strategy": strategy} if strategy else {}), self._key)
        return _for_each(partial(self._masked, masker), text, subject)

    def _masked(self, masker: Masker, text: str, subject: object) -> Deidentified:
        document = unnamed_document(
            text,
            masker.key,
            subject=None if _is_missing(subject) else normalise_name(cell_text(subject)),
            language=self.language,
        )
        found = self._find(document)
        [masked] = masker.mask([(document, found)])
        return Deidentified(masked.text, masked.spans, list(found))

    def _find(self, document: Document) -> tuple[Span, ...]:
        with self._lock:
            [result] = do_batch(self.engine, self.guideline, [document])
        return spans_of(result)

    def presidio_recogniser(self) -> Any:
        """Return a recogniser for Presidio's registry. Its entities are the guideline's labels."""
        require_extra("presidio", "A recogniser")
        from goldspan.pipeline.presidio_recogniser import GoldspanRecogniser

        return GoldspanRecogniser(self)


def load(
    model: StrPath, *, language: str | None = None, roster: StrPath | None = None
) -> PackedModel:
    """Load a file that `pack` wrote, or the starter for a built-in guideline's name.

    `language` is the texts', if it isn't the guideline's. `roster` is a table of known people.
    """
    loaded = PackedModel(model, language, roster)
    _ = loaded.engine  # A model that can't be used fails here.
    return loaded


def unnamed_document(text: str, key: Key, **known: Any) -> Document:
    """Its id comes from its text, so that a text with no subject is masked alike each time."""
    return Document(key.name("text", text), text, **known)


def spans_of(result: Result) -> tuple[Span, ...]:
    """Never let a text that could not be tagged pass for one without identifiers."""
    if result.failure:
        raise PreannotatorError.coded("text_not_tagged", cause=result.failure)
    return result.spans


def _is_missing(value: object) -> bool:
    return value is None or str(value) in ("nan", "<NA>", "NaT")


def _for_each(work: Any, texts: Any, subjects: Any) -> Any:
    """A missing cell gives None. A column gives a column with the same index."""
    is_shared = isinstance(subjects, str) or not isinstance(subjects, Iterable)
    if isinstance(texts, str):
        return work(texts, subjects) if is_shared else _for_each(work, [texts], subjects)[0]
    if hasattr(texts, "columns") or isinstance(texts, bytes) or not isinstance(texts, Iterable):
        raise InputError.coded("not_texts")
    given = list(texts)
    each = [subjects] * len(given) if is_shared else list(subjects)
    if len(each) != len(given):
        raise InputError.coded("subjects_not_one_each", texts=len(given), subjects=len(each))
    results = [
        None if not isinstance(text, str) and _is_missing(text) else work(str(text), subject)
        for text, subject in zip(given, each, strict=True)
    ]
    return type(texts)(results, texts.index, object) if hasattr(texts, "iloc") else results  # type: ignore[call-arg, attr-defined]


def _read_roster(path: StrPath | None) -> Roster:
    if not path:
        return Roster()
    from goldspan.formats.roster.roster_file import read_roster

    source = Source.of(Path(path))
    return Roster(read_roster(source, "utf-8").rows, "given")
