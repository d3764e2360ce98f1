"""People, their seats, chat and the current match. No sockets, no storage and no clock."""
