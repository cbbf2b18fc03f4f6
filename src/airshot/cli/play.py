"""`airshot` and `airshot play`. The graphics libraries are imported once the server is starting."""

import sys
from argparse import Namespace
from contextlib import closing
from math import inf
from pathlib import Path

from airshot.cli.arguments import DEFAULT_MODE, DEFAULT_SKILL
from airshot.cli.output import warn, warn_about
from airshot.client.menu.plan import Plan
from airshot.client.session import Session
from airshot.content.levels import load_level
from airshot.content.modes import load_mode
from airshot.content.setup import default_bots, load_schedule
from airshot.core.errors import InputError
from airshot.server import DEFAULT_PORT
from airshot.server.address import parse_address
from airshot.server.local import LocalServer

_NAME = "Player"


def open_game(arguments: Namespace) -> int:
    from airshot.client.window import has_display

    if not has_display():
        from airshot.cli.sim import demo_match

        print("airshot: there is no display, so bots will play a match unseen", file=sys.stderr)
        return demo_match()
    from airshot.client.app import App

    with closing(App(_plan(_NAME))) as app:
        app.run()
    return 0


def play(arguments: Namespace) -> int:
    name = arguments.name or _NAME
    with closing(_session(arguments, name)) as session:
        from airshot.client.render.photo import save_png
        from airshot.client.window import has_display

        if has_display():
            from airshot.client.app import App

            with closing(App(_plan(name), session)) as app:
                app.run(inf if arguments.seconds is None else arguments.seconds)
                picture = app.last_picture() if arguments.screenshot else None
        elif arguments.seconds is None:
            raise InputError("there is no display; add --seconds and --screenshot for a picture")
        else:
            from airshot.client.unseen import play_unseen

            picture = play_unseen(session, arguments.seconds)
    if picture and arguments.screenshot:
        save_png(picture, Path(arguments.screenshot))
    return 0


def _session(arguments: Namespace, name: str) -> Session:
    if arguments.connect is not None:
        own = [] if arguments.map is None else [load_level(arguments.map)]
        return Session(parse_address(arguments.connect), name, *own)
    mode = load_mode(arguments.mode, arguments.set)
    bots = default_bots(mode, 1) if arguments.bots is None else arguments.bots
    server = LocalServer(arguments.map, arguments.mode, arguments.set, bots, arguments.skill)
    try:
        schedule = load_schedule(arguments.map, mode)  # while the server does the same
    except BaseException:
        server.close()
        raise
    warn_about(*schedule.first)
    for message in schedule.first[0].scenery().warnings:
        warn(message)
    return Session(server, name, *schedule.levels())


def _plan(name: str) -> Plan:
    return Plan(name, DEFAULT_MODE, DEFAULT_SKILL, str(DEFAULT_PORT))
