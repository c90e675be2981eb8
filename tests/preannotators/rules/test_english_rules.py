"""The sentences are invented, and model-labelled."""

import time

import pytest

from goldspan import Document
from goldspan.corpus.markup import markup_to_spans, spans_to_markup
from goldspan.guidelines.patterns import CHECK_GROUPS
from goldspan.guidelines.yaml_loader import load_guideline, parse_guideline
from goldspan.preannotators.rules.checksums import CHECKSUMS
from goldspan.preannotators.rules.rule_preannotator import RulePreannotator

# For each label, lines in which it marks what is in braces, and no label marks anything else.
IDENTIFIERS = {
    "NAME": """
        DR. {LEE} DECLINES SURGERY.
        DR. {LEE} WILL CALL BACK. DR. {BROWN} AWARE. BROWN STOOL.
        SEEN BY DR. {JOHN BROWN} TODAY
        DISCUSSED WITH {ANN OKAFOR} MD. CALLED {JOHN SMITH}, RN
        PT: {OKAFOR, JUNE}
        PATIENT: {JANE DOE} PRESENTS WITH COUGH
        Name: {Doe, John}
        WIFE {MARY} STATES HE FELL. MR. {OKAFOR} DENIES PAIN.
        Dr. {A.B. van der Meer} and Dr. {Strange} saw {Mary White} and {Li Wei}, PA-C.
        cc: Dr. {Patel}
    """,
    "DATE": """
        SEEN {OCT 9}, again {oct 12th}, {9 OCT 2021}, {09OCT2021} and {9-Oct-21}.
        RTC {4/12}. Labs {04/09}. ADMITTED ON {MAY 3}. {DEC 5, 2020}. {Jan '19}.
        DOB {19610209}. {2021-03-04}T10:00
    """,
    "AGE": """
        {71}F with cough. Pt is a {45} M w/ gout. HPI: {96}F p/w fall.
        {62}yoM, {8} YOF, a {ninety-two}-year-old, in her late {80}s
    """,
    "LOCATION": """
        {PO BOX 12}, {P.O. Box 4410}, {po box 7}, {RR 2 Box 15}
        {14 ALDER ST APT 4B}, {DAYTON} {OH} {45402}
        {220 W MAIN STREET}. {Baltimore}, {MD} {21201-1234}
        LIVES IN {DAYTON} ALONE. MOVED FROM {SAN DIEGO} LAST YEAR. {Greene County}. zip {45402}
    """,
    "ORGANIZATION": """
        TRANSFERRED FROM {MERCY GENERAL HOSPITAL} TODAY. Called {Riverside Clinic}.
    """,
    "PHONE": """
        call {9375550142} or cb# {555-0142}; reached at {937 555 0142} 3 times
        {+44 20 7946 0958} 2 times, {+49 30 901820}, {0033 1 42 68 53 00}, tel {020 7946 0958}
        Phone: {(937) 555-0142} 2 tries. pager {41234}, ext. {4410}
    """,
    "FAX": "faxed to {9375550143}, Fax: {937-555-0143}",
    "EMAIL": "{ana.ruiz@example.org}",
    "URL": "See {mychart.example.org/p/12}, {irm.example.fr/e/8c}, {WWW.EXAMPLE.ORG} or {https://example.org/a}.",
    "IP_ADDRESS": "{192.0.2.1}, {2001:db8::8a2e:370:7334}, {fe80::1} and {::ffff:192.0.2.1}.",
    "SSN": "SSN {078051120}, ss# {078 05 1120}, {XXX-XX-1120}, SSN last 4: {1120}",
    "MEDICAL_RECORD": """
        mrn {a4410938}, MRN is {441-09-38}, MR#{4410938} seen, NHS number {943 476 5919}, MRN: {77}
    """,
    "HEALTH_PLAN": "{1EG4-TE5-MK73}, {1EG4TE5MK73}, member id {XJH882104417}, Group # {77812}",
    "ACCOUNT": "acct no. {88210441}, {4111 1111 1111 1111}, {GB82 WEST 1234 5698 7654 32} PAID",
    "LICENSE": "{1234567893}, {AB1234563}, NPI {1234567890}, driver's license # {D1234567}",
    "VEHICLE": "{1HGCM82633A004352}, VIN {WVWZZZ1JZXW000001}, license plate {ABC 1234}",
    "DEVICE": "{(01)00844588003288(17)141120(10)7654321D}, s/n {PJN412883H}",
    "BIOMETRIC": "fingerprint ID {FP-88210}",
    "OTHER_ID": "Accession {S21-44109}, CSN {882104417}, passport no {X1234567}",
}
NO_IDENTIFIERS = """
    WILL FOLLOW. MAY NEED MAX ASSIST. FRANK BLOOD. MARK SITE. Will Continue. Max Assist.
    RN NOTIFIED. WIFE STATES XARELTO HELD. DAUGHTER AT BEDSIDE. NOTIFY MD. ATTENDING MD AWARE.
    Patient: Alert. Contact: None. Nurse Practitioner. Drug name: Lisinopril
    CC: Dyspnea
    PT: AMBULATED IN HALL
    MILD MR. NO AS. Lives with wife. Tylenol helps.
    Pain 4/10, strength 5/5, on 1/2 tab, on 1/2 NS, seen 2/3 days, BP 120/80, 2/6 SEM
    DEC 5 MG, may 2 tabs, MAR 3 doses, dec 20%, gestational age 32
    T 99F, Tmax 101F, 98.6F, temp: 97F. 16F Foley placed, a 14F catheter, walked 50M, room 12F
    Serial 12-lead ECGs, serial 7s, Medicare 2 days, policy 3, account for 1200 mL, cell 10.5 11.2
    2 HEAD CT, 12 LEAD ST changes, 5 MG DR, HEPARIN IN 25000 UNITS, GIVE OR 10000
    LIVES IN ASSISTED LIVING. MOVED TO ICU. Moved to MICU. RETURNED FROM SURGERY.
    Cardiology Clinic, Outside Hospital, PAIN CLINIC, High School, BRIEF HOSPITAL COURSE
    10:30:45, 1:160::1:320, +2 10 20 30 40, AB1234567, 1234567890, 4111 1111 1111 1112
    Jackson Pratt drain, Foley catheter, NDC 0002-3227-30, ICD-10 E11.9, T2DM, Congo red
"""


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


