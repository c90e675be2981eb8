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
  {d} {mon} {yyyy}
  {yyyy}/{mm}/{dd}
  {d}.{m}.{yy}
  {d} de {month} del {yy}
  {dd}-{mm}-{yy}
  {dd}/{mm}/{yyyy}
  {d} de {month} de {yyyy}
  {d}[/|-]{month}[/|-]{yy}
  {month} {d} de {yyyy}
time: |
  {0..23}:[00|15|30|45|05]
  0{1..9}:{10..59}[|:00]
  {10..23}[:|.]{10..59}
  {1..12}:{10..59} [AM|pm|PM|am]
  {7..23}:[00|10|20|30|40|50]
age: |
  {18..95}
  {18..95}
  {18..95}
  {2..17}
  {2..99}
  [dos|tres|cinco|siete|nueve|once|catorce|diecisiete|veintitrés|cuarenta|cincuenta y ocho|sesenta y dos|ochenta]
  {18..95}
  {60..102}
sex: |
  [varón|mujer|hombre|Varón|Mujer|masculino|femenino|Masculino|Femenino|femenina]
sex_field: |
  [{sex=H}|{sex=M}|{sex=F}|{sex=V}|{sex}|{sex}]
person: |
  [{sex=Varón}|{sex=Mujer}|{sex=Hombre}|{sex=Niña}|{sex=Niño}|Paciente {sex}|Paciente de sexo {sex}|Paciente|Adolescente {sex}|Se trata de una {sex=mujer}|Atendemos a un {sex=varón}|Enfermo]
relative: |
  [madre|padre|madre|padre|esposa|marido|esposo|hija|hijo|hermana|hermano|abuela|abuelo|tía|tío|primo|sobrina|nieto|nuera|yerno|cuñada|pareja|mamá|papá|suegra|cónyuge]
  [madre|padre|hermano|hija|abuela materna|tío paterno|abuelo paterno|prima]
  [nieta|sobrino|cuñado|suegro|novio|novia|exmarido|exmujer|expareja|padrastro|madrastra|hijastra|bisabuela|hermanastro|hija|hijo|esposa|hermana|mamá|madre|hno|hna]
occupation: |
  [albañil|agricultor|ama de casa|maestra|profesor|camionero|camarera|mesero|cocinera|minero|pescador|ganadero|soldador|carpintero|fontanero|plomero|electricista|mecánico|peluquera|costurera|contadora|contable|comerciante|vendedor ambulante|taxista|chofer|policía|militar|bombero|estudiante|ingeniera|arquitecto|periodista|pintor|panadero|carnicero|jardinero|empleada doméstica|auxiliar administrativa|secretaria|cajera|dependienta|obrero|jornalero|músico|futbolista|veterinaria|informático|marinero|repartidor|vigilante de seguridad|funcionaria|empresario|operario de fábrica|conductor de autobús|limpiadora|bibliotecaria|escritora|docente|pastor|economista]
  [enfermera|abogado|administrativo|mecánica|tornero|encofrador|gruista|transportista|temporero|celador|azafata|carnicera|zapatero|modista|cartero|ferroviario|apicultor|campesino|gasfíter|colectivero|operaria|teleoperadora|mozo de almacén|guardia civil|chapista|escayolista|cristalero|pastelera|auxiliar de vuelo|profesora de instituto|cuidadora de ancianos|peón agrícola]
nationality: |
  [español|española|mexicano|mexicana|argentino|argentina|colombiano|colombiana|peruano|peruana|chileno|chilena|venezolano|venezolana|ecuatoriano|boliviana|cubano|dominicana|hondureño|salvadoreña|guatemalteco|paraguaya|uruguayo|nicaragüense|marroquí|rumano|rumana|senegalés|nigeriana|chino|francés|francesa|alemán|británica|italiano|portuguesa|ucraniana|ruso|estadounidense|brasileña|pakistaní|haitiano]
