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
  {date.full}
  {date.full}
  {date.season}
  {mon}[.|] {yyyy}
  {m}/{yyyy}
  {yyyy}
when: |
  am {date}
  am {date}
  am {date}
  [seit|ab|bis] {date}
  im Jahr[e|] {date}
  [Anfang|Mitte|Ende] {date}
  {date}
  [am|seit|ab|bis|am] {dt}
span: |
  vom {date} bis [zum |]{date}
  [von |]{date}[ - |-| – ]{date}
  zwischen dem {date} und dem {date}
  vom {date.day} bis [zum |]{date.full}
  {date.day}[-|–| - |/]{date.full}
  [vom |]{date.short}[ bis |-| - |–]{date.full}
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
  [Mama|Papa|Stiefvater|Stiefmutter|Pflegemutter|Exmann|Ex-Frau|Lebenspartner|Schwägerin|Urenkel|Kindsmutter|Kindsvater|Opa|Halbbruder|Zwillingsschwester|Ehegatte|Schwiegermutter]
  [Tochter|Sohn|Ehefrau|Ehemann|Enkelin|Neffe|Partner|Tante]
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
  {baum}[str.|straße|weg|gasse|allee|steig|rain|damm|pfad|strasse][ | | |]{nr}
  [Am|Im|Zum|Beim|Auf dem|Hinterm] {baum}{lage} {nr}
  [Hamburger|Dresdner|Münchner|Wiener|Grazer|Basler|Zürcher|Aachener|Alte|Neue|Große] [Str.|Straße|Strasse|Landstr.|Gasse] {nr}[||/3|/2/14]
  [Frankfurter|Bremer|Stettiner|Gothaer|Bozner|Ulmer] [Ring|Weg|Platz|Damm|Chaussee] {nr}
  [Straße|Str.|Platz|Allee] [der Jugend|des Friedens|der Freiheit|der Republik|des 17. Juni] {nr}
  [Dr.-|Prof.-|Bgm.-|Von-|St.-]{family}-[Str.|Straße|Weg] {nr}
  [Goethe|Schiller|Mozart|Bismarck|Kant|Lessing|Industrie|Ring|Post|Wald|Feld][str.|str|straße][ |]{1..120}
  {flur} {1..60}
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
  [Landkreis|Kreis|Bezirk|Lkr.|Kanton] {city}
place: |
  [Bodensee|Chiemsee|Wörthersee|Schwarzwald|Harz|Allgäu|Rhein|Neckar|Arlberg|Engadin]
  [Kreuzberg|Schwabing|Altona|Favoriten|Oerlikon|Sylt|Rügen|Mallorca|Zillertal|Teneriffa]
  [Englischen Garten|Prater|Alexanderplatz|Olympiastadion|Schloss Schönbrunn]
  [JVA|Flughafen|Hauptbahnhof|Stadthalle] {city}
  {family}[park|see|-Kaserne]
