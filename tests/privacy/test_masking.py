import re
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldspan import Document, Span
from goldspan.corpus.markup import markup_to_spans
from goldspan.corpus.messages.message import message
from goldspan.privacy.masker import Masker
from goldspan.privacy.masking_policy import Policy
from goldspan.privacy.secret_key import Key
from goldspan.privacy.surrogates.marked_dates import names_a_birth
from tests.support import awkward_text, span_on, spans_within

NOTE = (
    "<NAME>Ana</NAME> (<AGE>47 años</AGE>), de <CITY>Lugo</CITY>, vino el <DATE>3/3/2019</DATE> "
    "con <NAME>Eva</NAME>. <NAME>ANA</NAME> mejora."
)


def masker(**settings):
    return Masker(Policy(**settings), Key(b"key"), "es")


def mask(by, *markups, **details):
    parsed = (markup_to_spans(markup, "test") for markup in markups)
    patient = [(Document(str(n), t, "p", **details), spans) for n, (t, spans) in enumerate(parsed)]
    return [one.text for one in by.mask(patient)]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"strategy": "remove"}, " (), de , vino el  con .  mejora."),
        ({}, "__name__ (__age__), de __city__, vino el __date__ con __name__. __name__ mejora."),
        (
            {"strategy": "numbered", "numbered": "[{LABEL} {n}]", "labels": {"AGE": "keep"}},
            "[NAME 1] (47 años), de [CITY 1], vino el [DATE 1] con [NAME 2]. [NAME 1] mejora.",
        ),
        (
            {"strategy": " Generalize", "tag": "X"},
            "X (40-49 años), de la zona noroeste, vino el 2019 con X. X mejora.",
        ),
    ],
)
def test_strategies(settings, expected):
    assert mask(masker(**settings), NOTE) == [expected]


def test_dates_share_an_offset_by_patient_or_by_encounter():
    notes = ["<DATE>03/03/2019</DATE>"] * 2
    assert len(set(mask(masker(strategy="surrogate"), *notes))) == 1
    by_encounter = masker(strategy="surrogate", shift_by="encounter")
    assert len(set(mask(by_encounter, *notes))) == 2
    assert len(set(mask(by_encounter, *notes, encounter="e"))) == 1


def test_a_date_that_would_stay_or_is_not_understood_is_tagged_and_counted():
    by = masker(strategy="surrogate", min_days=1, max_days=1)
    note = "<DATE>Navidad</DATE>, <DATE>marzo de 2019</DATE>, <DATE>1/3/2019</DATE>"
    assert mask(by, note) == ["__date__, __date__, 28/2/2019"]
    assert by.notes == {message("date_unread"): 1, message("date_unchanged"): 1}


def test_a_year_that_shows_an_old_age_is_tagged_and_counted():
    by = masker(strategy="generalise")
    assert mask(by, "Nacido el <DATE>1/3/1921</DATE>") == ["Nacido el __date__"]
    assert by.notes == {message("date_shows_old_age"): 1}


