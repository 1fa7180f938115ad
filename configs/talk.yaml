# Words that the recogniser expects around answers. They are fillers too.
links: [a, ještě, taky, pak, no, tak, třeba, hm]

# Talk that may stand beside an answer without burying it.
fillers: [
  aha, ach, asi, dál, dále, další, dobře, ee, eee, eh, ehm, em, fakt, hele, hmm, hmmm, i, jako,
  jakože, jasně, jé, jejda, jej, ježiš, ježíši, ježišmarja, jo, kruci, krucinál, kurňa, kurnik,
  moment, momentík, možná, například, nebo, nevím, nó, ok, okej, plus, počkat, počkej, počkejte,
  potom, prostě, přece, sakra, snad, také, takže, teda, tedy, tyjo, uf, určitě, vlastně,
  bože, chvilku, éé, ééé, hergot, ježíš, noo, panebože, pardon, proboha, prosím, sakryš, vteřinku,
]

# Words that make an utterance a sentence, whatever the letter. An entry in a sentence is talk.
sentence: [
  aby, ale, ani, až, bude, budeme, budu, by, bych, bychom, byl, byla, byli, bylo, byly, bys, co,
  což, do, ho, chce, chci, já, jak, jaká, jaké, jaký, je, jeho, její, jen, jenom, jestli, ji, jí,
  jsem, jsi, jsme, jsou, jste, k, kam, kde, kdo, kdy, kdyby, když, ke, kolik, která, které, který,
  má, mají, mám, máme, máš, máte, mě, měl, měla, mi, mně, moc, mu, musí, musím, musíš, může,
  můžeš, můžu, my, na, nám, nás, ne, nebyl, nebyla, nebylo, něco, nejde, nejsou, někdo, nemá,
  nemám, není, neplatí, než, nic, nikdo, o, od, on, ona, oni, po, pod, pro, proč, protože, před,
  při, řekl, řekla, říkal, říkala, s, se, si, ta, tady, tam, tě, teď, ten, ti, to, tohle, toho,
  tom, tu, ty, u, už, v, vám, vás, ve, vy, vždyť, z, za, zase, ze, že,
]
