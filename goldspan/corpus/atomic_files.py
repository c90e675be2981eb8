"""Write files so that a crash leaves the old ones or the new ones, never half.

Every draft and file in transit lies in a hidden folder, which its process keeps locked. The system
frees the lock when the process dies, so a later run can tell what is abandoned, and delete it.
"""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from goldspan.corpus.errors import InputError

_PREFIX, _LOCK, _DRAFT = ".goldspan-", "lock", "draft"


@contextmanager
def staged(destination: Path, *, tidy: bool = True) -> Iterator[Path]:
    """Yield a path to make a file or folder at; it moves to `destination` if the block succeeds.

    Where both are folders, the new files are added, and replace those of the same name.
    Without `tidy` it doesn't look for abandoned drafts, which takes long among very many files.
    """
    joining = destination.is_dir()
    destination.parent.mkdir(parents=True, exist_ok=True)
    if tidy:
        remove_abandoned(destination.parent)
        remove_abandoned(destination)
    with _locked_draft(destination if joining else destination.parent) as draft:
        yield draft
        if joining and draft.is_dir():
            try:
                _move_files(draft, destination)
            except (KeyboardInterrupt, SystemExit):
                _move_files(draft, destination)  # It is too late to leave the old ones.
                raise
        else:
            draft.replace(destination)


def replace_text(path: Path, text: str) -> None:
    """Replace a small file, which only its owner can then read."""
    with staged(path) as draft, draft.open("w", encoding="utf-8", newline="") as stream:
        draft.chmod(0o600)
        stream.write(text)
        stream.flush()
        os.fsync(stream.fileno())


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Yield an empty, private folder below `parent`, which lasts for the block."""
    remove_abandoned(parent)
    with _locked_draft(parent) as draft:
        draft.mkdir(mode=0o700)
        yield draft


def has_content(path: Path) -> bool:
    """Whether `path` is a file or a folder that is not empty, once abandoned drafts are gone."""
    if remove_abandoned(path):
        raise InputError.coded("folder_being_written", path=path)
    return any(path.iterdir()) if path.is_dir() else path.exists() and path.stat().st_size > 0


def remove_abandoned(parent: Path) -> int:
    """Delete the drafts that killed runs left in a folder. Return how many others are in use."""
    try:
        names = os.listdir(parent)  # noqa: PTH208
    except OSError:
        return 0
    in_use = 0
    for folder in (parent / name for name in names if name.startswith(_PREFIX)):
        # It may be another user's, or on a disk that has no locks.
        with suppress(OSError):
            if _is_ours(folder):
                with (folder / _LOCK).open("ab") as lock:
                    if _acquire(lock.fileno()):
                        shutil.rmtree(folder)
                    else:
                        in_use += 1
    return in_use


def _is_ours(folder: Path) -> bool:
    is_named_so = len(folder.name) == len(_PREFIX) + 8
    if not is_named_so or folder.is_symlink() or (folder / _LOCK).is_symlink():
        return False
    return {file.name for file in folder.iterdir()} <= {_LOCK, _DRAFT}


@contextmanager
def _locked_draft(parent: Path) -> Iterator[Path]:
    # Until it is locked, another run can take a new folder for abandoned. Then make another.
    while True:
        folder, lock = parent / f"{_PREFIX}{secrets.token_hex(4)}", None
        try:
            folder.mkdir(mode=0o700)
        except FileExistsError:
            continue
        try:
            if (lock := _claim(folder)) is not None:
                yield folder / _DRAFT
                return
        finally:
            if lock is not None:
                os.close(lock)
            try:
                shutil.rmtree(folder, ignore_errors=True)
            finally:  # A signal may have cut that short.
                shutil.rmtree(folder, ignore_errors=True)


def _claim(folder: Path) -> int | None:
    """Lock a new folder, and return the descriptor that holds it, unless it is being deleted."""
    try:
        lock = os.open(folder / _LOCK, os.O_WRONLY | os.O_CREAT, 0o600)
    except FileNotFoundError:
        return None
    with suppress(OSError):  # On a disk that has no locks, no other run will delete it.
        if not (_acquire(lock) and os.fstat(lock).st_nlink):
            os.close(lock)
            return None
    return lock


def _acquire(descriptor: int) -> bool:
    """Lock a file until it is closed, or return False if it is locked, even by this process."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _move_files(source: Path, destination: Path) -> None:
    for file in source.iterdir():
        file.replace(destination / file.name)
