from concurrent.futures import ThreadPoolExecutor

import pytest

from rumpus.server import rates
from tests.server.party import Party, refusal

HERE = "127.0.0.1"
TOO_FREQUENT = (429, "too_frequent")


def leave_one(party, rate, who):
    async def spend():
        for _ in range(rate.limit.amount - 1):
            await party.host.rates.count(rate, who)

    party.run(spend())


def behind_a_proxy(party, address):
    return party.guest("Eve", **{"x-forwarded-for": address})


@pytest.mark.parametrize(
    ("name", "ask"),
    [
        ("REQUESTS_BY_GUEST", lambda party, ada: ada.get()),
        ("REQUESTS_BY_GUEST", lambda party, ada: ada.post(content="not JSON")),
        ("CHAT_BY_GUEST", lambda party, ada: ada.send("chat", text="Hi")),
        ("ROOMS_BY_GUEST", lambda party, ada: ada.request("POST", "/api/rooms")),
        ("ROOMS_BY_ADDRESS", lambda party, ada: ada.request("POST", "/api/rooms")),
        ("GUESSES_BY_GUEST", lambda party, ada: ada.request("GET", "/api/rooms/000000")),
        ("GUESSES_BY_GUEST", lambda party, ada: ada.send("join", key="k" * 16)),
        ("GUESSES_BY_ADDRESS", lambda party, ada: ada.request("GET", "/api/rooms/000000")),
        ("GUESTS_BY_ADDRESS", lambda party, ada: party.http.post("/api/guests")),
        ("STRANGERS_BY_ADDRESS", lambda party, ada: party.http.get("/api/lobby")),
        ("STRANGERS_BY_ADDRESS", lambda party, ada: party.http.post("/api/rooms")),
    ],
)
def test_a_rate_admits_its_last_request_and_refuses_the_next(party, name, ask):
    [ada] = party.room("Ada")
    party.host.rates = rates.Rates(enforced=True)
    rate = getattr(rates, name)
    leave_one(party, rate, ada.id if name.endswith("GUEST") else HERE)

    last, refused = ask(party, ada), ask(party, ada)

    assert last.status_code != 429
    assert refusal(refused) == TOO_FREQUENT
    assert rate.complaint in refused.text
    assert 1 <= int(refused.headers["retry-after"]) <= 60


def test_everything_on_a_socket_counts_and_a_refusal_says_what_it_answers(party):
    [ada] = party.room("Ada")
    page = ada.page()
    party.host.rates = rates.Rates(enforced=True)
    leave_one(party, rates.REQUESTS_BY_GUEST, ada.id)

    page.socket.send("not JSON")
    last, refused = page.next(), page.ask(id="1", type="leave")

    assert last["error"]["code"] == "malformed"
    assert (refused["reply_to"], refused["error"]["code"]) == ("1", "too_frequent")


def test_a_socket_that_comes_too_often_is_told_to_try_later(party):
    [ada] = party.room("Ada")
    leave_one(party, rates.STRANGERS_BY_ADDRESS, HERE)
    ada.page()

    page = ada.dial()

    assert (page.next()["type"], page.close_code()) == ("refused", 1013)


def test_a_burst_of_guesses_stops_at_the_limit_and_then_the_right_one_tells_nothing(party):
    [ada], eve = party.room("Ada", passcode="plum"), party.guest("Eve")
    eve.code = ada.code

    with ThreadPoolExecutor(10) as pool:
        tries = pool.map(lambda n: eve.send("join", passcode=str(n)).status_code, range(30))

    assert sorted(tries) == [403] * 20 + [429] * 10
    assert refusal(eve.send("join", passcode="plum")) == TOO_FREQUENT


def test_a_guesser_locks_out_neither_those_inside_nor_other_addresses(party):
    [ada], eve, bo = party.room("Ada"), party.guest("Eve"), behind_a_proxy(party, "192.0.2.1")
    leave_one(party, rates.GUESSES_BY_ADDRESS, HERE)
    eve.request("GET", "/api/rooms/000000")
    eve.code = bo.code = ada.code

    assert refusal(eve.send("join")) == TOO_FREQUENT
    bo.do("join")
    assert len(ada.look()["people"]) == 2


def test_the_addresses_of_one_ipv6_home_count_as_one(party):
    homes = ["2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:2::1", "not:an:address"]
    phones = [behind_a_proxy(party, address) for address in homes]
    leave_one(party, rates.ROOMS_BY_ADDRESS, "2001:db8:0:1::/64")

    statuses = [phone.request("POST", "/api/rooms").status_code for phone in phones]

    assert statuses == [201, 429, 201, 201]


def test_thirty_fumbling_phones_behind_one_address_meet_no_limit(party):
    [ada] = party.room("Ada", passcode="plum")

    for number in range(30):
        phone = party.guest(str(number))
        phone.code = "000000"
        assert phone.send("join").status_code == 404
        phone.code = ada.code
        assert phone.send("join").status_code == 403
        assert phone.send("join", passcode="plun").status_code == 403
        phone.do("join", passcode="plum")
        phone.do("chat", text="Hello")


def test_the_rates_can_be_lifted(tmp_path):
    with Party(tmp_path, rate_limits=False) as party:
        [ada] = party.room("Ada")

        statuses = {ada.send("chat", text="Hi").status_code for _ in range(40)}

    assert statuses == {200}
