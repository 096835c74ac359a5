"""What a host can set in Everyone's SUS."""

from typing import Any

from hub.engine.labels import AUTO
from hub.engine.settings import EVERY_GAME, YES_NO, Limits, Setting, auto_switch, seconds, switch

from .words import msg

CLASSIC, PARTY = "classic", "party"
MOST_KILLERS = 7

RULES = Setting(
    "rules",
    msg("Rules"),
    CLASSIC,
    {msg("Classic"): CLASSIC, msg("Party"): PARTY},
    effect=msg(
        "Party rules add ghosts, sabotage, a short goal and room for 40, and are tuned for an even game."
    ),
)

# On Auto they follow the rules: off in Classic, and on in Party.
PARTY_SWITCHES = (
    auto_switch(
        "ghosts",
        msg("Ghosts"),
        effect=msg("Whoever is out plays on for their side, so rooms finish sooner. Auto follows the rules."),
    ),
    auto_switch(
        "sabotage",
        msg("Sabotage"),
        effect=msg(
            "Killers with no weapon can set off emergencies, which helps them. Auto follows the rules."
        ),
    ),
    auto_switch(
        "short_goal",
        msg("Short goal"),
        effect=msg(
            "Killers need only a few of the Family out, which helps in a large party. Auto follows the rules."
        ),
    ),
    auto_switch(
        "big_party",
        msg("Big party"),
        effect=msg("Up to 40 players, and up to 7 Killers. Auto follows the rules."),
    ),
)
HANDICAP = Setting(
    "handicap",
    msg("Easier for"),
    0,
    {
        msg("Family +2"): -2,
        msg("Family +1"): -1,
        msg("Neither"): 0,
        msg("Killers +1"): 1,
        msg("Killers +2"): 2,
    },
    Limits(-2, 2, whole=True),
    effect=msg("Each step toward the Killers adds cards and weapons, so that they win more often."),
)
KILLERS: Setting[int | None] = Setting(
    "killers",
    msg("Killers"),
    None,
    {AUTO: None, **{str(count): count for count in range(1, MOST_KILLERS + 1)}},
    Limits(1, MOST_KILLERS, whole=True),
    effect=msg(
        "More Killers win more often, unless a short goal's piles make up for it. Auto suits the party."
    ),
)
GOAL: Setting[int | None] = Setting(
    "goal",
    msg("Family out, for a short goal"),
    None,
    limits=Limits(1, 38, whole=True),
    effect=msg("More takes the Killers longer. Piles that are on Auto make up for it."),
)
FULL_ROLL_CALL = switch(
    "full_roll_call", msg("Full roll call"), effect=msg("The living answer too, so gatherings take longer.")
)
KILLERS_MEET = switch(
    "killers_meet",
    msg("Killers meet"),
    effect=msg("The Killers learn who the others are, which should help them."),
)
EMPTY_GATHERINGS = switch(
    "empty_gatherings",
    msg("Vote with nobody dead"),
    effect=msg("Every gathering has a talk and a vote, so gatherings take longer."),
)
CHECKED_CARDS = Setting(
    "checked_cards",
    msg("Checked cards"),
    True,
    YES_NO,
    effect=msg("The stations check some tasks, such as a code or a riddle, so those can't be skipped."),
)
CARDS_PER_ROOM: Setting[int | None] = Setting(
    "cards_per_room",
    msg("Cards in each room"),
    None,
    limits=Limits(1, 200, whole=True),
    effect=msg("More cards make a longer game, and help the Killers."),
)
WEAPON_SHARE: Setting[float | None] = Setting(
    "weapon_share",
    msg("Share of cards with a weapon"),
    None,
    limits=Limits(0, 1),
    effect=msg("More weapons help the Killers, and tend to shorten the game. 0.5 is every other card."),
)
OPTIONS: tuple[Setting[Any], ...] = (
    RULES,
    KILLERS,
    *EVERY_GAME,
    KILLERS_MEET,
    EMPTY_GATHERINGS,
    HANDICAP,
    *PARTY_SWITCHES,
    FULL_ROLL_CALL,
    CHECKED_CARDS,
    CARDS_PER_ROOM,
    WEAPON_SHARE,
    GOAL,
)

MIN_TASK = seconds(
    "min_task",
    msg("Least time for a task"),
    15,
    least=0,
    most=120,
    effect=msg("More stops anyone from rushing. It should make the game longer, and help the Killers."),
)
TALK = seconds(
    "talk",
    msg("Talk before a vote"),
    45,
    least=5,
    most=900,
    effect=msg("More makes each gathering longer, and gives the Family time to think."),
)
RESCUE = seconds(
    "rescue",
    msg("Until the hub looks for a silent player"),
    240,
    least=30,
    most=3600,
    effect=msg(
        "More lets a body lie unfound for longer. Most are found sooner, "
        "so it hardly moves the length or the odds."
    ),
)
GHOST_RESCUE = seconds(
    "ghost_rescue",
    msg("Until it looks for one in a game with ghosts"),
    150,
    least=30,
    most=3600,
    effect=msg(
        "With ghosts, the shorter of the two counts. "
        "Much less means more gatherings, and a longer game. It hardly moves the odds."
    ),
)
EMERGENCY = seconds(
    "emergency",
    msg("To mend an emergency"),
    40,
    least=20,
    most=120,
    effect=msg(
        "Only with sabotage. Less helps the Killers, and shortens the game. "
        "More changes little, unless the house is big."
    ),
)
TIMINGS = (MIN_TASK, TALK, RESCUE, GHOST_RESCUE, EMERGENCY)
