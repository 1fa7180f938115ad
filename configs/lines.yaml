# What the host says in any game. It picks one variation; `brief` ones serve brief mode.
paused:
  full: ["Pauza. Až budete chtít hrát dál, řekněte „pokračuj“."]
  brief: [Pauza.]
paused_sleep: ["Počítač byl uspaný, a tak hra stojí. Až budete připraveni, řekněte „pokračuj“."]
continuing:
  full: [Hrajeme dál., Pokračujeme., Jedeme dál.]
  brief: []
microphone_lost: ["Hra stojí. {problem} Jakmile ho uslyším, budeme pokračovat."]
microphone_back: [Mikrofon už zase slyším.]
echo_remains: ["Svůj hlas z mikrofonu nedokážu odfiltrovat. Uslyším vás, jen když zrovna nemluvím."]
dialog_open: ["Hra čeká, dokud je otevřené okno."]
offer_resume: ["Máte rozehranou hru: {scores}. Chcete v ní pokračovat?"]
offer_result: ["Minulá hra skončila: {scores}. Chcete se k ní vrátit a dát odvetu?"]
objection_by: ["{name} má námitku."]
resumed:
  full: ["Pokračujeme v rozehrané hře. {scores}.", "Vítejte zpátky. {scores}."]
  brief: [Pokračujeme.]
score: ["{scores}."]
confirm_end: [Opravdu ukončit hru?]
confirm_leave: [Opravdu pro dnešek skončit?]
winner: ["Vítězí {names}!", "Vyhrává {names}!"]
winners: ["O vítězství se dělí {names}!"]
offer_rematch:
  full: [Chcete odvetu?, Dáme odvetu?]
  brief: [Odveta?]
goodbye: [Díky za hru., Díky a zase někdy.]
nothing_to_undo: [Není co vracet.]

enrol_begin:
  full: ["{name}, ať tě poznám, vyjmenuj dny v týdnu."]
  brief: ["{name}, vyjmenuj dny v týdnu."]
# What the host then listens for. Everybody knows them by heart, and they hold every Czech vowel.
enrol_words: ["Pondělí, úterý, středa, čtvrtek, pátek, sobota, neděle."]
enrol_done: [Děkuji., Mám to., Výborně.]
enrol_again: ["Neslyšel jsem dobře. Opakuj po mně, blíž k mikrofonu: {words}."]
enrol_failed: ["Hlas se mi zapamatovat nepodařilo. Budu se tedy ptát, kdo mluvil."]
voices_alike: ["{first} a {second} mají podobné hlasy. Když si nebudu jistý, zeptám se."]
