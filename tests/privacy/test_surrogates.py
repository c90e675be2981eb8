import re
from collections import Counter
from importlib import import_module

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum import iban, luhn
from stdnum.br import cnpj, cpf
from stdnum.de import idnr
from stdnum.es import dni, nie, postal_code
from stdnum.fr import nir
from stdnum.gb import nhs
from stdnum.nl import bsn

from goldspan.privacy.mask_kinds import MaskKind
from goldspan.privacy.secret_key import Key
from goldspan.privacy.surrogates.languages import FEMALE, MALE, _all_lists, language
from goldspan.privacy.surrogates.name_words import NameCue, read_name
from goldspan.privacy.surrogates.patient_surrogates import Surrogates
from tests.support import awkward_text

LANGUAGES = sorted(_all_lists())


def replaced(text, kind, code="es", patient=0, key=b"key"):
    return Surrogates(Key(key), str(patient), [text]).replace(text, kind, language(code))


def many(text, kind, code="es", count=30):
    return [replaced(text, kind, code, patient) for patient in range(count)]


def shape(text):
    return re.sub("[A-Z]", "A", re.sub("[a-z]", "a", re.sub(r"\d", "0", text)))


@pytest.mark.parametrize(
    ("name", "code", "gender"),
    [("St. Luke's Hospital", "en", MALE), ("Hospital Santa Orosia", "es", FEMALE)],
)
def test_a_saint_becomes_another_given_name(name, code, gender):
    for new in many(name, MaskKind.ORGANISATION, code):
        [saint] = set(re.findall(r"\w+", new)) - set(re.findall(r"\w+", name))
        assert saint in language(code).first_names[gender].words


@pytest.mark.parametrize(
    ("locale", "man", "woman"),
    [
        ("es_ES", "Pedro Gil", "Raquel Gil"),
        ("en_US", "John Smith", "Susan Smith"),
        ("nl_NL", "Willem Bakker", "Els Bakker"),
        ("de_DE", "Klaus Weber", "Sabine Weber"),
        ("fr_FR", "Pierre Durand", "Monique Durand"),
    ],
)
def test_names_suit_the_locale_and_the_gender(locale, man, woman):
    lists = import_module(f"faker.providers.person.{locale}").Provider
    for name, own, other in (
        (man, lists.first_names_male, lists.first_names_female),
        (woman, lists.first_names_female, lists.first_names_male),
    ):
        given_names = [new.split()[0] for new in many(name, MaskKind.NAME, locale, 100)]
        # Our own list of common names has some that Faker's lacks.
        assert sum(one in own for one in given_names) >= 75
        assert not [one for one in given_names if one in other and one not in own]


def test_names_follow_zipfs_law_and_the_commonest_is_about_as_common_as_in_life():
    counts = Counter(many("Xuxo", MaskKind.LAST_NAME, count=20_000)).most_common(20)
    slope = np.polyfit(np.log(np.arange(1, 21) + 4), np.log([count for _, count in counts]), 1)[0]
    assert counts[0][0] == "García" and -1.15 < slope < -0.85 and 500 < counts[0][1] < 1000


def test_one_person_keeps_one_name_in_any_case_and_form():
    names = ["Ana Gil de la Torre", "GIL", "Sra. Gil", "ana", "Eva Paz"]
    patient = Surrogates(Key(b"key"), "p", names)
    whole, *others, eva = (patient.replace(one, MaskKind.NAME, language("es")) for one in names)
    first, family = re.fullmatch(r"(\w+) (\w+) de la \w+", whole).groups()
    assert others == [family.upper(), f"Sra. {family}", first.lower()]
    assert len({*f"{whole} {eva} Ana Gil Torre Eva Paz".split()}) == 12


@pytest.mark.parametrize(
    ("code", "before", "name", "roles"),
    [
        ("es", "Apellidos: ", "Soares Tosti", [None, None]),
        ("es", "Nombre: ", "Sancha", [FEMALE]),
        ("es", "", "José María de la Torre", [MALE, MALE, None]),
        ("en", "Saw Ms ", "Siobhan Murphy", [FEMALE, None]),
        ("en", "", "Mrs Taylor", [None]),
        ("en", "", "John Early, MD", [MALE, None]),
        ("de", "", "Herr Andrea Rossi", [MALE, None]),
    ],
)
def test_titles_and_fields_say_what_a_name_is(code, before, name, roles):
    cue = NameCue.before(before, len(before))
    assert list(read_name(name, MaskKind.NAME, cue, language(code)).values()) == roles


