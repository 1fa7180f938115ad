name: ryba
stars: 2
general: true
includes: [sladkovodní ryba, mořská ryba]
twins: [mořský živočich]
source: model-written
licence: MIT
entries: []
