# The words that most adults know, in categories where counts mislead: the river "Jana" and the
# butterfly "adéla" are common only as names. Categories of one group also share their words in
# childs-words.yaml. Model-written.
- categories: [
    zvíře, savec, pták, ryba, hmyz, africké zvíře, akvarijní ryba, bezobratlý živočich, brouk,
    co létá, domácí zvíře, dravec, hlodavec, kopytník, korýš, kytovec, lesní zvíře, měkkýš,
    mořská ryba, mořský živočich, motýl, obojživelník, papoušek, pavoukovec, plaz,
    plaz nebo obojživelník, plemeno psa, ploutvonožec, primát, sladkovodní ryba, sova, šelma,
    vačnatec, vodní pták, zpěvný pták]
  words: [
    agama, albatros, aligátor, alpaka, amur, anakonda, ančovička, ara, babočka, barakuda, baset,
    bělásek, běluha, bernardýn, bígl, bizon, bojovnice, boxer, brhlík, buldok, buvol, candát, cejn,
    cikáda, čejka, červenka, červotoč, činčila, čivava, čížek, čolek, dalmatin, daněk, dingo,
    dobrman, doga, drozd, dudek, emu, fenek, foxteriér, gazela, gekon, gibon, grizzly, gupka,
    hlemýžď, hraboš, hranostaj, hroznýš, humr, husky, hvězdice, hýl, chrt, chřestýš, ibis, impala,
    jaguár, jepice, jeseter, jezevčík, ježovka, ježura, jiřička, kajman, kakadu, kalous, kamzík,
    káně, kapybara, karas, kavka, knírač, koala, kobra, kojot, kokršpaněl, kolibřík, kolie, kondor,
    konipas, korela, kormorán, koroptev, kosatka, kozorožec, krahujec, krajta, kreveta, krkavec,
    krysa, křepelka, křižák, kudlanka, kůrovec, labrador, langusta, lasice, leguán, lemur, leopard,
    levhart, lín, lipan, lišaj, los, luňák, lyska, makak, makrela, mamba, mamut, mandelinka,
    mečoun, mlok, modrásek, mol, mops, mravenečník, mula, muréna, mýval, narval, neonka, norek,
    nutrie, okapi, oliheň, ondatra, orangutan, otakárek, ovád, ovčák, pakobylka, panter, pásovec,
    pavián, pěnkava, perlička, pijavice, platýs, plejtvák, plch, ploštice, plotice, poštolka,
    potápka, potápník, potkan, ptakopysk, pudl, puma, puštík, rehek, rejsek, retrívr, ropucha,
    rorýs, rosnička, rosomák, rotvajler, roztoč, saranče, sasanka, sekáč, sépie, skalára, sklípkan,
    skokan, skunk, slávka, sleď, slepýš, slimák, sob, stehlík, stonožka, strakapoud, strnad,
    střevlík, střízlík, svišť, sýček, sysel, šakal, škeble, škorpion, škvor, špic, šprot, štěnice,
    štír, tapír, tarantule, tasemnice, teriér, termit, tesařík, tetřev, tchoř, ústřice, užovka,
    vačice, varan, vlčák, vombat, vorvaň, zlatohlávek, zubr, žako, žluna, žluťásek]
