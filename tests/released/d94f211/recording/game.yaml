format: 1
variant: speed
players:
- name: Dana
  words: 2
  seconds: 10.0
  colour: red
  members: []
- name: Emil
  words: 2
  seconds: 10.0
  colour: blue
  members: []
board:
- [ovoce*, pták*, město*, pole 3*, pole 4*]
- [pole 5*, pole 6*, pole 7*, pole 8*, pole 9*]
- [pole 10*, pole 11*, pole 12*, pole 13*, pole 14*]
- [pole 15*, pole 16*, pole 17*, pole 18*, pole 19*]
- [pole 20*, pole 21*, pole 22*, pole 23*, pole 24*]
categories:
  ovoce: [pomeranč, papája]
  pták: [kos, kukačka]
  město: [Praha, Pardubice]
  pole 3: [quark 3, quasar 3]
  pole 4: [quark 4, quasar 4]
  pole 5: [quark 5, quasar 5]
  pole 6: [quark 6, quasar 6]
  pole 7: [quark 7, quasar 7]
  pole 8: [quark 8, quasar 8]
  pole 9: [quark 9, quasar 9]
  pole 10: [quark 10, quasar 10]
  pole 11: [quark 11, quasar 11]
  pole 12: [quark 12, quasar 12]
  pole 13: [quark 13, quasar 13]
  pole 14: [quark 14, quasar 14]
  pole 15: [quark 15, quasar 15]
  pole 16: [quark 16, quasar 16]
  pole 17: [quark 17, quasar 17]
  pole 18: [quark 18, quasar 18]
  pole 19: [quark 19, quasar 19]
  pole 20: [quark 20, quasar 20]
  pole 21: [quark 21, quasar 21]
  pole 22: [quark 22, quasar 22]
  pole 23: [quark 23, quasar 23]
  pole 24: [quark 24, quasar 24]
used: []
letters: [P, K, P]
timing: {gap: 3.0, opening: 3.0, early: 0.5, tie: 0.3, round: 60.0, choice: 3.0, reply: 5.0}
die: auto
brief: false
first: Dana
engine: whisper
rounds:
- voices:
    Dana: [game-001-voice.npy]
    Emil: [game-002-voice.npy]
- letter: P
  audio: game-003-round.flac
  rulings:
    replies: {}
    speakers: {}
    upheld: {}
- letter: K
  audio: game-004-round.flac
  rulings:
    replies: {}
    speakers: {}
    upheld: {}
