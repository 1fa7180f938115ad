# Words that may stand among the choices: "beru srdce a tvar domino na pole C4".
links: [beru, vezmu, a, na, pole, tvar]
# So may these, but the recogniser is not told: it would hear them in place of short choices.
fillers: [chci, dej, dám, to, ho, ji, si, prosím]

# A wisp by its place in the pond: "bludička tři".
slot: [bludička, bludičku, číslo]

# A cell is a column and a row: "cé čtyři" or "Cyril čtyři".
numbers: [jedna, dva, tři, čtyři, pět, šest, sedm, osm, devět, deset, jedenáct]
A: [á, Adam]
B: [bé, Božena]
C: [cé, Cyril]
D: [dé, David]
E: [é, Emil]
F: [ef, František]
G: [gé, Gustav]
H: [há, Helena]
I: [í, Ivan]
J: [jé, Josef]
K: [ká, Karel]

# The computer players.
computers: [Mourek, Micka, Zrzek, Líza, Kulička, Macek, Mína, Uhlík]
