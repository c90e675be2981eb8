# What `goldspan synthesize` adds to templates.yaml. With `fields`, some headers are built from
# them: each field is the names that it goes by, and then its value.
en:
  sentences_each: 7
  lesson:
    - Continue the clinical note with two or three sentences on the examination and treatment. Write no names, places, dates or remarks of your own.
    - The patient presents with a cough. We started 500 mg twice daily.
    - On examination the chest was clear and the temperature was normal. The cough eased within a week, and the treatment was stopped.
  drawn:
    record: ["%######", "%##-##-##", "MR%######", "%#######"]
    ssn: ["9##-##-####"]
    fax: ["(%##) 555-01##"]
    account: ["%#########"]
    complaint: [chest pain, shortness of breath, a swollen ankle, fever and cough, low back pain, dizziness, a rash, abdominal pain]
  by_sex: {gender: [male, female]}
  labels: {ssn: SSN, fax: FAX, account: ACCOUNT}
  fields:
    - [Patient, Name, Patient name, Pt, "{patient}"]
    - [MRN, Record no., Chart, "{record}"]
    - [DOB, Date of birth, Born, "{birth}"]
    - [Age, "{age}"]
    - [Sex, "{gender}"]
    - [Address, Home, "{street}, {city}, {state} {zip}"]
    - [Phone, Tel, Contact, "{phone}"]
    - [SSN, "{ssn}"]
    - [Account, "{account}"]
    - [Member ID, Insurance, "{member}"]
    - [Admitted, Date of service, Date, "{visit}"]
    - [Attending, Physician, Seen by, "{doctor}"]
  sentences:
    - "A scan on {earlier} showed a 12 mm nodule."
    - "Dr. {doctor} reviewed the films."
    - "Hemoglobin was 11.2 g/dL and creatinine 1.4 mg/dL."
    - "Murphy sign was negative, and the Babinski reflex was absent."
    - "{pronoun} was transferred from {hospital}, in {town}."
    - "Symptoms have lasted 6 months."
  closings:
    - "{doctor}, MD\n{hospital}\nTel {phone}, fax {fax}\n"

