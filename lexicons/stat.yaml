name: stát
stars: 1
general: true
includes: [evropský stát, asijský stát, africký stát, stát Ameriky]
source: Unicode CLDR through Babel, with model-written additions
licence: Unicode-3.0 AND MIT
entries:
  - Austrálie | Australské společenství | Australský svaz
  - Cookovy ostrovy [kukovy ostrovy]
  - Fidži | Fidžijská republika
  - Kiribati | Republika Kiribati
  - Marshallovy ostrovy [maršalovy ostrovy] | Republika Marshallovy ostrovy [republika maršalovy ostrovy]
  - Mikronésie | Federativní státy Mikronésie
  - Nauru | Republika Nauru
  - Niue
  - Nový Zéland | New Zealand [ňú zílend]
  - Palau | Republika Palau
  - Papua-Nová Guinea [papua nová gvinea] | Papua
  - Samoa | Nezávislý stát Samoa | Západní Samoa
  - Šalamounovy ostrovy | Šalomounovy ostrovy
  - Tonga | Království Tonga
  - Tuvalu
  - Vanuatu | Republika Vanuatu
