"""The routes by which the editor loads and saves. Only the cookie says whose work it is."""

from collections.abc import Callable
from string import digits
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import unquote

from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from goldspan.app.server.request_body import read_body
from goldspan.app.web.auth_middleware import Access
from goldspan.app.web.editor_json import EditorJson, Json, SentSpan, guideline_json, guideline_stamp
from goldspan.corpus.annotation import Status
from goldspan.corpus.details import given_to_json
from goldspan.corpus.errors import AccessError, ConflictError, GoldspanError
from goldspan.corpus.messages.message import in_app, message
from goldspan.guidelines.handbook import render_handbook
from goldspan.projects.annotation import annotator_work, practice_documents
from goldspan.projects.annotation.annotator_work import StoredWork
from goldspan.projects.annotation.code_search import find_codes
from goldspan.projects.annotation.questions_and_answers import ask_question, find_questions
from goldspan.projects.app_settings import app_settings_of
from goldspan.projects.gold import curator_view
from goldspan.projects.overview import Overview
from goldspan.projects.project import Project
from goldspan.projects.team.user_accounts import Person, Role

_LARGEST_SAVE = 32_000_000
_STATUSES = {AccessError: 403, ConflictError: 409}


class OpenRequest(BaseModel):
    """Which document to open. With no field set, it is the next one."""

    document: str | None = None
    # Or the neighbour of this one. Empty stands for the end of the list.
    before: str | None = None
    after: str | None = None


class SpansRequest(BaseModel):
    document: str
    spans: list[SentSpan]


class SaveRequest(SpansRequest):
    version: str
    status: Literal["draft", "done", "skipped"] = "draft"
    seconds: Annotated[float, Field(ge=0, lt=1e9)] = 0
    actions: Annotated[int, Field(ge=0, lt=1e9)] = 0


class GoldSaveRequest(SpansRequest):
    version: str
    # Those that are still open.
    disputes: list[SentSpan]


class QuestionRequest(BaseModel):
    document: str
    span: SentSpan | None = None
    question: Annotated[str, Field(pattern=r"\S", max_length=2000)]


class CodesRequest(BaseModel):
    systems: list[str]
    query: Annotated[str, Field(max_length=2000)]
    # Those of the span.
    words: str


class Call(NamedTuple):
    """Who may make a call, what they send, and what answers them, given their name."""

    role: Role
    shape: type[BaseModel]
    answer: Callable[[Project, str, Any], Json]


def editor_routes(access: Access, on_finish: Callable[[], object]) -> list[Route]:
    """Return the editor's routes. `on_finish` is called when a document is saved as done."""

    def route(path: str, call: Call) -> Route:
        def answer(person: Person, asked: BaseModel) -> Response:
            with access.open_project() as project:
                response = JSONResponse(call.answer(project, person.name, asked))
            if isinstance(asked, SaveRequest) and asked.status == "done":
                on_finish()
            return response

        async def endpoint(request: Request) -> Response:
            # Someone else may have signed in, in another tab of the same browser.
            expected = request.headers.get("x-visitor")
            if expected and unquote(expected) != request.state.person.name:
                return PlainTextResponse(message("other_user_signed_in"), 401)
            try:
                request.state.person.require(call.role)
                asked = await read_body(request, call.shape)
                return await run_in_threadpool(answer, request.state.person, asked)
            except GoldspanError as error:
                return PlainTextResponse(in_app(error), status_of(error))

        return Route(f"/api/{path}", endpoint, methods=["POST"], max_body_size=_LARGEST_SAVE)

    def handbook(_: Request) -> Response:
        with access.open_project() as project:
            return HTMLResponse(render_handbook(project.guideline))

    return [*(route(path, call) for path, call in CALLS.items()), Route("/handbook", handbook)]


def status_of(error: GoldspanError) -> int:
    return _STATUSES.get(type(error), 400)


def _open_work(project: Project, name: str, asked: OpenRequest) -> Json:
    setup = app_settings_of(project)
    if asked.before is not None:
        earlier = annotator_work.saved_documents(project, name, 1, before=asked.before)
        wanted = earlier[0].document if earlier else None
    else:
        wanted = asked.document or annotator_work.next_document(project, name)
    progress: Json = Overview(project, setup.gold).progress(name)._asdict()
    if not wanted:
        return progress
    opened = annotator_work.open_document(project, name, wanted)
    codec = EditorJson(opened.document.text)
    plain = ("seconds", "actions", "status", "is_practice", "is_unassisted", "sent_back_for")
    return {
        **progress,
        **codec.text(),
        **_work_json(project, codec, opened),
        **{key: getattr(opened, key) for key in plain},
        **setup.model_dump(include={"doubt_below", "idle_seconds"}),
        **_questions(project, name, wanted),
        "document": wanted,
        "guideline": guideline_json(project.guideline),
    }


