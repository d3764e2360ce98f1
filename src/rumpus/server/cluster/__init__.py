"""Nodes that tell each other things through Redis. Importing them needs the `cluster` extra."""
