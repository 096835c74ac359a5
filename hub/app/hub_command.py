"""`roomcard hub`."""

import ipaddress
import logging
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import click

from hub.app.address_watch import AddressWatch
from hub.app.commentary import Commentary
from hub.app.host_routes import WORKER_COMMAND, host_routes, won_story_path
from hub.app.house_option import house_path_option, read_or_explain
from hub.app.power_cycles import after_a_short_run
from hub.app.service import Service
from hub.app.tv_feed import tv_feed
from hub.app.whereabouts import whereabouts
from hub.editing.store import HouseStore
from hub.engine.words import msg
from hub.errors import KitError
from hub.games.catalog import GAMES
from hub.host import server
from hub.host.address import reachable_at
from hub.host.worker import Worker
from hub.party.commands import RecoverControls
from hub.party.view import PartyView
from hub.stations.browser.server import StationServer
from hub.stations.mqtt.broker import Broker, NoMosquitto
from hub.stations.mqtt.mdns import answering_for
from hub.storage import journal
from hub.storage.key import default_data_dir, key_path, load_or_create_key
from hub.tv import voices
from hub.tv.remote import Tv
from room_node.wire import link
from room_node.wire.credentials import HUB_USER, Login, login_for
from room_node.wire.own_wifi import HUB_ADDRESS, OwnWifi, own_wifi_for
from room_node.wire.watchdog import Watchdog

TV_COMMAND = (sys.executable, "-m", "hub.app.tv_process")
NO_MOSQUITTO = msg(
    "Phones and tablets can be stations. Pi and Pico stations would need Mosquitto on the hub: "
    "run “{install}”, then start the hub again."
)
BROKER_FAILED = msg("Phones and tablets can be stations, but Pi and Pico stations can't connect. {why}")

log = logging.getLogger("hub")


