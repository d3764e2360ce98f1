"""The checker. It replays what the database holds, and compares that with what clients knew."""

import asyncio
from collections import Counter, defaultdict
from contextlib import closing

from rumpus.catalog import find_game
from rumpus.core.codec import encode
from rumpus.core.log import Started
from rumpus.core.match import Match
from rumpus.rooms.feed import Happening
from rumpus.store.store import Store
from tests.faults.ledger import canonical, digest


def audit(ledger, database):
    """Every discrepancy, in words. `database` is its URL."""
    return compare(ledger, read_logs(ledger, database))


def read_logs(ledger, database):
    async def read(store):
        return {code: await store.load_changes(code) for code in {s.room for s in ledger.sent}}

    with closing(Store(database)) as store:
        return asyncio.run(read(store))


def compare(ledger, logs):
    found = list(ledger.surprises)
    for code, changes in logs.items():
        if [change.seq for change in changes] != list(range(1, len(changes) + 1)):
            found.append(f"{code}: the log has a gap")
            continue
        sent = {(s.person, s.command["id"]): s for s in ledger.sent if s.room == code}
        faults = [
            *_commands(sent, changes),
            *_screens(ledger, code, sent, changes),
            *_agreement(ledger.last_words.get(code, ()), changes),
        ]
        found += [f"{code}: {fault}" for fault in faults]
    return found


def _commands(sent, changes):
    logged = defaultdict(list)
    for change in changes:
        if change.command_id:
            logged[change.sender, change.command_id].append(change)
    yield from (f"nobody sent {key}" for key in logged.keys() - sent.keys())
    said = Counter(line.text for c in changes for line in c.lines if line.type == "chat")
    yield from (f"{text!r} was said {times} times" for text, times in said.items() if times > 1)

    for key, each in sent.items():
        copies, command = logged[key], each.command
        if len(copies) > 1:
            yield f"logged {len(copies)} times: {command}"
        elif each.acknowledged and not copies:
            yield f"acknowledged but lost: {command}"
        elif copies and not _records(copies[0], command):
            yield f"logged as something else: {command}"
        elif copies and any(seq < copies[0].seq for seq in each.acknowledged):
            yield f"acknowledged before it was logged: {command}"
        elif copies and not each.acknowledged and not each.unanswered:
            yield f"refused but logged: {command}"


def _records(change, command):
    if command["type"] == "chat":
        return [line.text for line in change.lines] == [command["text"]]
    if command["type"] == "move":
        return [entry.move for entry in change.entries if entry.type == "move"] == [command["move"]]
    return True


def _screens(ledger, code, sent, changes):
    """Whatever anyone was shown must be what the log, replayed to that seq, gives."""
    sightings, posts = defaultdict(list), set()
    for sighting in ledger.sightings:
        if sighting.room == code:
            sightings[sighting.seq].append(sighting)
    for change, match, events in _replay(sent, changes):
        lines = [*change.lines, *map(Happening, events)]
        posts.update((code, change.seq, change.at, canonical(encode(line))) for line in lines)
        for sighting in sightings.pop(change.seq, ()):
            if sighting.digest != (match and _digest(match, sighting.seats)):
                yield f"seats {sighting.seats} were shown another match at seq {change.seq}"
    yield from (f"seq {seq} was shown but is not in the log" for seq in sightings)
    unfounded = {post for post in ledger.posts if post[0] == code} - posts
    yield from (f"shown but not in the log: {post[1:]}" for post in sorted(unfounded))


def _replay(sent, changes):
    """Each change, with the match as it left it and the events that it caused."""
    log, match = [], None
    for change in changes:
        asked, events = sent.get((change.sender, change.command_id)), []
        if asked and asked.command["type"] == "end":
            match = None
        elif change.entries:
            if isinstance(change.entries[0], Started):
                log = []
            known = len(log)
            log += change.entries
            match = Match(find_game(log[0].game), log)
            placed = zip(match.events, match.event_positions, strict=True)
            events = [event for event, position in placed if position >= known]
        yield change, match, events


def _digest(match, seats):
    hands = [match.hand(seat) for seat in seats]
    return digest(*encode((match.view(), hands, match.result, match.paused)))


def _agreement(screens, changes):
    if not screens:
        yield "no client stayed to the end"
    elif any(screen != screens[0] for screen in screens):
        yield "the clients disagree at the end"
    elif screens[0]["seq"] != len(changes):
        yield f"the clients end at seq {screens[0]['seq']}, and the log at {len(changes)}"
