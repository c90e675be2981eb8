# French (France, Belgium, Switzerland, Québec): the grammar of the invented documents that train the starter tagger.
date: |
  {dd}/{mm}/{yyyy}
  {dd}/{mm}/{yyyy}
  {dd}/{mm}/{yyyy}
  {dd}.{mm}.{yyyy}
  {dd}-{mm}-{yyyy}
  {dd}/{mm}/{yy}
  {dd}.{mm}.{yy}
  {d}/{m}/[{yy}|{yyyy}]
  {dd} {mm} {yyyy}
  {yyyy}-{mm}-{dd}
  {yyyy}/{mm}/{dd}
  {d} {month} {yyyy}
  {d} {month} {yyyy}
  {dd} {month} {yyyy}
  1er {month}[ {yyyy}|]
  {d} {month}
  {d} {mon}[.|] [{yyyy}|{yy}]
  {dd}-{mon}-{yy}
  {dd}/{mm}
  [deux|douze|vingt-trois] {month} deux mille [six|quinze|vingt]
  {month} {yyyy}
  {month} {yyyy}
  {yyyy}
  {yyyy}
  {yyyy}
  {mm}/{yyyy}
  {month}
time: |
  {0..23}[h|h|:| h |H][00|15|30|45]
  0{1..9}[:|h]{10..59}
  {6..23}[h| h]
age: |
  {18..97}
  {18..97}
  {18..97}
  {2..17}
  [trois|six|huit|douze|dix-sept|vingt-cinq|quarante|soixante-douze]
sex: |
  [masculin|féminin|Masculin|Féminin|homme|femme|Homme|Femme]
sex_field: |
  [{sex=M}|{sex=F}|{sex=H}|{sex}]
person: |
  [{sex=Homme}|{sex=Femme}|Patient|Patiente|{sex=Garçon}|{sex=Fillette}|Il s'agit d'un {sex=homme}|Une {sex=femme}|Enfant de sexe {sex}]
relative: |
  [père|mère|père|mère|fils|fille|épouse|mari|époux|frère|sœur|soeur|conjoint|compagne|grand-mère|grand-père|oncle|tante|nièce|neveu|cousin|petite-fille|belle-mère|gendre|maman|papa]
