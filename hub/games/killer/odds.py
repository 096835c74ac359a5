"""Made from bots' games by `python -m sim.fit_odds killer FILE`: don't edit it."""

GAMES = 1000  # behind the odds, all on negative seeds

# The Killers' log-odds: a weight for each of `estimate.terms`.
LOG_ODDS = (3.6672, 2.3778, -0.357, -9.0361, 1.6876, 1.7712, 2.0656, 2.1202, 0.1734)

# The parts of a game's length: a weight for each of `estimate.length_terms`.
LENGTH = {
    "rounds": (-7.8412, 4.7954, 5.4222, 4.3949, 0.7198, 1.7983, 1.0947, 0.413, -0.7576, 0.0315),
    "visits": (-86.2186, 30.4085, 49.4581, 14.3253, 9.0412, 19.4595, 8.7728, 5.9051, -3.1805, 0.1134),
    "untimed_minutes": (-3.048, 1.4864, 2.0562, 0.9159, 0.4147, 1.1543, 0.5105, 0.2913, -0.2971, 0.1548),
    "talks": (-1.9717, 0.9956, 1.324, 1.1545, 0.1874, 0.7038, 0.122, 0.0864, -0.1972, 0.0063),
    "last_words": (-2.2902, 1.2712, 1.4563, 0.9876, 0.2387, -0.0192, 0.422, 0.2847, -0.0538, 0.006),
}
