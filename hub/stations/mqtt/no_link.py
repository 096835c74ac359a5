"""The link of a hub that has no broker, and so only browser stations."""

from collections.abc import Sequence


class NoLink:
    """It has `MqttLink`'s methods, and does nothing. Since it was never up, it is never lost."""

    trouble = None

    def start(self) -> None: ...

    def publish(self, topic: str, payload: bytes, retain: bool = False) -> None: ...

    def listen_to(self, subscriptions: Sequence[str]) -> None: ...

    def close(self) -> None: ...
