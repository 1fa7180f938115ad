format: 1
name: naše zvířata
entries:
  - Alík | Alíček
  - Azor
  - Micka
  - Mourek
