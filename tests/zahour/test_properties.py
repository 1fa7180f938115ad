"""What holds in any game, whatever is said."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.zahour.games import WORDS, game
from voice_host._base.document import from_data
from voice_host._words.czech import ALPHABET, key
from voice_host._words.heard import HeardWord, spread
from voice_host._words.library import Library
from voice_host._zahour.files.boards import Boards
from voice_host._zahour.files.changes import parse_change
from voice_host._zahour.files.events import change_event
from voice_host._zahour.files.faces import die_faces
from voice_host._zahour.files.gamefile import parse_game
from voice_host._zahour.play.vocabulary import board_categories
from voice_host._zahour.rules.die import Face, roll, roll_for_start
from voice_host._zahour.rules.progress import NO, YES, Ask, Award, Outcome, Reason
from voice_host._zahour.rules.referee import Referee
from voice_host._zahour.rules.state import RoundEnded, RoundUndone, State

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=120)

NAMES = ["Dana", "Emil", "Filip"]
TEXTS = [
    *(entry.split(" | ")[0] for entries in WORDS.values() for entry in entries),
    *WORDS,
    *("slavík", "strýc", "sýkorka", "no počkej", "to už bylo"),
]
lines = st.tuples(st.floats(0, 4), st.sampled_from([*NAMES, None]), st.sampled_from(TEXTS))
rounds = st.tuples(
    st.sampled_from(["S", "S", "P", "*"]), st.lists(lines, max_size=10), st.booleans()
)
tables = st.fixed_dictionaries(
    {"variant": st.sampled_from(["speed", "timed"]), "words": st.integers(1, 3)}
)


def start(**keys):
    rules = parse_game(from_data(game(**keys)), Boards(Library([]), Random(0))).settings
    return Referee(State(rules, NAMES[0]), board_categories(rules, Library([]), {}))


def decide(referee, letter, said, agreeable, stepwise=False):
    round_ = referee.new_round(Face.parse(letter))

    def outcome():
        while question := round_.progress().question:
            replies = {Ask.VOTE: YES if agreeable else NO, Ask.WHOSE: NAMES[1], Ask.FIELD: ""}
            round_.rulings.replies[question.key] = replies[question.kind]
        return round_.progress().outcome

    moment = 0.0
    for pause, speaker, text in said:
        moment += pause + 0.01
        round_.advance(moment - 0.005)
        if stepwise and outcome():
            return RoundEnded(round_.face, round_.player, outcome())
        round_.hear(spread(text, moment, moment + 0.01, speaker))
        moment += 0.01
    round_.close()
    assert outcome(), "silence must decide every round"
    return RoundEnded(round_.face, round_.player, outcome())


def states(table, script):
    referee = start(**table)
    for round_ in script:
        before, change = referee.state, decide(referee, *round_)
        referee = Referee(before.after(change), referee.categories)
        yield before, change, referee.state


@seeded
@given(tables, st.lists(rounds, min_size=1, max_size=8))
def test_no_word_wins_twice_and_a_field_has_one_owner(table, script):
    *_, (_, _, state) = states(table, script)
    cells = [award.cell for award in state.awards]
    assert len(cells) == len(set(cells))
    # Within one round, tied players may both say a word: it is used only once all lists end.
    words = Counter(
        word
        for round_ in state.rounds
        for word in {key(word) for award in round_.outcome.awards for word in award.words}
    )
    assert set(words.values()) <= {1}


@seeded
@given(tables, st.lists(rounds, max_size=6))
def test_an_award_has_enough_words_of_the_letter_by_a_player_who_may_speak(table, script):
    for before, change, _ in states(table, script):
        for award in change.outcome.awards:
            assert len(set(award.words)) == len(award.words) >= table["words"]
            assert all(map(change.face.admits, award.said))
            assert table["variant"] == "speed" or award.player == before.on_turn.name


@seeded
@given(tables, st.lists(rounds, max_size=6))
def test_undo_restores_the_state_and_a_stored_round_is_the_same_round(table, script):
    for before, change, after in states(table, script):
        assert after.after(RoundUndone()) == before
        assert (
            parse_change(from_data(change_event(change, before.settings.board).to_data()), before)
            == change
        )


@seeded
@given(tables, rounds)
def test_a_verdict_given_early_is_the_one_that_all_the_words_give(table, round_):
    referee = start(**table)
    assert decide(referee, *round_, stepwise=True) == decide(referee, *round_)


@settings(seeded, max_examples=30)
@given(st.sampled_from([5, 8]), st.randoms(use_true_random=False))
def test_every_game_ends_before_fields_or_cards_run_out(size, dice):
    state = start(size=size).state
    while not state.end:
        award = Award(dice.choice(NAMES), dice.choice(state.open_cells))
        state = state.after(RoundEnded(Face(()), NAMES[0], Outcome(Reason.AWARDED, (award,))))
    assert max(Counter(state.owners.values()).values()) <= state.settings.board.cards
    assert {state.scores[name] for name in state.winners} == {max(state.scores.values())}


def test_a_false_start_does_not_bury_the_word():
    round_ = start(words=1).new_round(Face.parse("S"))
    round_.hear(
        (HeardWord("se", 1, 1.2, "Dana", doubtful=True), HeardWord("sekvojovec", 1.2, 2, "Dana"))
    )
    round_.close()
    assert [award.words for award in round_.progress().outcome.awards] == [["sekvojovec"]]


def test_the_die_has_twenty_faces_that_cover_the_alphabet():
    faces = die_faces([])
    assert len(faces) == 20
    assert sorted(letter for face in faces for letter in face.letters) == sorted(ALPHABET)
    assert {"J L", "H CH", "*"} <= set(map(str, faces))


def test_a_face_that_nothing_answers_is_rolled_again_but_not_forever():
    referee, faces = (
        start(fields=["pták*"], lexicons={"pták": ["sova", "sup", "kos"]}),
        die_faces([]),
    )
    rolled = {str(roll(faces, Random(seed), referee.answerable)) for seed in range(12)}
    assert rolled == {"S", "Q U", "*"}
    assert roll(faces, Random(0), lambda face: False) in faces


@seeded
@given(st.integers())
def test_the_letter_nearest_the_start_of_the_alphabet_begins(seed):
    first, rolls = roll_for_start(NAMES, die_faces([]), Random(seed))
    places = {name: ALPHABET.index(face.letters[0]) for name, face in rolls.items()}
    assert all(places[first] < place for name, place in places.items() if name != first)
