"""Draw the app's PNG icons from `web/public/icon.svg`: `uv run scripts/draw_icons.py`."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).parent.parent / "web" / "public"

# A phone crops the full icon to a shape of its own, so the die keeps to the middle of it.
ICONS = {
    "icon-192.png": (192, "0", "none"),
    "icon-512.png": (512, "0", "none"),
    "icon-full.png": (512, "16%", "#faf4ea"),
}


def main() -> None:
    drawing = (PUBLIC / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, margin, background) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f'<body style="margin: {margin}; background: {background}">{drawing}')
            page.screenshot(path=PUBLIC / name, omit_background=True)


if __name__ == "__main__":
    main()
