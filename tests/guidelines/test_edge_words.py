import pytest

from goldspan.corpus.errors import GuidelineError
from goldspan.corpus.markup import markup_to_spans
from goldspan.guidelines.handbook import render_handbook
from goldspan.guidelines.labels.edge_words import EdgeWord, EdgeWordUsage, widened
from goldspan.guidelines.yaml_loader import load_guideline, parse_guideline
from tests.support import run


@pytest.mark.parametrize(
    ("word", "language", "markup", "expected"),
    [
        ("title", "de", "bei Herrn Prof. Dr. med. <A>Roth</A>", "Herrn Prof. Dr. med. Roth"),
        ("title", "en", "SEEN BY DR <A>LEE</A>", "DR LEE"),
        ("title", "en", "per Dr.<A>Lee</A>", "Dr.Lee"),
        ("title", None, "dla Dr <A>Nowak</A>", "Dr Nowak"),
        ("title", "fr", "selon M . <A>Petit</A>", "M . Petit"),
        ("title", "fr", "il me <A>Paul</A>", "Paul"),
        ("title", "en", "She saw the doctor. <A>Lee</A> left", "Lee"),
        ("title", "en", "Dr\n<A>Lee</A>", "Lee"),
        ("title", "en", "Do not miss <A>Peter</A>", "Peter"),
        ("title", "nl", "De heer <A>Smit</A>", "De heer Smit"),
        ("title", "de", "Univ.-Prof. Dr. rer. nat. <A>Lang</A>", "Univ.-Prof. Dr. rer. nat. Lang"),
        ("article", "pt", "foi a <A>Lisboa</A>", "Lisboa"),
        ("unit", "en", "<A>67</A> y.o. man", "67 y.o."),
        ("title", "es", "Sandra <A>Gil</A>", "Gil"),
        ("article", "fr", "dès l’<A>automne 1985</A>", "l’automne 1985"),
        ("article", "fr", "il ville <A>3 mai</A>", "3 mai"),
        ("article", "nl", "van de <A>Hoge Raad</A>", "de Hoge Raad"),
        ("article", "es", "vino de <A>Lugo</A>", "Lugo"),
        ("article", None, "the <A>Court</A>", "Court"),
        ("number_sign", "fr", "requête n°<A>123/04</A>", "n°123/04"),
        ("number_sign", "en", "application no. <A>123/04</A>", "no. 123/04"),
        ("number_sign", "en", "has no <A>911</A> call", "911"),
        ("unit", "en", "a <A>72</A>-year-old man", "72-year-old"),
        ("unit", "de", "die <A>72</A>jährige Frau", "72jährige"),
        ("unit", "en", "<A>72</A> young men", "72"),
    ],
)
def test_a_span_is_widened_over_the_words_that_its_label_includes(word, language, markup, expected):
    text, [span] = markup_to_spans(markup, "test")
    start, end = widened(text, (span.start, span.end), [EdgeWord(word)], language)
    assert text[start:end] == expected


@pytest.mark.parametrize(
    ("language", "markup", "expected"),
    [
        ("en", "<A>Dr. Lee</A> " * 3, ["title"]),
        ("en", "<A>Dr. Lee</A> " * 2, []),
        ("en", "<A>Dr. Lee</A> " * 3 + "Dr. <A>Lee</A> " * 2, []),
        ("en", "<A>Dr. Lee</A> " * 3 + "and <A>Lee</A> " * 70, []),
        ("en", "<A>M. Lee</A> " * 9, []),
        ("en", "<A>72 years</A> " * 3, ["unit"]),
        ("en", "<A>no. 12/04</A> " * 3, ["number_sign"]),
        ("fr", "<A>le 3 mai</A> " * 3, ["article"]),
        ("es", "en <A>La Paz</A> " * 9, []),
    ],
)
def test_a_corpus_shows_what_its_labels_include(language, markup, expected):
    usage = EdgeWordUsage()
    usage.observe(*markup_to_spans(markup, "test"), language)
    assert usage.included_in("A") == expected


def test_a_guideline_from_a_corpus_states_its_conventions_and_none_of_its_words(tmp_path):
    (corpus := tmp_path / "corpus").mkdir()
    (corpus / "a.txt").write_text("Dr. Lee, " * 3)
    lines = (f"T{n + 1}\tPER {9 * n} {9 * n + 7}\tDr. Lee\n" for n in range(3))
    (corpus / "a.ann").write_text("".join(lines))
    run("init", tmp_path / "p", "--guideline-from", corpus)
    file = tmp_path / "p" / "guideline.yaml"
    guideline = load_guideline(file)
    assert guideline.labels[0].includes == ("title",)
    assert "Lee" not in file.read_text()
    assert "Include a title" in render_handbook(guideline)


def test_an_unknown_sort_of_word_is_refused_with_the_choices():
    with pytest.raises(GuidelineError, match=r"g.yaml:3: .*`prefix`.*title, article, number_sign"):
        parse_guideline("name: g\nlabels:\n  - {name: A, includes: [prefix]}\n", "g.yaml")
