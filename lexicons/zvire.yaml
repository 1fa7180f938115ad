name: zvíře
stars: 1
general: true
includes: [savec, pták, ryba, plaz nebo obojživelník, bezobratlý živočich, mořský živočich, domácí zvíře, africké zvíře, lesní zvíře, mládě, dinosaurus]
source: model-written
licence: MIT
entries:
  - bezobratlý | bezobratlý živočich
  - býložravec
  - dimetrodon
  - dinosaurus | dinosaur
  - hmyz
  - ichtyosaurus
  - jikernačka
  - masožravec
  - mazlíček | domácí mazlíček
  - mládě | mláďátko
  - mlíčák
  - mosasaurus
  - obojživelník
  - obratlovec
  - paryba
  - plaz
  - plesiosaurus
  - predátor
  - pták | ptáček
  - ptakoještěr
  - pteranodon
  - pterodaktyl
  - ryba | rybka | rybička
  - samec | sameček
  - samice | samička
  - savec
  - strunatec
  - tropická ryba
  - všežravec
  - zvěř
  - živočich
