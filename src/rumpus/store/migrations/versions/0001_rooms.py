"""Guests, rooms, their changes and matches, books, and the Stone Age protocol's records."""

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    Text,
)

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "guests",
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("created_at", BigInteger, nullable=False),
    )
    op.create_table(
        "tokens",
        Column("digest", String, primary_key=True),
        Column("person", String, ForeignKey("guests.id"), nullable=False),
        Column("created_at", BigInteger, nullable=False),
    )
    op.create_index("tokens_by_person", "tokens", ["person"])
    op.create_table(
        "accounts",
        Column("person", String, ForeignKey("guests.id"), primary_key=True),
        Column("username", String, nullable=False),
        Column("folded", String, nullable=False),
        Column("password_hash", String),
        Column("issuer", String),
        Column("subject", String),
    )
    op.create_index("accounts_by_username", "accounts", ["folded"], unique=True)
    op.create_index("accounts_by_subject", "accounts", ["issuer", "subject"], unique=True)
    op.create_table("closed_books", Column("id", String, primary_key=True))
    op.create_table(
        "rooms",
        Column("code", String, primary_key=True),
        Column("state", Text, nullable=False),
    )
    op.create_table(
        "changes",
        Column("room", String, ForeignKey("rooms.code"), primary_key=True),
        Column("seq", BigInteger, primary_key=True, autoincrement=False),
        Column("sender", String),
        Column("command_id", String),
        Column("has_lines", Boolean, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_index("changes_by_command", "changes", ["room", "sender", "command_id"], unique=True)
    op.create_table(
        "matches",
        Column("id", String, primary_key=True),
        Column("room", String, ForeignKey("rooms.code"), nullable=False),
        Column("game", String, nullable=False),
        Column("ended_at", BigInteger),
        Column("body", Text, nullable=False),
    )
    op.create_index("matches_by_room", "matches", ["room"])
    op.create_table(
        "screens",
        Column("room", String, ForeignKey("rooms.code"), primary_key=True),
        Column("digest", String, primary_key=True),
        Column("added_at", BigInteger, nullable=False),
    )
    op.create_index("screens_by_digest", "screens", ["digest"])
    op.create_table(
        "stone_age_rooms",
        Column("code", String, ForeignKey("rooms.code"), primary_key=True),
        Column("most_players", BigInteger, nullable=False),
        Column("passcode", String),
        Column("created_at", BigInteger, nullable=False),
        Column("is_open", Boolean, nullable=False),
    )
    op.create_table(
        "stone_age_scores",
        Column("player", String, primary_key=True),
        Column("game", String, primary_key=True),
        Column("name", String),
        Column("games", BigInteger, nullable=False),
        Column("wins", BigInteger, nullable=False),
        Column("total", BigInteger, nullable=False),
        Column("highest", BigInteger, nullable=False),
        Column("ended_at", BigInteger, nullable=False),
    )
    op.create_table(
        "stone_age_old_games",
        Column("id", String, primary_key=True),
        Column("saved_at", BigInteger, nullable=False),
        Column("state", LargeBinary, nullable=False),
    )
    op.create_table("host_keys", Column("digest", String, primary_key=True))
    op.create_table(
        "books",
        Column("id", String, primary_key=True),
        Column("seq", BigInteger, nullable=False),
    )
    op.create_table(
        "book_entries",
        Column("key", String, primary_key=True),
        Column("book", String, ForeignKey("books.id"), primary_key=True),
        Column("seq", BigInteger, nullable=False),
        Column("format", BigInteger, nullable=False),
        Column("body", Text, nullable=False),
        Column("log", Text),
    )
    op.create_index("book_entries_by_seq", "book_entries", ["book", "seq"], unique=True)
    op.create_table(
        "football_rounds",
        Column("id", String, primary_key=True),
        Column("device", String, nullable=False),
        Column("game", String, nullable=False),
        Column("invented", Boolean, nullable=False),
        Column("day", Date, nullable=False),
        Column("won", Boolean, nullable=False),
        Column("seconds", Integer, nullable=False),
        Column("puzzle", Integer),
        Column("guesses", Integer),
        Column("hints", Integer),
        Column("record", String),
    )
    daily = ["puzzle", "invented", "device"]
    op.create_index("football_rounds_by_daily", "football_rounds", daily, unique=True)
    op.create_table(
        "football_guesses",
        Column("round", String, ForeignKey("football_rounds.id"), primary_key=True),
        Column("team", String, primary_key=True),
        Column("year", Integer, primary_key=True, autoincrement=False),
    )
