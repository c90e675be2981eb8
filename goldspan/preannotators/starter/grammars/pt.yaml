# Portuguese (Brazil and Portugal): the grammar of the invented documents that train the starter tagger.
date: |
  {dd}/{mm}/{yyyy}
  {dd}/{mm}/{yyyy}
  {dd}/{mm}/{yy}
  {d}/{m}/[{yy}|{yyyy}]
  {dd}-{mm}-{yyyy}
  {dd}.{mm}.[{yy}|{yyyy}]
  {yyyy}-{mm}-{dd}
  {d} de {month} de {yyyy}
  {dd} de {month} de {yyyy}
  1º de {month}[ de {yyyy}|]
  {d} de {month}
  {dd}/{mon}/{yy}
  {d} {mon} {yyyy}
  {dd}/{mm}
  {month} de {yyyy}
  {month}/{yyyy}
  {yyyy}
  {yyyy}
  {mm}/{yyyy}
  {month}
  {dd}/{mm}/{yyyy}
  {dd}/{mm}/{yyyy}
  {dd}-{mm}-[{yy}|{yyyy}]
  {d}.{m}.{yyyy}
  {d}/{m}/{yyyy}
  {yyyy}[/{mm}/|.{mm}.]{dd}
  {d} de {month} de {yyyy}
  {d} de {capital_month} de {yyyy}
  {dd} de {capital_month} de {yyyy}
  {d} {month} {yyyy}
  {dd}[-{mon}-|/{mon}/|{mon}| {mon}. ]{yyyy}
  [1.º|1°|primeiro|dois|quinze|vinte e três|trinta] de {month} de [{yyyy}|{yyyy}|dois mil e doze|dois mil e vinte e um]
  {capital_month} [de |]{yyyy}
  {mon}/[{yy}|{yyyy}]
time: |
  {0..23}[h|:][00|15|30|45]
  0{1..9}:{10..59}
  {6..23}h
  {10..23}:{10..59}[||:00|:{10..59}]
  {7..23}h[{10..59}|30|{10..59}min|00m]
age: |
  [{18..95}|{18..95}|{18..95}|{2..17}]
  [{18..95}|{2..99}|{2..99}|três|oito|quinze|quarenta e dois]
  {18..95}
  {60..102}
  [{1..17}|{18..70}|{18..70}|dois|cinco|doze|dezassete|dezesseis|vinte e seis|sessenta|oitenta e um]
sex: |
  [masculino|feminino|Masculino|Feminino]
sex_field: |
  [{sex=M}|{sex=F}|{sex}]
  [{sex=Masc}|{sex=Fem}|{sex=masc.}|{sex=fem.}|{sex=M}|{sex=F}|{sex}]
person: |
  [{sex=Homem}|{sex=Mulher}|{sex=Menino}|{sex=Menina}|Paciente do sexo {sex}|Doente do sexo {sex}|Paciente|Utente]
  [Paciente {sex}|Utente do sexo {sex}|Doente|Criança do sexo {sex}|{sex=Rapaz}|{sex=Rapariga}|Adolescente|Trata-se de uma {sex=mulher}|Trata-se de um {sex=homem}|Pcte {sex}]
relative: |
  [mãe|pai|mãe|pai|filho|filha|esposa|marido|irmão|irmã|avó|avô|tia|tio|neta|sobrinho|prima|nora|genro|companheiro|genitora]
  {relative.f}
  {relative.m}
occupation: |
  [pedreiro|agricultor|lavradora|professora|motorista|caminhoneiro|garçom|cozinheira|pescador|soldador|carpinteiro|eletricista|mecânico|cabeleireira|costureira|contador|contabilista|comerciante|vendedora|taxista|policial|militar|bombeiro|estudante|engenheira|arquiteto|jornalista|pintor|padeiro|jardineiro|empregada doméstica|diarista|secretária|operário|músico|motoboy|porteiro|vigilante|bancária|empresário|escritora|dona de casa|auxiliar administrativo|funcionária pública|serralheiro]
  [servente de pedreiro|trolha|camionista|canalizador|encanador|estucador|pastor|vaqueiro|garimpeiro|cortador de cana|frentista|manicure|babá|faxineira|gari|feirante|camelô|balconista|operadora de caixa|empregado de mesa|empregada de limpeza|operária têxtil|corticeiro|bate-chapas|torneiro mecânico|metalúrgico|marceneiro|açougueiro|talhante|carteiro|estivador|ferroviário]
  [advogado|enfermeira|economista|programador|analista de sistemas|técnico de informática|educadora de infância|professor universitário|servidor público|escriturária|assistente operacional|rececionista|recepcionista|corretor de imóveis|gerente comercial|motorista de aplicativo|estafeta|cuidadora de idosos|esteticista|veterinária|atriz|futebolista|doméstica|do lar|trabalhador rural|auxiliar de serviços gerais]
nationality: |
  [brasileiro|brasileira|português|portuguesa|angolano|angolana|moçambicano|cabo-verdiana|guineense|espanhol|espanhola|francês|francesa|italiano|alemão|alemã|britânico|ucraniana|romeno|venezuelano|boliviana|argentino|paraguaia|haitiano|japonês|chinesa|norte-americano|indiano|russo]
  [brasileiro|brasileira|português|portuguesa|são-tomense|timorense|moçambicana|cabo-verdiano|moldavo|nepalês|bengali|paquistanês|sírio|libanesa|marroquino|senegalês|congolesa|cubano|colombiana|peruano|chilena|uruguaio|holandês|belga|suíça|polaco|turco|inglesa|luso-brasileiro]
