# German (Germany, Austria, Switzerland): the grammar that generates the starter tagger's training documents.
date: |
  {dd}.{mm}.{yyyy}
  {dd}.{mm}.{yyyy}
  {dd}.{mm}.{yyyy}
  {dd}.{mm}.{yyyy}
  {d}.{m}.{yyyy}
  {d}.{m}.{yyyy}
  {dd}.{mm}.{yy}
  {d}.{m}.{yy}
  {d}. {m}. {yyyy}
  {dd}.{mm}. {yyyy}
  {dd}.{mm}
  {d}.{m}
  {d}. {month} {yyyy}
  {d}. {month} {yyyy}
  {dd}. {month} {yy}
  {d}. {month}
  {d}.{month} {yyyy}
  {d}. {mon}[.|] {yyyy}
  {yyyy}-{mm}-{dd}
  {dd}/{mm}/{yyyy}
  {d}/{m}/{yy}
  {dd}-{mm}-{yyyy}
  {d}. [Jänner|Feber] {yyyy}
  [ersten|zweiten|dritten|zwölften] {month}
  {mm}/{yyyy}
  {m}/{yy}
  {mm}/{yy}
  {mm}/{yyyy}
  {mm}.{yyyy}
  {month}
  {mon}[.|] {yy}
  {yyyy}
  {month} {yyyy}
  {yyyy}
when: |
  am {date}
  am {date}
  am {date}
  [seit|ab|bis] {date}
  im Jahr[e|] {date}
  [Anfang|Mitte|Ende] {date}
  {date}
span: |
  vom {date} bis [zum |]{date}
  [von |]{date}[ - |-| – ]{date}
  zwischen dem {date} und dem {date}
