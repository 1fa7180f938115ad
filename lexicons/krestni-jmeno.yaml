name: křestní jméno
stars: 1
general: true
includes: [mužské jméno, ženské jméno]
source: model-written
licence: MIT
entries: []