@pytest.mark.parametrize(
    ("code", "old", "nearby", "apart"),
    [
        ("fr", "du <D>3 au 15 avril</D>", "du 1 au 13 avril", "du 29 mars au 10 avril"),
        ("fr", "du <D>3</D> au <D>15 avril</D>", "du 1 au 13 avril", "du 29 mars au 10 avril"),
        ("fr", "<D>les 3 et 9 avril</D>", "les 1 et 7 avril", "les 29 mars et 4 avril"),
        ("es", "<D>3 y 9 de mayo</D>", "1 y 7 de mayo", "28 de abril y 4 de mayo"),
        ("de", "<D>3.–15.4.2020</D>", "1.–13.4.2020", "29.3.2020–10.4.2020"),
        ("de", "<D>3.</D> bis <D>9. Mai</D>", "1. bis 7. Mai", "28. April bis 4. Mai"),
        ("en", "<D>May 3rd-9th</D>", "May 1st-7th", "April 28th-May 4th"),
        ("en", "<D>May 3</D>-<D>9</D>", "May 1-7", "April 28-May 4"),
        ("en", "<D>Jan 3 to 9, 2020</D>", "Jan 1 to 7, 2020", "Dec 29, 2019 to Jan 4, 2020"),
        ("de", "<D>3</D>. bis <D>9. Mai</D>", "1. bis 7. Mai", "28. April. bis 4. Mai"),
        ("de", "<D>03.-05.04.</D>", "01.-03.04.", "29.-31.03."),
        ("de", "<D>3.4.-15.4.2020</D>", "1.4.-13.4.2020", "29.3.-10.4.2020"),
        ("en", "<D>May 3</D>-<D>9, 2020</D>", "May 1-7, 2020", "April 28, 2020-May 4, 2020"),
        ("en", "<D>May 3 THROUGH 9</D>", "May 1 THROUGH 7", "April 28 THROUGH May 4"),
        ("en", "<D>May 3 - 12:30</D>", "May 1 - 12:30", "April 28 - 12:30"),
        ("fr", "<D>1er</D> au <D>9 mai</D>", "29 avril au 7 mai", "26 avril au 4 mai"),
        ("fr", "<D>les 3, 4 et 9 mai</D>", "les 1, 2 et 7 mai", "les 28, 29 avril et 4 mai"),
        (
            "es",
            "<D>3</D>, <D>8</D> y <D>9 de mayo</D>",
            "1, 6 y 7 de mayo",
            "28 de abril, 3 y 4 de mayo",
        ),
        (
            "en",
            "<D>May 3rd, 4th, and 9th</D>",
            "May 1st, 2nd, and 7th",
            "April 28th, 29th, and May 4th",
        ),
        ("de", "<D>3., 8. und 9. Mai</D>", "1., 6. und 7. Mai", "28. April, 3. und 4. Mai"),
        (
            "en",
            "<D>April 9</D>, <D>May 3</D>-<D>9</D>",
            "April 7, May 1-7",
            "April 4, April 28-May 4",
        ),
        ("pt", "<D>3 e 9 de maio</D>", "1 e 7 de maio", "28 de abril e 4 de maio"),
        ("pt", "<D>3 até 9 de maio</D>", "1 até 7 de maio", "28 de abril até 4 de maio"),
        ("pt", "<D>9/5/2024 às 10:30</D>", "7/5/2024 às 10:30", "4/5/2024 às 10:30"),
        ("fr", "<D>3 ou 9 mai</D>", "1 ou 7 mai", "28 avril ou 4 mai"),
        ("en", "<D>May 3, 9 and 4</D>", "__date__", "__date__"),
        ("en", "<D>May 9-3</D>", "__date__", "__date__"),
        ("en", "<D>3</D> to <D>9</D>", "__date__ to __date__", "__date__ to __date__"),
        ("nl", "<D>3-4-05</D>", "1-4-05", "29-3-05"),
        ("en", "<D>02-03-19</D>", "02-01-19", "01-29-19"),
    ],
)
def test_days_that_share_a_month_keep_their_distance(code, old, nearby, apart):
    for days, new in ((2, nearby), (5, apart)):
        by = masker(strategy="surrogate", min_days=days, max_days=days)
        assert mask(by, old.replace("D>", "DATE>"), language=code) == [new]


def test_a_date_without_a_year_takes_that_of_its_neighbour():
    by = masker(strategy="surrogate", min_days=10, max_days=10)
    note = "<DATE>1/1/1980</DATE> nace. <DATE>3/3</DATE> y <DATE>3/3/2019</DATE>"
    assert mask(by, note) == ["22/12/1979 nace. 21/2 y 21/2/2019"]


@pytest.mark.parametrize("time", ["T10:15", "T10:15:00.5Z", "T10:15+01:00", "T<TIME>10:15</TIME>Z"])
def test_a_timestamp_that_is_cut_to_its_year_loses_an_unmarked_time(time):
    assert mask(masker(strategy="generalise"), f"<DATE>2020-03-04</DATE>{time}, ok") == ["2020, ok"]