- categories: [
    rostlina, strom, keř, květina, bylinka, bylinka nebo koření, pokojová rostlina, ovoce, zelenina]
  words: [
    afrikán, akát, aloe, anýz, artyčok, astra, avokádo, azalka, badyán, bambus, banánovník, baobab,
    batát, bazalka, begonie, bez, blatouch, bobkový list, bodlák, bonsaj, brambořík, břečťan, cedr,
    cizrna, cypřiš, čajovník, čekanka, čili, čočka, divizna, dracéna, dřín, eben, estragon,
    eukalyptus, feferonka, fenykl, fíkovník, fíkus, frézie, fuchsie, gerbera, gladiola,
    granátové jablko, habr, hloh, hluchavka, hortenzie, hořec, hrách, hřebíček, chmel, chryzantéma,
    chřest, ibišek, jahodník, jalovec, jasmín, ječmen, jilm, jinan, jiřina, jitrocel, jíva, jmelí,
    kaki, kaktus, kapradí, kardamom, kari, kdoule, kmín, koniklec, kopr, kopřiva, koriandr,
    kosatec, krokus, křen, kurkuma, len, libeček, liči, líska, lopuch, lotos, magnolie, mahagon,
    majoránka, maliník, mandloň, máta, mateřídouška, meduňka, mech, měsíček, mirabelka, monstera,
    moruše, muškát, nové koření, oleandr, oliva, olivovník, oregano, osika, ostružiník, oves,
    papája, pastinák, patizon, pelyněk, pepř, petúnie, platan, podběl, pomelo, pomerančovník,
    prvosenka, přeslička, pšenice, rákos, rakytník, rebarbora, rododendron, rozmarýn, rukola,
    ryngle, řebříček, ředkev, řepka, řeřicha, sakura, sasanka, sekvoje, skořice, slivoň, sója,
    šafrán, šalotka, šalvěj, šeřík, šípek, šťovík, tis, tráva, trnka, třezalka, túje, tuřín,
    tymián, vanilka, vánoční hvězda, vavřín, vřes, zázvor, zimostráz, zlatý déšť, žito]
- categories: [
    houba]
  words: [
    babka, bedla, čirůvka, hadovka, hlíva, hnojník, holubinka, hřib, choroš, Jidášovo ucho,
    klouzek, kotrč, kovář, kozák, křemenáč, lanýž, liška, lošák, májovka, masák, muchomůrka,
    pečárka, penízovka, pýchavka, ryzec, satan, smrž, suchohřib, václavka, žampion]
- categories: [
    řeka, česká řeka]
  words: [
    Amazonka, Amur, Bečva, Berounka, Bílina, Blanice, Cidlina, Colorado, Dněpr, Don, Dunaj, Dyje,
    Eufrat, Ganga, Hron, Chrudimka, Indus, Inn, Jenisej, Jihlava, Jizera, Jordán, Kongo, Labe,
    Lena, Loira, Lužnice, Malše, Mekong, Metuje, Mississippi, Missouri, Mohan, Morava, Mže,
    Nežárka, Niagara, Niger, Nil, Nisa, Ob, Odra, Ohře, Olše, Opava, Orinoko, Orlice, Ostravice,
    Otava, Pád, Ploučnice, Punkva, Radbuza, Rhôna, Rýn, Sázava, Seina, Svitava, Svratka, Temže,
    Tibera, Tigris, Úhlava, Úpa, Úslava, Váh, Visla, Vltava, Volha, Yukon, Zambezi, Želivka,
    Žlutá řeka]
- categories: [
    česká hora, hora nebo pohoří, pohoří, sopka]
  words: [
    Alpy, Altaj, Andy, Apeniny, Ararat, Atlas, Beskydy, Bezděz, Blaník, Boubín, Brdy, Čerchov,
    Dolomity, Elbrus, Etna, Fudži, Gerlachovský štít, Hekla, Himálaj, Hostýn, Chřiby, Javorníky,
    Jeseníky, Ještěd, Jizerské hory, Karpaty, Kavkaz, Kilimandžáro, Kleť, Klínovec, Kordillery,
    Krakatoa, Kriváň, Krkonoše, Krušné hory, Lysá hora, Matterhorn, Milešovka, Mont Blanc,
    Mount Everest, Olymp, Orlické hory, Pamír, Praděd, Pyreneje, Radhošť, Říp, Sněžka, Stromboli,
    Šerák, Špičák, Šumava, Tatry, Ural, Vesuv]
