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
  {date.short}
  {date.full}
  {date.month}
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
  [aide-soignante|chaudronnier|ébéniste|conducteur de bus|hôtesse de caisse|agent d'entretien|magasinier|intérimaire|gendarme|douanier|notaire|pâtissier|esthéticienne|paysagiste|bûcheron|grutier|tourneur-fraiseur|restaurateur|professeur des écoles|aide à domicile|employée de banque|commercial|postière|plâtrier|docker|vigneron|infirmière|concierge|développeur|auxiliaire de vie]
nationality: |
  [français|française|belge|suisse|canadien|canadienne|québécois|algérien|algérienne|marocain|marocaine|tunisien|tunisienne|sénégalais|malienne|ivoirien|camerounaise|congolais|haïtienne|portugais|portugaise|italien|italienne|espagnol|allemand|allemande|britannique|turc|turque|roumain|polonaise|russe|ukrainienne|chinois|vietnamienne|libanais|syrienne|afghan|américain|américaine|néerlandais]
amount: |
  {%# ###} [euros|€|EUR|francs|$|dollars]
  {%##},{##} [€|euros|$]
  CHF {%}'{###}
  {2..90} [millions|milliards] [d'euros|de francs|de dollars]
  [{15..990}|{% ###}|{5..99},{##}][ €|€| euros| $| CHF| fr.]
  [Fr. {%##}.-|CHF {%##}.{##}|{%#.###} EUR|{%## ###} francs CFA|deux mille euros|{%# ###} FRF]
saint: |
  [Saint-Louis|Saint-Joseph|Sainte-Anne|Saint-Luc|Saint-Vincent|Sainte-Marie|Notre-Dame|Saint-Pierre|Jean Jaurès|Victor Hugo|Pasteur|Ambroise Paré|Jules Ferry|Jeanne d'Arc|du Parc|des Lilas|des Cèdres|de la Gare|du Lac|Bel-Air|de l'Espérance|des Tilleuls]
  [Saint|St|Saint|St.][-|-| ][Jean|Michel|Martin|Charles|Roch|Antoine|Exupéry|Éloi|Jacques|François|Camille|Hilaire|Nicolas]
  [Sainte-Thérèse|Ste-Claire|Sainte-Élisabeth|Ste Catherine|Jean-Moulin|Marie Curie|Simone-Veil|Louise Michel|Albert-Schweitzer|Émile Zola|Jacques-Prévert|Léon Blum|Henri-Dunant|Laennec|Claude Bernard|Anatole-France|Gambetta|Mermoz|Carnot|Paul Éluard|René-Lévesque]
road: |
  {faker_street}
  [rue|rue|Rue|avenue|Avenue|av.|boulevard|bd|boul.|place|allée|impasse|chemin|quai|cours|route|chaussée] [{saint}|{given} {family}|de {city}|du Général {family}|du Docteur {family}|de la République|du 8 Mai 1945|du Moulin]
  [rue|Rue|r.|av|Av.|ave|bd|Bd|bld|pl.|imp.|all.|ch.|chem.|rte|Route|chée|sq.|passage|sentier|ruelle|faubourg|fg|montée|rang|clos|drève|cité|lotissement|traverse|promenade] [{of_place}|{of_place}|{saint}|{family}|de {city}]
  [rue|avenue|place|bd] [du 11 Novembre|du 14 Juillet|du 19 Mars 1962|du Maréchal Foch|du Gal Leclerc|Charles de Gaulle|du Pr {family}|de la Libération|Nationale|Haute|Neuve|Principale|Sainte-Catherine]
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
  {1..120}[,||] {road}
  [{1..60} Grande Rue|Grand-Rue {1..90}|{%##}, {2..12}e Avenue|{%##}, {2..9}e Rang|ZA {of_place}|ZI Nord, {1..30} {road}|{1..40}-{41..48} {road}]
region: |
  [Bretagne|Normandie|Occitanie|Île-de-France|Nouvelle-Aquitaine|Grand Est|Alsace|Corse|Gironde|Finistère|Seine-Saint-Denis|Haute-Savoie|Pas-de-Calais|Isère|Var|Hérault|Guadeloupe|La Réunion|Wallonie|Hainaut|Brabant wallon|Vaud|Valais|VD|QC|Ontario|Montérégie|Estrie|Nouveau-Brunswick]
  [Ain|Aisne|Calvados|Charente|Drôme|Doubs|Essonne|Gard|Loiret|Manche|Marne|Morbihan|Oise|Sarthe|Somme|Tarn|Vosges|Yvelines|Val-d'Oise|Côtes-d'Armor|Bouches-du-Rhône|Puy-de-Dôme|Hauts-de-France|PACA|Auvergne|Bourgogne|Québec|Québec|Outaouais|Abitibi|GE|FR|NE]
postcode: |
  {#####}
  [75|69|13|33|59|92]0{##}
  [{%###}|{A#A #A#}|CH-{%###}|B-{%###}|{## ###}]
place: |
  [parc|stade|pont|gare|château|lac|mont|square|tour] [{saint}|{family}]
  [maison d'arrêt|aéroport|forêt|cathédrale|port] de {city}
  [Alpes|Pyrénées|Loire|Seine|Mont-Blanc|Léman|Saint-Laurent|Méditerranée|Montmartre|Belleville|Camargue|Fleury-Mérogis|La Défense|Sahara|Afrique de l'Ouest|Europe]
  [quartier|cité|col|plage|marché|camping|piscine|forêt|vallée] {of_place}
hospital: |
  [CHU|CH|CHR|CHRU|Centre hospitalier|Centre Hospitalier Universitaire|Hôpital|Hôtel-Dieu|Hôpital cantonal|CLSC] de {city}
  [Hôpital|hôpital|Clinique|clinique|Polyclinique|Hôpital privé|Centre médical|EHPAD|Pharmacie|CHSLD|EMS|Maison de santé] {saint}
  [Hôpital|Institut|Centre|Clinique|Groupe hospitalier] {given}[-| ]{family}
  [Pitié-Salpêtrière|Hôpital Necker|Cochin|Bichat|AP-HP|Hospices Civils de Lyon|Institut Curie|Gustave Roussy|CHUV|HUG|CHUM|Hôpital Érasme|Cliniques universitaires Saint-Luc|CISSS de Laval|Hôpital de la Timone]
  [Cabinet|Cabinet médical|Cabinet infirmier|Cabinet dentaire|Cabinet de radiologie|Groupe médical|Maison médicale|MSP|Pôle de santé|Centre de santé|Centre d'imagerie|Imagerie|Centre de dialyse|Permanence|GMF|Clinique médicale] [{of_place}|{of_place}|{saint}|{coined}]
  [CH|CHI|CHS|GH|GHT|CHIC|Centre Hospitalier|Hôpital|Hôpital local|Clinique|Polyclinique|Nouvelle Clinique|EPSM|HIA|Maternité|Hôpital de zone|CIUSSS|Réseau hospitalier|Institut de cancérologie|Institut du Cœur] [{of_place}|{saint}]
  [CMP|CMPP|CAMSP|CSAPA|IME|ITEP|SESSAD|ESAT|MAS|FAM|SSR|SMR|CRF|USLD|Centre de rééducation|Foyer|centre] [{nice}|{saint}|{given}-{family}]
  {hospital.home}
  [{hospital.lab}|{hospital.drugs}|{hospital.visiting}]
  [{hospital.short}|CHU {city}|CH {city}]
organisation: |
  [Ministère|Direction|Institut|Conseil|Office] [du|de la|des] {Word}[| et du {Word}]
  [Agence|Association|Commission|Fédération] [nationale|française|régionale] [du|de la|des] {word}
  {faker_company}
  [Transports|Groupe|Établissements|Garage|Éditions|Laboratoires|Fondation] {family}[| SA| SARL| inc.]
  [Université|CPAM|CAF|Mairie|Cour d'appel|cour d'appel|Tribunal judiciaire|tribunal administratif|CPAS|Préfecture] de {city}
  [lycée|Collège|École|Association] {saint}
  [ministère|Ministère] [de la Santé|de l'Intérieur|de la Justice|des Affaires étrangères|du Travail]
  [SNCF|EDF|La Poste|Renault|Carrefour|Airbus|Crédit Agricole|Migros|Nestlé|Hydro-Québec|Desjardins|Croix-Rouge|Conseil d'État|Cour de cassation|Assemblée nationale|Parti socialiste|CGT|ONU|OMS|CNRS|Inserm|Union européenne|France Travail|URSSAF|MGEN|AXA|Harmonie Mutuelle|RAMQ|INAMI|Suva|Helsana|Mutualité chrétienne]
  [{organisation.plan}|{organisation.work}]
  [{organisation.school}|{organisation.social}]
  {organisation.body}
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
  0[6|7] {## ## ## ##}
  0[6|7][{########}|.{##.##.##.##}|{## ### ###}|/{##/##/##/##}|{## ## ## ##}]
  [04{##/## ## ##}|04{## ### ###}|0{%#/##.##.##}|0{%# ## ## ##}|+32 (0){% ### ## ##}|+32 4{## ## ## ##}|0{%/###.##.##}]
  [07{# ### ## ##}|02{#/### ## ##}|+41 (0){%# ### ## ##}|0041 {%# ### ## ##}|02{#.###.##.##}|+352 {## ## ## #}|+212 {% ## ## ## ##}|0800 {### ###}]
  [{%##} {###-####}|{%##-###-####}|({%##}) {###-####}|1 8{## ###-####}|+1 {%## ### ####}|{%##.###.####}]
fax: |
  {phone}
national_id: |
  [{##AA#####}|{############}|{##.##.##-###.##}|{### ### ###}|{A#######}]
record: |
  [{%#########}|{########}|{%######}|{A#######}|{###-####}]
  [{%}'{###}'{###}|{%######}]
  [00{######}|{%#####}|{%####}|{AA#######}|{A ### ###}|{## ### ###}|{yy}-{#####}|{#######A}|80{########}|{###.###}|{AA-######}]
insurance: |
  [{%#########}|{AAAA #### ####}|{%#######}]
  [{AAAA} {yy}{mm} {dd}{##}|{AAAA########}|{AAAA #### ####}]
  [80756{###############}|{###/#######}|{AA-#######}|{%## ### ###}|{A########}|00{######}|{######-##}|{%.###.###}|{AAA######}]
account: |
  [FR76 {#### #### #### #### #### ###}|BE{## #### #### ####}|CH{## #### #### #### #### #}|{###########}|{##-######-#}]
  [{%##########}|000{########}|{A-####-#####}|{#### #### #### ####}|FR{## #### #### #### #A## #### ###}|{#####-###-#######}|{AA########}]
licence: |
  [10{#########}|{##-%-#####-#}|{%-#####-##-###}|{%####}|{A######}]
  [10{#########}|810{#########}|{## # ##### #}|{##%######}|{%/#####/##/###}|{%.#####.##.###}|7601{#########}|{A ####.##}|{##-###}|{##/#####}]
vehicle: |
  [{AA-###-AA}|{%-AAA-###}|VD {######}|{### AAA ##}|{A## AAA}]
  [{AA-###-AA}|{AA ### AA}|{AA###AA}|{%### AA ##}|GE {### ###}|FR {%####}|2-{AAA-###}|VF{#AA#AA#A########}]
device: |
  [{AAA######A}|SN{########}|{##A#####}|{AA-####-###}|{%#######}]
  [{%#####}|{%#######}|{AAA######A}|{A#######}|{####-####-##}|{##AA####}|{AA ######}|{%#########}|{A##A##-####}]
case: |
  [{%########}|{##/#####}|{##A#####}|{yyyy}-{#####}|{###-##-######-###}]
  [{yy}{A#####}|{A}{yy}-{#####}|{AA}{yy}.{#####}|{yy}{mm}{dd}-{####}|{AAA}-{yyyy}-{####}|{%#########}|{A##########}|{##-AAA-#####}|{yyyy}/{####}|{AA-##-####}|{#### ####}|{%######}]
number: |
  [{%#####}|{A-#####}|{AA######}|{#######A}|{###-###}]
  [{######}|00{####}|{#AA#-##AA}|{AAA-####}|{%### ####}|{##-###}|{A#####}|{AA#A##A}|{### ### ### #####}]
c: |
  [ : | : | : |: |:→| ]
e: |
  [¶|¶|¶|.¶|   |→|, | - ]
dr: |
  [Dr|Dr|Dr.|Docteur|docteur|Pr|Professeur|Dre]
  [Dr|Dr|DR|dr|Dresse|Dre|Prof.|Pr.|Dr méd.|Doctoresse|Dr.]
mr: |
  [M.|Mme|Monsieur|Madame|Mr|Mlle]
  [M.|M.|M|Mme|Mme|MME|Mr|Mr.|Melle|Mme.|Mademoiselle]
f_name: |
  [Patient|Patiente|Nom du patient|Identité|Concerne|Usager|Assuré]{c}[{patient}|{patient.listed}|{mr} {patient}]
  [Nom|Nom de naissance|Nom d'usage]{c}{patient.family}{e}[Prénom|Prénom(s)]{c}{patient.given}
  [Patient|Patient(e)|Nom, prénom|NOM Prénom|Résident|Résidente|Bénéficiaire|Salarié|Enfant|Client|Pt|Objet|Pour]{c}[{patient.form}|{patient.form}|{mr} {patient.form}|{patient.married}]
  [Nom|NOM|Nom marital|Nom usuel|Nom utilisé]{c}{patient.last}{e}[Nom de jeune fille|NJF|Née|Nom de naiss.]{c}{patient.last}{e}[Prénom|1er prénom]{c}{patient.given}
f_id: |
  [IPP|N° de dossier|Dossier|NIP|N° patient]{c}{record}
  [N° de sécurité sociale|NIR|INS|N° SS]{c}{national_id.nir}
  [NAM|N° d'assuré]{c}{insurance}
  [N° de séjour|NDA|IEP|N° d'examen|Réf.]{c}{case}
  [Registre national|CNI|Passeport|NISS]{c}{national_id}
  {id}
  {id}
  {id}
  {id}
f_demo: |
  [Date de naissance|Né le|Née le|Né(e) le|DDN]{c}{date}
  [Âge|Age]{c}{age} ans{e}Sexe{c}{sex_field}
  [Sexe{c}{sex_field}|Profession{c}{occupation}|Nationalité{c}{nationality}|Lieu de naissance{c}{city}|Chambre{c}{%##}]
  {born}[| ({age} ans)| à {town}| {sex_field}]
f_addr: |
  [Adresse|Domicile]{c}{address}
  Adresse{c}{street}{e}[Code postal|NPA|CP]{c}{postcode}{e}[Ville|Commune|Localité]{c}{city}
  {tel}
  Personne [de confiance|à prévenir]{c}{name} ({relative})
f_visit: |
  [Date|Date d'entrée|Sortie|Admission|Prélevé le|Date de l'examen]{c}{date}[| à {time}]
  [Médecin traitant|Prescripteur|Opérateur|Médecin référent|Demandeur]{c}[{dr} |]{professional}
  [Service{c}{specialty}|Établissement{c}{hospital}|Mutuelle{c}{organisation}|Employeur{c}{organisation}]
  {Role}{c}{mate}
  [Entré le|Sorti le|Reçu le|Édité le|Validé le|Date op.|DDR|DPA|Vu le|Date de l'accident|Consultation du] {date.full}[| {time}]
  [UF{c}{%###}|Unité{c}{ward}|Mode d'entrée{c}domicile|Provenance{c}Urgences|Lit{c}{1..40}{A}|Régime{c}général|Destination{c}{ward}|Médecin traitant{c}non déclaré]
field: |
  [{f_id}|{f_demo}|{f_addr}|{f_visit}]
lic: |
  [RPPS|N° RPPS|ADELI|N° INAMI|Permis|RCC][ :|] {licence}
  [RPPS|RPPS|N° AM|Adeli|N° Ordre|N° ordinal|INAMI|Inami|GLN|EAN|RCC|No de permis|No de pratique|CMQ|OIIQ|N° d'agrément]{cn}{licence}
tel: |
  [Tél.|Tél|Tel|Téléphone|Portable|GSM|Secrétariat|Cell.][ :|] {phone}
  [T|T.|T :|☎|Tél. :|Tél/rép.|Natel|Mobile|Port.|Fixe|Dom.|Standard|Ligne directe|Accueil|Rés.|N° de tél] {phone}
mail: |
  [Courriel : |E-mail : |Mail : |]{email}
address: |
  {street}[, | | - |¶]{postcode} {city}
  {street}[, | ]{postcode} {city}[ Cedex| cedex {1..20}|, {country}]
  {street}, {city} ({region}) {postcode}
  {street}[, | ]{postcode} {town}
  {street}[ à |, ]{town}
doc: |
  [COMPTE RENDU D'HOSPITALISATION|Compte rendu opératoire|Lettre de sortie|Lettre de liaison|Note d'évolution|ORDONNANCE|Certificat médical|Résumé de Passage aux Urgences|Feuille sommaire|Rapport de consultation]
  [Fiche de liaison|Dossier de soins|Macrocible d'entrée|Bilan kinésithérapique|Consultation pré-anesthésique|CR d'accouchement|Examen anatomopathologique|Avis de sortie|Lettre de transfert|Rapport de garde|Note de suivi|Plan d'intervention|Fiche d'aptitude|Bon de transport|Bulletin de situation|Déclaration d'événement indésirable|Conciliation médicamenteuse|Projet de vie personnalisé|SYNTHÈSE PLURIDISCIPLINAIRE|Volet médical|Téléconsultation|Protocole de soins|Attestation de soins donnés]
dept: |
  [Service|service|Unité|Département] de {specialty}
specialty: |
  [Cardiologie|Médecine Interne|Pneumologie|Néphrologie|Pédiatrie|Chirurgie Digestive|Gynécologie-Obstétrique|Dermatologie|Neurologie|Psychiatrie|Réanimation|Gériatrie|Radiologie|Rhumatologie|Soins Palliatifs|Maladies Infectieuses|chirurgie orthopédique|médecine générale]
  [Hépato-Gastro-Entérologie|Oncologie Médicale|Hématologie Clinique|Endocrinologie-Diabétologie|Urologie|ORL|Ophtalmologie|Neurochirurgie|Chirurgie Vasculaire|Médecine Physique et Réadaptation|Addictologie|Néonatologie|Pédopsychiatrie|Anesthésie-Réanimation|Médecine Nucléaire|Médecine Polyvalente|Stomatologie|Sénologie|Algologie|Allergologie]
drug: |
  [Doliprane|Kardégic|Lasilix|Levothyrox|Augmentin|Eliquis|Lovenox|Inexium|Tahor|Seresta|Ventoline|Previscan|Dafalgan|Spasfon|Synthroid|Cortancyl|Rocéphine|Lyrica|amoxicilline|metformine|bisoprolol|ramipril|paracétamol|morphine|cisplatine|rituximab|prednisone|Amlodipine|Sertraline]
  [Amlor|Aprovel|Atacand|Cardensiel|Cordarone|Coumadine|Coveram|Crestor|Détensiel|Esidrex|Eupressyl|Flécaïne|Hyperium|Isoptine|Loxen|Natispray|Plavix|Brilique|Pradaxa|Xarelto|Sintrom|Innohep|Clexane|Fraxiparine|Calciparine|Arixtra|Triatec|Aldactone|Burinex|Torem|Beloc Zok|Concor|Emconcor|Aspirine Cardio|Lipitor|Ezetrol|Diffu-K|Kayexalate]
  [Acupan|Actiq|Oxycontin|Oxynorm|Skenan|Durogesic|Topalgic|Contramal|Tramal|Ixprim|Lamaline|Efferalgan|Perfalgan|Profénid|Voltarène|Brufen|Irfen|Advil|Tylenol|Dilaudid|Statex|Célébrex|Versatis|Emla|Solupred|Solumédrol|Célestène|Colchimax|Zyloric|Plaquenil|Imeth|Prolia|Uvedose|ZymaD|Cacit D3|Tardyferon|Spéciafoldine|Ferinject|Aranesp]
  [Abilify|Zyprexa|Xeroquel|Leponex|Tercian|Haldol|Largactil|Théralène|Atarax|Lexomil|Xanax|Temesta|Ativan|Lysanxia|Tranxène|Rivotril|Imovane|Stilnox|Hypnovel|Dormicum|Seroplex|Cipralex|Sipralexa|Deroxat|Zoloft|Effexor|Cymbalta|Norset|Laroxyl|Téralithe|Dépakote|Lamictal|Keppra|Tégrétol|Neurontin|Sinemet|Madopar|Exelon|Ebixa|Subutex|Ritaline|Tanganil]
  [Clamoxyl|Orelox|Oflocet|Ciflox|Tavanic|Bactrim|Pyostacine|Flagyl|Zithromax|Rulid|Dalacine|Monuril|Selexid|Furadantine|Tienam|Zyvoxid|Triflucan|Zelitrex|Tamiflu|Biktarvy|Mopral|Eupantol|Pantoloc|Gaviscon|Motilium|Primpéran|Vogalène|Zophren|Smecta|Tiorfan|Forlax|Movicol|Duphalac|Normacol|Débridat|Créon|Pentasa|Imurel|Prograf|Cellcept]
  [Lantus|Toujeo|Tresiba|Abasaglar|Humalog|Ozempic|Trulicity|Jardiance|Diamicron|Glucophage|Stagid|Janumet|Euthyrox|Néo-Mercazole|Symbicort|Seretide|Spiriva|Innovair|Bricanyl|Atrovent|Pulmicort|Aerius|Xatral|Omix|Vesicare|Keytruda|Opdivo|Herceptin|Avastin|Taxol|Xeloda|Ibrance|Arimidex|Revlimid|Remicade|Dupixent|Mirena|Optilova|Prevenar|Infanrix|Boostrix|Beyfortus|Bétadine|Biseptine|Dexeryl|Diprosone|Fortimel|Clinutren]
  [apixaban|atorvastatine|furosémide|périndopril|lercanidipine|pantoprazole|lévothyroxine|oxazépam|zopiclone|quétiapine|venlafaxine|prégabaline|tramadol|néfopam|kétoprofène|ceftriaxone|vancomycine|amikacine|énoxaparine|propofol|sufentanil|kétamine|rocuronium|carboplatine|méthotrexate|tamsulosine|macrogol|amox-clav|pipé-tazo|Bisoprolol Biogaran|Metformine Sandoz|Ramipril Teva|Oméprazole Mylan|Apo-Naproxen|Ibuprofène EG|Co-Amoxi Mepha]
dx: |
  [HTA|diabète de type 2|BPCO|fibrillation atriale|insuffisance cardiaque|asthme|cancer du sein|AVC ischémique|embolie pulmonaire|pyélonéphrite|cirrhose|dépression|épilepsie|adénocarcinome colique|sclérose en plaques]
  [maladie de Crohn|maladie de Horton|syndrome de Gougerot-Sjögren|lymphome de Hodgkin|maladie de Parkinson|maladie de Basedow|syndrome de Raynaud|maladie de Charcot|fracture de Pouteau-Colles|maladie de Lyme|œdème de Quincke|anémie de Biermer|Alzheimer]
  {abbr_dx}
  {eponym_dx}
  [pneumopathie d'inhalation|érysipèle|sigmoïdite|cholécystite|colique néphrétique|hypothyroïdie|dénutrition sévère|ostéoporose|coxarthrose|goutte|glaucome|endométriose|schizophrénie|trouble bipolaire|démence mixte|myélome|mélanome|psoriasis|bronchiolite|drépanocytose SS|Covid-19|grippe A|hépatite C|zona|escarre sacrée|K prostate|néo du sein]
symptom: |
  [douleurs abdominales|dyspnée d'effort|fièvre|hématurie|céphalées|amaigrissement|toux grasse|vertiges|douleur thoracique|vomissements|asthénie|lombalgies|malaise|chutes à répétition|confusion]
test: |
  [scanner|bilan biologique|TEP-scan|Doppler|Holter|fond d'œil|myélogramme|contrôle radiographique]
span: |
  [{2..20}|{2..9}|deux|trois|six|quinze] [jours|semaines|mois|ans|ans]
date.full: |
  {dd}/{mm}/{yyyy}
  {dd}/{mm}/[{yy}|{yyyy}]
  {dd}.{mm}.[{yy}|{yyyy}]
  [{d}/{m}/{yy}|{d}.{m}.{yyyy}|{dd}-{mm}-{yy}|{d}-{m}-{yyyy}|{d}/{mm}/{yy}]
  [{d}|{d}|{dd}|1er] {month} {yyyy}
  {d} {month} {yyyy}
  [{d}|{dd}] {short_month}[.|] [{yyyy}|{yy}]
  [{yyyy}-{mm}-{dd}|{yyyy}-{mm}-{dd}|{dd} {mm} {yy}|{dd} / {mm} / {yyyy}|{dd}{mm}{yyyy}|{dd}-{mon}-{yyyy}]
date.short: |
  {dd}/{mm}
  {dd}/{mm}
  {d}/[{m}|{mm}]
  [{dd}.{mm}|{dd}.{mm}|{dd}-{mm}|{d}.{mm}]
  [{d}|{d}|{dd}|1er] {month}
  [{d}|{d}|{dd}|1er] {short_month}
date.month: |
  {month} {yyyy}
  {short_month}[.|] [{yyyy}|{yy}]
  [{mm}/{yyyy}|{mm}/{yy}|{mm}.{yyyy}|{m}/{yyyy}|{yyyy}-{mm}]
date.alone: |
  [{month}|{month}|{month}|{short_month}]
date.year: |
  [{1958..2026}|{1995..2026}]
date.day: |
  [{1..28}|{2..28}|{dd}|1er]
short_month: |
  [janv|jan|févr|fév|fev|mars|avr|mai|juin|juil|juill|aout|sept|sep|oct|nov|déc|dec]
when: |
  [{date.short}|{date.short}|{date.full}]
wd: |
  [{weekday}|{weekday}|{weekday}|lun.|mar.|mer.|jeu.|ven.|sam.|dim.|Lun|Mar|Mer|Jeu|Ven|Lundi|Jeudi|Sam]
age.adult: |
  {18..99}
age.child: |
  {2..17}
years: |
  {age.adult}[ ans| ans| ans|ans|a| a]
relative.m: |
  [père|fils|fils|mari|époux|frère|conjoint|compagnon|grand-père|oncle|neveu|cousin|petit-fils|beau-père|beau-frère|gendre|papa|ex-mari|demi-frère|concubin]
relative.f: |
  [mère|fille|fille|femme|sœur|soeur|conjointe|compagne|grand-mère|tante|nièce|cousine|petite-fille|belle-mère|belle-fille|belle-sœur|maman|bru|demi-sœur]
kin: |
  [son {relative.m}|sa {relative.f}|le {relative=fils}|la {relative.f}|son {relative=épouse}|l'{relative=épouse}]
anyone: |
  [{name}|{name.given}|{name.given}|{mr} {name.family}|{name.odd}|{name.caps}]
name.odd: |
  [Pierre|Rose|Claire|Blanche|Aimée|Constant|Désiré|Prudence|Violette|Marine|Olivier|Clément|Modeste|Victoire|Aurore|France|Ambre|Jade|Perle|Parfait|Fleur|Céleste|Félix|Colombe|Noël|Pascal|Florence|Nancy|Iris]
  [Momo|Gégé|Nico|Flo|Steph|Isa|Cathy|Véro|Manu|Fred|Seb|Nath|Titi|Lulu|Jeannot|Mimi|Babeth|Sandy|Gwen|Marie-Jo|Jean-Phi|Anne-So|Domi|Caro]
  {first_name_pair}
  {given} {A}.
first_name_pair: |
  [Jean|Jean|Pierre|Louis|Marc|Paul][-|-| ][Luc|Yves|Marie|François|Baptiste|Michel|Noël|André|Antoine|Henri]
  [Marie|Marie|Anne][-|-| ][Thérèse|Ève|France|Laure|Christine|Hélène|Claude|Pierre|Lise|Ange]
surname: |
  [Blanc|Brun|Roy|Legrand|Lenfant|Berger|Boucher|Fournier|Masson|Charpentier|Marchand|Mercier|Poirier|Pommier|Rivière|Laporte|Lacroix|Leloup|Renard|Merle|Poulain|Loison|Bonnet|Gros|Sage|Gentil|Lebon|Pain|Carré|Comte|Baron|Prévost|Côté|Paradis|Laplante|Jolicœur|Bataille|Tissot|Vigne|Colas]
  [Le|Le|LE|de|du|de La|Van|Van de|Vanden|De|Di|Da|Dos|El|Ben|Aït|Ould|Abou|Saint] {family}
  [N'Guessan|M'Baye|D'Angelo|L'Heureux|d'Aubigny|Le Floc'h|Nguyen Van|Tran|Koné|Camara|Sow|Cissé|Boudjema|Bouzid|Cherif|Ouédraogo|Mbemba|Kabongo|Razafindrabe|Hoarau|Payet|St-Onge|Öztürk|Kowalczyk|Iriarte|Santoni|Guivarc'h|Vanderhaegen|Dos Santos|Gashi]
  {family}[-|-| |--]{family}
  {family}
upper_surname: |
  [MOREAU|GIRARD|LEFEBVRE|BERTIN|GAUTHIER|PICARD|RENAUD|DUMAS|HUBERT|CARLIER|JOLY|MAILLARD|BARBIER|ROLLAND|COLLET|GUYOT|TANGUY|BESSON|REY|LANGLET|POTIER|MARTY|CORDIER|VALLÉE|GILLET|BRETON|PASQUIER|LEBRUN|HUET|FERRAND|MORIN|NOËL|BLOT|CHAUVIN|DELMAS|ROYER|GROS|PELLETIER|GAGNON|OUELLET|PEETERS|JANSSENS|MAES|BOVET|CHAPPUIS|MÜLLER|SCHNEIDER|LOPEZ|MARTINS|ROSSI|NOWAK|SYLLA|KEITA|MANSOURI|HAMDI|KAYA|WANG|LY]
  [LE GALL|LE CORRE|DE SOUSA|DA COSTA|DOS REIS|EL IDRISSI|BEN AMAR|VAN DAMME|DE SMET|DI MARCO|D'HONDT|N'DOUR|SAINT-MARTIN|DUPONT-AUBRY|AIT SAID|NGUYEN THI|DE LA FOREST|ROBIN-VIDAL]
name.caps: |
  {upper_surname} [{given}|{given}|{first_name_pair}|{given} {given}]
  [{given}|{first_name_pair}] {upper_surname}
  [{surname}|{family}] {given}
patient.form: |
  {patient}
  {patient.listed}
  {name.caps}
  {patient.family} {patient.given}
  [{given} {surname}|{first_name_pair} {family}]
patient.married: |
  [{upper_surname} ép. {upper_surname}|{family} ép. {family}|{upper_surname} EP {upper_surname}|{family} vve {family}] {given}
patient.last: |
  [{patient.family}|{patient.family}|{surname}|{upper_surname}]
pt: |
  [{mr} {patient.last}|{mr} {patient.last}|{patient.given}|{mr} {patient.form}]
professional.last: |
  [{professional.family}|{professional.family}|{professional.family}|{surname}|{upper_surname}]
professional.form: |
  {professional}
  {professional}
  {name.caps}
  [{A}.|{A}.|{A}.-{A}.|J.-{A}.|{A}-{A}|{AA}|Ph.|Chr.|Fr.|Th.|M.-{A}.] {professional.last}
  [{A}.{family}|{professional.last} {A}.|{given} {surname}|{first_name_pair} {family}]
professional.first: |
  [{given}|{given}|{given}|{name.odd}]
professional.short: |
  [{professional.initials}|{professional.initials}|{A}.{A}.|{A}{A}]
professional.typist: |
  [a|b|c|d|f|g|j|l|m|n|p|s|v][b|c|d|f|g|h|k|l|r|t][|||b|d|l]
professional.login: |
  [{A}{family}|{family}.{A}|{given}.{family}|{family}_{A}|{A}.{family}]
mate: |
  [{professional.first}|{professional.first}|{professional.last}|{professional.form}]
doctor: |
  {dr} [{professional.last}|{professional.last}|{professional.form}]
role: |
  [IDE|IDE|IDEL|IDEC|IADE|IBODE|IPA|IOA|IAO|AS|ASH|AES|AVS|AP|SF|MK|MKDE|ESI|ARM|MERM|CDS|PH|CCA|FFI|DJ|MAR|MT|PAB|ICS|ASSC|ASI|TS|IPS|AMP|TISF|CESF]
  [interne|externe|senior|kiné|ergo|diét|psy|psychologue|orthophoniste|psychomot|cadre|cadre de santé|infirmière|infirmier|inf.|inf. aux.|aide-soignante|sage-femme|puéricultrice|assistante sociale|secrétaire|pharmacien|manip|brancardier|logopède|physio|résident|stagiaire|remplaçant|podologue|anesth.|chir|mandataire]
Role: |
  [Interne|Externe|Senior|Aide opératoire|Instrumentiste|Panseuse|Circulante|Anesthésiste|Manipulateur|Technicien|Préleveur|Biologiste|Rédacteur|Référent|Infirmière|Kiné|Sage-femme|Cadre|Ambulancier|Régulateur|Superviseur|Intervenant|IDE|AS|IADE|IBODE|SF|MAR|IOA]
grade: |
  [Praticien attaché|Assistant spécialiste|Docteur junior|Ancien Interne des Hôpitaux|Chef de Clinique-Assistant|MCU-PH|Médecin coordonnateur|Médecin du travail|Médecin-conseil|Spécialiste FMH|Cheffe de clinique adjointe|Médecin cadre|Candidat spécialiste|Résidente R{1..5}|Infirmière clinicienne|Pharmacien biologiste|Masseur-Kinésithérapeute DE|Psychologue clinicienne|Secrétaire médicale|Conventionné secteur {1..2}|Médecin généraliste|Diététicienne-nutritionniste]
nice: |
  [Les|Les|les] [Acacias|Bleuets|Camélias|Charmilles|Chênes|Coquelicots|Érables|Hortensias|Iris|Jonquilles|Magnolias|Marronniers|Mimosas|Myosotis|Oliviers|Opalines|Peupliers|Pins|Quatre Saisons|Sapins|Terrasses|Bruyères|Capucines|Mésanges|Hirondelles]
  [Le Bon Repos|La Providence|Beau Séjour|Bon Accueil|Le Val Fleuri|La Chênaie|La Pommeraie|L'Oasis|L'Orée du Bois|Le Belvédère|Mon Repos|Bellevue|Beausoleil|La Colline|Le Manoir|Clair Matin|L'Âge d'Or|Le Vert Coteau|Le Grand Pré|La Passerelle|Arc-en-Ciel|Le Tremplin|Bois-Joli]
  [Le Clos|Les Jardins|Le Domaine|La Villa|Le Parc|Les Rives|Le Logis] {of_place}
  {saint}
of_place: |
  [du|du|du Val de|du Pays de|du Mont] {family}
  [du Centre|du Port|du Château|du Stade|du Vieux Pont|du Littoral|du Plateau|du Bocage|du Golfe|du Léman|du Nord|du Grand Large|du Bois|du Val d'Or|du Soleil|du Théâtre|du Faubourg|du Lavoir|du Pré Vert]
  [de la Mairie|de la Poste|de la Plaine|de la Vallée|de la Baie|de la Côte|de la Forêt|de la Fontaine|de la Sambre|de la Broye|de la Haute-Ville|de l'Europe|de l'Église|de l'Océan|de l'Abbaye|de l'Étang|de l'Yser|d'Armorique|d'Anjou|de Provence]
  [des Alpes|des Halles|des Arcades|des Dunes|des Remparts|des Deux Rives|des Quatre Vents|des Écoles|des Platanes|des Carmes|des Tanneurs|des Ormeaux|des Flandres|des Cévennes|des Laurentides|des Prés|des Grands Champs]
coined: |
  [Bio|Médi|Cardio|Onco|Néphro|Ortho|Radio|Pneumo|Domi|Vita|Géronto|Kiné|Uni|Pro|Éco|Techni|Agri|Bâti|Trans|Soli][lab|pôle|santé|sud|centre|val|lys|via|plus|dom|littoral|ouest|nova|-Loire|-Rhône|-Est|Nord|Alliance|Services][||| {10..95}]
hospital.short: |
  [Lariboisière|Tenon|Beaujon|Bicêtre|Avicenne|Henri-Mondor|HEGP|Robert-Debré|Trousseau|Foch|Purpan|Rangueil|Pellegrin|Haut-Lévêque|Lapeyronie|Hautepierre|Pontchaillou|Brabois|Léon-Bérard|Paoli-Calmettes|Oscar-Lambret|Bergonié|IGR|HCL|AP-HM|Brugmann|Bordet|CHIREC|Mont-Godinne|Jolimont|Beau-Séjour|Belle-Idée|Cery|Unisanté|HFR|RHNe|Sainte-Justine|Maisonneuve-Rosemont|IUCPQ|CUSM]
hospital.home: |
  [EHPAD|Ehpad|Résidence|résidence|Maison de retraite|Home|EMS|MRS|CHSLD|Résidence autonomie|Foyer|Korian|Villa|RPA] {nice}
hospital.bare: |
  {nice}
hospital.lab: |
  [Laboratoire|laboratoire|Labo|LBM|Laboratoire d'analyses|Centre de pathologie] [{of_place}|{family}|{coined}]
  [Cerba|Cerballiance|Biogroup|Synlab|Eurofins Biomnis|Unilabs|Inovie|Dianalabs|Viollier|Biron|Cypath|{coined}|{coined}]
hospital.drugs: |
  [Pharmacie|pharmacie|Phie|Grande Pharmacie] [{of_place}|{of_place}|{family}|{family} et {family}|Centrale|{saint}]
  [Jean Coutu|Pharmaprix|Familiprix|Uniprix|Brunet|Amavita|Sun Store|Multipharma|Pharmacie Lafayette|Pharmacie Principale]
hospital.visiting: |
  [HAD|SSIAD|SAAD|ADMR|CMS|Ambulances|ambulances|Taxi|Soins à domicile|Aide et Soins] [{of_place}|{family}|{coined}]
  [Santélys|Santé Service|ADMR|UNA|Petits-fils|Domidom|VitalAire|Orkyn|Bastide|Elivie|SOS Oxygène|SOS Médecins|imad|AVASAD|NOMAD|Croix Jaune et Blanche|Pro Senectute|Urgences-santé]
organisation.plan: |
  [MGEN|MAAF|MACIF|Matmut|MMA|Groupama|Malakoff Humanis|AG2R La Mondiale|Pro BTP|Apicil|Klesia|Aésio|Swiss Life|Generali|Allianz|MSA|CNMSS|Partenamut|Solidaris|Ethias|DKV|CSS|Assura|Groupe Mutuel|Visana|Sanitas|Concordia|Swica|CNESST|SAAQ|Beneva|Croix Bleue|Sun Life|Manuvie]
  [Mutuelle|mutuelle|Mutualité|CPAM|MSA|Prévoyance|Assurances] [{of_place}|de {city}|{region}]
organisation.work: |
  [Michelin|Peugeot|Stellantis|Auchan|Leclerc|Intermarché|Lidl|Decathlon|Leroy Merlin|Orange|RATP|Veolia|Bouygues|Vinci|Eiffage|Safran|Thales|Danone|Lactalis|Sodexo|Adecco|Manpower|Amazon|ArcelorMittal|Colruyt|Delhaize|bpost|STIB|SNCB|Coop|CFF|Rolex|Bombardier|Rio Tinto|Provigo|Uber Eats]
  [{family}|{family}|{coined}] [Bâtiment|Transports|Construction|Industrie|Nettoyage|Intérim|Emballages|Toitures|Automobiles|et Fils|Frères|Express|TP][||| SA| SAS| Sàrl| SPRL| SRL| inc.| ltée]
  [Boulangerie|Scierie|Menuiserie|Papeteries|Aciéries|Forges|Carrières|Verreries|Abattoirs|Ateliers|Chantiers|Brasserie|Hôtel|Restaurant|Ets|Sté|GAEC|Fromagerie] [{of_place}|{family}]
organisation.school: |
  [école|école maternelle|École primaire|collège|Collège|lycée|Lycée professionnel|Athénée|Gymnase|Cégep|polyvalente|IFSI|CFA|IUT|Institut] [{saint}|{given}-{family}|{of_place}]
  [crèche|Crèche|garderie|CPE|micro-crèche|halte-garderie] [Les Lutins|Les P'tits Loups|Pomme d'Api|Coccinelle|La Ribambelle|Les Petits Pas|Tournesol|Câlin-Caline|{nice}]
organisation.social: |
  [UDAF|MDPH|CCAS|CPAS|CLIC|DAC|ARS|CARSAT|Mission locale|Conseil départemental|Office AI|Santé au Travail] [de {city}|{region}|{region}]
  [Restos du Cœur|Secours populaire|Secours catholique|Emmaüs|Caritas|France Alzheimer|Ligue contre le cancer|APF France handicap|Alcooliques Anonymes|Médecins du Monde|Cap emploi|ADAPEI|Armée du Salut|Forem|Actiris|Hospice général|Pro Infirmis|{coined}]
organisation.body: |
  [tribunal de grande instance|tribunal correctionnel|Tribunal de première instance|tribunal de commerce|conseil de prud'hommes|cour administrative d'appel|cour d'assises|Justice de paix|Tribunal du travail] de {city}
  [Conseil constitutionnel|Tribunal fédéral|Cour supérieure du Québec|Cour suprême du Canada|Cour européenne des droits de l'homme|Conseil de l'Europe|Commission européenne|Sénat|OFPRA|CNIL|Défenseur des droits|ONIAM|Haute Autorité de santé|SPF Finances|Office fédéral de la justice|Revenu Québec|Banque de France]
country.official: |
  [République française|Royaume de Belgique|Confédération suisse|Grand-Duché de Luxembourg|République fédérale d'Allemagne|Royaume du Maroc|République de Turquie|Fédération de Russie|République démocratique du Congo|République de Pologne|République italienne|Royaume des Pays-Bas|République hellénique|Principauté de Monaco|République de Côte d'Ivoire|États-Unis d'Amérique|Royaume-Uni de Grande-Bretagne et d'Irlande du Nord]
abroad: |
  [en {country=Algérie}|en {country=Tunisie}|en {country=Italie}|en {country=Turquie}|en {country=Belgique}|en {country=Suisse}|en {country=France}|en {country=Thaïlande}|en {country=Guinée}|en {country=Inde}|en {country=Roumanie}|en {country=RDC}|en {country=Haïti}|au {country=Portugal}|au {country=Sénégal}|au {country=Cameroun}|au {country=Liban}|au {country=Mexique}|au {country=Canada}|aux {country=USA}|aux {country=Comores}|à {country=Cuba}|à {country=Madagascar}]
  [en {region=Vendée}|en {region=Dordogne}|en {region=Savoie}|en {region=Guyane}|en {region=Gaspésie}|en {region=Flandre}|en {region=Kabylie}|en {region=Andalousie}|au {region=Tessin}|au {region=Saguenay}|dans le {region=Cantal}|dans le {region=Jura}|dans les {region=Landes}|dans les {region=Ardennes}|dans l'{region=Aveyron}|à {region=Mayotte}|à {city}|à {city}]
city.odd: |
  [St|Saint|St.][-| ][Étienne|Denis|Malo|Brieuc|Nazaire|Quentin|Jérôme|Hyacinthe|Gilles|Maurice|Jean-de-Luz|Germain-en-Laye]
  {city}[-sur-|-sur-| sur | s/ ][Mer|Loire|Marne|Saône|Meuse|Orge|Oise]
  [Tours|Sens|Nice|Orange|Lens|Vienne|Cannes|Nancy|Pau|Dax|Gap|Albi|Foix|Tulle|Mons|Huy|Spa|Ath|Sion|Bulle|Nyon|Morges|Laval|Alma|Lévis|Le Mans|Le Havre|La Louvière|Trois-Rivières|Paris|Lyon|Marseille|Bruxelles|Genève|Montréal]
  [Paris|Lyon|Marseille] {2..9}[e|ème]
  [LILLE|RENNES|DIJON|BREST|TOULON|ANGERS|REIMS|CAEN|NIORT|ARRAS|VANNES|BLOIS|RODEZ|ÉPINAL|NAMUR|CHARLEROI|LAUSANNE|GATINEAU|LA ROCHELLE|AIX EN PROVENCE|BOURG EN BRESSE|CLERMONT FD]
town: |
  [{city}|{city}|{city}|{city.odd}]
phone.ext: |
  [{%###}|{%###}|{%####}|{%##}|{%#}|{% ## ##}|{%#.##}|{%#-###}]
ext: |
  [poste|Poste|poste :|p.|bip|Bip|BIP n°|DECT|Dect|dect :|int.|ext.|tél. int.|pagette|téléavertisseur|ASCOM|sémaphone] {phone.ext}
faxline: |
  [Fax|Fax :|FAX|fax|Télécopie|Télécopie :|Télécopieur :|Téléc.|Téléfax] {fax}
url: |
  [www.|https://www.|https://|][ch|chu|clinique|labo|imagerie|cabinet]-[nord|duparc|valdeloire|stluc|lac|atlantique].[fr|fr|be|ch|qc.ca][||/rdv|/patients]
  [https://|][resultats|portail|monespace|pacs|rdv].[biosud|radiologie{##}|sante-est|medlink].[fr|be|ch|ca]/[r/{##A#A#}|?id={######}|acces|v/{####}]
national_id.nir: |
  [1|2] {yy} {mm} [{##}|{##}|2A|99] {### ###}[ {##}| {##}| / {##}|]
  [1|2]{yy}{mm}{########}[{##}| {##}|]
  [1|2][.{yy}.{mm}.{##.###.###.##}|-{yy}-{mm}-{##-###-###-##}|{## ## ## ### ### ##}]
national_id.avs: |
  [756.{####.####.##}|756.{####.####.##}|756{##########}|756 {#### #### ##}]
national_id.niss: |
  [{yy}.{mm}.{dd}-{###.##}|{yy}{mm}{dd}-{###-##}|{yy}{mm}{dd}{#####}|{yy}{mm}{dd} {### ##}]
case.court: |
  [{yy}/{#####}|{yy}-{##.###}|{%####}/{yy}|{%A}_{%##}/{yyyy}|{###-##-######-###}|{yy}{AA#####}|{%#####}|C-{%##}/{yy}|{A}/{%###}/{yyyy}|P.{yy}.{####}.F]
no: |
  [n°|N°|n° |N° |no |No |nº |#|num. |numéro |||]
cn: |
  [ : |: |:| | | | n° | N°| no ]
id: |
  [IPP|IPP|NIP|NIPP|ID patient|Id|ID|PID|N° dossier|No dossier|No patient|N° IPP|Dossier médical|N° d'archive|Identifiant patient|N° DPI|N° usager|N° résident|Code patient|Réf. patient|Doss.]{cn}{record}
  [IPP|IPP|NIP|Dossier|dossier|N° permanent|Carte d'hôpital]{cn}{record}
  [NIR|NSS|N° SS|SS|Sécu|n° sécu|N° Sécurité Sociale|INS|INS-NIR|Matricule INS|N° INSEE|Immatriculation SS|Carte Vitale]{cn}{national_id.nir}
  [AVS|No AVS|N° AVS|NAVS13]{cn}{national_id.avs}
  [NISS|Registre national|RN|N° national|NRN|N° Reg. nat.]{cn}{national_id.niss}
  [NAS|Numéro d'assurance sociale|Numéro fiscal|CNI|Carte d'identité|Titre de séjour|Passeport|N° AGDREF|N° étranger]{cn}{national_id}
  [NDA|IEP|Séjour|Venue|N° de venue|N° d'hospitalisation|N° d'admission|Épisode|No de cas|N° de passage|N° RUM|EDS|No de visite]{cn}{case}
  [Examen|Demande|Prélèvement|Échantillon|Accession|N° d'accession|N° histo|N° anapath|Requête|Bon|Ordonnance|Protocole opératoire|N° de mission|Nos réf.|V/Réf.|N° labo|Tube]{cn}{case}
  [NAM|NAM|RAMQ|No RAMQ|Assurance maladie|Carte d'assuré|No d'assuré|N° adhérent|Adh.|N° d'affiliation|Contrat|Police|N° mutuelle|N° AMC|N° de membre|CEAM|N° de bénéficiaire]{cn}{insurance}
  [IBAN|RIB|Compte|N° de compte|CCP|Compte client|Compte patient|Cpte]{cn}{account}
  [Matricule|Badge|Identifiant|Code d'accès|N° allocataire|N° d'inclusion|N° de randomisation|SIRET|FINESS|N° donneur|N° Cristal|N° d'écrou|INE]{cn}{number}
serial: |
  [n° de série|N° série|S/N|SN|SN :|s/n|No de série|série n°|n°|UDI|n° d'inventaire|réf. appareil] {device}
born: |
  [né le|née le|Né(e) le|DDN|DDN :|DN|ddn|D.N.|Naiss.|°|*|Date de naiss. :] {date.full}
spec: |
  [cardio|pneumo|neuro|gastro|uro|ortho|onco|hémato|néphro|dermato|rhumato|endoc|gynéco|ophtalmo|ORL|psy|gériatre|infectio|radio|anapath|chir viscéral|réa|MPR|angio]
ward: |
  [SAU|UHCD|USC|USI|USIC|USINV|UNV|SSPI|UCA|HDJ|HDS|SSR|SMR|USLD|UGA|UCC|UHR|PASA|USP|EMSP|EMG|ELSA|CETD|PUI|SAUV|UTRF|CTR|UCDG|MCO|UMJ|PASS]
  [Urgences|Urgences Pédiatriques|Soins Intensifs|Soins Continus|Bloc Central|Salle de Réveil|Déchocage|Hôpital de Jour|Court Séjour Gériatrique|Suites de Couches|Grossesses Pathologiques|Salle de Naissance|Plateau Technique|Consultations Externes|Médecine {A}|Chirurgie {1..4}|Aile {A}|Unité {1..9}{A}|{2..8}e Nord|{2..8}e étage|Pavillon {A}|Secteur Bleu|Unité Protégée|Service Social|Bureau des Entrées|Policlinique]
somewhere: |
  [à la pharmacie|à la pharmacie de garde|au labo|au laboratoire de ville|aux urgences|à l'hôpital|à la clinique|au cabinet|à la maison de retraite|à l'EHPAD|au CMP|au CHU|au CLSC|à l'EMS|au home|au foyer|à la maternité|à l'école|à la crèche|au centre de rééducation|au bloc|à dom|à la mutuelle|à la caisse|à la PMI|au SSIAD|à l'HAD|à la médecine du travail|au service social|à la maison médicale de garde|au centre antipoison]
dose: |
  [5|10|20|25|40|50|75|100|160|250|500|1000|2000|2,5|12,5|0,25|10/10|5/12,5|80/12,5|49/51|875/125|LP 50|LP 10][ mg| mg|mg|||]
scheme: |
  [1-0-0|0-0-1|1-0-1|1-1-1|2-0-2|1-0-0-1|1/2-0-1/2|0-1-0|1/0/1|2/2/2|1-1-1-1|½ cp le soir|x2/j|3x/j|1 cp/j|BID|TID|QID|HS|PRN|DIE|q6h|SB|si EVA > 4|IVL|IVSE|SC|per os|1 j/2|5 j/7|QSP 3 mois|AR 2 fois|au coucher|en réserve]
med: |
  {drug} {dose} {scheme}
abbr_dx: |
  [ACFA|AOMI|AIT|AVC|AAA|AAG|AEG|AVP|BAV|BBG|BBD|BDA|CMD|CMH|CHC|CBNPC|CIVD|DID|DNID|DT1|DMLA|DFT|EP|EI|ESV|FA|GEA|GEU|HBP|HSA|HSD|HTAP|HTIC|HTP|IC|ICFEp|IDM|IRA|IRC|IU|IVA|LAM|LLC|LMC|LED|LNH|MAP|MICI|MTEV|MRC|MGUS|NASH|OAP|OMA|OMI|PAVM|PFLA|PID|PNA|PNO|PPR|PR|PTI|RAO|RAU|RCH|RCIU|RGO|RPM|SAHOS|SAPL|SCA|SDRA|SEP|SLA|SMD|SOPK|SPA|TAG|TCA|TDAH|TNC|TOC|TSA|TSPT|TSV|TV|TVP|UGD|VPPB|MVAS|IVRS|ICT|EDC|IMV|SIADH]
abbr_test: |
  [NFS|NFP|FSC|BES|BHC|EAL|EPP|GDS|GAJ|HGPO|RAI|TP|TCA|INR|VS|CRP|PCT|BNP|CPK|LDH|PAL|PTH|PSA|ACE|AFP|ANCA|AAN|FAN|CST|BU|ECBU|ECBC|PL|LBA|PCR|TROD|IDR|ECG|EEG|EMG|ETT|ETO|EFR|EFX|MAPA|IPS|EDTSA|ASP|RP|RxT|TDM|TDM TAP|IRM|ARM|TEP|DMO|FOGD|OGD|CPRE|BUD|FCU|RCF|OCT|FO|PEA|PSG|Iono|Hémocs|Coag|Gazo|Écho|Coro|Scinti|Colo|Bio]
abbr_care: |
  [VVP|VVC|KTC|KTA|PAC|PICC|SAD|SNG|SNJ|GPE|VNI|PPC|OHD|OLD|MHC|IOT|VAC|TPN|PCA|PSE|APD|ALR|AG|AL|AINS|AVK|AOD|HBPM|HNF|IEC|ARA2|IPP|ISRS|BZD|ATB|CTC|CNO|NPT|G5|NaCl|KCl|PFC|CGR|EER|ECMO|DAI|PM|CRT|TAVI|ATL|RVA|PTH|PTG|LCA|RTUP|RTUV|JJ|DIU|FIV|ECT|TCC|EMDR|ETP|APA|BAT|TENS|BCG|ROR|RCT|CHIP]
abbr_note: |
  [RAS|RAD|CAT|ATCD|HDM|TTT|BEG|BDC|MV|BHA|ROT|RCP|RPM|DTS|FID|FIG|HCD|MID|MIG|MSD|MSG|LSD|LIG|RHJ|TJ|TRC|TR|TV|BAVU|AA|AJ|NR|NC|NF|NSP|SP|DLG|DD|BMR|BHRe|NTBR|LATA|AVQ|AVD|MAF|PDC|PEC|CI|EI|ODG|VB|AM|OK|TB|Cs|Sd|Dg|Tt|Cf|NB|PS|Rq]
abbr_admin: |
  [ALD|AME|C2S|CMU|AAH|APA|PCH|RQTH|RSA|IJ|AT|MP|CMI|ITT|PAI|PPS|AESH|DMP|DPI|PMSI|GHM|T2A|NGAP|AMM|DEP|PMT|VSL|FSE|SPDT|SDRE|JLD|OPP|MJPM|CRH|CRO|BIM|DMG|LAMal|LAA|AI|PLAFA|TARMED|DSQ|CRDS|NIM|PTI|CERFA|AGGIR|RAAC|PRADO]
eponym_dx: |
  [maladie d'Addison|maladie d'Alzheimer|maladie de Behçet|maladie de Berger|maladie de Bouveret|maladie de Bowen|maladie de Buerger|maladie de Cushing|maladie de Fabry|maladie de Gaucher|maladie de Huntington|maladie de Kahler|maladie de Kawasaki|maladie de Ledderhose|maladie de Ménière|maladie de Rendu-Osler|maladie de Scheuermann|maladie de Sever|maladie de Steinert|maladie de Still|maladie de Vaquez|maladie de Verneuil|maladie de Waldenström|maladie de Willebrand|maladie de Wilson|maladie de Forestier]
  [syndrome de|Sd de|sd de|syndrome de] [Brugada|Budd-Chiari|Claude Bernard-Horner|Conn|Cotard|Diogène|Down|Dressler|Gayet-Wernicke|Gilles de la Tourette|Guillain-Barré|Klinefelter|Korsakoff|Lyell|Lynch|Mallory-Weiss|Marfan|Parsonage-Turner|Pierre Robin|Prader-Willi|Rett|Sharp|Stevens-Johnson|Turner|Wallenberg|West|Widal|Wolff-Parkinson-White]
  [Hashimoto|Parkinson|Crohn|Horton|Basedow|Dupuytren|Paget|Hodgkin|Burkitt|Kaposi|Ewing|Barrett|Takotsubo|Ehlers-Danlos|Osgood-Schlatter|Arnold-Chiari|Asperger|Ogilvie|kyste de Baker|névrome de Morton|névralgie d'Arnold|diverticule de Meckel|tétralogie de Fallot|angor de Prinzmetal|gangrène de Fournier|fracture de Bennett|lésion de Hill-Sachs|ténosynovite de De Quervain|paralysie de Bell|myopathie de Duchenne]
sign: |
  [Lachman|Jobe|Neer|Hawkins|Yocum|Patte|Tinel|Phalen|Finkelstein|Froment|McMurray|Kernig|Brudzinski|Hoffmann|Barré|Mingazzini|Fukuda|Halmagyi|Lhermitte|Léri|Schober|Blumberg|Rovsing|McBurney|Giordano|Chvostek|Trousseau|Harzer|Hoover|Campbell|Stemmer|Koplik|Moro|Barlow|Weber|Rinne|Seidel|Tyndall|Schirmer|Souques|Charles Bell|Gowers|Lasègue|Wright|Bonney]
scale: |
  [Norton|Braden|Waterlow|Tinetti|Berg|Barthel|Katz|Lawton|Zarit|Fried|Karnofsky|Charlson|Wells|Genève|Fine|Framingham|Lee|Apfel|Aldrete|Ramsay|Richmond|Rankin|Fazekas|Fisher|Epworth|Pichot|Fagerström|Cushman|Beck|Conners|Borg|Constant|Harris|Oswestry|Tegner|Bishop|Silverman|Finnegan|Manning|Bristol|Boston|Mayo|Blatchford|Maddrey|Lille|Mac Isaac|Alvarado|Doloplus|Algoplus|Ricci et Gagnon|Child-Pugh]
score: |
  [MMS {8..30}/30|MoCA {10..30}/30|BREF {6..18}/18|GDS {1..12}/15|IADL {1..8}/8|MNA {7..29}/30|5 mots {5..10}/10|horloge {1..7}/7|EVA {1..10}/10|EN {1..10}/10|DN4 {1..8}/10|GCS {3..15}/15|testing {2..5}/5|souffle {1..5}/6|AV {1..10}/10|Tinetti {9..28}/28|Berg {20..56}/56]
  [NIHSS|SOFA|IGS II|MELD|HAS-BLED|CHADS-VASc|MADRS|HAD|PHQ-9|AUDIT|ECPA|EVENDOL|BASDAI|DAS28|PASI|IAH|IPSS|NPI|CAT|NEWS|{scale}|{scale}|{scale}] [à |= ||]{2..28}
staging: |
  [Salter|Gustilo|Schatzker|Mason|Neer|Pauwels|Ahlbäck|Kellgren-Lawrence|Pfirrmann|Meyerding|Mallampati|Cormack|Forrest|Los Angeles|Savary-Miller|Clavien-Dindo|Siewert|Ann Arbor|Binet|Clark|Fuhrman|Nottingham|Scarff-Bloom-Richardson|Bethesda|Tanner|Killip|De Bakey|Mobitz|Leriche et Fontaine|Rutherford|Hunt et Hess|House-Brackmann|Wagner|Altemeier|FIGO|EU-TIRADS|BI-RADS|NYHA|ASA] [I|II|III|IV|1|2|3|IIb]
method: |
  [Shouldice|McVay|Rives|Stoppa|Nissen|Toupet|Heller|Whipple|Lewis-Santy|Billroth|Milligan et Morgan|Longo|Bricker|Studer|Millin|Richter|Burch|Wertheim|Patey|Misgav Ladach|Joel-Cohen|Bentall|Tirone David|Seldinger|Kapandji|Kenneth Jones|Mac Intosh|Lemaire|Judet|Hardinge|Moore|Hueter|Weil|Blair-Donati|Caldwell-Luc|Kocher|Pringle|Lovset|Mauriceau|Jacquemier|Epley|Sémont|McKenzie|Bobath|Kabat|Mézières|Stanish|Cockcroft et Gault|Friedewald|Fridericia|Hadlock|Teichholz]
tool: |
  [pince de Kocher|pince de Kelly|pince de Magill|pince de Pozzi|écarteur de Farabeuf|écarteur de Gosset|valve de Doyen|ciseaux de Metzenbaum|aiguille de Veress|aiguille de Huber|aiguille de Tuohy|broche de Kirschner|lame de Delbet|drain de Kehr|drain de Penrose|sonde de Fogarty|sonde de Salem|sonde de Dormia|canule de Guedel|cathéter de Swan-Ganz|bougies de Hegar|spatules de Thierry|forceps de Tarnier|ventouse Kiwi|attelle de Zimmer|gilet de Dujarrier|têtière de Mayfield|masque Venturi|cadre de Böhler]
part: |
  [cul-de-sac de Douglas|espace de Morison|espace de Retzius|triangle de Scarpa|triangle de Calot|angle de Treitz|sphincter d'Oddi|ampoule de Vater|canal de Wirsung|valvule de Bauhin|fascia de Gerota|ligament de Cooper|glande de Bartholin|trompe d'Eustache|canal de Sténon|canal de Guyon|tendon d'Achille|interligne de Lisfranc|interligne de Chopart|tubercule de Gerdy|aire de Broca|scissure de Sylvius|trou de Monro|faisceau de His|sinus de Valsalva|segment de Nelson|membrane de Descemet|ganglion de Troisier|arcade de Fröhse|capsule de Glisson]
product: |
  [Mepilex Border|Aquacel Extra|Urgotul|Allevyn|Biatain|Comfeel|Duoderm|Algostéril|Jelonet|Tegaderm|Steri-Strip|Mefix|Biflex|Surgicel|Dermabond|Ethilon|Monocryl|PDS II|V-Loc|Ligasure|Ultracision|Endo GIA|Hem-o-lok|Parietex|Cathlon|Microlance|Pénilex|Pleur-evac|Optiflow|Aerogen|Babyhaler|Verticalisateur|Rollator|Aircast|Bair Hugger]
  [FreeStyle Libre|Dexcom G7|Omnipod|MiniMed 780G|Accu-Chek|CoaguChek|AirSense 11|DreamStation|Trilogy|Evita|Servo-i|Prismaflex|Agilia|Volumat|Lifepak 15|Corpuls|Magnetom Sola|Ingenia|Aquilion|Revolution CT|Voluson E10|Vivid|Cobas|GeneXpert|Vitek 2|Da Vinci Xi|CyberKnife|Xience|Orsiro|Sapien 3|Evolut|MitraClip|Reveal Linq|Accolade|Corail|Avenir|NexGen|AcrySof|Nucleus]
made_by: |
  [Medtronic|Abbott|Biotronik|Boston Scientific|MicroPort|Sorin|St Jude|Edwards|Stryker|Zimmer|DePuy Synthes|Smith & Nephew|Arthrex|Ethicon|Covidien|B. Braun|Vygon|Fresenius|Baxter|Dräger|Philips|GE|Siemens|Canon|Olympus|Storz|Zeiss|Alcon|Phonak|ResMed|Löwenstein|Coloplast|Hollister|Thuasne|Sigvaris|Invacare|Terumo|Cook]
bug: |
  [E. coli|E. coli BLSE|SARM|SAMS|ERV|EPC|BK|VRS|CMV|EBV|HSV-2|HPV 16|SARS-CoV-2|K. pneumoniae|P. aeruginosa|C. difficile|H. influenzae|S. epidermidis|Staph doré|Strepto B|Enterococcus faecalis|Enterobacter cloacae|Morganella morganii|Serratia marcescens|Citrobacter koseri|Campylobacter jejuni|Salmonella Typhi|Legionella|Listeria|Chlamydia trachomatis|Candida glabrata|Aspergillus fumigatus|Pneumocystis jirovecii|Plasmodium falciparum|Borrelia|bacille de Koch]
analyte: |
  [Leucocytes|Hématies|Hématocrite|VGM|TCMH|CCMH|Réticulocytes|Polynucléaires neutrophiles|Lymphocytes|Monocytes|Sodium|Potassium|Chlore|Bicarbonates|Urée|Créatinine|Calcium corrigé|Phosphore|Magnésium|Albumine|Bilirubine totale|Lipase|Glycémie|Triglycérides|Cholestérol LDL|Fibrinogène|D-Dimères|Anti-Xa|Folates|Vitamine B12|25-OH Vit D|T4L|CA 19-9|CA 15-3|CA 125|IgG|Haptoglobine]
lab: |
  [Na {126..148}|K {2..5},{#}|Cl {92..112}|Ca 2,{##}|Hb {7..15}.{#}|Ht {25..48}|GB {3..22} {###}|GB {3..18}.{##}|PNN {%###}|plq {40..480}|créat {50..400}|urée {3..28}.{#}|DFG {12..99}|CRP {3..280}|INR {1..4}.{##}|TP {30..99}|BNP {1900..2030}|CPK {1950..2025}|LDH {%##}|tropo {5..900}|alb {20..44}|PSA {1..24}.{mm}|TSH {1..9}.{##}|gly 1.{##}|HbA1c {5..12}.{#}]
vital: |
  [TA {10..18}/{5..10}|TA {10..16}/0{6..9}|PA {90..190}/{50..110}|TA {11..15}.{6..9}|FC {45..140}|pls {50..120}|FR {12..32}|T {36..39}.{#}|{36..39}°{#}|sat {86..99}|SaO2 {88..99}% AA|HGT {1..3},{##}|dextro {1..2}.{##}|EN {0..9}|pds {42..120}|IMC {16..42}|diurèse {1900..2030}]
heading: |
  [Anamnèse|Anamnèse actuelle|Status d'entrée|Habitus|Comorbidités|Diagnostics Secondaires|Examens Complémentaires|Traitement Habituel|Facteurs de Risque|Contexte Social|Synthèse|Discussion|Avis Spécialisés|Projet de Soins|Devenir|Surveillance|Consignes Post-Opératoires|Installation|Voie d'abord|Fermeture|Macroscopie|Microscopie|Technique|Résultats|Données|Actions|Cible|Élimination|Alimentation|Sommeil|Mobilité|Impression|Plan|Objectifs|Directives Anticipées|Allergies|Biométrie|Étage thoracique|Appareil locomoteur]
fragment: |
  [Apyrétique|Eupnéique|Algique|Somnolent|Agitée|Désorienté|Cohérente|Calme|Souriante|Opposant|Déambule|Grabataire|Continent|Nauséeuse|Marbré|Pâle|Ictérique|Encombré|Perfusé|Scopée|Sondé|Extubé|Sevré|Stable|Reposée|Douché|Installée|Rassuré|Normocarde|Euthymique]
  [Mollets souples|Pouls perçus|Transit repris|Gaz +|Selles 0|Urines claires|Cicatrice propre|Pst refait|Redon ôté|Bas mis|Lever fait|Barrières x2|Sonnette à portée|Change complet|Toilette au lavabo|Mange peu|Boit bien|Repas mixé|Eau gélifiée|Dort par intermittence|Bon contact|Fond fibrineux|Berges nettes|Rate homogène|Foie lisse|Col long fermé|Utérus tonique|Tétées efficaces|Appui soulagé|Marche OK|Chute ce matin|Bilan prélevé|Famille vue|Ordo faite|Sortie demain|Idem|À revoir|Va mieux|Ø plainte|Tabac 0|OH occasionnel]
bit: |
  [{fragment}|{fragment}|{vital}|{lab}|{score}|{abbr_test} {todo}|{abbr_care} en cours|{abbr_note}]
todo: |
  [à prévoir|en attente|à refaire|à discuter|à programmer|OK|à récupérer|en cours|si besoin|à J{1..30}|à M{1..12}|dans {span}]
software: |
  [Doctolib|Orbis|DxCare|Easily|Sillage|Crossway|NetSoins|Titan|Pharma|Chimio|Hellodoc|Weda|MSSanté|Apicrypt|Lifen|ViaTrajectoire|Mon Espace Santé|Soarian|eHealthBox|Teams|WhatsApp|Outlook|Vidal]
organisation.coined: |
  [{coined}|{nice}|Bien Vivre|Main dans la Main|Présence Verte|Coup de Pouce|Trait d'Union|Vivre Chez Soi|Entr'Aide]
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
  {hospital}[ - | — |, | ]{town}¶{ward}¶{tel} {faxline}¶{f_name} {born}
  {hospital}¶Drs {professional.last} - {professional.last} - {professional.last}¶{address}¶{f_name}
  {hospital.lab} {postcode} {town} {faxline}¶{id} Prélevé le {date.full} à {time}¶{mr} {patient.form}¶{id}
  {patient.form} {born} {id}
  {patient.form}¶{date.full} {sex_field}¶{id}¶{id}
  {mr} {patient.form}, {born} ({years}) {id}¶{doc}
  Nom:{patient.last} Prénom:{patient.given} Sexe:{sex_field} DDN:{date.full} IPP:{record} Séjour:{case}
  Patient{patient.form}Naissance{date.full}Dossier{record}¶Demande{case}Date{date.full}
  Nom | {patient.last}¶Prénom | {patient.given}¶Né(e) | {date.full} | {town}¶NIP | {record}
  Nom;Prénom;DDN;IPP;Ville¶{patient.last};{patient.given};{date.full};{record};{town}
  Date→Heure→Soignant→Observation¶{date.short}→{time}→{professional.short}→{fragment}¶{date.short}→{time}→{professional.first}→{bit}
  Lit→Nom→Âge→Entrée→Motif¶{1..30}→{patient.form}→{age}→{date.short}→{abbr_dx}¶{1..30}→{name.caps}→{age}→{date.short}→{abbr_dx}
  [Transmissions|Relève|Cahier de liaison|Trans] {ward} [nuit|matin|AM|soir] {wd} {date.short}¶{Role} {professional.first}, {Role} {professional.first}
  [Staff|RCP|Colloque|Réunion de synthèse] {specialty} du {date.full}¶Présents : {mate} ({spec}), {mate} ({role}), {mate}¶{f_name}
  De : {professional.form} [<{email}>|({email})]¶À : {name.caps} ; {email}¶Date : {wd} {date.full} {time}¶Objet : [RE|TR|Fwd] : {pt} - {abbr_test}
  Le {weekday} {date.full} à {time}, {name} <{email}> a écrit :¶> [Bonjour|Salut|Coucou] {professional.first},
  TÉLÉCOPIE¶Expéditeur : {hospital}¶Destinataire : {doctor}¶{faxline}¶{tel}¶Pages : {1..9}
  Message du {when} {time} pris par {professional.first}¶Appelant : {anyone} ({relative}) {phone}¶Pour : {doctor}
  {made_by} {AAA}-{%##} {serial}¶ID {record} {patient.listed} {date.full} {time}¶FC {50..120} PR {120..220} QRS {80..130} QT/QTc {340..420}/{390..480}
  {product} - Rapport d'utilisation¶Période : {date.full} - {date.full}¶{f_name}¶{serial}
  SMUR {town} - Mission {case}¶Départ {time} Retour {time} Véhicule {vehicle}¶Lieu {address}¶Victime {patient.form} {years}
  {doc} {no}{case}¶{f_name}   {born}¶{Role} {mate} / {Role} {mate} / Salle {1..12}
  {hospital}[ asbl| ASBL|]¶{address}¶Concerne : {patient.listed} °{date.full}¶NISS {national_id.niss} - Mutualité {organisation.plan} {insurance}
  {hospital}¶{dept}¶{town}, le {date.full} / {professional.typist}¶{mr} {patient.form}, {date.full}, AVS {national_id.avs}¶{id}
  {hospital}¶{street}, {city} ({region=Québec}) {postcode}¶{patient.listed} NAM {insurance} Dossier {no}{record}
  Docteur {professional.form}¶{grade}¶{lic}¶{hospital}, {address}¶{tel}¶¶Le {date.full}
  {hospital.home}¶{postcode} {town}¶Résident : {patient.form} Chambre {1..120} GIR {1..6}¶Référent : {anyone} ({relative}) {phone}
  {organisation.social}¶Affaire suivie par {professional.form}, {ext}¶{id}¶{f_name}
  Visite [de reprise|d'embauche|périodique] du {date.full}¶Entreprise : {organisation.work}¶Poste : {occupation}¶{f_name} {id}
  Nom et prénom ........ {patient.form}¶Date de naissance ........ {date.full}¶Domicile ........ {address}¶☐ ALD ☒ Maladie ☐ AT/MP¶{id}
  {relative=Mère} : {name.caps}, {years}¶{relative=Père} : {name}¶Enfant : {patient.given}, sexe {sex_field}, {born} à {time}
  {hospital.drugs}¶{address}¶{tel}¶Ordonnance {case} du {date.full} - {doctor}¶{f_name}
  *** {doc} ***¶{id} {id}¶{patient.form} {sex_field} {years}¶{ward} UF {%###}
  [Service Social|Pôle Femme-Enfant|Équipe Mobile de Gériatrie|Unité de Soins Palliatifs|Département d'Imagerie|Direction des Soins] - {doc}¶{f_visit}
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
  ATCD : {abbr_dx}, {abbr_dx}, {eponym_dx}, {abbr_dx}.
  [Connu pour|Suivie pour|Terrain :|Comorbidités :|Suspicion de] {abbr_dx}[, | + | / ]{abbr_dx} et {dx}.
  {abbr_dx} sur {abbr_dx}, [traité par|sous|mis sous] {abbr_care} + {drug}
  [Imp|Dg|DD|Hypothèses|Dx] : {abbr_dx} vs {abbr_dx}, r/o {eponym_dx}
  Pas d'argument pour {eponym_dx} ni {eponym_dx}.
  Tableau [atypique|fruste|complet] ({eponym_dx} ?), avis {spec} {todo}.
  {abbr_test}, {abbr_test} et {abbr_test} {todo}.
  [CAT|Plan|À faire|Prescrit] : {abbr_test} + {abbr_test}, {abbr_care}, {drug} {scheme}
  {abbr_test} [RAS|N|nég|sp|normal|non contributif], {abbr_test} {todo}, {abbr_note}
  [Pose|Retrait|Arrêt|Reprise|Sevrage|Surveillance] {abbr_care} à J{1..9}, {abbr_care} {todo}
  {abbr_note}, {abbr_note} [+|++|-|N|ok], {abbr_note} {fragment}
  [Dossier|Demande|Renouvellement|Formulaire] {abbr_admin} {todo}, {abbr_admin} [accordé|refusé|à signer|envoyé].
  Bénéficie de : {abbr_admin}, {abbr_admin}. Prise en charge à 100 %.
  {fragment}. {fragment}. {bit}.
  {fragment}, {bit}, {bit}
  {bit} - {bit} - {fragment}
  {heading} : {fragment}. {bit}.
  {heading}¶- {bit}¶- {dx}
  {heading} / {heading} : [néant|sans particularité|cf. supra|Non renseigné|Voir annexe|Aucun]
  [Cstes|Constantes|Paramètres|SV|Ce matin] : {vital}, {vital}, {vital}
  {vital} {vital} {score} {fragment}
  [Bio|Labo|BS|Prise de sang] : {lab}, {lab}, {lab}, {lab}.
  {lab} ({lab} la veille), {abbr_test} {todo}
  {analyte}[→| | ..... | : ]{1..160}[,|.]{#} [g/L|mmol/L|G/L|UI/L|µg/L|%|pg|fL][→| ][({1..12}-{13..150})|N : {1..9},{#} à {10..40}|*|H|L]
  {analyte} {1..30}.{mm} ; {analyte} {1..12}.{##} ; {analyte} < {1..50}
  | {analyte} | {1..99},{#} | {1..99},{#} | [mmol/L|mg/dL|U/L] |
  {med}, {med}
  [TTT|Ttt|Rp/|Rx|Traitement] : {med} ; {drug} {dose}
  - {med}¶- {med}
  {drug} [arrêté|suspendu|majoré|diminué|introduit|non pris|donné], {drug} [poursuivi|inchangé|en réserve|à la demande].
  [Switch|Relais|Passage de] {drug} [vers|->|=>|puis] {drug} {dose} x {3..14} j. {fragment}.
  [Intolérance|Allergie|Toux sous|Rash sous|A pris du|Ne supporte pas le|Cesser|Débuter] {drug}[ et {drug}||, cf. {abbr_test}]
  Décroissance de {drug} [40-30-20-10|20/15/10/5|60-40-20] mg, par paliers de {span}.
  Insuline {6..24}-{4..12}-{6..20} UI, glycémies 1,{##} / 2,{##} / 1,{##}
  {score}, {score}.
  [Évaluation|Scores|Bilan d'entrée|Tests] : {score} ; {score} ; {staging}
  Douleur [à|cotée|passée de 9/10 à|en|max] {1..10}/10, puis {1..4}/10 après {drug}.
  Apgar [{6..9}/{8..10}/10|{5..9}-{8..10}-10|10/10], PN {2400..4300} g, PC {32..37} cm, pH 7.{10..35}
  Tension à {11..18}/{6..10} couché, {9..13}/{5..8} debout.
  OD {1..10}/10 P{2..5}, OG {1..10}/10, TO {10..24}/{10..22}, [LAF|FO|OCT] normal
  Flexion/extension {90..140}/0/{0..10}, quadriceps {3..5}/5, [Lachman|Jobe|tiroir] nég.
  {1..9}/{10..24} ganglions envahis, {1..6}/12 carottes, {1..4}/4 flacons positifs.
  Présent [24h/24|7j/7|5 j/7|1 we/2], mange [1/2|3/4|1/4|2/3] plateau, {1..3}/{4..7} nuits.
  [Score|Échelle|Indice] de {scale} [à|:|=] {1..24}, {scale} non réalisable.
  [Stade|Classé|Type|Lésion cotée] {staging}, {staging}.
  [Signe|Test|Manœuvre] de {sign} [positif|négatif|non retrouvé], pas de {sign}.
  {sign} [+|-|nég|neg|douteux] à [D|G|droite|gauche], {sign} et {sign} négatifs
  [Technique|Intervention|Méthode|Procédure] [de|selon|selon|d'après|type] {method}, sans incident.
  [Reprise|Geste réalisé|Réalisation|Status post-intervention] selon {method} [modifié|à droite|bilatéral|en un temps].
  [Option retenue|Alternative|Variante] : {method} plutôt que {method} ({staging}).
  Matériel : {tool}, {tool}, {product}.
  [Mise en place|Retrait|Utilisation] : {tool}. Hémostase. {product}.
  [Repérage|Dissection|Exploration|Sans anomalie|Aspect normal] : {part}, {part}.
  Lésion de {3..40} mm ({part}), coupe {10..99}/{100..400}, série {2..12}.
  {product} [en place|changé|posé|à renouveler|toutes les 48 h], {product} {todo}.
  [Appareil|Implant|Dispositif|Matériel|Système] {made_by}[ {Word}|, modèle {AA} {%#}|, taille {2..12}| {AAA}-{%##}], [bon fonctionnement|IRM compatible|contrôlé].
  [Porteur d'une prothèse|Sonde|Pompe|Stent|Valve|Moniteur] {made_by} {Word} {2..60}, remplace le modèle {made_by}.
  [Hémocultures|ECBU|Prélèvement|PCR|Culture] : {bug} et {bug}, [sensible|résistant] à {drug}.
  [Portage|Isolement contact|Colonisation|Recherche] {bug}, {bug} négatif.
  Coloration [HES|PAS|de Perls|de Giemsa|de Grocott|de Papanicolaou|au trichrome de Masson|au rouge Congo|MGG], fixation [AFA|formol|Bouin].
  [Cellules de Reed-Sternberg|Corps de Mallory|Cellules de Langerhans|Corps de Jolly|Bâtonnets d'Auer|Cellules de Kupffer|Plaques de Peyer] : [présence|absence].
  IHC : [CK7|CK20|TTF1|CD20|CD3|p16|PAX8|GATA3]+, [CDX2|CD30|p40|ALK|MLH1|SOX10]-, PD-L1 {1..90} %, blocs {A}1 à {A}{2..9}
  [pT|cT|ypT]{1..4}[a|b|] N{0..2} M[0|1|x] R0, Breslow {0..4},{#} mm, OMS {0..3}
  C{1..8} J[1|8|15] [FOLFIRINOX|FEC 100|ABVD|BEP|Carbo-Taxol|GEMOX|R-DHAP|VRD|XELOX], essai [PRODIGE|KEYNOTE|PACS|CheckMate] {2..90}
  [DP|DAS|Codage|CIM-10|CCAM|Cotation] : {A##.#}, {A###}, {AAAA###}, GHM {##A##}{1..4}
  [Acte|Facturé|Code|Position] [AMI 4|AIS 3|AMK 7,5|G + MCG|APC|CS + MPC|B 60|00.0010|101076|ALD 8|ALD 23], tiers payant
  [Ch.|Chambre|ch|Lit|Box|Salle|Civière] {1..420}[| bis|P|F|-2], {ward}. {fragment}.
  [Muté|Transférée|Admis|Accepté|Retour|Passage] en {ward} puis {ward}, lit {1..32}.
  {ward} [complet|prévenu|contacté|sans place], reste en {ward} [ce soir|jusqu'à demain|en hébergement].
  [Appel passé|Courrier envoyé|Se rendra|À déposer|Doit retourner|Signalé] {somewhere}, puis {somewhere}.
  [Vu par|Avis|Prévenir|Passage|Transmis à|En attente] {role} [et|puis|+|/] {role}, {abbr_test} {todo}.
  {Role} [prévenu|informé|absent|de garde appelé|de nuit avisé|sur place], {abbr_care} {todo}.
  Avis {spec} [demandé|pris|téléphonique] : {abbr_test}, {drug}, pas d'indication de {abbr_care}.
  [Saisi|Scanné|Tracé|Envoyé|Voir] [dans|sur|via] {software}, [Onglet|Rubrique|Menu] {heading}.
  [Parle|Ne comprend que|Interprète demandé :|Langue :] [arabe|wolof|créole|tamoul|lingala|soninké|dari|kabyle|LSF|albanais|tigrinya].
  Niveau [CAP|BEP|Bac pro|BTS|DEC|CFC|Master 2|CE1|Terminale|SEGPA|ULIS], en [CDD|CDI|intérim|invalidité cat. 2].
  [Aime le Scrabble|Joue à Fortnite|Regarde Netflix|Fait du Pilates|Boit du Coca|Boit du Ricard|Fume des Gauloises|Séance Snoezelen|Lait Gallia|Jeûne du Ramadan], {fragment}.
  En cas d'urgence, composer le [15|112|144|911|18|811|3114|1733] ou aller {somewhere}.
  [Dents|Extraction de|Carie sur] {11..18}, {21..28} et {31..48} ; [C5-C6|L4-L5|D12|T11-L1] sans anomalie.
  [Cher Confrère|Chère Consœur|Très Honoré Collègue|Chers Collègues|Merci Docteur|Bonne Réception|Bien Noté], [merci de votre aide|voici les résultats|à suivre].
  [1er|2e|3ème|2nd] [épisode|lever|cycle|passage|trimestre|orteil|rayon], S{1..12}, H{1..48}, {bit}
  Lot {AA####}, [0,5 mL IM|deltoïde G|cuisse D], {drug} bien toléré ; ({1..9} j) ([+|-]{1..5} kg)
  {role} {professional.first} [prévenue|informé|au courant|passera demain|a refait le pansement].
  {role} {mate} : {bit}
  {Role} {mate} [/|-|,] {Role} {mate} [/|-|,] {Role} {mate}
  {fragment}, {bit}. {professional.first} {role}
  {fragment}. {bit} [/|-|--|//] {professional.short}
  {bit} ({professional.first}, {role})
  [Vu avec|Discuté avec|D/w|Staffé avec|Validé avec|Accord de|Relève à|Transmis à|Selon] {mate}[,| :] {abbr_test} {todo}.
  [Appelé|Prévenu|Contacté|Bipé|Relancé|Joint] {mate} ({spec}), [rappellera|pas de réponse|passe ce soir|OK pour sortie].
  [Demander à|Voir avec|Dire à|Merci à|Mail à|SMS à|Rappeler] {professional.first} pour [le planning|la commande|le transport|les clés|l'ordo].
  {professional.last} [propose|préconise|ne retient pas|veut|a demandé] {abbr_test} et {drug}.
  [Opéré par|Suivi par|Adressée par|Déjà vu par|RDV chez|Cs avec|Patient de] {professional.last} [en {date.year}|le {when}|à {town}|pour {abbr_dx}].
  Avis {spec} ({professional.last}, {ext}) : {abbr_test} {todo}
  {doctor} [prévenu|informée|avisé|appelé|passé|de garde vu] à {time}, {drug} prescrit.
  [Confié à|Avis de|Courrier pour|Copie à|Remplace] {doctor} [de la clinique|du service|de l'équipe mobile|en ville|de garde].
  [Présents|Participants|Étaient présents|Équipe] : {mate} ({role}), {mate} ({spec}), {mate} et {mate}.
  [Excusés|Absents|En visio|Invités] : {professional.last}, {professional.last}, {professional.form}
  [Drs|Docteurs|Dres|MM.|Mmes] {professional.last}[, | - | / ]{professional.last} et {professional.last}
  [Équipage|Garde|Binôme|Astreinte] {role} {professional.last} {role} {professional.last} {doctor}
  [Double contrôle|Vérifié|Administré|Posé|Réalisé|Saisi] [par |: |]{professional.short}[/| et | + ]{professional.short} à {time}
  @{professional.first} peux-tu [regarder|rappeler|renouveler] ? Merci, {professional.first}
  [Visite de|Accompagné de|Vient avec|Vit chez|Aidée par|Repart avec|Appel à] {kin} {name.given}[.|, {fragment}.]
  {relative} ({anyone}) [prévenu|au courant|a appelé|injoignable|passera ce soir]
  {kin}, {anyone}, [s'inquiète|gère le pilulier|fait les courses|demande un entretien|refuse le placement].
  {relative} {name.given} [tél|au|:|] {phone}
  {age.child} ans, fratrie : {name.given} ({age.child} ans) et {name.given} ({age.child} ans).
  Trois {relative=enfants} : {name.given}, {name.odd} et {name.given}, qui habite {town}.
  [Sa voisine|Son ami|Le tuteur|La curatrice|Son colocataire|L'auxiliaire|La nounou|Son éducateur] {anyone} [a donné l'alerte|l'accompagne|a les papiers|passe le midi].
  [Réclame|Parle souvent de|Cherche|Ne reconnaît plus|En conflit avec] [{name.given}|{name.odd}|« {name.odd} »|"{name.given}"] depuis hier.
  {patient.given} [fatiguée|douloureux|triste|agité|souriante|fébrile|enrhumé] ce matin, {bit}.
  {name.odd} [a participé à l'atelier|est rentré de permission|a peu mangé|dit aller mieux].
  [ch|Ch.|Lit|Box] {1..330} {pt} {years} {abbr_dx} J{1..9}
  {patient.form} {years} {sex_field} {abbr_dx}
  {patient.form} [{sex_field} |({sex_field}) |]{born}
  {patient.form} ({date.full}) : {abbr_test} {todo}
  Mme {patient.form} [née|épouse|veuve|ép.|divorcée] {patient.last}, {years}, {dx}.
  [Patiente|Mme|Concerne :] {patient.married}, {born}
  [Bébé|BB|Enfant|Nouveau-né|L'enfant|La jeune] [{patient.given}|{patient.form}], {bit}
  {time} {patient.form} [annulé|absent|vu|renouvellement|1re cs|à rappeler]
  {pt} [a chuté|a fugué|refuse la toilette|sonne souvent|est descendu au bloc|sort demain]. {fragment}.
  M. et Mme {patient.last} [sont reçus|ont été informés|donnent leur accord] ce jour.
  La famille {patient.last} souhaite rencontrer {doctor}.
  {date.short} {fragment}, {bit}
  {date.short}[ :| -|:] {abbr_test} {todo}. {professional.short}
  ¶{date.short} {time} {fragment}¶{date.short} {bit}
  ¶{when} [cs|tél|VAD|visite|renouv|appel] {symptom}, {drug} {dose}
  {wd} {date.short}[ :|,|] {bit}
  [RDV|Rdv|Contrôle|Bloc|Sortie|Retour|Prochaine injection|Cs {spec}] [le|le|prévu le|ce|{wd}|] {date.short}[| à {time}| matin]
  {drug} [du|depuis le|débuté le|stop le|jusqu'au|dès le|repris le] {date.short}, {vital}
  {abbr_test} [du |le |]{date.short} : {lab}, {lab}
  {lab} ({date.short}), {lab} ({date.short})
  {abbr_care} [posé|retiré|changé|fait] [le |]{date.short}, à revoir le {date.short}.
  [Hospitalisé|Séjour|Absente|Arrêt|Permission|Cure] du {date.day} au [{date.short}|{date.full}][| inclus].
  [Antibiothérapie|Congés|Nuit|Isolement|Week-end] du {date.short} au {date.short}
  {drug} {date.short}[-| - | > | au ]{date.short} puis {drug}
  Séances les {date.day}, {date.day} et {date.short}.
  [Revient|Sera revue|Reporté|Décalé|Pas dispo] [le|{weekday}] {date.day}[| au soir| à {time}], à confirmer.
  Douleur {2..9}/10 le {date.short}, TA {11..16}/{6..9} le {date.short}.
  [Depuis|Début|Fin|Courant|Vers|Dès|Jusqu'en|À revoir en] {date.alone}[,| :] {symptom}.
  [Chute|Rechute|Dernière crise|Vaccin] [en |mi-|fin |début ]{date.alone}[ dernier|], puis en {date.month}.
  {abbr_dx} {date.year}, {abbr_care} {date.year}, {dx} ({date.month})
  ¶- {date.year} : {dx}¶- {date.month} : {abbr_care}
  {abbr_dx} [dg|connu depuis|depuis|opéré|traité en] {date.year}, récidive [été|hiver|printemps|automne] {date.year}
  [Tabac|Suivi|Traitement|Dialyse] [de {date.year} à {date.year}|{date.year}-{date.year}], arrêt {date.month}.
  G{2..5}P{1..3} ({date.year}, {date.year}), DDR {when}, terme {when}
  [Patiente|Pte|Pt|Résidente|Usager|Dame|Monsieur] de {years}, {abbr_dx}, {score}
  [{sex=H}|{sex=F}|{sex=♂}|{sex=♀}] {years}, {occupation}, {abbr_dx}
  {relative=père} {abbr_dx} à {age.adult} ans, {relative=mère} DCD à {years} ({dx})
  {id}
  {pt}, {id}, {born}
  {id} [/|-|,|] {id}
  [Erreur d'étiquette|Identité vérifiée|À corriger|Merci de noter|Bracelet] : {id}
  [Doublon|Fusion] du dossier {no}{record} avec [l'IPP|le dossier|le NIP] {record}.
  Son [numéro de sécurité sociale|n° de sécu|NIR|numéro de sécu] est le {national_id.nir}.
  Ayant droit de {kin} ([NIR|sécu|SS] {national_id.nir}), droits ouverts jusqu'au {date.full}.
  [Mutuelle|Complémentaire|Caisse|Assureur|Assurance] {organisation.plan}[,|] [adhérent|contrat|police|carte|affilié|assuré] {no}{insurance}
  Carte [RAMQ|d'assurance maladie|soleil] {insurance}, exp. {date.month}
  [Biopsie|Pièce|Frottis|Lames|Flacon|Examen antérieur|Scanner] [réf. |{no}|sous le n° ]{case} du {when}
  [Déclaration|Signalement|Sinistre|FEI|Accord préalable|Réclamation|PV|Dossier MDPH|Affaire SAMU|Bon de commande] {no}{case} {todo}.
  [Facture|Devis|Quittance] {no}{case} : {amount}, à verser sur le compte {account}.
  [Prêt|Livret A|Compte bancaire|Carte bancaire|IBAN] {no}{account}, [découvert|solde|mensualité] de {amount}.
  [Pension|Loyer|Retraite|Dépassement|Salaire] de {amount}[ par mois|/mois|], {abbr_admin} {todo}.
  [Salarié matricule|Agent matricule|Inclus sous le n°|Code de retrait|Poche n°|Identifiant de connexion|Carte de donneur] {number}
  {product} {serial}, [posé|remis|installé|révisé] le {when}.
  [Boîtier|Sonde atriale|Pompe|Implant|Pousse-seringue|Concentrateur|Prothèse|Défibrillateur] {made_by} ({serial})
  [VL|Moto|Ambulance|Camionnette|VSAV|Clio|Peugeot 208|Golf] [immat.|immatriculée|plaque|plaques|] {vehicle}, choc [frontal|arrière|latéral] à {3..9}0 km/h
  Permis de conduire {no}{licence}, aptitude limitée à {span}.
  [Prescripteur|Rédigé par|Remplaçant] {doctor} {lic}
  [Joignable|Me joindre|Rappeler|À contacter|Laissé message|Répondeur|Pas de réponse] au {phone}[| ou au {phone}| après {time}]
  {role} {professional.first} {phone}
  [Astreinte|Secrétariat|Cadre|Interne de garde|Brancardage|{ward}] [{ext}|({ext})|au {phone.ext}|{phone} {ext}]
  [Nouveau numéro|Son portable|Domicile|Travail] : {phone}, [ne pas laisser de message|plutôt le matin|{mail}]
  [Faxé à|Fax envoyé à|Télécopié à] {hospital.drugs} [au |]{fax}
  {tel} [-|/|] {faxline}
  [Résultats|Lien|Questionnaire|Téléconsultation] : {url} [code|login|mot de passe] {number}
  [Réside|Vit|Entrée|Retour|Place réservée] à {hospital.home} [à|de|-] {town}.
  [Convalescence|Hébergement temporaire|Accueil de jour|Inscrite|Rééducation] [à|:] {hospital.bare}[| ({town})].
  [Transfert|Muté|Adressée|Suivi|Opéré|Hospitalisée] à {hospital.short} en [{spec}|{ward}] le {date.short}.
  [Destination|Provenance|Orientation|Lieu] {hospital}[ |, | - | — ]{town}
  {dept}, {hospital} ({town})
  [Urgences|SAU|Réanimation|Cardio|Bloc|Consultation mémoire] {hospital} : [accord|pas de lit|dossier transmis].
  [Bilan fait|Prélevé|Analyses|INR] [chez|par|à] {hospital.lab} : {lab}
  [Pilulier préparé|Délivré|Livraison] par {hospital.drugs}[ à|,] {town}.
  [Passages|Aide à la toilette|Transport|Matériel|Soins] [par|via|avec|:] {hospital.visiting} {1..3}x/[j|sem].
  [Travaille|Employé|Apprenti|Licenciée|En intérim|A fait sa carrière] chez {organisation.work}[| à {town}| depuis {date.year}].
  {occupation} ([ex-|ex |]{organisation.work}), [retraité|en arrêt|au chômage] depuis {date.month}
  [Scolarité|Garde|Inscrit|PAI transmis] : {organisation.school}[, | à ]{town}.
  [Accompagnement|Mesure exercée|Colis fournis|Suivi social] par {organisation.social} ({anyone}).
  [L'association|Le réseau|Le prestataire|La société] {organisation.coined} [intervient|a été contacté|prend le relais].
  [Habite|Vient de|Rentre de|Déménage à|En vacances à|Natif de|Domiciliée à|Revenu de] {town}[.|, {fragment}.]
  {abbr_test} [fait à|à|prévu sur|refait à] {town} {lab}
  [SMUR|SAMU|Pompiers|Gendarmerie|VSAV|Antenne|Site] {town} [sur place|engagé|prévenu] à {time}
  {relative} [sur|à|près de|du côté de] {town}, {relative} {abroad}.
  [Séjour|Opérée|A vécu|Né|Vacances|Soigné|A grandi] {abroad} [en {date.year}|cet été|pendant {span}].
  [VAD|Visite|Domicile|Prise en charge|Livrer] [au |: |]{street}[, | ]{town}[|, digicode à l'entrée|, RDC|, sonner fort]
  [Trouvé|Malaise|Agression|Accident] [en gare de|sur le marché de|à la sortie de|au centre de] {town}, {score}.
  {pt} habite {street} ({postcode} {town}).
  [AVB|AVB eutocique|Césarienne|Déclenchement] à {36..41}+{0..6}, [OIGA|OIDP|OP|siège], [LA clair|LA teinté|RAM], [DDC|DA-RU|périnée intact]
  [BIP|PC|PA|LF|LCC|CN|HU] {10..340} mm, [EPF|PFE] {1900..2030} g ({3..97}e p), [MAF +|Doppler normaux|ILA normal]
  [IVA|Cx|CD|TCG|IVP|Mg1|ACI G|AFS D] [sténosée à|resténose|lésion de] {5..9}0 %, [TIMI 3|FFR 0,{##}|stent 3,0 x 18]
  Mode [DDD|VVI|AAI-DDD|DDDR] {5..7}0-1{2..4}0, seuil 0,{#} V/0,4 ms, impédance {300..900} Ω, [TV|FV|ESV|TSV] : 0
  [VS-AI|VAC|BiPAP|CPAP] [12/5|14/6|10/4|16/8], FiO2 {21..80} %, Vt {350..520}, P/F {90..400}, RASS -{1..4}
  [Entrées/Sorties|E/S|Ingesta/Excreta] {1900..2030}/{1200..2400}, [UF|Redon|SNG] {50..900} cc
  [Pontage|Angioplastie|Thrombose|Sténose] [fém-pop|ilio-fém|tib. post.|carotide int.|sous-clav.] [D|G|dte|gche|bilat.]
  [Fract.|Fx|Entorse|Plaie|Contusion|Lux.] [ESF|EIR|LLE|M5|P1 D3|mall. ext.|avt-bras|MCP|IPD] [D|G], [BABP|botte|syndactylie|Dujarrier] {span}
  [pas de|ø|abs de|tjs|bcp de|qq] {symptom} [ds la nuit|ce mat|pdt le soin|en fin d'AM|ap. repas], [surv|à rééval|cf presc|méd prévenu]
  [Pt|Pte|Rés.|Mme|Mr|Monsieur|Madame] [dit avoir mal|ne veut pas se lever|se dit fatigué|a bien mangé|demande à sortir|dort]. {fragment}.
  Le [Patient|Médecin Traitant|Chirurgien|Docteur|Professeur|Cadre de Santé] [a été informé|donne son accord|sera recontacté].
  [Selles blanches|Langue rose|Petit épanchement|Gros orteil rouge|Pierre au rein|Bouche sèche|Urine claire|Marche lente|Côté droit|Léger œdème], {bit}
  [Position|Installation|Incidence] [de Fowler|de Sims|de Lamy|de Blondeau|de Lequesne|de De Sèze|en Trendelenburg], {abbr_care} {todo}.
  [Critères|Classification|Consensus|Recommandations] [d'Amsterdam|de Milan|de Berlin|de Paris|de Montréal|de Los Angeles|d'Ottawa|de Rotterdam|de Chicago|de Vancouver] : [oui|non|remplis].
  [Fièvre de Malte|Virus West Nile|Fièvre du Nil|Eau de Dakin|Plâtre de Paris|Bleu de méthylène|Liqueur de Lugol|Sel d'Epsom] : voir {heading}.
  [Rythme de Cheyne-Stokes|Dyspnée de Kussmaul|Onde d'Osborn|Indice de Sokolow|Angle de Cobb|Souffle de Flint|Stries de Kerley|Nodules d'Heberden] [à l'examen|à contrôler|non retrouvé].
  [Groupe|Gr.|Phénotype] [O|A|B|AB] [Rh+|Rh-|positif|nég], [Kell|Duffy|Kidd] nég, [Kleihauer|Coombs|RAI|facteur V Leiden] négatif
  [Tri|CCMU|Priorité|Niveau|GIR|Palier|Classe] {1..4}[|A|B], [filière courte|zone ambu|secteur couché|salle d'attente|circuit long], box {1..14}
  [Régime|Texture|Menu] [sans sel|diabétique|hachée|HP/HC|IDDSI 4|sans résidu], {1900..2030} kcal, [Fresubin|Delical|Sondalis|Nutrison] x{1..3}
  [Oui|Non|NA|Fait|Néant|Inconnu|Normal] | [Oui|Non|Droite|Gauche|Bilatéral] | {heading} | {abbr_test}
  [Formulaire|Version|Procédure|Annexe|Cerfa] [V{1..9}|{1..9}.{1..12}|{AAA}-{##}|{A}], page {1..4}/{4..12}, [Ne pas plier|Cocher la case|À conserver]
  {drug} {dose} [QSP|boîte de|#|Qté] {14..90}, [Non Substituable|Ren. x 6|à jeun|NR|hors AMM]
  {abbr_dx} [stable|décompensée|ancien|sévère|non documenté] ; {abbr_dx} [appareillé|sous {drug}|opérée|exclue] ; {abbr_test} {todo}
  {method} [D|G|bilatéral|sous cœlio|sous AG] en {date.year}, {eponym_dx} depuis {date.month}.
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
  {professional.form}, {grade}¶{lic}
  {doctor} {licence}
  {professional.first} {role}[ / | et |, ]{professional.first} {role}
  {professional.form}, {role}, {ext}
  [Merci|Bises|À bientôt|Bonne journée|Cdlt|Bien à toi|A+|Amicalement][,|][¶| ]{professional.first}
  [Confraternellement|Avec nos meilleures salutations|Sentiments dévoués|Meilleurs messages],¶{professional.form}      {professional.form}¶{grade}      {grade}
  [Réf.|Nos réf.|Dactylo|Secr.|Frappe :] {professional.short}/{professional.typist}
  {doctor} / [tapé par|saisie|secrétaire|transcription] {professional.typist}
  [Édité|Saisi|Modifié|Créé|Verrouillé] par {professional.login} [({role}) |]le {date.full} {time}
  [p.o.|P/o|Pour|Visé par|Sous la supervision de|Lu et approuvé :] {doctor}¶{professional.form}, {role}
  [cc|Cc :|Copies :|c.c.|Double :] {doctor} ({town}), {doctor}, {hospital}
  --¶{professional.form}¶{grade} | {hospital}¶{street} | {postcode} {town}¶{tel} | {faxline}
  {patient.form} - [IPP|Dossier|NIP] {record} - page {1..3}/{3..6}
  {hospital} - FINESS {number} - {address} - {tel}
  {organisation.work}, au capital de {amount} - SIRET {number} - IBAN {account}
  [Document confidentiel|Envoyé depuis mon Samsung|Dicté avec Dragon Medical|Accréditation Cofrac|Transmis par {software}], [ne pas répondre|non relu|voir Mentions Légales].¶{professional.form}
  [Visa|Paraphe|Initiales|Signature] : {professional.short}   Date : {when}
  {town}, {date.full}¶{name.caps}, {relative} [du patient|de la patiente]¶{tel}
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
  À l'origine de l'affaire se trouve une requête (no {case.court}) dirigée contre la {country=République de Bulgarie} et déposée le {date.full}.
  État défendeur : {country.official}. Le Gouvernement est représenté par son agent, M. {professional.form}.
  Les Hautes Parties contractantes ({country.official}, {country.official}) sont convenues de ce qui suit.
  Affaire {patient.last} c. {country}, no {case.court}, § {10..140}, {date.full}.
  La chambre était composée de {professional}, président, {professional}, {professional}, juges, et de {professional}, greffière.
  [N° RG|Pourvoi n°|Rôle n°|Dossier n°|Arrêt|N° de parquet] {case.court} - {organisation.body} - audience du {date.full}
  {mr} {patient.form} a formé un pourvoi contre l'arrêt rendu le {date.full} ({organisation.body}, {2..9}e chambre).
  Vu le mémoire présenté pour la société {organisation.work} par Me {professional.last}, enregistré le {date.full} ;
  Attendu que {mr} {patient.last}, engagé en {date.month} en qualité de {occupation}, a été licencié le {date.full} ;
  PAR CES MOTIFS, la Cour CASSE ET ANNULE le jugement et condamne {mr} {patient.last} aux dépens.
  Le requérant réclame {amount} pour dommage moral et {amount} pour frais et dépens.
  Les requérants, MM. {name} et {name}, de nationalité {nationality}, sont nés en {date.year} et {date.year}.
  Arrêté le {date.full} à {town}, {patient.last} fut placé en garde à vue puis transféré à {town}.
  Le procureur de la République requit un non-lieu, que le juge d'instruction prononça le {date.full}.
  ENTRE : {patient.form}, domicilié {address}, appelant, ET : {organisation.work}, intimée.
  L'honorable {professional}, j.c.s., accueille la demande dans le dossier {case.court}.
  Composition : MM. et Mme les Juges fédéraux {professional.last}, {professional.last} et {professional.last}. Greffier : M. {professional.last}.
  Le recours est rejeté ; les frais judiciaires, arrêtés à {amount}, sont mis à la charge du recourant.
  Vu la loi n° {yy}-{%##} du {date.full} et les articles R. {%##}-{1..9} et suivants du Code de la santé publique ;
  L'expert, le docteur {professional.last}, fixe la consolidation au {date.full} et le déficit permanent à {2..40} %.
  Maître {professional}, substituant Me {professional.last}, du barreau de {town}, a été entendu en sa plaidoirie.
  De leur union sont issus deux {relative=enfants} : {name.given}, {born}, et {name.given}.
  L'intéressé, titulaire de la carte d'identité n° {national_id}, dit avoir vécu {abroad} jusqu'en {date.year}.
  Sauf erreur, la somme de {amount} reste due ; merci de rappeler la référence {case} lors du paiement.
  Votre numéro fiscal ({national_id}) figure en haut de l'avis, à renvoyer avant le {date.full}.
  Je soussignée {name.caps}, demeurant {address}, atteste héberger mon {relative.m} {name.given}.
  Monsieur le Préfet, Madame la Directrice Générale, j'ai l'honneur de solliciter un recours gracieux.
  Cette décision peut être contestée dans un délai de deux mois devant la Commission de Recours Amiable.
  Par arrêté du {date.full}, Mme {name} est nommée directrice adjointe ({hospital}, {town}).
  {town} - Un incendie a détruit {weekday} soir un entrepôt de {organisation.work}, {street}.
  Interrogé par {organisation=Le Monde}, le ministre {name} n'a pas souhaité commenter.
  Selon [l'{organisation=AFP}|{organisation=Ouest-France}|{organisation=Radio-Canada}|{organisation=Le Soir}|{organisation=Reuters}], {name.family} aurait perçu {amount} entre {date.year} et {date.year}.
  La députée {name} et son homologue {nationality} {name} se sont rendus {abroad} le {date.short}.
  {name}, {age.adult} ans, {occupation} à {town}, comparaissait {weekday} pour escroquerie.
  {organisation.work} supprimera {%##} postes sur son site de {town} d'ici à {date.month}.
  Les obsèques de {name.caps} auront lieu le {weekday} {date.short} à {time}, en l'église de {town}.
  Le Plan Climat et la Stratégie Nationale de Santé seront débattus en Commission avant le Budget.
  Le commissaire {name.family} a saisi un ordinateur ({serial}) et {amount} en espèces.
  Partie de {town}, l'étape s'achèvera à {town}, où {name.family} défendra son maillot.
  La Partie requérante soutient que la Directive {yyyy}/{1..99}/CE prime sur le Règlement (UE) {reference}.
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
