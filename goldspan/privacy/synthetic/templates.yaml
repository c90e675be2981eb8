# A note is a header, an opening, five sentences and a closing. `labels` says which {slots} are
# spans. In `drawn`, # is a digit, % a digit from 1 to 9, and {{name}} one of Faker's formatters.
en:
  guideline: hipaa
  locale: en_US
  surnames: 1
  age: "{}"
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  dates: ["{m:02}/{d:02}/{y}", "{m}/{d}/{y}", "{month} {d}, {y}", "{y}-{m:02}-{d:02}"]
  by_sex: {sex: [man, woman], title: [Mr., Ms.], pronoun: [He, She]}
  drawn:
    record: ["%######", "%##-##-##"]
    member: ["W%########"]
    phone: ["(%##) 555-01##", "%##-555-01##"]
    street: ["%## {{last_name}} Street", "%### {{last_name}} Avenue", "%# {{street_name}}"]
    city: ["{{city}}"]
    town: ["{{city}}"]
    state: [OH, TX, OR, NY, GA, MN]
    zip: ["%####"]
    hospital: ["{{last_name}} Memorial Hospital", "{{city}} Medical Center", "{{last_name}} Health"]
    employer: ["{{last_name}} Logistics", "{{last_name}} Foods Inc", "{{last_name}} Steelworks"]
    complaint: [chest pain, shortness of breath, a swollen ankle, fever and cough, low back pain]
    dose: ["%0 mg", "%00 mg"]
  labels:
    {given: NAME, family: NAME, patient: NAME, doctor: NAME, kin: NAME, age: AGE, birth: DATE,
     visit: DATE, earlier: DATE, later: DATE, email: EMAIL, record: MEDICAL_RECORD,
     member: HEALTH_PLAN, phone: PHONE, street: LOCATION, city: LOCATION, town: LOCATION,
     state: LOCATION, zip: LOCATION, hospital: ORGANIZATION, employer: ORGANIZATION}
  headers:
    - |
      DISCHARGE SUMMARY
      Patient: {patient}
      MRN: {record}
      DOB: {birth}
      Address: {street}, {city}, {state} {zip}
      Admitted: {visit}
    - |
      {hospital} - clinic note
      Name: {patient}    Chart: {record}    Born: {birth}
      Member ID: {member}    Phone: {phone}
      Date of service: {visit}
    - |
      Re: {patient} (ref. {record})
      {street}
      {city}, {state} {zip}
  openings:
    - "{title} {family} is a {age}-year-old {sex} who presents with {complaint}."
    - "Thank you for seeing {given}, aged {age}, who has had {complaint} for 3 days."
    - "This {sex} of {age} came in on {visit} with {complaint}."
  sentences:
    - "{pronoun} was treated at {hospital} on {earlier}."
    - "{pronoun} lives in {town} and works nights at {employer}."
    - "Symptoms began on a trip to {town}."
    - "A daughter, {kin}, can be reached at {phone}."
    - "{kin} drove the patient in and will stay overnight."
    - "Blood pressure was 138/82 and the Glasgow Coma Scale was 15."
    - "There is no history of Crohn disease or Parkinson disease."
    - "A Foley catheter was placed and removed after 2 days."
    - "We started {dose} twice daily."
    - "Follow-up is booked for {later}."
    - "The plan was discussed with {given}, who agrees."
  closings:
    - "Electronically signed by {doctor}, MD on {visit}\n"
    - "Dr. {doctor}\n{hospital}\n{email}\n"
    - "Kind regards,\n{doctor}\n"

es:
  guideline: meddocan
  locale: es_ES
  surnames: 2
  age: "{} años"
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
  dates: ["{d:02}/{m:02}/{y}", "{d}-{m}-{y}", "{d} de {month} de {y}"]
  by_sex: {sex: [Varón, Mujer], letter: [H, M], job: [camionero, enfermera]}
  drawn:
    record: ["%######"]
    insurance: ["%# ######## ##"]
    licence: ["%# %# #####"]
    phone: ["9## ### ###", "6########"]
    street: ["Calle {{last_name}}, %#", "Avda. de {{first_name}} {{last_name}}, %, %º B", "Barrio {{last_name}} %"]
    city: [Lugo, Getafe, Alcoy, Ponferrada, Úbeda, Tudela, Reus, Mérida, Huesca, Lorca]
    town: [Cangas, Olot, Béjar, Écija, Calatayud, Almansa, Laredo, Zafra]
    zip: ["2%###", "3%###"]
    hospital: ["Hospital Universitario {{last_name}}", "Hospital de San {{first_name_male}}", "Policlínico {{last_name}}"]
    relative: [madre, hija, esposa, cuñada, hermano, yerno]
    complaint: [dolor torácico, disnea, fiebre y tos, lumbalgia, hematuria]
    dose: ["%0 mg", "%00 mg"]
  labels:
    {given: NOMBRE_SUJETO_ASISTENCIA, family: NOMBRE_SUJETO_ASISTENCIA,
     patient: NOMBRE_SUJETO_ASISTENCIA, doctor: NOMBRE_PERSONAL_SANITARIO,
     relative: FAMILIARES_SUJETO_ASISTENCIA, age: EDAD_SUJETO_ASISTENCIA,
     sex: SEXO_SUJETO_ASISTENCIA, letter: SEXO_SUJETO_ASISTENCIA, job: PROFESION, birth: FECHAS,
     visit: FECHAS, earlier: FECHAS, later: FECHAS, email: CORREO_ELECTRONICO,
     record: ID_SUJETO_ASISTENCIA, insurance: ID_ASEGURAMIENTO,
     licence: ID_TITULACION_PERSONAL_SANITARIO, phone: NUMERO_TELEFONO, street: CALLE,
     city: TERRITORIO, town: TERRITORIO, zip: TERRITORIO, hospital: HOSPITAL}
  headers:
    - |
      INFORME DE ALTA
      Nombre: {given}
      Apellidos: {family}
      NHC: {record}
      Domicilio: {street}
      Localidad: {city}    CP: {zip}
      Nacimiento: {birth}    Sexo: {letter}
    - |
      {hospital} - consultas externas
      Paciente: {patient}    Expediente: {record}
      NASS: {insurance}    Teléfono: {phone}
      Fecha: {visit}
  openings:
    - "{sex} de {age}, {job}, que consulta por {complaint}."
    - "{given}, de {age}, acude el {visit} por {complaint} de 3 días de evolución."
  sentences:
    - "Ingresó en el {hospital} el {earlier}."
    - "Vive en {town} con su {relative}."
    - "Los síntomas empezaron durante un viaje a {town}."
    - "Se avisa a su {relative} en el {phone}."
    - "Tensión arterial de 138/82 y escala de Glasgow de 15."
    - "Sin antecedentes de enfermedad de Crohn."
    - "Se coloca una sonda de Foley, que se retira a los 2 días."
    - "Se pautan {dose} cada 12 horas."
    - "Se cita para revisión el {later}."
    - "Se explica el plan a {given}, que lo acepta."
  closings:
    - "Firmado: {doctor}. Colegiado {licence}\n"
    - "Dr. {doctor}\n{hospital}\n{email}\n"
    - "Un saludo,\n{doctor}\n"