- categories: [
    značka auta]
  words: [
    Alfa Romeo, Aston Martin, Audi, Avia, Bentley, BMW, Bugatti, Cadillac, Citroën, Cupra, Dacia,
    Daewoo, Dodge, Ferrari, Fiat, Ford, Honda, Hummer, Hyundai, Chevrolet, Chrysler, Infiniti,
    Iveco, Jaguar, Jeep, Kia, Lada, Lamborghini, Lancia, Land Rover, Lexus, Maserati, Mazda,
    Mercedes, Mini, Mitsubishi, Moskvič, Nissan, Opel, Peugeot, Porsche, Praga, Renault,
    Rolls-Royce, Rover, Saab, Scania, Seat, Smart, Subaru, Suzuki, Škoda, Tatra, Tesla, Toyota,
    Trabant, Volkswagen, Volvo, Wartburg, Žiguli]
- categories: [
    české město]
  words: [
    Aš, Benešov, Beroun, Blansko, Bohumín, Boskovice, Brno, Bruntál, Břeclav, Čáslav, Česká Lípa,
    České Budějovice, Český Krumlov, Děčín, Dobříš, Domažlice, Františkovy Lázně, Frýdek-Místek,
    Frýdlant, Harrachov, Havířov, Havlíčkův Brod, Hodonín, Hradec Králové, Humpolec, Cheb,
    Chomutov, Chrudim, Ivančice, Jablonec nad Nisou, Jeseník, Jičín, Jihlava, Jindřichův Hradec,
    Kadaň, Karlovy Vary, Karviná, Kladno, Klatovy, Kolín, Kroměříž, Kutná Hora, Liberec,
    Litoměřice, Litomyšl, Louny, Mariánské Lázně, Mělník, Mikulov, Mladá Boleslav, Most, Náchod,
    Neratovice, Nový Jičín, Nymburk, Olomouc, Opava, Orlová, Ostrava, Otrokovice, Pardubice,
    Pelhřimov, Písek, Plzeň, Poděbrady, Praha, Prostějov, Přerov, Příbram, Rakovník, Rokycany,
    Rumburk, Říčany, Sokolov, Strakonice, Svitavy, Šumperk, Tábor, Tachov, Telč, Teplice, Trutnov,
    Třebíč, Třeboň, Turnov, Uherské Hradiště, Uherský Brod, Ústí nad Labem, Vrchlabí, Vsetín,
    Vyškov, Zlín, Znojmo, Žatec, Žďár nad Sázavou]
- categories: [
    hrad nebo zámek]
  words: [
    Bečov, Bezděz, Bítov, Bouzov, Buchlov, Červená Lhota, Český Krumlov, Český Šternberk, Frýdlant,
    Helfštýn, Hluboká, Houska, Hukvaldy, Karlštejn, Kašperk, Kokořín, Konopiště, Kost, Křivoklát,
    Kuks, Lány, Lednice, Loket, Okoř, Opočno, Orlík, Pernštejn, Pražský hrad, Rabí, Rožmberk,
    Střekov, Sychrov, Špilberk, Švihov, Telč, Točník, Trosky, Valtice, Versailles, Veveří,
    Vyšehrad, Windsor, Zvíkov, Žleby]
- categories: [
    nářadí, zahradní nářadí]
  words: [
    brousek, bruska, cirkulárka, dláto, fréza, hasák, hever, hoblík, imbus, kombinačky, konev,
    kosa, kovadlina, krumpáč, křovinořez, motorová pila, nebozez, nůž, olovnice, páčidlo, páječka,
    palice, pinzeta, pluh, rašple, sbíječka, sekačka, soustruh, srp, svářečka, svěrák, šídlo,
    špachtle, štafle, štípačky, úhelník, vodováha, vrták, zahradní nůžky]
