# The label set of the MEDDOCAN shared task (Marimon et al., 2019). The wording is goldspan's.
name: meddocan
description: >-
  Protected health information in Spanish clinical records: whatever could lead a reader to the
  patient, the patient's family or the staff.
language: es
overlap: none
xml_root: MEDDOCAN

rules:
  positive:
    - Mark every mention, even when the same words were marked earlier.
    - Mark misspelt and run-together identifiers as they stand.
    - When in doubt, mark it. A missed identifier is a leak.
  negative:
    - Don't include the name of a field, such as "NHC:", in its value.
    - Don't include spaces or punctuation at either end of a span.
    - Don't mark people or places that give their name to a disease, sign or technique.

examples:
  - |
    Nombre: <NOMBRE_SUJETO_ASISTENCIA>Aurelia</NOMBRE_SUJETO_ASISTENCIA>.
    Apellidos: <NOMBRE_SUJETO_ASISTENCIA>Pardo Quintana</NOMBRE_SUJETO_ASISTENCIA>.
    NHC: <ID_SUJETO_ASISTENCIA>4410938</ID_SUJETO_ASISTENCIA>.
    NASS: <ID_ASEGURAMIENTO>27 40918273 55</ID_ASEGURAMIENTO>.
    Domicilio: <CALLE>Calle del Olmo, 14, 2º B</CALLE>.
    Localidad: <TERRITORIO>Lugo</TERRITORIO>.
    CP: <TERRITORIO>27002</TERRITORIO>.
  - |
    Fecha de nacimiento: <FECHAS>09/02/1961</FECHAS>.
    País: <PAIS>España</PAIS>.
    Edad: <EDAD_SUJETO_ASISTENCIA>58 años</EDAD_SUJETO_ASISTENCIA> Sexo: <SEXO_SUJETO_ASISTENCIA>M</SEXO_SUJETO_ASISTENCIA>.
    Médico: <NOMBRE_PERSONAL_SANITARIO>Tomás Bielsa Roig</NOMBRE_PERSONAL_SANITARIO> NºCol: <ID_TITULACION_PERSONAL_SANITARIO>27 27 40156</ID_TITULACION_PERSONAL_SANITARIO>.
  - La ecografía muestra un quiste de 3 cm. Se descarta enfermedad de Crohn y se pauta reposo durante 10 días.
  - >-
    <SEXO_SUJETO_ASISTENCIA>Varón</SEXO_SUJETO_ASISTENCIA> de <EDAD_SUJETO_ASISTENCIA>41 años</EDAD_SUJETO_ASISTENCIA>,
    <PROFESION>albañil</PROFESION>, que acude con su <FAMILIARES_SUJETO_ASISTENCIA>hermana</FAMILIARES_SUJETO_ASISTENCIA>
    por dolor lumbar desde <FECHAS>marzo de 2018</FECHAS>.
  - Evoluciona sin fiebre ni dolor, y la analítica de control es normal.
  - >-
    Remitido por: Dra. <NOMBRE_PERSONAL_SANITARIO>Inés Varela Couto</NOMBRE_PERSONAL_SANITARIO>.
    <HOSPITAL>Hospital Comarcal del Norte</HOSPITAL>. <CALLE>Avda. del Puerto, 8</CALLE>
    <TERRITORIO>33201</TERRITORIO> <TERRITORIO>Gijón</TERRITORIO>.
    E-mail: <CORREO_ELECTRONICO>ivarela@example.org</CORREO_ELECTRONICO>

