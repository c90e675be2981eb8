"""The editor in Chromium and Firefox, against a real server."""

import re
from contextlib import closing
from dataclasses import replace
from itertools import count

import pytest
from playwright.sync_api import expect

from goldspan import Document, Project, Span, consolidate
from goldspan.corpus.annotation import SetKind, Status
from goldspan.guidelines.yaml_loader import read_source
from goldspan.projects.project import start_project
from tests.app.web.browsing import App
from tests.support import load, put, span_on, triples

NAME, PLACE, DATE = "NOMBRE_SUJETO_ASISTENCIA", "TERRITORIO", "FECHAS"
AHEAD = "👩‍⚕️🙂 ok\r\n\r\n🙂\r\n"
NUMBERS = count()

pytestmark = pytest.mark.parametrize(
    "browser", ["chromium", pytest.param("firefox", marks=pytest.mark.full)], indirect=True
)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editor")
    start_project(folder, read_source("meddocan").replace("overlap: none", "overlap: nested"))
    with closing(App(folder, "--no-learn")) as app:
        yield app


@pytest.fixture
def served(app):
    with Project(app.folder) as project:
        yield project


@pytest.fixture
def edit(app, served, visit):
    """Give a new annotator these texts with their suggestions, and open the first."""

    def edit(*sheets):
        name = f"annotator-{next(NUMBERS)}"
        ids = [f"{name}-{number}" for number in range(len(sheets))]
        for doc, (text, spans) in zip(ids, sheets, strict=True):
            put(served, "suggestions", doc, spans, text=text, kind=SetKind.MODEL)
            served.store.assignments.add(doc, name)
        visitor = visit(app).sign_in(name).is_at(ids[0])
        visitor.name, visitor.ids = name, ids
        return visitor

    return edit


def accepted(visitor, project, by_mouse=False):
    visitor.click("Accept") if by_mouse else visitor.press("Enter")
    visitor.sees("Nothing is left for you")
    return project.store.sets.get(visitor.name, visitor.ids[-1])


def key(project, label):
    return project.guideline.by_name[label].hotkey.replace("shift+", "Shift+")


@pytest.fixture
def spoilt(meddocan, new_project):
    """A real document behind emoji and CRLF, its gold, and suggestions with each kind of error."""
    source = new_project("meddocan")
    load(source, *sorted((meddocan / "dev/brat").iterdir())[:2])
    [document], shift = source.documents(), len(AHEAD)
    text = AHEAD + document.text
    gold = [Span(s.start + shift, s.end + shift, s.label) for s in source.spans("a", document.id)]
    once = [s for s in gold if text.lower().count(s.quote(text).lower()) == 1]
    short = next(s for s in once if re.search(r" \w+$", s.quote(text)))
    missing = next(s for s in once if "@" in s.quote(text))
    wrong = next(s for s in once if s.label == DATE)
    suggested = [s for s in gold if s not in (short, missing, wrong)]
    cut = replace(short, end=text.rindex(" ", 0, short.end))
    suggested += [
        cut,
        replace(wrong, label=PLACE, confidence=0.4),
        span_on(text, "Domicilio", NAME),
    ]
    return text, gold, suggested, (short, cut, missing, wrong)


def test_a_meddocan_document_is_corrected_by_keyboard_alone(edit, served, spoilt):
    text, gold, suggested, (_, cut, missing, _) = spoilt
    visitor = edit((text, suggested))
    visitor.press(".", key(served, DATE), "Escape")
    visitor.find("Domicilio")
    visitor.press("Delete")
    visitor.find(cut.quote(text))
    visitor.press("Shift+ArrowRight")
    visitor.find(missing.quote(text))
    visitor.press(key(served, missing.label))
    work = accepted(visitor, served)
    assert list(work.annotation.spans) == gold
    assert (work.actions, sorted(triples(work.shown))) == (4, sorted(triples(suggested)))
    assert 0 < work.seconds < 120