STAY = "Er war vom <DATE>03.09.2021</DATE> bis <DATE>15.09.2021</DATE> bei uns, mit Fieber."
TELEGRAPHIC = (
    "Z.n. Appendektomie, Abdomen weich, Peristaltik regelrecht, Nierenlager frei, Pulmo vesikulär, "
    "Cor rhythmisch, Sono unauffällig, Labor abgenommen, Antibiose pausiert, Verband trocken, "
    "Drainage entfernt, Mobilisation selbständig, Kostaufbau begonnen, Fäden belassen, "
    "Thromboseprophylaxe weiter, keine Ödeme, Aufnahme <DATE>03.04.2021</DATE>"
)


def test_a_text_is_masked_in_its_own_language_and_a_short_one_in_the_patients():
    english, german = (Masker(Policy(strategy="surrogate"), Key(b"key"), c) for c in ("en", "de"))
    for texts in ([STAY], [TELEGRAPHIC], ["<DATE>03.04.2021</DATE>", STAY]):
        assert mask(english, *texts) == mask(german, *texts)
    assert english.notes == {message("language_detected", language="de"): 4} and not german.notes
    first, last = re.findall(r"\d[\d.]+", mask(english, STAY)[0])
    assert (datetime.strptime(last, "%d.%m.%Y") - datetime.strptime(first, "%d.%m.%Y")).days == 12


def test_a_language_that_is_given_or_a_country_is_not_overruled():
    detecting = Masker(Policy(strategy="surrogate"), Key(b"key"), "en")
    told = Masker(Policy(strategy="surrogate", language="en"), Key(b"key"), "en")
    may = STAY.replace(".09.", ". Mai ")
    assert mask(told, may) == mask(detecting, may, language="en") != mask(detecting, may)
    british = Masker(Policy(strategy="surrogate", min_days=1, max_days=1), Key(b"key"), "en-GB")
    text = "She was here with her son on <DATE>03/09/21</DATE>"
    assert mask(british, text)[0].endswith("02/09/21") and not british.notes


def test_overlapping_spans_are_masked_as_one():
    text = "Ana Gil Lugo Sur, fin"
    spans = [span_on(text, "Ana Gil Lugo", "NAME"), span_on(text, "Lugo Sur", "CITY")]
    [masked] = masker(strategy="surrogate").mask([(Document("d", text), spans)])
    assert (masked.text, masked.spans) == ("__name__, fin", [Span(0, 8, "NAME")])


@given(st.data(), awkward_text, st.sampled_from(["remove", "numbered", "generalise", "surrogate"]))
def test_exactly_the_text_outside_spans_is_kept(data, text, strategy):
    spans = data.draw(spans_within(len(text)))
    [masked] = masker(strategy=strategy).mask([(Document("d", text), spans)])

    def outside(text, spans):
        pieces = [piece for span in spans for piece in span.fragments or [(span.start, span.end)]]
        return [char for at, char in enumerate(text) if not any(a <= at < b for a, b in pieces)]

    assert outside(masked.text, masked.spans) == outside(text, spans)
    assert all(old != new for _, old, new in masked.pairs())


@pytest.mark.parametrize(("town", "has_vowel"), [("Avignon", True), ("Lille", False)])
def test_a_french_town_suits_the_word_before_it(town, has_vowel):
    for key in range(20):
        by = Masker(Policy(strategy="surrogate"), Key(bytes(key)), "fr")
        [new] = mask(by, f"<CITY>{town}</CITY>")
        assert (new[0] in "AEÉIÎOU") == has_vowel


@pytest.mark.parametrize(
    "old",
    ["March 10-12, 1925", "March 10</D>-<D>12, 1925", "1924-25", "1922 to 1925", "the 1920s"],
)
def test_no_form_of_a_date_shows_an_age_over_89(old):
    note = f"Tonsillectomy <D>{old}</D>. Seen <D>May 3, 2020</D>.".replace("D>", "DATE>")
    [new] = mask(masker(strategy="surrogate", min_days=372, max_days=372), note, language="en")
    *earlier, seen = map(int, re.findall(r"\d{4}", new))
    assert earlier and seen == 2019 and min(earlier) >= 1929
    [new] = mask(masker(strategy="generalise"), note, language="en")
    assert re.findall(r"\d+", new) == ["2020"]


