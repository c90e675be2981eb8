# What surrogates need beyond Faker's lists. Words are separated by commas, and a pair is
# masculine/feminine. `common` names come first in Zipf's ranking. `titles` and `particles` are
# kept in a name, `small` words in a date, and those and `generic` ones in a street or an
# organisation. The first two `sexes` stand in for all, and the first of `plural_relatives` for
# none. `forms` fill placeholders. The name of a region has no article that would merge with a
# preposition before it, as "el" does in "del".
en:
  locale: en_US
  forms: {street: ["{n} {last} Street", "{n} {last} Avenue"], organisation: ["{last} Medical Center", "{city} Hospital"], phone: ["(###) 555-01##"]}
  day_first: false
  small: of, the, and, in, on, at, for, year, early, late, mid
  titles: mr, mrs, ms, miss, mx, mister, sir, dr, drs, doctor, prof, professor
  particles: van, von, de, and
  courts: tribunal, appeal, appeals, circuit, crown, district, superior, supreme, magistrates
  generic: >-
    street, st, avenue, ave, road, rd, lane, drive, boulevard, blvd, way, court, place, square, suite,
    apt, floor, box, po, hospital, medical, center, centre, clinic, health, memorial, general,
    university, college, school, institute, department, unit, inc, ltd, llc, company, group, saint,
    associates, partners, practice, family, medicine, physicians, care, primary, urgent, internal,
    community, regional, county, children, women, pediatric, pediatrics, cardiology, oncology,
    orthopedic, orthopedics, dental, surgery, surgical, pharmacy, rehabilitation, rehab, nursing, home,
    hospice, living, assisted, senior, high, elementary, middle, church, services, system, laboratory,
    labs, imaging, cancer, heart, eye, specialists, insurance, bank, corporation, corp, pc, llp
  sexes: man/woman, male/female, gentleman/lady
  children: boy/girl, male child/female child
  letters: {m: male, f: female}
  relatives: >-
    father/mother, brother/sister, son/daughter, husband/wife, uncle/aunt, nephew/niece,
    grandfather/grandmother, grandson/granddaughter, stepson/stepdaughter, dad/mom, cousin, partner,
    sibling, spouse, relative
  plural_relatives: >-
    parents, brothers/sisters, sons/daughters, uncles/aunts, nephews/nieces, grandsons/granddaughters,
    children, siblings, cousins, grandparents, grandchildren
  occupations: teacher, nurse, driver, cook, farmer, electrician, clerk, engineer, cleaner, accountant, carpenter, cashier
  numbers: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty
  years: year, years, old, y, o, yo, yr, yrs, aged, age
  shorter: month, months, week, weeks, day, days, hour, hours
  cues: mr/mrs, mr/ms, mr/miss, he/she, his/her, man/woman, male/female
  cities: >-
    Springfield, Columbus, Austin, Portland, Madison, Salem, Dayton, Tucson, Omaha, Richmond, Fresno,
    Albany, Boise, Tampa, Raleigh, Tulsa, Akron, Spokane, Reno, Durham, Lansing, Toledo, Waco, Macon
  regions:
    the Northeast: Connecticut, CT, Maine, ME, Massachusetts, MA, New Hampshire, NH, Rhode Island, RI, Vermont, VT, New Jersey, NJ, New York, NY, Pennsylvania, PA, Boston, Philadelphia, Pittsburgh, Buffalo
    the Midwest: Illinois, IL, Indiana, IN, Michigan, MI, Ohio, OH, Wisconsin, WI, Iowa, IA, Kansas, KS, Minnesota, MN, Missouri, MO, Nebraska, NE, North Dakota, ND, South Dakota, SD, Chicago, Detroit, Minneapolis, Cleveland
    the South: Delaware, DE, Florida, FL, Georgia, GA, Maryland, MD, North Carolina, NC, South Carolina, SC, Virginia, VA, West Virginia, WV, Alabama, AL, Kentucky, KY, Mississippi, MS, Tennessee, TN, Arkansas, AR, Louisiana, LA, Oklahoma, OK, Texas, TX, Houston, Dallas, Atlanta, Miami
    the West: Arizona, AZ, Colorado, CO, Idaho, ID, Montana, MT, Nevada, NV, New Mexico, NM, Utah, UT, Wyoming, WY, Alaska, AK, California, CA, Hawaii, HI, Oregon, OR, Washington, WA, Los Angeles, San Francisco, Seattle, Denver, Phoenix

