"""The score pad, by its keypad and by the keyboard."""

from playwright.sync_api import expect

from tests.browser import tempo
from tests.browser.phones import DESKTOP, LANDSCAPE, button, pick, review


def write(page, *scores):
    for score in scores:
        for key in str(score):
            button(page, "Plus or minus" if key == "-" else key).click()
        button(page, "Next").click()


def totals(page):
    return page.get_by_role("row", name="Total").get_by_role("cell")


def test_two_phones_keep_one_pad_and_the_lowest_score_wins(phones, server):
    ada = phones.host(server.url, "Ada")
    bo = phones.join(ada.url, "Bo", size=DESKTOP)
    pick(ada, "Score pad")
    ada.get_by_label("Name of the game").fill("Hearts")
    ada.get_by_label("Lowest score").check()
    button(ada, "Start Score pad").click()
    expect(button(ada, "Finish")).to_be_disabled()

    write(ada, 13, 4)
    expect(totals(bo)).to_have_text(["13", "4"])
    bo.keyboard.type("-26\n7\n")
    expect(totals(ada)).to_have_text(["−13", "11"])
    expect(button(ada, "Round 3, Ada: empty")).to_have_attribute("aria-current", "true")
    review(ada, "pad")

    button(ada, "Round 1, Bo: 4").click()
    write(ada, 40)
    expect(totals(ada)).to_have_text(["−13", "47"])
    expect(button(ada, "Round 3, Ada: empty")).to_have_attribute("aria-current", "true")
    button(ada, "Undo").click()
    expect(totals(ada)).to_have_text(["−13", "11"])

    button(ada, "5").click()
    button(ada, "Finish").click()
    expect(bo.get_by_role("heading", name="Ada wins")).to_be_visible()
    expect(totals(bo)).to_have_text(["−8", "11"])
    review(ada, "pad-result")


def test_partners_share_a_column(phones, server):
    page = phones.host(server.url, "Ada", size=LANDSCAPE)
    pick(page, "Score pad")
    page.get_by_role("button", name="Add player").click()
    page.get_by_text("Options", exact=True).click()
    page.get_by_role("checkbox", name="Teams").check()
    page.get_by_label("Team of seat 2").fill("Owls")
    button(page, "Start Score pad").click()

    write(page, 3, 9)

    heads = ["Round", "Team 1Ada, Player 3", "OwlsPlayer 2"]
    expect(page.get_by_role("columnheader")).to_have_text(heads)
    expect(totals(page)).to_have_text(["3", "9"])
    review(page, "pad-teams")


def test_a_timed_game_is_scored_with_the_same_players(phones, server):
    page = phones.host(server.url, "Ada")
    pick(page, "Table Tempo")
    tempo.seat(page, "Ada", "Bo", "Cy")
    tempo.start(page)
    button(page, "End").click()
    tempo.confirm(page, "End session")
    button(page, "Write down the scores").click()
    page.get_by_label("Name of the game").fill("Mahjong")
    button(page, "Open the score pad").click()

    expect(page.get_by_role("heading", name="Mahjong")).to_be_visible()
    expect(page.get_by_role("columnheader")).to_have_text(["Round", "Ada", "Bo", "Cy"])
