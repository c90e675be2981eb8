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
when: |
  op {date}
  op {date}
  [in|sinds|per|vanaf|d.d.|begin|eind|medio] {date}
span: |
  van {date} [tot|t/m|tot en met] {date}
  tussen {date} en {date}
  {date} - {date}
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
street: |
  {faker_street} {nr}
  {faker_street} {nr}
  {family}[straat|laan|weg|plein|kade|singel] {nr}
  [Kerk|Dorps|Molen|School|Stations|Beuken|Linden|Haven][straat|weg|laan|dreef|pad|str.] {nr}
  [Burgemeester|Prof.|Van|Pastoor] {family}[straat|laan|lei] {nr}
  [Oude Gracht|Grote Markt|Laan van Meerdervoort|Tweede Dwarsstraat|Brusselsesteenweg|De Hoeve|Het Erf|Koningin Julianaplein|Achter de Dijk] {nr}
  Postbus {10..9999}
  {faker_street}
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
fax: |
  {phone}
national_id: |
  {%########}
  {#########}
  {####.##.###}
  {yy}.{mm}.{dd}-{###.##}
  {yy}{mm}{dd}{#####}
  N{AA##A##%}
record: |
  {%######}
  {%#######}
  0{#######}
  {%.###.###}
  {A######}
  {######A##}
insurance: |
  {%########}
  {%##.###.###}
  {###/#######}
  {AA########}
  {%###########}
account: |
  NL{##} [INGB|RABO|ABNA] {#### #### ##}
  NL{##AAAA##########}
  BE{## #### #### ####}
  {###-#######-##}
  {%#.##.##.###}
licence: |
  {%##########}
  {##-######}
  1-{#####-##-###}
  {########}
  5{#########}
vehicle: |
  {##-AAA-#}
  {AA-###-A}
  {%-AAA-###}
  {##-AA-AA}
  {A-###-AA}
device: |
  {AAA######A}
  {%#######}
  {AA-####-####}
  {A##A#####}
  {######-AA}
case: |
  T{yy}-{#####}
  {%########}
  {yy}/{#####}
  C/{##/######}
  {yyyy}-{######}
  AWB {yy}/{####}
  {##/######-##}
number: |
  {%#####}
  {AA######}
  {###.###.####}
  {A-####}
  {##/#####}
doc: |
  [dr.|Dr.|drs.|prof. dr.|dokter|mw. dr.|collega] {professional}
  [dr.|Dr.|dokter|collega] {professional.family}
  {professional}
pat: |
  [Dhr.|Mw.|Mevr.|Mevrouw|Meneer|De heer] {patient.family}
  [Dhr. |Mw. |]{patient}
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
afd: |
  [Interne Geneeskunde|Cardiologie|Heelkunde|Neurologie|Longziekten|Orthopedie|Spoedeisende Hulp|Intensive Care|Geriatrie|Kindergeneeskunde|Medische Oncologie|Maag-, Darm- en Leverziekten|KNO|Radiologie|Verloskunde|Dagbehandeling|Spoedgevallen]
dx: |
  [hypertensie|diabetes mellitus type 2|atriumfibrilleren|voorkamerfibrillatie|hartfalen|COPD|astma|pneumonie|longembolie|CVA|TIA|NSTEMI|nierinsufficiëntie|urineweginfectie|delier|dementie|depressie]
  [mammacarcinoom|coloncarcinoom|artrose|jicht|heupfractuur|epilepsie|anemie|diverticulitis|eczeem|ADHD|PTSS|colitis ulcerosa|hypothyreoïdie|OSAS]
  [ziekte van|M.|morbus] [Crohn|Parkinson|Alzheimer|Graves|Bechterew|Kahler|Lyme|Pfeiffer|Ménière|Von Willebrand]
  syndroom van [Down|Sjögren|Cushing|Korsakov|Guillain-Barré|Marfan]
  [Barrett-slokdarm|Bakerse cyste|Hodgkin-lymfoom|Weber B-fractuur]
sym: |
  [koorts|hoesten|benauwdheid|duizeligheid|misselijkheid|braken|diarree|hoofdpijn|buikpijn|pijn op de borst|vermoeidheid|gewichtsverlies|jeuk|hartkloppingen|somberheid|onrust|tintelingen|oedeem|rugklachten|nachtzweten]
med: |
  [metoprolol|omeprazol|simvastatine|metformine|amlodipine|furosemide|paracetamol|oxycodon|prednison|amoxicilline|acenocoumarol|oxazepam|sertraline|Lisinopril|Pantoprazol|Bisoprolol]
  [Ascal|Sintrom|Eliquis|Xarelto|Fraxiparine|Augmentin|Dafalgan|Asaflow|Pantomed|Burinex|Selokeen|Lantus|NovoRapid|Ventolin|Seretide|Movicolon|Haldol|Temesta|Thyrax|Lyrica]
dose: |
  {med} [2,5|5|20|40|100|500|1000][ mg|mg] [1dd1|2dd|3dd1|1x/dag|zo nodig|a.n.|per os|i.v.]
test: |
  [ECG|X-thorax|CT-abdomen|MRI|Echo|Gastroscopie|Coloscopie|PET-CT|EEG|Holter|Longfunctie|Biopt|RX bekken|Doppler]
op: |
  [appendectomie|cholecystectomie|PCI|CABG|totale heupprothese|sectio|chemotherapie|radiotherapie|cardioversie|Whipple-operatie|Hartmann-procedure|liesbreukcorrectie volgens Lichtenstein|staaroperatie]
lab: |
  [Hb|CRP|Leukocyten|kreatinine|eGFR|Na|Kalium|ALAT|ASAT|TSH|HbA1c|INR|BSE|glucose|Troponine|PSA] [{1..15},{#}|{10..300}|{1..12}.{#}][ mmol/l| U/l| mg/L| µmol/l||]
kop: |
  [Anamnese|Voorgeschiedenis|Lichamelijk onderzoek|Aanvullend onderzoek|Conclusie|Beleid|Beloop|Besluit|Bespreking|Reden van opname|Antecedenten|Advies|Hulpvraag|Tractusanamnese|Differentiaaldiagnose]
titel: |
  [Ontslagbrief|Verwijsbrief|Poliklinische brief|Operatieverslag|Verpleegkundige overdracht|Consultatieverslag|Hospitalisatieverslag|Voortgangsrapportage|Intakeverslag|Medisch attest]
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
adr: |
  {street}, {postcode} {city}
  {street}, {postcode} {city}
  {street} te {city}
  {street} {postcode} {city}
tel: |
  [Tel.|Tel:|Telefoon:|T|tel.nr.|GSM|Mobiel:] {phone}
contact: |
  {tel}
  {tel}[, |¶][Fax|F|fax:] {fax}
  {tel}¶[E-mail:|E] {email}
  {email}¶{url}
fname: |
  [Naam|Patiënt|Patiënte|Cliënt|Betreft|Patiëntnaam]: [{patient}|{patient.listed}|{pat}]
  [Achternaam|Familienaam]: {patient.family}{s}[Voornaam|Roepnaam]: {patient.given}
fgeb: |
  [Geboortedatum|Geb.datum|Geboren][:|] {date}
fid: |
  [Patiëntnummer|Pat.nr.|Dossiernummer|PID|Cliëntnummer|MDN][:|] {record}
  [BSN|Burgerservicenummer|Rijksregisternummer|INSZ][:|] {national_id}
  [Polisnummer|Verzekerdennummer|Lidnummer]: {insurance}
  [Opnamenummer|Ons kenmerk|Aanvraagnummer]: {case}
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
hoofd: |
  {hospital}¶[Afdeling|Dienst|Polikliniek] {afd}¶{street}¶{postcode} {city}¶{contact}
  {hospital} | {street} | {postcode} {city}
  {professional}, {rol}¶{adr}¶{contact}
aan: |
  [Aan |T.a.v. |]{doc}, huisarts¶{street}¶{postcode} {city}
  Aan [de heer|mevrouw] {patient}¶{street}¶{postcode}  {city}
aanhef: |
  Geachte collega,
  Geachte collega,
  Beste collega,
  L.S.,
  Geachte heer, mevrouw,
  Geachte [collega|dokter] {professional.family},
  Beste {professional.given},
intro: |
  Bovengenoemde patiënt[e|] was {span} opgenomen op de afdeling {afd}.
  Op {date} [zag ik|zagen wij] uw patiënt[e|] {patient}, {geb} {date}, op de [polikliniek|raadpleging] {afd}.
  Graag verwijs ik {patient} ({date}) naar u in verband met {sym}.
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
  Pacemaker ({organisation=Biotronik}), serienummer {device}.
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
groet: |
  Met vriendelijke groet,
  Met collegiale groet,
  Hoogachtend,
  Met collegiale hoogachting,
  Mvg,
  Met confraternele groeten,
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
