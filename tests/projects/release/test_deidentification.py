import csv
import json
import re
import zipfile
from datetime import datetime

import pytest

import goldspan
from goldspan import DeidentifyOptions, Document, GoldspanError
from goldspan.corpus.annotation import SetKind, Status
from goldspan.privacy.surrogates.languages import language
from goldspan.privacy.surrogates.marked_dates import marked_dates
from tests.support import add_marked, add_notes, dump, load, put, run, run_json, span_on

KEY = "a key that is long enough to pass"


@pytest.fixture(autouse=True)
def _key(monkeypatch):
    monkeypatch.setenv("GOLDSPAN_KEY", KEY)


@pytest.fixture
def clinic(new_project):
    return new_project("hipaa")


def release(project, out, set_name="a", settings=None, **options):
    options = DeidentifyOptions(settings=settings or {}, **options)
    return goldspan.deidentify(project, set_name, out, options)


def everything_in(path):
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    if path.is_dir():
        return b"".join(one.name.encode() + everything_in(one) for one in sorted(path.iterdir()))
    return path.read_bytes()


def between(text, spans):
    edges = [0, *(edge for span in spans for edge in (span.start, span.end)), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def years_apart(document):
    years = [int(year) for year in re.findall(r"\d\d/\d\d/(\d{4})", document.text)]
    return max(years) - min(years)


def test_meddocan_dev(meddocan, new_project, tmp_path):
    source, result, out = new_project("meddocan"), new_project("meddocan"), tmp_path / "out"
    load(source, meddocan / "dev" / "brat")
    report = release(source, out, settings={"strategy": "surrogate"}, crosswalk=tmp_path / "c.csv")
    load(result, out)
    names = dict(csv.reader((tmp_path / "c.csv").read_text("utf-8-sig").splitlines()))
    dates, intervals, kept_ages = [], 0, 0
    for old in source.documents():
        new = result.store.documents.get(names[old.id])
        before, after = source.spans("a", old.id), result.spans("a", new.id)
        assert between(new.text, after) == between(old.text, before)
        assert [span.label for span in after] == [span.label for span in before]
        shifts, births = [], []
        for one, other in zip(before, after, strict=True):
            pair = one.quote(old.text), other.quote(new.text)
            is_age = one.label == "EDAD_SUJETO_ASISTENCIA"
            kept_ages += is_age and pair[0] == pair[1]
            assert is_age or pair[0].casefold() != pair[1].casefold()
            if one.label == "FECHAS":
                dates.append(len({re.sub(r"\d+|[^\W\d]{3,}", "#", words) for words in pair}) == 1)
                if all(re.fullmatch(r"\d\d/\d\d/\d{4}", words) for words in pair):
                    first, second = (datetime.strptime(words, "%d/%m/%Y") for words in pair)
                    is_birth = marked_dates(old.text, [one], language("es"))[one].is_birth
                    own = births if is_birth else shifts
                    own.append((first - second).days)
        assert len(set(shifts)) <= 1 and all(366 <= days <= 1825 for days in shifts)
        # A birth date also moves by the whole years that the age does.
        apart = [abs(birth - days) for birth in births for days in shifts]
        assert all(days in (0, 365, 366, 730, 731) for days in apart) or years_apart(old) > 88
        intervals += len(shifts + births) > 1
    assert report.documents == 250 and intervals > 200
    # Of over 500 ages, only infants' stay, and those that a step would take across a threshold.
    assert kept_ages < 100
    assert report.dates == len(dates) and report.dates_shifted >= sum(dates) >= 0.97 * len(dates)


@pytest.mark.parametrize("format", ["brat", "xml", "jsonl", "label-studio", "xmi", "inception"])
def test_nothing_but_the_masked_text_is_written(clinic, tmp_path, format):
    text = "Seen: Zebedee."
    details = {"encounter": "Zebedee-2", "split": "Zebedee", "metadata": {"by": "Zebedee"}}
    with clinic.store.transaction():
        clinic.store.documents.add(Document("Zebedee.1", text, "Zebedee", **details))
    span = span_on(text, "Zebedee", "NAME", note="Zebedee", entity="Zebedee", id="Zebedee")
    put(clinic, "Zebedee", "Zebedee.1", [span])
    before = dump(clinic)
    release(clinic, tmp_path / "share" / "out", "Zebedee", format=format)
    written = everything_in(tmp_path / "share")
    assert b"__name__" in written and b"documents_read_by" in written
    assert b"zebedee" not in written.lower() and KEY.encode() not in written
    assert dump(clinic) == before and KEY.encode() not in everything_in(clinic.folder)


def test_the_key_decides_the_output(clinic, tmp_path, monkeypatch):
    add_marked(clinic, "a", "<NAME>Ann Lee</NAME> on <DATE>3/3/2019</DATE>")
    (tmp_path / "key").write_text(f"{KEY}\r\n")

    def output(name, **options):
        report = release(clinic, tmp_path / name, settings={"strategy": "surrogate"}, **options)
        return everything_in(report.path), report.warnings

    first = output("1")
    monkeypatch.delenv("GOLDSPAN_KEY")
    assert output("2", key_file=tmp_path / "key") == first
    keyless, [warning] = output("3")
    assert "GOLDSPAN_KEY is not set" in warning and len({first[0], keyless, output("4")[0]}) == 3
    (clinic.folder / "key").write_text(KEY)
    with pytest.raises(GoldspanError, match="outside the project"):
        output("5", key_file=clinic.folder / "key")


def test_unfinished_documents_are_refused_or_left_out(clinic, tmp_path):
    add_marked(clinic, "a", "<NAME>Ann</NAME>")
    add_marked(clinic, None, "Bob")
    put(clinic, "a", "draft", [], text="Cy", status=Status.DRAFT)
    with pytest.raises(GoldspanError, match="not finished 2 of the 3"):
        release(clinic, tmp_path / "share" / "out")
    assert not (tmp_path / "share").exists()
    assert release(clinic, tmp_path / "out", skip_unfinished=True).documents == 1
    with pytest.raises(GoldspanError, match="is not empty"):
        release(clinic, tmp_path / "out", skip_unfinished=True)


def test_the_last_pass_finds_whole_words_of_some_length(clinic, tmp_path):
    first = "<NAME>Ann White</NAME>, <OTHER_ID>H</OTHER_ID>, <PHONE>555 0123</PHONE>. "
    first += "H. pylori in the annex, white. WHITE is well."
    add_marked(clinic, "a", first, "Ann is another patient. Call 555-0123.")
    report = release(clinic, tmp_path / "1")
    found = {one.words for one in report.leftovers}
    assert found == {"WHITE", "555-0123"} and "still occur in 2 places" in report.warnings[0]
    report = release(clinic, tmp_path / "2", mask_leftovers=True)
    assert not report.warnings and not re.search(b"WHITE|555-", everything_in(report.path))


def test_the_last_pass_finds_long_strings_and_regrouped_numbers_of_other_patients(clinic, tmp_path):
    marked = "<NAME>Ana de la Vega</NAME>, <NAME>Ana Gil</NAME>, <PHONE>6175550134</PHONE>."
    add_marked(clinic, "a", marked, "Ana de la Cruz and Ana de la Vega, 12 617 555 01 34. Ana de")
    found = [one.words for one in release(clinic, tmp_path / "out").leftovers]
    assert found == ["Ana de la Vega", "617 555 01 34"]


def test_the_last_pass_sees_into_kept_spans_and_past_short_masks(clinic, tmp_path):
    first = "<NAME>Jo Kowal</NAME> of <ORGANIZATION>Kowal Ltd</ORGANIZATION>, "
    first += "<LOCATION>12 Baker Street</LOCATION>, <SSN>123-45-6788</SSN>. "
    add_marked(clinic, "a", first + "<LOCATION>12</LOCATION> Baker Street; 123456788")
    report = release(clinic, tmp_path / "out", settings={"labels": {"ORGANIZATION": "keep"}})
    assert [one.words for one in report.leftovers] == ["Kowal", "Baker Street", "123456788"]
    assert "1 span stands unmasked" in report.warnings[0]


@pytest.mark.parametrize("crosswalk", ["out.record.json", "out/c.csv", "small.yaml/c.csv"])
def test_a_crosswalk_that_would_be_shared_or_lost_stops_it_all(clinic, tmp_path, crosswalk):
    add_marked(clinic, "a", "<NAME>Ann</NAME>")
    with pytest.raises((GoldspanError, OSError)):
        release(clinic, tmp_path / "out", crosswalk=tmp_path / crosswalk)
    assert not list(tmp_path.glob("out*"))


def test_the_record_says_who_read_and_what_was_missed(new_project, tmp_path):
    project = new_project("meddocan")
    truth = add_notes(project, 6)
    with project.store.transaction():
        project.store.seals.add(list(truth)[:2])
    for number, (doc, spans) in enumerate(truth.items()):
        put(project, "m", doc, [s for s in spans if s.label != "FECHAS"], kind=SetKind.MODEL)
        for name in ("ana", "ben")[: 1 + (number < 4)]:
            put(project, name, doc, spans)
    goldspan.consolidate(project, ["ana", "ben"], "gold")
    gold, model = (release(project, tmp_path / name, name) for name in ("gold", "m"))
    read = json.loads(gold.record.read_text())["documents_read_by"]
    assert (read["two_or_more"], read["one_person"], read["nobody"]) == (4, 2, 0)
    sealed = [span.label != "FECHAS" for spans in list(truth.values())[:2] for span in spans]
    recall = json.loads(model.record.read_text())["sealed_sample"]["recall"]
    assert recall == pytest.approx(sum(sealed) / len(sealed)) and recall < 1
    assert "No person has read 6" in model.warnings[0]


def test_too_many_dates_under_one_offset_bring_a_warning(clinic, tmp_path):
    dates = [f"<DATE>{month}/{day}/2019</DATE>" for month in range(1, 13) for day in range(1, 20)]
    add_marked(clinic, "a", *dates, subject="one")
    settings = {"strategy": "surrogate"}
    assert "over most_risk" in release(clinic, tmp_path / "1", settings=settings).warnings[0]
    assert not release(clinic, tmp_path / "2", "a", settings | {"shift_by": "encounter"}).warnings


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"strategy": "blur"}, "strategy"),
        ({"labels": {"NOPE": "tag"}}, "NOPE"),
        ({"min_days": 9, "max_days": 3}, "min_days"),
        ({"tag": "{text}"}, "a template may have"),
        ({"strategy": "surrogate", "language": "tlh"}, "no word lists for `tlh`"),
    ],
)
def test_bad_settings_write_nothing(clinic, tmp_path, settings, message):
    add_marked(clinic, "a", "<NAME>Ann</NAME>")
    with pytest.raises(GoldspanError, match=message):
        release(clinic, tmp_path / "out", settings=settings)
    assert not list(tmp_path.glob("out*"))


