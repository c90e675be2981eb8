# The words from which a label's or a column's kind is guessed, in English, German, Spanish, French,
# Dutch, Portuguese and Italian. They have no accents, and the words of a phrase are run together.

# Words that name a kind.
kinds:
  name: >-
    per pers person persons people individual personen persona personas personne personnes persoon
    pessoa pessoas persone nickname alias initials initialname initialen iniciales initiales voorletters
    fullname nombrecompleto nomcomplet nomecompleto witness testigo temoin zeuge getuige testemunha
    testimone guardian guarantor nextofkin emergencycontact
  patient: >-
    patient patients pt pat patienten patientin patiente paciente pacientes paziente sujetoasistencia
    utente client cliente customer kunde klant applicant claimant plaintiff defendant appellant
    respondent party parties victim accused klager beklagter angeklagter demandante demandado acusado
    requerant requerante demandeur defendeur partie eiser gedaagde verdachte verzoeker requerente
    ricorrente imputato
  professional: >-
    professional legalprofessional
    doctor doctors dr physician clinician provider practitioner nurse staff hcw surgeon attending pcp
    gp consultant therapist author judge lawyer attorney counsel prosecutor notary arzt arztin aerztin
    behandler mitarbeiter richter anwalt rechtsanwalt medico facultativo enfermero enfermera
    personalsanitario juez abogado letrado magistrado medecin docteur soignant infirmier infirmiere
    praticien juge avocat magistrat greffier arts huisarts dokter zorgverlener behandelaar
    verpleegkundige medewerker rechter advocaat enfermeiro juiz advogado dottore infermiere giudice
    avvocato
  first_name: >-
    firstname firstnames givenname givennames given forename forenames middlename fname preferredname
    vorname vornamen nombrepila nombredepila prenom prenoms voornaam voornamen roepnaam primeironome
    prenome nomeproprio
  last_name: >-
    lastname lastnames surname surnames familyname maidenname lname nachname familienname zuname
    geburtsname apellido apellidos nomdefamille nomfamille nomdenaissance patronyme achternaam
    familienaam sobrenome apelido cognome
  date: >-
    date dates datetime timestamp dob dod birthday birthdate datum geburtstag gebdat fecha fechas
    datanascimento datadenascimento datanascita datadinascita
  time: time timeofday uhrzeit hora heure tijd tijdstip ora orario horario
  age: age ages alter lebensalter edad leeftijd idade eta
  sex: sex gender geschlecht sexo sexe geslacht sesso
  relative: >-
    relative relatives familymember kin kinship spouse mother father angehorige angehoriger verwandte
    familiar familiares parentesco parente proche familielid familiare
  occupation: >-
    occupation profession job jobtitle beruf profesion ocupacion metier beroep profissao ocupacao
    professione
  nationality: >-
    nationality citizenship norp nrp nationalitat staatsangehorigkeit nacionalidad nationalite
    nationaliteit nacionalidade nazionalita cittadinanza
  amount: >-
    money monetary amount price salary geld betrag geldbetrag dinero importe monto montant bedrag
    dinheiro montante importo denaro
  place: >-
    loc location locations place places gpe geo birthplace territory ort orte lugar lugares ubicacion
    territorio lieu lieux locatie plaats localizacao luogo luoghi
  street: >-
    street address addr addressline housenumber pobox strasse adresse anschrift hausnummer calle
    direccion domicilio rue straat adres huisnummer rua endereco morada logradouro indirizzo
  city: >-
    city town village municipality stadt wohnort gemeinde ciudad localidad municipio ville commune
    stad woonplaats gemeente cidade localidade citta comune
  region: >-
    region state province county bundesland kanton landkreis provincia comunidadautonoma provincie
    regio regiao regione
  postcode: >-
    postcode zip zipcode postalcode plz postleitzahl codigopostal codepostal cep codicepostale
  country: country countries land staat pais pays paese nazione
  organisation: >-
    org orgs organisation organisations organization organizations company employer institution
    institute school university court insurer agency firma unternehmen arbeitgeber einrichtung
    gericht krankenkasse organizacion institucion empresa tribunal juzgado entreprise societe
    employeur etablissement juridiction organisatie instelling bedrijf werkgever rechtbank
    organizacao instituicao organizzazione istituzione azienda tribunale
  hospital: >-
    hospital hospitals clinic healthcentre healthcenter medicalcenter medicalcentre krankenhaus klinik
    klinikum spital clinica centrosalud centrodesalud hopital clinique ziekenhuis kliniek
    zorginstelling ospedale
  email: >-
    email emails mail correo correoelectronico courriel correioeletronico postaelettronica
  url: url urls uri web website webseite webaddress domainname sitioweb siteweb sitoweb
  ip_address: ip ipaddr ipv direcprotinternet macaddress
  phone: >-
    phone phones telephone tel mobile cellphone pager telefon rufnummer handy telefono movil celular
    telefoon mobiel telefone telemovel cellulare
  fax: fax telefax telecopie
  number: idnum passport reisepass pasaporte passeport paspoort passaporte passaporto
  national_id: >-
    ssn socialsecurity nationalid nationalidentity nationalinsurance nino itin taxid iddocument idcard
    identitycard personalausweis steuerid sozialversicherung dni nie nif rut curp nir securitesociale
    bsn burgerservicenummer rijksregisternummer cpf codicefiscale fiscalcode
  record: mrn medicalrecord medrec nhs nhc historiaclinica ipp prontuario cartellaclinica
  insurance: >-
    insurance healthplan medicare medicaid mbi versicherung krankenversicherung kvnr aseguramiento nass
    plansalud seguridadsocial assurance verzekering assicurazione tesserasanitaria
  account: >-
    account acct iban ibancode creditcard bankaccount konto bankkonto cuenta rekening
  licence: >-
    licence license npi dea lanr fuhrerschein licencia titulacion colegiado rpps rijbewijs licenca
    patente
  vehicle: >-
    vehicle vin licenceplate licenseplate numberplate kennzeichen kfz fahrzeug vehiculo vehiculos
    vehicule immatriculation kenteken voertuig veiculo veicolo targa
  device: udi imei serialnumber serialno seriennummer nrserie numerodeserie serienummer
  case: >-
    accession csn docket aktenzeichen expediente contactoasistencial ecli

