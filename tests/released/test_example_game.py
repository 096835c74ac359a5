"""The first release's example game as its page had it, with an option, a bot and a coach of that time."""

import dataclasses
import json
import re
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest
from click.testing import CliRunner

from hub.files.house import House as Plan
from hub.games import Choice, Prompt, setup
from hub.games.catalog import GAMES
from hub.games.game import EVERY_GAME, YES_NO, Setting
from hub.storage import record
from hub.story.awards import for_most
from hub.story.chronicle import Chronicle
from hub.story.telling import CHRONICLES, story_of
from sim.bots import BOTS, Bot
from sim.bots.reading import Confused, after
from sim.command import USUAL_PLAYERS, command
from sim.direct_kit import DirectKit
from sim.evening import Evening
from sim.kit import Kit
from sim.window.coach import Coach, wait
from sim.window.sitting import COACHES, Sitting
from tests.house import House, fits

PAGE = Path(__file__).with_name("adding-a-game.md").read_text(encoding="utf-8")
GAME, TEST = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def example(monkeypatch):
    names = {"__name__": __name__}
    exec(GAME, names)
    monkeypatch.setitem(GAMES, "bluff", names["BLUFF"])
    return names


def talking(**options):
    house = House()
    house.starts("bluff", players=5, roles={"Ana": "bluffer"}, dealt={"word": "Moon"}, **options)
    house.everyone_looks()
    return house


def test_the_pages_own_test_passes():
    example = {"House": House}
    exec(TEST, example)
    example["test_the_bluffer_wins_by_guessing_the_word"]()


@pytest.mark.parametrize("vote", ["point", "ballot"])
@pytest.mark.parametrize(("out", "winner"), [("Ana", "friends"), ("Ben", "bluffer"), (None, "bluffer")])
def test_it_is_played_to_a_win_by_either_way_of_voting(vote, out, winner):
    house = talking(vote=vote)
    assert [house[name].taps().peeks() for name in ("Ana", "Ben")] == ["You are the BLUFFER.", "Moon"]
    house.votes(out)
    assert house.view.match.winner == winner
    assert all(map(fits, house.scenes))


def test_only_the_bluffers_guess_counts():
    house = talking()
    assert not house["Ben"].taps().presses("Guess").picks("Moon").refused
    assert house.phase == "talk"
    house["Ana"].taps().presses("Guess").picks("Zoo")
    assert house.notice.detail == "The Bluffer guessed wrong."


def test_the_kit_supplies_resuming_leaving_and_the_story():
    house = talking()
    house.restart_hub()
    assert (house.phase, house.state.word) == ("talk", "Moon")
    house["Ana"].leaves()
    story = story_of(record.dump(house.party.match.events), GAMES)
    assert story.headline == "The Friends win"
    assert "The word is Moon." in [beat.text for beat in story.beats]


def test_its_chronicle_words_its_awards_as_the_kits_own_did(monkeypatch):
    class BluffChronicle(Chronicle):
        def awards(self):
            return [
                *for_most(self.say("Top Killer"), Counter(Ana=2, Ben=2, Cleo=1), self.say("# kill(s)")),
                *for_most("Chatterbox", Counter(Dev=1), "# hint(s)"),
                *for_most("Bore", Counter(Dev=1), "# hint(s)", at_least=2),
            ]

    monkeypatch.setitem(CHRONICLES, "bluff", BluffChronicle)
    house = talking(gentle=True)
    house["Ana"].leaves()
    assert story_of(record.dump(house.party.match.events)).awards == (
        ("Top Trickster", ("Ana", "Ben"), "2 tags each"),
        ("Chatterbox", ("Dev",), "1 hint"),
    )


def test_each_place_to_register_exists():
    places = re.findall(r"^\| `(\w+)` in `([\w/.]+)\.py`", PAGE, re.MULTILINE)
    assert len(places) == 8
    for name, path in places:
        module = import_module(path.replace("/", ".").removesuffix(".__init__"))
        assert isinstance(getattr(module, name), dict), name


def test_the_places_to_register_still_hold_the_kits_own_games():
    assert dict(USUAL_PLAYERS) == {"sus": 12, "killer": 10, "slasher": 6}
    for table, kind in ((BOTS, "Bot"), (COACHES, "Coach"), (CHRONICLES, "Chronicle")):
        names = {key: each.__name__ for key, each in table.items()}
        assert names == {key: key.title() + kind for key in ("sus", "killer", "slasher")}


def test_so_does_one_that_is_a_programs_only_import():
    code = "from sim.bots import BOTS; BOTS['sus']"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)


