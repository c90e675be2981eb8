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
time: |
  {0..23}[h|:][00|15|30|45]
  0{1..9}:{10..59}
  {6..23}h
age: |
  [{18..95}|{18..95}|{18..95}|{2..17}]
  [{18..95}|{2..99}|{2..99}|três|oito|quinze|quarenta e dois]
sex: |
  [masculino|feminino|Masculino|Feminino]
sex_field: |
  [{sex=M}|{sex=F}|{sex}]
person: |
  [{sex=Homem}|{sex=Mulher}|{sex=Menino}|{sex=Menina}|Paciente do sexo {sex}|Doente do sexo {sex}|Paciente|Utente]
relative: |
  [mãe|pai|mãe|pai|filho|filha|esposa|marido|irmão|irmã|avó|avô|tia|tio|neta|sobrinho|prima|nora|genro|companheiro|genitora]
occupation: |
  [pedreiro|agricultor|lavradora|professora|motorista|caminhoneiro|garçom|cozinheira|pescador|soldador|carpinteiro|eletricista|mecânico|cabeleireira|costureira|contador|contabilista|comerciante|vendedora|taxista|policial|militar|bombeiro|estudante|engenheira|arquiteto|jornalista|pintor|padeiro|jardineiro|empregada doméstica|diarista|secretária|operário|músico|motoboy|porteiro|vigilante|bancária|empresário|escritora|dona de casa|auxiliar administrativo|funcionária pública|serralheiro]
nationality: |
  [brasileiro|brasileira|português|portuguesa|angolano|angolana|moçambicano|cabo-verdiana|guineense|espanhol|espanhola|francês|francesa|italiano|alemão|alemã|britânico|ucraniana|romeno|venezuelano|boliviana|argentino|paraguaia|haitiano|japonês|chinesa|norte-americano|indiano|russo]
