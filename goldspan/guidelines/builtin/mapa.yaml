# The two-level label set of the MAPA project for legal text (de Gibert et al.). The wording is
# goldspan's.
name: mapa
description: >-
  Personal information in Spanish legal text, at two levels: whole entities, and the parts inside
  them that can each be replaced.
language: es
overlap: none

rules:
  positive:
    - Mark the whole entity first, then the parts inside it.
    - A part may cover the whole of its entity.
  negative:
    - Don't mark a part outside its entity.
    - Don't mark the numbers of laws, articles or paragraphs.
    - Don't include spaces or punctuation at either end of a span.

examples:
  - >-
    Comparece <PERSON><TITLE>doña</TITLE> <GIVEN_NAME_FEMALE>Aurelia</GIVEN_NAME_FEMALE> <FAMILY_NAME>Pardo Quintana</FAMILY_NAME></PERSON>,
    con domicilio en <ADDRESS><STREET>calle del Olmo, 14</STREET>, <POSTCODE>27002</POSTCODE> <CITY>Lugo</CITY></ADDRESS>.
  - Conforme al artículo 24, procede desestimar el recurso.
  - >-
    El <DATE><DAY>3</DAY> de <MONTH>marzo</MONTH> de <YEAR>2019</YEAR></DATE> pagó
    <AMOUNT><VALUE>1.200</VALUE> <UNIT>euros</UNIT></AMOUNT> a <ORGANISATION>Talleres Miño S.L.</ORGANISATION>

pieces:
  figure: '\b\d{1,12}(?:[. ]\d{3}){0,4}(?:,\d{1,2})?'
  currency: '(?i:euros?|pesetas|dólares|libras|eur)\b|[€$£]'
  form_of_address: '\b(?:(?i:don|doña|señora?)\b|(?:Sra?|Dña|D)\.)'
  female: '\b(?:(?i:doña|señora)|Sra\.|Dña\.) '
  male: '\b(?:(?i:don|señor)|Sr\.|D\.) '

labels:
  - name: PERSON
    description: A person, with the title, role and other details that stand beside the name.
    hotkey: p
    rules:
      negative: ['Don''t mark a role that stands alone, such as "el demandante".']
    patterns:
      - '(?&form_of_address) (?&name)'
      - '\b(?P<first_names>(?&word)) (?&name)'
      - '(?&national_id)'
      - '(?&email)'
      - '(?&url)'
      - '(?&stated_age)'

  - name: GIVEN_NAME_FEMALE
    parent: PERSON
    description: A woman's given names.
    hotkey: f
    patterns: ['(?&female)(?P<span>(?P<first_names>(?&word)))']

  - name: GIVEN_NAME_MALE
    parent: PERSON
    description: A man's given names.
    hotkey: g
    patterns: ['(?&male)(?P<span>(?P<first_names>(?&word)))']

  - name: FAMILY_NAME
    parent: PERSON
    description: Surnames, as one span.
    hotkey: n
    patterns: ['\b(?P<first_names>(?&word)) (?P<span>(?&name))', '(?&form_of_address) (?P<span>(?&word))(?! (?&word))']

  - name: INITIAL_NAME
    parent: PERSON
    description: Initials that stand for a name.
    hotkey: i

  - name: TITLE
    parent: PERSON
    description: A form of address.
    hotkey: t
    patterns: ['(?&form_of_address)']

  - name: ROLE
    parent: PERSON
    description: The person's part in the case, such as judge or witness.
    hotkey: r

  - name: PROFESSION
    parent: PERSON
    description: The person's job.
    hotkey: j

  - name: AGE
    parent: PERSON
    description: The person's age.
    hotkey: e
    patterns: ['(?&stated_age)']

  - name: NATIONALITY
    parent: PERSON
    description: The person's nationality.
    hotkey: shift+n

  - name: ETHNIC_CATEGORY
    parent: PERSON
    description: The person's ethnic group.
    hotkey: shift+e

  - name: MARITAL_STATUS
    parent: PERSON
    description: Whether the person is single, married, divorced or widowed.
    hotkey: shift+m

  - name: ID_DOCUMENT_NUMBER
    parent: PERSON
    description: The number of an identity card or passport.
    hotkey: shift+i
    patterns: ['(?&national_id)']

  - name: URL
    parent: PERSON
    description: A web or email address.
    hotkey: w
    patterns: ['(?&email)', '(?&url)']

  - name: ADDRESS
    description: A place or postal address, from the street to the country.
    hotkey: a
    lexicons: [countries, regions]
    patterns: ['(?&street)(?:,? (?&postcode) (?&place))?', '(?&postcode) (?&place)']

  - name: STREET
    parent: ADDRESS
    description: A street, with number and floor.
    hotkey: s
    patterns: ['(?&street)']

  - name: POSTCODE
    parent: ADDRESS
    description: A postcode.
    hotkey: z
    patterns: ['(?&postcode)']

  - name: CITY
    parent: ADDRESS
    description: A city, town or village.
    hotkey: c
    patterns: ['(?&postcode) (?P<span>(?&place))']

  - name: TERRITORY
    parent: ADDRESS
    description: A province or region.
    kind: region
    hotkey: shift+t
    lexicons: [regions]

  - name: COUNTRY
    parent: ADDRESS
    description: A country.
    hotkey: shift+c
    lexicons: [countries]

  - name: PLACE
    parent: ADDRESS
    description: A named building, estate or landmark.
    hotkey: shift+p

  - name: ORGANISATION
    description: A named company, court, authority or association.
    hotkey: o
    patterns:
      - '(?&institution)'
      - '(?&hospital)'
      - '(?&company)'

  - name: DATE
    description: A date, whole or in part.
    hotkey: d
    rules:
      negative: ['Don''t include the article, as in "el 3 de marzo".']
    patterns: ['(?&date)', '(?&dated_year)']

  - name: DAY
    parent: DATE
    description: The day of the month.
    hotkey: '1'
    patterns: ['\b(?&day_number)(?= de (?&month))']

  - name: MONTH
    parent: DATE
    description: The month.
    hotkey: '2'
    patterns: ['\b(?&month)\b']

  - name: YEAR
    parent: DATE
    description: The year.
    hotkey: '3'
    patterns: ['\b(?&year)\b']

  - name: STANDARD_ABBREVIATION
    parent: DATE
    description: A date written in figures alone.
    kind: date
    hotkey: '4'
    patterns: ['(?&numeric_date)']

  - name: TIME
    description: A time of day.
    hotkey: h
    patterns: ['(?&time)']

  - name: AMOUNT
    description: A sum of money or another quantity.
    hotkey: m
    patterns: ['(?&figure) ?(?&currency)']

  - name: VALUE
    parent: AMOUNT
    description: The number, in figures or words.
    hotkey: '5'
    patterns: ['(?&figure)']

  - name: UNIT
    parent: AMOUNT
    description: The currency or unit.
    hotkey: '6'
    patterns: ['(?&currency)']

  - name: VEHICLE
    description: A particular vehicle.
    hotkey: v
    patterns: ['(?&plate)']

  - name: LICENCE_PLATE_NUMBER
    parent: VEHICLE
    description: Its licence plate.
    hotkey: '7'
    patterns: ['(?&plate)']

  - name: MODEL
    parent: VEHICLE
    description: Its make and model.
    hotkey: '8'

  - name: TYPE
    parent: VEHICLE
    description: Its kind, such as van or motorcycle.
    hotkey: '9'
