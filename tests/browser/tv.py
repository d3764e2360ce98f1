"""A room's big screen."""

from playwright.sync_api import expect

from tests.browser.phones import button

TV, SMALL_TV = (1920, 1080), (1280, 720)


def switch_on(phones, host, size=SMALL_TV):
    """Connect a new screen to the room on the host's page, as a host would: by its code."""
    phones.expect_errors("status of 401")  # Until then, no room knows the screen.
    screen = phones.open(host.url.partition("#")[0] + "tv", size=size)
    code = screen.get_by_label("Screen code").inner_text()
    open_sheet(host)
    host.get_by_label("Code on the screen").fill(code.lower())
    button(host, "Connect").click()
    expect(screen.get_by_label("Room code")).to_be_visible()
    return screen


def open_sheet(host):
    button(host, "Menu").click()
    button(host.get_by_role("dialog"), "Big screen").click()
