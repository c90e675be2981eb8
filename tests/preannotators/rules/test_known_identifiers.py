"""What a roster and a document's metadata mark. The people are invented."""

import pickle
import re

import pytest

from goldspan import Document
from goldspan.formats.roster.roster_columns import Layout
from goldspan.formats.roster.roster_row import RosterRow
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.labels.kinds import Kind
from goldspan.guidelines.yaml_loader import load_guideline
from goldspan.preannotators.roster.lazy_roster import Roster
from goldspan.preannotators.rules.known_identifiers import KnownIdentifiers
from goldspan.preannotators.rules.rule_preannotator import RulePreannotator

HEADER = ["subject", "name", "role", "mrn", "dob", "phone", "address", "city"]
TABLE = [
    ["p1", "OKAFOR, JUNE", "", "04471902", "1952-03-04", "(617) 555-0142", "12 Elm St", "Waco"],
    ["p2", "Will Brown", "", "12080", "", "+49 30 1234567", "", ""],
    ["p3", "Núñez Müller, José", "", "A-7731204", "", "", "", ""],
    ["p4", "Rose May", "", "2019", "", "", "", ""],
    ["p5", "王小明", "", "250000", "", "", "", ""],
    ["", "Dr. Anna B. van der Meer, MD", "doctor", "", "", "", "", ""],
    ["", "Ann Foley", "nurse", "", "", "", "", ""],
    ["", "Siobhan O'Brien-Adeyemi", "nurse", "", "", "", "", ""],
    ["", "Thanh Le; Gene Park", "doctor", "", "", "", "", ""],
]
LAYOUT = Layout(HEADER)
ROSTER = Roster(RosterRow(LAYOUT.subject(row), LAYOUT.identifiers(row)) for row in TABLE)
HIPAA = load_guideline("hipaa")


def found(text, guideline=HIPAA, roster=ROSTER, **details):
    spans = KnownIdentifiers(guideline, roster).find(Document("note", text, **details))
    return [(span.quote(text), span.label) for span in spans]


def check(marked, **details):
    """What should be found is in square brackets."""
    text = re.sub(r"[][]", "", marked)
    assert [quote for quote, _ in found(text, **details)] == re.findall(r"\[(.*?)\]", marked)


@pytest.mark.parametrize(
    "marked",
    [
        "PT: [OKAFOR, JUNE] 71F",
        "Saw [June Okafor] and [okafor june] today; [Okafor]'s leg is better.",
        "[June Marie Okafor], [June T. Okafor], [J. Okafor], [J Okafor]; [Okafor, J.] too.",
        "Her son [T. Okafor] and [Okafor-Smith] came.",
        "[JOSE NUNEZ MUELLER], [josé nuñez] con [Mu\u0308ller].",
        "Dr. [A.B. van der Meer] and Dr [Van Der Meer] took the van.",
        "[Siobhan O’Brien–Adeyemi] and [OBRIEN]",
        "Le dossier d'[Okafor].",
        "Dr. [Le] saw le patient.",
        "患者[王小明]因发热入院",
        "[Okafor] will return. She may have brown stool in May.",
        "A Foley catheter was placed. Foley removed. Will recheck. I will call.",
        "The dr may call. Pt will rest. 14 Fr Foley.",
        "Nurse [Foley] placed a Foley. [Foley], RN and [A. Foley] signed.",
        "Mr. [Brown] and mrs. [may]; spoke with [will brown] and [ROSE MAY].",
        "[Will Brown] came. [Will] reports pain. Will recheck. BP rose.",
        "I told the patient. Will recheck.",
        "A gene for Okafor-Müller syndrome.",
        "Seen in June, and again on June 3.",
    ],
)
def test_names_are_found_and_ordinary_words_need_context(marked):
    check(marked)


def test_a_row_is_surer_in_its_subjects_documents():
    marked = "Spoke with [Rose] today. [Rose] denies pain. BP rose in May. She may go."
    check(marked, subject="p4")
    check(marked.replace("[Rose]", "Rose"), subject="p1")
    check("MRN [4471902]. Told [June] to rest until June 9.")
    check(
        "Told [June] to rest.",
        roster=Roster([ROSTER.rows[0]._replace(subject=None)]),
        subject="4471902",
    )


