# Spanish (Spain and Latin America): the grammar of the invented documents that train the starter tagger.
date: |
  {dd}/{mm}/{yyyy}
  {dd}/{mm}/{yyyy}
  {dd}/{mm}/{yyyy}
  {dd}-{mm}-{yyyy}
  {dd}.{mm}.{yyyy}
  {d}/{m}/{yy}
  {dd}/{mm}/{yy}
  {d}-{m}-[{yy}|{yyyy}]
  {d}/{m}/{yyyy}
  {yyyy}-{mm}-{dd}
  {d} de {month} de {yyyy}
  {d} de {month} de {yyyy}
  {dd} de {month} del {yyyy}
  {d} {month} {yyyy}
  {d} de {month}
  {dd}[-|/| ]{mon}[-|/| ]{yyyy}
  {d}-{month}-{yyyy}
  [1º|1.º|1ro|primero|quince|veintidós] de {month} de {yyyy}
  [dos|nueve|treinta] de {month} de dos mil [cuatro|doce|veinte]
  {dd}/{mm}
  {d}/[II|IV|IX|XI]/{yyyy}
  {month} de {yyyy}
  {mm}/{yyyy}
  {mon}[-|/| ]{yy}
  {yyyy}
  {month} de {yyyy}
  {month} del {yyyy}
  {month} {yyyy}
  {yyyy}
  {yyyy}
  {month}
time: |
  {0..23}:[00|15|30|45|05]
  0{1..9}:{10..59}[|:00]
  {10..23}[:|.]{10..59}
  {1..12}:{10..59} [AM|pm|PM|am]
age: |
  {18..95}
  {18..95}
  {18..95}
  {2..17}
  {2..99}
  [dos|tres|cinco|siete|nueve|once|catorce|diecisiete|veintitrés|cuarenta|cincuenta y ocho|sesenta y dos|ochenta]
sex: |
  [varón|mujer|hombre|Varón|Mujer|masculino|femenino|Masculino|Femenino|femenina]
sex_field: |
  [{sex=H}|{sex=M}|{sex=F}|{sex=V}|{sex}|{sex}]
person: |
  [{sex=Varón}|{sex=Mujer}|{sex=Hombre}|{sex=Niña}|{sex=Niño}|Paciente {sex}|Paciente de sexo {sex}|Paciente|Adolescente {sex}|Se trata de una {sex=mujer}|Atendemos a un {sex=varón}|Enfermo]
relative: |
  [madre|padre|madre|padre|esposa|marido|esposo|hija|hijo|hermana|hermano|abuela|abuelo|tía|tío|primo|sobrina|nieto|nuera|yerno|cuñada|pareja|mamá|papá|suegra|cónyuge]
  [madre|padre|hermano|hija|abuela materna|tío paterno|abuelo paterno|prima]
occupation: |
  [albañil|agricultor|ama de casa|maestra|profesor|camionero|camarera|mesero|cocinera|minero|pescador|ganadero|soldador|carpintero|fontanero|plomero|electricista|mecánico|peluquera|costurera|contadora|contable|comerciante|vendedor ambulante|taxista|chofer|policía|militar|bombero|estudiante|ingeniera|arquitecto|periodista|pintor|panadero|carnicero|jardinero|empleada doméstica|auxiliar administrativa|secretaria|cajera|dependienta|obrero|jornalero|músico|futbolista|veterinaria|informático|marinero|repartidor|vigilante de seguridad|funcionaria|empresario|operario de fábrica|conductor de autobús|limpiadora|bibliotecaria|escritora|docente|pastor|economista]
nationality: |
  [español|española|mexicano|mexicana|argentino|argentina|colombiano|colombiana|peruano|peruana|chileno|chilena|venezolano|venezolana|ecuatoriano|boliviana|cubano|dominicana|hondureño|salvadoreña|guatemalteco|paraguaya|uruguayo|nicaragüense|marroquí|rumano|rumana|senegalés|nigeriana|chino|francés|francesa|alemán|británica|italiano|portuguesa|ucraniana|ruso|estadounidense|brasileña|pakistaní|haitiano]
