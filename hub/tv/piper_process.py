"""Piper, in a process of its own at a low priority, so that it can never hold up a frame or an alarm.

Each line down its standard input is a sentence. Each answer is a length in four bytes, and a WAV file.
"""

import io
import os
import subprocess
import sys
import wave
from contextlib import suppress
from pathlib import Path

_LENGTH_BYTES = 4
_NICENESS = 10


class Piper:
    """One voice. It starts to load at once."""

    def __init__(self, model: Path) -> None:
        self._child = subprocess.Popen(
            (sys.executable, "-m", __name__, model.absolute()),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],
        )

    def render(self, sentence: str) -> bytes | None:
        """A WAV file, or None if Piper has failed. It waits, so call it off the drawing thread."""
        ask, answer = self._child.stdin, self._child.stdout
        assert ask is not None
        assert answer is not None
        try:
            ask.write(" ".join(sentence.split()).encode(errors="replace") + b"\n")
            ask.flush()
            length = int.from_bytes(answer.read(_LENGTH_BYTES))
            file = answer.read(length)
        except (OSError, ValueError):  # ValueError: it has been closed
            return None
        return file if file and len(file) == length else None

    def close(self) -> None:
        self._child.kill()
        self._child.wait()
        for pipe in filter(None, (self._child.stdin, self._child.stdout)):
            with suppress(OSError):
                pipe.close()


def _serve(model: str) -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # or ONNX Runtime, under Piper, reports to its makers
    from piper import PiperVoice  # an optional extra

    voice = PiperVoice.load(model)
    for line in sys.stdin.buffer:
        file = io.BytesIO()
        with suppress(wave.Error), wave.open(file, "wb") as writer:  # a line with nothing to say has no file
            voice.synthesize_wav(line.decode(), writer)
        sys.stdout.buffer.write(file.tell().to_bytes(_LENGTH_BYTES) + file.getvalue())
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    try:
        _serve(sys.argv[1])
    except (BrokenPipeError, KeyboardInterrupt):
        pass  # the TV has gone
    except Exception as error:  # ONNX Runtime's errors have no class in common
        sys.exit(f"Piper can't use the voice {sys.argv[1]}: {error}")
