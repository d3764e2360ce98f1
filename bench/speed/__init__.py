"""Rumpus beside the Node servers: `uv run python -m bench.speed`. See docs/measurements.md."""
