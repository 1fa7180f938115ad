name: moře nebo jezero
stars: 3
general: true
includes: [moře, jezero]
source: model-written
licence: MIT
entries: []