labels:
  - name: NOMBRE_SUJETO_ASISTENCIA
    description: The patient's given name, surnames, initials or nickname.
    category: NAME
    colour: "#d1495b"
    hotkey: n
    rules:
      positive: [A given name and surnames that stand together are one span.]
      negative: ['Don''t include a form of address, such as "D." or "Sra.".']
    examples: [Aurelia, Pardo Quintana]
    cues:
      - after: [Nombre, Apellidos, Apellido, Nombre y apellidos, Nombre del paciente]
        match: '(?&name)'
      - after: [Paciente]
        match: '(?=(?P<first_names>(?&word)))(?&name)'
    patterns: ['\b(?:Sra?\.|Dña\.|Doña|Don) (?P<span>(?&name))']

  - name: NOMBRE_PERSONAL_SANITARIO
    description: The name of a doctor, nurse or other member of staff.
    category: NAME
    colour: "#ee7733"
    hotkey: m
    rules:
      negative: ['Don''t include "Dr." or "Dra.", or the person''s post.']
    examples: [Tomás Bielsa Roig]
    cues:
      - after: [Médico, Médica, Remitido por, Responsable clínico, Responsable, Facultativo, Firmado, Fdo, Enfermera, Enfermero]
        match: '(?&doctor)?(?P<span>(?&name))'
    patterns: ['\b(?&doctor)(?P<span>(?&name))']

  - name: FAMILIARES_SUJETO_ASISTENCIA
    description: A relative of the patient, by kinship, name or age.
    category: OTHER
    colour: "#b56576"
    hotkey: r
    rules:
      negative: ['Don''t mark the heading "antecedentes familiares".']
    examples: [madre, dos hermanos]
    patterns:
      - '(?i)\b(?:(?:dos|tres|cuatro|cinco) )?(?:(?<!células? |solución )madre|padres?|herman[oa]s?|hij[oa]s?|abuel[oa]s?|tí[oa]s?|prim[oa]s?(?= [mp]atern| herman)|sobrin[oa]s?|niet[oa]s?|marido|espos[oa]|familia|progenitores)(?: (?:[mp]atern[oa]s?|mayor|menor))?\b'

  - name: EDAD_SUJETO_ASISTENCIA
    description: The patient's age, now or at some event.
    category: AGE
    colour: "#ccbb44"
    hotkey: e
    rules:
      positive: [Include the unit.]
      negative: [Don't mark how long something lasted.]
    examples: [58 años, tres meses]
    cues:
      - after: [Edad]
        match: '(?&age)|\d{1,3}\b'
    patterns: ['(?&stated_age)']

  - name: SEXO_SUJETO_ASISTENCIA
    description: A word or letter that gives the patient's sex.
    category: OTHER
    colour: "#aa3377"
    hotkey: s
    examples: [H, mujer, varón]
    cues:
      - after: [Sexo, Género]
        match: '(?i:[hmfv]|hombre|mujer|varón|masculino|femenino)\b'
    dictionary: [varón, mujer, hombre, niño, niña, masculino, femenino, femenina]

  - name: PROFESION
    description: The patient's job or trade.
    category: PROFESSION
    colour: "#7f5539"
    hotkey: o
    examples: [albañil, auxiliar de enfermería]
    cues:
      - after: [Profesión, Ocupación]
        match: '(?&rest_of_line)'
      - after: [de profesión, trabaja como, trabajaba como, trabaja de]
        colon: false
        match: '(?!que |con |sin )\p{Ll}{4,20}(?: de \p{Ll}{4,20})?'
    patterns: ['\b\p{Ll}{4,20}(?= de profesión)']

  - name: FECHAS
    description: A date, whole or in part.
    category: DATE
    colour: "#4477aa"
    hotkey: f
    rules:
      positive: ['Include the word "año" before a year.']
      negative: ['Don''t mark times of day or relative dates, such as "hace dos meses".']
    examples: [09/02/1961, marzo de 2018, año 2004]
    patterns: ['(?&date)', '(?&dated_year)', '(?<=\b(?i:en|mes de) )(?&month)\b']

  - name: HOSPITAL
    description: The name of a hospital or clinic.
    category: LOCATION
    colour: "#228833"
    hotkey: h
    rules:
      positive: ['Include the word "Hospital", and a place that is part of the name.']
      negative: [Don't mark a department or ward.]
    examples: [Hospital Comarcal del Norte]
    patterns: ['(?&hospital)']

  - name: CENTRO_SALUD
    description: The name of a primary care centre.
    category: LOCATION
    colour: "#52b788"
    hotkey: z
    examples: [Centro de Salud La Ribera]
    patterns: ['(?&health_centre)']

  - name: INSTITUCION
    description: Any other named organisation, such as a university, court or manufacturer.
    category: LOCATION
    colour: "#6a994e"
    hotkey: i
    examples: [Universidad de Oviedo]
    patterns: ['(?&institution)', '(?&company)']

  - name: CALLE
    description: A street address.
    category: LOCATION
    colour: "#009988"
    hotkey: c
    rules:
      positive: ['The kind of street, its name, the number, floor and door are one span.']
      negative: [Don't include the postcode or the town.]
    examples: ['Calle del Olmo, 14, 2º B']
    cues:
      - after: [Domicilio]
        match: '(?![^\r\n]{0,120}(?&postcode))(?&rest_of_line)'
    patterns: ['(?&street)']

  - name: TERRITORIO
    description: A town, district, province, region or postcode.
    category: LOCATION
    colour: "#66ccee"
    hotkey: t
    rules:
      positive: ['A postcode, a town and a province are separate spans.']
    examples: [Lugo, '27002']
    cues:
      - after: [Localidad, Provincia, Ciudad, Municipio, Población]
        match: '(?P<span>(?&place))(?:(?:, ?| ?\(|/ ?)(?P<span>(?&place))){0,2}'
      - after: [CP, C.P, Código postal]
        colon: false
        match: '[A-Z]?\d{4,7}\b'
      - after: [residente en, reside en, vive en]
        colon: false
        match: '(?&place)'
    patterns:
      - '(?P<span>(?&postcode))[.,]?(?: ?- ?| )(?P<span>(?=\p{Lu}\p{Ll}|A )(?:A )?(?&word)(?: (?:(?:del?|de l[aeo]s?) )?(?!España)(?&word)){0,3})'
    lexicons: [regions]
    dictionary: [A Coruña, Bilbao, Bizkaia, Gijón, Gipuzkoa, Oviedo, Pamplona, San Sebastián, Santander, Santiago de Compostela, Vigo, Vitoria]

  - name: PAIS
    description: A country.
    category: LOCATION
    colour: "#3d5a80"
    hotkey: p
    examples: [España]
    cues:
      - after: [País, País de nacimiento]
        match: '(?&place)'
    lexicons: [countries]
    dictionary: [Estados Unidos, EE.UU, EEUU, USA, Reino Unido, Holanda, Bolivia, Venezuela, Rusia]

  - name: CORREO_ELECTRONICO
    description: An email address.
    category: CONTACT
    colour: "#8e7dbe"
    hotkey: a
    examples: [ivarela@example.org]
    patterns: ['(?&email)']

  - name: NUMERO_TELEFONO
    description: A telephone number.
    category: CONTACT
    colour: "#9d4edd"
    hotkey: l
    cues:
      - after: [Teléfono, Teléfonos, Tel, Telf, Tfno, Tfo, Tlf, Tlfno, Móvil]
        colon: false
        match: '(?:\+ ?)?(?P<span>(?&dialled))'
    patterns: ['(?&phone)']

  - name: NUMERO_FAX
    description: A fax number.
    category: CONTACT
    colour: "#c77dff"
    hotkey: x
    cues:
      - after: [Fax]
        colon: false
        match: '(?:\+ ?)?(?P<span>(?&dialled))'

  - name: ID_SUJETO_ASISTENCIA
    description: A number that identifies the patient, such as the record or identity card number.
    category: ID
    colour: "#e76f51"
    hotkey: '1'
    examples: ['4410938']
    cues:
      - after: [NHC, CIPA, CIP, DNI, NIE, NIF, Historia clínica, Nº de historia, Número de historia, Pasaporte]
        match: '(?:nhc[ /-]?)?(?P<span>(?&national_id)|(?&spaced_number)(?!\w)|(?&code))'
    patterns: ['(?&national_id)']

  - name: ID_ASEGURAMIENTO
    description: A social security or insurance number.
    category: ID
    colour: "#f4a261"
    hotkey: '2'
    examples: [27 40918273 55]
    cues:
      - after: [NASS, NSS, NUSS, Seguridad Social, Póliza]
        match: '(?&spaced_number)'

  - name: ID_CONTACTO_ASISTENCIAL
    description: The number of an episode, admission or visit.
    category: ID
    colour: "#e9c46a"
    hotkey: '3'
    cues:
      - after: [Episodio]
        match: '(?&code)'

  - name: ID_TITULACION_PERSONAL_SANITARIO
    description: A professional's licence number.
    category: ID
    colour: "#bc6c25"
    hotkey: '4'
    examples: [27 27 40156]
    cues:
      - after: [NºCol, Nº Col, N°Col, Colegiado, Colegiada]
        colon: false
        match: '\d{1,9}(?:(?: {1,2}|-)\d{1,9}){0,3}'

  - name: ID_EMPLEO_PERSONAL_SANITARIO
    description: A staff member's employee number.
    category: ID
    hotkey: '5'
    cues:
      - after: [Nº de empleado, Número de empleado]
        match: '(?&code)'

  - name: IDENTIF_VEHICULOS_NRSERIE_PLACAS
    description: A vehicle's licence plate or chassis number.
    category: ID
    hotkey: '6'
    patterns: ['(?<=(?i:matrícula):? )(?&plate)']

  - name: IDENTIF_DISPOSITIVOS_NRSERIE
    description: The serial number of an implant or other device.
    category: ID
    hotkey: '7'
    cues:
      - after: [Nº de serie, Número de serie]
        colon: false
        match: '(?&code)'

  - name: IDENTIF_BIOMETRICOS
    description: A biometric identifier, such as a fingerprint or voice record.
    category: ID
    hotkey: '8'

  - name: NUMERO_BENEF_PLAN_SALUD
    description: A health plan's beneficiary number.
    category: ID
    hotkey: '9'

  - name: OTRO_NUMERO_IDENTIF
    description: Any other identifying number, such as a bank account.
    category: ID
    hotkey: '0'
    patterns: ['(?&iban)']

  - name: DIREC_PROT_INTERNET
    description: An IP or MAC address.
    category: CONTACT
    hotkey: d
    patterns: ['(?&ip)', '(?&mac)']

  - name: URL_WEB
    description: A web address.
    category: CONTACT
    hotkey: w
    patterns: ['(?&url)']

  - name: OTROS_SUJETO_ASISTENCIA
    description: Anything else that singles the patient out, such as a tattoo or a reported event.
    category: OTHER
    colour: "#6c757d"
    hotkey: q
