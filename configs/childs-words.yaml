# Words that a Czech child of five to eight knows, by category. Model-written.
barva: [
  bílá, béžová, bronzová, černá, červená, duhová, fialová, hnědá, modrá, oranžová, rudá, růžová,
  stříbrná, světle modrá, světle zelená, šedá, tmavě modrá, tmavě zelená, tyrkysová, zelená, zlatá,
  zrzavá, žlutá]
co létá: [
  anděl, balon, beruška, bumerang, čáp, čarodějnice, čmelák, drak, dron, havran, helikoptéra, holub,
  husa, chroust, kachna, komár, kos, labuť, letadlo, moucha, motýl, můra, netopýr, orel, padák,
  papoušek, pták, racek, raketa, sova, sýkora, šipka, vážka, včela, vlaštovka, vosa, vrabec, vrána,
  vrtulník]
část těla: [
  bok, brada, břicho, čelo, dlaň, hlava, hrudník, chodidlo, jazyk, koleno, kost, kotník, krk, kůže,
  loket, lýtko, malíček, mozek, nehet, noha, nos, obličej, obočí, oko, palec, pata, plíce, prst,
  pupík, pusa, rameno, ret, ruka, řasa, srdce, stehno, sval, tvář, ucho, ukazováček, ústa, vlasy,
  vousy, záda, zub, žaludek, žebro]
domácí zvíře: [
  andulka, beran, býk, fretka, holub, hříbě, husa, jehně, kachna, kanárek, kocour, kočka, kohout,
  koza, králík, kráva, krocan, křeček, kůň, kuře, morče, osel, ovce, papoušek, pes, poník, prase,
  rybička, sele, slepice, štěně, tele, želva]
dopravní prostředek: [
  auto, autobus, bagr, balon, člun, dodávka, formule, hasičské auto, helikoptéra, jachta, kamion,
  kánoe, kočár, kočárek, kolo, koloběžka, lanovka, letadlo, loď, lokomotiva, metro, motorka,
  náklaďák, odrážedlo, parník, plachetnice, ponorka, raketa, rychlík, sáně, sanitka, skútr, taxík,
  traktor, trajekt, tramvaj, trolejbus, tříkolka, vlak, vor, vrtulník]
hmyz: [
  beruška, blecha, brouk, cvrček, čmelák, housenka, chrobák, chroust, kobylka, komár, motýl, moucha,
  mravenec, mšice, můra, roháč, sršeň, světluška, šváb, vážka, včela, veš, vosa]
hračka: [
  autíčko, autodráha, bábovička, bagr, balonek, barbie, bublifuk, bubínek, domeček pro panenky,
  domino, drak, houpací kůň, chrastítko, jojo, káča, kočárek, koloběžka, kostky, kuličky, kyblík,
  lego, letadlo, lodička, lopatka, loutka, maňásek, medvídek, míč, modelína, odrážedlo, omalovánky,
  panenka, pexeso, plastelína, plyšák, puzzle, robot, sliz, stavebnice, švihadlo, traktor,
  trumpetka, tříkolka, vláček]
hudební nástroj: [
  basa, buben, činely, dudy, flétna, harfa, harmonika, housle, klarinet, klavír, kytara, piano,
  píšťalka, saxofon, tamburína, triangl, trubka, trumpeta, ukulele, varhany, xylofon, zvonek]
jídlo: [
  bábovka, brambory, buchta, čočka, dort, guláš, hamburger, houska, hranolky, chleba, jogurt, kaše,
  klobása, knedlík, koláč, kuře, lívance, maso, omáčka, palačinka, párek, pizza, polévka, pudink,
  rajská, rizoto, rohlík, rýže, řízek, salám, salát, sekaná, svíčková, sýr, špagety, špenát, šunka,
  těstoviny, topinka, tvaroh, vajíčko, vánočka, zmrzlina]
křestní jméno: [
  Adam, Adéla, Alena, Anička, Barbora, Bedřich, Cyril, Dana, Daniel, David, Dominik, Eliška, Ema,
  Emil, Eva, Filip, František, Gabriela, Gustav, Hana, Helena, Honza, Ilona, Irena, Iva, Ivan,
  Jakub, Jana, Jirka, Josef, Karel, Karolína, Kateřina, Klára, Lenka, Lucie, Lukáš, Marie, Martin,
  Matěj, Michal, Natálie, Nela, Nikola, Oliver, Olga, Ondra, Pavel, Petr, Petra, Radek, Roman,
  Rozálie, Sofie, Šimon, Štěpán, Tereza, Tomáš, Václav, Veronika, Viktorie, Vojta, Zdeněk, Zuzana,
  Žofie]
