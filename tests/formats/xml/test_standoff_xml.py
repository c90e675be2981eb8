from xml.etree import ElementTree

import pytest

from goldspan import GoldspanError, Span, export
from goldspan.corpus.span import Relation
from tests.support import load, put, texts


def xml(tags, text="<![CDATA[Ana\nRuiz]]>", head=""):
    return f"{head}<deIdi2b2>\n<TEXT>{text}</TEXT>\n<TAGS>\n{tags}\n</TAGS></deIdi2b2>"


def test_i2b2_attributes_and_links_come_back_out(files, project, tmp_path):
    tags = '<NAME id="P0" start="0" end="8" text="Ana Ruiz" TYPE="PER" comment="" polarity="POS"/>'
    load(project, files({"n.xml": xml(tags + '<TLINK id="L0" fromID="P0" toID="P0"/>')}))
    links = [Relation("TLINK", "P0", id="L0", element="TLINK")]
    details = {"id": "P0", "attributes": {"polarity": "POS"}, "relations": links}
    assert project.spans("a", "n") == (Span(0, 8, "PER", **details),)
    export(project, "a", "xml", tmp_path / "out")
    span, link = ElementTree.parse(tmp_path / "out/n.xml").find("TAGS")
    assert (span.get("polarity"), link.tag, link.get("fromID")) == ("POS", "TLINK", "P0")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (xml('<PER start="0" end="3" text="Eva"/>'), ":5: the quoted text"),
        (xml('<PER start="0" end="x"/>'), ":5: `start` and `end`"),
        (xml('<PER start="0"/>'), ":5: `start` and `end`"),
        (xml("<PER"), r":\d: this is not well-formed"),
        ("<html><body>Ana</body></html>", ":1: this is not i2b2"),
        (xml("", text="Ana <b>Ruiz</b>"), ":1: this is not i2b2"),
        ("", r":\d: this is not well-formed"),
    ],
)
def test_a_bad_file_is_named_with_its_line(content, message, files, project):
    with pytest.raises(GoldspanError, match=rf"n\.xml{message}"):
        load(project, files({"n.xml": content}))


def test_entities_are_never_expanded(files, project):
    secret = files({"secret": "hidden"}) / "secret"
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    for content in (
        xml("", "&e;", f'<!DOCTYPE r [<!ENTITY e SYSTEM "{secret.as_uri()}">]>'),
        xml("", "&e10;", f'<!DOCTYPE r [<!ENTITY e0 "ha">{laughs}]>'),
        xml('<PER start="0" end="3" comment="&e;"/>', head='<!DOCTYPE r [<!ENTITY e "x">]>'),
        xml("", "&e;", f'<!DOCTYPE r SYSTEM "{secret.as_uri()}">'),
    ):
        with pytest.raises(GoldspanError, match=r"n\.xml:\d"):
            load(project, files({"n.xml": content}))
    assert texts(project) == {}


def test_a_form_feed_does_not_stop_an_export_or_move_a_span(project, tmp_path):
    put(project, "a", "n", [Span(3, 6, "PER")], text="p1\fAna")
    assert export(project, "a", "xml", tmp_path / "out").notes.total() == 1
    root = ElementTree.parse(tmp_path / "out/n.xml")
    assert (root.find("TEXT").text, root.find("TAGS/PER").get("start")) == ("p1 Ana", "3")


def test_a_text_of_twelve_million_characters_is_read(files, project):
    load(project, files({"n.xml": xml("", "word " * 2_400_000)}))
    assert len(texts(project)["n"]) == 12_000_000
