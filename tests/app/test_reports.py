import csv
import io
import json
import shlex
from base64 import b64decode

import pytest
from lxml import etree, html
from typer.testing import CliRunner

from goldspan import Span, agreement, consolidate
from goldspan.app.cli.main import app
from goldspan.corpus.annotation import SetKind
from tests.support import add_marked, put

FORMULA, MARKUP = "=1+1", "<script>alert(1)</script>\x1b[2J"


@pytest.fixture
def call(project):
    """Run a command in this process, on a project whose texts and metadata are awkward."""
    ana, sum_ = Span(0, 3, "PER"), Span(4, 8, "LOC")
    for ward in (FORMULA, MARKUP):
        text = f"Ana {FORMULA} {MARKUP}".replace("<", "&lt;")
        for doc in add_marked(project, None, text, metadata={"ward": ward}):
            put(project, "model", doc, [sum_], kind=SetKind.MODEL)
            for name, spans in zip("abc", ([ana], [ana], [ana, sum_]), strict=True):
                put(project, name, doc, spans, shown=(sum_,), seconds=5)
    consolidate(project, ["a", "b", "c"], "gold")

    def call(line):
        result = CliRunner().invoke(
            app, [*shlex.split(line), "-p", str(project.folder)], catch_exceptions=False
        )
        assert result.exit_code == 0, result.output
        return result.stdout

    return call


@pytest.mark.parametrize(
    "command",
    [
        "score model --against gold --measure all --versus c",
        "errors model --against gold",
        "workload a",
        "effort",
        "agreement --gamma",
        "bias",
        "lint gold",
        "statistics gold",
    ],
)
def test_table_json_and_csv_have_the_same_figures(call, command):
    command += " --by ward --by label --by annotator"
    figures, table = json.loads(call(f"{command} --json"))["figures"], call(command)
    rows = list(csv.DictReader(io.StringIO(call(f"{command} --csv"))))
    assert [row["value"] and float(row["value"]) for row in rows] == [
        "" if f["value"] is None else f["value"] for f in figures
    ]
    assert {f["by"] for f in figures} == {"all", "ward", "label", "annotator"}
    assert all(f["reason"] and f["reason"] in table for f in figures if f["value"] is None)
    assert {f"'{FORMULA}", MARKUP} < {row["slice"] for row in rows} and "\x1b" not in table


def test_agreements_json_has_its_headline_figures(call, project):
    shown = json.loads(call("agreement a c --json"))
    assert shown["pairwise_f1"] == 2 / 3
    assert shown["krippendorff_alpha"] == agreement(project, ["a", "c"]).value("krippendorff_alpha")


def test_a_documents_formula_stays_text_in_csv(call):
    rows = csv.DictReader(io.StringIO(call("errors model --against gold --table errors --csv")))
    assert {row["words"] for row in rows} == {"", f"'{FORMULA}"}


def test_the_curators_commands(call, tmp_path):
    assert "Open disputes: 2" in call("consolidate a c --into strict --method unanimous")
    assert f"d0,LOC 4-8,c,Ana [[{FORMULA}]]" in call("disputes strict --csv")
    call("settle strict d0 --referee rita --accept 'LOC 4-8'")
    assert "d0,4,8,LOC,c,referee's ruling,rita" in call("provenance strict --csv")
    assert "Documents: 1. Spans: 2." in call(f"release strict --out {tmp_path}/v1 --skip-disputed")


def test_the_report_is_self_contained_and_markup_stays_text(call, project):
    call("audit draw model --documents 2")
    call("report --by ward --with-text")
    page = html.parse(project.folder / "report.html")
    assert not page.xpath("//script | //link | //a[not(starts-with(@href, '#'))]")
    assert any(f"[[{FORMULA}]] <script>" in cell for cell in page.xpath("//td/text()"))
    titles = [title.split(":")[0] for title in page.xpath("//section[.//table]/h2/text()")]
    assert {"Corpus", "Scores", "Errors", "Workload", "Agreement", "Audit", "Lint"} < set(titles)
    assert "No study is planned" in page.getroot().text_content()
    plots = [
        etree.fromstring(b64decode(one.partition("base64,")[2])) for one in page.xpath("//@src")
    ]
    assert any("<script>" in words for plot in plots for words in plot.itertext())
    assert not any(plot.xpath("//*[local-name() = 'script']") for plot in plots)


def test_the_report_quotes_no_document_unasked(call, project):
    call("report")
    words = " ".join(html.parse(project.folder / "report.html").getroot().itertext())
    assert "pairwise_f1" in words and not any(one in words for one in (FORMULA, "Ana ", "d0"))
