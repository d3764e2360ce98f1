"""Rumpus: a self-hosted game night."""

__all__: list[str] = []
