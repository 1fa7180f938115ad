name: hlavní město
stars: 2
general: true
includes: [evropské hlavní město, hlavní město mimo Evropu]
twins: [evropské město, město mimo Evropu]
source: model-written
licence: MIT
entries: []