def test_a_phone_number_is_the_same_with_its_country_code():
    local, whole = (replaced(one, MaskKind.PHONE) for one in ("612345678", "+34 612345678"))
    assert whole == f"+34 {local}"


def test_the_key_and_the_patient_decide():
    number = ("4821937", MaskKind.NUMBER)
    assert replaced(*number) == replaced(*number)
    assert len({replaced(*number), replaced(*number, patient=1), replaced(*number, key=b"2")}) == 3


@pytest.mark.parametrize(
    ("code", "number", "rule"),
    [
        ("es", "12345678-Z", dni),
        ("es", "X1234567L", nie),
        ("es", "28047", postal_code),
        ("es", "ES91 2100 0418 4502 0005 1332", iban),
        ("nl", "NL91ABNA0417164300", iban),
        ("nl", "111222333", bsn),
        ("nl", "NO93 8601 1117 947", iban),
        ("en", "943 476 5919", nhs),
        ("de", "36 574 261 809", idnr),
        ("fr", "2 95 10 99 126 111 93", nir),
        ("pt", "390.533.447-05", cpf),
        ("pt", "16.727.230/0001-97", cnpj),
        ("en", "4111111111111111", luhn),
    ],
)
def test_numbers_keep_their_shape_and_valid_check_digits(code, number, rule):
    assert rule.is_valid(number)
    for new in many(number, MaskKind.NUMBER, code, 8):
        assert new != number and shape(new) == shape(number) and rule.is_valid(new)


@pytest.mark.parametrize(
    ("kind", "old", "pattern"),
    [
        (MaskKind.STREET, "Calle de Alcalá nº 12, 3º B", r"Calle de \w+ nº \d\d, \dº [A-Z]"),
        (MaskKind.ORGANISATION, "Hospital General de Elche", r"Hospital General de (?!Elche)\w+"),
        (MaskKind.STREET, "Paseo de Ronda 12", r"Paseo de (?!Ronda)\w+ \d\d"),
        (MaskKind.NAME, "M.ª Gil", r"\w{2,} \w{2,}"),
        (MaskKind.PHONE, "+33 (0)6 12 34 56 78", r"\+33 \(0\)6( \d\d){4}"),
        (MaskKind.ORGANISATION, "Lahntalklinikum", r"(?!Lahntal)\w+klinikum"),
        (MaskKind.NAME, "Ana Mes", r"\w+ (?!Mes$)\w+"),
        (MaskKind.NAME, "Dra. O'Hara's", r"Dra\. (?!Hara)\w\w+'s"),
        (MaskKind.PHONE, "+34 912-345-678", r"\+34 9\d\d-\d{3}-\d{3}"),
        (MaskKind.EMAIL, "ana@hospital.es", r"[a-z.]+@example\.(com|org|net)"),
        (MaskKind.SEX, "Mujer", r"Señora"),
        (MaskKind.RELATIVE, "hija Ana, de 3 años", r"madre|mujer|\w+a"),
    ],
)
def test_other_kinds_keep_their_form(kind, old, pattern):
    assert [new for new in many(old, kind) if not re.fullmatch(pattern, new)] == []


@given(awkward_text, st.sampled_from(MaskKind), st.sampled_from(LANGUAGES))
def test_a_surrogate_is_never_its_original(text, kind, code):
    new = replaced(text, kind, code)
    assert new is None or new.casefold() != text.casefold()


@pytest.mark.parametrize(
    ("code", "court", "start"),
    [
        ("fr", "cour d'appel de Lyon", "cour d'appel de "),
        ("fr", "conseil de prud'hommes de Lille", "conseil de prud'hommes de "),
        ("de", "Amtsgericht Köln", "Amtsgericht "),
        ("nl", "Rechtbank Utrecht", "Rechtbank "),
        ("es", "Juzgado de Primera Instancia de Lugo", "Juzgado de Primera Instancia de "),
        ("en", "Leeds Crown Court", ""),
    ],
)
def test_a_court_stays_a_court_in_another_place(code, court, start):
    place = "Leeds" if code == "en" else court.removeprefix(start)
    for new in many(court, MaskKind.ORGANISATION, code, 5):
        assert new.startswith(start) and new.endswith(court.partition(place)[2])
        assert place not in new


def test_a_street_that_is_named_after_a_court_loses_that_name():
    assert not any("Tribunal" in new for new in many("C/ Tribunal, 12", MaskKind.STREET, count=5))


