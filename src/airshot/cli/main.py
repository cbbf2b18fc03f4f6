"""Reads the command line, runs one command, and turns bad input into one message."""

import os
import sys
from argparse import Namespace
from importlib import import_module

from airshot.cli.arguments import parser
from airshot.cli.output import plain
from airshot.core.errors import InputError


def main() -> None:
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    arguments = parser().parse_args()
    module, function = arguments.handler.split(":")
    try:
        _apply_quake_flags(arguments)
        status = getattr(import_module(f"airshot.cli.{module}"), function)(arguments)
        sys.stdout.flush()
    except InputError as error:
        sys.exit(f"airshot: {plain(error)}")
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)


def _apply_quake_flags(arguments: Namespace) -> None:
    if "quake_data" in arguments:
        from airshot.content.quake_data.search import choose_data

        choose_data(arguments.quake_data)
    if getattr(arguments, "ent", None):
        if arguments.map is None:
            raise InputError("--ent needs --map, to name the map whose entities it replaces")
        arguments.map += f"#{arguments.ent}"
