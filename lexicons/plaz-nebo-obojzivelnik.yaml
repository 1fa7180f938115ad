name: plaz nebo obojživelník
stars: 3
general: true
includes: [plaz, obojživelník]
source: model-written
licence: MIT
entries: []