def test_an_option_is_a_field_of_options_offered_by_a_setting(example, monkeypatch):
    class Options(setup.Options, frozen=True, kw_only=True):
        long_talk: bool = True

    def apply(game, event):
        if isinstance(event, example["Talk"]):
            game.enter("talk", event.t, seconds=120 if game.options.long_talk else 60)
        return game

    def seconds_of_talk(house):
        house.starts("bluff", players=5)
        house.everyone_looks()
        return house.state.deadline - house.state.since

    monkeypatch.setattr("hub.games.game.Options", Options)  # as if the field had been added to the file
    settings = (*EVERY_GAME, Setting("long_talk", "Long talk", YES_NO))
    monkeypatch.setitem(GAMES, "bluff", dataclasses.replace(GAMES["bluff"], settings=settings, apply=apply))
    assert seconds_of_talk(House()) == 120

    house = House(game="bluff")
    ana, *_ = house.enrols(5)
    ana.taps().presses("Options").picks("Long talk").presses("No")
    assert seconds_of_talk(house) == 60


class BluffBot(Bot):
    """It reads English, as every bot did."""

    def learn(self, peek: str):
        self.role = "bluffer" if peek.startswith("You are the BLUFFER") else "friend"

    def play(self, view):
        if view.phase == "talk" and self.role == "bluffer":
            yield 5.0
            yield from self.visit(self._guess)

    def _guess(self, booth, page):
        if not page.text.startswith("Only the Bluffer") or "Guess" not in page.buttons:
            raise Confused(page.text)
        page = yield from self.choose(booth, page, "Guess")
        if "Moon" not in page.text or after(page, "Which") != "word?":
            raise Confused(page.text)
        yield from self.choose(booth, page, "Moon")


@pytest.mark.parametrize("kit", [Kit, DirectKit])
def test_its_bot_plays_by_the_words_on_the_screen(monkeypatch, kit):
    monkeypatch.setitem(BOTS, "bluff", BluffBot)
    reasons = set()
    for seed in range(12):
        with Evening(Plan(game="bluff"), 4, seed, kit) as evening:
            state = evening.play().state
        assert state.end.reason == ("right" if state.word == "Moon" else "wrong")
        reasons.add(state.end.reason)
    assert reasons == {"right", "wrong"}


def test_its_bot_finds_a_button_in_the_gentle_wording(example, monkeypatch):
    def prompt(game, visit):
        kill = Choice(game.say("Kill"), example["Guess"](visit.player, game.word))
        return Prompt("Well?", (kill,)) if game.phase == "talk" else None

    class Striker(BluffBot):
        def _guess(self, booth, page):
            assert page.buttons[0] == "Tag"
            yield from self.choose(booth, page, self.say("Kill"))

    monkeypatch.setitem(GAMES, "bluff", dataclasses.replace(GAMES["bluff"], prompt=prompt))
    monkeypatch.setitem(BOTS, "bluff", Striker)
    with Evening(Plan(game="bluff", options=setup.Options(gentle=True)), 4, 1, DirectKit) as evening:
        assert evening.play().state.end.reason == "right"


def test_the_command_plays_it_with_its_usual_players(monkeypatch, tmp_path):
    monkeypatch.setitem(BOTS, "bluff", BluffBot)
    monkeypatch.setitem(USUAL_PLAYERS, "bluff", 7)
    rooms = "".join(f'[[rooms]]\nname = "{name}"\n' for name in ("Hallway", "Kitchen", "Bedroom"))
    (tmp_path / "house.toml").write_text(f'game = "bluff"\n{rooms}')
    flags = ["--house", str(tmp_path), "--headless", "--record", str(tmp_path / "record")]
    assert "The word is" in CliRunner().invoke(command, flags, catch_exceptions=False).stdout
    start = json.loads((tmp_path / "record").read_bytes().splitlines()[0])
    assert (start["game"], len(start["players"])) == ("bluff", 7)


def test_its_coach_advises_the_person_in_the_window(monkeypatch):
    class BluffCoach(Coach):
        def advise_game(self):
            return wait(self.say("Hint, {name}.", name=self.name))

    monkeypatch.setitem(BOTS, "bluff", BluffBot)
    monkeypatch.setitem(COACHES, "bluff", BluffCoach)
    with Evening(Plan(game="bluff"), 4, 1, Kit) as evening:
        sitting = Sitting(evening, play=True)
        evening.clock.run(20)
        assert sitting.advice().text == "Hint, Ana."
        monkeypatch.setattr(type(sitting.coach.seat), "page", object())
        advice = sitting.coach.hold(2, "to guess", "Tap.")
        assert advice.text == "Press and hold the right button to guess."