- categories: [
    nábytek]
  words: [
    almara, dětská postýlka, divan, futon, jídelní stůl, kanape, kartotéka, kolébka,
    konferenční stolek, kredenc, kuchyňská linka, lavička, lehátko, lenoška, lůžko, otoman,
    peřiňák, prádelník, příborník, pult, sekretář, šatník, štokrle, taburet, toaletka, trůn, ušák,
    válenda, vitrína]
- categories: [
    nápoj]
  words: [
    bylinkový čaj, cappuccino, citronáda, Coca-Cola, espresso, frappé, grenadina, jablečný džus,
    latte, melta, mléčný koktejl, nektar, ovocný čaj, Pepsi, podmáslí, pomerančový džus, rooibos,
    smoothie, Sprite, tonik, Vinea, zelený čaj]
- categories: [
    barva]
  words: [
    azurová, blankytná, bordó, broskvová, cihlová, citronová, čokoládová, hořčicová, indigo,
    jantarová, karmínová, kaštanová, khaki, krémová, lila, lososová, měděná, meruňková, nachová,
    okrová, olivová, petrolejová, písková, purpurová, rezavá, smaragdová, šarlatová, tělová, vínová]
- categories: [
    část těla, kost, vnitřní orgán]
  words: [
    aorta, biceps, bránice, céva, čelist, čéška, dáseň, holeň, hrtan, hýždě, chlup, chrupavka,
    játra, jícen, kloub, kostrč, kyčel, lebka, ledvina, lopatka, mandle, mícha, nárt, nerv,
    obratel, pánev, páteř, paže, pěst, prsteník, průduška, předloktí, slezina, slinivka, střevo,
    šlacha, temeno, tepna, trup, víčko, zápěstí, zátylek, žíla, žlučník]
- categories: [
    sport]
  words: [
    aerobik, aikido, americký fotbal, baseball, biatlon, boby, bowling, box, curling, cyklokros,
    desetiboj, futsal, hod oštěpem, hokejbal, horolezectví, chůze, jachting, jezdectví, jóga,
    kanoistika, krasobruslení, kriket, kulečník, kulturistika, kuželky, lakros, lukostřelba,
    maraton, minigolf, motokros, nohejbal, orientační běh, parkour, pólo, potápění, pozemní hokej,
    rafting, rallye, rychlobruslení, skateboarding, skok do výšky, slalom, snowboarding, softbal,
    sprint, squash, sumo, surfing, šerm, šipky, taekwondo, triatlon, trojskok, vodní pólo,
    vrh koulí, vzpírání, windsurfing, zápas]
- categories: [
    hudební nástroj]
  words: [
    akordeon, balalajka, banjo, baskytara, bicí, bongo, cembalo, cimbál, citera, elektrická kytara,
    fagot, fujara, gong, hoboj, kastaněty, klávesy, kontrabas, lesní roh, loutna, lyra, mandolína,
    niněra, okarína, pikola, pozoun, tuba, tympán, viola, violoncello, vozembouch, zobcová flétna,
    zvonkohra]
- categories: [
    oblečení, obuv, pokrývka hlavy]
  words: [
    baret, beranice, bermudy, bikiny, blůza, body, buřinka, cvičky, cylindr, čelenka, dres,
    dřeváky, dupačky, frak, galoše, halenka, helma, kamaše, kapuce, kecky, kimono, kombinéza,
    kopačky, kostým, kozačky, kožich, kroj, kulich, lodičky, minisukně, mokasíny, montérky,
    motýlek, nátělník, opasek, overal, palčáky, pantofle, plášť, podkolenky, pohorky, polobotky,
    pončo, pulovr, rolák, slamák, smoking, sněhule, sombrero, šortky, tenisky, trenýrky, tunika,
    turban, uniforma, ušanka, větrovka, žabky]
- categories: [
    dopravní prostředek]
  words: [
    bryčka, cisterna, čtyřkolka, dostavník, drezína, džíp, elektrokolo, elektromobil, gondola,
    horkovzdušný balon, kabriolet, kajak, karavan, katamarán, kluzák, kombajn, limuzína, mikrobus,
    moped, motokára, pramice, přívoz, raketoplán, rikša, rogalo, rolba, skateboard, šlapadlo,
    tahač, tanker, tryskáč, výtah, vzducholoď, vznášedlo]
