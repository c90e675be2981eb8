"""The words around a name or a number that tell whether it is one. All are without accents."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


DOCTORS = _words("dr drs dra dres doctor doctora docteur dokter prof professor professeur pr med")
TITLES = DOCTORS | _words("""mr mrs ms miss mx mister herr herrn frau hr fr sr sra srta senor senora
    dona dna mme mlle monsieur madame dhr mevr mw meneer mevrouw heer""")
CREDENTIALS = _words("md rn np phd lpn cna aprn fnp crna pharmd dds mbbs lcsw msw")
# These are left out of a roster's names.
NOT_NAMES = CREDENTIALS | _words("""dr drs dra dres prof med mr mrs ms miss mx sr sra mme dhr mevr
    jr ii iii iv""")
# A name often follows these, but so does "will".
INTRODUCTIONS = _words("""patient pt name named dear nurse rn attending signed cc son daughter wife
    husband mother father brother sister spouse partner friend niece nephew aunt uncle grandson
    granddaughter patientin schwester pfleger sohn tochter ehefrau ehemann mutter vater bruder liebe
    lieber paciente nombre apellidos don hijo hija esposa esposo marido madre padre hermano hermana
    patiente nom prenom cher chere fils fille epouse mari mere pere frere soeur naam beste zoon
    dochter echtgenoot echtgenote moeder vader broer zus""")
PARTICLES = _words("""van von der den de del della di da das dos du des la las le los el al bin ibn
    ter ten te het zu zum zur vom y st""")
# Names that are far more often verbs, even after a title.
AUXILIARIES = _words("will may can do is was has had hat war wil kan va ha es est a an")
ARTICLES = _words("""the a an no new his her their der die das dem den ein eine einem einen einer
    kein keine im am vom zum el la los las un una del le les une du het een""")
# What a person does, at the start of a sentence.
VERBS = _words("""is was has had will may can does did reports reported denies denied states stated
    says said presents presented called agrees agreed feels felt lives came returns returned asked
    complains declines declined tolerated wants ist war hat berichtet klagt es refiere acude
    presenta est rapporte heeft vertelt""")
# Names that are ordinary words in a hospital, though not in a dictionary.
CLINICAL_WORDS = _words("""foley parkinson alzheimer crohn hodgkin apgar glasgow braden holter hoyer
    doppler ringer babinski romberg trendelenburg hickman penrose whipple cushing addison graves
    hashimoto raynaud barrett coombs gleason fowler swan ganz gram pap colon temple iris vera
    walker cane lumen mayo allegra tan ward gene cord blot elisa candida carina""")
# "Foley catheter", "enfermedad de Parkinson".
AFTER_EPONYMS = _words("""catheter catheters cath disease diseases syndrome sign signs test tests
    score scale criteria classification palsy reflex maneuver manoeuvre procedure operation tube
    drain bag stain fracture ulcer lymphoma sarcoma tumor tumour cyst node nodes esophagus
    oesophagus thyroiditis dementia disorder phenomenon position monitor lift solution lactate coma
    protocol index formula equation katheter syndrom zeichen krankheit skala syndroom""")
BEFORE_EPONYMS = _words("""morbus enfermedad sindrome signo sonda escala maniobra prueba linfoma
    maladie syndrome signe sonde echelle manoeuvre lymphome ziekte syndroom teken""")
MONTHS = _words("""january february march april may june july august jan mar mai juni juli abril
    mayo junio julio avril mars mei""")
BEFORE_MONTHS = _words("""in since until till by of from last next this early late mid during
    through before after im seit bis ab anfang mitte ende en de desde hasta depuis sinds""")
NUMBER_CUES = _words("""mrn mr id no nr num number nummer numero n record chart acct account patient
    pt subject case encounter visit csn nhc historia ipp dossier pid fall ext extension pager tel
    phone zip plz cp""")
UNITS = _words("""mg mcg ug g kg ml l ul mm mm3 cm iu ui ie u unit units cells copies steps kcal
    mmol eur usd euro euros""")