occupation: |
  [maçon|agriculteur|institutrice|enseignant|chauffeur routier|serveuse|cuisinier|mineur de fond|marin-pêcheur|éleveur|soudeur|menuisier|plombier|électricien|mécanicien|coiffeuse|couturière|comptable|commerçant|vendeuse|chauffeur de taxi|policier|militaire|pompier|étudiante|ingénieur|architecte|journaliste|peintre en bâtiment|boulanger|boucher|jardinier|femme de ménage|secrétaire|caissière|ouvrier|musicien|vétérinaire|informaticien|livreur|agent de sécurité|fonctionnaire|chef d'entreprise|cariste|bibliothécaire|écrivain|viticulteur|facteur|horloger|assistante maternelle|couvreur|cheminot|camionneur|préposée aux bénéficiaires|traductrice|cadre bancaire|éducatrice|fleuriste|carreleur|graphiste]
nationality: |
  [français|française|belge|suisse|canadien|canadienne|québécois|algérien|algérienne|marocain|marocaine|tunisien|tunisienne|sénégalais|malienne|ivoirien|camerounaise|congolais|haïtienne|portugais|portugaise|italien|italienne|espagnol|allemand|allemande|britannique|turc|turque|roumain|polonaise|russe|ukrainienne|chinois|vietnamienne|libanais|syrienne|afghan|américain|américaine|néerlandais]
amount: |
  {%# ###} [euros|€|EUR|francs|$|dollars]
  {%##},{##} [€|euros|$]
  CHF {%}'{###}
  {2..90} [millions|milliards] [d'euros|de francs|de dollars]
saint: |
  [Saint-Louis|Saint-Joseph|Sainte-Anne|Saint-Luc|Saint-Vincent|Sainte-Marie|Notre-Dame|Saint-Pierre|Jean Jaurès|Victor Hugo|Pasteur|Ambroise Paré|Jules Ferry|Jeanne d'Arc|du Parc|des Lilas|des Cèdres|de la Gare|du Lac|Bel-Air|de l'Espérance|des Tilleuls]
road: |
  {faker_street}
  [rue|rue|Rue|avenue|Avenue|av.|boulevard|bd|boul.|place|allée|impasse|chemin|quai|cours|route|chaussée] [{saint}|{given} {family}|de {city}|du Général {family}|du Docteur {family}|de la République|du 8 Mai 1945|du Moulin]
street: |
  {1..180}[,|] {road}
  {1..180} {road}
  {1..90} [bis|ter|B][,|] {road}
  {1..90} {road}, [appt {1..90}|bât. {A}|{2..9}e étage|escalier B]
  {road} {1..150}[||/{1..9}| bte {1..12}]
  {%###}, {road}[ Est| Ouest|][|, app. {1..20}|, bureau {%##}]
  Résidence {saint}, {1..60} {road}
  [BP|B.P.|CS|Case postale|C.P.] {%###}
  [Lieu-dit|Hameau] [Les Granges|La Croix|Le {family}]
  {road}
region: |
  [Bretagne|Normandie|Occitanie|Île-de-France|Nouvelle-Aquitaine|Grand Est|Alsace|Corse|Gironde|Finistère|Seine-Saint-Denis|Haute-Savoie|Pas-de-Calais|Isère|Var|Hérault|Guadeloupe|La Réunion|Wallonie|Hainaut|Brabant wallon|Vaud|Valais|VD|QC|Ontario|Montérégie|Estrie|Nouveau-Brunswick]
postcode: |
  {#####}
  [75|69|13|33|59|92]0{##}
  [{%###}|{A#A #A#}|CH-{%###}|B-{%###}|{## ###}]
place: |
  [parc|stade|pont|gare|château|lac|mont|square|tour] [{saint}|{family}]
  [maison d'arrêt|aéroport|forêt|cathédrale|port] de {city}
  [Alpes|Pyrénées|Loire|Seine|Mont-Blanc|Léman|Saint-Laurent|Méditerranée|Montmartre|Belleville|Camargue|Fleury-Mérogis|La Défense|Sahara|Afrique de l'Ouest|Europe]
hospital: |
  [CHU|CH|CHR|CHRU|Centre hospitalier|Centre Hospitalier Universitaire|Hôpital|Hôtel-Dieu|Hôpital cantonal|CLSC] de {city}
  [Hôpital|hôpital|Clinique|clinique|Polyclinique|Hôpital privé|Centre médical|EHPAD|Pharmacie|CHSLD|EMS|Maison de santé] {saint}
  [Hôpital|Institut|Centre|Clinique|Groupe hospitalier] {given}[-| ]{family}
  [Pitié-Salpêtrière|Hôpital Necker|Cochin|Bichat|AP-HP|Hospices Civils de Lyon|Institut Curie|Gustave Roussy|CHUV|HUG|CHUM|Hôpital Érasme|Cliniques universitaires Saint-Luc|CISSS de Laval|Hôpital de la Timone]
organisation: |
  [Ministère|Direction|Institut|Conseil|Office] [du|de la|des] {Word}[| et du {Word}]
  [Agence|Association|Commission|Fédération] [nationale|française|régionale] [du|de la|des] {word}
  {faker_company}
  [Transports|Groupe|Établissements|Garage|Éditions|Laboratoires|Fondation] {family}[| SA| SARL| inc.]
  [Université|CPAM|CAF|Mairie|Cour d'appel|cour d'appel|Tribunal judiciaire|tribunal administratif|CPAS|Préfecture] de {city}
  [lycée|Collège|École|Association] {saint}
  [ministère|Ministère] [de la Santé|de l'Intérieur|de la Justice|des Affaires étrangères|du Travail]
  [SNCF|EDF|La Poste|Renault|Carrefour|Airbus|Crédit Agricole|Migros|Nestlé|Hydro-Québec|Desjardins|Croix-Rouge|Conseil d'État|Cour de cassation|Assemblée nationale|Parti socialiste|CGT|ONU|OMS|CNRS|Inserm|Union européenne|France Travail|URSSAF|MGEN|AXA|Harmonie Mutuelle|RAMQ|INAMI|Suva|Helsana|Mutualité chrétienne]
maker: |
  [{organisation=Sanofi}|{organisation=Medtronic}|{organisation=Servier}|{organisation=Roche}|{organisation=bioMérieux}|{organisation=Siemens Healthineers}]
phone: |
  0{% ## ## ## ##}
  0{% ## ## ## ##}
  0{%.##.##.##.##}
  0{%-##-##-##-##}
  0{%########}
  [+33 |+33 (0)|0033 ]{% ## ## ## ##}
  +33{%########}
  [+41 |0]{%# ### ## ##}
  [04{##/##.##.##}|+32 {% ### ## ##}|02/{### ## ##}]
  [514|418|450|(514)|(819)][ |-]{###-####}
fax: |
  {phone}
national_id: |
  [{##AA#####}|{############}|{##.##.##-###.##}|{### ### ###}|{A#######}]
record: |
  [{%#########}|{########}|{%######}|{A#######}|{###-####}]
insurance: |
  [1|2] {## ## ## ### ### ##}
  [{%##############}|756.{####.####.##}|{AAAA #### ####}|{%#######}]
account: |
  [FR76 {#### #### #### #### #### ###}|BE{## #### #### ####}|CH{## #### #### #### #### #}|{###########}|{##-######-#}]
licence: |
  [10{#########}|{##-%-#####-#}|{%-#####-##-###}|{%####}|{A######}]
vehicle: |
  [{AA-###-AA}|{%-AAA-###}|VD {######}|{### AAA ##}|{A## AAA}]
device: |
  [{AAA######A}|SN{########}|{##A#####}|{AA-####-###}|{%#######}]
case: |
  [{%########}|{##/#####}|{##A#####}|{yyyy}-{#####}|{###-##-######-###}]
number: |
  [{%#####}|{A-#####}|{AA######}|{#######A}|{###-###}]
c: |
  [ : | : | : |: |:→| ]
e: |
  [¶|¶|¶|.¶|   |→|, | - ]
dr: |
  [Dr|Dr|Dr.|Docteur|docteur|Pr|Professeur|Dre]
mr: |
  [M.|Mme|Monsieur|Madame|Mr|Mlle]
f_name: |
  [Patient|Patiente|Nom du patient|Identité|Concerne|Usager|Assuré]{c}[{patient}|{patient.listed}|{mr} {patient}]
  [Nom|Nom de naissance|Nom d'usage]{c}{patient.family}{e}[Prénom|Prénom(s)]{c}{patient.given}
f_id: |
  [IPP|N° de dossier|Dossier|NIP|N° patient]{c}{record}
  [N° de sécurité sociale|NIR|INS|N° SS|N° AVS|NAM|N° d'assuré]{c}{insurance}
  [N° de séjour|NDA|IEP|N° d'examen|Réf.]{c}{case}
  [Registre national|CNI|Passeport|NISS]{c}{national_id}
f_demo: |
  [Date de naissance|Né le|Née le|Né(e) le|DDN]{c}{date}
  [Âge|Age]{c}{age} ans{e}Sexe{c}{sex_field}
  [Sexe{c}{sex_field}|Profession{c}{occupation}|Nationalité{c}{nationality}|Lieu de naissance{c}{city}|Chambre{c}{%##}]
f_addr: |
  [Adresse|Domicile]{c}{address}
  Adresse{c}{street}{e}[Code postal|NPA|CP]{c}{postcode}{e}[Ville|Commune|Localité]{c}{city}
  {tel}
  Personne [de confiance|à prévenir]{c}{name} ({relative})
f_visit: |
  [Date|Date d'entrée|Sortie|Admission|Prélevé le|Date de l'examen]{c}{date}[| à {time}]
  [Médecin traitant|Prescripteur|Opérateur|Médecin référent|Demandeur]{c}[{dr} |]{professional}
  [Service{c}{specialty}|Établissement{c}{hospital}|Mutuelle{c}{organisation}|Employeur{c}{organisation}]
field: |
  [{f_id}|{f_demo}|{f_addr}|{f_visit}]
lic: |
  [RPPS|N° RPPS|ADELI|N° INAMI|Permis|RCC][ :|] {licence}
tel: |
  [Tél.|Tél|Tel|Téléphone|Portable|GSM|Secrétariat|Cell.][ :|] {phone}
mail: |
  [Courriel : |E-mail : |Mail : |]{email}
address: |
  {street}[, | | - |¶]{postcode} {city}
  {street}[, | ]{postcode} {city}[ Cedex| cedex {1..20}|, {country}]
  {street}, {city} ({region}) {postcode}
doc: |
  [COMPTE RENDU D'HOSPITALISATION|Compte rendu opératoire|Lettre de sortie|Lettre de liaison|Note d'évolution|ORDONNANCE|Certificat médical|Résumé de Passage aux Urgences|Feuille sommaire|Rapport de consultation]
header: |
  {doc}¶{f_name}{e}{f_demo}{e}{f_id}{e}{f_visit}
  {f_name}¶{f_demo}¶{f_id}¶{f_addr}¶{field}¶{f_visit}
  {hospital}¶{dept}¶{address}¶{tel}¶¶{doc}¶{f_name}{e}{field}
  {city}, le {date}¶¶[Cher confrère|Chère consœur|Cher Collègue|Madame, Monsieur],
  {dr} {professional}¶{street}¶{postcode} {city}¶¶Objet : {mr} {patient}, né le {date}
  {patient.listed} | {sex_field} | {age} ans | {date} | IPP {record}
  {f_id}{e}{f_name}{e}{field}{e}{field}
  Patient→Naissance→Sexe→Dossier¶{patient}→{date}→{sex_field}→{record}
  {date} {time} - {specialty} - {professional.listed}
  {hospital}¶Pôle {specialty}¶Chef de service : Pr {professional}¶Praticiens hospitaliers : Dr {professional}, Dr {professional}¶Cadre de santé : Mme {professional.family}¶{tel} - Fax : {fax}
  De : {professional} <{email}>¶Envoyé : {weekday} {date} {time}¶Objet : {doc}
  {mr} {patient}¶{address}¶¶N/Réf. : {case}¶{city}, le {date}
  {doc} du {date}¶{f_name} ({age} ans)¶Motif : {symptom}
  Cabinet de {specialty}¶{dr} {professional}¶{lic}¶{address}¶{f_name}
  {hospital} - Page {1..2}/{2..5}¶{f_name}→{f_id}¶{field}→{field}
  Madame {patient.given} {patient.family} née {name.family}, le {date} à {city}¶{f_id}
  Séjour du {date} au {date}¶{f_name}.¶{field}.¶{field}.
  [Bonjour|Cher|Chère] [{professional.given}|{mr} {patient.family}],
  Urgences - {hospital}¶Arrivée : {date} {time}¶{f_name}¶{f_demo}
  {patient} ({record}) {sex_field} {age} ans
  {organisation}¶Demande de prise en charge n° {case}¶{f_name}¶{f_id}
  Transmissions infirmières du {date}¶{f_name}{e}Lit {1..30}
  {doc}¶- {f_name}¶- {f_demo}¶- {f_addr}¶- {f_id}
  | {f_name} | {f_id} |¶| {f_demo} | {f_visit} |
  Provenance : {hospital}¶Destination : {hospital}¶{f_name}{e}{field}
  Laboratoire de Biologie Médicale¶{address}¶Demande {case} du {date}¶{f_name}¶{f_demo}
  À l'attention du {dr} {professional}¶{hospital}¶{postcode} {city}
  Concerne : {patient}, {date}, {address}
  {f_id}.¶{f_name}.¶{f_addr}.¶{f_demo}.¶{f_visit}.
  Opérateur : {professional}¶Anesthésiste : {professional}¶Intervention du {date}¶{f_name}
  {hospital} · {street} · {postcode} {city} · {url}¶{doc}
  Imagerie Médicale¶{f_visit}¶{f_name}¶Indication : {symptom}
  Nom : {patient.family} Prénom : {patient.given} Né(e) le : {date} à {city}
  Mon cher {professional.given},¶Je t'adresse {patient}.
  {doc}¶{f_visit}{e}{f_visit}¶{f_name}¶{f_addr}
dept: |
  [Service|service|Unité|Département] de {specialty}
specialty: |
  [Cardiologie|Médecine Interne|Pneumologie|Néphrologie|Pédiatrie|Chirurgie Digestive|Gynécologie-Obstétrique|Dermatologie|Neurologie|Psychiatrie|Réanimation|Gériatrie|Radiologie|Rhumatologie|Soins Palliatifs|Maladies Infectieuses|chirurgie orthopédique|médecine générale]
drug: |
  [Doliprane|Kardégic|Lasilix|Levothyrox|Augmentin|Eliquis|Lovenox|Inexium|Tahor|Seresta|Ventoline|Previscan|Dafalgan|Spasfon|Synthroid|Cortancyl|Rocéphine|Lyrica|amoxicilline|metformine|bisoprolol|ramipril|paracétamol|morphine|cisplatine|rituximab|prednisone|Amlodipine|Sertraline]
dx: |
  [HTA|diabète de type 2|BPCO|fibrillation atriale|insuffisance cardiaque|asthme|cancer du sein|AVC ischémique|embolie pulmonaire|pyélonéphrite|cirrhose|dépression|épilepsie|adénocarcinome colique|sclérose en plaques]
  [maladie de Crohn|maladie de Horton|syndrome de Gougerot-Sjögren|lymphome de Hodgkin|maladie de Parkinson|maladie de Basedow|syndrome de Raynaud|maladie de Charcot|fracture de Pouteau-Colles|maladie de Lyme|œdème de Quincke|anémie de Biermer|Alzheimer]
symptom: |
  [douleurs abdominales|dyspnée d'effort|fièvre|hématurie|céphalées|amaigrissement|toux grasse|vertiges|douleur thoracique|vomissements|asthénie|lombalgies|malaise|chutes à répétition|confusion]
test: |
  [scanner|bilan biologique|TEP-scan|Doppler|Holter|fond d'œil|myélogramme|contrôle radiographique]
span: |
  [{2..20}|{2..9}|deux|trois|six|quinze] [jours|semaines|mois|ans|ans]
sentence: |
  {person} de {age} ans, aux antécédents de {dx}, [consulte|admis|adressée] pour {symptom} depuis {span}.
  {person} [âgé|âgée] de {age} ans, d'origine {nationality}, {occupation}[ à la retraite|].
  J'ai vu ce jour en consultation {mr} {patient}, [né|née] le {date}, pour {symptom}.
  Votre patiente, Madame {patient}, {age} ans, a été hospitalisée du {date} au {date}.
  {mr} {patient.family} [se plaint de {symptom}|va nettement mieux|souhaite rentrer à domicile].
  {patient.given} [a bien dormi|refuse son traitement|reste anxieuse] ; visite de sa {relative=mère} prévue.
  Je revois le petit {patient.given}, {age} mois, avec ses {relative=parents}.
  Antécédents familiaux : {dx} ({relative}), {relative} décédé à {age} ans.
  Vit à {city} avec son {relative}, a deux {relative=enfants}.
  Appel de {name} ({relative}) à {time}, joignable au {phone}.
  Message laissé à {name.given} au {phone}.
  [Appendicectomie|Cholécystectomie|PTH droite|Césarienne|Pontage] [en {date}|({date})], {dx} depuis {date}.
  Le {test} du {date} ne montre pas de récidive.
  En {date}, découverte fortuite de {dx}.
  Prochain [RDV|rendez-vous] le {weekday} {date} à {time} avec le {dr} {professional.family}.
  [Transfert|Adressé par les urgences|Suivi habituel|Convalescence] : {hospital}.
  Prise en charge au {hospital} dans le {dept} par le {dr} {professional}.
  Avis du {dr} {professional.family} ({specialty}) : pas d'indication opératoire.
  Pansement refait par {professional.given}, IDE, à {time}.
  Vu avec {professional}, interne de garde.
  Travaille comme {occupation} chez {organisation}, en arrêt jusqu'au {date}.
  Retour de voyage ({country}) en {date}, sans prophylaxie.
  Originaire de {city} ({country}), installée en {region} depuis l'âge de {age} ans.
  Chute lors d'une sortie ({place}), près de {city}.
  Intervention du SMUR au {address}.
  AVP avec le véhicule immatriculé {vehicle}, sinistre n° {case}.
  Pacemaker [Azure|Assurity] ({maker}, {city}, {country}), n° de série {device}.
  Je soussigné, {dr} {professional}, certifie avoir examiné {patient}, demeurant {street} à {city}.
  Affilié à {organisation} sous le n° {insurance}, reste à charge de {amount}.
  Résultats transmis à {email} et faxés au {fax}.
  Images sur {url}, identifiant {number} (connexion depuis {ip_address}).
  Prélèvement {case} classé au dossier {record}.
  Naissance d'une {sex=fille} de {%###} g le {date}, à {35..41} SA.
  {patient.initials}, {sex_field}, {age} ans, {dx}.
  Dossier présenté en RCP le {date} (Drs {professional.family} et {professional.family}).
  Scolarisé en CM2 ({organisation}) ; {relative} {occupation}.
  TA {10..17}/{6..9}, FC {50..130}/min, T° {36..39},{#} °C, SpO2 {88..99} % en air ambiant.
  Biologie : Hb {8..16},{#} g/dL, plaquettes {%##} 000/mm3, CRP {%#} mg/L, créatinine {%##} µmol/L.
  [Ferritine|TSH|HbA1c|Troponine|Kaliémie|NT-proBNP]→{%#},{#}→({0..4} - {5..40})
  {drug} {1..9}0 mg [1-0-1|matin et soir|toutes les 6 h|PO die|le soir] pendant {span}.
  Traitement de sortie : {drug}, {drug}, {drug}.
  Relais de {drug} par {drug} à J{2..10}, bien toléré.
  Allergie : {drug}. Tabagisme à {10..50} PA, sevré il y a {span}.
  [Antécédents|Histoire de la Maladie|Examen Clinique|CONCLUSION|Mode de vie|Conduite à Tenir|Évolution dans le service|Au total] :
  Diagnostic principal : {dx} (CIM-10 {A##.#}), acte {AAAA###}.
  Signe de [Murphy|Babinski|Lasègue|Homans|Romberg] [absent|positif|douteux].
  [Glasgow|MMSE|Score de Child|Gleason|Apgar|Indice de Lequesne] à {5..15}, EVA {1..9}/10, GIR {1..6}.
  Le {test} retrouve un nodule de {4..40} x {4..30} mm du lobe supérieur droit.
  ECBU positif à [Escherichia coli|Klebsiella pneumoniae|Proteus mirabilis|S. aureus], 10^{3..7} UFC/mL.
  Sérologies VIH, VHC et Epstein-Barr négatives. Anticorps antinucléaires au 1/160.
  Carcinome pT{1..4}N0M0, HER2 négatif, Ki-67 à {5..60} %, mutation [BRCA2|KRAS G12C|BRAF V600E].
  [Intervention de Hartmann|Cure selon Lichtenstein|Anse en Y de Roux|Butée de Latarjet], drain de Redon, fermeture au Vicryl {2..4}/0.
  Les suites opératoires ont été simples, autorisant un retour à domicile après {span}.
  Abdomen souple, dépressible, indolore. Bruits du cœur réguliers, sans souffle.
  ECG sinusal, sans trouble de repolarisation. FEVG {30..65} % en Simpson, NYHA II.
  Transfert en {specialty} après passage aux Urgences puis en USIC.
  Poids {45..110} kg pour 1,{50..90} m. Perte de {2..9} kg en {span}.
  Pas de {symptom} ni de {symptom} à l'interrogatoire.
  Le tableau évoque en premier lieu : {dx}. À recontrôler dans {span}.
  Pose d'une sonde de Foley CH {12..20} ; diurèse {%###} mL/24 h.
  Acuité visuelle {2..9}/10 Parinaud 2. Discopathie L5-S1 Modic 1.
  Kinésithérapie {2..3} fois par semaine, {10..30} séances. La famille est informée.
  Je vous remercie de votre confiance et reste à votre disposition.
  Nous avons accueilli {patient} le {date} pour {symptom}.
  Merci de recevoir {mr} {patient}, {age} ans, pour avis.
  {patient} ne s'est pas présenté à la consultation du {date}.
  D'après sa {relative=fille}, les troubles ont débuté fin {date}.
  Un {relative=frère} de {age} ans et une {relative=sœur} en bonne santé.
  Aidant principal : {name}, tél. {phone}.
  Dit s'être disputée avec {name.given} avant de partir à {city}.
  Entretien avec {patient.given} et {name.given}, son {relative}.
  Ancien {occupation}, exposé à l'amiante pendant {span}.
  Incision à {time}, fermeture à {time}. Aide : {professional}.
  Dernier contrôle ({date}) rassurant.
  Vaccins : dTP {date}, grippe {date}.
  Demande de place faite à {hospital} par {professional}, assistante sociale.
  Nouvelle adresse : {street}, {city}.
  Jeune {sex=femme} {nationality} de {age} ans, arrivée à {city} en {date}.
  Nourrisson de {age} mois amené par sa {relative=maman} pour {symptom}.
  Opéré à {age} ans à {city} par le Pr {professional.family}.
  Cure n° {1..6} de {drug} administrée le {date}.
  {date} : apyrétique, pas de plainte. {professional.initials}
  Ordonnance faxée ({hospital}) au {fax}.
  Séjours répétés à l'étranger : {country}, {country}.
  Décès constaté le {date} à {time}, en présence de son {relative}.
  Relecture des lames demandée à {professional} ({hospital}, {city}).
  M. {patient.family} est sous tutelle, exercée par {name}.
  Son employeur, {organisation}, propose un mi-temps thérapeutique.
  Je laisse le soin au Dr {professional.family} d'adapter la posologie.
  Gaz du sang : pH 7,{20..48}, PaCO2 {30..60} mmHg, lactates 1,{#}.
  Sous anesthésie générale, installation en Trendelenburg et incision de Pfannenstiel.
  La pièce pèse {%##} g et mesure {3..15} x {2..9} cm ; les berges sont saines.
  Radiothérapie de {40..70} Gy puis {4..12} cures de FOLFOX.
  IRM : hypersignal T2 FLAIR, polygone de Willis perméable.
  Murmure vésiculaire symétrique, quelques crépitants des bases.
  EFR : VEMS {40..99} %, rapport de Tiffeneau abaissé.
  Thymie basse, sans idées suicidaires. Échelle de Hamilton à {8..30}.
  Fracture Garden {1..4} ostéosynthésée par clou Gamma.
  Transfusion de {2..4} CGR, groupe A Rhésus positif, test de Coombs négatif.
  Avec un recul de {span}, l'évolution reste favorable.
  Hémodialyse les lundi, mercredi et vendredi.
  Coloration de Gram et de Ziehl-Neelsen : absence de germe.
  Ponction lombaire : liquide clair, {%#} éléments, protéinorachie 0,{##} g/L.
  {1..6}. {dx}, sous {drug}.
  Mammographie classée ACR {1..5}. Pas d'adénopathie axillaire.
  Autonome pour la toilette, marche avec déambulateur. ADL {2..6}/6.
  Intubation et noradrénaline pendant {24..72} heures.
  Les critères de [Duke|Rome IV|McDonald] ne sont pas réunis.
  Greffe de cellules souches envisagée en seconde ligne.
  Ablation des fils à J{10..15} par une infirmière à domicile.
  Éruption maculopapuleuse du tronc, Nikolsky négatif.
  Protocole ALD 30 renouvelé. INR cible entre 2 et 3.
  Manœuvre de Dix-Hallpike positive à droite.
  Nuit calme. Perfusion de Ringer Lactate 1000 mL sur 12 h.
  Consommation d'alcool estimée à {2..8} verres par jour depuis {span}.
  Reconsulter en cas de {symptom} ou appeler le 15.
  Gastroscopie : œsophagite de grade B, recherche d'Helicobacter pylori en cours.
  Grossesse de déroulement normal, G{1..4}P{0..3}, terme {36..41} SA + {1..6} j.
  Bilan hépatique : ASAT {%#}, ALAT {%#}, GGT {%##} UI/L.
  Aucun argument pour {dx} à ce stade.
closing: |
  [Bien confraternellement|Cordialement|Bien à vous|Salutations distinguées],¶{dr} {professional}
  {dr} {professional}¶[Praticien Hospitalier|Chef de clinique|Médecin-assistant|PU-PH]¶{lic}
  Correspondance : {professional}, {dept}, {hospital}, {address}. {mail}
  {professional} {dept} {hospital} {address} {tel} {mail}
  Fait à {city}, le {date}, pour faire valoir ce que de droit.¶{professional}
  [Validé|Signé électroniquement|Dicté] par {professional} le {date} à {time}
  [Copie à|Cc|Destinataires] : {dr} {professional}, {address} ; {mr} {patient}
  {professional}, interne, pour le Pr {professional.family}
  {professional}, [M.D., FRCPC|inf.|FMH|sage-femme]¶{hospital}¶{tel} Téléc. : {fax}
  {hospital} - {address} - {url}
  Courrier relu, non signé. {professional.initials}/{professional.initials}
  Signature du patient : {patient}→Témoin : {name}
  {professional}¶{street}¶{postcode} {city}¶{mail}
  Veuillez agréer, Madame, mes salutations distinguées.¶{professional}
  Imprimé le {date} à {time} par {professional.listed}
  Prise de rendez-vous au {phone} ou sur {url}
  Dr {professional}→Dr {professional}¶Médecin-chef→Médecin adjoint
  {professional}, MD, PhD, {organisation}, {city}, {country} ({email})
  Certificat remis en main propre le {date}.¶{dr} {professional}, {lic}
  Amitiés,¶{professional.given}
  Dicté le {date}, transcrit le {date} par {name.initials}
  {dr} {professional}. {hospital}. {address}. {tel}
  Responsable du traitement des données : {organisation}, {address}.
  Le biologiste, {professional}
  Double au médecin traitant, Dr {professional.family} ({city})
prose: |
  Selon [l'article|l'art.|le paragraphe|l'alinéa] {reference} [de la loi sur le|du Code de|du Règlement|du] {term}, le {word} est {word}.
  Le {term} a été [rejeté|admis|radié] faute de {word} (voir [p.|pp.|pièce] {reference}).
  [La loi|La directive|Le décret|L'arrêté] [n° |no ||]{reference} [régit|modifie|ne vise pas] le {term}.
  {term}. {term}. {Word} {word}. [Rejet|Cassation].
  {organisation} a [contesté|confirmé|transmis] le {term}, en citant l'art. {reference}.
  Le requérant, M. {patient}, est un ressortissant {nationality} né en {date} et résidant à {city}.
  Par un arrêt du {date}, la juridiction saisie ({organisation}) a rejeté la demande de Mme {patient.family}.
  Il est représenté par Me {professional}, avocat au barreau de {city}.
  Sur le rapport de Mme {professional}, conseillère, et les conclusions de M. {professional.family}, avocat général.
  Dans l'affaire n° {case} opposant {patient} à {organisation}, l'audience s'est tenue le {date}.
  Condamne {organisation} à verser {amount} au titre de l'article 700 du Code de procédure civile.
  La Cour rappelle que l'article {2..14} § 1 de la Convention laisse à l'État une marge d'appréciation.
  Le Gouvernement invoque l'article L. {%###}-{1..9} du Code du travail et le décret n° {##-###}.
  Le témoin {name} affirme avoir vu vers {time} le véhicule {vehicle} devant le {street}.
  Le juge {professional.family} a prononcé une peine de {span} avec sursis.
  {patient}, {occupation}, titulaire du passeport {national_id}, a quitté son pays ({country}) avec son {relative}.
  Nous accusons réception de votre courrier du {date} concernant l'allocataire n° {number}.
  Le Locataire versera au Bailleur {amount} par mois sur le compte {account}.
  Toute réclamation doit être adressée à {organisation}, {address}, ou à {email}.
  Le Conseil d'Administration a adopté le Règlement Intérieur à l'unanimité.
  Le maire de {city}, {name}, a annoncé {weekday} un plan de {amount}.
  « Nous ne céderons pas », prévient {name}, porte-parole de {organisation}.
  Un {sex=homme} de {age} ans, grièvement blessé, a été héliporté au {hospital}.
  Les orages ont privé de courant {%#} 000 foyers en {region}, selon {organisation}.
  {organisation} a vu son chiffre d'affaires reculer de {2..30} % en {date}.
  Le Premier ministre {nationality} est attendu à {city} pour rencontrer {name}.
  {name.family} a égalisé à la {10..89}e minute, en Ligue des champions.
  {name}, né le {date} à {city} et mort en {date}, est un {occupation} {nationality}.
  {relative=Fille} d'un {occupation}, elle grandit à {city} avant de rejoindre {organisation}.
  Il épouse {name} en {date} ; le couple aura deux {relative=fils}.
  Son roman « [Les Heures grises|La Maison des dunes|Un hiver sans fin] » lui vaut le Grand Prix du public.
  Bâtie au Moyen Âge, l'église fut remaniée à la Renaissance puis pillée sous la Révolution.
  La commune, à {5..80} km de {city}, compte {% ###} habitants et offre une vue sur {place}.
  {name.given} referma la porte sans bruit et resta longtemps à regarder la cour déserte.
  — Tu n'y penses pas, {name.given} ! s'écria son {relative}.
  Chez les {name.family}, on ne parlait jamais de ce qui était arrivé à {name.given}.
  Ce Noël-là, Dieu sait pourquoi, personne n'eut le cœur à chanter.
  Ils marchèrent jusqu'à {place}, où {name} les attendait depuis l'aube.
  Étude rétrospective menée au {hospital} de {date} à {date}, portant sur {%##} dossiers.
  La survie à {2..5} ans, estimée selon Kaplan-Meier, était de {30..90} % (IC 95 % ; p = 0,0{#}).
  L'expression de TP53 et d'IL-6 a été mesurée par Western blot sur cellules HeLa.
  D'après {name.family} et al. ({date}), ces résultats restent à confirmer.
  Les variables ont été comparées par les tests de Student et de Fisher sous Excel.
  Pourtant, nombre de riverains jugent ces mesures tardives et insuffisantes.
  Ouvrez Windows, puis Paramètres, et choisissez Réseau et Internet.
  Par-devant Maître {professional}, notaire à {city}, a comparu {mr} {name}.
  Après {span} à la tête de {organisation}, {name.family} a démissionné le {date}.
  Merci {name.given}, on se retrouve {weekday} à {time} ; mon numéro est le {phone}.
  Trois pays ({country}, {country} et {country}) n'ont pas ratifié le Protocole.
  À {age} ans, {name} se lève encore chaque matin pour ouvrir la boutique.
  L'Annexe II impose le respect de la norme ISO {%###} et du RGPD.
  Le Ministère public a requis la confirmation du jugement devant la Chambre.
  La ligne reliant {city} à {city} restera fermée jusqu'au {date}.
  Les autorités ont refusé à {patient.family} la nationalité {nationality}.
  L'enquête de {name} et {name} met en cause plusieurs cadres de {organisation}.
  Située en {region}, l'exploitation appartient depuis {date} à {name}.
  Selon la Constitution, le Président promulgue les lois dans les quinze jours.
  Sa {relative=sœur} {name.given}, {occupation} à {city}, ne l'a jamais revu.
  Le CAC 40 a terminé en hausse de 0,{#} %, porté par {organisation}.
  Rien, dans les pièces versées au dossier, ne permet d'établir un tel préjudice.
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
