"""Masked English notes keep their meaning, look real, and give no old age away."""

import re
from collections import Counter
from datetime import datetime

import pytest
from faker.providers.address.en_US import Provider as Addresses
from faker.providers.person.en_US import Provider as People

from goldspan import Document, GoldspanError
from goldspan.corpus.markup import markup_to_spans
from goldspan.privacy.masker import Masker
from goldspan.privacy.masking_policy import checked_policy
from goldspan.privacy.secret_key import Key
from goldspan.privacy.surrogates import languages
from goldspan.privacy.surrogates.ages import years_of

VERY_OLD = "DOB: <DATE>03/04/1931</DATE>. Admit: <DATE>05/06/2024</DATE>. Age <AGE>93</AGE>."


def masked(markup, count=25, language="en", **settings):
    """Return the words of the spans, for each of so many patients."""
    policy = checked_policy(settings or {"strategy": "surrogate"})
    masker, (text, spans) = Masker(policy, Key(b"key"), language), markup_to_spans(markup, "test")
    results = (masker.mask([(Document(str(n), text), spans)])[0] for n in range(count))
    return [[span.quote(one.text) for span in one.spans] for one in results]


def day(words):
    return datetime.strptime(words, "%m/%d/%Y")


def years_between(birth, then):
    birth, then = day(birth), day(then)
    return then.year - birth.year - ((then.month, then.day) < (birth.month, birth.day))


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("es", "47 años", {"45 años", "46 años", "48 años", "49 años"}),
        ("es", "101 años", {"89 años"}),
        ("es", "tres meses", {"tres meses"}),
        ("en", "3-week-old", {"3-week-old"}),
        ("en", "17 yo", {"16 yo"}),
        ("en", "18", {"19", "20"}),
        ("en", "64", {"62", "63"}),
        ("en", "Sixty-four-year-old", {"62-year-old", "63-year-old"}),
        ("en", "twenty-one", {"22", "23"}),
        ("en", "seventeen", {"sixteen"}),
        ("es", "sesenta y cuatro años", {"62 años", "63 años"}),
        ("es", "un año y dos meses", {"un año y dos meses"}),
        ("es", "veintiún años", {"22 años", "23 años"}),
        ("de", "vierundsechzigjährige", {"62jährige", "63jährige"}),
    ],
)
def test_an_age_stays_in_its_stage_of_life(language, old, new):
    assert {age for [age] in masked(f"<AGE>{old}</AGE>", language=language)} == new


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("en", "ninety-two", "90+"),
        ("en", "ONE HUNDRED AND TWO years", "90+ years"),
        ("es", "noventa y dos años", "90+ años"),
        ("fr", "quatre-vingt-dix-neuf ans", "90+ ans"),
        ("nl", "tweeënnegentigjarige", "90+jarige"),
        ("de", "zweiundneunzig Jahre", "90+ Jahre"),
    ],
)
@pytest.mark.parametrize("settings", [{"strategy": "generalise"}, {"preset": "safe-harbor"}])
def test_an_old_age_in_words_is_hidden(language, old, new, settings):
    assert masked(f"<AGE>{old}</AGE>", 1, language, **settings) == [[new]]


@pytest.mark.parametrize("ages", ["eighty-nine and ninety-two", "88 and ninety-two", "88 and 92"])
@pytest.mark.parametrize("settings", [{"strategy": "surrogate"}, {"preset": "safe-harbor"}])
def test_an_old_age_after_a_younger_one_is_hidden(ages, settings):
    assert masked(f"<AGE>{ages}</AGE>", 1, **settings) == [["__age__"]]


@pytest.mark.parametrize("code", ["en", "es", "nl", "de", "fr"])
def test_every_age_that_is_written_in_words_can_be_read(code):
    own = languages.language(code)
    assert [years_of(word, own) for word in own.numbers] == [*range(1, len(own.numbers) + 1)]


def test_an_infants_age_stays_where_only_its_number_is_marked():
    assert masked("A <AGE>3</AGE>-week-old girl") == [["3"]] * 25


def test_an_age_agrees_with_the_dates():
    note = "Born <DATE>03/04/1970</DATE>, seen <DATE>05/06/2024</DATE> at <AGE>54</AGE>."
    for birth, seen, age in masked(note):
        assert years_between(birth, seen) == int(age) != 54


