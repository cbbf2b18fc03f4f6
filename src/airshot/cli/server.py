"""`airshot server` and `airshot status`."""

import json
from argparse import Namespace
from collections.abc import Callable
from time import strftime

from airshot.core.errors import InputError
from airshot.game.events import Event
from airshot.net.names import plain
from airshot.server.address import listen, parse_address, show_address


def serve(arguments: Namespace) -> int:
    from airshot.cli.server_plan import plan_of
    from airshot.server.hosting import prepare, run
    from airshot.server.log import describe_event
    from airshot.server.rotation import Rotation

    with listen((arguments.bind.strip().strip("[]"), arguments.port)) as port:
        plan = plan_of(arguments)
        authority = prepare(plan.schedule.first, plan.house)
        for warning in plan.warnings:
            _log(f"warning: {warning}")

        def log_event(event: Event) -> None:
            if line := describe_event(authority.match, event):
                _log(line)

        def playing() -> str:
            return f"{authority.match.mode.label} on {authority.match.scene.level.facts.name}"

        def ready() -> None:
            _log(f"{playing()}, listening on {show_address(port.getsockname())}")
            if plan.house.bots and not plan.house.bots_alone:
                _log("the bots wait for a person; rtx_bot_alone 1 or --bots-alone has them play")
            elif plan.house.bots and authority.match.settings.locked:
                _log("under a locked format, the bots only warm up until a person starts the match")

        def reread(meanwhile: Callable[[], None]) -> None:
            nonlocal plan
            try:
                fresh = plan_of(arguments, meanwhile)
            except InputError as error:
                _log(f"the config stays as it was: {error}")
                return
            for warning in fresh.warnings:
                if warning not in plan.warnings:
                    _log(f"warning: {warning}")
            plan = fresh
            rotation.replace(plan.schedule, plan.house)
            _log("read the config again")

        authority.log = log_event
        rotation = Rotation(authority, plan.schedule.cycle)
        rotation.changed = lambda: _log(f"changed to {playing()}")
        run(authority, rotation, port, ready, reread if arguments.config else None)
    _log("stopped")
    return 0


def status(arguments: Namespace) -> int:
    from airshot.server.query import query

    report = query(parse_address(arguments.address))
    if arguments.json:
        print(json.dumps(report))
        return 0
    print(f"{report['name']}: {report['label']} on {report['map']}, {report['phase']}")
    players = sorted(report["players"], key=lambda player: -player["score"])
    print("score  kills  deaths  ping  name" if players else "Nobody is playing.")
    for row in players:
        ping = "bot" if row["bot"] else row["ping"]
        print(f"{row['score']:5}  {row['kills']:5}  {row['deaths']:6}  {ping:>4}  {row['name']}")
    return 0


def _log(line: str) -> None:
    print(strftime("%Y-%m-%d %H:%M:%S"), plain(line), flush=True)
