"""Without passwords. An open page keeps the cookies that it connected with."""

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from goldspan.app.web.auth_middleware import Access
from goldspan.app.web.sign_in import SignInRoutes
from tests.support import put


@pytest.fixture
def access(project):
    return Access(project.folder, needs_password=False)


@pytest.fixture
def post(access):
    """Send a form from one browser, and return the cookies that it then has."""
    app = Starlette(routes=SignInRoutes(access, is_secure=False).routes())
    with TestClient(app, follow_redirects=False) as client:

        def send(path, **form):
            client.post(path, data=form)
            return dict(client.cookies)

        yield send


def test_switching_user_or_signing_out_ends_the_sign_in_of_open_pages(access, post):
    lea, zoe = (post("/sign-in", name=name) for name in ("lea", "Zoë M"))
    assert (access.person(lea), access.person(zoe).name) == (None, "Zoë M")
    post("/sign-out")
    assert access.person(zoe) is None
    assert access.person(post("/sign-in", name="lea")).name == "lea"


def test_whoever_signed_in_early_is_the_person_whom_the_lead_names_later(access, post, project):
    cookies = post("/sign-in", name="Cleo")
    put(project, "cleo", "n", [], text="Ana")
    assert access.person(cookies).name == "cleo"
