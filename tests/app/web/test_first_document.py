"""The README's main path, from a folder of English notes to the first document in the editor."""

from goldspan import Project
from tests.support import run, wait_for

NOTE = """PT: OKAFOR, JUNE   DOB 02/09/1951
71F sent over from Larkfield Memorial Hospital, here w/ son terrence.
Foley out. RTC 4/12.
"""


def test_import_and_serve_give_suggestions_at_once(encoder, files, tmp_path, serve, visit):
    folder, notes = tmp_path / "study", files({f"{name}.txt": NOTE + name for name in "abc"})
    run("init", folder, "--guideline", "hipaa")
    run("import", notes, "-p", folder)
    visitor = visit(serve(folder)).sign_in("ana")
    visitor.go("annotate")
    visitor.page.locator(".text .tag").first.wait_for()
    assert visitor.tags() == ["NAME", "DATE", "AGE", "ORGANIZATION", "NAME", "DATE"]
    with Project(folder) as project:
        wait_for(lambda: len(list(project.vectors_folder.glob("*.npy"))) == 3)
