"""Python runs this first, in the browser. It spares Pyodide the start-up work that Rumpus can skip.

Pyodide always imports an event loop and a package installer, which bring in a third of the
standard library that it loads. The rules are synchronous and install nothing, so each is replaced
by the few names that the pinned Pyodide reads while it starts.
"""

import gc
import sys
from importlib import import_module

_handles: list[object] = []


def _stand_in(name: str, **contents: object) -> None:
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(contents)


def _nothing(*_: object) -> None:
    pass


def _hold_handles() -> None:
    """A memory snapshot expects the handles into JavaScript that the real modules take."""
    _handles.append(import_module("pyodide_js._api").scheduleCallback)
    _handles.append(import_module("pyodide_js").loadedPackages)


_stand_in("asyncio", get_event_loop=_nothing, ensure_future=_nothing)
_stand_in("pyodide.webloop", _initialize_event_loop=_hold_handles)
_stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=object(),
    DSO_DIR=object(),
    init_loaded_packages=_nothing,
)

# Starting makes many objects and hardly any garbage.
gc.set_threshold(100_000)
