import pytest

from goldspan import Project
from goldspan.corpus.errors import GuidelineError
from goldspan.guidelines.labels.kind_words import word_lists
from goldspan.guidelines.labels.kinds import Kind, guess_kind
from goldspan.guidelines.yaml_loader import load_guideline, parse_guideline
from goldspan.projects.masking_setup import policy_of
from tests.support import run, run_json, write

GUESSES = {
    "name": "PER PERSON Pessoa NAME_RELATIVE NAME_EXT full_name Persoon",
    "patient": "PATIENT patient_name Patientenname NOMBRE_SUJETO_ASISTENCIA NOM_PATIENT DEFENDANT",
    "professional": "DOCTOR NAME_DOCTOR NOMBRE_PERSONAL_SANITARIO Avocat JUDGE_NAME",
    "first_name": "FirstName patient_first_name Vorname Prénom",
    "last_name": "surname Apellidos NOM_DE_FAMILLE cognome",
    "date": "DATE dob DATE_TIME Untersuchungsdatum FECHAS DATE_NAISSANCE REFERRAL_DATE YEAR",
    "age": "AGE Alter age_years",
    "place": "LOC GPE LOCATION-OTHER Geburtsort TERRITORIO",
    "street": "STREET Straße home_address house_number",
    "city": "LOCATION_CITY Woonplaats",
    "postcode": "ZIP PLZ código_postal",
    "organisation": "ORG ORGANIZAÇÃO LOCATION_ORGANIZATION insurance_name",
    "hospital": "HOSPITAL LOCATION_HOSPITAL CENTRO_SALUD hospital_name",
    "email": "EMAIL_ADDRESS E-Mail-Adresse CORREO_ELECTRONICO",
    "ip_address": "IP_ADDRESS IPADDR",
    "phone": "PHONE_NUMBER Telefonnummer CONTACT_PHONE cell_phone",
    "fax": "NUMERO_FAX",
    "number": "IDNUM OTHER_ID US_PASSPORT",
    "national_id": "US_SSN BSN codice_fiscale",
    "record": "mrn MEDICALRECORD patient_id PatientID ID_SUJETO_ASISTENCIA UK_NHS",
    "insurance": "HEALTHPLAN Versichertennummer member_id",
    "account": "IBAN_CODE CREDIT_CARD US_BANK_NUMBER",
    "licence": "US_DRIVER_LICENSE MEDICAL_LICENSE",
    "vehicle": "LICENCE_PLATE_NUMBER",
    "case": "encounter_id Fallnummer CASE_NUMBER Aktenzeichen",
    "amount": "MONEY Montant",
    "other": "DRUG_NAME Disease GENE_ID LAB_NUMBER LAW LEGISLACAO MISC CARDINAL USERNAME ward "
    "note_type file_name id language note_id TUMOR_LOCATION GESTATIONAL_AGE DISEASE_STATE "
    "DAY_SURGERY FAMILY_HISTORY report paper PLAN device_name OTROS_SUJETO_ASISTENCIA 病名 _",
}


def labelled(labels):
    return parse_guideline(f"name: g\nlabels: [{labels}]", "g.yaml")


@pytest.mark.parametrize("kind", GUESSES)
def test_usual_names_are_guessed(kind):
    names = GUESSES[kind].split()
    assert {name: guess_kind(name) for name in names} == dict.fromkeys(names, kind)


def test_no_word_is_listed_twice():
    lists = word_lists()
    roles = ("fillers", "qualifiers", "never", "numbers", "names", "dates")
    texts = [*lists["kinds"].values(), *lists["numbered"].values(), *map(lists.get, roles)]
    words = " ".join(texts).split()
    assert [word for word in set(words) if words.count(word) > 1] == []


@pytest.mark.parametrize(
    ("name", "description", "kind"),
    [
        ("T1", "A person's name, or initials.", "name"),
        ("T2", "An email address", "email"),
        ("T3", "The name of a disease.", "other"),
        ("SITE", "The location, such as the left arm.", "other"),
        ("DRUG", "A person's name", "other"),
    ],
)
def test_only_a_plain_description_counts(name, description, kind):
    assert guess_kind(name, description) == kind


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ("PER, ORG, LOC, MISC", {"patient": "PER", "hospital": "ORG", "date": None, "other": None}),
        ("LOC, GPE, QUANTITY, MONEY", {"city": "GPE", "street": "LOC", "amount": "MONEY"}),
        ("PATIENT, COUNTRY", {"name": "PATIENT", "professional": "PATIENT", "city": None}),
        ("DOCTOR, PATIENT", {"name": "PATIENT", "professional": "DOCTOR"}),
        ("DOCTOR, HOSPITAL, MRN", {"patient": None, "organisation": None, "account": None}),
        ("DATE_BIRTH, YEAR, DATE, ID, PHONE", {"date": "DATE", "record": "ID", "fax": "PHONE"}),
        ("ADDRESS, CONTACT", {"city": "ADDRESS", "email": "CONTACT", "country": None}),
        ("{name: PER, kind: none}, {name: WHO, kind: PERSON}", {"name": "WHO"}),
    ],
)
def test_the_label_for_a_kind(labels, expected):
    guideline = labelled(labels)
    assert {kind: guideline.label_for(Kind(kind)) for kind in expected} == expected


def test_a_child_is_preferred_and_knows_its_ancestors():
    mapa = load_guideline("mapa")
    labels = [mapa.label_for(kind) for kind in (Kind.CITY, Kind.STREET, Kind.DATE, Kind.FAX)]
    assert labels == ["CITY", "STREET", "DATE", None]
    assert [mapa.ancestors(name) for name in labels[:3]] == [["ADDRESS"], ["ADDRESS"], []]


def test_a_wrong_kind_is_refused_with_the_right_ones():
    assert labelled("{name: A, kind: Organization}").kind_of("A") is Kind.ORGANISATION
    with pytest.raises(GuidelineError, match=r"g\.yaml:2: .*no kind drug\. There are: name, "):
        labelled("{name: A, kind: drug}")


def test_masking_takes_the_settings_then_a_declared_kind_then_a_guess(tmp_path):
    labels = "DRUG_NAME, Pessoa, {name: WHEN, kind: date}, {name: PER, kind: city}, X, Y"
    write(tmp_path, {"g.yaml": f"name: g\nlabels: [{labels}]"})
    with Project.create(tmp_path / "p", tmp_path / "g.yaml") as project:
        policy = policy_of(project, {"kinds": {"WHEN": "Age", "X": "postcode"}})
        kinds = list(map(policy.kind_of, project.guideline.by_name))
    assert kinds == ["name", "name", "age", "place", "place", "other"]


def test_the_lead_sees_and_sets_kinds(tmp_path):
    write(tmp_path, {"g.yaml": "name: g\nlabels:\n  - PER  # people\n  - WHEN\n  - ORG\n"})
    started = run("init", "p", "--guideline", "g.yaml", cwd=tmp_path).stdout
    assert "Guessed kinds: PER=name, ORG=organisation." in started
    folder = tmp_path / "p"
    assert (
        "no kind drug" in run("labels", "kinds", "PER=age", "ORG=drug", cwd=folder, code=1).stderr
    )
    assert run_json("labels", "kinds", "when=Date", "ORG=none", cwd=folder) == [
        {"name": "PER", "kind": "name", "declared": False},
        {"name": "WHEN", "kind": "date", "declared": True},
        {"name": "ORG", "kind": "other", "declared": True},
    ]
    assert run_json("labels", "kinds", "ORG=guess", cwd=folder)[2]["kind"] == "organisation"