def test_a_street_with_a_letter_after_its_number_stays_a_street():
    for new in many("Goethestraße 12a", MaskKind.PLACE, "de", 5):
        assert re.fullmatch(r"(?!Goethe)\w+straße \d\d[a-z]", new)


@pytest.mark.parametrize(
    ("code", "name", "given"),
    [
        ("es", "D. Pedro Gil", ["Pedro"]),
        ("es", "María del Carmen Gil", ["María", "Carmen"]),
        ("en", "J. Martin", ["J"]),
        ("fr", "Jeanne-Marie Petit-Claude", ["Jeanne", "Marie"]),
        ("de", "Ursula von der Heide", ["Ursula"]),
    ],
)
def test_given_names_are_told_from_surnames(code, name, given):
    genders = read_name(name, MaskKind.NAME, NameCue(), language(code))
    found = [re.match(r"\w+", name[at:])[0] for at, own in genders.items() if own is not None]
    assert found == given


def test_the_last_seven_digits_of_a_phone_number_could_be_american():
    assert {new[4] for new in many("415-222-3344", MaskKind.PHONE, "en", 80)} == set("23456789")


def test_a_lawyer_keeps_the_title():
    assert replaced("Maître Dupont", MaskKind.NAME, "fr").startswith("Maître ")


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("kind", sorted(set(MaskKind) - {MaskKind.DATE, MaskKind.AGE}))
def test_every_language_can_replace_every_kind_that_has_digits(code, kind):
    for text in ("4471-9082", "Ana Gil 4471, B"):
        assert "4471" not in (replaced(text, kind, code) or "")


@pytest.mark.parametrize("number", ["2 95 10 99 126 111 93", "2 53 07 2A 073 004 43"])
def test_a_french_social_security_number_has_a_month_and_keeps_the_sex(number):
    for new in many(number, MaskKind.NUMBER, "fr"):
        assert re.match(r"2 \d\d (0[1-9]|1[012]) ", new) and nir.is_valid(new)
        assert shape(new) == shape(number)


def test_a_spanish_social_security_number_has_a_province():
    for new in many("28 12345678 40", MaskKind.NUMBER):
        province, serial, check = new.split()
        assert 1 <= int(province) <= 52 and int(province + serial) % 97 == int(check)


@pytest.mark.parametrize(
    ("code", "old", "pattern"),
    [
        ("fr", "3 rue du 8 Mai 1945", r"\d rue du \d\d? [A-Z]\w{2,} (189|19\d)\d"),
        ("es", "Hospital 12 de Octubre", r"Hospital \d\d? de [A-Z]\w+(o|bre|il)"),
        ("fr", "9 rue de la Paix", r"\d rue [A-ZÉ]\w+"),
        ("fr", "place Jeanne d'Arc", r"place [A-ZÉ]\w+ [A-ZÉ]\w+"),
        ("es", "Avenida del Saler, 4 K", r"Avenida \w+, \d [A-Z]"),
        ("es", "Calle Gaspar Aguilar, 2º B", r"Calle \w+ \w+, \dº [A-H]"),
        ("fr", "place du 14-Juillet", r"place du \d\d?-(?!Juillet)[A-Z]\w+"),
        ("pt", "Rua 7 de Setembro", r"Rua \d\d? de (?!Setembro)[A-Z]\w+"),
        ("fr", "3 quai de la Loire", r"\d quai [A-ZÉ]\w+"),
        ("es", "Av. de Lugo, 21, 7 A", r"Av. de [\w ]+, \d\d, \d [B-H]"),
        ("es", "Calle Real S/N, Bajo A", r"Calle \w+ S/N, Bajo [B-H]"),
        ("es", "Hospital Virgen de la Salud", r"Hospital \w+ (?!Salud)\w+"),
        ("es", "Centro de Salud Delicias", r"Centro de Salud \w+"),
        ("pt", "Rua São Bento", r"Rua São (?!Bento)\w+"),
        ("en", "Okafor and Quill LLP", r"\w+ and \w+ LLP"),
    ],
)
def test_the_name_of_a_street_or_an_organisation_reads_like_one(code, old, pattern):
    found = many(old, MaskKind.ORGANISATION, code)
    assert [new for new in found if not re.fullmatch(pattern, new)] == [] and old not in found


def test_a_name_in_capitals_is_no_abbreviation():
    for new in many("Hospital POVISA", MaskKind.ORGANISATION):
        assert new.split()[1].capitalize() in language("es").last_names.words


