from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from goldspan import GoldspanError
from goldspan.corpus.atomic_files import has_content, remove_abandoned, replace_text, staged
from tests.support import write


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_draft_in_use_is_kept_and_named_as_the_cause(tmp_path):
    with staged(tmp_path) as draft:
        write(draft, {"a.txt": "Ana"})
        with pytest.raises(GoldspanError, match="another run of goldspan is writing there"):
            has_content(tmp_path)
    assert names(tmp_path) == ["a.txt"]


def test_only_our_own_drafts_are_deleted(tmp_path):
    theirs = [".goldspan-settings/mine.txt", ".goldspan-x/draft", "elsewhere/draft"]
    write(tmp_path, dict.fromkeys([*theirs, ".goldspan-k3_9x0ab/draft/a.txt"], "Ana"))
    (tmp_path / ".goldspan-00000000").symlink_to("elsewhere")
    replace_text(tmp_path / "new", "")
    assert ".goldspan-k3_9x0ab" not in names(tmp_path)
    assert all(names((tmp_path / name).parent) == [Path(name).name] for name in theirs)


def test_writers_in_one_folder_never_take_each_others_drafts(tmp_path):
    def work(number):
        for _ in range(50):
            with staged(tmp_path / str(number)) as draft:
                draft.write_text("Ana")
                remove_abandoned(tmp_path)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert names(tmp_path) == ["0", "1", "2", "3"]


def test_a_signal_while_the_files_move_leaves_them_all(tmp_path, monkeypatch):
    def interrupted(file, target):
        monkeypatch.undo()
        file.replace(target)
        raise SystemExit

    with pytest.raises(SystemExit), staged(tmp_path) as draft:
        write(draft, {"a.txt": "Ana", "a.ann": ""})
        monkeypatch.setattr(Path, "replace", interrupted)
    assert names(tmp_path) == ["a.ann", "a.txt"]
