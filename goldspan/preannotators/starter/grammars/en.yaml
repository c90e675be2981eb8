# English grammar (mostly US; some UK, Canada and Australia) that generates the starter tagger's training documents.
date: |
  {m}/{d}/{yy}
  {m}/{d}/{yy}
  {m}/{d}/{yyyy}
  {mm}/{dd}/{yyyy}
  {mm}/{dd}/{yyyy}
  {mm}/{dd}/{yy}
  {m}/{d}
  {m}/{d}
  {m}/{d}
  {mm}/{dd}
  {m}-{d}-[{yy}|{yyyy}]
  {mm}-{dd}-{yyyy}
  {yyyy}-{mm}-{dd}
  [{yyyy}/{mm}/{dd}|{yyyy}{mm}{dd}|{m}.{d}.{yy}|{dd}.{mm}.{yyyy}]
  {dd}/{mm}/[{yyyy}|{yy}]
  {month} {d}, {yyyy}
  {month} {d}, {yyyy}
  {month} {nth}[, {yyyy}| {yyyy}|]
  {month} {d}
  {mon}[.||] {d}
  {mon} [{d}|{nth}]
  {mon}[.|] {d}[,|] {yyyy}
  {d} {month} {yyyy}
  {d} {month} {yyyy}
  {d} [{month}|{mon}]
  {d} {mon} [{yyyy}|{yy}]
  {nth} [of |]{month}[ {yyyy}|]
  {dd}-{mon}-[{yyyy}|{yy}]
  {dd}{mon}[{yyyy}|{yy}]
  {month} [of ||]{yyyy}
  {mon} [{yyyy}|'{yy}]
  [{m}|{mm}]/[{yyyy}|{yyyy}|{yy}]
  {yyyy}
  {yyyy}
  {month}
nth: |
  [1st|2nd|3rd|21st|22nd|23rd|31st|{4..20}th|{4..20}th|{4..20}th|{24..30}th]
time: |
  {1..12}:{minute}[ AM| PM| am| pm|am|pm| a.m| p.m|a|p|]
  {10..23}:{minute}
  0{#}:{minute}
  [0{#}|{10..23}]{minute}
  [0{#}|{10..23}]:{minute}:{10..59}
  {1..12}[am|pm| AM| PM|.30 pm|.15 am]
minute: |
  [00|00|15|30|45|05|{10..59}|{10..59}|0{#}]
age: |
  {18..89}
  {18..89}
  {18..89}
  {40..89}
  {55..89}
  {2..17}
  {90..104}
age_words: |
  [{age=nineteen}|{age=twenty-three}|{age=thirty}|{age=thirty-eight}|{age=forty-two}|{age=fifty-six}|{age=sixty}|{age=sixty-seven}|{age=seventy-one}|{age=eighty-four}|{age=ninety}|{age=ninety-two}|{age=sixteen}|{age=twelve}|{age=seven}]
small_age: |
  [{age=2}|{age=3}|{age=4}|{age=5}|{age=6}|{age=7}|{age=8}|{age=9}|{age=10}|{age=11}|{age=14}|{age=15}|{age=18}]
sex: |
  [male|female|male|female|man|woman|gentleman|lady]
mf: |
  [{sex=M}|{sex=F}]
sex_value: |
  [{mf}|{mf}|{sex=Male}|{sex=Female}]
child: |
  [{sex=boy}|{sex=girl}|{sex=male}|{sex=female}]
relative: |
  [wife|husband|daughter|son|mother|father|sister|brother]
  [wife|husband|daughter|son|mom|dad|spouse|partner|dtr]
  [niece|nephew|aunt|uncle|cousin|grandson|granddaughter|grandmother|grandfather|grandma|stepson|stepdaughter|stepfather|son-in-law|daughter-in-law|sister-in-law|ex-wife|ex-husband|fiance|girlfriend|boyfriend|mum|twin]
Kin: |
  [{relative=Wife}|{relative=Husband}|{relative=Daughter}|{relative=Son}|{relative=Mother}|{relative=Father}|{relative=Sister}|{relative=Brother}|{relative=Mom}|{relative=Dad}|{relative=Spouse}|{relative=Niece}|{relative=Dtr}|{relative=Grandson}|{relative=Aunt}]
occupation: |
  [teacher|truck driver|electrician|welder|cashier|accountant|farmer|machinist|carpenter|plumber|roofer|bus driver|line cook|waitress|bartender|janitor|firefighter|police officer|mail carrier|software engineer|librarian|hairdresser|mechanic|coal miner|pastor]
  [realtor|paralegal|bank teller|forklift operator|landscaper|security guard|flight attendant|pilot|seamstress|homemaker|dental hygienist|school principal|receptionist|painter|chef|baker|butcher|fisherman|rancher|journalist|architect|musician|professor|salesman|bookkeeper]
  [lorry driver|joiner|shop assistant|civil servant|cleaner|warehouse worker|construction worker|barista|nanny|pipefitter|corrections officer|taxi driver|engineer|businessman|factory worker|graphic designer|soldier|store manager|{faker_job}]
nationality: |
  [American|British|Canadian|Australian|Irish|Scottish|Welsh|Mexican|Haitian|Cuban|Dominican|Salvadoran|Guatemalan|Brazilian|Colombian|Jamaican|Chinese|Vietnamese|Korean|Japanese|Filipino|Indian|Pakistani|Bangladeshi|Nepali|Afghan|Iranian|Iraqi|Syrian]
  [Turkish|Kurdish|Somali|Ethiopian|Nigerian|Ghanaian|Egyptian|Moroccan|Russian|Ukrainian|Polish|Romanian|German|French|Italian|Greek|Portuguese|Swedish|Danish|Norwegian|Dutch|Austrian|Swiss|Hungarian|Czech|Bulgarian|Belgian|Finnish]
amount: |
  [$|$|£|€]{5..950}[.{##}||]
  [$|£]{1..99},{###}[.00||]
  [USD|EUR|GBP|CAD|AUD] {1..450},[000|500|{###}]
  {1..90},[000|{###}] [dollars|euros|pounds sterling|francs|kronor]
  [$|£]{1..40}[.{%}|] [million|billion]
street: |
  {house} {faker_street}
  {house} {faker_street}[,|] {unit}
  {house} {road}
  {house} {road}
  {house} {road}[,|] {unit}
  {house} [N|S|E|W|N.|S.|E.|W.|North|South|East|West] {road}
  {house} [E|W|N|S|East|West] {nth} [St|Street|Ave|Avenue][ {unit}|]
  {house} {road} [NW|NE|SE|SW]
  [PO Box|P.O. Box|POB|Box|P O Box|Post Office Box] {house}
  [PO Box|P.O. Box] {house}
  [RR|Rural Route|HC] {1..9}[,|] Box {1..400}
  {house} [County Road|State Route|Highway|Hwy|Route|FM|CR] {2..480}
  Flat {1..30}[A|B||], {1..180} {road}
  {1..20} {family} [House|Court], {road}
  [Unit |]{1..20}/{1..300} {road}
  {100..1400}-{house} {road}
  {1..99}[A|B|a] {road}
  [One|Two|{house}] [Medical Center|Hospital|University|Corporate] [Drive|Plaza|Way|Blvd][, Suite {%##}|]
  {house} {tree}
  {road}
house: |
  [{1..99}|{%##}|{%##}|{%###}|{%###}|{%####}]
road: |
  [{tree}|{tree}|{family}|Main|High|Church|Market|Station|Front|Mill] [St|Street|Ave|Avenue|Rd|Road|Dr|Drive|Ln|Lane|Ct|Blvd|Way|Pl|Circle|Terrace|Pkwy|Trail|Pike|Close|Crescent|Loop]
unit: |
  [Apt|Apt.|Apartment|Unit|Suite|Ste|Lot|Trlr] [{1..40}|{%A}|{%##}|{A}]
  [#{1..420}|{2..9}F|Floor {2..12}|Bldg {A}]
tree: |
  [Maple|Oak|Cedar|Pine|Willow|Birch|Elm|Aspen|Magnolia|Laurel|Juniper|Sycamore|Hickory|Chestnut|Cypress|Alder|Heron|Fox|Quail|Eagle|Stone|Mesa|Prairie|Harbor|Summit|Orchard|Sunset|Granite|Silver|Clover][||| Ridge| Creek| Hill| Grove| Valley| Hollow| Point| Lake| Springs| Park]
  [Lake|River|Brook|Fair|Green|North|South|West|East|Bay|Glen|Spring|Clear|Rose|Ash|Wood|Mill|High|Meadow][view|side|wood|field|dale|gate|haven|mont|crest|land|bridge|port]
region: |
  {state_code}
  {state_code}
  [Alabama|Alaska|Arizona|Arkansas|California|Colorado|Connecticut|Delaware|Florida|Georgia|Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Michigan|Minnesota|Mississippi|Missouri]
  [Montana|Nebraska|Nevada|New Hampshire|New Jersey|New Mexico|New York|North Carolina|North Dakota|Ohio|Oklahoma|Oregon|Pennsylvania|Rhode Island|South Carolina|South Dakota|Tennessee|Texas|Utah|Vermont|Virginia|Washington|West Virginia|Wisconsin|Wyoming]
  [Ontario|Quebec|Alberta|British Columbia|Manitoba|Nova Scotia|Saskatchewan|ON|BC|AB|NSW|VIC|QLD|Queensland|Tasmania|New South Wales|Kent|Essex|Surrey|Devon|West Yorkshire|Lancashire|Cumbria|Fife|Norfolk|Puerto Rico]
  [{family}|{family}|Cook|Marion|Lake|Orange|Wayne|Maricopa|Erie|Polk|Fulton|Pima|Dane|Kern] [County|County|County|Co|Parish]
state_code: |
  [AL|AK|AZ|AR|CA|CO|CT|DE|DC|FL|GA|HI|ID|IL|IN|IA|KS|KY|LA|ME|MD|MA|MI|MN|MS|MO|MT|NE|NV|NH|NJ|NM|NY|NC|ND|OH|OK|OR|PA|RI|SC|SD|TN|TX|UT|VT|VA|WA|WV|WI|WY]
postcode: |
  {#####}
  {#####}
  {#####}
  {#####}
  {#####-####}
  [{AA% #AA}|{A% #AA}|{AA%# #AA}]
  [{A#A #A#}|{%###}]
place: |
  [Lake {family}|Lake Erie|Lake Tahoe|Mount {family}|Mt. Hood|Cape Cod|Long Island|Outer Banks|Yellowstone|Grand Canyon|Disney World|Upper Peninsula|Lake District|Ozarks|Bronx|Harlem|South Side|Soho|Heathrow|Rikers Island|Danube|Sahara]
  [{tree}|{family}] [State Park|Park|River|Beach|Reservoir|Bridge|Mall|Stadium|Square|Island|Canyon|Township|Heights]
  {tree} [Apartments|Mobile Home Park|Towers|Estates|Campground|Golf Course|Trailhead]
  [{city} Prison|{city} Airport|{family} County Jail|HMP {city}|Fort {family}|Camp {family}|{family} Correctional Facility|{family} Hall]
saint: |
  [St.|St|Saint] [Mary|Luke|Joseph|Vincent|Francis|John|Anne|Elizabeth|Jude|Agnes|Michael|Clare|Thomas|Brendan|Rita|Anthony|George]['s|'s|]
hospital: |
  [{city}|{tree}|{family}|{saint}] [Hospital|Medical Center|General Hospital|Memorial Hospital|Regional Medical Center|Community Hospital|Children's Hospital|Med Ctr|Hosp]
  [{city}|{tree}|{family}|{saint}] [Hospital|Medical Center|Health|Health System|Healthcare|Clinic|Cancer Center|Heart Institute]
  [{city}|{tree}|{family}] [General|Memorial|Regional|Methodist|Baptist|Presbyterian|Mercy|Children's|VA|Lutheran]
  [{city}|{tree}|{family}] [Family Medicine|Family Practice|Pediatrics|Medical Group|Cardiology Associates|Orthopedics|Women's Health|Urgent Care|Imaging|Behavioral Health|Dialysis|Surgery Center|Physical Therapy|Eye Care|Dental|Health Centre]
  {tree} [Manor|Gardens|Terrace|Commons|Village|House|Lodge|Place|Court|Care Center|Nursing and Rehab|Rehab|Assisted Living|Hospice|Home Health|Recovery|Nursing Home]
  {saint}
  {tree}
  [{AA}H|{AA}MC|{A}MC|{A}GH|U{AA}|MGH|UCSF|UPMC|OHSU|CHOP|NYU|UAB|VUMC|BWH|MSK|RPA|UCLH|HUP]
  [Mayo|Mayo Clinic|Cleveland Clinic|Johns Hopkins|Hopkins|Mass General|Mount Sinai|Cedars-Sinai|Kaiser|Kaiser Permanente|MD Anderson|Dana-Farber|Sloan Kettering|Bellevue|Grady|Parkland|Geisinger|Ochsner|Sutter|Banner|Intermountain|Mercy|Good Sam|Sacred Heart|Holy Cross|Providence|Beth Israel|Shriners|Sunnybrook|SickKids|Guy's|Addenbrooke's]
  [Walgreens|CVS|Rite Aid|Walmart Pharmacy|Express Scripts|OptumRx|Boots|Shoppers Drug Mart|Chemist Warehouse|{family} Drug|{family}'s Pharmacy|{tree} Pharmacy|Quest|LabCorp|DaVita|Fresenius|Brookdale|Amedisys|Bayada|Lincare|Apria|Vitas|MinuteClinic|Planned Parenthood]
  [University of {city} Medical Center|{city} University Hospital|Royal {city} Hospital|{city} Royal Infirmary|{city} Hospitals NHS Foundation Trust|Our Lady of Lourdes|Children's Hospital of {city}|{city} Base Hospital|{given} {family} Memorial Hospital|{road} Surgery|Good Samaritan Hospital]
organisation: |
  {insurer}
  {employer}
  {employer}
  {school}
  {body}
  {body}
insurer: |
  [Aetna|Cigna|Humana|Anthem|BCBS|Blue Cross Blue Shield|Blue Shield of California|UnitedHealthcare|UHC|Molina|Ambetter|WellCare|Highmark|Premera|Tricare|Oscar|CareSource|Bupa|Medibank|Sun Life|Manulife|Geico|State Farm|Sedgwick|Liberty Mutual|{tree} Mutual|{tree} Health Plan]
employer: |
  [Walmart|Target|Amazon|Costco|Home Depot|Lowe's|Kroger|Publix|FedEx|UPS|USPS|Boeing|Ford|General Motors|John Deere|Tyson|Starbucks|McDonald's|Dollar General|Verizon|Comcast|Wells Fargo|Delta|Uber|Amtrak|Tesco|Royal Mail|Woolworths|Tim Hortons|Intel]
  [{family}|{tree}|{city}] [Steel|Foods|Logistics|Construction|Trucking|Farms|Motors|Plastics|Roofing|Bank|Electric|Packaging|Manufacturing|Industries|Lumber|Diner][||| Inc| LLC| Ltd]
  [{faker_company}|{family} & Sons|{family} & {family}|{family} Brothers|{family}'s Auto Body]
school: |
  [{tree}|{family}|{city}] [Elementary|Middle School|High School|High|Academy|Primary School|Community College|University|Montessori|Daycare]
  [University of {city}|Ohio State|Penn State|Purdue|UCLA|Rutgers|McGill|Harvard University|Monash University]
body: |
  [{city} District Court|{city} Regional Court|{city} Court of Appeal|{city} Crown Court|{city} Assize Court|Supreme Court|Constitutional Court|Court of Cassation|House of Lords|Supreme Administrative Court|{city} City Council|{city} Police Department|{city} Housing Authority|{city} Security Directorate]
  [Ministry of Justice|Ministry of the Interior|Ministry of Foreign Affairs|Home Office|Department of Labor|Social Security Administration|IRS|FBI|CDC|FDA|NATO|United Nations|European Commission|World Health Organization|Labour Party|Democratic Party|Workers' Union|Parole Board|Amnesty International|BBC|Reuters|Centrelink|National Science Foundation]
  [Red Cross|Salvation Army|Catholic Charities|Meals on Wheels|YMCA|Goodwill|US Army|Navy|First Baptist Church|{tree} Lutheran Church|{family} Foundation|{city} Food Bank|{city} Fire Rescue|{city} Historical Society|{city} Gazette]
maker: |
  [{organisation=Medtronic}|{organisation=Boston Scientific}|{organisation=Abbott}|{organisation=Stryker}|{organisation=Ethicon}|{organisation=Zimmer Biomet}|{organisation=Siemens}|{organisation=Roche}|{organisation=Olympus}|{organisation=Pfizer}|{organisation=Thermo Fisher}]
payer: |
  [{organisation=Aetna}|{organisation=Cigna}|{organisation=Humana}|{organisation=Anthem}|{organisation=BCBS}|{organisation=Blue Cross}|{organisation=UHC}|{organisation=UnitedHealthcare}|{organisation=Molina}|{organisation=Tricare}|{organisation}|{organisation}|{organisation}]
chemist: |
  [{hospital=Walgreens}|{hospital=CVS}|{hospital=Rite Aid}|{hospital=Kroger}|{hospital=Publix}|{hospital=Costco}|{hospital=Safeway}|{hospital=Boots}|{hospital=Hy-Vee}|{hospital}|{hospital}|{hospital}]
phone: |
  ({%##}) {%##-####}
  ({%##}) {%##-####}
  {%##-###-####}
  {%##-###-####}
  {%##-###-####}
  {%##.###.####}
  {%## ### ####}
  {%#########}
  {%#########}
  {%##-####}
  [({%##}){###-####}|{%##/###-####}|{%## ###-####}|{%######}]
  [+1 {%## ### ####}|+1-{%##-###-####}|+1 ({%##}) {###-####}|1-800-{###-####}|1-{%##-###-####}|+1{%#########}]
  {%##-###-####}[ x| ext | ext. |x]{%###}
  [0{%### ######}|020 {%### ####}|07{#########}|+44 {%### ######}|01{## ### ####}]
  [(0{2..8}) {%### ####}|04{## ### ###}|+61 {% #### ####}]
fax: |
  {phone}
national_id: |
  [{###-##-####}|{###-##-####}|{###-##-####}|{#########}|{### ## ####}|{###-###-###}|{AA ## ## ## A}|XXX-XX-{####}]
record: |
  [{%######}|{%#######}|{%#####}|00{######}|{#########}|{###-##-##}|{##-##-##-##}|{A#######}|{AA-######}|{###-###-###}|MR{######}|{#######-#}|{AA######}]
insurance: |
  [{AAA#########}|{A#########}|{%AA#-AA#-AA##}|{%AA#AA#AA##}|{%##########}|{%## ### ####}|{AAA ### ### ###}|{A########-##}|{#### ##### #}|{%########A}|{AA#####A}|{%#####}]
account: |
  [{%#########}|{####-####-##}|{A##########}|{AA-#######}|{#### #### #### ####}|000{#######}|{%#######}]
licence: |
  [{A#######}|{AA#######}|1{#########}|{A###-####-####}|{AA-#####}|{%######}|{##.######}]
vehicle: |
  [{%AAA###}|{AAA-####}|{AAA ###}|{AA## AAA}|{###-AAA}|{%AAAA##A#AA######}|{AAA####}]
device: |
  [{AAA######A}|{%######}|{AA-####-#####}|{A##A#####}|{####-AA-####}|{AA########}|(01){##############}]
case: |
  [{A##-#####}|{AA-##-####}|{%#########}|{%######}|{AA########}|{yyyy}-{######}|{yy}-{AA-#####}|{%######-##}|{AAA-######}|{%####/##}|{A#######}]
number: |
  [{A########}|{%#####}|{AA-####}|{###-####}|{%########}|{AAA##-###}|{##-###}]
dr: |
  [Dr.|Dr.|Dr] [{professional.family}|{professional.family}|{professional}]
staff: |
  {dr}
  {dr}
  {professional}[,|] {cred}
  {professional.family}
  {professional.given}[ RN|, RN| NP| PA||]
  [NP|PA|RN|Nurse|SW|CNM] [{professional.family}|{professional.given}]
  {professional}
signer: |
  {professional}[,|,|] {cred}
  {professional}, [MD|M.D.|DO|MD, PhD|MD, FACS|MD, MPH]
  [Dr.|Dr] {professional}
  {professional.listed}[ {cred}|]
cred: |
  [MD|MD|DO|RN|RN|NP|PA-C|APRN|FNP-C|LPN|CNA|LCSW|MSW|PharmD|RPh|DPT|OTR/L|CCC-SLP|RD|RRT|CRNA|CNM|PsyD|BSN|CMA|EMT-P|DPM|MBBS|FRCP|PGY-2|MS4]
title: |
  [Mr.|Mrs.|Ms.|Mr|Mrs|Ms|Miss]
pt: |
  [{title} {patient.family}|{title} {patient.family}|{patient.given}|{patient.given}|{patient}|{patient.family}]
who: |
  [Pt|Pt|pt|Patient|The patient|She|He]
person: |
  [{name}|{name.given}|{name.given}]
kin: |
  {relative} {person}
  {relative} {name.given}
  {relative}, {person},
  {relative} ({person})
  {person} ({relative})
  {relative}
demo: |
  {age}{mf}
  {age} [y/o|yo|y.o.|YO|yr old|y] [{mf}|{sex}]
  {age}[yo|y/o|y] [{mf}|{sex}]
  {age}-year-old {sex}
  {age} year old {sex}
  [{age} {mf}|{age}yo{mf}|{age}/{mf}|{age_words}-year-old {sex}]
address: |
  {street}, {city}, {region} {postcode}
  {street}, {city}, {region} {postcode}
  {street} {city} {region} {postcode}
  {street}, {city}[ {postcode}|, {region}|]
address_block: |
  {street}¶{city}, {region} {postcode}
  {street}¶{city}[¶{region}|]¶{postcode}
  {address}
when: |
  [{date}|{date}|{short_date}|{short_date}|{weekday} {short_date}]
stamp: |
  {date}[ | at | @ |, ]{time}
day: |
  [today|yesterday|tomorrow|last night|this AM|overnight|{weekday}|last week|on {weekday}]
drug: |
  [metformin|lisinopril|atorvastatin|amlodipine|metoprolol succ|furosemide|gabapentin|sertraline|levothyroxine|warfarin|apixaban|prednisone|oxycodone|ceftriaxone|vanc|pantoprazole|tamsulosin|quetiapine|lamotrigine|amoxicillin|carvedilol|HCTZ|ASA|APAP|KCl|heparin|hydralazine|methotrexate]
  [Eliquis|Xarelto|Lasix|Coumadin|Plavix|Lipitor|Norvasc|Entresto|Jardiance|Ozempic|Mounjaro|Lantus|Humalog|Januvia|Synthroid|Zoloft|Lexapro|Wellbutrin|Seroquel|Abilify|Ativan|Haldol|Keppra|Lyrica|Norco|Percocet|Dilaudid|Toradol|Tylenol|Zofran|Protonix|Miralax|Senna]
  [Zosyn|Rocephin|Keflex|Bactrim DS|Augmentin|Flagyl|Cipro|Macrobid|Lovenox|Flomax|Symbicort|Spiriva|Trelegy|DuoNeb|Allegra|Humira|Keytruda|Suboxone|Adderall XR|Aricept|Sinemet|Depakote|Camila|Yasmin|Levophed|Precedex|Solu-Medrol|Vitamin D3|Metformin|Lisinopril|Aspirin|Ibuprofen|Digoxin]
dose: |
  [5|10|20|25|40|50|81|100|250|325|500|1000|2.5|12.5|0.5|5/325|875-125|49/51|160/4.5][ mg|mg| mg| mcg| units]
med: |
  {drug} {dose} [PO |IV |SQ |po ||][daily|BID|TID|QHS|q6h prn|q4-6h|qAM|weekly|x1|bd|nocte|q12h x {3..14} days]
dx: |
  [HTN|HLD|DM2|T2DM|CAD|CHF|HFrEF|COPD|CKD 3b|ESRD on HD|AFib|OSA|GERD|BPH|CVA|TIA|DVT|PE|MI|NSTEMI|UTI|CAP|AKI|MDD|GAD|PTSD|ADHD|MS|RA|SLE|PAD|IBS|EtOH abuse|Hep C|COVID-19]
  [asthma|pneumonia|cellulitis|sepsis|dementia|gout|anemia|cirrhosis|breast cancer|colon ca|hypothyroidism|migraine|epilepsy|osteoporosis|schizophrenia|bipolar I|pancreatitis|diverticulitis|aortic stenosis|heart failure|lymphoma|sickle cell disease|Type 2 Diabetes|Atrial Fibrillation|Major Depressive Disorder]
  [Parkinson's|Alzheimer's disease|Crohn's|Graves disease|Hashimoto's|Hodgkin lymphoma|Barrett's esophagus|Bell's palsy|Cushing syndrome|Addison's disease|Raynaud's|Sjogren's|Down syndrome|Marfan syndrome|Guillain-Barre|Wolff-Parkinson-White|Ehlers-Danlos|Lewy body dementia|Meniere's|Wilson disease|Huntington's|Kawasaki disease|Lyme disease|West Nile virus|Rocky Mountain spotted fever|Charcot foot|Baker's cyst|Colles fracture|Jones fx|Mallory-Weiss tear|Stevens-Johnson syndrome|von Willebrand disease|Turner syndrome|Lynch syndrome|Gilbert's|Paget's disease]
sx: |
  [CP|SOB|abd pain|N/V/D|AMS|HA|dizziness|syncope|fever|cough|back pain|weakness|palpitations|dysuria|L hip pain|R knee swelling|rash|fatigue|chest tightness|leg edema|BRBPR|confusion|wheezing|blurry vision|insomnia|poor appetite|RLQ pain|numbness|sore throat]
operation: |
  [CABG x3|lap chole|R TKA|L THA|appendectomy|TAVR|PCI to LAD|TURP|TAH-BSO|C-section|Whipple|Roux-en-Y|Nissen fundoplication|Hartmann's procedure|Mohs surgery|ORIF|L4-5 fusion|cataract surgery|Ivor Lewis esophagectomy|Watchman|lumpectomy|Lichtenstein repair|Bankart repair]
test: |
  [CBC|BMP|CMP|A1c|TSH|INR|UA|CXR|EKG|TTE|CT A/P|CTA chest|MRI brain|PET/CT|DEXA|EGD|colonoscopy|mammo|Pap|Holter|Doppler|PFTs|EEG|Lexiscan|Cologuard|lipid panel|sleep study|Coombs test|QuantiFERON Gold]
sign: |
  [Murphy's|McBurney's|Rovsing|Homans|Babinski|Romberg|Lachman|McMurray|Phalen's|Tinel's|Hawkins|Neer|Spurling|Kernig|Brudzinski|Dix-Hallpike|Allen|Thompson|Hoffman|Finkelstein|Ortolani|Barlow|Patrick|Weber|Battle]
scale: |
  [Braden {9..23}|Morse {15..85}|GCS {3..15}|NIHSS {0..22}|PHQ-9 {0..27}|GAD-7 {0..21}|MoCA {12..30}/30|MMSE {10..30}/30|Wells {0..7}|CIWA {0..20}|RASS -{1..4}|ECOG {0..3}|Karnofsky {4..9}0|Berg {20..56}/56|Tinetti {10..28}/28|Glasgow Coma Scale {3..15}|Charlson index {1..9}|Child-Pugh B|NYHA III|Epworth {4..20}|Barthel {20..95}|Edinburgh {2..18}|CHA2DS2-VASc {1..7}|Framingham risk {4..25}%]
bug: |
  [E. coli|MRSA|MSSA|C. diff|Klebsiella|Pseudomonas aeruginosa|S. aureus|H. pylori|Candida albicans|Enterococcus faecalis|Strep pneumo|Proteus|Serratia|Salmonella|Epstein-Barr virus|Influenza A|RSV]
gear: |
  [Foley|Foley catheter|Jackson-Pratt drain|Penrose|Hickman line|PICC|Dobhoff|Swan-Ganz|Hoyer lift|Miami J collar|Aspen collar|Unna boot|Wound VAC|BiPAP|Venturi mask|Port-A-Cath|PureWick|Dexcom G7|Bair Hugger|Ace wrap|Mepilex|Kerlix|Tegaderm|Shiley]
service: |
  [Cardiology|Neurology|Oncology|Nephrology|Orthopedics|Urology|Psychiatry|Dermatology|General Surgery|Internal Medicine|Family Medicine|Palliative Care|Infectious Disease|Pulmonary|Endocrinology|Rheumatology|Radiology|Pediatrics|Wound Care|Pain Management|Social Work|Physical Therapy|GI|ENT|Cards|Ortho|Heme/Onc|IR|ID]
ward: |
  [ICU|MICU|SICU|CCU|PACU|NICU|ED|OR|L&D|Med/Surg|Tele|Step-Down|Cath Lab|{2..9} West|{2..9} North|Ward {1..20}|Emergency Department|Intensive Care Unit|Acute Medical Unit|Fast Track]
lab: |
  [Na {126..146}|K {3..5}.{#}|Cr {0..4}.{#}|BUN {8..70}|Hgb {6..15}.{#}|WBC {3..22}.{#}|Plt {40..450}|INR {1..4}.{#}|A1c {5..12}.{#}%|BNP {100..2400}|trop 0.{##}|lactate {1..5}.{#}|CK {1900..2100}|ALT {10..300}|LDL {50..190}|PSA {0..12}.{##}|CA 19-9 {10..900}|CA-125 {8..600}|eGFR {12..90}|Mg 1.{#}|glucose {60..420}|ferritin {10..2030}|CD4 {90..900}|AST/ALT {12..99}/{12..99}]
bp: |
  {88..190}/{48..110}
vitals: |
  BP {bp}[,|] HR {48..130}[,|] RR {12..28}[,|] T {97..102}.{#}[F| F|] SpO2 {86..100}% [RA|on {1..6}L NC]
  {36..39}.{#} {55..120} {bp} {12..24} {90..100}%RA
  T {97..103}.{#} F, P {50..120}, BP {bp}, Wt {45..130}.{#} kg, BMI {17..45}.{#}
icd: |
  [{A##.#}|{A##.##}|I10|E11.9|Z79.01|S72.001A]
language: |
  [Spanish|Mandarin|Arabic|Haitian Creole|Vietnamese|Russian|ASL|Tagalog|Portuguese|Hmong]
sep: |
  [¶|¶|¶|   |  |→|, |; |. ]
colon: |
  [: |: |: |:|:  |:→| - | ]
f_patient: |
  [Patient|Patient Name|Name|PT|Pt|Pt name|PATIENT|NAME|Client|Resident|Member|RE|Re|Full name]{colon}[{patient}|{patient.listed}]
  [Last name|Surname|Last]: {patient.family}{sep}[First name|Given name|Forename|First]: {patient.given}
f_born: |
  [DOB|DOB|D.O.B.|Date of Birth|Birth date|Born|dob|Birthdate]{colon}{date}[|| ({age} y)| ({age} yrs)]
f_record: |
  [MRN|MRN|MR#|MRN#|Med Rec No.|Medical Record Number|Chart #|Patient ID|Unit No|Hospital No|URN|UR|PID|HRN]{colon}{record}
f_demo: |
  [Age{colon}{age}{sep}|][Sex|Gender|SEX]{colon}{sex_value}
  Age/Sex: {age}[/| / | |]{mf}
  Age: {age}[ years| y| yrs|]
f_date: |
  [Date|DOS|Date of Service|Visit date|Admitted|Admit Date|Discharge Date|D/C|Exam date|Collected|Received|Reported|Encounter Date|Seen|Printed|DOA]{colon}[{date}|{date}|{stamp}]
f_staff: |
  [Attending|Provider|PCP|Referring|Ordering MD|Author|Surgeon|Consultant|GP|Seen by|Requested by|Clinician|Admitting Physician|Resident|Therapist|Ref Phys]{colon}[{signer}|{staff}]
f_id: |
  [Acct|Account #|Acct No|FIN|HAR|Billing account]{colon}{account}
  [Encounter|CSN|Visit #|Accession|Acc #|Case No.|Claim #|Order ID|Episode|Specimen ID]{colon}{case}
  [Member ID|Policy #|Medicare #|Medicaid ID|MBI|NHS No|NHS number|OHIP|Health card|Subscriber ID|Ins ID|Group #]{colon}{insurance}
  [SSN|SS#|Social Security No.|SIN|NI number]{colon}{national_id}
f_contact: |
  [Address|Addr|Home address|Mailing|Residence]{colon}{address}
  [Phone|Ph|Tel|Cell|Home|Mobile|Callback|CB#|Contact|Work]{colon}{phone}
  [Email|E-mail]{colon}{email}
  [Emergency contact|NOK|Next of kin|Guarantor|HCP|Guardian|Caller]: {name}[ ({relative})|, {relative}|] {phone}
f_other: |
  [Insurance|Payer|Primary ins|Plan|Employer]: {payer}
  [Facility|Site|Location|Pharmacy|Transferred from|Practice]: {hospital}
  [Service|Dept|Specialty]: {service}
  [Unit|Loc]: {ward}[ Rm {%##}| Bed {1..30}|]
  [Allergies: NKDA|Allergies: {drug}|Code Status: Full Code|Status: Final|Priority: Routine|Language: {language}|Marital status: Widowed|Class: Inpatient|Race: White|Dx: {dx}]
  [Occupation: {occupation}|County: {region}|Place of birth: {city}|Nationality: {nationality}|Country: {country}|ZIP: {postcode}]
field: |
  [{f_born}|{f_record}|{f_demo}|{f_date}|{f_date}|{f_staff}|{f_id}|{f_id}|{f_contact}|{f_contact}|{f_other}|{f_other}]
doc: |
  [Discharge Summary|Progress Note|History and Physical|Consult Note|Office Visit|Operative Report|Nursing Note|Telephone Encounter|ED Provider Note|Clinic Letter|Transfer Summary|After Visit Summary|Initial Evaluation|Plan of Care|DISCHARGE SUMMARY|PROGRESS NOTE|H&P|SOAP NOTE|{service} Follow-Up]
letterhead: |
  {hospital}¶[Department of {service}¶|]{address_block}¶[Tel|Phone|Ph|T]: {phone}[  Fax: {fax}|¶F: {fax}|]
  {hospital} | {address} | {phone}
  {hospital}[ - {service}|]
  {hospital}¶{street} • {city}, {region} {postcode} • {url}
header: |
  {f_patient}{sep}{f_born}{sep}{f_record}
  {f_patient}¶{f_record}¶{f_born}¶{f_demo}¶{f_date}¶{f_staff}
  {doc}¶{f_patient}{sep}{field}{sep}{field}{sep}{field}
  {letterhead}¶¶{doc}¶{f_patient}¶{field}¶{field}¶{field}
  {f_patient}   {f_record}¶{f_born}   {f_demo}¶{f_date}   {f_staff}
  {f_record}{sep}{f_patient}{sep}{f_contact}{sep}{f_id}{sep}{f_other}
  {f_date}¶{f_staff}¶{f_patient}¶{field}
  {f_patient}.¶{field}.¶{field}.¶{field}.¶{field}.¶{f_staff}.
  PT: {patient.listed}  MRN {record}  DOB {date}
  PT: {patient.listed}¶{field}¶{field}
  {patient.listed}   {age}{mf}   {record}   {date}
  {patient.listed} (MRN {record}) DOB: {date} Encounter Date: {date}
  {patient} | {age} y.o. {sex} | DOB {date} | MRN {record} | CSN {case}
  {patient.listed} #{record}¶{doc} {date}
  {patient}¶{date}¶{doc}
  {patient.family}, {patient.given} - {record} - {ward}
  {hospital}¶{doc}¶{patient.listed}→{record}→{date}
  Name→DOB→MRN→Sex¶{patient.listed}→{date}→{record}→{mf}
  | Patient | MRN | Visit | Provider |¶| {patient} | {record} | {date} | {professional.family} |
  ED TRIAGE {stamp}¶{patient.listed} {demo} ESI {1..5}¶Arrived via [EMS|POV|walk-in]  CC: {sx}
  {hospital} EMERGENCY DEPARTMENT¶{f_patient}  {f_id}¶Arrival: {stamp}  Bed {1..40}
  [NURSING SHIFT NOTE|NPN|RN note|Night shift] [7p-7a |7a-7p |]{date}¶{patient.family} rm {%##} RN: {professional.given}
  SBAR handoff {short_date}¶Bed {1..24} {patient.family} {age}{mf} ({professional.family})
  Telephone Encounter - {stamp}¶Caller: {kin}¶Re: {patient}¶CB: {phone}
  PHONE MSG¶For: {dr}¶From: {name}¶Pt: {patient} dob {date}¶Taken by: {professional.initials}
  From: {patient}¶To: {signer}¶Sent: {stamp}¶Subject: [Refill|Test results|Question|Non-Urgent Medical Question]
  From: {professional} <{email}>¶Sent: {weekday}, {stamp}¶To: {professional.listed}¶Subject: RE: {patient.family} referral
  MyChart message {date}¶¶[Hi|Hello|Good morning] [{dr}|{professional.given}],
  [Hi|Hello|Dear|Good afternoon] [{patient.given}|{title} {patient.family}][,|:|!]
  {letterhead}¶¶{date}¶¶{signer}¶{address_block}¶¶RE: {patient}, DOB {date}¶¶Dear {dr}[,|:]
  {date}¶¶{patient}¶{address_block}¶¶Dear {title} {patient.family}[,|:]
  Dear {professional.given},¶¶Re: {title} {patient}, {address}¶NHS No: {insurance}  DOB: {date}
  Dear Drs. {professional.family} and {professional.family},¶Re: {patient} ({date})
  [Dear Colleague|Dear Doctor|To Whom It May Concern|Dear Sir or Madam],¶¶{f_patient}{sep}{f_born}
  Private and Confidential¶{dr}¶{hospital}¶{address_block}¶Our ref: {professional.initials}/{record}¶Clinic date: {date}
  SOCIAL WORK ASSESSMENT¶Client: {patient}  Case #: {case}¶County: {region}¶Informant: {kin}¶{f_contact}
  Psychiatric Evaluation¶{f_patient}¶{f_born}¶Legal status: Voluntary¶Collateral: {kin} {phone}
  {hospital}¶RADIOLOGY REPORT¶{f_patient}  {f_record}¶Exam: {test}  Accession: {case}¶{f_staff}¶Comparison: [{date}|None]
  SURGICAL PATHOLOGY¶Case: {case}¶{f_patient}  {f_demo}¶Collected: {date}  Received: {date}¶Submitted by: {signer}
  OPERATIVE REPORT¶{f_patient}¶DATE OF PROCEDURE: {date}¶SURGEON: {signer}¶ASSISTANT: {staff}¶ANESTHESIA: General¶PROCEDURE: {operation}
  {chemist} #{%###}¶{address}¶Rx# {case}  Filled {date}¶{patient.listed}¶Prescriber: {professional.listed} DEA {licence}
  REFILL REQUEST¶{f_patient}{sep}{f_born}{sep}Drug: {med}{sep}Pharmacy: {chemist} {phone}
  {hospital} - Skilled Nursing Visit¶{f_patient}¶SOC: {date}  Cert period: {date} - {date}¶Time in {time} out {time}
  PREHOSPITAL CARE REPORT¶Agency: {organisation}  Run #{case}  Medic {1..60}¶Scene: {address}¶Disp {time} On scene {time} Dest: {hospital}
  OB Triage¶{patient} {age}yo G{1..5}P{0..3}¶LMP {date} EDD {date}¶{f_staff}
  Well Child Check¶{patient}, {small_age} [mo|months|yr] {mf}¶{f_born}¶Accompanied by: {kin}
  Newborn record: Baby {sex=Girl} {patient.family}¶Born {stamp}¶{relative=Mother}: {name}  MRN {record}
  {payer}¶{address_block}¶EXPLANATION OF BENEFITS¶Member: {patient}  ID: {insurance}¶Claim: {case}  DOS: {date}
  PRIOR AUTHORIZATION REQUEST¶Plan: {payer}¶{f_patient}¶Member ID {insurance}¶Requesting: {signer} NPI {licence}¶Fax {fax}
  DEVICE CLINIC - Remote Transmission {date}¶{f_patient}¶Generator S/N: {device}  Implanted: {date}¶Followed by: {professional.family}
  FAX COVER¶TO: {professional.given} @ {hospital}  FAX: {fax}¶FROM: {professional}  PH: {phone}¶PAGES: {2..30}  RE: {patient.initials}
  LABORATORY REPORT  {hospital}¶{patient.listed}  {mf}  {date}¶Req# {case}  Drawn {stamp}
  FACE SHEET¶{f_patient}¶{f_contact}¶{f_contact}¶{f_id}¶{f_id}¶{f_other}¶{f_other}
  Street: {street}¶City: {city}  State: {region}  Zip: {postcode}¶{f_patient}¶{f_contact}
  {doc} by {signer} at {stamp}¶Author Type: Physician  Filed: {stamp}  Status: Signed
  *** FINAL REPORT ***¶{patient.listed} - {record}¶Page {1..3} of {3..6}
  {stamp} {professional.listed} {cred}
  {date} - {doc} - {professional.family}
  WORKERS' COMP FIRST REPORT¶Employee: {patient}¶Employer: {organisation}¶Job: {occupation}¶DOI: {date}  Claim {case}
  Tumor Board {date}¶Present: Drs. {professional.family}, {professional.family}, {professional.family}¶Case {1..9}: {patient.initials}, {demo}
  Study visit {1..9}¶Subject ID: {number}  Initials: {patient.initials}¶Site: {hospital}  PI: {professional}
  PT EVAL¶{f_patient}¶Onset: {date}  Visit {1..6}/12¶{f_staff}
  Name: {patient} Preferred name: {patient.given} Pronouns: [she/her|he/him|they/them]¶{field}
  {doc}¶[CHIEF COMPLAINT|CC|Reason for Visit]: {sx}
closing: |
  Electronically signed by[:|] {signer} [on |]{stamp}
  [Signed|Authenticated|Verified|Reviewed|Cosigned] by {signer}[ {date}|]
  {signer}
  {signer}¶{service}¶[Pager|pgr|Bleep|Ext.] {ext}
  [Sincerely|Best regards|Kind regards|Yours sincerely|Warmly|Respectfully],¶¶{signer}¶{hospital}
  Yours faithfully,¶{dr}¶Consultant in {service}¶GMC {licence}
  [Thanks|Thank you|Thx|Best|Take care|Cheers][,|!|][¶| ][{patient.given}|{patient}|{name.given}|{professional.given}]
  [-|--|- |/|~]{professional.initials}
  {professional.initials}[,|] [RN|LPN|MA|CMA][ {time}| {short_date}|]
  [-|--|]{professional.given}[ RN|, MA| at front desk|]
  {professional.initials}/{professional.initials}¶D: {date}¶T: {date}¶Job#: {case}
  Dictated by: {signer}¶Transcribed by: {professional.initials} {stamp}
  Dictated but not read.¶{signer}
  cc: {signer}¶    {signer}¶    {hospital}
  [CC|Copy to|Copies]: {dr}, {hospital}, {address}
  cc: {professional.family}; {professional.family}; patient; file
  {signer}¶NPI[:|] {licence}¶[Lic #|License No. |DEA ]{licence}
  {signer}¶{hospital}¶{address_block}¶P: {phone} F: {fax}
  {professional} | {service} | {hospital} | {phone} | {email}
  Correspondence: {professional}, Department of {service}, {hospital}, {street}, {city} {postcode}, {country}. Email: {email}
  {dr} {service} {hospital} {street} {city} {postcode} Tel {phone} {email}
  Address for reprints: {professional}, {organisation}, {address} ({email})
  Seen and discussed with {dr}, attending.¶{professional} PGY-{1..5} p{ext}
  I saw and examined the patient and agree with {dr}'s note.¶{signer}
  Scribed by {professional} for {dr}.
  /s/ {professional}, {cred}¶Date: {date}
  /es/ {professional}¶Staff Physician¶Signed: {stamp}
  Read by: {professional.listed}¶Finalized: {stamp}
  Gross: {professional.initials}  Pathologist: {signer}¶Performed at {hospital}, {address}. CLIA {licence}
  Patient signature: {patient}   Date: {date}¶Witness: {name}
  Signature of guardian: {name}  Relationship: {relative}  Ph {phone}
  Crew: {professional.family} EMT-P #{number} / {professional.family} EMT-B
  Filled by {professional.initials} / checked by {professional.family} RPh
  Routed to {professional.listed}. Encounter closed {stamp}.
  Printed by {professional.listed} on {stamp} from {ip_address}
  {patient.listed}  MRN {record}  Page {1..3} of {3..8}
  Questions? Call {phone} or visit {url}.
  If you received this fax in error, notify {hospital} at {phone} and destroy all copies.
  Sincerely,¶{name}¶Appeals Coordinator, {payer}¶Fax {fax}
  {patient}¶{phone}¶Sent from my iPhone
  {name} ({patient.given}'s {relative})¶cell {phone}
  {professional}¶Care Manager¶Direct {phone} | Secure fax {fax}
  With best wishes,¶{professional.given}¶¶Prof. {professional}¶Secretary: {name} {phone}
  {professional}, Registrar to Mr {professional.family}¶Provider No. {licence}
  Report given to {professional.given} RN. ---------- {professional}, RN
  Last edited by {professional} on {date}; addendum {stamp} {professional.initials}
  [End of Report|This note was created using Dragon voice recognition software.|Signature on File|Total time {20..75} minutes, over 50% in counseling.]
short_date: |
  [{date=4/10}|{date=2/24}|{date=7/16}|{date=3/3}|{date=2/1}|{date=7/18}|{date=5/26}|{date=1/8}|{date=9/18}|{date=6/9}]
  [{date=3/27}|{date=2/9}|{date=4/30}|{date=1/27}|{date=11/26}|{date=5/26}|{date=5/7}|{date=3/10}|{date=5/21}|{date=12/28}]
  [{date=6/3}|{date=10/11}|{date=11/13}|{date=9/8}|{date=3/8}|{date=8/9}|{date=2/30}|{date=9/27}|{date=5/1}|{date=5/19}]
  [{date=12/29}|{date=5/28}|{date=9/7}|{date=7/14}|{date=10/10}|{date=7/15}|{date=3/8}|{date=5/9}|{date=1/3}|{date=1/15}]
  [{date=11/9}|{date=9/18}|{date=11/16}|{date=12/11}|{date=3/22}|{date=4/3}|{date=7/30}|{date=4/21}|{date=11/15}|{date=5/6}]
  [{date=6/14}|{date=12/19}|{date=6/21}|{date=9/7}|{date=6/4}|{date=1/23}|{date=4/9}|{date=10/20}|{date=4/4}|{date=6/30}]
  [{date=3/10}|{date=8/1}|{date=1/12}|{date=12/3}|{date=5/24}|{date=11/11}|{date=1/11}|{date=5/11}|{date=3/25}|{date=11/14}]
  [{date=10/22}|{date=2/10}|{date=10/7}|{date=8/10}|{date=3/9}|{date=7/20}|{date=3/11}|{date=10/1}|{date=6/2}|{date=8/6}]
  [{date=Jan 12}|{date=Feb 26}|{date=Mar 26}|{date=Apr 12}|{date=May 10}|{date=Jun 19}|{date=Jul 4}|{date=Aug 15}|{date=Sept 7}|{date=Oct 14}]
  [{date=Nov 7}|{date=Dec 4}|{date=MAR 2}|{date=APR 2}|{date=MAY 2}|{date=JUN 24}|{date=JUL 6}|{date=AUG 20}|{date=SEPT 22}|{date=OCT 5}]
  {date}
  {date}
year: |
  [{date=1976}|{date=1977}|{date=1978}|{date=1979}|{date=1980}|{date=1981}|{date=1982}|{date=1983}|{date=1984}|{date=1985}]
  [{date=1986}|{date=1987}|{date=1988}|{date=1989}|{date=1990}|{date=1991}|{date=1992}|{date=1993}|{date=1994}|{date=1995}]
  [{date=1996}|{date=1997}|{date=1998}|{date=1999}|{date=2000}|{date=2001}|{date=2002}|{date=2003}|{date=2004}|{date=2005}]
  [{date=2006}|{date=2007}|{date=2008}|{date=2009}|{date=2010}|{date=2011}|{date=2012}|{date=2013}|{date=2014}|{date=2015}]
  [{date=2016}|{date=2017}|{date=2018}|{date=2019}|{date=2020}|{date=2021}|{date=2022}|{date=2023}|{date=2024}|{date=2025}]
month_alone: |
  [{date=January}|{date=February}|{date=March}|{date=April}|{date=May}|{date=June}|{date=July}|{date=August}|{date=September}|{date=October}]
  [{date=November}|{date=December}|{date=May}|{date=March}|{date=Jan}|{date=Feb}|{date=Aug}|{date=Sept}|{date=Oct}|{date=Dec}]
ext: |
  [{phone=1669}|{phone=9949}|{phone=9039}|{phone=5080}|{phone=6266}|{phone=1582}|{phone=3003}|{phone=9671}|{phone=5798}|{phone=7706}]
  [{phone=4281}|{phone=8827}|{phone=4305}|{phone=4962}|{phone=8189}|{phone=7727}|{phone=9059}|{phone=1604}|{phone=4589}|{phone=7901}]
  [{phone=8266}|{phone=5072}|{phone=8009}|{phone=4534}|{phone=9168}|{phone=34603}|{phone=14148}|{phone=14824}|{phone=43343}|{phone=43211}]
  [{phone=41770}|{phone=78901}|{phone=37271}|{phone=40338}|{phone=64674}|{phone=44299}|{phone=28573}|{phone=52600}|{phone=16720}|{phone=51224}]
  [{phone=84100}|{phone=25316}|{phone=84672}|{phone=5-1663}|{phone=5-7348}|{phone=2-8046}|{phone=3-3710}|{phone=4-5853}|{phone=7-8720}|{phone=8-6161}]
word_name: |
  [{name=Will}|{name=May}|{name=Mark}|{name=Bill}|{name=Hope}|{name=Grace}|{name=Faith}|{name=Rose}|{name=June}|{name=April}|{name=Dawn}|{name=Joy}|{name=Pat}|{name=Frank}|{name=Ray}|{name=Art}|{name=Sue}|{name=Rob}|{name=Chase}|{name=Amber}|{name=Ed}|{name=Max}|{name=Summer}|{name=Virginia}|{name=Gene}]
word_doctor: |
  [{professional=Foley}|{professional=Murphy}|{professional=Bell}|{professional=Graves}|{professional=Wells}|{professional=Morse}|{professional=White}|{professional=Brown}|{professional=Long}|{professional=Young}|{professional=Small}|{professional=Day}|{professional=Ward}|{professional=Stone}|{professional=Head}|{professional=Burns}|{professional=Best}|{professional=Park}|{professional=Do}|{professional=May}|{professional=Page}|{professional=Walker}]
sentence: |
  {demo} [w/ hx of|with PMH|h/o|with a history of] {dx}, {dx} [p/w|presents with|c/o|here for] {sx} x{1..9} [days|d|wks].
  {pt} is a {demo} [with|w/] {dx} [who presents for|admitted {when} for|referred by {dr} for] {sx}.
  {patient} is a [pleasant |very pleasant |]{age}-year-old [{nationality} |right-handed ||]{sex} seen [today|on {date}] for {dx}.
  {demo} BIBA from {hospital} [s/p fall|for {sx}], LKW {time}
  {demo} BIB {relative} c/o {sx} since {short_date}, pain {1..10}/10
  A {age}-year-old {sex} from {city}, {country}, was admitted to our hospital in {date} with {sx}.
  {patient.family} {age}{mf} HD#{1..9} {dx}, on {drug}, dispo [{hospital}|home] {short_date}
  pt states [she|he] was at {place} w/ {kin} when {sx} started
  seen at {hospital} {short_date} for same, [LWBS|left AMA|sent home on {drug}]
  [Xfer|Transferred|Tx|Sent] from {hospital} [ED |ICU |]for higher level of care, accepted by {professional.family}.
  [MVC|Restrained driver], hit on {street} approx {time}, plate {vehicle} per PD
  Officer {name.family} badge #{number} at bedside, report no. {case}
  ID'd by [driver's license|DL#|state ID] {licence} in wallet as {patient}
  Called {patient.given} x3 in lobby @ {time}, no answer
  {time} {staff} [notified|aware|paged|at bedside], [no new orders|will come see pt|orders rec'd].
  {time} - pt resting, {relative} {name.given} at bedside
  {professional.family} [aware|to see in AM|following|ok with plan|wants repeat {test}].
  [d/w|Discussed with|Per|per|Staffed with|Curbsided] {professional.family}[ ({service})|], [hold {drug}|ok to d/c|get {test}]
  Paged {service} ([{professional.family}|{dr}]) [pgr|pager|#|beeper] {ext}, awaiting callback
  Report [called|given] to {professional.given} [on {ward}|at {hospital}] x{ext}
  [VO|TORB|T.O.] {dr}/{professional} RN: {med}
  Wasted {1..4} mg with {professional.given}, witnessed {professional.initials}
  {gear} [placed|removed|changed|dc'd] {short_date} [by {professional.initials}|per {professional.family}|]
  {Kin} {name.given} [called|visited|in to visit|updated] [this pm|at {time}|{day}], questions answered.
  {name.given} [called|stopped by|phoned] [asking about|re|to check on] [results|d/c plans|{patient.given}], wants a call back
  {name.given} and {name.given} [will take turns staying overnight|are flying in from {city}|disagree about hospice].
  pt keeps calling out for {name.given}, thinks it is {year} and that we are in {city}
  Prefers to be called "{patient.given}".
  {patient.given} [slept well|refused breakfast|was tearful today|walked to the dining room|had a good day|denies pain|is doing much better].
  {patient.family} [tolerated the procedure well|remains afebrile|needs labs before rounds|is next on the list].
  Belongings sent home with {kin}
  Critical {lab} called to {staff} at {time} on {date} by {professional.initials}, read back.
  [Spoke with|Called|LM for|LVM for|s/w|TC to|Updated] {kin} [at|on|@|] {phone}
  [Spoke with|Called|s/w] {person} [at|from|w/] [{hospital}|{payer}], [ref# {case}|who will fax records|no record of request].
  pt called, wants {drug} sent to {chemist} [on {street}|in {city}] instead
  [cb|c/b|CB#|call back|best #|new number is|cell] {phone}[ ok to leave msg| after {time}|]
  {phone} [disconnected|no answer|mailbox full|wrong number], tried {phone}
  LMTCB {short_date} {time} {professional.initials}
  {professional.given}[,| -|] [pls|please|can you] [call pt|book {test}|let {patient.given} know|get records from {hospital}]. thx {professional.initials}
  [Fwd|Routed|Msg sent] to {professional.given} [for scheduling|in billing|to advise].
  Verified name and DOB ({date}), [last 4 SSN {national_id=4471}|SSN ending in {national_id=0938}|zip {postcode}]
  [Faxed|Please fax] [records|orders|form] to {fax} attn {professional.given}
  Reach the [nurse line|on-call team|front desk] at {phone} [option {1..5}|or ext {ext}|24/7].
  [RTC|rtc|F/u|f/u|Next appt|Recheck|Rescheduled to] {short_date}[ w/ {professional.family}| at {time}|]
  RTC {short_date}, [strength {3..5}/5|pain now {1..8}/10|cont 1/2 tab]
  No show {short_date} and {short_date}, letter mailed to {address}
  Follow up with {dr} ({service}) on {weekday}, {date} at {time}, {hospital}, {phone}.
  [Lives|Resides] [alone|with {kin}] [in {city}|at {street}|in rural {region}|outside {city}, {region}].
  [Works|Employed|Worked {2..35} yrs] as a {occupation} [at|for] {organisation}.
  [Retired|Former|Unemployed] {occupation}, [widowed|divorced|married] since {year}, {1..5} {relative=children}.
  [Laid off from|On leave from|Just started at|Works nights at|Fired from] {organisation} [in {month_alone}|and lost coverage|].
  SH: {occupation}, [never smoker|quit tob {year}|1/2 ppd], lives w/ {relative} in {city}
  Originally from {country}, came to the {country=US} in {year} and settled in {city}.
  Currently [couch surfing|staying in a shelter|living in car] near {place}; gets mail at {street}
  [APS|CPS] report filed with {region}, intake #{case}, worker {professional} {phone}
  Referrals sent to {hospital}, {hospital} and {hospital}; {relative} prefers the first.
  {hospital} [has a bed|accepted|declined|can take pt] [{day}|{short_date}] per {professional.given} in admissions
  [Resident of|Long-term care at|Came from|Back to|D/c to] {hospital}[ since {date}| memory care| SNF|]
  Income is SSDI {amount}/mo, rent {amount}, owes {amount} to {organisation}.
  [HCP|POA|Emergency contact|Surrogate] is {kin} {phone}; alternate {name}
  [Neighbor|Friend|Landlord|Roommate|Caregiver|Sponsor|Boss] {person} [checks in daily|found pt on floor|will drive|has a key].
  Family meeting {short_date} with {name.given}, {name.given}, Chaplain {professional.family} and Drs. {professional.family} and {professional.family}.
  Attends {organisation}; [Pastor|Rev.|Rabbi|Fr.] {name.family} is a support.
  Applied for Medicaid in {region}, pending # {case}; SSN {national_id}.
  Released from {place} {date}, parole officer is {name}.
  Served in the {organisation=Marines} {year}-{year}, deployed to {country}.
  {language} interpreter [{name.given} |](ID {number}) used for visit.
  {patient.given} reports feeling "on edge" since {name.given} moved out in {month_alone}.
  States "{name.given} is poisoning my food" and that {organisation} is tracking him.
  Prior psych admits: {hospital} ({year}), {hospital} ({date}); first attempt at age {age}.
  Sees [therapist|counselor] {professional.given} at {hospital} weekly, meds by {professional.family}.
  Sober since {date}. Last [drink|use] {short_date}.
  Anniversary of {relative}'s death is {date}; clt plans to spend it with {name.given}.
  Safety plan: call {name.given} ({phone}) or 988; firearms are with {relative}.
  Hold expires {stamp}, hearing before Judge {professional.family}.
  [COMPARISON|Comparison|Prior]: {test} [dated |from |]{date}[ and {date}|, {hospital}|].
  [Unchanged|Increased|New|Improved] since {date}, now {1..4}.{#} x {1..3}.{#} cm.
  Findings communicated to {staff} by {dr} [at {time} on {date}|via Epic chat].
  Received in formalin labeled "{patient.listed}, {record}" is a {1..6}.{#} cm tan-pink fragment.
  Outside slides ({case}, {hospital}, collected {date}) were reviewed; {dr} concurs.
  See prior [biopsy|specimen|accession] {case}.
  {pt} was brought to OR {1..18} and time-out performed at {time}.
  {dr} of {service} scrubbed in; {professional}, PA-C, assisted with closure.
  Anesth: {professional.family}/{professional.family} CRNA. Circ: {professional.given}. Scrub: {professional.given}.
  Implant: [Triathlon|Attune|Sapien 3|AcrySof] ({maker}, {city}, {region}), serial {device}
  s/p {operation} [{date}|in {year}|({year})] [at {hospital}|by {professional.family}|]
  PSH: {operation} {year}, {operation} {date}
  {dx} dx [{year}|{date}|at age {age}], followed [by {dr}|at {hospital}]
  Last {test} {date} [normal|WNL|at {hospital}], next due [{year}|in {month_alone}].
  {lab} ({short_date}), {lab} ({short_date})
  {short_date}: [started|stopped|incr] {drug}¶{short_date}: {test} [neg|pending|done]
  {drug} {short_date}-{short_date}, then {drug} thru {short_date}
  BCx {short_date} [NGTD|2/2 {bug}|1/4 bottles {bug}]
  Admitted {date} to {date} under {dr} with {dx}.
  FHx: {relative} {dx} at {age}, {relative} [d.|died age|deceased at] {age} of {dx}.
  {Kin} [had|has|w/] {dx}; {relative=siblings} healthy.
  Turns {age} [in {month_alone}|next week], still drives.
  Pronounced at {time} on {date} by {staff}; {kin} notified. Released to {organisation}.
  Hi {dr}, this is {patient.given}, my {sx} is back and I'm out of {drug}.
  im writing for my {relative} {patient}, bday {date}, she cant log in
  We'll be in {city} until [{date}|the {date=14th}|{date=Thanksgiving}|{date=Christmas}|{date=Labor Day}], can you send it there?
  my new address is {address} and my email is {email}
  Can you write a note for my job? It goes to {name} at {organisation}, {email}.
  {professional.given} told me to message you if it wasnt better by {when}
  I uploaded photos here {url}
  Thanks {professional.given}! See you [on {date}|in {month_alone}].
  Portal login [from IP|at] {ip_address} on {stamp}, username {number}.
  Video visit via {url}; pt located in {region}, provider in {city}.
  Rx [#|no. |]{case} {drug} last filled {short_date} at {chemist}, qty {10..90}
  PDMP checked {date}: fills from {professional.family} and {professional.family} only.
  {chemist} [called|says|faxed], {drug} [needs PA|on backorder|not covered by {payer}], copay {amount}
  Prescriber {professional}, [DEA|NPI|state lic] {licence}
  SN visit {short_date}, {relative} {name.given} doing dressing changes, aide {professional.given} M/W/F
  Home is at {street}, 2nd house past {organisation}, use side door.
  [O2 concentrator|CPAP|Pump|Glucometer|Hearing aid] [SN|S/N|serial #|serial no.] {device} from {hospital}
  Medic {1..40} dispatched to {street} for a {demo} with {sx}.
  AOS at {place} to find {age} y/o {sex} supine, bystander {name} doing CPR
  Transported emergent to {hospital}, care to {professional.family} RN at {time}.
  Vehicle is a [blue Honda Civic|white F-150|gray Camry], [tag|VIN|license plate|rego] {vehicle}.
  {age} yo G{1..6}P{####} at {20..41}w{0..6}d by LMP {short_date}, EDD {date}
  [SVD|NSVD|pLTCS] {stamp} of viable {child}, {2400..4200} g, Apgars {6..8}/9, CNM {professional.family} attending
  FOB {person} involved. Baby's name is {name.given}.
  {patient.given} is a {small_age}[ month old|-month-old| yo| wk old|-year-old] {child} here with {relative=mom} for {sx}.
  In [3rd|5th|10th] grade at {organisation}, teacher {title} {name.family} has concerns.
  Lives with {relative=parents} and {relative=siblings} {name.given} ({small_age}) and {name.given} ({small_age}).
  [Tdap|MMR|Flu shot|Shingrix|Prevnar 20] given {date} L deltoid by {professional.initials}
  [Ins|Insurance|Coverage]: {payer} [PPO|HMO|] [ID|id#|member no.|policy] {insurance}[ grp {insurance}|]
  [Medicare|Medicaid|NHS number|Health card] {insurance}, [eff|termed|verified] {date}
  {payer} [denied|approved] the {test}, [auth|claim|ref] [#|]{case}; P2P with {dr} {short_date}
  Switched from {payer} to {payer} as of {date}; subscriber is {kin}
  Balance of {amount} on [acct|account number|acct#|card] {account} is due {date}.
  [mrn|MRN|MR#|chart] {record} [is a duplicate, merge with {record}|scanned to wrong pt|added to waitlist]
  pls pull chart for {patient} {record} {date}
  {maker} [Azure XT DR|Accolade|Gallant] [PPM|ICD], SN {device}, implanted {date} by {professional.family}
  RA lead model 5076 s/n {device}; RV lead serial {device}; UDI {device}
  {1..9} AT/AF episodes since {date}, longest {short_date} at {time}; rep {person} present.
  Thank you for [referring|seeing] {pt}, a {age} year old {occupation} from {city}.
  I had the pleasure of seeing {pt} in our {city} office on {date} with her {kin} for review.
  I would be grateful if you could see this {demo}, previously under Mr {professional.family} at {hospital}.
  I have copied my colleague {professional}, who knows {patient.given} well.
  {pt}'s {relative} feels things have declined since [{month_alone}|early {month_alone}|mid-{month_alone}|last {month_alone}|summer {year}].
  Please excuse {patient} from [work|school] {date} through {date}.
  Recent travel to [{country}|{region}|{place}|{city} and {city}], returned {short_date}.
  Enrolled in trial as subject {number}, consented {date} by {professional}.
  [Passport|Employee ID|Student ID|Fingerprint record|Photo ID|Inmate no.|Donor ID|Voiceprint ID] {number} on file; [birth certificate|certificate no.] {licence}.
  Needs a new PCP after moving from {city} to {city}; used to go to {hospital}.
  {Kin} {word_name} will [bring|pick up] meds and may stay the night.
  {word_name} [called back|is the main caregiver|says pt is more confused|will drive her home].
  [Spoke to|Left msg with|Teaching done with|Home with] {word_name}[, pt's {relative}| ({relative})|].
  [Dr.|Dr|per Dr.|Seen by Dr] {word_doctor}[ - ok to remove Foley|, will mark site|: may resume diet|]
  {word_doctor} [was paged|signed the order|is covering|saw pt] {day}.
  [Will|May|will|may] [continue|resume|need|consider|increase] {drug} [if tolerated|in AM|after {test}].
  [Will|May] [call|return|follow up|shower|drive|recheck] [in {2..6} weeks|as needed|{day}].
  Mark the [site|border of erythema] with a pen; no frank blood. Pat dry.
  Hope to wean O2 {day}. Faith is important to her. Bill insurance first.
  Temp rose to {100..103}.{#}, Max assist x2, Art line intact, Amber urine.
  Foley [draining clear yellow|to gravity|out, due to void|care done], {200..2100} [mL|cc] out
  [Brown|Green|White|Frank|Scant|Small] [drainage|sputum|emesis] noted. Walker at bedside. Call bell in reach.
  {vitals}
  [VS|Vitals|Triage VS|O]: {vitals}
  [Labs|Notable for|AM labs]: {lab}, {lab}, {lab}, {lab}
  {lab} -> {1..99}, [trend|recheck] q{4..12}h
  [PMH|PMHx|Past Medical History|Problem List]: {dx}, {dx}, {dx}, {dx}
  [Meds|Home Medications|Rx]: {med}; {med}; {drug}
  {1..9}. {med}
  {1..6}. {dx} - [stable|improving|uncontrolled|at goal], [cont|hold|start] {drug}
  #{dx}: likely 2/2 {dx}, {service} following
  [ALLERGIES|Allergies|All]: [PCN|Sulfa|Latex|{drug}] ([rash|hives|anaphylaxis]), {drug}
  [Take|take|Decrease to|Give] [1/2|1/4|1 1/2|1-2] [tab|tabs|tsp] [daily|at bedtime|BID], #{30..90}, {0..5} RF
  [pain|Pain|Rates pain|HA] {1..10}/10[, down to {0..4}/10 after {drug}| at rest| w/ movement|]
  [{3..5}/5 strength|Strength {3..5}/5|Motor 4+/5|Grip {3..5}/5] [BUE|RLE|throughout|on the left], DTRs 2/4
  [{1..4}/6|II/VI] [SEM|systolic murmur] at [RUSB|apex], no JVD, {1..3}+ edema
  VA 20/{2..8}0 OD, 20/{2..6}0 OS; IOP {10..28}/{10..28}
  Recalls {0..3}/3 words, A&Ox{1..4}, {scale}
  {scale}[,|;] {scale}
  [Negative|Positive|Neg|Equivocal] {sign}[ sign| test|], [neg|+] {sign}.
  {sign} and {sign} [negative|positive] [bilaterally|on the right].
  [Cx|Urine culture|Sputum|Swab] [grew|+ for|positive for] {bug}, sensitive to {drug}.
  {gear} [in place|intact|patent], {gear} [ordered|removed]
  [Consult|Appreciate|Refer to|Awaiting] {service}[ recs| and {service}|].
  [Admit to|Transferred to|Boarding in|Bed requested in] {ward} [on tele|for monitoring|under {service}].
  [HISTORY OF PRESENT ILLNESS|REVIEW OF SYSTEMS|PHYSICAL EXAM|ASSESSMENT AND PLAN|HOSPITAL COURSE|IMPRESSION|FINDINGS|DISPOSITION]:
  [Social History|Family History|Brief Hospital Course|Discharge Instructions|Mental Status Exam|Gross Description|Final Diagnosis|Interval History|Patient Education|Goals of Care][:|]
  {who} [denies|reports|endorses|c/o] {sx}[, {sx}|] [x {2..9} days|for {2..12} years|since {weekday}|on and off].
  {who} was started on {drug} {2..10} [years|months|weeks] ago for {dx}.
  {test} [showed|c/w|concerning for|neg for] {dx}; {test} pending.
  [Dx|ICD-10]: {icd}, {icd}; CPT [99213|99214|99285|{%####}][-25|]
  POD#{1..9} s/p {operation}, [doing well|pain controlled|+flatus], ADAT
  Gen: NAD. HEENT: PERRL, EOMI, MMM. CV: RRR no m/r/g. Pulm: CTAB.
  Abd soft NT/ND +BS, no HSM. Ext WWP. CN II-XII intact.
  MAE, OOB to chair w/ SBA, amb {20..300} ft w/ FWW
  I/O {900..2400}/{600..2100}, net -{200..1500}
  D5 1/2 NS @ {50..150}/hr via {18..22}g L AC
  Vent AC {12..24}/{350..520}/{5..12}/{30..80}%, ABG 7.{20..48}/{30..60}/{60..120}
  BiPAP {10..16}/{5..8} overnight, sats {88..97}s
  Ate [1/2|3/4|1/3|50%] of tray, Ensure Plus TID, {1800..2000} kcal ADA diet
  MD aware. RN to reassess. PT/OT to eval. SW following. CM to arrange DME.
  PT {11..19}.{#}, PTT {25..90}; PA and lateral ordered; OR on hold; ID to see.
  bed low, alarm on, non-skid socks, q2h turns, hourly rounding
  Stage {2..4} sacral PI {1..6} x {1..5} x 0.{%} cm, Santyl and Allevyn applied
  [DNR/DNI|Full Code|Comfort Measures Only], [POLST|MOLST|Advance Directive] on chart
  Return to ED or call 911 for {sx}, {sx} or temp over 100.4 F.
  [RTC|F/u|Recheck] [in {2..12} wks|3-4 mo|prn|1 yr|after {test}]
  no answer, no VM set up, will try again {day}
  Advised per Schmitt-Thompson protocol; caller verbalized understanding.
  {Kin} [at bedside|updated by phone|agrees with plan|will transport|reports poor intake].
  Smokes [1/2|1|1.5] ppd x {5..50} yrs, {1..6} [beers|Bud Lights|glasses of wine] nightly, denies IVDU
  Mood "[fine|tired|Not Great]", affect [flat|labile|congruent], TP linear, no SI/HI/AVH, I/J fair
  Meets DSM-5 criteria for {dx}; Columbia screen negative, Beck Depression Inventory {5..40}.
  Practiced CBT and DBT skills, on Step {1..12}, attends group {2..5}x/wk.
  Eligible for Medicare Part [A|B|D], SNAP and Section 8; FMLA forms done.
  {2..14} mm nodule in the [RUL|LLL|lingula] (series {2..9}, image {10..240}), follow per Fleischner guidelines.
  [BI-RADS|Lung-RADS|PI-RADS|TI-RADS|Bosniak] {1..4}. Mass at {1..12} o'clock, {2..9} cm FN.
  Disc bulge at [L4-5|L5-S1|C5-6|C6/7|T11-12] with Modic changes and a Schmorl node.
  Circle of Willis patent. No fluid in Morison's pouch or the pouch of Douglas.
  {60..120} mL [Omnipaque 350|Isovue-370|Gadavist] IV; DLP {300..2020} mGy-cm.
  Gleason {3..4}+{3..5} adenocarcinoma in {1..8}/12 cores, pT{1..3}b N0 M0.
  {0..4}/{8..24} nodes positive; Nottingham grade {1..3}; ER {10..99}%, HER2 {0..3}+, Ki-67 {5..80}%.
  Positive for CK7, TTF-1 and PAX8; negative for CD20, S100 and SOX10. Congo red and Giemsa negative.
  Breslow {0..3}.{#} mm, Clark level IV; no Reed-Sternberg cells. Submitted in A1-A{2..9}.
  [BRCA1|KRAS|EGFR|TP53|CFTR|MLH1] c.{100..2020}[G>A|del|C>T] detected; [BRAF V600E|JAK2|Factor V Leiden|Philadelphia chromosome] negative.
  Cycle {1..4}/6 [FOLFOX|R-CHOP|carbo/Taxol|ABVD], day 1, 8, 15; {40..70} Gy in {20..35} fx
  Placed in [Trendelenburg|Sims|Lloyd-Davies|semi-Fowler's] position, prepped with [ChloraPrep|Betadine].
  A [Veress needle|Hasson trocar|Bookwalter retractor|Kocher clamp|Babcock] was used; dissection with [Metzenbaum|Mayo] scissors and Bovie.
  [Pfannenstiel|Kocher|Midline] incision closed with {2..5}-0 [Vicryl|Monocryl|Prolene] and Dermabond. EBL {10..900} mL.
  A {5..18} French [sheath|catheter] was placed by Seldinger technique; Judkins left 4 engaged.
  ASA {1..4}, Mallampati II, [Mac 3|Miller 2], 7.5 ETT at {20..24} cm
  EF {15..55}-{56..65}%, mild MR, trace TR, RVSP {22..60}; QTc {400..520}, Mobitz I
  DDDR {50..70}-130, AP {1..99}% VP {1..99}%, threshold 0.75 V @ 0.4 ms, {380..2000} ohms, battery {2..11}.{#} yrs
  SVE {1..9}/{5..9}0/-{1..3}, FHT {12..15}0s Cat I, ctx q{2..5}min, Bishop {3..9}, Braxton Hicks only
  GBS neg, Rh+, Rubella imm, {24..40} {1..6}/7 wks, RhoGAM not needed
  Tanner {1..5}, wt {3..97}th %ile, Moro intact, takes [Similac|Enfamil|Pedialyte] {2..6} oz q3h
  Loves [Legos|Minecraft|Paw Patrol|soccer], eats Cheerios, Vanderbilt forms given.
  Cincinnati scale neg, 12-lead NSR, BGL {60..300}, moved via Stryker cot, Code 3
  NDC {#####-####-##}, DAW 0, Tier {1..4}, reject code {70..88}
  Not medically necessary per InterQual; resubmit CMS-1500 within {30..180} days.
  Uses [Apple Watch|Fitbit|Omron cuff|FreeStyle Libre], readings {bp} to {bp}
  Sorry to bother you, but is it OK to take {drug} with {drug}?
  Ottawa rules negative; Salter-Harris II; Bristol type {1..7}; Los Angeles grade B.
  Unwell for [2/52|3/7|6/12], obs stable, NEWS2 {0..7}, FBC and U&E sent, GP to review.
  Ref range {1..4}.{#}-{5..12}.{#} [mmol/L|mg/dL|x10^9/L]; titer 1:[40|160|320|1280]
  ROM {0..10}-{90..130} deg, HEP 3x10, met {1..4}/5 goals
  {patient.initials} is a {demo} known to {service}, last seen {date}.
  {age} {mf} hx {dx} found down by {relative} ~{time}
  This {age_words} year old {sex} was reviewed on the ward on {date}.
  Age {age}, {sex}, {occupation}, no regular meds.
  At {age}, {pt} remains independent and still [gardens|golfs|volunteers at {organisation}].
  Elderly {sex} ({age}) sent in by {professional.family} for abnl labs
  hurt back lifting at {organisation} on {short_date}, supervisor {person} drove him in
  bit by dog at {street}, owner {name}, animal control {phone}
  accepted at {hospital} by {dr}, ETA {time}
  tox consulted, spoke w {professional.given}, case {case}
  assumed care from {professional.given} at {time}
  sitter {professional.given} in room, charge RN {professional.given} aware
  2 RN skin check w/ {professional}
  last BM {short_date}, last dose {drug} {time}
  PIV dated {short_date}, drsg due {short_date}
  {professional.given} from [RT|PT|lab|pharmacy|dietary|case mgmt] [came by|will see pt|to follow up]
  only {name.given} and {name.given} may get info, NO calls from {name}
  rapid called {time}, {professional.family} and {professional.family} responded
  On call tonight: {professional.family} {ext}, backup {professional.family} {phone}
  Intern {professional.given} / senior {professional.given} / attg {professional.family}
  Questions to {professional} at [ext.|extension|x] {ext} or {email}.
  [H|home] {phone} [C|cell|W] {phone}
  {name} {phone}
  {name.given} - {relative} - {phone}
  {patient} {date} {phone} needs refill
  {time}→{patient.listed}→{record}→{sx}→{professional.family}
  {date}→{test}→{hospital}→Final
  {date}  {lab}  {lab}
  Addendum {short_date}: {test} reviewed, pt informed. {professional.initials}
  ok to refill x{1..3} per {professional.initials}
  pt of {professional.family}'s, LOV {short_date}, NOV {short_date}
  moved appt from {short_date} to {date} bc {name.given} cant drive that day
  offered {weekday} {short_date} {time} at the {city} location, pt accepted
  ROI signed for {hospital} and {kin}
  outside records from {hospital} rec'd {date}, scanned under {record}
  mail returned, correct addr {street} {city} {postcode}
  Has a cabin in {region}; winters in {city}.
  Grew up in {city}, raised by {relative}, left school at {age}.
  Has been with {name.given} for {2..40} years; they met at {organisation}.
  Restraining order against {relative} {name}, docket {case}.
  Guardian ad litem {professional} visited the foster home of {title} {name.family}.
  Gave info on {organisation} and {organisation} for help with utilities.
  Ride booked through {organisation}, pickup {time}, conf # {case}
  Home is in {region}, {20..90} miles from {hospital}.
  Her {age}-year-old {relative} depends on her for care.
  {relative=Sons} {name.given}, {name.given} and {name.given} live nearby.
  Identifies as {nationality}; immigrated from {city} at age {age}.
  Ct processed conflict with coworker {name.given} at {organisation}.
  When asked about {name.given}, {patient.given} became guarded.
  Writer met with {patient.given} and {name.given} for {30..60} min.
  Completed IOP at {hospital} in {date}, relapsed around {date=New Year's Eve}.
  {title} and {title} {name.family} attended and gave the history.
  Tech: {professional.initials}  Sonographer: {professional}
  Prelim by {professional.family} at {time}, final agrees.
  Frozen section reported to {dr} in OR {1..12} at {time}.
  Risks were explained to {pt}, and {relative} {name} signed consent.
  Surgery is set for {date} at {hospital}; arrive by {time}.
  Second opinion at {hospital} w/ {professional} in {month_alone}.
  HD MWF at {hospital} {city}, nephrologist {professional.family}
  Gets [infusions|labs|PT|primary care] [through|at|via] {hospital}.
  Completed chemo {date}; recurrence {date}; NED since {year}.
  MI in {year}, stents {year} and {year}, CVA {date}
  Wt {110..260} lb on {short_date}, was {110..260} in {month_alone}
  INR {1..4}.{#} on {short_date}, take 1/2 tab {weekday}, recheck {short_date}
  Fell on the {date=3rd} and again on the {date=21st}.
  Sx began [in|around|late|end of] {month_alone} and may be seasonal.
  Sutures out {short_date}. Off work till {date}.
  hi its {patient} again, {chemist} says they never got it
  my {relative} {name.given} has the same thing and {dr} gave her {drug}
  You can reach me at work ({organisation}) {phone}.
  Hi {patient.given}, {dr} reviewed your {test} and it looks fine.
  Pt blogs about her illness at {url}.
  Transfer rx {case} from {chemist} to {chemist} ph {phone} fax {fax}
  Counseled by {professional.given} PharmD, picked up by {name}
  Recert due {date}; 485 sent to {dr} for signature.
  staff at {hospital} state pt normally A&Ox3, last seen well {time}
  crash at {street} and {street}, {city}, landing zone at {place}
  refusal signed by {patient}, witnessed by Deputy {name.family}
  Prenatal care at {hospital} with {professional.given}, doula {name.given}
  G1 {year} SVD {child}; G2 {year} SAB; G3 current
  {relative=Mum} says {patient.given} has been off feeds since {weekday}.
  MOC {name.given} {phone}, FOC {name.given} {phone}
  Peds: {professional.family} at {hospital}. NBS kit {number} sent {short_date}.
  Adjuster {name} at {payer}, claim no {case}, DOI {date}
  new card scanned {insurance} {payer}
  Auth {case} valid {date} - {date} for {6..24} visits
  Billed {amount}, allowed {amount}, patient owes {amount}.
  Social is {national_id}, needed for disability paperwork
  Home monitor {device} not transmitting since {short_date}; called {name.given}.
  Loop recorder (serial number {device}) explanted at {hospital}.
  Many thanks for your letter of {date} regarding {patient}.
  Drs {professional.family} & {professional.family} have both reviewed the films.
  Sister {professional.family} and the district nurses will visit from {date}.
  Care team: {professional} (PCP), {professional} ({service}), {professional} (SW)
  Patient was seen in the {service} Clinic and sent to the {ward}.
  Sent from an outside hospital; plan is SNF vs Acute Rehab vs Home Health.
  Discussed Risks, Benefits and Alternatives. All questions answered.
  [Plan|PLAN|A/P|Recs]:¶- {med}¶- {test} in AM¶- {service} c/s
  [Patient|Provider|Contact|Pharmacy|Employer|PCP|Name]: [None|Unknown|Self|N/A|Not on file|See above|Declined]
  [Tobacco|Alcohol|Drug use|Exercise]: [Never|Former|Denies|Occasional|Not Currently]
  [Condition|Disposition|Diet|Activity|Prognosis]: [Stable|Good|Fair|Home|Regular|As Tolerated|Guarded]
  [Sodium|Potassium|Hemoglobin|Albumin|Calcium|Platelets]→{3..140}.{#}→[H|L|]→{1..9}.{#}-{10..150}
  {drug} [held|given|refused|d/c'd|increased|restarted] [{day}|for SBP <100|d/t {sx}|per protocol].
  Failed {drug} and {drug}; switch to {drug}.
  {dx} [vs|versus|r/o] {dx}, less likely {dx}.
  {dx} is [well controlled|unlikely|in remission|new this admission].
  s/p {operation} {2..20} yrs ago, c/b {dx}
  Heparin gtt at {800..2000} units/hr, fluid restrict {15..20}00 mL
  Abx day {1..6}/{7..14}, SIRS {2..4}/4, pulses 2/2
  Prednisone taper 40/30/20/10, insulin 70/30 {10..40} u BID
  FSBG {80..300}, {80..300}, {80..300}; SSI per protocol
  Needs 24/7 supervision, {1..5} STE, 1:1 for meals
  Lot {AA####}, 0.5 mL IM, VIS given, no reaction
  Room {%##}, bed {A}, isolation for {bug}
  Epley maneuver done; Valsalva and Kegel exercises taught.
  Tympanic membranes pearly; Rinne normal; Snellen chart used.
  Mediterranean or DASH diet advised; St. John's wort stopped.
  Lactated Ringer's 1 L bolus, Gram stain sent, Tzanck smear negative.
  Documented in [Epic|Cerner|Meditech|PointClickCare]; Pyxis count correct.
  Per ACC/AHA and USPSTF guidance, statin advised; Beers Criteria reviewed.
  ED course: {drug} x1, 1L NS, felt better, PO challenged
  neuro checks q{1..4}h, HOB 30, NPO p MN, SCDs on
  pt upset re wait, wants to leave, encouraged to stay
  Lungs dim at bases, IS to {10..20}00, nonprod cough
  No acute intracranial abnormality. Gray-white differentiation preserved.
  Sponge and needle counts correct x2. To Recovery in stable condition.
  The 5-year survival is {40..95}%.
  Known {dx} of {2..30} years' duration, with a {2..6}-month history of {sx}.
  Serology for {bug} was negative, and the lesion resolved after {2..12} weeks of {drug}.
  Hinchey II, Forrest Ib, Hunt and Hess {1..4}, Fisher grade {1..4}, Killip I.
  Heberden nodes, Dupuytren contracture and a tender Achilles were noted.
  OK thanks. Will do. Please Advise.
  [ ] {test}  [x] consent  [ ] {service} f/u
  {demo}, {dx} on {drug}, mech fall at {hospital}, +headstrike -LOC
  {age}{mf} sent from {hospital} w {lab}, {relative} en route from {city}
  pt is {age} and lives c {relative} {name.given} in {city}
  registered as Doe, later identified as {patient}, b. {date}
  wristband checked: {patient.listed} {record}
  Name alert: {patient.family} in bed {1..9} and {name.family} in bed {10..20}.
  Maiden name {patient.family}, also goes by {patient.given}.
  {professional.given} to call {name.given} re {hospital} bed
  told {professional.given} about BP, she will let {professional.family} know
  {professional.family}/{professional.family} to round after clinic
  signed out to {professional.family} @ {time} pending {test}
  {professional} {cred} in to assess at {time}
  Precepted with {professional}, {cred}.
  hung by {professional.initials}, verified {professional.initials}, unit no. {number}
  call {ext} w/ questions, after hrs page {ext}
  {service} [x|ext |Vocera |Ascom |bleep ]{ext}
  fax#{fax} ph#{phone}
  MRN:{record} DOB:{date} Acct:{account}
  {relative} cell is {phone}, dont call before {time}
  texted reminder to {phone}, emailed forms to {email}
  Letter to {name}, {street}, {city} {postcode} sent certified.
  Service area does not include {region} or zip {postcode}.
  {region} Medicaid only, so cannot go to {hospital}.
  Evicted from {place} in {month_alone}, now at {relative}'s on {street}.
  Drove for {organisation} until {year}, now part time {occupation}.
  {Kin} is a {occupation} with {organisation} and carries the insurance.
  Asbestos exposure at {organisation} {year}-{year}.
  [Sophomore|Junior|Freshman|Grad student] at {organisation}, home in {city} for break.
  School nurse {professional.given} from {organisation} needs the med form.
  {payer} wont cover {drug}, try GoodRx at {chemist}
  {hospital} hospice to admit {short_date}, liaison {professional.given} {phone}
  {hospital} records show {dx} as far back as {year}.
  Presented to {hospital}, then flown to {hospital}.
  Tick bite while camping at {place} over {date=Memorial Day} weekend.
  Born {date} in {city}, {region} at {30..41} wks.
  {patient.given} celebrated her {age=90th} birthday with {name.given} on {date}.
  {age} years old, {sex}, {nationality}, non-smoker.
  Her {relative}, {name}, {age}, tested positive {short_date}.
  {relative=MGM} breast ca {age}, {relative=PGF} MI {age}
  Reviewed again {date} ({time}): comfortable, for home {weekday}.
  EDD {short_date}; IOL booked {short_date} {time} w {professional.given}
  CT {short_date} stable, MRI {short_date} w/o change, pain {2..8}/10
  seen {short_date}, {3..4}/5 deltoid then, 5/5 today
  {date} - {operation} ({professional.family}, {hospital})
  Quit date set for {short_date}.
  Goal: walk to {relative}'s wedding in {month_alone} without a cane.
  DMV form completed, license {licence}, placard {number}
  Parking validated for plate {vehicle}.
  Insulin pump {device} replaced under warranty, RMA {case}
  Refund to acct {account}, check mailed {date}.
  Cardiology, Nephrology and Palliative all signed off.
  Night Float to follow up on {test}; Day Team aware.
  Charge Nurse and House Supervisor notified. Security standing by.
  Code Blue cancelled; Rapid Response Team remained on unit.
  Fall Risk: High. Skin: Intact. Lines: PIV x2. Tele: SR {60..99}s.
  Alert, Oriented, Cooperative. Well Appearing. No Acute Distress.
  Constitutional: Negative for chills. Eyes: Negative. Skin: Warm, dry.
  Left Lower Extremity: Normal. Right Upper Quadrant: Tender.
  afeb, vss, tol po, voiding qs, no c/o
  pt c/o {sx}, prn {drug} given w/ good effect
  denies cp/sob/n/v, no recnt travel, no sick contcts
  ran out of {drug} {2..9} d ago, cant afford, hasnt been checking sugars
  incont x{1..4}, barrier cream applied, linens chgd
  JP#1 {10..90} cc serosang, JP#2 {5..60} cc; CT to -20 sxn
  NGT to LIWS, Jevity 1.5 on hold, TPN at {40..90}
  Levo @ {2..20}, prop @ {10..50}, MAP goal >65
  Wound bed {2..9}0% granulation, tunnels {1..4} cm at 3:00
  Sig: 1 tab po q{4..8}h prn; Disp: {10..90}; Refills: {0..5}
  {drug} may interact with {drug}; will monitor.
  March fracture of the 2nd metatarsal; Jacksonian march denied.
  Hot pack x10 min, Theraband rows, Codman pendulums, McKenzie extensions.
  Modified Barium Swallow: Nectar Thick liquids, IDDSI Level {4..6}.
  Thought content without delusions. Insight limited. AIMS {0..4}.
  Good eye contact, enjoys Bingo and watching Jeopardy.
  Kerley B lines present. Cobb angle {10..50} degrees. Hounsfield units {5..70}.
  Bethesda {2..6}, ASC-US, HPV 16/18 negative
  46,XX karyotype; t(9;22) not seen; HLA-B27 positive.
  Hemovac, Yankauer and Ambu bag at bedside.
  LUCAS applied, King airway placed, Epi x{1..5}, ROSC after {4..30} min
  Deductible met; Out of Network benefits do not apply. Denial code CO-{10..197}.
  Echo, Doppler and Holter to be arranged as an Outpatient.
prose: |
  The applicant, {title} {patient}, is a {nationality} national who was born in {year} and lives in {city}.
  Counsel for the claimant, {title} {professional}, of {city}, lodged the papers with the {organisation} on {date} under file no. {case}.
  On {date} the {organisation} dismissed the appeal, holding that section {2..90}({1..4}) of the Housing Act had been correctly applied.
  Judge {professional.family}, sitting alone, ordered {pt} to pay {amount} in costs within {14..90} days.
  The Government, through their Agent, {title} {name}, contested that account of events.
  At about {time} on {date}, officers stopped a van registered {vehicle} near {place} and arrested the driver, {name}.
  {title} {patient.family} was held at {place} from {date} until {date}, when he was released on bail of {amount}.
  Two witnesses, {name.initials} and {name.initials}, said they had seen the defendant's {relative} leave for {city} that evening.
  In a report dated {date}, {dr}, a psychiatrist at {hospital}, found her fit to stand trial.
  The Court notes that Article {2..14} § {1..4} of the Convention does not require a hearing in every case.
  The Respondent submits that the Tribunal erred in law and that Rule {10..80} of the Civil Procedure Rules has no bearing on the matter.
  He was sentenced to {2..20} years' imprisonment under Article {100..400} of the Criminal Code and Law no. {%###}.
  Lord Justice {professional.family}, with whom Mrs Justice {professional.family} agreed, would have allowed the appeal.
  Plaintiff {patient} worked for {organisation} as a {occupation} from {date} until her dismissal in {month_alone} of that year.
  The {nationality} authorities refused asylum and directed that the family be returned to {country}.
  The land, some {2..90} hectares outside {city} in {region}, was expropriated in {year} and valued at {amount}.
  Having deliberated in private, the Chamber declared the remainder of the complaint inadmissible.
  {name.family} testified that {name.family} had never mentioned the loan, still less asked for it to be repaid.
  We are writing to confirm that your application of {date} (reference {case}) has been passed to the {organisation}.
  Our records show that {amount} was paid into account {account} on {date}.
  Please return the enclosed Form {10..99}-B to {organisation}, {address}, no later than {date}.
  If you disagree with this Notice, you may ask for a review under the Freedom of Information Act.
  The Tenant shall keep the Premises in good repair and give the Landlord {30..90} days' written notice.
  This Agreement is made between {name}, of {address}, and {organisation}.
  {name}, {age}, of {city}, was taken to {hospital} after a collision on {street} late on {weekday}.
  "We did not see it coming," said {name}, a {occupation} who has lived beside {place} for {5..40} years.
  {organisation} said on {weekday} that it would close its {city} plant by {month_alone}, cutting {200..2000} jobs.
  [Mayor|Senator|Governor|President|Councillor] {name} promised {amount} for flood defences during a visit to {region}.
  Shares fell {2..15} per cent after the Board announced that Chief Executive {name} would step down.
  Talks between {country} and {country} resumed in {city}, according to {nationality} officials.
  {name.family} scored twice in the second half to seal a {2..4}-{0..1} win in the Cup Final.
  {name} ({date} – {date}) was a {nationality} {occupation} best known for The Long Winter Road.
  Born in {city}, the {relative} of a {occupation}, she studied at {organisation} and graduated in {year}.
  In {year} he married {name}; their {relative}, {name.given}, was born two years later.
  At the age of {age_words}, {name.family} left {country} for good and found work with {organisation}.
  She is survived by her {relative} {name.given}, of {city}, and by {2..9} {relative=grandchildren}.
  Her second novel, A House Without Doors, won the Gold Medal and was translated into French and German.
  {name.given} put the kettle on and watched the rain move slowly across the yard.
  "You never told me that, {name.given}," said {title} {name.family}, folding the letter in half.
  It was nearly {time} when the old {sex=man} reached {city}, and nobody was waiting on the platform.
  Nothing in the house had changed, except that the clock had stopped and the Bible was gone from its shelf.
  Captain {name.family} had warned them about the road, but {name.given} would not hear of turning back.
  We enrolled {40..2020} adults at {hospital} between {date} and {date} and followed them for {6..60} months.
  Survival was estimated by the Kaplan-Meier method and compared by Cox regression (HR 0.{##}, 95% CI 0.{##}-1.{##}; p = 0.0{#}).
  Loss of [PTEN|SMAD4|Notch1|Sonic hedgehog] increased AKT signalling in HeLa cells, as shown by Western blot.
  Samples were analysed on a Cobas 8000 ({maker}, {city}, {country}) according to the maker's instructions.
  As {name.family} et al. ({year}) observed, the effect disappears once income is taken into account.
  Groups were compared with Student's t test, Fisher's exact test or the Mann-Whitney U test (Table {1..5}).
  This work was funded by the {organisation} and approved by the Institutional Review Board.
  The prosecutor at {city} declined to bring charges, and an objection filed by the victim's {relative} was rejected on {date}.
  Between {year} and {year} the case was adjourned {3..19} times, mostly because the expert had not reported.
  The hearing was attended by {title} {professional}, Counsel, and by {title} {name} of the {organisation}, Adviser.
  The Secretary of State accepted the recommendation but gave no reasons for the delay.
  She claimed {amount} for lost earnings and a further {amount} for distress, sums the defendant called excessive.
  Custody of {name.given}, then aged {small_age}, was granted to the {relative=father}, who had by then moved to {region}.
  Detective Sergeant {name.family} searched the flat at {street} and seized a laptop, serial number {device}.
  The judgment was served on {date} and became final {2..6} months later.
  Nothing in the Fourth Amendment, or in Title VII of the Civil Rights Act, compels a different result.
  {professional}, Attorney at Law (Bar No. {licence}), appeared for the Estate of {name}.
  The appellants, all {nationality} citizens of {nationality} origin, were members of the {organisation} at the time.
  By a letter of {date} the Registrar invited the parties to comment on paragraphs {10..40} to {41..90} of the draft.
  The {organisation} quashed that ruling and sent the matter back to the {organisation} for a fresh examination.
  I, {name}, being of sound mind, leave my house in {city} to my {relative} {name}.
  Your license, number {licence}, expires on {date} and can be renewed at {url}.
  Minutes: {name.given} opened the meeting at {time}; apologies were received from {name} and {name}.
  The Finance Committee approved the Annual Report and asked Human Resources to revise the Code of Conduct.
  Hey {name.given}, are we still on for {weekday}? {name.given} can't make it, so text me on {phone}.
  Your order has shipped to {address} and should arrive by {date}.
  Someone signed in to {email} from {ip_address}, near {city}, {country}.
  Restart the router, open Settings, choose Network and check that version {1..12}.{#}.{1..20} is installed.
  Firefighters from {city} and {city} spent {3..14} hours bringing the blaze at {place} under control.
  A spokeswoman for {organisation} declined to comment, citing the continuing inquiry.
  Police are looking for a {sex} aged about {age} who was last seen on {street} on {date}.
  Founded in {year} by {name} and {name}, the firm was sold to {organisation} for {amount}.
  Forecasters expect winds of {40..90} mph across {region} and much of the coast by {weekday} night.
  Turnout was {40..80} per cent, the lowest since the Second World War, and the Prime Minister conceded before dawn.
  The village lies {3..60} miles north of {city}, on the edge of {place}, and has about {300..2020} inhabitants.
  Professor {name}, who teaches economics at {organisation}, calls the figures misleading.
  After a spell as a {occupation} in {city}, {name.family} joined the {organisation} and rose to become its Deputy Director.
  Sir {name} died at his home in {region} on {date}, aged {age}.
  The album, Songs for an Empty Room, spent {3..40} weeks in the Top 40.
  His {relative=parents} were {nationality} immigrants who ran a grocery on {street}.
  {name.family}'s early paintings owe much to Cubism, though the later work is harder to place.
  By {month_alone} the money had run out, and {name.given} began selling the furniture piece by piece.
  "Well," she said. "Perhaps tomorrow. God knows we have waited long enough."
  {relative=Aunt} {name.given} always claimed that the {name.family} family had come over from {country} with nothing.
  The {sex=girl} looked at {name.given}, then at the door, and decided to say nothing at all.
  Spring came late that year, and the river stayed high well into the planting season.
  Why {name.given} had gone to {city}, and with whom, was a question nobody cared to ask.
  Preheat the oven to 350 F, stir in 1/2 cup of Parmesan and a spoonful of Dijon, and bake for {20..50} minutes.
  BACKGROUND: {dx} is a leading cause of admission, yet its long-term course remains poorly described.
  Of {100..900} participants, {20..99} ({10..40}.{#}%) reached the primary end point within {2..10} years.
  Isolates of {bug} collected in {country} during {year} carried the blaKPC-2 gene more often than expected.
  C57BL/6 mice and Sprague-Dawley rats were given {drug} for {2..12} weeks, after which IL-6 and TNF were measured by ELISA.
  We searched MEDLINE and Embase up to {date} and graded the evidence with the Newcastle-Ottawa Scale.
  Monte Carlo simulation suggests that the Bayesian estimator is robust to Gaussian noise (Fig. {1..6}B).
  We thank {name} and {name} ({organisation}, {city}) for their comments on an earlier draft.
  CONCLUSIONS: Larger randomised trials are needed before the approach can be recommended.
  Many {nationality=Americans} and {nationality=Canadians} spend the winter in {region}, returning in {month_alone}.
  The inquest, held at {city} before Coroner {professional}, heard that {name.family} had complained twice to {organisation}.
  Neither the Applicant nor the State has suggested that the Commission lacked jurisdiction.
  Tickets cost {amount} and doors open at {time}; write to {email} for group bookings.
