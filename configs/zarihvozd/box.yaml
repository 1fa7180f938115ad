# Our own tiles, shapes, bonus and wish cards (model-written), not the publisher's.
# To play with others, copy what you want to change into a file and name it with --box.
# docs/zarihvozd.md explains the vocabulary.
format: 1

tiles: {heart: 40, orb: 40, pumpkin: 40, hat: 40}

# Each by the name that players say.
shapes:
  domino: [XX]
  větev: [XXX]
  růžek: [XX, X.]
  kláda: [XXXX]
  čtverec: [XX, XX]
  téčko: [XXX, .X.]
  hokejka: [XXX, X..]
  blesk: [.XX, XX.]

bonus: [2, 4, 6]

cat_is_tree: true

wishes:
  heart:
    - name: Ve stínu
      text: Každé srdce dá 1 bod za každý strom na osmi polích kolem něj.
      example: [TTT., THC., ..TH, ....]
      score: {per: tile, count: tree, where: around, points: 1}
    - name: Ve dvou
      text: Dvojice sousedících srdcí dá 10 bodů, samotné srdce 2 a větší skupina 7.
      example: [HHTH, TTCT, HTT., HH..]
      score: {per: group, points: {1: 2, 2: 10, 3: 7}}
    - name: Vyhlídka
      text: Každé srdce dá 1 bod za každý strom ve svém řádku a sloupci.
      example: [.T.., THOT, .C.., .TTH]
      score: {per: tile, count: tree, where: lines, points: 1}

  orb:
    - name: Pestrá společnost
      text: Každý orb dá 2 body za každý druh bludiček na osmi polích kolem něj.
      example: [HTP., TOC., WHTT, ..PO]
      score: {per: tile, count: kinds, where: around, points: 2}
    - name: Souhvězdí
      text: Skupina 1, 2, 3, 4 nebo více sousedících orbů dá 2, 7, 13, 20 nebo 28 bodů.
      example: [OOTO, OTCT, TTOO, ....]
      score: {per: group, points: {1: 2, 2: 7, 3: 13, 4: 20, 5: 28}}
    - name: Lucerny
      text: Každý řádek i sloupec, ve kterém svítí orb, dá 3 body.
      example: [OTTO, .CT., ...., ....]
      score: {per: line, points: {1: 3}}

  pumpkin:
    - name: Samotářky
      text: Dýně dá 5 bodů, pokud na osmi polích kolem ní není jiná dýně. Jinak 1 bod.
      example: [PTT., TCTP, ..PT, ....]
      score: {per: tile, count: pumpkin, where: around, points: {0: 5, 1: 1}}
    - name: Daleko od kočky
      text: Každá dýně dá 1 bod za každý krok od kočky. Šikmo se nechodí.
      example: [CP.., TT.., .TTP, ....]
      score: {per: tile, count: distance, points: 1}
    - name: Záhony
      text: Řádek s 1, 2, 3 nebo více dýněmi dá 2, 8, 15 nebo 22 bodů.
      example: [PTT., TCT., PTPP, ....]
      score: {per: row, points: {1: 2, 2: 8, 3: 15, 4: 22}}

  hat:
    - name: Kočičí dvůr
      text: Každý čaroklobouk dá 5 bodů.
      example: [....., .WT.., .TCW., ..T.., .....]
      score: {per: tile, points: 5}
      placement:
        text: Smí jen na osm polí kolem kočky.
        if: {count: cat, where: around, min: 1}
    - name: Na dohled
      text: Čaroklobouk dá 3, 5 nebo 7 bodů, je-li 1, 2 nebo více kroků od kočky.
      example: [....., .W..., .CTTW, .T..., .W...]
      score: {per: tile, count: distance, points: {1: 3, 2: 5, 3: 7}}
      placement:
        text: Smí jen do řádku nebo sloupce s kočkou.
        if: {count: cat, where: lines, min: 1}
    - name: Šikmá kouzla
      text: Čaroklobouk dá 4 body a 1 další za každou bludičku, které se dotýká rohem.
      example: [HT..., TWT.., OTC.., ..TT., ...TW]
      score:
        - {per: tile, points: 4}
        - {per: tile, count: wisp, where: corners, points: 1}
      placement:
        text: Smí jen na úhlopříčky vedoucí od kočky.
        if: {count: cat, where: diagonals, min: 1}

  tree:
    - name: Hluboký hvozd
      text: Největší skupina sousedících stromů dá 1 bod za každý strom.
      example: [TTHT, TCOT, .TP., ....]
      score: {per: group, points: 1, best: true}
    - name: Aleje
      text: Každý řádek i sloupec s aspoň třemi stromy dá 2 body.
      example: [TCHT, .T.., .O.., .T..]
      score: {per: line, points: {3: 2}}
    - name: Remízky
      text: Každá oddělená skupina stromů dá 3 body, i když je to jediný strom.
      example: [TTHT, CHOP, .PTT, ....]
      score: {per: group, points: {1: 3}}
