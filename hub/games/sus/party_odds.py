"""Made from bots' games by `roomcard balance --rules party --table FILE`: don't edit it."""

GAMES = 6900  # behind the fit, all on negative seeds

# A weight for each of `Lineup.terms`.
LOG_ODDS = (
    1.385,
    0.0586,
    -0.0892,
    -1.0005,
    11.523,
    7.096,
    -17.3972,
    -3.8159,
    -1.8888,
    -3.4708,
    0.2506,
    1.4336,
    1.4441,
)
LOG_MINUTES = (
    2.8479,
    -1.2449,
    0.1086,
    0.1902,
    -1.0865,
    -1.2504,
    -0.7283,
    0.3592,
    0.634,
    0.2023,
    -0.0068,
    0.5325,
    -0.1258,
)
