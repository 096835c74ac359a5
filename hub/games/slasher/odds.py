"""Made from bots' games by `python -m sim.fit_odds slasher FILE`: don't edit it."""

GAMES = 120  # behind each row, all on negative seeds

# (players, vote on): (the Slasher's share of wins, median debates, median minutes without them)
TABLE = {
    (3, "named"): (0.69, 0.0, 1.6),
    (3, "everyone"): (0.69, 0.0, 1.6),
    (4, "named"): (0.47, 1.0, 4.0),
    (4, "everyone"): (0.48, 1.0, 4.8),
    (5, "named"): (0.39, 2.0, 5.8),
    (5, "everyone"): (0.4, 2.0, 7.4),
    (6, "named"): (0.24, 3.0, 9.6),
    (6, "everyone"): (0.23, 3.0, 14.6),
    (7, "named"): (0.12, 4.0, 13.0),
    (7, "everyone"): (0.07, 4.0, 18.8),
}
