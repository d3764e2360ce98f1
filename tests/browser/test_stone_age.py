import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.phones import DESKTOP, LANDSCAPE, button, review
from tests.browser.stone_age import answer, asked, send, set_up, spot, start


def heading(page):
    return page.get_by_role("heading", level=2)


def news(page):
    return page.get_by_role("list", name="Latest moves")


def panel(page, title):
    return page.get_by_role("region", name=title, exact=True)


def test_a_whole_game_is_tapped_out_against_a_bot(phones, site):
    page = phones.open(service_workers="block", reduced_motion="reduce")
    page.clock.install()
    page.goto(site.url)
    set_up(page, bots=1)
    start(page)

    reviewed = set()
    while not (question := asked(page, hurry=True)).get("over"):
        title = question.get("panel")
        if title in {"Forest", "Your roll", "A gift each", "Feeding"} - reviewed:
            reviewed.add(title)
            review(page, f"stone-age-{title.split()[-1].lower()}")
        answer(page, question)
    assert reviewed >= {"Forest", "Your roll", "Feeding"}

    scores = page.get_by_role("table", name="Final scores")
    *parts, totals = [
        [int(text.split()[0]) for text in row.get_by_role("cell").all_text_contents()]
        for row in scores.get_by_role("row").all()[1:]
    ]
    assert [sum(column) for column in zip(*parts, strict=True)] == totals
    assert totals == sorted(totals, reverse=True)
    chart = page.get_by_role("img", name="Scores by round").get_attribute("aria-label")
    assert sorted(map(int, re.findall(r"(-?\d+)\.", chart))) == sorted(totals)
    review(page, "stone-age-over")

    button(page, "Play again").click()
    expect(page.get_by_role("region", name="Valley")).to_contain_text("Round 1")


def test_two_friends_play_online_with_hints_undo_clocks_and_a_watcher(phones, server):
    ada = phones.host(server.url, "Ada", size=DESKTOP)
    bo = phones.join(ada.url, "Bartholomew the Extremely Verbose 🎲", size=LANDSCAPE)
    set_up(ada)
    ada.get_by_text("Options").click()
    ada.get_by_label("Legacy").check()
    ada.get_by_label("Hints").check()
    ada.get_by_label("Time for a turn").fill("2s")
    button(ada, "Start Stone Age").click()
    expect(ada.get_by_role("alert")).to_contain_text("at least 5 seconds")
    ada.get_by_label("Time for a turn").fill("10:00")
    start(ada)
    cy = phones.join(ada.url, "Cy")

    expect(ada.get_by_role("timer")).to_have_text(re.compile(r"9:\d\d"))
    expect(spot(ada, "Forest")).to_have_accessible_name(re.compile("open: about 0.8 to 5.5 wood"))
    spot(ada, "Hut").click()
    expect(panel(ada, "Hut")).to_contain_text("one village place is closed each round")
    send(ada, "Forest", 3)
    for page in (ada, bo, cy):
        expect(spot(page, "Forest")).to_have_accessible_name(re.compile("Ada has 3 workers here"))
    expect(heading(cy)).to_contain_text("You are watching")
    expect(cy.locator("[data-lit=true]")).to_have_count(0)
    spot(bo, "Forest").click()
    expect(panel(bo, "Forest")).to_contain_text("no more tribes can gather there")

    button(ada, "Undo").click()
    expect(heading(ada)).to_have_text("Your turn 5 workers to place")
    expect(news(bo)).not_to_contain_text("forest")
    button(ada, "Hint").click()
    advice = ada.get_by_text(re.compile(r"^Send \d workers? to .*\.$")).text_content()
    review(ada, "stone-age-hint")
    button(ada, "Do it").click()
    expect(news(cy)).to_contain_text(advice.replace("Send", "Ada sent"))

    spot(bo, "Card 4").click()
    review(bo, "stone-age-card")
    cy.get_by_role("list", name="Tribes").get_by_role("button", name="Ada").click()
    expect(cy.get_by_role("dialog", name="Ada\u2019s tribe")).to_contain_text("0 buildings")
    review(cy, "stone-age-tribe")


def test_two_people_share_a_keyboard_and_a_payment_can_be_changed(phones, server):
    page = phones.host(server.url, "Ada", size=DESKTOP)
    set_up(page, people=1)
    start(page)

    def press_on(target):
        for _ in range(60):
            if target.evaluate("(element) => element === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError("Tab never gets there.")

    def place(name, key, then):
        press_on(spot(page, name))
        expect(panel(page, name).get_by_role("button", name="Send").first).to_be_focused()
        page.keyboard.press(key)
        expect(heading(page)).to_contain_text(then)

    # Four dice always give a piece of wood, and five a piece of brick.
    expect(spot(page, "Hunting grounds")).to_be_focused()
    place("Card 1", "Enter", then="Player 2")
    place("Clay pit", "5", then="Ada\u2019s turn 4 workers")
    place("Forest", "4", then="Visit your lit places")
    press_on(spot(page, "Forest"))
    expect(news(page)).to_contain_text(re.compile(r"Ada gathered \d wood"))

    card = panel(page, "Card 1")
    expect(button(card, "Buy 1 wood")).to_be_focused()
    press_on(button(card, "Less wood"))
    expect(card.get_by_role("button", name="Choose 1 resource")).to_be_disabled()
    review(page, "stone-age-paying")
    press_on(button(card, "More wood"))
    press_on(button(card, "Buy 1 wood"))
    expect(news(page)).to_contain_text(re.compile(r"Ada bought a card \(.+\) for 1 wood"))


def test_a_move_that_the_screen_made_is_not_made_again_once_undone(phones, server):
    ada = phones.host(server.url, "Ada")
    bo = phones.join(ada.url, "Bo")
    set_up(ada)
    start(ada)
    send(ada, "Field")
    send(bo, "Hunting grounds", 5)
    send(ada, "Forest", 3)
    send(ada, "Hunting grounds")
    expect(news(bo)).to_contain_text("Ada gained 1 food production")

    ada.clock.install()
    button(ada, "Undo").click()
    expect(spot(ada, "Field")).to_have_attribute("data-lit", "true")
    ada.clock.fast_forward(5000)
    button(bo, "Chat").click()
    bo.get_by_label("Message").fill("Take your time")
    bo.keyboard.press("Enter")
    expect(ada.get_by_text("Take your time")).to_be_visible()
    expect(spot(ada, "Field")).to_have_attribute("data-lit", "true")
    spot(ada, "Field").click()
    expect(news(ada)).to_contain_text("You gained 1 food production")


def test_a_guest_downloads_at_most_80_kb_to_play_stone_age(phones, server):
    ada = phones.host(server.url, "Ada")
    set_up(ada)
    bo, requests = phones.open(), []
    bo.context.on("requestfinished", lambda request: requests.append(request))
    bo.goto(ada.url)
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Join").click()
    expect(ada.get_by_role("list", name="Seats")).to_contain_text("Bo")
    start(ada)
    send(ada, "Field")
    send(bo, "Forest", 2)

    sizes = {urlsplit(each.url).path: each.sizes() for each in requests if ".woff" not in each.url}
    assert any("valley" in path for path in sizes)
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes.values())
    assert total <= 80_000, sizes
