"""What is stored in place of a token, a key or an id that must not be read back."""

from hashlib import sha256


def digest_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()
