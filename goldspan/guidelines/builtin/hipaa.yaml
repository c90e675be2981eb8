# The identifiers of the HIPAA Privacy Rule's Safe Harbor method (45 CFR 164.514(b)(2)) that occur
# in text. The wording is goldspan's.
name: hipaa
description: >-
  Protected health information in English clinical notes. It is stricter than Safe Harbor: staff,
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
      - after: [Patient, Name, Attending, Physician, Provider, PCP, Surgeon, Author, Signed, Contact, Next of kin, cc]
        match: '(?&title)?(?P<span>(?&listed_name))'
      - after: [signed by, dictated by, seen by, referred by, wife, husband, daughter, son, mother, father, sister, brother, partner, friend, goes by]
        colon: false
        match: '(?:, |\()?(?&title)?(?P<span>(?&name))'
    patterns:
      - '\b(?&title)(?P<span>(?&name))'
      - '\b(?P<span>(?&name)),? (?:MD|M\.D|RN|NP|PhD)\b'
      - '\b(?P<first_names>(?&word)) (?:\p{Lu}\.? )?(?&word)(?! (?:disease|syndrome|sign|test))'

  - name: DATE
    description: A date tied to a person, whole or in part.
    kind: date
    colour: "#4477aa"
    hotkey: d
    rules:
      negative: ['Don''t mark times of day or relative dates, such as "two days ago".']
    examples: [02/09/1961, 'March 3, 2019']
    patterns: ['(?&date)', '(?&dated_year)']

  - name: AGE
    description: A person's age.
    kind: age
    colour: "#ccbb44"
    hotkey: a
    rules:
      positive: [Mark the number alone.]
    examples: ['72']
    patterns: ['(?&stated_age)']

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
        match: '(?&place)'
      - after: [City, County, ZIP, ZIP code]
        match: '(?&place)|(?&postcode)'
    patterns:
      - '(?&street)'
      - '\b(?P<span>(?&place)), (?P<span>(?&state_code)),? (?P<span>(?&postcode))'
      - '\b(?P<span>(?&place)), (?P<span>(?P<regions>(?&place)))(?: (?P<span>(?&postcode)))?'
    lexicons: [regions, countries]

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
      - after: [Phone, Telephone, Tel, Cell, Mobile, Pager]
        colon: false
        match: '(?&dialled)'
    patterns: ['(?&phone)']

  - name: FAX
    description: A fax number.
    kind: fax
    category: CONTACT
    hotkey: f
    cues:
      - after: [Fax, Fax to]
        colon: false
        match: '(?&dialled)'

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
    patterns: ['(?&url)']

  - name: IP_ADDRESS
    description: An IP address.
    kind: ip_address
    category: CONTACT
    hotkey: i
    patterns: ['(?&ip)']

  - name: SSN
    description: A Social Security number.
    kind: national_id
    category: ID
    hotkey: s
    cues:
      - after: [SSN, Social Security number]
        colon: false
        match: '(?&spaced_number)'
    patterns: ['(?&ssn)']

  - name: MEDICAL_RECORD
    description: A medical record number.
    kind: record
    category: ID
    colour: "#e76f51"
    hotkey: m
    cues:
      - after: [MRN, MR#, Medical record, Medical record number, Record number, Unit No, Patient ID]
        colon: false
        match: '(?&code)'

  - name: HEALTH_PLAN
    description: A health plan's member or policy number.
    kind: insurance
    category: ID
    hotkey: h
    cues:
      - after: [Member ID, Policy, Policy number, Insurance ID, Medicare, Medicare ID, Medicaid, Medicaid ID, Subscriber ID]
        colon: false
        match: '(?&code)'

  - name: ACCOUNT
    description: A billing or bank account number.
    kind: account
    category: ID
    hotkey: c
    cues:
      - after: [Account, Account number, Account No, Acct]
        colon: false
        match: '(?&code)'
    patterns: ['(?&iban)']

  - name: LICENSE
    description: A licence or certificate number.
    kind: licence
    category: ID
    hotkey: '1'
    cues:
      - after: [License, License number, Licence, NPI, DEA]
        colon: false
        match: '(?&code)'

  - name: VEHICLE
    description: A vehicle's plate or serial number.
    kind: vehicle
    category: ID
    hotkey: v
    cues:
      - after: [License plate, VIN]
        colon: false
        match: '(?&code)'

  - name: DEVICE
    description: A device's identifier or serial number.
    kind: device
    category: ID
    hotkey: '2'
    cues:
      - after: [Serial number, Serial No, Serial, SN, S/N, Device ID]
        colon: false
        match: '(?&code)'
    patterns: ['(?&mac)']

  - name: BIOMETRIC
    description: A reference to a fingerprint, voice print or photograph of the face.
    kind: other
    category: ID
    hotkey: b

  - name: OTHER_ID
    description: Any other number, code or trait that is unique to a person.
    kind: number
    category: ID
    hotkey: x
    cues:
      - after: [Accession, Accession number, Encounter number, Case number, Passport]
        colon: false
        match: '(?&code)'
