"""`rumpus import`: bring in what another program kept. A file is known by its content."""

import asyncio
import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import click

from rumpus.cli.settings import data_dir_option, data_folder, database_option, open_store

if TYPE_CHECKING:
    from rumpus.store.store import Store

HEAD_BYTES = 4096

Opener: TypeAlias = Callable[[], "Store"]


@dataclass(frozen=True)
class Report:
    sentence: str
    figures: dict[str, int]


@dataclass(frozen=True)
class Kind:
    id: str
    title: str
    recognises: Callable[[bytes], bool]
    """Given the head of the file."""
    bring_in: Callable[[Path, Opener], Report]
    """Reads the whole file before it opens the store, so that a bad one leaves no trace."""


def _stone_age_server(file: Path, opener: Opener) -> Report:
    from rumpus.store.old_stone_age import read_old_server

    history = read_old_server(file)
    with closing(opener()) as store:
        added = asyncio.run(store.stone_age.take_in(history))
    results, players = sum(each.games for each in history.tallies), len(history.tallies)
    return Report(
        f"Stone Age results: {added} added, {max(0, results - added)} here already. "
        f"Players: {players}.",
        {"added": added, "results": results, "players": players},
    )


KINDS = [
    Kind(
        "stone-age-server",
        "the Node Stone Age server's SQLite file",
        lambda head: head.startswith(b"SQLite format 3\0"),
        _stone_age_server,
    ),
]


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_dir_option
@database_option
@click.option("--json", "as_json", is_flag=True, help="Print the outcome as JSON.")
def import_(file: Path, data_dir: Path | None, database: str | None, as_json: bool) -> None:
    """Bring in the Node Stone Age server's SQLite file. Importing twice adds nothing."""
    from rumpus.store.errors import StoreError

    try:
        kind = _kind_of(file)
        report = kind.bring_in(file, lambda: open_store(data_folder(data_dir), database))
    except OSError as error:
        raise click.ClickException(f"Cannot read {file}: {error.strerror}.") from None
    except StoreError as error:
        raise click.ClickException(f"Nothing was imported: {error}.") from None
    click.echo(json.dumps({"kind": kind.id, **report.figures}) if as_json else report.sentence)


def _kind_of(file: Path) -> Kind:
    with file.open("rb") as opened:
        head = opened.read(HEAD_BYTES)
    for kind in KINDS:
        if kind.recognises(head):
            return kind
    fault = "is not a kind of file that Rumpus imports" if head else "is empty"
    titles = " or ".join(kind.title for kind in KINDS)
    raise click.ClickException(f"{file} {fault}. Give {titles}.")
