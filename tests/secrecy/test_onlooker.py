"""Until the rules reveal something, an onlooker gets the same in every deal.

`pytest tests/secrecy -s` prints how deep the comparisons went.
"""

from collections import Counter
from functools import cache

import pytest

from hub.engine.setup import Check, Luck
from hub.engine.state import later
from hub.games.killer.state import Phase as KillerPhase
from hub.games.slasher.state import Phase as SlasherPhase
from hub.games.sus import events as sus
from hub.games.sus import sabotage
from hub.games.sus.state import Phase as SusPhase
from tests.secrecy.reveals import REVEALS
from tests.secrecy.twins import Comparison, Evening, Script, compare

# Seeds that between them reach every phase. If a change to the rules loses one, try others.
SCRIPTS = (
    Script("sus", "point", 8, seed=1, killers=2),
    Script("sus", "ballot", 6, seed=4, guessing=True),
    Script("sus", "ballot", 7, seed=2, bare=True),
    Script("sus", "point", 10, seed=1, killers=2, bare=True, rules="party", sabotage=False),
    Script("sus", "ballot", 10, seed=3, killers=2, rules="party"),
    Script("killer", "point", 10, seed=2),
    Script("killer", "point", 10, seed=37),
    Script("killer", "point", 10, seed=8),
    Script("killer", "ballot", 10, seed=4),
    Script("killer", "ballot", 10, seed=2, guessing=True, options=(("detective_learns", "role"),)),
    Script("slasher", "point", 9, seed=2, second_game=True),
    Script("slasher", "ballot", 7, seed=4, steps=110, options=(("vote_on", "everyone"),)),
    Script("slasher", "ballot", 6, seed=2, guessing=True),
)
# These lead to their reveal whatever the seed: Killers press Killed until the hub acts on it.
PROVOKED = {
    "the win-check alarm": Script("sus", "point", 8, seed=1, steps=400, killers=3, calm=True),
    "an emergency": Script("sus", "point", 7, seed=1, killers=2, rules="party", calm=True),
}
SHARED_PHASES = {"deal", "count", "vote", "drum"}
PHASES = {
    "sus": set(SusPhase) - {SusPhase.ROLL_CLOSED},  # it passes in no time
    "killer": set(KillerPhase),
    "slasher": set(SlasherPhase),
}
CHOICES = {
    "sus": {
        "Done",
        "Killed",
        "Couldn't",
        "Done tag",
        "Killed tag",
        "All here",
        "haunt",
        "I was killed",
        "revived",
        "wrong room",
        *Check,
    },
    "killer": {"Poison", "Save this person", "Challenge", "Self-destruct", "Vote now", "missed turn"},
    "slasher": {"Kill", "Safe", "Propose"},
}
MISHAPS = {"peek", "menu", "time-out", "restart", "Agree", "Guess"}

compared = cache(compare)


@pytest.mark.parametrize("script", SCRIPTS, ids=str)
def test_nothing_public_depends_on_the_deal(script):
    for comparison in compared(script):
        assert comparison.leaks == {}
        soon_parted = script.rules == "party"  # by an emergency, or by the short goal
        assert len(comparison.steps) >= (30 if soon_parted else 80)
        assert comparison.passed or soon_parted
        assert all(comparison.notes.values())


@pytest.mark.parametrize("game", PHASES)
def test_the_comparisons_reach_every_phase_and_every_choice(game):
    comparisons = [each for script in SCRIPTS if script.game == game for each in compared(script)]
    steps = Counter(str(phase) for each in comparisons for phase in each.steps)
    notes = sum(sum(each.notes.values()) for each in comparisons)
    print(f"\n{game}: {len(comparisons)} pairs, {steps.total()} steps, {notes} observations: {dict(steps)}")
    assert set(steps) == SHARED_PHASES | PHASES[game]
    assert CHOICES[game] | MISHAPS <= set().union(*(each.did for each in comparisons))


def test_the_comparisons_carry_on_past_every_reveal_that_two_deals_can_share():
    """The end shows every role, and the delays of the win-check alarm and an emergency are secret luck."""
    comparisons = [each for script in SCRIPTS for each in compared(script)]
    passed = Counter(name for each in comparisons for name in each.passed)
    print(f"\n{passed.total()} reveals passed: {dict(passed)}")
    assert set(passed) == {rule.name for rule in REVEALS.values()} - {"the end", *PROVOKED}
    assert "the end" in {each.parted_by.rule.name for each in comparisons if each.parted_by}


@pytest.mark.parametrize("reveal", PROVOKED)
def test_nothing_public_tells_of_a_secret_timer_before_it_runs_out(reveal):
    script = PROVOKED[reveal]
    first = Evening(script, 0, until=reveal)
    comparison = Comparison(first, Evening(script, *first.other_deals(1, among=5), twin_of=first))
    assert (comparison.parted_by.rule.name, comparison.leaks) == (reveal, {})


@pytest.fixture
def emergencies_by_the_clock(monkeypatch):
    """A real sabotage parts two deals, so nothing after it could be compared. These come alike in all."""
    tick = sabotage.tick

    def staged(game, now, luck):
        if game.emergency:
            return tick(game, now, luck)
        if game.sabotage_at is None:
            return [sus.Sabotage(game.living_as("killer")[0], at=later(now, 21))]
        return tick(game, now, Luck(luck.public, luck.public))

    monkeypatch.setattr(sabotage, "tick", staged)


@pytest.mark.usefixtures("emergencies_by_the_clock")
@pytest.mark.parametrize("mended", [True, False])
def test_nothing_public_depends_on_who_mends_an_emergency_or_is_armed_by_one(mended, monkeypatch):
    if not mended:
        monkeypatch.setattr(sabotage, "SHARE_NEEDED", 2)  # more hands than there are
    steps = 70 if mended else 120
    script = Script("sus", "point", 9, seed=1, steps=steps, killers=2, bare=True, rules="party", calm=True)
    first = Evening(script, 0)
    other = Evening(script, *first.other_deals(1, among=5), whims=1, twin_of=first)
    comparison = Comparison(first, other)
    assert (comparison.leaks, comparison.parted_by) == ({}, None)
    assert {event.mended for event in other.events if isinstance(event, sus.EmergencyOver)} == {mended}
