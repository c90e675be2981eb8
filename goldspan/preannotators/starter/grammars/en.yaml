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
  {time.military}
  {time.military}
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
  [{age=ninety two}|{age=ninety-eight}|{age=one hundred}|{age=one hundred and one}|{age=one-hundred-three}|{age=forty five}]
  {age.words}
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
  {hospital.practice}
  {hospital.practice}
  {hospital.visiting}
  {hospital.home}
  [{hospital.lab}|{hospital.drugs}]
organisation: |
  [Department|Office|Bureau|Institute|Council|Commission|Ministry] [of|for] {Word}[| and {Word}]
  [National|State|Federal|Regional|Royal] {Word} [Agency|Authority|Association|Union|Board]
  {insurer}
  {employer}
  {employer}
  {school}
  {body}
  {body}
  [{organisation.ems}|{organisation.funeral}|{organisation.plan}]
  [{organisation.church}|{organisation.shelter}]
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
  {organisation.plan}
chemist: |
  [{hospital=Walgreens}|{hospital=CVS}|{hospital=Rite Aid}|{hospital=Kroger}|{hospital=Publix}|{hospital=Costco}|{hospital=Safeway}|{hospital=Boots}|{hospital=Hy-Vee}|{hospital}|{hospital}|{hospital}]
  {hospital.drugs}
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
  [{A} {#######}|{AA} {### ###}|{######}{A}|{### ### ##}|{AAA-##-#####}|E{########}|{#### ####}]
insurance: |
  [{AAA#########}|{A#########}|{%AA#-AA#-AA##}|{%AA#AA#AA##}|{%##########}|{%## ### ####}|{AAA ### ### ###}|{A########-##}|{#### ##### #}|{%########A}|{AA#####A}|{%#####}]
  [{AAA} {#########}|{AA########A}|{#### ### ###} {AA}|{A## ### ###}|{AAA#A#######}|{#########}-0{#}|{AA-####-####}]
account: |
  [{%#########}|{####-####-##}|{A##########}|{AA-#######}|{#### #### #### ####}|000{#######}|{%#######}]
  [{A} {####-####}|{######}-{AA}|{AA} {########}]
licence: |
  [{A#######}|{AA#######}|1{#########}|{A###-####-####}|{AA-#####}|{%######}|{##.######}]
vehicle: |
  [{%AAA###}|{AAA-####}|{AAA ###}|{AA## AAA}|{###-AAA}|{%AAAA##A#AA######}|{AAA####}]
device: |
  [{AAA######A}|{%######}|{AA-####-#####}|{A##A#####}|{####-AA-####}|{AA########}|(01){##############}]
case: |
  [{A##-#####}|{AA-##-####}|{%#########}|{%######}|{AA########}|{yyyy}-{######}|{yy}-{AA-#####}|{%######-##}|{AAA-######}|{%####/##}|{A#######}]
  [{AA} {yy}-{#####}|{AAA-####-#####}|{A###AA####}|{#######}{A}|{A}-{yyyy}-{####}|{AA##} {######}]
number: |
  [{A########}|{%#####}|{AA-####}|{###-####}|{%########}|{AAA##-###}|{##-###}]
  [{AA} {######}|{A-#####-A}|{AAA} {####}]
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
  {cred_more}
  {cred_more}
title: |
  [Mr.|Mrs.|Ms.|Mr|Mrs|Ms|Miss]
pt: |
  [{title} {patient.family}|{title} {patient.family}|{patient.given}|{patient.given}|{patient}|{patient.family}]
who: |
  [Pt|Pt|pt|Patient|The patient|She|He]
person: |
  [{name}|{name.given}|{name.given}]
  {name.nick}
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
  {age} YO{mf}
  {age}[ yo| y/o|YO| yr]{mf}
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
  {wd}
  [next|this|last|on|by] {wd}
drug: |
  [metformin|lisinopril|atorvastatin|amlodipine|metoprolol succ|furosemide|gabapentin|sertraline|levothyroxine|warfarin|apixaban|prednisone|oxycodone|ceftriaxone|vanc|pantoprazole|tamsulosin|quetiapine|lamotrigine|amoxicillin|carvedilol|HCTZ|ASA|APAP|KCl|heparin|hydralazine|methotrexate]
  [Eliquis|Xarelto|Lasix|Coumadin|Plavix|Lipitor|Norvasc|Entresto|Jardiance|Ozempic|Mounjaro|Lantus|Humalog|Januvia|Synthroid|Zoloft|Lexapro|Wellbutrin|Seroquel|Abilify|Ativan|Haldol|Keppra|Lyrica|Norco|Percocet|Dilaudid|Toradol|Tylenol|Zofran|Protonix|Miralax|Senna]
  [Zosyn|Rocephin|Keflex|Bactrim DS|Augmentin|Flagyl|Cipro|Macrobid|Lovenox|Flomax|Symbicort|Spiriva|Trelegy|DuoNeb|Allegra|Humira|Keytruda|Suboxone|Adderall XR|Aricept|Sinemet|Depakote|Camila|Yasmin|Levophed|Precedex|Solu-Medrol|Vitamin D3|Metformin|Lisinopril|Aspirin|Ibuprofen|Digoxin]
  {brand_drug}
  {brand_drug}
  {brand_drug}
  {generic}
  {generic}
dose: |
  [5|10|20|25|40|50|81|100|250|325|500|1000|2.5|12.5|0.5|5/325|875-125|49/51|160/4.5][ mg|mg| mg| mcg| units]
med: |
  {drug} {dose} [PO |IV |SQ |po ||][daily|BID|TID|QHS|q6h prn|q4-6h|qAM|weekly|x1|bd|nocte|q12h x {3..14} days]
dx: |
  [HTN|HLD|DM2|T2DM|CAD|CHF|HFrEF|COPD|CKD 3b|ESRD on HD|AFib|OSA|GERD|BPH|CVA|TIA|DVT|PE|MI|NSTEMI|UTI|CAP|AKI|MDD|GAD|PTSD|ADHD|MS|RA|SLE|PAD|IBS|EtOH abuse|Hep C|COVID-19]
  [asthma|pneumonia|cellulitis|sepsis|dementia|gout|anemia|cirrhosis|breast cancer|colon ca|hypothyroidism|migraine|epilepsy|osteoporosis|schizophrenia|bipolar I|pancreatitis|diverticulitis|aortic stenosis|heart failure|lymphoma|sickle cell disease|Type 2 Diabetes|Atrial Fibrillation|Major Depressive Disorder]
  [Parkinson's|Alzheimer's disease|Crohn's|Graves disease|Hashimoto's|Hodgkin lymphoma|Barrett's esophagus|Bell's palsy|Cushing syndrome|Addison's disease|Raynaud's|Sjogren's|Down syndrome|Marfan syndrome|Guillain-Barre|Wolff-Parkinson-White|Ehlers-Danlos|Lewy body dementia|Meniere's|Wilson disease|Huntington's|Kawasaki disease|Lyme disease|West Nile virus|Rocky Mountain spotted fever|Charcot foot|Baker's cyst|Colles fracture|Jones fx|Mallory-Weiss tear|Stevens-Johnson syndrome|von Willebrand disease|Turner syndrome|Lynch syndrome|Gilbert's|Paget's disease]
  {abbr_dx}
  {abbr_dx}
  {eponym_dx}
sx: |
  [CP|SOB|abd pain|N/V/D|AMS|HA|dizziness|syncope|fever|cough|back pain|weakness|palpitations|dysuria|L hip pain|R knee swelling|rash|fatigue|chest tightness|leg edema|BRBPR|confusion|wheezing|blurry vision|insomnia|poor appetite|RLQ pain|numbness|sore throat]
operation: |
  [CABG x3|lap chole|R TKA|L THA|appendectomy|TAVR|PCI to LAD|TURP|TAH-BSO|C-section|Whipple|Roux-en-Y|Nissen fundoplication|Hartmann's procedure|Mohs surgery|ORIF|L4-5 fusion|cataract surgery|Ivor Lewis esophagectomy|Watchman|lumpectomy|Lichtenstein repair|Bankart repair]
  {eponym_op}
test: |
  [CBC|BMP|CMP|A1c|TSH|INR|UA|CXR|EKG|TTE|CT A/P|CTA chest|MRI brain|PET/CT|DEXA|EGD|colonoscopy|mammo|Pap|Holter|Doppler|PFTs|EEG|Lexiscan|Cologuard|lipid panel|sleep study|Coombs test|QuantiFERON Gold]
  {abbr_test}
sign: |
  [Murphy's|McBurney's|Rovsing|Homans|Babinski|Romberg|Lachman|McMurray|Phalen's|Tinel's|Hawkins|Neer|Spurling|Kernig|Brudzinski|Dix-Hallpike|Allen|Thompson|Hoffman|Finkelstein|Ortolani|Barlow|Patrick|Weber|Battle]
scale: |
  [Braden {9..23}|Morse {15..85}|GCS {3..15}|NIHSS {0..22}|PHQ-9 {0..27}|GAD-7 {0..21}|MoCA {12..30}/30|MMSE {10..30}/30|Wells {0..7}|CIWA {0..20}|RASS -{1..4}|ECOG {0..3}|Karnofsky {4..9}0|Berg {20..56}/56|Tinetti {10..28}/28|Glasgow Coma Scale {3..15}|Charlson index {1..9}|Child-Pugh B|NYHA III|Epworth {4..20}|Barthel {20..95}|Edinburgh {2..18}|CHA2DS2-VASc {1..7}|Framingham risk {4..25}%]
  {eponym_scale} {1..24}
bug: |
  [E. coli|MRSA|MSSA|C. diff|Klebsiella|Pseudomonas aeruginosa|S. aureus|H. pylori|Candida albicans|Enterococcus faecalis|Strep pneumo|Proteus|Serratia|Salmonella|Epstein-Barr virus|Influenza A|RSV]
gear: |
  [Foley|Foley catheter|Jackson-Pratt drain|Penrose|Hickman line|PICC|Dobhoff|Swan-Ganz|Hoyer lift|Miami J collar|Aspen collar|Unna boot|Wound VAC|BiPAP|Venturi mask|Port-A-Cath|PureWick|Dexcom G7|Bair Hugger|Ace wrap|Mepilex|Kerlix|Tegaderm|Shiley]
  {product}
  {product}
  {eponym_tool}
service: |
  [Cardiology|Neurology|Oncology|Nephrology|Orthopedics|Urology|Psychiatry|Dermatology|General Surgery|Internal Medicine|Family Medicine|Palliative Care|Infectious Disease|Pulmonary|Endocrinology|Rheumatology|Radiology|Pediatrics|Wound Care|Pain Management|Social Work|Physical Therapy|GI|ENT|Cards|Ortho|Heme/Onc|IR|ID]
  [Hospital Medicine|Cardiothoracic Surgery|Neuro IR|Bariatrics|Hepatology|Rheum|OMFS|PM&R|MFM|Allergy|Acute Pain Service|Nuclear Medicine|Blood Bank|Lactation|Ethics|Infection Control|Central Scheduling|Memory Clinic|Liaison Psychiatry|Gold Team]
  [Electrophysiology|Vascular|Plastics|Trauma|Renal|Derm|Podiatry|Rad Onc|Neonatology|Audiology|Addiction Medicine|Pathology|Nutrition|Child Life|Case Management|Patient Relations|Anticoagulation Clinic|Cardiac Rehab|Crisis Team|Medicine B]
  [Heart Failure|Neurosurgery|Colorectal|Transplant|Pulm|Ophtho|Geriatrics|Gyn Onc|Genetics|Anesthesia|Sleep Medicine|Microbiology|Speech|Spiritual Care|Utilization Review|Medical Records|Fracture Clinic|Tissue Viability|IV Team|Interpreter Services]
ward: |
  [ICU|MICU|SICU|CCU|PACU|NICU|ED|OR|L&D|Med/Surg|Tele|Step-Down|Cath Lab|{2..9} West|{2..9} North|Ward {1..20}|Emergency Department|Intensive Care Unit|Acute Medical Unit|Fast Track]
  [CVICU|Neuro ICU|IMCU|Obs|MAU|SCBU|Majors|Endoscopy|Antepartum|Special Care Nursery|Infusion Center|Inpatient Rehab|Theatres|5E|7NW]
  [CTICU|TICU|SDU|AMU|HDU|A&E|Minors|Day Surgery|Postnatal Ward|Stroke Unit|Discharge Lounge|Trauma Bay|Short Stay|6 South]
  [PICU|PCU|CDU|SAU|ITU|Resus|Pre-Op|Mother Baby|Birthing Suite|Burn Unit|Memory Care|Main OR|4B|3 East]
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
  {heading}¶{abbr_admin} {doc}¶{ward} Rm {%##}-{A}  {mt}
  {service} {role} Note¶{f_patient}¶{heading}: {abbr_dx}, {abbr_dx}
  {organisation.ems}¶PCR {case} {date}¶{patient} {age} YO{mf}¶Disp {mt} Arr {mt}
  {hospital.practice}¶{street} {town}¶T {phone} F {fax}¶{patient} {age} {record}
  {hospital.home} {heading}¶{patient.listed} Rm {%##}{A}¶{date} {mt} {ini}
  {hospital.lab}¶{patient.listed} {mf} {age}¶Lab no {case} Coll {date} {mt}
  {organisation.plan}¶Mbr {patient} {insurance}¶DOS {date}-{date} {cpt} {icd}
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
  {role}, {service}
  {abbr_admin} reviewed. {cpt}, {icd}. Page {1..3}/{3..6}
  {ini}
  {ini}[/|:]{professional.typist}
  {signer}¶{ini}[/|:]{professional.typist}
  {professional} {cred_more} {cred_more}¶{role}¶{hospital.practice}
  {professional} {role} {stamp}
  {mate} {role} x{ext}
  {ini} {cred_more} {mt}
  Typed by {professional.typist} {date}
  {professional}, {cred_more}¶{role}, {service}¶Ext {ext} | Fx {fax}
  {hospital.visiting}¶{street} {town} {postcode}¶Facsimile {fax}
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
  {phone.ext}
  {phone.ext}
  {phone.ext}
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
  {made_by} [Azure XT DR|Accolade|Gallant] [PPM|ICD], SN {device}, implanted {date} by {professional.family}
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
  {organisation.plan} only, so cannot go to {hospital}.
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
  {thing}
  {thing}
  {abbr}
  {opener}.
  {heading}[:|]
  {heading}:¶{opener}, {abbr_note}, {abbr_note}.
  {heading}: {thing}, {thing}
  {heading} - {abbr_dx}, {eponym_dx}
  ¶{heading}¶{brand_drug}¶{brand_drug}¶{generic}¶
  ¶- {product}¶- {thing}¶- {abbr_care}¶
  ¶{abbr_dx}¶{eponym_dx}¶{abbr_dx}¶
  {heading} / {heading}
  {opener}. {opener}. {abbr_note}.
  {opener} [overnight|this shift|at baseline|per report], {abbr_note}
  {opener} [with|on|after] {thing}[.|]
  {opener} {wd}, better {wd}.
  {abbr} {abbr} {abbr}
  {abbr}, {abbr}, {abbr} and {abbr}
  {abbr}/{abbr} [reviewed|done|pending|noted]
  {abbr_note}. {abbr_note}. {abbr_test} [neg|wnl|pend].
  {abbr_dx} [s/p|on|req|tx w/] {abbr_care}, c/b {abbr_dx}
  hx {abbr_dx}/{abbr_dx}/{abbr_dx}, {abbr_care} in past
  {abbr_dx} ({abbr_test} [pos|neg|pending]) - {thing}
  [per|Per] {team}, [hold|cont|start|wean] {thing}
  [per|Per] {eponym_rule}, [no|needs] {abbr_test}
  [per|Per] {abbr_test} [no|likely|mild] {abbr_dx}
  {generic} [given|infusing|fed] per {product}
  [d/w|Spoke with|Called|Paged|Notified|LM for] {team} [re|about] {thing}
  {team} [aware|notified|to see|at bedside|following|signed off]
  [Seen|Cleared|Evaluated|Followed] by {team} and {team}.
  [Handoff|Report|Routed|Referred|Fwd] to {team}[.|]
  {role} to [call|f/u with|update] {team} {wd}
  [Confirmed|Measured|Detected|Guided] by [{abbr_test}|{product}].
  [Relieved|Controlled|Worsened|Helped] by {brand_drug} and {brand_drug}.
  [Home|Discharged|Left|Arrived|Came in] with {thing} and {thing}
  [Doing well|Stable|Maintained|Remains|Back] on {thing}[.|]
  [Switched|Changed|Converted|Bridged] from {brand_drug} to {brand_drug} {day}
  [Changed|Upgraded|Transitioned] to {product}, {abbr_note}
  {generic} ({brand_drug}) {dose} {abbr_note}
  {brand_drug} ({generic}) [refilled|denied|sent|on hold]
  {generic} [{brand_drug}] {dose} tablet
  {brand_drug}, {brand_drug} and {generic} [tried|stopped|listed]
  {brand_drug} [helps|is working|makes her dizzy|was too expensive|ran out|did nothing].
  {product} [came off|was applied|is leaking|arrived|alarming|at bedside] {day}
  [Asking about|Wants|Likes|Refuses|Needs|Prefers] {thing}[.|?|]
  [my|her|his] {thing} [isnt working|is due|was changed|needs renewing]
  {thing} - [done|ordered|held|pending|n/a|yes|no]
  {thing}: {abbr_note}
  {thing} vs {thing} discussed
  [Re|RE|Subject]: {thing} [refill|order|auth|question]
  Cleansed w/ NS, {product} to bed, covered with {product}, secured c {product}.
  {made_by} [pump|pacemaker|ICD|stent|valve|plate|pouch|monitor|scanner|catheter|lead] [in place|checked|used|functioning normally]
  [Has|Uses|Wearing|Placed|Interrogated] a {made_by} [device|pump|stimulator|implant|system], model {%###}
  {made_by} {product} {2..40} [mm|Fr], REF {###-###}
  [Acquired|Performed|Scanned] on a {made_by} [1.5T|3T|64-slice|128-slice] {product}.
  [Pfizer|Moderna|Novavax|J&J] [vaccine|booster] x{1..4}, [Fluzone|Boostrix|Gardasil 9|Arexvy] due
  [Driver of|Struck by|Passenger in|Rear-ended by] a {car}, approx {15..70} mph
  {car} vs {car}, {6..18} in intrusion, +airbags
  [Uses|Talks on|Logs it in|Up late on|Sent via] {app} and {app}.
  {eponym_dx} [suspected|ruled out|is unlikely|noted|on the differential].
  [Known|Hx of|c/w|r/o|?|Living with] {eponym_dx}, {eponym_dx}
  {eponym_sign} [neg|positive|equivocal|absent], {eponym_sign} not done
  [+|-|Neg |Pos |No ]{eponym_sign}; [+|-]{eponym_bare}
  [Assessed|Examined|Confirmed] [with|by|using] {eponym_sign}.
  {eponym_tool} and {eponym_tool} were [used|placed|removed].
  [Grasped|Exposed|Secured|Entered] with a {eponym_tool} near the {eponym_part}.
  The {eponym_part} [was identified|is preserved|appears normal].
  {eponym_scale} [of |= |]{1..28}, down from {10..40}
  [Meets|Does not meet|Staged by|Calculated by] {eponym_rule}.
  [Underwent|Considering|Prior|Revision of] {eponym_op} for {abbr_dx}.
  {eponym_bare} [ok|done|neg|noted|today|unchanged], {eponym_bare} [pending|deferred]
  {abbr_admin} [sent|signed|on file|requested|updated], {abbr_admin} to follow
  [Covered|Billed|Approved|Screened] [by|under|through|for] {abbr_admin}
  Needs cosign by {cred_more} or {cred_more}.
  {role} {cred_more} visit {1..3}w{1..9}, {role} eval
  {wd}/{wd}/{wd} [dialysis|dressing changes|therapy|aide]
  {dose} {wd} and {wd}, {dose} other days
  [See you|Back|Due|Started|Call|Surgery] {wd} [AM|PM|morning|night|]
  Open {wd}-{wd}, closed {wd}.
  {ward} -> {ward}, {abbr_care} [off|on]
  {mt} {thing} [given|started|applied|off]
  {mt} {opener}, pain {ten}
  {mt}: {vitals}
  {mt}-{mt} {opener}, UOP {100..900}
  {brand_drug} {dose} [@|at] {mt}, next due {mt}
  {result} at {mt}, {result} at {mt}
  [Shift|Coverage|Infused|Slept] {mt}[-| to | - ]{mt}
  In {yearlike} out {yearlike} mL as of {mt}
  [NPO|Bedrest|Restraints|Heparin off] [since|until|from] {mt}
  Disp {mt} Enr {mt} Arr {mt} Clr {mt}
  {mt}→{bp}→{50..130}→{12..28}→{90..100}%→{ten}
  BG {70..350} ({mt}), {70..350} ({mt})
  ROSC {mt} after {2..6} rounds, shock x{1..3} 200J
  SROM {mt} clear, complete {mt}, placenta {mt}
  Cut {mt} close {mt}, tourniquet {20..110} min @ 250
  {abbr_test} drawn {mt}[h| hrs|], repeat {mt}
  [~|approx |around ]{mt} c/o {sx} {ten}
  Last ate {mt}, last void {mt}.
  trough due {mt} before {3..5}th dose
  {mt} rounds: {abbr_note}, {abbr_note}
  pain {ten} -> {ten} p {brand_drug}
  {ten} at best, {ten} at worst, now {ten}
  {ten} [sharp|dull|crushing|burning] {sx}
  [NRS|VAS|FLACC|CPOT|SUDS|RPE] {ten}
  rates it [a |about |]{2..5}-{6..9}/10
  mood {ten}, anxiety {ten}, cravings {ten}
  was {ten} on arrival, {ten} on d/c
  {sx} ({ten}) since {wd}
  pre {ten} post {ten}
  BPP [8/8|6/8|8/10|10/10], AFI {5..24}.{#}
  hip flex {five}, quad {five}, DF {five}
  {abbr_note} {five} {abbr_note} {five}
  R {five} L {five}
  power {five} all 4 limbs
  EHL {five}, SILT L2-S1, DP 2+
  delt/bi/tri {3..5}/{3..5}/{3..5}
  recall {1..5}/5, serial 7s {1..5}/5, clock {1..3}/3
  grade {1..4}/6 HSM, S1/S2, no S3
  soft {1..3}/6 ESM, {1..2}/4 diastolic
  VA 6/[6|9|12|18|60] R, 6/[6|9|24] L
  20/[20|25|40|200|400] ph 20/[20|25|30], J{1..7}
  Ishihara {8..14}/14, C/D 0.{%}
  -{1..6}.25 +{0..2}.50 x {10..180}
  SLUMS {9..30}/30, prev {15..30}/30
  scored {10..30}/30, lost {1..4} on recall
  NDI {5..45}/50, ODI {5..45}/50, LEFS {10..78}/80
  ACE-III {50..99}/100, AMTS {ten}
  BIMS {3..15}/15, AM-PAC {6..24}/24
  DGI {9..24}/24, FGA {9..30}/30, TUG {8..30}.{#} s
  PHQ {1..27}/27 GAD {1..21}/21 AUDIT-C {1..12}/12
  GCS {3..15}/15 (E{1..4}V{1..5}M{1..6})
  IPSS {3..30}/35, QoL {1..6}/6
  {eponym_scale} {2..12}/{12..28}
  {2..9}/10 trials w/ min cues, {2..5}/5 opportunities
  named {3..12}/12 items, followed {1..3}/3 commands
  attended {2..8}/{8..12} sessions
  visit {1..12}/{12..24}, {2..4} units 97110
  {1..4}/4 bottles, {1..3}/3 sputa neg
  {1..9}/{10..28} LN, {1..6}/12 cores, {2..20}/10 HPF
  {3..9}/11 criteria, {2..9}/18 tender points
  TOF {0..4}/4, BIS {35..60}
  dose {1..3}/3, fraction {1..20}/{20..30}
  pupils {2..5}/{2..5} brisk
  Norco [5/325|7.5/325|10/325] 1-2 q6h #{10..60}
  Percocet [5/325|10-325] x{1..2} @ {mt}
  Sinemet [25/100|10/100|50/200] 1.5 tabs 5x/day
  Advair [100/50|250/50|500/50] 1 puff BID
  Suboxone [8/2|4/1|2/0.5|12/3] SL film
  lisinopril/HCTZ [10/12.5|20/25|20/12.5] qd
  Entresto [24/26|97/103], Lotrel [5/10|5/20|10/20]
  co-codamol [8/500|30/500] QDS, Fostair 100/6
  Junel [1/20|1.5/30], Vytorin [10/20|10/40]
  Bactrim 800-160, Zosyn [3.375|4.5] g q8
  Humalog {2..12}/{2..12}/{2..12} with meals
  {brand_drug} {1..2}-{0..1}-{1..2}
  {generic} {5..20}/{5..30} AM/PM
  {brand_drug} {1..9}/{10..25} mg, {30..90} DS
  {generic} [125|250|400]/5 susp, {2..12} mL
  PCA 0.2/{6..10}/{1..4}, {5..30} demands/{3..20} given
  {brand_drug} [2000|1950|2025|1000] [mg|units|IU] q{8..24}
  warfarin 5/5/2.5, goal 2-3
  lido 1% w/ epi 1:100,000, {2..20} cc
  Apgars {3..9}/{7..9}[/9|/10|]
  APGAR {4..9} and {8..9} at 1 and 5 min
  Apgars {2..8}, {6..9}, 9; BW {yearlike} g
  {5..9} lb {0..15} oz, {18..22} in, HC {31..37}
  BW {5..9}-{1..15}, down {3..9}%
  {22..41}+{0..6} wks, EFW {yearlike} g ({3..95}%)
  GA {24..41}w{0..6}d, ex-{24..35} weeker
  at {8..40}/40, FH {20..40}, ceph {1..5}/5
  {28..40} {1..6}/7, G{1..6} P{0..3}-{0..1}-{0..2}-{0..3}
  G{2..5}P[1001|2002|2012|1011|2022], prior CS x{1..2}
  cvx {1..9}/{5..9}0/-{1..3} -> 10/100/+1
  3h GTT {70..99}/{140..200}/{120..170}/{90..150}
  menses {3..7}/{26..32}, {2..8} pads/day
  bili {5..18}.{#} at {24..96} HOL
  cord gas 7.{10..35}/{40..70}/-{2..12}
  (series {2..12}, image {5..300})
  nodule {3..12} mm ({2..9}/{10..99}), stable
  se {2..9} im {10..200}; se {201..602} im {10..90}
  see [image|img|slice] {2..12}/{13..90}
  cyst ({2..9}:{60..240}) {size}
  images {10..40}-{41..90} of series {3..12}
  {size}, previously {size}
  SUV max {2..18}.{#}, was {2..18}.{#}
  CTDIvol {3..60}.{#}, DLP {yearlike}, 120 kVp
  TR/TE {yearlike}/{10..120}, b=1000
  T-score -{1..3}.{#} at L1-4, FRAX {5..25}/{1..6}%
  L3/4, L4/5 and C{3..5}/6 narrowing
  ribs {3..5}-{6..10} fx, T{4..7}/8 wedge
  PSV/EDV {80..350}/{20..120}, ratio {1..4}.{#}
  {ukspan} hx of {sx}
  [r/v|review|OPA|TCI] in {ukspan}
  {generic} for {ukspan} then stop
  {sx} x {ukspan}, worse last {ukspan}
  {ukspan} post {abbr_care}, doing well
  off work {ukspan}, NWB {ukspan}
  seen {ukspan} ago, rpt bloods {ukspan}
  onset {2..12}/24 ago, obs {2..6}/24
  I:E 1:{2..4}, P/F {80..400}, PS {5..12}/{5..8}
  ICR 1:{5..20}, ISF 1:{25..60}
  ANA 1:[80|640], RPR 1:[2|16|32]
  {2..4}:1 block, PR/QRS/QT {120..220}/{80..140}/{360..480}
  PA {25..60}/{10..28}, RV {25..60}/{2..12}, CO/CI {3..6}.{#}/2.{#}
  gradient {20..70}/{10..40}, AVA 0.{%}
  CPAP {5..8}-{12..20} cmH2O, AHI {1..60}.{#}, used {10..30}/30 nights
  orthostatics {bp}, {bp}, {bp}
  wound {size}, undermining {1..5}-{6..12} o'clock
  {product} {2..6}x{2..8}, qty {5..30}
  specimen {size}, {10..900} g, blocks {A}1-{A}{2..9}
  stent {2..4}.{#} x {12..38} at {12..20} atm
  {6..7} Fr x {22..28} cm JJ, 0.035 wire
  size {3..8} femur, {9..14} poly, 36+{0..5} head
  {14..24}G x{1..2} R FA, {12..20}Fr/10cc
  ETT 7.{0..5}, {20..24} @ lip, grade {1..3} view
  Ht {4..6}'{1..11}", Wt {100..300}#
  {result}, {result}, {result}
  {result}; {result}; {result}; {result}
  {abbr_test}→{1..200}.{#}→{1..12}-{13..200}→[H|L|]
  {abbr_test}   {1..99}   {1..99}   {1..99}¶{abbr_test}   {yearlike}   {100..2500}   {100..900}
  | {abbr_test} | {1..150}.{#} | {1..10}-{11..40} |
  Na/K/Cl {128..145}/{3..5}.{#}/{95..110}
  BUN/Cr {8..31}/{1..3}.{#}, H/H {7..12}/{21..31}
  {3..15}.{#}>{7..15}.{#}/{22..45}<{90..400}
  AST/ALT {9..12}/{10..31}, ALP {40..300}
  [BNP|proBNP|CK|LDH|Lipase|Ferritin|D-dimer|ANC|hCG|B12] [of |was |]{yearlike}
  trop {100..900} > {yearlike} > {2100..4000}
  [CK|lipase|BNP|AST] [peaked at|down to|up from] {yearlike}
  VL {%####} copies, CD4 {50..900}
  plt {%#####}, WBC {%###}
  >100,000 CFU, {0..5}-{6..20} WBC/hpf, SG 1.0{10..30}
  UF {yearlike} mL, BFR 400/DFR 800
  needs {yearlike} kcal, {50..110} g pro
  [intake|output|net|EBL|drained] {yearlike} [mL|cc|ml]
  {yearlike} steps/day, goal 5000
  {icd} {dx}
  {dx} ({icd}), {abbr_dx} ({icd})
  ICD-9 {250..799}.{##}, now {A##.###}
  {cpt} x{1..4}, {cpt}-[25|59|GP|LT|26]
  [CPT|HCPCS|Code|Billed|Procedure] {cpt}, mod [25|59|95], POS [11|21|22]
  {cpt}→{icd}→{1..4}→{abbr_admin}
  {cpt} bundled with {cpt}, [CO|PR|OA]-{1..197} N{100..699}
  DRG {100..999}, rev code 0{###}, TOB 131
  NDC {#####-###-##} {brand_drug} qty {10..180}
  LOINC {%###-#}, SNOMED {%#######}
  ICD-O {8000..9999}/3, pT{1..4}a pN{0..2}
  model [{AA###}|{%###}|{A%AA##}|{%###}-{45..65}], {abbr_care} compatible
  {product} cat. no. {%####}, size {2..12}
  NM_00{####}.{%} p.{A}{12..900}{A}, VAF {2..60}%
  Form [{1..30}|1500|2728|485|1823] and 504 plan done
  per policy section {1..12}.{1..12}.{1..20}
  firmware v{1..9}.{#}.{1..20}, error E{##}
  [2nd|3rd|4th|5th] [digit|toe|rib|metacarpal|ICS], [1st|2nd] degree
  {nth} percentile, {nth} dose
  [2nd|3rd] attempt, 1st unit up at {mt}
  {relative} of {20..60} years is the caregiver
  married {15..65} years, together for {20..66}
  [smoked|drank|diabetic|on {generic}] for {10..50} years
  {10..90} pack-years, quit {2..35} yrs ago
  {10..40}-year history of {abbr_dx}
  sober {30..90} days, longest {2..18} months
  a {5..25} year old [implant|mesh|scar|prosthesis]
  {2..10} day old [wound|bruise|dressing]
  lost {10..60} in {2..9} months, BMI {18..50}
  HR {5..12}0s, SBP in the {9..16}0s, sats low 90s
  Page {1..9} of {9..30}
  [pg|p.|Page] {1..4}/{4..12}
  pp. {10..99}-{100..140}, Table {1..6}
  [Rm|Room|rm] [{%##}|{%###}|{yearlike}][-A|B|-2|]
  moved from {%##}-{1..2} to {%##}-{1..2}
  [Bed|Bay|Chair|Pod|Hall] {1..30}[A|B|], {ward}
  {ward} bed {1..12}/{13..30}
  [Medic|Engine|Rescue|Unit] {1..99} on scene, priority {1..3}
  POD {1..9}/HD {2..14}, C{1..6}D{1..21}
  {2..3}x{8..15} reps, {2..3}x/wk x {4..12} wks
  flex/abd {90..170}/{80..160}, ER {20..80}
  {1..12}/{12..14} stairs, {1..2} rails
  grip {20..90}/{20..90} lb, 6MWT {200..600} m
  tooth #{1..32}, pockets {3..6}-{2..5}-{3..6}
  ate {2..9}0/{2..9}0/100%, {1..3}/3 meals
  {1..3}/4 strength Dakin's, 1/4" packing
  distal 1/3, lower 2/3, 1 1/2 cm
  50/50 custody, {1..3}-{4..6} visits a month
  rule of 9s, {5..40}% TBSA
  call 911, 988 or 211; 999 or 111 if abroad
  [5150|Section 2|Section 136|Form 1|72-hr] hold in effect
  HA {ten}, nausea {ten}
  tolerable level {ten}
  {ten} w/ cough, declines {brand_drug}
  goal <{3..4}/10 by {mt}
  fatigue {ten} on {brand_drug}
  confidence {ten}, importance {ten}
  CP {ten} relieved by NTG x{1..3}
  shoulder ER {five}, IR {five}
  improved from {five} to {five}
  {five} except triceps {five}
  reflexes {1..3}/4 sym, tone {0..2}/4
  monofilament {3..10}/10 sites
  SPPB {3..12}/12, 5xSTS {9..30} s
  Mini-Cog {0..5}/5, GDS {1..15}/15
  EPDS {2..22}/30, Q10 = 0
  ACE score {ten}, COWS {2..24}
  CURB-65 {0..4}/5, qSOFA {0..3}/3
  KOOS {20..95}/100, Oxford {10..46}/48
  MNA {5..14}/14, MUST {0..3}
  M-CHAT {0..8}/20, ASQ {20..60}/60
  oriented {1..4}/4, digit span {4..7}/{2..5}
  tonsils {1..4}+, Centor {1..4}/4
  {1..3}/3 sticks successful
  {2..4}/4 side rails up
  {1..2}/2 sets positive at {10..48} h
  took {3..7}/7 doses last week
  seizures {1..4}/month, was {5..12}/month
  BM {1..5}/day, nocturia x{1..5}
  {3..12}/{13..30} headache days
  drinks {10..60} units/wk, {5..30}/day cigs
  {1..3}/2 hr, {1..3}/4 mile
  Janumet 50/1000, Hyzaar 100/25
  Dulera 200/5, Breo 100/25
  Tylenol #3 300/30 x{6..20}
  NovoMix 30 {10..30}/{8..20} units
  D5 0.45 + 20 KCl @ {50..125}
  {product} {30..80} mL/h, FWF {100..250} q4
  {generic} 0.{##} mcg/kg/min
  {brand_drug} {100..2000} mg/m2, AUC {2..6}
  {abbr_test} {yearlike} (ref <{100..500})
  {abbr_test} {yearlike}, repeat {yearlike}
  weight {yearlike} g, up {10..60} g
  birthweight {yearlike} grams, {abbr_note}
  TV {300..600}, rate {10..24}, PEEP {5..14}
  HFNC {20..60}/{30..90}, wean as able
  FEV1/FVC {40..80}/{60..99}, {30..90}% pred
  RPM {5000..6200}, flow {3..6}.{#}, PI {2..7}
  impedance {yearlike}, sensing {2..15}.{#} mV
  VT zone {150..188}, ATP x{1..3}, 35 J
  {yearlike} PVCs, burden {1..20}%
  {yearlike} cGy in {5..10} fx
  SRT {10..60} dB, notch at 2000-4000 Hz
  CRL {10..80} mm, NT {1..3}.{#}, risk 1/{yearlike}
  kidneys {9..12}.{#}/{9..12}.{#} cm
  segment [4a|5/6|7/8] lesion {size}
  station [4R|7|10L|2/4] nodes
  Grade {1..3}/3, mitoses {1..12}/10
  margin {1..9} mm, slices {1..5}-{6..12} of 14
  item {1..20} of {21..40}, step {1..3}/{3..5}
  qty {30..90}/{28..30} days, refill {1..3}/{3..5}
  BIN 610{###}, reject 75
  {2..9} West {%##}{A} to {ward}
  suture {2..6}/0 nylon x{3..12}
  #{10..15} blade, {5..12} mm ports x{2..4}
  last drink {12..72} h ago, CIWA {2..9}/{2..12}/{1..8}
  in this job {20..45} years
  {professional} {cred_more} {opener}, {abbr_note}
  {professional}, {cred_more}, {cred_more} reviewed {abbr_test}
  {professional.family} {cred_more} aware of {result}
  {professional} {role} [notified|present|to follow]
  {role} {professional} ordered {brand_drug}
  {professional.family} {service} recs {abbr_care}
  {professional} {service} {role} x{ext}
  {mt} {professional.family} {cred_more} at bedside, {product} placed
  per {professional.family} {brand_drug} ok, hold {brand_drug}
  per {mate} {abbr_test} moved to {mt}
  {dr} {abbr_test} {wd}, {abbr_care} if pos
  {dr} Please advise on {brand_drug}.
  {patient} Pain {ten} {abbr_note}
  {patient.family} {abbr_dx} {abbr_care} day {1..9}
  {patient.listed} {role} visit {short_date}
  {eponym_sign} neg per {professional.family}
  {eponym_op} by {professional.family} {year}
  {eponym_bare} done by {mate} at {mt}
  {thing} checked with {mate} {cred_more}
  {professional.family} prefers {product} to {product}
  {mate} ({role}) and {mate} ({role}) in to see
  {mate} will drop off {product} {wd}
  {mate} says {abbr_admin} is done
  ask {mate} about the {thing}
  {mate} in {service} has the {abbr_admin}
  {mate} off {wd}, {mate} covering
  thx {mate}, {brand_drug} sent
  @{mate} can u check {abbr_test}
  {mate} - see below re {brand_drug}
  x2 assist w/ {mate} and {eponym_bare}
  {made_by} pump checked by rep {fam}
  report from {mate} {mt}, {abbr_note}
  {fam} gives the {brand_drug} at {mt}
  {fam} brought in {product} from home
  {fam} here til {mt}, {fam} coming {wd}
  ok to talk to {fam} or {fam}
  {relative} {fam} manages {brand_drug} and {generic}
  {Kin} {fam} Cell {phone}
  {fam} ({relative}) taught {abbr_care}
  {fam}'s number is {phone}
  staying at {fam}'s for {ukspan}
  misses {fam}, mood {ten}
  {fam} thinks the {brand_drug} is too strong
  rides with {fam} in a {car}
  {relative} of {20..60} years, {fam}, died {date.season}
  {brand_drug} refilled x{1..5}. {ini}
  pt aware, {abbr_test} {wd} -{ini}
  {opener}, {abbr_note}. {ini} {cred_more}
  {mt} {generic} given {ini}/{ini}
  LVM {short_date} {ini}
  noted/{professional.typist}
  faxed {short_date} {professional.typist}
  {abbr_admin} scanned ({ini})
  Initials: {ini}  Time: {mt}
  {short_date} {mt} {ini}: {abbr_test} booked
  QC by {ini}, entered {ini}
  {mate} x{ext}
  {team} [ext|Ext.|extn|x.|ext:] {ext}
  call {mate} [on|at] [ext |x]{ext} re {abbr_admin}
  Rm {%##}, RN phone {ext}
  {phone}, ask for {mate}, extension {ext}
  [bleep|pgr|Spectralink|desk] {ext} until {mt}
  {brand_drug} {short_date}[-| - |–| to ]{short_date}
  {abbr_care} ({date}[ - |-|–]{date})
  [Inpatient|LOS|DOS|Away|Cert] {date} [to|thru|-|until] {date}
  smoked {year}[-|–| to ]{year}, {1..2} ppd
  {brand_drug} ({year}-{year}), {brand_drug} ({year}-present)
  {generic} from {month_alone} to {month_alone}
  {abbr_dx} {year}, {abbr_dx} {year}, {abbr_care} {date}
  {abbr_test} {short_date}: {result}
  BNP {yearlike} on {short_date} at {mt}
  MoCA {12..28}/30 on {short_date}, {20..30}/30 in {year}
  {short_date} pain {ten}; {short_date} pain {ten}
  {abbr_test} due {short_date}, r/v {ukspan}
  {wd} {short_date} {mt} {abbr_test}
  {product} changed {short_date}, next {wd}
  {abbr_dx} since [the |]{date.season}
  last {abbr_test} {date.season}
  {abbr_care} planned for {date.season}
  stopped {brand_drug} around {date.holiday}
  fell [on|just after|the week before] {date.holiday}
  hopes to be home [by|for] {date.holiday}
  {sx} since {date.holiday}, {ten}
  {patient}, {age}, {abbr_dx}
  {patient.family} {age} {abbr_dx} on {brand_drug}
  {patient} ({age}) {abbr_note}
  {relative} {fam}, {age}, has {abbr_dx}
  {fam} is {age.words} and {fam} is {age.words}.
  {age.words} year old {sex} with {eponym_dx}
  [aged|age|dx at|turned|now] {age.words}, {abbr_dx} for {5..30} years
  {age} YO{mf} c/o {sx} {ten}
  {age} YO{mf} found supine, GCS {3..15}, {abbr_note}
  ATF {age}YO{mf} in {car}
  {age} y{mf} {abbr_dx} {abbr_dx} s/p {abbr_care}
  {mf}/{age} {abbr_dx}, bed {1..30}
  {mf} {age} {ukspan} {sx}
  lives in {town} with {fam}
  {relative} in {town} is {abbr_admin} contact
  moved from {town} {date.season}
  {street} {town} {postcode}
  {chemist} {town} has {brand_drug}
  {hospital}, {town}, {abbr_test} {date}
  visiting from {town}, forgot {brand_drug}
  Scene: {street}, {town}
  [Hosp no|Unit #|Chart|Pt ID|MR|U/N|CHI|NHI|EMPI] {record} {abbr_dx}
  [filed under|old chart is|labelled|band reads] {record}
  [HICN|Mbr|Sub ID|Recipient ID|CIN|PHN|Cert no|Contract #|RxID] {insurance}
  {organisation.plan} {insurance} {abbr_admin}
  [PA#|Precert|Auth no|ICN|TCN|Call ref|Tracking|Ticket] {case} for {cpt}
  [Incident|PCR #|CAD #|Run no|ME case|Appeal|Referral #|Lab no] {case} at {mt}
  {cpt} denied on claim {case}, {icd}
  [Guarantor #|Invoice|Stmt acct|Customer no|A/C] {account} bal {amount}
  [Badge|Emp #|Veteran ID|DoD ID|Booking #|Client no|Participant] {number}
  [Lic|Reg no|NMC PIN|AHPRA|CPSO|Medic cert] {licence}
  model {%###} [SN|serial|s/n] {device}, {made_by} lead
  {product} [ID|transmitter|asset tag] {device}
  {abbr_admin} faxed [to |]{fax} {mt}
  [Fx|FX|eFax|Facsimile|f.|Fax no.|Fax line|Fax back] {fax}
  {fax} (fax), {phone} (office)
  their fax is {fax}, send {abbr_test}
  refax {abbr_admin} to {mate} at {fax}
  fax results to {dr} on {fax}
  t {phone} f {fax}
  wrong fax, use {fax}
  ph/fax {phone} / {fax}
  BIB {organisation.ems} at {mt}, {abbr_care} en route
  {organisation.ems} Medic {1..40} to transport {abbr_care}
  mutual aid from {organisation.ems}
  pickup {mt} by {organisation.ems}
  family chose {organisation.funeral} in {town}
  {organisation.funeral} notified {mt}, {product} removed
  followed at {hospital.practice} for {abbr_dx}
  {professional} {cred_more} {hospital.practice}
  {hospital.practice} started {brand_drug}
  {abbr_test} at {hospital.practice} {short_date}
  {hospital.visiting} for SN/PT/OT, SOC {short_date}
  {mate} from {hospital.visiting} needs {product} orders
  active with {hospital.visiting} {wd}/{wd}
  from {hospital.home} w/ {abbr_dx}
  {abbr_admin} bed at {hospital.home} {wd}
  toured {hospital.home} and {hospital.home}
  {abbr_test} sent out to {hospital.lab}
  {hospital.lab} called {result} at {mt}
  {brand_drug} e-scribed to {hospital.drugs}
  {hospital.drugs} out of {brand_drug}
  {organisation.plan} needs {abbr_admin} for {brand_drug}
  dual Medicare / {organisation.plan}
  lost {organisation.plan} in {date.season}
  member of {organisation.church}, meals {wd}
  {fam} from {organisation.church} visits
  sleeps at {organisation.shelter}, {abbr_admin} pending
  referred to {organisation.shelter} and {abbr_admin}
  {professional} {cred_more} {heading}: {abbr_note}
  {professional} {cred_more} Entered {stamp}
  {professional.family} {role} paged {mt}
  {professional.given} {cred_more} gave {generic}
  {professional} Cosign Needed
  {professional.listed} {cred_more} {abbr_care} {mt}
  cc {professional} {service}
  attn {mate} {team}
  with {professional.family} {wd} for {abbr_test}
  {brand_drug} per {professional.family}, {generic} per {service}
  {mate} placed {eponym_tool}
  {mate} and {mate} turned pt {mt}
  told {mate} re {result}
  {mate} to order {product}
  hi {mate}, {abbr_test} is back
  orientee {mate}, preceptor {mate}
  {fam} called x{2..4} overnight
  {fam} fills the pillbox {wd}
  {fam} wants {brand_drug} stopped
  per {fam}, no {brand_drug} since {wd}
  home w/ {fam} and {product}
  {app} with {fam} at {mt}
  {relative=kids} {fam} {age} and {fam} {age}
  known as "{name.nick}" to {relative}
  done {ini} {short_date}
  {abbr_test} reviewed - {ini}
  {thing} ordered. --{ini}
  counted {mt} {ini} & {ini}
  sent to {team}. {professional.typist}
  {ward} desk x{ext}
  questions x{ext} {mate}
  direct dial {phone} x {ext}
  {abbr_care} {year}/{year}
  worked {year} to {year} as a {occupation}
  held {brand_drug} between {short_date} and {short_date}
  off work {date} - {date} ({ukspan})
  {eponym_dx} dx {date.season}
  quit {date.holiday}, {10..60} pk-yr
  {eponym_op} {date.season} in {town}
  {relative} d. {age} {abbr_dx}
  {patient.given}, now {age.words}, uses {product}
  {patient} {age} Rm {%##}
  {age} YO{mf} {abbr_dx} via {organisation.ems}
  born {town}, raised {town}
  {abbr_test} done in {town} {year}
  new ID per card {insurance}, old {insurance}
  see encounter {case} for {abbr_test}
  specimen labelled {case}, {size}
  secure fax: {fax} attn {team}
  {hospital.drugs} fx {fax}
  arrangements with {organisation.funeral} per {fam}
  {hospital.home} {role} {mate} called {mt}
prose: |
  Under [section|Article|Rule|paragraph|Schedule] {reference} of the {term} [Act|Code|Regulations|Convention], the {word} must be {word}.
  The {term} was [dismissed|allowed|struck out|filed] for want of {word} (see [p.|pp.|para.|at] {reference}).
  [Regulation|Directive|Order|Decree|Standard] [No. |no. ||]{reference} [governs|amended|does not reach] the {term}.
  {term}. {term}. {Word} {word}. [Denied|Granted|Affirmed].
  {organisation} [opposed|upheld|referred] the {term}, citing [§|s.|art.|cl.] {reference}.
  Under [section|Article|Rule|paragraph|Schedule] {reference} of the {term} [Act|Code|Regulations|Convention], the {word} must be {word}.
  The {term} was [dismissed|allowed|struck out|filed] for want of {word} (see [p.|pp.|para.|at] {reference}).
  [Regulation|Directive|Order|Decree|Standard] [No. |no. ||]{reference} [governs|amended|does not reach] the {term}.
  {term}. {term}. {Word} {word}. [Denied|Granted|Affirmed].
  {organisation} [opposed|upheld|referred] the {term}, citing [§|s.|art.|cl.] {reference}.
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
brand_drug: |
  [Abraxane|Aranesp|Biktarvy|Celebrex|Cozaar|Ditropan|Fioricet|Invanz|Lokelma|Namenda|Phenergan|Remicade|Sensipar|Toujeo|Vimpat|Zithromax|Aleve|Tums|Aquaphor|Sprintec]
  [Actemra|Arava|Boniva|Celexa|Creon|Dulera|Flexeril|Invega|Lomotil|Narcan|Pitocin|Renvela|Singulair|Tradjenta|Vistaril|Z-Pak|Motrin|Pepcid|Eucerin|Junel]
  [Actos|Arimidex|Botox|CellCept|Crestor|Dupixent|Flovent|Jakafi|Lopressor|Neulasta|Plaquenil|Repatha|Skyrizi|Tresiba|Vivitrol|Zocor|Excedrin|Prilosec|CeraVe]
  [Adcetris|Arixtra|Breo|Chantix|Cymbalta|Effexor|Focalin|Janumet|Lunesta|Neurontin|Pradaxa|Requip|Soma|Trileptal|Voltaren|Zyprexa|Benadryl|Maalox|Desitin]
  [Advair|Atarax|Breztri|Cialis|Darzalex|Effient|Fosamax|Kayexalate|Lupron|Nexium|Pristiq|Restoril|Stelara|Trulicity|Vraylar|Zyvox|Claritin|Mylanta|Biofreeze]
  [Aimovig|Atrovent|Bridion|Cleocin|Decadron|Elavil|Geodon|Kcentra|Marcaine|Novolog|Procardia|Revlimid|Strattera|Ultram|Vyvanse|Oramorph|Zyrtec|Gaviscon|Salonpas]
  [Aldactone|Avapro|Brilinta|Clozaril|Demerol|Emgality|Gleevec|Kenalog|Maxalt|Nurtec|Prograf|Rexulti|Sublocade|Unasyn|Wegovy|Clexane|Flonase|Pepto-Bismol|Icy Hot]
  [Alimta|Avastin|Bumex|Cogentin|Depo-Provera|Enbrel|Herceptin|Klonopin|Medrol|Ocrevus|Prolia|Rinvoq|Tagrisso|Valium|Xanax|Tazocin|Afrin|Imodium|Nicorette]
  [Amaryl|Bactroban|Buspar|Colace|Descovy|Entyvio|Humulin|Lamictal|Megace|Omnicef|Prozac|Risperdal|Tamiflu|Valtrex|Xifaxan|Calpol|Sudafed|Dulcolax|Centrum]
  [Ambien|Basaglar|Bystolic|Combivent|Diamox|Epogen|Ibrance|Latuda|Merrem|Opdivo|Pulmicort|Ritalin|Tegretol|Velcade|Xolair|Panadol|Mucinex|Metamucil|Systane]
  [Amitiza|Belsomra|Carafate|Compazine|Diflucan|Exelon|Imdur|Levaquin|Mirapex|Orencia|Qvar|Rituxan|Tessalon|Venofer|Xtandi|Endone|Robitussin|Senokot|Debrox]
  [Ancef|Benicar|Cardene|Concerta|Dilantin|Exparel|Imitrex|Levemir|Mobic|Otezla|Ranexa|Robaxin|Tikosyn|Ventolin|Zanaflex|Movicol|Delsym|Fleet|Unisom]
  [Anoro|Benlysta|Cardizem|Coreg|Diovan|Farxiga|Imuran|Librium|Multaq|Paxil|Reglan|Roxanol|Topamax|Versed|Zepbound|Seretide|NyQuil|GoLytely|Dramamine]
  [Antivert|Bentyl|Catapres|Cosentyx|Diprivan|Femara|Inderal|Linzess|Myrbetriq|Paxlovid|Remeron|Rybelsus|Toprol XL|Victoza|Zetia|Advil|Vicks|Neosporin|Monistat]
  [Aubagio|Briviact|Caplyta|Dificid|Forteo|Ingrezza|Kerendia|Lumigan|Movantik|Ofev|Restasis|Taltz|Trintellix|Vascepa|Xeljanz|Xopenex]
  [Austedo|Cabenuva|Cimzia|Eylea|Gemtesa|Injectafer|Kisqali|Lynparza|Nucala|Praluent|Spravato|Tremfya|Ubrelvy|Verzenio|Xeloda|Yervoy]
product: |
  [Aquacel Ag|Hydrofera Blue|PolyMem|Xeroform|Floseal|Harmonic|Xience|LifeVest|i-gel|Aerobika|Groshong|t:slim|Nexplanon|Persona|NuStep|Somatom|TrueBeam|i-STAT|Promote|Kate Farms]
  [Adaptic|Iodosorb|Prisma|Prevena|Tisseel|Endo GIA|Synergy|Zio patch|GlideScope|Acapella|PowerPort|MiniMed|NuvaRing|Corail|Biodex|Magnetom|CyberKnife|Oncotype DX|Juven|Fortisip]
  [Acticoat|Kaltostat|Promogran|Prevalon|Ioban|Hem-o-lok|Resolute Onyx|CardioMEMS|Optiflow|Passy Muir|Broviac|Accu-Chek|NovaSure|Accolade II|Kinesio tape|Aquilion|Ultravist|Guardant360|Boost|Magic Cup]
  [Biatain|Medihoney|Profore|Biopatch|Ethibond|Angio-Seal|Impella|CareLink|Vapotherm|Bivona|Alaris|OneTouch|Cervidil|Gamma nail|Aircast|Signa|Visipaque|Panorama|PediaSure|Thick-It]
  [Calmoseptine|Medipore|Silvadene|StatLock|Ethilon|Perclose|HeartMate 3|Latitude|Airvo|PleurX|Kangaroo pump|Contour Next|InterStim|Tecnis|CAM boot|Ingenia|Dotarem|Glucerna|NeoSure|Gatorade]
  [Cavilon|Mepitel|Steri-Strips|Curos|Stratafix|Mynx|MitraClip|Merlin|Trilogy|Pleur-evac|Corpak|Libre 3|Inspire|PanOptix|DonJoy|Skyra|Definity|Nepro|Nutramigen|Depends]
  [Coban|Mepore|Telfa|Hibiclens|V-Loc|TR Band|Evolut|Lifepak|AirSense|Cordis|MIC-KEY|Mirena|UroLift|Roho|Posey|Voluson|ThinPrep|Osmolite|Alimentum|Life Alert]
  [Cutimed|Optifoam|Tubigrip|Surgicel|FiberWire|Glidewire|Micra|AutoPulse|DreamStation|Quinton|Flexi-Seal|Kyleena|Da Vinci|Sara Stedy|Broda chair|SonoSite|GeneXpert|Peptamen|EleCare|Omnicell]
  [DuoDERM|Opsite|Vashe|Gelfoam|LigaSure|Amplatzer|LINQ|EZ-IO|Inogen|PermCath|Omnipod|Paragard|Mako|Rollator|Geri chair|FibroScan|BioFire|Vital AF|Gentlease]
car: |
  [Toyota Corolla|Ford Escape|Silverado|Subaru Outback|Dodge Ram|Kia Sorento|RAV4|Tacoma|Mustang|Tesla Model 3|Vauxhall Astra|Mazda CX-5|GMC Sierra|Sienna]
  [Honda Accord|Chevy Malibu|Nissan Altima|Jeep Cherokee|Hyundai Elantra|Prius|CR-V|Tahoe|VW Jetta|Harley|Ford Fiesta|Buick Encore|Odyssey|Impala]
app: |
  [MyChart|FaceTime|Teams|Headspace|MyFitnessPal|TikTok|Snapchat|Fortnite|Xbox|Kindle|Peloton|Kardia|CoverMyMeds|UpToDate|Haiku|PerfectServe|SystmOne|PowerChart]
  [Zoom|WhatsApp|Doximity|Calm|Noom|Instagram|YouTube|Roblox|iPad|Alexa|Garmin|Clarity|Surescripts|Care Everywhere|TigerText|Availity|EMIS]
made_by: |
  [Medtronic|Abbott|Biotronik|Zimmer|Synthes|Smith & Nephew|Covidien|Cook|Baxter|Coloplast|Philips|GE|Olympus|ResMed|Zoll|Hill-Rom|Phonak|Gore|Hamilton]
  [Boston Scientific|St. Jude|Stryker|DePuy|Arthrex|Ethicon|Bard|Edwards|Hollister|ConvaTec|Siemens|Hologic|Storz|Tandem|Masimo|Welch Allyn|Alcon|Terumo|Medela]
generic: |
  [acetaminophen|anastrozole|bumetanide|cefepime|clozapine|docetaxel|estradiol|glargine|ketorolac|losartan|midodrine|nitrofurantoin|pregabalin|sevelamer|valsartan|dobut|gent|HCQ|ritux|DDAVP]
  [acyclovir|aripiprazole|bupivacaine|celecoxib|co-amoxiclav|docusate|etomidate|gliclazide|labetalol|meclizine|milrinone|nystatin|propofol|sotalol|venlafaxine|nitro|tobra|oxy|carbo|TMP-SMX]
  [adenosine|atenolol|buprenorphine|cephalexin|co-codamol|donepezil|ezetimibe|glipizide|lactulose|melatonin|mirtazapine|octreotide|propranolol|spironolactone|verapamil|bicarb|amox|fent|gem|metop]
  [albuterol|atropine|bupropion|cetirizine|colchicine|doxazosin|famotidine|guaifenesin|latanoprost|meloxicam|montelukast|olanzapine|ramipril|sumatriptan|zolpidem|mag|ceftaz|bupe|5-FU|atorva]
  [alendronate|azathioprine|buspirone|chlorthalidone|cyclobenzaprine|duloxetine|fentanyl|haloperidol|letrozole|memantine|morphine|omeprazole|rifaximin|tamoxifen|amio|K-Phos|dapto|benzos|tPA|spiro]
  [allopurinol|azithromycin|calcitriol|cisplatin|dapagliflozin|empagliflozin|finasteride|hydromorphone|levetiracetam|mesalamine|mupirocin|ondansetron|risperidone|thiamine|dilt|vanco|mica|roc|TNK|lami]
  [alprazolam|baclofen|candesartan|citalopram|daptomycin|enalapril|flecainide|hydroxyzine|linezolid|methadone|naloxone|oxybutynin|rivaroxaban|tizanidine|levo|pip-tazo|pred|sux|TXA|gaba]
  [alteplase|benzonatate|capecitabine|clobetasol|denosumab|enoxaparin|flucloxacillin|infliximab|lispro|methimazole|naltrexone|paclitaxel|ropinirole|topiramate|neo|mero|dex|lido|NTG]
  [amiodarone|bisacodyl|carbamazepine|clonazepam|diazepam|ertapenem|fluconazole|ipratropium|lithium|metolazone|naproxen|paracetamol|rosuvastatin|torsemide|vaso|doxy|tacro|pit|GTN]
  [amitriptyline|bisoprolol|cefazolin|clonidine|diclofenac|escitalopram|fluoxetine|isosorbide|loperamide|metronidazole|nicardipine|phenytoin|salbutamol|tramadol|epi|azithro|MMF|pembro|NAC]
  [ampicillin|budesonide|cefdinir|clopidogrel|divalproex|esmolol|fluticasone|ketamine|lorazepam|midazolam|nifedipine|prazosin|semaglutide|trazodone|norepi|clinda|MTX|nivo|IVIG]
abbr_dx: |
  [AAA|ALS|ATN|BV|CLL|DCIS|DTI|FTT|HAPI|HIT|IDA|JIA|MCI|NICM|OHS|PMR|PUD|SBP|SUI|URI]
  [ACS|AMD|AUB|CAUTI|CML|DCM|EBV|FUO|HBV|HIV|IDDM|LBBB|MDS|NIDDM|OUD|PNA|PVD|SCC|SVT|VAP]
  [ADHF|AML|AUD|CDI|CMV|DDD|EDH|GBM|HCC|HNP|IHD|LBP|MG|NOF|PAF|PNES|RBBB|SCI|TB|VF]
  [AECOPD|AOM|AVM|CF|CP|DDH|EoE|GCA|HCM|HOCM|ILD|LGIB|MGUS|NPH|PAH|POAG|RCC|SCLC|TBI|VRE]
  [AF|APS|AVN|CHB|CRC|DFU|EPS|GDM|HCV|HRS|IPF|LRTI|MM|NSCLC|PBC|POTS|RDS|SDH|TMJ|VSD]
  [AFL|ARDS|AVNRT|CHD|CRPS|DIC|ESBL|GIB|HE|HSIL|IPMN|LSIL|MVP|NSVT|PCOS|PPH|RLS|SIADH|TNBC|VT]
  [AHRF|ARF|BCC|CIDP|CRS|DJD|ESLD|GIST|HELLP|HSV|ITP|LVH|NAFLD|OA|PDA|PPROM|ROP|SIBO|TTN|VTE]
  [AIDS|AS|BPD|CIN|CTEPH|DKA|FGR|GSW|HFpEF|IBD|IUFD|LVO|NAS|OAB|PEA|PRES|RVR|SSS|TTP|VUR]
  [AIHA|ASCVD|BPPV|CLABSI|CTS|DLBCL|FSGS|GVHD|HHS|ICH|IUGR|MASD|NEC|OCD|PFO|PSC|SAH|STEMI|UC|WPW]
  [ALL|ASD|BRUE|CLD|CVID|DME|FTD|HAP|HIE|ICM|IVH|MASH|NHL|ODD|PID|PTX|SBO|SUD|UGIB]
abbr_test: |
  [ABI|AFP|BAL|CRP|DRE|ERCP|FEV1|FVC|HRCT|IVUS|MBS|MRCP|NIPT|POCUS|RHC|TBili|TVUS|VFSS]
  [ABR|ALP|BPP|CSF|DSE|ESR|FFR|GGT|HSG|KUB|MCH|MRV|NST|PPD|RPR|TcB|UACR|V/Q]
  [ACR|AMH|CCP|CTG|EBUS|EtCO2|FISH|GTT|HVF|LDH|MCHC|MSU|OCT|PSG|RVP|TEE|UDS]
  [ACT|ANA|CCTA|CTH|ECG|EUS|FIT|HbA1c|ICP|LFTs|MCV|MUGA|OGD|PTH|SAAG|TEG|UPEP]
  [ACTH|ANC|CEA|CTPA|EMB|FAST|FNA|hCG|IgA|LHC|MPI|NCS|OGTT|PVR|SPECT|TFTs|USS]
  [AFB|ANCA|CMR|CVP|EMG|FEES|FOBT|HDL|IgG|LP|MPV|NGS|PCR|RDW|SPEP|TIBC|VBG]
  [AFI|aPTT|CPK|DLCO|EPS|FeNa|FSH|HIDA|IHC|LVEF|MRA|NIF|PCWP|RF|SUV|TSAT|VCUG]
abbr_care: |
  [ACDF|ALIF|BKA|CBI|CRRT|DCCV|ECT|FSE|IDC|IUPC|LEEP|MDI|NPWT|OPAT|PrEP|SABA|TACE|TLSO|VNS]
  [ACLS|AROM|BLS|CGM|CRT-D|DES|EMDR|GDMT|IMN|IVC filter|LMA|MOUD|NRB|PCA|PSV|SBRT|TENS|TMS|WBRT]
  [ADT|ART|BMT|CHG|CSE|DMARD|ESI|HFNC|IMRT|IVF|LMWH|MTP|NRT|PD|PTCA|SBT|TEVAR|TOLAC|XRT]
  [AED|ASV|BSO|CIC|CVC|DOAC|ESWL|HRT|IO|KAFO|LSCS|MVR|NSAID|PEG|ROM|SIMV|TIPS|TTM]
  [AFO|AVF|BTL|CPAP|CVVH|D&C|EVAR|IABP|IOL|KED|LVAD|NIV|OCP|PLEX|RFA|SLNB|TIVA|TURBT]
  [AICD|AVR|BVM|CPM|DAPT|EBRT|EVD|I&D|IPPV|LABA|MAC|NMES|OGT|PPI|RSI|SNRI|TKI|VATS]
  [AKA|BCG|CABG|CPR|DBS|ECMO|FFP|ICS|IUD|LAMA|MAT|NPA|OPA|PRBC|RYGB|SSRI|TLIF|VBAC]
abbr_note: |
  [AAOx3|ALOC|BM|CGA|DF|EFW|FROM|KVO|LLSB|MAEW|NKA|PF|PWB|RUE|SOBOE|TTWB|WDL|MME|TBD]
  [AAROM|AMA|BMI|CMS|DNAR|EGA|GOC|LAD|LOA|MCA|NKFA|PIP|QBL|RUQ|SPC|TUG|WFL|NCAP|NOS]
  [ABCs|ANO|BOS|CNS|DOE|EOB|HDS|LBQC|LOB|MMT|NVI|PLOF|QID|RW|SROM|TWOC|WNL|LKN]
  [AC|AP|BRP|CRT|DP|EOL|HOH|LCx|LOF|MOI|NWB|PMI|QOD|SAMPLE|STG|UE|WOB|LSB]
  [ADLs|ATC|BSA|CSM|DTR|ER|IADLs|LE|LOS|Mod I|OP|PMS|RCA|SGA|STS|UOP|YTD|GTT]
  [AEB|AVPU|BSC|CTA|EBM|FHR|IBW|LGA|LTG|NABS|OPQRST|PND|RML|SILT|TDS|VSS|TTO|STAT]
  [AFVSS|BIL|BUE|CVAT|EDC|FIM|IR|LLE|LUE|NBM|PEEP|PONV|ROA|SLR|TDWB|WBAT|OD|ASAP]
  [AGA|BLE|CDI|DCAP-BTLS|EFM|FLACC|JVP|LLQ|LUQ|NCAT|PERRLA|PROM|ROS|SLS|TKO|WC|OU|FYI]
  [ACL|MCL|ATFL|MCP|CMC|ITB|SVC|SMA|GEJ|TAPSE|RWMA|PAC|TWI|RNFL|EAC|FiO2|LPM|CPP|SFA|UVJ]
  [PCL|LCL|TFCC|DIP|SIJ|IJ|IVC|CBD|LVOT|LVIDd|PVC|NSR|STE|APD|TM|NC|MAP|ICA|GSV|PSIS]
abbr_admin: |
  [ABN|ARU|CARC|COB|DoLS|EHR|EOB|FSA|HIM|IFSP|HDU|LTC|MDT|NCCI|OSH|PDGM|PPS|RPM|STR|UB-04]
  [ACO|ASC|CCM|COBRA|DRG|E/M|EPO|HCBS|HIPAA|IMM|LCD|LTSS|MIPS|NOMNC|OTC|PHP|QI|RVU|TANF|UM]
  [ALF|AVS|CLIA|DAW|DUR|eMAR|ERA|HCPCS|HMO|IOP|LMN|MAR|MOON|OASIS|PACS|POC|QMB|SAR|TAR|UR]
  [AOB|CAHPS|CMHT|DMEPOS|EDI|EMR|FFS|HEDIS|HSA|IRF|LOA|MCO|MSP|OON|PASRR|POS|RAC|SDOH|TCM|WIC]
  [APC|CAMHS|CMN|DNA|EFT|EMTALA|FQHC|HHA|IEP|ITU|LTAC|MDM|MTM|OOP|PBM|PPO|REMS|SSI|TPA]
eponym_dx: |
  [Addison|Alexander|Behcet|Berger|Blount|Bowen|Buerger|Caroli|Castleman|Chagas|Coats|Darier|Fabry|Freiberg|Gaucher|Grover|Hansen|Hirschsprung|Kienbock|Krabbe|Legg-Calve-Perthes|Niemann-Pick|Ollier|Osgood-Schlatter|Peyronie|Pick|Pompe|Pott|Scheuermann|Sever|Still|Tay-Sachs|Whipple|Charcot-Marie-Tooth|Creutzfeldt-Jakob|von Hippel-Lindau][|'s] [disease|disease|dz]
  [Alport|Angelman|Asherman|Asperger|Bartter|Boerhaave|Brown-Sequard|Brugada|Budd-Chiari|Churg-Strauss|Conn|Cowden|DiGeorge|Dravet|Dressler|Edwards|Eisenmenger|Evans|Fanconi|Felty|Gardner|Gitelman|Goodpasture|Horner|Hunter|Hurler|Kallmann|Klinefelter|Korsakoff|Lambert-Eaton|Lemierre|Lennox-Gastaut] [syndrome|syndrome|Syndrome]
  [Leriche|Li-Fraumeni|May-Thurner|Miller Fisher|Mirizzi|Noonan|Ogilvie|Peutz-Jeghers|Pierre Robin|Prader-Willi|Ramsay Hunt|Reiter|Rett|Reye|Sezary|Sheehan|Sturge-Weber|Sweet|Tietze|Tourette|Treacher Collins|Usher|Wallenberg|Williams|Zollinger-Ellison|Charles Bonnet|Beckwith-Wiedemann] [syndrome|syndrome|Syndrome]
  [Barton|Bennett|Chance|Galeazzi|Hill-Sachs|Jefferson|Le Fort II|Lisfranc|Maisonneuve|Monteggia|Rolando|Segond|Smith|Tillaux|Weber B|Garden III|Schatzker II|Colles'|Jones|Salter-Harris I] [fracture|fx]
  [Burkitt lymphoma|Ewing sarcoma|Kaposi sarcoma|Wilms tumor|Warthin tumor|Klatskin tumor|Pancoast tumor|Krukenberg tumor|Merkel cell carcinoma|Hurthle cell adenoma|Morton neuroma|Meckel diverticulum|Zenker diverticulum|Schatzki ring|Dieulafoy lesion|Cameron ulcers|Marjolin ulcer|Bartholin cyst|Tarlov cyst|Rathke cleft cyst|Chiari malformation|Ebstein anomaly|tetralogy of Fallot|Duchenne dystrophy|Becker dystrophy|Fuchs dystrophy]
  [Friedreich ataxia|Wernicke encephalopathy|Broca aphasia|Erb palsy|Todd paralysis|Ludwig angina|Prinzmetal angina|Fournier gangrene|Takayasu arteritis|Henoch-Schonlein purpura|De Quervain tenosynovitis|Haglund deformity|Richter hernia|Bochdalek hernia|Cheyne-Stokes breathing|Kussmaul respirations|Janeway lesions|Osler nodes|Roth spots|Koplik spots|Bouchard nodes|Kayser-Fleischer rings|Epstein pearls|Auer rods|Howell-Jolly bodies|Bence Jones protein]
eponym_sign: |
  [Adson|Apley|Apley scratch|Bowstring|Buerger|Clarke|Durkan|Elson|Ely|Fukuda|Gaenslen|Gillet|Hawkins-Kennedy|Hornblower|Jobe|Kleiger|Lasegue|Noble|O'Brien|Ober|Roos|Schirmer|Schober|Seidel|Sharp-Purser|Simmonds|Speed|Stinchfield|Thessaly|Thomas|Watson|Wright|Yergason|Adams|Hirschberg|Kleihauer-Betke][|'s] [test|test|Test]
  [Auspitz|Beevor|Blumberg|Carnett|Chadwick|Chvostek|Courvoisier|Cullen|Froment|Gowers|Grey Turner|Hamman|Hegar|Hoover|Hutchinson|Kanavel|Kehr|Levine|Lhermitte|McConnell|Mulder|Nikolsky|Prehn|Russell|Stemmer|Trousseau|Waddell|Wartenberg|Westermark|Tinel|Murphy][|'s] sign
  [Heimlich|Leopold|McRoberts|Kocher|Pringle|Sellick|Semont|Mattox|Rubin|Woods screw|Mendelsohn|Masako|Jendrassik|Cunningham|Milch|Stimson|Crede|Brandt-Daroff] [maneuver|manoeuvre|technique]
eponym_tool: |
  [Adson|Allis|DeBakey|Kelly|Magill|McGill|Russian|Bonney|Simpson|Kielland|Gerald|Maryland|Crile|Heaney|Satinsky|Pennington|Cushing|Rochester-Pean] [forceps|clamp]
  [Balfour|Deaver|Gelpi|Hohmann|Richardson|Senn|Weitlaner|Army-Navy|Langenbeck|Nathanson|Harrington|Finochietto|Alexis|Taylor|Thompson] retractor
  [Kerrison rongeur|Cobb elevator|Freer elevator|Penfield dissector|Potts scissors|Iris scissors|Tuohy needle|Quincke needle|Whitacre needle|Huber needle|Jamshidi needle|Keith needle|Kirschner wire|Steinmann pin|Herbert screw|Mayfield head holder|Esmarch bandage|Graves speculum|Pederson speculum|Hegar dilator|Savary dilator|Fogarty catheter|Tenckhoff catheter|Coude catheter|Blake drain|Malecot drain|Salem sump|Blakemore tube|Ryles tube|Guedel airway|Ommaya reservoir|Greenfield filter|Bakri balloon|Pavlik harness|Thomas splint|Buck's traction|Jewett brace|Philadelphia collar|Zimmer frame|Wood's lamp|Amsler grid|Montgomery straps|Bentson wire|Frazier suction]
eponym_op: |
  [Billroth II|Brostrom|Bentall|Burch|Chevron|Fontan|Glenn|Norwood|Ross|Girdlestone|Heller|Kasai|Ladd|Lapidus|Latarjet|Maze|McDonald|Mumford|Puestow|Ravitch|Shouldice|Sistrunk|Toupet|Weil|Akin|Altemeier|Caldwell-Luc|Tommy John|Graham patch|Bassini] [procedure|repair|operation]
eponym_scale: |
  [Aldrete|Alvarado|Apfel|Ashworth|Ballard|Bayley|Borg|Bromage|Caprini|Centor|Conners|Cornell|Downton|Duke|Finnegan|Fitzpatrick|Fugl-Meyer|Geneva|Hamilton|Harris hip|Hendrich|Hoehn and Yahr|House-Brackmann|Katz|Kellgren-Lawrence|Lawton|Maddrey|Mayo|modified Rankin|Norton|Oswestry|Padua|Ramsay|Rancho Los Amigos|Ranson|Rockwood|Rutherford|Wagner|Waterlow|Wong-Baker|Young Mania|Zarit|Agatston|Deauville|Fazekas|Banff|Ishak|Allred|Fuhrman] [score|scale|Scale|grade|index]
eponym_rule: |
  [Amsterdam|Ann Arbor|Berlin|Brighton|Canadian C-spine|Duke|Jones|King's College|Light's|McDonald|McGeer|Milan|Milliman|Rome IV|Rotterdam|Sgarbossa|Tokyo|Bruce|Parkland|Cockcroft-Gault|Friedewald|Fridericia|Bazett|Mifflin-St Jeor|Harris-Benedict|Stanford|Montreal|Prague|Paris] [criteria|protocol|formula|classification]
eponym_part: |
  [ampulla of Vater|sphincter of Oddi|ligament of Treitz|triangle of Calot|foramen of Monro|loop of Henle|bundle of His|angle of Louis|space of Retzius|line of Toldt|sinus of Valsalva|Gerota's fascia|Scarpa's fascia|Cooper's ligament|Hesselbach's triangle|Guyon's canal|Hunter's canal|Lister's tubercle|Gerdy's tubercle|Hoffa's fat pad|Bowman's capsule|Descemet's membrane|Stensen's duct|Wharton's jelly|Eustachian tube|Sylvian fissure|Little's area|Virchow's node|Purkinje fibers|Schwann cells|Langerhans cells|Peyer's patches|Brunner's glands|Waldeyer's ring]
eponym_bare: |
  [Foley|Swan|Lachman|Spurling's|Apgar|Mallampati|Kegels|Hoyer|Babcock|Bruce|Snellen|Achilles|Peyronie's|Hodgkin's|Hartmann|Moro]
  [Holter|Whipple|Romberg|Phalen|Braden|Trendelenburg|Epley|Yankauer|Kocher|Wenckebach|Ishihara|Barrett's|Dupuytren's|Leopold's|Coude|Tanner]
  [Doppler|Nissen|Babinski|Homan's|Morse|Fowler's|Bovie|Kelly|Deaver|Mohs|Berg|Wegener's|Wernicke's|Dakin's|Blake|Bishop]
  [Hickman|Hartmann's|Hoffman's|Coombs|Gleason|Valsalva|Penrose|Allis|Metz|Pap|Tinetti|Waldenstrom's|Tourette's|Ringer's|Mirena]
cred_more: |
  [MD|MRCOG|FRACS|FAAFP|MSN|CWOCN|RPN|CRNP|PMHNP-BC|MA|CST|MS CCC-SLP|RDMS|CDCES|LSW|LADC|BCOP|CPC|RMO]
  [DO|FRCS|FRACGP|FCCP|MPH|WOCN|RGN|CNP|CPNP|RMA|PT|ATC|RDCS|CNSC|RSW|CASAC|MPharm|MDiv|HMO]
  [MBChB|FRCA|FANZCA|DDS|MHA|CHPN|RMN|FNP|NNP|CCMA|PTA|CHT|RVT|APD|BSW|BCBA|EMT|BCC|JMO]
  [MB BCh|FRCR|FACEM|DMD|RN-BC|CMSRN|EN|FNP-BC|WHNP|PCT|MPT|OCS|CNMT|IBCLC|LPC|CCLS|EMT-B|FY1|PGY1]
  [BMBS|FRCPath|FACC|OD|RN BSN|CNOR|EEN|NP-C|PA|PCA|OT|CSCS|MLS|CLC|LPCC|CGC|AEMT|FY2|PGY3]
  [MRCP|FRCPC|FACP|DC|RNC-OB|RNFA|AIN|AGNP|MPAS|HCA|OTR|RT|MT(ASCP)|CPM|LMHC|CCM|NRP|SHO|R2]
  [MRCS|FRCSC|FACEP|AuD|CCRN|CNS|RM|AGACNP-BC|ACP|PSW|OTD|CRT|RDN|LMSW|LMFT|CHW|FP-C|SpR|MS3]
  [MRCGP|CCFP|FACOG|PhD|CEN|CNL|ANP|ACNP|SRNA|STNA|COTA|RCP|LD|LICSW|LCPC|CPhT|RHIA|ST3|SN]
  [MRCPsych|FRACP|FAAP|DNP|OCN|LVN|ARNP|PMHNP|CAA|HHA|SLP|RT(R)|CDE|LISW|CADC|BCPS|RHIT|CT2|NUM]
role: |
  [RN|SW|PT|MA|Charge RN|Social Worker|Hospitalist|Fellow|Consultant|Pharmacist|Chaplain|Scheduler|Health Visitor|Team Lead|Peer Specialist]
  [NP|CM|OT|CNA|Staff Nurse|Care Coordinator|Attending|Intern|Midwife|Physio|Scribe|Practice Manager|Ward Sister|Student Nurse|Discharge Planner]
  [PA|RT|RD|RNCM|Case Manager|Nurse Navigator|Resident|Registrar|Dietitian|Paramedic|Unit Clerk|Medical Secretary|Clinical Lead|Lactation Consultant]
heading: |
  [Subjective|Technique|Interventions|Short Term Goals|Transfers|Active Problems|Health Maintenance|Risk Assessment|Clinical Information|Complications|Reassessment|Presenting Complaint|Mediastinum|Soft Tissues|Cardiac|FEN|Remark Codes]
  [Objective|Recommendations|Response|Long Term Goals|Gait|Overnight Events|Obstetric History|Protective Factors|Microscopic Description|Estimated Blood Loss|Return Precautions|On Examination|Lungs and Pleura|Left Ventricle|GI/GU|Psych|Service Lines]
  [Assessment|Background|Outcome|Prior Level of Function|Balance|Lines/Drains/Airways|Birth History|Formulation|Synoptic Report|Implants|Pending Studies|Investigations|Hepatobiliary|Mitral Valve|MSK|Integumentary|Coverage Details]
  [Impression|Situation|Precautions|Home Setup|Cognition|Prophylaxis|Development|Substance Use|Margins|Preoperative Diagnosis|Medication Changes|Primary Survey|Adrenals|Neuro|Heme|Dispo|Homebound Status]
  [Indication|Narrative|Barriers|Bed Mobility|Pertinent Results|Immunizations|Anticipatory Guidance|Psychosocial|Specimens|Medical Decision Making|Actions for GP|Scene Size-Up|Osseous Structures|Resp|Endo|Attestation]
wd: |
  [Mon|Tue|Tues|Wed|Weds|Thu|Thur|Thurs|Fri|Sat|Sun|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday]
opener: |
  [Afebrile|Drowsy|Tachy|Atraumatic|Crackles|Suctioned|Bolused|Dialyzed|Cleansed|Counseled|Verbalizes|Defer|Likely|Patchy|Latching|Coags|Sutures|Sundowning|Mobilising]
  [Ambulating|Lethargic|Brady|Supple|Rhonchi|Weaned|Titrated|Medicated|Packed|Reassured|Demos|Appreciate|Grossly intact|Trace|Stooling|Trops|Staples|Euthymic|Apyrexial]
  [Voiding|Agitated|Normotensive|Nontender|Wheezy|Extubated|Repleted|Flushed|Splinted|Redirected|Recommend|Suspect|Unremarkable|Hemostasis|Pedal pulses|Abx|Stoma|Tangential|Nil acute]
  [Tolerating|Restless|Euvolemic|Distended|Sats|Proned|Transfused|Irrigated|Reinforced|Declines|Continue|Favor|Redemonstrated|Fundus firm|Perrla|Nebs|Trach|Disheveled]
  [Resting|Diaphoretic|Anicteric|Guarding|Desatted|Repositioned|Diuresed|Debrided|Educated|Endorses|Trend|Query|Bibasilar|Lochia|Lytes|Pressors|Peri care|Antalgic]
nick: |
  [Abby|Ben|Bobby|Chris|Dave|Dot|Gabe|Izzy|Jen|Josh|Kim|Lou|Matt|Nate|Pete|Russ|Steph|Trish]
  [Al|Bernie|Bree|Chuck|Deb|Drew|Gabby|Jackie|Jess|Jules|Kit|Lupe|Meg|Nick|Phil|Sal|Stu|Val]
  [Andy|Beth|Bud|Cindy|Dee|Eddie|Gail|Jake|Jim|Kat|Larry|Maddie|Mel|Nikki|Raj|Sam|Ted|Vic]
  [Barb|Bev|Cal|Connie|Di|Ellie|Gus|Jan|Jo|Kathy|Len|Mandy|Mick|Pam|Ricky|Sandy|Terri|Viv]
  [Bea|Billy|Cat|Dan|Dom|Fran|Hal|Jay|Joe|Kay|Lexi|Marge|Mike|Patty|Ron|Shelly|Tim|Walt]
  [Becca|Bob|Char|Dani|Don|Fred|Hank|Jeff|Joey|Ken|Liz|Marty|Mo|Peg|Roz|Stan|Toni|Zach]
time.military: |
  [0{#}|{10..18}|{19..23}|{19..23}|19|20]{minute}
mt: |
  {time.military}
  {time.military}
  {time.military}
  {time}
thing: |
  {brand_drug}
  {brand_drug}
  {generic}
  {product}
  {product}
  {abbr_care}
  {abbr_test}
  {eponym_bare}
  {eponym_tool}
abbr: |
  [{abbr_dx}|{abbr_test}|{abbr_care}|{abbr_note}|{abbr_note}|{abbr_admin}]
team: |
  [{service}|{service}|{role}|{ward}|{abbr_admin}]
ten: |
  {0..10}/10
five: |
  [{2..5}/5|{3..4}+/5|{3..5}-/5]
yearlike: |
  {1900..2035}
size: |
  [{1..9}.{#} x {1..6}.{#}|{1..12}x{1..9}|{2..30} x {2..20} x {1..12}|{1..5}.{#}x0.{%}x0.{%}][ cm|cm| mm]
ukspan: |
  [{1..11}/12|{1..8}/52|{1..6}/7|18/12|12/52|10/7|14/7]
cpt: |
  [992{#}{1..5}|9{####}|{2..7}{####}|971{#}0|{A####}|J{####}|G0{###}|E0{###}]
result: |
  [{abbr_test} {1..400}|{abbr_test} {0..30}.{#}|{lab}|{lab}|{abbr_test} {yearlike}]
professional.two: |
  {AA}
  {AA}
  {AA}
  {AAA}
professional.typist: |
  [ab|cm|dk|jh|kl|lm|mb|rs|tw|sg|jlp|kmr|ew|nb|bj|vh|amc|dt|gp|hs]
professional.nick: |
  {nick}
name.nick: |
  {nick}
ini: |
  {professional.two}
mate: |
  [{professional.nick}|{professional.given}]
fam: |
  [{name.nick}|{name.given}]
phone.ext: |
  [{%###}|{%###}|{%####}|{%##}|{%-####}]
age.words: |
  [twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety][|-one|-two|-three|-four|-five|-six|-seven|-eight|-nine| two| five]
  [four|five|six|eight|nine|ten|eleven|thirteen|fourteen|fifteen|seventeen|eighteen]
date.season: |
  [spring|summer|fall|autumn|winter|Spring|Summer|Fall|Winter] [of ||]{yyyy}
date.holiday: |
  [Christmas|Christmas Eve|Thanksgiving|Easter|Halloween|New Year's|New Year's Day|Labor Day|Memorial Day|July 4th|Fourth of July|Boxing Day|Good Friday|Passover|Mother's Day|Valentine's Day|Veterans Day|Anzac Day|Canada Day|Hanukkah][||| {yyyy}]
region.code: |
  [{state_code}|{state_code}|{state_code}|{state_code}|ON|BC|AB|MB|NS|QC|SK|NSW|VIC|QLD]
town: |
  {city} {region.code}
hospital.practice: |
  [{tree}|{city}|{land}] [Orthopaedic|Cardiology|Neurology|Urology|Dermatology|Gastroenterology|Nephrology|Oncology|Pulmonary|Radiology|OB/GYN|Pediatric] [Associates|Specialists|Consultants|Partners|Group]
  {land} [Bone & Joint|Heart and Vascular|Ear Nose & Throat|Foot and Ankle|Spine and Pain|Allergy & Asthma|Kidney Care|Digestive Health|Sports Medicine|Family Health|Internal Medicine|Primary Care|Counseling Center|Birth Center|Sleep Center|Wound Center]
  [{city}|{land}] [Community Health Center|Medical Practice|Group Practice|Walk-In Clinic|Treatment Center|Mental Health Services|Rehabilitation Hospital|Endoscopy Center|Fertility Clinic|Free Clinic]
hospital.visiting: |
  [{city}|{land}] [Visiting Nurses|Visiting Nurse Association|VNA|Home Care|Home Health Services|Hospice and Palliative Care|Nursing Agency|Home Infusion|Medical Supply]
  [Visiting Nurse Service|VNA|Hospice|Home Health] of [{city}|{family} County|{land}]
  [Helping Hands|Comfort First|Caring Hearts|Guardian Angel|Good Shepherd|Gentle Touch] [Home Care|Home Health|Hospice]
hospital.home: |
  [{land}|{tree}|{saint}] [Care Home|Senior Living|Health and Rehabilitation|Skilled Nursing|Retirement Community|Convalescent Center|Post Acute|Aged Care|Residential Home|Veterans Home|Memory Care]
  [Gardens|Villas|Meadows|Residence|Pines] at {tree}
hospital.lab: |
  [{land}|{city}|{family}] [Clinical Laboratories|Pathology Associates|Diagnostic Labs|Reference Laboratory|Medical Imaging|Open MRI|Toxicology Services]
hospital.drugs: |
  [{land}|{city}|{family}] [Family Pharmacy|Community Pharmacy|Apothecary|Drug Store|Specialty Pharmacy|Compounding Pharmacy|Discount Drugs|Chemist]
land: |
  [Blue|Green|Twin|Red|Big|Silver|Rolling|Golden|High|Three|North|Great] [Ridge|Rivers|Valley|Lakes|Hills|Mountain|Plains|Peaks|Bay|Prairie|Shore|Oaks|Desert|Falls]
  [Tri-County|Foothills|Coastal|Piedmont|Tidewater|Lakeshore|Heartland|Cascade|Upstate|Bluegrass|Gulf Coast|Front Range|Mid-Valley|Northwoods]
organisation.ems: |
  [{city}|{land}|{family} County] [EMS|Ambulance|Ambulance Service|Volunteer Ambulance Corps|Rescue Squad|Fire & Rescue|Fire Department|Medical Transport|Air Ambulance|Paramedic Services]
organisation.funeral: |
  [{family}|{family}-{family}|{family} & Sons|{tree}] [Funeral Home|Funeral Home|Mortuary|Funeral Directors|Memorial Chapel|Cremation Services]
organisation.plan: |
  [MassHealth|Medi-Cal|TennCare|BadgerCare Plus|SoonerCare|Apple Health|Oregon Health Plan|Husky Health|NJ FamilyCare|MaineCare|Health First Colorado|Healthy Indiana Plan|MO HealthNet|Texas STAR Plus|AHCCCS|KanCare]
  [Ohio|Texas|Florida|Georgia|Illinois|New York|Virginia|Michigan|Nevada|NC|Iowa] Medicaid
  {land} [Health Plan|Community Care|Mutual Insurance|Benefit Administrators|Senior Advantage|Casualty Company|Health Partners]
  [Aetna Better Health|Humana Gold Plus|UHC Community Plan|Anthem Blue Cross|Horizon Blue Cross|Harvard Pilgrim|Priority Health|Fidelis Care|Health Net|Mutual of Omaha|Green Shield Canada|Molina Healthcare]
organisation.church: |
  [{tree}|{city}|First|Grace|Trinity|New Hope|Mount Zion|Calvary] [Baptist Church|United Methodist Church|Community Church|Presbyterian Church|AME Church|Christian Fellowship]
  [{saint} Catholic Church|{saint} Parish|Temple Beth Shalom|Islamic Center of {city}]
organisation.shelter: |
  [{city}|{tree}|Open Door|Safe Harbor|New Beginnings|Good Neighbor] [Rescue Mission|Family Shelter|Women's Shelter|Food Pantry|Senior Center|Legal Aid|Community Action|Area Agency on Aging]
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
  {Word} of {Word}
  {Word} {Word} of {Word}
  {AAA}
  {AA}
  {AAAA}
  {Word} ({AAA})
