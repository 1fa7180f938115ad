name: plemeno kočky
stars: 3
source: model-written
licence: MIT
entries:
  - angorská kočka
  - balinéska
  - barmská kočka
  - bengálská kočka
  - birma
  - bombajská kočka
  - britská kočka | britka
  - cornish rex [korniš reks]
  - devon rex
  - egyptská mau
  - evropská kočka
  - exotická kočka
  - habešská kočka
  - japonský bobtail [japonský bobtejl]
  - kartouzská kočka
  - korat
  - mainská mývalí kočka [mejnská mývalí kočka]
  - manská kočka
  - něvská maškaráda
  - norská lesní kočka
  - ocicat [osiket]
  - orientální kočka
  - perská kočka | peršanka
  - peterbald
  - ragdoll [regdol]
  - ruská modrá kočka
  - savanová kočka
  - siamská kočka | siamka
  - sibiřská kočka
  - singapura
  - skotská klapouchá kočka
  - somálská kočka
  - sphynx [sfinks]
  - tonkinská kočka
  - turecká angora
  - turecká van
