"""`rumpus serve`: start the game night."""

import errno
import logging
import os
import socket
from pathlib import Path
from typing import Literal

import click

from rumpus.cli.addresses import announce, lan_addresses
from rumpus.cli.settings import data_dir_option, data_folder, database_option, open_store, setting

DEFAULT_PORT = 7867

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@setting(
    "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, help="0 takes any free port."
)
@setting("--lan", is_flag=True, help="Let in other devices on this network.")
@data_dir_option
@database_option
@setting("--tls-cert", type=_FILE, help="Serve HTTPS with this PEM certificate chain.")
@setting("--tls-key", type=_FILE, help="Its private key, unless that file holds it too.")
@setting("--rate-limits", type=bool, default="on", metavar="on|off", help="Off is for benchmarks.")
@setting(
    "--stone-age-origins",
    metavar="URL,...",
    help="Other sites whose pages may use the Stone Age protocol.",
)
@setting(
    "--stone-age-rules",
    type=click.Choice(["legacy", "published"]),
    default="legacy",
    help="The rules of games begun through that protocol.",
)
@setting("--statistics", type=bool, default="on", metavar="on|off", help="Count football rounds.")
def serve(
    port: int,
    lan: bool,
    data_dir: Path | None,
    database: str | None,
    tls_cert: Path | None,
    tls_key: Path | None,
    rate_limits: bool,
    stone_age_origins: str | None,
    stone_age_rules: Literal["legacy", "published"],
    statistics: bool,
) -> None:
    """Start the server."""
    import uvicorn

    from rumpus.bake.sources import list_sources
    from rumpus.server.app import create_app
    from rumpus.server.football.routes import Football
    from rumpus.server.running import configured
    from rumpus.server.stone_age_compat.origins import Origins

    _check_tls(tls_cert, tls_key)
    try:
        origins = Origins(stone_age_origins or ())
    except ValueError as mistake:
        raise click.BadParameter(str(mistake), param_hint="--stone-age-origins") from None
    with _listen(port, lan) as listener:
        folder = data_folder(data_dir)
        store = open_store(folder, database)

        scheme, port = "https" if tls_cert else "http", listener.getsockname()[1]
        shared = [f"{scheme}://{address}:{port}" for address in lan_addresses()] if lan else None
        app = create_app(
            store,
            rate_limits=rate_limits,
            lan_address=shared[0] if shared else None,
            stone_age_origins=origins,
            stone_age_rules=stone_age_rules,
            football=Football(folder, list_sources(), statistics),
        )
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
