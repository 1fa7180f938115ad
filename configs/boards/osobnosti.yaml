name: osobnosti
rows:
  - [herec*, filozof***, tenista**, panovník**, architekt***]
  - [cestovatel***, politik**, dramatik***, fotbalista*, režisér**]
  - [básník**, atlet***, zpěvák*, vojevůdce***, hudební skladatel**]
  - [vědec nebo vynálezce**, hokejista*, podnikatel***, moderátor**, lyžař nebo biatlonista***]
  - [motoristický závodník***, malíř nebo sochař**, prezident**, světec***, spisovatel*]
