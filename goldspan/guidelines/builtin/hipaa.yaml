# The identifiers of the HIPAA Privacy Rule's Safe Harbor method (45 CFR 164.514(b)(2)) that occur
# in text. The wording is goldspan's.
name: hipaa
description: >-
  Protected health information in clinical notes. It is stricter than Safe Harbor: staff,
  hospitals, states, years and all ages are marked too, so that what to keep can be decided later.
language: en
overlap: none
prefer: starter

rules:
  positive:
    - Mark identifiers of the patient, relatives, household members, employers and staff.
    - Mark every mention, even when the same words were marked earlier.
    - When in doubt, mark it. A missed identifier is a leak.
  negative:
    - Don't include the name of a field, such as "MRN:", in its value.
    - Don't include spaces or punctuation at either end of a span.
    - Don't mark people or places that give their name to a disease, sign or device.

examples:
  - |
    Patient: <NAME>Nora Whitfield</NAME>
    MRN: <MEDICAL_RECORD>4410938</MEDICAL_RECORD>
    DOB: <DATE>02/09/1961</DATE>
    Address: <LOCATION>14 Alder Street</LOCATION>, <LOCATION>Dayton</LOCATION>, <LOCATION>OH</LOCATION> <LOCATION>45402</LOCATION>
    Phone: <PHONE>(937) 555-0142</PHONE>
  - A Foley catheter was placed. There is no sign of Parkinson disease. Continue 20 mg for 10 days.
  - >-
    Mr. <NAME>Okafor</NAME> is a <AGE>72</AGE>-year-old man seen by Dr. <NAME>Lena Brandt</NAME> at
    <ORGANIZATION>Riverside General Hospital</ORGANIZATION> on <DATE>March 3, 2019</DATE>.

