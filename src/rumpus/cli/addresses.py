"""Telling the host where their friends can reach the server."""

from ipaddress import IPv4Address
from pathlib import Path

import click
import ifaddr
import segno

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


def lan_addresses() -> list[str]:
    """This machine's addresses, with the likeliest to be the Wi-Fi first. No packet is sent."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                at_home = str(address).startswith("192.168.")
                found.append((virtual, not address.is_private, not at_home, str(address)))
    return [address for *_, address in sorted(found)]


def announce(local: str, shared: list[str] | None, data_dir: Path | None) -> None:
    """`shared` is None when the server listens on loopback alone."""
    click.echo(f"Rumpus is running. On this computer, open {click.style(local, bold=True)}")
    if shared is None:
        click.echo("Only this computer can reach it. To let phones join, start it with --lan.")
    elif not shared:
        click.echo("This computer is on no network yet. Join one, then start Rumpus again.")
    else:
        best, *others = shared
        click.echo(f"Friends on the same network open {click.style(best, bold=True)} or scan:\n")
        _print_qr(best)
        if others:
            click.echo(f"If that does not open, try {' or '.join(others)}")
        click.echo(f"To show a room on a TV, open {best}/tv there.")
    if data_dir:
        click.echo(f"Games are kept in {click.format_filename(data_dir)}")
    click.echo("Press Ctrl-C to stop.")


def _print_qr(address: str) -> None:
    code = segno.make_qr(address)
    try:
        code.terminal(compact=True, border=2)
    except UnicodeEncodeError:  # This terminal has no block characters.
        code.terminal(border=2)
