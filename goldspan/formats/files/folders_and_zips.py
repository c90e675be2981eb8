"""Find the files under a path, in folders or ZIPs. Nothing in a ZIP is ever extracted."""

import io
import os
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO

from goldspan.corpus.errors import InputError
from goldspan.formats.files.source import UNREADABLE, Source, check_expansion

TYPE_SYSTEM = "TypeSystem.xml"

_MANIFEST = re.compile(r"exportedproject\d*\.json")
_ZIP_SIGNATURE = b"PK\x03\x04"


@dataclass(frozen=True, slots=True)
class Folder:
    """The files of one folder. `named` says that the user named only the first of them."""

    name: str
    files: list[Source]
    named: bool = False
    # UIMA's type system, from this folder or the nearest of the two above it.
    type_system: Source | None = None


@dataclass(frozen=True, slots=True)
class Export:
    """An INCEpTION project, packed or not. Its files are given by their paths within it."""

    place: str
    manifest: Source
    files: dict[str, Source]


def walk(path: Path) -> Iterator[Folder | Export | InputError]:
    """Yield the folders under `path` in order of name, without hidden files."""
    if path.is_dir():
        yield from _walk_folder(path)
    elif not path.is_file():
        raise InputError.coded("no_such_path", path=path)
    elif _is_archive(source := _on_disk(str(path.parent), path.name)):
        yield from _walk_zip(path)
    elif _MANIFEST.fullmatch(path.name):
        yield _unpacked_export(path.parent, path.name)
    else:
        partners = [f"{path.stem}{suffix}" for suffix in (".txt", ".TXT", ".ann", ".ANN")]
        beside = [_on_disk(str(path.parent), n) for n in partners if path.with_name(n).is_file()]
        yield Folder(
            path.absolute().parent.name, [source, *beside], True, _type_system_near(path.parent)
        )


def type_system_among(files: Iterable[Source]) -> Source | None:
    return next((one for one in files if one.name.lower() == TYPE_SYSTEM.lower()), None)


def _type_system_near(folder: Path) -> Source | None:
    folders = folder.absolute(), *folder.resolve().parents[:2]
    paths = (one / name for one in folders for name in (TYPE_SYSTEM, TYPE_SYSTEM.lower()))
    return next((Source.of(path) for path in paths if path.is_file()), None)


def _on_disk(folder: str, name: str) -> Source:
    # Plain strings, since a folder can hold hundreds of thousands of files.
    place = name if folder == "." else f"{folder}{os.sep}{name}"
    return Source(place, name, partial(_open_file, place))


def _open_file(path: str) -> IO[bytes]:
    return io.BufferedReader(io.FileIO(path))


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _is_archive(source: Source) -> bool:
    if source.suffix not in (".xml", ".xmi"):
        return source.suffix == ".zip"
    # Annotation tools hand out ZIPs under these names.
    with source.open() as stream:
        return stream.read(4) == _ZIP_SIGNATURE


def _unpacked_export(folder: Path, manifest: str) -> Export:
    files = {
        file.relative_to(folder).as_posix(): _on_disk(str(file.parent), file.name)
        for file in sorted(folder.rglob("*"))
        if file.is_file() and not _is_hidden(file.name)
    }
    return Export(str(folder), files[manifest], files)


def _walk_folder(path: Path) -> Iterator[Folder | Export | InputError]:
    try:
        with os.scandir(path) as entries:
            listed = sorted(
                (entry.name, entry.is_dir(follow_symlinks=False), entry.is_file())
                for entry in entries
                if not _is_hidden(entry.name)
            )
    except OSError as error:
        yield InputError.coded("folder_unreadable", path=path, cause=error.strerror)
        return
    if manifests := [name for name, _, is_file in listed if is_file and _MANIFEST.fullmatch(name)]:
        yield _unpacked_export(path, manifests[0])
        return
    files = []
    for name, is_folder, is_file in listed:
        source = _on_disk(str(path), name)
        try:
            if is_folder:
                yield from _walk_folder(path / name)
            elif not is_file:
                yield InputError.coded("not_a_regular_file", place=source.place)
            elif _is_archive(source):
                yield from _walk_zip(path / name)
            else:
                files.append(source)
        except InputError as error:
            yield error
    yield Folder(path.resolve().name, files, type_system=_type_system_near(path))


def _walk_zip(path: Path) -> Iterator[Folder | Export | InputError]:
    try:
        with zipfile.ZipFile(path) as archive:
            check_expansion(archive, str(path), path.stat().st_size)
            members = _members(archive, str(path))
            yield from _take_exports(members, str(path))
            folders: defaultdict[str, list[Source]] = defaultdict(list)
            for inner, source in members.items():
                if ".." in inner.parts or PureWindowsPath(inner).anchor:
                    yield InputError.coded("path_leaves_zip", place=source.place)
                    continue
                # INCEpTION's download of one document, whose XMI is named after its annotator.
                if path.suffix.lower() == source.suffix == ".xmi" and len(members) == 2:
                    source = Source(source.place, path.name, source.opener)
                folders[str(inner.parent)].append(source)
            for name, files in folders.items():
                inner = PurePosixPath(name)
                near = [
                    one for up in (inner, *inner.parents[:2]) for one in folders.get(str(up), ())
                ]
                types = type_system_among(near) or _type_system_near(path.parent)
                yield Folder(inner.name or path.stem, files, type_system=types)
    except InputError as error:
        yield error
    except UNREADABLE as error:
        yield InputError.coded("bad_zip", path=path, cause=error)


def _members(archive: zipfile.ZipFile, place: str) -> dict[PurePosixPath, Source]:
    members = {}
    for member in sorted(archive.infolist(), key=lambda member: member.filename):
        inner = PurePosixPath(member.filename.replace("\\", "/"))
        if ".." in inner.parts or not (member.is_dir() or any(map(_is_hidden, inner.parts))):
            members[inner] = Source(f"{place}/{inner}", inner.name, partial(archive.open, member))
    return members


def _take_exports(members: dict[PurePosixPath, Source], place: str) -> Iterator[Export]:
    """Yield each INCEpTION project in a ZIP, and remove its files from `members`.

    INCEpTION starts some of their paths with a slash.
    """
    for manifest in [inner for inner in members if _MANIFEST.fullmatch(inner.name)]:
        root = f"{manifest.parent}/".lstrip("/").removeprefix("./")
        if manifest in members:
            source = members[manifest]
            paths = {inner: str(inner).lstrip("/") for inner in members}
            inside = [inner for inner in members if paths[inner].startswith(root)]
            files = {paths[inner].removeprefix(root): members.pop(inner) for inner in inside}
            yield Export(f"{place}/{root}".rstrip("/"), source, files)


def unpacked(source: Source) -> list[Source]:
    """Return the files of a ZIP that is itself in an export."""
    content = source.read_bytes()
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except UNREADABLE as error:
        raise InputError.coded("bad_zip_member", place=source.place, cause=error) from None
    check_expansion(archive, source.place, len(content))
    return list(_members(archive, source.place).values()) or [source]
