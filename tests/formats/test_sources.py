import os
import zipfile

import pytest

from goldspan import GoldspanError, Span, export
from goldspan.formats.files.source import MAX_FILE_BYTES
from tests.support import load, put, texts


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


MEMBERS = {
    "c/a.txt": "Ana",
    "c/a.ann": "T1\tPER 0 3\tAna",
    "c/deep/Jose\u0301 v1.2": "b",
    "c/._a.txt": b"\xff",
    "__MACOSX/c/b.txt": b"\xff",
    "c/scan.pdf": b"\xff",
    "README.txt": "about",
}


def test_a_folder_and_its_zip_give_the_same(files, new_project, tmp_path):
    for path in (files(MEMBERS), zipped(tmp_path / "c.zip", MEMBERS)):
        project = new_project()
        report = load(project, path)
        assert texts(project) == {"a": "Ana", "José v1.2": "b"}
        assert report.notes[".pdf files were passed over"] == 1


def test_a_zip_named_as_xml_is_recognised_by_its_content(project, tmp_path):
    load(project, zipped(tmp_path / "download.xml", MEMBERS))
    assert len(project.spans("a", "a")) == 1


@pytest.mark.parametrize("name", ["../a.txt", "/a.txt", "b/../../a.txt", "..\\a.txt", "C:/a.txt"])
def test_a_path_out_of_a_zip_is_refused(name, project, tmp_path):
    with pytest.raises(GoldspanError, match="leads out of the ZIP"):
        load(project, zipped(tmp_path / "c.zip", {name: "x"}), set_name=None)


def test_a_zip_bomb_is_refused(project, tmp_path):
    bomb = zipped(tmp_path / "c.zip", {f"{n}.txt": bytes(MAX_FILE_BYTES // 10) for n in range(11)})
    with pytest.raises(GoldspanError, match="would unpack to"):
        load(project, bomb, set_name=None)


def test_a_file_over_the_limit_is_refused(files, project):
    folder = files({"n.txt": ""})
    os.truncate(folder / "n.txt", MAX_FILE_BYTES * 100)
    with pytest.raises(GoldspanError, match=r"n\.txt: the file is over the limit"):
        load(project, folder, set_name=None)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("n.zip", "not a zip", "this ZIP can't be read"),
        ("n.xlsx", "not a sheet", "can't be read as a spreadsheet"),
        ("n.conll", "", "no tokens"),
        ("n.odt", "%PDF", "not a known suffix"),
        ("n.txt", "a\nJosé".encode("cp1252"), "2: this is not utf-8"),
        ("n.txt", "Ana Ruiz".encode("utf-16-le"), "full of NUL"),
    ],
)
def test_an_unreadable_file_is_named(name, content, message, files, project):
    with pytest.raises(GoldspanError, match=f"{name}:.*{message}"):
        load(project, files({name: content}) / name, set_name=None)


@pytest.mark.parametrize("format", ["brat", "xml", "inline", "conll"])
def test_no_id_leads_out_of_the_export_folder(format, project, tmp_path):
    ids = ["../up", str(tmp_path / "absolute"), "..", "a\\b", "NUL", "ok"]
    for document_id in ids:
        put(project, "a", document_id, [Span(0, 1, "PER")], text="x")
    before = set(tmp_path.rglob("*"))
    report = export(project, "a", format, tmp_path / "out")
    assert {path.parent for path in set(tmp_path.rglob("*")) - before} == {
        tmp_path,
        tmp_path / "out",
    }
    assert set(tmp_path.iterdir()) - before == {tmp_path / "out"}
    assert report.notes.total() == len(ids) - 1
