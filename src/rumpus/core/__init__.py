"""What every game stands on: the game interface, the match and its log, and the codec."""
