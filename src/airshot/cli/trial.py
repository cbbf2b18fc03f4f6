"""`airshot trial`."""

from argparse import Namespace
from pathlib import Path

from airshot.cli.output import warn_about
from airshot.content.setup import load_setup
from airshot.core.vec import ZERO
from airshot.lab.script_file import read_script
from airshot.lab.trial import run_trial


def trial(arguments: Namespace) -> int:
    rows = read_script(Path(arguments.input))
    level, mode = load_setup(arguments.map, arguments.mode, arguments.set)
    warn_about(level, mode)
    steps = run_trial(level, mode, rows, arguments.at, arguments.velocity or ZERO)
    print("ms,x,y,z,vx,vy,vz,ground,alive")
    for step in steps:
        numbers = ",".join([f"{number:z.6f}" for number in step.feet + step.velocity])
        print(f"{step.ms},{numbers},{step.grounded:d},{step.alive:d}")
    return 0