es:
  locale: es_ES
  forms: {age: ["{n} años"], street: ["Calle {last}, {n}", "Avda. de {first} {last} {n}"], organisation: ["Hospital de {city}", "Clínica {last}"], phone: ["9## ### ###"]}
  small: de, del, la, las, los, el, y, i, en, a, año, dia, dias, mes, principios, mediados, finales
  titles: dr, dra, dres, doctor, doctora, prof, sr, sra, srta, señor, señora, señorita, don, doña, dña
  particles: de, del, la, las, los, y, i
  courts: juzgado, tribunal, audiencia, primera, instancia, instrucción, penal, social, supremo, superior, justicia
  generic: >-
    calle, c, avenida, avda, av, plaza, pza, paseo, carretera, ctra, camino, ronda, via, carrer, rua,
    urbanizacion, barrio, apartado, correos, km, s, n, nº, sn, der, drcha, izqda, glorieta, num, numero, sobre, para, con,
    planta, esc, escalera, puerta, pta, bloque, edificio, piso, bajo, dcha, izq, izda, portal, hospital,
    universitario, universitaria, general, clinico, clinica, complejo, hospitalario, centro, salud,
    medico, instituto, universidad, facultad, fundacion, servicio, unidad, provincial, regional, comarcal, san, santa
  common:
    male: >-
      Antonio, Manuel, José, Francisco, David, Juan, Javier, Daniel, Carlos, Jesús, Miguel, Alejandro,
      Rafael, Pablo, Pedro, Ángel, Sergio, Fernando, Jorge, Luis, Alberto, Álvaro, Adrián, Diego, Raúl,
      Enrique, Iván, Ramón, Rubén, Vicente, Óscar, Andrés, Joaquín, Santiago, Eduardo, Víctor, Mario,
      Roberto, Jaime, Ignacio, Marcos, Alfonso, Hugo, Jordi, Ricardo, Salvador, Guillermo, Emilio, Gabriel,
      Gonzalo
    female: >-
      María, Carmen, Ana, Laura, Isabel, Josefa, Cristina, Marta, Dolores, Lucía, Pilar, Teresa, Francisca,
      Antonia, Sara, Paula, Elena, Rosa, Raquel, Manuela, Concepción, Mercedes, Julia, Beatriz, Nuria,
      Silvia, Irene, Alba, Patricia, Rosario, Juana, Andrea, Rocío, Mónica, Encarnación, Alicia, Sonia,
      Sandra, Marina, Susana, Sofía, Yolanda, Ángela, Natalia, Margarita, Eva, Claudia, Esther, Verónica,
      Inés
    last: >-
      García, Rodríguez, González, Fernández, López, Martínez, Sánchez, Pérez, Gómez, Martín, Jiménez,
      Hernández, Ruiz, Díaz, Moreno, Muñoz, Álvarez, Romero, Gutiérrez, Alonso, Navarro, Torres, Domínguez,
      Ramos, Vázquez, Ramírez, Gil, Serrano, Morales, Molina, Blanco, Suárez, Castro, Ortega, Delgado,
      Ortiz, Marín, Rubio, Núñez, Medina, Sanz, Castillo, Iglesias, Cortés, Garrido, Santos, Guerrero,
      Lozano, Cano, Cruz
  sexes: varón/mujer, hombre/señora, masculino/femenino, masculina/femenina
  children: niño/niña, chico/chica
  letters: {h: V, v: H}  # M is mujer to some, and masculino to others.
  relatives: >-
    padre/madre, hermano/hermana, hijo/hija, marido/mujer, esposo/esposa, tío/tía, primo/prima,
    sobrino/sobrina, abuelo/abuela, nieto/nieta, cuñado/cuñada, familia, pareja, acompañante
  plural_relatives: >-
    padres/madres, hermanos/hermanas, hijos/hijas, tíos/tías, primos/primas, sobrinos/sobrinas,
    abuelos/abuelas, nietos/nietas, familiares, progenitores, parientes, descendientes
  occupations: >-
    profesor/profesora, enfermero/enfermera, conductor/conductora, cocinero/cocinera,
    agricultor/agricultora, administrativo/administrativa, ingeniero/ingeniera, camarero/camarera,
    carpintero/carpintera, vendedor/vendedora
  numbers: un, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte
  years: año, años, a, edad, vida, medio
  shorter: mes, meses, semana, semanas, día, días, hora, horas
  cues: sr/sra, dr/dra, don/doña, don/dña, señor/señora, señor/señorita, varón/mujer, hombre/señora, niño/niña
  cities: >-
    Madrid, Barcelona, Valencia, Sevilla, Zaragoza, Málaga, Murcia, Bilbao, Alicante, Córdoba, Valladolid,
    Vigo, Gijón, Granada, Elche, Oviedo, Badalona, Cartagena, Terrassa, Sabadell, Móstoles, Pamplona,
    Almería, Getafe, Burgos, Santander, Albacete, Logroño, Badajoz, Salamanca, Huelva, Marbella, Lleida,
    Tarragona, León, Cádiz, Jaén, Ourense, Reus, Girona, Lugo, Cáceres, Lorca, Toledo, Ponferrada, Zamora
  # By NUTS 1, with the provinces and their capitals.
  regions:
    la zona noroeste: Galicia, A Coruña, La Coruña, Lugo, Ourense, Orense, Pontevedra, Vigo, Santiago de Compostela, Asturias, Oviedo, Gijón, Cantabria, Santander
    la zona noreste: País Vasco, Álava, Vitoria, Vizcaya, Bizkaia, Bilbao, Guipúzcoa, Gipuzkoa, San Sebastián, Navarra, Pamplona, La Rioja, Logroño, Aragón, Huesca, Teruel, Zaragoza
    la zona centro: Madrid, Getafe, Móstoles, Leganés, Ávila, Burgos, León, Palencia, Salamanca, Segovia, Soria, Valladolid, Zamora, Albacete, Ciudad Real, Cuenca, Guadalajara, Toledo, Extremadura, Badajoz, Cáceres
    la zona este: Cataluña, Barcelona, Girona, Gerona, Lleida, Lérida, Tarragona, Alicante, Elche, Castellón, Valencia, Baleares, Islas Baleares, Palma de Mallorca
    la zona sur: Andalucía, Almería, Cádiz, Córdoba, Granada, Huelva, Jaén, Málaga, Sevilla, Murcia, Cartagena, Ceuta, Melilla
    Canarias: Las Palmas, Las Palmas de Gran Canaria, Tenerife, Santa Cruz de Tenerife, La Laguna

