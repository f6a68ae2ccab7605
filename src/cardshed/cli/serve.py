"""`cardshed serve`."""

import logging
import os
import re
import sys
import threading
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cardshed.cli.options import BAD_COMMAND_LINE, BotPaceOption, chosen_language, fail
from cardshed.engine.refusal import excerpt
from cardshed.text.catalogue import say

if TYPE_CHECKING:
    from cardshed.games.guests import Guest
    from cardshed.web.server import Addresses


def serve(
    host: Annotated[
        str, typer.Option(envvar="CARDSHED_HOST", metavar="H", help="The address to listen on.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(
            envvar="CARDSHED_PORT",
            metavar="P",
            min=0,
            max=65535,
            help="By default the one last used, or else a free one.",
        ),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="CARDSHED_DATA",
            metavar="DIR",
            help="Where tables are kept. By default, your data folder.",
        ),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            envvar="CARDSHED_DATABASE",
            metavar="URL",
            help="postgresql://… to share tables between nodes. By default, SQLite in --data.",
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="CARDSHED_NO_BROWSER", help="Open no browser.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="CARDSHED_PUBLIC_URL",
            metavar="URL",
            help="The address for links and QR codes, such as https://cards.example.",
        ),
    ] = None,
    trust_proxy: Annotated[
        str | None,
        typer.Option(
            envvar="CARDSHED_TRUST_PROXY",
            metavar="ADDRESSES",
            help="Believe X-Forwarded-For and -Proto from these addresses or networks (A,B,…).",
        ),
    ] = None,
    metrics: Annotated[
        bool,
        typer.Option("--metrics", envvar="CARDSHED_METRICS", help="Serve Prometheus at /metrics."),
    ] = False,
    address_limits: Annotated[
        float,
        typer.Option(
            envvar="CARDSHED_ADDRESS_LIMITS",
            metavar="FACTOR",
            min=0.1,
            help="Multiply the limits on each address, for a crowd behind one.",
        ),
    ] = 1.0,
    keep_days: Annotated[
        str | None,
        typer.Option(
            envvar="CARDSHED_KEEP_DAYS",
            metavar="N",
            help="Delete a table and its games after N idle days. 'forever' keeps those with a "
            "finished game. By default 30 with --public-url or PostgreSQL, and otherwise forever.",
        ),
    ] = None,
    bot_pace: BotPaceOption = 1.0,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            envvar="CARDSHED_BOT",
            metavar="MODULE:FUNCTION",
            help="Offer a bot of your own in the lobby. May be given many times.",
        ),
    ] = None,
) -> None:
    """Run the table, for everyone on this network to join."""
    from cardshed.files.disk import data_folder
    from cardshed.games.guests import GuestFailed
    from cardshed.live.guest_pool import GuestPool
    from cardshed.web.server import CannotServe, Options, run

    if metrics and find_spec("prometheus_client") is None:
        fail('--metrics needs the extra "metrics". In a clone: pip install ".[metrics]"')
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("cardshed").setLevel(logging.INFO)
    guest_pool = GuestPool(map(_checked_bot, bots or []))
    options = Options(
        host,
        port,
        data_folder(data),
        database,
        _checked_url(public_url) if public_url else None,
        trust_proxy,
        metrics,
        address_limits,
        bot_pace,
        keep_days=None if keep_days is None else _checked_days(keep_days),
        guest_pool=guest_pool,
    )
    try:
        guest_pool.start()
        run(options, lambda addresses, days: _welcome(addresses, days, open_browser=not no_browser))
    except CannotServe as error:
        fail(str(error))
    except GuestFailed as error:
        fail(str(error), BAD_COMMAND_LINE)
    finally:
        guest_pool.close()


def _checked_bot(name: str) -> "Guest":
    from cardshed.api.entrants import FunctionBot
    from cardshed.games.guests import names_guest

    if not names_guest(name):
        fail(
            f"--bot takes MODULE:FUNCTION, such as mine:choose, and not “{excerpt(name)}”."
            " The levels are always offered.",
            BAD_COMMAND_LINE,
        )
    return FunctionBot(name.strip())


def _checked_days(typed: str) -> int | Literal["forever"]:
    days = typed.strip().lower()
    if days == "forever":
        return "forever"
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}", days):
        fail("--keep-days takes a whole number of days, 1 or more, or forever.", BAD_COMMAND_LINE)
    return int(days)


def _checked_url(url: str) -> str:
    plain = url.strip().lower().removesuffix("/")
    if not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?", plain):
        fail("--public-url takes an address with no path: https://cards.example", BAD_COMMAND_LINE)
    return plain


def _welcome(addresses: "Addresses", keep_days: int | None, open_browser: bool) -> None:
    import webbrowser

    import segno

    lang = chosen_language(None)
    if addresses.for_guests:
        first, *others = addresses.for_guests
        if sys.stdout.encoding.lower().startswith("utf"):
            segno.make(first, micro=False).terminal(compact=True, border=2)
        print(say(lang, "serve-guests", url=first))
        if others:
            print(say(lang, "serve-other-addresses", urls="  ".join(others)))
    print(say(lang, "serve-own" if addresses.for_guests else "serve-own-only", url=addresses.own))
    double_clicked = getattr(sys, "frozen", False) and not sys.argv[1:]
    if keep_days:
        print(say(lang, "serve-stop-days", days=keep_days), flush=True)
    else:
        print(say(lang, "app-stop" if double_clicked else "serve-stop"), flush=True)
    # Without a display, `webbrowser` would start a text browser in this terminal.
    has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {
        *os.environ
    }
    if open_browser and has_display:
        threading.Thread(target=webbrowser.open, args=[addresses.own], daemon=True).start()