def test_a_meddocan_document_is_corrected_by_mouse_alone(edit, served, spoilt):
    text, gold, suggested, (short, cut, missing, _) = spoilt
    visitor = edit((text, suggested))
    visitor.page.get_by_role("button", name=missing.label, exact=True).click()
    visitor.drag_over(missing.quote(text)[1:-1])
    visitor.relabel(".tag.doubtful", DATE)
    visitor.page.mouse.click(*visitor.point("omicilio"), button="right")
    grip = visitor.middle(f'.grip.end[data-at="{len(text[: cut.end].encode("utf-16-le")) // 2}"]')
    visitor.drag(grip, visitor.point(short.quote(text)[:-1], at_end=True))
    work = accepted(visitor, served, by_mouse=True)
    assert (list(work.annotation.spans), work.actions) == (gold, 4)


def test_nesting_characters_undo_and_every_mention(edit, served):
    text = "🙂Ana Gil vino.\r\nAna Gil y Anabel, de Lugo.\nLugo 🙂🙂"
    visitor = edit((text, [Span(37, 41, NAME), Span(43, 47, NAME)]))
    visitor.press("ArrowRight", "ArrowRight", "Shift+ArrowRight", key(served, NAME), "=")
    visitor.sees("Done at 1 other mention")
    visitor.press("Escape")
    visitor.find("Gil")
    visitor.press("Space")
    visitor.page.keyboard.type("terri\n")
    visitor.find("Lugo")
    visitor.press("Delete", "=", "Control+z", "Control+z", "Control+Shift+z")
    visitor.press("Escape", "Shift+Tab", "Alt+Shift+ArrowRight")
    visitor.press("Control+Alt+Shift+ArrowRight")
    visitor.page.keyboard.down("Alt")
    visitor.drag_over("abel")
    visitor.page.keyboard.up("Alt")
    spans = accepted(visitor, served).annotation.spans
    assert [(span.quote(text), span.label) for span in spans] == [
        ("Ana Gil", NAME),
        ("Gil", PLACE),
        ("Ana Gil", NAME),
        ("abel", PLACE),
        ("ugo 🙂", NAME),
    ]


def test_right_to_left_text_and_rows(edit, served):
    text = "زار أحمد علي مدينة القاهرة\nשרה כהן גרה בחיפה"
    visitor = edit((text, []))
    visitor.press("ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp")
    visitor.find("أحمد")
    visitor.press("Shift+ArrowLeft", key(served, NAME))
    visitor.drag_over("רה כה")
    spans = accepted(visitor, served).annotation.spans
    assert [span.quote(text) for span in spans] == ["أحمد علي", "שרה כהן"]


def test_a_long_document_keeps_what_was_not_touched_and_markup_stays_text(edit, served):
    markup = "<img src=x onerror=alert(1)> **bold** "
    text = markup + "Vino Ana ayer. " * 6700 + "Eva"
    suggested = [Span(at + 5, at + 8, NAME) for at in range(len(markup), len(text) - 3, 150)]
    suggested[0] = Span.over([(38, 42), (47, 51)], PLACE, note="n", attributes={"a": 1}, entity="e")
    visitor = edit((text, suggested))
    assert visitor.page.locator(".text").text_content() == text
    visitor.find("Eva")
    visitor.press(key(served, NAME))
    expect(visitor.page.locator(".tag.chosen")).to_be_in_viewport()
    assert list(accepted(visitor, served).annotation.spans) == [
        *suggested,
        span_on(text, "Eva", NAME),
    ]


def test_skipping_going_back_and_asking(edit, served):
    visitor = edit(("Vino Ana", [Span(5, 8, NAME)]), ("Vino Eva", []), ("Fin", []))
    first, second, third = visitor.ids
    visitor.press("Enter")
    visitor.is_at(second).press("ArrowRight", "!")
    visitor.page.keyboard.type("A wine?\n\n")
    visitor.sees("Not answered yet")
    visitor.press("Enter")
    visitor.reads().press(">")
    visitor.is_at(third).press("<")
    visitor.is_at(second).press("<")
    visitor.is_at(first).press("Tab", "Delete", "Enter")
    visitor.is_at(third)
    sets, [question] = served.store.sets, served.store.questions.find(visitor.name)
    assert [len(one.annotation.spans) for one in sets.history(visitor.name, first)] == [1, 0]
    assert sets.statuses(visitor.name) == {first: Status.DONE, second: Status.SKIPPED}
    assert (question.question, question.span.extent) == ("A wine?", ((0, 4),))