@pytest.mark.parametrize(
    "marked",
    [
        "[4471902], [04471902], [447-19-02], [447 19 02], MRN[4471902], [44.719.02]",
        "14471902, 44719021 and rs4471902",
        "[a7731204], [A 773 1204] and [7731204]",
        "[617-555-0142], [617.555.0142], [(617)5550142], [+1 617 555 0142], [555-0142]",
        "Room 12 [617 555 0142], not 212-555-0142",
        "[030/1234567] or [+49 (0)30 123 45 67] or [0049 30 1234567]",
        "BP 120/80, [12080], 12080 mg, 0.12080",
        "In 2019, MRN [2019]. Platelets 250000, or 250,000.",
        "At [12 ELM ST], in Waco on 3/4/52.",
    ],
)
def test_numbers_are_found_whatever_their_separators(marked):
    check(marked)


def test_among_thousands_a_word_in_lower_case_needs_more():
    crowd = Roster([RosterRow(None, ((Kind.NAME, "Crystal Miller"),))] * 5001)
    check("The miller saw [Miller].\nspoke to [miller]", roster=crowd)
    check("The [miller] came.", roster=Roster(crowd.rows[:1]))


def test_dates_and_towns_count_where_the_document_is_about_the_row():
    marked = "[3/4/52], [04.03.1952], [March 4th, 1952], [4 de marzo de 1952], 3/5/52, [Waco]"
    check(marked, subject="p1")
    check("[June Okafor], born [4-MAR-1952]")
    check("[June Okafor], nascida em [4 de março de 1952]")


def test_metadata_marks_identifiers_and_nothing_else():
    metadata = {
        "patient_name": "Adeyemi, Tolu",
        "MRN": 5512093.0,
        "dob": "1961-07-09",
        "phones": ["555 867 5309"],
        "attending": {"first": "Priya", "last": "Raghavan"},
        "ward": "Nightingale",
        "ward_name": "Nightingale",
        "note_type": "Discharge",
        "name": "Discharge summary",
        "drug name": "Eliquis",
        "note_id": "99887766",
        "sex": "female",
        "synthetic": True,
    }
    text = (
        "Discharge summary 99887766: tolu adeyemi, female, 551-20-93, 7/9/61, 555-867-5309. "
        "Nightingale. Eliquis. Raghavan. S-20417 E884213"
    )
    details = {"metadata": metadata, "subject": "S20417", "encounter": "E884213"}
    assert found(text, roster=Roster(), **details) == [
        ("tolu adeyemi", "NAME"),
        ("551-20-93", "MEDICAL_RECORD"),
        ("7/9/61", "DATE"),
        ("555-867-5309", "PHONE"),
        ("Raghavan", "NAME"),
        ("S-20417", "MEDICAL_RECORD"),
        ("E884213", "OTHER_ID"),
    ]
    check("Patient 4 days after, G2 P1, problem #1.", roster=Roster(), subject="patient-4")
    check("G2 P1, problem #1.", roster=Roster(), subject="p1", encounter="1")


def test_labels_follow_the_guidelines_kinds():
    def labelled(*names):
        guideline = Guideline(name="own", labels=[{"name": name} for name in names])
        return found("June Okafor, 4471902, saw Anna van der Meer.", guideline)

    assert labelled("PATIENT", "DOCTOR") == [
        ("June Okafor", "PATIENT"),
        ("Anna van der Meer", "DOCTOR"),
    ]
    assert labelled("FIRST_NAME", "LAST_NAME") == [
        ("June", "FIRST_NAME"),
        ("Okafor", "LAST_NAME"),
        ("Anna", "FIRST_NAME"),
        ("van der Meer", "LAST_NAME"),
    ]
    assert labelled("DISEASE") == []


def test_the_rules_add_what_is_known_once_given_a_roster_and_obey_the_allow_list():
    label = {"name": "NAME", "patterns": ["Tom June"], "allow": ["Okafor ward"]}
    rules = RulePreannotator(Guideline(name="own", labels=[label]), {})
    note = Document("n", "Tom June Okafor, Okafor ward. Adeyemi.", metadata={"gp": "Tolu Adeyemi"})
    assert [span.quote(note.text) for span in rules.suggest(note)] == ["Tom June"]
    rules.use_roster(ROSTER)
    assert [span.quote(note.text) for span in rules.suggest(note)] == ["Tom June Okafor", "Adeyemi"]


def test_a_roster_is_read_on_use_and_travels_whole_without_showing_names():
    calls = []
    roster = Roster(lambda: calls.append(1) or ROSTER.index, "v1")
    KnownIdentifiers(HIPAA, roster)
    assert calls == []
    copy = pickle.loads(pickle.dumps(roster))
    assert (tuple(copy.rows), copy.version, calls) == (ROSTER.rows, "v1", [1])
    assert "OKAFOR" not in repr((copy, copy.index, copy.rows[0]))