def test_a_range_of_days_counts_as_the_time_of_a_visit():
    by = masker(strategy="surrogate", min_days=372, max_days=372)
    note = "DOB <DATE>March 10, 1925</DATE>. Admitted <DATE>May 3-5, 2010</DATE>"
    assert mask(by, note, language="en") == ["DOB March 3, 1924. Admitted April 26-28, 2009"]
    assert mask(masker(strategy="generalise"), note, language="en")[0].endswith("Admitted 2010")


@pytest.mark.parametrize(
    ("code", "label", "lead", "words"),
    [
        ("en", "NAME", "Doctor ", "Kim Wu"),
        ("es", "NAME", "Dña. ", "Carmen Soto"),
        ("fr", "NAME", "Me ", "Anne Roux"),
        ("nl", "NAME", "De heer ", "Jan Smit"),
        ("en", "ID", "No. ", "4471902"),
        ("fr", "ID", "n° ", "12345/06"),
    ],
)
def test_a_title_or_number_sign_inside_a_span_stays(code, label, lead, words):
    notes = f"<{label}>{lead}{words}</{label}>", f"{lead}<{label}>{words}</{label}>"
    inside, outside = mask(masker(strategy="surrogate"), *notes, language=code)
    assert inside == outside
    assert words not in inside


def test_a_surname_that_is_also_a_title_is_replaced():
    [new] = mask(masker(strategy="surrogate"), "<NAME>Doctor, John</NAME>", language="en")
    assert "Doctor" not in new


def test_a_country_with_its_article_is_still_a_country():
    notes = "<LOC>the Netherlands</LOC>", "<LOC>Netherlands</LOC>"
    assert len(set(mask(masker(strategy="surrogate"), *notes, language="en"))) == 1


def test_portuguese_is_masked_as_portuguese():
    by = Masker(Policy(strategy="surrogate", min_days=5, max_days=5), Key(b"key"), "en")
    note = (
        "O doente <NAME>João da Silva</NAME>, de <AGE>noventa e dois anos</AGE>, não foi à "
        "consulta em <DATE>03/04/2019</DATE>, mas veio com a sua filha a <DATE>2 de maio</DATE> "
        "de <CITY>Braga</CITY>, <STREET>Rua das Flores, 12</STREET> (<SEX>masculino</SEX>)."
    )
    [new] = mask(by, note)
    assert all(words in new for words in (" da ", "89 anos", "29/03/2019", "27 de abril", "Rua "))
    assert not any(words in new for words in ("João", "Silva", "Braga", "Flores", "__"))


def test_letters_that_only_look_like_a_number_sign_are_replaced():
    [new] = mask(masker(strategy="surrogate"), "<ID>NR 123 AB</ID>", language="de")
    assert not new.startswith("NR")


@pytest.mark.parametrize("old", ["March 10-12, 2020", "May 3, 2020", "1974-75", "2020", "Easter"])
def test_what_is_said_to_be_shown_of_a_date_is_what_masking_shows(old):
    by = masker(strategy="generalise")
    [new] = mask(by, f"<DATE>{old}</DATE>", language="en")
    assert new == (by.shown(Document("a", old, language="en"), "DATE", old) or "__date__")


