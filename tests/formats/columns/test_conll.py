import pytest

from goldspan import GoldspanError, ImportOptions, export
from goldspan.formats.readers import find_files
from goldspan.projects.documents.file_import import read_options
from tests.support import load, put, span_on, texts, triples


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("n.conll", "Ana\tB-PER\nRuiz\tI-PER\n#\tO\n\nLugo\tB-LOC\n"),
        ("n.conll", "\ufeff# a comment\r\nAna B-PER\r\nRuiz L-PER\r\n# O\r\n \r\n\r\nLugo u-loc"),
        ("n.txt", "-DOCSTART- -X- O\n\nAna NNP I-PER\nRuiz NNP I-PER\n# SYM O\n\nLugo NNP S-LOC\n"),
        ("n.tsv", "Ana\tB-PER\nRuiz\tE-PER\n#\tO\n\nLugo\tI-LOC\n"),
    ],
)
def test_schemes_and_layouts(name, content, files, project):
    load(project, files({name: content}))
    assert texts(project) == {"n": "Ana Ruiz #\nLugo"}
    assert triples(project.spans("a", "n")) == [(0, 8, "PER"), (11, 15, "LOC")]


def test_documents_in_one_file_are_numbered(files, project):
    load(project, files({"n.conll": "-DOCSTART- O\n\na O\n\n-DOCSTART- O\n\nb O\n"}))
    assert texts(project) == {"n-1": "a", "n-2": "b"}


def test_a_row_without_a_tag_is_named(files, project):
    with pytest.raises(GoldspanError, match=r"n\.conll:2: expected a token"):
        load(project, files({"n.conll": "Ana B-PER\nRuiz\n"}))


def test_prose_that_ends_in_the_letter_o_is_not_conll(files, project):
    load(project, files({"n.txt": "Blood group O\nDonor group O\n"}), set_name=None)
    assert texts(project) == {"n": "Blood group O\nDonor group O\n"}


@pytest.mark.parametrize(
    ("format", "tags"), [("conll", ("B", "I", "B")), ("conll-bilou", ("B", "L", "U"))]
)
def test_what_is_written(format, tags, project, tmp_path):
    text = "  Ana Ruiz,\nLugo"
    put(
        project,
        "a",
        "n",
        [span_on(text, "Ana Ruiz", "PER"), span_on(text, "Lugo", "LOC")],
        text=text,
    )
    export(project, "a", format, tmp_path / "out")
    expected = "Ana\t{}-PER\nRuiz\t{}-PER\n,\tO\n\nLugo\t{}-LOC\n\n".format(*tags)
    assert (tmp_path / "out/n.conll").read_text() == expected


SPANS = [("Eva Gil", "PER"), ("Lugo", "LOC")]
WORDS = ["Eva", "Gil", "left", "Lugo", "."]
TAGS = ["B-PER", "I-PER", "O", "B-LOC", "O"]


def table(row, above=""):
    cells = enumerate(zip(WORDS, TAGS, strict=True), 1)
    rows = (
        row.format(n=n, word=word, tag=tag, bare=tag.split("-")[-1]) for n, (word, tag) in cells
    )
    return above + "".join(f"{one}\n" for one in rows)


LAYOUTS = {
    "numbered": table("{n}\t{word}\t{tag}\t-\tkim"),
    "the original tags beside": table("{n}\t{word}\t{tag}\tO\t-"),
    "nested": table("{n}\t{word}\t{tag}\tO", "#\thttp://example.org\t[2020-01-01]\t\n"),
    "chunks": table("{word} NNP B-NP {tag}"),
    "conll-u": table("{n}\t{word}\t_\tX\t_\tCase=Nom\t0\tdep\t_\tLang=es|name={tag}"),
    "bare": table("{word}\t{bare}"),
    "tag first": table("{tag}\t{word}"),
    "sentence ids": table("s1\t{n}\t{word}\t{tag}"),
    "header": table("{word}\t{tag}", "Token\tNER\n"),
    "title and header": table("{n}\t{word}\t{bare}", "Our corpus\n\nNo\tWORD\tLabel\n"),
    "named columns": table("{word}\t{word}\t{tag}", "# global.columns = LEMMA FORM NE\n"),
    "commas": table("{word},{tag}", "word,tag\n"),
    "semicolons": table("{n};{word};{tag}"),
    "quoted": table('"{word}"\t"{tag}"'),
    "sentence and token": table("1-{n}\t{word}\t{tag}"),
    "token ids": table("w{n}\t{word}\t{tag}"),
    "from pandas": table("0,{word},{tag}", ",token,tag\n"),
    "commas and spaces": table("{word}, {tag}"),
    "a prediction beside": table("{word}\t{tag}\tB-ORG", "token\tlabel\tprediction\n"),
    "another key": table("{n}\t{word}\t_\tNER_tag={tag}"),
    "another language": table("{word}\t{tag}", "Wort\tTag\n"),
    "trailing tabs": table("{word}\t{tag}\t\t"),
}


