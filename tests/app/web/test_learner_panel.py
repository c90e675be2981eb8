from contextlib import closing

import pytest
from filelock import FileLock
from streamlit.testing.v1 import AppTest

from goldspan import learn
from goldspan.projects.learning.background_learner import Learner
from goldspan.projects.project import TRAINING_LOCK
from tests.support import NAMES, add_marked, wait_for

NOTES = [f"Nombre: <PER>{name} Ruiz</PER>.\nTiene fiebre y tos." for name in NAMES]


def page(folder, learner):
    from types import SimpleNamespace

    from goldspan import Project
    from goldspan.app.web.pages.learner_panel import learner_panel

    with Project(folder) as project:
        learner_panel(SimpleNamespace(project=project, learner=learner))


def opened(project, learner):
    return AppTest.from_function(page, args=(project.folder, learner), default_timeout=60).run()


def words(app):
    assert not app.exception
    kinds = app.info, app.markdown, app.success, app.warning, app.error, app.caption
    return " ".join(one.value for kind in kinds for one in kind).replace("\\", "")


def press(app, label, learner):
    next(button for button in app.button if button.label == label).click().run()
    wait_for(lambda: not learner.activity().is_busy)
    return words(app.run())


@pytest.mark.slow
def test_the_lead_sees_a_failure_and_a_rejection_and_can_train(unknown_kinds):
    project = unknown_kinds
    with closing(Learner(project.folder, None, print)) as learner:
        app = opened(project, learner)
        assert "background is off" in words(app) and "The starter is in use" in words(app)
        assert "failed: No finished document" in press(app, "Train", learner)
        add_marked(project, "a", *NOTES[:3])
        said = press(app, "Train", learner)
        assert "did better, and was kept" in said and "learnt from: 3" in said
        assert "failed" not in said
        add_marked(project, "a", *NOTES[3:7])
        assert learn(project).retraining.verdict == "no better"
        # A round that finds nothing new must not hide it.
        assert learn(project).retraining.verdict == "waiting"
        assert "was rejected" in words(app.run())
        said = press(app, "Keep a new model anyway", learner)
        assert "without a test" in said and "learnt from: 7" in said


def test_the_lead_sees_training_in_any_process_and_what_it_learns_from(project):
    add_marked(project, "a", NOTES[0], split="train")
    add_marked(project, "a", NOTES[1], split="test")
    learn(project, split="train")
    with closing(Learner(project.folder, None, print)) as learner:
        with FileLock(project.folder / TRAINING_LOCK):
            app = opened(project, learner)
        assert "Training a new model now" in words(app) and app.button[0].disabled
        assert "only from the split: train" in words(app)
        assert "held out for testing: test" in words(app)
        said = press(app, "Learn from all that is not held out", learner)
        assert "only from" not in said and "Training" not in said


def test_an_llm_is_offered_for_a_label_that_nothing_covers(serve, visit, files, new_project):
    guideline = "name: g\nlabels: [PER, {name: ILL, description: A disease.}]"
    project = new_project(files({"g.yaml": guideline}) / "g.yaml")
    add_marked(project, None, "She had gout. " * 200)
    visitor = visit(serve(project.folder, "--no-learn")).sign_in("lea")
    visitor.go("suggestions")
    visitor.sees("a download of 2.5 GB. Expect about 60 seconds a document")
    project.settings.put(("preannotators", "llm"), "url", "http://127.0.0.1:9")
    visitor.click("Use an LLM")
    visitor.sees("An LLM reads the next ten documents ahead of the annotators")
    assert project.settings.table("preannotators", "ensemble") == {"llm": True}
