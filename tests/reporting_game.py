"""The real game, which also answers each line of its input with its state, two frames later."""

import json
import select
import sys

from airshot.cli.main import main
from airshot.client.app import App
from airshot.core.vec import flat_length


def state(app):
    report = {
        "page": app.menu.page if app.shows_menu else None,
        "error": app.menu.error,
        "plan": {key: value for key, value in vars(app.plan).items() if key != "level"},
        "size": app.window.size,
    }
    if app.viewport:
        view = app.viewport.view
        own, motion = view.own[0], view.own[0].body.motion
        report |= {
            "map": view.scene.level.facts.name,
            "phase": view.standing.phase,
            "alive": own.body.alive,
            "team": own.body.team,
            "born": own.body.born,
            "feet": motion.feet,
            "running": motion.grounded and flat_length(motion.velocity) > 9,
            "yaw": own.controls.yaw,
            "pitch": own.controls.pitch,
            "weapon": own.body.arms.weapon.name,
            "dash_ends": motion.dash_ends,
            "hooked": motion.hooked,
            "anchor": motion.anchor,
            "others": [figure.feet for figure in view.figures],
            "kills": sum(player.kills for player in view.players if player.seat == own.seat),
            "names": [player.name for player in view.players],
        }
    return report


def frame_and_report(app, frame=App.frame):
    frame(app)
    if app.is_running and select.select([sys.stdin], [], [], 0)[0]:
        if not sys.stdin.readline():
            app.quit()
        frame(app)
        frame(app)
        print(json.dumps(state(app)), flush=True)


App.frame = frame_and_report
main()
