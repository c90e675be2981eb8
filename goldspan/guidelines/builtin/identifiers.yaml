# The three kinds of personal information in Lison, Pilán, Sánchez, Batet and Øvrelid (ACL 2021).
# The wording is goldspan's.
name: identifiers
description: >-
  What must be masked so that the person a text is about can't be identified, sorted by the risk
  that it carries rather than by what it names.
language: en
overlap: none

rules:
  positive:
    - Picture a reader who can search everything that is public, and mark what would help them.
    - Mark every mention. One missed direct identifier undoes the whole document.
  negative:
    - Don't mark more words than it takes to hide the fact.
    - Don't include spaces or punctuation at either end of a span.

examples:
  - >-
    <DIRECT>Nora Whitfield</DIRECT> (born <QUASI>9 February 1961</QUASI>) is a <QUASI>harbour pilot</QUASI>
    from <QUASI>Dundee</QUASI>. <DIRECT>Whitfield</DIRECT> was treated for <CONFIDENTIAL>depression</CONFIDENTIAL>.
  - The court then heard both parties and adjourned.

labels:
  - name: DIRECT
    description: Identifies the person by itself, as a full name, passport number or email does.
    colour: "#d1495b"
    hotkey: d
    rules:
      positive: [Mark short forms and other spellings of the name too.]
      negative: [Don't mark pronouns.]
    examples: [Nora Whitfield]
    repeats: true
    cues:
      - after: [Name, Patient, Applicant]
        match: '(?&title)?(?P<span>(?&listed_name))'
      - after: [MRN, Passport, Application no, Case no]
        colon: false
        match: '(?&code)'
    patterns:
      - '\b(?&title)(?P<span>(?&name))'
      - '\b(?P<first_names>(?&word)) (?&name)'
      - '\A\ufeff?(?P<span>(?&name))(?= {1,2}\()'
      - '(?&email)|(?&phone)|(?&ssn)|(?&iban)|(?&street)|(?&url)'

  - name: QUASI
    description: >-
      Identifies the person when put together with other facts, as a date, place, employer, job or
      nationality can.
    colour: "#ee7733"
    hotkey: q
    rules:
      negative: [Don't mark facts that nobody outside the text could know.]
    examples: [9 February 1961, harbour pilot]
    cues:
      - after: [born in, lives in, moved to, died in]
        colon: false
        match: '(?&date)|(?&place)'
    patterns: ['(?&date)', '(?&dated_year)', '(?&stated_age)', '(?&hospital)', '(?&institution)']
    lexicons: [countries, regions]

  - name: CONFIDENTIAL
    description: >-
      Would harm the person if it were tied to them: health, beliefs, politics, ethnicity, sex life
      or a criminal record.
    colour: "#4477aa"
    hotkey: c
    rules:
      negative: [Don't mark such a topic when it says nothing about a person.]
    examples: [depression]
    dictionary: [HIV, AIDS, cancer, depression, schizophrenia, alcoholism, gay, lesbian, bisexual, transgender, Catholic, Protestant, Muslim, Jewish, Hindu, Buddhist, atheist]