def _address(_context: object, _option: object, text: str | None) -> tuple[str, int] | None:
    try:
        return None if text is None else link.parse_address(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from error


def _own_address(_context: object, _option: object, text: str) -> str:
    try:
        return str(ipaddress.ip_address("127.0.0.1" if text == "localhost" else text))
    except ValueError as error:
        raise click.BadParameter(
            f"{text[:80]!r} is not an IP address. Give one of this computer's, or 0.0.0.0 for all."
        ) from error


@click.command("hub")
@house_path_option
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=default_data_dir,
    metavar="DIR",
    help="The folder for the journal, and for the kit's key if none is beside the house file. "
    "[default: roomcard, in your data folder]",
)
@click.option(
    "--bind",
    default="0.0.0.0",
    show_default=True,
    metavar="ADDRESS",
    callback=_own_address,
    help="The IP address to listen on.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=link.DEFAULT_PORT,
    show_default=True,
    help="The port of the hub's own broker; 0 picks a free one.",
)
@click.option(
    "--broker",
    metavar="HOST:PORT",
    callback=_address,
    help="Use a broker of your own instead of starting Mosquitto. "
    "ROOMCARD_MQTT_USER and ROOMCARD_MQTT_PASSWORD replace the hub's usual login.",
)
@click.option(
    "--web-port",
    type=click.IntRange(0, 65535),
    default=server.DEFAULT_PORT,
    show_default=True,
    help="The port of the host's page; 0 picks a free one.",
)
@click.option("--headless", is_flag=True, help="Run with no TV and no sound.")
def command(
    house_path: Path | None,
    data: Path,
    bind: str,
    port: int,
    web_port: int,
    broker: tuple[str, int] | None,
    headless: bool,
    *,
    on_ready: Callable[[server.HostServer], None] = lambda page: None,
    needs_its_broker: bool = True,
) -> None:
    """Run the hub: the lobby, the games and the broker. A game that was under way comes back paused."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    link.log.setLevel(logging.ERROR)  # the service says the same in the hub's words
    if house_path:
        read_or_explain(house_path)  # before anything is made in the data folder
    watchdog = Watchdog()  # before the broker and the TV start
    with ExitStack() as stack:
        book = stack.enter_context(closing(journal.Journal(data / journal.FILE)))
        store = HouseStore(house_path, data, GAMES, book.edits())
        house, is_new = store.house, book.lobby() is None
        key = load_or_create_key(key_path(house.folder, data))
        login = login_for(key, HUB_USER)
        own, no_broker = None, ""
        if broker is None:
            try:
                own = stack.enter_context(Broker(data / "broker", bind, port, key, house.stations))
                broker = own.address
            except NoMosquitto as missing:
                no_broker = NO_MOSQUITTO(install=missing.install)
                log.info("%s", no_broker)
            except KitError as error:
                if needs_its_broker:
                    raise
                no_broker = BROKER_FAILED(why=error.message)
                log.warning("%s", no_broker)
        elif user := os.environ.get("ROOMCARD_MQTT_USER"):
            login = Login(user, os.environ.get("ROOMCARD_MQTT_PASSWORD", ""))
        service = Service(house, book, broker, login)
        store.attach(service.hub.party, service.submit, service.ask)
        for line in whereabouts(data, store.path, is_new=is_new):
            log.info("%s", line)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: service.stop())
        store.watchers.append(service.admit)
        if own:
            store.watchers.append(lambda new: own.admit(new.stations))
            stack.enter_context(answering_for(house, partial(reachable_at, bind)))
            log.info("The broker is listening on %s, port %d.", bind, own.port)
        wifi = own_wifi_for(key) if house.own_wifi else None
        if not headless and stack.enter_context(after_a_short_run(data)):
            log.info("The power was cut just after the last start, so the TV offers the host's controls.")
            service.submit(RecoverControls())
        _serve(
            service,
            store,
            watchdog,
            book,
            data,
            key,
            wifi,
            bind,
            web_port,
            headless=headless,
            no_broker=no_broker,
            on_ready=on_ready,
        )


def _serve(
    service: Service,
    store: HouseStore,
    watchdog: Watchdog,
    book: journal.Journal,
    data: Path,
    key: bytes,
    wifi: OwnWifi | None,
    bind: str,
    web_port: int,
    *,
    headless: bool,
    no_broker: str,
    on_ready: Callable[[server.HostServer], None],
) -> None:
    """Run with all that shows the public view: the host's page, the log and the TV."""
    hub, worker = service.hub, Worker(WORKER_COMMAND)
    tv_command = (*TV_COMMAND, str(data.absolute() / voices.FOLDER))
    tv = Tv(tv_command, on_recovery_key=lambda: service.submit(RecoverControls()))
    with ExitStack() as stack:
        page = server.HostServer(
            bind,
            web_port,
            server.host_token(key),
            hub.party.games,
            lambda: hub.view,
            lambda: hub.party.played(time.monotonic()),
            service.submit,
            preferred_address=HUB_ADDRESS if wifi else None,
            tv_trouble=lambda: tv.trouble,
            no_broker=no_broker,
            offer=lambda: hub.party.pairing.offer,
            access=lambda: hub.party.access._replace(tv_code="") if headless else hub.party.access,
            store=store,
            in_front=partial(StationServer, hub.browsers, service.enqueue, lambda: hub.view.wording),
            routes=host_routes(lambda: hub.view, lambda: hub.party.house, data, key, worker, store),
        )
        stack.enter_context(page)
        stack.enter_context(store.watching())
        stack.callback(worker.close)  # first, so that no request is left waiting for it

        def show_on_tv(view: PartyView) -> None:
            tv.show(tv_feed(hub.party, view, watch.address, wifi, won_story_path(hub.party, book, key)))

        def follow_the_address() -> None:
            log.warning("The hub's address is now %s.", watch.address)
            _print_link(page)
            service.enqueue(lambda _now: show_on_tv(hub.view))

        _print_link(page)
        watch = stack.enter_context(AddressWatch(lambda: page.address, follow_the_address))
        hub.watchers.append(Commentary())
        if not headless:
            stack.enter_context(tv)
            hub.watchers.append(show_on_tv)
        for watcher in hub.watchers:
            watcher(hub.view)
        on_ready(page)
        service.run(watchdog)


def _print_link(page: server.HostServer) -> None:
    click.echo(f"The host's page: {page.url}")  # not in the log, which may be shared: it has the token
