name: dějepis
rows:
  - [český panovník*, bitva***, staré řemeslo**, antický bůh**, zaniklý stát***]
  - [starověké město***, prezident**, osobnost středověku***, zbraň*, světec**]
  - [hrad nebo zámek*, dávný národ nebo kmen***, osobnost 19. století**, římský císař***, vynálezce**]
  - [vojevůdce***, historický pojem (obecně)*, biblická postava**, umělecký sloh nebo směr**, osobnost starověku***]
  - [hodnost nebo titul**, cestovatel***, panovnický nebo šlechtický rod**, filozof***, náboženský pojem (obecně)**]
