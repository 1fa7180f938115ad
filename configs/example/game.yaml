# The game of `voice-host replay --example`. Its speech is synthetic: script/make-example
# makes it with Festival and the Czech voices dita and machac.
variant: timed
players: [Alena, Bořek]
board: základní
rounds:
  - {letter: V W, audio: round-1.ogg}
  - {letter: J L, audio: round-2.ogg}
  - {letter: M, audio: round-3.ogg}
  - {letter: N, audio: round-4.ogg}  # only talk
  - {letter: P, audio: round-5.ogg}
  - {letter: K, audio: round-6.ogg}  # the second word comes too late
  - {letter: X Y Z, audio: round-7.ogg}
  - {letter: T, audio: round-8.ogg}
  - {letter: F G, audio: round-9.ogg}
