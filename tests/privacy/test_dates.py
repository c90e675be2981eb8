import re
from datetime import date, timedelta

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

from goldspan.privacy.surrogates.date_forms import read_form
from goldspan.privacy.surrogates.languages import language


def shift_date(text, days, language):
    form = read_form(text, language)
    return form and form.shifted(days, None)


def year_of(text, language):
    form = read_form(text, language)
    return form and form.year(keeps_year=False)


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        ("es", "3 de marzo de 2019", "27 de enero de 2018"),
        ("es", "03/03/19", "27/01/18"),
        ("es", "3-3-2019", "27-1-2018"),
        ("es", "MARZO DEL 2019", "FEBRERO DEL 2018"),
        ("es", "año 2019", "año 2018"),
        ("es", "2015-2019", "2014-2018"),
        ("es", "20190303", "20180127"),
        ("en", "March 2019", "February 2018"),
        ("en", "03/04/2019", "01/28/2018"),
        ("en-GB", "03/04/2019", "27/02/2018"),
        ("en", "25/03/2019", "18/02/2018"),
        ("en", "Sunday, Mar. 3rd, 2019", "Saturday, Jan. 27th, 2018"),
        ("en", "2019-03-03", "2018-01-27"),
        ("nl", "3 maart 2019", "27 januari 2018"),
        ("de", "3. März 2019", "27. Januar 2018"),
        ("de", "03/19", "02/18"),
        ("fr", "1er mars 2019", "25 janvier 2018"),
    ],
)
def test_a_date_is_shifted_as_it_was_written(code, old, new):
    assert shift_date(old, -400, language(code)) == new


@pytest.mark.parametrize(
    "text", ["", "Navidad de 2019", "31/02/2019", "3/3/201", "7", "3 de marzo en Lugo", "1/" * 999]
)
def test_a_date_is_not_guessed_at(text):
    assert shift_date(text, -400, language("es")) is None


@pytest.mark.parametrize(
    ("code", "text"), [("es", "10 y 12 de marzo"), ("en", "March 10-12"), ("fr", "12-15 mars")]
)
def test_two_days_are_not_taken_for_a_day_and_a_year(code, text):
    form = read_form(text, language(code))
    assert form.days(is_birth=False) == [] and form.year(keeps_year=False) is None
    assert re.findall(r"\d+", form.shifted(1, None)) == [
        str(int(day) + 1) for day in re.findall(r"\d+", text)
    ]


@given(
    st.dates(date(1920, 1, 1), date(2040, 1, 1)),
    st.integers(-3653, -1),
    st.sampled_from(["en", "es", "nl", "de", "fr"]),
    st.sampled_from(["long", "full", "y-MM-dd"]),
)
def test_shifting_agrees_with_the_calendar(day, days, code, style):
    old, new = (format_date(one, style, code) for one in (day, day + timedelta(days)))
    assert shift_date(old, days, language(code)) == new


def test_a_date_is_widened_to_its_year_and_a_year_to_its_decade():
    dates = ["3 de marzo de 2019", "03/03/19", "2019", "3 de marzo"]
    assert [year_of(one, language("es")) for one in dates] == ["2019", "'19", "2010-2019", None]


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        ("de", "3.III.2019", "27.I.2018"),
        ("es", "3-x-2019", "29-viii-2018"),
        ("en", "2019-03-03T10:15:00Z", "2018-01-27T10:15:00Z"),
        ("en", "2019-03-03 10:15:00.250-05:00", "2018-01-27 10:15:00.250-05:00"),
        ("en", "March 3, 2019 at 9:30 p.m. EST", "January 27, 2018 at 9:30 p.m. EST"),
        ("en", "3/3/2019 10:15 ET", "1/27/2018 10:15 ET"),
        ("en", "2019-03-03 10:15:00:123 -0500 EST", "2018-01-27 10:15:00:123 -0500 EST"),
        ("en", "2019-03-03T10:15+01:00[Europe/Paris]", "2018-01-27T10:15+01:00"),
        ("es", "03/03/2019 a las 10:15 h", "27/01/2018 a las 10:15 h"),
        ("de", "3.3.2019, 10:15 Uhr", "27.1.2018, 10:15 Uhr"),
    ],
)
def test_a_time_of_day_stays_with_a_shifted_date_and_not_with_a_year(code, old, new):
    assert shift_date(old, -400, language(code)) == new
    assert year_of(old, language(code)) == "2019"


def test_what_follows_a_time_of_day_is_never_kept_as_it_is():
    english, stay = language("en"), "2019-03-03 10:15 to 2019-03-05 08:00"
    assert shift_date(stay, -400, english) == "2018-01-27 10:15 to 2018-01-29 08:00"
    for word in ("Ann", "MATT", "OCT", "Amy", "Zoe"):
        assert shift_date(f"2019-03-03 10:15 {word}", -400, english) == "2018-01-27 10:15"
    assert shift_date("March 3 10:15 -2019", -400, english) is None
