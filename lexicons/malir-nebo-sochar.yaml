name: malíř nebo sochař
stars: 3
general: true
includes: [malíř, sochař]
source: model-written
licence: MIT
entries: []