- categories: [
    jídlo]
  words: [
    ananas, bageta, banán, biftek, boršč, bramboračka, bramborák, bramborový salát, brokolice,
    cibule, citron, croissant, česnečka, čočková polévka, čokoláda, eidam, fazole, gyros, halušky,
    hermelín, hruška, chlebíček, jablko, jahoda, jelito, jitrnice, karbanátek, kebab, koprovka,
    krupicová kaše, kulajda, kuskus, květák, langoš, lasagne, lečo, máslo, meloun, mrkev, noky,
    nudle, okurka, omeleta, paprika, paštika, perník, pomazánka, pomeranč, rajče, sendvič, slanina,
    smažený sýr, steak, sušenka, suši, škubánky, štrúdl, tatarák, tlačenka, toust, třešeň,
    utopenec, uzené, vdolek, vývar, zelí, zelňačka, žemlovka]
- categories: [
    herec, režisér, moderátor]
  words: [
    Abrhám, Allen, Bartoška, Belmondo, Bohdalová, Brejchová, Brodský, Brzobohatý, Burian, Cameron,
    Clooney, Cruise, Delon, Depp, DiCaprio, Donutil, Eastwood, Eben, Etzler, Fellini, Filipovský,
    Ford, Forman, Funès, Geislerová, Gibson, Hanks, Hitchcock, Holubová, Hrušínský, Hřebejk,
    Chaplin, Chýlková, Chytilová, Janžurová, Jolie, Kaiser, Kemr, Kopecký, Kraus, Lábus, Langmajer,
    Lipský, Lucas, Mádl, Macháček, Mareš, Marvan, Menšík, Menzel, Monroe, Moravec, Nárožný,
    Nicholson, Nolan, Pitt, Polívka, Preiss, Redford, Robertsová, Roden, Rosák, Schwarzenegger,
    Smoljak, Sobota, Sovák, Spielberg, Stallone, Streepová, Svěrák, Šafránková, Šíp, Tarantino,
    Travolta, Trojan, Troška, Vetchý, Vorlíček, Voskovec, Vydra, Werich, Willis, Zázvorková]
- categories: [
    zpěvák]
  words: [
    Adele, Bartošová, Beyoncé, Bieber, Bílá, Bowie, Csáková, David, Dion, Dylan, Eminem, Farna,
    Gott, Habera, Hegerová, Houston, Hůlka, Jackson, Jagger, Janda, Klus, Korn, Krajčo, Kryl,
    Kubišová, Lady Gaga, Landa, Langerová, Lennon, Madonna, Matuška, McCartney, Mercury, Neckář,
    Nedvěd, Nohavica, Pavarotti, Pilarová, Presley, Rihanna, Rottrová, Shakira, Sheeran, Sinatra,
    Sting, Swift, Špinarová, Tučný, Turner, Vondráčková, Zagorová, Ztracený, Žbirka]
- categories: [
    sportovec, atlet, fotbalista, hokejista, lyžař nebo biatlonista, motoristický závodník, tenista]
  words: [
    Agassi, Ali, Alonso, Baroš, Bauer, Beckham, Berdych, Bican, Bolt, Crosby, Čáslavská, Čech,
    Červenka, Davidová, Djoković, Eliáš, Federer, Gretzky, Haaland, Hamilton, Hašek, Hejnová,
    Hertl, Hlinka, Holík, Jágr, Jordan, Koller, Kratochvílová, Krejčíková, Krpálek, Kvitová, Lauda,
    Ledecká, Lendl, Lewandowski, Loprais, Maradona, Masopust, Mbappé, Messi, Muchová, Nadal,
    Navrátilová, Nedvěd, Neumannová, Neymar, Ovečkin, Panenka, Pastrňák, Pelé, Phelps, Plekanec,
    Plíšková, Poborský, Raška, Reichel, Ronaldo, Rosický, Růžička, Sáblíková, Senna, Schick,
    Schumacher, Soukalová, Šebrle, Šmicer, Špotáková, Štěpánek, Tyson, Verstappen, Vettel,
    Vondroušová, Williamsová, Zátopek, Zidane, Železný]