def test_a_draft_outlasts_a_reload_and_the_server(edit, served, app):
    visitor = edit(("Ana Lugo", []))
    visitor.press("ArrowRight", key(served, NAME))
    visitor.page.reload()
    assert visitor.is_at(visitor.ids[0]).tags() == [NAME]
    visitor.is_saved()
    app.close()
    visitor.page.wait_for_timeout(6000)  # Streamlit has given up by then.
    visitor.press("ArrowRight", "ArrowRight", key(served, PLACE))
    visitor.sees("kept in this browser")
    app.start()
    visitor.is_saved()
    visitor.page.evaluate("localStorage.clear()")
    visitor.page.reload()
    assert visitor.is_at(visitor.ids[0]).tags() == [NAME, PLACE]


@pytest.mark.parametrize(
    ("choice", "label"), [("Keep the saved version", NAME), ("Take the unsaved edits", PLACE)]
)
def test_a_second_tab_must_choose(edit, served, app, visit, choice, label):
    first = edit(("Ana", []))
    second = visit(app, beside=first)
    second.go("annotate")
    second.is_at(first.ids[0])
    second.page.route("**/api/**", lambda route: route.abort())
    second.press("ArrowRight", key(served, PLACE), "Enter")
    second.sees("It will be accepted as soon as the server answers")
    first.press("ArrowRight", key(served, NAME))
    first.is_saved()
    second.page.unroute("**/api/**")
    second.sees("changed in another tab")
    assert not served.store.sets.head(first.name, first.ids[0])
    first.press("Delete", "Control+z")
    first.is_saved()
    first.page.reload()
    assert first.is_at(first.ids[0]).tags() == [NAME]
    second.page.reload()
    second.sees("left edits that were never saved")
    second.is_at(first.ids[0]).click(choice)
    second.is_saved()
    second.is_at(first.ids[0]).reads().press("Enter")
    second.sees("Nothing is left")
    assert served.spans(first.name, first.ids[0]) == (Span(0, 3, label),)


def test_slips_of_the_hand_and_of_the_sign_in_do_no_harm(edit, served, app, visit):
    visitor = edit(("Ana en Lugo", []), ("Eva", []))
    for label, words in ((NAME, "Ana"), (PLACE, "Lugo")):
        visitor.page.get_by_role("button", name=label, exact=True).click()
        visitor.drag_over(words)
    visitor.page.evaluate(
        """() => new MutationObserver(() => document.activeElement.dispatchEvent(
            new KeyboardEvent('keydown', {key: 'Enter', bubbles: true})
        )).observe(document.querySelector('.goldspan'), {attributeFilter: ['aria-busy']})"""
    )
    visitor.press("Enter")
    visitor.is_at(visitor.ids[1]).page.reload()
    visitor.is_at(visitor.ids[1])
    visit(app, beside=visitor).sign_in("another").sees("Switch")
    visitor.press("Enter")
    visitor.sees("Someone else has signed in")
    assert served.store.sets.done(visitor.name) == visitor.ids[:1]
    assert served.spans(visitor.name, visitor.ids[0]) == (Span(0, 3, NAME), Span(7, 11, PLACE))


def test_a_double_right_click_deletes_one_span(edit):
    visitor = edit(("El 3/4 Vigo Lugo y Sada", [Span(3, 6, NAME), Span(7, 16, PLACE)]))
    x, y = visitor.middle(".text .tag >> nth=0")
    for _ in range(2):
        visitor.page.mouse.click(x, y, button="right")
    assert visitor.tags() == [PLACE]


