# What the host says as company in Žahour. A variation that lacks a value is passed over.
# {name} and {rival} stand in the nominative and take a verb in the singular. {you} is a
# vocative, which a team lacks. Amounts stand in the accusative: "jednu sekundu", "dvě pole".
# No line may show a player's gender, so none has a past tense or an adjective for a player.

# Remarks. Each variation is said at most once in a game.
series_lead: ["Sérii vede {name}, má {wins}.", "{name} má v sérii {wins} a vede."]
series_level: [V čele série je to nerozhodně., Série je vyrovnaná. Kdo se odtrhne?]
record_held: ["Rekord drží {name}: odpověď za {time}.", "{name} umí odpovědět za {time}. Kdo dřív?"]
nobody: [Tohle písmeno bylo tvrdý oříšek., "Nevadí, přijde jiné písmeno.", Kostka dnes zlobí.]
# These are said in place of an award's line, so each names who took the field, and is as short.
first_field: ["První pole má {name}: {field}.", "{name} otevírá polem {field}."]
three_stars: ["{name} bere tři hvězdičky!", "Těžké pole, {you}! Je tvoje.", "Tři hvězdy bere {name}."]
threat:
  - "{name} je krok od spojení!"
  - "{you}, chybí ti jedno pole!"
  - "Pozor, {name} může spojit!"
  - "{name} má spojení na dosah!"
  - "Ještě pole a {name} spojí!"
  - "{name} hrozí spojením!"
block:
  - "{name} staví zátaras!"
  - "Pěkný blok, {you}!"
  - "{name} blokuje, {rival} stojí."
  - "{name} zavírá cestu!"
steal:
  - "{rival} začíná, {name} bere!"
  - "{name} krade řadu!"
  - "Pohotová krádež, {you}!"
  - "{name} řadu dokončuje!"
streak:
  - "{name} má {fields} v řadě!"
  - "{you}, máš {fields} po sobě!"
  - "{name} jede, {fields} v kuse!"
comeback:
  - "Obrat! {name} jde do vedení."
  - "{name} dohání {points} a vede!"
  - "Krásný návrat, {you}! Vedeš."
rare_word:
  - "{word}! Smekám, {you}."
  - "{name} zná i slovo {word}!"
  - "{word}? Výborně, {you}!"
  - "{name} má vzácnost: {word}."
record_time:
  - "Rekord! {name} za {time}."
  - "{name} má nejlepší čas hry!"
  - "Blesk, {you}! Rekord hry."
own_record: ["{name} má osobní rekord!", "{you}, to je tvůj rekord!"]
off_the_mark: ["{name} boduje. Jen tak dál!", "A je to tam, {you}!", "{name} už je ve hře!"]
level: ["{name} srovnává!", "{name} dorovnává vedení."]
new_leader: ["Do vedení jde {name}.", "Teď vede {name}."]
# {name} is behind, and {rival} took the field.
encouragement:
  - "Bere {rival}. Drž se, {you}!"
  - "Bere {rival}, ale {name} má šanci."
  - "Má to {rival}. Teď ty, {you}!"
  - "Bere {rival}. {name} ještě může."
close_finish: ["To bylo těsné, jen o {points}!", "{you}, to bylo o fous!"]
consolation: ["Hlavu vzhůru, {you}, příště to může být naopak.", "Příště může vyhrát kdokoli."]
well_played: [Rád jsem vám dělal společnost., Bylo mi potěšením.]

# The end. Of these lines the first variation that has its values is said.
why_nobody: ["Nikdo nemá ani bod, takže hra nemá vítěze."]
why_joined: ["{name} má {stars} ve skupině a {points} za spojení."]
why_outscored:
  - "Spojení k výhře nestačí: {rival} má i s prémií {points}, ale {name} má ve skupině {stars}."
why_both_joined:
  - "Prémii má i {rival}, celkem {points}. Rozhoduje skupina, ve které má {name} {stars}."
why_shared: ["{names} mají stejně, {points}."]
why_scattered:
  - "{rival} má víc polí, ale počítá se jen nejlepší souvislá skupina. {name} v ní má {stars}."
why_group: ["Počítá se nejlepší souvislá skupina polí. {name} v ní má {stars}."]
honour_fastest: ["{name} má nejrychlejší odpověď hry, za {time}."]
honour_steal: ["{name} má nejlepší krádež hry, pole {field}."]
honour_rarest: ["{name} má nejvzácnější slovo hry: {word}."]
honour_best_score: ["{name} má nový osobní rekord, {points}."]
honour_streak: ["{name} má {fields} v řadě."]
honour_own_word: ["{name} boduje slovem {word}."]
honour_field: ["{name} má pole {field}."]
honour_effort: ["{name} má na kontě správné slovo {word}."]
honour_stayed: ["{names} zůstává ve hře až do konce, a to se cení."]
honour_all_stayed: ["{names} zůstávají ve hře až do konce, a to se cení."]
series_score: ["Stav série: {score}"]
series_part: ["{name} má {wins}.", "{name} na výhru čeká."]

clue:
  - "{you}, zkus pole {field}. Jedno slovo začíná na {start}."
  - "{name} má nápovědu: pole {field}, slovo začíná na {start}."
computer_says: ["{name} říká: {words}."]
