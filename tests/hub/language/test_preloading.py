"""No tap and no alarm waits for a language's files."""

import threading

import pytest

from hub.app.service import Service
from hub.engine.actions import CallOff
from hub.files.house import House as Plan
from hub.games.catalog import GAMES
from hub.language import catalogues, languages, nouns, translator
from hub.party import commands as do
from hub.storage.journal import Journal
from tests.house import House


def files_read():
    return catalogues.translations.cache_info().misses + nouns.table.cache_info().misses


@pytest.fixture
def started_hub():
    for cached in (catalogues.translations, nouns.table, translator):
        cached.cache_clear()
    service = Service(Plan(), Journal(), None)
    service.stop()
    service.run()
    for thread in threading.enumerate():
        if thread.name == "languages":
            thread.join()


@pytest.mark.usefixtures("started_hub")
def test_a_hub_that_has_started_reads_no_more_for_any_guest_or_game():
    before = files_read()
    for game, rules in GAMES.items():
        house = House()
        guests = house.enrols(max(rules.players[0], len(languages())))
        for guest, language in zip(guests, languages(), strict=False):
            house.host(do.SetLanguage(guest.number, language))
        house.host(do.StartPractice())
        house.everyone_looks()
        house.host(CallOff())
        house.starts(game, gentle=game != "sus")
        house.everyone_looks()
        for guest in guests:
            guest.taps()
    assert files_read() == before