saint: |
  [Marien|Elisabeth|Josef|Vinzenz|Anna|Georg|Hedwig|Johannes|Barbara|Martin|Franziskus]
  [Antonius|Bonifatius|Katharinen|Nikolaus|Clemens|Lukas|Markus|Agnes|Gertrauden|Michael|Ansgar|Laurentius|Rochus|Theresien|Petrus|Kilian|Ursula|Clara]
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
  {hospital.fem}
  {hospital.neut}
  {hospital.neut}
  {hospital.neut}
  {hospital.praxis}
  {hospital.praxis}
  {hospital.heim}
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
  {organisation.kasse}
  {organisation.kasse}
  {organisation.kasse}
  {organisation.kasse}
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
  {organisation.firma}
  {organisation.firma}
  {organisation.hilfe}
  {organisation.kasse}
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
  0 {%# ##} / {% ## ##}[| {##}|-0]
  0{%###}[/| / |-| ][{%## ## #}|{%# ## ##}|{% ## ##}|{%##-#}|{%## ###}]
  01[5|6|7]{#}[ |-|/| / ][{## ## ## ##}|{### ####}|{########}|{### ## ###}]
  (0{%###}) [{%###-###}|{%# ##-###}|{%#####}]
  07[6|8|9][ {### ## ##}|/{### ## ##}|{#######}]
  06[50|60|64|76|80][ |/|-][{#### ###}|{#######}|{## ## ###}]
  +[49|43|41][{%#########}|-{%##-###-####}| (0) {%# ### ## ##}| {%### ##-#}]
  0[30|40|69|89|1][ |/|-][{%## ## ###}|{%###-#####}|{%#######}]
  0800 {### ## ##}
fax: |
  {phone}
national_id: |
  {A##A##A##}
  {%# ### ### ###}
  756.{####.####.##}
  C{#A##A##A}
  P{#######}
  {national_id.sv}
  {national_id.sv}
record: |
  {%#######}
  {%#####}
  00{#######}
  {A-######}
  {%##.###.###}
  {%####/##}
  [{%####}|0{####}|{%# ## ###}|{%}'{###}'{###}|{AAA-######}|{A#######}|{%######}|{%#########}]
  [{%###}|{%##-###-##}|{%######}|{AA#####}|000{%#####}]
insurance: |
  {A#########}
  {A#########}
  80756{###############}
  {%#########}
  [{A ### ### ###}|{A#########}|{AA-###.###.###}|{%##/######-A}|{%.###.###.##}]
account: |
  DE{## #### #### #### #### ##}
  DE{####################}
  AT{## #### #### #### ####}
  CH{## #### #### #### #### #}
  {%########}
  [{%#####-#}|{%#-######-#}|{%## ### ###}|DE{## #### #### #### #### ##}]
licence: |
  {%########}
  {A######}
  7601{#########}
  {A###AA##A##}
  {%####-##}
  [{%########}|{%########}|{%####}|{A ####.##}|{yy}-GBR-{######}]
vehicle: |
  {A-AA %###}
  {AA-A %##}
  {AAA-AA %#}
  {AA %#####}
  W-{%#### A}
  [{AA-AA ###}|{A-A %###}|{AAA-A %#}|{AA AA %###}|{AA-%## AA}|{AA ### ###}]
device: |
  {AAA######A}
  {%#######}
  {AA-####-####}
  {A##A#####}
  {######-AA}
  [{%######}|{%#########}|{AA#######A}|{%#-######}|{AA-#######}|{#A##AA###}|{AAA ######}]
case: |
  {%########}
  {yyyy}{######}
  {A}[/|-| ]{%####}/{yy}
  {%####}/{yyyy}
  {1..30} [O|C|Js|K|Ob|BvR|ZR] {1..999}/{yy}
  {AA-####-#####}
  {%######}
  [E|H|Z|J|B|C|M][{yy}-{#####}|/{yyyy}/{%####}|-{%###}-{yy}| {%###}/{yy}|{yyyy}.{%####}]
  [{%#######}|{%#########}|{%### ####}|{yy}/{######}|{####-######}|{%##}/{yy}]
  [CT|MR|US|LAB|OP|KO|AU][{##########}|-{yy}-{######}|{yyyy}-{####}]
number: |
  {%#####}
  {AA######}
  {###-###-###}
  {A-####}
  {##/#####}
  [{#AA#-##AA}|{A#A#-AA##-#AA#}|{AA##-###}|{##-##-####}|{%#######}|{yyyy}-{####}|{%###}]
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
  [Dr.med.|Dr|Prof.|Doz.|DDr.|Dr. Dr.|Dr. med. dent.|Dr. rer. nat.|Dr. phil.|Dr. medic|dipl. med.|Mag.|Mag.a|MUDr.|apl. Prof. Dr.|Dr. med. habil.]
  [HA|HÄ|CA|CÄ|FA|FÄ|LOA|EOA|NA|Fr.|Hr.] Dr.
doc: |
  {dr} {professional}
  {dr} {professional}
  {dr} {professional.family}
  {dr} {professional.last}
  {dr} {professional.short}
pat: |
  [Herr|Frau] {patient.family}
  [Herr|Frau] {patient.family}
  [Hr.|Fr.] {patient.family}
  [Herr |Frau |]{patient}
  {hf} [{patient.family}|{name.last}|{patient.letter}]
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
  [Morbus|M.|Mb.] [Sudeck|Perthes|Osgood-Schlatter|Ledderhose|Forestier|Paget|Bowen|Darier|Behçet|Still|Wegener|Horton|Osler|Fabry|Gaucher|Pompe|Meulengracht|Whipple|Hirschsprung|Werlhof|Kahler|Boeck|Conn|Pick|Huntington|Binswanger]
  [Down|Turner|Klinefelter|Ehlers-Danlos|Brugada|Dressler|Leriche|Budd-Chiari|Zollinger-Ellison|Boerhaave|Ogilvie|Goodpasture|Alport|Churg-Strauss|Stevens-Johnson|Horner|Wallenberg|Lambert-Eaton|West|Rett|Tourette|Asperger|Kawasaki|Tietze|Löfgren][-| ]Syndrom
  [Colles-Fraktur|Smith-Fraktur|Jones-Fraktur|Hill-Sachs-Läsion|Morton-Neurom|Haglund-Ferse|Charcot-Fuß|Heberden-Arthrose|Merkelzellkarzinom|Klatskin-Tumor|Wilms-Tumor|Burkitt-Lymphom|Quincke-Ödem|Reinke-Ödem|Bell-Parese|Lewy-Körper-Demenz|Fuchs-Dystrophie|Fallot-Tetralogie|Lyme-Borreliose|Faktor-V-Leiden|Meckel-Divertikel|Bartholin-Abszess]
  [Mamma|Kolon|Sigma|Magen|Pankreas|Urothel|Zervix|Larynx|Ösophagus|Endometrium|Prostata]-[Ca|CA|Karzinom]
  [Hallux valgus|Ulcus cruris|Spina bifida|Placenta praevia|Otitis media|Angina tonsillaris|Tinea pedis|Lichen ruber|Myasthenia gravis|Anorexia nervosa|Cor pulmonale|Steatosis hepatis|Fibula-Fx|Radiusfraktur loco typico|Thalamusblutung|Ponsinfarkt|Rotatorenmanschettenruptur|Bronchiektasen|Presbyakusis|Hyponatriämie|Sarkopenie]
  {adx}
  {adx}
sym: |
  [Fieber|Husten|Auswurf|Atemnot|Dyspnoe|Schwindel|Übelkeit|Erbrechen|Durchfall|Obstipation|Nachtschweiß|Gewichtsverlust|Müdigkeit|Juckreiz|Schüttelfrost|Herzrasen|Sodbrennen]
  [Angst|Unruhe|Antriebsmangel|Grübeln|Schlafstörungen|Doppelbilder|Taubheitsgefühl|Kribbeln|Tremor|Gangunsicherheit|Ödeme|Hämaturie|Nykturie|Teerstuhl|Heiserkeit|Appetitlosigkeit|Schwäche|Krämpfe]
  [Kopf|Rücken|Brust|Oberbauch|Flanken|Gelenk|Ruhe|Nacken]schmerzen
med: |
  [Ramipril|Metoprolol|Bisoprolol|Amlodipin|Candesartan|Torasemid|Simvastatin|Pantoprazol|Metformin|L-Thyroxin|ASS|Allopurinol|Prednisolon|Ibuprofen|Metamizol|Tilidin|Mirtazapin|Quetiapin|Sertralin|Ceftriaxon|Heparin|Cisplatin|Rituximab]
  [Marcumar|Xarelto|Eliquis|Clexane|Novalgin|Tavor|Beloc zok|Concor|Lasix|Pantozol|Euthyrox|Lantus|Jardiance|Keppra|Lyrica|Targin|Voltaren|Dafalgan|Thrombo ASS|Movicol|Unacid|Tazobac|Spiriva|Foster|Madopar|Zofran|Sortis|Dekristol|Mexalen|Temesta]
  [Aspirin|Plavix|Brilique|Efient|Lixiana|Pradaxa|Falithrom|Sintrom|Marcoumar|Fragmin|Innohep|Arixtra|Delix|Atacand|Diovan|Exforge|Norvasc|Dilatrend|Nebilet|Cordarex|Digimerck|Aldactone|Esidrix|Ebrantil|Catapresan|Corvaton|Nitrolingual|Crestor|Ezetrol|Entresto|Forxiga|Torem]
  [Januvia|Janumet|Trulicity|Ozempic|Mounjaro|Toujeo|Tresiba|Levemir|Humalog|Fiasp|Actrapid|Protaphane|Nexium|Antra|Paspertin|Motilium|Buscopan|Vomex|Imodium|Laxoberal|Dulcolax|Bifiteral|Kreon|Salofalk|Ursofalk|Iberogast|Lefax|Kalinor|Ferro sanol|Ferinject|Calcimagon|Vigantol|Prolia]
  [Arcoxia|Celebrex|Parkemed|Seractil|Irfen|Ponstan|Minalgin|Ben-u-ron|Nurofen|Tramal|Valoron|Palexia|Oxygesic|Palladon|Hydal|Sevredol|Durogesic|Norspan|Temgesic|Dipidolor|Sirdalud|Lioresal|Fortecortin|Decortin|Urbason|Aprednislon|Fenistil|Tavegil|Aerius|Symbicort|Trimbow|Anoro|Berodual|Sultanol|Atrovent]
  [Cipralex|Zoloft|Trevilor|Cymbalta|Elontril|Trittico|Saroten|Insidon|Remeron|Seroquel|Abilify|Risperdal|Leponex|Haldol|Dipiperon|Eunerpan|Atosil|Dominal|Truxal|Valium|Rivotril|Seresta|Praxiten|Stilnox|Distraneurin|Ritalin|Elvanse|Lamictal|Orfiril|Vimpat|Aricept|Exelon|Axura|Neupro|Sifrol|Akineton]
  [Augmentin|Co-Amoxi|Zinnat|Rocephin|Meronem|Zienam|Tavanic|Ciprobay|Avalox|Klacid|Sobelin|Zyvoxid|Monuril|Diflucan|Zovirax|Tamiflu|Paxlovid|Humira|Enbrel|Remicade|Cosentyx|Dupixent|Keytruda|Opdivo|Avastin|Herceptin|Ibrance|Xeloda|Xtandi|Revlimid|Neulasta|Zometa|Eylea|Arterenol|Akrinor|Ultiva|Esmeron|Naropin|Syntocinon]
  [Valsartan|Lercanidipin|Spironolacton|HCT|Xipamid|Apixaban|Clopidogrel|Atorvastatin|Sitagliptin|Gabapentin|Pregabalin|Levetiracetam|Melperon|Zopiclon|Lorazepam|Venlafaxin|Lithium|Oxycodon|Hydromorphon|Macrogol|Tamsulosin|Letrozol|MTX|Vancomycin|Pip/Taz|Amoxi|Ibu|PCM|MCP|Panto|Predni|Meto|Cipro|Propofol]
dose: |
  {med} [2,5|5|10|20|40|47,5|100|500|1000][ mg|mg| µg|] [1-0-0|1-0-1|0-0-1|1-1-1|1/2-0-0|1-0-0-0|2x tgl.|b. Bed.|i.v.|s.c.|z. N.]
  {med} [retard |forte |comp. |akut |mite |plus |Hexal |ratiopharm |AL |1A Pharma |Sandoz |Mepha |Stada |Genericon |||][5|10|25|75|150|300|600|875/125|10/5|16/12,5|100/25|50/1000|160/4,5] {schema}
  {med} {schema}
test: |
  [Sonographie|Echokardiographie|Gastroskopie|Koloskopie|Bronchoskopie|Computertomographie|Kernspintomographie|Lumbalpunktion|Biopsie|Ergometrie|Lungenfunktion|Koronarangiographie|Szintigraphie|Blutgasanalyse|Mammographie|Röntgenaufnahme|Duplexsonographie|Histologie|MRT|CT]
  [Spiroergometrie|Polygraphie|Zystoskopie|Kolposkopie|Audiometrie|Funduskopie|Dermatoskopie|Manometrie|Knochendichtemessung|Uroflowmetrie|Stanzbiopsie|Angiographie]
op: |
  [Appendektomie|Cholezystektomie|Hysterektomie|Hemikolektomie|Osteosynthese|Hüft-TEP|Stentimplantation|Kardioversion|Radiatio|Chemotherapie|Sectio|Arthroskopie|Portanlage|Dialyse|Neck dissection|Whipple-Operation|Hartmann-Operation|Hernioplastik nach Lichtenstein|Fundoplicatio nach Nissen|Billroth-II-Resektion]
organ: |
  [Leber|Milz|Pankreas|Gallenblase|Nieren|Harnblase|Lunge|Herz|Aorta|Schilddrüse|Magen|Darm|Uterus|Prostata|Mediastinum|Zwerchfell|Lymphknoten|Pleura|Hirnstamm|Kleinhirn]
  [Kopf|Hals|Haut|Zunge|Rachen|Thorax|Abdomen|Becken|Wirbelsäule|Schulter|Ellenbogen|Hand|Finger|Hüfte|Knie|Wade|Ferse|Fuß|Stirn|Auge|Ohr|Steiß|Rippen|Leiste|Hornhaut]
fund: |
  [Erguss|Infiltrat|Stauung|Raumforderung|Blutung|Fraktur|Stenose|Rezidiv|Metastasen|Abszess|Narbe|Zyste|Knoten|Rötung|Schwellung|Hämatom|Nekrose|Thrombus|Konkrement|Verkalkung|Malignität|Ischämie|Fistel|Belag|Riss|Herd|Schatten]
lab: |
  [Hb|Leukozyten|Thrombozyten|CRP|Kreatinin|Harnstoff|Natrium|Kalium|Quick|INR|GOT|GPT|Gamma-GT|LDH|TSH|HbA1c|Troponin T|Ferritin|Lipase|PSA|CA 19-9|NT-proBNP|Eisen|Glukose][ |: ][{1..20},{#}|{10..450}|{1..12}.{##}|{%###}][ mg/dl| mmol/l| U/l| g/dl|/nl| %| ng/ml|]
  {alab}[ | |: |=][{1..30},{#}|{1..30}.{1..9}|{10..450}|{1900..2100}|{10..300}'000][| G/l| µmol/l| mg/l| pg/ml| U/l| +| ↑]
  {alab} {1..200}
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
  [Dg.|Dx|Th.|Proc.|Prozedere|Empf.|Bef.|Klin. Angaben|Rechtfertigende Indikation|Technik|Noxen|Vormedikation|Lokalbefund|Psychopathologischer Befund|Pflegeplanung|Ressourcen|Maßnahmen|Evaluation|Nahziel|Biografie|Sozialmedizinische Leistungsbeurteilung|Austrittsmedikation|Persönliche Anamnese|Frühere Krankheiten|Kritischer Befundbericht|Nachtrag|Epikrise und Ausblick]
titel: |
  [Arztbrief|Entlassungsbrief|Vorläufiger Entlassungsbericht|Austrittsbericht|Befundbericht|Ambulanzbrief|Operationsbericht|Pflegebericht|Verlegungsbrief|Konsiliarbefund|Ärztliches Attest|Überweisung|Notfallprotokoll|Tumorboard-Protokoll]
  [Kurzbrief|Kurzarztbrief|Entlassbrief|Patientenbrief|Sprechstundenbericht|Pflegeüberleitung|Überleitungsbogen|Sturzprotokoll|Wunddokumentation|Narkoseprotokoll|Geburtsbericht|Therapiebericht|Reha-Entlassungsbericht|Durchgangsarztbericht|Gutachten|Telefonnotiz|Aktenvermerk|Medikationsplan|Endbefund|Kostengutsprachegesuch]
  [A R Z T B R I E F|B E F U N D|K O N S I L|E P I K R I S E|A T T E S T|K O P I E|ENTWURF|EILT|VERTRAULICH]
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
  {street}[ |,|, ]{postcode} {city.more}
  {street}, {postcode} {city} {region.kanton}
tel: |
  [Tel.|Tel.:|Telefon:|Telefon|T|Fon|Mobil:|Durchwahl] {phone}
  [Tel|tel.|Handy|Natel|Festnetz|Mobil|Rufnr.|Tel.-Nr.|Telefonnummer|Ruf|Tel. priv.|Tel. G|Zentrale|Sekretariat]{sp}{phone}
kontakt: |
  {tel}
  {tel}[, |¶| · ][Fax|Fax:|Telefax:|F] {fax}
  {tel}¶[E-Mail:|Mail:|E-Mail] {email}
  {email}¶{url}
  {tel}[ |, | / ][Fax|Fax:|F] {fax.ext}
fname: |
  [Name|Patient|Patientin|Pat.|Patientenname|Betrifft|Betr.|Versicherte|Bewohner|Name, Vorname]: [{patient}|{patient.listed}]
  [Nachname|Name|Familienname]: {patient.family}{s}Vorname: {patient.given}
fgeb: |
  [Geburtsdatum|Geb.-Datum|Geboren|geb. am|Geb.][:|] {date}
fid: |
  [Pat.-Nr.|Patienten-ID|PID|Patientennummer|Aktennummer|PIZ][:|] {record}
  [Fall-Nr.|Fallnummer|Fall|Aufnahmenummer|Aufnahmezahl|FID|Auftrags-Nr.|E-Nr.|Befund-Nr.][:|] {case}
  [Versichertennummer|Vers.-Nr.|KVNR|Policen-Nr.][:|] {insurance}
  [AHV-Nr.|Ausweis-Nr.|Steuer-ID]: {national_id}
  [Pat.-ID|Pat-ID|PatID|PatNr|Pat.Nr.|Pat. Nr.|Patientennr.|Patienten-Nr.|PID|PAT-ID|MPI|ID]{sp}{record}
  [Bew.-Nr.|Bewohnernummer|Klienten-Nr.|Klientennummer|Kartei-Nr.|KG-Nr.|Krankenblatt-Nr.|Archiv-Nr.|Stamm-Nr.|EDV-Nr.|I-Zahl|Akte]{sp}{record}
  [Aufn.-Nr.|Aufn.Nr.|Aufnahme-Nr.|AZ|Fall-ID|FallNr|Fallnr.|Fallzahl|Fall|Ambulanz-Nr.|OP-Nr.|Geburtenbuch-Nr.|Einsatz-Nr.|Protokoll-Nr.]{sp}{case}
  [Auftrag|Auftragsnr.|Labor-Nr.|Lab.Nr.|Proben-ID|Probennummer|Barcode|Eingangs-Nr.|Journal-Nr.|Histo-Nr.|Präparat-Nr.|Acc.-Nr.|Accession|Unters.-Nr.|Anforderung]{sp}{case}
  [KV-Nr.|KVNr|Vers.Nr.|Vers-Nr|eGK|eGK-Nr.|Krankenversichertennummer|Mitgliedsnummer|Versicherungsschein-Nr.|Polizze|Police|Karten-Nr.|VeKa-Nr.|EHIC]{sp}{insurance}
  [SV-Nr.|SVNR|SVNr.|VSNR|SV-Nummer|Sozialversicherungsnummer|RV-Nr.|RVNR|Rentenversicherungsnummer|Soz.Vers.Nr.]{sp}{national_id.sv}
  [AHV|AHV-Nr.|AHV-Nummer|AHVN13|Sozialvers.-Nr.]{sp}{national_id.ahv}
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
  {fid}
  {fid}
  {fnum}
  [Kasse|KK|KT|Kostentr.|Pflegekasse|Garant|UV-Träger]{sp}{organisation.kasse}
  [Einweiser|HA|Behandler|Anf. Arzt|Befunder|Fallführung|Zuständig|Therapeutin|Erfasst von]{sp}{arzt}
  [Station|Stat.|Abt.|OE|Fachbereich|Kostenstelle]: {stat}
  [Geburtsname|Geb.-Name|Mädchenname|Ledigname]: {name.last}
  [Notfallkontakt|Bezugsperson|Zu verständigen|Vertrauensperson]: {relative} {wer}, {phone}
  [Konfession: ev.|Konfession: röm.-kath.|Klasse: Allgemein|Status: Rentner|Wahlleistung: Zweibett|Isolation: Nein|Priorität: Routine|Fallart: Ambulant|REA: Ja]
  [PLZ/Ort|PLZ Ort|Wohnort]{sp}{postcode} {city}
  [Straße|Str./Nr.|Strasse]: {street}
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
  {hospital.praxis}¶{doc} · {doc}¶{street} · {postcode} {city.more}¶{kontakt}
  {hospital.praxis} | {street} | {postcode} {city}¶T {phone} | F {fax} | {url}¶¶{titel}
  {hospital.neut}¶Abt. f. {fach}¶Vorstand: {doc}¶{adr}¶{titel} vom {date.full}
  {hospital.fem} – {stat}¶{titel}¶{patient.turned}, {geb} {date.full}, {fid}
  {hospital.neut}, {abt}¶{city}, {date.full} / {professional.hdz}¶{patient.turned}, {date.full}, {adr}¶{fid} / {fid}
  {hospital.labor}¶{adr}¶Einsender: {hospital.praxis}¶{fid}¶Eingang {date.full} Ausgang {date.full}
  {titel} {hospital.heim} {zi}¶Bew.: {patient.listed} geb. {date.full} PG {1..5} Bew.-Nr. {record}
  {hospital.dienst}¶Leistungsnachweis {date.month}¶Klient: {patient}, {alter}¶{adr}¶{f}
  Datum→Zeit→Bericht→Hdz.¶{date.short}→{time}→{notiz}→{professional.hdz}¶{date.short}→{time}→{notiz}→{professional.hdz}
  Übergabe {stat} {wd} {date.short} {schicht}¶{zi} {patient.turned} {alter} {adx}¶{zi} {name.last} {alter} Z.n. {aop}
  #{record} {patient.turned} {date.full} {organisation.kasse} {insurance}¶Dauerdiagnosen: {adx}, {adx}
  {patient.listed} ({record}) *{date.full} {sex.letter}¶Karteikarte {span}
  Name:{patient.listed} Geb.:{date.full}({age}J) {sex.letter} PID:{record}¶{street},{postcode} {city} Kasse:{organisation.kasse}
  Patient{patient}Geburtsdatum{date.full}Fallnummer{case}¶Untersuchung{atest}Datum{date.full}
  {titel}{hospital.neut}Seite 1/{1..4}¶Pat.-Nr.{record}Aufnahme{date.full}Station{stat}
  Telefonnotiz {wd} {date.short} {time}¶Anrufer: {wer} ({relative})¶für: {doc}  angenommen: {pfl}¶Rückruf: {phone}
  Von: {name} <{email}>¶An: {email}¶Datum: {date.full}, {time}¶Betreff: [AW: |WG: |Re: |][Rezept|Termin|Frage zu {med}]¶¶[Hallo|Guten Tag|Grüß Gott|Grüezi] {hf} {professional.last},
  Am {date.full} um {time} schrieb {professional} <{email}>:¶> Liebes Praxisteam,
  FAX¶An: {hospital}, {stat}¶Fax-Nr.: {fax}¶Von: {arzt}, {dw}¶Seiten: {1..9}¶Betr.: {patient}
  Konsil {fach} [Routine|Notfall|dringlich]¶Von: {stat} An: {stat}¶Anforderer {arzt}, {dw}¶{fname} {fid}
  OP-Protokoll Saal {1..9} {date.full}¶{patient.listed} {fid}¶Operateur {arzt}¶Assistenz {arzt}, {arzt}¶OP-Pflege {pfl}¶ASA {1..4}, ITN, Rückenlage
  {organisation.hilfe} Notfallprotokoll¶Einsatz {case} {date.full} RTW {vehicle}¶Alarm {time} Eintreffen {time}¶Pat. {patient.listed} {date.full}¶EO {adr}
  {hersteller} Geräteabfrage {date.full} {time}¶Patient: {patient.listed} ID: {record}¶Modell {AA##} Seriennummer {device}¶Implantiert {date.full}
  {patient.listed}  ID:{record}  {date.full} {time}¶{alter} {sex}¶HF {50..110}/min PQ {120..220} QRS {80..130} QT/QTc {360..420}/{400..470}¶25 mm/s 10 mm/mV Unbestätigter Befund
  {atest} vom {date.full} Acc. {case}¶{patient.turned} {sex.letter} *{date.full}¶Zuweiser: {arzt}, {city}¶MTRA: {pfl}
  [Tumorboard|Fallkonferenz|Teambesprechung|Hilfeplangespräch] {date.full}, Fall {1..9}/{10..20}¶Anwesend: {arzt} ({stat}), {arzt} ({stat}), {arzt}¶Protokoll: {pfl}
  Unfallmeldung an {organisation.kasse}¶{fname}¶{f}¶Betrieb: {organisation.firma}, {city}¶Unfalltag {date.full} {uhr}
  Medikationsplan für: {patient} geb. am: {date.full}¶ausgedruckt von: {hospital.praxis}¶{adr}¶Wirkstoff→Stärke→Form→morgens→mittags→abends
  {hf} {patient.turned}, SVNR {national_id.sv}¶{street}, {postcode} {city}¶{titel}, Aufnahmezahl {case}
  Geburtsbericht {hospital.neut}¶{relative=Mutter}: {patient}, geb. {name.last}¶{relative=Kind}: {name.given}, {sex}, *{date.full} {time}¶Hebamme {pfl}
  {titel}¶{f} | {f}¶{fname} | {fgeb}¶{fnum}
  {organisation.kasse}¶{adr}¶¶Ihr Zeichen: {case}¶Es schreibt Ihnen: {name}¶{tel}¶{date.full}
  Therapieverlauf [Physio|Ergo|Logo|Psychotherapie]¶{patient.letter}, {alter}, Chiffre {number}¶Sitzung {1..12}/24 am {dt}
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
  {test} vom {dt}: [Kein Nachweis von|V.a.|Unverändert] {fund}.
  {test} ({date}): {organ} unauffällig.
  {date}: {op}, anschließend {med}
  {date} - {date} {2..8} Zyklen [FOLFOX|R-CHOP|Carboplatin/Paclitaxel|BEACOPP]
  Labor [vom|am] {date}: {lab}, {lab}, {lab}
  Im Vergleich zur Voruntersuchung vom {dt} {fund} rückläufig.
  Am {dt} führten wir komplikationslos die {op} durch.
  Wiedervorstellung am [{weekday}, den |]{date} um {time} Uhr bei {doc}.
  Termin zur {test}: {date}, {time} Uhr, bitte nüchtern.
  Wir konnten [Herrn|Frau] {patient.family} am {dt} in gebessertem Zustand nach Hause entlassen.
  {p} verstarb am {dt} um {time} Uhr im Beisein der {sie}.
  Seit {date.season} zunehmend {sym}.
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
  Schrittmacher ({hersteller}), [SN|Seriennummer|Serien-Nr.] {device}, implantiert {date}.
  Pumpe mit der Gerätenummer {device} ausgelesen.
  Studieneinschluss {when}, Probandennummer {number}.
  Identität geprüft, [Personalausweis|Reisepass] {national_id}.
  Führerschein Nr. {licence} wurde abgegeben.
  Rezept an die {hospital} übermittelt.
  Aufklärung am {dt} durch {professional} erfolgt.
  Entbindung eines {sex=Knaben} am {dt}, {2500..4200} g, Apgar 9/10/10.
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
  {adx}, {adx}, Z.n. {aop} {li}
  [V.a.|DD|Z.n.|St.p.|St.n.|A.e.|Bek.|Kein Anhalt f.] {adx}, {atest} [empf.|veranlasst|anmelden|o.B.]
  [VE|ND|Dg|Diag.|PA|Dauerdiagnosen]: {adx}, {adx}, {dx}, {adx}
  {atest}, {atest} u. {atest} [unauff.|ausstehend|angefordert|ohne Befund]
  {atest}: kein {fund} {li}, {aneg} frei
  Bei {adx} Indikation zur {aop}, Aufklärung erfolgt.
  {aop} {li} [komplikationslos|in ITN|in LA|in SPA|frustran|elektiv geplant], danach {stat}
  {apfl} [erledigt|beantragt|kontrolliert|nach Plan|lt. AO|weiter], {apfl} [morgen|offen|n. Bed.|nicht nötig]
  [ZVK|PVK|DK|BDK|SPK|Redon|Magensonde|Port|Arterie] [liegt|gezogen|neu|durchgängig|geblockt|ex], Tag {1..14}
  {aneg} {li} [frei|o.B.|unauff.|neg.|regelrecht], {aneg} [seitengleich|nicht beurteilbar|idem]
  Abd.: weich, kein DS, keine AWS, DG rege, NL bds. frei
  Pulmo: VAG bds., keine RG. Cor: HT rein, rhy., nf.
  [To do|Plan|Offen|P|Proc.]: {abk}, {abk}, {abk}
  {abk} ({abk}) [s.o.|s. Anlage|siehe Vorbrief|extern|n. Rspr.]
  {abk} u {abk} [heute|morgen früh|noch offen|wie besprochen]
  BE mit {alab}, {alab}, {alab}, {alab}
  {alab}/{alab}/{alab} [i.O.|im Normbereich|steigend|rückläufig|nachfordern]
  {alab}→{1..30}.{1..12}→[mmol/l|g/dl|G/l|mg/l]→{1..9}.{#} - {10..30}.{#}
  {alab} [von {10..300} auf {10..300}|{1..20}.{1..9} > {1..12}.{1..9}|max. {1900..2100}|zuletzt {1..28}.{1..9}], {lab}
  {lab} {lab} {lab}
  BGA: pH 7,{20..48}, pO2 {55..99}, pCO2 {30..65}, BE -{1..9}.{#}
  {vital}, {vital}, {notiz}
  {vital} {vital} {vital}
  {notiz}, {notiz}
  {notiz}. {notiz}. {notiz}.
  {schicht}: {notiz}, {notiz}
  [A|B|D|T|S|O|P]: {notiz}
  {zi}: {notiz}
  [Verlegt|Umzug|Übernahme] von {stat} auf {stat}, {zi}
  [Stat.|Station|Abt.] {stat}, {zi}, [Fensterplatz|isoliert|Monitor|Einzelzimmer]
  [Ad|Anmeldung|Konsil|Rücksprache|Info an|Vorstellung] {stat} [erfolgt|morgen|erbeten|wenn Bett frei]
  {ort} [informiert|verständigt|eingeschaltet|angefragt|ruft zurück|weiß Bescheid]
  [Kontakt|Fax an|Anfrage|Antrag|Info]: {ort}, {ort}
  Vom [Notdienst|Hausarzt|Pflegedienst|Heim|Rettungsdienst|Facharzt|Betriebsarzt|Sozialdienst] [geschickt|angemeldet|avisiert] wegen {sym}.
  [Zurück ins Heim|Ab ins Bett|Wieder im Haus|Kommt aus der Reha|War in der Apotheke|Heute im Krankenhaus|Noch im Spital|Will nach Hause], {notiz}
  {rolle} [informiert|verständigt|kommt noch|nicht erreichbar|entscheidet morgen], {notiz}
  Nach RS mit {rolle} {med} [pausiert|erhöht|abgesetzt|angesetzt].
  {prolle} und {prolle} [anwesend|informiert|im Zimmer|übernehmen]
  Übergabe an [Spätdienst|Nachtdienst|Pflege|Anästhesie|Station|Notarzt|Dienstarzt|Schockraumteam] erfolgt.
  {zeichen} [neg.|pos.|neg|+|fraglich], {zeichen} {li} [neg.|pos.|nicht prüfbar]
  {zeichen}/{zeichen}/{zeichen} [negativ|unauffällig|o.B.]
  [Kein|Positiver|Negativer|Angedeuteter] {zeichen}[-Test|] {li}.
  [Grad|Typ|Stadium] [I|II|III|IV|2|3|B|IIa] [nach|n.] {klass}
  {dx} ({klass} [I|II|III|2b|3|A|C])
  {klass} [1|2|3|II|III°|IV], {klass}-Klassifikation nicht anwendbar
  [OP|Versorgung|Technik|Vorgehen|Behandlung] [nach|n.|modifiziert nach] {technik} {li}
  Zunächst {technik}, bei Versagen {technik}[-Plastik|-OP|-Technik|].
  {instr} und {instr} [werden eingebracht|entfernt|angereicht|liegen bereit].
  Darstellung von {anat} und {anat}, Einsetzen: {instr}.
  {anat} {li} [intakt|geschont|verdickt|frei|nicht einsehbar|druckdolent]
  {fund} [an|Höhe|nahe|Bereich] {anat}, {2..40} x {2..30} x {2..20} mm
  {skala} {0..30}, {skala} {0..12}
  {skala}[:|] {1..12}/[12|15|24|28|30] [Pkt.|Punkte|bei Aufnahme|]
  {skala} von {2..28} auf {2..28} [verändert|Punkte|im Verlauf]
  [NRS|VAS|Schmerz|Schmerzen|Anspannung|Stimmung] {zehn}, [in Ruhe|nach Gabe|bei Belastung|nachts|zuvor] {zehn}
  [Apgar|APGAR] {4..9}[/|-]{7..10}/10, NA-pH 7,{10..38}, KU {32..37} cm
  [Kraft|KG|Faustschluss|Fußheber|Hüftbeuger] {li} {2..5}/5, Pallästhesie {0..8}/8
  [BK|Stanzen|LK|Kriterien|Wörter|Items] {1..6}/{6..12} [pos.|positiv|erfüllt|befallen]
  [Zyklus|Sitzung|Fraktion|Einheit|Gabe|Seite|Tag|Bild] {1..6}/{6..12}[|, Tag 1/8/15|, d1+8]
  [ROM|Ext/Flex|Abd/Add|ARO/IRO] {li} {0..30}/0/{10..140}, Schober 10/{12..15}, Ott 30/{31..34}
  GCS [15 (4/5/6)|14 (4/4/6)|11 (3/3/5)|8 (2/2/4)|3 (1/1/1)], Pupillen mittelweit, LR +/+
  [G|Gravida ]{1..5}[/| ]P{0..3}, {8..41}+{0..6} SSW, MM {1..9} cm, FW klar, I. SL
  Visus cc {li} 0,{%}, sph -{1..6}.25 cyl -0.75 A {5..175}°, IOD {10..21}/{10..12}
  [Zahn|Regio] [16|17|24|26|36|37|46|47] [mod|Vipr neg.|WKB|Perk. +], PSI {1..3}/{1..4}/{1..3}
  Beatmung: [BIPAP|ASB|PCV|SIMV] {14..26}/{5..12}, FiO2 0.{3..8}, I:E 1:2, Horovitz {120..400}
  Einfuhr {1500..2300}, Ausfuhr {1800..2100} ml, [Drainage|Sonde|Redon] {10..250}
  [Impedanz|Kalorienziel|Gewicht|DLP|Schritte|Heparin] {1900..2030} [|gesamt|lt. Protokoll]
  [Ziffer|Ziff.|EBM|GOP|Abrechnung:] 0{####}, {%####}[|, 0{####}| 0{####} {%####}]
  [GOÄ|GOZ|BEMA|UV-GOÄ] [1, 5, 250|{100..999}|{%###}], Faktor [1,8|2,3|3,5]
  [TARMED {##.####}|CHOP {##.##.##}|OPS {%-###.#}|LOINC {%###-#}|PZN {########}|HMV {##.##.##.####}|BK {%###}|ICD-O 8{###}/3|AO {%#-A%}]
  {A##.#}[ G| V| Z|] {dx}, {A##.##}
  [c|p|yp]T{1..4}[a|b|] [c|p]N{0..3} cM{0..1}, [UICC|FIGO|AJCC] [IA|IIB|IIIC|IV], Pn0
  [Färbung|Färbungen|Spezialfärbung]: [HE|PAS|EvG|Gram], [Ziehl-Neelsen|Berliner Blau|Kongorot|Papanicolaou|Grocott|Masson-Goldner|van Gieson|Warthin-Starry|May-Grünwald|Gomori]
  IHC: [CK7|CK20|CDX2|GATA3|SOX10|S100|p16|p53|CD34|MLH1|PAX8] pos., [Melan A|Vimentin|Desmin|Synaptophysin|E-Cadherin|Napsin A] neg.
  [I.|II.|III.|A)|b)] {organ}: [PE|Exzidat|Stanzzylinder|Resektat] von {2..40} mm, Block {1..4}.{1..12}
  [Hodgkin-Zellen|Paneth-Zellen|Lewy-Körper|Auer-Stäbchen|Mallory-Körper|Kerley-Linien|Schmorl-Knötchen|Osler-Knötchen|Heinz-Körper|Wickham-Streifen] nicht nachweisbar.
  {keim} [10^5 KBE/ml|reichlich|vereinzelt|nach Anreicherung|PCR neg.], {med} [S|R|I|sensibel]
  [Abstrich|Urinkultur|BK|Sputum|Screening]: {keim}, {keim}
  {dose}, {dose}, {dose}
  [Neu|Pause|STOP|Reserve|Bedarf|Dauermed.|Rp.]: {dose}
  {med} ({med}) [ab|aus|weiter|reduz.|ausschleichen], dafür {med}
  {med}→{schema}→[Tbl.|Kps.|Hub|Btl.|Amp.]→[Blutdruck|Herz|Magen|Schmerzen|Zucker|Schlaf]
  {med} [hilft nicht|gut vertragen|verweigert|nachbestellt|erhalten|ist alle|läuft], {med} [b.B.|dazu|entfällt]
  [Mit|Unter|Auf|Nach|Ohne] {med} [besser|Ausschlag|Übelkeit|stabil|schmerzfrei].
  VW mit {produkt} und {produkt}, Wunde {1..9}x{1..6} cm
  {produkt} [bestellt|verwendet|gewechselt|mitgegeben|nicht vorrätig], alternativ {produkt}
  {hersteller} [Schrittmacher|Prothese|Pumpe|Gerät|Implantat|System] [in situ|Typ {AA} {%##}|Modell {%###}|Gr. {1..12}], Funktion regelrecht
  [Gerät|Implantat|Material]: {produkt}, REF {###-###}, {3..40} [mm|Ch|Fr|G]
  [SM|ICD|CRT]-Abfrage ([Medtronic|Biotronik|Abbott|Boston|Microport|Vitatron]): [DDD|VVI|DDDR] {50..70}/130, Sensing {2..14}.{#} mV, Reizschwelle 0,{5..9} V
  [Sequenzen|Technik|Protokoll]: [T1 SE|T2 TSE|STIR|TIRM] [sag|cor|tra], [DWI|ADC|SWI|TOF|VIBE|HASTE], [Magnetom Aera|Ingenia|Signa|Skyra] 1,5 T
  Echo: LVEDD {40..62}, IVSd {8..15}, TAPSE {14..26}, E/A 0.{6..9}, MI I°, TI II°, sPAP {20..55}
  SR, HF {50..110}, [IT|LT|ST|ÜLT], R/S-Umschlag V3/V4, keine ERBS, QTc n. [Bazett|Fridericia] {390..470}
  [GFR|Risiko|Bedarf|Volumen|Score] nach [Cockcroft-Gault|CKD-EPI|Framingham|Harris-Benedict|Teichholz|Hadlock|Schwartz|Friedewald] berechnet.
  [Duke|Jones|McDonald|Rom-IV|Amsterdam|Mailand|Ottawa|Centor|Light|Atlanta|Berlin|Rotterdam]-Kriterien [nicht |]erfüllt.
  Gemäß [ESC|AWMF|DEGAM|STIKO|DGN|EULAR|KDIGO|NICE|AGO]-Empfehlung, analog [SPRINT|CROSS|FLOT|KEYNOTE-189|PARADIGM]-Studie.
  [U3|U5|U7a|U9|J1] altersgerecht, Gewicht P{3..97}, [Infanrix hexa|Prevenar|Priorix|Bexsero|Rotarix|Nimenrix] geimpft
  [Comirnaty|Spikevax|Shingrix|Repevax|Efluelda|Encepur|Twinrix|Gardasil] {li} OA i.m., {1..3}. Dosis
  Wohnt im [{1..5}. OG|EG|DG|Hochparterre|{1..4}. Stock], {5..30} Stufen, [Bad mit Wanne|Lift vorhanden|Schlüssel im Tresor|Achtung Katze]
  PG {1..5}, GdB {3..9}0, Merkzeichen [G|aG|H|B|RF], [MdE 20|EM-Rente|Bürgergeld|IV-Rente|Grundsicherung|Pflegegeld] beantragt
  Am {1..14}. [Tag|POD|Lebenstag|Zyklustag] {notiz}, ab der {2..12}. Woche Vollbelastung
  Fraktur der {3..6}.-{7..11}. Rippe {li}, {2..5}. ICR, [Th11/12|C6/7|L5/S1|BWK 12]
  seit {2..12}[d| Tg.| Wo.| Mon.|h] {sym}, {2..6}x erbrochen, {1..3}-{4..9} Stühle/d
  [Frühstück|Mittag|Abendbrot]: [Müsli|Semmel|Grießbrei|Kaiserschmarrn|Rösti|Wiener|Berliner|Quark|Pudding|Zwieback] und [Kaffee|Tee|Kakao|Saft|Cola], [1/2|1/4|3/4] Portion
  Nahm an [Bingo|Sitzgymnastik|Singkreis|Gottesdienst|Gedächtnistraining|Backgruppe|Morgenrunde|Zeitungsrunde|Skillsgruppe|Qigong] teil, danach im [Garten|Speisesaal|Foyer|Aufenthaltsraum].
  [Brille|Handy|Geldbörse|Zahnprothese|Ehering|Ausweis|Dosette|Impfpass|Mutterpass] und [Jacke|Tasche|Uhr|Schuhe|Ladekabel|Hörgeräte] [im Nachttisch|mitgegeben|im Safe|vermisst].
  Beim [Holzhacken|Fußball|Reiten|Rasenmähen|Rodeln|Klettern|Duschen|Einkaufen|Velofahren|Joggen] [umgeknickt|gestürzt|kollabiert|verletzt], [Hand|Knie|OSG|Schulter] {li}
  [Stark|Kurz|Frisch|Klein|Groß|Weiß|Schwarz|Braun|Rot|Lang|Hart|Fein] [begrenzter Herd|wirkender Belag|imponierende Läsion] am {anat}.
  [Ampel|Triage|MTS|Alarm|Priorität] [ROT|GELB|GRÜN|ORANGE|Blau], NACA {2..6}, ABCDE stabil
  [AW|WG|Re|Fwd]: [Termin|Rezept|Befund|Rückruf|Überweisung|Laborwerte|Krankmeldung|{med}]
  [Bitte|Danke|Achtung|Wichtig|Dringend|Leider|Erledigt|Hallo|Grüezi|Servus|Moin][,|!|:] {notiz}
  [Notfallmässige|Elektive|Erneute|Fußläufige|Geplante|Ungeplante|Prästationäre] [Zuweisung|Vorstellung|Aufnahme|Selbstvorstellung] bei {adx}.
  {kap}: {term}, {abk}
  [Nach RS mit|Nach Rspr. mit|In Absprache mit|Lt.|Laut|Auf AO von|Besprochen mit] {rolle} {arzt} {notiz}
  {rolle} {arzt} [informiert|verständigt|hinzugezogen|übernimmt|war da|tel. inf.], {notiz}
  {rolle} {professional.last} ({dw}) [bittet um Rückruf|sieht Pat. noch|ist einverstanden]
  Visite [mit |]{rolle} {professional.family}[ und|,| /] {rolle} {professional.last}: {notiz}
  {professional.last} [meint|sagt|will|empfiehlt|rät:] {atest} [abwarten|wiederholen|vorziehen]
  [Aufklärung|Nachsorge|Befundung|Vertretung|Dienst|Naht|Punktion] [macht|übernimmt|durch|heute] {arzt}.
  [Mit|mit] {pfl} [besprochen|abgesprochen|geklärt|telefoniert|gelagert|mobilisiert], {notiz}
  {pfl} [ruft an|kümmert sich|fährt hin|bestellt nach|weiß Bescheid|nimmt Blut ab|macht den Termin|fragt nach].
  [Bitte|Zettel an|Info an|Übergabe an|Rückfragen an|Weiter an] {pfl}[:|,] {notiz}
  {prolle} {pfl} [berichtet|meldet|dokumentiert]: {notiz}
  {notiz}, {notiz} ({pfl})
  {notiz}. [gez.|Hdz.|HZ|erl.|i.A.|dok.|//] {pfl}
  {notiz} [/|//|-|Hdz. |Kürzel ]{professional.hdz}
  {notiz}. {professional.short}[,|] {prolle}
  {dose} [gegeben|gestellt|verabreicht], Kontrolle {professional.hdz}/{professional.hdz}
  [Anwesend|Teiln.|TN|Team|Entschuldigt]: {arzt} ({stat}), {arzt} ({stat}), {pfl} ({prolle})
  [Teilnehmende|Besetzung|Dienst]: {professional.last}, {professional.family}, {professional.last} und {professional.family}
  [Operateur|Op.|OP]: {professional.last} [1. Ass.|Assistenz|Ass.]: {professional.family} [Anästh.|Narkose|Springer|Instr.]: {arzt}
  {rolle} {professional.last} {prolle} {professional.family} {prolle} {professional.last}
  [Anästhesie|Untersucher|Befunder|Pflege|Hebamme]{sp}{professional.family}/{professional.last}
  Dres. {professional.last}[ und | / |/| & ]{professional.family}, {city}
  Mein [Hausarzt|Orthopäde|Therapeut|Zahnarzt] ({professional.last}, {city}) hat mir {med} verschrieben.
  [ÜW|Überw.|Termin|Konsil] [Augen|HNO|Kardio|Ortho|Derma|Neuro] [Dr|Dr.|bei] {professional.last} {dt}
  {professional.last} ({rolle}) [hat|habe] {med} [angeordnet|abgesetzt|empfohlen].
  Supervision durch {professional.short} {rolle}, {stat}
  {relative} {wer} [zu Besuch|informiert|holt ab|hat angerufen|bringt Wäsche|übersetzt|war dabei], {notiz}
  {relative} ({name.given}) [am Telefon|an der Anmeldung|per Mail]: {sym} seit gestern
  {relative} {name.nick} [bitte anrufen|erreichbar|mobil|Tel.] {phone}
  {bezug} {wer} [hat den Schlüssel|fand sie am Boden|begleitet|kauft ein|rief den Notruf].
  {bezug} {hf} {name.last} [informiert|kommt morgen|stimmt zu], {tel}
  [Fragt|Ruft|Sucht] [immer wieder|nachts|oft] nach [{name.nick}|{name.given}|ihrem {relative=Mann} {name.given}|seiner {relative=Frau} {name.nick}].
  [Streit|Gespräch|Telefonat|Spaziergang|Konflikt] mit {wer}, danach [ruhiger|aufgewühlt|weinerlich|entlastet].
  {relative=Kinder}: {name.given} ({age}), {name.nick} ({age}) und {name.given} ({age})
  {relative} {name.given} ({alter}) [gesund|ebenfalls erkältet|lebt in {city}|hat {adx}]
  {relative} [mit|†|verst. mit|im Alter von] {age} [an |]{adx}, {relative} {adx}
  {patient.given} [hat gut mitgemacht|ist fieberfrei|war tapfer|mag nicht essen|kommt mit {relative=Mama}|zeigt Fortschritte].
  {name.nick} ist jetzt {age} [Monate|Wochen|Jahre] alt und [zahnt|fiebert|hustet|wächst gut].
  {patient}[,|] [geb.|geborene|verh.|verw.|gesch.|vormals|led.] {name.last}, {geb} {date.full}
  {patient.turned} {sex.letter} {alter} {adx}
  {patient.turned}[,|] {date.full}, {zi}
  {zi} {name.last}[,|] {alter}, {adx}, {notiz}
  {hf} {name.last} [isst wenig|schläft|lehnt ab|möchte duschen|wartet draußen|hat Besuch], {notiz}
  [Bew.|Pat.|Klientin|Kl.|Kundin|Vers.] {patient} ({age}) {notiz}
  [Klingeln bei|c/o|Schlüssel bei|Wohnt bei Fam.|Familie|Ehepaar] {name.last}, {street}
  [Polizei:|PK|PHM|POM|Insp.|Richter|Pfarrerin|Pastor|Notar|RAin|Sachbearbeiterin] {name.last} [war vor Ort|ist informiert|kommt {weekday}]
  [Hallo|Hi|Liebe|Lieber|Guten Morgen] {pfl}, kannst du bitte {med} nachbestellen? [LG|VG|Danke,|Gruß] {pfl}
  {date.short} {notiz}, {notiz}
  {date.short} {schicht}: {notiz}
  {date.short} {uhr} {notiz} {professional.hdz}
  ¶{date.short}[:| -|] {notiz}¶{date.short}[:| -|] {notiz}¶
  ¶{date.full} {notiz}, {notiz}¶
  {wd} {date.short} {notiz}
  {date.bare} {schicht} {notiz}
  [seit|am|ab|bis] {date.bare} {notiz}
  {atest} {dt}: {fund} {li}
  {atest} [v.|vom|am] {date.short} [o.B.|unauffällig|mit {fund}], {lab}
  {aop} {li} am {date.short}
  {aop} ({date.short}), {atest} ({date.short})
  [WV|Ko|Kontrolle|Termin|Nächster Termin|Entlassung|Aufnahme] {wd} {date.short}[| {uhr}|, {uhr}]
  [AU|Krankgeschrieben|Krankenstand|AUF 100 %|Sportbefreiung|Isolation] [bis|bis einschl.|bis und mit|ab|vorauss. bis] {dt}
  {med} [seit|ab|bis] {date.short} [pausiert|abgesetzt|{schema}|weiter]
  {med} {date.short}[-|–| - | bis ]{date.short}, dann {med}
  [Stationär|Urlaub|Reha|Beatmet|Kurzzeitpflege|Radiatio] [vom |]{date.day}[-|–| bis | - ]{date.short}
  Termine: {date.short}, {date.short} und {date.short}, jeweils {uhr}
  [Am|In der Nacht vom] {date.day}/{date.short} {sym}, am {date.day} wieder besser.
  {alab} {10..200} ({date.short}), {1..99} ({date.short})
  [ET|LP|EGT|Letzter Stuhlgang|Letzte Gabe|DK-Wechsel|Fäden ex|Sturz|OP|Port seit] {dt}
  Geplant für [den |]{dt} ist die {aop}.
  Ich war am {date.words} [bei Ihnen|in der Praxis|beim Röntgen] und habe noch {sym}.
  Z.n. {aop} {date.past}, {aop} {date.year}, {op} {date.past}
  {date.year} {op}, {date.year} {aop} {li}, {date.past} {adx}
  {adx} ([ED |seit |EM |]{date.past}), {adx} [seit|ED] {date.year}
  [St.p.|St.n.|Zust. n.] {dx} {date.year}[ und|,| +] {date.year}
  [Rauchstopp|Abstinent seit|Berentet seit|Menopause|Letzte Kolo|Tetanus zuletzt|Vollmacht von|Sectio|Voraufnahmen aus] {date.past}
  {date.year}[-|–| bis ]{date.year} {occupation} bei {organisation.firma}
  [Schon im|Zuletzt im|Seit|Ab|Ende|Mitte|Bis Anfang] {date.month} [{sym}|{atest}|wieder arbeiten|Reha]
  [Seit|Erstmals|Beginn] {date.season} {sym}, damals {med}
  {fid}, {fid}
  {fnum}
  {fnum}, {notiz}
  {patient.listed} {fid} {stat}
  [Auf dem Armband|Auf dem Etikett|In meinen Unterlagen] steht die Patientennummer {record}.
  [Akte|Patient Nr.|Pat.|Kartei] {record} [bitte aus dem Archiv holen|doppelt angelegt|zusammengeführt]
  [Probe|Röhrchen|Präparat|Abstrich|Auftrag|Vorbefund] [Nr. |]{case} [hämolytisch|nachgefordert|ist unterwegs|vom {dt}]
  [Bilder|Histo|Zytologie|Aufenthalt|Leistung] [unter|läuft unter|s.] {case}[|, {notiz}]
  Versichert bei {organisation.kasse}[, Nr.| unter|,|] {insurance}
  {organisation.kasse} {insurance} [gesetzlich|privat|Beihilfe|familienversichert|zuzahlungsbefreit]
  [Rentenantrag|Reha-Antrag|e-card|Pensionsantrag] mit [SV-Nr.|Versicherungsnummer der Rente|VSNR|RV-Nummer] {national_id.sv}
  {hersteller} [Aggregat|Sonde|Sensor|Pumpe|Gerät|Implantat] [SN|S/N|Ser.Nr.|Nr.] {device}
  [Sender|Hörgerät|Messgerät|Konzentrator|Notrufknopf|Leihgerät] {device} [defekt|getauscht|ausgegeben], Ersatz {device}
  [Rechnung|Mahnung|Kostenvoranschlag|Gutschein] {number} über {amount} [offen|bezahlt|storniert]
  [Erstattung|Pflegegeld|Zuzahlung|Taschengeld] von {amount} [auf Konto|an IBAN|über Kundenkonto] {account}
  [VU|Unfall|Auffahrunfall] mit [PKW|Motorrad|Lieferwagen|Roller] ({vehicle}) auf der {street.road} bei {city}
  [RTW|KTW|Taxi|Dienstwagen] {vehicle} [ab|an] {uhr}
  Beschluss {organisation.gericht}, [Az.|GZ|Aktenzeichen] {case.court}, vom {dt}
  [Rückruf|RR erbeten|Rückfragen|Erreichbar] [unter |über |]{phone}[| oder {phone}|, ab {uhr}]
  {stat} {dw}, {rolle} {dw}
  Bei Problemen {rolle} [anfunken|anrufen|rufen] ({phone.ext})
  {pfl} [{dw}|({phone.ext})|{phone}]
  [Neue Nummer|Privat|Dienstlich|Büro|Hotline|Notfallnummer]{sp}{phone}
  [Rezept|Brief|Plan|Verordnung] [gefaxt an|per Fax an|aufs Praxisfax|an Fax-Nr.] {fax}
  Fax an {hospital.praxis} ({fax}) raus.
  Im Notfall [112|144|116 117|1450] wählen, sonst {phone}.
  [Zuverlegung|Übernahme|Entlassen|Kommt] aus dem {hospital.neut}, {notiz}
  [Will nicht mehr|Einweisung|Transport|Verlegung|Muss wieder] ins {hospital.neut}[.| am {dt}|, {stat}]
  [Reha|AHB|OP|Entzug|Zweitmeinung] in der {hospital.fem} [ab {dt}|beantragt|bewilligt|in {city}]
  {stat}, {hospital.neut}, {rolle} {arzt}
  [Klinik|Abteilung|Ambulanz|Abt.] [für|f.] {fach} [im|am|des] {hospital.neut}
  [Weiterbehandlung|Vorbefund|Mitbetreuung|Zuweiser|{atest}]: {hospital.praxis}[, | in |, ]{city.more}
  [Lebt|Wohnt|Platz|Kurzzeitpflege|Angemeldet] im {hospital.heim}[ in {city}|, {city}|, {zi}|]
  {hospital.heim} [ruft an|meldet|faxt]: {pat} {notiz}
  {hospital.dienst} [kommt 2x tgl.|übernimmt den VW|richtet die Medis|ist informiert|hat keine Kapazität]
  Anruf {pfl} ({hospital.dienst}) wg. {pat}
  [Versand an|Material an|Fremdbefund|Bestimmung durch] {hospital.labor}[, {city}|]
  {med} [über die|liefert die|bestellt in der|abholbereit in der] {hospital.apo}[|, {city}| ({phone})]
  {ding} [über|von|bestellt bei] {organisation.hilfe}
  {organisation.hilfe} [eingeschaltet|kontaktiert|meldet sich], Ansprechpartner {wer}
  Besucht die {organisation.schule}[ in {city}|, Kl. {1..9}b|, dort Integrationsplatz|].
  [Arbeitet bei|Angestellt bei|Lehre bei|Minijob bei|Arbeitsunfall bei|AG:|Fa.] {organisation.firma}[, {city}| als {occupation}|]
  {organisation.kasse} [lehnt ab|hat genehmigt|fordert Bericht an|zahlt nicht], {apfl} [offen|verschoben]
  [Wohnt|Wohnhaft|Zuhause|Zweitwohnsitz|Aufgewachsen|Zuletzt] in {city.more}[| bei {city}| ({region})]
  [{atest}|{aop}|Kur|Dialyse|Geburt] in {city.more}[ {date.past}|, Befund fehlt|]
  [Fährt|Fliegt|Zieht|Geht zurück] [nach {city}|nach {country}|nach {region}|in die {country=Türkei}|in die {country=Schweiz}|in den {country=Kosovo}|in die {country=USA}] [zur {sie}|bis {dt}|zur Familie]
  Urlaub auf [{place=Usedom}|{place=Föhr}|{place=Norderney}|{place=Kreta}|{place=Gran Canaria}|{place=Madeira}|{place=Bali}], dort {sym}
  [wh.|whft.|EO:|Einsatzort|Abholung|Hausbesuch] {adr}[|, {1..4}. OG|, EG links]
  {city} [hat kein Bett|übernimmt|schickt Bilder|lehnt ab], [Anfrage in|alternativ|sonst] {city}
  {age}[-jähr.|-j.|j.|jähr.] [Pat.|Pat|{sex=Mann}|{sex=Frau}], {occupation} [i.R.|a.D.|in Rente|in Pension], {adx}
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
  {professional.short}   {professional.short}   {doc}¶{rolle}   {rolle}   {role}
  {doc} ({rolle})  {professional.short} ({rolle})
  {doc} e.h.¶{role}
  [LG|VG|Lg|Liebe Grüße|Gruss|Danke und Gruß|Herzlich][¶| ]{wer}[|¶{phone}|¶Von meinem Smartphone gesendet]
  {prolle} {pfl}[|, {dw}| {date.short}]
  {professional}, [Dipl.-Soz.päd. (FH)|B.Sc.|M.A.|BScN|dipl. Pflegefachfrau HF|Psych. Psychotherapeutin|exam. Altenpflegerin|Wundexpertin ICW|MHBA|MPH]¶{dw}
  dikt. {professional.hdz} {date.short} / geschr. {professional.last} {date.full}
  [Visum|Vidiert|Validiert|Freigabe|Med. Validation|Erstellt]: {arzt} {date.full} {time}
  Arzt: {arzt} Pflege: {pfl}
  {professional.hdz}/{professional.hdz}
  {mfg}¶{professional}¶{prolle} {stat}¶{hospital.neut}¶{tel} | Fax {fax}¶{email}
  {hospital.praxis}¶{doc}¶{adr}¶BSNR {number} LANR {licence}
  [Kopie|Cc|Ergeht an|z.K.]: {hospital.dienst}; {doc}, {city}; {hospital.heim}, {city}
  Träger: {organisation.firma} · {organisation.gericht} HRB {number}¶IBAN {account} · IK {number}
  {patient.listed} · {date.full} · {fid} · Seite {1..3}/{3..6}
  Gedruckt von {professional.hdz} am {date.full} {time} *** Ende des Befundes ***
  Ort, Datum: {city}, {date.full}¶Unterschrift Patient/in: {patient}¶Stempel
  {mfg}¶Ihr Team der {hospital.fem}¶Sprechzeiten Mo-Fr {time}-{time} Uhr, Mi nach Vereinbarung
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
  Der Rechtssache liegt eine Beschwerde (Nr. {case.court}) zugrunde, die {patient} am {date.full} erhoben hat; Gegner: {country.official}.
  Die Regierung wurde durch ihren Verfahrensbevollmächtigten, Herrn {professional}, vom {organisation=Bundesministerium der Justiz} vertreten.
  Der Beschwerdeführer wurde von Frau {professional}, Rechtsanwältin in {city}, vertreten.
  Der {date.year} geborene Kläger ist {nationality} Staatsangehöriger und in {city.more} wohnhaft.
  Das {organisation.gericht} verurteilte ihn am {date.full} zu {2..9} Jahren Haft und {amount} Schadenersatz.
  Auf die Berufung der Beklagten wird das Urteil vom {date.full} – {case.court} – abgeändert.
  Vorinstanzen: {organisation.gericht}, {date.full}, {case.court}; {organisation.gericht}, {case.court}
  Es wirkten mit: Vorsitzender Richter {professional.last}, Richterin {doc} und Richter {professional.family}.
  Besetzung: Bundesrichter {professional.family}, Präsident, Bundesrichterin {professional.last}, Gerichtsschreiber {professional.family}.
  Der {organisation=Oberste Gerichtshof} hat durch Hofrat {doc} in der Pflegschaftssache des mj. {patient} beschlossen:
  Der Streitwert wird auf {amount} festgesetzt; die Gerichtskosten von {amount} trägt die Antragsgegnerin.
  Die Beklagte wird verurteilt, {amount} nebst Zinsen in Höhe von 5 Prozentpunkten seit dem {date.full} zu zahlen.
  Der Sachverständige {doc} kam im Gutachten vom {date.full} zu einem anderen Ergebnis (Bl. {10..300} d. A.).
  Vgl. {organisation=BGH}, Beschluss vom {date.full} – {case.court}, NJW {date.year}, {100..3000} Rn. {2..60}.
  Die Vertragsstaaten ({country.official}, {country.official}) haben das Abkommen am {date.full} in {city} unterzeichnet.
  Die {country=Bundesrepublik Deutschland} ersuchte {date.year} um Auslieferung des {name}; Zielstaat war zuvor {country}.
  Der Asylantrag des aus {city} ({country}) stammenden {patient} wurde mit Bescheid vom {date.full} abgelehnt.
  Die Mitangeklagten {name.short} und {name.short} schwiegen; Verteidiger {professional.last} beantragte Freispruch.
  Am {date.words} durchsuchten Beamte die Wohnung in der {street} und stellten {amount} sicher.
  Für die Betroffene wird {name}, {occupation}, {adr}, zum Betreuer bestellt.
  Erben sind die {relative=Witwe} {name}, geb. {name.last}, und der {relative=Neffe} {name} zu je 1/2.
  Vor mir, Notar {professional} mit Amtssitz in {city}, erschien {patient}, ausgewiesen durch Reisepass Nr. {national_id}.
  Der {organisation=Europäische Gerichtshof für Menschenrechte} sah Artikel {2..14} Absatz 1 der Konvention nicht als verletzt an.
  Die Rüge ist nach Art. {10..120} Abs. 2 [BGG|AEUV|B-VG|EMRK|DSGVO|OR] i.V.m. § {1..200} [VwGO|SGG|StPO|FamFG|ASVG] unzulässig.
  Im Namen des Volkes! Tenor, Tatbestand und Entscheidungsgründe folgen; die Revision wird nicht zugelassen.
  Die Große Kammer, der Kanzler und die Kommission hielten den Einwand der Regierung für unbegründet.
  Sehr geehrte Frau {name.last}, zu Ihrem Schreiben vom {dt} teilen wir Ihnen Folgendes mit:
  Ihre Rente beträgt ab {date.full} monatlich {amount} (Versicherungsnummer {national_id.sv}).
  Wir laden Sie für {wd} {date.full}, {uhr}, in Raum {100..400}, {street}, ein.
  Dem Halter des Fahrzeugs {vehicle} wird vorgeworfen, am {date.full} auf der {street.road} zu schnell gefahren zu sein.
  {hf} {patient} war {span} als {occupation} bei {organisation.firma} beschäftigt.
  Außenministerin {name} empfing am {weekday} in {city} ihren Amtskollegen {name} aus {country}.
  {city} – Ein {age}-Jähriger aus {region} ist am {weekday} verunglückt und kam ins {hospital.neut}.
  „Das war knapp“, so {name.last}. Auch Trainer {name} lobte die Abwehr.
  Der Umsatz von {organisation.firma} stieg {date.year} auf {amount}, erklärte Vorstandschefin {name}.
  Landrat {name.last} und Schulleiterin {name} eröffneten den Neubau der {organisation.schule}.
  Die {organisation=Vereinten Nationen} und {organisation=Amnesty International} warnen vor einer Eskalation in {country}.
  Der Preis geht an {name} aus {country} und {name} ({organisation=ETH Zürich}).
  Wir trauern um {name}, geb. {name.last}, * {date.full} † {date.full}. {name.given} und {name.nick} mit Familien.
  Laut {name.family} habe {name.last} von den Zahlungen an {organisation.firma} nichts gewusst.
  Opposition und Gewerkschaften fordern mehr Geld für Pflege, Schulen und Polizei; Bund und Kantone winken ab.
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
date.short: |
  {d}.{m}.
  {d}.{m}.
  {dd}.{mm}.
  {dd}.{mm}.
  {dd}.{mm}.
  {d}.[{mm}| {m}].
date.bare: |
  [{d}.{m}|{dd}.{mm}|{dd}.{mm}|{d}/{m}]
date.full: |
  {dd}.{mm}.{yyyy}
  {dd}.{mm}.{yyyy}
  {dd}.{mm}.{yy}
  {dd}.{mm}.{yy}
  {d}.{m}.[{yy}|{yyyy}]
  [{d}. {month} {yyyy}|{yyyy}-{mm}-{dd}|{dd}-{mon}-{yyyy}|{d}. {mon}. {yy}|{dd}.{mm}.{yyyy}]
date.day: |
  [{d}|{dd}].
date.year: |
  [{1965..2026}|{1995..2030}|{2005..2026}|{2010..2026}|{yyyy}]
date.past: |
  {date.year}
  {date.year}
  [{mm}/{yy}|{m}/{yy}|{mm}/{yyyy}|{m}/{yyyy}]
  [{month} {date.year}|{mon}. {yy}|'{yy}|{mm}.{date.year}|{mm}/{date.year}]
date.month: |
  [{month}|{month}|{month}|{month}|Jänner|Sept.|Okt.|Dez.|Feb.|Nov.]
date.season: |
  [Frühjahr|Frühling|Sommer|Herbst|Winter|Ostern|Weihnachten|Pfingsten] {date.year}
date.words: |
  {d}.[ | |][{month}|{month}|{mon}.]
  [ersten|vierten|sechsten|neunten|elften|fünfzehnten|zwanzigsten|dreißigsten|{d}.|{d}ten] {month}
dt: |
  {date.short}
  {date.short}
  {date.short}
  {date.short}
  {date.full}
  {date.full}
  {date.full}
  {date.words}
wd: |
  [Mo|Di|Mi|Do|Fr|Sa|So][|.|,|.,]
  [{weekday}|{weekday},|{weekday}, den|{weekday}, dem]
time.hour: |
  {6..22}
uhr: |
  [{time}|{time}|{time} Uhr|{time} h|{time.hour} Uhr|{time.hour}h]
alter: |
  {age}[ J.|J| Jahre|a| Lj.|j]
sex.letter: |
  [m|w|m|w|M|W|männl.|weibl.]
professional.nick: |
  [Anja|Bine|Conny|Doris|Elke|Gabi|Ines|Jana|Kathi|Manu|Moni|Nici|Sandra|Silke|Susi|Tanja|Uschi|Vroni|Basti|Flo|Jens|Kai|Olli|Sven|Tobi|Uwe|Dilek|Emine|Ewa|Irina|Jolanta|Mirko|Murat|Snezana|Regula|Urs|Beat]
name.nick: |
  [Hans|Fritz|Sepp|Willi|Heinz|Kurt|Otto|Rudi|Günni|Kalle|Hansruedi|Köbi|Gerda|Hilde|Inge|Lotte|Trude|Mitzi|Leni|Vreni|Gretel|Anni|Ben|Finn|Ole|Max|Paul|Lina|Emma|Ida|Elif|Emre|Ali|Yusuf|Ivana|Ernst|Frank|Rosa]
wortname: |
  [Bauer|Berg|Blum|Brand|Braun|Bruch|Decker|Eisen|Ernst|Falk|Fink|Fischer|Frei|Frisch|Fromm|Gut|Hahn|Hammer|Hase|Herbst|Herz|Hirsch|Jäger|Kalt|Kern|Knapp|Kohl|König|Kopf|Kraft|Kranz|Kraus|Krebs|Kühn|Kurz|Lange|Maurer|Mohr|Nagel|Neu|Rauch|Reich|Ritter|Sand|Schlosser|Schwarz|Specht|Stark|Stahl|Strauß|Sturm|Voll|Wald|Weise|Wild|Wunder|Zahn]
nachname: |
  {family}
  {family}
  {wortname}
  [Müller|Schmidt|Schneider|Weber|Meyer|Wagner|Becker|Schulz|Hoffmann|Huber|Gruber|Keller|Hartmann|Krüger|Werner|Lorenz|Thomas|Peters|Walter|Franke]
  [{family}-{wortname}|{wortname}{endung}|{wortname}{endung}|{family}-{family}]
  [von|von der|van|van den|zu|vom|zum|ter|de|Al|El|Abu|Ben|Di|auf der] {family}
endung: |
  [mann|er|meier|huber|hofer|berger|bach|ke|inger|hardt|li|egger|brink|kamp|owski|städter|rath]
professional.last: |
  {nachname}
name.last: |
  {nachname}
professional.short: |
  [Th.|Chr.|Ch.|St.|Ph.|Joh.|Wolfg.|H.-J.|K.-H.|A.-K.|H.-P.|M.|S.|U.] {nachname}
  {A}.[| ]{nachname}
  {nachname} [{given}|{given}|{A}.]
  {given}[ |-]{given} {nachname}
professional.hdz: |
  [{AA}|{A}.{A}.|{AA}|{A}{silbe}]
  [Mü|Schm|Kr|Be|Ho|Wa|Schu|Zi|Ba|Lo|Gr|Pf|kl|mei|hub|wo|ri|st]
silbe: |
  [a|e|i|o|u|ei|au|ar|el|or|ü]
name.short: |
  [{given} {A}.|{A}. {nachname}|{nachname} {given}]
patient.turned: |
  {nachname}[ |, |,]{given}
patient.letter: |
  [{given} {A}.|{A}.|{A}. {A}.]
arzt: |
  {professional.family}
  {professional.last}
  {professional.last}
  {professional.short}
  {professional}
pfl: |
  {professional.given}
  {professional.nick}
  [{professional.given}|{professional.last}|{professional.short}]
wer: |
  {name.given}
  {name.nick}
  [{name}|{name}|{name.short}]
hf: |
  [Herr|Frau|Hr.|Fr.|Hr|Fr|Frau|Herr|Frau Mag.|Herr Ing.]
rolle: |
  [OA|OÄ|CA|CÄ|FA|FÄ|AA|AÄ|AiW|ÄiW|WBA|AvD|DA|HA|HÄ|NA|LNA|LA|LOA|FOÄ|StA|StÄ|Ass.|Prim.|TA|UHU|PJ]
  [Oberarzt|Oberärztin|Dienstarzt|Dienstärztin|Hintergrund|Stationsärztin|Hausarzt|Hausärztin|Notärztin|Turnusarzt|Sekundarärztin|Kollege|Kollegin|Koll.|Anästhesist|Urologe|Gynäkologin|Kinderarzt|Konsiliarius|Belegarzt|Famulantin|cand. med.]
prolle: |
  [PFK|PK|PHK|GuK|GKP|GuKP|DGKP|DGKS|PA|PFA|FaGe|AGS|PDL|WBL|SL|MFA|MPA|MTRA|MTA|OTA|ATA|ZFA|VERAH|NäPa|NotSan|NFS|RS|RA|FSJ|Azubi]
  [Sr.|Schw.|Pfl.|Pfleger|Schwester|Nachtwache|Schülerin|Praktikant|Hebamme|Physio|Ergo|Logopädin|Wundmanagerin|Stomatherapeutin|Diätassistentin|Case Managerin|Betreuungskraft|Bezugspflege|Psychologin|Seelsorger|Study Nurse]
bezug: |
  [Nachbarin|Nachbar|Freundin|Freund|Bekannte|Mitbewohnerin|Betreuer|Betreuerin|Beistand|Erwachsenenvertreterin|Vormund|Vermieter|Dolmetscherin|Zimmernachbar|Mitpatientin|Bevollmächtigte|Begleitperson|Alltagsbegleiterin]
phone.ext: |
  [{%###}|{%###}|{%####}|{%##}|{%#-####}|{%##-####}|-{%###}|-{%##}|{%#####}]
fax.ext: |
  [-{%##}|-{%###}|{%###}|-{%#}]
national_id.sv: |
  {%###}[ | |-|]{dd}{mm}{yy}
  {%#} {dd}{mm}{yy} {A} {###}
  {%#}{dd}{mm}{yy}{A###}
national_id.ahv: |
  756[.{####.####.##}|.{####.####.##}|{##########}]
case.court: |
  {1..40} [O|C|F|K|U|Ca|Cg|Ls|Ds|Js|XVII|XIV|Os|Ob|BvR|StR|AZR] {1..999}/{yy}
  [VI|VIII|XII|III] [ZR|ZB] {1..400}/{yy}
  [S|L|B] {1..40} [KR|U|R|SB|P|AS] {1..999}/{yy}
  [{1..9}{A}_{1..999}/{yyyy}|{%####}/{yy}|Ra {yyyy}/{##/####}|{AA}.{yyyy}.{#####}]
sp: |
  [: |: | | | |:]
fnum: |
  [LANR|Arzt-Nr.|Arztnummer|EFN|ZSR-Nr.|GLN|ÖÄK-Nr.|VPNR|Approbations-Nr.|Zulassungsnummer|GBR-Nr.]{sp}{licence}
  [SN|S/N|Ser.-Nr.|Seriennr.|Serien-Nr.|Geräte-Nr.|Geräte-ID|Implantat-Nr.|UDI|Inventar-Nr.]{sp}{device}
  [BSNR|IK|Rechnung|Rechnungs-Nr.|Re.-Nr.|Rezept-Nr.|Studien-ID|Random.-Nr.|Konserven-Nr.|Genehmigungs-Nr.|Zugangscode|Buchungsnummer|Personal-Nr.]{sp}{number}
  [IBAN|Konto|Kto.-Nr.|Kontonummer|Kundenkonto|Debitorenkonto|PC-Konto]{sp}{account}
  [Kennzeichen|amtl. Kennz.|Kfz|Kfz-Kennzeichen|Kontrollschild|Fahrzeug]{sp}{vehicle}
  [Steuer-ID|St.-Nr.|IdNr.|Pass-Nr.|Personalausweis-Nr.|Aufenthaltstitel Nr.|ID-Karte]{sp}{national_id}
  [Az.|Az|Aktenzeichen|GZ|Gz.|Vorgang|Vorgangs-Nr.|Schadennummer|Unfall-Nr.|Tgb.-Nr.|Dossier]{sp}{case}
dw: |
  [DECT|Dect|Funk|Piepser|Pieper|Pager|Sucher|App.|Apparat|DW|Durchwahl|Klappe|Kl.|Nebenstelle|NSt.|intern|Tel.|Diensthandy][ | | |: ]{phone.ext}
flur: |
  [{baum}{lage}|{baum}{lage}|{fluss}{gau}|{fluss}{gau}|{wortname}{lage}]
baum: |
  [Ahorn|Birken|Buchen|Eichen|Erlen|Tannen|Kastanien|Rosen|Sonnen|Mühlen|Kloster|Schloss|Burg|Falken|Finken|Schwanen|Weiden|Wiesen|Brunnen|Hasel|Ulmen|Reben|Stadt|Kirsch]
lage: |
  [hof|berg|park|feld|garten|grund|hain|bach|tal|höhe|eck|matt|bühl|kamp|au]
fluss: |
  [Rhein|Main|Elbe|Isar|Inn|Mosel|Ruhr|Ems|Havel|Oder|Werra|Fulda|Aller|Leine|Sieg|Nahe|Enz|Ilm|Mulde|Aare|Reuss|Limmat|Thur|Enns|Drau|Salzach|Traun|Taunus|Eifel|Rhön|Alpen|Ostsee]
gau: |
  [tal|land|aue|blick|gau|kreis|ufer|park|-Mitte|-Nord|-Süd]
platz: |
  [am Markt|am Dom|am Ring|am Schloss|am Bahnhof|am Rathaus|am See|am Kurpark|am Stadttor|im Zentrum|an der Oper|an der Alster|im Westend|am Hafen]
  am {baum}{lage}
hospital.fem: |
  [Klinik|Privatklinik|Rehaklinik|Fachklinik|Kinderklinik|Augenklinik|Frauenklinik|Tagesklinik|Kreisklinik|Kurklinik|Sportklinik] [{flur}|{flur}|{platz}|St. {saint}|{city}]
  {flur}[klinik|-Klinik]
  [Psychiatrische Universitätsklinik|BG Unfallklinik|LVR-Klinik|LWL-Klinik|Vitos Klinik|Paracelsus-Klinik|Hirslanden Klinik|Universitätsfrauenklinik] {city}
hospital.neut: |
  [Klinikum|Krankenhaus|Kreiskrankenhaus|Regionalspital|Stadtspital|Landesklinikum|Diakonissenkrankenhaus|Bezirksklinikum|Kinderspital|Bundeswehrkrankenhaus] [{flur}|{city}|{city}|{city}-Nord]
  [KH|KKH|LKH|BKH|LK|UK|KS|ZfP|Ev. KH|Städt. KH|Uniklinikum] {city}
  [St. |St.-|Sankt ]{saint}[-Klinikum|-Spital| Hospital|-Krankenhaus|][| {flur}| gGmbH|]
  [Brust|Darm|Herz|Lungen|Neuro|Nieren|Schmerz|Wund|Reha|Perinatal|Gefäß|Gesundheits|Therapie]zentrum [{flur}|{city}|{platz}]
  [UKSH|UKM|UKD|UKR|KSA|KSW|KSSG|LUKS|USB|AKH|KUK|SMZ Ost|Kispi|Triemli|Elisabeth|Vinzenz|Marien|Bethesda|Bethanien|Diako|Johanniter|Virchow|Bergmannsheil|Bürgerspital]
hospital.praxis: |
  [Hausarztpraxis|Gemeinschaftspraxis|Praxisgemeinschaft|Kinderarztpraxis|Zahnarztpraxis|Gruppenpraxis|Ordination|Hebammenpraxis|Frauenarztpraxis|Praxis] [{platz}|{flur}|{flur}|{family} & {family}]
  [Radiologie|Kardiologie|Orthopädie|Urologie|Neurologie|Dialyse|Physiotherapie|HNO-Praxis|Onkologie|Nuklearmedizin] [{platz}|{platz}|{flur}][||| MVZ| GbR]
  [MVZ|Facharztzentrum|Ärztezentrum|Diagnosezentrum|Ambulatorium|Primärversorgungszentrum|Röntgeninstitut|KfH Nierenzentrum|SPZ] [{flur}|{platz}|{city}]
hospital.heim: |
  [Haus|Pflegeheim|Seniorenheim|Seniorenzentrum|Alterszentrum|Altersheim|Pflegezentrum|Wohnstift|Pflegewohnhaus|Seniorenhaus|Hospiz|AWO-Seniorenzentrum|Caritas-Altenheim] [{flur}|{baum}{lage}|{platz}|St. {saint}]
  [{saint}stift|{saint}heim|{given}-{family}-Haus|{given}-{family}-Stift|{baum}hof|Kursana Domizil|Haus {given}]
hospital.dienst: |
  [Pflegedienst|Pflegeteam|Ambulanter Pflegedienst|Hauskrankenpflege|Intensivpflege|Pflegemobil|Hospizdienst] [{flur}|{family}|Sonnenschein|Helfende Hände|Daheim|Humanitas|Lebensfreude|Rat und Tat|Vita][||| GmbH]
  [Spitex|Spitex|Diakoniestation|Caritas-Sozialstation|SAPV-Team|Palliativnetz|Hilfswerk|Volkshilfe] [{flur}|{city}]
hospital.labor: |
  [Labor|MVZ Labor|Laborgemeinschaft|Medizinisches Labor|Institut für Pathologie|Pathologisches Institut|Zytologisches Labor] [{flur}|{city}|{family} und Kollegen]
  [Synlab|Bioscientia|Amedes|Viollier|Unilabs|Labor Limbach]
hospital.apo: |
  [{baum}|{saint}|Bären|Hirsch|Engel|Markt|Einhorn|Kronen|Dom|Post|Bahnhof][-Apotheke|-Apotheke|apotheke| Apotheke]
  Apotheke [{platz}|zum Löwen|zur Krone|{flur}]
organisation.kasse: |
  {kasse}
  [AOK|BKK|IKK] [{flur}|{region}|{family}|Plus|Nordwest|Südwest|firmus]
  [DAK|hkk|HEK|SBK|Viactiv|Audi BKK|SVLFG|PBeaKK|DKV|Allianz|Signal Iduna|HanseMerkur|Continentale|KFA|PVA|Uniqa|Wiener Städtische|Visana|Concordia|Assura|KPT|Groupe Mutuel|Atupri]
  [DRV Bund|DRV {region}|BG Bau|BGW|BGHM|VBG|Unfallkasse {region}|{flur} Krankenversicherung|IV-Stelle {city}]
organisation.firma: |
  [Spedition|Metzgerei|Gärtnerei|Schreinerei|Druckerei|Elektro|Malerbetrieb|Gasthof|Hotel|Baustoffe|Möbel|Fahrschule|Brauerei|Gebäudereinigung] {nachname}
  [{family}|{flur}|{Word}][ Maschinenbau| Logistik|-Werke| Metallbau| Transporte| Kunststofftechnik| Holding|] [GmbH|AG|KG|GmbH & Co. KG|GesmbH|OHG|e.K.]
  [Edeka|Rewe|Penny|Spar|Billa|Coop|dm|Ikea|Amazon|DHL|BMW|Audi|Opel|Daimler|Thyssenkrupp|Bayer|SAP|Telekom|Novartis|OMV|Magna|Stadtwerke {city}]
organisation.schule: |
  [Kita|Kindertagesstätte|Krippe|Kindergruppe] [Pusteblume|Sonnenkäfer|Villa Kunterbunt|Arche Noah|Kleine Strolche|Spatzennest|St. {saint}|{flur}]
  [Grundschule|Realschule|Gesamtschule|Volksschule|Mittelschule|Primarschule|Förderschule|Berufsschule|HTL|Kantonsschule] [{platz}|{flur}|{city}]
  [Goethe|Schiller|Pestalozzi|Montessori|Humboldt|{given}-{family}]-[Schule|Grundschule|Realschule]
organisation.hilfe: |
  [Sanitätshaus|Orthopädietechnik|Hörgeräte|Optik|Homecare|Bestattungen|Taxi|Krankentransporte] {nachname}
  [DRK|BRK|ASB|Malteser|Johanniter|Rotes Kreuz|Lebenshilfe|Pro Senectute|pro mente|Rega|AWO][| {city}]
  [Jugendamt|Sozialamt|Landratsamt|KESB|Betreuungsverein|Versorgungsamt|Polizeirevier|Rettungsdienst|Feuerwehr|Suchtberatung] [{city}|{flur}]
organisation.gericht: |
  [Amtsgericht|Landgericht|Oberlandesgericht|Verwaltungsgericht|Arbeitsgericht|Landessozialgericht|Bezirksgericht|Kantonsgericht|Landesgericht|AG|LG|OLG] {city}
street.road: |
  [A|B|L|K|BAB][ |]{1..99}
region.kanton: |
  [ZH|BE|LU|SG|AG|TG|GR|SO|BL|BS|VS|ZG|SZ]
city.more: |
  [{city}|{city}|Bad {city}|{city}-{baum}{lage}|{city} am Main|{city} a. d. Donau|{city} (Saale)|{baum}{lage}|St. {given}]
  [Ober|Unter|Nieder|Neu|Alt|Groß|Klein|Hohen][dorf|hausen|kirchen|bach|stetten|rode|wil|heim|brunn|felde]
country.official: |
  [Bundesrepublik Deutschland|Republik Österreich|Schweizerische Eidgenossenschaft|Republik Polen|Russische Föderation|Tschechische Republik|Republik Türkei|Französische Republik|Italienische Republik|Arabische Republik Syrien|Islamische Republik Iran|Demokratische Republik Kongo]
  [Königreich Spanien|Königreich der Niederlande|Fürstentum Liechtenstein|Großherzogtum Luxemburg|Vereinigtes Königreich|Vereinigte Staaten von Amerika|Volksrepublik China|Republik {country}]
stat: |
  [ZNA|INA|ZPA|ITS|IMC|IPS|ICU|NICU|CPU|AWR|HKL|ZOP|PIA|UCH|ACH|NCH|GCH|HTC|MKG|HNO|GYN|URO|KJP|AVC|NFS]
  [Neuro|Kardio|Gastro|Onko|Pneumo|Nephro|Derma|Ortho|Gyn|Uro|Päd|Geri|Innere|Chirurgie|Interne|Psych|Häma|Med.][| {1..4}| II| B]
  [Kreißsaal|Wochenstation|Schockraum|Aufwachraum|Herzkatheterlabor|Endoskopie|Schlaflabor|Gipsraum|Wachstation|Privatstation|Sonderklasse|Akutgeriatrie|Frührehabilitation|Weaning|Memory Clinic|Chest Pain Unit|Wundambulanz|Schmerzambulanz|Neonatologie|Notfallstation|Normalstation]
  [{1..9}{A}|{A}{1..12}|{1..9} Ost|{1..9} West|{10..45}]
ort: |
  [Bereitschaftsdienst|Notdienst|Rettungsdienst|Pflegedienst|Sozialdienst|Hausnotruf|Fahrdienst|Krisendienst|Medizinischer Dienst|Sozialpsychiatrischer Dienst|Palliativteam|Patiententransport|Ethikkomitee|Wundteam]
  [Apotheke|Hausapotheke|Sanitätshaus|Pflegeheim|Kurzzeitpflege|Tagespflege|Hospiz|Reha|Hausarztpraxis|Zentrallabor|Blutbank|Leitstelle|Pforte|Küche|Verwaltung|Krankenkasse|Pflegekasse|Berufsgenossenschaft|Polizei|Betreuungsgericht|Jugendamt|Kindergarten|Schule|Werkstatt|Wohngruppe|Selbsthilfegruppe]
adx: |
  [AHT|aHT|VHF|VHFli|TAA|ACS|STEMI|HFrEF|HFpEF|DCM|HOCM|AVNRT|LSB|RSB|AVB|SSS|VES|SVES|PFO|ASD|BAA|CVI|TVT|LAE|HLP|DM2|T1DM|IDDM|DFS|CNI|CKD|ANV|AKI|HWI|BPH|BPS|NZK|PCa]
  [AECOPD|OSAS|ARDS|CAP|HAP|ILD|NSCLC|SCLC|GERD|CED|RDS|NASH|PSC|PBC|HCC|CCC|KRK|GIST|NET|CUP|OGIB|AML|CLL|CML|MDS|MGUS|DLBCL|ITP|HIT|DIC|SIRS|MOV|SLE|PMR|SpA|FMS]
  [TIA|ICB|SAB|SDH|EDH|SHT|NPH|PNP|RLS|ALS|RRMS|IPS|BPLS|TGA|HOPS|MCI|PTBS|ADHS|BSV|NPP|SKS|CTS|CRPS|SHF|RQW|VKB-Ruptur|AMD|PEX|GDM|EUG|IUGR|PROM|HELLP|PCOS|OMA|BCC]
atest: |
  [EKG|LZ-EKG|LZ-RR|TTE|TEE|Echo|Sono|FKDS|CCT|cMRT|MRA|DSA|PET-CT|Rö-Thorax|Rö|ÖGD|Kolo|ERCP|MRCP|EUS|Lufu|Bodyplethysmographie|PSG|EEG|EMG|NLG|VEP|SEP|LP|KMP|DXA|OCT|OPG|DVT|BERA|OAE|CTG|oGTT|FEES|Koro|EPU|FAST|U-Status|Stix]
aop: |
  [PCI|PTCA|PTA|DES|ACB|AKE|TAVI|MKR|PVI|EKV|SM-Implantation|CRT-D|TEA|EVAR|CHE|TAPP|TEP|LSK|TLH|LASH|BET|SLNE|TUR-B|TUR-P|RPE|URS|ESWL|NTX|LTX|ORIF|DHS|K-TEP|H-TEP|ASK|PLIF|PRT|VATS|FESS|ppV|Phako|PEG-Anlage|VAC-Wechsel|ME|Abrasio|Konisation]
apfl: |
  [ZVK|PVK|PICC|DK|BDK|SPK|PEG|MS|TK|PDK|PCA|NIV|CPAP|HFNC|ECMO|CVVH|HD|ATS|MTPS|UAGS|AZ|EZ|VW|VZ|GKW|TKW|IKM|ATL|SIS|AEDL|BTM|KG|MLD|MT|CPM|AHB|KZP|AU|WV|ÜW|VO|AO|RS|BE|BZ|DMP|MDK|PV|DNR|DNI|KTW|RTW|NEF|ITW|EK|FFP]
aneg: |
  [DS|KS|AWS|DG|RG|VAG|HT|HG|NL|LK|MER|PSR|ASR|BSR|FBA|FNV|KHV|DMS|pDMS|ROM|SLR|HWS|BWS|LWS|ISG|OSG|USG|ACG|MCP|OE|UE|OS|US|OA|UA|NNH|TF|GG|MM|ZNS|GIT|RF|FK|KM|SD]
alab: |
  [BB|Diff-BB|Hk|MCV|MCH|Leuko|Thrombo|Ery|Reti|BSG|PCT|IL-6|Krea|eGFR|Hst|Hsre|Na|K|Ca|Cl|Mg|Fe|TSAT|AP|GGT|ALAT|ASAT|Bili|CHE|Alb|CK|CK-MB|hsTnT|BNP|PTT|AT III|D-Dimer|Fib|LDL|HDL|TG|Lp(a)|fT3|fT4|PTH|CEA|AFP|CA 125|NSE|IgE|ANA|CCP|Vit. D|B12|Laktat|pCO2|HCO3|Calprotectin|Cystatin C]
abk: |
  [{adx}|{atest}|{aop}|{apfl}]
li: |
  [li|re|li.|re.|bds.|bds|links|rechts]
schema: |
  [1-0-0|1-0-1|0-0-1|1-1-1|0-1-0|2-0-2|1-1-1-1|0-0-0-1|½-0-½|0,5-0-0|1-0-1/2|1/2-0-1/2|1 - 0 - 1|3x1|2x2|1x/Wo|3x tgl.|b.B.|i.R.|z.N.|alle 8 h|q3w|p.o.|{4..20}-{4..12}-{4..14} IE|{10..30}-{10..30}-{10..30} Tr.]
produkt: |
  [Mepitel|Biatain|Cutimed Sorbact|Suprasorb|Urgotül|Jelonet|Adaptic|Tegaderm|Opsite|Fixomull|Leukoplast|Cosmopor|Steri-Strips|Comfeel|Varihesive|Cavilon|Octenisept|Prontosan|Betaisodona|Bepanthen|Linola|Flammazine|Zetuvit|Peha-haft|Pütter-Verband]
  [Braunüle|Viggo|Venflon|Butterfly|Perfusor|Infusomat|Sterofundin|Fresubin|Fortimel|Nutrison|Nutilis|Tena|Molicare|Pari Boy|Respimat|Turbohaler|FreeStyle Libre|Dexcom G7|Accu-Chek|Omnipod|Aircast|Vacoped|Gilchrist|Mecron-Schiene|Thera-Band|Motomed|Bair Hugger]
  [LigaSure|Ultracision|Endo-GIA|Hem-o-lok|Tabotamp|Floseal|Palacos|Ethibond|Ethilon|Seralon|Maxon|FiberWire|Ultrapro|Gamma-Nagel|Philos-Platte|Angio-Seal|ProGlide|Xience|Sapien 3|MitraClip|Watchman|Amplatzer|Impella|Da Vinci|C-MAC|Mirena|Ultravist|Gadovist|Dotarem]
hersteller: |
  [Medtronic|Biotronik|Abbott|St. Jude Medical|Boston Scientific|Edwards|Stryker|Zimmer|DePuy Synthes|Aesculap|Arthrex|Mathys|Smith & Nephew|B. Braun|Fresenius|Dräger|Löwenstein|ResMed|Weinmann|Storz|Olympus|Zeiss|Siemens|Philips|GE|Coloplast|Ottobock|Bauerfeind|Phonak|Cochlear]
zeichen: |
  [Blumberg|Rovsing|Courvoisier|Lanz|Payr|Meyer|Bragard|Kernig|Brudzinski|Lhermitte|Trömner|Gordon|Oppenheim|Chvostek|Trousseau|Spurling|Jobe|Neer|Hawkins|Finkelstein|Froment|Thompson|Apley|McMurray|Steinmann|Zohlen|Trendelenburg|Patrick|Mennell|Ortolani|Gaenslen|Stemmer|Nikolski|Dix-Hallpike|Barré|Ratschow|Allen|Valsalva|Tyndall|Seidel]
klass: |
  [AO|Neer|Pauwels|Rockwood|Tossy|Schatzker|Salter-Harris|Aitken|Gustilo|Tscherne|Meyerding|Modic|Pfirrmann|Outerbridge|Patte|Goutallier|Vancouver|Graf|Wagner|Armstrong|Widmer|Rutherford|Stanford|DeBakey|Killip|Lown|Hunt und Hess|Fisher|Fazekas|House-Brackmann]
  [Los Angeles|Savary-Miller|Paris|Prag|Montreal|Marsh|Sydney|Laurén|Siewert|Dukes|Hansen und Stock|Hinchey|Clavien-Dindo|Bismuth|Paquet|West Haven|Bosniak|Fuhrman|Breslow|Binet|Rai|Durie und Salmon|Bethesda|München III|Banff|Cormack-Lehane|Mallampati|Tanner|Fitzpatrick|Janda|Ashworth|Gerbershagen]
technik: |
  [Shouldice|Bassini|Rutkow|Milligan-Morgan|Longo|Karydakis|Limberg|Toupet|Roux|Traverso|Babcock|Bankart|Latarjet|Austin|Akin|Hohmann|Weil|Bauer|Lindgren|Krackow|Donati|Allgöwer|Misgav-Ladach|Wertheim|Burch|Bricker|Anderson-Hynes|Winkelmann|Judkins|Oberst|Emmert|Maitland|McKenzie|Brügger|Schroth|Castillo Morales|Feldenkrais|Epley]
instr: |
  [Veress-Nadel|Kocher-Klemme|Péan-Klemme|Langenbeck-Haken|Roux-Haken|Hohmann-Hebel|Metzenbaum-Schere|Luer-Zange|Hegar-Stifte|Fogarty-Katheter|Shaldon-Katheter|Demers-Katheter|Tiemann-Katheter|Guedel-Tubus|Wendl-Tubus|Magill-Zange|Tuohy-Nadel|Sprotte-Nadel|Huber-Nadel|Dormia-Körbchen|Mayfield-Klemme|Schanz-Schrauben|Herbert-Schraube|Terumo-Draht|Penrose-Drain]
skala: |
  [NIHSS|mRS|GCS|RASS|SOFA|SAPS II|MELD|HAS-BLED|Wells-Score|Genfer Score|CURB-65|CAT|ESS|EDSS|UPDRS|DemTect|GDS|BDI-II|PHQ-9|HADS|MADRS|PANSS|CIWA|DAS28|BASDAI|PASI|IPSS|MNA|Norton|Braden|Barthel|FIM|Berg Balance Scale|Timed Up and Go|Borg|Aldrete|Bishop|Bristol|Agatston|Harris Hip Score]
anat: |
  [A. cerebri media|A. femoralis|A. poplitea|V. saphena magna|V. cava inferior|N. ulnaris|N. recurrens|N. peroneus|M. deltoideus|M. iliopsoas|M. supraspinatus|Lig. rotundum|Proc. styloideus|Os sacrum|Os ilium|Ductus choledochus|Truncus coeliacus|Sinus maxillaris|Fossa ovalis|Corpus callosum|Cauda equina|Trochanter major|Malleolus lateralis|Vena portae]
  [Calot-Dreieck|Treitz-Band|Bauhin-Klappe|Papilla Vateri|Gerota-Faszie|Scarpa-Faszie|Morison-Pouch|Hoffa-Fettkörper|Lisfranc-Gelenk|Guyon-Loge|Locus Kiesselbachi|Foramen Monroi|Circulus Willisii|His-Bündel|Ureter|Omentum|Zökum|Antrum|Kardia|Hilus|Lingula|Axilla|Patella|Acetabulum|Klavikula|Makula|Portio|Adnexe|Dura|Septum]
keim: |
  [Staph. epidermidis|S. aureus|Strep. agalactiae|Enterococcus faecium|E. faecalis|Pseudomonas aeruginosa|Proteus mirabilis|Serratia marcescens|Morganella morganii|Enterobacter cloacae|Acinetobacter baumannii|Haemophilus influenzae|Moraxella|C. difficile|Campylobacter jejuni|Salmonella Enteritidis|Borrelia burgdorferi|Aspergillus fumigatus|Gardnerella|VRE|ESBL|3MRGN|Norovirus|Influenza A|RSV|SARS-CoV-2|CMV|HPV 16]
zehn: |
  [{0..10}/10|{2..8}/10|{2..4}-{5..8}/10]
schicht: |
  [FD|SD|ND|Früh|Spät|Nacht|TD|Visite|HB|Tel.|Nachtrag|Übergabe]
notiz: |
  [gut geschlafen|Schlief durch|keine Auffälligkeiten|Mobi an Bettkante|Stuhlgang gehabt|Einlage gewechselt|Haut intakt|Essen angereicht|Medis gerichtet|Klingel in Reichweite|läuft am Rollator|Wunde reizlos|Fäden ex|DK fördert klar|Urin konzentriert|Mundpflege durchgeführt|Bilanz ausgeglichen|wirkt müde|örtl. desorientiert|Hinlauftendenz]
  [Rp. ausgestellt|AU verlängert|ÜW mitgegeben|Befund besprochen|nicht erschienen|nicht erreicht|auf AB gesprochen|Labor abgenommen|Impfung erh.|Kontrolle b. Bed.|idem|besser|beschwerdefrei|weiter so|Abwarten|Husten u. Schnupfen|Rachen gerötet|Pulmo frei|Abd. weich|Termin verschoben|Zugang gelegt|Fieberfrei]
  {atest} [o.B.|o.p.B.|unauff.|angemeldet|erl.|folgt|ausständig]
  {dose}
  [{sym}|{lab}|{vital}|{apfl} erl.]
vital: |
  RR {95..190}/{50..110}[| P {50..120}|, HF {50..130}| BZ {60..320}]
  [BD {100..170}/{55..99}|T {36..39}.{#}|Temp {36..39},{#}|AF {10..30}|SO2 {85..99}|BZ {4..19}.{1..9}|Gew. {48..110},{#}|P {48..120}|VAS {zehn}]
zi: |
  [Zi.|Zi|Zimmer|Raum|Bett|Box|Kabine|Saal|WB|Wohnbereich|Platz|Ebene|Haus|Koje] [{1..12}|{100..450}|{1..4}.{##}|{1..30}/{1..3}|{A}]
