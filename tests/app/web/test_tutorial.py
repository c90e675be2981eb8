"""Follow docs/tutorial.md. With GOLDSPAN_PICTURES set, its pictures are taken anew."""

import os
import re
import shlex

from playwright.sync_api import expect

from goldspan import Project
from tests.support import ROOT, run

DOCS = ROOT / "docs"
BLOCKS = re.findall(r"```sh\n(.*?)```", (DOCS / "tutorial.md").read_text("utf-8"), re.DOTALL)


def picture(visitor, name):
    assert (DOCS / name).exists() or os.environ.get("GOLDSPAN_PICTURES")
    if os.environ.get("GOLDSPAN_PICTURES"):
        visitor.page.set_viewport_size({"width": 1280, "height": 720})
        visitor.page.wait_for_timeout(1500)
        visitor.page.screenshot(path=DOCS / name)


def test_the_tutorial_leads_from_notes_to_a_gold_corpus(serve, visit, tmp_path):
    def follow(block):
        return "".join(
            run(*shlex.split(line)[1:], cwd=tmp_path).stdout for line in block.splitlines()
        )

    invent, start, serving, workload, agreement, consolidate, export = BLOCKS
    follow(invent + start)
    assert serving == "goldspan serve -p study\n"
    with Project(tmp_path / "study") as project:
        ids = [document.id for document in project.documents()]
    # Learning would reorder the notes. Another test has it run behind the editor.
    reader = visit(serve(tmp_path / "study", "--no-learn")).sign_in("ana").is_at(ids[0])
    picture(reader, "tutorial-editor.png")
    for following in ids[1:6]:
        reader.press("Enter")
        reader.is_at(following)
    assert {"from_scratch", "actions", "saving"} < set(follow(workload).split())

    reader.page.get_by_role("link", name="Switch").click()
    reader.page.get_by_label("Name").fill("ben")
    reader.click("Sign in")
    reader.is_at(ids[0]).press("Tab", "Delete", "Enter")
    reader.is_at(ids[1])
    assert "pairwise_f1" in follow(agreement)
    assert "Open disputes: 1." in follow(consolidate)

    reader.switch_to("disputes", "Disputes")
    expect(reader.page.get_by_text("Merge the readings")).to_be_visible()
    reader.is_at(ids[0])
    picture(reader, "tutorial-dispute.png")
    reader.press("1", "Enter")
    reader.sees("No dispute is open")
    follow(export)
    assert len([*(tmp_path / "gold-brat").glob("*.ann")]) == 5
    assert all("__NAME__" in file.read_text() for file in (tmp_path / "masked").glob("*.txt"))
    assert (tmp_path / "study/report.html").exists()
