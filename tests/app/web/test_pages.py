"""The whole job in Chromium, with no command but `serve`. The people are simulated."""

from zipfile import ZipFile

import httpx
from playwright.sync_api import expect

from goldspan import Project
from goldspan.app.web.navigation import _PAGES
from goldspan.integrations.label_studio.push import push
from goldspan.projects.tools.push_plan import PushOptions
from tests.integrations.label_studio.test_push_and_pull import Remote
from tests.support import add_notes, run, triples, wait_for

PAGES = {path: title for _, pages in _PAGES.values() for path, title, _ in pages}
MARKUP = "![x](http://example.org/x.png) :red[*a*] www.example.org"


def has_no_error(visitor):
    expect(visitor.page.locator('[data-test-script-state="notRunning"]')).to_be_visible()
    assert not visitor.page.locator("[data-testid=stException]").all_inner_texts()


def test_two_annotators_a_curator_and_an_export_from_an_empty_folder(serve, visit, files, tmp_path):
    app = serve(tmp_path / "new", "--no-learn")
    lead = visit(app).sign_in("lea")
    lead.page.get_by_text("My own labels").click()
    lead.page.get_by_label("One label on each line").fill("Name\nPlace")
    lead.click("Create the project")
    folder = files({"one.txt": "🙂 Ana Gil vive en Lugo.", "two.txt": f"Eva, de Lugo. {MARKUP}"})
    lead.page.locator("input[type=file]").set_input_files(sorted(folder.iterdir()))
    expect(lead.page.get_by_role("button", name="Remove two.txt")).to_be_visible()
    lead.click("Import")
    lead.sees("Documents added: 2")
    lead.page.get_by_text("Share them among annotators").click()
    lead.page.get_by_label("Annotators, with commas").fill("ana, ben")
    lead.page.get_by_role("spinbutton", name="Percent read by several").fill("100")
    lead.click("Assign")
    lead.sees("handed out last time: 4")

    for name, words in (("Ana", "Ana Gil"), ("ben", "Ana")):
        annotator = visit(app).sign_in(name).is_at("one")
        annotator.find(words)
        annotator.press("n")
        annotator.find("Lugo")
        annotator.press("p", "Enter")
        annotator.is_at("two").press("ArrowRight", "n")
        if name == "ben":
            annotator.find("Lugo")
            annotator.press("!")
            annotator.page.keyboard.type(f"{MARKUP}\n")
            annotator.sees("Not answered yet")
        annotator.reads().press("Enter")
        annotator.sees("Nothing is left for you")

    lead.go("agreement")
    lead.page.locator('[aria-label*="label: Name"][aria-roledescription="rect mark"]').click(
        force=True
    )
    lead.sees("ana & ben: Name")
    expect(lead.page.get_by_text("⟦Ana⟧")).to_be_attached()

    curator = lead.sign_in("cora")
    curator.go("disputes")
    curator.click("Merge the readings")
    curator.is_at("one").press("2", "Control+z", "1", "Enter")
    curator.sees("No dispute is open")
    curator.switch_to("questions", "Questions")
    curator.sees(MARKUP)
    curator.page.get_by_label("Answer", exact=True).fill("Towns are places.")
    curator.page.get_by_text("as a rule").click()
    curator.click("Send")
    curator.sees("No question is waiting")
    curator.switch_to("re-reading", "Re-reading")
    curator.click("Send back 4")
    curator.sees("not yet read again")
    curator.switch_to("search", "Search and fix")
    curator.page.get_by_role("textbox", name="Words").fill("lugo")
    curator.page.keyboard.press("Enter")
    curator.click("Unmark 2")
    curator.click("Undo")
    curator.sees("1 place was put back")
    curator.switch_to("export", "Export")
    curator.click("Prepare the download")
    with curator.page.expect_download() as download:
        curator.click("Download BRAT")
    with ZipFile(download.value.path()) as archive:
        lines = archive.read("one.ann").decode().splitlines()
    assert [line.split("\t")[1:] for line in lines] == [
        ["Name 2 9", "Ana Gil"],
        ["Place 18 22", "Lugo"],
    ]
    annotator.go("annotate")
    annotator.sees("Please read this one again")


