"""Attributes, codes, relations and fragments in the browser, against a real server."""

from contextlib import closing
from itertools import count
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from goldspan import Document, Project
from goldspan.corpus.details import details_of
from tests.app.web.browsing import App
from tests.support import CLINICAL, write

NUMBERS = count()

pytestmark = pytest.mark.parametrize(
    "browser", ["chromium", pytest.param("firefox", marks=pytest.mark.full)], indirect=True
)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("details"), CLINICAL)
    Project.create(folder / "project", folder / "clinical.yaml").close()
    with closing(App(folder / "project", "--no-learn")) as app:
        yield app


def share(app, text, *names):
    doc = f"note-{next(NUMBERS)}"
    with Project(app.folder) as project, project.store.transaction():
        project.store.documents.add(Document(doc, text))
        for name in names:
            project.store.assignments.add(doc, name)
    return doc


def test_two_readers_disagree_and_the_ruling_is_in_the_download(app, visit):
    doc = share(app, "No rash on amoxicillin.", "ana", "ben")
    ana = visit(app).sign_in("ana").is_at(doc)
    ana.find("rash")
    ana.press("a", "n")
    ana.find("amoxicillin")
    ana.press("d", "-")
    ana.page.keyboard.insert_text("cau ras")
    ana.press("Enter")
    expect(ana.page.locator(".arc text")).to_have_text(["Causes"])
    assert ana.tags() == ["ADE · Negated", "Drug"]
    ana.reads().press("Enter")
    ana.sees("Nothing is left for you")

    ben = visit(app).sign_in("ben").is_at(doc)
    ben.drag_over("amoxicillin")
    ben.press("Escape")
    ben.click("ADE")
    ben.drag_over("rash")
    ben.click("Mild")
    ben.drag(ben.middle(".text .dot"), ben.point("ash"))
    ben.page.get_by_role("option").filter(has_text="Treats").click()
    expect(ben.page.locator(".arc text")).to_have_text(["Treats"])
    ben.click("Accept")
    ben.sees("Nothing is left for you")

    ben.switch_to("disputes", "Disputes")
    ben.click("Merge the readings")
    ben.is_at(doc).sees("What holds of ADE")
    ben.page.locator(".version", has_text="Negated").click()
    ben.page.locator(".version", has_text="None of them").click()
    ben.page.locator(".text").focus()
    expect(ben.page.locator(".version")).to_contain_text(["Causes", "Treats", "None of them"])
    ben.press("1")
    ben.sees("No dispute is left here")
    ben.is_saved()
    ben.switch_to("export", "Export")
    ben.click("Prepare the download")
    with ben.page.expect_download() as download:
        ben.click("Download BRAT")
    archive = ZipFile(download.value.path())
    [name] = [one for one in archive.namelist() if one.endswith(f"{doc}.ann")]
    assert archive.read(name).decode().splitlines() == [
        "T1\tADE 3 7\trash",
        "A1\tNegated T1",
        "T2\tDrug 11 22\tamoxicillin",
        "R1\tCauses Arg1:T2 Arg2:T1",
    ]


def test_codes_free_text_fragments_and_entities(app, visit):
    doc = share(app, "Pain in the arm and leg. A headache, and then the headache went.", "cleo")
    cleo = visit(app).sign_in("cleo").is_at(doc)
    cleo.find("Pain in the")
    cleo.press("a")
    cleo.find("leg")
    cleo.press("+", "c")
    cleo.page.keyboard.insert_text("since May")
    cleo.press("Enter")
    cleo.page.keyboard.down("Shift")
    cleo.drag_over("the")
    cleo.page.keyboard.up("Shift")
    for occurrence in (0, 1):
        cleo.find("headache", occurrence)
        cleo.press("a")
    cleo.press(";")
    expect(cleo.page.get_by_role("option")).to_have_text(["ICD10 R51 Headache"])
    cleo.page.keyboard.insert_text("g43")
    cleo.press("Enter")
    cleo.sees("ICD10 G43 Migraine")
    cleo.press("-")
    cleo.page.keyboard.insert_text("same head")
    cleo.press("Enter")
    cleo.reads().press("Enter")
    cleo.sees("Nothing is left for you")
    with Project(app.folder) as project:
        assert list(map(str, details_of(project.spans("cleo", doc)))) == [
            "ADE 0-7;20-23 Comment=since May",
            "ADE 50-58 ICD10=G43",
            "ADE 50-58 same-entity ADE 27-35",
        ]