@pytest.mark.parametrize("note", [VERY_OLD, VERY_OLD.replace(">93<", ">elderly<")])
def test_surrogate_dates_give_no_age_over_89(note):
    assert {years_between(birth, admitted) for birth, admitted, _ in masked(note)} == {89}


@pytest.mark.parametrize("settings", [{"strategy": "generalise"}, {"preset": "Safe Harbor"}])
def test_a_year_of_birth_gives_no_age_over_89(settings):
    assert masked(VERY_OLD, 1, **settings) == [["__date__", "2024", "90+"]]


def test_safe_harbor_keeps_only_years_and_ages_under_90():
    note = (
        "<NAME>Ann Lee</NAME>, <AGE>47</AGE>, of <CITY>Duluth</CITY> <ZIP>55802</ZIP>, born "
        "<DATE>May 3, 1977</DATE>, seen <DATE>May 3rd</DATE> and in <DATE>2019</DATE>"
    )
    expected = ["__name__", "47", "__city__", "__zip__", "1977", "__date__", "2019"]
    assert masked(note, 1, preset="safe-harbor") == [expected]
    with pytest.raises(GoldspanError, match="must be tag"):
        masked(note, preset="safe-harbor", labels={"NAME": "keep"})


def test_whole_weeks_keep_the_weekday():
    note = "<DATE>Sunday</DATE>, <DATE>05/05/2024</DATE>"
    for weekday, date in masked(note, strategy="surrogate", whole_weeks=True):
        assert (weekday, day(date).weekday()) == ("Sunday", 6) and date != "05/05/2024"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Friday, May 3rd", "Wednesday, March 29th"),
        ("tues", "mon"),
        ("the 21st", "the 16th"),
        ("1974-75", "1973-74"),
        ("the 1990s", "the 1990s"),
    ],
)
def test_loose_forms_of_dates_are_shifted(old, new):
    days = 401 if "May" in old or "21" in old else 400
    note = f"<DATE>{old}</DATE> and <DATE>05/03/2024</DATE>"
    assert masked(note, 1, strategy="surrogate", min_days=days, max_days=days)[0][0] == new


def test_a_place_keeps_its_type():
    found = masked("<LOCATION>Duluth</LOCATION>, <LOCATION>MN</LOCATION> <STATE>Ohio</STATE>", 100)
    towns, codes, states = zip(*found, strict=True)
    assert set(codes) <= set(Addresses.states_abbr) - {"MN"}
    assert set(states) <= set(Addresses.states) - {"Ohio"}
    assert Counter(towns).most_common(1)[0][1] <= 5 and not set(towns) & set(Addresses.states_abbr)


def test_an_organisation_keeps_its_form():
    for [new] in masked("<ORGANISATION>North Shore Family Medicine Associates</ORGANISATION>"):
        assert re.fullmatch(r"(?!North)\w+ Family Medicine Associates", new)


def test_initials_stay_initials():
    assert all(re.fullmatch(r"[A-Z]\.[A-Z]\.", new) for [new] in masked("<NAME>A.Th.</NAME>"))


def test_an_initial_needs_no_last_dot():
    assert all(re.fullmatch(r"[A-Z]\.[A-Z]", new) for [new] in masked("<NAME>A.Th</NAME>."))


def test_an_ordinal_gets_no_zero():
    assert all(day[4] != "0" for [day] in masked("<DATE>the 21st</DATE>"))


def test_all_spellings_of_a_name_get_one_surrogate():
    names = "Eleanor Quillen", "QUILLEN, Eleanor", "E. Quillen", "Elenor", "Mrs. Quilen"
    for whole, *others in masked("; ".join(f"<NAME>{name}</NAME>" for name in names)):
        first, last = whole.split()
        assert others == [f"{last.upper()}, {first}", f"{first[0]}. {last}", first, f"Mrs. {last}"]


@pytest.mark.parametrize("longer", ["Nguyen Thi Anh", "Mary Anh Nguyen"])
def test_a_word_after_the_comma_is_a_given_name_in_every_mention(longer):
    for whole, inverted in masked(f"<NAME>{longer}</NAME>; <NAME>NGUYEN, Anh</NAME>"):
        assert (given := inverted.split()[1]) in People.first_names and given in whole.split()