nl:
  locale: nl_NL
  forms: {street: ["{last}straat {n}"], organisation: ["Medisch Centrum {city}"], phone: ["06-########"]}
  small: van, de, der, den, het, ter, ten, te, en, in, op, jaar, begin, eind, medio
  titles: dhr, heer, meneer, mevr, mevrouw, mw, dr, drs, dokter, prof, professor
  particles: van, de, der, den, het, ter, ten, te, in, op
  courts: rechtbank, gerechtshof
  generic: straat, laan, weg, plein, postbus, ziekenhuis, medisch, centrum, kliniek, universitair, universiteit, stichting, praktijk, sint, bv
  common:
    male: >-
      Jan, Peter, Johannes, Henk, Willem, Kees, Daan, Thomas, Hans, Jeroen, Mark, Pieter, Erik, Rob,
      Martijn, Bart, Sander, Paul, Frank, Gerard, Wim, Tim, Bas, Ruben, Lars, Niels, Maarten, Joost,
      Cornelis, Hendrik
    female: >-
      Maria, Anna, Johanna, Emma, Sanne, Linda, Sophie, Els, Monique, Marieke, Anne, Esther, Petra, Ingrid,
      Lisa, Laura, Sandra, Yvonne, Karin, Anouk, Eva, Lotte, Julia, Femke, Marloes, Wilma, Ellen, Iris,
      Cornelia, Elisabeth
    last: >-
      Jansen, Bakker, Visser, Smit, Meijer, Mulder, Bos, Vos, Janssen, Peters, Hendriks, Dekker, Brouwer,
      Dijkstra, Smits, Kok, Jacobs, Vermeulen, Schouten, Willems, Hoekstra, Maas, Verhoeven, Koster, Prins,
      Blom, Huisman, Peeters, Kuipers, Post
  sexes: man/vrouw, mannelijk/vrouwelijk, heer/dame
  children: jongen/meisje, jongetje/meid
  letters: {m: man, v: vrouw}
  relatives: vader/moeder, broer/zus, zoon/dochter, echtgenoot/echtgenote, oom/tante, neef/nicht, opa/oma, kleinzoon/kleindochter
  plural_relatives: ouders, broers/zussen, zonen/dochters, ooms/tantes, neven/nichten, kinderen, grootouders, kleinkinderen
  occupations: leraar/lerares, verpleger/verpleegster, chauffeur, kok, boer/boerin, monteur, verkoper/verkoopster, schoonmaker/schoonmaakster
  numbers: een, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf, dertien, veertien, vijftien, zestien, zeventien, achttien, negentien, twintig
  years: jarige, jaar, jaren, oud, jr
  shorter: maand, maanden, week, weken, dag, dagen
  cues: dhr/mevr, heer/mevrouw, meneer/mw, hij/zij, man/vrouw
  regions:
    het noorden: Groningen, Friesland, Leeuwarden, Drenthe, Assen, Emmen
    het oosten: Overijssel, Zwolle, Enschede, Gelderland, Arnhem, Nijmegen, Apeldoorn, Flevoland, Almere, Lelystad
    het westen: Utrecht, Amersfoort, Noord-Holland, Amsterdam, Haarlem, Zuid-Holland, Den Haag, Rotterdam, Leiden, Delft, Zeeland, Middelburg
    het zuiden: Noord-Brabant, Eindhoven, Tilburg, Breda, Den Bosch, Limburg, Maastricht, Venlo

