"""Runs the forms on a pseudo-terminal, and times their answer to each key. Needs Linux's /proc."""
import os
import re
import select
import struct
import subprocess
import termios
import time
from fcntl import ioctl

from .bench import Word, ms_since
from .machine import is_asleep, main_thread_ms

WIDTH, HEIGHT = 120, 40  # wide enough for the preview pane
ESCAPE = "\x1b"
REPAINT = "\x0c"
QUIET_SECONDS = 0.01
ESCAPE_QUIET_SECONDS = 0.1  # the program waits to see whether more of a key follows
PATIENCE_SECONDS = 30
CONTROL_SEQUENCE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b[()].|[\x00-\x20]")


class Terminal:
    def __init__(self, command: list[Word]) -> None:
        self.terminal, other_end = os.openpty()
        ioctl(other_end, termios.TIOCSWINSZ, struct.pack("4H", HEIGHT, WIDTH, 0, 0))
        self.output = b""
        start = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=other_end,
            stdout=other_end,
            env={"TERM": "screen", "LC_ALL": "C.UTF-8", "GMKIT_BACKUPS": "0"},
            start_new_session=True,
        )
        os.close(other_end)
        self.start_up_ms = self.wait_for_answer(start, 0, ESCAPE_QUIET_SECONDS)

    def processor_ms(self) -> float:
        return main_thread_ms(self.process.pid)

    def wait_for_answer(self, start: float, used_ms: float, quiet: float) -> float:
        """The time to the answer's last byte, or the processor's time if that is more."""
        last_byte = start
        self.output = b""
        while time.perf_counter() < start + PATIENCE_SECONDS:
            if select.select([self.terminal], [], [], quiet)[0]:
                self.output += os.read(self.terminal, 1 << 16)
                last_byte = time.perf_counter()
            elif is_asleep(self.process.pid) and self.processor_ms() > used_ms:
                return max((last_byte - start) * 1000, self.processor_ms() - used_ms)
        raise TimeoutError("the program never finished its answer")

    def press(self, key: str) -> float:
        used_ms = self.processor_ms()
        start = time.perf_counter()
        os.write(self.terminal, key.encode())
        quiet = ESCAPE_QUIET_SECONDS if key == ESCAPE else QUIET_SECONDS
        return self.wait_for_answer(start, used_ms, quiet)

    def has_drawn(self, text: str) -> bool:
        drawn = CONTROL_SEQUENCE.sub("", self.output.decode(errors="replace"))
        return text.replace(" ", "") in drawn

    def shows(self, text: str) -> bool:
        self.press(REPAINT)
        return self.has_drawn(text)

    def wait_until_drawn(self, text: str) -> float:
        """The milliseconds until the program draws the text, with no key pressed."""
        start = time.perf_counter()
        self.output = b""
        while not self.has_drawn(text):
            patience = start + PATIENCE_SECONDS - time.perf_counter()
            if patience <= 0 or not select.select([self.terminal], [], [], patience)[0]:
                raise TimeoutError(f"the program never drew {text!r}")
            self.output += os.read(self.terminal, 1 << 16)
        return ms_since(start)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)