amount: |
  {%#}.{###} [euros|€|pesos|pesetas|soles|bolívares|EUR]
  {%##},{##} [€|euros|dólares]
  [$|US$ |S/ |$ |USD ]{%},{###}[.00|]
  [{2..90}|dos|quince] [millones de|mil] [euros|pesos|dólares]
saint: |
  [San Juan de Dios|San Rafael|Santa Lucía|San Vicente de Paúl|Santa Cristina|San Pedro|San Agustín|Santa Bárbara|San José|Virgen del Rocío|Virgen de la Salud|Virgen de las Nieves|Nuestra Señora del Rosario|Sagrado Corazón|Reina Sofía|Infanta Elena|San Martín|Simón Bolívar|Benito Juárez|La Merced|Los Álamos|El Carmen|Las Américas|La Esperanza|del Mar|del Norte]
road: |
  {faker_street}
  [Calle|C/|C/.|c/|Avda.|Av.|Avenida|Paseo|Pº|Plaza|Pza.|Ronda|Camino|Travesía|Rúa|Carrer|Pasaje|Jr.|Calzada|Blvd.|Glorieta] {road_name}
  [Calle|C/|Av.|Avda.|Avenida] {road_name}
road_name: |
  [{given} {family}|{family}|{saint}|de {city}|Doctor {family}|General {family}|Profesor {family} {family}]
  [Mayor|Real|de la Constitución|Independencia|los Olivos|9 de Julio|5 de Mayo|Insurgentes Sur|del Sol|de la Estación|Libertad|las Acacias|Gran Capitán|Reyes Católicos|Corrientes|Río Ebro]
floor: |
  [{1..9}º A|{1..9}º B|{1..9}D|{1..9}º izda|{1..9} Der|bajo C|{1..6}º {1..4}ª|piso {1..14}|depto. {%##}|Int. {1..20}|portal {1..5}, {1..8}ºC|esc. 2, ático|apto {%##}]
street: |
  {road}[, | ]{1..199}
  {road}[, | ]{1..199}
  {road}[, | ]{1..199}[, | | - ]{floor}
  {road}[, | ]{1..99}, {floor}
  {road}[,|] [s/n|S/N]
  {road}[,|] [nº|Nº|N°|No.|núm.] {1..300}
  {road} {%###}
  {road} #{%##}
  {road} {1..90}-{1..90}
  {road} {1..90} bis
  {road_name}, {1..120}[|, {floor}]
  [Carrera|Cra.|Calle|Diagonal|Transversal] {1..120} [#|No.] {1..99}-{10..99}
  [Ctra.|Carretera|Autovía] [de|a] {city}[,|] [km|Km.] {1..60}[|,500]
  [Apartado de Correos|Apdo. Postal|Casilla] {%##}
  [Urbanización|Urb.|Residencial] {saint}, [bloque|casa|parcela] {1..40}
  Mz. {A} Lote {1..30}
  {road} esq. {family}
  Calle {1..60} entre {1..30} y {1..30}
  {road} {%##}, Col. [Roma|Centro|Del Valle|{saint}]
  {road}
region: |
  [Andalucía|Aragón|Asturias|Cantabria|Castilla y León|Castilla-La Mancha|Cataluña|Extremadura|Galicia|Navarra|La Rioja|País Vasco|Comunidad Valenciana|Islas Baleares|Canarias|Bizkaia|Vizcaya|Gipuzkoa|Álava|Tenerife]
  [Jalisco|Nuevo León|Chiapas|Sonora|Yucatán|Edo. Méx.|CDMX|N.L.|Antioquia|Cundinamarca|Valle del Cauca|Entre Ríos|Chubut|Misiones|Biobío|Araucanía|Loreto|Pichincha|Guayas|Zulia|Villa Clara]
postcode: |
  {#####}
  [28|08|41|46|15|50|33]{###}
  [28|08|29|48|03|36]0{##}
  [{####}|{A####AAA}|{######}|E-{#####}]
place: |
  [río|embalse de|sierra de|valle de|lago|cerro|puerto de] {family}
  [Parque|Mercado|Estadio|Teatro|Puente|Edificio|Finca|Polígono] [{saint}|{given} {family}]
  [Centro Penitenciario de|Aeropuerto de|Catedral de] {city}
  [Pirineos|Amazonas|Sierra Nevada|Patagonia|Mediterráneo|Vallecas|Triana|Lavapiés|Chapinero|Coyoacán|Doñana|Titicaca|Aconcagua|Guadalquivir|Caribe|Machu Picchu|Atacama|Sáhara|Europa|Centroamérica]
hospital: |
  Hospital [|Universitario |General |Clínico |Regional |Infantil |Provincial |Comarcal |Militar |Nacional ][de {city}|{saint}|{given} {family}]
  Hospital [General Universitario|Clínico Universitario|Universitario Central|Materno Infantil|Clínico Quirúrgico|Universitari] [de {city}|{saint}|Dr. {family}]
  Hospital [Universitario |][La Paz|12 de Octubre|Ramón y Cajal|Gregorio Marañón|La Fe|Vall d'Hebron|de Cruces|Miguel Servet|Puerta de Hierro|Italiano|Garrahan|Clínic]
  [Complejo Hospitalario|Complejo Asistencial|Complexo Hospitalario Universitario|Consorcio Sanitario] de {city}
  [Clínica|Sanatorio|Policlínica|Centro Médico|Fundación|Residencia|Farmacia|Laboratorio Clínico] [{saint}|{family}]
  [Centro de Salud|C.S.|CAP|CESFAM|Ambulatorio|H.|H.U.|Hosp.] [{saint}|{city}|{given} {family}]
  Instituto [Nacional|Regional|Valenciano] de [Cancerología|Cardiología|Pediatría|Oncología|Rehabilitación]
  [HUCA|CHUAC|HULP|HGZ No. {1..60}|UMF {1..99}|Hospital {saint} de {city}|Hospital "Dr. {given} {family}"]
organisation: |
  [Ministerio|Consejería|Secretaría|Instituto|Consejo|Dirección General] de {Word}[| y {Word}]
  [Agencia|Asociación|Comisión|Federación] [Nacional|Española|Regional] de {Word}
  {faker_company}
  [Construcciones|Transportes|Talleres|Grupo|Bodegas|Laboratorios|Seguros|Editorial] {family}[| S.L.|, S.A.| S.A. de C.V.]
  [Universidad|Universidad Autónoma|Universidad Nacional|Ayuntamiento|Municipalidad|Audiencia Provincial|Diputación|Colegio de Abogados] de {city}
  [Colegio|IES|Escuela|Liceo|Fundación|Cooperativa] [{saint}|{given} {family}]
  Juzgado de [Primera Instancia|Instrucción|lo Social] n.º {1..20} de {city}
  [Ministerio|Secretaría|Consejería] de [Sanidad|Salud|Justicia|Educación|Hacienda|Trabajo|Defensa]
  [Mercadona|Telefónica|Renfe|Pemex|Banco Santander|BBVA|Iberdrola|El Corte Inglés|Codelco|Cruz Roja|Cáritas|Guardia Civil|Tribunal Supremo|Tribunal Constitucional|Partido Popular|PSOE|UGT|ONU|OMS|UNAM|CSIC|Unión Europea|Naciones Unidas|Amnistía Internacional|Agencia Tributaria|Real Madrid]
  [Sanitas|Adeslas|Asisa|Mapfre|MUFACE|IMSS|ISSSTE|Fonasa|OSDE|PAMI|EsSalud|Nueva EPS|Osakidetza|SERGAS|Servicio Andaluz de Salud|INSS]
maker: |
  [{organisation=Pfizer}|{organisation=Medtronic}|{organisation=Roche}|{organisation=Novartis}|{organisation=Grifols}|{organisation=B. Braun}|{organisation=Boston Scientific}|{organisation=Carl Zeiss Meditec}|{organisation=Laboratorios Esteve}|{organisation=Abbott}]
phone: |
  [6|9|7]{########}
  [6|9]{## ### ###}
  [6|9]{## ## ## ##}
  9{# ### ## ##}
  9{##}[-|.| ]{######}
  [+34|0034|(+34)|34] [{%## ### ###}|{%########}|{%##-##-##-##}]
  +52 {%# #### ####}
  ({%#}) {####-####}
  +54 9 11 {####-####}
  +56 9 {#### ####}
  [3{## ### ####}|{%###-####}|(0{##}) {###-####}]
fax: |
  {phone}
national_id: |
  [{########A}|{##.###.###-A}|X{#######A}|Y-{#######-A}|{##.###.###}|{%#.###.###-#}|{AAAA######AAAAAA##}|V-{########}|{%#########}]
record: |
  [{%######}|{#######}|{%#####}|{########}|{##-##-##}|HC-{######}|{######/##}|{%####}]
insurance: |
  [{## ######## ##}|{##/########/##}|{##-########-##}|{############}|{AAAA##########}|AN{##########}|{####-##-####-#}]
account: |
  [ES{## #### #### ## ##########}|ES{## #### #### #### #### ####}|{##################}|{###-######-##}|{#### #### #### ####}]
licence: |
  [{#########}|{##/##/#####}|{## ## #####}|{%####}|{##-#####}|{%######}|{%#.###}]
vehicle: |
  [{#### AAA}|{####-AAA}|{A-####-AA}|{AA ### AA}|{AAA-###}]
device: |
  [{AAA######A}|SN-{########}|{##A#####}|{AA-####-###}|{%#########}]
case: |
  [{%#########}|{########}|{%##}/{yyyy}|B{##-#####}|{yyyy}-{######}|EP{#######}]
number: |
  [{%#####}|{A-#####}|{AA######}|{###-###}|{##/####}]
c: |
  [: |: |: |: |:|:→| ]
e: |
  [¶|¶|.¶|.¶|   |→| | - ]
dr: |
  [Dr.|Dra.|Dr.|Dra.|Dr|Dra|Dr/a.|Doctor|Doctora|Prof.|Lic.]
mr: |
  [Sr.|Sra.|D.|Dña.|don|doña|señor|señora]
f_name: |
  [Paciente|Nombre|Nombre y apellidos|Nombre completo|Nombre del paciente|Usuario|Afiliado]{c}{patient}
  [Apellidos y nombre|Paciente|Titular]{c}{patient.listed}
  [Nombre|Nombres]{c}{patient.given}{e}[Apellidos|Apellido]{c}{patient.family}
  Primer apellido{c}{patient.family}{e}Nombre{c}{patient.given}
f_id: |
  [NHC|N.H.C.|Nº Historia|Historia clínica|HC|Expediente|Ficha|Nº H.ª|Registro]{c}{record}
  [NHC|HCL|ID paciente]{c}{record}
  [DNI|NIF|NIE|CURP|RUT|C.C.|Cédula|Documento|Pasaporte]{c}{national_id}
  [NSS|NUSS|NASS|Nº Seguridad Social|CIP|Tarjeta sanitaria|Nº de afiliado|Póliza]{c}{insurance}
  [Episodio|Nº de episodio|Folio|Nº petición|Ingreso nº|Nº biopsia|Orden]{c}{case}
f_demo: |
  [Fecha de nacimiento|F. Nac.|FN|Nacido el|Nacimiento]{c}{date}
  Edad{c}{age}[ años| años| a| meses|]{e}[Sexo|Género]{c}{sex_field}
  [Sexo|Género]{c}{sex_field}
  [Ocupación|Profesión]{c}{occupation}
  [Nacionalidad{c}{nationality}|País{c}{country}|Lugar de nacimiento{c}{city}|País de origen{c}{country}]
  [Estado civil{c}casado|Grupo sanguíneo{c}A+|Alergias{c}No conocidas|Cama{c}{%##}|Prioridad{c}Preferente]
f_addr: |
  [Domicilio|Dirección|Residencia habitual]{c}{address}
  [Domicilio|Dirección]{c}{street}{e}[Localidad|Población|Municipio|Ciudad|Comuna]{c}{city}{e}[CP|C.P.|Código postal]{c}{postcode}
  [Provincia|Estado|Departamento]{c}{region}
  {tel}
  [Contacto|Acompañante|Responsable]{c}{name} ({relative})
f_visit: |
  [Fecha|Fecha de ingreso|Fecha de alta|F. consulta|Egreso|Fecha de toma|Emitido]{c}{date}[| {time}]
  [Médico|Médico responsable|Facultativo|Solicitante|Médico tratante|Cirujano|Atendido por]{c}[{dr} |]{professional}[| {lic}]
  [Servicio|Unidad|Especialidad]{c}{specialty}
  [Centro|Procedencia|Establecimiento]{c}{hospital}
  [Aseguradora|Obra social|Mutua|Empresa|Previsión]{c}{organisation}
field: |
  [{f_id}|{f_demo}|{f_addr}|{f_visit}]
lic: |
  [Nº Col.|Col.|Colegiado nº|Núm. colegiado|Céd. Prof.|M.N.|M.P.|CMP|Reg. Médico][:|] {licence}
tel: |
  [Tel.|Tel|Teléfono|Tfno.|Tlf|Móvil|Cel.|Telf.][:|] {phone}
mail: |
  [E-mail: |Email: |Correo electrónico: |Correo: |e-mail |]{email}
address: |
  {street}[, |. | | - |¶]{postcode}[ | |, | - ]{city}
  {street}[, |. | ]{postcode} {city} ({region})
  {street}[, |. ][C.P. |CP |]{postcode}[,|.|] {city}[, |. ]{country}
  {street}, {city}, {region}[|, {country}]
  {street}[.|,] {city} {postcode}[| ({country})]
doc: |
  [INFORME DE ALTA|Informe de Urgencias|Epicrisis|Nota de Evolución|HOJA DE INTERCONSULTA|Protocolo Quirúrgico|Resumen de Historia Clínica|Informe Radiológico|Certificado Médico|Consentimiento Informado|Datos de filiación|Identificación]
header: |
  {doc}¶{f_name}{e}{f_id}{e}{f_demo}{e}{f_addr}{e}{f_visit}
  {f_name}¶{f_id}¶{f_id}¶{f_addr}¶{f_demo}¶{f_demo}¶{f_visit}¶{f_visit}
  {f_name}.¶{f_demo}.¶{f_addr}.¶{f_id}.¶{field}.¶{f_visit}.
  {hospital}¶{dept}¶{address}¶{tel}¶¶{doc}¶{f_name}{e}{field}
  {f_id}{e}{f_name}{e}{field}{e}{field}{e}{field}
  {patient.listed} | {sex_field} | {age} a | {date} | NHC {record}
  {organisation}¶{hospital}¶{doc}¶{f_visit}¶{f_name}¶{f_demo}
  {city}, [a |]{date}¶¶[Estimado|Apreciada|Distinguido] [colega|compañera|{dr} {professional.family}]:
  {mr} {patient}¶{street}¶{postcode} {city}¶{region}¶¶Estimada Sra. {patient.family}:
  Paciente→Historia→Edad→Fecha¶{patient}→{record}→{age}→{date}
  {date} {time} - {specialty} - {professional.listed}
  {doc} ({date})¶{f_name} ({age} años){e}{f_id}
  De: {professional} <{email}>¶Para: {email}¶Enviado: {weekday}, {date} {time}¶Asunto: {doc}
  {dr} {professional}¶Especialista en {specialty}¶{lic}¶{address}¶¶{f_name}
  {hospital} - {city}¶Página {1..3} de {3..6}¶{f_name}→{f_id}¶{field}→{field}
  A la atención de: {dr} {professional}¶{hospital}¶Ref.: {patient}, n. {date}
  Laboratorio de Análisis Clínicos¶Muestra {case}→Recepción {date}¶{f_name}¶{f_demo}¶{f_visit}
  {doc}¶- {f_name}¶- {field}¶- {field}¶- {field}
  {f_visit}{e}{f_visit}¶{f_name}{e}{f_demo}{e}{f_id}¶Motivo de consulta: {symptom}.
  RECETA {case}¶{f_name}{e}{f_id}¶Prescriptor: {professional} {lic}
  {hospital} · {street} · {postcode} {city} · {url}¶{doc}
  [Buenos días|Hola|Buenas tardes], {patient.given}:
  {f_name}¶{f_id}¶{f_addr}¶{f_demo}¶{f_visit}¶{f_id}¶Resumen:
  Servicio de Urgencias - {hospital}¶Llegada: {date} {time}→Triaje: Nivel {1..5}¶{f_name}¶{f_demo}
  {patient} ({record}) {sex_field} {age} años
  {organisation}¶Solicitud de autorización nº {case}¶{f_name}¶{f_id}¶{f_visit}
  Ingreso: {date}→Alta: {date}→Estancia: {2..20} días¶{f_name}¶{field}
  Apellidos: {patient.family}, Nombre: {patient.given}, {f_id}, {f_demo}
  {dept}¶Jefe de Servicio: {dr} {professional}¶{tel} Fax {fax}¶{doc}
  Registro de Enfermería¶Turno de noche, {date}¶{f_name}{e}Hab. {%##}
  {doc}¶1. {f_name}¶2. {f_demo}¶3. {f_addr}¶4. {f_id}
  | {f_name} | {f_id} |¶| {f_demo} | {f_visit} |
  Origen: {hospital}¶Destino: {hospital}¶{f_name}{e}{field}
  Querido {professional.given}:¶Te envío a {patient}.
  {f_id}.¶{f_name}.¶{f_addr}.¶{f_demo}.¶{f_demo}.¶{f_visit}.¶{f_visit}.
dept: |
  [Servicio|Servicio|Unidad|Departamento|Sección|Sº] de {specialty}
specialty: |
  [Cardiología|Medicina Interna|Urología|Oftalmología|Cirugía General y del Aparato Digestivo|Neumología|Nefrología|Pediatría|Anatomía Patológica|Oncología Médica|Traumatología|Ginecología y Obstetricia|Dermatología|Neurología|Psiquiatría|Cuidados Intensivos|Urgencias|Radiodiagnóstico|Hematología|Cirugía Oral y Maxilofacial|Endocrinología y Nutrición|Atención Primaria|Salud Mental|Enfermedades Infecciosas|Anestesiología y Reanimación]
drug: |
  [omeprazol|enalapril|metformina|paracetamol|amoxicilina-clavulánico|furosemida|prednisona|atorvastatina|ceftriaxona|vancomicina|losartán|levotiroxina|sertralina|cisplatino|rituximab|metotrexato|enoxaparina|tacrolimus|ácido fólico|insulina glargina]
  [Sintrom|Adiro|Nolotil|Seguril|Augmentine|Orfidal|Eutirox|Ventolin|Clexane|Keppra|Enantyum|Urbason|Lantus|Eliquis|Tafirol|Buscapina|Bisoprolol|Amlodipino|Lorazepam|Dacortín]
dx: |
  [hipertensión arterial|diabetes mellitus tipo 2|dislipemia|EPOC|fibrilación auricular|insuficiencia renal crónica|asma bronquial|cáncer de mama|adenocarcinoma de colon|hipotiroidismo|cardiopatía isquémica|ictus|neumonía|tuberculosis pulmonar|colelitiasis|esquizofrenia|hepatitis C|lupus eritematoso|glaucoma|hiperplasia prostática|dengue|epilepsia|HTA|DM2]
  [enfermedad de Crohn|enfermedad de Chagas|síndrome de Sjögren|linfoma de Hodgkin|sarcoma de Kaposi|Parkinson|Alzheimer|síndrome de Guillain-Barré|esófago de Barrett|tiroiditis de Hashimoto|síndrome de Down|fractura de Colles|tumor de Wilms|gangrena de Fournier|enfermedad de Von Willebrand|fiebre del Nilo Occidental|quiste de Baker|síndrome de Cushing|divertículo de Meckel]
symptom: |
  [dolor abdominal|disnea de esfuerzo|fiebre|hematuria|cefalea holocraneal|pérdida de peso|tos productiva|visión borrosa|mareo|dolor torácico opresivo|vómitos biliosos|astenia y anorexia|lumbalgia|prurito|síncope|rectorragia|edemas maleolares|disfagia|palpitaciones]
test: |
  [TAC|TC toracoabdominal|RM|ecografía Doppler|radiografía de tórax|PET-TC|colonoscopia|biopsia|gammagrafía ósea|PAAF|angiografía|ecocardiografía|punción lumbar|CPRE|OCT]
finding: |
  [una masa heterogénea|una lesión quística|un nódulo bien delimitado|una colección hipodensa|una úlcera|una adenopatía] de {1..9}[,5|] [x {1..9} cm|mm|cm de diámetro] en [el lóbulo superior derecho|el polo renal inferior|el segmento VII|la fosa ilíaca izquierda|la región cervical|el saco de Douglas]
germ: |
  [Escherichia coli|Staphylococcus aureus|Pseudomonas aeruginosa|Candida albicans|K. pneumoniae|Helicobacter pylori|virus de Epstein-Barr|SARS-CoV-2|Mycobacterium tuberculosis|Salmonella]
span: |
  [{2..20}|{2..9}|dos|tres|seis|diez] [días|semanas|meses|años|años|horas]
sentence: |
  {person} de {age} años[ de edad|][,|] con antecedentes de {dx}, que [acude|consulta|ingresa] por {symptom} de {span} de evolución.
  {person} de {age} años, [natural de|procedente de|residente en|oriunda de] [{city}|{country}|{region}], sin antecedentes de interés.
  {person}, {age} años, {occupation}[ de profesión|], [fumador|sin hábitos tóxicos|con {dx}].
  {person} de {age} años de [origen|nacionalidad] {nationality} que vive en {country} desde hace {span}.
  Lactante {sex} de {age} [meses|días], traído por sus {relative=padres} por {symptom}.
  {patient} es una {sex=mujer} de {age} años en seguimiento por {dx}.
  {mr} {patient.family} refiere mejoría, aunque persiste {symptom}.
  {patient.given} [está más tranquila|ha pasado buena noche|no quiere ir al colegio|rechaza la medicación] y pregunta por su {relative}.
  Hoy veo a {patient.given} junto con {name.given}, su {relative}.
  Acude [acompañado|acompañada] de su {relative}[, {name},|] que aporta informes.
  Antecedentes familiares: {relative} con {dx}; {relative} [falleció|diagnosticada] a los {age} años.
  Su {relative} y dos {relative=hermanos} son portadores de la mutación.
  Vive con su {relative} y sus {relative=hijos} en {city}.
  Se avisa a {name} ({relative}) al {phone}.
  Llamo al {phone} a las {time}, no contesta; dejo mensaje a {name.given}.
  [Ingresa|Fue intervenido|Se dio de alta|Reingresó|Falleció] el [día |]{date} [en nuestro centro|por {dx}|a las {time} h].
  En {date} [se le diagnosticó|presentó un episodio de|debutó con] {dx}.
  [Apendicectomía|Colecistectomía|Cesárea|Trasplante renal|IAM] [en {date}|({date})], {dx} desde {date}.
  La {test} [del|de|realizada el] {date} mostró {finding}.
  Entre {date} y {date} recibió {2..8} ciclos de {drug}.
  [Próxima cita|Control|Revisión en consultas]: {weekday} {date}, {time} horas.
  [FUR|FUM] {date}, FPP {date}. G{1..4}P{0..3}A0.
  [Remitido desde|Se traslada al|Derivada del|Estudiado previamente en el] {hospital} [por {dx}|para valoración|en ambulancia].
  Seguido en el {dept} del {hospital} ({city}) por {dr} {professional}.
  Comentado con {dr} {professional.family} ({specialty}), que indica {test}.
  Cirujano: {professional}. Ayudante: {professional.family}. Anestesia: general.
  La enfermera {professional.given} realiza la cura a las {time}.
  Según {professional.family}, no precisa ingreso.
  [Trabaja|Trabajó {span}] como {occupation} en {organisation}.
  Es {occupation}, de baja desde el {date}.
  Viajó a {country} en {date} y estuvo acampando cerca de {place}.
  Sufrió una caída en {place} cuando volvía de {city}.
  Nació en {city} ({country}) y emigró a los {age} años.
  Procede de una zona rural de {region}, con contacto con ganado.
  Atención domiciliaria en {address}.
  Lo encontraron en la vía pública, a la altura de {street}.
  Accidente de tráfico con el vehículo [matrícula|placas] {vehicle}; siniestro {case} de {organisation}.
  Portador de marcapasos [Azure|Accolade] ({maker}), n.º de serie {device}.
  Se empleó [Tisseel|Onyx|Avastin|un stent Wallflex|una malla Prolene]® ({maker}, {city}, {country}).
  Se pautó {drug} ({maker}[|, {country}]) durante {span}.
  Certifico que {mr} {patient}, con [DNI|cédula|RUT] {national_id}, precisa reposo.
  Yo, {patient}, con domicilio en {street}, de {city}, autorizo el procedimiento.
  Afiliada a {organisation} con el número {insurance}; copago de {amount}.
  Abonar {amount} en la cuenta {account}.
  Resultados enviados a {email} y por fax al {fax}.
  Imágenes en {url}, acceso desde {ip_address}, usuario {number}.
  La muestra {case} corresponde a la historia {record}.
  A la edad de {age} años comenzó con {symptom}.
  La {sex=niña} estudia en {organisation}; su {relative} es {occupation}.
  Gestante de {age} años, en la semana {8..40}, que dio a luz un {sex=varón} de {%.###} g.
  {patient.initials}, {sex} de {age} a., {nationality}, con {dx}.
  Retira la medicación en {hospital}.
  Barrera idiomática: traduce un amigo {nationality}, {name}.
  {date}: afebril, sin cambios. {professional.initials}
  Exploración física: TA {100..180}/{50..99} mmHg, FC {50..130} lpm, Tª {36..39},{0..9} ºC, SatO2 {88..99}%.
  Analítica: Hb {7..16},{0..9} g/dl, leucocitos {3..22}.{###}/mm3, plaquetas {%##}.000, creatinina 1,{##} mg/dl.
  Na {128..146}, K 4,{#}, GOT {%#} U/L, LDH {%###}, PCR {%##} mg/L (normal: 0-5).
  [PSA|CEA|CA 19-9|CA-125|TSH|HbA1c|Ferritina|Dímero D]→{%#},{#}→({0..4} - {5..40})
  {drug} {1..9}0 mg [cada 8 horas|1-0-1|c/12 h|vía oral|0-0-1] durante {span}.
  Tratamiento habitual: {drug}, {drug} y {drug}.
  Se suspendió {drug} y se inició {drug}, con buena tolerancia.
  Alergia a {drug}. Exfumador desde hace {span} ({10..60} paquetes/año).
  [Antecedentes Personales|Enfermedad Actual|Pruebas Complementarias|Juicio Clínico|EVOLUCIÓN Y COMENTARIOS|Plan|Impresión Diagnóstica|Examen Físico|Recomendaciones al Alta]:
  Diagnóstico [principal|secundario|de egreso]: {dx} (CIE-10 {A##.#}).
  Signo de [Murphy|Blumberg|Babinski|Lasègue|Homans|Romberg|Tinel] [positivo|negativo].
  [Glasgow|Barthel|Karnofsky|Apgar|Gleason|Mini-Mental|APACHE II|Norton] de {3..15}, EVA {1..9}/10.
  La {test} [reveló|evidenció|puso de manifiesto] {finding}.
  Ante la sospecha de {dx} se solicitó {test}, que resultó normal.
  En los [hemocultivos|urocultivos|cultivos] se aisló {germ} sensible a {drug}.
  Serologías para VIH, VHB, Brucella y Toxoplasma negativas; ANA 1/{%#}0.
  Inmunohistoquímica positiva para CD{3..99}, CK7, S-100 y vimentina; Ki-67 del {5..80}%.
  Tinción de [Ziehl-Neelsen|Gram|rojo Congo|Giemsa|Masson] sin hallazgos.
  Se realizó [intervención de Hartmann|Y de Roux|funduplicatura de Nissen|técnica de Seldinger|incisión de Pfannenstiel|cirugía de Whipple] sin incidencias.
  Se coloca [sonda Foley|catéter doble J|drenaje Jackson-Pratt|aguja de Kirschner|Port-a-Cath] y se sutura con Vicryl {2..5}/0.
  A los {span} de la cirugía permanece asintomático y sin signos de recidiva.
  Tras {span} de seguimiento, la paciente no ha presentado nuevas crisis.
  Es valorado por {specialty} e ingresa en la UCI.
  Interconsulta al {dept}. Control por su Médico de Familia en {span}.
  Abdomen blando, depresible, sin masas ni megalias. Ruidos hidroaéreos conservados.
  Consciente, orientada, normocoloreada. Pupilas isocóricas. Fuerza {3..5}/5.
  Agudeza visual de 20/{2..9}0 en OD y 0,{1..9} en OI; PIO {10..30} mmHg.
  ECG: ritmo sinusal, descenso del ST en V1-V4. FEVI {25..65}%, clase II de la NYHA.
  Estadio pT{1..4}N{0..2}M0, grado {1..4} de [Fuhrman|Nottingham|Clark].
  Estudio genético: variante c.{%###}G>A en [BRCA1|CFTR|EGFR|MLH1]; cariotipo 46,XX.
  Peso {45..110} kg, talla 1,{50..90} m, IMC {18..38}. Dieta de {15..22}00 kcal.
  El postoperatorio cursó sin complicaciones (Figura {1..4}).
  Niega {symptom}, {symptom} u otra sintomatología acompañante.
  Se informa a la familia del pronóstico y de las alternativas terapéuticas.
  Hernia discal L4-L5. Se recomienda rehabilitación {2..3} veces por semana.
  Las células madre se infundieron el día +{1..9}, según protocolo [FOLFOX|R-CHOP|PETHEMA].
  Dolores articulares de predominio matutino. Mejora con el reposo.
  Vía periférica permeable, diuresis de {%###} ml/24 h. Pasa a planta, box {1..12}.
  Microscópicamente se observa proliferación de células fusiformes con escasas mitosis.
  Si presenta {symptom} o empeoramiento, acudirá a Urgencias.
  {person} de {age} años, [alérgica a|en tratamiento con] {drug}, es [remitida|llevada] a Urgencias tras sufrir {symptom}.
  Presentamos a un paciente de {age} años, {sex}, diagnosticado {span} antes de {dx}.
  {person} ({age} años) sin alergias conocidas, intervenido a los {age} de hernia inguinal.
  Recién nacida de {age} días, {relative=hija} de {relative=padres} sanos no consanguíneos.
  Joven {nationality} de {age} años que llegó a {city} en {date}.
  Según [la {relative=madre}|el {relative=padre}|los {relative=abuelos}], el cuadro empezó hace {span}.
  No hay casos similares entre sus {relative=hermanas} ni en la rama de su {relative}.
  A [finales|principios|mediados] de {date} reapareció el cuadro de {symptom}.
  Último control ({date}): sin datos de progresión.
  Desde el año {date} sigue revisiones en {hospital}.
  Vacunas: antigripal {date}, antitetánica {date}.
  Hora de inicio {time}, hora de fin {time}. Instrumenta {professional}.
  {patient} no acudió a la cita del {date}.
  Hablo con {patient.given} por teléfono; {name.given} le prepara el pastillero.
  Cuenta que discutió con {name.given} y se marchó a {city} a casa de su {relative}.
  Agradezco que valoren a {patient}, de {age} años, por {dx}.
  Cuidadora principal: {name}, cel. {phone}.
  Pendiente de plaza en {hospital}; lo gestiona {professional}, de Trabajo Social.
  Presentado en sesión con los doctores {professional.family} y {professional.family}.
  Las muestras se enviaron a {organisation} ({city}) para su tipificación.
  Jubilado, antes {occupation}, con exposición a amianto durante {span}.
  Refiere estancias en {country} y {country}, la última en {date}.
  Nuevo domicilio: {street}, {city}.
  Se revisan las imágenes de {hospital}, estudio {case}.
  Se trasladó a {city} para continuar el tratamiento cerca de su {relative}.
  El {sex=niño} cumplirá {age} años el {date}.
  Cursa baja laboral a través de {organisation} desde el {date}.
  Se midió con un equipo [Cirrus|Pentacam|Cobas 6000] ({maker}, {city}).
  El fondo de ojo mostró edema de papila y pliegues en la membrana de Descemet.
  Bajo anestesia general se practicó laparotomía media, hallándose {finding}.
  La pieza quirúrgica pesaba {%##} g y medía {3..15} x {2..9} x {1..6} cm.
  El diagnóstico anatomopatológico definitivo fue de {dx}, con márgenes libres.
  Recibió radioterapia ({40..70} Gy en {15..35} fracciones) y {drug} a {%#} mg/m2.
  Gasometría arterial: pH 7,{20..48}, pCO2 {30..60}, HCO3 {15..30} mEq/l.
  Sedimento: {5..20}-{25..50} hematíes por campo; proteinuria de {1..6} g/día.
  LCR claro, con {%##} células, glucosa {%#} mg/dl y ADA normal.
  Auscultación: murmullo vesicular conservado, soplo sistólico {1..4}/6 en foco aórtico.
  Precisó intubación orotraqueal y noradrenalina durante las primeras {12..72} horas.
  Actualmente, {span} después, hace vida normal.
  Dada la mala evolución, el Comité de Tumores decidió manejo paliativo.
  Se descartaron {dx} y {dx} como causas del cuadro.
  Espirometría: FEV1 {%###} ml ({40..99}%), índice de Tiffeneau {45..85}.
  Lesiones eritematodescamativas en tronco, con Nikolsky negativo.
  Fractura tipo {1..4} de [Garden|Salter-Harris|Schatzker], tratada con placa LCP.
  Discurso coherente, ánimo bajo, sin ideación autolítica. Hamilton {8..30}.
  Cumple criterios de [Duke|Roma IV|Light|McDonald|Milán] y del DSM-5.
  Hiperseñal en T2 y FLAIR, con realce tras gadolinio (Fig. {1..5}).
  Se extrajeron las piezas {11..18} y {41..48} y se colocaron implantes de 3,75 mm.
  Bebedor de {20..90} g de alcohol al día hasta hace {span}.
  Transfusión de {2..4} concentrados de hematíes, sin reacciones adversas.
  Hemodiálisis lunes, miércoles y viernes por catéter de Hickman.
  Mantoux de {5..20} mm. Baciloscopia y cultivo de Löwenstein negativos.
  {1..6}. {dx}, en tratamiento con {drug}.
  Dieta blanda, deambulación precoz y retirada de puntos en {7..14} días.
  Maniobra de Valsalva negativa. Se coloca en posición de Trendelenburg.
  Hallazgos compatibles con categoría BI-RADS {2..5}. Sin otros cambios.
  Falleció a las {12..72} horas por fallo multiorgánico; no se autorizó la necropsia.
closing: |
  [Fdo.|Fdo|Firmado|Firma]: [{dr} |]{professional}[¶| ]{lic}
  [Atentamente|Un cordial saludo|Saludos],¶{professional}¶{dept}¶{hospital}
  [Correspondencia|Contacto|Dirección postal|Enviar a]: [{dr} |]{professional}. {dept}. {hospital}. {address}. {mail}
  {dr} {professional} {dept} {hospital} {address} {mail}
  [Responsable|Remite|Autor|Informado por]: {professional}[,|.|] {address}[.|] {tel} {mail}
  {professional}¶{hospital}¶{address}¶{tel} Fax: {fax}¶{mail}
  En {city}, a {date}.¶El médico adjunto, {professional}
  Firmado electrónicamente por {professional.listed} el {date} a las {time}
  [Validado|Dictado|Revisado] por: {professional} ([MIR|R2|FEA|Jefe de Servicio|Matrona|DUE])
  [Copia|CC]: {dr} {professional.family}, {hospital}; {name}
  {professional}, {dept}, {hospital}, {city}, {country}. {email}
  {dr} {professional}. Facultad de Medicina, {organisation}. {address} ({email})
  Citas en el {phone} o en {url}
  {professional} - {lic} - {specialty} - {date}
  Firma del paciente: {patient}→Testigo: {name}, DNI {national_id}
  {hospital} | {address} | {tel}
  {professional}¶{street}¶{postcode} {city}[| ({region})]¶{mail}
  {dr} {professional}. {hospital}, {dept}, {street} - {postcode} {city}, {country} {mail}
  Vº Bº {professional}→Residente: {professional}
  Quedo a su disposición en el {phone}.¶{professional}
  Impreso el {date} {time} por {professional.initials}
  Expedido en {city} el {date}, a petición del interesado.¶{dr} {professional}, {lic}
  {professional}, MD, PhD¶{organisation}¶{city}, {region}¶{email}
  Médicos responsables: {professional} / {professional}
  Responsable del tratamiento de datos: {organisation}, {address}.
prose: |
  Según el [artículo|art.|apartado] {reference} [de la Ley de|del Código de|del Reglamento de|del] {term}, el {word} es {word}.
  El {term} fue [desestimado|admitido|archivado] por falta de {word} (véase [pág.|folio|núm.] {reference}).
  [La Ley|La Directiva|El Real Decreto|La Orden] [n.º |núm. ||]{reference} [regula|modifica|no alcanza] el {term}.
  {term}. {term}. {Word} {word}. [Se desestima|Se estima].
  {organisation} [impugnó|confirmó|remitió] el {term}, con cita del art. {reference}.
  El demandante, {mr} {patient}, es un ciudadano {nationality} nacido en {date} y residente en {city}.
  El {date}, {organisation} desestimó el recurso interpuesto por {patient} contra la resolución anterior.
  La parte actora estuvo representada por la procuradora {professional} y asistida por el letrado {professional}.
  Ha sido ponente el Excmo. Sr. D. {professional}, quien expresa el parecer de la Sala.
  Vistos los autos {case}, seguidos a instancia de {patient} frente a {organisation}, sobre despido.
  Se condena al acusado a {span} de prisión y a indemnizar a {name} con {amount}.
  Conforme al artículo {1..300}.{1..4} de la Ley de Enjuiciamiento Civil, las costas se imponen a la parte vencida.
  El Tribunal recuerda que el Convenio no impide al Estado regular la materia mediante Real Decreto.
  La Ley Orgánica {1..15}/{yyyy} y el Código Penal fijan un plazo de veinte días hábiles.
  El testigo {name} declaró que sobre las {time} vio el coche {vehicle} estacionado en {street}.
  La jueza {professional.family} ordenó el traslado de {patient.family} a {city}.
  Comparece {patient}, mayor de edad, {occupation}, vecino de {city}, titular del documento {national_id}.
  Le comunicamos que su solicitud, con referencia {case}, ha sido admitida con efectos de {date}.
  El Arrendatario abonará al Arrendador {amount} mensuales en la cuenta {account}.
  Puede ejercer sus derechos escribiendo a {organisation}, {address}, o a {email}.
  Rogamos indique su número de socio ({number}) cuando llame al {phone}.
  La Junta Directiva aprobó el Plan Estratégico y dio paso a Ruegos y Preguntas.
  El alcalde de {city}, {name}, anunció ayer una inversión de {amount} para rehabilitar {place}.
  «No vamos a dar un paso atrás», aseguró {name.family}, portavoz de {organisation}.
  Un {sex=hombre} de {age} años resultó herido el {weekday} y fue evacuado al {hospital}.
  Las lluvias dejaron sin luz a {%#}.000 hogares de {region} y {region}, según {organisation}.
  {organisation} cerró {date} con pérdidas de {amount}, un {2..40}% más de lo previsto.
  El Gobierno de {country} llamó a consultas a su embajador tras la visita del presidente {nationality}.
  {name} ({age}) marcó en el minuto {1..90} y selló el 2-1 definitivo.
  La investigación, dirigida por {name} y {name}, cuenta con fondos de {organisation}.
  {city} acogerá desde el {date} la XII Feria del Libro.
  {name} ({city}, {date} - {city}, {date}) fue un {occupation} {nationality}.
  {relative=Hija} de un {occupation}, se formó en {organisation} y se exilió en {country}.
  En {date} contrajo matrimonio con {name}, con quien tuvo tres {relative=hijos}.
  Su novela «[La casa del viento|Los días de ceniza|Memoria del agua]» obtuvo el Premio Nacional de Narrativa.
  Durante la Guerra Civil el edificio, joya del Barroco, sirvió de almacén.
  El municipio, situado a {5..90} km de {city}, tiene {%.###} habitantes y limita con {place}.
  {name.given} cerró la puerta despacio y se quedó mirando el patio, donde ya no quedaba nadie.
  —¿Y tú qué sabes, {name.given}? —preguntó su {relative} sin levantar la vista.
  Nadie en {city} recordaba cuándo había llegado don {name.given}, ni por qué los {name.family} lo odiaban.
  Aquella Navidad nevó tanto que, gracias a Dios, no hubo que ir a ninguna parte.
  Cuando {name.given} y {name.given} alcanzaron {place}, amanecía.
  Objetivo: estimar la prevalencia de {dx} en adultos atendidos en {hospital} entre {date} y {date}.
  Se incluyeron {%##} participantes; el {10..60}% presentó {symptom} (OR 1,{##}; IC 95%: 1,1-3,4; p<0,05).
  Los datos se analizaron con SPSS {15..28} mediante las pruebas t de Student y U de Mann-Whitney.
  La expresión de TP53 e IL-6 se cuantificó por Western blot en células HeLa y ratas Wistar.
  Como señalan {name.family} y cols. ({date}), la evidencia disponible sigue siendo escasa.
  El protocolo respetó la Declaración de Helsinki y fue aprobado por el Comité de Ética.
  Sin embargo, buena parte de los vecinos considera que las medidas llegan tarde y mal.
  Actualice Windows, abra Configuración y seleccione Red e Internet.
  El Ministerio Fiscal interesó la confirmación de la sentencia en su Fundamento Jurídico Tercero.
  La autoridad {nationality} denegó el asilo a {patient}, que había salido de {country} con su {relative}.
  Ante mí, {professional}, notario de {city}, se otorga poder a favor de {name}.
  {name.family} dimitió en {date}, tras {span} al frente de {organisation}.
  Gracias por todo, {name.given}; nos vemos el {weekday} a las {time} en {place}.
  La ruta une {city} con {city} y atraviesa buena parte de {region}.
  Según el Anexo II, los equipos cumplirán la norma ISO {%###} y el Reglamento General.
  A sus {age} años, {name} sigue levantándose de madrugada para abrir el negocio.
  Ni {country} ni {country} han ratificado todavía el acuerdo impulsado por {organisation}.
  Pese a todo, el Índice de Precios al Consumo subió {1..9} décimas en el último trimestre.
reference: |
  {1..999}/{yyyy}
  {%.###}/{yy}
  {%.###}-{1..9}/{yyyy}
  {%%.###}/{yyyy}
  {yyyy}/{1..999}/{AA}
  {1..300}-{1..9}
  {1..60}.{1..9}.{1..20}
  {1..400} § {1..9}
  {1..400} ({1..9}) ([a|b|c|d])
  {1..400}, [I|II|III|IV|VI|IX|XII|XXXV]
  {1..500}
  {1..99}
  {%##}-{%##}
term: |
  {Word}
  {Word} {Word}
  {Word} de {Word}
  {Word} {Word} de {Word}
  {AAA}
  {AA}
  {AAAA}
  {Word} ({AAA})
