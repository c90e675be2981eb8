# Dutch (Netherlands, Flanders): the grammar that generates the starter tagger's training documents.
date: |
  {dd}-{mm}-{yyyy}
  {dd}-{mm}-{yyyy}
  {dd}-{mm}-{yyyy}
  {d}-{m}-{yyyy}
  {dd}-{mm}-{yy}
  {d}-{m}-'{yy}
  {dd}/{mm}/{yyyy}
  {dd}/{mm}/{yyyy}
  {d}/{m}/{yy}
  {dd}.{mm}.{yyyy}
  {yyyy}-{mm}-{dd}
  {d} {month} {yyyy}
  {d} {month} {yyyy}
  {d} {month} {yyyy}
  {dd} {month} '{yy}
  {d} {month}
  {d} {mon}[.|] {yyyy}
  {d} {mon}
  {dd}-{mon}-{yyyy}
  {d}/{m}
  {dd}-{mm}
  {d}e {month}
  [een|twee|tien|twintig] {month}
  {month} {yyyy}
  {mon} '{yy}
  {mm}[-|/]{yyyy}
  {month}
  {yyyy}
  {yyyy}
  {date.kort}
  {date.vol}
  {d} {mnd} {yyyy}
  {mnd}[ | '|-]{yy}
when: |
  op {date}
  op {date}
  [in|sinds|per|vanaf|d.d.|begin|eind|medio] {date}
span: |
  van {date} [tot|t/m|tot en met] {date}
  tussen {date} en {date}
  {date} - {date}
  van {date.dag} [t/m|tot|tot en met] {date.kort}
  {date.kort} [t/m|tot|-|tm] {date.kort}
  [van|periode] {date.vol} [t/m|tot|-] {date.vol}
time: |
  {0..23}:{0..5}{#}
  {7..22}.[00|15|30|45]
  0{6..9}:{0..5}{#}
  {7..22}u[00|15|30|]
  {10..23}:{0..5}{#}:{0..5}{#}
age: |
  {18..99}
  {18..99}
  {40..89}
  {1..17}
  [drie|zeven|twaalf|zestien|veertig|tachtig|vijfenzestig]
sex: |
  man
  vrouw
  Man
  Vrouw
  M
  V
  mannelijk
  vrouwelijk
mens: |
  {sex=man}
  {sex=man}
  {sex=vrouw}
  {sex=vrouw}
  {sex=jongen}
  {sex=meisje}
  {sex=dame}
relative: |
  [moeder|vader|dochter|zoon|echtgenote|echtgenoot|partner]
  [moeder|vader|dochter|zoon|broer|zus]
  [oma|opa|tante|oom|nicht|neef|kleindochter|kleinzoon|schoondochter|zwager|grootmoeder|nonkel|ex-man|stiefvader]
  [dochter|zoon|echtg|schoonzoon|schoonzus|schoonbroer|schoonmoeder|stiefdochter|pleegvader|halfzus|nichtje|neefje|zusje|broertje|mama|papa|ex-partner|dochtertje|zoontje]
occupation: |
  [leraar|lerares|verkoopster|boekhouder|bakker|kapster|kok|slager|ober|hovenier|loodgieter|timmerman]
  [metselaar|lasser|schilder|elektricien|automonteur|vrachtwagenchauffeur|buschauffeur|postbode|schipper|havenarbeider|magazijnier|stukadoor]
  [ambtenaar|bediende|secretaresse|ingenieur|architect|journalist|programmeur|accountant|makelaar|ondernemer|politieagent|militair]
  [schoonmaakster|poetshulp|huisvrouw|student|melkveehouder|landbouwer|tuinder|visser|muzikant|actrice|schrijver|piloot]
  [administratief medewerker|maatschappelijk werker|kleuterjuf|caissière|beveiliger|conciërge|vertegenwoordiger|bloemist|dakdekker|tolk|docent|machinist]
  {faker_job}
nationality: |
  [Nederlands|Belgisch|Vlaams|Duits|Frans|Turks|Marokkaans|Surinaams|Pools|Syrisch|Antilliaans][e|e|]
  [Italiaans|Spaans|Brits|Amerikaans|Roemeens|Bulgaars|Oekraïens|Russisch|Indonesisch|Afghaans|Iraaks|Somalisch|Grieks|Zweeds|Iraans][e|e|]
  [Chinese|Congolese|Portugese|Eritrese|Nederlander|Belg|Duitser|Marokkaan|Turk|Fransman|Vlaming]
amount: |
  €[ |]{5..990}[,-|,50|,00|]
  [€|EUR] {1..99}.{###}[,-|]
  {5..990} euro
  {1..99}.{###} [euro|gulden|frank]
  {1..90}[,5|] [miljoen|miljard] [euro|dollar]
nr: |
  {1..250}
  {1..60}
  {1..99}[a|B|-2| hs|-III| bis]
  {1..150} bus {1..12}
  {1..200}[ A| b|-I|-1|/2|/0101| bus A| zw| rood| app. {1..40}| flat {1..90}| A{1..9}|-H| II]
street: |
  {faker_street} {nr}
  {faker_street} {nr}
  {family}[straat|laan|weg|plein|kade|singel] {nr}
  [Kerk|Dorps|Molen|School|Stations|Beuken|Linden|Haven][straat|weg|laan|dreef|pad|str.] {nr}
  [Burgemeester|Prof.|Van|Pastoor] {family}[straat|laan|lei] {nr}
  [Oude Gracht|Grote Markt|Laan van Meerdervoort|Tweede Dwarsstraat|Brusselsesteenweg|De Hoeve|Het Erf|Koningin Julianaplein|Achter de Dijk] {nr}
  Postbus {10..9999}
  {faker_street}
  [Burg.|Kon.|Pr.|Dr.|Mr.|St.|Gen.|Past.|Mgr.|Pres.|Graaf|Baron] [{family}|van {family}|{given}][str.|str|straat|ln|laan|wg|weg|plein|pl.|singel] {nr}
  [1e|2e|3e|Eerste|Korte|Lange|Nieuwe|Oude|Verlengde|Hoge] [{family}|{Word}|{given} {family}][straat|str|dwarsstraat|gracht|dijk|weg] {nr}
  {Word}[straat|hof|erf|dreef|dijk|gracht|steeg|baan|kamp|akker|veld|wal|plantsoen|vest|kaai|wegel] {nr}
  [Laan van|Weg naar|Steenweg op|Plein van|Hof van] {city} {nr}
  [Gentse|Leuvense|Mechelse|Antwerpse|Bredase|Utrechtse|Zwolse|Kortrijkse|Diestse][steenweg|stwg|baan|weg|straatweg] {nr}
  {given} {family}[straat|laan|hof|plein] {nr}
  [Fazant|Klaproos|Zwanebloem|De Wieken|Grutto|Kamille|Saffier|Boegspriet|Westeinde|Dorp|Markt|Brink|Antwoordnummer] {1..300}
postcode: |
  {%### AA}
  {%### AA}
  {%###AA}
  {%###}
  {%###}
  B-{%###}
region: |
  [Noord-Holland|Zuid-Holland|Zeeland|Noord-Brabant|Limburg|Gelderland|Overijssel|Drenthe|Friesland|Flevoland|NH|N-Br]
  [West-Vlaanderen|Oost-Vlaanderen|Vlaams-Brabant|Henegouwen|Vlaanderen|Wallonië|Twente|Brabant]
place: |
  [Veluwe|Ardennen|Biesbosch|IJsselmeer|Maas|Schelde|Waddenzee|Kempen|Texel|Ameland]
  [Vondelpark|Jordaan|Bijlmer|Kralingen|Borgerhout|Schiphol|Binnenhof|Afsluitdijk|Atomium|Zoniënwoud]
  [PI|station|sportpark] {city}
  {family}[park|brug]
  [Terschelling|Vlieland|Schiermonnikoog|Tenerife|Mallorca|Kreta|Bali|Java|Gran Canaria|Achterhoek|Betuwe|Westhoek|Alpen|Eifel|Costa Brava]
  [camping|vakantiepark|recreatieplas|winkelcentrum|zwembad|sporthal] {huisnaam}
sint: |
  [Antonius|Elisabeth|Jozef|Lucas|Anna|Jan|Maarten|Franciscus|Vincentius|Augustinus]
hospital: |
  [St.|Sint] {sint} [Ziekenhuis|Gasthuis]
  Sint-{sint}[ziekenhuis|kliniek]
  [AZ|UZ|UMC|Ziekenhuis|Medisch Centrum|Streekziekenhuis|Algemeen Ziekenhuis] {city}
  AZ [Sint-{sint}|Groeninge|Delta|Maria Middelares]
  {given} {family} Ziekenhuis
  [Erasmus MC|Amsterdam UMC|LUMC|UMCG|Radboudumc|MUMC+|OLVG|VUmc|AMC|UZA|ZOL|Gasthuisberg]
  [Isala|Rijnstate|Amphia|Zuyderland|Catharina Ziekenhuis|Spaarne Gasthuis|HagaZiekenhuis|Antoni van Leeuwenhoek|Diakonessenhuis|Jessa Ziekenhuis]
  [Verpleeghuis|Woonzorgcentrum|WZC|Hospice|Huize|Revalidatiecentrum] [De Linde|Avondrust|Het Anker|Zonnehof|Ter Beke|Sint-{sint}]
  [Huisartsenpraktijk|Apotheek|Gezondheidscentrum|Groepspraktijk] [{family}|De Brug|{city}]
  [GGZ {region}|Parnassia|Altrecht|Buurtzorg|Wit-Gele Kruis]
  {hospital.zh}
  {hospital.zh}
  {hospital.zh}
  {hospital.wonen}
  {hospital.wonen}
  {hospital.praktijk}
  {hospital.praktijk}
  {hospital.thuis}
  {hospital.apotheek}
  {hospital.lab}
  {hospital.ggz}
insurer: |
  {organisation=Zilveren Kruis}
  {organisation=CZ}
  {organisation=VGZ}
  {organisation=Menzis}
  {organisation=DSW}
  {organisation=Zorg en Zekerheid}
  {organisation=CM}
  {organisation=Solidaris}
  {organisation=Helan}
  {organisation=OHRA}
  {organisation.verz}
  {organisation.verz}
  {organisation.verz}
  {organisation.verz}
organisation: |
  [Ministerie van|Instituut voor|Raad voor de|Dienst|Inspectie] {Word}[| en {Word}]
  [Nederlandse|Vlaamse|Koninklijke] [Vereniging|Bond|Autoriteit] voor {Word}
  {faker_company}
  {family} [B.V.|BV|NV|bvba|& Zonen|Transport|Advocaten]
  [Bouwbedrijf|Bakkerij|Garage|Stichting] {family}
  [Rechtbank|Gerechtshof|Gemeente|OCMW|GGD|Universiteit|Hogeschool|ROC|FC] {city}
  {given} {family} [College|Lyceum|Instituut]
  [Philips|ASML|Shell|KLM|Albert Heijn|Jumbo|Colruyt|Delhaize|ING|Rabobank|KBC|NS|NMBS|PostNL|Proximus|Tata Steel]
  [UWV|CBR|CIZ|RIVM|RIZIV|IND|SVB|VDAB|Belastingdienst|Veilig Thuis|Rode Kruis|KU Leuven|TU Delft]
  [VVD|PvdA|D66|CDA|N-VA|FNV|NOS|VRT|NAVO|Europese Commissie|Tweede Kamer|Hoge Raad|Raad van State|Hof van Cassatie]
  [Ministerie van|FOD] [Justitie|Financiën|Volksgezondheid|Buitenlandse Zaken]
  {organisation.werk}
  {organisation.werk}
  {organisation.school}
  {organisation.club}
  {organisation.recht}
phone: |
  06-{########}
  06 {## ## ## ##}
  06{########}
  0{%#}-{%######}
  0{%#} - {%## ## ##}
  (0{%#}) {%## ####}
  0{%##}-{%#####}
  +31 6 {########}
  +31 (0){%# ### ####}
  0031{%########}
  04{##}/{##.##.##}
  04{## ## ## ##}
  +32 {% ### ## ##}
  0{%# ## ## ##}
  0{%}/{### ## ##}
  088 {### ####}
  06[-| | - ]{#### ####}
  06[-| ]{### ### ##}
  06[.|-]{##.##.##.##}
  06{## ### ###}
  [+31 6|+316|0031 6|+31(0)6] {## ## ## ##}
  [(0{%##}) {%# ## ##}|0{%##} {%## ###}|0{%##}-{%## ###}|0{%##} - {%# ## ##}]
  [0{%#} {%## ## ##}|0{%#}-{%## ## ##}|0{%#} {%######}|0{%########}]
  [085|088][-| - | ][{#######}|{### ## ##}]
  [0800|0900]-{####}
  [+32 4{## ## ## ##}|+324{########}|0032 {%# ## ## ##}|+32 (0){%} {### ## ##}|04{########}|04{##/######}|04{## ### ###}]
  [0{%#}/{##.##.##}|0{%}/{###.##.##}|0{%#}/{## ## ##}|0{%}-{###.##.##}]
  +[49|48|33|90|212|44|34|597] {%## ### ###}[|{#}]
fax: |
  {phone}
national_id: |
  {%########}
  {#########}
  {####.##.###}
  {yy}.{mm}.{dd}-{###.##}
  {yy}{mm}{dd}{#####}
  N{AA##A##%}
  [{### ### ###}|{###.###.###}|{#### ## ###}|{#########}]
  [{yy}{mm}{dd}-{###-##}|{yy}{mm}{dd} {### ##}|{yy}.{mm}.{dd} {###-##}]
record: |
  {%######}
  {%#######}
  0{#######}
  {%.###.###}
  {A######}
  {######A##}
  [{%#####}|{%####}|{#### ####}|{%## ## ##}|{##.##.###}|{%#########}|00{######}]
  [{A-######}|{AA######}|{%#####-#}|{yy}{mm}{dd}{AA##}|{%######}]
insurance: |
  {%########}
  {%##.###.###}
  {###/#######}
  {AA########}
  {%###########}
  [{A########}|{%### #### ##}|{%##-###-###}|{%########-##}|{#############}|{%#######}|{###/### ### ###}]
account: |
  NL{##} [INGB|RABO|ABNA] {#### #### ##}
  NL{##AAAA##########}
  BE{## #### #### ####}
  {###-#######-##}
  {%#.##.##.###}
  NL{##} [SNSB|ASNB|TRIO|RBRB|KNAB|BUNQ|INGB|RABO] 0{### #### ##}
  [BE{##############}|{#### #### #### ####}|{%######}]
licence: |
  {%##########}
  {##-######}
  1-{#####-##-###}
  {########}
  5{#########}
  [1.{#####.##.###}|{%/#####/##/###}|{%##########}|{##/######}|{%####}]
vehicle: |
  {##-AAA-#}
  {AA-###-A}
  {%-AAA-###}
  {##-AA-AA}
  {A-###-AA}
  [{#-AAA-##}|{AA-##-AA}|{AAA-##-A}|{##AAA#}|{%AAA###}|{AAA-###}|{AAA##AA#A########}]
device: |
  {AAA######A}
  {%#######}
  {AA-####-####}
  {A##A#####}
  {######-AA}
  [{%#####}|{%######}|{AAA#######}|{######-#####}|{AA######-A}|{#### #### ####}|{##A####AA}|(01){##############}]
case: |
  T{yy}-{#####}
  {%########}
  {yy}/{#####}
  C/{##/######}
  {yyyy}-{######}
  AWB {yy}/{####}
  {##/######-##}
  [{A}{yy}-{######}|{AA}{yy}-{####}|{yy}{A#####}|{yy}-{A-#####}|{yy}{mm}{dd}-{####}]
  [{AAA##########}|{AA#########}|{A############}|{AA-AA-######}|{AAA-######}]
  [{%######}|{%#######}|{%#########}|{## #### ###}|{####.####.##}]
  [{2010..2030}-{####}|{2010..2030}/{#####}|{AA}-{yy}-{######}|{yy}/{#######}|{AA####}-{##########}]
number: |
  {%#####}
  {AA######}
  {###.###.####}
  {A-####}
  {##/#####}
  [{A######}|{%#######}|{AAA-#####}|{####-####}|{%####}|{AA} {######}|{#A#A-A#A#}]
doc: |
  [dr.|Dr.|drs.|prof. dr.|dokter|mw. dr.|collega] {professional}
  [dr.|Dr.|dokter|collega] {professional.family}
  {professional}
  {professional.vol}
  [dr.|Dr|drs.|dhr.|mw.|mw. drs.|Prof. Dr.|dr. ir.] {professional.vol}
pat: |
  [Dhr.|Mw.|Mevr.|Mevrouw|Meneer|De heer] {patient.family}
  [Dhr. |Mw. |]{patient}
  [dhr|mw|mevr|Dhr|Mw|Mevr|mevr.|Mijnheer|meneer|Mej.] {patient.achter}
p: |
  Patiënt
  Patiënte
  Cliënt
  Mw.
  Dhr.
  {pat}
  {pat}
  {pat}
rol: |
  [internist|cardioloog|chirurg|neuroloog|longarts|huisarts|kinderarts|psychiater|radioloog|uroloog|gynaecoloog|MDL-arts|AIOS|ANIOS|arts-assistent|ASO|verpleegkundig specialist|specialist ouderengeneeskunde|GZ-psycholoog|diensthoofd|kinesitherapeut]
  [geriater|reumatoloog|nefroloog|oncoloog|hematoloog|intensivist|anesthesioloog|orthopeed|dermatoloog|oogarts|KNO-arts|kaakchirurg|vaatchirurg|patholoog|arts-microbioloog|klinisch bioloog|revalidatiearts|SEH-arts|urgentiearts|pneumoloog|bedrijfsarts|jeugdarts|tandarts|apotheker]
  {ar}
afd: |
  [Interne Geneeskunde|Cardiologie|Heelkunde|Neurologie|Longziekten|Orthopedie|Spoedeisende Hulp|Intensive Care|Geriatrie|Kindergeneeskunde|Medische Oncologie|Maag-, Darm- en Leverziekten|KNO|Radiologie|Verloskunde|Dagbehandeling|Spoedgevallen]
  [Nefrologie|Reumatologie|Dermatologie|Oogheelkunde|Urologie|Hematologie|Pneumologie|Gastro-enterologie|Endocrinologie|Nucleaire Geneeskunde|Medische Beeldvorming|Klinische Chemie|Medische Microbiologie|Klinische Genetica|Fysische Geneeskunde en Revalidatie|Plastische Chirurgie|Mond-, Kaak- en Aangezichtschirurgie|Obstetrie en Gynaecologie|Pijnbestrijding|Ouderenpsychiatrie|Neonatologie|Vaatchirurgie]
dx: |
  [hypertensie|diabetes mellitus type 2|atriumfibrilleren|voorkamerfibrillatie|hartfalen|COPD|astma|pneumonie|longembolie|CVA|TIA|NSTEMI|nierinsufficiëntie|urineweginfectie|delier|dementie|depressie]
  [mammacarcinoom|coloncarcinoom|artrose|jicht|heupfractuur|epilepsie|anemie|diverticulitis|eczeem|ADHD|PTSS|colitis ulcerosa|hypothyreoïdie|OSAS]
  [ziekte van|M.|morbus] [Crohn|Parkinson|Alzheimer|Graves|Bechterew|Kahler|Lyme|Pfeiffer|Ménière|Von Willebrand]
  syndroom van [Down|Sjögren|Cushing|Korsakov|Guillain-Barré|Marfan]
  [Barrett-slokdarm|Bakerse cyste|Hodgkin-lymfoom|Weber B-fractuur]
  {afk}
  {afk}
  {afk}
  {epo}
  {epo}
  [decompensatio cordis|angina pectoris|claudicatio intermittens|erysipelas|pyelonefritis|cholecystolithiasis|levercirrose|osteoporose|polymyalgia rheumatica|lumbago|gonartrose|cataract|glaucoom|psoriasis|sarcoïdose|prostaatca|melanoom|otitis media|bronchiolitis|migraine|schizofrenie|endometriose|pre-eclampsie|herpes zoster|hernia inguinalis|collumfractuur]
sym: |
  [koorts|hoesten|benauwdheid|duizeligheid|misselijkheid|braken|diarree|hoofdpijn|buikpijn|pijn op de borst|vermoeidheid|gewichtsverlies|jeuk|hartkloppingen|somberheid|onrust|tintelingen|oedeem|rugklachten|nachtzweten]
  [POB|dyspnoe d'effort|orthopneu|collaps|verwardheid|valneiging|obstipatie|melena|hematurie|dysurie|slikklachten|keelpijn|oorpijn|nausea|anorexie|malaise|algemene achteruitgang|slapeloosheid|paniekaanvallen|krachtsverlies|dubbelzien|kniepijn re|schouderpijn li|koude rillingen|huiduitslag|epistaxis]
med: |
  [metoprolol|omeprazol|simvastatine|metformine|amlodipine|furosemide|paracetamol|oxycodon|prednison|amoxicilline|acenocoumarol|oxazepam|sertraline|Lisinopril|Pantoprazol|Bisoprolol]
  [Ascal|Sintrom|Eliquis|Xarelto|Fraxiparine|Augmentin|Dafalgan|Asaflow|Pantomed|Burinex|Selokeen|Lantus|NovoRapid|Ventolin|Seretide|Movicolon|Haldol|Temesta|Thyrax|Lyrica]
  [Plavix|Brilique|Pradaxa|Marcoumar|Marevan|Clexane|Innohep|Fragmin|Lasix|Aldactone|Lanoxin|Cordarone|Tambocor|Emconcor|Coversyl|Amlor|Cedocard|Lipitor|Crestor|Forxiga|Jardiance|Ozempic|Victoza|Toujeo|Tresiba|Levemir|Humalog|Glucophage|Uni Diamicron|Euthyrox|L-Thyroxine|Medrol|Calci-Chew|Fosamax|Prolia|Zyloric]
  [OxyContin|Durogesic|Tradonal|Contramal|Zaldiar|Brufen|Arcoxia|Dormicum|Seresta|Xanax|Stilnoct|Dipiperon|Risperdal|Seroquel|Abilify|Leponex|Sipralexa|Efexor|Remeron|Trazolan|Priadel|Concerta|Ritalin|Keppra|Depakine|Rivotril|Madopar|Prolopa|Exelon|Aricept|Primperan|Zofran|Litican|Motilium|Nexium|Forlax|Microlax|Buscopan]
  [Spiriva|Foster|Symbicort|Relvar|Atrovent|Duovent|Flixotide|Aerius|Rocephin|Tazocin|Zinacef|Ciproxin|Flagyl|Furabid|Monuril|Bactrimel|Floxapen|Zitromax|Fucidin|Daktarin|Dermovate|Humira|Remicade|Herceptin|Keytruda|Avastin|Neulasta|Zoladex|Ferinject|Aranesp|Omnic|Betmiga|Yasmin|Kyleena|Fresubin|Fortimel]
  [apixaban|rivaroxaban|nadroparine|perindopril|losartan|HCT|spironolacton|bumetanide|rosuvastatine|gliclazide|levothyroxine|colecalciferol|macrogol|naproxen|diclofenac|morfine|midazolam|quetiapine|citalopram|mirtazapine|temazepam|ceftriaxon|cefuroxim|nitrofurantoïne|doxycycline|salbutamol|PCM|ASA|MTX|LMWH|DOAC|PPI|NSAID|SSRI]
  [Adalat|Atacand|Cozaar|Diovan|Inspra|Isoptin|Monocedocard|Nobiten|Procoralan|Ezetrol|Repatha|Januvia|Trulicity|Fiasp|Actrapid|Strumazol|Arimidex|Femara|Xtandi|Lucrin|Xeloda|Taxol|Glivec|Imbruvica|Revlimid|Velcade|Prograft|CellCept|Imuran|Plaquenil|Pentasa|Entyvio|Creon|Ursochol|Renvela|Konakion|Cyklokapron|Bridion|Marcaïne|Emla]
dose: |
  {med} [2,5|5|20|40|100|500|1000][ mg|mg] [1dd1|2dd|3dd1|1x/dag|zo nodig|a.n.|per os|i.v.]
  {med} [0,25|1|10|12,5|25|50|75|80|150|850|500/125|875/125|25/250|160/4,5|80/12,5|100/6][ mg|mg| mcg||] {schema}
  {med} {schema}
test: |
  [ECG|X-thorax|CT-abdomen|MRI|Echo|Gastroscopie|Coloscopie|PET-CT|EEG|Holter|Longfunctie|Biopt|RX bekken|Doppler]
  [TTE|TEE|CAG|CTA|MRA|MRCP|ERCP|EUS|EBUS|EMG|DEXA|CTG|OGTT|ABPM|EAI|OCT|LP|BAL|SPECT|X-BOZ|X-LWK|CT-cerebrum|HRCT|NMR|Duplex|Mammografie|Spirometrie|Fietsproef|Cystoscopie|Botscan|Polysomnografie|NIPT|SEO|NPO]
op: |
  [appendectomie|cholecystectomie|PCI|CABG|totale heupprothese|sectio|chemotherapie|radiotherapie|cardioversie|Whipple-operatie|Hartmann-procedure|liesbreukcorrectie volgens Lichtenstein|staaroperatie]
  [THP|TKP|KHP|DHS|PFNA|ORIF|VKB-plastiek|TAVI|AVR|PVI|ECV|EVAR|CEA|PTA|TURP|TURT|RALP|ESWL|TEP|VATS|LAR|APR|ATE|TLH|LLETZ|IVF|PEG-plaatsing|gastric bypass|hemicolectomie re|ablatio mammae|laminectomie|artroscopie|phaco OD]
  [Nissen-fundoplicatie|Billroth II|Roux-en-Y|Bricker-deviatie|Bentall-procedure|Mohs-chirurgie|Latarjet|Girdlestone|Chevron-osteotomie|Ivor Lewis-resectie|Manchester-plastiek|Epley-manoeuvre]
  [herstel|plastiek|resectie|operatie|correctie|repositie] [volgens|vlgs|vlg.|a.m.|naar] [Shouldice|Bassini|Stoppa|Mayo|Ramirez|Burch|Millin|Hryntschak|Lord|Winkelmann|Keller|Brandes|Akin|Weil|Neer|Kocher|Milligan-Morgan|Delorme|Karydakis|Toupet|Heller|Misgav Ladach]
lab: |
  [Hb|CRP|Leukocyten|kreatinine|eGFR|Na|Kalium|ALAT|ASAT|TSH|HbA1c|INR|BSE|glucose|Troponine|PSA] [{1..15},{#}|{10..300}|{1..12}.{#}][ mmol/l| U/l| mg/L| µmol/l||]
  [Ht|MCV|Trombo|Leuco|Neutro|Ureum|Kreat|Ca|Fosfaat|Alb|Bili|AF|GGT|LD|CK|Lipase|Ferritine|Vit D|B12|Foliumzuur|FT4|PTH|LDL|HDL|Chol|TG|APTT|PT|D-dimeer|BNP|hs-cTnT|Lactaat|BE|pO2|ACR|CA 125|CA 19-9|AFP|hCG|IgG|WBC|RBC|PLT|MDRD|CKD-EPI] [{1..14}.{#}|{0..14},{##}|{10..400}|<{1..9}|{1800..2100}][||| H| L| *| ↑]
kop: |
  [Anamnese|Voorgeschiedenis|Lichamelijk onderzoek|Aanvullend onderzoek|Conclusie|Beleid|Beloop|Besluit|Bespreking|Reden van opname|Antecedenten|Advies|Hulpvraag|Tractusanamnese|Differentiaaldiagnose]
  [VG|RvK|RvO|LO|AO|HA|FA|Soc|Med|Intox|All|Lab|Decursus|Evaluatie|Samenvatting|Werkdiagnose|Klinische Gegevens|Vraagstelling|Bevindingen|Macroscopie|Microscopie|Huidige Problematiek|Psychiatrisch Onderzoek|Behandelplan|Nazorg|Afspraken|Bijzonderheden|Vitale Parameters|Uitscheiding|Mobiliteit|Voeding|Welbevinden|Technische Onderzoeken|Usus|Actiepunten]
titel: |
  [Ontslagbrief|Verwijsbrief|Poliklinische brief|Operatieverslag|Verpleegkundige overdracht|Consultatieverslag|Hospitalisatieverslag|Voortgangsrapportage|Intakeverslag|Medisch attest]
  [Specialistenbrief|Spoedverslag|Radiologieverslag|Endoscopieverslag|Anesthesieverslag|Medicatieoverzicht|Toedienlijst|Zorgleefplan|Uitvoeringsverzoek|Aanmeldformulier|Wondregistratie|Verslag Neuropsychologisch Onderzoek|Getuigschrift van Arbeidsongeschiktheid|Voorlopig Ontslagbericht|Triageverslag|Dagboek Thuisverpleging]
s: |
  ¶
  ¶
  ¶
  →
  [, |  ]
geb: |
  geb.
  geboren
  geboren op
  geb.dat.
  °
  geb
  [gebdat|geb.datum|gbd|d.o.b.|*|Geb.:]
adr: |
  {street}, {postcode} {city}
  {street}, {postcode} {city}
  {street} te {city}
  {street} {postcode} {city}
tel: |
  [Tel.|Tel:|Telefoon:|T|tel.nr.|GSM|Mobiel:] {phone}
  [tel|Tel|T:|t.|M|M:|mob.|mobiel|gsm|Gsm:|telnr|Telnr:|Telefoonnummer:|Tel. privé|Tel. werk|Tel. overdag:|Spoedlijn|Secretariaat:|Afspraken:|Noodnummer|Terugbelnummer|Overleglijn|Receptenlijn|Contactnr] {phone}
contact: |
  {tel}
  {tel}[, |¶][Fax|F|fax:] {fax}
  {tel}¶[E-mail:|E] {email}
  {email}¶{url}
fname: |
  [Naam|Patiënt|Patiënte|Cliënt|Betreft|Patiëntnaam]: [{patient}|{patient.listed}|{pat}]
  [Achternaam|Familienaam]: {patient.family}{s}[Voornaam|Roepnaam]: {patient.given}
  [Pat|Pat.|Pt|Naam|Naam patiënt|Bewoner|Cliënt|Betr.|Betreft|Inzake|Verzekerde|Werknemer|Kind|Zorgvrager|Gerechtigde|T.n.v.]{dp}{ptn}
  [Naam|Geboortenaam|Eigen naam|Meisjesnaam]{dp}{patient.achter}{s}[Voornamen|Voornaam|Roepnaam]{dp}{patient.voor}
  Naam{dp}{patient.vol} [e/v|geb.|wed.|echtg.|w/v] {patient.achter}
fgeb: |
  [Geboortedatum|Geb.datum|Geboren][:|] {date}
  [Geb|Geb.|Geb.dat.|Gebdatum|Geboortedatum|GD|Geb. d.d.]{dp}[{date.vol}|{date.vol}|{date.vol} ({age} jr)|{date.aaneen}]
  [°|° |*]{date.vol}
fid: |
  [Patiëntnummer|Pat.nr.|Dossiernummer|PID|Cliëntnummer|MDN][:|] {record}
  [BSN|Burgerservicenummer|Rijksregisternummer|INSZ][:|] {national_id}
  [Polisnummer|Verzekerdennummer|Lidnummer]: {insurance}
  [Opnamenummer|Ons kenmerk|Aanvraagnummer]: {case}
  {idrec}
  {idrec}
  {idrec}
  {idnat}
  {idnat}
  {idverz}
  {idcase}
  {idcase}
  {idnum}
f: |
  {fid}
  {fid}
  Geslacht: {sex}
  Leeftijd: {age}[ jaar|]
  Adres: {adr}
  [Woonplaats|Geboorteplaats|Gemeente]: {city}
  Postcode: {postcode}
  [Zorgverzekeraar|Mutualiteit|Ziekenfonds]: {insurer}
  [Opnamedatum|Ontslagdatum|Datum|Afname]: {date}[ {time}|]
  [Huisarts|Verwijzer|Hoofdbehandelaar|Aanvrager]: {doc}
  Beroep: {occupation}
  Nationaliteit: {nationality}
  Geboorteland: {country}
  Provincie: {region}
  Werkgever: {organisation}
  {tel}
  [Kamer|Bed]: {1..40}
  Eerste contactpersoon: {name} ({relative})
  Burgerlijke staat: [gehuwd|alleenstaand]
  {fid}
  {fid}
  {fstaf}
  {fstaf}
  {fdat}
  {fdat}
  {fleeg}
  {fleeg}
  [Geslacht|Gesl.|M/V]{dp}{sex.kort}
  [Lft|Leeftijd]{dp}{age}[j| jr| j.|]
  [Adres|Thuisadres|Verblijfadres|Zorgadres|Domicilie|Straat]{dp}{street}
  [Plaats|Woonplaats|Wpl|Locatie|Vestiging|Campus]{dp}{stad}
  [PC/Plaats|Postcode en plaats|Pc]{dp}{postcode} {city}
  Apotheek: {hospital.apotheek}
  [Instelling|Verblijft in|Zorgaanbieder]: [{hospital.wonen}|{hospital.thuis}]
  [1e CP|Contactpersoon|Mantelzorger|Vertrouwenspersoon|Wett. vert.|Noodcontact]{dp}{kin} {phone}
  [E-mail|Mail|Zorgmail]{dp}{email}
  [School: {organisation.school}|Werkgever: {organisation.werk}]
hoofd: |
  {hospital}¶[Afdeling|Dienst|Polikliniek] {afd}¶{street}¶{postcode} {city}¶{contact}
  {hospital} | {street} | {postcode} {city}
  {professional}, {rol}¶{adr}¶{contact}
  {hospital.praktijk}¶{professional.vol} en {professional.vol}¶{street}, {postcode} {city}¶{tel}
  {hospital.zh}[ - | |, locatie |, campus ]{city}¶{afd}
  {hospital} • {street} • {postcode} {city} • T {phone} • F {fax}
aan: |
  [Aan |T.a.v. |]{doc}, huisarts¶{street}¶{postcode} {city}
  Aan [de heer|mevrouw] {patient}¶{street}¶{postcode}  {city}
  [Aan de weledelgeleerde heer|De weledelzeergeleerde vrouwe|Ter attentie van|Aan collega|t.a.v. mw.] {professional.vol}¶{hospital.praktijk}¶{postcode} {city}
  Aan de {relative=ouders}/verzorgers van {patient.vol}¶{adr}
aanhef: |
  Geachte collega,
  Geachte collega,
  Beste collega,
  L.S.,
  Geachte heer, mevrouw,
  Geachte [collega|dokter] {professional.family},
  Beste {professional.given},
  [Beste collega van de wachtdienst|Geachte confrater|Waarde collega|Beste Dokter|Goedemiddag|Beste allen|Geachte Heer/Mevrouw|Dag collega's|Amice, amica],
  [Hoi|Hallo|Dag|Ha|Goedemorgen|Beste] {professional.voor},
intro: |
  Bovengenoemde patiënt[e|] was {span} opgenomen op de afdeling {afd}.
  Op {date} [zag ik|zagen wij] uw patiënt[e|] {patient}, {geb} {date}, op de [polikliniek|raadpleging] {afd}.
  Graag verwijs ik {patient} ({date}) naar u in verband met {sym}.
groet: |
  Met vriendelijke groet,
  Met collegiale groet,
  Hoogachtend,
  Met collegiale hoogachting,
  Mvg,
  Met confraternele groeten,
  [Groet|Groetjes|Gr.|Vr. gr.|m.vr.gr.|Vriendelijke groeten|Hartelijke groet|Alvast bedankt|Collegialiter|Met de meeste hoogachting][,|]
date.vol: |
  {dd}-{mm}-{yyyy}
  {dd}-{mm}-{yyyy}
  {d}-{m}-{yyyy}
  {dd}-{mm}-{yy}
  {d}-{m}-{yy}
  {dd}/{mm}/{yyyy}
  {dd}/{mm}/[{yy}|'{yy}]
  [{d}.{m}.{yyyy}|{dd}.{mm}.{yy}|{yyyy}-{mm}-{dd}|{yyyy}/{mm}/{dd}|{dd} {mm} {yyyy}]
  {d} {month} {yyyy}
  {d} {mnd}[.||] [{yyyy}|'{yy}|{yy}]
  [{dd}-{mon}-{yy}|{dd}{mon}{yyyy}|{dd}-{mon}-{yyyy}|{d}/{m}-'{yy}]
date.kort: |
  {d}/{m}
  {d}/{m}
  {d}-{m}
  {d}-{m}
  {dd}/{mm}
  {dd}-{mm}
  [{dd}.{mm}|{d}/{mm}|{d}-{mm}]
  {d} {mnd}
  {d} {month}
  [{d}{mnd}|{dd}-{mon}|{dd} {mnd}|{d} {month}]
date.jaar: |
  {1970..2030}
  {1995..2030}
  {2005..2030}
  [{yyyy}|'{yy}]
date.maand: |
  {month}
  {month}
  [{month}|{mnd}] [{1995..2030}|'{yy}]
date.vg: |
  {date.jaar}
  {date.jaar}
  {date.jaar}
  [{mm}/{1995..2030}|{mm}-{1995..2030}|{1995..2030}-{mm}|{m}/'{yy}|{mnd} {1995..2030}|{mnd} '{yy}]
date.dag: |
  {d}
date.dagen: |
  {1..14}[-|/| - ]{15..30} [{month}|{mnd}]
date.aaneen: |
  [{dd}{mm}{yy}|{dd}{mm}{yyyy}|{yyyy}{mm}{dd}]
mnd: |
  [jan|feb|febr|mrt|apr|mei|jun|jul|aug|sep|sept|okt|nov|dec]
wd: |
  [ma|di|wo|woe|do|vr|vrij|za|zo|Ma|Di|Wo|Do|Vr|Za|Zo][|.|]
  {weekday}
dat: |
  {date.kort}
  {date.kort}
  {date.kort}
  {date.vol}
  {wd} {date.kort}
klok: |
  {time}[||| uur|u| u]
sex.kort: |
  [M|V|M|V|m|v|♂|♀]
  [M|V|man|vrouw|F]
Kin: |
  {relative=[Dochter|Zoon|Echtgenote|Echtgenoot|Partner|Moeder|Vader|Zus|Broer|Schoonzoon|Nicht|Kleinzoon|Mama|Papa|Oma|Pleegmoeder]}
organisation.verz: |
  [Univé|De Friesland|ONVZ|FBTO|Interpolis|a.s.r.|Salland|Zorgzaam|IZZ|Anderzorg|Achmea|Nationale-Nederlanden|Stad Holland|Ethias|DKV|AG Insurance|Partenamut|Bond Moyson|De Voorzorg|Liberale Mutualiteit|HZIV]
  [{merk}|{Word}|{streek}] [Zorgverzekeringen|Verzekeringen|Zorg|Assurantiën]
  [CM|Neutraal Ziekenfonds|Onafhankelijk Ziekenfonds|Zorgkantoor|Solidaris] {streek}
merk: |
  [Vita|Sana|Medi|Cura|Nova|Alta|Pro|Avi|Lumi|Vero|Sensi|Omni|Tri|Cordi|Ami][lis|ntis|via|dent|mare|zorg|care|nova|plus|rion|land|lex|Link|Punt]
streek: |
  [Rijn|Maas|IJssel|Vecht|Waal|Schelde|Dijle|Dender|Linge|Zaan|Gouwe|Dommel|Nete|Duin|Heuvel|Veen][land|streek|mond|vallei|dal|stad|delta|zicht|borgh|stede]
  [Noord|Zuid|Oost|West|Midden]-[Limburg|Brabant|Veluwe|Holland|Nederland|Kempen|Groningen|Twente]
huisnaam: |
  [De|De|'t|Het|Ter|Ten] [Berken|Eiken|Wilgen|Rozen|Meer|Molen|Klooster|Heide|Beek|Vijver|Zonne|Kastanje|Esdoorn|Koren|Haven|Wester|Ooster|Hoge][hof|horst|gaard|stede|oord|veld|huis|erf|hoeve|park|borg|heem|staete]
  [Berken|Rozen|Duin|Bos|Maria|Vrede|Rusten|Water|Park|Lente|Groene|Hoge|Sparren|Dennen][hof|rust|zicht|oord|heuvel|lust|burg|dael|stein|hage|haven|wende]
  [De|Het|De] {Word}
  De [Regenboog|Wegwijzer|Klimop|Vlinder|Schakel|Meander|Horizon|Bron|Wingerd|Ark|Triangel|Waaier|Boomgaard|Esdoorn|Lisdodde|Oase|Drie Eiken|Gouden Leeuw|Vier Seizoenen]
  [Het Baken|Het Kompas|Het Palet|Het Mozaïek|'t Hofke|Den Olm|Ons Tehuis|Mater Dei|Stella Maris|Nieuw {Word}|Sint-{sint}|St. {sint}|O.L.V. Ter {Word}]
  {merk}
hospital.zh: |
  [{streek}|{family}|{Word}|Prinses {given}|Koningin {given}] [Ziekenhuis|Ziekenhuis|Gasthuis|MC|Medisch Centrum|Kliniek|zkh|Kinderziekenhuis]
  [{streek}|{family}|Heilig Hart|Onze-Lieve-Vrouw|Diaconessen][ziekenhuis|kliniek]
  [AZ|MC|UMC|RZ|Kliniek|Oogkliniek|Dialysecentrum|Slaapcentrum|Oncologisch Centrum|Medisch Spectrum|Ziekenhuisgroep] [{streek}|{merk}|Sint-{sint}]
  [AvL|WKZ|UMCU|EMC|MUMC|CWZ|JBZ|ETZ|MMC|MST|ZGT|MCL|HMC|NWZ|LZR|ADRZ|SKB|GHZ|ZNA|GZA|ZAS|UZ Gent|UZ Leuven|UZ Brussel]
  [Radboud|Erasmus|Sophia|Martini|Meander|Gelre|Tergooi|Maasstad|Ikazia|Bernhoven|VieCuri|Elkerliek|Slingeland|Alrijne|Dijklander|Reinier de Graaf|Albert Schweitzer|Gelderse Vallei|Nij Smellinghe|Middelheim|Imelda|Vitaz|Prinses Máxima Centrum|Sint Maartenskliniek|Bergman Clinics]
hospital.wonen: |
  [Woonzorgcentrum|WZC|wzc|Zorgcentrum|Verpleeghuis|Huize|Residentie|Hospice|Zorgvilla|Rusthuis|RVT|Zorghotel|Woongroep] {huisnaam}
  {huisnaam}
hospital.kaal: |
  {huisnaam}
hospital.praktijk: |
  [Huisartsenpraktijk|Huisartsen|Praktijk|Huisartsengroep|Wijkgezondheidscentrum|Medisch Huis|Dokterspraktijk|Gezondheidscentrum] [{huisnaam}|{family}|{family} & {family}|{city}-Noord]
  [Fysiotherapie|Fysio|Tandartspraktijk|Mondzorg|Verloskundigenpraktijk|Logopedie|Kinepraktijk|Podotherapie|Diëtistenpraktijk|Psychologenpraktijk] [{huisnaam}|{family}|{streek}]
  [HAP|Huisartsenpost|Spoedpost|Dokterswacht|Wachtpost|RAV|Ambulancedienst] {streek}
hospital.thuis: |
  [Thuiszorg|Zorggroep|Wijkzorg|Kraamzorg|Thuisverpleging|Stichting|Zorgbureau] [{huisnaam}|{streek}|{merk}|{family}]
  [Buurtzorg|Wit-Gele Kruis|Familiehulp|Ferm|i-mens|Cordaan|Careyn|Icare|Sensire|Laurens|Thebe|Envida|Omring|Evean|Florence|Amstelring|ZZG|TWB|{merk}]
hospital.apotheek: |
  [Apotheek|apotheek|Service Apotheek|BENU Apotheek|Dienstapotheek] [{huisnaam}|{family}|{streek}]
  [{streek}|{family}|Stations|Centrum] Apotheek
hospital.lab: |
  [Laboratorium|Labo|Medisch Labo|Streeklab|Diagnostiek|Pathologisch Laboratorium|Trombosedienst|Klinisch Lab] [{streek}|{merk}|{family}]
  [Saltro|Star-shl|Certe|Atalmedial|Unilabs|Sanquin|PAMM|Medlon|Synlab|AML|Diagnostiek voor U|{merk} Diagnostics]
hospital.ggz: |
  [GGZ|CGG|PC|Psychiatrisch Centrum|Verslavingszorg|Jeugdzorg|FPC] [{streek}|Sint-{sint}|{merk}]
  [Arkin|Lentis|Dimence|Pro Persona|Mondriaan|Rivierduinen|GGzE|Jellinek|Tactus|PsyQ|Karakter|Accare|Emergis|'s Heeren Loo|Heliomare|De Hoogstraat|Reade|Adelante]
organisation.werk: |
  [Aannemersbedrijf|Transportbedrijf|Drukkerij|Slagerij|Kapsalon|Brouwerij|Machinefabriek|Loonbedrijf|Restaurant|Café|Hotel|Uitzendbureau|Rederij|Wasserij|Autobedrijf|Zuivelfabriek|Notariskantoor|Tuincentrum] [{family}|{family}|{huisnaam}]
  [{family}|{merk}|{streek}] [Logistiek|Installatietechniek|Bouw|Metaal|Interieur|Schoonmaak|Groep|Holding|Infra|Plastics|Foods|Consultancy][||| B.V.| BV| nv| vof]
  [Lidl|Aldi|HEMA|Action|Kruidvat|IKEA|bol.com|DAF|VDL|BAM|FrieslandCampina|Heineken|KPN|bpost|De Lijn|BASF|ArcelorMittal|Umicore|Volvo Cars|Randstad|Defensie|Rijkswaterstaat|Gebr. {family}]
organisation.school: |
  [Basisschool|OBS|CBS|KBS|Kindcentrum|Kinderdagverblijf|Vrije Basisschool|SBO|BSO] {huisnaam}
  [{family}college|Sint-{sint}college|{streek} College|{family} Lyceum|Atheneum {city}|{family}school|ROC {streek}|Hogeschool {streek}]
  [Fontys|Saxion|Avans|Windesheim|UvA|UGent|VUB|Artevelde|Thomas More|Radboud Universiteit|{huisnaam}]
organisation.club: |
  [Fanfare|Muziekvereniging|Voetbalvereniging|Tennisclub|Zangkoor|Scouting|Chiro|KSA|Manege|Zwemclub|Parochie|VV|SV|KFC] [{huisnaam}|Sint-{sint}|Excelsior|Concordia|Ons Genoegen]
organisation.recht: |
  [rechtbank|Rechtbank|gerechtshof|hof van beroep te|arbeidsrechtbank|Vredegerecht] {city}
  [Centrale Raad van Beroep|Raad voor de Kinderbescherming|Openbaar Ministerie|Grondwettelijk Hof|Europees Hof voor de Rechten van de Mens|Raad van Europa|Verenigde Naties|Dienst Vreemdelingenzaken|Nationale ombudsman|Inspectie Gezondheidszorg en Jeugd|Autoriteit Persoonsgegevens|Orde der Artsen]
country.staat: |
  [Koninkrijk der Nederlanden|Koninkrijk België|Bondsrepubliek Duitsland|Franse Republiek|Republiek Turkije|Russische Federatie|Verenigd Koninkrijk|Republiek Polen|Zwitserse Bondsstaat|Groothertogdom Luxemburg|Democratische Republiek Congo|Volksrepubliek China|Verenigde Staten van Amerika|Islamitische Republiek Iran|Koninkrijk Marokko|Republiek Suriname]
country.vaak: |
  [Marokko|Turkije|Suriname|Curaçao|Spanje|Frankrijk|Duitsland|Syrië|Oekraïne|Indonesië|Oostenrijk|Italië|Congo|Somalië|Engeland|Nederland|België|NL|USA]
city.kort: |
  [A'dam|R'dam|Den Haag|Den Bosch|'s-Hertogenbosch|'s-Gravenhage|A'pen|Alphen a/d Rijn|Capelle a/d IJssel|Bergen op Zoom|Wijk bij Duurstede|Sint-Truiden|Heist-op-den-Berg|De Panne|Den Helder|St. Oedenrode|{city}-Zuid|{city}-Oost]
  [best|houten|putten|buren|leiden|weert|boom|mol|geel|lier|halle|zeist|venlo|breda|emmen|assen|hoorn|aalst|gent|brugge|hasselt|oss|uden|tiel|sneek|delft|arnhem|leuven|genk|ieper]
stad: |
  {city}
  {city}
  {city}
  {city.kort}
street.kaal: |
  [{Word}|{family}|Hoofd|Ring|Industrie|Spoor|Nieuw|Vaart][straat|weg|laan|dijk|singel|baan|kade]
phone.intern: |
  {%###}
  {%###}
  {%####}
  [{%##}|{%#-###}|{%-####}|{%# ###}]
sein: |
  [sein|Sein|seinnr|pieper|dect|DECT|tst|tst.|toestel|Toestel|intern|int.|ext.|zoemer|bieper|doorkiesnr|binnenpost][ | | |: ]{phone.intern}
  [*|#|tel |sein *]{phone.intern}
national_id.kaart: |
  [{AA#AA####}|I{AA##A#A%}|59{#-#######-##}|{AA######}|{%#########}]
vehicle.wagen: |
  {##-%##}
case.recht: |
  [{%####}/{yy}|{yy}/{#####}|{##/######}-{yy}|{2000..2030}{#####}/1/{A%}|NL{yy}.{%####}]
  [C/{##/######} / HA ZA {yy}-{%##}|{%######} CV EXPL {yy}-{%###}|{2000..2030}/AR/{%##}|P.{yy}.{####}.N|ECLI:NL:RB{AAA}:{2000..2030}:{%###}|C-{%##}/{yy}]
dp: |
  [: |: | | |:|:→| : ]
vl: |
  {A}.
  {A}.{A}.
  [{A}.{A}.{A}.|{A}.{A}.M.|{A}|{AA}|{A}.{A}]
  [Th.|Chr.|Ph.|Joh.|Tj.|Fr.|Wm.|IJ.|J.-P.|Ch.|{A}.Th.|{A}.|{A}.]
tv: |
  [van|de|van der|van den|van de|ter|ten|te|den|van 't|in 't|op de|uit den|el|El|ben|'t]
  [van|de|van der|v.d.|vd|v/d|v.|v|van t|De|Van|Van den|Van der|Vande|Vanden]
an: |
  {family}
  {family}
  {tv} {stam}
  {tv} {stam}
  [{family}-{family}|{family}-{tv} {stam}|{tv} {stam}-{family}|{family} - {family}]
  [Oude |Klein |Groot |D'|Ait |Al-|Olde |Ben ]{stam}
  {woordnaam}
woordnaam: |
  [Bakker|Visser|Smit|Mulder|Boer|Kok|Post|Vis|Haan|Wolf|Valk|Vink|Kers|Zwart|Bruin|Klein|Groot|Jong|Prins|Graaf|Ridder|Koster|Schipper|Kuiper|Snijder|Herfst|Maas|Berg|Dam|Veen|Hoek|Steen|Boon|Pool|Moed|Braaf|Klaver|Sterk|Hart|Been|Mei|Maes|Claes]
  de [Boer|Groot|Bruin|Vries|Graaf|Leeuw|Koning|Lange|Ruiter|Jager|Waal|Beer|Vos|Wilde|Goede|Rijk]
vn: |
  {given}
  {given}
  {given}
  [Jan|Piet|Kees|Henk|Joop|Ria|Riet|Truus|Ans|Els|Toos|Wil|Ben|Ton|Door|Loes|Floor|Fien|Jef|Staf|Mark|Bram|Koen|Guus|Sjaak|Gerda|Greet|Lies|Leen|An|Jo|Cor|Ad|Ed|Gijs|Niels|Ruud|Bloem|Vlinder|Madelief|Beer|Mees|Sterre|Lot|Pien|Saar|Siem|Ties|Kaat|Wout|Youssef|Khadija|Emre|Priscilla]
  [{given}|Jan-Willem|Anne-Marie|Marie-José|Klaas Jan|Henk-Jan|Jean-Pierre|{given}-{given}|{given} {A}.]
name.voor: |
  {vn}
name.vol: |
  {vn} {an}
  {vn} {an}
  {vl} {an}
name.achter: |
  {an}
professional.voor: |
  {vn}
professional.achter: |
  {an}
professional.vol: |
  {vl} {an}
  {vl} {an}
  {vn} {an}
  {vn} {an}
  [{A}.{family}|{A}.{A}.{family}|{vl} ({given}) {an}|{A}. {an}]
professional.om: |
  [{family}, {vl}|{stam}, {vl} {tv}|{family} {vl}|{an} {given}|{an}, {given}|{stam}, {tv}, {vl}]
professional.paraaf: |
  [{AA}|{AAA}|{A}v{A}|{A}d{A}|{A}vd{A}|{A}.{A}.|{A}t{A}]
  [mvb|jdk|avdh|pdg|lvo|ksm|rtb|evw|hdv|svdm|nb|tvr]
patient.om: |
  [{family}, {vl}|{stam}, {vl} {tv}|{stam}, {tv}, {vl}|{an}, {given} {given}|{an} {given}|{family}-{family}, {vl}|{family} {vl}]
  {patient.listed}
patient.vol: |
  {vl} {an}
  {vn} {an}
  [{vl} {family}-{an}|{given} {given} {given} {an}|{vl} ({given}) {an}|{patient}]
patient.achter: |
  {an}
patient.voor: |
  {vn}
ptn: |
  {patient.vol}
  {patient.om}
  {patient}
arts: |
  {professional.achter}
  {professional.achter}
  {professional.family}
  {professional.vol}
  [dr|dr.|Dr|Dr.|prof.|dokter] {professional.achter}
mw: |
  {professional.voor}
  {professional.voor}
  {professional.given}
  {professional.vol}
kin: |
  {relative} {name.voor}
  {relative} {name.voor}
  {relative} [{name.vol}|({name.voor})|({name.vol})]
  [{name.voor}|{name.vol}] ({relative})
pt: |
  [Pt|Pte|Pat|Cl|Mw|Dhr|Mevr|Bewoner|Bewoonster|Betrokkene|Zorgvrager|Patiënt|Hij|Zij]
ar: |
  [aios|anios|AIOS|ANIOS|a-ass|AA|HA|ha|HAIO|ASO|SO|SOG|VS|PA|AVG|CRA|zaalarts|achterwacht|supervisor|dd arts|waarnemer|wachtarts|basisarts|co-ass|semi-arts|internist|chirurg|cardioloog|neuroloog|huisarts|longarts|uroloog|psychiater]
vr: |
  [vpk|Vpk|verpl.|VP|wijkvpk|wijkverpleegkundige|thuisverpleegkundige|EVV|evv'er|VIG|verzorgende|helpende|zorgkundige|hoofdverpleegkundige|leerling|stagiaire|flexer|zr.|nachtzuster|teamleider|begeleider|pb'er]
  [fysio|FT|ergo|kiné|logo|logopedist|diëtiste|POH|POH-GGZ|POH-S|SPV|MW|casemanager|CM|assistente|ass.|triagist|DA|verloskundige|vroedvrouw|kraamverzorgende|wondconsulent|stomavpk|diabetesvpk|transfervpk|laborant|gipsmeester|psycholoog|geestelijk verzorger]
spec: |
  [chir|int|cardio|neuro|long|uro|gyn|ortho|MDL|KNO|rad|RT|onco|hemato|nefro|psych|derma|anesth|ger|NG|PA|MMB|IC|SEH|kinder|voorz.|notulist]
unit: |
  [IC|MC|CCU|SEH|AOA|EHH|NICU|PICU|PACU|OK|HCK|PAAZ|MPU|HIC|GRZ|ELV|PG|INZO|MIC|BCU|EPSI|Stroke Unit|Medium Care|Short Stay|Acute Opname Afdeling|Hartbewaking|Intensieve Zorgen|Recovery|Holding|Materniteit|Sp-dienst|Kraamafdeling]
  [afd.|afd|afdeling|VE|unit|verpleegafdeling] [{A}{1..9}|{1..9}{A}|{2..9} Oost|{2..9} Noord|{2..9}-Zuid|{%##}|{afd}]
plek: |
  de [apotheek|dienstapotheek|praktijk|huisartsenpost|HAP|SEH|spoed|poli|prikpost|trombosedienst|thuiszorg|wijkverpleging|dagbesteding|gipskamer|crisisdienst|arbodienst|geheugenpoli|pijnkliniek|JGZ|GGZ|mutualiteit|zorgverzekeraar|gemeente|sociale dienst|wachtpost|politie|school]
  het [ziekenhuis|ZH|verpleeghuis|VPH|verzorgingshuis|rusthuis|WZC|hospice|consultatiebureau|lab|labo|wijkteam|zorgkantoor|transferbureau|dagziekenhuis|revalidatiecentrum|palliatief team|FACT-team|CLB|mortuarium|Opnamebureau|Pijnteam|academisch centrum]
afk: |
  [DM2|DMII|HT|AHT|AF|PAF|VKF|ACS|STEMI|OWI|VWI|HFrEF|HFpEF|AoS|MI|TI|PAV|AAA|DVT|LE|iCVA|SAB|SDH|MS|ALS|PNP|HNP|LRS|CTS|BPPD|MCI|FTD|NAH|CNS|CNI|AKI|UWI|BPH|LUTS|CAP|HAP|BLWI|OLWI]
  [IBD|PDS|GERD|NASH|PSC|PBC|HCC|CRC|NSCLC|SCLC|DLBCL|CLL|AML|MDS|MGUS|ITP|BCC|PCC|DCIS|CIN II|RA|SLE|PMR|SpA|CRPS|CVS|ALK|SOLK|ASS|OCS|BPS|GAS|LVB|PCOS|EUG|IUGR|HELLP|PPROM|GDM|OMA|RSV|LBTB|AVNRT|SIADH|DKA|COVID-19]
  [ARDS|MOF|DIS|TTP|HIT|HUS|PID|SOA|TBC|HIV|BOF|GEA|FAP|GIST|NET|RCC|TCC|MM|PV|ET|CML|ALL|GBM|NPH|PSP|MSA|CIDP|GBS|RLS|TGA|PNEA|AMD|DRP|HOCM|DCM|PFO|ASD|VSD|SSS|SVT|PHT|ILD|IPF|OHS|JIA|FAI|SAPS|DDH]
epo: |
  [ziekte van|M.|Morbus|Z. v.] [Addison|Hashimoto|Paget|Huntington|Buerger|Waldenström|Wegener|Behçet|Kawasaki|Hirschsprung|Perthes|Scheuermann|Osgood-Schlatter|Sever|Ledderhose|Peyronie|Bowen|Wilson|Pompe|Fabry|Duchenne|Steinert|Besnier-Boeck|Rendu-Osler|De Quervain|Kienböck|Forestier|Conn]
  [syndroom van|Sy van|S. van] [Turner|Klinefelter|Gilbert|Horner|Brugada|Tietze|Ehlers-Danlos|Gilles de la Tourette|Asperger|Prader-Willi|Noonan|Rett|Leriche|Ogilvie|Boerhaave|Wallenberg|Ramsay Hunt|Stevens-Johnson|Wolff-Parkinson-White|Charles Bonnet]
  [Parkinson|Alzheimer|Korsakov|Crohn|Kahler|Raynaud|Bechterew|non-Hodgkin|Lewy body dementie|Wernicke-encefalopathie|Bellse parese|Colles-fractuur|Mallory-Weiss-laesie|Meckel-divertikel|Zenker-divertikel|Morton-neuroom|Charcot-voet|Kaposi-sarcoom|Wilms-tumor|Ewing-sarcoom|Bankart-laesie|Hill-Sachs-defect|Takotsubo|Wenckebach|Mobitz II|tetralogie van Fallot|Quincke-oedeem|Henoch-Schönlein|afasie van Broca|Cheyne-Stokes-ademhaling]
schema: |
  [1-0-1|1-0-0|0-0-1|1-1-1|2-0-2|1-0-1-0|1/2-0-1/2|10-8-12 E|14-0-10 EH|2-2-3]
  [1dd|2dd1|4dd2|3 dd 1|1x/d|2x/wk|1 co/dag|1/2 tablet|z.n. max 3dd|ZN|AN|VN|s.c.|IV|PO|om de 8 u|1x per 2 wk|volgens schema|7/7|5 d/7]
teken: |
  [Homans|Blumberg|Rovsing|Courvoisier|Kernig|Brudzinski|Hoffmann|Tinel|Finkelstein|Hawkins|Neer|Jobe|Yergason|McMurray|Apley|Thompson|Trendelenburg|Bragard|Patrick|Schober|Dix-Hallpike|Rinne|Weber|Unterberger|Valsalva|Allen|Ortolani|Barlow|Chvostek|Trousseau|Nikolsky|Stemmer|Lhermitte|Mingazzini|Froment|Giordano|Mantoux]
  [Adson|Roos|Speed|O'Brien|Watson|Spurling|Kemp|Menell|Thomas|Ober|Mulder|Gowers|Oppenheim|Cullen|Grey Turner|Carnett|Prehn|Schirmer|Tyndall|Seidel|Perthes|Buerger]
uitsl: |
  [neg|pos|negatief|positief|-|+|-/-|+/-|bdz neg|li pos|re pos|dubieus|gb|normaal]
score: |
  [NRS|VAS|Pijn|pijnscore|Borg|Lastmeter] {0..10}/10
  [MMSE|MoCA] {8..30}/30
  [EWS|MEWS|NEWS|DOS|DOSS|SNAQ|MUST|REPOS|PACSLAC|NIHSS|mRS|ECOG|WHO|CFS|CCQ|CURB-65|qSOFA|HAS-BLED|CHA2DS2-VASc|HEART|FAC|GDS|Wells|Glasgow-Blatchford|Alvarado|Bishop|Aldrete|Ramsay|Bristol|Charlson|Rankin|Ashworth|Katz|Finnegan] {0..6}
  [Norton|Braden|Waterlow|Barthel|Berg Balance Scale|Epworth|Hamilton|Beck|Zarit|Cornell|Lawton|Harris Hip Score|Oswestry|PHQ-9|HADS|OQ-45|AUDIT|IPSS|CAT|APACHE II] {6..20}
  [Garden|Pauwels|Mason|Schatzker|Salter-Harris|Gustilo|Rockwood|Kellgren-Lawrence|Meyerding|Modic|Fazekas|Hunt en Hess|Hoehn en Yahr|Killip|Rutherford|Forrest|Hinchey|Clavien-Dindo|Mallampati|Cormack-Lehane|Tanner|Fitzpatrick|Clark|Fuhrman|Marsh|Bethesda|Ann Arbor|FIGO|PI-RADS|Wagner|ASA|CCS] [I|II|III|IV|2|3|graad 2|type II|stadium III]
  [Los Angeles B|Dukes C|Stanford A|Texas 2B|Karnofsky 70|Pap 3a|Nottingham graad 2|Boston 8/9|Praag C1M3|Rome IV-criteria|Ottawa Ankle Rules neg|Milaan-criteria|ZZP 5|VV6|Apgar 7/8/10|Apgar 9-10-10]
  [Barthel {3..20}/20|Tinetti {9..28}/28|GCS {9..15}/15|GDS {1..12}/15|MRC {2..5}/5|FAB {8..18}/18|klok {1..7}/7|visus {2..10}/10|Katz {6..20}/24]
bug: |
  [S. aureus|S. epidermidis|Str. pneumoniae|H. influenzae|H. pylori|C. difficile|E. faecalis|Pseudomonas|Proteus mirabilis|Enterobacter cloacae|Serratia|Moraxella|Legionella|Listeria|Salmonella|Campylobacter jejuni|Borrelia|Chlamydia|Giardia lamblia|Aspergillus|Neisseria|Epstein-Barr|Norovirus|Influenza B|ESBL|VRE|BRMO|CPE|HSV|VZV|HPV 16|CMV|HBV]
spul: |
  [Foley-katheter|Tiemann-katheter|Hickman-lijn|Port-a-Cath|PICC|Swan-Ganz|Sheldon|Venflon|Penrose-drain|Blake-drain|Mayo-tube|Guedel|Venturi-masker|Optiflow|CPAP|BiPAP|Aerochamber|Kirschner-draad|Steinmann-pen|Zimmer-spalk|Gilchrist|Mitella|Walker|Pavlik-bandage|Bair Hugger|Flocare-sonde|Mic-Key|CAD|CVL|NMS]
  [Tegaderm|Opsite|Duoderm|Kaltostat|Biatain|Cavilon|Flaminal|Flammazine|Iso-Betadine|Jelonet|Mepitel|Sorbact|Steri-Strips|Leukoplast|Tubigrip|Coban|Sudocrem|Cutimed|Urgotul|Tena Flex|Molicare|Instillagel]
hulp: |
  [Sara Stedy|Maxi Move|Doff N' Donner|Easy-Slide|Medido|Baxterrol|Posey-bed|AD-matras|Zweedse band|Tripp Trapp|FreeStyle Libre|Accu-Chek|Turbuhaler|Respimat|FlexPen|PEP-masker]
implantaat: |
  [Medtronic Azure|Medtronic MiniMed 780G|Biotronik Edora|Boston Scientific Accolade|Abbott Assurity|St. Jude Ellipse|Edwards Sapien 3|Carpentier-Edwards Perimount|Xience Sierra|Resolute Onyx|Stryker Exeter|Zimmer Biomet Oxford|DePuy Corail|Smith & Nephew Genesis II|Synthes LCP|Cochlear Nucleus|Phonak Audéo|ResMed AirSense|Tandem t:slim|B. Braun Perfusor|Alcon AcrySof|Gore Excluder|Mentor Siltex]
anat: |
  [papil van Vater|ligament van Treitz|klep van Bauhin|cirkel van Willis|fissura Sylvii|kanaal van Guyon|fascie van Scarpa|fascie van Gerota|ruimte van Retzius|pouch van Morison|buis van Eustachius|klier van Bartholin|bundel van His|ligament van Cooper|lijn van Shenton|hoek van Cobb|locus Kiesselbachi|gewricht van Lisfranc]
  [a. femoralis|A. carotis interna|v. jugularis|V. saphena magna|n. medianus|N. ulnaris|m. quadriceps|M. deltoideus|lig. collaterale|os naviculare|ACI|AFS|VSM|RCX|LAD|LOK|RMK|ROB|Th8|L5-S1|MTP 1|PIP dig 3|SI-gewricht]
labrij: |
  [Hemoglobine|Erytrocyten|Kalium|Calcium|Glucose nuchter|Cholesterol|Lymfocyten|Ureum]→{2..9}.{#}→[mmol/L|10^9/L|g/dL]→{1..4}.{#} - {5..11}.{#}
  [Natrium|Chloride|Kreatinine|Trombocyten|Alk. fosfatase|Gamma-GT|Ferritine|Amylase]  {40..190}[ H| L|]  [U/L|umol/L|µg/L]  ({10..35}-{100..150})
dienst: |
  [DD|AD|ND|dag|avond|nacht|dagdienst|avonddienst|nachtdienst|vroege|late|ochtend|visite|weekend|tel|consult|huisbezoek]
kort: |
  [geen bijz|gb|rustige nacht|goed geslapen|controles stabiel|ADL overgenomen|wond droog|drain verwijderd|infuus uit|koortsvrij|eet beter|pijn onder controle|def gehad|gedoucht|op stoel gezeten|beleid ongewijzigd|niet verschenen|voicemail ingesproken|recept herhaald|uitslag besproken|lab geprikt|klinisch beter]
  [start|stop|herstart|ophogen|afbouwen|switch naar] {med}
  [{score}|{lab}|{test} aangevraagd|nog {sym}|minder {sym}|{spul} vervangen]
  [sputum ingestuurd|O2 afgebouwd|verneveld|sonde loopt|stoma produceert|hielen vrijgelegd|steunkousen aan|ogen gedruppeld|nagels geknipt|mondzorg gegeven|bed verschoond|pleister geplakt|zalf gesmeerd|weigert medicatie|dwaalt|oogt vermoeid|goed gehumeurd|heft op|kan dalen|wacht op plek|papieren mee|taxi besteld]
vit: |
  [RR|BD|Tensie|TA] [{100..180}/{55..99}|{9..17}/{5..9}|{10..16}/{6..10}]
  [P|p|HF|pols|HR|Pols] {48..125}[| reg| irr|/min]
  [T|temp|Temp|T°] {36..39}[.|,]{#}
  [sat|SpO2|Sat] {86..99}[%||% KL|% met 2L]
  [AF {12..30}|AH {12..28}/min|gluc {4..19}.{#}|gew {45..110},{#}|E4M6V5|CRT <2s|diurese {400..2100}]
idrec: |
  [Patiëntnr|Patientnr.|patnr|Pat.nr|pat. nr.|ptnr|Pt.nr.|pnr|Patiënt-ID|ZIS-nr|ZIS-nummer|Ziekenhuisnummer|EPD-nr|MRN|PIN|EAD-nr|EMD|Dossiernr.|dossier|Statusnummer|Cliëntnr|cl.nr.|Bewonersnummer|Registratienummer patiënt|HIS-nr]{dp}{record}
idnat: |
  [BSN|BSN|bsn|BSN-nr|B.S.N.|Sofinummer|INSZ|INSZ-nr.|NISS|RRN|RR-nr|Rijksregisternr.|Nationaal nummer|Bisnummer|Fiscaal nummer]{dp}{national_id}
  [BSN|bsn|RRN][ | |]{national_id}
  [Paspoortnummer|ID-kaart|Documentnummer|eID-nr|V-nummer|Identiteitskaart nr.]{dp}{national_id.kaart}
idverz: |
  [Polis|Polisnr|polisnr.|Verz.nr.|Verzekeringsnummer|Verzekerdenr|Relatienummer|Relatienr.|Inschrijvingsnummer|Aansluitingsnummer|Lidnr.|Mut.nr.|Stamnummer|Zorgpas|EHIC]{dp}{insurance}
  {insurer}[ |, | nr. |, polis ]{insurance}
idcase: |
  [Opnamenr|Opn.nr.|Bezoeknummer|Contactnummer|Verblijfsnr.|Episodenr|Casusnr|Trajectnummer|DBC-nr|Zorgtraject|OK-nummer|Ritnummer|Inzetnr|Verwijsnummer|ZD-nummer|Meldingsnummer|Schadenummer|Zaaknr.|Indicatienummer|PV-nummer]{dp}{case}
  [Ordernr|Order|Order-ID|Labnr.|Labnummer|Monsternummer|Monster-ID|Staalnr.|Afnamenr|Aanvraagnr.|Accessionnr|Acc. nr.|Onderzoeksnr|Verslagnr.|Protocolnr|T-nummer|PA-nr|Kweeknr|Receptnr|Buisnr|Donatienummer|EIN]{dp}{case}
idlic: |
  [BIG|BIG-nr|BIG-registratie|AGB|AGB-code|Praktijk-AGB|RIZIV|RIZIV-nummer|Riziv nr|Erkenningsnr.|Ordenummer|UZI-nummer|SKJ-nr|Visumnummer]{dp}{licence}
iddev: |
  [SN|sn|S/N|s/n|Serienr|serienr.|Serienummer|Serial No.|UDI|Apparaatnr|Toestel-ID|Pompnummer|Implantaatnr|Lotnr|Inventarisnr]{dp}{device}
idnum: |
  [Personeelsnr.|Werknemersnummer|Leerlingnummer|Studentnr|Klantnr|Badgenummer|Pasnummer|Studienummer|Deelnemersnr|Randomisatienummer|KvK|Ondernemingsnummer|Ticket|Toegangscode|Referentie|Factuurnummer|Registratienr.]{dp}{number}
idacc: |
  [IBAN|IBAN|Rekeningnummer|Rek.nr.|rek.|Bankrekening|Debiteurnummer]{dp}{account}
fstaf: |
  [HA|Huisarts|Behandelaar|Regiebehandelaar|Hoofdbeh.|Beh. arts|Aanvr.|Aanvragend arts|Voorschrijver|Inzender|Verwezen door|Supervisie|Auteur|Uitvoerder|Beoordeeld door|Specialist|GMD-houder|Scopist]{dp}[{arts}|{professional.om}|{doc}]
  [EVV|Contactverzorgende|Verpleegkundige|Laborant|Ingevuld door|Afgenomen door|Aangenomen door|Zorgcoördinator|Medewerker]{dp}{mw}
fdat: |
  [Datum|Opname|Ontslag|OK-datum|Onderzoeksdatum|Afnamedatum|Ontvangen|Ingangsdatum|Einddatum|Geldig tot|In zorg sinds|Laatste controle|Printdatum|Datum ongeval|Eerste verzuimdag]{dp}{date.vol}[|| {time}]
fleeg: |
  [Status: Definitief|Urgentie: Cito|Prioriteit: U3|Reanimeren: Nee|Isolatie: Contact|Dieet: Natriumbeperkt|Materiaal: Serum|Zijde: Links|Allergie: Geen|Legitimatie: Gezien|Opt-in LSP: Ja|UZOVI {%###}|CG1/CG2 {%#}0/{%#}0|Versie {1..4}.{#}|Route {1..199}|Woonvorm: Zelfstandig]
  [Afdeling|Afd.|Specialisme|Dienst]{dp}{afd}
  [Kamer|Kmr|Bed|K]{dp}[{%##}|{1..30}-{1..4}|{1..9}.{##}|{A}{%##}/{1..2}]
stam: |
  {family}
  {Word}
  [Aal|Bra|Doorn|Eik|Gel|Haar|Hout|Kamp|Laar|Loo|Maar|Nieuw|Oost|Rijs|Schoon|Vel|Wij|Zand|Heu|Bol|Ros|Wes][beek|berg|broek|donk|hoven|huizen|kamp|sen|den|veld|wijk|horst|ink|ma|stra|aert|ens]
  [Meulen|Linden|Heuvel|Brink|Velde|Wal|Woude|Horst|Kolk|Ploeg|Zanden|Heijden|Bosch|Akker|Veld|Haar|Beek|Broeck|Smet|Clercq|Backer|Wiel|Pol|Ven|Laan|Sluis|Weide]
zorgwoord: |
  [Wassen|Aankleden|Transfers|Toiletgang|Maaltijden|Medicatiebeheer|Slaap|Cognitie|Gedrag|Communicatie|Huid|Ademhaling|Valrisico|Zingeving|Daginvulling|Netwerk|Financiën|Huishouden|Gehoor|Gebit|Continentie|Pijn]
oordeel: |
  [Zelfstandig|Met Hulp|Volledig Overnemen|Ongestoord|Beperkt|Wisselend|Goed|Matig|Slecht|Onbekend|N.v.t.|Ja|Nee|Verhoogd|Zie Zorgplan|Aandachtspunt]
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
  {Word} van {Word}
  {Word} {Word} van {Word}
  {AAA}
  {AA}
  {AAAA}
  {Word} ({AAA})
header: |
  {hoofd}¶¶{aan}¶¶{city}, {date}¶¶{aanhef}¶{intro}
  {hoofd}¶¶{titel}¶{fname}{s}{fgeb}{s}{f}
  {hoofd}¶{fname}¶{f}¶{f}¶¶{aanhef}
  {hoofd}¶¶{aanhef}¶¶{intro}
  {hoofd}¶{titel} d.d. {date}
  {hoofd}¶¶Geachte [heer|mevrouw] {patient.family},
  {aan}¶¶Betreft: {patient}, {geb} {date}¶{adr}¶{fid}¶¶{aanhef}
  {aan}¶{f}¶{aanhef}¶{intro}
  {aanhef}¶{intro}
  {aanhef}¶¶{intro}¶¶{kop}
  {titel}¶{fname}¶{fgeb}¶{f}¶{f}¶{f}¶{f}
  {titel} {afd}¶{fid}¶{aanhef}
  {fname}{s}{fgeb}{s}{f}{s}{f}
  {fname}.¶{fgeb}.¶{f}.¶{f}.¶{f}.
  {fid}¶{fname}¶{f}¶{f}¶{kop}:
  {patient.listed} ({sex}) {date} {fid}
  {patient.listed} | {age} jr | {sex} | {record}
  {patient}, {geb} {date}¶{adr}
  Betreft: {pat}, {geb} {date}, BSN {national_id}, wonende {adr}
  Naam→Geboortedatum→Nummer¶{patient.listed}→{date}→{record}
  {hospital}¶{titel}¶{f}{s}{f}¶{fname}
  {hospital}, campus {city}¶Dienst {afd}¶{fname}¶{fgeb}
  Operatieverslag {date}¶{fname}¶Operateur: {doc}¶Anesthesist: {professional.family}¶Ingreep: {op}
  Pathologie {hospital}¶PA-nummer {case}¶{fname}
  Laboratoriumuitslagen¶{patient.listed} {date}¶{fid}
  Rapportage [dagdienst|avonddienst|nachtdienst] {date} {time} door {professional}
  Decursus {date}¶Auteur: {professional}, {rol}
  Van: {professional} <{email}>¶Verzonden: {weekday} {date} {time}¶Onderwerp: uitslag {patient.family}
  Fax: {fax}¶T.a.v. {doc}¶{fname}
  Pagina {1..3} van {3..6} - {patient} - {record}
  Waarneembericht {hospital}¶Contact {date} om {time}¶{fname}¶{f}
  MDO {afd} {date}¶Aanwezig: {professional}, {professional}, {professional.family}¶{fname}
  Recept¶{professional}, AGB {licence}¶Voor: {patient}, {adr}
  Ritformulier {case}¶Ophaaladres: {adr}¶Bestemming: {hospital}
  Casus¶{kop}
  {ptn} {sex.kort} {date.vol} {idrec}
  {patient.om} {sex.kort} {age}[j| jr|J] [#|nr |]{record}¶{unit} kamer {1..30} bed {1..4}
  {pat} {date.vol} {idrec}¶¶{date.kort} {dienst}
  [overdracht|rapportage|Dagrapport|Visitelijst] {unit} {dat}¶k{1..30} {pat} ({age})
  {titel}¶{fname} {fgeb} {idnat}¶{f} {f}¶{fstaf}
  {fname}{fgeb}{idrec}{f}
  {hospital.zh}{titel}¶{fname}{fgeb}¶{fdat}{fstaf}
  {hospital.lab}¶{idcase}  {fdat}¶{fname}  {fgeb}¶{fstaf}¶{labrij}¶{labrij}
  {hospital.zh} Radiologie¶{patient.om}  {date.aaneen}  {sex.kort}¶{idrec}  {idcase}¶{test} {date.vol} {time}¶{fstaf}
  {hospital.apotheek}¶{adr}¶Medicatieoverzicht per {date.vol}¶{fname} {fgeb}¶{idverz}
  Middel→Start→Stop→Voorschrijver¶{med}→{date.vol}→{date.vol}→{arts}¶{med}→{date.vol}→-→{arts}
  Tijd→Naam→Geb.→Reden¶{time}→{patient.om}→{date.vol}→{sym}¶{time}→{patient.om}→{date.vol}→controle
  {record};{patient.achter};{patient.voor};{date.vol};{sex.kort};{postcode};{city}
  Bed | Naam | Lft | Diagnose | Arts¶{1..20} | {patient.achter} | {age} | {afk} | {professional.achter}
  Journaal {patient.om} ({patient.voor}) {date.vol}¶{adr}¶¶{date.vol} [C|T|V|E|R] {professional.paraaf}
  Episodelijst {ptn}¶{date.vol} {A##}.0{%} {dx}¶{date.vol} {A##} {dx}
  {hospital.thuis}, team {city}¶{fname} {idrec}¶{street}¶¶{dat} {time} {mw} ({vr})
  {hospital.wonen}, [somatiek|PG|gesloten afdeling|begane grond|3e verdieping|Huiskamer 2]¶{pat}, {age} jr, {idrec}
  [MDO|Teamoverleg|MOC|Zorgoverleg] {date.vol}¶[Aanw.|Aanwezig|Deelnemers]: {arts} ({spec}), {arts} ({spec}), {arts} ({spec}), {mw} ({vr})¶[Afwezig|Verontschuldigd]: {mw}
  Notulen {dat}¶Voorzitter {mw}¶Notulist {mw}¶Aanwezig {professional.voor}, {professional.voor}, {professional.voor} en {professional.voor}
  OK {1..12} {date.vol} {idcase}¶{fname}¶Operateur {professional.om} Assistentie {professional.om}¶Anesthesie {professional.achter} Instrumenterende {mw} Omloop {mw}
  Van: {name.vol} <{email}>¶Aan: {professional.om}¶CC: {professional.om}; {email}¶Datum: {wd} {date.vol} {time}¶Onderwerp: [RE|FW|Antw]: {patient.voor}¶¶{aanhef}
  Op {wd} {date.vol} om {time} schreef {name.vol} <{email}>:¶{aanhef}
  E-consult {date.vol} {time}¶Afzender {patient.vol} (IP {ip_address})¶Onderwerp: Herhaalrecept {med}
  FAXBERICHT¶Aan {hospital.apotheek}¶Faxnummer {fax}¶Van {doc}, {tel}¶Pagina's 1/{2..5}
  Inzet [A1|A2|B] {date.vol} {idcase} [Ambu|Voertuig|Wagennr] {vehicle.wagen}¶Locatie {street} {city}¶{fname} {idnat}
  [Pacemakercontrole|Uitleesrapport|Device Report] {date.vol} {time}¶{fname} {idrec}¶{implantaat} {iddev}
  {patient.om}  ID:{record}  {date.vol} {time}¶Vent. freq. {50..110} BPM  PR {120..220} ms  QRS {80..140} ms¶Onbevestigd verslag
  Verwijzing {afd}¶{idcase}¶{fname}¶{fgeb}¶{idnat}¶{idverz}¶Verwijzer {professional.vol} {idlic}
  {hoofd}¶¶Betreft: {patient.om} °{date.vol}¶{idnat} {idcase}¶¶{aanhef}
  {hoofd}¶¶{aan}¶¶Datum {date.vol}¶Uw kenmerk {case}¶Betreft [dhr.|mw.] {patient.vol}, {geb} {date.vol}, {idrec}
  Verzuimconsult {date.vol}¶{fname} {idnum}¶Werkgever {organisation.werk} {city}¶Functie {occupation}
  [Baringsverslag|Kraamdossier] {hospital.praktijk}¶Mw {patient.vol} {age} jr G{1..4}P{0..1}, {kin}¶[AT|VBD|Uitgerekend] {date.vol}
  [Consultatiebureau|Jeugdarts|CLB] {city}¶{patient.voor} ({sex.kort}), {geb} {date.vol}¶{relative=Ouders}: {name.voor} en {name.vol}
  [tel. contact|Telefoonnotitie|belafspraak|terugbelverzoek] {dat} {klok}¶[betr.|over|re] {patient.vol}, {geb} {date.vol}, nr {record}
  Factuur {number} d.d. {date.vol}¶{fname}¶{idverz}¶Te voldoen {amount}, {idacc}
  Ondergetekende, {doc}, verklaart heden {patient.vol}, {idnat}, te hebben onderzocht.
  Intake {hospital.ggz} {date.vol} door {professional.vol} ({vr}) en {professional.vol} ({ar})¶{fname}, {age} jaar, {idrec}
  {date.kort} {dienst}
  {dat} {time} {mw}
  {titel}¶{fleeg}{s}{fleeg}¶{kop}
  Anesthesieverslag¶{fname} {fgeb}¶ASA {1..4}  Mallampati {1..4}  Nuchter: Ja¶Start {time} Einde {time}¶{fstaf}
  Wondzorgfiche {hospital.thuis}¶{fname}¶{idnat}¶Datum→Aspect→Paraaf¶{date.kort}→{kort}→{professional.paraaf}
  {hospital.lab}¶{patient.om} {sex.kort} {date.vol}¶Bepaling→{date.kort}→{date.kort}¶CRP→{5..200}→{5..90}
  Afspraakbevestiging {hospital.zh}¶{idrec}¶{weekday} {date.vol} om {klok}, {afd}, Route {1..99}
sentence: |
  {patient} werd {span} gehospitaliseerd op onze dienst.
  Verwezen door {doc} wegens {dx}.
  Tweede mening gevraagd aan {doc} ({hospital}).
  Gebruikt {med} sinds {date}, stopdatum {date}.
  Familiegesprek op {date} met {relative} en mevrouw {name.family}.
  {patient.given} ({age}) heeft een oudere {relative} en voetbalt bij {organisation}.
  Op {date} onderging {pat} een {op}.
  Casemanager {professional} regelt dagbesteding in {city}.
  Bloedgroep [A|B|AB|O] Rhesus [positief|negatief], Coombs negatief.
  Snijvlakken vrij, {0..3}/{10..25} klieren positief.
  Coronairen: hoofdstam gaaf, LAD {50..99}%, RCA wandonregelmatigheden.
  Zorgplan geëvalueerd, doelen blijven ongewijzigd.
  {p} werd {when} opgenomen in verband met {sym} en {sym}.
  Het betreft een {age}-jarige {mens}, bekend met {dx}.
  Een {mens} van {age} jaar meldde zich op de SEH met {sym}.
  {age}-jarige patiënt[e|] met {dx}, status na {op} ({date}).
  {sex}, {age} jr, sinds {2..9} dagen {sym}.
  {p} werd {when} overgeplaatst naar [het |]{hospital}.
  Eerder behandeld in het {hospital} te {city} door {doc}.
  {date}[:|] {dx}, waarvoor {op}
  {date} {op} ({hospital})
  {test} [d.d. |van |]{date}: geen afwijkingen.
  Lab ({date}): {lab}, {lab}, {lab}.
  Controle op [{weekday} |]{date} om {time}[ uur|] bij {doc}.
  {p} kon op {date} in goede toestand naar huis.
  {p} is op {date} om {time} overleden in het bijzijn van de {relative}.
  Arbeidsongeschikt {span}.
  In overleg met {doc} ({rol}) is {med} gestaakt.
  Iom {professional.family} start {dose}.
  Wond verzorgd door [verpleegkundige|zuster|collega] {professional.given}.
  {time} {pat} gaf {sym} aan, arts gebeld. {professional.initials}
  {pat} heeft goed geslapen en is geholpen bij de ADL.
  Met [mevrouw|de heer|dhr.|mw.] {patient.family} zijn de risico's besproken.
  {patient.given} [vertelt|geeft aan] dat het thuis beter gaat.
  Vandaag kwam {patient.given} samen met {relative} {name.given}.
  Mevrouw {patient.family} is sinds {date} weduwe.
  Heteroanamnese via {relative} ({name}).
  Gebeld met {relative} {name.given}, bereikbaar op {phone}.
  {relative=Dochter} komt morgen langs, {relative=zoon} woont in {city}.
  {relative=Moeder} maakt zich zorgen; {relative=ouders} zijn gescheiden.
  Haar {relative=man} {name.given} is mantelzorger.
  Hij woont met zijn {relative=vrouw} en twee {relative=kinderen} in {city}.
  Familieanamnese: {relative} op {age}-jarige leeftijd {dx}.
  Zijn {relative} overleed toen hij {age} was.
  [Mentor|Bewindvoerder|Buurvrouw]: {name}, {tel}
  {p} werkt als {occupation} bij {organisation}.
  Sociaal: gepensioneerd {occupation}, afkomstig uit {region}.
  {p} is van {nationality} afkomst en kwam in {date} uit {country}.
  Na een reis naar {country} last van {sym}.
  Met de fiets gevallen [bij|in de buurt van|op de] {place}.
  Verblijft sinds {date} in {hospital}.
  Verhuisd naar {adr}.
  Aangereden op de {street} door een auto met kenteken {vehicle}.
  Machtiging aangevraagd bij {insurer}, polisnummer {insurance}.
  De eigen bijdrage is {amount} per maand.
  Afspraak maken kan via {phone} of {email}.
  Recept gefaxt naar {hospital} ({fax}).
  Beelden staan op {url}, code {number}.
  Dossier {record} geopend vanaf {ip_address}.
  PA ({case}): passend bij {dx}.
  Pacemaker (Biotronik), serienummer {device}.
  Rijbewijs {licence}, melding gedaan bij het {organisation=CBR}.
  Zit in groep {3..8} en gaat daarna naar het {organisation=Stedelijk Gymnasium}.
  {fid}
  {f}
  {kop}:
  {kop}¶- {dx}¶- {dx}
  {kop}: {dx}, {dx}, status na {op}.
  {1..6}. Verdenking {dx}, DD {dx}
  [Thuismedicatie|Medicatie bij ontslag]:¶{dose}¶{dose}¶{dose}
  R/ {dose}
  {lab}, {lab}, {lab}, {lab}
  RR {100..190}/{50..99} mmHg, pols {50..120}/min, temp {36..39}.{#}, sat {88..99}%.
  Lengte {150..199} cm, gewicht {48..120} kg, BMI {18..39}.
  Niet zieke indruk, helder en adequaat, EMV 15.
  Cor: S1S2, souffle graad {1..4}/6. Pulmones: VAG beiderzijds.
  Abdomen: soepel, normale peristaltiek, lever en milt niet palpabel.
  [Teken van|Proef van|Test van] [Babinski|Lasègue|Romberg|Murphy|Barré|Lachman|Phalen] negatief.
  Drukpijn op McBurney, geen vocht in het cavum Douglasi.
  MMSE {12..30}/30, Barthel {5..20}, VAS {1..9}/10.
  [Gleason 3+4|NYHA III|GOLD II|Child-Pugh A|Fontaine IIb|BI-RADS 4|Breslow 1,2 mm], verder stabiel.
  Stadium pT{1..4}N{0..2}M0, [HER2|KRAS|BRCA2|EGFR] negatief.
  Kweek: [E. coli|Staphylococcus aureus|Klebsiella pneumoniae|MRSA|Candida albicans], gevoelig voor {med}.
  ECG: sinusritme {50..110}/min, QTc {380..490} ms.
  {test} toont een laesie van {2..40} x {2..30} mm in de rechter onderkwab.
  Discusbulging [L4-L5|C5-C6] zonder wortelcompressie.
  Time-out verricht, incisie volgens Pfannenstiel, sluiten met Vicryl {2..4}-0.
  Lijn geplaatst volgens Seldinger, Redon-drain achtergelaten.
  Het postoperatieve beloop was ongecompliceerd.
  Hechtingen na {7..10}-{11..14} dagen te verwijderen door de huisarts.
  Wegens {sym} werd {med} omgezet naar {med}.
  Al {2..20} jaar bekend met {dx}.
  Geen {sym}, {sym} of {sym}.
  Bij {sym} contact opnemen met de huisartsenpost.
  Allergieën: [penicilline|pleisters|jodium|geen bekend].
  Intoxicaties: rookt {5..25} sigaretten per dag, alcohol {1..4} EH.
  Overgeplaatst van de IC naar afdeling {afd}, kamer {1..40}.
  Consult {afd} aangevraagd.
  Mw. loopt met de rollator over de gang en eet matig.
  Dhr. was vannacht onrustig en is tweemaal naar het toilet geweest.
  Mevrouw wil niet gereanimeerd worden.
  Meneer heeft {500..2000} ml gedronken, katheter loopt goed.
  Decubitus categorie {1..4} op de stuit, verbonden met [Mepilex|Aquacel|Allevyn].
  Thuiszorg {1..3}x daags, Wlz-indicatie en Wmo-aanvraag lopen.
  Kinesitherapie en logopedie worden ambulant verdergezet.
  Stemming somber, affect vlak, geen wanen of suïcidaliteit.
  Classificatie volgens DSM-5, start EMDR en CGT.
  S: {sym}¶O: geen bijzonderheden¶E: {dx} ({A##})¶P: {med}
  Behandeling conform de NHG-Standaard, ICD-10 {A##.#}.
  G{1..4}P{0..3}, AD {20..41}+{0..6} weken, Apgar 9/10.
  Kuur {1..6} van 6 [FOLFOX|R-CHOP|CAPOX], bestraling {5..33} x 2 Gy.
  Visus OD 0,{%}, OS 1,0.
  Uitslag volgt {weekday}; belafspraak over {2..6} weken.
  De voorgeschiedenis veronderstellen wij bij u bekend.
  Van koorts was geen sprake. De wond is rustig.
  Ter hoogte van de linker enkel zwelling en roodheid.
  Meest waarschijnlijke diagnose: {dx}.
  Bij opname werd gestart met zuurstof en vocht.
  Graag uw beoordeling en zo nodig overname van de behandeling.
  Op de Glasgow Coma Scale {3..15} punten.
  Pupillen isocoor, kracht {3..5}/5, reflexen symmetrisch.
  Mictie en defecatie ongestoord.
  Woont zelfstandig op {1..4} hoog, met traplift.
  Spanningen op het werk, piekert veel, slaapt {3..6} uur per nacht.
  Let op: dosis aanpassen bij een klaring onder 30 ml/min.
  Zie Figuur {1..5} en Tabel {1..4}.
  Bepaling→Uitslag→Eenheid→Referentie
  Informed consent verkregen, folder meegegeven.
  Vaccinaties volgens het Rijksvaccinatieprogramma.
  Zes weken onbelast mobiliseren met krukken.
  Glucosedagcurve {4..9},{#} - {8..15},{#} - {6..12},{#}.
  Wij zien patiënte terug na de zomer.
  LVEF {25..65}% volgens Simpson, geen kleplijden.
  Nuchter vanaf middernacht, infuus NaCl 0,9%.
  Ontslag zodra de thuissituatie het toelaat.
  Bloeddruk goed gereguleerd met {med}.
  Expectatief beleid, uitleg en geruststelling.
  Keel rood, trommelvliezen rustig, geen klieren in de hals.
  Revisie in het MDO, advies: {op}.
  Huid: verspreid papels en krabeffecten.
  Flexie {80..140} graden, extensie volledig.
  Tijdens het tuinieren van de ladder gevallen.
  Oefentherapie Mensendieck gaf weinig verbetering.
  VG[:|] {afk}, {afk}, {epo}, st. na {op}
  Bekend met {afk} en {afk} wv {med}.
  [C/|Concl.|Besluit:|E] {dx} [bij|obv|dd|DD|wrs|mgl] {dx}
  [B/|P/|Beleid:|P] {test}, {test}, {dose}
  [A/|S|Anamn.] sinds {2..9} [d|dgn|wk|mnd] {sym}, geen {sym}
  [LO/|O|KO:|Controles] {vit} {vit} {vit}
  {vit}, {vit}, {score}
  {score}, {score}, {score}
  {score} (was {1..9}), {kort}
  Bij opname {score}, bij ontslag duidelijk beter.
  {teken} {uitsl}, {teken} {uitsl}.
  [Proef van|Teken van|Test volgens|Manoeuvre van] {teken} {uitsl}
  Geen aanwijzingen voor {epo} of {afk}.
  Beeld kan passen bij {epo}.
  Is bang dat het {epo} is, heeft op internet gezocht.
  Status na {op} en {op}.
  Indicatie voor {op}, POS volgt.
  [Zwelling|Letsel|Geen afwijkingen|Afwijking] [t.h.v.|thv|nabij] {anat}.
  Identificeren van {anat}, deze wordt gespaard.
  [Kweek|UK|BK|Sputum|Wondkweek|PCR|Hemoculturen]: {bug} {uitsl}, {bug} {uitsl}
  Contactisolatie ivm {bug}, {med} {5..14} dgn.
  Serologie [EBV|CMV|HIV|HBsAg|anti-HCV|Lues|Toxoplasma|Parvo B19] en [ANA|ANCA|RF|anti-TPO|ENA|Coombs|Bence Jones] {uitsl}
  {spul} [in situ|verwijderd|vervangen|gecontroleerd], {kort}.
  {spul} en {spul} bijbesteld.
  Uitleg gegeven over de {hulp}.
  {hulp} [staat op de kamer|is besteld|werkt niet goed|wordt geleverd].
  Implantaat: {implantaat}, geen complicaties.
  [Olympus|Pentax|Fujifilm|Karl Storz]-scoop ingebracht tot in [het caecum|D2|het terminale ileum].
  Opnamen op [Siemens Somatom|Philips Ingenia|GE Revolution|Canon Aquilion] na {60..120} ml [Omnipaque|Ultravist|Iomeron|Visipaque].
  Vaccin [Comirnaty (Pfizer)|Spikevax (Moderna)|Influvac|Boostrix|Prevenar 13|Shingrix|DKTP|BMR] li bovenarm.
  {med} [Teva|Sandoz|Mylan|EG|Aurobindo|Accord|CF|PCH|Viatris] {schema}, {30..90} st.
  {dose}, {dose}, {dose}
  {med} on hold, {med} door, {med} zn.
  Afbouwschema [40-30-20-10|30-20-10-5|20-15-10|3-2-1] mg, per {3..7} dagen.
  Allergie: {med} ([rash|jeuk|anafylaxie|Quincke]), {med} ([misselijk|hoest|spierpijn])
  {labrij}¶{labrij}
  {lab} {lab} {lab} {lab}
  ABG pH 7.{20..48} pCO2 {4..8}.{#} HCO3 {16..32} BE -{1..9}
  Sediment: Leuko ++, Nitriet pos, Ery's {5..10}-{11..25} pgv
  Kleuring [Giemsa|Ziehl-Neelsen|PAS|Grocott|Gram|Congorood|Perls|Masson|Van Gieson|Papanicolaou] {uitsl}.
  IHC: [CK7|CK20|TTF-1|CD20|p53|p16|SOX10|GATA3|PD-L1] {uitsl}, [CDX2|CD3|S100|Melan-A|MLH1|ALK|BRAF V600E] {uitsl}, Ki-67 {2..80}%
  Geen [Reed-Sternberg-cellen|Auerse staven|Mallory-lichaampjes|Howell-Jolly-lichaampjes|Langhans-reuscellen|Paneth-cellen] gezien.
  [cT2N1M0|ypT3N0|pT1b pN0 R0|cT4aN2bM1], {0..4}/{8..22} klieren, Gleason {3..4}+{3..5}
  [ICD-O|SNOMED|PALGA-code|Morfologie] [M{####}3|{####}/3|T{#####}], ICD-10 {A##.#}
  [Verrichtingscode|Zorgactiviteit|Nomenclatuur|Prestatiecode|Declaratiecode|Verrichting] [0{#####}|{%#####}] {op}
  [DBC-code|Zorgproduct|ATC|ICPC|CAS-code|DSM-5] [{##-##-###}|{A##.##}|{%##.##}|{A##AA##}]
  Cor S1S2 gs, Pulm VAG bdz, Abd NP WT soepel, Extr gb
  [PEARRL|PERRLA|Isocoor], KPR +/+ APR +/+, VZR plantair, Barré {uitsl}
  ABCDE stabiel, AVPU Alert, FAST neg, CWK vrij.
  ECG: SR {50..110}, [LAFB|RBTB|LVH|PVC's|1e gr AV-blok], ST-depressie [V4-V6|II III aVF|I aVL]
  TTE: LVEDD {40..65}, TAPSE {14..26}, E/A 0,{%}, MI {1..3}/4, AI {1..2}/4
  [DDDR|VVI|AAIR] {50..60}-{110..140}, RV {380..900} Ohm, drempel 0,{%} V, AP {1..99}%
  Beademing [PS|PC|BiPAP|NIV] {10..20}/{5..10}, FiO2 {25..60}%, RASS -{1..4}
  FEV1 {35..99}%, FVC {60..110}%, Tiffeneau 0,{40..80}, DLCO {40..90}%
  VOD {3..10}/10 VOS {3..10}/10, oogdruk {10..24}/{10..12}
  Element {1..4}{1..8} MOD composiet, DPSI {1..4}, pockets {3..4}-{5..7} mm
  ROM knie {90..130}/{0..10}/0, kracht {3..5}/5, oefenen 3x{10..15}
  VT {2..9} cm, Hodge {1..3}, CTG [fraai|suboptimaal], [Aav|Aalv|stuit], weeën {3..5}/10 min
  Geboortegewicht {1900..4300} g (p{5..95}), Apgar {5..9}/{8..9}/10
  [Kuur|Cyclus|Sessie|Fractie|Dag|Casus|Foto|Zakje] {1..5}/{6..12}, {kort}
  [Serie|Beeld|IMA|Coupe] {2..9}/{10..99}: nodus {3..20} mm, conform [RECIST|Fleischner|Lugano|Bosniak]
  Hechten met [Prolene|PDS|Ethilon|Monocryl|Novosyn|V-Loc|Mersilene] {2..6}[-|/]0 volgens [Donati|Allgöwer|Lembert|Blair].
  [Veress-naald|LigaSure|Harmonic|Endo GIA|Kocher-klem|Langenbeck-haak|Hohmann|Babcock|Fogarty] ingebracht, patiënt in Trendelenburg.
  Wond {1..8}x{1..5} cm, [Rood|Geel|Zwart] volgens WCS, TIME ingevuld, {spul} erop.
  Vochtbalans +{200..2000}, intake {900..2100} ml, urine {1800..2050} ml.
  Eet {1..3}/4 van de maaltijd, [Nutridrink|Fortimel|Resource] {1..2}dd, IDDSI {3..6}
  Van {unit} naar {unit}, [kamer|k.|box|bed] {1..24}[|-2|.1|/2|B].
  Ligt op {unit}, {kort}.
  [Doorverwezen naar|Gebeld met|Nagevraagd bij|Overleg met|Bericht naar|Aangemeld bij] {plek}.
  {pt} is bekend bij {plek} en {plek}.
  Graag contact opnemen met {plek} of de Dienst {afd}.
  ICC {afd} ([cito|routine|telefonisch]), medebehandeling {afd}.
  [Overlegd met|Besproken met|Gezien door|Iom] [dienstdoende|de|eigen] {ar}, [akkoord|geen actie|Beleid Ongewijzigd|komt langs].
  {vr} [ingelicht|komt morgen|in consult|weet ervan], {vr} [volgt|nog bellen|afwezig].
  [NR/NB|NTBR|DNR 2|Code A|Code C|Wel IC], [ACP-gesprek|wilsverklaring|behandelwensen] vastgelegd.
  [IBS|RM|ZM|CM|VCM] aangevraagd in het kader van de [Wzd|Wvggz], [PVP|CVP] geïnformeerd.
  [WIA|WGA|IVA|Wajong|ZW|PGB|VPT|MPT|Zvw|AOW]-aanvraag loopt, [FML|PvA|IZP] volgt.
  [WISC-V|WAIS-IV|Bayley-III|SON-R]: TIQ {60..125}; [Stroop|Trail Making Test|Boston Naming Test|Figuur van Rey] benedengemiddeld.
  [Van Wiechen|Ages and Stages|Snellen|Landolt-C|Ishihara|Amsler] conform leeftijd.
  Behandeling volgens [Bobath|McKenzie|Cyriax|Cesar|Mulligan|Linehan|Young|Vodder|Ponseti].
  [Nb|NB|N.B.|Cave|PS|Let op|Tip|Svp|Z.s.m.|Evt|Cfr.|Tav]: {kort}
  [Mw|Dhr|Mevr|Meneer] [Belde|belde|Riep|vroeg] om hulp, [zat|lag] op de rand van het bed.
  [Buurvrouw|Buurman|Vrijwilliger|Pedicure|Dominee|Pastoor] [is geweest|komt straks|bracht de post].
  Keek naar [Studio Sport|het Journaal|Thuis|Heel Holland Bakt] en speelde [Rummikub|Scrabble|Bingo].
  Wil met [Kerst|Pasen|Sinterklaas|Pinksteren|het Suikerfeest|Moederdag] graag naar huis.
  Drinkt {1..6} [Duvel|blikjes Red Bull|glazen Cola|Jupiler] per dag, soms [XTC|GHB|THC|LSD].
  [Indien|Mits|Tenzij|Zodra] {test} goed: [Ontslag|naar huis|Retour HA].
  [Matig|Fors|Gering|Discreet|Diffuus|Grillig] [Infiltraat|oedeem|hematoom|vocht] [LI|RE|BDZ|li>re|Basaal|Apicaal].
  [LEVER|MILT|PANCREAS|NIEREN|MEDIASTINUM|SKELET|Hart|Blaas|Hili|Weke Delen]: [GEEN AFWIJKINGEN|ONGEWIJZIGD|Normaal Aspect|Slank].
  Wil niet uit bed. Kan wel staan. Ben later teruggegaan.
  Door pijn slecht geslapen. Max {2..4} tabletten. Min of meer stabiel.
  Voor de {2..5}e keer gevallen, {1..3}e dag postop, co over {2..4}-{6..12} wk
  Elke {4..12} u wisselligging, {1..2}-{3..4} x per nacht wakker, {20..60} PY
  Bij levensgevaar 112 bellen, anders {plek}.
  {kop}: {kort}; {kort}
  {kort}. {kort}. {kort}.
  {term}: {uitsl}, {AAA} {1..200}
  {fleeg}
  [iom|Iom|i.o.m.|IOM|Overlegd met|overleg|Besproken met|Besp. met] {ar} {arts}: {kort}
  [iom|Iom|Overleg met|Overlegd met|Nagevraagd bij|Akkoord van|In opdracht van] {arts} ({spec}) {kort}.
  {ar} {arts} [gebeld|ingelicht|komt kijken|wil afwachten|is akkoord|belt terug|ziet geen indicatie].
  {ar} {professional.voor} [gebeld|geseind|gevraagd] ({sein}), {kort}
  {arts} [wil|denkt aan|adviseert|twijfelt over] {test}, {professional.achter} [is het eens|niet|regelt dit].
  [Doorgebeld aan|Gemeld aan|Overgedragen aan|Uitslag naar|Brief naar] {arts} [om {time}|{sein}|op {dat}]
  [Meegekeken door|Herbeoordeeld door|Samen gezien met|Tweede lezing] {arts} ({rol}).
  [Onder behandeling bij|Loopt bij|Gevolgd door|Controle bij] {rol} {professional.achter} [in|te|uit] {stad}.
  [Macroscopie|Echo|Verslag|Uitgesneden|Triage|Gips|Visite] ({professional.paraaf}): {kort}
  {op} {date.vg} ({professional.achter})
  {vr} {mw} [is langs geweest|heeft geoefend|komt morgen|neemt het over|weet ervan|belt terug].
  [Met|Samen met|Op verzoek van|Op advies van|Via] {vr} {mw} {kort}.
  [Geprikt|Verzorgd|Gewogen|Gecontroleerd|Ingebracht|Gebracht] door {professional.voor} van [de IC|het lab|de nacht|het wondteam|de flexpool|{hospital.thuis}].
  Dubbelcheck [met|door] {professional.voor}, {dose} gegeven. {professional.paraaf}
  {kort}, {kort}. [gr |groet |mvg ||]{professional.voor}
  {kort} [({professional.voor})|/{professional.paraaf}|- {professional.voor}|({professional.paraaf})]
  Actie[:|] {professional.voor} [belt|mailt|regelt|informeert] {plek}.
  @{professional.voor}[:|,|] [wil jij|kun je|graag] {test} [inplannen|aanvragen]?
  [Aanwezig|Team|Dienst]: {mw} ({vr}), {mw} ({vr}), {arts}
  {professional.achter}/{professional.achter}, {ar} {professional.achter}
  {Kin} {name.voor} [gebeld|is op de hoogte|rijdt|komt mee|regelt vervoer|blijft slapen|doet de was|belt ongerust].
  {Kin} ({name.vol}, {phone}) [is 1e contactpersoon|wil gebeld worden|niet bereikt].
  [Bezoek gehad van|Gesprek met|Opgehaald door|Komt met|Woont bij|In bijzijn van|Ruzie met] {kin}.
  {kin} en {kin} waren erbij.
  [Vraagt steeds naar|Roept om|Mist|Praat veel over|Zoekt|Was boos op] {name.voor}.
  {name.voor} [was vandaag jarig|heeft de sleutel|doet de boodschappen|komt {weekday}|is vorig jaar overleden].
  [Buurman|Buurvrouw|Vriendin|Vriend|Huisgenoot|Medebewoner|Vrijwilligster|Collega|Leidinggevende] [{name.voor}|{name.achter}|{name.vol}] [belde|hielp|vond hem|kwam langs].
  [Juf|Meester|IB'er|Mentor|Coach|Gezinsvoogd|Wijkagent|Ds.|Pastoor|Imam|Tolk|Notaris] [{name.voor}|{name.achter}] [maakt zich zorgen|is ingelicht|sluit aan].
  {relative=Kinderen}: {name.voor} ({age}), {name.voor} ({age}) en {name.voor}.
  {patient.voor} [slaapt slecht|drinkt goed|zit te spelen|huilt veel|heeft gebraakt|oogt moe|wil niet naar school], {kort}.
  [Met|Bij|Volgens] {patient.voor} gaat het [beter|wisselend|nog niet goed].
  Om {klok} geboorte van {relative=[zoon|dochter]} {patient.voor}, {2400..4400} gram.
  {patient.vol} {sex.kort} {age}[j| jr|] {afk}
  {patient.om}[ |, ]{age}[ jr| j|-jr] {sex.kort}, {sym}
  [K|Kamer|Bed|bed] {1..30} {patient.achter}: {kort}
  Mw. {patient.achter}[, geboren| geb.| e/v] {patient.achter}, {kort}.
  Wordt graag aangesproken [met|als] {patient.voor}.
  Het gaat om mijn {relative} {patient.vol}, geboren {date.vol}.
  Niet verwarren met naamgenoot {name.vol} ({date.vol}).
  {date.kort} {kort}
  {date.kort}[:| -|] {kort}, {kort}
  ¶{date.kort} {dienst}¶{kort}
  ¶{date.kort} {vit}, {vit}
  ¶{dat} {time} {mw}¶{kort}
  ¶{date.vol} [C|T|V|Tel|Cons] {professional.paraaf}¶S {sym}¶P {med}
  ¶{date.kort} [dag|POD|D]{1..9}: {score}
  [Poli|Co|OK|Ontslag|Revisie|TC|HB|Opname|MDO|Afspraak] {dat} [blijft staan|gepland|verzet|afgezegd|vervalt|akkoord].
  {test} {date.kort}[:|] [gb|geen afwijkingen|conform|volgt|verbeterd]
  {med} [sinds|vanaf|t/m|tot|gestopt|gestart|per] {date.kort}[, | ]{kort}
  {lab} ({date.kort}), eerder {lab} ({date.kort})
  {spul} [geplaatst|sinds|d.d.|dd] {date.kort}, wissel {date.kort}
  Verzet van {date.kort} naar {dat} {klok}.
  [Bestraald|Afwezig|Op vakantie|Opgenomen|Antibiotica|Logeert elders] {span}.
  Komt [op |]{date.dag} en {date.kort} [voor controle|prikken|op dagbehandeling].
  Opname {date.dagen} ivm {dx}.
  Op {date.kort}[ jl.|. jl.| j.l.| a.s.| ll.] [consult|controle|gesprek] op de poli.
  Per {date.kort} {2..5}x{2..6} uur werken, evaluatie {date.kort}.
  [Indicatie|Machtiging|Recept|Rijverbod|Attest] geldig [tot|t/m] {dat}.
  [LM|Laatste def|Laatste gift|A terme|Eerste ziektedag|Val] {date.kort}, {kort}
  VG: {date.vg} {op}[;|,] {date.vg} {dx}[;|,] {date.vg} {afk}
  {afk} ({date.jaar}), {op} ({date.vg}), {epo}
  ¶{date.vg} {dx}¶{date.vg} {op}¶{date.jaar} {afk}
  {dx} [sinds|sedert|dx|in|vanaf|anno] {date.jaar}, recidief {date.jaar}.
  [Voorjaar|Zomer|Najaar|Winter|Eind|Begin] {date.jaar} {dx}.
  [Gestopt met roken|Tetanus|Laatste uitstrijkje|Sterilisatie|Partus|Gescheiden] [in |]{date.jaar}
  Gewerkt als {occupation} {date.jaar}[-| - | tot ]{date.jaar}.
  [Sinds|Half|Eind|Begin|Rond|In] {date.maand} [meer|minder|opnieuw] {sym}.
  Gewicht {50..99} kg (in {date.maand} {50..99} kg).
  {Kin} {dx} op {age}[e|ste|e jaar|-jarige leeftijd].
  Fam: {relative} [†|overleden|overl.] {age}[ jr|j|] ({afk}), {relative} {dx} met {age}.
  Rookt sinds [zijn|haar] {age}e, is nu {age}.
  {age}[-j.|j|-jr| jarige|-jarige] {mens} met {afk}
  Mijn {relative} [is|wordt|is pas|is al] {age} en woont nog alleen in {stad}.
  {idrec}
  {idcase}, {kort}
  {idnat}, {idverz}
  {idnum}
  {implantaat}, {iddev}
  [Pomp|Sensor|Meter|Hoortoestel|Infuuspomp|Recorder|Scoop] [nr|nr.|nummer|met serienummer] {device} [defect|omgeruild|meegegeven].
  [RA|RV|LV]-lead {%###}-{52..88} {device} {400..900} Ohm
  [Mijn patiëntnummer is|Haar nummer in het ziekenhuis is|Staat in het EPD onder|Op de patiëntenpas staat] {record}.
  Dubbel dossier: {record} samenvoegen met {record}.
  [Mijn BSN is|Zijn burgerservicenummer is|Het rijksregisternummer luidt] {national_id}.
  Verzekerd bij {insurer} onder nummer {insurance}.
  {insurer} [vergoedt dit niet|vraagt een verklaring|heeft akkoord gegeven].
  [Biopt|PA|Cytologie|Kweek|Preparaat|Staal|Revisie] [{case}|({case})]: {dx}
  [VIM|MIC|MIP|Incident]-melding gedaan[ ({case})|, nr {case}| onder nummer {case}].
  [1 EC|Packed cells|Trombo's|Plasma] toegediend, [zaknr|eenheid|unitnummer] {case}.
  Verwezen via ZorgDomein, [nr|ZD|ref.] {case}.
  Doet mee aan de {AAAA}-studie, proefpersoon {number}.
  [Bestelling|Reparatie|Retour] gemeld bij {organisation.werk}, [ticketnr|referentie|bonnr] {number}.
  Graag {amount} terugstorten op {account} t.n.v. {name.vol}.
  [Scooter|Auto|Bestelbus|Taxibusje] [kenteken|nummerplaat|met plaat] {vehicle}, [total loss|airbags uit|staat nog ter plaatse].
  Voorschrijver {professional.vol} ({idlic})
  [Bij vragen|Bereikbaar op|Overleg via|Bij problemen|Arts bellen op] {sein}.
  {plek} [gebeld|ingelicht|geprobeerd] ({phone}), {kort}.
  {name.voor} {phone}[ of |, werk | / ]{phone}
  [Nieuw nummer|Graag terugbellen op|Storingsnr|Nummer van de dienst|Sms gestuurd naar|Appen kan op] {phone}
  [Faxen naar|Fax|faxnr|Per fax verstuurd:] {fax}, [tel|bellen kan op] {phone}
  Foto's gemaild naar {email}, zie ook {url}
  [Overname uit|Overgeplaatst naar|Second opinion in|Elders geopereerd,|Verwezen naar] {hospital.zh}[ | in | te |, ]{stad}.
  {test} in [het |]{hospital.zh} ({stad}): {kort}
  Opname {unit} {hospital.zh}, {kort}.
  [Poli|Afdeling|Dienst] {afd} [van het |]{hospital.zh} neemt over.
  [Opname|Overplaatsing|Beoordeling] [HIC|PAAZ|IC|SEH|CCU] {stad}.
  [Aangemeld bij|Op de wachtlijst voor|Woont in|Gaat naar|Kortverblijf in] {hospital.wonen}[ in | te | ]{stad}.
  [ELV|GRZ|Dagbesteding|Dagopvang|Crisisbed|Logeerzorg|Revalidatie] [in |bij ||]{hospital.kaal} [vanaf {date.kort}|aangevraagd|bevalt goed].
  {hospital.thuis} [komt 2x daags|start {dat}|kan de zorg niet leveren|zet de medicatie uit].
  Recept naar {hospital.apotheek}[ in {stad}|], wordt bezorgd.
  Recept naar de apotheek in {stad}.
  [Waarneembericht|Verslag|Retourbrief|Ingeschreven bij] {hospital.praktijk} ({professional.achter})
  Materiaal doorgestuurd naar {hospital.lab}[, {city}|].
  [In zorg bij|Eerder behandeld bij|Detox via|Intake bij] {hospital.ggz}, locatie {stad}.
  [Werkt bij|Ziekgemeld bij|Ontslagen bij|Bedrijfsongeval bij|Loopt stage bij|Jarenlang gewerkt bij] {organisation.werk}[ in {stad}| {city}||].
  {occupation} bij {organisation.werk}, {16..40} u/wk
  [Zit op|Gaat naar|Gepest op|Overleg met de leerkracht van] {organisation.school}[ in {stad}|].
  [Lid van|Actief bij|Vrijwilliger bij|Traint bij] {organisation.club}.
  {Kin} [woont in|komt uit|werkt in|studeert in|is onderweg vanuit] {stad}.
  [Wil naar|Verhuist naar|Logeert in|Geboren in|Liever prikken in|Met de trein naar] {stad} [ivm vervoer|bij familie|als het kan].
  {stad} [heeft geen plek|belt terug|is te ver], dan {stad} proberen.
  [Gevonden op de|Gevallen in de|Dwaalde over de|Woont aan de|Aanrijding op de] {street.kaal}[ in {stad}|].
  [Nieuw adres|Verblijft tijdelijk op|Visite op|Bezorgen op] {street} {stad}
  [Net terug uit|Overwintert in|Gevlucht uit|Geopereerd in|Familie in] {country.vaak}, sinds {date.vg} klachten.
  Op vakantie ({place}) {sym} gekregen.
  {zorgwoord}: {oordeel}¶{zorgwoord}: {oordeel}¶{zorgwoord}: {oordeel}
  {zorgwoord} {oordeel}, {zorgwoord} {oordeel}
  ☐ {zorgwoord} ☒ {zorgwoord} ☐ Anders, nl.
  Doel {1..5} ({zorgwoord}): {kort}, evaluatie over {2..12} weken.
  Tr. [circulatorius|respiratorius|digestivus|urogenitalis|locomotorius]: {sym} +, {sym} -
  Risicofactoren: HT+, DM-, Chol+, Roken-, FA+
  Dhr. [Klaagt|klaagt] over {sym}, Paracetamol gegeven met goed effect.
  Mevr gaf aan dat zij liever door een vaste medewerker geholpen wordt.
  mw was vanmorgen wat kortademig, na de puf ging het beter
  dhr had zijn tabletten niet ingenomen, zakje van {time} lag er nog
  Zorg verleend volgens plan, deur op slot gedaan, alarm om.
  Kunnen jullie morgen even naar de hiel kijken? Alvast dank.
  Collega van de avond wil je de weegschaal meenemen?
  De dokter van wacht werd verwittigd, de hoofdverpleegkundige is op de hoogte.
  Parameters genomen, toilet aan de lavabo, opgezet in de zetel.
  Gekende {afk}, op punt stelling via het dagziekenhuis.
  Er wordt geen argument voor {dx} weerhouden.
  Attest hoofdstuk IV in orde, voorschrift op eID, {9..60} beurten kiné.
  Cardiopulmonaal: regelmatig ritme, geen geruis, NVAG, geen MO, NSP -/-
  Ik heb sinds vorige week last van {sym}, kan dat van de {med} komen?
  Ik kan niet inloggen met DigiD of Itsme, de Beeldbellen-app doet het ook niet.
  Verwezen naar Thuisarts en de folder [Valpreventie|Goed Gebruik Inhalator|Leven met Hartfalen].
  Genoteerd in [HiX|Epic|Medicom|Promedico|Ysis|ONS|Caren|KWS|CareConnect|PACS|GLIMS|het LSP].
  Conform [NVOG|NVvH|ESC|NICE|KNGF|SWAB|Verenso|BAPCOC|KDIGO|ATLS|ERAS]-[richtlijn|protocol] gestart met {med}.
  Klaring volgens [Cockcroft-Gault|Schwartz|MDRD] {15..90}, QTc volgens [Bazett|Fridericia] {390..500}.
  Energiebehoefte ([Harris-Benedict|WHO|Schofield] +30%) {1700..2100} kcal, eiwit {60..110} g.
  Sondevoeding [Nutrison Protein Plus|Isosource|Peptamen|Nutrilon Pepti] {1000..2000} ml/24u via NMS.
  Infuus [Ringer|Hartmann|Plasmalyte|Sterofundin|Glucose 5%] {1..3} L, stand {2..80}, KCl {20..60} mmol erbij.
  Inleiding met Propofol, Sufenta en Esmeron; tube {7..8}.0, [Macintosh|Miller|GlideScope] {3..4}.
  Spinaal L3-L4, [Quincke|Whitacre|Sprotte|Tuohy] {18..27}G, Bromage {0..3}.
  Via a. radialis re {5..7} Fr, [Judkins|Amplatz|Tiger] {3..4}, DES {2..4}.0x{12..38}, TIMI 3, [Angio-Seal|TR Band].
  Dialyse {3..4} u, UF {1500..3000}, Kt/V 1,{%}, Cimino-shunt li goede thrill.
  [Audiogram|Fletcher-index]: AD {20..70} dB, AS {20..70} dB, tympanogram type [A|B|C].
  Fundus ODS: papil C/D 0,{2..8}, macula gb; S-{1..6}.25 C-0.75 as {10..180}
  Uterus in AVF, CRL {10..70} mm, HA+, Douglas vrij, adnexen gb.
  Motoriek volgens leeftijd, [Moro|Galant|Landau|ATNR] opwekbaar, fontanel in niveau.
  DEXA: T-score LWK -{1..3},{#}, FRAX {5..30}%, [Genant|Singh] graad {1..3}.
  Geen [Kerley-lijnen|Hampton hump|Westermark-teken|Virchow-Robin-ruimten|Schmorlse noduli|Heberden-noduli|Osler-noduli|Janeway-laesies|Roth spots].
  Densiteit {10..70} HU, SUVmax {2..15}.{#}, Deauville {1..5}, geen aankleuring op T1 of FLAIR.
  Ingesloten in cassettes A1-A{2..9}, B1 t/m B{2..6}; snijrand geïnkt met Oost-Indische inkt.
  Titer 1:{10..64}0, ratio {1..9}/{10..12}, verdunning 1/{10..12}, kiemgetal 10^{3..5}.
  Souffle {1..4}/6 PM {2..4}R, kracht re {3..5}/5 li 5/5, pijn nu {1..9}/10.
  Insuline {8..24}-{4..12}-{6..18} EH, Sintrom {1..3}-{1..3}-{1..3}, streef-INR 2-3.
  Sinds {2..6}/7 {sym}, controle over {1..6}/52, nadien om de {3..6}/12.
  Bewustzijn helder, Oriëntatie in trias intact, Waarneming ongestoord, Denken coherent.
  Signaleringsplan fase [Groen|Oranje|Rood], Vrijheden: onder begeleiding op het terrein.
  Deelname aan [PMT|Creatieve Therapie|Running Therapie|Schematherapie|VERS|Mindfulness|Hartrevalidatie|GLI] {1..3}x/wk.
  Triage [U2|U3|U5|Oranje|Geel|Groen], ingangsklacht [Buikpijn Volwassene|Kortademig|Trauma Extremiteit|Koorts Kind].
  [MMT|MUG|PIT|Brandweer|Politie|Rapid Responder] ter plaatse, ROSC na {2..20} min, AED {1..3}x, LUCAS aangesloten.
  Volg Route {10..199}, Lift [A|B|C], meld u bij Balie {1..9} in de Centrale Hal.
  Van belang is dat de klachten in rust verdwijnen. Ten slotte de uitslagen besproken.
  Ter controle {test}. De Hb-daling is ten dele verklaard. Op de lange termijn {op}.
  Best wat pijn gehad, buren hoorden niets, huid wat geel, kan leiden tot {sym}.
  Zo nodig {med}; ma wo vr {spul} wisselen, di en do douchen.
  {afk}? {afk}? Eerst {test} en {test}.
  #{1..6} {afk}: {kort}
  {med} {schema}→{med} {schema}
  {epo} ({score}), {kort}.
  {bug} in {1..2}/{2..4} flesjes, [S|R|I] voor {med}.
  {ar} {professional.achter} en {vr} {professional.voor} hebben {kin} gesproken.
  Slechtnieuwsgesprek {date.kort} door {professional.achter}, aanwezig {kin} en {vr} {professional.voor}.
  {professional.voor} van {hospital.thuis} belt over {pat}: {sym}.
  Schouw door {arts} om {klok}, {organisation=[Monuta|DELA|Yarden|Uitvaartzorg De Laatste Eer]} is gebeld.
  {patient.voor} woont om de week bij {relative=[vader|papa|moeder|mama]} {name.voor} in {stad}.
  Geslacht {sex}, {age} jaar, {nationality}, {occupation}, uit {region}.
  {fname}, {fgeb}, {idrec}
  {idnat} gecontroleerd, {idrec}
  Cordarone opgeladen, Holter toont NSVT, ICD-indicatie bespreken in het Hartteam.
  Efflorescenties: erythematosquameuze plaques, Auspitz pos, Köbner neg, PASI {2..25}.
  RT: prostaat glad, ca {20..80} cc, Qmax {5..25} ml/s, residu {20..400} ml.
  Looptest {100..600} m, TUG {8..30} s, handknijpkracht (Jamar) {10..45} kg.
  Slikscreening: verslikt zich in dun vloeibaar, indikken met [Nutilis|ThickenUp].
  Bili onder de fototherapiegrens, BV + KV {6..8}x{30..90} ml, ALGO bdz voldoende.
  Herhaalservice: {med}, {med}, iter {1..5}x, Medische Noodzaak.
  MRSA-screening neus/keel/perineum afgenomen, VRE-kweek volgt.
  Mictielijst {2..3} dagen bijhouden, Bristol Stool Chart meegegeven.
closing: |
  {groet}¶¶{doc}, {rol}
  {groet}¶{professional}¶{rol}
  {groet}¶{professional}, {rol}¶mede namens {doc}, {rol}
  {groet}¶{doc}→{doc}¶{rol}→{rol}
  {groet}¶{professional}¶{hospital}¶{contact}
  {groet}¶{professional.given}
  {groet}¶namens het team {afd},¶{professional}
  In het vertrouwen u voldoende te hebben ingelicht,¶{doc}
  Voor vragen zijn wij bereikbaar op {phone}.¶{groet}¶{doc}
  Elektronisch gevalideerd door {doc} op {date} om {time}
  Gedicteerd door {professional.family}, uitgewerkt {date} ({professional.initials})
  Deze brief is niet ondertekend.¶{professional}, {rol}
  Cc: {doc}, {adr}
  Kopie aan: {patient}; {hospital}; {doc}
  Correspondentie: {doc}, afdeling {afd}, {hospital}, {adr}, {country} ({email})
  {professional} {hospital} {street} {postcode} {city} {tel} {email}
  {city}, {date}¶Handtekening: {professional}
  {professional}, {rol}¶[BIG-nummer|AGB-code|RIZIV-nr.] {licence}
  {hospital} · {adr} · {url}¶IBAN {account}
  Supervisor: {doc}
  Gezien door {professional}, coassistent
  Verslag: {professional}, MSc¶Bijlagen: medicatielijst
  Afgedrukt op {date} {time} door {professional.listed}
  Opgemaakt te {city} op {date}¶{doc}
  {professional} | {rol} | {afd} | {tel}
  {professional.vol} {ar}
  {professional.vol}[ |, | - | / ]{vr}
  {professional.voor} {vr}
  [gr|gr.|groet|groetjes|Grtz|mvg|Mvg|vrgr] {professional.voor}
  {professional.voor} ([ll|lln|stag.|flex|i.o.]) [/|en|ism|o.l.v.] {professional.vol}
  [/|//|-|par. |Paraaf: |]{professional.paraaf}
  {professional.paraaf}/{professional.paraaf} {date.vol}
  {professional.vol}, {ar}, [supervisie|sv|i.o.m.|namens|voor] {arts}
  {groet}¶{professional.vol}, {rol}¶{idlic}
  {groet}¶{doc} {licence}
  {groet}¶{professional.vol}¶{vr} {afd}¶{sein}¶Werkdagen: ma, di, do
  {groet}¶{name.voor}¶Verzonden vanaf mijn [iPhone|Samsung Galaxy|mobiel]
  {groet}¶{name.vol} ({relative} van {pat})¶{phone}
  {groet}¶{name.voor} en {name.vol}¶{street}¶{stad}
  {groet}¶i.o. {professional.vol}, medisch secretariaat¶{tel} | {email}
  Dr. {professional.vol}   Dr. {professional.vol}   Prof. dr. {professional.vol}¶ASO   Staflid   Diensthoofd
  [Geautoriseerd|Geaccordeerd|Gevalideerd|Gefiatteerd|Getekend] {date.vol} [{professional.vol}|{professional.om}] {rol}
  [Ingevoerd|Laatst gewijzigd|Aangemaakt]: {professional.om} ({ar}) {date.vol} {time}
  Bereid: {professional.paraaf}  Controle: {professional.paraaf}  Afgeleverd {date.kort}
  [Verpleegkundige|Vpk] {professional.vol} [Chauffeur|Bestuurder|Ambulancier] {professional.vol}
  [Kopie|cc|I.a.a.] [huisarts|HA] {professional.achter} {city}, fax {fax}
  {hospital} | KvK {number} | {idacc} | {idlic}
  {patient.om} {date.vol} {idrec} blz. {1..2}/{2..6}
  Dit bericht is vertrouwelijk en uitsluitend bestemd voor de geadresseerde.
  Einde Verslag¶Pagina {1..2}/{2..4}
  Voor akkoord: {patient.vol}¶Plaats: {stad}  Datum: {date.vol}
  Bij spoed {phone}, buiten kantooruren {hospital.praktijk} {phone}.¶{professional.vol}
prose: |
  Op grond van [artikel|art.|lid|paragraaf] {reference} van de [Wet |]{term} is de {word} {word}.
  Het {term} is bij gebrek aan {word} [verworpen|toegewezen|ingetrokken] (zie [p.|blz.|r.o.] {reference}).
  [Verordening|Richtlijn|Besluit] [nr. |]{reference} [regelt|wijzigt|raakt niet aan] de {term}.
  {term}. {term}. {Word} {word}. [Afgewezen|Toegewezen].
  {organisation} [bestreed|volgde] het {term} met een beroep op art. {reference}.
  Bij vonnis van {date} heeft de rechtbank de vordering afgewezen (zaaknummer {case}).
  Verzoeker, {patient}, geboren op {date} te {city}, heeft de {nationality} nationaliteit.
  In de zaak van {patient}, wonende te {city}, tegen {organisation}, gevestigd te {city}.
  Deze uitspraak is gedaan door mr. {professional}, rechter, in aanwezigheid van mr. {professional}, griffier.
  Eiseres werd bijgestaan door [mr.|meester] {professional.family}, advocaat te {city}.
  Het Hof veroordeelt {patient.family} tot betaling van {amount}, vermeerderd met de wettelijke rente.
  Getuige {name.family} verklaarde dat hij de wagen rond {time} bij {place} zag staan.
  Op grond van artikel {1..8}:{10..200} van het Burgerlijk Wetboek rust de bewijslast op de Verkoper.
  Het beroep op artikel {2..14} EVRM en de Algemene wet bestuursrecht slaagt niet.
  De verdachte zat {span} in voorlopige hechtenis en werd daarna uitgezet naar {country}.
  Tegen het besluit van {organisation} is {when} bezwaar gemaakt.
  De Commissie is van oordeel dat de Staat onvoldoende onderzoek heeft verricht.
  Wij verzoeken u {amount} vóór {date} over te maken op rekening {account}.
  Vermeld bij vragen uw [klantnummer|personeelsnummer|studentnummer] {number}.
  Bent u het niet eens met deze beslissing, dan kunt u binnen zes weken bezwaar maken.
  Hierbij zeg ik mijn overeenkomst met {organisation} op per {date}.
  Uw contactpersoon {name} is van {time} tot {time} bereikbaar op {phone}.
  {organisation} schrapt {100..900} banen in {city}, zo werd {weekday} bekend.
  "Dit had nooit mogen gebeuren", zegt {name} van {organisation}.
  Burgemeester {name} ({organisation=CDA}) bezocht de getroffen bewoners van de {street}.
  Een {age}-jarige {mens} uit {city} raakte gewond bij een botsing op de A{1..58}.
  De {nationality} premier {name} brengt {when} een bezoek aan {country}.
  In {region} en {region} geldt code oranje wegens zware windstoten.
  {organisation} neemt branchegenoot {organisation} over voor {amount}.
  {name.family} maakte in de {2..89}e minuut de 2-1 in de Champions League.
  Volgens {name.family} stijgen de huren dit jaar met {2..9} procent.
  {name} ({age}) is {occupation} en woont al jaren vlak bij {place}.
  {name} ({city}, {date} – {city}, {date}) was een {nationality} {occupation}.
  Als {relative=zoon} van een {occupation} groeide {name.family} op in {region}.
  In {date} trouwde zij met {name}, met wie zij naar {country} emigreerde.
  Haar roman [Het Stille Water|De Laatste Winter|Zout en As] verscheen in {date}.
  Na de Tweede Wereldoorlog werden de kerk en het stadhuis in oude stijl herbouwd.
  {name.given} zette de koffie op tafel en keek zwijgend naar de regen.
  'Schiet op, {name.given},' riep zijn {relative} onder aan de trap.
  Toen {name.given} en {name.given} in {city} uitstapten, was het al donker.
  Meneer {name.family} trok zijn jas aan en liep de dijk op.
  Boven de weilanden hing mist, en in de verte luidde een klok.
  Methode: {span} werden in het {hospital} {40..900} deelnemers geïncludeerd.
  Resultaten: het risico was verhoogd (OR {1..3},{##}; p < 0,05; n = {30..2000}).
  De analyse gebeurde in SPSS met Kaplan-Meier-curven, Cox-regressie en de toets van Fisher.
  {name.family} et al. toonden in {date=2016} aan dat TP53 de celdeling remt.
  Het onderzoek is met {amount} gefinancierd door {organisation}.
  De Raad van Bestuur legt het Jaarplan en Bijlage {1..9} voor aan de Ondernemingsraad.
  Volgens Verordening 2016/679 en NEN 7510 moet elke inzage worden vastgelegd.
  Veel {nationality=Nederlanders} en {nationality=Belgen} brengen hun vakantie door in {country}.
  De tentoonstelling loopt tot {date}; kaarten kosten {amount} via {url}.
  De zaak is ingeleid met een verzoekschrift (nr. {case.recht}) tegen {country.staat}, ingediend op {date.vol}.
  Verzoekster, mevrouw {patient}, een {nationality} onderdaan, is geboren in {date.jaar} en woont in {city}.
  De Regering van {country.staat} werd vertegenwoordigd door haar gemachtigde, de heer {professional}, van het {organisation=Ministerie van Buitenlandse Zaken}.
  {organisation.recht}, {date.vol}, [zaaknummer|rolnummer|parketnummer|rekestnummer|A.R.] {case.recht}
  Aldus gewezen door mrs. {professional.vol}, {professional.vol} en {professional.vol} en in het openbaar uitgesproken op {date.vol}.
  De Kamer was samengesteld uit {professional}, voorzitter, {professional} en {professional}, raadsheren.
  Advocaat-generaal {professional.achter} heeft op {date.vol} geconcludeerd tot verwerping van het cassatieberoep.
  {patient.vol}, geboren te {city} ({country}) op {date.vol}, thans gedetineerd in {place=PI Vught}, hierna: de verdachte.
  {organisation.werk}, met zetel te {postcode} {city}, {street}, ondernemingsnummer {number}, appellante,
  met als raadsman mr. {professional.vol}, kantoorhoudende te {city}, {street}.
  De officier van justitie, mr. {professional.achter}, vorderde {2..36} maanden gevangenisstraf en een boete van {amount}.
  De kantonrechter kent {name.achter} een vergoeding toe van {amount} en begroot de proceskosten op {amount}.
  Bij beschikking van {date.vol} ({case.recht}) is de minderjarige {name.voor} onder toezicht gesteld.
  Partijen zijn op {date.vol} te {city} gehuwd; hun {relative=dochter} {name.voor} is nu {age} jaar.
  Verbalisanten {professional.achter} en {professional.achter} zagen omstreeks {time} uur een Volkswagen Golf met kenteken {vehicle}.
  Uit proces-verbaal {case} blijkt dat aangever {name.vol} een bedrag van {amount} heeft overgemaakt naar {account}.
  Deskundige {professional.vol}, {rol} in het {hospital.zh}, bracht op {date.vol} rapport uit.
  Klager verwijt verweerder, destijds werkzaam bij {hospital}, dat hij zijn {relative} niet tijdig heeft verwezen.
  Het Tuchtcollege verklaart de klacht deels gegrond en legt de maatregel van waarschuwing op.
  Eiser stelt dat hij in {date.maand} uit {country} is gevlucht en via {country} is ingereisd.
  De autoriteiten van {country.staat} hebben op {date.vol} om uitlevering van {name} verzocht.
  Het Hof verwijst naar het arrest {name.family} t. {country}, nr. {case.recht}, § {10..140}.
  Gelet op artikel {reference} van het Gerechtelijk Wetboek en artikel 8:{10..88} Awb is het Verzoek niet-ontvankelijk.
  OM DEZE REDENEN, HET HOF, recht doende op tegenspraak, bevestigt het bestreden vonnis.
  Overwegingen¶{1..6}.{1..9}. Tussen Partijen staat vast dat de Overeenkomst onder de Algemene Voorwaarden valt.
  Er is sprake van schending van artikel {2..8}, lid 1, van het Verdrag en van Protocol nr. {1..12}.
  Op {date.vol} verscheen voor mij, mr. {professional.vol}, notaris te {city}: {name.vol}, {occupation}, wonende {adr}.
  Erflater liet zijn woning aan de {street.kaal} en {amount} na aan zijn {relative} {name.vol}.
  Namens het college van burgemeester en wethouders van {city}, {name.vol}, teammanager Sociaal Domein.
  Uw aanvraag van {date.vol} met kenmerk {case} is toegekend; u ontvangt {amount} per maand.
  Wij hebben uw gegevens ({idnat}) doorgegeven aan {organisation}.
  Gerechtsdeurwaarder {professional.vol} heeft op verzoek van {organisation.werk} beslag gelegd voor {amount}.
  De werknemer trad op {date.vol} als {occupation} in dienst bij {organisation.werk} tegen een loon van {amount} bruto.
  {city} - De politie heeft {weekday} een {age}-jarige {nationality=Belg} aangehouden in de {street.kaal}.
  Minister {name} ({organisation=[VVD|D66|Vooruit|CD&V|GroenLinks|Open Vld]}) trekt {amount} uit voor de ouderenzorg.
  Volgens woordvoerder {name.vol} van {hospital.zh} zijn er geen patiënten in gevaar geweest.
  Schepen {name.vol} opende {weekday} de nieuwe vleugel van {organisation.school} in {city}.
  De {nationality} president {name} sprak in {city} met zijn ambtgenoot {name} over een staakt-het-vuren.
  Advocate {professional} noemt de uitspraak van {organisation.recht} "onbegrijpelijk" en gaat in beroep.
  Bedroefd melden wij het overlijden van {name.vol}, {relative=echtgenoot} van {name.vol}, in de leeftijd van {age} jaar.
  Het Wetsvoorstel is na het Zomerreces in Eerste Lezing aangenomen met {76..120} tegen {10..30} stemmen.
  De Voorzitter schorst de Vergadering; het Amendement wordt bij de Begroting behandeld.