labels:
  - name: NAME
    description: A person's name, initials or nickname.
    kind: name
    colour: "#d1495b"
    hotkey: n
    rules:
      positive: [Given name and surname are one span.]
      negative: ['Don''t include titles or degrees, such as "Dr." or "MD".']
    examples: [Nora Whitfield]
    repeats: true
    cues:
      - after: [Patient, Name, Attending, Physician, Provider, PCP, Surgeon, Author, Signed, Contact, Next of kin, Guarantor]
        match: '(?<!(?i:drug|test|medication|file|procedure|study|plan|device) (?i:name): {0,9})(?&honorific)?(?P<span>(?&listed_name))'
      # These also stand for physical therapy and the chief complaint.
      - after: [PT, cc]
        match: '(?=(?&honorific)|(?:(?&capitalised), ?)?(?P<first_names>(?&capitalised)))(?&honorific)?(?P<span>(?&listed_name))'
      - after: [signed by, dictated by, seen by, referred by, wife, husband, daughter, son, mother, father, sister, brother, partner, friend, goes by]
        colon: false
        match: '(?<!\. {0,3})(?:, |\()?(?&honorific)?(?P<span>(?&name))'
    patterns:
      - '\b(?&honorific)(?P<span>(?&name))'
      - '\b(?P<span>(?&name)),? (?&credential)\b'
      - '\b(?P<full_name>(?P<first_names>(?&word)) (?:\p{Lu}\.? )?(?&word))(?!(?&eponym))'

  - name: DATE
    description: A date tied to a person, whole or in part.
    kind: date
    colour: "#4477aa"
    hotkey: d
    rules:
      negative: ['Don''t mark times of day or relative dates, such as "two days ago".']
    examples: [02/09/1961, 'March 3, 2019']
    patterns: ['(?&date)', '(?&any_case_date)', '(?&month_and_day)', '(?&date_in_figures)', '(?&dated_year)', '(?&decade)']

  - name: AGE
    description: A person's age.
    kind: age
    colour: "#ccbb44"
    hotkey: a
    rules:
      positive: [Mark the number alone.]
    examples: ['72']
    patterns: ['(?&stated_age)', '(?&short_age)', '(?&worded_age)', '(?&joined_age)', '(?&great_age)']

  - name: LOCATION
    description: A street address, city, county, state, ZIP code or country.
    kind: place
    colour: "#009988"
    hotkey: l
    rules:
      positive: ['The street, city, state and ZIP code are separate spans.']
    examples: [14 Alder Street, Dayton]
    cues:
      - after: [lives in, living in, resides in, moved to, moved from, born in, resident of, travelled to, traveled to, trip to, returned from]
        colon: false
        match: '(?!(?&any_month)\b|(?i:room|bed|floor|unit|ward|rehab|assisted|nursing|radiology|dialysis)\b|\p{Lu}{2,3}U\b)(?&place)(?! (?i:county|parish))'
      - after: [City, County]
        match: '(?&place)'
      - after: [ZIP, ZIP code, Zipcode, Postal code, Postcode]
        colon: false
        match: '(?&postcode)|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b|[A-Z]\d[A-Z] ?\d[A-Z]\d\b'
    patterns:
      - '(?&street)'
      - '(?&any_case_street)'
      - '(?&po_box)'
      - '(?&county)'
      - '\b(?P<span>(?&place))(?:,|(?! (?:IN|OR|ID|MD|PA|CT|MI|CA|OK)\b)) (?P<span>(?&state_code)),? {1,2}(?P<span>(?&postcode))(?&not_a_measure)'
      - '\b(?P<span>(?&place)), (?P<span>(?P<regions>(?&place)))(?: (?P<span>(?&postcode)))?'
    lexicons: [regions, countries]
    allow: [Congo red, guinea pig, guinea pigs, turkey sandwich, Colorado tick fever, India ink, Texas catheter]

  - name: ORGANIZATION
    description: A named hospital, clinic, employer or school.
    kind: organisation
    category: LOCATION
    colour: "#228833"
    hotkey: o
    rules:
      negative: ['Don''t mark a kind of ward or department, such as "ICU".']
    examples: [Riverside General Hospital]
    patterns: ['(?&hospital)', '(?&institution)']

  - name: PHONE
    description: A telephone or pager number.
    kind: phone
    category: CONTACT
    colour: "#9d4edd"
    hotkey: p
    cues:
      - after: [Phone, Telephone, Tel, Ph, Cell, Mobile, Home, Work, Office, Contact, Call, Called, Call back, Callback, CB, Reached, Text, Pager]
        colon: false
        match: '(?&phone_value)'
      - after: [Phone, Telephone, Tel, Mobile, Cell]
        match: '(?!(?&numeric_date)|(?&phone)|(?&international_phone))(?&dialled)'
      - after: [Pager, Beeper, Pgr, Ext]
        colon: false
        match: '(?&field_rest)(?P<span>\d{4,7}|\d-\d{4})\b(?&not_a_measure)'
    patterns: ['(?&phone)', '(?&international_phone)']

  - name: FAX
    description: A fax number.
    kind: fax
    category: CONTACT
    hotkey: f
    cues:
      - after: [Fax, Faxed, Facsimile, Fx]
        colon: false
        match: '(?&phone_value)'
      - after: [Fax]
        match: '(?!(?&numeric_date)|(?&phone)|(?&international_phone))(?&dialled)'

  - name: EMAIL
    description: An email address.
    kind: email
    category: CONTACT
    hotkey: e
    patterns: ['(?&email)']

  - name: URL
    description: A web address.
    kind: url
    category: CONTACT
    hotkey: w
    patterns: ['(?&url)', '(?&bare_url)']

  - name: IP_ADDRESS
    description: An IP address.
    kind: ip_address
    category: CONTACT
    hotkey: i
    patterns: ['(?&ip)', '(?&ipv6)']

  - name: SSN
    description: A Social Security number.
    kind: national_id
    category: ID
    hotkey: s
    cues:
      - after: [SSN, 'SS#', SS no, Social Security, Soc Sec, ITIN]
        colon: false
        match: '(?&field_rest)(?P<span>\d{3}[ .-]?\d\d[ .-]?\d{4}|\d{4})(?![\w/-])'
    patterns: ['(?&ssn)', '(?&masked_ssn)']

  - name: MEDICAL_RECORD
    description: A medical record number.
    kind: record
    category: ID
    colour: "#e76f51"
    hotkey: m
    cues:
      - after: [MRN, 'MR#', 'MR #', MR no, Medical record, Med rec, Record number, Record no, 'Record #', Chart number, Chart no, 'Chart #', Unit No, Unit number, Hospital no, Hospital number, Patient ID, Patient number, Pt ID, NHS]
        colon: false
        match: '(?&id_value)'
      - after: [MRN, 'MR#']
        colon: false
        match: '(?!(?&id_number))(?&code)'

  - name: HEALTH_PLAN
    description: A health plan's member or policy number.
    kind: insurance
    category: ID
    hotkey: h
    cues:
      - after: [Member, Policy, Insurance, Ins, Medicare, Medicaid, Subscriber, Beneficiary, Health plan, Plan ID, Group number, Group no, Group ID, 'Group #', 'Group#', Grp, MBI, HICN]
        colon: false
        match: '(?&id_value)'
    patterns: ['(?&mbi)']

  - name: ACCOUNT
    description: A billing or bank account number.
    kind: account
    category: ID
    hotkey: c
    cues:
      - after: [Account, Acct, FIN, HAR, Billing number, Billing ID, Invoice, Routing, Card ending, Card number]
        colon: false
        match: '(?&id_value)'
    patterns: ['(?&checked_iban)', '(?&payment_card)']

  - name: LICENSE
    description: A licence or certificate number.
    kind: licence
    category: ID
    hotkey: '1'
    cues:
      - after: [License, Licence, Lic, 'DL#', 'DL #', Certificate, NPI, DEA, GMC]
        colon: false
        match: '(?&id_value)'
    patterns: ['(?&npi)', '(?&dea)']

  - name: VEHICLE
    description: A vehicle's plate or serial number.
    kind: vehicle
    category: ID
    hotkey: v
    cues:
      - after: [License plate, Licence plate, Number plate, Plate number, Plate no, 'Plate #', Tag number]
        colon: false
        match: '(?&field_rest)(?P<span>(?&plate))'
      - after: [VIN]
        colon: false
        match: '(?&id_value)'
    patterns: ['(?&vin)']

  - name: DEVICE
    description: A device's identifier or serial number.
    kind: device
    category: ID
    hotkey: '2'
    cues:
      - after: [Serial, SN, S/N, Device ID, Implant ID, IMEI, UDI]
        colon: false
        match: '(?&id_value)'
    patterns: ['(?&mac)', '(?&udi)']

  - name: BIOMETRIC
    description: A reference to a fingerprint, voice print or photograph of the face.
    kind: other
    category: ID
    hotkey: b
    cues:
      - after: [Fingerprint, Voiceprint, Voice print, Retinal scan ID, Iris scan ID, Biometric]
        colon: false
        match: '(?&id_value)'

  - name: OTHER_ID
    description: Any other number, code or trait that is unique to a person.
    kind: number
    category: ID
    hotkey: x
    cues:
      - after: [Accession, Acc no, 'Acc #', 'Acc#', Encounter, CSN, Visit number, Visit ID, 'Visit #', Case number, Case no, Case ID, 'Case #', Specimen number, Specimen ID, 'Specimen #', Claim, Authorization, 'Auth #', Employee ID, Badge, Subject ID, Passport]
        colon: false
        match: '(?&id_value)'
