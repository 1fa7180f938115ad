name: zeměpis
rows:
  - [evropský stát*, sopka***, řeka**, město v USA**, měna***]
  - [ostrov**, hlavní město**, poloostrov***, české město*, africký stát**]
  - [jezero***, národ**, zeměpisný pojem (obecně)**, pohoří**, německé město**]
  - [stát Ameriky**, počasí**, hrad nebo zámek**, rybník nebo přehrada***, asijský stát**]
  - [česká hora**, slovenské město**, moře*, stát USA**, jazyk**]
