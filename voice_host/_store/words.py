"""The words that tables have accepted."""

from voice_host._store.database import Database
from voice_host._words.category import name_key
from voice_host._words.czech import key


class TableWords:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, except_game: int | None = None) -> dict[str, list[str]]:
        """By category, each word once."""
        names: dict[str, str] = {}
        words: dict[str, dict[str, str]] = {}
        query = "SELECT category, word FROM words WHERE game IS NOT ? ORDER BY rowid"
        for category, word in self._database.run(query, except_game):
            name = names.setdefault(name_key(category), category)
            words.setdefault(name, {}).setdefault(key(word), word)
        return {name: list(spellings.values()) for name, spellings in words.items()}

    def add(self, category: str, word: str, game: int, round_: int) -> None:
        self._database.run("INSERT INTO words VALUES (?, ?, ?, ?)", category, word, game, round_)

    def take_back(self, game: int, rounds_kept: int) -> None:
        self._database.run("DELETE FROM words WHERE game = ? AND round > ?", game, rounds_kept)

    def remove(self, category: str, word: str) -> bool:
        with self._database.transaction():
            rows = self._database.run("SELECT rowid, category, word FROM words")
            wanted = name_key(category), key(word)
            matches = [row for row, name, text in rows if (name_key(name), key(text)) == wanted]
            for row in matches:
                self._database.run("DELETE FROM words WHERE rowid = ?", row)
        return bool(matches)
