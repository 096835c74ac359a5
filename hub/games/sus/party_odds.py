"""Made from bots' games by `roomcard balance --rules party --table FILE`: don't edit it."""

GAMES = 6900  # behind the fit, all on negative seeds

# A weight for each of `Lineup.terms`.
LOG_ODDS = (
    -4.8762,
    0.0571,
    -0.0891,
    -1.0004,
    11.5225,
    7.0947,
    -17.401,
    -3.8159,
    -1.8886,
    -0.9647,
    0.2506,
    1.4336,
    1.4441,
)
LOG_MINUTES = (
    3.0174,
    -1.2449,
    0.1086,
    0.1902,
    -1.0865,
    -1.2504,
    -0.7285,
    0.3592,
    0.6339,
    0.1345,
    -0.0068,
    0.5325,
    -0.1258,
)
