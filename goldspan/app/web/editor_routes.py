"""What the editor loads and saves. Whose work it is comes from the cookie, never from a request."""

from collections.abc import Callable
from string import digits
from typing import Annotated, Literal, TypeVar
from urllib.parse import unquote

from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from goldspan.app.server.request_body import read_body
from goldspan.app.web.auth_middleware import Access
from goldspan.app.web.editor_json import Json, SentSpan, Wire, guideline_json
from goldspan.corpus.annotation import Status
from goldspan.corpus.errors import AccessError, ConflictError, GoldspanError
from goldspan.corpus.messages.message import in_app
from goldspan.guidelines.handbook import render_handbook
from goldspan.projects.annotation import annotator_work, practice_documents
from goldspan.projects.annotation.questions_and_answers import ask_question, find_questions
from goldspan.projects.app_settings import setup_of
from goldspan.projects.gold import curator_view
from goldspan.projects.overview import Overview
from goldspan.projects.project import Project
from goldspan.projects.team.user_accounts import Person, Role

_LARGEST_SAVE = 32_000_000
_STATUSES = {AccessError: 403, ConflictError: 409}
_M = TypeVar("_M", bound=BaseModel)


class Opening(BaseModel):
    document: str | None = None
    # Or the neighbour of this one. Empty stands for the end of the list.
    before: str | None = None
    after: str | None = None


class Attempt(BaseModel):
    document: str
    spans: list[SentSpan]


class Saving(Attempt):
    version: str
    status: Literal["draft", "done", "skipped"] = "draft"
    seconds: Annotated[float, Field(ge=0, lt=1e9)] = 0
    actions: Annotated[int, Field(ge=0, lt=1e9)] = 0
    disputes: list[SentSpan] = []


class Asking(BaseModel):
    document: str
    span: SentSpan | None = None
    question: Annotated[str, Field(pattern=r"\S", max_length=2000)]


def editor_routes(access: Access, on_finish: Callable[[], object]) -> list[Route]:
    def route(
        path: str, role: Role, shape: type[_M], handle: Callable[[Project, str, _M], Json]
    ) -> Route:
        def answer(person: Person, asked: _M) -> Response:
            with access.open_project() as project:
                return JSONResponse(handle(project, person.name, asked))

        async def endpoint(request: Request) -> Response:
            # Someone else may have signed in, in another tab of the same browser.
            meant = request.headers.get("x-visitor")
            if meant and unquote(meant) != request.state.person.name:
                return PlainTextResponse(
                    "Someone else has signed in here. Sign in again in another tab.", 401
                )
            try:
                request.state.person.require(role)
                asked = await read_body(request, shape)
                return await run_in_threadpool(answer, request.state.person, asked)
            except GoldspanError as error:
                return PlainTextResponse(in_app(error), _STATUSES.get(type(error), 400))

        return Route(f"/api/{path}", endpoint, methods=["POST"], max_body_size=_LARGEST_SAVE)

    def save_and_tell(project: Project, name: str, asked: Saving) -> Json:
        answer = _save_work(project, name, asked)
        if asked.status == "done":
            on_finish()
        return answer

    def handbook(_: Request) -> Response:
        with access.open_project() as project:
            return HTMLResponse(render_handbook(project.guideline))

    return [
        route("work/open", Role.ANNOTATOR, Opening, _open_work),
        route("work/save", Role.ANNOTATOR, Saving, save_and_tell),
        route("work/check", Role.ANNOTATOR, Attempt, _check),
        route("work/ask", Role.ANNOTATOR, Asking, _ask),
        route("desk/open", Role.CURATOR, Opening, _open_desk),
        route("desk/save", Role.CURATOR, Saving, _save_desk),
        Route("/handbook", handbook),
    ]


def _open_work(project: Project, name: str, asked: Opening) -> Json:
    setup = setup_of(project)
    if asked.before is not None:
        wanted = next(
            (
                one.document
                for one in annotator_work.saved_documents(project, name, 1, before=asked.before)
            ),
            None,
        )
    else:
        wanted = asked.document or annotator_work.next_document(project, name)
    progress: Json = Overview(project, setup.gold).progress(name)._asdict()
    if not wanted:
        return progress
    sheet = annotator_work.open_sheet(project, name, wanted)
    wire = Wire(sheet.document.text)
    plain = (
        "version",
        "seconds",
        "actions",
        "status",
        "is_practice",
        "is_unassisted",
        "sent_back_for",
    )
    return {
        **progress,
        **wire.text(),
        **{key: getattr(sheet, key) for key in plain},
        **setup.model_dump(include={"doubt_below", "idle_seconds"}),
        **_questions(project, name, wanted),
        "document": wanted,
        "spans": wire.spans(sheet.spans),
        "guideline": guideline_json(project.guideline),
    }


def _own_wire(project: Project, name: str, document_id: str) -> Wire:
    return Wire(annotator_work.own_document(project, name, document_id).text)


def _save_work(project: Project, name: str, asked: Saving) -> Json:
    work = annotator_work.Work(
        spans=_own_wire(project, name, asked.document).read(asked.spans),
        version=asked.version,
        status=Status(asked.status),
        seconds=round(asked.seconds, 1),
        actions=asked.actions,
    )
    answer: Json = {"version": annotator_work.save_work(project, name, asked.document, work)}
    if work.status is not Status.DRAFT:
        answer["next"] = _open_work(project, name, Opening())
    return answer


def _check(project: Project, name: str, asked: Attempt) -> Json:
    wire = _own_wire(project, name, asked.document)
    score, slips = practice_documents.check_practice(
        project, name, asked.document, wire.read(asked.spans)
    )
    pairs = [[span and wire.span(span) for span in pair] for pair in slips]
    return {"correct": score.correct, "gold": score.reference, "slips": pairs}


def _ask(project: Project, name: str, asked: Asking) -> Json:
    wire = _own_wire(project, name, asked.document)
    span = wire.read([asked.span])[0] if asked.span else None
    ask_question(project, name, asked.document, span, asked.question.strip())
    return _questions(project, name, asked.document)


def _questions(project: Project, name: str, document_id: str) -> Json:
    asked = find_questions(project, name, document_id)
    return {"questions": [{"question": one.question, "answer": one.answer} for one in asked]}


def _open_desk(project: Project, _: str, asked: Opening) -> Json:
    overview = Overview(project, setup_of(project).gold)
    if not (wanted := asked.document or curator_view.next_disputed(project, asked.after)):
        return {"has_gold": overview.has_gold()}
    desk = curator_view.open_desk(project, wanted)
    wire, head = Wire(desk.document.text), desk.gold
    disputes = head.disputes if head else ()
    return {
        **wire.text(),
        "document": wanted,
        "version": head and str(head.key),
        "disputed": overview.disputed(),
        "spans": wire.spans(head.annotation.spans if head else ()),
        "disputes": [wire.span(one.span) | {"marked_by": one.marked_by} for one in disputes],
        "readings": [{"name": n, "spans": wire.spans(own)} for n, own in desk.readings.items()],
        "guideline": guideline_json(project.guideline, reserved=digits),
    }


def _save_desk(project: Project, name: str, asked: Saving) -> Json:
    wire = Wire(project.document(asked.document).text)
    spans, undecided = wire.read(asked.spans), wire.read(asked.disputes)
    return {
        "version": curator_view.save_desk(
            project, name, asked.document, asked.version, spans, undecided
        )
    }
