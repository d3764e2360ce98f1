"""Opening the database and bringing its schema up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from rumpus.core.errors import UnreadableData
from rumpus.store.errors import StoreError, cause_of

FILE_NAME = "rumpus.db"
LOCK_WAIT_SECONDS = 5


def url_in(data_dir: Path) -> URL:
    return URL.create("sqlite", database=str(data_dir / FILE_NAME))


def sqlite_file(given: URL | str) -> Path:
    """Raises `StoreError`."""
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.query:
        raise StoreError("The database must be a URL such as sqlite:///rumpus.db.")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError("The database must be an SQLite file, such as sqlite:///rumpus.db.")
    return Path(str(url.database))


def open_database(given: URL | str) -> Engine:
    """Raises `StoreError`, or `UnreadableData` for a database from a newer version."""
    file = sqlite_file(given)
    engine = create_engine(given, connect_args={"timeout": LOCK_WAIT_SECONDS}, hide_parameters=True)
    event.listen(engine, "connect", _tune_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    try:
        _migrate(engine)
        # This is written into the file, so it waits until the file is known to be ours to change.
        with closing(engine.raw_connection()) as connection:
            connection.cursor().execute("PRAGMA journal_mode=WAL")
    except (SQLAlchemyError, sqlite3.Error, StoreError, UnreadableData) as error:
        engine.dispose()
        if isinstance(error, UnreadableData):
            raise
        raise StoreError(f"Cannot use the database {file}: {cause_of(error)}.") from error
    return engine


def for_writing(engine: Engine) -> Engine:
    return engine.execution_options(writes=True)


def _tune_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # The driver would begin no transaction for reads or DDL.
    for pragma in ("synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")


def _migrate(engine: Engine) -> None:
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with for_writing(engine).begin() as connection:
        versions = MigrationContext.configure(connection).get_current_heads()
        if not versions and inspect(connection).get_table_names():
            raise StoreError("it holds another program's tables")
        if not known.issuperset(versions):
            raise UnreadableData(
                f"The database {engine.url.database} is from a newer Rumpus. Upgrade to open it."
            )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