@pytest.mark.parametrize("suffix", [".conll", ".TSV"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_published_layouts(layout, line_end, suffix, tmp_path):
    [record] = read(tmp_path / f"n{suffix}", LAYOUTS[layout].replace("\n", line_end))
    assert record.document.text == "Eva Gil left Lugo ."
    assert quoted(record) == SPANS


def read(path, content, **options):
    path.write_bytes(content.encode())
    [file] = find_files([path], read_options(ImportOptions(**options)))
    return list(file.read())


def quoted(record):
    return [(span.quote(record.document.text), span.label) for span in record.annotation.spans]


@pytest.mark.parametrize(
    ("content", "text", "spans"),
    [
        ("# text = Eva Gil  left Lugo.\n" + LAYOUTS["numbered"], "Eva Gil  left Lugo.", SPANS),
        ("# text = Another sentence\n" + LAYOUTS["numbered"], "Eva Gil left Lugo .", SPANS),
        ("# text = group O\ngroup O\nO O\n", "group O", []),
        ("1\tLugo\tSpaceAfter=No|NER=B-LOC\n2\t.\t_\n", "Lugo.", [("Lugo", "LOC")]),
        (
            "1-2\tdel\t_\n1\tde\tO\n2\tel\tB-LOC\n2.1\tva\t_\n3\tPardo\tI-LOC\n",
            "del Pardo",
            [("del Pardo", "LOC")],
        ),
        ("1 B-LOC\n2 I-LOC\n", "1 2", [("1 2", "LOC")]),
        ("1\t1980\tB-LOC\tO\n2\t7\tO\tO\n", "1980 7", [("1980", "LOC")]),
        ("in O\nNew York B-LOC\n#tag O\n O\n", "in New York #tag", [("New York", "LOC")]),
        ('""""\tO\n"\tO\n"a"\tB-PER\n', '" " "a"', [('"a"', "PER")]),
        ("Eva B-PER\n\nGil E-PER\n", "Eva\nGil", [("Eva\nGil", "PER")]),
        ("Eva I-PER\n\nGil I-PER\n", "Eva\nGil", [("Eva", "PER"), ("Gil", "PER")]),
        ("Eva\tPER\n#\tO\nGil\tPER\n", "Eva # Gil", [("Eva", "PER"), ("Gil", "PER")]),
        ("Word\tORG\nruns\tO\n", "Word runs", [("Word", "ORG")]),
        ("I\tO\n#NewDoctorWho\tB-ORG\n", "I #NewDoctorWho", [("#NewDoctorWho", "ORG")]),
        ("1\tEva\tB-PER\n1.1\tleft\tO\n\tnow\tO\n", "Eva left now", [("Eva", "PER")]),
        ("Eva B-PER\nleft O\nLugo B-LOC O\n", "Eva left Lugo", [("Eva", "PER"), ("Lugo", "LOC")]),
        ("MS\tORG\nWord\tORG\nis\tO\n", "MS Word is", [("MS Word", "ORG")]),
        ("A B-LOC\nCo M-LOC\nruña E-LOC\n", "A Co ruña", [("A Co ruña", "LOC")]),
        (
            "s1\tto\tO\ns1\tLugo\tLOC\ns2\tVigo\tLOC\ns2\tis\tO\n",
            "to Lugo\nVigo is",
            [("Lugo", "LOC"), ("Vigo", "LOC")],
        ),
        ("flu B\njab I\nnow O\n", "flu jab now", [("flu jab", "ENTITY")]),
        (
            "Eva\tB-PER,B-ORG\nGil\tI-ORG\n",
            "Eva Gil",
            [("Eva Gil", "ORG"), ("Eva", "PER")],
        ),
        (
            "Eva\tB-ORG\nGil\tI-ORG|B-ORG\n",
            "Eva Gil",
            [("Eva Gil", "ORG"), ("Gil", "ORG")],
        ),
        (
            "1\tCD\tB-ORG\tO\n2\tLugo\tI-ORG\tB-LOC\n",
            "CD Lugo",
            [("CD Lugo", "ORG"), ("Lugo", "LOC")],
        ),
    ],
)
def test_no_word_or_span_is_lost(content, text, spans, tmp_path):
    [record] = read(tmp_path / "n.conll", content)
    assert (record.document.text, quoted(record)) == (text, spans)


def test_two_opinions_need_a_choice(tmp_path):
    content = "Wort\tAna\tBen\nEva\tB-PER\tB-PER\nGil\tB-PER\tB-PER\nLugo\tB-LOC\tO\n"
    with pytest.raises(GoldspanError, match="--tag-column 2 or --tag-column 3"):
        read(tmp_path / "n.tsv", content, token_column="wort")
    for choice, count in (("ana", 3), ("3", 2)):
        [record] = read(tmp_path / "n.tsv", content, token_column="wort", tag_column=choice)
        assert (record.document.text, len(quoted(record))) == ("Eva Gil Lugo", count)
    with pytest.raises(GoldspanError, match="no column 4"):
        read(tmp_path / "n.tsv", content, tag_column="4")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "Eva B-PER\nleft O\nLugo LOC\n",
            r"n\.conllu:3: expected a token in column 1 and a tag in",
        ),
        ("Eva\tB-PER\n#Lugo\tLOC\n", r"n\.conllu:2: expected a token"),
        ("Eva I-PER I-PER\nGil I-PER I-PER\nLugo I-LOC I-ORG\n", "columns 2 and 3 both hold tags"),
        ("word\tana\tben\nEva\tB-PER\tO\nGil\tO\tB-LOC\n", "columns 2 and 3 both hold tags"),
        ("1\tEva\tEva\tX\t_\t_\t0\troot\t_\t_\n", "no column holds tags"),
    ],
)
def test_what_is_unclear_is_refused(content, message, tmp_path):
    with pytest.raises(GoldspanError, match=message):
        read(tmp_path / "n.conllu", content)