amount: |
  R$ [{%.###},{##}|{%##},00|{2..90} mil|{2..90} milhões]
  [{%#.###}|{%##},{##}] [euros|€|reais]
  {2..90} milhões de [euros|reais|dólares]
  R$[ |]{%#.###},{##}
  [€ |€|EUR |US$ ][{%.###},{##}|{%##},00|{%#.###}]
  [{%##}|{% ###}|{%# ###},{##}][€| €| euros]
  [cinco mil|trezentos|dez mil|mil e quinhentos|{2..900} mil] [reais|euros|euros|escudos|reais]
saint: |
  [São José|Santa Maria|São João|Santo António|Santa Luzia|São Lucas|Nossa Senhora da Conceição|São Francisco Xavier|Bom Jesus|Boa Vista|da Luz|Dom Pedro II|Tiradentes|Santa Rita]
  [São Sebastião|São Vicente de Paulo|Santa Isabel|Santa Catarina|São Camilo|Santa Cruz|São Bento|Santo Amaro|Santa Marta|São Bernardo|São Teotónio|São Gonçalo|Santo André|Santa Terezinha|Santa Clara|São Judas Tadeu|Nossa Senhora Aparecida|N. Sra. de Fátima|Nossa Senhora das Graças|Sagrada Família|Divino Espírito Santo|Cristo Redentor|S. Pedro|Sta. Joana|Padre Cícero|Irmã Dulce|Rainha D. Leonor|Frei Galvão]
  {spot}
road: |
  {faker_street}
  [Rua|Rua|R.|Av.|Avenida|Travessa|Praça|Largo|Alameda|Estrada] [{saint}|{given} {family}|Dr. {given} {family}|das Flores|da Liberdade|25 de Abril|Sete de Setembro|XV de Novembro]
  [Rua|Rua|R.|R|Av.|Av|Avenida|rua|av.|avenida] {road_name}
  [Trav.|Tv.|Pç.|Pça.|Praceta|Pct.|Lg.|Al.|Estr.|Calçada|Beco|Ladeira|Viela|Servidão|Rod.|Caminho|Rotunda|Passagem] {road_name}
street: |
  {road}[,|] [{1..300}|{%###}]
  {road}, [nº|n.º] {1..900}
  {road}, {1..900}[, | - ][apto {%##}|ap. {%#}, bloco {A}|casa {1..9}|{1..9}.º Esq|{1..9}º Dto|r/c|sala {%##}]
  [{road}, s/n|Caixa Postal {%##}|Quadra {1..40}, Lote {1..30}|Rodovia BR-{%##}, km {1..99}|{road}]
  {road}[, | ]{1..400}
  {road}[, | ][nº |n.º |n° |Nº|n. ]{1..400}[, | | - ]{floor}
  {road}, {%###}[, | - |/]{floor}
  {road}[,|] [s/nº|S/N|s/n.º|Lote {1..90}]
  [SQN|SQS|QNM|SHIS QI|SCS Quadra|QR] {1..416}[,|] [Bloco|Conjunto|Conj.] {A}[, casa {1..40}|, apto {%##}|]
  [Lugar de|Sítio|Chácara|Urbanização|Urb.|Herdade|Condomínio] {spot}, [{1..90}|lote {1..60}|s/n]
  [Apartado {%##}|EN {1..250}, km {1..90}|Estrada Nacional {1..250}, n.º {%##}|Rua {1..60}, nº {%##}|{road}]
region: |
  [SP|RJ|MG|RS|BA|PR|PE|CE|SC|DF|GO]
  [Minas Gerais|Bahia|Paraná|Pernambuco|Ceará|Rio Grande do Sul|Goiás|Pará|Mato Grosso|Algarve|Alentejo|Minho|Açores|Madeira|Trás-os-Montes]
  [Maranhão|Paraíba|Piauí|Tocantins|Amazonas|Acre|Amapá|Espírito Santo|Rio Grande do Norte|Distrito Federal|Ribatejo|Beira Baixa|Beira Alta|Baixo Alentejo|Alto Minho|Região Autónoma da Madeira|{region.state}]
postcode: |
  [{#####-###}|{#####-###}|{%###-###}|{%###-###}|{##.###-###}|{########}]
place: |
  [Parque|Jardim|Vila|Estádio|Ponte|Fazenda|Quinta] [{saint}|{family}]
  [Copacabana|Alfama|Tijuca|Amazônia|Pantanal|Serra da Estrela|Tejo|Douro|Maracanã|Europa|Aeroporto de {city}|Estabelecimento Prisional de {city}]
  {place.area}
  [rio|Rio|Praia de|Serra de|Lagoa de|Barragem de|Ilha de|Morro|Shopping|Mercado|Igreja de] {saint}
hospital: |
  [Hospital|Hospital|Hospital Municipal|Clínica|Maternidade|UBS|UPA|USF|Farmácia|Casa de Saúde] [{saint}|{given} {family}|Dr. {given} {family}]
  [Hospital Regional|Hospital Universitário|Hospital das Clínicas|Centro Hospitalar|Santa Casa de Misericórdia|Centro de Saúde|ULS|IPO] de {city}
  [HCFMUSP|INCA|InCor|CHUC|Hospital Sírio-Libanês|Hospital Albert Einstein|Hospital CUF Descobertas]
  {hospital.big}
  {hospital.primary}
  [{hospital.home}|{hospital.other}]
organisation: |
  [Ministério|Secretaria|Instituto|Conselho|Departamento] [de|da|do] {Word}[| e {Word}]
  [Agência|Associação|Comissão|Federação] [Nacional|Brasileira|Regional] de {Word}
  {faker_company}
  [Construtora|Transportes|Grupo|Fundação|Colégio|Supermercado] {family}[| Ltda|, Lda| S.A.]
  [Universidade|Universidade Federal|Câmara Municipal|Prefeitura|Tribunal da Relação|Tribunal de Justiça] de {city}
  Ministério da [Saúde|Justiça|Educação|Fazenda]
  [Petrobras|Banco do Brasil|Caixa Geral de Depósitos|TAP|EDP|Embraer|Pingo Doce|Correios|Unimed|Amil|Médis|ADSE|INSS|Anvisa|Fiocruz|USP|STF|Supremo Tribunal de Justiça|Polícia Federal|GNR|Partido Socialista|ONU|OMS|União Europeia|Benfica|Flamengo]
  [{organisation.firm}|{organisation.school}|{organisation.plan}|{organisation.help}]
  [{organisation.m}|{organisation.f}|{organisation.court}]
phone: |
  ({%#}) [9|]{####-####}
  [+55 |]{%#} 9{####-####}
  [{%#}9{########}|9{########}|{%###-####}]
  [+351 |(+351) ||][9|2]{## ### ###}
  9[1|2|3|6]{#######}
  [9{## ### ###}|2{## ### ###}|2{########}|2{# ### ## ##}|9{# ### ####}|9{##-###-###}|2{##.###.###}]
  [+351|00351|+351 |00 351 ][9|2]{########}
  [({%#}) 9 {####-####}|({%#})9{########}|{%#}-9{####-####}|(0{%#}) 3{###-####}|{%#} 3{### ####}|({%#}) 3{###.####}|9{####-####}|+55 ({%#}) 9{####-####}|+55{%#}9{########}|0800 {### ####}]
fax: |
  {phone}
national_id: |
  [{###.###.###-##}|{###.###.###-##}|{##.###.###-#}|{###########}|{######## # AA#}|{%## ### ###}]
record: |
  [{%#####}|{########}|{%######-#}|{###.###}|{A######}]
  [{%######}|{%.###.###}|{yy}{######}|{######/#}|{##-##-##}|000{#####}|{%####}|{%######A}|{%###}/{yy}]
insurance: |
  [{%## #### #### ####}|{%########}|{###############}|{#.###.######-#}|{AA########}]
account: |
  [PT50 {#### #### ########### ##}|{#####-#}|{##.###-#}|{#### #### #### ####}|{%#########}]
  [PT50{#####################}|PT50 {#### #### #### #### #### #}|{#### #### ########### ##}|{#######-#}|{###.#####-#}]
licence: |
  [{%####}|{%#####}|{%#.###}|{##.#####-#}|{%###}]
vehicle: |
  [{AAA-####}|{AAA#A##}|{##-AA-##}|{AA-##-AA}|{##-##-AA}]
device: |
  [{AAA######A}|SN{########}|{##A#####}|{AA-####-###}|{%#######}]
  [{AAA######}|{AA####-######}|{%#####}|{A#A######}|{###############}]
case: |
  [{%#######}|{#######-##}.{yyyy}.{#.##.####}|{%##/##.#AAAAA}|{%###}/{yyyy}|B{##-#####}]
number: |
  [{%#####}|{A-#####}|{AA######}|{###-###}|{%######-#}]
c: |
  [: |: |: |:→| ]
  [: |: |:|: | - |....: ]
e: |
  [¶|¶|.¶|   |→| - ]
dr: |
  [Dr.|Dra.|Dr.ª|Dr|Prof.|Enf.]
  [Dr.|Dra.|Dra|Drª|dr|dra|Dr(a).|Doutor|Doutora|Prof. Doutor|Profa. Dra.|Enf.ª|Enfª|Enf.º]
mr: |
  [Sr.|Sra.|D.|Dona|senhor]
  [Sr.|Sra.|Sr.ª|Srª|Sr|sra|Seu|seu|dona|D.ª|Sr(a).|senhora|Sra. D.]
f_name: |
  [Nome|Paciente|Utente|Nome completo|Doente]{c}[{patient}|{patient}|{patient.listed}]
  [Nome do paciente|Nome do utente|Pcte|Pac.|Cliente|Beneficiário|Segurado|Usuário|Residente|Sinistrado|Nome civil|Identificação|NOME]{c}{pt}
  [Nome|Nome próprio|Prenome]{c}{patient.given}{e}[Apelido|Apelidos|Sobrenome]{c}{patient.family}
  [Nome|Paciente|Utente]{c}{patient.long}[||{e}Nome social{c}{patient.nick}|{e}Nome de solteira{c}{patient.family}]
field: |
  [Prontuário|Processo clínico|Registro]{c}{record}
  [CPF|RG|NIF|Cartão de Cidadão]{c}{national_id}
  [CNS|Cartão SUS|N.º de utente|Carteirinha]{c}{insurance}
  [Atendimento|Episódio|Pedido]{c}{case}
  [Data de nascimento|DN|Nasc.|Data|Admissão|Data da alta]{c}{date}
  Idade{c}{age} anos{e}Sexo{c}{sex_field}
  [Endereço|Morada]{c}{address}
  [Profissão{c}{occupation}|Naturalidade{c}{city}|Convênio{c}{organisation}|Responsável{c}{name}|Leito{c}{%##}|{tel}]
  [Médico|Solicitante|Médico assistente]{c}[{dr} |]{professional}
  {id}
  {id}
  {id}
  {f_demo}
  {f_demo}
  {f_addr}
  {f_visit}
  {f_visit}
tel: |
  [Tel.|Telefone|Fone|Celular|Telemóvel|Contacto][:|] {phone}
  [Tlm|Tlm.|Telm.|TLM|Tlf.|Telef.|tel|Cel.|cel|WhatsApp|zap|Contato|Tel. recado|Fone res.|PABX|Contacto telefónico|T.][:||] {phone}
lic: |
  [CRM|CRM-{region}|COREN|Cédula profissional|OM n.º] {licence}
  [CRM|CRM|COREN|Coren|CRO|CRF|CREFITO|CRP|CRN|CRESS][/|-| ]{region.code}[ |: | nº ]{licence}
  [CRM|CREMESP|CREMERJ|RQE|COREN|crm][ |: ]{licence}[|-{region.code}|/{region.code}]
  [OM|Céd. Prof.|Cédula|Cédula n.º|N.º Ordem|OE|CP|OPP|OMD|Nº OM][ |: ]{licence}
address: |
  {street}, {postcode} {city}[|, {country}]
  {street}[ - {place}|], {city}[/| - |, ]{region}[, | - ]CEP[:|] {postcode}
  {street}[,|¶| -] {postcode.pt} {city}
  {street}, {place.area}, {city}[ - |/|-]{region.code}[|, {postcode.br}|, CEP {postcode.br}]
  {street}[, | - ]{town}
doc: |
  [RESUMO DE ALTA|Nota de Alta|Relatório Médico|Evolução Clínica|Laudo|Atestado Médico|Receituário]
  [Sumário de Alta|Diário Clínico|Nota de Entrada|Carta de Transferência|Relatório de Urgência|Ficha de Atendimento|Anotação de Enfermagem|Prescrição Médica|Descrição Cirúrgica|Relato Operatório|Pedido de Parecer|Guia de Tratamento|Declaração de Comparecimento|Exame Anatomopatológico|INFORMAÇÃO CLÍNICA|ENCAMINHAMENTO|Boletim de Atendimento|Avaliação Pré-Anestésica]
header: |
  {doc}¶{f_name}{e}{field}{e}{field}{e}{field}
  {f_name}¶{field}¶{field}¶{field}¶{field}¶{field}
  {hospital}¶Serviço de {specialty}¶{address}¶{tel}¶¶{f_name}{e}{field}
  {patient} | {sex_field} | {age} anos | {record} | {date}
  {city}, {date}¶¶[Prezado|Caro|Exmo.] [colega|{dr} {professional.family}],
  {date} {time} - {specialty} - {professional}
  Exma. Sra. {patient}¶{street}¶{postcode} {city}
  {doc}¶{f_name}{e}{id}{e}{f_demo}{e}{f_addr}{e}{f_visit}
  {f_name}¶{id_record}¶{f_demo}¶{f_demo}¶{f_addr}¶{f_visit}
  {f_name}. {f_demo}. {id_nat}. {id_plan}. {f_visit}.
  {hospital.big}¶{ward}→{bed}¶{pt}  {yrs}¶{id_record}  {id_case}
  {organisation=Secretaria de Estado da Saúde}¶{hospital.primary} - {city}/{region.code}¶{doc}¶{f_name}{e}CNS {insurance.cns}
  {hospital.big}¶{doc}→Pág. {1..2}/{2..5}¶{patient.long}¶{sex} - {date.full} ({yrs})¶N.º SNS {insurance.sns}  {id_record}
  {hospital.other}  CNPJ {national_id.cnpj}¶{f_name}→{id_case}¶{f_visit}¶EXAME→RESULTADO→VALORES DE REFERÊNCIA
  {hospital.other} · {street} · {postcode.pt} {city} · {url}¶Exmo(a). Sr(a). {patient.long}¶{id_case}
  Paciente:{pt} Idade:{age} Sexo:{sex_field} ID:{record}¶Data:{date.full} Acesso:{case.lab}
  {machine}   SN {device}¶ID: {record}   {patient.listed}¶{date.full} {time}   25 mm/s 10 mm/mV  FC {50..120}  QTc {380..490}
  De: {professional} <{email}>¶Enviada: {weekday}, {date.full} {time}¶Para: {professional}; {professional}¶Assunto: [RE: |ENC: |FW: |][vaga|resultados|transferência|dúvida] {patient.given}
  Em {wd}, {date.full} às {time}, {name} <{email}> escreveu:¶> [Olá|Oi|Bom dia|Boa tarde] {professional.nick},
  {date.short} {time} - {first}: [Bom dia doutora|Oi, tudo bem?|Boa noite, desculpe incomodar]
  [Olá|Oi|Bom dia|Cara|Prezada|Viva][,|] [{patient.given}|{professional.nick}][,|!]
  [ATA|Reunião de equipa|Reunião multidisciplinar|Consulta de Grupo|Round] {date.short}¶[Presentes|Participantes]: {mate} ({svc}), {mate} ({role}), {pro} e {mate}.¶Ausente: {mate}
  [Passagem de plantão|Passagem de turno|Ocorrências|Visita] {ward} {date.short}¶{bed} {patient.given} {yrs} {abbr_dx}
  Hora→Utente→Processo→Motivo¶{time}→{pt}→{record}→{abbr_dx}¶{time}→{name.long}→{record}→{abbr_test}
  | Leito | Paciente | Idade | Admissão | HD |¶| {%##} | {patient} | {age} | {date.short} | {abbr_dx} |¶| {%##} | {name} | {age} | {date.short} | {abbr_dx} |
  nome;cpf;nascimento;telefone;municipio¶{patient.long};{national_id.cpf};{date.full};{phone};{city}
  RN de {name.long}¶Nascimento {date.full} {time}  {sex_field}  {2..3}{###} g  Apgar {6..9}/{9..10}¶DNV {number}  {id_record}
  FICHA CIRÚRGICA {date.full}  Sala {1..12}¶{f_name}¶Cirurgião: {pro}  1º Aux.: {mate}  Anestesia: {mate}  Circulante: {professional.nick}
  Triagem de Manchester: [Amarelo|Laranja|Verde] - {time}¶{id_case}¶{pt}, {yrs}, {id_plan}
  {hospital.home}¶Registo diário - {wd} {date.short}¶Utente: {patient}  {bed}  Turno: {mate}
  COMUNICAÇÃO DE ACIDENTE DE TRABALHO nº {case.file}¶Empregador: {organisation.firm}¶{f_name}  {id_nat}¶Função: {occupation}
  {organisation.plan}¶Participação de Sinistro {case.file}¶{f_name}¶{id_plan}  {id_nat}
  {organisation.school}¶Relatório Psicopedagógico¶Aluno(a): {patient.long}  {1..9}.º ano, turma {A}¶Enc. de educação: {name} ({relative})
  [FATURA-RECIBO|NOTA FISCAL|RECIBO] {case.file}  {date.full}¶{hospital.other}¶Cliente: {pt}  {id_nat}¶Total: {amount}
  FAX¶Para: {hospital}  Fax: {fax}¶De: {pro}  {tel}¶Data: {date.full}  Páginas: {1..9}
  [INTERCONSULTA|Pedido de colaboração] - {svc}¶Solicitante: {mate} ({ext})¶{pt} / {yrs} / {id_record} / {bed}
  [DECLARAÇÃO|CERTIFICADO] DE ÓBITO n.º {case.file}¶{patient.long}, {id_nat}¶Óbito: {date.full}, {time}, em {city}
  {dr} {pro}¶{specialty} - {lic}¶{address}¶¶Para: {patient.long}¶Uso oral:
  Chamada recebida {stamp}¶De: {someone} ({relative}), {phone}¶Sobre: {pt}
  {doc}¶- {f_name}¶- {field}¶- {field}¶- {field}
  # ID: {pt}, {yrs}, {occupation}, {town}¶# HD: {abbr_dx} + {abbr_dx}¶# DIH: {date.short}
  {svc} - {ward}¶{heading}: {abbr_dx}
  {stamp} {role} {mate}
specialty: |
  [Cardiologia|Clínica Médica|Medicina Interna|Pediatria|Cirurgia Geral|Ortopedia|Neurologia|Ginecologia e Obstetrícia|Psiquiatria|Urologia|Terapia Intensiva]
  [Pneumologia|Nefrologia|Gastrenterologia|Gastroenterologia|Infectologia|Infecciologia|Oncologia Médica|Hematologia|Reumatologia|Endocrinologia|Dermatologia|Oftalmologia|Otorrinolaringologia|Neurocirurgia|Cirurgia Vascular|Medicina Geral e Familiar|Medicina Física e de Reabilitação|Imagiologia|Anatomia Patológica|Geriatria|Mastologia|Neonatologia|Imunoalergologia|Cuidados Paliativos|Estomatologia]
drug: |
  [dipirona|losartana|metformina|omeprazol|ceftriaxona|furosemida|prednisona|sinvastatina|Novalgina|Ben-u-ron|Clexane|Rivotril|Marevan|Puran T4|Lasix|Buscopan|Amoxicilina|Brufen]
  [enalapril|anlodipino|amlodipina|hidroclorotiazida|espironolactona|carvedilol|bisoprolol|atorvastatina|clopidogrel|varfarina|apixabano|enoxaparina|levotiroxina|gliclazida|dapagliflozina|insulina NPH|sertralina|quetiapina|clonazepam|haloperidol|levetiracetam|ácido valproico|tramadol|morfina|paracetamol|cetoprofeno|ondansetrona|bromoprida|pantoprazol|azitromicina|meropenem|vancomicina|pip-tazo|noradrenalina|salbutamol|tamoxifeno|metotrexato|alopurinol]
  {brand}
dx: |
  [HAS|DM2|DPOC|insuficiência cardíaca|pneumonia|AVC isquêmico|neoplasia da mama|dengue|asma|hipotireoidismo|doença de Chagas|doença de Crohn|linfoma de Hodgkin|síndrome de Guillain-Barré|Alzheimer|doença de Parkinson]
  [fibrilhação auricular|fibrilação atrial|dislipidemia|doença renal crónica|cirrose hepática|cancro do cólon|câncer de próstata|enfarte do miocárdio|infarto|tuberculose|hanseníase|leishmaniose|chikungunya|anemia falciforme|lúpus|epilepsia|esquizofrenia|perturbação depressiva|transtorno bipolar|demência vascular|gonartrose|erisipela|pielonefrite|pré-eclâmpsia|bronquiolite|COVID-19|febre do Nilo Ocidental|doença de Machado-Joseph]
  [doença|síndrome] de {ep_dx}
  {abbr_dx}
symptom: |
  [dor abdominal|dispneia|febre|cefaleia|tosse seca|perda ponderal|tonturas|dor torácica|vômitos|lombalgia]
  [astenia|síncope|palpitações|hematúria|disúria|diarreia|obstipação|edema dos membros inferiores|prurido|pieira|chiado no peito|falta de ar|toracalgia|odinofagia|melenas|parestesias|confusão mental|inapetência|insónia|queda da própria altura|dor em baixo ventre|visão turva|epigastralgia|cansaço fácil]
span: |
  [{2..20}|três|seis|dez] [dias|semanas|meses|anos]
sentence: |
  {person}[, | de ]{age} anos, com antecedentes de {dx}, refere {symptom} há {span}.
  {person}, {age} anos, {occupation}, natural de {city} e residente em {city} ({region}).
  {mr} {patient}, {nationality}, deu entrada em {date} às {time} por {symptom}.
  {patient.given} passou bem a noite, na companhia de {name.given} ({relative}).
  História familiar: {relative} com {dx}; {relative} faleceu aos {age} anos.
  Mora com {relative} e dois {relative=filhos} em {street}.
  Contato com {name}, {relative}, pelo {phone}.
  [Colecistectomia|Cesariana|Angioplastia] em {date}; {dx} desde {date}.
  [Transferido para o|Encaminhada do|Seguido no] {hospital} no dia {date}.
  Caso discutido com {dr} {professional.family}, da {specialty}.
  Retorno em {date} com {dr} {professional}.
  Trabalha como {occupation} na {organisation}.
  Regressou de {country} em {date}, após passar por {place}.
  Atesto que {patient}, CPF {national_id}, necessita de {span} de repouso.
  Beneficiário {organisation} n.º {insurance}, guia {case}, valor de {amount}.
  Marca-passo ({organisation=Medtronic}, {country}), série {device}.
  Exames enviados para {email} e disponíveis em {url}.
  {patient.initials}, {sex}, {age}a, prontuário {record}.
  Colisão com veículo de [placa|matrícula] {vehicle} perto de {city}.
  A TC de {date} mostrou nódulo de {4..30} mm no lobo superior.
  [O Sr.|A Sra.] [{patient.family}|{patient.given}] nega {symptom} e pede para falar com {professional.given}.
  Internamento de {date} a {date} no Serviço de {specialty}.
  PA {100..180}[x|/]{50..99} mmHg, FC {50..130} bpm, Tax {36..39},{#} °C, SatO2 {88..99}%.
  Hb {8..16},{#} g/dL, leucócitos {3..20}.{###}, plaquetas {%##}.000, PCR {%#}.
  {drug} {1..9}0 mg [de 8/8h|12/12 h|1x ao dia|VO] por {span}.
  Em uso de {drug}, {drug} e {drug}. Nega alergias.
  [Queixa Principal|História da Doença Atual|Exame Físico|CONDUTA|Antecedentes Pessoais|Hipótese Diagnóstica]:
  Diagnóstico: {dx} (CID-10 {A##.#}).
  Sinal de [Murphy|Blumberg|Giordano|Babinski] negativo. Glasgow {8..15}, dor {1..9}/10.
  BEG, corada, hidratada, anictérica. Abdome flácido e indolor.
  Urocultura com [Escherichia coli|Klebsiella pneumoniae|S. aureus]; iniciou {drug}.
  Submetido a cirurgia de [Hartmann|Nissen|Whipple], com dreno de Penrose e sutura com Vicryl 3-0.
  Evoluiu sem intercorrências e teve alta após {span}.
  Admitida na UTI após avaliação no Pronto-Socorro pela {specialty}.
  Biópsia: carcinoma pT2N0, HER2 negativo, Ki-67 de {5..60}%.
  Ecocardiograma com Doppler: fração de ejeção de {30..70}% pelo método de Simpson.
  Ex-tabagista há {span}. Peso {45..110} kg. Escala de Braden {10..23}.
  Orientado a procurar a Urgência em caso de {symptom}.
  Agradeço observação de {patient}, {age} anos, por {dx}.
  Lactente de {age} meses, trazido pela {relative=mãe} com {symptom}.
  Conta que discutiu com {name.given} e foi para {city}.
  Curativo trocado às {time} pela enfermeira {professional}.
  {patient} faltou à consulta de {date}.
  Aguarda vaga no {hospital}; {relative} ciente.
  Gasometria: pH 7,{20..48}, pCO2 {30..60}, lactato 1,{#}.
  Murmúrio vesicular presente, bulhas normofonéticas em 2T, sem sopros.
  Sorologias para HIV, VDRL e Epstein-Barr não reagentes.
  Fratura de Colles tratada com fios de Kirschner.
  Após {span} de seguimento, mantém-se assintomática.
  Hemodiálise às segundas, quartas e sextas por cateter de Shilley.
  {heading}: {frag}. {frag}.
  {heading}: {abbr_dx}, {abbr_dx}, {dx}.
  {heading}¶- {abbr_dx}¶- {abbr_care}¶- {brand} {scheme}
  {frag}, {abbr_note}, {abbr_note}. {frag}.
  {abbr_note}, {abbr_note}, {abbr_note}, sem {symptom}.
  # {abbr_dx} # {abbr_dx} # {dx}
  {abbr} [+|/|e|com|s/|c/|->] {abbr}[.|?|, a esclarecer.]
  [Solicito|Peço|Pedidos|Aguarda|Colhidos|Repetir|Checar] {abbr_test}, {abbr_test} e {abbr_test}.
  {abbr_test} [sem alterações|normal|negativo|em curso|inconclusivo|sobreponível]; {abbr_test} pendente.
  [Em uso de|Mantém|Retirado|Portador de|Inicia|Suspenso|Desmame de|Sob] {abbr_care}[ e {abbr_care}| em MSD|, sem sinais flogísticos|].
  D{1..14}[/14|/21|] de [{drug}|{abbr_care}], {1..9}º [PO|DIH|dia de internamento].
  {brand} {1..9}0 mg {scheme}; {brand} {scheme}
  {1..6}) {brand} {1..8}00 mg -------- {1..3} cx¶Tomar {scheme}
  [Medicada com|Faz|Toma|Prescrevo|Suspendo|Alergia a|Trocado para|Feito|Associar] {brand}[ e {brand}|, {drug}| {scheme}].
  [Exforge 5/160|Janumet 50/1000|Seretide 25/250|Sinemet 25/100|Prolopa 100/25|Clavulin 875/125|Alenia 12/400|Coveram 10/5|Inegy 10/20|Entresto 24/26] {scheme}
  {brand} [não fez efeito|causou náuseas|está em falta|foi suspenso|ajuda a dormir]; passa a {brand}.
  [Penso|Curativo|Tratamento] com {product} e {product}, trocar a cada {2..5} dias.
  [Utilizado|Colocado|Aplicado|Trouxe|Precisa de] {product}[| n.º {14..24}| ({maker})].
  Exame realizado em [aparelho|equipamento] {machine}, [sem contraste|com sonda linear|em cortes axiais].
  [Suspeita de|Rastreio de|Portadora de|Descartada|Compatível com] [doença de|síndrome de|Sd.|S. de] {ep_dx}.
  {ep_dx} [em remissão|controlado|de longa data|em investigação], {abbr_dx}.
  [Sinal|Teste|Manobra|Prova] de {ep_sign} [presente|ausente|à direita|sem alterações|duvidoso].
  {ep_sign} [negativo|positivo|+|(-)|neg], {ep_sign} [negativo|ausente|-].
  [Escala de |Índice de |Escore de |Score ||]{ep_scale}[:|] {1..20}[| pontos|/30], {ep_scale} {1..4}.
  [Grau|Estádio|Estágio|Tipo|Classe] [I|II|III|IV|IIb|{1..4}] [de|segundo|na classificação de] {ep_scale}.
  [Técnica de|Operação de|Reparo à|Procedimento de|Pós-operatório de|Status pós] {ep_op}, sem complicações.
  [Utilizou-se|Mantém|Optou-se por|Retira-se|Necessita de] {ep_thing}[.| e {ep_thing}.]
  [Sem lesões em|Espessamento junto a|Identifica-se|Avaliação de|Preservados:] {ep_part}[.| e {ep_part}.]
  [Isolado|Cresceu|Hemoculturas:|Swab positivo para|Colonização por|Zaragatoa:] {germ}[ multissensível| >100.000 UFC/mL| em 2/2 amostras|].
  {analyte}→{1..200},{#}→{unit}→{1..40} [-|a] {41..250}
  {analyte} {1..150} / {analyte} {1..9},{#} / {analyte} {%##} / {analyte} {1..60}
  {analyte}[: | ..... | ]{1..300} {unit} (VR: {1..30}-{40..200})
  Leuco {4..25}{###} ({1..9}% bast), Plaq {%##} mil, CPK {1900..2030}, BNP {%###}
  [PA|TA] [12/8|13/8|14/9|11/7|12x8|15x10|120/80|135/85], FR {12..28}, T {35..38}.{#}ºC, [HGT|Dextro|BMT] {70..300}
  [Dor|EVA|EVN|Dispneia|Ansiedade] {1..10}/10[, cede para {0..3}/10| em repouso| ao movimento|].
  Apgar [8/9|9/10|7/8/9|9/10/10|5/7/9], peso {2..3}{###} g, PC {32..36} cm, IG {34..41}[s|+|s e ]{1..6}
  G{1..5}P{0..3}[A0|C1|A1], AU {20..36} cm, BCF {120..160}, colo {1..9} cm, Bishop {2..9}.
  Força {3..5}/5 nos MMII, sopro {1..4}/6, edema {1..3}+/4+, pulsos 2/2.
  [AV|Acuidade] OD [20/20|20/40|8/10|10/10] OE [20/25|20/200|5/10|9/10]; PIO {10..22}/{10..22}.
  [Ciclo|Sessão|Dose] {1..6}/{6..12} de [FOLFOX|R-CHOP|AC-T|ABVD|BCG|RIPE|TENS|RPG|Pilates], boa tolerância.
  [CID|CID-10|ICD-10|ICPC-2|CIAP][:|] {A##}[|.{#}] - {dx}
  [Código TUSS {########}|SIGTAP 0{#.##.##.###-#}|GDH {%##}|Código de ato {#####}|CBO {######}], quantidade {1..3}.
  [cT{1..4}N{0..3}M0|ypT{1..3}N0|pT{1..3}aNx], RE {10..99}%, [CK7|CD20|TTF-1|p53|PD-L1|GATA3] positivo, [KRAS|EGFR|BRAF V600E|BRCA1|ALK] não mutado.
  Coloração de [Ziehl-Neelsen|Giemsa|Grocott|Gram|Papanicolaou|Masson|Perls|vermelho Congo]: negativa. Blocos A1-A{2..9}.
  Protrusão discal [L4-L5|L5-S1|C5-C6|D11-D12], Modic {1..2}, nódulos de Schmorl.
  Peça com {3..15},{#} x {2..9} x {1..4} cm e {%##} g; {0..3}/{8..24} gânglios metastizados.
  Dentes {11..18}, {21..28} e {31..38} com cárie; Classe II de Angle.
  Balanço: entradas {1900..2600} mL, diurese {1200..2030} mL, dieta de [1500|1800|2000] kcal.
  [PCV|PSV|VCV], PEEP {5..12}, FiO2 {21..80}%, P/F {%##}, RASS -{1..5}; nora {2..20} mL/h.
  [Transferido para|Sobe para|Admitida em|Permanece em|Vaga cedida em] {ward}, {bed}.
  [Avaliado pela|Parecer da|Aguarda|Contactada a|Alta pela|Seguimento em|Acionada] {svc}[.| de plantão.| de urgência.| e {svc}.]
  [Caiu|Foi atendido|Sentiu-se mal|Esteve|Mediu a pressão|Fará seguimento] {generic_place}[.| há {span}.| ontem.]
  [Orientada sobre|Entregue|Preenchido|Renovado|Em análise:|Requerido] {admin}[.| e {admin}.]
  {role} [ciente|avisado|presente|de serviço informado|reavalia amanhã]. {frag}.
  [Dores difusas|Campos livres|Bases limpas|Leite materno|Luz preservada|Rocha temporal íntegra|Ramos pérvios|Marcha estável|Clara melhoria|Franca recuperação|Cabeça normal|Seios livres|Costa direita dolorosa|Rosada e ativa]. {frag}.
  Vacinas em dia: [BCG|Penta|VIP|VASPR|Td|dTpa|Tríplice Viral], [HPV|MenB|Prevenar 13|Rotavírus|Febre Amarela].
  Frequenta o {1..9}º ano; dificuldades em [Matemática|Português|Inglês|História]; passa horas no [TikTok|Free Fire|YouTube|Minecraft].
  [Registado no|Lançado no|Ver|Sem acesso ao|Enviado por] [SClínico|Tasy|e-SUS|PEM|ALERT|PACS|WhatsApp|Teams|RSE|Soul MV].
  Fuma {5..40} cigarros/dia ({10..80} [UMA|maços-ano]); etilismo social. IMC {18..40},{#}.
  Segundo [o protocolo de Manchester|os critérios de Roma IV|os critérios de Duke|a fórmula de Cockcroft-Gault|a Norma {0..30}/{2011..2024}|a regra de Parkland], sem indicação.
  [Normal|Alterado|Positivo|Negativo|Não Reagente|Ausente|Sim|Não]→[Método: Quimioluminescência|Material: Soro|Urina Tipo II|Sangue Total|Automatizado]
  [Discutido|Visto|Combinado|Revisto|Falei|Alinhado|Passado o caso] com {mate}[: {abbr_test} e reavaliar|, que concorda| ({svc})|].
  {role} {mate} [ciente|informada|avaliou no leito|assume o caso|fez o penso|comunicado às {time}].
  [Comunico|Avisada|Chamado|Acionado|Contactado|Entregue a] {role} {mate}[.| ({ext}).]
  {frag}. {frag}. [{professional.ini}|({professional.ini})|{professional.login}|{mate}]
  {frag}. {pro} {lic}
  [Equipe|Equipa|Presentes|Na visita]: {mate}, {mate} e {mate} ({role}).
  {mate} [pediu|sugere|prescreveu|vai ver|liberou|desmarcou] {abbr_test}; {mate} [reavalia|fica de ligar|cobre a noite].
  {professional.nick}, [podes ver este doente|consegue encaixar|você liga pra ela|já saiu o laudo]? Senão peço a {mate}.
  [Operado por|Acompanha com|Seguida por|Encaminhado por|A pedido de|Aos cuidados de|A/C] {doc_name}[.| ({hospital.short}).|, em {town}.]
  Os Drs. {professional.family} e {professional.word} não indicam cirurgia.
  [Médico de família|Enfermeira de referência|ACS|Gestor de caso|Terapeuta]: {mate}, {hospital.primary}
  [Veio com|Vive com|Mora com|Saiu com|Falei com|Ficou com] {kin} [hoje|desde {date.month}|em {town}|e está bem].
  [Segundo|Conforme|De acordo com] {kin} [não dorme|caiu ontem|não toma os remédios|anda mais confuso].
  {someone} ({relative}, {phone}) [tem a chave|vem buscar|pede retorno|assinou o termo|vem amanhã].
  Ligou {kin} a pedir [receita de {brand}|atestado|informações|nova marcação].
  [Acompanhante|Contato de emergência|Familiar de referência|Informante]: {someone}, {relative}, {tel}
  Tem três {relative=filhos}: {first} ({age}), {first} ({age}) e {first}, de {age} anos.
  Os {relative=pais}, {first} e {first}, [estão separados|não são consanguíneos|recusam a internação].
  {relative=Mãe} ({yrs}, {occupation}) saudável; {relative=pai} com {dx}; duas {relative=irmãs} sem doenças.
  [Brigou com|Terminou com|Tem saudades de|Sente-se apoiada por|Tem medo de|Reatou com] {first}[.|, seu {relative.m}.|, a {relative.f}.]
  [O|A|o|a] {first} [disse que|acha que|avisou que] [a febre voltou|não vai poder vir|a ferida está melhor].
  {mr} [{patient.given}|{patient.nick}] [almoçou bem|recusou o banho|participou da atividade|está mais queixoso|recebeu visita].
  {patient.nick} [chegou animada|faltou de novo|brincou sozinho|fala pouco|chorou na sessão]. {frag}.
  {patient.long}[, | ]{sex_field}[, | |/]{yrs}, {id_record}
  {pt} {yrs} {abbr_dx} {bed}
  {bed} - {patient} - {abbr_dx} - {frag}
  {patient.long}, [conhecido por|prefere ser tratada por|vulgo|nome social] [{patient.nick}|"{patient.nick}"].
  {patient} ([em solteira|nascida|antes] {patient.family}), viúva de {name}.
  Atenção: homónimo de {anyone} ({id_record}).
  Eu, {patient.long}, {id_nat}, autorizo {doc_name} a realizar o procedimento.
  [Meu nome é|Chamo-me|Aqui é|Sou] {someone}, tenho {age} anos e [moro|vivo] em {town}.
  {name.ini}, {yrs}, {sex}, [branca|pardo|casada|solteiro|leucodérmico], {occupation}, procedente de {town}.
  {person}, {yrs}, [autónomo|hipertenso|previamente hígido|sem antecedentes], [recorre ao SU|procura o PS] por {symptom}.
  {person} de {age} anos, de nacionalidade {nationality}, a residir em {country} há {span}.
  [Lactente|Recém-nascido|Pré-escolar|Bebé] do sexo {sex}, com {age} [dias|meses] de vida.
  [Gestante|Grávida|Puérpera|Primigesta|Jovem] de {age.young} anos com {symptom} há {span}.
  Menarca aos {age.child} anos; diagnóstico de {dx} aos {age}.
  {stamp}[ - |: | ]{frag}. {frag}.
  {stamp} {abbr_test} [normal|pedido|realizado|sem alterações] - {mate}
  {date.short}[:| -|] {analyte} {1..140}, {analyte} {1..9},{#}¶{date.short}[:| -|] {analyte} {1..140}
  {abbr_test} [{date.short}|({date.short})|de {date.short}|de {date.month}|({date.full})][:|] [normal|sem alterações|{abbr_dx}|negativo]
  {drug} [({date.short} a {date.short})|{date.short}-{date.short}|D0 {date.short}|desde {date.short}|até {date.short}|início {date.short}]
  {abbr_care} ({date.short}), {abbr_care} ({date.short} - {date.short})
  [AP|HPP|Antecedentes]: {abbr_dx} ({date.year}), {abbr_care} {date.year}, {dx} desde {date.year}.
  {date.year}[ -|:] {dx}¶{date.year}[ -|:] [apendicectomia|histerectomia|safenectomia|herniorrafia|facectomia]
  [DUM|DUM:|D.U.M.] {date.short}, DPP {date.full}, IG {8..40} semanas.
  [Volta|Rever|Reavaliar|Retirar pontos|Alta prevista|Cirurgia marcada|Remarcado] [dia|a|em|para] {date.short}[.| às {time}.| ({wd}).]
  [Férias|Licença|Internação|Baixa|Ausente] {date.range}. {frag}.
  [Afastado|Incapacidade|Esteve internada] de {date.day} a {date.short}[.|, por {abbr_dx}.]
  Febre nos dias {date.day} e {date.short}; melhor desde o dia {date.day}.
  [Piorou|Parou de fumar|Emagreceu|Último surto|Enviuvou] [em {date.month}|em meados de {date.month}|no final de {date.year}|no {date.feast}].
  Entre {date.month} e {date.month} fez {2..8} ciclos de {drug}.
  Óbito [constatado|verificado] às {time} de {date.full}; {relative} [comunicada|presente].
  Compareceu [neste serviço|nesta unidade] em {date.full}, das {time} às {time}.
  {id}, {id}
  {id_record} {id_case}
  {id_other}[.|, {id}]
  {id_other} ({date.short})
  [Confirmados os dados|Cadastro atualizado|Identificação conferida|Pulseira trocada]: {id_nat}, {id_plan}.
  O [meu número de utente|meu cartão do SUS|número da carteirinha] é {insurance} e o [CPF|NIF|contribuinte] é {national_id}.
  Ver [prontuário antigo|processo anterior|ficha duplicada] {record} e [exame|episódio|biópsia] {case.lab}.
  {organisation.plan} [autorizou|negou|glosou|comparticipa] o pedido, {id_case}.
  [Vacina|Concentrado de hemácias|Plaquetas|{product}] lote {number.lot}, val. {date.month}
  Implantado [pacemaker|CDI|neuroestimulador|gerador] {maker}, n.º de série {device}, em {date.short}.
  [Reembolso|Transferência|Depósito] de {amount} para [o IBAN|o NIB|a conta] {account}.
  [Recebe|Reforma de|Aposentadoria de|Renda familiar de|Paga de renda] {amount} por mês; {admin} em curso.
  [Liguei para|Tentado contato no|Não atende o|Novo número:|SMS para o|Deixei recado no] {phone}[.| às {time}.| ou {phone}.]
  [Dúvidas|Se agravar|Para resultados], ligar [para {svc}|ao plantão|à secretaria], {ext}.
  {someone} {phone} / {first} {phone}
  Relatório enviado [por fax para o|para o fax|via fax:] {fax}[.| ({hospital.other}).]
  [Mandar|Enviar] [laudo|a receita|as fotos] para {email}[.|, com cópia a {mate}.]
  [Vem do|Operado no|Seguida no|Regulado para o|Sem vaga no|Fez {abbr_test} no] {hospital.short}[.| em {date.month}.| por {abbr_dx}.]
  [Internado no|Transferida do|Deu entrada no] {hospital.big}[, {city},| ({town})| em {city}] com {abbr_dx}.
  [Contrarreferência para|Referenciado por|Inscrita em|Pré-natal em|Pensos em] {hospital.primary}[.|, {town}.]
  [Institucionalizada|Reside|Aguarda vaga|Está] em {hospital.home}[ desde {date.year}|, {town}|].
  [Análises|Exames|Levanta a medicação|Fisioterapia|Coleta] em {hospital.other}[ ({town})| dia {date.short}|].
  Unidade de {specialty} do {hospital.big}, {city}, {country}.
  [Trazido por|Apoio de|Sinalizada a|Articulado com] {organisation.help}.
  [Estuda em|Frequenta|Relatório pedido a] {organisation.school}, {town}.
  {occupation} [na empresa|na|em] {organisation.firm}[ desde {date.year}| ({town})|, por turnos].
  [Reformado|Aposentada|Desempregado], [foi|era|trabalhou como] {occupation} [durante {span}|em {country}|em {town}].
  [Mora em|Veio de|É de|Mudou-se para|Tem família em|Zona rural de|Passou férias em] {town}[.|, {region}.| e depois {town}.]
  {town}[ - |/|, ]{region.code}, {tel}
  [Visita domiciliar|Domicílio|Nova morada|Entregar O2|Local da ocorrência]: {address}.
  [Mora na|Caiu na|Encontrado na] {street.bare}, [perto de|em] {place.area}.
  Esteve emigrado em {country} de {date.year} a {date.year}; {relative} {nationality}.
  [Atropelado por carro|Condutor da mota|Piloto da moto|Ambulância] {vehicle}, {street}.
closing: |
  [Atenciosamente|Com os melhores cumprimentos],¶{dr} {professional}¶{lic}
  Assinado eletronicamente por {professional} ({lic}) em {date} às {time}
  Correspondência: {professional}. Serviço de {specialty}, {hospital}. {address}. E-mail: {email}
  {city}, {date}¶{professional} - {specialty}
  {hospital} - {address} - {tel} Fax: {fax}
  {pro}¶{role} - {lic}
  {role} {mate}
  {pro}, {role}, {ext}
  [Att.|Atte.|Cumprimentos|Cpts|Abraço|Abs|Obrigada|Grato|Cordialmente|Bjs],¶{mate}
  [Ao dispor|À disposição|Grata pela atenção],¶{pro}¶{svc} | {hospital}¶{tel} | {email}
  [Validado|Conferido|Liberado|Revisto|Digitado|Ditado] por[:|] [{pro}|{professional.login}|{professional.ini}] [em |]{date.full} {time}
  {professional.ini}/{professional.ini} {date.short}
  ______________________¶{doc_name}¶{lic}¶Assinatura e carimbo
  [O Médico|A Enfermeira|O Interno|A Diretora de Serviço|Pel'O Diretor Clínico],¶({pro})¶N.º mec. {number}
  {mate} (R{1..3}) sob supervisão de {doc_name}
  Documento assinado digitalmente conforme MP nº {reference}. Confira em {url}, código {number}.
  Processado por computador - SClínico - {date.full} {time} - {professional.login}
  {seat}, {date.full}.¶¶{patient.long}¶{id_nat}¶Assinatura do paciente ou responsável
  C/c: {doc_name}, {hospital.primary}, {city}
  {hospital.other} | {address} | {tel} | {url}
  Próxima consulta: {wd}, {date.short}, {time}, {ward}. [Marcações|Agendamento]: {phone}
  {patient.listed} - {id_record} - Página {1..3} de {3..6}
  [Obrigado|Beijinhos|Fico no aguardo],¶{first} ({relative} de {patient.given})¶{phone}
  Diretor Técnico: {pro} - {lic}¶Fone/Fax: {fax}
prose: |
  Conforme o [artigo|art.|inciso|parágrafo|item] {reference} [da Lei de|do Código de|do Regimento|do|da] {term}, o {word} é {word}.
  O {term} foi [rejeitado|admitido|arquivado] por falta de {word} (ver [p.|pág.|fls.] {reference}).
  [A Lei|A Diretiva|O Decreto|A Portaria] [n.º |nº ||]{reference} [regula|altera|não abrange] o {term}.
  {term}. {term}. {Word} {word}. [Indeferido|Deferido].
  {organisation} [contestou|confirmou|remeteu] o {term}, citando o art. {reference}.
  {patient}, {nationality}, {occupation}, portador do RG {national_id}, residente na {address}, vem propor a presente ação.
  Nos autos n.º {case}, {organisation} foi condenada a pagar {amount} a {patient}.
  O relator, Desembargador {professional}, negou provimento ao recurso em {date}.
  O arguido {patient.family} foi representado pela advogada {professional}.
  Nos termos do art. {1..500}.º do Código de Processo Civil, as custas cabem ao Réu.
  O Tribunal entende que a Lei nº {%.###} não viola a Constituição Federal.
  A testemunha {name} disse ter visto o carro {vehicle} por volta das {time}.
  O Locatário depositará {amount} na conta {account} até ao quinto dia útil.
  Informamos que o pedido do associado {number} foi deferido em {date}.
  Dúvidas podem ser enviadas a {email} ou esclarecidas pelo {phone}.
  A Assembleia Geral aprovou o Relatório e Contas por unanimidade.
  O prefeito de {city}, {name}, anunciou obras de {amount}.
  "Não vamos recuar", afirmou {name.family}, porta-voz da {organisation}.
  Um {sex=homem} de {age} anos ficou ferido e foi levado ao {hospital}.
  As chuvas deixaram {%##} desalojados em {region}, segundo {organisation}.
  {organisation} fechou {date} com lucro de {amount}, alta de {2..40}%.
  O Governo {nationality} retomou as negociações com {country}.
  {name.family} marcou aos {10..45} minutos e garantiu o 2 a 1.
  {name} ({city}, {date}) é um {occupation} {nationality}.
  {relative=Filha} de um {occupation}, estudou na {organisation} e mudou-se para {country}.
  Casou-se em {date} com {name}, de quem teve três {relative=filhos}.
  O romance "[A Casa do Vento|Dias de Cinza]" venceu o Grande Prémio de Ficção.
  Erguida na Idade Média, a igreja foi restaurada depois da Segunda Guerra Mundial.
  O município fica a {5..90} km de {city}, junto de {place}.
  {name.given} fechou a porta devagar e ficou a olhar o quintal vazio.
  — Você não entende, {name.given} — disse {relative}, sem erguer os olhos.
  Ninguém em {city} sabia por que os {name.family} tinham partido.
  Naquele Natal, graças a Deus, não faltou nada à mesa.
  Estudo transversal realizado no {hospital} entre {date} e {date}.
  Foram incluídos {%##} participantes (IC 95%; p<0,05), analisados no SPSS pelo teste de Fisher.
  A expressão de TP53 foi avaliada por Western blot em ratos Wistar.
  Segundo {name.family} et al. ({date}), os dados ainda são escassos.
  Todos assinaram o Termo de Consentimento Livre e Esclarecido.
  No entanto, muitos moradores consideram as medidas tardias.
  Abra o Windows, clique em Configurações e escolha Rede.
  O acesso partiu do endereço {ip_address} às {time} de {date}.
  Após {span} à frente da {organisation}, {name} pediu demissão.
  Obrigada, {name.given}! A gente se vê {weekday} em {place}.
  Aos {age} anos, {name} ainda abre a loja todas as manhãs.
  O Anexo II exige o cumprimento da norma ISO {%###}.
  A juíza {professional.family} concedeu a guarda a {name}, {relative} da criança.
  A estrada entre {city} e {city} ficará fechada até {date}.
  Nem {country} nem {country} ratificaram o Protocolo.
  A reportagem de {name} e {name} ouviu antigos diretores da {organisation}.
  Compete ao Presidente da República promulgar o Orçamento do Estado.
  {patient} chegou de {country} em {date} e pediu asilo.
  O imóvel da {street} pertence a {name} desde {date}.
  O Produto Interno Bruto cresceu 1,{#}% no último trimestre.
  Quando {name.given} e {name.given} chegaram a {place}, já amanhecia.
  Nada nos autos permite concluir que a Autora tenha agido de má-fé.
  Vistos, relatados e discutidos estes autos, acordam os [Ministros|Desembargadores|membros] da {organisation.bench} do {organisation.court} em negar provimento ao agravo.
  Acordam, em conferência, os juízes do {organisation.court}: {party} intentou ação declarativa contra {organisation.firm}.
  [PROCESSO Nº|Autos nº|Apelação nº] {case.br}¶RELATOR: {judge} {pro}¶[AGRAVANTE|RECORRENTE|APELANTE]: {patient.long}¶[AGRAVADO|RECORRIDO]: {organisation.m}
  [Processo n.º|Proc.|Processo:] {case.pt}¶Relator: {pro}¶Descritores: {term}; {term}¶Data do Acórdão: {date.full}¶Votação: Unanimidade
  ({appeal} {case.appeal}/{region.code}, Rel. {judge} {pro}, {organisation.bench}, julgado em {date.full}, DJe {date.full})
  Neste sentido, cfr. o Ac. do {organisation.acronym} de {date.full}, proc. n.º {case.pt}, relatado por {professional}, disponível em {url}.
  Trata-se de {appeal} interposto por {party} contra acórdão do {organisation.court}, com fundamento no {law}.
  Inconformada, a ré {organisation.firm} recorreu para o {organisation.court}, invocando a violação do {law}.
  O {organisation.m} ofereceu denúncia contra {party} e {anyone}, como incursos no {law}.
  O arguido {party}, {relative=filho} de {name} e de {name}, nascido a {date.full}, natural de {city}, foi condenado a {span} de prisão.
  Ante o exposto, com base no {law}, julgo procedente o pedido e condeno {organisation.firm} ao pagamento de {amount}.
  Pelo exposto, decide-se revogar a sentença recorrida, nos termos do {law}. Custas pela Recorrente, fixando-se a taxa de justiça em {2..6} UC.
  Incide, na espécie, a Súmula [nº |]{1..700} do {organisation.acronym}, bem como o {law}.
  Não se verifica ofensa aos arts. {reference.article}, e {reference.article}, {code}, nem ao {law}.
  Dispõe o {law}, na redação dada pela Lei n.º {reference.law}, que o prazo se suspende durante as férias judiciais.
  [EMENTA|Sumário]: [DIREITO PROCESSUAL CIVIL|PENAL|ADMINISTRATIVO]. [EMBARGOS DE DECLARAÇÃO|RECURSO DE REVISTA|TOMADA DE CONTAS ESPECIAL]. LEI {reference.law}. [OMISSÃO|DANO MORAL|PRESCRIÇÃO]. RECURSO DESPROVIDO.
  A Emenda Constitucional nº {reference.law} e a Medida Provisória {reference} não alteraram o Regime Geral de Previdência Social.
  O Regulamento (UE) {reference} e a Diretiva {2000..2022}/{1..120}/CE foram aplicados pelo Decreto-Lei n.º {reference.law}.
  A {organisation.f}, em parecer de {pro} (fls. {reference}), opinou pelo não conhecimento do recurso.
  O Exmo. Procurador-Geral Adjunto, {professional}, pronunciou-se em {date.full}, cumprindo-se o {law}.
  Votaram com o Relator os Srs. Ministros {professional}, {professional} e {professional}. Ausente a Ministra {professional}.
  O {judge} {professional} pediu vista, e o Plenário do {organisation.acronym} retomará o julgamento em {date.month}.
  [ADVOGADO|Adv.|Advogada]: {professional.long} ({organisation=OAB}/{region.code} {licence.bar})
  A Autora é patrocinada por {pro}, cédula n.º {licence.bar}, da {organisation.law}, com escritório em {seat}.
  Excelentíssimo Senhor Doutor Juiz de Direito da {organisation.bench}
  {organisation.firm}, inscrita no CNPJ sob o nº {national_id.cnpj}, com sede na {address}, apresentou contestação.
  {patient.long}, {nationality}, divorciado, {occupation}, {id_nat}, requer os benefícios da Justiça Gratuita.
  Ficou provado que, no dia {date.full}, pelas {time}, na {street.bare}, em {city}, {name.ini} conduzia o veículo {vehicle}.
  Ouvida em juízo, {anyone} afirmou que {first} e o {relative.m} já não moravam em {town}.
  A vítima {name.ini}, então com {age.child} anos, foi ouvida pela {organisation.f} na presença da {relative.f}.
  O Reclamante foi admitido pela {organisation.firm} em {date.full}, como {occupation}, e dispensado em {date.full}, sem receber o FGTS.
  O {body_m} instaurou tomada de contas contra {anyone}, ex-prefeito de {city}/{region.code}.
  O {organisation.court} julgou inconstitucional a norma do {law}, por acórdão de {date.full}.
  Como ensina {name} (Manual de Direito [Civil|Penal|Administrativo], {2..12}.ª ed., {seat}, {date.year}, p. {reference}), a boa-fé presume-se.
  O Tribunal a quo considerou que o Recorrente não cumpriu o ónus da prova, e a Relação manteve o decidido.
  A Corte de origem afastou o periculum in mora, razão pela qual o Agravante reitera o pedido ao Colegiado.
  [RELATÓRIO|VOTO|FUNDAMENTAÇÃO|DISPOSITIVO|II - Factos Provados|DECISÃO]. [É o relatório. Decido.|Publique-se. Registre-se. Intimem-se.|Colhidos os vistos, cumpre decidir.|Registe e notifique.]
  {seat}, {date.full}.¶{judge} {pro}¶[Relator|Presidente|Relatora]
  O pedido de extradição de {name}, cidadão {nationality}, foi apresentado por {country.formal} em {date.full}.
  Na queixa n.º {case.file}, dirigida contra a {country=República Portuguesa}, {party} invoca o {law}.
  Ofício nº {case.file}¶{seat}, {date.full}.¶A Sua Excelência o Senhor {anyone}¶{organisation.m}¶Assunto: {term}
  Em resposta ao V/ ofício ref.ª {case.file}, de {date.full}, informa-se V. Exa. de que o processo seguiu para a {organisation.f}.
  Fica V. Sa. intimado a comparecer à {organisation.bench}, na {street}, em {date.full}, às {time}.
  Fica notificado para pagar {amount} à {organisation.f} no prazo de {10..30} dias, sob pena de penhora ({law}).
  O Presidente do {body_m}, no uso das atribuições que lhe confere o {law}, resolve nomear {name.long}.
  Por despacho de {date.full}, publicado no Diário da República, 2.ª série, {name.long} foi designada para a {body_f}.
  A Portaria nº {reference.law}, publicada no Diário Oficial da União de {date.full}, concedeu aposentadoria a {name.long}, matrícula {number}.
  Certifico que {patient.long}, {id_nat}, nada deve à {organisation.f} até {date.full}.
  Aos {date.full}, perante mim, {pro}, [tabelião|notária] em {city}, compareceram {anyone} e sua {relative=esposa}, {anyone}.
  A {body_f} celebrou com {organisation.firm} o Contrato nº {case.file}, no valor de {amount}, ao abrigo da Lei {reference.law}.
  Solicito a Vossa Senhoria que encaminhe cópia dos autos ao {organisation.m} e à {organisation.f}.
  Sem outro assunto, renovamos a Vossa Excelência os protestos de elevada estima e consideração.
  O {body_m} divulgou nesta {weekday} ({date.day}) que o desemprego recuou em {region} e {region}.
  A {body_f} abriu um inquérito à {organisation.firm}, avançou {organisation.paper} na edição de {date.short}.
  A {organisation.f} deteve em {town} um {sex=homem} de {age} anos e uma {sex=mulher} de {age}, suspeitos de burla.
  O senador {name} ({organisation=PSD}-{region.code}) defendeu no {organisation=Senado} a votação da PEC {reference.law}.
  O primeiro-ministro, {name}, recebe em {seat} o homólogo {nationality}, {name}, antes da cimeira da {organisation=NATO}.
  {seat}, {date.short} ({organisation.paper}) - A {organisation.firm} vai investir {amount} numa fábrica em {city}.
  Procurada, a defesa de {name.family} disse que vai recorrer ao {organisation.acronym}; o {organisation.m} não comentou.
  «Ninguém nos avisou», lamenta {someone}, {age} anos, {occupation} em {place.area}.
  O presidente da {organisation.f}, {name}, e a deputada {name} visitaram {place} em {date.month}.
  Segundo o {organisation.m}, o esquema desviou {amount} entre {date.year} e {date.year} para contas em {country}.
  O incêndio que lavra desde as {time} no concelho de {city}, distrito de {city}, mobiliza {%##} operacionais.
  O {organisation.m} e o {organisation.m} assinaram um acordo com a {organisation.school}.
  A proposta reduz o [IRS|IVA|IMI|ICMS|IPTU|Imposto de Renda] e reforça o [Plano de Recuperação e Resiliência|Fundo de Garantia|Programa Nacional de Habitação].
  O {country=Brasil} e {country=Portugal} negociam com {country.formal} a revisão do Acordo, informou o {organisation=Itamaraty}.
  Morreu em {seat}, aos {age} anos, {anyone}, {occupation} que dirigiu a {organisation.f} até {date.year}.
  O {organisation=Palmeiras} contratou {name}, ex-{organisation=Sporting}, por {amount}, para a disputa do Campeonato.
  O Poder Executivo e a Administração Pública respondem pelos danos, cabendo ao Estado o direito de regresso ({law}).
  A Requerente e o Requerido acordaram a pensão de {amount} a favor da {relative=filha}, {first}, conforme o {law}.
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
  {reference.law}
  {reference.article}
term: |
  {Word}
  {Word} {Word}
  {Word} de {Word}
  {Word} {Word} de {Word}
  {AAA}
  {AA}
  {AAAA}
  {Word} ({AAA})
capital_month: |
  [Janeiro|Fevereiro|Março|Abril|Maio|Junho|Julho|Agosto|Setembro|Outubro|Novembro|Dezembro]
dm: |
  {dd}/{mm}
  {dd}/{mm}
  {dd}/{mm}
  {d}/{m}
  {d}/{mm}
  {dd}[-|.]{mm}
  {d}[ |/|-|]{mon}
  {d} de [{month}|{capital_month}]
  {d} [{month}|{capital_month}]
  {dd}/{mm}/{yy}
  {d}[/{m}/|.{m}.|-{m}-]{yy}
date.short: |
  {dm}
date.full: |
  {d} de [{month}|{month}|{capital_month}] de {yyyy}
  {dd} de [{month}|{capital_month}] de {yyyy}
  {dd}/{mm}/{yyyy}
  [{d}/{m}/{yyyy}|{d}.{m}.{yyyy}|{dd}-{mm}-{yyyy}|{dd}.{mm}.{yyyy}|1º/{m}/{yyyy}|{dd}/{mm}/{yy}]
date.day: |
  [{d}|{dd}]
date.year: |
  [{1960..2026}|{1995..2026}|{2010..2026}]
date.month: |
  [{month}|{capital_month}]
  [{month}|{capital_month}][ de | |/]{yyyy}
  [{mon}|Jan|Fev|Abr|Mai|Ago|Set|Out|Dez][/|/|-|. ][{yy}|{yyyy}]
  {mm}/[{yy}|{yyyy}]
date.range: |
  {1..14}[-|/]{15..28} de {month}
  {1..14}-{15..28}/{mm}
date.feast: |
  [Natal|Carnaval|verão|inverno|outono|São João|Verão] de {date.year}
wd: |
  [{weekday}|{weekday}|seg|ter|qua|qui|sex|sáb|dom|2ª feira|4.ª feira|6ª|Terça|Quinta|Domingo]
stamp: |
  {date.short}[ | - | às ]{time}
  {date.full} {time}
  {wd}[,|] {date.short}
  {date.short}
  {date.short} [M|T|N|SD|SN|manhã|tarde|noite|plantão noturno|turno da tarde]
yrs: |
  {age}[ anos| anos| anos|a| a|A| anos de idade]
relative.f: |
  [mãe|mãe|filha|filha|esposa|irmã|avó|tia|neta|sobrinha|prima|nora|sogra|cunhada|companheira|namorada|madrasta|enteada|ex-mulher|avó materna|tia paterna|bisavó|madrinha|progenitora]
relative.m: |
  [pai|pai|filho|filho|marido|esposo|irmão|avô|tio|neto|sobrinho|primo|genro|sogro|cunhado|companheiro|namorado|padrasto|enteado|ex-marido|avô paterno|tio materno|cônjuge|genitor]
spot: |
  [Bela Vista|Boa Esperança|Novo Horizonte|Monte Alegre|Vale do Sol|Água Branca|Campo Belo|Primavera|Alvorada|Planalto|Ipê Amarelo|Três Rios|Beira-Mar|Pôr do Sol|Girassol|Arco-Íris|Sete Fontes|Monte Verde|Vale Formoso|Atlântico|Ria Formosa|Terras de Basto|Ribeirinha|Lusitânia|Alto da Serra|Fonte Nova|Miramar|Guarani|Itapuã|Aroeira]
coined: |
  [Medi|Vita|Bio|Uni|Pro|Clini|Cardio|Orto|Fisio|Luso|Brasi|Multi|Inter|Nefro|Onco|Geri|Sani|Tecno|Agro|Trans][med|vida|lab|saúde|sul|norte|clin|center|centro|plan|prev|mar|tec|lar|care]
road_name: |
  [{given} {family}|{given} {family} {family}|{saint}|de {city}]
  [Dr.|Eng.º|Prof.|Cel.|Coronel|Marechal|Padre|Dom|Comendador|Sen.|Almirante|Gen.|Ver.|Conselheiro|Pres.] [{given} {family}|{family}]
  [5 de Outubro|1.º de Maio|31 de Janeiro|13 de Maio|Nove de Julho|24 de Julho|Direita|Nova|do Comércio|da Igreja|do Moinho|da Estação|dos Combatentes|da República|das Acácias|dos Andradas|Brasil|Paulista|Getúlio Vargas|Rui Barbosa|Barão do Rio Branco|Duque de Caxias|Luís de Camões|D. Afonso Henriques|Infante D. Henrique|Marquês de Pombal|Projetada {A}]
floor: |
  [{1..9}.º Dt.º|{1..9}º esq.|{1..9}º {A}|R/C Esq.|r/c dto|{1..9}.º Frente|{1..6}º Tras.|cave|Lote {1..60}, {1..8}º {A}|loja {1..9}]
  [apto. {%##}|apt {%#}|ap {%##} bl {1..9}|Bloco {A}, Apto {%##}|fundos|casa {A}|conj. {%##}|{2..20}º andar|cs {1..9}|sobreloja|Qd. {1..50} Lt. {1..30}]
region.code: |
  [SP|SP|RJ|MG|RS|BA|PR|PE|CE|SC|DF|GO|AM|PA|MA|PB|RN|ES|MT|MS|AL|SE|PI|RO|TO|AC|AP|RR]
region.state: |
  [São Paulo|Minas Gerais|Santa Catarina|Pernambuco|Goiás|Mato Grosso do Sul|Alagoas|Sergipe|Rondônia|Roraima]
postcode.br: |
  [{#####-###}|{#####}-000|{##.###-###}|{########}]
postcode.pt: |
  [{%###-###}|{%###-###}|{%###-###}|{%###}]
place.area: |
  [Bairro|Jardim|Jd.|Vila|Vl.|Parque|Conjunto|Comunidade|Assentamento|Aldeia|Cidade] [{saint}|{spot}|{family}]
  [Mooca|Itaquera|Capão Redondo|Pinheiros|Botafogo|Madureira|Rocinha|Savassi|Boa Viagem|Pituba|Aldeota|Asa Norte|Marvila|Chelas|Alvalade|Lumiar|Campanhã|Paranhos|Ramalde|Cova da Moura|Restelo|Mouraria|Cedofeita|Olivais]
city.low: |
  [campinas|osasco|guarulhos|sorocaba|niterói|nova iguaçu|contagem|uberlândia|londrina|joinville|caxias do sul|feira de santana|caruaru|sobral|anápolis|manaus|belém|recife|curitiba|são paulo|goiânia|maceió]
  [lisboa|porto|braga|coimbra|aveiro|viseu|leiria|setúbal|évora|beja|faro|amadora|loures|almada|gaia|matosinhos|gondomar|guimarães|famalicão|covilhã|torres vedras|portimão|funchal|ponta delgada]
city.word: |
  [Lisboa|Lisboa|Coimbra|Braga|Guarda|Chaves|Tomar|Lagos|Pombal|Espinho|Barreiro|Estarreja|Castelo Branco|Vila Real|V. N. Gaia|Vila Franca de Xira|Póvoa de Varzim|Caldas da Rainha|Santa Maria da Feira|Montemor-o-Novo|Luanda|Maputo|Bissau]
  [Brasília|Brasília|São Paulo|Rio de Janeiro|Belo Horizonte|Porto Alegre|Salvador|Natal|Vitória|Fortaleza|Palmas|Santos|Franca|Pelotas|Cascavel|Dourados|João Pessoa|Juiz de Fora|Ribeirão Preto|S. J. dos Campos|Mogi das Cruzes|BH|Floripa]
town: |
  [{city}|{city}|{city}|{city.low}|{city.word}]
seat: |
  [{city}|{city.word}]
country.formal: |
  [República Federativa do Brasil|República Portuguesa|República de Angola|República de Moçambique|República de Cabo Verde|Reino de Espanha|República Francesa|República Italiana|República Federal da Alemanha|Estados Unidos da América|Reino Unido|Federação Russa|República Popular da China|República Oriental do Uruguai|Confederação Suíça|Grão-Ducado do Luxemburgo|EUA]
hospital.big: |
  Hospital [Estadual|Geral|Distrital|Infantil|Escola|de Base|Beneficente|e Maternidade|Particular|Militar|Psiquiátrico] [de {city}|{saint}|Dr. {given} {family}]
  [Hosp.|H.|HM|HU|Hospital de|Pronto-Socorro|Instituto] {saint}
  Hospital [de Santa Maria|de São João|Curry Cabral|Egas Moniz|Garcia de Orta|Pedro Hispano|Beatriz Ângelo|Dona Estefânia|Amadora-Sintra|Lusíadas|da Luz|Moinhos de Vento|Mater Dei|Copa D'Or|Souza Aguiar|da Restauração|Pequeno Príncipe|A.C. Camargo|do Servidor Público Estadual]
  [Centro Hospitalar Universitário|Centro Hospitalar|Complexo Hospitalar|Hospital|hospital|Instituto Português de Oncologia] de {city}[|||, E.P.E.|, EPE]
hospital.short: |
  [HSM|HSJ|CHULN|CHUSJ|HGO|HFF|CHTMAD|HUC|CHVNG/E|IPO|IPO-Porto|Pulido Valente|Curry Cabral|Santa Maria|São José|Amadora-Sintra|Santo António|Júlio de Matos]
  [HCPA|HUPE|HC-UFMG|HUCFF|HGF|IMIP|ICESP|HCor|HRAN|INTO|Einstein|Sírio|Emílio Ribas|Dante Pazzanese|Miguel Couto|João XXIII|Mandaqui|Sarah]
hospital.primary: |
  [UBS|UBS|ESF|PSF|UPA|UPA 24h|AMA|AME|CAPS|CAPS AD|Policlínica|Clínica da Família|Posto de Saúde|Unidade Básica de Saúde] [{saint}|{place.area}|{given} {family}|{spot} II]
  [USF|USF|UCSP|UCC|CS|ACES|ACeS|SUB|ULS|Extensão de Saúde de|Unidade de Saúde Familiar|Unidade Local de Saúde de] [{spot}|{city}|{saint}]
  [ubs|upa|usf|posto|centro de saúde|santa casa] [de {city.low}|vila nova|são jorge|santa helena|bom pastor|jardim américa]
hospital.home: |
  [Lar|Lar|lar|Lar de Idosos|ERPI|Residência Sénior|Centro de Dia|Centro Social Paroquial|UCCI|Casa de Repouso|Residencial Geriátrico|ILPI|Recanto|Asilo] [{saint}|{spot}]
hospital.other: |
  [Laboratório|Lab.|Centro de Diagnóstico|Centro de Imagem|Clínica|Policlínica|Centro Médico|Centro de Diálise|Clínica Dentária|Consultório] [{family}|{coined}|{spot}]
  [Farmácia|Farmácia|Drogaria|farmácia|Ótica] [{family}|{spot}|Central|Moderna|Confiança]
  [Fleury|Delboni|Hermes Pardini|Sabin|Lavoisier|Drogasil|Droga Raia|Germano de Sousa|Unilabs|Joaquim Chaves|Synlab|NephroCare|DaVita|CUF Tejo|Trofa Saúde|{coined} Home Care]
organisation.firm: |
  [Indústria|Metalúrgica|Transportadora|Distribuidora|Usina|Viação|Têxtil|Cerâmica|Padaria|Construções|Confecções|Imobiliária|Agropecuária|Corticeira|Cooperativa] [{family}|{spot}|Irmãos {family}|{family} & Filhos][|| Ltda.| LTDA| S/A|, S.A.|, Lda.| ME| EIRELI|, Unipessoal, Lda.]
  {coined}[| Serviços Ltda.| - Comércio e Indústria, S.A.| Engenharia S/A| Participações S.A.|, SGPS, S.A.]
  [Vale|Ambev|Gerdau|JBS|Natura|Magazine Luiza|Sabesp|Cemig|Caixa Econômica Federal|Telefônica Brasil S.A.|Sonae|Galp|Autoeuropa|Carris|CP|Jerónimo Martins|Mota-Engil|Vodafone|Infraestruturas de Portugal]
organisation.school: |
  [Escola Estadual|Escola Municipal|E.E.|EMEF|CMEI|Creche|Escola Secundária|Escola Básica|EB 2,3|EB1|Externato|Colégio] [{saint}|{given} {family}|Prof. {given} {family}|Monteiro Lobato|Eça de Queirós]
  [UFRJ|UFMG|Unicamp|Unifesp|UFRGS|UnB|PUC-SP|Senai|FMUP|ISCTE|Universidade do Minho|Universidade Nova de Lisboa|Agrupamento de Escolas de {city}|Faculdade de Medicina de {city}|Instituto Politécnico de {city}]
organisation.plan: |
  [Unimed|Unimed {city}|Bradesco Saúde|SulAmérica|Hapvida|NotreDame Intermédica|Prevent Senior|Porto Seguro|Cassi|GEAP|IAMSPE|Ipasgo|Amil|unimed|{coined} Saúde]
  [ADSE|Multicare|Médis|AdvanceCare|SAMS|Fidelidade|Tranquilidade|Allianz|Ageas|Generali|Lusitania|IASFA|adse|{coined} Seguros]
organisation.help: |
  [Associação|Fundação|Casa de Apoio|Paróquia|Funerária|CRAS|CREAS|Comunidade Terapêutica] {saint}
  [Bombeiros Voluntários|Conselho Tutelar|CPCJ|APAE|Junta de Freguesia|Cáritas Diocesana] de {city}
  [Cruz Vermelha|AACD|APAV|Pastoral da Criança|Alcoólicos Anónimos|Liga Portuguesa Contra o Cancro|Banco Alimentar|INEM|SAMU]
maker: |
  [{organisation=Medtronic}|{organisation=Abbott}|{organisation=Biotronik}|{organisation=Boston Scientific}|{organisation=Roche}|{organisation=Pfizer}|{organisation=Bial}|{organisation=Eurofarma}|{organisation=Aché}|{organisation=Cristália}|{organisation=B. Braun}|{organisation=Stryker}]
organisation.court: |
  Tribunal de Justiça [do Estado |]de {region.state}
  Tribunal [Regional Federal da {1..6}ª Região|Regional do Trabalho da {1..24}ª Região|Regional Eleitoral de {region.state}|de Justiça do Distrito Federal e dos Territórios|de Contas do Estado de {region.state}]
  Tribunal da Relação [de Lisboa|do Porto|de Coimbra|de Évora|de Guimarães]
  [Tribunal Judicial da Comarca|Tribunal Administrativo e Fiscal|Tribunal de Família e Menores|Juízo Central Criminal|Juízo Local Cível|Juízo do Trabalho|Juizado Especial Cível|Tribunal do Júri] de {city}
  [Supremo Tribunal Federal|Superior Tribunal de Justiça|Tribunal Superior do Trabalho|Tribunal Superior Eleitoral|Superior Tribunal Militar|Tribunal de Contas da União]
  [Supremo Tribunal de Justiça|Tribunal Constitucional|Supremo Tribunal Administrativo|Tribunal Central Administrativo Sul|Tribunal de Contas|Tribunal Europeu dos Direitos Humanos|Tribunal de Justiça da União Europeia]
  {organisation.acronym}
organisation.acronym: |
  [STF|STJ|STF|STJ|TST|TSE|STM|TCU|TJSP|TJDFT|TJ-RS|TJ/MG|TRF{1..6}|TRT-{1..24}|TRE-{region.code}|STA|TRL|TRP|TEDH|TJUE]
organisation.bench: |
  {1..30}ª Vara [Cível|Criminal|do Trabalho|Federal|de Família|da Fazenda Pública] [de|da Comarca de] {city}
  [Primeira|Segunda|Terceira|Quinta|{1..8}ª] [Turma|Turma Recursal|Câmara Cível|Câmara Criminal]
organisation.m: |
  Ministério [Público|Público|Público Federal|Público do Trabalho|Público Militar|Público do Estado de {region.state}]
  Ministério [das Finanças|da Administração Interna|dos Negócios Estrangeiros|das Relações Exteriores|do Meio Ambiente|da Defesa Nacional|do Trabalho e Emprego|da Agricultura, Pecuária e Abastecimento]
  [Congresso Nacional|Senado Federal|Banco Central|Banco de Portugal|Conselho Superior da Magistratura|Conselho Federal de Medicina|Instituto da Segurança Social, I.P.|Parlamento Europeu|Exército Brasileiro|Município de {city}|Banco Bradesco S.A.|Novo Banco|Itaú Unibanco|Sindicato dos Metalúrgicos de {city}]
  [INSS|Ibama|Incra|IBGE|CNJ|MPF|DNIT|FNDE|BNDES|Cade|Detran-{region.code}|Procon|INE|IEFP|SEF|Infarmed|DCIAP|IMT|PT|PSDB|MDB|PS|PSD|PCP|Bloco de Esquerda|FMI]
organisation.f: |
  [Receita Federal|Câmara dos Deputados|Defensoria Pública da União|Advocacia-Geral da União|Procuradoria-Geral da República|Polícia Rodoviária Federal|Polícia Civil|Fazenda Nacional|Controladoria-Geral da União|Secretaria Municipal de Saúde de {city}|Prefeitura Municipal de {city}]
  [Assembleia da República|Polícia Judiciária|Autoridade Tributária|Segurança Social|Direção-Geral da Saúde|Ordem dos Advogados|Ordem dos Médicos|Provedoria de Justiça|Caixa Geral de Aposentações|Comissão Europeia|Câmara Municipal de {city}|Conservatória do Registo Predial de {city}]
  [OAB|AGU|PGR|CGU|ANS|Anatel|Aneel|Funai|Funasa|CVM|PF|CUT|PSP|GNR|PJ|ASAE|DGS|CMVM|AIMA|CGTP|ANACOM|UE|CPLP]
body_m: |
  [{organisation=Instituto Nacional do Seguro Social} ({organisation=INSS})|{organisation=Conselho Nacional de Justiça} ({organisation=CNJ})|{organisation=Ministério Público Federal} ({organisation=MPF})|{organisation=Tribunal de Contas da União} - {organisation=TCU}|{organisation=Instituto Brasileiro de Geografia e Estatística} ({organisation=IBGE})|{organisation=Supremo Tribunal Federal} ({organisation=STF})]
  [{organisation=Instituto Nacional de Estatística} ({organisation=INE})|{organisation=Serviço de Estrangeiros e Fronteiras} ({organisation=SEF})|{organisation=Instituto Português do Mar e da Atmosfera} ({organisation=IPMA})|{organisation=Instituto do Emprego e Formação Profissional} ({organisation=IEFP})|{organisation=Banco Central Europeu} ({organisation=BCE})]
  {organisation.coined_m}[ ({organisation.letters})| - {organisation.letters}]
body_f: |
  [{organisation=Agência Nacional de Vigilância Sanitária} ({organisation=Anvisa})|{organisation=Ordem dos Advogados do Brasil} ({organisation=OAB})|{organisation=Empresa Brasileira de Correios e Telégrafos} - {organisation=ECT}|{organisation=Autoridade para as Condições do Trabalho} ({organisation=ACT})|{organisation=Entidade Reguladora da Saúde} ({organisation=ERS})|{organisation=Guarda Nacional Republicana} ({organisation=GNR})|{organisation=Organização Mundial da Saúde} ({organisation=OMS})]
  {organisation.coined_f}[ ({organisation.letters})| - {organisation.letters}]
remit: |
  [Transportes Terrestres|Recursos Hídricos|Proteção Civil|Habitação|Desenvolvimento Rural|Obras Públicas|Defesa do Consumidor|Ciência e Tecnologia|Águas e Saneamento|Administração Penitenciária|Controle Externo|Engenharia e Agronomia|Assistência Social|{Word}]
organisation.coined_m: |
  [Instituto|Conselho|Departamento|Fundo|Centro] [Nacional|Estadual|Regional|Municipal|Português|Brasileiro] de {remit}
organisation.coined_f: |
  [Agência|Secretaria|Superintendência|Autoridade|Companhia|Direção|Fundação] [Nacional|Estadual|Regional|Municipal] de {remit}
organisation.letters: |
  [{AAA}|{AAAA}|{AAAAA}|{AAAA}/{region.code}]
organisation.paper: |
  [Folha de S.Paulo|O Globo|Estadão|G1|Agência Brasil|Correio Braziliense|Público|Expresso|Lusa|RTP|SIC|Jornal de Notícias|Correio da Manhã|Diário de {city}]
organisation.law: |
  {family}[ & {family}|, {family} e Associados| Advogados| Sociedade de Advogados]
phone.ext: |
  [{%##}|{%###}|{%###}|{%####}]
ext: |
  [ramal|Ramal|ram.|ext.|Ext|extensão|bip|BIP|DECT][ | |: ]{phone.ext}
national_id.cpf: |
  [{###.###.###-##}|{###.###.###-##}|{###########}|{#########-##}]
national_id.rg: |
  [{%#.###.###-#}|{%.###.###}|{%#########}|MG-{##.###.###}|{%#.###.###}-X|{%######}]
national_id.nif: |
  [1|2|5][{########}|{## ### ###}]
national_id.cc: |
  [{########}|{######## # AA#}|{########-#AA#}|{%######}]
national_id.cnpj: |
  {##.###.###}/000{%-##}
national_id.social: |
  [1{##########}|1{##.#####.##-#}]
national_id.pass: |
  [{AA######}|{A######}|{A#######}]
insurance.cns: |
  [7|8|1|2][{## #### #### ####}|{##############}|{##.####.####.####}]
insurance.sns: |
  [{%########}|{%########}|{%## ### ###}]
insurance.policy: |
  [{# ### ############ #}|{####.####.######.##-#}|{#########AA}|{AA########}|{%#######-##}|{%######}]
licence.bar: |
  [{%#.###}|{%##.###}|{%####}|{%####}L|{%###}P|{%###}-A]
case.lab: |
  [AP{yy}-{#####}|H{yy}/{#####}|B{yy}-{####}|C-{#####}/{yy}|{%#########}|{yy}{A}{######}|{###-######-###}|{AA########}]
case.file: |
  [{%###}/{yyyy}|{%##}/{yyyy}/{AAA}|{AAA}-{yyyy}-{#####}|{yyyy}{########}|{#####.######}/{yyyy}-{##}|{%######}|{%############}|{AA-######}]
case.br: |
  [{#######-##}.{2005..2025}.{#.##.####}|000{####-##}.{2005..2025}.{#.##.####}|{%####-##}.{2005..2025}.5.{##.####}|{###.###}/{2005..2025}-{#}|{2005..2025}.{##.#.######-#}]
case.pt: |
  {1..4999}/{yy}.{#}[T8|TB|TV|GA|PB|JA|BE][LSB|PRT|CBR|BRG|VNG|STB|{AAA}][|.L1|.P1|.C1.S1|-A.E1]
case.appeal: |
  [{%##.###}|{%.###.###}|{%#.###}|{%#####}|{%.###}]
number.lot: |
  [{AA####}|{%#####}|{##A###}|{###AAA###A}|{A#######}]
id_record: |
  [Prontuário|Pront.|PRONT|pront|Nº do prontuário|RGHC|RH|Reg.|Registro hospitalar|SAME|Matrícula|Cód. paciente|ID|Ficha][ |: |: |:| nº ]{record}
  [Processo|Proc.|N.º Processo|Nº proc|Proc. clínico|NP|NSC|N.º de doente|Processo único|PU|Nº SONHO|ID doente][ |: |: |:| n.º ]{record}
id_nat: |
  [CPF|CPF|C.P.F.|cpf|CPF/MF][ |: |:| nº ]{national_id.cpf}
  [RG|R.G.|rg|Identidade|Doc. identidade][ |: | nº ]{national_id.rg}[|| SSP/{region.code}]
  [NIF|NIF|N.I.F.|nif|Contribuinte|Contribuinte fiscal|NIPC][ |: | n.º ]{national_id.nif}
  [CC|C.C.|Cartão de Cidadão|cartão do cidadão|BI|B.I.|Bilhete de Identidade|NIC][ |: | n.º ]{national_id.cc}
  [NISS {national_id.social}|N.º Seg. Social: {national_id.social}|PIS/PASEP {national_id.social}|NIS: {national_id.social}|NIT {national_id.social}|CNPJ {national_id.cnpj}|Passaporte {national_id.pass}|RNM {national_id.pass}|Título de residência n.º {national_id.pass}|CTPS {national_id.rg}]
id_plan: |
  [CNS|cns|Cartão SUS|Cartão do SUS|Cartão Nacional de Saúde|Nº SUS][ |: |:]{insurance.cns}
  [N.º de utente|Nº Utente|Utente n.º|SNS|N.º SNS|NNU|nº sns|Cartão de utente|RNU][ |: |:]{insurance.sns}
  [Carteirinha|Nº da carteira|Matrícula do convênio|Cód. beneficiário|Beneficiário n.º|Apólice|Apólice n.º|N.º subsistema|CESD|Benefício nº][ |: ]{insurance.policy}
id_case: |
  [Atendimento|Atend.|Nº atend|Episódio|Ep.|Episódio de urgência|N.º internamento|Internação nº|AIH|BAM|FAA|Passagem|Aviso cirúrgico][ |: |:]{case}
  [Amostra|Exame nº|Pedido|Requisição|Req.|O.S.|N.º de análise|Nº de acesso|Accession|Lâmina|Colheita n.º|Laudo nº|Histologia n.º][ |: ]{case.lab}
  [Guia|Guia TISS|Senha de autorização|Protocolo|APAC|SISREG|Sinistro|Ocorrência|B.O.|Notificação|Receita n.º|Credencial|Termo de responsabilidade|N/Ref.ª|Ficha CODU][ |: | nº ]{case.file}
id_other: |
  [N/S|S/N|SN|Nº de série|n.º série|Serial|IMEI|UDI][ |: ]{device}
  [Lote|lote|Bolsa nº|N.º da dádiva|Lacre][ |: ]{number.lot}
  [Matrícula funcional|N.º mecanográfico|Nº mec.|Crachá|SIAPE|Código de acesso|Código verificador|N.º de sócio|Participante nº][ |: ]{number}
  [IBAN|NIB|Conta|C/C|Conta corrente|Conta poupança|Cartão de crédito][ |: ]{account}
  [Placa|placa|Matrícula do veículo|Viatura][ |: ]{vehicle}
  [CNH|Carta de condução|Habilitação nº][ |: ]{licence}
id: |
  [{id_record}|{id_record}|{id_nat}|{id_nat}|{id_plan}|{id_case}]
nick: |
  [Zé|Zeca|Zezé|Tó|Tozé|Quim|Chico|Nando|Manel|Toninho|Juca|Beto|Tião|Dudu|Cadu|Gui|Rafa|Léo|Joãozinho|Pedrinho|Juninho|Nelsinho|Kiko|Edu]
  [Cida|Cidinha|Bia|Gabi|Duda|Malu|Dani|Ju|Cris|Fê|Nanda|Lena|Bete|Teca|Guida|Mila|Tininha|Zezinha|Lurdes|Fatinha|Mariazinha|Xana|Filó|Nené]
  [Cleiton|Wanderson|Edivaldo|Josivaldo|Gilmar|Valdir|Raimundo|Severino|Ubirajara|Kauã|Wesley|Jéssica|Josefa|Ivonete|Marinalva|Rosângela|Lucineide|Thaís|Kethlyn|Iracema|Deolinda|Idalina|Albertina|Ermelinda|Abílio|Acácio|Amílcar|Belmiro|Custódio|Nuno|Gonçalo|Duarte|Mafalda|Inês]
  [ana|joana|rita|marta|carla|sónia|patrícia|fernanda|juliana|camila|larissa|márcia|joão|pedro|rui|tiago|bruno|paulo|lucas|marcos|zé|ana paula|maria josé|luiz carlos]
  [Graça|Conceição|Glória|Socorro|Piedade|Luz|Dores|Céu|Rosa|Clara|Branca|Aurora|Vitória|Esperança|Margarida|Íris|Flor|Celeste|Amparo|Salvador|Domingos|Jacinto|Benigno|Amado|Vital|Máximo]
name.nick: |
  {nick}
professional.nick: |
  {nick}[|| {family}]
patient.nick: |
  {nick}
compound: |
  [Maria|Maria|M.ª|Mª|M.] [da Conceição|de Fátima|do Carmo|das Dores|de Lurdes|da Graça|do Socorro|Aparecida|João|José|Eduarda|Helena|do Céu|de Jesus]
  [José|João|Ana|Luiz|António|Antônio|Carlos|J.|Fco.] {given}
  {given}
  {given}
surnames: |
  {family} [da Silva|dos Santos|de Oliveira|de Souza|de Sousa|da Costa|do Nascimento|de Jesus|da Conceição|das Neves|dos Reis|do Espírito Santo|de Assis|d'Almeida]
  [da Silva|dos Santos|de Lima|da Cruz|de Sá|da Rocha|do Amaral|dos Anjos|de Paula] {family}
  {family} {family} [Filho|Júnior|Neto|Jr.|Sobrinho|Junior]
  {family} [e|de|da|{A}.|{A}. de] {family}
  {family} {family} {family}
  {family} [Castelo Branco|Corte-Real|Vilas Boas|Sant'Anna|Cavalcanti|Nakamura|Yamamoto|Schmitt|Bortolini|Haddad|Kowalski|Semedo|Baldé|Tavares]
patient.long: |
  {compound} {surnames}
professional.long: |
  {compound} {surnames}
name.long: |
  {compound} {surnames}
professional.word: |
  [Coelho|Leite|Pinto|Machado|Rocha|Lobo|Carneiro|Pereira|Oliveira|Pinheiro|Ramos|Campos|Matos|Fontes|Guerra|Neves|Reis|Cruz|Branco|Moreno|Valente|Franco|Leal|Nobre|Bravo|Barata|Pimenta|Cordeiro|Falcão|Prado|Braga|Guimarães|Viana|Paixão|Calado|Brito|silva|santos|ferreira|souza|almeida]
professional.login: |
  [ana|joao|maria|rui|carla|paulo|m|j|a|r][.|][silva|santos|costa|lopes|gomes|ribeiro|martins|barbosa|araujo][||{1..9}]
professional.ini: |
  [{AA}|{AAA}|{A.A.}|{A.A.A.}]
name.ini: |
  [{A.A.}|{A.A.A.}|{A. A. A.}|{A.A.A.A.}|AA|BB|CC|DD]
pro: |
  [{professional}|{professional}|{professional.long}]
mate: |
  [{professional.given}|{professional.nick}|{professional.family}|{professional.word}|{professional}]
doc_name: |
  {dr} [{professional.given}|{professional.family}|{professional.word}|{professional}|{professional}]
first: |
  [{name.given}|{name.nick}]
someone: |
  [{name.given}|{name.nick}|{name}|{name}|{name.long}]
anyone: |
  [{name}|{name.long}]
pt: |
  [{patient}|{patient}|{patient.long}|{patient.long}|{patient.listed}]
party: |
  [{patient}|{patient.long}]
kin: |
  a {relative.f}[ {first}| ({someone})|, {someone},]
  o {relative.m}[ {first}| ({someone})|, {someone},]
  [a cuidadora|a vizinha|o vizinho|a amiga|o patrão|a acompanhante|o senhorio|um colega|a curadora] [{first}|({someone})]
role: |
  [Enf|Enf.|enf|Enfa.|Enfermeira|enfermeiro|Téc. Enf.|TE|Aux. Enf.|ACS|Fisio|Fono|Nutri|Psicóloga|TO|Assistente Social|Farmacêutica|Maqueiro|Recepção|Doula|Instrumentadora|Biomédica]
  [R1|R2|R3|MR1|Residente|Interno|Ddo.|Acad.|Preceptor|Staff|Plantonista|Anestesista|Cirurgião|Pediatra|Intensivista|Médico regulador]
  [IFE|IFG|IAC|Interna|Assistente Hospitalar|Assistente Graduada|Chefe de Equipa|MF|Médica de família|EESMO|EEER|AO|TAS|TSDT|TEPH|Terapeuta da fala|Enf. Chefe|Secretária clínica|Diretora Técnica]
f_demo: |
  [Data de nascimento|Data Nasc.|D.N.|DN|Dt. Nasc|Nascimento|Nascido em]{c}{date.full}[| ({yrs})]
  [Sexo|Género|Gênero]{c}{sex_field}{e}Idade{c}{yrs}
  [Nome da {relative=mãe}|{relative=Mãe}|{relative=Pai}|Acompanhante|Pessoa significativa|Cuidador]{c}{anyone}
  Filiação{c}{name.long} e {name.long}
  [Nacionalidade{c}{nationality}|Ocupação{c}{occupation}|País{c}{country}|Procedência{c}{town}|Natural de {city}/{region.code}]
  [Estado civil{c}Casado|Raça/Cor{c}Parda|Escolaridade{c}Fundamental Incompleto|Tipo sanguíneo{c}O+|Alergias{c}Nega|Religião{c}Católica|Taxa moderadora{c}Isento|Convênio{c}Particular]
f_addr: |
  [Endereço|End.|Morada|Residência|Domicílio]{c}{address}
  [Logradouro|Endereço]{c}{street}{e}Bairro{c}{place.area}{e}[Município|Cidade]{c}{city}{e}UF{c}{region.code}{e}CEP{c}{postcode.br}
  Morada{c}{street}{e}[Código Postal|Cód. Postal|CP]{c}{postcode.pt}{e}[Localidade|Concelho|Freguesia]{c}{city}
  {tel}[|{e}E-mail{c}{email}]
f_visit: |
  [Entrada|Internação|Data de admissão|Alta|Coleta|Colheita|Emissão|Liberado em|Data do exame|Impresso em]{c}{date.full}[| {time}]
  [Médico responsável|Requisitante|Prescritor|Profissional|Médico de família|Executante|Resp. técnico|Atendido por]{c}[{pro}|{doc_name}][|| {lic}]
  [Setor|Serviço|Unidade|Enfermaria|Destino]{c}{ward}{e}{bed}
  [Instituição|Origem|Local|Estabelecimento|Unidade de saúde]{c}{hospital}
  [Convênio|Operadora|Plano|Subsistema|Seguradora|Entidade responsável]{c}{organisation.plan}
svc: |
  [Cardio|Neuro|Nefro|Pneumo|Gastro|Infecto|Hemato|Onco|Uro|Orto|Reumato|Endócrino|Vascular|Plástica|Buco|Psiq|ORL|MFR|MGF|GO|CG|CCIH|NIR|EMTN|EGA|EIHSCP|Serviço Social|Nutrição|Pedopsiquiatria]
  {specialty}
ward: |
  [UTI Adulto|UTI Neo|CTI|UCO|Semi-Intensiva|Sala Vermelha|Sala Amarela|PS|Pronto Atendimento|Centro Cirúrgico|Centro Obstétrico|RPA|Alojamento Conjunto|Ala {A}|Posto {1..6}|Hemodinâmica|Ambulatório|Hospital-Dia|{2..9}º Andar]
  [SU|SO|UCI|UCIP|UCIC|UCPA|UAVC|Bloco Operatório|Bloco de Partos|Recobro|Consulta Externa|Hospital de Dia|Medicina {1..4}|Cirurgia B|Piso {1..8}|Ala Norte|Sala de Emergência|Cuidados Intermédios|Puerpério|Berçário|Pequena Cirurgia|Unidade de Convalescença]
bed: |
  [Leito|leito|Cama|cama|Quarto|Box|Maca|Gabinete|Sala|L|Qto.|Poltrona] [{1..40}|{%##}|{%##}-{A}|{1..30}{A}|{%##}/{1..4}]
generic_place: |
  [na farmácia|no lar|no posto de saúde|na UBS de referência|no centro de saúde|na UPA|no CAPS|no centro de dia|na Urgência|no Pronto-Socorro|no hospital da área|na creche|na escola|na academia|no ginásio|na roça|na horta|na obra|na aldeia|na igreja|no domicílio|em clínica particular|no Hospital|na Unidade|no Serviço de Urgência|na Atenção Básica]
brand: |
  [Dorflex|Neosaldina|Tylenol|Tylex|Tramal|Dimorf|Profenid|Toragesic|Cataflam|Alivium|Plasil|Dramin|Vonau|Luftal|Aradois|Selozok|Atensina|Ancoron|Sustrate|Glifage XR|Diamicron|Aerolin|Berotec|Clenil|Predsim|Decadron|Benzetacil|Clavulin|Keflex|Rocefin|Tazocin|Bactrim|Gardenal|Hidantal|Amplictil|Fenergan|Frontal|Lexapro|Ritalina|Noripurum|Addera]
  [Nolotil|Voltaren|Zaldiar|Adalgur|Exxiv|Palexia|Aspegic|Tromalyt|Cartia|Varfine|Sintrom|Lovenox|Concor|Coversyl|Fludex|Risidon|Stagid|Eutirox|Lepicortinolo|Rosilan|Ventilan|Atrovent|Aerius|Atarax|Clavamox|Zoref|Monuril|Primperan|Laevolac|Victan|Lorenin|Lexotan|Sedoxil|Triticum|Cipralex|Socian|Daflon|Folicil|Vigantol|Betaserc]
  [Xarelto|Eliquis|Pradaxa|Entresto|Jardiance|Forxiga|Januvia|Ozempic|Lantus|Tresiba|Humalog|Symbicort|Spiriva|Seretide|Keppra|Depakote|Lyrica|Seroquel|Haldol|Prolopa|Sinemet|Exelon|Humira|Keytruda|Herceptin|Xeloda|Zoladex|Prolia|Precedex|Dormonid]
product: |
  [Aquacel Ag|Allevyn|Mepilex|Biatain|Tegaderm|Cavilon|Betadine|Inadine|Dersani|Kollagenase|Bepanthene|Halibut|Hipoglós|Micropore|Steri-Strip|Prontosan|Varihesive|Jelonet|Opsite|Biafine]
  [Jelco|Abocath|Port-a-Cath|Permcath|Portovac|Ambu|Prolene|Monocryl|Surgicel|LigaSure|Hem-o-lok|Mirena|Implanon|FreeStyle Libre|Accu-Chek|Fortimel|Nutren|Fresubin|Aptamil|Nan|Ensure|Uripen]
machine: |
  [Philips Affiniti|GE Voluson|Siemens Somatom|Canon Aquilion|Dräger Evita|Servo-i|Fresenius 4008S|Sysmex XN|Cobas 6000|Mindray|Dixtal|Lifepak 15|ResMed AirSense|Olympus Evis|Omron|Hologic]
abbr_dx: |
  [HAS|DM|DM1|DLP|IAM|IAMCSST|SCA|DAC|ICC|ICFER|FA|BAVT|TEP|TVP|AVE|AVCi|AVCh|AIT|HSA|TCE|TRM|DRC|IRA|LRA|ITU|PAC|PNM|BCP|IVAS|SRAG|SDRA|PAV|HDA|HDB|DRGE|DAOP|LPP|FAF|PCR|DHEG|DMG|RPMO|TPP|RCIU|TEA|TDAH|TAG|LES|HPB|GECA]
  [HTA|DMNIT|DMIT|EAM|EAMCST|IC|ICFEp|DCV|FRCV|AVC|TVM|DPOC|SAOS|EAP|IRC|DHC|CHC|HBP|VIH|SIDA|VHC|TP|UPP|DAP|PHDA|POC|GEA|OMA|IACS|APPT|ACIU|LLC|LMA|LNH|SMD|CPNPC|AR|EM|ELA|DII|CU]
abbr_test: |
  [ECG|EEG|ENMG|EMG|RX|Rx tórax|TC|TAC|TC-CE|AngioTC|RM|RNM|RMN|USG|USTV|ECO|ETT|ETE|ECOTT|EDA|EDB|CPRE|PET-CT|MAPA|Holter|CATE|PFR|DMO|MMG|PAAF|BAAF|CTG|OCT|PL|LCR|MCDT]
  [HMG|EAS|EQU|URC|HMC|TSA|GSA|BAAR|TRM-TB|PPD|IGRA|FAN|ANCA|TSH|T4L|PTH|PSA|CEA|CA-125|BNP|CK-MB|TGO|TGP|GGT|FA|DHL|VHS|VS|TAP|TTPA|INR|HbA1c|TOTG|PTGO|HBsAg|Beta-HCG|PSOF|TFG]
abbr_care: |
  [AVP|CVC|CVP|PICC|PAI|SVD|SVA|SNE|SNG|GTT|PEG|TQT|TOT|IOT|VM|VMI|VNI|CPAP|BiPAP|CNAF|ONAF|OLD|DVA|DVE|DVP|NPT|HD|FAV|ATB|QT|RT|HBPM|AAS|IECA|BRA|IBP|AINE|ACO|ADO|TARV|SF 0,9%|SG 5%|RL|CH|UCE|PFC|RCP|SAV|DIU|RTU|PTA|PTJ|ATC|CRM|TAVI|CDI|LAPE|AMIU]
abbr_note: |
  [BEG|REG|MEG|LOTE|LOC|AAA|MUC|COC|CHAAE|RCR|BNF|BRNF|RHA|MVF|MVUA|MV+|SRA|MMII|MMSS|MID|MIE|MSD|MSE|FID|FIE|HCD|TEC|PIFR|ROT|SSVV|BCF|MF|AU|DU|TV|AME|DNPM|AVD|ABVD|VAS|NDN|SIC|ACM|SOS|SN|EV|IM|SC|SL|NPO|CPM|BH|HGT|BMT|TA|AP|AC|EO|DIH|PO|POI]
abbr: |
  [{abbr_dx}|{abbr_test}|{abbr_care}|{abbr_note}]
admin: |
  [BPC|LOAS|TFD|LME|APAC|AIH|CAT|ASO|TCLE|PTS|SAE|LGPD|Bolsa Família|Auxílio-Doença|Passe Livre|Cadastro Único]
  [CIT|RSI|CSI|RNCCI|SAD|P1|LIC|SIGIC|PNV|RGPD|GDH|Atestado Multiusos|Testamento Vital|Complemento por Dependência|Estatuto do Cuidador Informal]
ep_dx: |
  [Addison|Graves|Hashimoto|Cushing|Paget|Raynaud|Behçet|Sjögren|Takayasu|Kawasaki|Still|Ménière|Huntington|Wilson|Marfan|Turner|Down|Rett|West|Tourette|Wernicke|Brugada|Wolff-Parkinson-White|Mallory-Weiss|Budd-Chiari|Hirschsprung|Lynch|Peyronie|Osgood-Schlatter|De Quervain|Henoch-Schönlein|Lyme|Fabry|Gaucher|Duchenne|Stevens-Johnson|Gilbert|Fournier|Dupuytren|Von Willebrand|Jorge Lobo|Ogilvie]
ep_sign: |
  [Rovsing|McBurney|Kernig|Brudzinski|Lasègue|Romberg|Hoffmann|Phalen|Tinel|Finkelstein|Lachman|McMurray|Neer|Jobe|Patrick|Spurling|Ortolani|Barlow|Dix-Hallpike|Rinne|Weber|Mingazzini|Chvostek|Trousseau|Cullen|Homans|Bancroft|Godet|Jobert|Romaña|Piparote|Schiller|Allen|Nikolsky|Coombs]
ep_scale: |
  [Braden|Norton|Morse|Barthel|Katz|Lawton|Zarit|Tinetti|Charlson|Rankin|Ramsay|Aldrete|Borg|Ashworth|Beck|Hamilton|Edimburgo|Bristol|Wells|Genebra|Killip|Child-Pugh|Ranson|Alvarado|Forrest|Los Angeles|Boston|Bethesda|Bishop|Capurro|Tanner|Fugulin|Graffar|Duvall|Fisher|Hunt-Hess|Gustilo|Garden|Mallampati|Gleason|Breslow|Karnofsky|Framingham|Sakita|Fontaine]
  [NIHSS|SOFA|SAPS 3|APACHE II|NEWS|MEWS|CURB-65|HAS-BLED|GRACE|MELD|RASS|CAM-ICU|MoCA|MEEM|MMSE|PHQ-9|AUDIT|mMRC|IPSS|ECOG|NYHA|ASA|BI-RADS|TI-RADS|GOLD|KDIGO]
ep_op: |
  [Lichtenstein|Shouldice|Bassini|Miles|Toupet|Heller|Billroth II|Milligan-Morgan|Ferguson|Fobi-Capella|Bricker|Burch|Wertheim-Meigs|Patey|Bentall|Jatene|Fontan|Bankart|Latarjet|Seldinger|Kocher|Pringle|Epley|Kristeller|McRoberts|Pfannenstiel|Pomeroy|Pitanguy|Bobath]
ep_thing: |
  [sonda de Foley|sonda de Levine|sonda Dobbhoff|dreno de Kehr|dreno de Blake|dreno de Redon|cateter de Tenckhoff|Swan-Ganz|duplo J|cânula de Guedel|máscara de Venturi|máscara de Hudson|pinça de Allis|pinça Kelly|afastador de Farabeuf|agulha de Veress|agulha de Tuohy|bota de Unna|colete de Jewett|colar Philadelphia|tala de Zimmer|fixador de Ilizarov|bolsa de Bogotá|Ringer Lactato|balão de Bakri]
ep_part: |
  [ângulo de Treitz|ampola de Vater|esfíncter de Oddi|canal de Wirsung|triângulo de Calot|espaço de Morison|fundo de saco de Douglas|fáscia de Gerota|polígono de Willis|área de Broca|feixe de His|tendão de Aquiles|glândula de Bartholin|canal de Guyon|gordura de Hoffa|espaço de Traube|sela turca|pata de ganso|veia porta|ramo marginal|coluna lombar|fossa ilíaca|seio maxilar|colo do útero]
germ: |
  [E. coli|S. aureus|P. aeruginosa|K. pneumoniae|E. faecalis|P. mirabilis|S. pyogenes|H. pylori|C. difficile|A. baumannii|T. cruzi|Candida albicans|Streptococcus agalactiae|Serratia marcescens|Morganella morganii|Schistosoma mansoni|Plasmodium vivax|Rickettsia conorii|Legionella|Giardia|Aspergillus|MRSA|KPC|ESBL|VRE|VSR|CMV|Influenza A|SARS-CoV-2]
analyte: |
  [Glicose|Ureia|Creatinina|Ácido Úrico|Sódio|Potássio|Cálcio|Magnésio|Albumina|Bilirrubina Total|Amilase|Lipase|Colesterol Total|HDL|Triglicerídeos|Ferritina|Vitamina D|Hemácias|Eritrócitos|Hematócrito|Segmentados|Bastões|Linfócitos|Troponina|D-dímeros|Fosfatase Alcalina]
  [Hb|Ht|Htc|Leuco|Plaq|Cr|Ur|Na|K|Cl|Mg|Cai|BT|BD|AST|ALT|VGM|VCM|RDW|PCR|CPK|LDH|TG|Lac|BE|HCO3]
unit: |
  [mg/dL|g/dL|mmol/L|mEq/L|U/L|UI/mL|ng/mL|pg/mL|%|fL|/mm³|x10^9/L]
heading: |
  [Motivo de Internamento|História Pregressa|Antecedentes Familiares|Hábitos de Vida|Medicação Habitual|Medicamentos em Uso|Exame Objetivo|Sinais Vitais|Exames Complementares|Impressão Diagnóstica|Evolução|Plano Terapêutico|Orientações de Alta|Macroscopia|Microscopia|Achados|Conclusão|Técnica|Observações|Pendências|Lista de Problemas|Destino Após Alta|Revisão de Sistemas|Intercorrências]
  [QP|QD|HDA|HMA|HPP|HF|AP|AF|ISDA|EF|EO|HD|CD|MH|Dx|Tto|S|O|A|P|ACV|AR|ABD|EXT|NEURO]
frag: |
  [Calmo|Colaborante|Vígil|Lúcida|Eupneico|Apirética|Afebril|Estável|Sonolento|Agitada|Acamado|Contactuante|Comunicativa|Normocorado|Acianótica|Hipocorada|Prostrado|Algaliado|Orientada|Choroso|Deambulando|Assintomático]
  [Aceita dieta|Dormiu bem|Nega queixas|Evacuou|Diurese presente|Recusou o jantar|Fez levante|Tolera sentar|Mantém soro|Segue em observação|Aguarda vaga|Deambula com andarilho|Pede analgesia|Alimentou-se pouco|Refere melhora|Cumpriu terapêutica|Desceu ao RX|Fica em jejum]
  [Sem intercorrências|Sem alterações|Penso limpo e seco|Curativo oclusivo|Grades elevadas|Cabeceira a 30º|Banho no leito|Mudança de decúbito|Dieta branda|Dieta zero|Repouso relativo|Gelo local|Meias elásticas|Alta hoje|Conduta mantida|Risco de queda|Ciente|Urgente|Pendente|Idem|Vide prescrição|Boa perfusão]
scheme: |
  [1-0-1|1-1-1|0-0-1|1-0-0|1+0+1|0+0+1|1/2-0-1/2|20-0-10 UI|6/6h|8/8h|12/12h|de 8 em 8 horas|4/4 h|24/24h|1x/dia|2x/d|id|2id|3id|1 cp à noite|1/2 comp|40 gts|2 jatos|em jejum|ao deitar|em SOS|se necessário]
reference.law: |
  {1..14}.{###}/[{yy}|{1960..2025}]
  {1..450}[||-A|-B]/[{74..99}|{2000..2025}]
  [{1..14}.{###}|{%###}/{yy}|{1..180}/{1990..2025}]
reference.article: |
  {1..9}º[|, caput|, inciso LV|, § {1..9}º|, XXXVI|, parágrafo único]
  {10..999}[||-A|, § {1..9}º|, inciso II|, I e IV|, §§ 1º e 2º|, III, "a"]
  {1..700}[.º|.º|º|.º-A][||, n.º {1..6}|, n.º {1..4}, alínea b)|, n.ºs 1 e 2|, nº {1..5}, al. c)]
  [1.0{##}|{10..999}|{1..2}{###}.º]
code: |
  [do Código Penal|do Código Civil|do Código de Processo Penal|do Código de Processo Civil|do Código do Trabalho|do Código de Defesa do Consumidor|do Código Tributário Nacional|do Código da Estrada|do Código Penal Militar|do Estatuto da Criança e do Adolescente|do Regimento Interno]
  [da Constituição Federal|da Constituição da República Portuguesa|da Consolidação das Leis do Trabalho|da Lei Maria da Penha|da Lei de Execução Penal|da Lei Geral Tributária|da Lei Orgânica|da Carta Magna|da Convenção Europeia dos Direitos Humanos]
  [do CPC|do CPP|do CP|do CC|da CLT|do CDC|do CTN|da CF|da CF/88|do CPC/2015|do CPC/73|da CRP|do CPTA|do CIRE|do ECA|do RGPD|do RISTF|da LGT]
  [da Lei|da Lei|do Decreto-Lei|da Lei Complementar|do DL|do Decreto|da Portaria|da Resolução] [nº |n.º |n. ||]{reference.law}
law: |
  [art.|art.|artigo|artigo|Art.|art.º] {reference.article}[,|] {code}
appeal: |
  [REsp|RE|HC|AgRg no AREsp|ADI|MS|RHC|Recurso Especial|Habeas Corpus|Agravo de Instrumento|Apelação Cível|Mandado de Segurança]
judge: |
  [Ministro|Ministra|Min.|Desembargador|Desembargadora|Des.|Juiz Conselheiro|Juíza Desembargadora|Juiz Federal|Conselheira]
street.bare: |
  {road}
age.young: |
  {16..42}
age.child: |
  {9..16}
