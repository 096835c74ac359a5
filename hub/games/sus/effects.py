"""Made from bots' games by `python -m sim.fit_odds sus FILE`: don't edit it."""

GAMES = 1800  # behind the two fits together, all on negative seeds

# A weight for each of `Changes.to_the_odds`, of `Changes` and of `talk_terms`.
FULL_GOAL = {
    "log_odds": (1.8615, 0.4714, -1.2075, 0.0, 1.1716, 0.4237),
    "log_minutes": (0.3274, 0.0, -0.1019, 0.0, 0.2283, 0.0, 0.0635, 0.0, 0.0),
    "talks": (
        -0.6974,
        0.9294,
        1.4381,
        0.2671,
        1.2577,
        0.2661,
        -0.3421,
        -0.1577,
        0.4697,
        0.1254,
        -0.0092,
        -0.0243,
        -0.0323,
    ),
}
SHORT_GOAL = {
    "log_odds": (2.7211, 2.1547, 0.4426, 0.0, 1.298, 0.0),
    "log_minutes": (0.3016, -0.2235, 0.0, 0.0, 0.0, 0.0, 0.1137, 0.129, 0.0),
    "talks": (
        1.8845,
        0.8208,
        0.1392,
        -0.3898,
        0.6943,
        0.3817,
        0.0062,
        0.0144,
        -0.0694,
        0.0482,
        0.0646,
        0.0108,
        0.0101,
    ),
}
