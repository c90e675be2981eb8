# The label set of Aracena et al.'s corpus of Chilean occupational health records. The wording is
# goldspan's.
name: occupational-health
description: Personal information in Spanish reports of accidents and illness at work.
language: es
overlap: none

rules:
  positive:
    - Mark every mention, whether it concerns the worker, a relative, a witness or the staff.
    - Mark abbreviations and misspellings as they stand.
  negative:
    - Don't include spaces or punctuation at either end of a span.
    - Don't include titles, or the name of a field.
    - Don't mark a name that belongs to a disease, sign or test.

examples:
  - >-
    <First_Name>Rosa</First_Name> <Last_Name>Huenchul Soto</Last_Name>, RUT <Personal_ID>11.111.111-1</Personal_ID>,
    de <Age>47 años</Age>, trabaja como <Occupation>soldadora</Occupation> en <Institution>Maestranza Austral</Institution>,
    <Location>Talca</Location>.
  - Refiere dolor en la muñeca derecha. Signo de Tinel negativo.
  - >-
    Ingresa el <Full_Date>12/04/2021</Full_Date> a <Health_Care_Unit>Urgencias</Health_Care_Unit>.
    Control en <Date_Part>mayo</Date_Part> con el Dr. <Last_Name>Ibarra</Last_Name>.

labels:
  - name: First_Name
    description: A person's given names.
    category: NAME
    hotkey: n
    rules:
      positive: [Given names that stand together are one span.]
    examples: [Rosa, Juan Pablo]
    cues:
      - after: [Nombres]
        match: '(?&name)'
    patterns:
      - '\b(?P<span>(?P<first_names>(?&word))) (?P<last_names>(?&word))'
      - '\b(?:(?&doctor)|(?&title)|Nombre: )(?P<span>(?P<first_names>(?&word)))'

  - name: Last_Name
    description: A person's surnames.
    category: NAME
    hotkey: a
    rules:
      positive: [Both surnames are one span.]
    examples: [Huenchul Soto]
    cues:
      - after: [Apellidos, Apellido]
        match: '(?&name)'
    patterns:
      - '\b(?P<first_names>(?&word)) (?P<span>(?P<last_names>(?&word))(?: (?&word))?)'
      - '\b(?:(?&doctor)|(?&title)|Nombre: )(?P<first_names>(?&word)) (?P<span>(?&word)(?: (?&word))?)'
      - '\b(?:(?&doctor)|(?&title))(?P<span>(?&word))(?! (?&word))'

  - name: Age
    description: A person's age, with its unit.
    category: AGE
    hotkey: e
    rules:
      negative: [Don't mark durations or length of service.]
    examples: [47 años]
    cues:
      - after: [Edad]
        match: '(?&age)|\d{1,3}\b'
    patterns: ['(?&stated_age)']

  - name: Personal_ID
    description: A number that identifies a person, such as the RUT, a passport or a record number.
    category: ID
    hotkey: i
    cues:
      - after: [RUT, RUN, DNI, Pasaporte, Ficha, NHC, NASS]
        colon: false
        match: '(?&national_id)|\d{4,12}\b'
    patterns: ['(?&national_id)']

  - name: Phone_Number
    description: A telephone or fax number, with its prefix.
    category: CONTACT
    hotkey: t
    cues:
      - after: [Teléfono, Fono, Tel, Tfno, Celular, Móvil, Fax]
        colon: false
        match: '(?&dialled)'
    patterns: ['(?&phone)']

  - name: Full_Date
    description: A date with day, month and year.
    category: DATE
    hotkey: f
    examples: [12/04/2021, 3 de marzo de 2019]
    patterns: ['(?&numeric_date)', '\b(?&day_number) de (?&month) del? (?&year)\b']

  - name: Date_Part
    description: A date that lacks the day, the month or the year.
    category: DATE
    hotkey: d
    rules:
      negative: [Don't mark times of day.]
    examples: [mayo, marzo de 2019]
    patterns: ['(?&date)', '(?&dated_year)', '(?<=\b(?i:en|mes de) )(?&month)\b']

  - name: Health_Care_Unit
    description: A service, ward or unit within a place of care.
    category: LOCATION
    hotkey: s
    examples: [Urgencias, Unidad de Quemados]
    patterns: ['\b(?:Servicio|Unidad|Policlínico) de (?&capitalised)(?: (?&word)){0,2}']
    dictionary: [Urgencias, UCI, UTI]

  - name: Institution
    description: A named employer, hospital, insurer or other organisation.
    category: LOCATION
    hotkey: h
    examples: [Maestranza Austral]
    cues:
      - after: [Empresa, Empleador]
        match: '(?&company)|(?&place)'
    patterns: ['(?&hospital)', '(?&health_centre)', '(?&institution)', '(?&company)']

  - name: Location
    description: An address, town, region or country.
    category: LOCATION
    hotkey: l
    examples: [Talca]
    cues:
      - after: [Comuna, Ciudad, Localidad, Provincia]
        match: '(?&place)'
      - after: [Domicilio, Dirección]
        match: '(?&rest_of_line)'
    patterns: ['(?&street)']
    lexicons: [regions, countries]

  - name: Occupation
    description: A person's job, trade or post.
    category: PROFESSION
    hotkey: o
    rules:
      negative: [Don't mark the task that was being done.]
    examples: [soldadora, operador de grúa]
    cues:
      - after: [Ocupación, Cargo, Profesión, Oficio]
        match: '\p{L}{3,20}(?: de \p{L}{3,20})?'
      - after: [trabaja como, se desempeña como, trabaja de]
        colon: false
        match: '\p{L}{3,20}(?: de \p{L}{3,20})?'