- categories: [
    spisovatel, básník, dramatik]
  words: [
    Andersen, Balzac, Bezruč, Březina, Cervantes, Čapek, Čech, Čechov, Čtvrtek, Dickens,
    Dostojevskij, Doyle, Drda, Dumas, Dyk, Erben, Foglar, Goethe, Gogol, Halas, Hálek, Hašek,
    Havel, Hemingway, Homér, Hrabal, Hrubín, Hugo, Christie, Jirásek, Kafka, King, Kipling,
    Kundera, Lada, Lindgrenová, London, Mácha, May, Molière, Němcová, Neruda, Nezval, Olbracht,
    Orwell, Poe, Poláček, Puškin, Remarque, Rowlingová, Seifert, Sekora, Shakespeare, Sládek,
    Škvorecký, Tolkien, Tolstoj, Twain, Tyl, Vančura, Verne, Viewegh, Vrchlický, Wilde, Wolker,
    Zola, Žáček]
- categories: [
    malíř, sochař, malíř nebo sochař]
  words: [
    Aleš, Bílek, Born, Botticelli, Braun, Brožík, Cézanne, Čapek, Černý, da Vinci, Dalí, Degas,
    Donatello, Dürer, Filla, Gauguin, Gogh, Goya, Klimt, Kupka, Lada, Mánes, Manet, Matisse,
    Michelangelo, Monet, Mucha, Munch, Myslbek, Picasso, Raffael, Rembrandt, Renoir, Rodin, Rubens,
    Slavíček, Švabinský, Tizian, Toyen, Trnka, Warhol, Zrzavý]
- categories: [
    hudební skladatel]
  words: [
    Bach, Beethoven, Bizet, Brahms, Čajkovskij, Debussy, Dvořák, Fibich, Gershwin, Händel, Haydn,
    Chopin, Janáček, Ježek, Liszt, Mahler, Martinů, Morricone, Mozart, Mysliveček, Puccini, Ravel,
    Rossini, Ryba, Schubert, Smetana, Strauss, Suk, Uhlíř, Verdi, Vivaldi, Wagner]
- categories: [
    vědec nebo vynálezce, vynálezce]
  words: [
    Ampère, Archimédés, Aristotelés, Bell, Benz, Bohr, Brahe, Celsius, Curie, da Vinci, Darwin,
    Diesel, Diviš, Edison, Einstein, Faraday, Fleming, Franklin, Freud, Galilei, Gutenberg,
    Hawking, Heyrovský, Janský, Kaplan, Kepler, Koperník, Křižík, Mendel, Mendělejev, Morse,
    Newton, Nobel, Ohm, Pascal, Pasteur, Purkyně, Pythagoras, Ressel, Röntgen, Tesla, Volta, Watt,
    Wichterle]
- categories: [
    politik, prezident]
  words: [
    Babiš, Beneš, Biden, Bush, Clinton, Čaputová, Dubček, Fiala, Fico, Gándhí, Gorbačov, Gottwald,
    Hácha, Havel, Husák, Churchill, Jelcin, Kalousek, Kennedy, Klaus, Lincoln, Macron, Mandela,
    Masaryk, Merkelová, Nixon, Obama, Okamura, Orbán, Paroubek, Pavel, Reagan, Roosevelt,
    Schwarzenberg, Sobotka, Svoboda, Špidla, Thatcherová, Topolánek, Truman, Trump, Washington,
    Zápotocký, Zelenskyj, Zeman]
