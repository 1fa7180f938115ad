name: zvíře
stars: 1
general: true
includes: [savec, pták, ryba, plaz nebo obojživelník, bezobratlý živočich, mořský živočich, domácí zvíře, africké zvíře, lesní zvíře, mládě, dinosaurus]
source: model-written
licence: MIT
entries:
  - améba
  - bičíkovec
  - bulík
  - číča | čičina
  - čokl
  - dimetrodon
  - dinosaurus | dinosaur
  - dírkonošec
  - hafan
  - herka
  - hmyz
  - ichtyosaurus
  - jezevčice
  - jikernačka
  - měňavka
  - micka
  - mlíčák
  - mosasaurus
  - mřížovec
  - nálevník
  - obojživelník
  - paryba
  - plaz
  - plesiosaurus
  - prvok
  - psisko
  - pták | ptáček
  - ptakoještěr
  - pteranodon
  - pterodaktyl
  - ryba
  - savec
  - stračena
  - trepka
  - trepka velká
