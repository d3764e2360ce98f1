"""The server: rooms run for phones, over HTTP and WebSockets."""

from rumpus.server.stone_age_compat.mounting import mount_stone_age

__all__ = ["mount_stone_age"]
