"""How a check says that the kit has let its guests down."""


class BrokenPromise(Exception):
    pass


def must(holds: object, promise: str) -> None:
    if not holds:
        raise BrokenPromise(promise)
