"""Playing Stone Age by tapping its board."""

import re
import time

from playwright.sync_api import expect

from tests.browser.phones import PATIENCE, button, pick

WISHES = ["Card 1", "Tool maker", "Building 1", "Card 2", "Forest", "Clay pit"]

_ASKED = """() => {
  if (document.querySelector('[aria-label="Result"]')) return {over: true};
  const board = document.querySelector('[aria-label="Valley"]').parentElement;
  if (board.ariaBusy === "true") return null;
  const panel = board.querySelector("[data-first=true]:enabled")?.closest("section").ariaLabel;
  const lit = [...board.querySelectorAll("[data-lit=true]")].map((spot) => spot.textContent);
  return panel || lit.length ? {panel, lit} : null;
}"""


def set_up(page, *, bots=0, people=0):
    """From the home page or a lounge: the first seat, then these others."""
    pick(page, "Stone Age")
    expect(button(page, "Start Stone Age")).to_be_visible()
    unseat = page.get_by_role("button", name="Unseat the bot")
    while unseat.count():
        unseat.last.click()
    for _ in range(people):
        page.get_by_role("button", name="Add player").click()
    for _ in range(bots):
        button(page, "Add bot").click()


def start(page):
    button(page, "Start Stone Age").click()
    expect(page.get_by_role("region", name="Valley")).to_be_visible(timeout=3 * PATIENCE)


def spot(page, place):
    return page.get_by_role("button", name=re.compile(f"^{place}[,:]"))


def send(page, place, workers=1):
    expect(spot(page, place)).to_have_attribute("data-lit", "true")
    spot(page, place).click()
    page.get_by_role("button", name=f"Send {workers} worker").click()


def asked(page, hurry=False):
    """Wait for a decision or the end. With a clock installed, `hurry` skips the bots' pauses."""
    give_up = time.monotonic() + PATIENCE / 1000
    while not (question := page.evaluate(_ASKED)):
        assert time.monotonic() < give_up, "The turn never came."
        if hurry:
            page.clock.fast_forward(1000)
        else:
            page.wait_for_timeout(30)
    return question


def answer(page, question):
    """One tap of a simple player, who buys whatever it can and never hunts by choice."""
    if title := question.get("panel"):
        panel = page.get_by_role("region", name=title, exact=True)
        crews = panel.get_by_role("button", name="Send")
        (crews.last if crews.count() else panel.locator("[data-first=true]")).click()
        return
    lit = [label.split(",")[0] for label in question["lit"]]
    placing = "to place" in page.get_by_role("heading", level=2).text_content()
    wanted = [place for place in WISHES if placing and place in lit]
    spot(page, (wanted or lit)[0]).click()