@pytest.fixture(scope="module")
def rules():
    return RulePreannotator(load_guideline("hipaa"), {})


def marks(rules, markup):
    text, _ = markup_to_spans(markup, "test")
    return spans_to_markup(text, rules.suggest(Document("n", text)))


@pytest.mark.parametrize(
    ("label", "line"),
    [(label, line) for label, text in IDENTIFIERS.items() for line in lines(text)],
)
def test_standard_spellings(rules, label, line):
    markup = line.replace("{", f"<{label}>").replace("}", f"</{label}>")
    assert marks(rules, markup) == markup


def test_every_label_has_a_rule():
    assert IDENTIFIERS.keys() == load_guideline("hipaa").by_name.keys()


@pytest.mark.parametrize("line", lines(NO_IDENTIFIERS))
def test_clinical_words_are_left_alone(rules, line):
    assert marks(rules, line) == line


def test_an_older_guideline_s_patterns_stop_at_the_name_too():
    source = r"""
name: g
language: en
labels:
  - {name: N, patterns: ['\b(?&title)(?P<span>(?&name))', '\b(?P<span>(?&name)),? MD\b']}
  - {name: TWICE, patterns: ['\b(?&name) (\d)\1']}
"""
    markup = "DR. <N>LEE</N> DECLINES. CALLED <N>JOHN SMITH</N> MD. <TWICE>Okafor 77</TWICE>"
    assert marks(RulePreannotator(parse_guideline(source, "g"), {}), markup) == markup


def test_each_check_is_known_to_patterns():
    assert CHECKSUMS.keys() == {name for name in CHECK_GROUPS if name.startswith("valid_")}


@pytest.mark.parametrize("unit", ["1", "1 ", "A", "AB ", "a.", "ab:", "MRN ", "+1"])
def test_a_long_run_takes_little_time(rules, unit):
    began = time.process_time()
    rules.suggest(Document("n", unit * 3000))
    assert time.process_time() - began < 3
