"""Options that are also variables, and the store that two of them name."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from platformdirs import user_data_path

if TYPE_CHECKING:
    from rumpus.store.store import Store


def setting(flag: str, **details: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """An option that is also a variable: `--data-dir` is RUMPUS_DATA_DIR."""
    variable = f"RUMPUS_{flag.removeprefix('--').replace('-', '_').upper()}"
    return click.option(flag, envvar=variable, show_envvar=True, show_default=True, **details)


data_dir_option = setting(
    "--data-dir",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where games are kept, if not in this system's data folder.",
)
database_option = setting("--database", metavar="URL", help="Use this database: sqlite:///FILE.")


def data_folder(data_dir: Path | None) -> Path:
    try:
        return data_dir.expanduser() if data_dir else user_data_path("rumpus", appauthor=False)
    except RuntimeError:
        raise click.ClickException(f"Cannot find the home folder in {data_dir}.") from None


def open_store(folder: Path, database: str | None) -> "Store":
    from rumpus.store.database import url_in
    from rumpus.store.errors import StoreError
    from rumpus.store.store import Store

    try:
        return Store(database or url_in(_writable(folder)))
    except StoreError as error:
        raise click.ClickException(str(error)) from None


def _writable(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        why = "it is a file" if isinstance(error, FileExistsError) else str(error.strerror).lower()
        raise click.ClickException(
            f"Cannot write to the data folder {folder}: {why}. Choose another with --data-dir."
        ) from None
    return folder
