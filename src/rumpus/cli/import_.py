"""`rumpus import`: bring in what another program kept. A file is known by its content."""

import asyncio
import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

import click

from rumpus.cli.files import json_option, working
from rumpus.cli.settings import (
    book_of,
    data_dir_option,
    data_folder,
    database_option,
    open_store,
    user_option,
)
from rumpus.core.errors import Malformed

if TYPE_CHECKING:
    from rumpus.book.formats.text import Hints
    from rumpus.store.store import Store

SQLITE_MARK = b"SQLite format 3\0"

Opener: TypeAlias = Callable[[], "Store"]
"""Called only once the whole file has been read, so that a bad one leaves no trace."""


@dataclass(frozen=True)
class Report:
    sentence: str
    figures: dict[str, int | str]


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@user_option
@click.option(
    "--date-order",
    type=click.Choice(["dmy", "mdy"], case_sensitive=False),
    help="Whether a CSV's 03/04/2026 is in April or in March.",
)
@click.option(
    "--decimal",
    type=click.Choice(["point", "comma"], case_sensitive=False),
    help="Which is the decimal mark in a CSV's 1,234 or 1.234.",
)
@click.option("--encoding", metavar="NAME", help="The file's, such as cp1250.  [default: detect]")
@data_dir_option
@database_option
@json_option
def import_(
    file: Path,
    user: str | None,
    date_order: Literal["dmy", "mdy"] | None,
    decimal: Literal["point", "comma"] | None,
    encoding: str | None,
    data_dir: Path | None,
    database: str | None,
    as_json: bool,
) -> None:
    """Add the plays in FILE to the book. Importing twice adds nothing.

    FILE is a Rumpus, SnookerBee or BG Stats export, a CSV of plays, or the Node Stone Age
    server's SQLite file, whose scores and saved games go to that protocol's routes.
    """
    from rumpus.book.formats.text import Hints
    from rumpus.store.errors import StoreError

    def opener() -> "Store":
        return open_store(data_folder(data_dir), database)

    try:
        with file.open("rb") as opened, working("Importing"):
            if (head := opened.read(len(SQLITE_MARK))) != SQLITE_MARK:
                hints = Hints(date_order, decimal, encoding)
                report = _plays(file, head + opened.read(), hints, user, opener)
            elif user is None:
                report = _stone_age_server(file, opener)
            else:
                raise click.ClickException("A server's SQLite file is no user's: leave out --user.")
    except OSError as error:
        raise click.ClickException(f"Cannot read {file}: {error.strerror}.") from None
    except StoreError as error:
        raise click.ClickException(f"Nothing was imported: {error}.") from None
    click.echo(json.dumps(report.figures) if as_json else report.sentence)


def _plays(file: Path, content: bytes, hints: "Hints", user: str | None, opener: Opener) -> Report:
    from rumpus.book.formats import read_file
    from rumpus.store.books import utc_offset

    try:
        batch = read_file(content, hints, utc_offset)
    except Malformed as fault:
        raise click.ClickException(f"{file}: {fault}") from None
    with closing(opener()) as store:
        added = asyncio.run(store.books.add(book_of(store, user), batch))
    skipped = sum(entry.type == "play" for entry in batch.entries) - added
    return Report(
        f"Plays: {added} added, {skipped} here already.", {"added": added, "skipped": skipped}
    )


def _stone_age_server(file: Path, opener: Opener) -> Report:
    from rumpus.store.old_stone_age import read_old_server

    history = read_old_server(file)
    with closing(opener()) as store:
        added = asyncio.run(store.stone_age.take_in(history))
    results, players = sum(each.games for each in history.tallies), len(history.tallies)
    games, lost = len(history.games), history.unreadable_games
    left_out = f", and {lost} left out as unreadable" if lost else ""
    return Report(
        f"Stone Age results: {added} added, {max(0, results - added)} here already. "
        f"Players: {players}. Saved games: {games}{left_out}.",
        {
            "kind": "stone-age-server",
            "added": added,
            "results": results,
            "players": players,
            "games": games,
            "unreadable_games": lost,
        },
    )