kulatá věc: [
  balon, bublina, cibule, dort, dýně, glóbus, hodiny, hrášek, jablko, knoflík, kobliha, koláč, kolo,
  korálek, koule, kruh, kulička, lentilka, meloun, měsíc, míč, mince, obruč, palačinka, pizza,
  planeta, pneumatika, pomeranč, prstýnek, rajče, slunce, sněhová koule, talíř, terč, třešeň,
  volant, zeměkoule]
květina: [
  bledule, fialka, heřmánek, hyacint, chrpa, jetel, karafiát, konvalinka, kopretina, leknín,
  levandule, lilie, maceška, mák, narcis, orchidej, pampeliška, petrklíč, pivoňka, pomněnka, růže,
  sedmikráska, slunečnice, sněženka, tulipán, vlčí mák, zvonek]
lesní zvíře: [
  datel, divočák, had, jelen, jezevec, ježek, kanec, klíště, koloušek, kukačka, kuna, laň, liška,
  medvěd, mravenec, muflon, myš, netopýr, pavouk, rys, sojka, sova, srna, srnec, veverka, vlk, výr,
  zajíc, zmije, žába]
mládě: [
  housátko, housenka, hříbě, jehně, kachňátko, koloušek, kotě, kuře, kůzle, lišče, lvíče, medvídě,
  ptáče, pulec, sele, slůně, srnče, štěně, tele, tygře, vlče, zajíček]
nábytek: [
  botník, gauč, houpací křeslo, knihovna, komoda, křeslo, lavice, noční stolek, palanda, pohovka,
  police, postel, psací stůl, regál, sedačka, skříň, stolička, stůl, truhla, věšák, židle]
nápoj: [
  čaj, džus, fanta, horká čokoláda, kakao, káva, kefír, kofola, kola, ledový čaj, limonáda,
  malinovka, minerálka, mléko, mošt, sirup, sodovka, šťáva, voda]
nářadí: [
  hrábě, kladivo, kleště, klíč, kolečko, koště, lopata, metr, motyka, nůžky, pila, pilník, rýč,
  sekera, šroubovák, štětec, vidle, vrtačka, žebřík]
oblečení: [
  bačkory, boty, bunda, čepice, džíny, holínky, kabát, kalhoty, klobouk, košile, kraťasy, kravata,
  kšiltovka, legíny, mikina, noční košile, oblek, plavky, pláštěnka, ponožky, punčocháče, pyžamo,
  rukavice, sako, sandály, sukně, svetr, šála, šátek, šaty, tepláky, tílko, tričko, vesta, zástěra,
  župan]
ovoce: [
  ananas, angrešt, banán, borůvka, broskev, brusinka, citron, datle, fík, grep, hroznové víno,
  hruška, jablko, jahoda, kiwi, kokos, limetka, malina, mandarinka, mango, meloun, meruňka,
  nektarinka, ostružina, pomeranč, rybíz, švestka, třešeň, višeň]
pohádková postava: [
  Amálka, Ariel, Bob, Bobek, Budulínek, Cipísek, čaroděj, čarodějnice, čert, Červená karkulka, drak,
  Elsa, Ferda Mravenec, Fifinka, Gargamel, hejkal, Honza, Hurvínek, Jeníček, ježibaba, Kašpárek,
  Kocour v botách, král, královna, Krakonoš, Krteček, Křemílek, Locika, Mach, Maková panenka, Manka,
  Mařenka, Mauglí, Medvídek Pú, Mikeš, Nemo, obr, Olaf, Otesánek, Pinocchio, Popelka, princ,
  princezna, Rákosníček, Rumcajs, Shrek, skřítek, Smolíček, Sněhurka, Spejbl, Šebestová,
  Šípková Růženka, Šmoula, trpaslík, Večerníček, víla, vlk, Vochomůrka, vodník, Zlatovláska]
povolání: [
  automechanik, cukrář, číšník, doktor, elektrikář, farmář, fotbalista, fotograf, hasič, herec,
  hokejista, chůva, instalatér, kadeřnice, klaun, kominík, kosmonaut, kouzelník, kovář, kuchař,
  lékař, malíř, myslivec, námořník, opravář, pekař, pilot, policista, popelář, pošťák, prodavačka,
  rybář, ředitel, řezník, řidič, sestřička, spisovatel, strojvedoucí, švadlena, tanečnice, trenér,
  truhlář, učitelka, uklízečka, veterinář, voják, zahradník, zedník, zpěvák, zubař]