# Words that name a kind only beside one of `numbers`, as in `encounter_id`.
numbered:
  number: employee empleo personal unique user
  record: record chart subject akte krankenakte historia
  insurance: >-
    policy member subscriber beneficiary benef versicherten versicherte poliza afiliacion polis
    apolice polizza
  account: bank card billing compte conta conto tarjeta
  licence: certificate certificado
  vehicle: plate placa placas matricula chassis
  device: device devices implant serial gerat gerate dispositivo dispositivos dispositif apparaat
  case: >-
    case encounter episode visit admission application proceeding fall aufnahme episodio caso
    procedimiento dossier affaire requete sejour zaak opname processo procedimento ricovero

# Words that mean "number" and "name", and take their kind from the words beside them.
numbers: >-
  id ids identifier identifiers identifying identification number numbers num no nr nummer kennung
  numero nro identif identificador identificacion identifiant identificatie identificativo
names: name names namen nombre nombres nom noms naam nome nomes nomi

# Words that name a kind only where every other word is known: not in `DAY_SURGERY` or `DATA_SOURCE`.
dates: >-
  day month year jahr monat dia mes ano jour mois annee dag maand jaar giorno mese anno

# The kinds that an unknown word leaves as they are: whatever `REFERRAL_DATE` is, it is a date.
despite_unknown_words: date email fax phone postcode

# Words that change nothing.
fillers: >-
  a an the of s or and other others full any generic named der die das des eines einer ein eine von
  oder und sonstige andere de del la el los las un una o y otro otros le l d du une ou et autre autres
  van het een en overige do da um uma e outro outros di della il altro altri us uk es it au sg phi pii

# Words that narrow a kind and don't change it. A label without them is the more general.
qualifiers: >-
  birth death discharge start end part partial home work office contact current primary secondary
  referring treating male female ext external driver drivers medical health mailing postal residence
  years line geburt sterbe entlass entlassung nacimiento ingreso alta naissance deces geboorte nascimento
  nascita

# Labels that give way to another of their kind.
narrow: >-
  dob dod birthday birthdate geburtstag birthplace initials nickname alias passport quantity dem
  address adresse adres contact

# Words that rule out every kind but a date or a phone.
never: >-
  drug medication disease disorder diagnosis symptom gene protein cell chemical tumor tumour lesion
  anatomy anatomical body dose dosage duration frequency law statute legislation type format status
  count flag medikament krankheit gesetz medicamento enfermedad ley maladie medicament loi ziekte wet
  otrossujetoasistencia doenca lei legislacao malattia legge

# Whole names that give a kind to a label, but not to a column, where `id` numbers the rows.
labels_only:
  number: id ids code
  date: data tempo
  place: local locais
  phone: contact kontakt contacto contatto contato
  amount: quantity
  nationality: dem
  device: device
  case: case encounter

# Labels that, by custom, also take these kinds when no label has them.
also_take:
  address adresse adres direccion endereco indirizzo anschrift: place city region postcode
  contact kontakt contacto contatto contato: email url ip_address
  gpe: city region country
  datetime tempo: time
  dem: occupation age

# Masking needs less caution, since people have marked its spans already. There, one of these words
# is enough, and the first kind that has one wins. A change here changes a project's surrogates.
for_masking:
  ip_address: ip ipaddr prot
  email: email mail correo courriel
  url: url web
  phone: phone telephone fax telefono telefon telefoon
  number: >-
    id idnum identif identifier numero number ssn mrn record plan account license licence vehicle
    device iban bsn dni
  date: date dates dob day month year fecha fechas datum
  age: age edad alter leeftijd
  sex: sex gender sexo sexe geschlecht geslacht
  relative: relative familymember familiares
  occupation: occupation profession job profesion beruf beroep
  street: street address calle direccion strasse straat rue adresse adres
  place: >-
    location loc gpe place city state country territory postcode zip territorio pais ort plaats lieu
    ville
  organisation: org organisation organization hospital institution institucion centro careunit
  first_name: givenname firstname vorname voornaam prenom
  last_name: familyname lastname surname apellido apellidos nachname achternaam
  name: name per person patient doctor provider nombre naam nom
