import asyncio
import json
from contextlib import closing

import psycopg
import pytest

from rumpus.store import copying
from rumpus.store.database import url_in
from rumpus.store.errors import StoreError
from rumpus.store.store import Store
from tests.databases import rows_in
from tests.store.test_database import from_sample


@pytest.fixture
def target(postgres, tmp_path):
    from_sample(tmp_path, "INSERT INTO guests VALUES ('nul', 'A' || char(0) || 'da', 0);")
    return postgres.new_database()


def test_every_row_is_copied_once(rumpus, tmp_path, target):
    (tmp_path / "packs").mkdir()

    status, out, _ = rumpus("copy-database", target, "--data-dir", tmp_path, "--json")
    again, _, complaint = rumpus("copy-database", target, "--data-dir", tmp_path)

    original = rows_in(url_in(tmp_path))
    counts = {table: len(rows) for table, rows in original.items()}
    assert (status, json.loads(out)) == (0, {"rows": counts, "packs": str(tmp_path / "packs")})
    assert counts["changes"] > 17
    assert (again, "is not empty" in complaint) == (2, True)
    assert rows_in(target) == original


def test_a_database_that_is_still_in_use_is_not_copied(tmp_path, target):
    def sign_up(done, steps):
        if done == steps:
            with closing(Store(url_in(tmp_path))) as store:
                asyncio.run(store.host_key.renew())

    with pytest.raises(StoreError, match="Stop the server"):
        copying.copy_database(url_in(tmp_path), target, sign_up)

    assert not any(rows_in(target).values())


def test_a_row_that_arrives_changed_undoes_the_copy(rumpus, tmp_path, target):
    rows_in(target)
    with psycopg.connect(target) as db:
        db.execute("ALTER TABLE stone_age_scores ALTER total TYPE numeric(9, 2)")

    status, _, complaint = rumpus("copy-database", target, "--data-dir", tmp_path)

    assert (status, "stone_age_scores did not read back" in complaint) == (2, True)
    assert not any(rows_in(target).values())


def test_a_source_that_is_not_there_is_not_made(rumpus, tmp_path, postgres):
    status, _, complaint = rumpus("copy-database", postgres.new_database(), "--data-dir", tmp_path)

    assert (status, "no database at" in complaint, list(tmp_path.iterdir())) == (2, True, [])