pták: [
  andulka, bažant, čáp, datel, havran, holub, hrdlička, husa, jestřáb, kachna, kanárek, kohout, kos,
  krocan, kukačka, labuť, ledňáček, orel, papoušek, páv, pelikán, plameňák, pštros, racek, skřivan,
  slavík, slepice, sojka, sokol, sova, straka, sup, sýkora, špaček, tučňák, tukan, vlaštovka,
  volavka, vrabec, vrána, výr]
ryba: [
  kapr, losos, okoun, piraňa, pstruh, rejnok, sardinka, sumec, štika, treska, tuňák, úhoř,
  zlatá rybka, žralok]
sladkost: [
  bábovka, bonbon, bonboniéra, buchta, cukroví, cukrová vata, čokoláda, dort, karamela, kobliha,
  koláč, lentilky, lízátko, marcipán, med, muffin, nanuk, oplatka, palačinka, perník, piškot,
  pudink, sušenka, tatranka, větrník, zákusek, zmrzlina, želé, žvýkačka]
sport: [
  atletika, badminton, basketbal, běh, bruslení, cyklistika, florbal, fotbal, golf, gymnastika,
  házená, hokej, judo, karate, lyžování, ping-pong, plavání, ragby, sáňkování, skok do dálky, šachy,
  tanec, tenis, veslování, volejbal, vybíjená]
strom: [
  bříza, borovice, broskvoň, buk, dub, hrušeň, jabloň, jasan, javor, jedle, jeřáb, kaštan, lípa,
  meruňka, modřín, olše, ořešák, palma, smrk, švestka, topol, třešeň, višeň, vrba]
věc na hřišti: [
  bábovička, branka, domeček, houpačka, hrazda, klouzačka, kolotoč, koš, kruhy, kyblík, lano,
  lanovka, lavička, lopatka, míč, písek, pískoviště, plot, prolézačka, síť, švihadlo, tobogán,
  trampolína, tráva, tunel, žebřík]
věc v koupelně: [
  fén, houba, hřeben, kartáč, kartáček, kelímek, kohoutek, koš na prádlo, krém, mýdlo, nočník,
  osuška, pasta, pěna, pračka, ručník, sprcha, šampon, špunt, toaletní papír, umyvadlo, váha, vana,
  voda, záchod, zrcadlo, žínka, župan]
věc v kuchyni: [
  cedník, dřez, hrnec, hrnek, chňapka, konvice, lednice, lžíce, lžička, mikrovlnka, miska, mixér,
  mrazák, myčka, naběračka, nůž, pánev, pekáč, plech, poklička, prkénko, příbor, sklenice, slánka,
  sporák, struhadlo, stůl, talíř, trouba, ubrus, utěrka, váha, váleček, vařečka, vidlička, zástěra,
  židle]
věc ve škole: [
  aktovka, atlas, barvy, čítanka, fix, guma, houba, kniha, kružítko, křída, lavice, lepidlo, mapa,
  nástěnka, nůžky, ořezávátko, papír, pastelka, penál, pero, počítač, pravítko, sešit, slabikář,
  svačina, štětec, tabule, tužka, učebnice, vodovky, vysvědčení, zvonek, žákovská knížka, židle]
zelenina: [
  brambora, brokolice, celer, cibule, cuketa, česnek, dýně, fazole, hrášek, kapusta, kedlubna,
  kukuřice, květák, lilek, mrkev, okurka, paprika, pažitka, petržel, pórek, rajče, ředkvička, řepa,
  salát, špenát, zelí]
zimní věc: [
  běžky, boby, brusle, bunda, cukroví, čaj, čepice, dárek, hokejka, iglú, kabát, kapr, kombinéza,
  koulovačka, krmítko, kulich, led, lyže, mráz, oteplovačky, puk, rampouch, rukavice, sáňky,
  sjezdovka, sněhulák, sněhule, sníh, stromeček, svetr, šála, Vánoce, vlek, vločka, závěj]
zvíře: [
  antilopa, bobr, delfín, dikobraz, gepard, gorila, had, hroch, hyena, chameleon, chobotnice,
  ještěrka, klokan, koala, krab, krokodýl, krtek, lachtan, lama, lední medvěd, lenochod, lev,
  medúza, mrož, nosorožec, opice, panda, pavouk, rak, slon, surikata, šimpanz, šnek, tuleň, tygr,
  velbloud, velryba, vydra, zebra, žába, žirafa, žížala]