def _work_json(project: Project, codec: EditorJson, work: StoredWork) -> Json:
    return {
        "version": work.version,
        "guideline_stamp": guideline_stamp(project.guideline),
        "spans": codec.spans(work.spans),
        "disputes": [],
        "accepted": None if work.accepted is None else codec.spans(work.accepted),
    }


def _own_json(project: Project, name: str, document_id: str) -> EditorJson:
    return EditorJson(annotator_work.own_document(project, name, document_id).text)


def _save_work(project: Project, name: str, asked: SaveRequest) -> Json:
    codec = _own_json(project, name, asked.document)
    work = annotator_work.Work(
        spans=codec.read(asked.spans),
        version=asked.version,
        status=Status(asked.status),
        seconds=round(asked.seconds, 1),
        actions=asked.actions,
    )
    answer = _work_json(
        project, codec, annotator_work.save_work(project, name, asked.document, work)
    )
    if work.status is not Status.DRAFT:
        answer["next"] = _open_work(project, name, OpenRequest())
    return answer


def _check(project: Project, name: str, asked: SpansRequest) -> Json:
    codec = _own_json(project, name, asked.document)
    score, mistakes = practice_documents.check_practice(
        project, name, asked.document, codec.read(asked.spans)
    )
    pairs = [[span and codec.span(span) for span in pair] for pair in mistakes]
    return {"correct": score.correct, "gold": score.reference, "slips": pairs}


def _ask(project: Project, name: str, asked: QuestionRequest) -> Json:
    codec = _own_json(project, name, asked.document)
    span = codec.read([asked.span])[0] if asked.span else None
    ask_question(project, name, asked.document, span, asked.question.strip())
    return _questions(project, name, asked.document)


def _questions(project: Project, name: str, document_id: str) -> Json:
    asked = find_questions(project, name, document_id)
    return {"questions": [{"question": one.question, "answer": one.answer} for one in asked]}


def _codes(project: Project, _: str, asked: CodesRequest) -> Json:
    found = find_codes(project.guideline, asked.systems, asked.query, asked.words)
    return {"codes": list(map(given_to_json, found))}


def _open_gold(project: Project, _: str, asked: OpenRequest) -> Json:
    overview = Overview(project, app_settings_of(project).gold)
    if not (wanted := asked.document or curator_view.next_disputed(project, asked.after)):
        return {"has_gold": overview.has_gold()}
    view = curator_view.open_curator_view(project, wanted)
    codec = EditorJson(view.document.text)
    return {
        **codec.text(),
        **_gold_json(project, codec, view),
        "document": wanted,
        "disputed": overview.disputed(),
        "guideline": guideline_json(project.guideline, reserved=digits),
    }


def _gold_json(project: Project, codec: EditorJson, view: curator_view.CuratorView) -> Json:
    gold, disputes = view.gold, []
    spans = curator_view.spans_to_curate(gold, project.guideline) if gold else ()
    rulings = curator_view.reopened_rulings(gold) if gold else {}
    for one in gold.disputes if gold else ():
        disputes.append(codec.span(one.span) | {"marked_by": one.marked_by})
        if not one.marked_by:
            referee = rulings.get(one.span)
            disputes[-1]["source"] = f"{referee}'s ruling" if referee else "a suggestion"
    return {
        "version": gold and str(gold.key),
        "guideline_stamp": guideline_stamp(project.guideline),
        "spans": codec.gold_spans(spans, gold.open_details if gold else ()),
        "disputes": disputes,
        "readings": [{"name": n, "spans": codec.spans(own)} for n, own in view.readings.items()],
    }


def _save_gold(project: Project, name: str, asked: GoldSaveRequest) -> Json:
    codec = EditorJson(project.document(asked.document).text)
    spans, undecided = codec.read(asked.spans), codec.read(asked.disputes)
    view = curator_view.save_curator_view(
        project,
        name,
        asked.document,
        asked.version,
        spans,
        undecided,
        codec.read_disputed(asked.spans),
    )
    return _gold_json(project, codec, view)


CALLS = {
    "work/open": Call(Role.ANNOTATOR, OpenRequest, _open_work),
    "work/save": Call(Role.ANNOTATOR, SaveRequest, _save_work),
    "work/check": Call(Role.ANNOTATOR, SpansRequest, _check),
    "work/ask": Call(Role.ANNOTATOR, QuestionRequest, _ask),
    "work/codes": Call(Role.ANNOTATOR, CodesRequest, _codes),
    "desk/open": Call(Role.CURATOR, OpenRequest, _open_gold),
    "desk/save": Call(Role.CURATOR, GoldSaveRequest, _save_gold),
}
