name: zvíře
stars: 1
general: true
includes: [savec, pták, ryba, plaz nebo obojživelník, bezobratlý živočich, mořský živočich, domácí zvíře, africké zvíře, lesní zvíře, mládě, dinosaurus]
source: model-written
licence: MIT
entries:
  - améba
  - bezobratlý | bezobratlý živočich
  - bičíkovec
  - býložravec
  - dimetrodon
  - dinosaurus | dinosaur
  - dírkonošec
  - hmyz
  - ichtyosaurus
  - jikernačka
  - krásnoočko
  - masožravec
  - mazlíček | domácí mazlíček
  - měňavka
  - měňavka úplavičná
  - měňavka velká
  - mládě | mláďátko
  - mlíčák
  - mosasaurus
  - mřížovec
  - nálevník
  - obojživelník
  - obratlovec
  - parazit | cizopasník
  - paryba
  - plaz
  - plesiosaurus
  - predátor
  - prvok
  - pták | ptáček
  - ptakoještěr
  - pteranodon
  - pterodaktyl
  - ryba | rybka | rybička
  - samec | sameček
  - samice | samička
  - savec
  - slunivka
  - strunatec
  - trepka
  - trepka velká
  - tropická ryba
  - trypanozoma
  - všežravec
  - zvěř
  - živočich