@pytest.mark.parametrize(
    "credential", ["MD", "RN", "DO", "PA-C", "CRNA", "FNP", "DPT", "RN, BSN", "MD, PhD"]
)
def test_a_credential_is_no_given_name(credential):
    for [new] in masked(f"<NAME>Ann Lee, {credential}</NAME>"):
        given, surname, last = new.replace(",", "", 1).split(maxsplit=2)
        assert given in People.first_names and surname in People.last_names and last == credential


@pytest.mark.parametrize("name", ["Minh DO", "Thi Lan DO", "Vang, PA", "NGUYEN VAN, DO", "Lee RN"])
def test_a_name_or_initials_that_look_like_a_credential_are_replaced(name):
    assert not any(new.endswith(f" {name[-2:]}") for [new] in masked(f"<NAME>{name}</NAME>"))


def test_initials_after_two_surnames_are_replaced():
    assert not any("M.D." in new for [new] in masked("<NAME>García López, M.D.</NAME>"))


def test_a_surrogate_shares_no_part_with_its_name():
    for [new] in masked("<FIRST_NAME>Marianne</FIRST_NAME>", 300):
        assert not re.search("mar|ari|ria|ian|ann|nne", new.lower())


def test_the_text_says_the_gender_of_an_unknown_name():
    only_male = set(People.first_names_male) - set(People.first_names_female)
    found = masked("<NAME>Oluwaseun Adeyemi</NAME> came in. She has a cough.")
    assert only_male.isdisjoint(new.split()[0] for [new] in found)


@pytest.mark.parametrize(
    "settings", [{"strategy": "surrogate"}, {"strategy": "generalise"}, {"preset": "safe-harbor"}]
)
@pytest.mark.parametrize(
    ("code", "note"),
    [
        (
            "en",
            "<AGE>98</AGE>, seen <DATE>2023</DATE>. CABG <DATE>2010</DATE>, aged <AGE>85</AGE>",
        ),
        ("en", "<AGE>98</AGE>. CABG on <DATE>5/3/2010</DATE>, aged <AGE>85</AGE>"),
        (
            "en",
            "DOB <DATE>1925</DATE>, seen <DATE>2023</DATE>. <DATE>2010</DATE>: <AGE>85</AGE>",
        ),
        (
            "en",
            "Seen <DATE>6/14/2023</DATE>. CABG <DATE>5/3/2010</DATE> at the age of <AGE>85</AGE>",
        ),
        (
            "es",
            "Vino en <DATE>2023</DATE>. Jubilado en <DATE>1997</DATE> a los <AGE>65 años</AGE>",
        ),
        ("fr", "Vu le <DATE>14/06/2023</DATE>. Opéré en <DATE>2010</DATE> à <AGE>85 ans</AGE>"),
    ],
)
def test_an_earlier_age_does_not_add_up_with_the_dates_to_over_89(settings, code, note):
    assert {words[-1] for words in masked(note, 3, code, **settings)} == {"__age__"}


@pytest.mark.parametrize(
    ("note", "age"),
    [
        ("Seen <DATE>6/14/2023</DATE>. CABG in <DATE>2010</DATE>. She is <AGE>85</AGE>", "85"),
        ("Seen <DATE>6/14/2023</DATE>. CABG in <DATE>2010</DATE> at <AGE>76</AGE>", "76"),
        ("<AGE>98</AGE>, seen <DATE>6/14/2023</DATE> with her grandson, <AGE>30</AGE>", "30"),
    ],
)
def test_an_age_that_adds_up_to_no_more_stays(note, age):
    assert masked(note, 1, preset="safe-harbor")[0][-1] == age


@pytest.mark.parametrize(
    "note", ["<AGE>40s</AGE>, <AGE>90s</AGE>", "<AGE>40</AGE>s, <AGE>90</AGE>s"]
)
def test_a_decade_of_life_stays_a_decade(note):
    assert masked(note, 1) == [["40s", "80s"]]
    assert masked(note, 1, strategy="generalise") == [["40s", "90+"]]
    assert masked(note, 1, preset="safe-harbor") == [["40s", "90+"]]