de:
  locale: de_DE
  forms: {street: ["{last}straße {n}"], organisation: ["Klinikum {city}"], phone: ["0### ######"]}
  small: von, vom, der, den, dem, des, zu, zum, zur, und, am, im, jahr, anfang, mitte, ende
  titles: herr, herrn, frau, dr, doktor, med, rer, dipl, univ, prof, professor, professorin
  particles: von, vom, der, den, zu, zum, zur, und
  courts: amtsgericht, landgericht, oberlandesgericht, arbeitsgericht, sozialgericht, verwaltungsgericht
  generic: straße, str, weg, platz, allee, gasse, postfach, krankenhaus, klinik, klinikum, universitätsklinikum, universität, praxis, zentrum, institut, sankt, st, gmbh, ag
  common:
    male: >-
      Michael, Thomas, Andreas, Peter, Wolfgang, Klaus, Stefan, Jürgen, Christian, Frank, Hans, Markus, Uwe,
      Matthias, Alexander, Daniel, Martin, Bernd, Manfred, Dieter, Werner, Ralf, Jörg, Sebastian, Florian,
      Tobias, Helmut, Günter, Jan, Lukas
    female: >-
      Maria, Ursula, Monika, Petra, Sabine, Anna, Renate, Helga, Andrea, Susanne, Claudia, Elisabeth, Karin,
      Birgit, Gabriele, Brigitte, Ingrid, Erika, Stefanie, Julia, Barbara, Heike, Nicole, Christine,
      Katharina, Gisela, Martina, Anja, Angelika, Laura
    last: >-
      Müller, Schmidt, Schneider, Fischer, Weber, Meyer, Wagner, Becker, Schulz, Hoffmann, Schäfer, Koch,
      Bauer, Richter, Klein, Wolf, Schröder, Neumann, Schwarz, Zimmermann, Braun, Krüger, Hofmann, Hartmann,
      Lange, Schmitt, Schmitz, Krause, Meier, Lehmann
  sexes: Mann/Frau, männlich/weiblich, Herr/Dame
  children: Junge/Mädchen, Knabe/Mädel
  letters: {m: männlich, w: weiblich}
  relatives: Vater/Mutter, Bruder/Schwester, Sohn/Tochter, Ehemann/Ehefrau, Onkel/Tante, Neffe/Nichte, Großvater/Großmutter, Enkel/Enkelin, Opa/Oma
  plural_relatives: Eltern, Brüder/Schwestern, Söhne/Töchter, Neffen/Nichten, Kinder, Geschwister, Großeltern
  occupations: Lehrer/Lehrerin, Pfleger/Pflegerin, Fahrer/Fahrerin, Koch/Köchin, Landwirt/Landwirtin, Verkäufer/Verkäuferin, Ingenieur/Ingenieurin
  numbers: ein, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig
  years: Jahr, Jahre, Jahren, jährige, jähriger, jährigen, jährig, alt, J
  shorter: Monat, Monate, Monaten, Woche, Wochen, Tag, Tage
  cues: Herr/Frau, Herrn/Frau, er/sie, Patient/Patientin
  regions:
    Norddeutschland: Hamburg, Bremen, Niedersachsen, Hannover, Schleswig-Holstein, Kiel, Lübeck, Mecklenburg-Vorpommern, Rostock, Schwerin
    Ostdeutschland: Berlin, Brandenburg, Potsdam, Sachsen, Dresden, Leipzig, Sachsen-Anhalt, Magdeburg, Halle, Thüringen, Erfurt, Jena
    Westdeutschland: Nordrhein-Westfalen, Köln, Düsseldorf, Dortmund, Essen, Bonn, Hessen, Frankfurt, Wiesbaden, Rheinland-Pfalz, Mainz, Saarland, Saarbrücken
    Süddeutschland: Bayern, München, Nürnberg, Augsburg, Baden-Württemberg, Stuttgart, Karlsruhe, Freiburg, Heidelberg