@pytest.mark.parametrize(
    ("code", "before", "name", "is_title"),
    [
        ("fr", "", "M. Dupont", True),
        ("fr", "", "M. X", True),
        ("fr", "Mme ", "M. Dupont", False),
        ("fr", "", "M.X. Dupont", False),
        ("es", "", "D. Pedro Gil", True),
        ("es", "", "D. Quiroga", False),
        ("es", "", "M. Pedro Gil", False),
        ("en", "", "M. Dupont", False),
    ],
)
def test_a_title_of_one_letter_is_told_from_an_initial(code, before, name, is_title):
    cue = NameCue.before(before, len(before))
    assert (0 not in read_name(name, MaskKind.NAME, cue, language(code))) == is_title


@pytest.mark.parametrize(
    ("code", "old", "pattern"),
    [
        ("es", "padres", r"\w+os"),
        ("es", "dos hermanas", r"(tres|cuatro) \w+as"),
        ("es", "familia materna", r"pareja|acompañante"),
        ("en", "two sisters", r"(three|four) ((grand)?daughters|aunts|nieces)"),
        ("en", "parents", r"\w+(s|ren)"),
        ("fr", "ses enfants", r"descendants|proches|grands-parents"),
        ("fr", "3 enfants", r"4 (descendants|proches|grands-parents)"),
        ("fr", "Deux fils", r"(Trois|Quatre) (frères|neveux|cousins)"),
        ("fr", "épouse", r"a\w+e"),
        ("fr", "soeur", r"mère|fille|femme|tante|nièce|cousine"),
        ("pt", "avó", r"\w+[aã]|mãe"),
        ("de", "Töchter", r"Schwestern|Nichten"),
        ("nl", "broers", r"zonen|ooms|neven"),
        ("pt", "filhas", r"\w+[aã]s"),
    ],
)
def test_relatives_keep_their_number_and_gender(code, old, pattern):
    found = many(old, MaskKind.RELATIVE, code)
    assert [new for new in found if not re.fullmatch(pattern, new or "")] == []


@pytest.mark.parametrize("code", ["es", "fr", "pt"])
def test_no_region_has_an_article_that_would_merge_with_a_preposition(code):
    first_words = {region.split()[0] for region in language(code).regions.values()}
    assert first_words.isdisjoint(["el", "le", "les", "o", "a", "os", "as"])


def test_a_house_number_is_no_day_and_no_year():
    streets = {new.split()[1] for new in many("10 May Street", MaskKind.STREET, "en", 200)}
    assert streets < set(language("en").last_names.words) - {"May"}
    numbers = [new.split()[-1] for new in many("Rua 7 de Setembro 1820", MaskKind.STREET, "pt")]
    assert np.std(list(map(int, numbers))) > 1000


def test_a_street_keeps_its_day_in_any_case():
    by, street = Surrogates(Key(b"key"), "p", []), "rue du 8 Mai 1945"
    new, loud = (
        by.replace(one, MaskKind.STREET, language("fr")) for one in (street, street.upper())
    )
    assert loud == new.upper()


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_relative_always_becomes_the_same_other(code):
    own = language(code)
    for name in ("relatives", "plural_relatives"):
        words = [word for pair in own.pairs(name) for word in pair]
        assert [word for word in words if len(own.others_like(word, [name])) < 2] == []


def test_relatives_that_differ_by_an_accent_keep_their_number():
    by = Surrogates(Key(b"key"), "p", [])
    one, several = (
        by.replace(w, MaskKind.RELATIVE, language("de")) for w in ("Tochter", "Töchter")
    )
    assert several in ("Schwestern", "Nichten") and one not in ("Schwestern", "Nichten")


def test_a_common_name_keeps_its_gender_whatever_follows():
    spanish = language("es")
    assert spanish.gender_of("María", "Varón de 40 años") == FEMALE
    assert spanish.gender_of("José", "Mujer de 40 años") == MALE


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_title_is_drawn_as_a_name(code):
    own = language(code)
    assert all(own.titles.isdisjoint(names.folded) for names in (*own.first_names, own.last_names))


def test_a_brazilian_state_code_and_a_french_postcode_stay_valid():
    codes = {code for code, _ in import_module("faker.providers.address.pt_BR").Provider.estados}
    assert set(many("DF", MaskKind.PLACE, "pt")) < codes - {"DF"}
    assert all("01" <= new[:2] <= "09" for new in many("01000", MaskKind.PLACE, "fr", 100))
