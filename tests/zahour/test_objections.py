"""What the table can dispute in a round, and what its ruling does."""

import pytest

from tests.zahour.games import game
from tests.zahour.referees import referee_for
from voice_host._words.heard import spread
from voice_host._zahour.rules.die import Face

BIRDS = [("Dana", ["sojka", "sýkora"])]


def heard(*lines, now=20.0, **keys):
    round_ = referee_for(game(**keys)).new_round(Face.parse("S"))
    for line in lines:
        hear(round_, line)
    round_.advance(now)
    return round_


def hear(round_, line):
    at, player, text = line.split(" ", 2)
    round_.hear(spread(text, float(at), float(at) + 0.4 * len(text.split()), player))


def awards(round_):
    outcome = round_.progress().outcome
    return [(award.player, award.words) for award in outcome.awards] if outcome else None


def texts(words):
    return [word.text for word in words]


UPHELD = {
    "a late word": (["1 Dana sojka", "5.5 Dana sýkora"], BIRDS),
    "both after the round": (["1 Emil smrk", "9 Dana sojka a sýkora"], BIRDS),
    "buried in talk": (["1 Dana sojka tu sedí na větvi a sýkora létá"], BIRDS),
    "one of them buried": (["1 Dana sojka", "2 Dana sýkora tady zpívala"], BIRDS),
    "out of turn": (["1 Emil smrk", "2 Dana sojka sýkora"], BIRDS),
    "completing another's list too early": (["1 Emil sojka", "2 Dana sýkora"], BIRDS),
    "a mistake": (["1 Dana sojka smrk"], [("Dana", ["sojka", "smrk"])]),
    "after her own mistake": (["1 Dana smrk Sušice", "2.5 Dana sojka sýkora"], BIRDS),
    "with a remark since": (["1 Dana sojka", "5.5 Dana sýkora", "7 Emil spíš"], BIRDS),
    "with an unknown remark": (["1 Dana sojka", "5.5 Dana sýkora", "7 Emil sprosťárna"], BIRDS),
    "with an entry in a remark": (
        ["1 Dana sojka", "5.5 Dana sýkora", "7 Emil smrk tu roste"],
        BIRDS,
    ),
    "with her own remark": (["1 Dana sojka", "5.5 Dana sýkora", "7 Dana sprosťárna"], BIRDS),
    "with an entry for a remark": (["1 Dana sojka", "5.5 Dana sýkora", "9 Emil švestka"], BIRDS),
    "a late title": (
        ["1 Dana naše rodina starý děda", "7 Dana sestra z Brna"],
        [("Dana", ["starý děda", "sestra z Brna"])],
    ),
}


@pytest.mark.parametrize(("lines", "expected"), UPHELD.values(), ids=UPHELD)
def test_an_upheld_answer_wins_at_once(lines, expected):
    round_ = heard(*lines)
    assert not awards(round_)
    round_.uphold(round_.disputable().words, 20.0)
    assert awards(round_) == expected


def test_a_dispute_is_the_whole_answer_with_its_moment():
    dispute = heard("1 Emil smrk", "2 Dana sojka a sýkora", "5 Filip kecáš").disputable()
    assert (texts(dispute.words), dispute.moment) == (["sojka", "sýkora"], pytest.approx(3.2))


@pytest.mark.parametrize(
    "lines",
    [
        ["1 Dana sojka sýkora", "3 Emil smrk sekvojovec"],
        ["1 Emil střílíš"],
        ["1 Emil sprosťárna"],
        ["1 Emil smrk tu roste"],
        ["1 Dana sojka sojka"],
    ],
)
def test_nothing_is_disputable_after_an_award_or_in_a_remark(lines):
    assert heard(*lines).disputable() is None


def test_a_click_on_a_word_in_talk_counts_its_whole_answer():
    round_ = heard("1 Dana sojka už přece byla a smrk a sýkora taky")
    answer = round_.answer_of(round_.tokens()[0])
    assert texts(answer) == ["sojka", "sýkora"]
    round_.uphold(answer, 20.0)
    assert awards(round_) == BIRDS


def test_a_list_that_is_still_short_goes_on_from_the_ruling():
    round_ = heard("1 Dana sojka", "5.5 Dana sýkora", words=3)
    round_.uphold(round_.disputable().words, 20.0)
    progress = round_.progress()
    assert (progress.outcome, progress.holder, progress.deadline) == (None, "Dana", 23.0)
    hear(round_, "22 Dana špaček")
    round_.advance(23)
    assert awards(round_) == [("Dana", ["sojka", "sýkora", "špaček"])]


def test_an_upheld_answer_of_two_fields_lets_her_choose():
    round_ = heard("1 Dana sova", "5.5 Dana straka")
    round_.uphold(round_.disputable().words, 20.0)
    assert round_.progress().choosing
    hear(round_, "21 Dana ptáky")
    round_.advance(22)
    assert [award.cell for award in round_.progress().outcome.awards] == [0]


def test_in_a_timed_round_a_late_answer_is_upheld_too():
    round_ = heard("12 Dana sojka sýkora", variant="timed")
    round_.uphold(round_.disputable().words, 20.0)
    assert awards(round_) == BIRDS


def test_a_recordings_ruling_names_its_word_by_the_count_of_words_before_it():
    round_ = heard("1 Dana no tak mám to sojka a smrk")
    round_.rulings.upheld[6] = 5.0
    assert awards(round_) == [("Dana", ["sojka", "smrk"])]


def test_words_with_no_field_are_pointed_out_while_one_has_no_lexicon():
    assert texts(heard("1 Dana starý děda", "3 Dana sestra z Brna", now=5).unplaced()) == [
        "starý děda",
        "sestra z Brna",
    ]
    assert heard("1 Dana sestra z Brna", now=5).unplaced() == ()
    assert heard("1 Dana sojka", "2 Dana strýc", now=3).unplaced() == ()