def shifted(note):
    by = masker(strategy="surrogate", min_days=1100, max_days=1100)
    return mask(by, note.replace("<D>", "<DATE>").replace("</D>", "</DATE>"), language="en")[0]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<D><NAME>June Okafor</NAME>'s wedding in the 1990s</D>", "__date__"),
        ("<D>Christmas Eve in Smithville 1990s</D>", "__date__"),
        ("<D>the mid-1990s</D>", "the mid-1990s"),
        ("the <D>1970</D>s and <D>1980</D>'s", "the 1970s and 1980's"),
        ("the <D>00s</D>, <D>3/4/2020</D>", "the 00s, 2/28/2017"),
    ],
)
def test_a_decade_shows_neither_a_name_nor_the_shift(old, new):
    assert shifted(old) == new


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<D>3/14/1921 - 3/4/2020</D>", "__date__"),
        ("born <D>1921-2020</D>", "born __date__"),
        ("<D>3/14/1951 - 3/4/2020</D>", "3/9/1948 - 2/28/2017"),
        ("DOB <D>3/14/21</D>; <AGE>99</AGE>", "DOB __date__; 89"),
        ("DOB <D>3/14/22</D>, seen <D>3/4/2020</D>", "DOB __date__, seen 2/28/2017"),
        ("DOB <D>3/14/20</D>, scan <D>1/4/2020</D>", "DOB 3/10/17, scan 12/30/2016"),
        ("DOB <D>3/14/2022</D>, IVF <D>3/4/2020</D>", "DOB 3/10/2019, IVF 2/28/2017"),
        (
            "DOB <D>3/14/1921</D>, <D>March 10</D>-<D>12, 2020</D>",
            "DOB 3/10/1927, March 6-8, 2017",
        ),
    ],
)
def test_neither_a_long_range_nor_a_short_year_shows_an_age_over_89(old, new):
    assert shifted(old) == new


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<DATE><BIRTH_DATE>1 May 1925</BIRTH_DATE> 10:00</DATE>", "__date__"),
        ("<DATE>1 May 1925</DATE> (DOB)", "__date__ (DOB)"),
        ("<DATE>1 May 1925</DATE> (surgery)", "1925 (surgery)"),
    ],
)
def test_a_birth_is_known_by_an_inner_label_or_by_the_word_after_it(old, new):
    assert mask(masker(preset="safe-harbor"), old, language="en") == [new]


@pytest.mark.parametrize(
    ("code", "cues"),
    [
        ("en", ["DOB:", "born on", "Date of birth"]),
        ("es", ["Fecha de nacimiento:", "nacida el", "nació el", "F. Nac.", "FN:"]),
        ("nl", ["Geboortedatum:", "geb.", "geboren op"]),
        ("de", ["Geburtsdatum:", "geb. am", "GebDatum"]),
        ("fr", ["Date de naissance :", "née le", "DDN"]),
        (
            "pt",
            ["data de nascimento", "Nascimento:", "nascida em", "Nasc. em", "D.N."],
        ),
    ],
)
def test_a_birth_is_known_by_the_words_before_it_in_every_language(code, cues):
    notes = [f"{cue} <DATE>03/03/30</DATE>. <DATE>05/05/2024</DATE>" for cue in cues]
    found = [mask(masker(preset="safe-harbor"), note, language=code)[0] for note in notes]
    assert found == [f"{cue} __date__. 2024" for cue in cues]


@pytest.mark.parametrize("words", ["Dr. Nascimento operou em", "DN worsened in", "FN since"])
def test_a_surname_or_a_disease_is_no_word_for_a_birth(words):
    note = f"{words} <DATE>1925</DATE>"
    assert mask(masker(preset="safe-harbor"), note, language="pt") == [f"{words} 1925"]


@pytest.mark.parametrize(
    ("code", "note"),
    [
        ("en", "She gave birth on {}"),
        ("en", "{} (gave birth)"),
        ("en", "On birth control since {}"),
        ("fr", "Il en a pris connaissance le {}"),
        ("es", "Ingresó en el Hospital Nacional el {}"),
        ("de", "Gebucht am {}"),
        ("nl", "Dat gebeurde in het gebouw op {}"),
    ],
)
def test_words_that_only_resemble_those_for_the_patients_birth(code, note):
    text = note.format("<DATE>03/03/30</DATE>") + ". <DATE>05/05/2024</DATE>"
    expected = note.format("'30") + ". 2024"
    assert mask(masker(preset="safe-harbor"), text, language=code) == [expected]


@pytest.mark.parametrize("name", ["angeboten", "Gebucht_am", "date_connaissance", "fecha_doble"])
def test_a_name_that_only_resembles_that_of_a_birth(name):
    assert not names_a_birth(name)


def test_labels_and_columns_name_a_birth_in_every_language():
    births = "PatientDOB D.O.B. fecha_nac FechaNacimiento gebdatum PatGeburtsdatum date_naissance"
    assert all(map(names_a_birth, [*births.split(), "DDN", "DATA_NASCIMENTO", "dt_nasc", "DN"]))
    assert not any(
        map(names_a_birth, ["DATE", "NE_DATE", "fecha_vacunacion", "Ergebnisdatum", "DNI"])
    )