fr:
  locale: fr_FR
  forms: {age: ["{n} ans"], street: ["{n} rue {first} {last}"], organisation: ["Centre hospitalier de {city}"], phone: ["0# ## ## ## ##"]}
  small: de, du, des, d, le, la, les, l, et, en, au, année, début, mi, fin
  titles: m, mme, mlle, monsieur, madame, mademoiselle, mmes, me, maître, dr, dre, docteur, docteure, pr, professeur, professeure
  particles: de, du, des, le, la, et
  courts: cour, appel, cassation, tribunal, judiciaire, administratif, correctionnel, instance, conseil, prud, hommes
  generic: rue, avenue, av, boulevard, bd, place, chemin, allée, impasse, route, quai, cours, cedex, bis, hôpital, centre, hospitalier, universitaire, chu, clinique, cabinet, institut, université, saint, sainte
  common:
    male: >-
      Jean, Pierre, Michel, Philippe, Alain, Nicolas, Patrick, Bernard, Christophe, Daniel, Christian, Éric,
      Frédéric, Laurent, Stéphane, David, Pascal, Sébastien, Julien, Thierry, Olivier, Alexandre, Jacques,
      François, Gérard, André, Antoine, Vincent, Guillaume, Bruno
    female: >-
      Marie, Nathalie, Isabelle, Catherine, Sylvie, Françoise, Monique, Anne, Martine, Sandrine, Valérie,
      Christine, Véronique, Stéphanie, Sophie, Jacqueline, Céline, Nicole, Chantal, Patricia, Brigitte,
      Julie, Annie, Aurélie, Laurence, Émilie, Virginie, Corinne, Hélène, Caroline
    last: >-
      Martin, Bernard, Thomas, Petit, Robert, Richard, Durand, Dubois, Moreau, Lefebvre, Leroy, Roux, Morel,
      Fournier, Girard, Bonnet, Dupont, Lambert, Fontaine, Rousseau, Muller, Faure, Mercier, Blanc, Guérin,
      Boyer, Garnier, Chevalier, Legrand, Gauthier
  sexes: homme/femme, masculin/féminin
  children: garçon/fille, garçonnet/fillette
  letters: {m: H, h: M, f: femme}
  relatives: père/mère, frère/sœur, fils/fille, mari/femme, époux/épouse, oncle/tante, neveu/nièce, cousin/cousine, aïeul/aïeule, ami/amie
  plural_relatives: parents, frères/sœurs, fils/filles, oncles/tantes, neveux/nièces, cousins/cousines, enfants, proches, descendants, grands-parents
  occupations: enseignant/enseignante, infirmier/infirmière, chauffeur, cuisinier/cuisinière, agriculteur/agricultrice, vendeur/vendeuse, comptable
  numbers: un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize
  years: an, ans, âgé, âgée, demi
  shorter: mois, semaine, semaines, jour, jours
  cues: m/mme, monsieur/madame, monsieur/mademoiselle, m/mlle, il/elle, patient/patiente, homme/femme
  cities: >-
    Paris, Marseille, Lyon, Toulouse, Nice, Nantes, Montpellier, Strasbourg, Bordeaux, Lille, Rennes, Reims,
    Toulon, Grenoble, Dijon, Angers, Nîmes, Brest, Tours, Amiens, Limoges, Metz, Rouen, Caen, Nancy, Pau
  regions:
    Île-de-France: Paris, Versailles, Nanterre, Créteil, Bobigny
    la région Nord-Est: Lille, Amiens, Reims, Metz, Nancy, Strasbourg, Dijon, Besançon
    la région Nord-Ouest: Rouen, Caen, Rennes, Brest, Nantes, Angers, Tours, Orléans
    la région Sud-Ouest: Bordeaux, Toulouse, Limoges, Poitiers, Pau, Montpellier, Nîmes
    la région Sud-Est: Lyon, Grenoble, Marseille, Nice, Toulon, Avignon, Ajaccio

