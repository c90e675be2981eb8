"""Follow docs/tutorial.md. With GOLDSPAN_PICTURES set, its pictures are taken anew."""

import os
import re
import shlex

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
    reader = visit(serve(tmp_path / "study")).sign_in("ana")
    for finished in range(10):
        reader.sees(f"{finished} of 10")
        picture(reader, "tutorial-editor.png") if not finished else None
        # An Enter that comes at once, with nothing edited, is taken for a bouncing key.
        reader.press("Tab", "Delete", "Control+z", "Enter")
    reader.sees("Nothing is left for you")
    assert {"from_scratch", "actions", "saving"} < set(follow(workload).split())

    reader.page.get_by_role("link", name="Switch").click()
    reader.page.get_by_label("Name").fill("ben")
    reader.click("Sign in")
    reader.sees("0 of 10")
    reader.press("Tab", "Delete", "Enter")
    reader.sees("1 of 10")
    assert "pairwise_f1" in follow(agreement)
    assert "Open disputes: 1." in follow(consolidate)

    reader.switch_to("disputes", "Disputes")
    reader.sees("Whose version is right?")
    picture(reader, "tutorial-dispute.png")
    reader.press("1", "Enter")
    reader.sees("No dispute is open")
    follow(export)
    assert len([*(tmp_path / "gold-brat").glob("*.ann")]) == 10
    assert ["__name__" in file.read_text() for file in (tmp_path / "masked").glob("*.txt")] == [
        True
    ] * 10
    assert (tmp_path / "study/report.html").exists()
