"""The first release's paho client. `MqttLink` needs none of its own to publish from the caller's thread."""

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion


class DirectClient(Client):
    def __init__(self, client_id: str) -> None:
        super().__init__(CallbackAPIVersion.VERSION2, client_id)