def test_a_double_click_adds_a_word_and_skips_only_once(edit, served):
    visitor = edit(("Vino Ana de Lugo", [Span(12, 16, NAME)]), ("Eva", []), ("Leo", []))
    visitor.page.mouse.click(*visitor.point("ugo"), button="right")
    visitor.page.get_by_role("button", name=PLACE, exact=True).click()
    visitor.page.mouse.dblclick(*visitor.point("na"))
    assert visitor.tags() == [PLACE]
    skip = visitor.middle('.tools button:has-text("Skip")')
    visitor.page.mouse.click(*skip)
    visitor.is_at(visitor.ids[1]).page.mouse.click(*skip)
    visitor.page.mouse.dblclick(*skip)
    visitor.reads().is_at(visitor.ids[1])
    assert served.store.sets.statuses(visitor.name) == {visitor.ids[0]: Status.SKIPPED}
    skipped = served.store.sets.get(visitor.name, visitor.ids[0])
    assert skipped.annotation.spans == (Span(5, 8, PLACE),)


def test_the_text_fills_a_phones_screen(edit):
    visitor = edit(("Vino Ana de Lugo", []))
    visitor.page.set_viewport_size({"width": 390, "height": 800})
    visitor.page.wait_for_function("document.querySelector('.text').clientWidth > 320")
    expect(visitor.page.get_by_role("button", name="Accept")).to_be_in_viewport()


def test_the_desk_selects_all_the_words_of_a_link_and_takes_a_clicked_version(app, served, visit):
    doc, text = f"disputed-{next(NUMBERS)}", "🙂 Dra Ana Gil de Lugo"
    put(served, "ana", doc, [Span(2, 13, NAME), Span(17, 21, PLACE)], text=text)
    put(served, "ben", doc, [Span(6, 13, NAME)])
    visitor = visit(app).sign_in("cora")
    visitor.go(f"disputes?document={doc}&at=2&to=13")
    assert "".join(visitor.is_at(doc).page.locator(".picked").all_text_contents()) == text[2:13]
    verdicts = visitor.page.locator(".version .verdict")
    expect(verdicts).to_have_text([NAME, NAME])
    consolidate(served, ["ana", "ben"], "gold")
    visitor.go(f"disputes?document={doc}")
    visitor.is_at(doc).page.mouse.dblclick(*visitor.middle('.version:has-text("ben")'))
    expect(verdicts).to_have_text([PLACE, "nothing", "nothing"])
    visitor.is_saved()
    gold = served.store.sets.get("gold", doc)
    assert (gold.annotation.spans, len(gold.disputes)) == ((Span(6, 13, NAME),), 1)


def test_the_clock_stops_when_idle(edit, served):
    served.settings.put("app", "idle_seconds", 1)
    visitor = edit(("Ana", []))
    served.settings.put("app", "idle_seconds", 60)
    visitor.sees("paused")
    visitor.page.wait_for_timeout(2000)
    assert 1 <= accepted(visitor, served).seconds < 2.5


def test_practice_gives_feedback_and_is_not_saved(app, served, visit):
    lesson, work, newcomer = (f"{name}-{next(NUMBERS)}" for name in ("lesson", "work", "newcomer"))
    put(
        served,
        "gold",
        lesson,
        [Span(0, 3, NAME), Span(4, 8, PLACE)],
        text="Ana Lugo",
        kind=SetKind.GOLD,
    )
    served.store.documents.add(Document(work, "Eva"))
    served.store.assignments.add(work, newcomer)
    served.store.practice.replace([lesson])
    visitor = visit(app).sign_in(newcomer).is_at(lesson)
    visitor.press("ArrowRight", key(served, NAME), "Enter")
    visitor.sees("You found 1 of the gold's 2 spans")
    visitor.sees("You missed Lugo")
    visitor.is_at(lesson).reads().press("Enter")
    visitor.is_at(work)
    served.store.practice.replace([])
    assert served.store.sets.statuses(newcomer) == {}
