"""The `rumpus` command. Each subcommand is imported only when it is asked for."""

import gc
import sys
from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword
from typing import NoReturn

import click

from rumpus.core.errors import Refusal, UnreadableData

COMMANDS = [
    "backup",
    "book-link",
    "copy-database",
    "export",
    "export-site",
    "football",
    "import",
    "reset-password",
    "serve",
    "simulate",
    "snooker",
    "stone-age",
]

USER_MISTAKE = 2
INTERRUPTED = 130
OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""At Python's default, most of the time that a big book takes to load goes on seeking cycles."""


class _LazyGroup(click.Group):
    """Finds the command `export-site` as the function `export_site` in `export_site.py`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = cmd_name.replace("-", "_") + "_" * iskeyword(cmd_name)
        command: click.Command = getattr(import_module(f"rumpus.cli.{name}"), name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rumpus", message="%(package)s %(version)s")
def rumpus() -> None:
    """A self-hosted game night."""


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command. A user's mistake gets one line on standard error, never a traceback."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        status = rumpus.main(arguments, "rumpus", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as help_page:
        help_page.show()
        sys.exit(USER_MISTAKE)
    except click.ClickException as mistake:
        _fail(mistake.format_message())
    except (Refusal, UnreadableData) as mistake:
        _fail(str(mistake))
    except click.Abort:
        sys.exit(INTERRUPTED)
    sys.exit(status or 0)


def _fail(message: str) -> NoReturn:
    click.echo(f"rumpus: {' '.join(message.split())}", err=True)
    sys.exit(USER_MISTAKE)