amount: |
  R$ [{%.###},{##}|{%##},00|{2..90} mil|{2..90} milhões]
  [{%#.###}|{%##},{##}] [euros|€|reais]
  {2..90} milhões de [euros|reais|dólares]
saint: |
  [São José|Santa Maria|São João|Santo António|Santa Luzia|São Lucas|Nossa Senhora da Conceição|São Francisco Xavier|Bom Jesus|Boa Vista|da Luz|Dom Pedro II|Tiradentes|Santa Rita]
road: |
  {faker_street}
  [Rua|Rua|R.|Av.|Avenida|Travessa|Praça|Largo|Alameda|Estrada] [{saint}|{given} {family}|Dr. {given} {family}|das Flores|da Liberdade|25 de Abril|Sete de Setembro|XV de Novembro]
street: |
  {road}[,|] [{1..300}|{%###}]
  {road}, [nº|n.º] {1..900}
  {road}, {1..900}[, | - ][apto {%##}|ap. {%#}, bloco {A}|casa {1..9}|{1..9}.º Esq|{1..9}º Dto|r/c|sala {%##}]
  [{road}, s/n|Caixa Postal {%##}|Quadra {1..40}, Lote {1..30}|Rodovia BR-{%##}, km {1..99}|{road}]
region: |
  [SP|RJ|MG|RS|BA|PR|PE|CE|SC|DF|GO]
  [Minas Gerais|Bahia|Paraná|Pernambuco|Ceará|Rio Grande do Sul|Goiás|Pará|Mato Grosso|Algarve|Alentejo|Minho|Açores|Madeira|Trás-os-Montes]
postcode: |
  [{#####-###}|{#####-###}|{%###-###}|{%###-###}|{##.###-###}|{########}]
place: |
  [Parque|Jardim|Vila|Estádio|Ponte|Fazenda|Quinta] [{saint}|{family}]
  [Copacabana|Alfama|Tijuca|Amazônia|Pantanal|Serra da Estrela|Tejo|Douro|Maracanã|Europa|Aeroporto de {city}|Estabelecimento Prisional de {city}]
hospital: |
  [Hospital|Hospital|Hospital Municipal|Clínica|Maternidade|UBS|UPA|USF|Farmácia|Casa de Saúde] [{saint}|{given} {family}|Dr. {given} {family}]
  [Hospital Regional|Hospital Universitário|Hospital das Clínicas|Centro Hospitalar|Santa Casa de Misericórdia|Centro de Saúde|ULS|IPO] de {city}
  [HCFMUSP|INCA|InCor|CHUC|Hospital Sírio-Libanês|Hospital Albert Einstein|Hospital CUF Descobertas]
organisation: |
  [Ministério|Secretaria|Instituto|Conselho|Departamento] [de|da|do] {Word}[| e {Word}]
  [Agência|Associação|Comissão|Federação] [Nacional|Brasileira|Regional] de {Word}
  {faker_company}
  [Construtora|Transportes|Grupo|Fundação|Colégio|Supermercado] {family}[| Ltda|, Lda| S.A.]
  [Universidade|Universidade Federal|Câmara Municipal|Prefeitura|Tribunal da Relação|Tribunal de Justiça] de {city}
  Ministério da [Saúde|Justiça|Educação|Fazenda]
  [Petrobras|Banco do Brasil|Caixa Geral de Depósitos|TAP|EDP|Embraer|Pingo Doce|Correios|Unimed|Amil|Médis|ADSE|INSS|Anvisa|Fiocruz|USP|STF|Supremo Tribunal de Justiça|Polícia Federal|GNR|Partido Socialista|ONU|OMS|União Europeia|Benfica|Flamengo]
phone: |
  ({%#}) [9|]{####-####}
  [+55 |]{%#} 9{####-####}
  [{%#}9{########}|9{########}|{%###-####}]
  [+351 |(+351) ||][9|2]{## ### ###}
fax: |
  {phone}
national_id: |
  [{###.###.###-##}|{###.###.###-##}|{##.###.###-#}|{###########}|{######## # AA#}|{%## ### ###}]
record: |
  [{%#####}|{########}|{%######-#}|{###.###}|{A######}]
insurance: |
  [{%## #### #### ####}|{%########}|{###############}|{#.###.######-#}|{AA########}]
account: |
  [PT50 {#### #### ########### ##}|{#####-#}|{##.###-#}|{#### #### #### ####}|{%#########}]
licence: |
  [{%####}|{%#####}|{%#.###}|{##.#####-#}|{%###}]
vehicle: |
  [{AAA-####}|{AAA#A##}|{##-AA-##}|{AA-##-AA}|{##-##-AA}]
device: |
  [{AAA######A}|SN{########}|{##A#####}|{AA-####-###}|{%#######}]
case: |
  [{%#######}|{#######-##}.{yyyy}.{#.##.####}|{%##/##.#AAAAA}|{%###}/{yyyy}|B{##-#####}]
number: |
  [{%#####}|{A-#####}|{AA######}|{###-###}|{%######-#}]
c: |
  [: |: |: |:→| ]
e: |
  [¶|¶|.¶|   |→| - ]
dr: |
  [Dr.|Dra.|Dr.ª|Dr|Prof.|Enf.]
mr: |
  [Sr.|Sra.|D.|Dona|senhor]
f_name: |
  [Nome|Paciente|Utente|Nome completo|Doente]{c}[{patient}|{patient}|{patient.listed}]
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
tel: |
  [Tel.|Telefone|Fone|Celular|Telemóvel|Contacto][:|] {phone}
lic: |
  [CRM|CRM-{region}|COREN|Cédula profissional|OM n.º] {licence}
address: |
  {street}, {postcode} {city}[|, {country}]
  {street}[ - {place}|], {city}[/| - |, ]{region}[, | - ]CEP[:|] {postcode}
doc: |
  [RESUMO DE ALTA|Nota de Alta|Relatório Médico|Evolução Clínica|Laudo|Atestado Médico|Receituário]
header: |
  {doc}¶{f_name}{e}{field}{e}{field}{e}{field}
  {f_name}¶{field}¶{field}¶{field}¶{field}¶{field}
  {hospital}¶Serviço de {specialty}¶{address}¶{tel}¶¶{f_name}{e}{field}
  {patient} | {sex_field} | {age} anos | {record} | {date}
  {city}, {date}¶¶[Prezado|Caro|Exmo.] [colega|{dr} {professional.family}],
  {date} {time} - {specialty} - {professional}
  Exma. Sra. {patient}¶{street}¶{postcode} {city}
specialty: |
  [Cardiologia|Clínica Médica|Medicina Interna|Pediatria|Cirurgia Geral|Ortopedia|Neurologia|Ginecologia e Obstetrícia|Psiquiatria|Urologia|Terapia Intensiva]
drug: |
  [dipirona|losartana|metformina|omeprazol|ceftriaxona|furosemida|prednisona|sinvastatina|Novalgina|Ben-u-ron|Clexane|Rivotril|Marevan|Puran T4|Lasix|Buscopan|Amoxicilina|Brufen]
dx: |
  [HAS|DM2|DPOC|insuficiência cardíaca|pneumonia|AVC isquêmico|neoplasia da mama|dengue|asma|hipotireoidismo|doença de Chagas|doença de Crohn|linfoma de Hodgkin|síndrome de Guillain-Barré|Alzheimer|doença de Parkinson]
symptom: |
  [dor abdominal|dispneia|febre|cefaleia|tosse seca|perda ponderal|tonturas|dor torácica|vômitos|lombalgia]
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
closing: |
  [Atenciosamente|Com os melhores cumprimentos],¶{dr} {professional}¶{lic}
  Assinado eletronicamente por {professional} ({lic}) em {date} às {time}
  Correspondência: {professional}. Serviço de {specialty}, {hospital}. {address}. E-mail: {email}
  {city}, {date}¶{professional} - {specialty}
  {hospital} - {address} - {tel} Fax: {fax}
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