time: |
  {0..23}:{0..5}{#}
  {0..23}:[00|15|30|45]
  0{6..9}:{0..5}{#}
  {6..22}.[00|15|30]
  {10..23}:{0..5}{#}:{0..5}{#}
age: |
  {18..99}
  {18..99}
  {40..89}
  {1..17}
  [drei|vier|sieben|zwölf|sechzehn|vierzig|achtzig|fünfundsechzig]
sex: |
  männlich
  weiblich
  männlich
  weiblich
  m
  w
  M
  W
  divers
relative: |
  Mutter
  Vater
  Tochter
  Sohn
  Ehefrau
  Ehemann
  Bruder
  Schwester
  Eltern
  Nichte
  Enkel
  Gattin
  Lebensgefährte
sie: |
  {relative=Mutter}
  {relative=Tochter}
  {relative=Tochter}
  {relative=Ehefrau}
  {relative=Ehefrau}
  {relative=Schwester}
  {relative=Gattin}
  {relative=Nichte}
  {relative=Enkelin}
  {relative=Tante}
  {relative=Großmutter}
  {relative=Oma}
  {relative=Schwiegertochter}
  {relative=Lebensgefährtin}
  {relative=Cousine}
  {relative=Partnerin}
er: |
  {relative=Vater}
  {relative=Sohn}
  {relative=Sohn}
  {relative=Ehemann}
  {relative=Bruder}
  {relative=Gatte}
  {relative=Neffe}
  {relative=Enkel}
  {relative=Onkel}
  {relative=Großvater}
  {relative=Schwager}
  {relative=Schwiegersohn}
  {relative=Lebensgefährte}
  {relative=Cousin}
kin: |
  die {sie}
  der {er}
occupation: |
  [Lehrer|Verkäufer|Erzieher|Buchhalter|Bäcker|Friseur|Kellner|Schneider|Gärtner][|in]
  [Ingenieur|Architekt|Journalist|Informatiker|Steuerberater|Sekretär|Landwirt|Polizist|Pilot][|in]
  [Maurer|Dachdecker|Schlosser|Tischler|Schreiner|Elektriker|Maler|Schweißer|Fliesenleger|Installateur|Zimmermann]
  [LKW-Fahrer|Busfahrer|Taxifahrer|Kfz-Mechaniker|Lokführer|Lagerist|Bergmann|Metzger|Koch|Winzer|Soldat]
  [Bankkauffrau|Industriekaufmann|Reinigungskraft|Hausfrau|Beamter|Verwaltungsangestellte|Altenpflegerin|Postbote|Hausmeister]
  [Musiker|Schauspieler|Sozialarbeiter|Kassierer|Übersetzer|Chemielaborant|Student|Unternehmer|Florist|Optiker|Förster][|in]
  {faker_job}
volk: |
  [deutsch|österreichisch|türkisch|polnisch|italienisch|syrisch|russisch|ukrainisch|rumänisch|griechisch]
  [kroatisch|serbisch|bosnisch|afghanisch|irakisch|iranisch|französisch|spanisch|portugiesisch|ungarisch|bulgarisch]
  [britisch|amerikanisch|niederländisch|schweizerisch|chinesisch|indisch|vietnamesisch|eritreisch|kurdisch|marokkanisch|tschechisch|albanisch|schwedisch|nigerianisch]
nationality: |
  {volk}
  {volk}e
  {volk}e
  {volk}e[r|n]
  [Deutscher|Deutsche|Österreicherin|Schweizer|Türke|Italienerin|Syrer|Französin|Ukrainerin|Kroate]
amount: |
  {5..990}[,00|,50|,-|] [€|Euro|EUR]
  {1..99}.{###} [Euro|€|DM|Schilling]
  [CHF|Fr.|EUR|€] {10..950}[.50|]
  CHF {1..90}'{###}
  {1..90}[,5|] [Millionen|Mio.|Milliarden] [Euro|Franken|Dollar]
nr: |
  {1..199}
  {1..40}
  {1..99}[a|b| a| C]
  {1..20}-{21..30}
street: |
  {faker_street} {nr}
  {faker_street} {nr}
  {family}[straße|str.|strasse|gasse|weg|platz|allee|ring] {nr}
  {given}-{family}-[Straße|Str.|Platz|Weg] {nr}
  [Haupt|Bahnhof|Schul|Garten|Kirch|Linden|Berg|Dorf|Mühlen][straße|str.|strasse|weg|gasse] {nr}
  [Am Markt|Am Hang|An der Alten Mühle|Im Winkel|Auf der Höhe|Zum Sportplatz|Unter den Eichen|In den Wiesen|Hinter der Kirche] {nr}
  [Berliner|Kölner|Währinger|Linzer|Leipziger|Lange|Obere] [Straße|Str.|Landstraße|Allee|Gasse] {nr}
  {family}gasse {1..80}/{1..9}[/12|/4|]
  {faker_street} {nr}[, 2. OG|, Top 7|, Stiege 2|, Whg. 14]
  Postfach [{%###}|{%# ## ##}]
  {faker_street}
postcode: |
  {#####}
  {#####}
  {#####}
  {%###}
  {%###}
  D-{#####}
  [A|CH]-{%###}
region: |
  [Bayern|Baden-Württemberg|Hessen|Sachsen|Thüringen|Niedersachsen|Brandenburg|Saarland]
  [Nordrhein-Westfalen|NRW|Rheinland-Pfalz|Sachsen-Anhalt|Schleswig-Holstein|Mecklenburg-Vorpommern]
  [Tirol|Kärnten|Steiermark|Vorarlberg|Burgenland|Niederösterreich|Oberösterreich|NÖ|OÖ|Südtirol]
  [Aargau|Thurgau|Graubünden|Wallis|Tessin|Uri|Basel-Landschaft|ZH|Oberbayern|Westfalen]
place: |
  [Bodensee|Chiemsee|Wörthersee|Schwarzwald|Harz|Allgäu|Rhein|Neckar|Arlberg|Engadin]
  [Kreuzberg|Schwabing|Altona|Favoriten|Oerlikon|Sylt|Rügen|Mallorca|Zillertal|Teneriffa]
  [Englischen Garten|Prater|Alexanderplatz|Olympiastadion|Schloss Schönbrunn]
  [JVA|Flughafen|Hauptbahnhof|Stadthalle] {city}
  {family}[park|see|-Kaserne]
saint: |
  [Marien|Elisabeth|Josef|Vinzenz|Anna|Georg|Hedwig|Johannes|Barbara|Martin|Franziskus]
hospital: |
  [Klinikum|Krankenhaus|Kreiskrankenhaus|Städtisches Klinikum|Stadtklinik] {city}
  [Universitätsklinikum|Uniklinik|Universitätsspital|Universitätsmedizin|Univ.-Klinikum] {city}
  [Landeskrankenhaus|LKH|KH|Landesklinikum|Kantonsspital|Spital|UKH|Bezirkskrankenhaus] {city}
  [St.|Sankt][ |-]{saint}[-Hospital|-Krankenhaus|-Stift|-Klinik][ {city}|]
  {saint}[hospital|krankenhaus|spital] {city}
  {given}-{family}-[Klinik|Krankenhaus|Klinikum]
  [Helios|Asklepios|Sana|Vivantes|Schön|MEDIAN|Ameos|DRK] [Klinik|Klinikum|Kliniken] {city}
  [Evangelisches|Ev.|Kath.|Allgemeines] Krankenhaus {city}
  Krankenhaus der [Barmherzigen Brüder|Elisabethinen][ {city}|]
  [Charité|Inselspital|AKH Wien|UKE|MHH|USZ|Klinikum rechts der Isar|Klinik Hirslanden]
  [Rehaklinik|Reha-Zentrum|Fachklinik|Klinik|Sanatorium] [Sonnenhof|am Park|Bad {city}|Waldeck|Bergblick]
  [MVZ|Herzzentrum|Dialysezentrum|Ärztehaus|Tumorzentrum|Sozialstation] {city}
  [Pflegeheim|Seniorenresidenz|Altenheim|Hospiz|Haus] [Abendsonne|Lindenhof|St. {saint}|am Stadtwald]
  [Adler|Löwen|Rathaus|Stern]-Apotheke
  [Praxis|Pflegedienst|Labor] {family}
kasse: |
  [AOK|IKK|BKK] {region}
  [AOK|Barmer|TK|Techniker Krankenkasse|DAK-Gesundheit|KKH|Knappschaft|Debeka|HUK-Coburg]
  [ÖGK|SVS|BVAEB|AUVA|Helsana|CSS|Swica|Suva|Sanitas]
insurer: |
  {organisation=AOK}
  {organisation=AOK Nordost}
  {organisation=Barmer}
  {organisation=TK}
  {organisation=Techniker Krankenkasse}
  {organisation=DAK-Gesundheit}
  {organisation=IKK classic}
  {organisation=ÖGK}
  {organisation=Helsana}
  {organisation=Suva}
  {organisation=Debeka}
organisation: |
  [Bundesamt|Landesamt|Institut|Ministerium|Ausschuss|Verband] für {Word}[| und {Word}]
  [Deutsche|Bayerische|Europäische] [Gesellschaft|Agentur|Anstalt] für {Word}
  {kasse}
  {faker_company}
  {family} [GmbH|AG|& Söhne KG|Bau GmbH|Logistik GmbH & Co. KG]
  [Autohaus|Bäckerei|Spedition|Kanzlei] {family}
  [Amtsgericht|Landgericht|Sozialgericht|Bezirksgericht|Oberlandesgericht|Staatsanwaltschaft] {city}
  [Universität|TU|Hochschule|Jobcenter|Finanzamt|Sparkasse|Stadtwerke|Gesundheitsamt|FC] {city}
  {given}-{family}-[Gymnasium|Schule|Stiftung|Institut]
  [Siemens|Bosch|BASF|Volkswagen|Aldi|Lidl|Migros|Nestlé|Voestalpine|Lufthansa|Deutsche Bahn|ÖBB|SBB|Roche]
  [SPD|CDU|FDP|ÖVP|SVP|IG Metall|Caritas|Diakonie|ADAC|ZDF|ORF|WHO|NATO|Europäische Kommission]
  [Bundesgerichtshof|Bundesverfassungsgericht|Bundestag|Robert Koch-Institut|Deutsche Rentenversicherung|Bundesagentur für Arbeit]
  Bundes[ministerium|amt] für [Gesundheit|Justiz|Migration und Flüchtlinge]
phone: |
  0{%##}/{%######}
  0{%###} {%####}
  0{%#} {%###}-{####}
  (0{%##}) {%# ## ##}
  0{%###}-{%#####}
  0{%#########}
  +49 {%## #######}
  +49 (0){%## ###-####}
  01[51|60|72|76][ |/|-]{#######}
  +43 {%## #####-###}
  +43 (0)1 {%####-####}
  06[64|76|99]/{### ## ##}
  +41 {%# ### ## ##}
  0{%# ### ## ##}
  0{%##} / {%## - ####}
  0049 {%## ######}
  {%###-###}
fax: |
  {phone}
national_id: |
  {A##A##A##}
  {%# ### ### ###}
  756.{####.####.##}
  C{#A##A##A}
  P{#######}
record: |
  {%#######}
  {%#####}
  00{#######}
  {A-######}
  {%##.###.###}
  {%####/##}
insurance: |
  {A#########}
  {A#########}
  {%###} {dd}{mm}{yy}
  {## ###### A ###}
  80756{###############}
  {%#########}
account: |
  DE{## #### #### #### #### ##}
  DE{####################}
  AT{## #### #### #### ####}
  CH{## #### #### #### #### #}
  {%########}
licence: |
  {%########}
  {A######}
  7601{#########}
  {A###AA##A##}
  {%####-##}
vehicle: |
  {A-AA %###}
  {AA-A %##}
  {AAA-AA %#}
  {AA %#####}
  W-{%#### A}
device: |
  {AAA######A}
  {%#######}
  {AA-####-####}
  {A##A#####}
  {######-AA}
case: |
  {%########}
  {yyyy}{######}
  {A}[/|-| ]{%####}/{yy}
  {%####}/{yyyy}
  {1..30} [O|C|Js|K|Ob|BvR|ZR] {1..999}/{yy}
  {AA-####-#####}
  {%######}
number: |
  {%#####}
  {AA######}
  {###-###-###}
  {A-####}
  {##/#####}
dr: |
  Dr.
  Dr. med.
  Dr. med.
  Prof. Dr.
  Prof. Dr. med.
  PD Dr.
  Priv.-Doz. Dr. med.
  Univ.-Prof. Dr.
  OA Dr.
  OÄ Dr.
  Prim. Dr.
  Dipl.-Med.
  Dr. med. univ.
  Ass. Dr.
  Frau Dr.
  Herr Dr.
  Dr.in
  Dipl.-Psych.
  med. pract.
doc: |
  {dr} {professional}
  {dr} {professional}
  {dr} {professional.family}
pat: |
  [Herr|Frau] {patient.family}
  [Herr|Frau] {patient.family}
  [Hr.|Fr.] {patient.family}
  [Herr |Frau |]{patient}
p: |
  Der Patient
  Die Patientin
  Pat.
  {pat}
  {pat}
role: |
  [Chefarzt|Chefärztin|Oberarzt|Oberärztin|Ltd. Oberarzt|Assistenzärztin|Assistenzarzt|Stationsarzt|Stationsärztin|Klinikdirektor|Ärztlicher Direktor|Kaderärztin|Abteilungsvorstand]
  Fach[arzt|ärztin] für {fach}
fach: |
  [Innere Medizin|Kardiologie|Neurologie|Urologie|Allgemeinmedizin|Dermatologie|Radiologie|Pathologie|Geriatrie|Pneumologie|Nephrologie|Augenheilkunde|Neurochirurgie]
  [Hämatologie und Onkologie|Orthopädie und Unfallchirurgie|Allgemein- und Viszeralchirurgie|Psychiatrie und Psychotherapie|Kinder- und Jugendmedizin|Frauenheilkunde und Geburtshilfe|Hals-Nasen-Ohren-Heilkunde|Anästhesiologie|Strahlentherapie|Gastroenterologie|Nuklearmedizin]
abt: |
  [Klinik|Abteilung|Institut|Zentrum|Poliklinik] für {fach}
  {fach}
  [Medizinische Klinik II|Zentrale Notaufnahme|Stroke Unit|Intensivstation|Tagesklinik|Chirurgische Ambulanz|Station 4B|Palliativstation]
dx: |
  [Arterielle Hypertonie|Diabetes mellitus Typ 2|Vorhofflimmern|Herzinsuffizienz|KHK|COPD|Asthma bronchiale|Pneumonie|Lungenembolie|Myokardinfarkt|NSTEMI|Aortenklappenstenose|pAVK|Synkope|Adipositas|Hypothyreose|Struma nodosa]
  [Niereninsuffizienz|Harnwegsinfekt|Urosepsis|Leberzirrhose|Pankreatitis|Cholezystolithiasis|Sigmadivertikulitis|Colitis ulcerosa|Ulcus ventriculi|Leistenhernie|Ileus|Aszites|Anämie|Gicht|Exsikkose|Erysipel|Psoriasis vulgaris|Herpes zoster]
  [Mediainfarkt|Epilepsie|Migräne|Multiple Sklerose|Demenz|Delir|Depression|Schizophrenie|Polyneuropathie|Bandscheibenvorfall|Gonarthrose|Osteoporose|Schenkelhalsfraktur|Commotio cerebri|Glaukom|Katarakt|Tinnitus|Alkoholabusus]
  [Mamma|Prostata|Rektum|Bronchial|Adeno|Plattenepithel|Nierenzell|Ovarial]karzinom
  [Morbus|M.] [Crohn|Parkinson|Basedow|Bechterew|Hodgkin|Menière|Alzheimer|Addison|Wilson|Dupuytren|Waldenström|Scheuermann]
  [Sjögren|Cushing|Guillain-Barré|Raynaud|Marfan|Korsakow|Lynch|Wolff-Parkinson-White|Mallory-Weiss]-Syndrom
  [Hashimoto-Thyreoiditis|Barrett-Ösophagus|Baker-Zyste|Non-Hodgkin-Lymphom|Zenker-Divertikel|Weber-B-Fraktur|Ewing-Sarkom|Wernicke-Aphasie]
sym: |
  [Fieber|Husten|Auswurf|Atemnot|Dyspnoe|Schwindel|Übelkeit|Erbrechen|Durchfall|Obstipation|Nachtschweiß|Gewichtsverlust|Müdigkeit|Juckreiz|Schüttelfrost|Herzrasen|Sodbrennen]
  [Angst|Unruhe|Antriebsmangel|Grübeln|Schlafstörungen|Doppelbilder|Taubheitsgefühl|Kribbeln|Tremor|Gangunsicherheit|Ödeme|Hämaturie|Nykturie|Teerstuhl|Heiserkeit|Appetitlosigkeit|Schwäche|Krämpfe]
  [Kopf|Rücken|Brust|Oberbauch|Flanken|Gelenk|Ruhe|Nacken]schmerzen
med: |
  [Ramipril|Metoprolol|Bisoprolol|Amlodipin|Candesartan|Torasemid|Simvastatin|Pantoprazol|Metformin|L-Thyroxin|ASS|Allopurinol|Prednisolon|Ibuprofen|Metamizol|Tilidin|Mirtazapin|Quetiapin|Sertralin|Ceftriaxon|Heparin|Cisplatin|Rituximab]
  [Marcumar|Xarelto|Eliquis|Clexane|Novalgin|Tavor|Beloc zok|Concor|Lasix|Pantozol|Euthyrox|Lantus|Jardiance|Keppra|Lyrica|Targin|Voltaren|Dafalgan|Thrombo ASS|Movicol|Unacid|Tazobac|Spiriva|Foster|Madopar|Zofran|Sortis|Dekristol|Mexalen|Temesta]
dose: |
  {med} [2,5|5|10|20|40|47,5|100|500|1000][ mg|mg| µg|] [1-0-0|1-0-1|0-0-1|1-1-1|1/2-0-0|1-0-0-0|2x tgl.|b. Bed.|i.v.|s.c.|z. N.]
test: |
  [Sonographie|Echokardiographie|Gastroskopie|Koloskopie|Bronchoskopie|Computertomographie|Kernspintomographie|Lumbalpunktion|Biopsie|Ergometrie|Lungenfunktion|Koronarangiographie|Szintigraphie|Blutgasanalyse|Mammographie|Röntgenaufnahme|Duplexsonographie|Histologie|MRT|CT]
op: |
  [Appendektomie|Cholezystektomie|Hysterektomie|Hemikolektomie|Osteosynthese|Hüft-TEP|Stentimplantation|Kardioversion|Radiatio|Chemotherapie|Sectio|Arthroskopie|Portanlage|Dialyse|Neck dissection|Whipple-Operation|Hartmann-Operation|Hernioplastik nach Lichtenstein|Fundoplicatio nach Nissen|Billroth-II-Resektion]
organ: |
  [Leber|Milz|Pankreas|Gallenblase|Nieren|Harnblase|Lunge|Herz|Aorta|Schilddrüse|Magen|Darm|Uterus|Prostata|Mediastinum|Zwerchfell|Lymphknoten|Pleura|Hirnstamm|Kleinhirn]
  [Kopf|Hals|Haut|Zunge|Rachen|Thorax|Abdomen|Becken|Wirbelsäule|Schulter|Ellenbogen|Hand|Finger|Hüfte|Knie|Wade|Ferse|Fuß|Stirn|Auge|Ohr|Steiß|Rippen|Leiste|Hornhaut]
fund: |
  [Erguss|Infiltrat|Stauung|Raumforderung|Blutung|Fraktur|Stenose|Rezidiv|Metastasen|Abszess|Narbe|Zyste|Knoten|Rötung|Schwellung|Hämatom|Nekrose|Thrombus|Konkrement|Verkalkung|Malignität|Ischämie|Fistel|Belag|Riss|Herd|Schatten]
lab: |
  [Hb|Leukozyten|Thrombozyten|CRP|Kreatinin|Harnstoff|Natrium|Kalium|Quick|INR|GOT|GPT|Gamma-GT|LDH|TSH|HbA1c|Troponin T|Ferritin|Lipase|PSA|CA 19-9|NT-proBNP|Eisen|Glukose][ |: ][{1..20},{#}|{10..450}|{1..12}.{##}|{%###}][ mg/dl| mmol/l| U/l| g/dl|/nl| %| ng/ml|]
ding: |
  [Rollator|Rollstuhl|Brille|Hörgerät|Prothese|Verband|Pflaster|Schiene|Gips|Katheter|Sonde|Drainage|Kanüle|Matratze|Kissen|Klingel|Bettgitter|Salbe|Tropfen|Kompressionsstrümpfe|Gehstock|Schlüssel|Wäsche|Koffer]
thema: |
  [Prognose|Risiken|Nebenwirkungen|Ernährung|Bewegung|Nachsorge|Versorgung|Vollmacht|Patientenverfügung|Pflegegrad|Fahreignung|Wiedereingliederung|Rente|Haushalt|Finanzen|Alltag|Freizeit|Trauer|Konflikte|Ziele|Wünsche|Alternativen|Kosten|Transport|Impfschutz|Kinderwunsch]
sache: |
  [Antrag|Bescheid|Vertrag|Bericht|Entwurf|Beschluss|Haushalt|Vorschlag|Einspruch|Nachweis|Zuschuss|Ausbau|Verkauf|Umzug|Streit|Plan|Auftrag|Vergleich|Zeitraum|Betrag]
feld: |
  [Bildung|Forschung|Wirtschaft|Verkehr|Umwelt|Kultur|Sport|Handel|Energie|Sicherheit|Freiheit|Eigentum|Datenschutz|Wohnen|Arbeit|Technik|Kunst|Musik|Geschichte|Recht|Natur|Sprache|Religion|Tourismus|Handwerk]
kap: |
  [Diagnosen|Nebendiagnosen|Anamnese|Epikrise|Therapie und Verlauf|Procedere|Beurteilung|Zusammenfassung|Aufnahmebefund|Körperlicher Untersuchungsbefund|Vorerkrankungen|Fragestellung|Indikation|Empfehlung|Status|Dekurs|Jetziges Leiden|Vegetative Anamnese|Makroskopie|Konsile]
titel: |
  [Arztbrief|Entlassungsbrief|Vorläufiger Entlassungsbericht|Austrittsbericht|Befundbericht|Ambulanzbrief|Operationsbericht|Pflegebericht|Verlegungsbrief|Konsiliarbefund|Ärztliches Attest|Überweisung|Notfallprotokoll|Tumorboard-Protokoll]
s: |
  ¶
  ¶
  ¶
  →
  [, |  ]
geb: |
  geb.
  geb. am
  geboren am
  *
  Geb.-Dat.:
  geb.:
adr: |
  {street}, {postcode} {city}
  {street}, {postcode} {city}
  {postcode} {city}, {street}
  {street} in {postcode} {city}
  {street}, {city}
tel: |
  [Tel.|Tel.:|Telefon:|Telefon|T|Fon|Mobil:|Durchwahl] {phone}
kontakt: |
  {tel}
  {tel}[, |¶| · ][Fax|Fax:|Telefax:|F] {fax}
  {tel}¶[E-Mail:|Mail:|E-Mail] {email}
  {email}¶{url}
fname: |
  [Name|Patient|Patientin|Pat.|Patientenname|Betrifft|Betr.|Versicherte|Bewohner|Name, Vorname]: [{patient}|{patient.listed}]
  [Nachname|Name|Familienname]: {patient.family}{s}Vorname: {patient.given}
fgeb: |
  [Geburtsdatum|Geb.-Datum|Geboren|geb. am|Geb.][:|] {date}
fid: |
  [Pat.-Nr.|Patienten-ID|PID|Patientennummer|Aktennummer|PIZ][:|] {record}
  [Fall-Nr.|Fallnummer|Fall|Aufnahmenummer|Aufnahmezahl|FID|Auftrags-Nr.|E-Nr.|Befund-Nr.][:|] {case}
  [Versichertennummer|Vers.-Nr.|KVNR|SV-Nr.|SVNR|Policen-Nr.][:|] {insurance}
  [AHV-Nr.|Ausweis-Nr.|Steuer-ID]: {national_id}
f: |
  {fid}
  {fid}
  Geschlecht: {sex}
  Alter: {age}[ Jahre| J.|]
  [Adresse|Anschrift|Wohnhaft]: {adr}
  [Wohnort|Geburtsort|Ort]: {city}
  PLZ: {postcode}
  [Kasse|Kostenträger|Krankenkasse|Versicherung]: {insurer}
  [Aufnahme|Entlassung|Eintritt|Austritt|Datum|Eingang|OP-Datum|Untersuchungsdatum]: {date}[ {time}|]
  [Hausarzt|Zuweiser|Einsender|Operateur|Assistenz|Untersucher]: {doc}
  Beruf: {occupation}
  [Staatsangehörigkeit|Nationalität]: {nationality}
  [Land|Geburtsland]: {country}
  [Bundesland|Kanton]: {region}
  Arbeitgeber: {organisation}
  {tel}
  [Station|Zimmer|Bett]: {1..30}
  Familienstand: [ledig|verheiratet|verwitwet]
  [Kontaktperson|Angehörige]: {name} ({relative})
kopf: |
  {hospital}¶{abt}¶{role}: {doc}¶{street}¶{postcode} {city}¶{kontakt}
  {hospital} · {street} · {postcode} {city}
  {hospital} | {abt} | {adr}
  {doc}¶{role}¶{adr}¶{kontakt}
  {hospital}¶Akademisches Lehrkrankenhaus der {organisation=Universität Leipzig}¶{abt}
an: |
  [Herrn|Frau|An]¶{doc}¶{street}¶{postcode} {city}
  [Herrn|Frau]¶{patient}¶{street}¶{postcode} {city}
  An die weiterbehandelnden Kollegen¶{hospital}¶{adr}
gruss: |
  Sehr geehrte Frau Kollegin, sehr geehrter Herr Kollege,
  Sehr geehrte Damen und Herren,
  [Werte|Liebe] Kolleginnen und Kollegen[,|!]
  Sehr geehrter Herr [Kollege|Dr.|Professor] {professional.family},
  Sehr geehrte Frau [Kollegin|Dr.] {professional.family},
  Liebe[r|] {professional.given},
bericht: |
  wir berichten [Ihnen |]über [unsere Patientin Frau|unseren gemeinsamen Patienten Herrn|Herrn|Frau] {patient}, {geb} {date}, [wohnhaft {adr}, |][die|der] sich {span} in unserer stationären Behandlung befand.
  [nachfolgend|gerne] berichten wir über o.g. Pat., [die|der] sich am {date} in unserer [Ambulanz|Sprechstunde] vorstellte.
  besten Dank für die Zuweisung von {patient} ({geb} {date}).
header: |
  {kopf}¶¶{an}¶¶{city}, [den |am |]{date}¶¶{gruss}¶{bericht}
  {kopf}¶¶{titel}¶{fname}{s}{fgeb}{s}{f}
  {kopf}¶{fname}¶{f}¶{f}¶¶{gruss}
  {kopf}¶¶{gruss}¶¶{bericht}
  {kopf}¶{titel} vom {date}
  {an}¶¶{titel}¶{patient.listed}, {geb} {date}¶{gruss}
  {an}¶Nachrichtlich: {doc}, {city}¶¶{gruss}¶{bericht}
  {gruss}¶{bericht}
  {gruss}¶¶{bericht}¶¶{kap}:
  {titel}¶¶{gruss}¶{bericht}
  {titel}¶{fname}¶{fgeb}¶{f}¶{f}¶{f}¶{f}
  {fname}{s}{fgeb}{s}{f}{s}{f}
  {fname}.¶{fgeb}.¶{f}.¶{f}.¶{f}.
  {fid}¶{fname}¶{f}¶{f}¶{kap}
  {patient.listed} *{date} ({sex}) {fid}
  {patient.listed} | {sex} | {age} J. | {record} | {abt}
  {patient}, {geb} {date}¶{adr}¶{fid}
  Betr.: {patient}, {geb} {date}, {adr}¶¶{gruss}
  Betrifft: {pat}, {date}¶Stationärer Aufenthalt {span}
  Name→Geburtsdatum→Fallnummer¶{patient.listed}→{date}→{case}
  {hospital}¶{titel}¶{f}{s}{f}¶{fname}
  {hospital}, {abt}¶{city}, {date}¶Unser Zeichen: {professional.initials}/{professional.initials}
  Operationsbericht¶{fname}¶OP-Tag: {date} Schnitt: {time} Naht: {time}¶Operateur: {doc}¶Anästhesie: {professional.family}¶Eingriff: {op}
  Institut für Pathologie¶{hospital}¶Eingangsnummer {case}¶{fname}¶Material: {organ}
  Laborbefund¶{fid}¶{patient.listed} {date}¶Abnahme {date} {time}
  Pflegebericht {hospital}¶{fname}¶Wohnbereich {1..5}, Pflegegrad {1..5}¶{f}
  Verlaufseintrag {date}, {time} Uhr, {professional}
  Von: {professional} <{email}>¶Gesendet: {weekday}, {date} {time}¶Betreff: Befund {patient.family}
  Telefax an {fax}¶z. Hd. {doc}¶{fname}¶{fgeb}
  {insurer}¶{patient.listed}¶{street}¶{postcode} {city}→{date}¶Versicherten-Nr. {insurance} Arzt-Nr. {licence}
  Seite {1..3} von {3..6} zum Brief vom {date}, {patient}, {geb} {date}
  {kopf}¶¶[Sehr geehrter Herr|Sehr geehrte Frau] {patient.family},
  Konsil {fach}¶Anfordernd: {doc}¶{fname}{s}{f}¶Fragestellung: {dx}?
  Einsatzprotokoll Nr. {case}¶Einsatzort: {adr}¶Alarm {time}, Übergabe {time}¶Ziel: {hospital}
  Fallbericht¶{kap}
sentence: |
  {patient} war {span} bei uns [hospitalisiert|in teilstationärer Behandlung].
  Zuweisung durch {doc} bei {dx}.
  Der Bruch wurde {when} in {city} konservativ behandelt.
  Besuch von {relative} und Nachbarin Frau {name.family} am Nachmittag.
  Letzte {test} {date}, nächste Kontrolle {date}.
  Zweitmeinung bei {doc} ({hospital}) eingeholt.
  {med} seit {date}, {med} bis einschließlich {date}.
  {patient.family} lehnt die Einnahme von {med} ab.
  Herzkatheter: Hauptstamm frei, RIVA {50..99} %, RCX und RCA mit Wandunregelmäßigkeiten.
  Schnittränder tumorfrei, Abstand zur Tiefe {1..9} mm.
  Frühdienst: Bewohnerin geduscht, Haare gewaschen, Bett frisch bezogen.
  Teilnahme an Gruppentherapie, Entspannung nach Jacobson und Nordic Walking.
  Schmerz mit Ausstrahlung in Arm, Kiefer und Rücken.
  Keine Angaben zu {thema}.
  {fund} im Bereich von {organ} und {organ}.
  Blutgruppe [A|B|AB|0] Rhesus [positiv|negativ], Coombs-Test negativ.
  {p} wurde {when} wegen {sym} und {sym} [stationär aufgenommen|zugewiesen|vorgestellt].
  [Der|Die] {age}[-jährige|jährige|-j.] [Patientin|Patient|Pat.] stellte sich mit {sym} vor.
  Ein {age}-jähriger {sex=Mann} mit {dx} kam in die Notaufnahme.
  Eine {age} Jahre alte {sex=Frau} klagte über {sym}.
  Das {age}-jährige {sex=Mädchen} wurde von den {relative=Eltern} gebracht.
  Der {sex=Junge} ist {age} Jahre alt und besucht die {1..9}. Klasse.
  {age}-jährige {sex=weibliche} Person, {occupation}, mit {dx}.
  {age} J., {sex}, Z.n. {op} {date}.
  Wir übernahmen [Herrn|Frau] {patient.family} {when} aus dem {hospital}.
  Verlegung [ins|in das|in die|nach] {hospital} {when}.
  Die Vorbehandlung erfolgte im {hospital} ({doc}).
  Z.n. {op} [{date}|({date})|{date} ({hospital})|{date} in {city}]
  [- |• |]{dx}, ED {date}
  [- |]{dx} (Erstdiagnose {date}), {op} {date}
  {test} vom {date}: [Kein Nachweis von|V.a.|Unverändert] {fund}.
  {test} ({date}): {organ} unauffällig.
  {date}: {op}, anschließend {med}
  {date} - {date} {2..8} Zyklen [FOLFOX|R-CHOP|Carboplatin/Paclitaxel|BEACOPP]
  Labor [vom|am] {date}: {lab}, {lab}, {lab}
  Im Vergleich zur Voruntersuchung vom {date} {fund} rückläufig.
  Am {date} führten wir komplikationslos die {op} durch.
  Wiedervorstellung am [{weekday}, den |]{date} um {time} Uhr bei {doc}.
  Termin zur {test}: {date}, {time} Uhr, bitte nüchtern.
  Wir konnten [Herrn|Frau] {patient.family} am {date} in gebessertem Zustand nach Hause entlassen.
  {p} verstarb am {date} um {time} Uhr im Beisein der {sie}.
  Seit [dem Sommer|Frühjahr|Herbst] [{date=2019}|{date=2008}|{date=2023}] zunehmend {sym}.
  Im {date=März} erstmals {sym}, im {date=Oktober} dann {sym}.
  Beschwerdebeginn [Ende|Anfang] [{date=Mai}|{date=Januar}|{date=August}|{date=Juli}|{date=Dezember}].
  Arbeitsunfähigkeit besteht {span}.
  Die Anschlussheilbehandlung in der {hospital} beginnt am {date}.
  Nach Rücksprache mit {doc} wurde {med} pausiert.
  Befund telefonisch an {professional.family} übermittelt ({time} Uhr).
  Mitbeurteilung durch Kollegin {professional.family} aus der {fach}.
  Die Weiterbetreuung übernimmt {doc}, {city}.
  Teilnehmer: {professional} ({fach}), {professional} ({fach}), {professional.family}
  [Schwester|Sr.|Pfleger|DGKP|Hebamme] {professional.given} hat den Verband gewechselt.
  {time} Uhr: {pat} klingelt, gibt {sym} an. Hdz. {professional.initials}
  {date} {time} Bew. neben dem Bett aufgefunden, {relative} informiert.
  {pat} [berichtet|schildert|verneint|beklagt] {sym} sowie {sym}.
  {pat} wirkt heute ruhiger und nahm am Frühstück teil.
  Mit [Herrn|Frau] {patient.family} wurden {thema} und {thema} besprochen.
  Bei {patient} besteht seit Jahren {dx}.
  {patient.given} [spielt|trinkt|schläft] wieder gut, die {sie} ist zufrieden.
  Wir sahen {patient.given} in Begleitung [seiner|ihrer] {sie} {name.given}.
  {patient.given}s Entwicklung verläuft altersgerecht.
  Frau {patient.family}, geb. {name.family}, ist seit {date} verwitwet.
  Fremdanamnese durch {kin}, {name}.
  {relative} ({name}) erreichbar unter {phone}.
  Laut {relative} seit Tagen {sym}.
  Die {sie}, Frau {name.family}, hat eine Vorsorgevollmacht.
  Der {er} {name.given} wohnt in {city} und kommt am Wochenende.
  Gesetzliche Betreuung: {name}, {adr}, {tel}
  Familienanamnese: {relative} mit {age} Jahren an {dx} verstorben, {relative} gesund.
  Bei der {sie} sei im Alter von {age} Jahren {dx} festgestellt worden.
  Verheiratet, zwei {relative=Kinder} ({age} und {age} Jahre), {occupation}.
  Drei {relative=Geschwister}, keine {relative=Enkelkinder}.
  Sozialanamnese: {occupation}, lebt mit {relative} in {city}.
  {p} arbeitet als {occupation} bei [der Firma |]{organisation}.
  Früher {occupation}, seit dem {age}. Lebensjahr berentet.
  Nach der Ausbildung [zum|zur] {occupation} Umzug nach {region}.
  {p} stammt aus {country} und lebt seit {date} in {city}.
  {nationality} Staatsangehörige, Verständigung über Dolmetscher {name}.
  Nach einem Urlaub in {country} traten {sym} und {sym} auf.
  Sturz beim [Wandern|Radfahren|Skifahren] [im|am|nahe] {place}.
  Zeckenstich in {region} erinnerlich.
  Lebt seit {date} im {hospital}, zuvor {adr}.
  Neue Anschrift: {adr}.
  Der Unfall ereignete sich auf Höhe {street} in {city}.
  PKW mit dem Kennzeichen {vehicle}, Schaden-Nr. {case}.
  Kostenzusage der {insurer} liegt vor (Vers.-Nr. {insurance}).
  Der Eigenanteil beträgt {amount}.
  Terminvereinbarung unter {phone} oder {email}.
  Befunde bitte per Fax an {fax}.
  Bilder abrufbar unter {url}, Zugangsnummer {number}.
  Zugriff auf Akte {record} von {ip_address} um {time}.
  Histologie ({case}, {hospital}): {dx}.
  Schrittmacher ({organisation=Medtronic}), [SN|Seriennummer|Serien-Nr.] {device}, implantiert {date}.
  Pumpe mit der Gerätenummer {device} ausgelesen.
  Studieneinschluss {when}, Probandennummer {number}.
  Identität geprüft, [Personalausweis|Reisepass] {national_id}.
  Führerschein Nr. {licence} wurde abgegeben.
  Rezept an die {hospital} übermittelt.
  Aufklärung am {date} durch {professional} erfolgt.
  Entbindung eines {sex=Knaben} am {date}, {2500..4200} g, Apgar 9/10/10.
  {fid}
  {f}
  {kap}:
  {kap}¶{dx}¶{dx}
  {kap}: {dx}, {dx}, Z.n. {op}.
  {1..9}. {dx} ({A##.#})
  [V.a.|Z.n.|DD|Ausschluss|Bekannte|Chronische|Akute] {dx}
  [Medikation|Entlassmedikation|Therapieempfehlung]:¶{dose}¶{dose}¶{dose}
  {dose}, {dose}
  {med}→{5..100} mg→1→0→1
  {lab}; {lab}; {lab}; {lab}
  {lab} (Norm {1..9},{#}-{10..20},{#})
  RR {100..190}/{50..99} mmHg, Puls {50..120}/min, Temp. {36..39},{#} °C, SpO2 {88..99} %.
  Größe {150..195} cm, Gewicht {48..120} kg, BMI {18..39},{#}.
  Guter Allgemein- und Ernährungszustand, kein Ikterus, keine Zyanose.
  Cor: Herztöne rein und rhythmisch, {1..4}/6 Systolikum über Erb.
  Pulmo: Vesikuläratmen beidseits, sonorer Klopfschall, keine Rasselgeräusche.
  Bauchdecke weich, keine Abwehrspannung, Darmgeräusche über allen Quadranten.
  {organ}: [o.B.|Unauffällig|Regelrecht|Kein Druckschmerz|Frei beweglich].
  {organ} und {organ} ohne Anhalt für {fund}.
  {organ} [links|rechts]: {fund} von {1..9},{#} x {1..9} cm.
  In der {test} zeigte sich weder {fund} noch {fund}.
  [Babinski|Lasègue|Romberg|Murphy|McBurney|Lachman|Homans|Tinel|Unterberger|Phalen][-Zeichen|] [negativ|positiv|beidseits negativ].
  Pupillen isokor, Hirnnerven intakt, Kraftgrad {3..5}/5, Reflexe seitengleich.
  Wach, zu Ort, Zeit, Person und Situation orientiert.
  Stimmung gedrückt, Affekt verflacht, kein Wahn, keine Suizidalität.
  Im Kontakt freundlich, Auffassung, Konzentration und Gedächtnis ungestört.
  [Barthel-Index|Karnofsky-Index|Braden-Skala|Hamilton-Skala|Beck-Depressions-Inventar|Tinetti-Test]: {10..90} Punkte.
  [MMST|MoCA] {12..30}/30, Glasgow Coma Scale {3..15}, NRS {1..9}/10.
  Stadium [II|III|IIb|IV] nach [Fontaine|Ann Arbor|Hoehn und Yahr|Garden|Kellgren|Forrest|Clark].
  [Child-Pugh B|NYHA III|GOLD II|Gleason 3+4|ECOG 1|BI-RADS 4|CHA2DS2-VASc 5], {dx}.
  pT{1..4} pN{0..2} ({0..4}/{10..28}) M0 L0 V0 R0, G{1..3}.
  [KRAS|BRAF V600E|HER2|BRCA1|EGFR|JAK2|CD20] [negativ|positiv|Wildtyp], Ki-67 {5..80} %.
  Nachweis von [Staphylococcus aureus|E. coli|Klebsiella pneumoniae|Candida albicans|Helicobacter pylori|MRSA|Epstein-Barr-Virus] [im Abstrich|in der Kultur].
  EKG: Sinusrhythmus, Linkstyp, QTc {380..490} ms, Sokolow-Index negativ.
  Linker Ventrikel normal groß, EF {25..65} % nach Simpson.
  Visus RA 0,{%}, LA 1,0, Tensio {10..22}/{10..22} mmHg.
  Extension/Flexion 0-{0..20}-{80..140}°, Durchblutung, Motorik und Sensibilität intakt.
  Protrusion [L4/5|C5/6|LWK 5/SWK 1] mit Kontakt zur Wurzel.
  Nach Desinfektion und Abdeckung Hautschnitt und Präparation bis auf die Faszie.
  Punktion der V. jugularis in Seldinger-Technik, Lagekontrolle im Röntgen.
  Einlage einer [Redon|Robinson|Bülau]-Drainage, Naht mit [Vicryl|Prolene|Monocryl] {2..5}-0.
  Mobilisation nach Kocher, Spülung des Douglas-Raums, Tücher und Instrumente vollzählig.
  Fixierung mit Kirschner-Draht und {4..8}-Loch-Platte.
  A. carotis interna und N. medianus beidseits regelrecht.
  Mikroskopisch Schleimhaut mit Becherzellen, in der Giemsa-Färbung keine Erreger.
  Der postoperative Verlauf war komplikationslos, die Wunde heilte per primam.
  Fadenzug am {10..14}. postoperativen Tag durch den Hausarzt.
  Teilbelastung mit {10..30} kg für {2..8} Wochen an Unterarmgehstützen.
  Unter {med} kam es zu {sym}, daher Umstellung auf {med}.
  Wir bitten um Kontrolle von Blutbild, Elektrolyten und Retentionswerten in {1..3}-{4..6} Wochen.
  Seit {2..20} Jahren {dx}, seit {2..9} Tagen {sym}.
  {sym}, {sym} und {sym} werden verneint.
  Bei {sym} oder {sym} sofortige Wiedervorstellung.
  Allergien: [Penicillin|Nickel|Latex|Pollen|Nüsse|Jod|Hausstaub], sonst keine bekannt.
  Nikotin {10..60} py, gelegentlich Bier oder Wein, keine Drogen.
  Aufnahme über den Rettungsdienst in Begleitung des Notarztes.
  Vorstellung in der {abt} empfohlen.
  Übernahme von der Intensivstation auf Station {1..19}, Zimmer {100..420}.
  Der Fall wurde im Tumorboard diskutiert, Empfehlung: {op}.
  Physiotherapie nach [Bobath|Vojta], Ergotherapie, Logopädie und Lymphdrainage.
  Grundpflege am Waschbecken, Hilfe beim Anziehen, Transfer mit zwei Personen.
  {ding} und {ding} [wurden mitgegeben|kontrolliert|sind verordnet|fehlen].
  Versorgung mit {ding} über das Sanitätshaus.
  Zum Mittagessen Suppe, Brot und Joghurt, Trinkmenge {800..2000} ml.
  Nachtdienst: Keine Besonderheiten, Schlaf mit Unterbrechungen.
  Dekubitus Grad {1..4}, Lagerung alle zwei Stunden, Auflage mit [Mepilex|Aquacel|Allevyn].
  Themen im Gespräch: {thema}, {thema}, {thema}.
  Der Sozialdienst berät zu {thema} und {thema}.
  Wohnt allein im {1..5}. Stock ohne Aufzug, Essen auf Rädern.
  Im Winter häufiger Infekte, am {weekday} erneut {sym}.
  Die Patientin wünscht keine Reanimation.
  Der Patient war mit dem Vorgehen einverstanden.
  Selbstverständlich können wirkstoffgleiche Präparate anderer Hersteller verordnet werden.
  Die Vorgeschichte dürfen wir freundlicherweise als bekannt voraussetzen.
  ICD-10 {A##.#}, OPS 5-{###.##}, DRG {A##A}.
  Bestrahlung mit {30..66} Gy in Fraktionen zu 1,8 Gy.
  {2..4}. Gravida, {20..40}+{0..6} SSW, CTG unauffällig, Kind in Schädellage.
  Titer 1:[80|160|320], Liquor klar, Zellzahl {1..12}/3.
  Beatmung im BIPAP-Modus, PEEP {5..12}, Noradrenalin ausgeschlichen.
  Gabe von {2..4} Erythrozytenkonzentraten und 1000 ml Ringer-Laktat.
  Impfungen laut Pass vollständig, Tetanus aufgefrischt.
  Rechte Seite stärker betroffen, Besserung durch Wärme und Ruhe.
  Leichte Kost, viel Flüssigkeit, Verzicht auf Sauna und Schwimmbad.
  Langzeit-EKG über 24 Stunden ohne Pausen.
  Junge Erwachsene sind häufiger betroffen, die Ursache bleibt unklar.
  T2-Wichtung und FLAIR axial, nach Kontrastmittel keine Schrankenstörung.
  Zahn {11..48} kariös, Krone locker, Zahnfleisch gerötet.
  Am Stamm Papeln, Bläschen und Krusten, Nägel und Haare frei.
  Prüfung nach Weber mittig, Rinne positiv, Trommelfell reizlos.
  Schellong-Test mit Abfall um {10..40} mmHg.
  Ergebnis der {test} steht aus, Nachbericht folgt.
  Diagnostik und Behandlung gemäß S3-Leitlinie.
  Unterbringung nach § {1..30} PsychKG, Leistungen nach SGB XI.
  Ziel-INR 2,0-3,0, Bridging mit {med}.
  Blutzucker morgens {80..240}, abends {80..240}, Insulin nach Schema.
  Belastung bis {75..200} Watt, Abbruch wegen Erschöpfung.
  Gehstrecke ca. {50..900} Meter, Treppensteigen mit Geländer möglich.
  Beim Heben einer Kiste im Keller plötzlich Stechen im Kreuz.
  In der Küche über den Teppich gestolpert, keine Bewusstlosigkeit.
  Stress am Arbeitsplatz, Sorgen um die Zukunft, Rückzug von Freunden.
  Ausgleich durch Garten, Chor, Yoga und Spaziergänge mit dem Hund.
  Rücksprache mit dem Oberarzt, Anordnung siehe Kurve.
  Cave: {dx}, kein {med}!
  Hinweis: Der Befund ersetzt nicht die klinische Einschätzung.
  Abb. {1..6}: {test} mit {fund} (Pfeil).
  Parameter→Wert→Einheit→Referenzbereich
  Stuhlgang regelmäßig, Miktion ohne Brennen, Restharn {10..200} ml.
  Indikation zur {op} bei {dx}.
  Eine {test} wurde abgelehnt.
  Risikofaktoren: {dx}, {dx}, Rauchen.
  Insgesamt erfreulicher Verlauf mit Rückgang der Entzündungszeichen.
  Hier Fortführung der Antibiose für weitere {3..10} Tage.
mfg: |
  Mit freundlichen Grüßen
  Mit freundlichen kollegialen Grüßen
  Mit kollegialer Hochachtung
  Freundliche Grüsse
  MfG
  Beste Grüße
  Hochachtungsvoll
closing: |
  {mfg}¶¶{doc}¶{role}
  {mfg}¶¶{doc}→{doc}→{professional}¶{role}→{role}→{role}
  {mfg}¶{doc}   {doc}¶{role}   {role}
  {mfg}¶{professional}
  {mfg}¶Ihr[e|]¶{doc}¶({role})
  {mfg}¶{doc}, {role}¶{hospital}¶{kontakt}
  {mfg}¶i. A. {professional}, Sekretariat¶{tel}
  Für Rückfragen stehen wir unter {phone} gerne zur Verfügung.¶{mfg}¶{doc}
  Wir danken für die Zuweisung und verbleiben¶mit freundlichen Grüßen¶{doc}
  gez. {professional.family}, {role}
  Elektronisch [vidiert|freigegeben|signiert] von {doc} am {date} um {time}
  Diktiert: {professional.family} / geschrieben: {professional.initials} {date}
  Dieser Brief ist ohne Unterschrift gültig.¶{doc}
  Nachrichtlich:¶{doc}, {adr}¶{hospital}, {city}
  Kopie an: {patient}, {adr}
  Verteiler: {professional}; {professional}; Archiv
  Korrespondenzadresse: {doc}, {abt}, {hospital}, {adr}, {country}, E-Mail: {email}
  {professional} {hospital} {street} {postcode} {city} {tel} {email}
  {city}, den {date}¶Unterschrift: {professional}
  {doc}¶LANR {licence}¶{adr}
  {doc}, FMH {fach}, [ZSR|GLN] {licence}
  {hospital} · {adr} · {url}¶Bankverbindung: {organisation=Sparkasse}, IBAN {account}
  Geschäftsführung: {name}, {name}¶Sitz der Gesellschaft: {city}
  {professional}, [Pflegefachkraft|Stationsleitung|DGKS|Physiotherapeutin|M.Sc.|MBA], {date}
  Befundet: {doc}¶Gedruckt {date} {time}¶Anlagen: Medikationsplan, Labor
prose: |
  Nach [§|Art.|Nr.|Abs.|Ziffer] {reference} [des|der] {term} ist die {Word} {word}.
  Die {term} wurde mangels {Word} [verworfen|zurückgewiesen|zugelassen] (vgl. [S.|Rn.|Bl.] {reference}).
  Die [Verordnung|Richtlinie|Norm] [Nr. |]{reference} [regelt|ändert|betrifft nicht] die {term}.
  {term}. {term}. {Word} {word}. [Abgelehnt|Stattgegeben].
  {organisation} [widersprach|folgte] der {term} unter Verweis auf [§|Art.] {reference}.
  Mit Urteil vom {date} wies das Gericht die Klage ab (Az. {case}); die Kosten des Verfahrens trägt der Kläger.
  Die Beschwerdeführerin, {patient}, eine {nationality} Staatsangehörige, wurde {date} geboren und lebt in {city}.
  In dem Rechtsstreit {patient} gegen {organisation} hat die Kammer durch Richterin {professional.family} für Recht erkannt:
  Der Angeklagte {patient.family} wird wegen Betruges zu einer Geldstrafe von {amount} verurteilt.
  Prozessbevollmächtigter: Rechtsanwalt {professional}, {adr}.
  Der Zeuge {name.family} gab an, das Fahrzeug {vehicle} gegen {time} Uhr nahe {place} gesehen zu haben.
  Nach § {1..900} Abs. {1..4} Satz 2 [BGB|ZPO|StGB|ABGB] setzt der Anspruch ein Verschulden des Schuldners voraus.
  Die Revision rügt eine Verletzung von Art. {1..20} des Grundgesetzes und der Europäischen Menschenrechtskonvention.
  Der Senat teilt die Auffassung der Vorinstanz, wonach der {sache} der Beklagten keine Wirkung entfaltet.
  Gegen den Bescheid ([Absender|Behörde]: {organisation}) erhob {pat} am {date} Widerspruch.
  Der Antragsteller befand sich {span} in Untersuchungshaft und wurde danach nach {country} abgeschoben.
  Staatsanwältin {professional} beantragte eine Freiheitsstrafe von {2..9} Jahren.
  Aus der {date} geschlossenen Ehe stammen die {relative=Tochter} {name.given} und der {relative=Sohn} {name.given}.
  Das {organisation=Bundesverwaltungsgericht} hob die Entscheidung {when} auf und verwies die Sache zurück.
  Bitte überweisen Sie {amount} bis zum {date} auf das Konto {account}.
  Ihr {sache} ist bei uns eingegangen und wird unter dem Geschäftszeichen {case} geführt.
  Halten Sie bei Rückfragen Ihre [Kundennummer|Personalnummer|Matrikelnummer] {number} bereit.
  Gegen diesen Bescheid kann innerhalb eines Monats nach Bekanntgabe Einspruch eingelegt werden.
  Hiermit kündige ich meinen Vertrag mit {organisation} fristgerecht zum {date}.
  Ihre Ansprechpartnerin {name} erreichen Sie von {time} bis {time} Uhr unter {phone}.
  Die steuerliche Identifikationsnummer lautet {national_id}.
  Wie {organisation} am {weekday} mitteilte, sollen am Standort {city} rund {100..900} Stellen wegfallen.
  „Wir brauchen mehr Mut bei {feld} und {feld}“, sagte {name} am Rande der Tagung in {city}.
  Bürgermeister {name} ({organisation=SPD}) verteidigte den {sache} gegen die Kritik der Opposition.
  Bei einem Brand in der {street} wurde ein {age}-jähriger {sex=Mann} verletzt; der Schaden liegt bei {amount}.
  Der {nationality} Präsident {name} reist {when} zu Gesprächen nach {country}.
  In {region} führten Sturm, Regen und Schnee zu Behinderungen auf Straßen und Schienen.
  {organisation} übernimmt für {amount} den Konkurrenten {organisation}.
  {name.family} traf in der {2..89}. Minute zum 2:1 und sicherte der Mannschaft den Sieg.
  Die Regierung will die Ausgaben für {feld} um {2..15} Prozent erhöhen, doch die Länder zögern.
  Der {sache} sorgt bei Anwohnern, Vereinen und Betrieben seit Monaten für Ärger.
  Nach Angaben von {name}, Sprecher bei {organisation}, ist die Ursache noch offen.
  {name} ({age}), {occupation} aus {city}, engagiert sich seit Jahren für {feld}.
  {name} (* {date} in {city}; † {date} in {city}) war eine {nationality} {occupation}.
  Als {relative=Sohn} eines {occupation=Kaufmanns} wuchs {name.family} in {region} auf und studierte {feld}.
  {date} heiratete er {name}, mit der er nach {country} auswanderte.
  Von {date} bis {date} war sie bei {organisation} für {feld} zuständig.
  Ihr Roman „[Das Ende des Sommers|Die Stille im Haus|Salz und Asche]“ erschien {date} und wurde mehrfach übersetzt.
  Nach dem Zweiten Weltkrieg wurden Kirche, Rathaus und Brücke im alten Stil wieder aufgebaut.
  Die Gemeinde {city} liegt unweit vom {place} und zählt {1..30}.{###} Einwohner.
  {name.given} stellte die Tasse auf den Tisch und sah aus dem Fenster in den Hof.
  „Komm endlich, {name.given}!“, rief die {sie} von der Treppe.
  Der Wind trieb Blätter über den Platz, und irgendwo hinter dem Wald schlug eine Glocke.
  Als {name.given} und {name.given} in {city} aus dem Zug stiegen, war es längst Nacht.
  Herr {name.family} nahm Hut und Mantel, löschte das Licht und zog die Tür ins Schloss.
  Auf der Wiese am Bach standen Pferde, darüber kreiste ein Vogel in der Sonne.
  Eine alte {sex=Frau} verkaufte auf dem Markt Äpfel, Käse, Fisch und Blumen.
  Hintergrund: {dx} zählt zu den häufigsten Ursachen für Einschränkungen der Lebensqualität.
  Methoden: {span} wurden {40..900} Teilnehmende am {hospital} eingeschlossen.
  Ergebnisse: Das Risiko war in der Kontrollgruppe erhöht (OR {1..3},{##}; p < 0,05; n = {30..2000}).
  Die Auswertung erfolgte mit SPSS, Kaplan-Meier-Schätzer, Cox-Regression und Mann-Whitney-U-Test.
  Wie {name.family} et al. ({date=2014}) zeigten, steuert TP53 die Antwort der Zelle auf Schäden im Erbgut.
  Die Proben wurden zentrifugiert ({organisation=Eppendorf}, {city}, {country}) und im Western Blot untersucht.
  Die Studie wurde von {organisation} mit {amount} gefördert.
  Das Verhältnis von {feld} und {feld} steht im Mittelpunkt des dritten Kapitels.
  Der Vorstand legt der Versammlung den {sache} samt Anlage {1..9} zur Abstimmung vor.
  Gemäß Verordnung 2016/679 und DIN EN ISO 9001 sind Zweck, Umfang und Dauer der Verarbeitung festzuhalten.
  Öffnen Sie im Menü die Einstellungen und installieren Sie Version {1..9}.{1..12}.{0..9}.
  Viele {nationality=Österreicher} und {nationality=Deutsche} verbringen die Ferien in {country}.
  Die Ausstellung ist bis {date} zu sehen, der Eintritt kostet {amount}; Näheres unter {url}.
  Weder Preis noch Qualität der Ware entsprachen den Erwartungen der Kundschaft.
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
  {Word} für {Word}
  {Word} {Word} für {Word}
  {AAA}
  {AA}
  {AAAA}
  {Word} ({AAA})