pt:
  locale: pt_BR
  forms: {age: ["{n} anos"], street: ["Rua {first} {last}, {n}"], organisation: ["Hospital de {city}"], phone: ["(##) 9####-####"]}
  small: de, do, da, dos, das, e, em, no, na, o, a, ano, dia, dias, mês, início, meados, fim, final
  titles: dr, dra, doutor, doutora, prof, sr, sra, senhor, senhora, dom, dona
  particles: de, do, da, dos, das, e
  generic: >-
    rua, r, avenida, av, praça, largo, travessa, alameda, estrada, rodovia, bairro, quadra, lote, bloco, apto, nº, n, s,
    hospital, clínica, centro, saúde, universitário, municipal, estadual, federal, regional, instituto, universidade,
    fundação, tribunal, justiça, ministério, secretaria, são, santa, ltda, lda
  common:
    male: >-
      José, João, Antônio, Francisco, Carlos, Paulo, Pedro, Lucas, Luiz, Marcos, Gabriel, Rafael, Daniel,
      Marcelo, Bruno, Eduardo, Felipe, Raimundo, Rodrigo, Manoel, Mateus, André, Fernando, Fábio, Leonardo,
      Gustavo, Guilherme, Leandro, Tiago, Ricardo
    female: >-
      Maria, Ana, Francisca, Antônia, Adriana, Juliana, Márcia, Fernanda, Patrícia, Aline, Sandra, Camila,
      Amanda, Bruna, Jéssica, Letícia, Júlia, Luciana, Vanessa, Mariana, Gabriela, Vera, Vitória, Larissa,
      Cláudia, Beatriz, Luana, Rita, Sônia, Renata
    last: >-
      Silva, Santos, Oliveira, Souza, Rodrigues, Ferreira, Alves, Pereira, Lima, Gomes, Costa, Ribeiro,
      Martins, Carvalho, Almeida, Lopes, Soares, Fernandes, Vieira, Barbosa, Rocha, Dias, Nascimento,
      Andrade, Moreira, Nunes, Marques, Machado, Mendes, Freitas
  sexes: homem/mulher, masculino/feminino
  children: menino/menina, rapaz/moça
  letters: {m: masculino, f: feminino}
  relatives: pai/mãe, irmão/irmã, filho/filha, marido/esposa, tio/tia, primo/prima, sobrinho/sobrinha, neto/neta, avô/avó
  plural_relatives: pais/mães, irmãos/irmãs, filhos/filhas, tios/tias, primos/primas, netos/netas, familiares, parentes, avós
  occupations: professor/professora, enfermeiro/enfermeira, motorista, cozinheiro/cozinheira, agricultor/agricultora, vendedor/vendedora, engenheiro/engenheira
  numbers: um, dois, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze, quinze
  years: ano, anos, a, idade, meio
  shorter: mês, meses, semana, semanas, dia, dias, hora, horas
  cues: sr/sra, dr/dra, senhor/senhora, senhor/dona, ele/ela, homem/mulher
  regions:
    Norte: Amazonas, Manaus, Pará, Belém, Acre, Rondônia, Roraima, Amapá, Tocantins
    Nordeste: Bahia, Salvador, Pernambuco, Recife, Ceará, Fortaleza, Maranhão, Piauí, Paraíba, Alagoas, Sergipe, Rio Grande do Norte
    Centro-Oeste: Distrito Federal, Brasília, Goiás, Goiânia, Mato Grosso, Cuiabá, Mato Grosso do Sul, Campo Grande
    Sudeste: São Paulo, Campinas, Rio de Janeiro, Minas Gerais, Belo Horizonte, Espírito Santo, Vitória
    Sul: Paraná, Curitiba, Santa Catarina, Florianópolis, Rio Grande do Sul, Porto Alegre
