"""A real OpenID Connect provider on loopback, at which anyone can be anyone."""

import warnings
from contextlib import contextmanager


@contextmanager
def provider():
    """Yields its issuer URL."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # It uses parts of Authlib that are deprecated.
        from oidc_provider_mock import run_server_in_thread

    with run_server_in_thread(require_nonce=True) as server:
        yield f"http://127.0.0.1:{server.server_port}"
