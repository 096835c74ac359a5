"""Bots, and a person at the window, play the cards that a station checks."""

from collections import Counter
from unittest.mock import patch

import pytest

from hub.engine.settings import Options
from hub.engine.setup import Check
from hub.files.deck import ANY_ROOM, default_deck
from hub.files.house import House
from hub.games.sus import events as ev
from sim.booth import Booth
from sim.direct_kit import DirectKit
from sim.evening import Evening
from tests.hub.games.sus.play import checked_deck, one_of_each_check
from tests.sim.window.desk import Desk


def checks_in(events):
    return [event for event in events if isinstance(event, ev.Checked)]


def test_bots_pass_most_checks_of_every_kind_and_miss_some():
    with Evening(
        House(deck=one_of_each_check(), options=Options(cards_per_room=25)), 12, 1, DirectKit
    ) as evening:
        results = Counter((each.kind, each.passed) for each in checks_in(evening.play().events))
    assert all(results[check, True] > results[check, False] for check in Check)
    assert any(results[check, False] for check in Check)
    assert sum(bot.confusions for bot in evening.bots.values()) == 0


def test_careless_bots_miss_even_the_riddles_whose_answers_they_know():
    riddles = tuple(card._replace(room=ANY_ROOM) for card in default_deck() if card.question)
    house = House(deck=riddles, options=Options(cards_per_room=15))
    with Evening(house, 8, 1, DirectKit, "careless") as evening:
        passed = [each.passed for each in checks_in(evening.play().events)]
    assert 0.6 < sum(passed) / len(passed) < 0.85  # sure of three in five, and a third of the guesses


def test_a_bot_can_only_guess_at_a_hosts_question_until_a_station_tells_it():
    house = House(deck=checked_deck(Check.QUESTION), options=Options(cards_per_room=20))
    with Evening(house, 12, 1, DirectKit, "sharp") as evening:
        checks = checks_in(evening.play().events)
    misses = Counter(each.player for each in checks if not each.passed)
    assert (len(misses) > 8, max(misses.values())) == (True, 1)


@pytest.mark.parametrize("check", Check)
def test_no_check_keeps_a_station_for_much_over_ten_seconds(check):
    """From stepping up to stepping away, at a bot's slowest."""
    house, stays, since = House(deck=checked_deck(check), options=Options(cards_per_room=4)), [], {}
    join, leave = Booth.join, Booth.leave

    def joined(booth, guest):
        yield from join(booth, guest)
        since[guest] = evening.clock.now

    def left(booth, guest):
        if guest in since and evening.match and evening.match.state.phase == "play":
            stays.append(evening.clock.now - since.pop(guest))
        leave(booth, guest)

    with (
        patch.multiple(Booth, join=joined, leave=left),
        Evening(house, 8, 1, DirectKit) as evening,
    ):
        assert checks_in(evening.play().events)
    assert max(stays) < 12


def test_a_person_who_follows_the_coach_passes_every_kind_of_check():
    desk = Desk(House(deck=one_of_each_check(), options=Options(cards_per_room=60)))
    desk.click("play")
    desk.wait_until(lambda: desk.sitting.evening.match)

    def passed():
        return {each.kind for each in desk.events(ev.Checked) if each.player == "Ana" and each.passed}

    desk.follow_the_coach(lambda: passed() == set(Check))