def test_every_page_of_an_empty_project_and_of_the_demo(serve, visit, project, tmp_path):
    run("demo", tmp_path / "demo")
    for folder in (project.folder, tmp_path / "demo"):
        visitor = visit(serve(folder, "--no-learn")).sign_in("lea")
        expect(visitor.page.locator("h1, .goldspan h2, .goldspan .text").first).to_be_visible()
        for path, title in PAGES.items():
            visitor.switch_to(path, title)
            expect(visitor.page.locator("h1, .goldspan h2").first).to_be_visible()
            expect(visitor.page.get_by_text("the figures…")).to_have_count(0)
            has_no_error(visitor)
    visitor.switch_to("suggestions", "Suggestions")
    visitor.click("Pre-annotate")
    visitor.sees("Documents pre-annotated: 100")
    visitor.click("Compare")
    visitor.sees("(from scratch)")
    visitor.switch_to("guideline", "Guideline")
    visitor.page.get_by_role("combobox", name="Label").click()
    visitor.page.get_by_role("option", name="NAME", exact=True).click()
    visitor.page.get_by_role("textbox", name="Rule").fill("Mark nicknames.")
    visitor.click("Apply")
    visitor.sees("The guideline is saved")
    visitor.switch_to("team", "Team")
    visitor.page.get_by_label("Annotators, with commas").fill(MARKUP)
    visitor.click("Assign")
    alert = visitor.page.locator("[data-testid=stAlertContentError]")
    expect(alert).to_contain_text("be a name")
    assert (
        MARKUP in alert.inner_text().replace("\u2060", "") and not alert.locator("a, img").count()
    )
    visitor.page.get_by_label("Annotators, with commas").fill("ana")
    visitor.click("Assign")
    visitor.sees("handed out")
    visitor.switch_to("study", "Study")
    visitor.page.get_by_role("spinbutton").fill("8")
    visitor.click("Plan a study")
    visitor.sees("0 of 8 documents are finished")
    has_no_error(visitor)
    with Project(tmp_path / "demo") as demo:
        assert "Mark nicknames." in demo.guideline.labels[0].rules.positive


def test_the_learning_loop_runs_behind_the_editor(serve, new_project):
    project = new_project("meddocan")
    add_notes(project, 12, finished=8)
    with serve(project.folder).client("a") as client:
        sheet = client.post("/api/work/open", json={}).json()
        assert client.post("/api/work/save", json=sheet | {"status": "done"}).json()["next"]["text"]
        wait_for(lambda: len(project.store.sets.done("suggestions")) == 2)


def test_push_and_pull_from_the_app(serve, visit, project, label_studio, monkeypatch):
    add_notes(project, 2)
    label_studio.start()
    monkeypatch.setenv("LABEL_STUDIO_API_KEY", label_studio.account.token)
    visitor = visit(serve(project.folder, "--no-learn")).sign_in("lea")
    visitor.go("tools")
    visitor.page.get_by_label("Address").fill(label_studio.account.url)
    visitor.click("Push")
    visitor.sees("Tasks sent: 2")
    headers = {"Authorization": f"Token {label_studio.account.token}"}
    with httpx.Client(base_url=label_studio.account.url, headers=headers, trust_env=False) as api:
        again = push(project, PushOptions(url=label_studio.account.url, unassisted=True))
        [name] = again.annotators
        Remote(api, again, name).submit(document := project.store.documents.ids()[0], (0, 3, "LOC"))
    visitor.click("Pull")
    visitor.sees("Readings saved: 1")
    assert triples(project.spans(name, document)) == [(0, 3, "LOC")]
