"""A real OpenID Connect provider on loopback, at which anyone can be anyone."""

import warnings
from contextlib import contextmanager
from unittest.mock import patch


@contextmanager
def provider():
    """Yields its issuer URL."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # It uses parts of Authlib that are deprecated.
        from authlib.integrations.flask_oauth2.requests import FlaskOAuth2Request
        from oidc_provider_mock import run_server_in_thread

    # Its last release for Python 3.11 reads from a request what Authlib has moved to `payload`.
    def moved(request, name):
        return getattr(object.__getattribute__(request, "payload"), name)

    with (
        patch.object(FlaskOAuth2Request, "__getattr__", moved, create=True),
        run_server_in_thread(require_nonce=True) as server,
    ):
        yield f"http://127.0.0.1:{server.server_port}"
