PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE events (
        id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES games,
        type TEXT NOT NULL, data TEXT NOT NULL);
INSERT INTO "events" VALUES(1,1,'game_started','{"type": "game_started", "variant": "speed", "players": ["Dana", "Sovy", "Filip"], "first": "Dana", "board": [["pt\u00e1k*", "strom**", "ovoce*", "m\u011bsto***", "dravec**"], ["na\u0161e rodina*", "pole 6*", "pole 7*", "pole 8*", "pole 9*"], ["pole 10*", "pole 11*", "pole 12*", "pole 13*", "pole 14*"], ["pole 15*", "pole 16*", "pole 17*", "pole 18*", "pole 19*"], ["pole 20*", "pole 21*", "pole 22*", "pole 23*", "pole 24*"]], "scores": {"Dana": 0, "Sovy": 0, "Filip": 0}}');
INSERT INTO "events" VALUES(2,1,'round_started','{"type": "round_started", "letter": "*", "player": "Dana", "rolls": 1}');
INSERT INTO "events" VALUES(3,1,'field_awarded','{"type": "field_awarded", "player": "Dana", "category": "pt\u00e1k", "words": ["sova", "slav\u00edk"], "cell": 0, "stars": 1}');
INSERT INTO "events" VALUES(4,1,'round_ended','{"type": "round_ended", "letter": "*", "player": "Dana", "reason": "awarded", "awards": [{"player": "Dana", "category": "pt\u00e1k", "words": ["sova", "slav\u00edk"], "cell": 0, "stars": 1, "entries": ["sova", "slav\u00edk"], "said": ["sova", "slav\u00edk"], "learned": ["slav\u00edk"]}], "scores": {"Dana": 1, "Sovy": 0, "Filip": 0}}');
INSERT INTO "events" VALUES(5,1,'round_started','{"type": "round_started", "letter": "*", "player": "Sovy", "rolls": 2}');
INSERT INTO "events" VALUES(6,1,'field_awarded','{"type": "field_awarded", "player": "Sovy", "category": "m\u011bsto", "words": ["Praha"], "cell": 3, "stars": 3}');
INSERT INTO "events" VALUES(7,1,'round_ended','{"type": "round_ended", "letter": "*", "player": "Sovy", "reason": "awarded", "awards": [{"player": "Sovy", "category": "m\u011bsto", "words": ["Praha"], "cell": 3, "stars": 3, "entries": ["Praha"], "said": ["Praha"], "learned": []}], "scores": {"Dana": 1, "Sovy": 3, "Filip": 0}}');
INSERT INTO "events" VALUES(8,1,'round_started','{"type": "round_started", "letter": "*", "player": "Filip", "rolls": 3}');
INSERT INTO "events" VALUES(9,1,'round_undone','{"type": "round_undone", "scores": {"Dana": 1, "Sovy": 0, "Filip": 0}}');
INSERT INTO "events" VALUES(10,1,'round_started','{"type": "round_started", "letter": "*", "player": "Sovy", "rolls": 4}');
CREATE TABLE games (
        id INTEGER PRIMARY KEY, kind TEXT NOT NULL, started TEXT NOT NULL, setup TEXT NOT NULL);
INSERT INTO "games" VALUES(1,'zahour','2026-12-25T08:13:21+00:00','{"title": "\u017dahour", "game": {"variant": "speed", "players": [{"name": "Dana", "words": 2, "seconds": 10.0, "colour": "red", "members": []}, {"name": "Sovy", "words": 1, "seconds": 10.0, "colour": "blue", "members": ["Emil", "Gita"]}, {"name": "Filip", "words": 2, "seconds": 10.0, "colour": "green", "members": []}], "board": [["pt\u00e1k*", "strom**", "ovoce*", "m\u011bsto***", "dravec**"], ["na\u0161e rodina*", "pole 6*", "pole 7*", "pole 8*", "pole 9*"], ["pole 10*", "pole 11*", "pole 12*", "pole 13*", "pole 14*"], ["pole 15*", "pole 16*", "pole 17*", "pole 18*", "pole 19*"], ["pole 20*", "pole 21*", "pole 22*", "pole 23*", "pole 24*"]], "categories": {"dravec": ["sova", "sokol", "sup", "straka"], "m\u011bsto": ["Su\u0161ice", "Svitavy", "Praha", "Pardubice", "Cheb", "Chrudim", "Hodon\u00edn", "\u010c\u00e1slav"], "na\u0161e rodina": [], "ovoce": ["\u0161vestka", "sl\u00edva", "pomeran\u010d", "pap\u00e1ja", "meloun", "malina", "mandarinka"], "pole 10": ["quark 10", "quasar 10"], "pole 11": ["quark 11", "quasar 11"], "pole 12": ["quark 12", "quasar 12"], "pole 13": ["quark 13", "quasar 13"], "pole 14": ["quark 14", "quasar 14"], "pole 15": ["quark 15", "quasar 15"], "pole 16": ["quark 16", "quasar 16"], "pole 17": ["quark 17", "quasar 17"], "pole 18": ["quark 18", "quasar 18"], "pole 19": ["quark 19", "quasar 19"], "pole 20": ["quark 20", "quasar 20"], "pole 21": ["quark 21", "quasar 21"], "pole 22": ["quark 22", "quasar 22"], "pole 23": ["quark 23", "quasar 23"], "pole 24": ["quark 24", "quasar 24"], "pole 6": ["quark 6", "quasar 6"], "pole 7": ["quark 7", "quasar 7"], "pole 8": ["quark 8", "quasar 8"], "pole 9": ["quark 9", "quasar 9"], "pt\u00e1k": ["sova", "straka", "s\u00fdkora | s\u00fdkorka", "sojka", "\u0161pa\u010dek", "p\u011bnkava", "papou\u0161ek"], "strom": ["smrk", "smrk ztepil\u00fd", "smrk pichlav\u00fd", "sekvojovec", "\u0161vestka", "platan", "palma"]}, "used": ["sup"], "letters": ["*", "*", "*", "*", "*", "*", "*", "*", "*"], "timing": {"gap": 3.0, "opening": 3.0, "early": 0.5, "tie": 0.3, "round": 60.0, "choice": 3.0, "reply": 5.0}, "die": "auto", "brief": false, "first": "Dana"}, "board_name": null}');
CREATE TABLE voices (
        person TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL, print BLOB NOT NULL,
        PRIMARY KEY (person, kind));
CREATE TABLE words (
        category TEXT NOT NULL, word TEXT NOT NULL,
        game INTEGER NOT NULL REFERENCES games, round INTEGER NOT NULL);
INSERT INTO "words" VALUES('pták','slavík',1,1);
CREATE INDEX events_by_game ON events (game, id);
COMMIT;
