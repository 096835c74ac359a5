"""The emulated display and sound card, as someone on the sofa meets them."""

import subprocess
from array import array

from PIL import Image, ImageStat

from tests.pi.machine import SAMPLE_RATE
from tests.pi.tools import wait_for

LOUD = 3000  # of 32,767


class Tv:
    def __init__(self, pi):
        self._pi = pi

    def picture(self, name):
        return self._pi.screenshot(self._pi.folder / f"{name}.png")

    def wait_for_picture(self, name, judge):
        """The first true verdict of `judge(path)`. The picture is kept as NAME.png."""
        return wait_for(f"the TV's picture {name!r}", lambda: judge(self.picture(name)), pause=3)

    def wait_for_code(self, name, start):
        """The text of a QR code on the screen."""
        return self.wait_for_picture(
            name, lambda path: next((code for code in qr_codes(path) if code.startswith(start)), None)
        )

    def sound_so_far(self):
        return self._pi.sound.stat().st_size // 4 * 4  # two channels of two bytes

    def loud_seconds(self, since):
        """For how long the sound card has played loudly, in twentieths of a second."""
        with self._pi.sound.open("rb") as sound:
            sound.seek(max(since, 44))  # after the WAV header
            data = sound.read()
        left = array("h", data[: len(data) // 4 * 4])[::2]
        step = SAMPLE_RATE // 20
        return sum(max(left[at : at + step]) > LOUD for at in range(0, len(left), step)) / 20


def qr_codes(path):
    read = ["zbarimg", "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", path]
    return subprocess.run(read, capture_output=True, text=True).stdout.splitlines()


def shows_the_party(path):
    """Whether the amber logo is in the corner. The title screen, which comes first, has none."""
    with Image.open(path) as picture:
        corner = picture.convert("RGB").crop((0, 0, picture.width // 8, picture.height // 8))
    return any(
        red > 200 and blue < 120 for _, (red, _, blue) in corner.getcolors(corner.width * corner.height)
    )


def glow(path):
    """The colour along the foot of the screen: red for the alarm, green when the Family wins, else blue.

    None for a black screen, or the grey text of Linux's console.
    """
    with Image.open(path) as picture:
        foot = picture.convert("RGB").crop((0, picture.height - 10, picture.width, picture.height))
    red, green, blue = ImageStat.Stat(foot).mean
    if max(red, green, blue) - min(red, green, blue) < 8:
        return None
    if red > max(green, blue):
        return "red"
    return "green" if green > 0.85 * blue else "blue"  # over the night sky, mint is nearly as blue as green
