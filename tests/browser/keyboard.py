"""Playing with no pointer. Wherever the focus stops, it must be in sight."""

from playwright.sync_api import expect

MOST_TABS = 80

_FOCUS_SHOWS = """() => {
  const focused = document.activeElement;
  const {outlineStyle, outlineWidth} = getComputedStyle(focused);
  const {top, right, bottom, left} = focused.getBoundingClientRect();
  return focused.matches(":focus-visible:not(body, :disabled)")
    && focused.checkVisibility({opacityProperty: true, visibilityProperty: true})
    && outlineStyle !== "none" && parseFloat(outlineWidth) >= 2
    && bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
}"""


def expect_focus_to_show(page):
    try:
        page.wait_for_function(_FOCUS_SHOWS)
    except Exception as error:
        error.add_note(page.evaluate("document.activeElement.outerHTML.slice(0, 300)"))
        raise


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        expect_focus_to_show(page)


def reach(target):
    """Tab to it, forwards or backwards, whichever way it lies."""
    expect(target).to_be_enabled()
    for _ in range(MOST_TABS):
        key = target.evaluate("""(target) => {
          const order = target.compareDocumentPosition(document.activeElement);
          return order && (order & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab");
        }""")
        if not key:
            return
        press(target.page, key)
    raise AssertionError(f"Tab does not lead to {target}.")


def use(target, key="Enter"):
    reach(target)
    press(target.page, key)