@pytest.mark.parametrize(
    "content",
    [
        "id,text,group\n1,Eva left,O\n2,Gil,O\n",
        "text,label\nEva,O\nGil,B\n",
        "id,text,label,subject\n1,发热,x,S-001\n2,咳嗽,y,S-002\n",
        "id,text,ward,bed\nS-1,Fever,B-1,B-1\nS-2,Cough,B-2,B-3\n",
        "id\ttext\n1\tO\n2\tO\n",
    ],
)
def test_a_table_of_texts_is_not_conll(content, tmp_path):
    records = read(tmp_path / "n.csv", content)
    assert [record.annotation for record in records] == [None, None]


def test_files_that_number_their_documents_alike_all_import(files, project):
    words = {"dev": "Eva", "train": "Gil"}
    folder = files({f"{n}.iob2": f"# newdoc id =d1\n1\t{w}\tB-PER\n" for n, w in words.items()})
    for _ in range(2):
        load(project, folder)
        assert texts(project) == {"d1": "Eva", "train-d1": "Gil"}


def test_a_table_without_its_text_column_is_not_conll_either(tmp_path):
    with pytest.raises(GoldspanError, match="--text-column"):
        read(tmp_path / "n.csv", "id,note,sex\nn1,Eva is well,M\nn2,So is Gil,O\n")


@pytest.mark.parametrize(
    "text",
    [
        "No word from her son.\nGive vitamin B-12\nHer group is O",
        "vitamin B-12\noral L-thyroxine\n",
    ],
)
def test_a_note_whose_lines_end_like_tags_is_not_conll(text, tmp_path):
    assert [record.document.text for record in read(tmp_path / "n.txt", text)] == [text]


def test_columns_for_documents_sentences_and_annotators(tmp_path):
    rows = ["d1,ana,1,Eva,PER", "d1,ana,2,Gil,PER", "d1,ben,1,Eva,O", "d2,ben,1,Lugo,LOC"]
    records = read(tmp_path / "n.csv", "\n".join(["doc_id,annotator,Sentence #,word,label", *rows]))
    assert [(r.document.id, r.annotator, r.document.text, len(quoted(r))) for r in records] == [
        ("d1", "ana", "Eva\nGil", 2),
        ("d1", "ben", "Eva", 0),
        ("d2", "ben", "Lugo", 1),
    ]


@pytest.mark.parametrize("first", ["NaN", "n/a", "#REF!", "#N/A", "#DIV/0!", "1E+00"])
def test_a_spoilt_token_number_loses_no_token(first, files, project):
    rows = f"{first}\tAna\tB-PER\n2\tRuiz\tI-PER\n3\tvino\tO\n4\thoy\tO\n5\t.\tO\n"
    load(project, files({"n.tsv": rows}))
    assert texts(project) == {"n": "Ana Ruiz vino hoy ."}
    assert triples(project.spans("a", "n")) == [(0, 8, "PER")]
