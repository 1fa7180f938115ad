# Words in a category's name that tell whether an import enters full names by surname.
by surname: [
  architekt, atlet, autor, autorka, básník, básnířka, biatlonista, celebrita, cestovatel, člověk,
  dramatik, filozof, filosof, fotbalista, herec, herečka, hokejista, hudebník, kamarád, kolega,
  lidé, lyžař, malíř, malířka, moderátor, osoba, osobnost, podnikatel, politik, premiér, prezident,
  příjmení, režisér, skladatel, sochař, spisovatel, spisovatelka, spolužák, sportovec, tenista,
  učitel, umělec, vědec, vojevůdce, vynálezce, youtuber, závodník, zpěvačka, zpěvák, žák]
# "Marie Terezie" stays whole, unless the category knows the last name.
by given name: [císař, kníže, král, královna, panovník, papež, světec, světice]
not by surname: [
  bůh, dílo, film, kapela, kniha, křestní, opera, píseň, pohádka, postava, román, rod, seriál,
  skupina, ulice]
