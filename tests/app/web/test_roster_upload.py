from playwright.sync_api import expect

from tests.support import add_marked, marked, wait_for


def test_serve_takes_a_roster_and_the_lead_adds_to_it(serve, visit, files, project):
    [note] = add_marked(project, None, "adeyemi rang.")
    given = files({"staff.csv": "name\nTolu Adeyemi\n", "more.csv": "name,ward\nJune Okafor,4\n"})
    app = serve(project.folder, "--roster", str(given / "staff.csv"))
    # Signing in opens the note, and an opened note is never refreshed.
    wait_for(lambda: project.store.sets.head("suggestions", note))
    assert marked(project, "suggestions", note) == [("adeyemi", "PER")]
    lead = visit(app).sign_in("lea")
    lead.go("documents")
    lead.page.get_by_text("Roster: patients and staff").click()
    lead.sees("Rows in the roster: 1")
    lead.page.locator("input[type=file]").last.set_input_files(given / "more.csv")
    expect(lead.page.get_by_role("button", name="Remove more.csv")).to_be_visible()
    lead.click("Add to the roster")
    lead.sees("Rows added: 1.")
    assert project.store.roster.count() == 2
