import io

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from reportlab.pdfgen.canvas import Canvas

from goldspan import GoldspanError
from tests.support import load, texts


def pdf(*pages, **options):
    canvas = Canvas(made := io.BytesIO(), **options)
    for lines in pages:
        canvas.rect(10, 10, 100, 100, fill=True)
        for number, line in enumerate(lines):
            canvas.drawString(72, 700 - 14 * number, line)
        canvas.showPage()
    canvas.save()
    return made.getvalue()


def test_a_pdf_s_pages_in_order_with_a_note_of_those_without_text(files, project):
    content = pdf(["Vino José Núñez-", "Peña hoy", "y ayer"], [], ["Alta"])
    report = load(project, files({"n.PDF": content}), set_name=None)
    assert texts(project) == {"n": "Vino José Núñez-\nPeña hoy\ny ayer\n\nAlta"}
    assert report.notes == {"PDF pages have no text layer, and may be scans": 1}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("n.pdf", pdf([], []), "no text layer. If it is a scan, run OCR"),
        ("n.pdf", pdf(["Ana"], encrypt="secret"), "password"),
        ("n.pdf", b"Ana", "can't be read as a PDF"),
        ("n.docx", b"Ana", "can't be read as a Word file"),
    ],
    ids=["scan", "locked", "no pdf", "no docx"],
)
def test_what_has_no_text_says_why(name, content, message, files, project):
    with pytest.raises(GoldspanError, match=f"{name}: .*{message}"):
        load(project, files({name: content}), set_name=None)


def test_a_word_file_with_its_header_table_and_tracked_changes(files, project):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Clínica Lugo"
    document.sections[0].footer.paragraphs[0].text = "Dra. Eva"
    paragraph = document.add_paragraph("Nombre:\t")._p
    for tag, inner, words in (("del", "delText", "Gil"), ("ins", "t", "Ana")):
        run = f"<w:r><w:{inner}>{words}</w:{inner}></w:r>"
        paragraph.append(parse_xml(f"<w:{tag} {nsdecls('w')}>{run}</w:{tag}>"))
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "NHC", "123"
    document.save(made := io.BytesIO())
    load(project, files({"n.docx": made.getvalue()}), set_name=None)
    assert texts(project) == {"n": "Clínica Lugo\n\nNombre:\tAna\nNHC\n123\n\nDra. Eva"}


def test_a_pdf_beside_its_text_or_beside_annotations_is_passed_over(files, project):
    load(project, files({"n.pdf": pdf(["Ana"]), "n.txt": "Ana "}), set_name=None)
    load(project, files({"guide.pdf": pdf(["Rules"]), "m.txt": "Eva", "m.ann": ""}))
    assert texts(project) == {"n": "Ana ", "m": "Eva"}
