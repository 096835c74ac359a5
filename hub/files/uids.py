"""Reads a card's UID as a host typed it, or as another program printed it."""

import re
from functools import reduce
from operator import xor

from hub.engine.actions import Refusal
from hub.engine.words import msg

from .problems import quoted

_UID_DIGITS = (8, 14, 20)
_BLANKS = ("", "-", "–", "—", "NONE", "N/A")
_CASCADE = "88"  # ISO 14443-3: stands before the first three bytes of a longer UID, and starts no UID
_RANDOM = "08"

_LOST_DIGITS = msg(
    "card {typed} was turned into a number by a spreadsheet, and lost digits; "
    "format the column as Text and retype it, or leave it blank and tap the card at the party"
)
_LOST_ZERO = msg(
    "card {typed} may have lost a leading zero (did you mean {meant}?); "
    "format the column as Text and retype it, or leave it blank and tap the card at the party"
)
_NOT_A_UID = msg(
    "card {typed} is not 8, 14 or 20 hex digits; mend it, or leave it blank and tap the card at the party"
)
_RANDOM_UID = msg("card {typed} changes at every tap, as a phone's or a bank card's does; use a player card")
_EITHER_ORDER = msg(
    "card {typed} is a decimal number, as a USB reader types it, and could be {one} or {other}; "
    "leave it blank and tap the card at the party"
)
_DECIMAL = msg("card {typed} is in decimal, not hex; leave it blank and tap the card at the party")
_PARTIAL = msg(
    "card {typed} is only the start of a longer UID, which SimpleMFRC522 can't read whole; "
    "leave it blank and tap the card at the party"
)


def read_uid(cell: str) -> str | None:
    """The UID as stations report it, or None for a blank. Raises `Refusal` if it is not one."""
    typed = quoted(cell)
    text = cell.upper().strip("='\"[]")  # ="04A2..." and '04A2... both keep a spreadsheet's hands off
    text = re.sub(r"^(CARD )?UID:? *|(?<=\d{7})\.0$", "", text)
    if text in _BLANKS:
        return None
    if re.fullmatch(r"\d([.,]\d+E[+-]?|E\+)\d+", text):
        raise Refusal(_LOST_DIGITS(typed=typed))
    groups = [group.removeprefix("0X") for group in re.split(r"[\s:.,_\-–]+", text) if group]
    if len(groups) * 2 in _UID_DIGITS and all(len(group) <= 2 for group in groups):
        groups = [group.zfill(2) for group in groups]
    digits = "".join(groups)
    if not re.fullmatch("[0-9A-F]{1,20}", digits):
        raise Refusal(_NOT_A_UID(typed=typed))
    uid = _without_check_byte(digits) or digits
    if uid == digits and digits.isdecimal():
        _refuse_if_not_hex(typed, groups)
    if len(uid) not in _UID_DIGITS:
        raise Refusal(_NOT_A_UID(typed=typed))
    if len(uid) == 8 and uid.startswith(_RANDOM):
        raise Refusal(_RANDOM_UID(typed=typed))
    if len(uid) == 8 and uid.startswith(_CASCADE):
        raise Refusal(_PARTIAL(typed=typed))
    return uid


def _without_check_byte(digits: str) -> str | None:
    """SimpleMFRC522 prints four bytes and their XOR as one decimal number, so it can be told for sure.

    That holds with zeros in front too: no maker's UID starts so low.
    """
    if digits.isdecimal() and 2**32 <= int(digits) < 2**40:
        five = int(digits).to_bytes(5)
    elif len(digits) == 10 and not digits.isdecimal():
        five = bytes.fromhex(digits)
    else:
        return None
    return five[:4].hex().upper() if reduce(xor, five) == 0 else None


def _refuse_if_not_hex(typed: str, groups: list[str]) -> None:
    """Digits alone may be hex that happens to have no letters, or a number."""
    digits, lengths = "".join(groups), [len(group) for group in groups]
    is_wiegand = lengths == [3, 5]  # 161,45763
    is_in_threes = len(groups) > 2 and max(lengths) == 3  # decimal bytes, or thousands
    if is_wiegand or is_in_threes:
        raise Refusal(_DECIMAL(typed=typed))
    if len(digits) in _UID_DIGITS or len(digits) < 6:
        return
    if len(digits) in (6, 7, 13, 19) and not 2**32 <= int(digits) < 2**40:
        whole = next(length for length in _UID_DIGITS if length > len(digits))
        raise Refusal(_LOST_ZERO(typed=typed, meant=digits.zfill(whole)))
    number = int(digits)
    if number < 2**32 or 2**40 <= number < 2**56:
        size = 4 if number < 2**32 else 7
        one, other = (number.to_bytes(size, order).hex().upper() for order in ("big", "little"))
        raise Refusal(_EITHER_ORDER(typed=typed, one=one, other=other))
    raise Refusal(_DECIMAL(typed=typed))


def looks_like_uid(cell: str) -> bool:
    """Whether it is surely one: a phone number or a date would pass for digits alone."""
    try:
        uid = read_uid(cell)
    except Refusal:
        return False
    return uid is not None and not uid.isdecimal()