es:
  sentences_each: 7
  lesson:
    - Continúa el informe clínico con dos o tres frases sobre la exploración y el tratamiento. No escribas nombres, lugares, fechas ni comentarios.
    - Paciente que consulta por tos. Se pautan 500 mg cada 12 horas.
    - En la exploración la auscultación es normal y no hay fiebre. La tos cede en una semana y se suspende el tratamiento.
  dates: ["{d:02}/{m:02}/{y}", "{d:02}/{m:02}/{y}", "{d:02}/{m:02}/{y}", "{d}-{m}-{y}", "{d} de {month} de {y}"]
  by_sex: {lower: [varón, mujer], adjective: [masculino, femenino], title: [Dr., Dra.]}
  drawn:
    record: ["%######", "%#####", "%#######"]
    episode: ["%#########", "%#######"]
    street: ["Calle {{last_name}}, %#", "Avda. de {{first_name}} {{last_name}}, %, %º B", "C/ {{first_name}} {{last_name}} %#, % A", "Plaza de {{last_name}}, %", "Paseo {{last_name}} %#", "Av. {{last_name}}, %##, %D"]
    office: ["C/ {{first_name}} {{last_name}}, %#", "Avda. {{last_name}} s/n", "Ctra. de {{city}}, km %#", "Calle Doctor {{last_name}} %#"]
    city: ["{{city}}"]
    seat: ["{{city}}"]
    zip: ["%####", "0%###", "2%###"]
    code: ["%####", "0%###", "2%###"]
    country: [España, España, España, España, México, Argentina, Colombia, Chile]
    origin: [Marruecos, Rumanía, Ecuador, Senegal, Perú, Francia]
    hospital: ["Hospital Universitario {{last_name}}", "Hospital de San {{first_name_male}}", "Hospital General de {{city}}", "Complejo Hospitalario de {{city}}", "Hospital Clínico {{first_name}} {{last_name}}"]
    centre: ["Centro de Salud {{last_name}}", "Centro de Salud de {{city}}"]
    institute: ["Universidad de {{city}}", "Instituto {{last_name}}", "Fundación {{last_name}}"]
    service: [Urología, Oftalmología, Cirugía General, Pediatría, Medicina Interna, Nefrología, Anatomía Patológica]
    relative: [madre, padre, hija, hijo, esposa, marido, hermana, hermano, abuela materna, tío paterno]
    relatives: [padres, hermanos, hijos, familiares]
    month: ["enero de 200%", "abril de 201#", "junio de 199#", "octubre del 200#", "diciembre de 201#"]
    year: ["199#", "200#"]
    onset: ["12 años", "15 años", "17 años", "% años", "% meses"]
    late: [abuela materna, abuelo paterno, tío materno, tía, prima]
    complaint: [dolor torácico, disnea, fiebre y tos, lumbalgia, hematuria, pérdida de visión, dolor abdominal]
  labels:
    {lower: SEXO_SUJETO_ASISTENCIA, adjective: SEXO_SUJETO_ASISTENCIA, episode: ID_CONTACTO_ASISTENCIAL,
     office: CALLE, seat: TERRITORIO, code: TERRITORIO, country: PAIS, origin: PAIS, centre: CENTRO_SALUD,
     institute: INSTITUCION, relatives: FAMILIARES_SUJETO_ASISTENCIA, month: FECHAS, year: FECHAS,
     late: FAMILIARES_SUJETO_ASISTENCIA, onset: EDAD_SUJETO_ASISTENCIA}
  fields:
    - [Nombre, "{given}"]
    - [Apellidos, "{family}"]
    - [NHC, Historia, Expediente, CIPA, "{record}"]
    - [NASS, Afiliación, "{insurance}"]
    - [Domicilio, Dirección, "{street}"]
    - [Localidad, Población, Provincia, "{city}"]
    - [CP, Código postal, "{zip}"]
    - [Fecha de nacimiento, Nacimiento, "{birth}"]
    - [País, País de nacimiento, "{country}"]
    - [Edad, "{age}"]
    - [Sexo, "{letter}"]
    - [Fecha de ingreso, Ingreso, Fecha, "{visit}"]
    - [Episodio, "{episode}"]
    - [Servicio, Especialidad, "{service}"]
    - [Médico, Facultativo, "{doctor}"]
    - [NºCol, Colegiado, "{licence}"]
  openings:
    - "Historia actual: Paciente {lower} de {age} de edad, que acude a Urgencias por {complaint}."
    - "Paciente de {age}, de sexo {adjective}, con antecedentes de hipertensión arterial y {complaint}."
    - "Motivo de consulta: {sex} de {age}, natural de {origin}, que presenta {complaint}."
  sentences:
    - "En {month} se realiza una TAC, que muestra una masa de 4 x 3 cm."
    - "Apendicectomía en {year}, sin complicaciones."
    - "Diagnóstico de asma a los {onset}."
    - "Sus {relatives} no tienen antecedentes de interés."
    - "Su {late} falleció de un carcinoma de colon."
    - "Se deriva desde el {centre} al Servicio de {service}."
    - "Analítica: Hb 11,2 g/dl, leucocitos 12.400/mm3, creatinina 1,4 mg/dl y PSA 4,1 ng/ml."
    - "El signo de Murphy es negativo y la tinción de Ziehl-Neelsen también."
    - "Fuma 20 cigarrillos al día desde hace 15 años."
    - "Tras 2 años de seguimiento, sigue sin síntomas."
    - "A los 6 meses, la Resonancia Magnética (RM) es normal."
    - "Se interviene en Cirugía Vascular y pasa 48 horas en la UCI."
  closings:
    - "Remitido por: {title} {doctor}. Servicio de {service}. {hospital}. {office}, {code} {seat} ({country}). Correo electrónico: {email}\n"
    - "Responsable: {title} {doctor} {office} {code} {seat}, {country} E-mail: {email}\n"
    - "Contacto: {doctor}, {institute}. {office}. {code} {seat}. Tel.: {phone}. {email}\n"
