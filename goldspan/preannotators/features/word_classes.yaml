# Small closed classes of everyday words. They carry no label: they only let the CRF extend what it
# learns of one word to the others of its class. A word stands for its plural in -s, -es, -n and -en too.
kin:
  de: mutter vater eltern sohn söhne tochter töchter bruder brüder schwester geschwister ehemann ehefrau gatte gattin großmutter großvater oma opa onkel tante cousin cousine neffe nichte enkel enkelin schwager schwägerin familie
  en: mother father parent son daughter brother sister sibling husband wife spouse grandmother grandfather grandparent uncle aunt cousin nephew niece grandson granddaughter family relative
  es: madre padre hijo hija hermano hermana marido esposo esposa pareja abuelo abuela tío tía primo prima sobrino sobrina nieto nieta suegro suegra cuñado cuñada familia
  fr: mère père parent fils frère sœur mari époux épouse oncle tante cousin cousine neveu nièce famille
  it: madre padre genitori figlio figlia fratello sorella marito moglie nonno nonna zio zia cugino cugina nipote famiglia
  nl: moeder vader ouder zoon dochter broer zus echtgenoot echtgenote oma opa oom tante neef nicht kleinzoon kleindochter familie
  pt: mãe pai filho filha irmão irmã marido esposa avô avó tio tia primo prima sobrinho sobrinha neto neta família
sex:
  de: mann frau junge mädchen männlich männliche weiblich weibliche
  en: man men woman women boy girl male female gentleman lady
  es: hombre mujer varón niño niña chico chica masculino masculina femenino femenina
  fr: homme femme garçon fille masculin féminin
  it: uomo donna bambino bambina ragazzo ragazza maschio femmina
  nl: man vrouw jongen meisje mannelijk vrouwelijk
  pt: homem mulher menino menina rapaz masculino feminino
number:
  de: eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig
  en: one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty sixty seventy eighty ninety
  es: dos tres cuatro cinco seis siete ocho nueve diez once doce veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa
  fr: deux trois quatre cinq six sept huit neuf dix onze douze vingt trente quarante cinquante soixante
  it: due tre quattro cinque sei sette otto nove dieci undici dodici venti trenta quaranta cinquanta
  nl: twee drie vier vijf zes zeven acht negen tien elf twaalf twintig dertig veertig vijftig
  pt: dois duas três quatro cinco seis sete oito nove dez onze doze vinte trinta quarenta cinquenta
period:
  de: jahr jahre monat monate woche tag tage
  en: year month week day
  es: año mes semana día
  fr: ans année mois semaine jour
  it: anno anni mese mesi settimana settimane giorno giorni
  nl: jaar jaren maand week weken dag
  pt: ano mês semana dia
street:
  de: straße str weg platz gasse allee ring damm
  en: street st road rd avenue ave lane drive boulevard blvd square
  es: calle avenida avda av paseo plaza carretera ctra camino ronda travesía pasaje urbanización
  fr: rue avenue boulevard chemin place impasse route quai
  it: via viale piazza corso vicolo strada
  nl: straat laan weg plein gracht kade
  pt: rua avenida travessa praça estrada largo
institution:
  de: krankenhaus klinik klinikum spital universität institut zentrum stiftung schule gericht ministerium
  en: hospital clinic university institute centre center foundation college school court ministry
  es: hospital clínica complejo universidad facultad instituto centro fundación escuela juzgado tribunal ministerio
  fr: hôpital clinique université faculté institut centre fondation école tribunal ministère
  it: ospedale clinica università istituto centro fondazione scuola tribunale ministero
  nl: ziekenhuis kliniek universiteit instituut centrum stichting school rechtbank ministerie
  pt: hospital clínica universidade faculdade instituto centro fundação escola tribunal ministério
