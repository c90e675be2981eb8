"""Who may reach what, on a real server."""

import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import trustme

from goldspan import Project, Span
from goldspan.corpus.annotation import SetKind
from goldspan.projects.team.user_accounts import Role, account_roles, put_account, remove_account
from tests.app.web.browsing import App
from tests.app.web.test_pages import PAGES
from tests.support import GOLDSPAN, GUIDELINE, add_marked, dump, put, run, write

pytestmark = pytest.mark.slow
PASSWORD = "correct horse battery"


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder, authority = write(tmp_path_factory.mktemp("tls"), {"g.yaml": GUIDELINE}), trustme.CA()
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "pem")
    with Project.create(folder / "p", folder / "g.yaml") as project:
        for name in ("ana", "ben", "eva", "cora"):
            put_account(project, name, Role.CURATOR if name == "cora" else Role.ANNOTATOR, PASSWORD)
        put(project, "ben", "theirs", [Span(0, 3, "PER")], text="Gil")
        put(project, "ben", "shared", [Span(0, 3, "ORG")], text="the end")
        put(project, "gold", "shared", [Span(0, 3, "LOC")], kind=SetKind.GOLD)
        project.store.assignments.add("shared", "ana")
    command = [*GOLDSPAN, "account", "lea", "--role", "Lead", "-p", folder / "p"]
    subprocess.run(command, input=f"{PASSWORD}\n", text=True, check=True, capture_output=True)
    with closing(App(folder / "p", "--no-learn", "--tls-cert", folder / "pem")) as app:
        authority.configure_trust(context := ssl.create_default_context())
        app.signed_in = lambda name=None, password=PASSWORD: app.client(
            name, password, verify=context
        )
        yield app


def test_nothing_is_served_before_signing_in(app):
    with app.signed_in() as client:
        for path in ("/", "/handbook", "/editor/bench.js", "/media/x.zip", "/export"):
            assert client.get(path).headers["location"] == "/sign-in"
        assert client.post("/api/work/open", json={}).status_code == 401
        tries = [
            client.post("/sign-in", data={"name": "nobody", "password": "x"}) for _ in range(6)
        ]
    assert "is wrong" in tries[0].text and "Wait a minute" in tries[-1].text


def test_an_annotator_reaches_no_colleague_and_no_gold(app):
    with app.signed_in("ANA") as client:
        saving = {"version": "0.", "spans": [], "question": "?"}
        for route in ("work/open", "work/save", "work/check", "work/ask", "desk/open", "desk/save"):
            for doc in ["theirs", "nothing", *["shared"] * (route[0] == "d" or "check" in route)]:
                assert (
                    client.post(f"/api/{route}", json={"document": doc, **saving}).status_code
                    == 403
                )
        own = client.post("/api/work/open", json={"document": "shared", "annotator": "ben"})
        assert own.json()["spans"] == [] and client.get("/media/x.zip").status_code == 403
        [cookie] = client.cookies.jar
    assert cookie.secure and cookie.has_nonstandard_attr("HttpOnly")
    with Project(app.folder) as project:
        assert not any(secret in str(dump(project)) for secret in (PASSWORD, cookie.value))
    with app.signed_in("cora") as client:
        assert client.post("/api/desk/open", json={"document": "shared"}).json()["readings"]


def test_a_route_that_is_not_known_is_refused_even_to_a_lead(app):
    unknown = ["/auth/login", "/_stcore/agent/mcp", "/_stcore/script-health-check", "/component/a"]
    unknown += ["/app/static/a", "/nothing", "/static/%2e%2e/index.html", "/annotate/media/a"]
    with app.signed_in("lea") as client:
        assert {client.get(path).text for path in unknown} == {"There is no such page."}
        assert {client.get(f"/{page}").status_code for page in ("", *PAGES)} == {200}


def test_an_annotator_has_only_their_own_pages(app, visit):
    visitor = visit(app).sign_in("ana", PASSWORD).is_at("shared")
    for page in list(PAGES)[2::4]:
        visitor.go(f"{page}?document=theirs")
        visitor.page.wait_for_selector(".goldspan h2")
        assert not {"Curate", "Lead", "Gil"} & set(visitor.page.inner_text("body").split())


def test_a_visit_ends_with_its_account_or_by_signing_out(app):
    with app.signed_in("eva") as eva, app.signed_in("ben") as ben, Project(app.folder) as project:
        remove_account(project, "eva")
        cookies = dict(ben.cookies)
        ben.post("/sign-out")
        ben.cookies = cookies
        assert [one.post("/api/work/open", json={}).status_code for one in (eva, ben)] == [401, 401]


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--host", "0.0.0.0"], "must be encrypted"), (["--behind-proxy"], "no lead has an account")],
)
def test_it_is_not_served_unprotected(project, options, cause):
    assert cause in run("serve", "-p", project.folder, *options, code=1).stderr


def test_a_name_is_enough_only_on_this_machine_and_ten_save_at_once(serve, project):
    ids = add_marked(project, None, *["🙂 " + "x" * 20] * 15)
    app = serve(project.folder, "--no-learn")

    def work(number):
        with app.client(f"annotator {number}") as client:
            sheet = client.post("/api/work/open", json={}).json()
            while "document" in sheet:
                for end, status in ((20, "draft"), (4 + number, "done")):
                    sheet |= {"status": status, "spans": [{"start": 3, "end": end, "label": "PER"}]}
                    sheet |= client.post("/api/work/save", json=sheet).raise_for_status().json()
                sheet = sheet["next"]

    with ThreadPoolExecutor(10) as pool:
        list(pool.map(work, range(10)))
    for number in range(10):
        spans = {project.spans(f"annotator {number}", doc) for doc in ids}
        assert spans == {(Span(2, 3 + number, "PER"),)}
    with app.client("ana") as client:
        for headers in (
            {"Origin": "http://localhost:1"},
            {"Host": "a.example"},
            {"X-Forwarded-For": "x"},
        ):
            assert client.post("/api/work/open", json={}, headers=headers).status_code == 403
        sheet, before = client.post("/api/work/open", json={}).json(), dump(project)
        for start, end, label in ((1, 3, "PER"), (3, 99, "PER"), (4, 4, "PER"), (3, 4, "NO")):
            sheet |= {"status": "done", "spans": [{"start": start, "end": end, "label": label}]}
            assert client.post("/api/work/save", json=sheet).status_code == 400
        assert dump(project) == before


def test_signing_in_ends_the_sign_in_before_it(app):
    with app.signed_in("cora") as client:
        old = dict(client.cookies)
        client.post("/sign-in", data={"name": "ben", "password": "wrong"})
        assert client.post("/api/desk/open", json={}).status_code == 200
        client.post("/sign-in", data={"name": "ben", "password": PASSWORD})
        client.cookies = old
        assert client.post("/api/desk/open", json={}).status_code == 401


def test_an_open_page_stops_acting_once_another_tab_has_switched_user(app, visit):
    lead = visit(app).sign_in("lea", PASSWORD)
    lead.go("team")
    lead.page.get_by_role("tab", name="Accounts").click()
    lead.page.get_by_role("textbox", name="Name").fill("intruder")
    lead.page.get_by_role("textbox", name="Password").fill(PASSWORD)
    visit(app, beside=lead).sign_in("ana", PASSWORD).sees("ana · Switch")
    lead.click("Save the account")
    lead.sees("You are signed out of this page")
    with Project(app.folder) as project:
        assert "intruder" not in account_roles(project)
