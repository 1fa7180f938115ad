name: zvíře
stars: 1
general: true
includes: [savec, pták, ryba, plaz nebo obojživelník, bezobratlý živočich, mořský živočich, domácí zvíře, africké zvíře, lesní zvíře, mládě, dinosaurus]
source: model-written
licence: MIT
entries:
  - améba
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
  - měňavka
  - měňavka úplavičná
  - měňavka velká
  - mlíčák
  - mosasaurus
  - mřížovec
  - nálevník
  - obojživelník
  - obratlovec
  - paryba
  - plaz
  - plesiosaurus
  - prvok
  - pták | ptáček
  - ptakoještěr
  - pteranodon
  - pterodaktyl
  - ryba | rybka | rybička
  - savec
  - slunivka
  - strunatec
  - trepka
  - trepka velká
  - trypanozoma
  - všežravec