amount: |
  {%#}.{###} [euros|€|pesos|pesetas|soles|bolívares|EUR]
  {%##},{##} [€|euros|dólares]
  [$|US$ |S/ |$ |USD ]{%},{###}[.00|]
  [{2..90}|dos|quince] [millones de|mil] [euros|pesos|dólares]
saint: |
  [San Juan de Dios|San Rafael|Santa Lucía|San Vicente de Paúl|Santa Cristina|San Pedro|San Agustín|Santa Bárbara|San José|Virgen del Rocío|Virgen de la Salud|Virgen de las Nieves|Nuestra Señora del Rosario|Sagrado Corazón|Reina Sofía|Infanta Elena|San Martín|Simón Bolívar|Benito Juárez|La Merced|Los Álamos|El Carmen|Las Américas|La Esperanza|del Mar|del Norte]
  [San Camilo|Santa Teresa|San Isidro|Santa Ana|San Lázaro|San Roque|Santa Marta|San Francisco de Asís|Santo Domingo|San Jorge|Santa Rosa de Lima|San Borja|Sant Pau|Santa Tecla|Virgen de la Luz|Virgen del Puerto|Ntra. Sra. de Guadalupe|Nuestra Señora de la Paz|Cristo Rey|Sagrada Familia|Príncipe de Asturias|Infanta Cristina|Padre Hurtado|Eva Perón|Miguel Hidalgo|José Martí]
  {spot}
road: |
  {faker_street}
  [Calle|C/|C/.|c/|Avda.|Av.|Avenida|Paseo|Pº|Plaza|Pza.|Ronda|Camino|Travesía|Rúa|Carrer|Pasaje|Jr.|Calzada|Blvd.|Glorieta] {road_name}
  [Calle|C/|Av.|Avda.|Avenida] {road_name}
  [Bv.|Bulevar|Priv.|Privada|Cerrada|Prol.|Andador|Callejón|Cjón.|Pje.|Psje.|Jirón|Trav.|Trva.|Pl.|Plza.|Pso.|CL|AV|Avd.|Cmno.|Cuesta|Rambla|Passeig|Avinguda|Circuito|Diag.] {road_name}
  [calle|c/|avda|av.|plaza|pasaje] {road_name}
  C/{road_name}
road_name: |
  [{given} {family}|{family}|{saint}|de {city}|Doctor {family}|General {family}|Profesor {family} {family}]
  [Mayor|Real|de la Constitución|Independencia|los Olivos|9 de Julio|5 de Mayo|Insurgentes Sur|del Sol|de la Estación|Libertad|las Acacias|Gran Capitán|Reyes Católicos|Corrientes|Río Ebro]
  [16 de Septiembre|20 de Noviembre|25 de Mayo|12 de Octubre|18 de Julio|Dos de Mayo|Niños Héroes|Reforma|O'Higgins|Rivadavia|de la Iglesia|del Molino|Nueva|Ancha|las Eras|Hernán Cortés|Alfonso XIII|Juan XXIII|Pío XII|Sant Antoni|de l'Església|Pablo Neruda]
floor: |
  [{1..9}º A|{1..9}º B|{1..9}D|{1..9}º izda|{1..9} Der|bajo C|{1..6}º {1..4}ª|piso {1..14}|depto. {%##}|Int. {1..20}|portal {1..5}, {1..8}ºC|esc. 2, ático|apto {%##}]
  [bajos|entlo. {1..4}ª|pta. {1..20}|{1..9}º dcha.|{1..9}-{A}|blq. {1..9} {1..5}º{A}|PB|dpto. {A}|casa {1..30}|torre {1..6} apto {%##}|of. {%##}|local {1..9}]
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
  {road} {%##}
  {road}
  [Cra|Cl|Cll|Kr|Tv.|Dg.|Av. Calle] {1..150}[|A|B| Sur| Bis] # {1..99}[|A|C]-{10..99}
  [Lugar|Lg.|Partida|Paraje|Cortijo|Barriada|Bda.|Caserío|Diseminado|Parcela] {spot}[,|] [{1..60}|s/n]
  [Mz.|Mza.|Manzana] {1..40} [Lt.|Lote|Casa] {1..30}
  Ruta {1..40} km {1..300}
  {road} #{%###} [int.|depto.|interior] {1..20}
  {road}[, | ]{1..199}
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
  {hospital.primary}
  [{hospital.home}|{hospital.other}]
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
  [{organisation.firm}|{organisation.school}|{organisation.plan}|{organisation.help}]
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
  [6|7|9]{##}.{##}.{##}.{##}
  [6|9]{##}[-|.]{###}[-|.]{###}
  [6|9]{##}-{##-##-##}
  [6|7]{########}
  9{# ### ####}
  [55|33|81] {#### ####}
  [{%#########}|{%## ### ## ##}|3{#########}|09{########}]
  [011|0351|0261|11|15][ |-]{%###-####}
  [+57 3{## #######}|+51 9{## ### ###}|+569{########}|+593 9{# ### ####}|+58 4{##-#######}|+598 9{# ### ###}|+34{%########}|(60{%}) {### ####}|9 {#### ####}|{%##-####}|800 {### ####}]
fax: |
  {phone}
national_id: |
  [{########A}|{##.###.###-A}|X{#######A}|Y-{#######-A}|{##.###.###}|{%#.###.###-#}|{AAAA######AAAAAA##}|V-{########}|{%#########}]
record: |
  [{%######}|{#######}|{%#####}|{########}|{##-##-##}|HC-{######}|{######/##}|{%####}]
  [{%## ###}|{%.###.###}|{%#.###}|{%##.###}|{##/#####}|{A-######}|{yy}-{######}|00{######}|{%###}|{%#####-#}|{%#######}]
insurance: |
  [{## ######## ##}|{##/########/##}|{##-########-##}|{############}|{AAAA##########}|AN{##########}]
account: |
  [ES{## #### #### ## ##########}|ES{## #### #### #### #### ####}|{##################}|{###-######-##}|{#### #### #### ####}]
licence: |
  [{#########}|{##/##/#####}|{## ## #####}|{%####}|{##-#####}|{%######}|{%#.###}]
  [{##-####-##}|{%###}|{##/#####}|{%#######}|{%###}/{yy}|{A-#####}]
vehicle: |
  [{#### AAA}|{####-AAA}|{A-####-AA}|{AA ### AA}|{AAA-###}]
  [{AAAA-##}|{AAA ###}|{####AAA}|{AAA-##-##}|{AA-##-##}|{AAA-###-A}|{AA###AA}|{#### AAA}]
device: |
  [{AAA######A}|SN-{########}|{##A#####}|{AA-####-###}|{%#########}]
  [{AAA######}|{%#######}|{AA####-######}|{##AA#####}|{A#A######}|{%#####}]
case: |
  [{%#########}|{########}|{%##}/{yyyy}|B{##-#####}|{yyyy}-{######}|EP{#######}]
  [{yyyy}{######}|{%######}|{yy}-{#######}|U{########}|{%###-######}]
number: |
  [{%#####}|{A-#####}|{AA######}|{###-###}|{##/####}]
c: |
  [: |: |: |: |:|:→| ]
e: |
  [¶|¶|.¶|.¶|   |→| | - ]
dr: |
  [Dr.|Dra.|Dr.|Dra.|Dr|Dra|Dr/a.|Doctor|Doctora|Prof.|Lic.]
  [Dr.|Dra.|dr|dra|dr.|dra.|Dra|doctora|Lcda.|Lcdo.|Mtra.|Psic.|Enf.|Klgo.|Obst.|Q.F.B.]
mr: |
  [Sr.|Sra.|D.|Dña.|don|doña|señor|señora]
  [Sr.|Sra.|Dª|D.ª|D.|Srta.|sr|sra|Don|Doña]
f_name: |
  [Paciente|Nombre|Nombre y apellidos|Nombre completo|Nombre del paciente|Usuario|Afiliado]{c}{patient}
  [Apellidos y nombre|Paciente|Titular]{c}{patient.listed}
  [Nombre|Nombres]{c}{patient.given}{e}[Apellidos|Apellido]{c}{patient.family}
  Primer apellido{c}{patient.family}{e}Nombre{c}{patient.given}
  [Pte|Pte.|Pac.|Paciente|Nombre|Residente|Asegurado|Beneficiario|Interesada|Trabajador|Alumno|Apellido y nombre|Nombre y apellidos][: |: |:| ]{patient.long}
  [Apellido paterno|Ap. paterno|1er apellido]{c}{patient.family}{e}[Apellido materno|Ap. materno|2º apellido]{c}{patient.second}{e}Nombre(s){c}{patient.given}
f_id: |
  [NHC|N.H.C.|Nº Historia|Historia clínica|HC|Expediente|Ficha|Nº H.ª|Registro]{c}{record}
  [NHC|HCL|ID paciente]{c}{record}
  [DNI|NIF|NIE|CURP|RUT|C.C.|Cédula|Documento|Pasaporte]{c}{national_id}
  [NSS|NUSS|NASS|Nº Seguridad Social|CIP|Tarjeta sanitaria|Nº de afiliado|Póliza]{c}{insurance}
  [Episodio|Nº de episodio|Folio|Nº petición|Ingreso nº|Nº biopsia|Orden]{c}{case}
  {id}
  {id}
f_demo: |
  [Fecha de nacimiento|F. Nac.|FN|Nacido el|Nacimiento]{c}{date}
  Edad{c}{age}[ años| años| a| meses|]{e}[Sexo|Género]{c}{sex_field}
  [Sexo|Género]{c}{sex_field}
  [Ocupación|Profesión]{c}{occupation}
  [Nacionalidad{c}{nationality}|País{c}{country}|Lugar de nacimiento{c}{city}|País de origen{c}{country}]
  [Estado civil{c}casado|Grupo sanguíneo{c}A+|Alergias{c}No conocidas|Cama{c}{%##}|Prioridad{c}Preferente]
  [F.N.|Fec. nac.|F. nacim.|Nac.|Nacida|Fecha nac]{c}{date} ({yrs})
f_addr: |
  [Domicilio|Dirección|Residencia habitual]{c}{address}
  [Domicilio|Dirección]{c}{street}{e}[Localidad|Población|Municipio|Ciudad|Comuna]{c}{city}{e}[CP|C.P.|Código postal]{c}{postcode}
  [Provincia|Estado|Departamento]{c}{region}
  {tel}
  [Contacto|Acompañante|Responsable]{c}{name} ({relative})
  [Dom.|Domicilio|Dir.|Direcc.]{c}{street}, {place.area}, [C.P. {postcode}, |]{city}[|, {region.short}]
f_visit: |
  [Fecha|Fecha de ingreso|Fecha de alta|F. consulta|Egreso|Fecha de toma|Emitido]{c}{date}[| {time}]
  [Médico|Médico responsable|Facultativo|Solicitante|Médico tratante|Cirujano|Atendido por]{c}[{dr} |]{professional}[| {lic}]
  [Servicio|Unidad|Especialidad]{c}{specialty}
  [Centro|Procedencia|Establecimiento]{c}{hospital}
  [Aseguradora|Obra social|Mutua|Empresa|Previsión]{c}{organisation}
  [Solicita|Remite|Peticionario|Atiende|Realiza|Responsable|Méd. ref.|Enfermera|Cupo|Tratante]{c}[{pro}|{professional.listed}|{doc_name}]
  [Ubicación|Unidad|Destino|Sala]{c}{ward}{e}{bed}
  [Entidad|Financiador|Cobertura|EPS|Compañía|Asegurador|O. Social|Convenio]{c}{organisation.plan}{e}{id_plan}
field: |
  [{f_id}|{f_demo}|{f_addr}|{f_visit}]
lic: |
  [Nº Col.|Col.|Colegiado nº|Núm. colegiado|Céd. Prof.|M.N.|M.P.|CMP|Reg. Médico][:|] {licence}
  [col.|Col|NºCol.|Nº colegiada|Cgdo.|N.º de colegiación|CNP|Cédula profesional|Céd. Esp.|C.P.E.|MN|MP|Mat.|Matrícula profesional|RM|R.M.|T.P.|Registro médico|RNE|CEP|MPPS|Reg. MSP][:||] {licence}
tel: |
  [Tel.|Tel|Teléfono|Tfno.|Tlf|Móvil|Cel.|Telf.][:|] {phone}
  [TF|Tf.|tlfno|tfno|Tlfn|Fono|fono|Celular|cel|Móv.|WhatsApp|Tel. fijo|Tel. contacto|Telèfon|T.|Nº de contacto|Conmutador|Centralita][:||] {phone}
mail: |
  [E-mail: |Email: |Correo electrónico: |Correo: |e-mail |]{email}
address: |
  {street}[, |. | | - |¶]{postcode}[ | |, | - ]{city}
  {street}[, |. | ]{postcode} {city} ({region})
  {street}[, |. ][C.P. |CP |]{postcode}[,|.|] {city}[, |. ]{country}
  {street}, {city}, {region}[|, {country}]
  {street}, {place.area}, [C.P. |]{postcode}[,|] {city}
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
  {hospital}¶{ward}→{bed}¶{pt}  {yrs}¶{id_record}  {id_case}
  {id_case} {id_record} {id_plan}¶{patient.listed} {yrs} {id_nat}¶{street} {postcode} {city} {tel}
  Nombre{dots}{patient.long}¶Historia{dots}{record}¶Nacimiento{dots}{date}¶Población{dots}{city}¶Solicitante{dots}{professional.listed}
  Paciente:{pt} Edad:{age} Sexo:{sex_field} ID:{record}¶Fecha estudio:{date} Acceso:{case.lab}
  [evolutivo|Comentarios de enfermería|Hoja de incidencias|Relevo|Entrega de turno|Pase de guardia] {ward} {date.short}¶{bed} {patient.given} {yrs} {id_record}
  {hospital.primary} - [cupo|agenda|consulta] {doc_name}¶{pt} {yrs} {id_plan}
  [ACTA|Acta de reunión|Sesión clínica|Comité de Mama|Reunión de equipo] {date}¶[Asistentes|Presentes|Participan]: {mate} ({svc}), {mate} ({svc}), {pro}, {mate} y {mate}.¶[Ausentes|Disculpan]: {mate}
  De: {professional.listed}¶Enviado el: {weekday}, {date} {time}¶Para: {professional}; {professional}¶CC: {svc}¶Asunto: [RE: |RV: |Fwd: |][cita|resultados|duda|traslado] {patient.family} [URGENTE|pendiente|{abbr_test}|]
  El {wd}, {date} a las {time}, {name} (<{email}>) escribió:¶> [Hola|Buenas|Estimada] {professional.nick},
  {date.short}, {time} - {first}: [Buenos días doctora|Hola, perdone la hora|Buenas, una consulta]
  {machine}   [SN|S/N|Nº serie] {device}¶ID: {record}   {patient.listed}¶{date} {time}   25 mm/s 10 mm/mV   FC {50..120}  PR {120..220}  QTc {380..490}
  {hospital.other}¶{street} - {city}¶{id_case}→Extracción: {date} {time}¶{f_name}→{id_nat}¶PRUEBA→RESULTADO→UNIDADES→VALORES DE REFERENCIA
  NOTA DE [INGRESO|EGRESO|EVOLUCIÓN] - {hospital.primary}¶{f_name}¶CURP {national_id.curp}  NSS {national_id.imss}¶{street}, {place.area}, {city}, {region.short}
  {hospital.other}  NIT {national_id.dots}¶{patient.long}  CC {national_id.dots}  {yrs}¶Entidad: {organisation.plan}  Régimen: [Contributivo|Subsidiado]  {id_case}
  Dato de Atención de Urgencia N° {case}¶{hospital.primary}, {city}¶{pt} RUN {national_id.rut} Previsión {organisation.plan} Categoría C{1..5}
  {hospital} - {street} ({postcode}) {city}¶{f_name}  DNI {national_id.dots}  {id_record}¶Obra Social: {organisation.plan} Af. N° {insurance.policy}
  PARTE DE ASISTENCIA [SVB|SVA|UME]¶Aviso {case.file}  Vehículo {vehicle}  {date}¶Activación {time} Llegada {time}¶Lugar: {street}, {town}¶Dotación: {mate} (TES), {mate} (DUE)
  INFORME SOCIAL  Expte. {case.file}¶{mr} {patient.long}, {yrs}, {id_nat}¶Persona de referencia: {name} ({relative}) {phone}
  {hospital.home}¶Libro de incidencias - {wd} {date.short}¶Residente: {patient}  {bed}  Turno: {mate}
  HOJA QUIRÚRGICA  {date}  Quirófano {1..12}¶{f_name}  {id_record}¶Cirujano: {pro}  1er Ayte.: {mate}  Anestesia: {mate}  Circulante: {professional.nick}
  Hora→Paciente→NHC→Motivo¶{time}→{patient.listed}→{record}→{abbr_dx}¶{time}→{name.listed}→{record}→{abbr_test}
  nhc;apellidos;nombre;fnac;tel;municipio¶{record};{patient.family};{patient.given};{date};{phone};{city}
  | Cama | Paciente | Edad | Ingreso | Dx |¶| {%##} | {patient} | {age} | {date.short} | {abbr_dx} |¶| {%##} | {name} | {age} | {date.short} | {abbr_dx} |
  FAX¶Para: {hospital.other}  Fax: {fax}¶De: {pro}  {tel}¶Fecha: {date}  Páginas: {1..9}
  INTERCONSULTA {case.file}  [Normal|Preferente|Urgente]¶Origen: {svc} ({mate}, {ext})  Destino: {svc}¶{pt} / {yrs} / {id_record} / {bed}
  Llamada [entrante|saliente|recibida] {stamp}¶Llama: {someone} ({relative}) desde {phone}¶Por: {pt}, {id_plan}
  {organisation.plan}¶PARTE DE ACCIDENTE DE TRABAJO {case.file}¶Trabajador: {pt}  {id_nat}¶Empresa: {organisation.firm}  Puesto: {occupation}
  {organisation.school}¶Informe psicopedagógico¶Alumno/a: {patient}  Curso: {1..6}º Primaria  Tutora: {name}¶{relative=Madre}: {name}  {relative=Padre}: {name}
  RN de {name.long}¶Nacimiento {date} {time}  {sex_field}  {%###} g  Apgar {6..9}/{9..10}¶{id_record}  Matrona: {mate}
  CERTIFICADO DE DEFUNCIÓN Nº {case}¶{mr} {patient.long}, {id_nat}¶Fallecimiento: {date}, {time} h, en {city}
  FACTURA {case.file}  {date}¶{hospital.other}  CIF {national_id.cif}¶Cliente: {pt}, {address}¶Total: {amount}
  [Caso|Paciente|Cama] {1..20}[.|:| -] {patient}, {yrs}, {id_record}
  {svc} - {ward}¶{heading}: {abbr_dx}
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
  [S. aureus|E. coli|E. faecalis|P. mirabilis|S. pyogenes|S. agalactiae|H. influenzae|C. difficile|A. baumannii|M. catarrhalis|E. cloacae|B. fragilis|C. glabrata|N. gonorrhoeae|Klebsiella BLEE|SAMR|SCN|Serratia|Listeria|Legionella|Nocardia|Bartonella|Rickettsia|Giardia|Leishmania|Aspergillus|Gardnerella|Campylobacter|Shigella|VRS|CMV|Influenza A]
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
  {abbr_dx}, {abbr_dx}, {abbr_dx}. {abbr_note}.
  AP: {abbr_dx}. {abbr_dx} en tto con {brand}. {abbr_dx}.
  {heading}: {abbr_dx} [vs|+|secundaria a|sobre|con] {abbr_dx}
  {heading}: {frag}. {frag}.
  {heading}
  {abbr_note}. {abbr_note}. {abbr_note} [sin hallazgos|normal|conservados|ok].
  {abbr} {abbr} {abbr}
  [Pido|Solicito|Pte|Pdte.|Se cursa|Falta|Repetir] {abbr_test}, {abbr_test} y {abbr_test}
  {abbr_test} [sin alteraciones|normal|compatible con {abbr_dx}|neg|en rango|no concluyente]
  [Portador de|Se retira|Precisa|Se inicia|Continúa con|Candidata a] {abbr_care} [y|+|/] {abbr_care}
  {abbr_dx} [descompensada|agudizada|de novo|en estudio|resuelta|estadio {1..4}|grado II], {abbr_care} si empeora
  [Descartar|D/|Sospecha de|Pble.|Obs.|A/D] {abbr_dx}. IC a {svc}.
  {frag}. {frag}. {frag}.
  {frag}, {abbr_note}. {frag}.
  {frag}. [Toma|Lleva|Pongo|Doy|Administro|Dejo|Retiro] {brand} [y cede|por dolor|según pauta|de rescate|].
  {brand} {1..9}0 {scheme}, {brand} {scheme}
  - {brand} [5|10|20|25|40|100|500|850] mg {scheme}
  {brand} [Forte|Retard|Plus|Flas|Duo|Pediátrico|Complex] {scheme} [x {3..14} días|hasta revisión|]
  [Cambio|Paso|Roto] de {brand} a {brand} por [intolerancia|desabastecimiento|falta de efecto|tos]
  [Alérgica a|Exantema con|Mareo con|No tolera|Mejor con|Bien con|Sigue con|Profilaxis con] {brand}.
  [Subo|Bajo|Suspendo|Renuevo|Añado|Mantengo] {brand} y {drug}
  [Exforge 5/160|Janumet 50/1000|Seretide 25/250|Targin 10/5|Atozet 10/20|Sinemet 25/100|Symbicort 160/4,5|Augmentine 875/125|Coaprovel 300/12,5|Duodart 0,5/0,4] {scheme}
  Insulina [NPH|rápida|Lantus|Mixtard] {8..24}-{0..12}-{6..18}, glucemias {90..250}/{90..250}/{90..250}
  Cura con {product} y {product} cada {2..3} días.
  [Se coloca|Cambio|Se aplica|Usa|Traen|Faltan unidades de] {product}[ en sacro| en talón||]. {frag}.
  [Equipo|Estudio realizado en|Monitorizado con|Procesado en|Lleva un|Calibrado el] {machine}[.|, modelo {AA###}.| v{1..9}.{0..9}.]
  [Enfermedad de|Síndrome de|Sd.|Sd. de|Enf. de|Sme. de|Sospecha de|Descartado] {ep_dx}[.| en seguimiento.| leve.]
  {ep_dx} [conocido|estable|en remisión|de larga evolución|sin tratamiento], {abbr_dx}.
  AF: {relative} [con |]{ep_dx}, {relative} {abbr_dx}.
  {ep_sign} [+|-|negativo|positivo|(+)|(-)|dudoso], {ep_sign} [neg|+|ausente|bilateral].
  [No|Sin|Se explora|Test de|Maniobra de|Prueba de] {ep_sign} [ni|y] {ep_sign}.
  {ep_scale} {1..30}, {ep_scale} {0..9}, {ep_scale} {1..20}.
  [Escala de|Índice de|Clasificación de|Puntuación de|Test de] {ep_scale}: [{1..40} puntos|II|III|grado {1..4}|B]
  [Grado|Estadio|Tipo|Clase] [I|II|III|IV|IIb|{1..4}] [de|según] {ep_scale}.
  Barthel {20..100}[|/100], Lawton {0..8}/8, Pfeiffer {0..9} errores
  [Técnica de|Reparación tipo|Intervención de|Operado según|Plastia de|Procedimiento de] {ep_op}[, sin complicaciones.|.| modificada.]
  IQ: {ep_op}, {abbr_care}, amigdalectomía.
  [Se deja|Se utiliza|Se retira|Preparar|Mantiene|Con] {ep_thing} [y {ep_thing}|n.º {8..22}|{10..24} Fr|].
  [Se identifica|Sin alteraciones en|Lesión próxima a|Dolor sobre|Se respeta] {ep_part}.
  [Crece|Positivo para|Colonizado por|Urocultivo:|Frotis:|Aislamiento de contacto por] {germ} [>100.000 UFC|y {germ}|multisensible|en 2/2 frascos|]
  {analyte}→{1..200}[,{#}|]→{unit}→{1..40} - {41..200}
  {analyte} {10..99}, {analyte} {1..9},{#}, {analyte} {%##}, {analyte} {10..99}
  {analyte} ........ {1..300}.{#} {unit} [*|H|L|(alto)|]
  {analyte} {1..99} > {1..99} > {1..99} (previa {%##})
  Leucos {4..19}.{#}00 (N {40..90}%), plaq {1..4}{##}.000, dímero {1900..2030}
  [EVA|ENA|Dolor|EVN|Disnea|Ánimo|Prurito] {1..10}/10 [que baja a {0..4}/10|en reposo|al caminar|tras analgesia|]
  [TA|PA|Tensión] {10..17}/{6..9}[,| y luego {10..15}/{6..9},] pulso {55..110}
  Apgar [{6..9}/{9..10}|{5..8}/9/10|{7..9}-{9..10}], pH 7,{15..35}, Silverman {0..3}, peso {1900..4100} g
  [Glasgow {9..15}/15|MMSE {12..30}/30|MoCA {10..28}/30|Tinetti {10..28}/28|Ganglios {0..9}/{10..24}|Cilindros {1..6}/12|ROT 2/4|Soplo {1..3}/6]
  [BM|Fuerza|Balance muscular] {2..5}/5 en MSD y {2..5}/5 en MID; AV {1..10}/10
  Ciclo {1..6}/{6..12} de [FOLFIRI|CAPOX|ABVD|FLOT|AC-T|Carbo-Taxol|R-DHAP], días 1, 8 y 15
  Sesión {1..10}/{10..20}: [Codman|Williams|McKenzie|Kegel|Klapp|Frenkel], 3x10, US y TENS
  [Gestación de|EG|Embarazo de] {20..41}[+|.|,]{0..6} [SG|sem|SDG], G{1..5} P{0..2} C{0..2}, FM {3..6}/{26..31}
  Dilatación {2..9} cm, I plano de Hodge, Leopold: cefálica, Hamilton negativo
  Sutura con [seda|Prolene|Monosyn|nylon|Dexon] {2..6}[/|-]0, puntos de [Donati|Allgöwer|Lembert]
  [CIE-10|CIE|CIAP|Cód.|Dx|CUPS|GRD] [{A##.#}|{A##}|{A###}|{%##.##}|{%#####}] {dx}
  [pT{1..4}a pN{0..2}|cT{1..4}N{0..3}M{0..1}|ypT0N0|T{1..4}bN1Mx], R0, G{1..3}, [RE 90% RP 40% HER2 1+|MSS|Gleason 3+4|FIGO IIIC]
  [KRAS G12C|JAK2 V617F|ALK|ROS1|BCR-ABL|HLA-B27|NPM1|FLT3-ITD|IDH1 R132H|HFE C282Y|Factor V Leiden] [positivo|no detectado|mutado]
  [Tinción|Técnica|Coloración] de [Papanicolaou|Perls|Grocott|PAS|Warthin-Starry|Wright|Van Gieson|azul Alcián]: células de [Reed-Sternberg|Paneth|Langerhans|Kupffer|Hürthle|Leydig]
  [C5-C6|D12-L1|L3-L4|T11] con [protrusión|acuñamiento|estenosis]; serie {2..9}, imagen {10..200}
  [Triaje|Prioridad|Clasificación] [Manchester|SET|ESI|MTS] [Amarillo|Verde|Rojo|Azul|nivel {1..5}], {bed}
  [Pasa a|Ingresa en|Procede de|Traslado a|Pendiente de cama en|Alta de] {ward}[, {bed}|.| a cargo de {svc}.]
  {ward} - {svc} - {bed}
  [Aviso a|Llamo a|Lo ve|Valorado por|Comentado con|Derivo a|Sigue en|Hablo con] {svc}[ de guardia|, que no ve urgencia|.| y {svc}.]
  [Avisada|Informado|Lo revisa|Acude|Pendiente de|Firma] {role} [de turno|de planta|de guardia|responsable|].
  [Acude a|Viene de|Se cayó en|Lo gestionan en|Estuvo en|Preguntará en|Vuelve a] {generic_place}.
  Vive en [piso sin ascensor|casa de campo|zona rural|vivienda tutelada|Residencia|un tercero|planta baja|situación de calle], [sola|solo|con apoyo].
  [Tramitar|Solicitada|Entrego|Tiene|Renovar|Se activa|Explico] {admin} [y {admin}|hoy|por registro|].
  Consta en [Diraya|Selene|Jimena|IANUS|Abucasis|OMI|SAP|Horus|eCAP|Rayen|PACS|Osabide]; lo paso a [Excel|Word|PDF|Teams].
  Cursa {1..4}º de [ESO|Primaria|Bachillerato|Básico]; suspende [Lengua|Inglés|Matemáticas|Historia]; juega a [Fortnite|Minecraft|la Play].
  Pasa horas en [TikTok|Instagram|YouTube|Netflix|WhatsApp] y toma [Red Bull|Monster|Coca-Cola|Cola Cao].
  Balance [+|-]{%##}, ingesta {1900..2030} ml, diuresis {1950..2025} cc
  [Episodio|Crisis|Sesión|Dosis|Intento|Muestra|Bolsa] [nº|n.º|número] {1..30}, [sin incidencias|bien tolerada|autolimitada]
  Revisión en {1..3}-{4..6} [semanas|meses|días], antes si {symptom}. Si empeora, llamar al [112|061|911|131].
  Vacunas: [Prevenar 13|Bexsero|Gardasil 9|Shingrix|Infanrix Hexa|Rotateq|Nimenrix|Comirnaty|BCG|SRP], {1..3}ª dosis; peso P{3..97}
  [Dolores difusos|Angustia nocturna|Mejoría franca|Luz intestinal libre|Pilar amigdalino íntegro|Clara mejoría|Campos limpios|Bases libres|Cabeza normal|Rosada y activa|Blando|Marcha estable|Cuello móvil|Remedios caseros]. {frag}.
  Según [protocolo|guía ESC|GEMA|GesEPOC|criterios STOPP|Cockcroft-Gault|CKD-EPI|Hadlock|Friedewald|ficha técnica|Teichholz|NANDA], [sin cambios|ajustar dosis|riesgo bajo].
  NANDA 00{###} [Riesgo de Caídas|Dolor Agudo|Ansiedad|Deterioro de la Movilidad]; NIC {%###}, NOC {%###}
  pte [refiere|dice q tiene|c/|con] {symptom} dsd hace {2..9}d, [no fiebre|tb mareo|xq no tomó la medicación|s/p]
  {role} {mate} [avisada|informado|realiza la cura|canaliza vía|administra {brand}|lo valora|toma constantes].
  [Aviso a|Avisado|Informo a|Se comunica a|Lo comento con|Consultado con|Hablado con] {mate}[ ({role})| de {svc}|, {role},|] [que pauta {brand}|y esperamos|que acude].
  [Comentado|Visto|Revisado|Valorada|Discutido|Consensuado] con {mate}[: {abbr_test} y ver|, de acuerdo|. {frag}].
  [Lo ve|La verá|Opera|Pasa visita|Lo lleva|Cubre|Informa|Firma|Me releva] {mate} [mañana|el {weekday}|esta tarde|].
  [Cita con|Pedir hueco a|Dejo nota a|Pregunta por|Preguntar por|Se lo paso a|Derivo a] {professional.nick} [para {abbr_test}|de {svc}|({role})|en {ward}]
  {mate} [pauta|suspende|indica|prefiere|mantiene|no quiere] {brand}[.| y {abbr_test}.]
  [Por orden de|Según indicación de|OK de|VºBº de|A cargo de|Paciente de|x indicación] {doc_name}, {abbr_care}
  {frag}. {frag}. {mate}[| {role}|, {role}]
  {frag}, {abbr_test} ok. [{professional.ini}|({professional.ini})|/{professional.ini}|{professional.login}]
  [Asisten|Equipo|De guardia|Turno|Participan]: {mate}, {mate}, {mate} y {mate}
  {role}: {mate}[ / |. |  ]{role}: {mate}
  [Ayte.|Anest.|Instrumentista|Circulante|Perfusionista|Ecografista]: {mate}[/|, | y ]{mate}
  [Dres.|Dras.|Drs.] {professional.word} y {professional.family} ({svc})
  Su [MAP|pediatra|psiquiatra|enfermera|fisio|matrona|trabajadora social] [({pro})|es {pro}|{professional.nick}] [está al tanto|- {hospital.primary}|]
  ¿[Lo miras tú|Puedes verla|Le llamas tú], {professional.nick}? Si no, se lo pido a {mate}.
  {professional.nick}, [te dejo|mira|cuando puedas revisa|porfa pide] {abbr_test} de {patient}
  [Acude con|Viene con|Acompañada por|Lo trae|Vive con|Se queda con|Avisamos a|Informada] {kin} [y entiende la pauta|desde ayer|esta tarde|sin problemas]
  [Llama|Contesta|Nos escribe|Viene de visita|Firma|Recoge las recetas] {kin} [a las {time}|el {date.short}|por la mañana]
  [Hablo con|Telefoneo a|Contacto con|Mensaje a] {kin} [{phone}|al {phone}|tfno {phone}]
  {relative} {first} {phone}
  {someone} ({relative}, {phone}) [tiene llaves|es quien decide|vendrá mañana|pide que la llamen]
  {first} [dice|cuenta|comenta|cree|insiste en] que [no come|está peor|se ha caído|no duerme|ya toma {brand}].
  [Tiene|Con] dos {relative=hijos}, {first} ({age}) y {first} ({age}).
  {relative=Hermanos}: {first}, de {age}, [sano|con {abbr_dx}]; {first}, de {age}.
  {relative} {yrs} {abbr_dx}, {relative} [fallecido a los|con {abbr_dx} a los|{abbr_dx} con] {age}
  [Fuma|Bebe|Consume cannabis|Trabaja|Usa gafas|Tiene crisis] desde los {age}[.| años.]
  [Lo dejó con|Ha vuelto con|Se siente apoyada por|Echa de menos a|Conflicto con|Sale con|Celos de] {first}[ desde {date.month}|.|, su {relative}.]
  [Buenas, soy|Hola, me llamo|Le escribe|Habla] {someone}, {relative} de {patient}.
  mi {relative} {first} [sigue con fiebre|no quiere tomar el {brand}|tiene cita el {date.short}|necesita la receta]
  {patient.nick} [ha comido bien|participa en el taller|se ducha con ayuda|pasa la tarde en el salón|discute con {first}].
  {bed} [{patient.family}|{patient.nick}|{patient}]: {abbr_dx}, {frag}
  [Pte|Pte.|Px|Pac.|Paciente|Usuaria|Caso] {pt} {yrs} [{abbr_dx}|{sex_field}|de {town}]
  {patient.long}[, | ]{sex_field}[, | |/]{yrs}, {id_record}
  {pt} [ACUDE|NO ACUDE|anula|confirma|alta|exitus|URGENTE|pendiente] {date.short}
  [Prefiere que le llamen|Conocido como|Nombre social:|Responde al nombre de|Le dicen] {patient.nick}.
  {mr} {patient}, [de soltera|nacida|antes|apellido de casada] {patient.family}, {yrs}.
  Se informa a [la C.|el C.|la Sra.|Dª|sor|el Sr.] {name.long}, familiar responsable.
  [Intérprete|Mediadora|Tutor legal|Testigo|Acompañante|Cuidador|Agente|Conductor][:|] {someone}[| {phone}]
  [Ojo|Atención], no confundir con {name} ({id_record}).
  {stamp} {frag}. {frag}.
  {stamp}: {abbr_test} [normal|pedido|pendiente]. {mate}
  {date.short}[ |: | - |.- |→]{frag}, {brand} {scheme}
  {date.short} {symptom}¶{date.short} mejor¶{date.short} alta
  {date.short} [llamo, no contesta|no acude|receta|cura|control|viene sin cita|renuevo baja|tel.]
  {abbr_test} [{date.short}|({date.short})|del {date.short}|de {date.month}][:|] [normal|sin cambios|{abbr_dx}|negativo]
  {analyte} {10..99} ({date.short}), {10..99} ({date.short})
  [Rev|Rev.|Control|Cita|Próx.|Citado|Alta|Ingreso|IQ|Retirar puntos|Última dosis|Vence] {date.short}[.| a las {time}| con {mate}|]
  {abbr_care} [desde el|colocada el|cambiada|retirada|del|hasta] {date.short}[|, EVA {1..9}/10]
  {drug} [del {date.short} al {date.short}|({date.short} - {date.short})|{date.short} a {date.short}|desde {date.short}]
  [Ingresado|De baja|Fuera|Hospitalizada|Vacaciones] del {date.day} al {date.short}.
  [Guardia|Noche|Permiso|Fin de semana|Estancia] {date.range}[:|.] {frag}
  [Vendrá|Se opera|Lo vemos|Empezó|Alta prevista|Vuelve] el [{weekday}|{weekday}|día|próximo día] {date.day}[.| por la tarde.| a las {time}.]
  [Citas|Sesiones|Dosis|Curas]: {date.short}, {date.short} y {date.short}
  [Reprogramo|Se pasa|Adelanto|Cambio] la cita del {wd} {date.short} al {wd} {date.short}.
  [Desde|Hasta|En|Para|Repetir en|Peor desde|Sin crisis desde] {date.month}[.|, {abbr_test}.| aprox.]
  El {ep_scale} de {date.month} [fue|era de|daba] {2..30}.
  [Empezó en|Cayó en|Sin consumo desde|No sale desde] {date.feast}.
  {abbr_dx} {date.year}, {abbr_care} {date.year}, {abbr_dx} ({date.year})
  - {date.year}: {dx}¶- {date.year}: {ep_op}
  {ep_op} ({date.month}, {hospital.short}); {abbr_dx} [{date.year}-{date.year}|dx {date.year}]
  [Viuda|Jubilado|Exfumadora|Separado|En diálisis|Menopausia] desde {date.year}.
  [FUR|FUM|FPP|FI|FA|F. Qx|Últ. revisión] {date.short}, {abbr_test} {date.short}
  {id_record}, {id_case}
  {id_nat} {id_plan}
  {id_other}
  {id_case}[: pendiente| validado| del {date.short}| anulado]
  [Compruebo|Corrijo|Falta|Aporta|Verificado|Consta] {id}[.| en admisión.| en la pulsera.]
  {patient} ({id}) [solicita copia del informe|pide cambio de cita|ingresa hoy].
  Identificado con [cédula|CC|DNI|documento|carné de identidad] [No. |número |]{national_id.dots} de {city}.
  Historia duplicada: unificar la {record} con la {record}.
  Su número de [historia es el {record}|tarjeta es {insurance.card}|DNI es {national_id.dni}|póliza es {insurance.policy}|expediente es {record}].
  [Ver|Comparar con|Revisada|Se remite|Corresponde a] [biopsia|citología|pieza|muestra|AP] [{case.lab}|({case.lab})], {abbr_dx}.
  [Abro|Se registra|Notificado con|Queda] [parte|incidencia|folio|ticket|aviso|reclamación] {case.file} [en {ward}|a Mantenimiento|].
  Autorizado por {organisation.plan} con [el nº|código|referencia] {case.file}.
  [Vacuna|Hematíes|Plaquetas|Implante|{product}] [lote|Lote:|nº lote] {number.lot}, cad. {date.month}
  {machine} [n/s|SN|nº serie|serie|S/N:] {device}, [revisado|da error|en préstamo|implantado el {date}]
  [Generador|Electrodo|Prótesis|Bomba|Sensor|Audífono] modelo {AA###} [serie|SN|n.º de serie] {device}
  [Conducía un|Atropellado por un|Copiloto en un|Choque con] [Renault Clio|Seat Ibiza|Opel Corsa|Nissan Tsuru|Ford Focus|Toyota Hilux|Citroën Berlingo|Chevrolet Aveo] [matrícula |placas |patente ||]{vehicle}
  Traslado en [ambulancia|móvil|UVI móvil|unidad] {vehicle} con {role} {mate}.
  [Transferir a|Domiciliado en|Reembolso a|Pago desde] [la cuenta|IBAN|CLABE|CBU] {account}, {amount}.
  [Cobra|Pensión de|Ingresos:|Paga de alquiler] {amount} al mes; {admin} en trámite.
  Participante {number} del ensayo, visita {1..9}; usuario {number.login}.
  [Dudas al|Localizable en|Avisar al|Llamar a {svc},|{role} de guardia,] {ext}
  {mate} ({ext}) [avisado|no contesta|sube ahora]
  {tel} [o|/|y] {phone} ([casa|trabajo|{relative}|solo tardes])
  [Deja su móvil|Nuevo número|No contesta en el|Llama desde el|Me dan el|Mi celular es] {phone}[.|, {ext}.|]
  [Mando|Enviar|Reenviado] informe [al fax|por fax:|vía fax al|fax nº] {fax}[ de {hospital.other}|]
  [Vive en|Es de|Viene de|Reside en|Está en|Se muda a|Veranea en|Trabaja en|Derivado de|Desplazada desde] {town}[.| con su {relative}.| desde {date.month}.]
  [Operado|Ingresada|Estudiado|Atendida|Se hizo la prueba] en {town} [en {date.year}|hace {span}|por lo privado]
  [Hablo con|Lo llevan en|Pido informes a|Aceptado por] {svc} de {town}[.| ({doc_name}).]
  {town}, {date.short}. {frag}.
  {city} ({region}) - {tel}
  [Fue a las fiestas|Iba camino|Volvía del mercado|Vive en un pueblo cerca|Tiene familia en la zona] de {town}.
  [Ahora vive en|Cambio de dirección:|Visita en|Recoger en|Aviso en|dom.] {street}[, | |. ]{town}
  [Reside en|Vecina de|Procedente de] {place.area}, {city}[, {region.short}|, {region}|].
  [Control en|Seguimiento por|Curas en su|Remitida por|Pertenece a|Adscrito a] {hospital.primary}[.| en {span}.|, {town}.| ({city}).]
  [Institucionalizada en|Vive en|Regresa a|Plaza en|Llaman de|Acude a diario a] {hospital.home}[.| ({town}).|, {city}.| desde {date.month}.]
  [Hecho en|Aporta informe de|Lo recoge en|Enviado a|Cita en|Concertado con] {hospital.other}[.|, {city}.| ({city}).| el {date.short}.]
  [Lo operaron en el|Viene del|Seguida en el|Se va al|No hay camas en el|Estuvo ingresado en el] {hospital.short}[.| en {date.month}.| por {abbr_dx}.]
  [{svc}|{ward}|Urgencias] del [{hospital.short}|{hospital}] [acepta traslado|da el alta|lo citará]
  {hospital.home} {city} {tel}
  {dept}, {hospital}, {city}
  Solicitada plaza en «{hospital.short}» y en {hospital.home}.
  [Escolarizado en|Va al|Informe del|Llaman del|Matriculada en] {organisation.school}[.| de {city}.|, en {1..6}º.]
  {occupation} en {organisation.firm}[ ({town})| desde {date.year}|, turno de noche].
  [Accidente laboral en|Despedido de|Empleada de|Contratado por] {organisation.firm}; lo cubre {organisation.plan}.
  [Tiene|Paciente de|Cobertura por|Afiliado a|Viene por|Se factura a] {organisation.plan}[.|, {id_plan}.| desde {date.year}.]
  [Apoyo de|Contacto con|Acude a|Derivada a|Servicio prestado por] {organisation.help}[ dos veces por semana|, {tel}| ({first})].
  {sex} {yrs} {nationality}, {occupation}, {abbr_dx}, {abbr_note}
  [{sex=Masculino}|{sex=Femenino}|{sex=Femenina}|{sex=Fem.}|{sex=Masc.}] de {yrs}, [originario|originaria] y residente de {city}, {region.short}
  [Escolar|Preescolar|Lactante|Adulto mayor|Primigesta|Anciana] de {age} [años|años y {age} meses] con {symptom}.
  {time} {frag}. {time} {brand} [iv|vo|sc].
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
  {mate} [{role}|({role})|- {role}]
  {role}[:|] {pro}
  {professional.nick}
  {professional.ini}[/{professional.ini}| {date.short}|]
  [Fdo.|Fdo:|Firmado:|Firma y sello:] {professional.long}, {role}. {lic}
  {professional.long} {licence}
  {pro} ({role}) / {pro} ({role}), {ext}
  {doc_name} {role} {lic} / {professional.family} {role} / {professional.family} {role}
  [Un abrazo|Besos|Gracias|Saludos|Mil gracias|Salu2|Un saludo][,|.][ |¶]{professional.nick}
  [Gracias de antemano|Quedo atenta|Sin otro particular|Atte.|Cordialmente],¶{name.long}¶{tel}
  --¶{pro}¶{role} | {ward}¶{hospital}¶{tel} ({ext})
  [Impreso por|Usuario|Registrado por|Modificado por|Transcrito por][:|] {professional.login} [{date} {time}|desde {ip_address}]
  [Elaboró|Realizó|Técnico]: {mate}  [Revisó|Validó|Autorizó]: {pro}  {lic}
  [Patólogo|Radiólogo|Facultativo|Bioquímico responsable]: {professional.long}   Secretaría {phone}
  Documento firmado digitalmente. CSV {number}. Verificable en {url}
  {pt} - {id_record} - Pág. {1..3}/{3..5}
  [Cita previa|Turnos|Atención al cliente|Urgencias 24 h] {phone} · Fax {fax} · {url}
  Recibí: {name} ({relative}), {id_nat}, {date}
  Entrega turno: {mate}  Recibe: {mate}  {time}
  [Enviado desde mi iPhone|Este mensaje es confidencial y se dirige exclusivamente a su destinatario.|Documento sin validez legal. Copia para el Paciente.|FIN DEL INFORME]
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
  En el asunto {patient.family} c. {country}, la demanda n.º {case.court} fue presentada el {date}.
  El caso tiene su origen en una demanda (núm. {case.court}) dirigida contra {country.formal} que presentó {mr} {patient}.
  El Gobierno de {country.formal} estuvo representado por su agente, {mr} {professional}, abogado del Estado.
  La demandante, de nacionalidad {nationality}, fue defendida por {professional}, {occupation=abogada} en {city}.
  La Sala, integrada por {pro}, presidente, {pro} y {pro}, magistrados, ha pronunciado la siguiente Sentencia.
  En el recurso de [amparo|casación|apelación|suplicación] núm. {case.court}, promovido por {patient.long}, se acuerda lo siguiente.
  [Diligencias Previas|Procedimiento Abreviado|Rollo de Sala|Juicio Ordinario|Causa RIT|Amparo Directo|Expediente|Radicación] [nº |No. |]{case.court}
  Por auto de {date}, {organisation.court} decretó la prisión provisional de {patient.family}.
  {organisation.court} confirmó la condena el {date} y fijó una fianza de {amount}.
  Contra esa decisión acudió ante {organisation.court}, que inadmitió el recurso en {date.month}.
  Autos caratulados «{patient.listed} c/ {organisation.firm} s/ daños y perjuicios», Expte. N° {case.court}.
  {patient.long} interpuso acción de tutela contra {organisation.plan} en nombre de su {relative}.
  Magistrada ponente: {professional.long}. Secretario: {professional}. {city}, {date}.
  FALLAMOS: Que debemos absolver y absolvemos a {patient.long} del delito de estafa, con costas de oficio.
  [ANTECEDENTES DE HECHO|FUNDAMENTOS DE DERECHO|HECHOS PROBADOS|CONSIDERANDO|RESUELVE]. [PRIMERO|SEGUNDO|TERCERO|Único].- No ha lugar a lo solicitado.
  El Estado demandado abonará {amount} por daño moral y {amount} por costas y gastos.
  Se alega la vulneración de los artículos {1..40}.{1..3} y {1..40} de la Constitución y del Protocolo n.º {1..12}.
  Véanse las SSTC {reference} y {reference}, FJ {1..9}, así como el considerando {1..60}.
  El acusado, nacido en {city} el {date}, {relative=hijo} de {name.given} y de {name.given}, con {id_nat}, carece de antecedentes.
  Los agentes con carné profesional {number} y {number} detuvieron a {name.initials} en {place}.
  El perito {professional.family} ratificó su informe y la fiscal {professional.family} elevó a definitivas sus conclusiones.
  {name} y {name}, nacionales de {country.formal}, fueron entregados a las autoridades de {country} en {date}.
  Los señores {name.family} y {name.family} adquirieron la finca en {date.year} por {amount}.
  Permaneció internado en {place} desde el {date} hasta el {date}, cuando tenía {age} años.
  La Embajada de {country.formal} informó de que el pasaporte {national_id.pass} había sido anulado.
  Oficio No. {case.file}. {city}, {region.short}, a {date}. Asunto: el que se indica.
  En contestación a su escrito de {date} (S/Ref. {case.file}), le participo que el plazo ha quedado suspendido.
  Por la presente se cita a {mr} {patient.long} para que comparezca el {date}, a las {time}, en {street}.
  Se hace constar que {patient}, {id_nat}, presta servicios como {occupation} en {organisation.firm}.
  Contra esta Resolución, que agota la vía administrativa, cabe Recurso de Reposición en el plazo de un mes.
  La deuda asciende a {amount} y podrá ingresarse en la cuenta {account} antes del {date}.
  Vengo en nombrar a {mr} {name.long} Director General, con efectos de {date}.
  El titular de Exteriores {nationality}, {name}, se reunió en {city} con su homólogo de {country}, {name}.
  La Policía busca a {name}, de {age} años, visto por última vez el {weekday} {date.day} en {town}.
  «Nadie nos avisó», lamenta {name.given}, {occupation} de {age} años y {relative} de una de las víctimas.
  {city}, {date.short} ({organisation=EFE}).- {organisation.firm} despedirá a {%##} trabajadores de su planta de {city}.
  El bufete {organisation.law} reclama {amount} en nombre de los afectados, según adelantó {organisation.paper}.
  {name.family}, que presidió {organisation} entre {date.year} y {date.year}, negó ante el juez {professional} haber cobrado comisiones.
  El Pleno aprobó los Presupuestos Generales por {20..180} votos a {10..170}, con la abstención del Grupo Mixto.
  La Corte considera que el Estado Parte incumplió la Convención y que los Representantes agotaron los recursos internos.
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
spot: |
  [Los Olivos|Las Encinas|El Pinar|La Alameda|Los Nogales|Las Palmeras|El Robledal|La Rosaleda|Los Jazmines|El Mirador|Las Fuentes|La Vega|El Prado|Los Cedros|Las Lomas|El Bosque|La Floresta|Los Rosales|El Remanso|La Solera|Los Andes|El Salvador|Las Margaritas|La Candelaria|Los Ceibos|El Parque]
  [Valle|Monte|Vista|Puerta|Villa|Campo|Sierra|Río|Fuente|Torre|Ribera|Costa] [Verde|Real|Azul|del Sol|del Sur|de Oro|Grande|Alegre|del Norte|de la Cruz]
  [Bellavista|Miraflores|Buenavista|Montecarmelo|Vistahermosa|Valdeluz|Miramar|Altamira|Monteverde|Bonanova|Delicias|Arrabal|Can Serra|Les Corts|El Carmel|Itsasondo|Zabalgana|O Castro|A Milagrosa|Son Pisà]
coined: |
  [Sani|Medi|Vita|Bio|Salu|Geri|Asis|Ibero|Euro|Uni|Pro|Inter|Nova|Orto|Neuro|Cardio|Fisio|Multi|Serve|Andi][salud|med|vida|lab|care|sur|norte|plus|centro|red|tec|san|hogar|dent|mar]
place.area: |
  [Col.|Colonia|Fracc.|Barrio|Bº|Población|Urb.|Vereda|Ejido|Sector|AA.HH.|Villa] [{saint}|{spot}|{given} {family}|Roma|Centro|Del Valle]
region.short: |
  [Jal.|Ver.|Oax.|Gto.|Mich.|Qro.|Chih.|Tamps.|Sin.|B.C.|Yuc.|S.L.P.|Hgo.|Coah.|CABA|Bs. As.|Pcia. de Buenos Aires|D.F.|Santander|Boyacá|Tolima|Maule|Cáceres|Huesca|A Coruña|Jaén]
city.low: |
  [móstoles|getafe|alcorcón|utrera|écija|linares|motril|úbeda|elche|torrevieja|alzira|xàtiva|reus|mataró|vic|olot|irún|eibar|tudela|calahorra|avilés|mieres|ferrol|ponferrada|béjar|mérida|zafra|talavera|tomelloso|hellín|yecla|telde|arrecife|manacor|ronda|jerez|soria|teruel]
  [toluca|celaya|tepic|tehuacán|ecatepec|irapuato|soacha|tuluá|pasto|ipiales|sincelejo|quilmes|morón|tandil|rafaela|pergamino|rancagua|talca|osorno|chillán|maipú|puente alto|piura|huancayo|chiclayo|ambato|cuenca|maracay|salto|oruro]
  [madrid|barcelona|valencia|sevilla|bilbao|málaga|zaragoza|vigo|granada|bogotá|medellín|cali|lima|quito|santiago|córdoba|mendoza|monterrey|guadalajara|caracas]
city.word: |
  [Rosario|Mercedes|Dolores|Pilar|Victoria|Concepción|Valdivia|Trujillo|Linares|Soria|Lugo|Zamora|Toledo|León|Ávila|Segovia|Lorca|Medina del Campo|Alcalá|Aranda|Sanlúcar|Talavera|Santa Fe|La Plata|San Luis|El Puerto|Dos Hermanas|L'Hospitalet|BCN|Donosti]
town: |
  [{city}|{city}|{city}|{city.low}|{city.word}]
hospital.primary: |
  [Centro de Salud|C.S.|CS|C. S.|CAP|EAP|Consultorio|Consultorio Local|Ambulatorio|PAC|SUAP|CEP|Centro de Especialidades] [{saint}|{spot}|{city}|{city} Norte|{city} II]
  [CESFAM|Cesfam|SAPU|CECOSF|COSAM|CAPS|CeSAC|Posta|Puesto de Salud|Policlínico|Unidad de Salud|EBAIS|Dispensario] [{saint}|{spot}|{given} {family}|{city}]
  [centro de salud|consultorio|ambulatorio|cs|hospital|clínica] [de {city.low}|san miguel|la estación|el carmen|las flores|santa isabel|zona centro|los pinos|virgen del camino]
  [UMF|U.M.F.|HGZ|HGR|Clínica|CeSAC] [No. |N° ||]{1..99}
hospital.home: |
  [Residencia|Residencia de Mayores|Residencia Geriátrica|Geriátrico|Hogar|Hogar de Ancianos|Centro de Día|Casa de Reposo|Asilo|ELEAM|Centro Sociosanitario|Resid.|residencia] [{saint}|{spot}]
  [DomusVi|Orpea|Amavir|Ballesol|Sanitas Mayores|Vitalia|Caser Residencial|{coined}] [{spot}|{city}]
hospital.other: |
  [Laboratorio|Laboratorios|Lab.|Análisis Clínicos|Centro Radiológico|Diagnóstico por Imagen|Centro de Diálisis] [{family}|{coined}|{saint}]
  [Farmacia|Botica|Droguería|Óptica|Ortopedia|Clínica Dental|Fisioterapia|Gabinete Psicológico|Centro Auditivo] [{family}|{spot}|{coined}|{family} y {family}]
  [IPS|E.S.E. Hospital|ESE|Clínica|Unidad Médica|Grupo Médico|Instituto Médico|Maternidad] [{saint}|{coined}|{spot}][|| S.A.S.| Ltda.]
  [Quirónsalud|Vithas|HM|HLA|Viamed|Hospital Ángeles|Star Médica|RedSalud|IntegraMédica|Synlab|Megalab] [{city}|{spot}]
  [H.|H. U.|H.G.U.|HU|HCU|Hosp.|Htal.|Hptal.|Hosp. Gral.|C.H.] [de {city}|{saint}|{given} {family}|del Henares|del Sureste]
  [CSM|CSMA|USMC|CSMIJ|Comunidad Terapéutica|Centro de Rehabilitación|Hospital Psiquiátrico] [{saint}|{spot}|{city}]
  [Institut|Centre Mèdic|Consorci Sanitari|Fundació|Parc Sanitari|Centro de Saúde] [{family}|{spot}|de {city}]
hospital.short: |
  [Clínic|Marañón|Ramón y Cajal|Doce de Octubre|Macarena|Virgen del Rocío|Reina Sofía|Vall d'Hebron|Sant Pau|Servet|Río Hortega|Meixoeiro|Niño Jesús|Carlos Haya|Infanta Leonor|Puerta del Mar|Taulí|Garrahan|Posadas|Rebagliati|Almenara|Sótero del Río|Barros Luco|INCan|HUVR|HGUGM|CHUS|HUMV|ICO|IVO]
  {saint}
organisation.firm: |
  [Conservas|Frutas|Cárnicas|Industrias|Limpiezas|Autocares|Hormigones|Muebles|Cerámicas|Distribuciones|Constructora|Minera|Textiles|Agropecuaria|Panadería|Supermercados|Hotel|Restaurante|Maderas] [{family}|{spot}|Hnos. {family}|{family} e Hijos|del Norte][|| SL| S.A.| S.L.U.| SpA| S.R.L.| Ltda.| S.A.C.]
  {coined}[|| S.L.| Servicios| Logística]
  [Inditex|Carrefour|Lidl|Correos|SEAT|Glovo|Amazon|Eroski|Repsol|Navantia|Bimbo|Oxxo|Walmart|Coppel|Ecopetrol|Falabella|YPF|Arcor|Eulen|Clece|Prosegur]
organisation.school: |
  [CEIP|C.E.I.P.|IES|CEE|Colegio|colegio|Instituto|Escuela Infantil|Guardería|Jardín Infantil|Ikastola|Escola|Preparatoria|Escuela Primaria|Institución Educativa|Unidad Educativa] [{saint}|{spot}|{given} {family}|Cervantes|Antonio Machado|Gabriela Mistral|Los Pitufos|Arco Iris]
organisation.plan: |
  [Fremap|Asepeyo|Ibermutua|Fraternidad-Muprespa|MC Mutual|Umivale|Egarsat|MAZ|Mutua Universal|DKV|Caser|AXA|Cigna|Aegon|ISFAS|MUGEJU|SESCAM|SERMAS|Sacyl|CatSalut|SESPA|Ib-Salut]
  [Sura|EPS Sanitas|Compensar|Famisanar|Salud Total|Coosalud|Colsanitas|Swiss Medical|Galeno|IOMA|OSECAC|Medifé|Banmédica|Colmena|Cruz Blanca|Consalud|ACHS|Rímac|IESS|GNP|IMSS-Bienestar|fonasa|adeslas|pami|imss|sanitas|muface]
  [Mutua|Mutual|mutua|Seguros|Isapre|EPS|ARL|ART|Igualatorio] [{coined}|{spot}|Levantina|del Noroeste|Andina|La Previsora|Ibérica]
  {coined} [EPS|Seguros|Salud|ART|Asistencia]
organisation.help: |
  [Asociación|Fundación|Albergue|Comedor Social|Parroquia|Centro Ocupacional|Club|Funeraria|Tanatorio|Ambulancias] [{saint}|{spot}|{coined}]
  [{coined}|{spot}] [Ayuda a Domicilio|Cuidados|Atención Domiciliaria|Teleasistencia]
  [AECC|ONCE|Proyecto Hombre|Alcohólicos Anónimos|ALCER|Aspace|Teletón|DIF|ICBF|Hogar de Cristo|ACCEM|Médicos del Mundo|SAMUR|SUMMA]
phone.ext: |
  [{%##}|{%###}|{%###}|{%####}|{%#####}|{%## ###}|{%-####}]
ext: |
  [ext.|ext|Ext.|extensión|extensión nº|busca|Busca|busca nº|anexo|interno|int.|corporativo|localizador|bíper|DECT|línea interna][ | | |: ]{phone.ext}
national_id.dni: |
  [{########A}|{########-A}|{##.###.###-A}|{######## A}]
national_id.nie: |
  [X|Y|Z][{#######A}|-{#######-A}]
national_id.rut: |
  [{%#.###.###-#}|{%.###.###-#}|{%#######-#}|{%#.###.###}-K|{%######}-k]
national_id.dots: |
  [{%#.###.###}|{%#######}|1.{###.###.###}|1{#########}|{%.###.###}]
national_id.curp: |
  {AAAA}{yy}{mm}{dd}[H|M]{AAAAA##}
national_id.rfc: |
  {AAAA}{yy}{mm}{dd}{A#A}
national_id.cuil: |
  [20|27|23][-{########-#}|{#########}]
national_id.imss: |
  [{####-##-####-#}|{#### ## #### #}|{###########}]
national_id.cif: |
  [A|B][|-]{########}
national_id.pass: |
  [{AAA######}|{A########}|{%########}|{AA#######}]
insurance.nass: |
  [{##/########/##}|{## ######## ##}|{############}|{##/##########}|{##-########-##}]
insurance.card: |
  [{AAAA############}|{AAAA# ###### ## #}|BBBBBBBB{AA######}|AN{##########}|{%#########}|{%#######}|{%# ### ###}|{######AAAA####}]
insurance.policy: |
  [{%########}|{%#######-##}|{AAA-#######}|{%## ###### # ##}|{%###########/##}|{A-########}|{%#-######-#}]
case.lab: |
  [{yy}B{######}|{yy}C-{#####}|B-{yy}-{####}|Q{yy}-{####}|{A##-#####}|{%#######}|{yy}{A}{#######}|{%####}/{yy}|{AA##########}]
case.file: |
  [{AA}-{yyyy}/{####}|{%###}/{yyyy}|{##}/{AAA}/{#####}|{yy}-{#####}|{%#####-####}|{A########}|{%####}|{yyyy}{############}|{AAA-######}|{%######}]
case.court: |
  [{%###}/{yyyy}|{%##}/{yy}|{%####}/{yy}|{%###}-{yyyy}|{A}-{%###}-{yyyy}|{#####}-{yyyy}-{#-####}|T-{%.###.###}]
number.lot: |
  [{AA####}|{A#A####}|{%#####}|{##A###}|{A############}|{AAA###A}]
number.login: |
  [{A######}|u{######}|{AA####}|{%#######}]
id_record: |
  [NHC|nhc|N.H.C.|NºHC|Nº H.C.|H.C.|HC|Hª|Hª Cª|Hª clínica|Hist.|Historia|Nº de historia|H. Clínica|HCU|CIC|NUHC|Ficha|Ficha clínica|Exp.|No. de expediente|Expediente clínico|ID|Id. paciente|Cód. paciente|Nº paciente|Registro hospitalario][ | |: |: |:| nº | N° | #]{record}
id_nat: |
  [DNI|D.N.I.|dni|NIF|DNI/NIE|DNI nº][ |: |:]{national_id.dni}
  [NIE|N.I.E.|nie|TIE|Tarjeta de residencia][ |: ]{national_id.nie}
  [RUT|RUN|rut|R.U.T.|Rut][ |: ]{national_id.rut}
  [CC|C.C.|cc|C.C. No.|TI|T.I.|CE|CI|C.I.|Cédula|cédula de ciudadanía|DNI|Doc.|Identificación|DUI|DPI|LE][ |: ]{national_id.dots}
  [CURP|C.U.R.P.|curp][ |: ]{national_id.curp}
  [RFC {national_id.rfc}|CUIL {national_id.cuil}|CUIT: {national_id.cuil}|NSS IMSS {national_id.imss}|NIT {national_id.dots}]
  [Pasaporte|pasaporte nº|Pasap.|PAS|Pasaporte No.][ |: ]{national_id.pass}
id_plan: |
  [NASS|NSS|NAF|NUSS|Nº SS|Nº S.S.|N.º afiliación|Seg. Social|nass][ |: ]{insurance.nass}
  [CIP|CIPA|CIP-SNS|CIP aut.|TSI|TIS|SIP|NUHSA|Nuhsa|Tarjeta sanitaria|T. sanitaria|cip|sip|TSE][ |: |:]{insurance.card}
  [Póliza|Póliza nº|Nº asegurado|Afiliado N°|Nº de beneficio|Credencial|Carné|Nº mutualista|Nro. de socio|Certificado de seguro|Derechohabiente][ |: ]{insurance.policy}
id_case: |
  [Episodio|Epis.|Nº episodio|ICU|Nº de ingreso|Admisión|Ingreso No.|Nº asistencia|Atención N°|DAU|Nº de urgencia|Nº caso|Acto clínico|Nº proceso][ |: |:]{case}
  [Biopsia|Citología|Muestra|Nº muestra|Petición|Nº de acceso|Nº estudio|Protocolo N°|Nº de análisis|Orden de laboratorio|Accession|Ref. lab.|Nº informe|Autopsia][ |: ]{case.lab}
  [Autorización|Autoriz.|Nº de volante|Incidente|Nº aviso|Siniestro|Parte nº|Expte.|Radicado|Folio|Solicitud|Nº receta|Reclamación|Ref.|N/Ref.|Interconsulta nº|Licencia médica N°|MIPRES][ |: ]{case.file}
id_other: |
  [N/S|S/N|SN|Nº serie|n.º de serie|Serie|serial|ID dispositivo|UDI|IMEI][ |: ]{device}
  [Lote|lote|Nº de lote|Bolsa nº|Nº unidad|Nº donación|Precinto][ |: ]{number.lot}
  [Nº empleado|Legajo|Nº de sujeto|Código de aleatorización|Nº de donante|Clave de acceso|Código de cita|CSV|Placa del agente][ |: ]{number}
  [IBAN|Cuenta|Nº de cuenta|Cta.|CCC|CLABE|CBU|Cta. cte.|Tarjeta de crédito][ |: ]{account}
  [Matrícula|Matríc.|Placa|Placas|Patente|Dominio][ |: ]{vehicle}
id: |
  [{id_record}|{id_record}|{id_nat}|{id_nat}|{id_plan}|{id_case}]
dm: |
  {d}/{m}
  {d}/{m}
  {dd}/{mm}
  {dd}/{mm}
  {d}/{mm}
  {d}-{m}
  {dd}-{mm}
  {dd}.{mm}
  {d} {mon}
  {d}[-|/|]{mon}
  {d} de {month}
  {d} {month}
  {d}[-|/|.][I|II|III|IV|V|VI|VII|VIII|IX|X|XI|XII]
  {d}/{m}/{yy}
  {dd}/{mm}/{yy}
date.short: |
  {dm}
date.day: |
  {d}
date.year: |
  [{1965..2026}|{1995..2026}|{2010..2026}]
date.month: |
  {month}
  {month}
  [ene|feb|abr|jun|jul|ago|sept|oct|nov|dic|setiembre|Enero|Marzo|Junio|Agosto|Octubre]
  {mon}[/|-| |. ]{yy}
  {m}/[{yy}|{yyyy}]
  {month} [del {yy}|{yyyy}|de {yyyy}]
date.range: |
  {1..14}[-|/]{15..28} de {month}
  {1..14}-{15..28}/{m}
date.feast: |
  [Navidad|Navidades|Semana Santa|Nochevieja|Reyes|Año Nuevo|Fiestas Patrias|verano|invierno|primavera|otoño] [de {date.year}|del {yy}|{date.year}]
wd: |
  [{weekday}|{weekday}|lun|mié|jue|vie|sáb|dom|Lunes|Martes|Viernes]
stamp: |
  {date.short} {time}
  {date} {time}
  {wd} {date.short}
  {date.short}
  {date.short} [M|T|N|TM|TT|TN|mañana|tarde|noche|turno noche]
nick: |
  [Paco|Pepe|Pepa|Lola|Loli|Charo|Concha|Conchi|Maite|Mamen|Marisa|Maribel|Mari Carmen|Mariví|Merche|Chelo|Puri|Toñi|Encarni|Manoli|Paqui|Juani|Fini|Reme|Trini|Montse|Nuria|Susi|Bea|Cris|Patri|Vero|Espe|Pili|Tere|Asun|Sole]
  [Manolo|Quique|Kike|Nacho|Chema|Josemi|Juanjo|Juanfran|Rafa|Fran|Javi|Santi|Edu|Fer|Lolo|Toño|Goyo|Txema|Patxi|Iñaki|Xavi|Quim|Pep|Suso|Moncho|Lalo|Memo|Chuy|Beto|Pancho|Nando|Lucho|Checo|Lupita|Chayo|Coni|Nati|Gabi]
  [Ainhoa|Nerea|Maialen|Arantxa|Iker|Aitor|Gorka|Eneko|Laia|Mireia|Jordi|Arnau|Roser|Uxía|Antía|Anxo|Iria|Naira|Ayoze|Xóchitl|Itzel|Citlali|Yesenia|Yuleidy|Brayan|Jhon Jairo|Dayana|Nahuel|Ailén|Thiago|Fátima|Youssef|Hamza|Mamadou|Ionela|Oksana|Wei]
  [paqui|toñi|mari|loli|charo|pepe|manolo|javi|rafa|maite|ana|marta|laura|carmen|lucía|cristina|sergio|raúl|david|eva|sonia|bea|nuria|jose|mª jose|juan carlos|ana belén|camila|valentina|matías|lupita|jenny]
  [Pilar|Rosario|Dolores|Consuelo|Mercedes|Soledad|Luz|Paz|Sol|Mar|Alba|Aurora|Esperanza|Caridad|Gloria|Rocío|Remedios|Milagros|Angustias|Socorro|Asunción|Inmaculada|Blanca|Clara|Rosa|Estrella|Victoria|Ángel|Domingo|Julio|Abril|Félix|Justo|Modesto|Benigno|Santiago|Marcos|Cruz]
name.nick: |
  {nick}
professional.nick: |
  {nick}
  {nick}[ {A}.| {family}|]
patient.nick: |
  {nick}
compound: |
  [Mª|M.ª|Mª|Ma.|M.|María] [José|Luisa|Teresa|Ángeles|Dolores|Isabel|Pilar|Victoria|del Mar|del Rosario|de los Ángeles|de la Luz|Elena|Guadalupe]
  [Fco.|Fco. Javier|J. Antonio|J.M.|J. L.|José Mª|Ana Mª|Rosa M.ª|Juan de Dios|Miguel Á.|José de Jesús|Gpe.|Luz Dary|Juan Pablo|Josep M.]
  {given} {given}
surnames: |
  {family} {family}
  {family} [de la Fuente|del Río|de la Cruz|del Valle|de los Santos|de León|San Martín|de la Torre|del Pozo|Santa María|Da Silva|Di Marco]
  [Díaz|Martínez|López|Fernández|García|Ortiz|Pérez] de [Arce|Lara|Zárate|la Vega|Heredia|Castro] {family}
  {family} [i|y|de|Vda. de|viuda de] {family}
  [de la Rosa|del Castillo|De Miguel|Ben Ali|El Idrissi|Ait Lahcen|Quispe|Mamani|Huanca|Catrileo|Painequeo|Pech|Canul|Goikoetxea|Agirre] {family}
  {family}-{family} {family}
patient.long: |
  {compound} {surnames}
  {given} {surnames}
patient.inverted: |
  {surnames}[, | , |,| ]{compound}
patient.second: |
  {family}
professional.long: |
  {compound} {surnames}
  [{given}|{A}.|{A}.{A}.] {surnames}
name.long: |
  [{compound}|{given}] {surnames}
professional.word: |
  [Blanco|Rubio|Delgado|Bueno|Casado|Cano|Pardo|Manzano|Prado|Campos|Ríos|Mesa|Vela|Mata|Guerra|Cuadrado|Redondo|Crespo|Izquierdo|Franco|Sierra|Peña|Pastor|Barrios|Aguado|Seco|Cortés|Valiente|Palacios|Nieto|Toledo|Soria|Burgos|Zamora|Paredes|Salas|Cuevas|Alegre]
  [garcía|lópez|martín|sánchez|romero|navarro|molina|ortiz|serrano|ramos|gil|vidal|rojas|soto|muñoz|flores|vargas|de la torre]
professional.login: |
  [a|m|j|c|l|r|p|s][garcia|lopez|martinez|sanchez|perez|gomez|ruiz|diaz|moreno|alvarez|torres|rojas|herrera|castro][||{1..9}]
  {A}{family}
professional.ini: |
  [{AA}|{AAA}|{A.A.}|{A.A.A.}]
pro: |
  [{professional}|{professional}|{professional.long}]
mate: |
  [{professional.given}|{professional.nick}|{professional.family}|{professional.word}|{professional}]
doc_name: |
  {dr} [{professional.family}|{professional.word}|{professional}]
first: |
  [{name.given}|{name.nick}]
someone: |
  [{name.given}|{name.nick}|{name}|{name}|{name.long}]
pt: |
  [{patient}|{patient}|{patient.long}|{patient.listed}|{patient.inverted}]
kin: |
  su {relative} {first}
  su {relative} ({someone})
  su {relative}, {someone},
  [la {relative=hija}|el {relative=hijo}|la {relative=mujer}|el {relative=marido}|la {relative=nuera}|la {relative=mamá}|el {relative=papá}|la {relative=sobrina}] [{first}|({first})]
  [la cuidadora|la vecina|el vecino|su amiga|su tutor|la interna|el casero|su jefe|un compañero|la monitora|su profesora] [{first}|({someone})]
yrs: |
  {age}[ años| años|a| a.| a| A| Años]
role: |
  [DUE|DUE|Enf.|enf|Enfermera|enfermero|TCAE|TCAE|Aux.|auxiliar|Celador|Matrona|Fisio|TO|TS|T. Social|Psicóloga|Logopeda|Dietista|Supervisora|Gerocultora|TES|TER|TEL|Farmacéutica|Administrativa]
  [MIR|R1|R2|R3|R4|EIR|PIR|FEA|Adjunto|adjunta|Residente|MAP|MFyC|Jefe de Sección|Médico de guardia|Pediatra|Anestesista|Radióloga|Cirujano|Intensivista|Gestora de casos]
  [TENS|EU|Kine|Nutricionista|Paramédico|Interno|Becada|MIP|MPSS|MB|R2MI|R3CG|Médico adscrito|Jefe de turno|Enfermera jefe|Obstetra|Fonoaudióloga|Camillero|Instrumentadora|Bioquímica|Bacterióloga]
svc: |
  [Cardio|Neumo|Nefro|Neuro|Trauma|Gine|Uro|Derma|Digestivo|Onco|Hemato|Reuma|Endocrino|Oftalmo|Vascular|Infecciosas|Interna|Paliativos|Rehabilitación|Geriatría|Psiquiatría|Micro|Rayos|Farmacia|Admisión|Trabajo Social|Preventiva|Nutrición|Anestesia|Plástica]
  [ORL|COT|CGD|MIN|NRL|NCR|RHB|OFT|UCE|CMF|ACV|ONC|HEM|PSQ|DIG|CAR|NML|URO|M. Interna|C. General|C. Vascular|A. Patológica|M. Nuclear|Onco RT]
  {specialty}
ward: |
  [UCI|UVI|REA|URPA|UCIN|UCIP|UTI|UCO|UCMA|CMA|UHD|HADO|UHB|UME|UGA|CCEE|HDD|UPC|CEyE|SUH]
  [Observación|Sala de Partos|Paritorio|Hospital de Día|Unidad del Dolor|Unidad de Ictus|Unidad Coronaria|Corta Estancia|Consultas Externas|Bloque Quirúrgico|Sala de Yesos|Banco de Sangre|Hemodinámica|Neonatos|Cuneros|Tococirugía|Shock Room|Sala de Reanimación|Unidad de Mama|Clínica de Heridas|Farmacia Hospitalaria|Atención al Usuario|Archivo Clínico|Esterilización|Mantenimiento|Lencería|Hospitalización a Domicilio]
  [Planta {1..9}ª|{1..9}ª Norte|{1..9}ª B|Ala Sur|Pabellón {A}|Control {A}|Módulo {1..6}|Box {1..20}|Sala {1..12}|Quirófano {1..14}|Consulta {1..40}|Piso {1..9}|Sillón {1..15}]
bed: |
  [cama|Cama|hab.|Hab|habitación|box|BOX|camilla|cuna|pieza] [{%##}|{%##}-{1..2}|{%##}{A}|{1..30}|{%###}|{%##}.{1..2}]
generic_place: |
  [la farmacia|la residencia|el centro de salud|su centro de día|la mutua|el hospital de referencia|Urgencias|el ambulatorio|la guardia|el domicilio|el pueblo|el colegio|el instituto|la guardería|el juzgado|Servicios Sociales|la ortopedia|el gimnasio|la obra|el huerto|la finca|el supermercado|una clínica privada|el albergue|la posta|su EPS|la obra social|el polideportivo|la playa|Atención Primaria]
abbr_dx: |
  [HTA|DM|DM1|DMID|DLP|DL|FA|ACxFA|ICC|IC-FEr|IAM|SCASEST|SCACEST|IAMCEST|TEP|TVP|ETEV|ACV|AIT|EVC|HSA|HSD|TCE|ERC|IRA|IRC|AKI|ITU|IVU|PNA|NAC|IRAG|SDRA|SAHS|SAOS|EPID|HTP|EAP|TBC]
  [ERGE|HDA|HDB|EII|CU|SII|VHC|VHB|VIH|VPH|ITS|HBP|RAO|LES|AR|EA|PMR|EM|ELA|DCL|TEA|TDAH|TOC|TLP|TCA|TAB|TEPT|TAG|OMA|GEA|IRVA|CVA|EDA|UPP|LPP|IVC|DMAE|VPPB|STC]
  [LLA|LMA|LLC|LMC|LNH|SMD|MM|GMSI|PTI|CID|SIADH|CAD|SOP|EPI|RPM|APP|CIR|RCIU|DMG|DPPNI|RNT|RNPT|AEG|PEG|DAP|CIV|CIA|FOP|BAV|BRIHH|BRD|TSV|TVNS|HVI|MCD|MCH|CPNM|CCR|GIST|CBC|LSIL|ASCUS]
abbr_test: |
  [ECG|EKG|EEG|EMG|ETT|ETE|RMN|RNM|TAC|TACAR|AngioTC|PET|SPECT|RX|Rx|ECO|USG|EDA|EGD|VCC|FBC|LBA|BAG|BSGC|DMO|MAPA|PSG|PFR|CPAP|ITB|UIV|CUMS|RCTG|NST|PEATC|FO|BMC|Holter]
  [AS|BQ|HG|BH|QS|EGO|ES|PFH|TP|TTPA|INR|VSG|PCT|GSA|GSV|EAB|BUN|FGe|CPK|BNP|TnI|GGT|ALT|AST|FA|VCM|HCM|ADE|IST|PTH|T4L|FSH|LH|AFP|ANCA|ENA|FR|SOH|VDRL|IGRA|SOG|UC]
abbr_care: |
  [VVP|CVC|PICC|SNG|SV|PEG|NPT|NE|VMNI|VMI|IOT|TET|GN|VMK|ONAF|OCD|RCP|LET|ONR|HBPM|AINE|IECA|ARA II|IBP|ISRS|BZD|ADO|ATB|QT|RT|TAR|SSF|SG5%|RL|CH|PFC|HD|DP|FAVI|TPN|AGHO]
  [PTC|PTR|RAFI|CAR|RTU|LEOC|NLP|HTV|DIU|ACO|ACTP|ICP|TAVI|MCP|CVE|CRM|FACO|LIO|TEC|TCC|TPH|VATS|LAPE|LUI|AMEU|DVP|TENS]
abbr_note: |
  [NAMC|RAMC|AMC|BEG|REG|MEG|CyO|COC|NH|NC|NP|MVC|MVF|RsCsRs|RCR|RHA|PPRB|PPL|EEII|EESS|MMII|MMSS|MID|MSD|FID|FII|HCD|ROT|RCP|PINLA|MOEC|PPCC|SNC|CAE|ABVD|AIVD|IABVD|FFSS|LOTEP|CSV|SV|DPN|IY|RHY|SDG|FCF|EG|LA|DPM|LME|SOS|PRN|VO|IV|SC|NPO|SHR|DLN|SP|NVO]
admin: |
  [IT|ILT|IPT|P10|DVA|LOPD|RGPD|SAD|PIA|PNC|IMV|EVI|GES|AUGE|PBS|CUD|LEQ|TAO|GRD|CMBD|EDO|PAI|CI|MUP|HCE|ERTE|ESO|FP|Receta Electrónica|Ley de Dependencia|Voluntades Anticipadas|Código Ictus|Código Sepsis|Segunda Opinión]
abbr: |
  [{abbr_dx}|{abbr_test}|{abbr_care}|{abbr_note}]
brand: |
  [Gelocatil|Termalgin|Efferalgan|Espidifen|Neobrufen|Voltarén|Arcoxia|Celebrex|Adolonta|Pazital|Palexia|Targin|Sevredol|MST Continus|Lyrica|Neurontin|Tryptizol|Valium|Trankimazin|Lexatin|Noctamid|Rivotril|Stilnox|Deprax|Rexer|Cipralex|Besitran|Seroquel|Risperdal|Zyprexa|Abilify|Xeplion|Plenur|Depakine|Sinemet|Ebixa|Exelon|Concerta]
  [Xarelto|Pradaxa|Lixiana|Aldocumar|Hibor|Innohep|Tromalyt|Brilique|Emconcor|Coropres|Trangorex|Aldactone|Higrotona|Norvas|Cozaar|Acovil|Cafinitrina|Cardyl|Crestor|Ezetrol|Dianben|Januvia|Jardiance|Forxiga|Ozempic|Trulicity|Toujeo|Tresiba|Humalog|Actrapid|Zyloric|Hidroferol|Natecal|Prolia|Tardyferon|Optovite|Acfol|Omnic|Duodart|Betmiga]
  [Atrovent|Symbicort|Seretide|Spiriva|Relvar|Foster|Pulmicort|Flumil|Singulair|Polaramine|Atarax|Aerius|Estilsona|Dalsy|Apiretal|Zinnat|Monurol|Tavanic|Zitromax|Flagyl|Fucidine|Almax|Motilium|Yatrox|Duphalac|Fortasec|Kreon|Humira|Remicade|Keytruda|Herceptin|Xeloda|Glivec|Prograf|CellCept|Biktarvy]
  [Tempra|Dolex|Advil|Actron|Novalgina|Sertal|Reliverán|Lotrial|Losacor|Alplax|Clonagin|Ravotril|Viadil|Kitadol|Neosintrom|Dolo-Neurobión|Tafil|Riopan|Bactrim|Amoxidal|Decadrón|Lasix|Glafornil|Plasil|Tramal|Apronax|Winadeine|Ibupirac|Corticas|Panadol]
product: |
  [Aquacel Ag|Allevyn|Biatain|Urgotul|Varihesive|Comfeel|Iruxol|Mepitel|Tegaderm|Linitul|Silvederma|Betadine|Cristalmina|Prontosan|Cavilon|Corpitol|Mepentol|Steri-Strips|Omnifix|Tensoplast|Surgicel|Espongostan|Monocryl|Ethilon|Dermabond|Duoderm|Microdacyn|Isodine]
  [Abbocath|Venflon|Gripper|Pleur-evac|Ambú|Guedel|Ventimask|Optiflow|Aerochamber|Respimat|Turbuhaler|FreeStyle Libre|Accu-Chek|Dexcom|Mirena|Implanon|Jadelle|Ensure|Fortimel|Resource|Glucerna|Nutrison|Pedialyte|Aquarius|Nutribén|Thermomix|LigaSure|Harmonic|Endo GIA|Hem-o-lok|Da Vinci]
machine: |
  [Philips Ingenia|Philips Affiniti|GE Voluson|GE Optima|Siemens Somatom|Siemens Magnetom|Canon Aquilion|Toshiba Aplio|Hologic Selenia|Olympus Evis|Dräger Evita|Hamilton C1|Fresenius 5008|Baxter Colleague|Braun Infusomat|Sysmex XN|Roche Cobas|Abbott Architect|Beckman AU|Zoll X|Lifepak 15|ResMed AirSense|Varian TrueBeam|Medtronic MiniMed|Biotronik Edora|St. Jude Assurity|Stryker Triathlon|Zimmer NexGen|Edwards Sapien|Alcon AcrySof|Mindray|Omron]
ep_dx: |
  [Addison|Graves-Basedow|Paget|Raynaud|Behçet|Wegener|Takayasu|Kawasaki|Still|Horton|Ménière|Huntington|Wilson|Marfan|Ehlers-Danlos|Turner|Klinefelter|Prader-Willi|Rett|West|Dravet|Tourette|Asperger|Wernicke|Korsakoff|Brugada|Wolff-Parkinson-White|Mallory-Weiss|Budd-Chiari|Hirschsprung|Lynch|Peyronie|Perthes|Osgood-Schlatter|De Quervain|Sudeck|Schönlein-Henoch|Lyme|Hansen|Fabry|Gaucher|Pompe|Duchenne|Steinert|Waldenström|Sheehan|Conn|Ramsay Hunt|Lyell|Ogilvie|Mirizzi|Gilbert|Tietze|Alport]
ep_sign: |
  [Rovsing|McBurney|Giordano|Kernig|Brudzinski|Hoffmann|Phalen|Finkelstein|Lachman|McMurray|Apley|Neer|Yergason|Patte|Gerber|Spurling|Bragard|Fabere|Ortolani|Barlow|Adams|Dix-Hallpike|Unterberger|Rinne|Weber|Barré|Mingazzini|Chvostek|Trousseau|Cullen|Prehn|Allen|Tyndall|Seidel|Moro|Godet|Thompson|Schober|Coombs|O'Sullivan]
ep_scale: |
  [Braden|Morse|Lawton|Katz|Pfeiffer|Yesavage|Zarit|Tinetti|Charlson|Rankin|Ramsay|Richmond|Aldrete|Bromage|Borg|Daniels|Ashworth|Beck|Goldberg|Edimburgo|Gijón|Bristol|Wells|Ginebra|Fine|Killip|Child-Pugh|Ranson|Balthazar|Alvarado|Forrest|Los Ángeles|Boston|París|Bethesda|Bishop|Silverman|Capurro|Tanner|Wood-Downes|Hoehn y Yahr|Fazekas|Fisher|Gustilo|Kellgren|Cormack|Framingham|Maddox|Ann Arbor|Banff|Marsh]
  [NIHSS|SOFA|qSOFA|NEWS|CURB-65|HAS-BLED|GRACE|TIMI|MELD|RASS|CAM|MoCA|MMSE|MEC|GDS|FAST|MNA|PHQ-9|GAD-7|AUDIT|PANSS|CAT|mMRC|IPSS|PASI|BASDAI|EDSS|WOMAC|PI-RADS|TI-RADS]
ep_op: |
  [Lichtenstein|Shouldice|Bassini|McVay|Miles|Toupet|Heller|Graham|Milligan-Morgan|Longo|Ivor Lewis|Bricker|Studer|Burch|Wertheim|Madden|Halsted|Bentall|Fontan|Bankart|Latarjet|Akin|Keller|Girdlestone|Caldwell-Luc|Sistrunk|Kocher|Pringle|Hasson|Friedrich|Epley|Kristeller|McRoberts|Bobath|Kabat|Rocky-Davis]
ep_thing: |
  [drenaje de Penrose|tubo de Kehr|sonda de Levin|sonda Nelaton|sonda de Sengstaken|catéter Shaldon|catéter Mahurkar|Swan-Ganz|balón de Bakri|pinza de Allis|pinza Kelly|valva de Doyen|aguja de Tuohy|cánula de Mayo|férula de Braun|collarín Philadelphia|corsé Jewett|vendaje de Velpeau|Robert Jones|bota Walker|arnés de Pavlik|clavo de Steinmann|mascarilla Venturi|solución Hartmann|Ringer Lactato|bolsa de Bogotá]
ep_part: |
  [ángulo de Treitz|ampolla de Vater|esfínter de Oddi|conducto de Wirsung|triángulo de Calot|espacio de Morison|fascia de Gerota|ligamento de Cooper|polígono de Willis|cisura de Silvio|área de Broca|haz de His|tendón de Aquiles|trompa de Eustaquio|glándula de Bartolino|canal de Guyon|grasa de Hoffa|línea de Lisfranc|plexo de Kiesselbach|conducto de Stenon|espacio de Retzius|pilar anterior|silla turca|pata de ganso|rama marginal|cruz del corazón]
analyte: |
  [Glucosa|Urea|Creatinina|Ácido úrico|Sodio|Potasio|Cloro|Calcio|Magnesio|Fósforo|Albúmina|Bilirrubina T.|Amilasa|Lipasa|Colesterol|HDL|LDL|Triglicéridos|Hierro|Transferrina|Vit. B12|25-OH Vit D|Hematíes|Hto|Neutrófilos|Linfocitos|Eosinófilos|Fibrinógeno|Troponina|Lactato|IgG|IgE|C3|Cortisol]
  [Glu|Cr|Na|K|Cl|Ca|Mg|Hb|Hto|Leu|Plaq|BT|GPT|GOT|GGT|VCM|PCR|VSG|CK|TG|Fe|FG|TSH|INR|PSA]
unit: |
  [mg/dL|g/dL|mmol/L|mEq/L|U/L|UI/ml|ng/mL|pg/mL|%|fL|x10^3/µL|µg/dl]
heading: |
  [Motivo de Ingreso|Historia Actual|Anamnesis Próxima|Padecimiento Actual|Interrogatorio|Revisión por Sistemas|Hábitos Tóxicos|Situación Basal|Signos Vitales|Paraclínicos|Estudios de Gabinete|Análisis|Conducta|Indicaciones|Pronóstico|Curso Clínico|Descripción Macroscópica|Hallazgos|Conclusión|Técnica|Observaciones|Objetivos|Cuidados al Alta|Valoración Social|Medicación Crónica|Destino|Subjetivo|Pendientes]
  [MC|EA|AP|AF|AHF|APNP|AGO|IQ|EF|PC|PPCC|JC|JD|IDX|Dx|Tto|TTO|Rp|Evol|S|O|A|P|AC|ABD|NRL]
frag: |
  [Tranquilo|Colaboradora|Vigil|Lúcido|Eupneica|Afebril|Estable|Somnoliento|Agitada|Eutímico|Ileso|Pálida|Sudoroso|Hidratado|Autónoma|Encamado|Continente|Normotensa|Anictérico|Asintomática|Reactivo|Quejosa|Orientado|Disártrico]
  [Descansa|Tolera|Deambula|Cena poco|Come bien|Orina espontánea|Duerme bien|Rechaza aseo|Toma todo|Pide rescate|Niega dolor|Sigue igual|Cede|Mejora|Ventila bien|Camina con bastón|Porta pañal|Baja a Rayos|Sube a planta|Queda en ayunas|Firma consentimiento|Trae informes]
  [Sin cambios|Sin incidencias|Nada nuevo|Buen día|Mala noche|Leve mejoría|Cura limpia|Herida seca|Barandillas arriba|Cambios posturales|Dieta túrmix|Reposo relativo|Hielo local|Faja lumbar|Medias compresivas|Cabecero a 30º|Alta hoy|Ojo alergias|Ver informe|Urgente|Pendiente|Ídem|Resto normal|Control evolutivo]
scheme: |
  [1-0-1|1-1-1|0-0-1|1-0-0|0-1-0|1/2-0-1/2|1-0-0-1|2-2-2|0-0-1/2|10-10-12 UI|20-0-14|c/8h|c/12h|c/24 hs|cada 6 hrs|1/24h|De-Co-Ce|1 comp/día|2 inh/12h|1/4 diario|si precisa|a demanda]
dots: |
  [ ........ | .... |: ______ | ..............: |   :  ]
country.formal: |
  [Reino de España|Estados Unidos Mexicanos|República Argentina|República de Colombia|República del Perú|República de Chile|República Bolivariana de Venezuela|Estado Plurinacional de Bolivia|República Oriental del Uruguay|República Dominicana|Reino de Marruecos|República Francesa|República Federal de Alemania|Federación de Rusia|República de Turquía|Reino Unido de Gran Bretaña e Irlanda del Norte|Estados Unidos de América|República Popular China|Confederación Suiza|Reino de los Países Bajos|EE. UU.]
organisation.court: |
  [Audiencia Provincial|Tribunal Superior de Justicia|Corte de Apelaciones|Cámara Federal|Tribunal Administrativo|Tribunal Regional|Juzgado de Menores|Juzgado Segundo Civil] de {city}
  [Audiencia Nacional|Corte Suprema de Justicia|Corte Constitucional|Consejo de Estado|Tribunal Europeo de Derechos Humanos|Corte Interamericana de Derechos Humanos]
organisation.law: |
  {family} [& {family}|y Asociados|Abogados]
organisation.paper: |
  [El País|El Mundo|La Vanguardia|Clarín|La Nación|El Tiempo|El Universal|El Mercurio|Reuters|Diario de {city}]
