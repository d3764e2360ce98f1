"""`rumpus serve`: start the game night."""

import errno
import logging
import os
import socket
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path

from rumpus.cli.addresses import announce, lan_addresses

DEFAULT_PORT = 7867

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _setting(flag: str, **details: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """An option that is also a variable: `--data-dir` is RUMPUS_DATA_DIR."""
    variable = f"RUMPUS_{flag.removeprefix('--').replace('-', '_').upper()}"
    return click.option(flag, envvar=variable, show_envvar=True, show_default=True, **details)


@click.command()
@_setting(
    "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, help="0 takes any free port."
)
@_setting("--lan", is_flag=True, help="Let in other devices on this network.")
@_setting(
    "--data-dir",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where games are kept, if not in this system's data folder.",
)
@_setting("--database", metavar="URL", help="Use this database: sqlite:///FILE.")
@_setting("--tls-cert", type=_FILE, help="Serve HTTPS with this PEM certificate chain.")
@_setting("--tls-key", type=_FILE, help="Its private key, unless that file holds it too.")
@_setting("--rate-limits", type=bool, default="on", metavar="on|off", help="Off is for benchmarks.")
def serve(
    port: int,
    lan: bool,
    data_dir: Path | None,
    database: str | None,
    tls_cert: Path | None,
    tls_key: Path | None,
    rate_limits: bool,
) -> None:
    """Start the server."""
    import uvicorn

    from rumpus.server.app import create_app
    from rumpus.server.running import configured
    from rumpus.store.database import url_in
    from rumpus.store.errors import StoreError
    from rumpus.store.store import Store

    _check_tls(tls_cert, tls_key)
    with _listen(port, lan) as listener:
        folder = _expanded(data_dir) if data_dir else user_data_path("rumpus", appauthor=False)
        try:
            store = Store(database or url_in(_writable(folder)))
        except StoreError as error:
            raise click.ClickException(str(error)) from None

        scheme, port = "https" if tls_cert else "http", listener.getsockname()[1]
        shared = [f"{scheme}://{address}:{port}" for address in lan_addresses()] if lan else None
        app = create_app(store, rate_limits=rate_limits, lan_address=shared[0] if shared else None)
        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        announce(f"{scheme}://127.0.0.1:{port}", shared, None if database else folder)
        uvicorn.Server(configured(app, tls_cert, tls_key)).run([listener])


def _listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=2048)
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        why = "it is already in use" if taken else os.strerror(error.errno or 0).lower()
        raise click.ClickException(
            f"Cannot listen on port {port}: {why}. Choose another with --port."
        ) from None
    # Connections inherit this. Only uvloop would set it by itself, and Windows has no uvloop.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _expanded(folder: Path) -> Path:
    try:
        return folder.expanduser()
    except RuntimeError:
        raise click.ClickException(f"Cannot find the home folder in {folder}.") from None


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


def _check_tls(cert: Path | None, key: Path | None) -> None:
    import ssl

    if key and not cert:
        raise click.UsageError("--tls-key needs --tls-cert.")
    if cert:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
        except OSError:
            raise click.ClickException(
                f"Cannot use the certificate {cert} with the key in {key or cert}. "
                "They must be a matching pair in PEM form, and the key must have no password."
            ) from None