def test_the_command_lays_its_options_over_the_settings(clinic, tmp_path):
    add_marked(clinic, "a", "<NAME>Ann</NAME>, <AGE>93</AGE>, of <LOCATION>Wick</LOCATION>")
    (clinic.folder / "regions.csv").write_text("Place;Region\nwick;Caithness\n")
    with (clinic.folder / "goldspan.toml").open("a") as settings:
        settings.write('\n[deidentify]\nstrategy = "generalise"\nregions = "regions.csv"\n')
    common = ["deidentify", "a", "-p", clinic.folder, "--keep-ids", "--out"]
    assert "Spans: 3" in run(*common, tmp_path / "1", "--label", "name=numbered").stdout
    assert (tmp_path / "1" / "d0.txt").read_text() == "__name_1__, 90+, of Caithness"
    assert run_json(*common, tmp_path / "2", "--strategy", "remove")["spans"] == {"remove": 3}


def test_safe_harbor_is_cited_and_gold_gets_no_other_sets_miss_rate(clinic, tmp_path):
    [doc] = add_marked(clinic, "a", "Seen on <DATE>03/04/2020</DATE>.")
    put(clinic, "gold", doc, clinic.spans("a", doc), kind=SetKind.GOLD)
    put(clinic, "suggestions", doc, [], kind=SetKind.MODEL)

    def record(name, **settings):
        report = release(clinic, tmp_path / name, "gold", settings)
        return json.loads(report.record.read_text("utf-8"))

    assert "164.514(b)(2)" in record("safe", preset="safe-harbor")["standard"]
    assert b"Seen on 2020." in everything_in(tmp_path / "safe")
    assert '"leak_is_measured": false' in json.dumps(record("shifted", strategy="surrogate"))
    with pytest.raises(GoldspanError):
        release(clinic, tmp_path / "ids", "gold", {"preset": "safe-harbor"}, keep_ids=True)
