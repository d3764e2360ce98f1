"""The server: rooms run for phones, over HTTP and WebSockets."""

__all__: list[str] = []
