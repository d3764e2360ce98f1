import gzip

import pytest

from tests.server.party import Party, refusal

SCRIPT = "console.log('hello');"


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    folder = tmp_path_factory.mktemp("assets")
    static = folder / "static"
    (static / "assets").mkdir(parents=True)
    (static / "index.html").write_text("<title>Rumpus</title>")
    for name in ("sw.js", "assets/worker-1a2b.js", "assets/art-1a2b.svg", "assets/app-1a2b.js"):
        (static / name).write_text(SCRIPT)
    (static / "assets/app-1a2b.js.gz").write_bytes(gzip.compress(SCRIPT.encode()))
    with Party(folder, static=static) as party:
        yield party.http


def test_the_page_carries_a_strict_policy(http):
    page = http.get("/")

    rules = page.headers["content-security-policy"].split("; ")
    policy = dict(rule.split(" ", 1) for rule in rules)
    assert page.text == "<title>Rumpus</title>"
    assert (policy["default-src"], policy["script-src"]) == ("'self'", "'self' 'wasm-unsafe-eval'")
    assert policy["frame-ancestors"] == policy["object-src"] == policy["base-uri"] == "'none'"
    assert "unsafe-inline" not in str(policy)
    assert page.headers["x-content-type-options"] == "nosniff"


def test_so_does_all_else_that_can_run_by_itself(http):
    policy = http.get("/").headers["content-security-policy"]

    for path in ("/sw.js", "/assets/worker-1a2b.js", "/assets/art-1a2b.svg"):
        assert http.get(path).headers["content-security-policy"] == policy


def test_the_page_is_checked_at_each_visit_and_its_assets_never(http):
    page = http.get("/")

    assert page.headers["cache-control"] == "no-cache"
    assert http.get("/", headers={"if-none-match": page.headers["etag"]}).status_code == 304
    assert "immutable" in http.head("/assets/app-1a2b.js").headers["cache-control"]


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, deflate", "gzip"), ("br, GZIP;q=0.5", "gzip"), ("gzip;q=0", None), ("identity", None)],
)
def test_a_file_is_sent_compressed_to_whoever_accepts_that(http, accepted, encoding):
    script = http.get("/assets/app-1a2b.js", headers={"accept-encoding": accepted})

    assert (script.text, script.headers.get("content-encoding")) == (SCRIPT, encoding)
    assert script.headers["content-type"] == "text/javascript; charset=utf-8"
    assert script.headers["vary"] == "accept-encoding"


@pytest.mark.parametrize(
    "path",
    ["/nothing", "/assets/", "/%2e%2e/rumpus.db", "/..%2frumpus.db", "/%00", "/" + "x" * 300],
    ids=lambda path: path[:20],
)
def test_nothing_but_the_apps_files_is_served(http, path):
    assert refusal(http.get(path)) == (404, "not_found")


def test_a_copy_with_no_web_app_says_how_to_build_it(tmp_path):
    with Party(tmp_path, static=tmp_path / "missing") as party:
        assert "npm run build" in party.http.get("/").json()["error"]["message"]
