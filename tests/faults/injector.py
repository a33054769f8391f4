"""Runs the program under shim.c, and gives that its orders."""
import ctypes
import mmap
from enum import IntEnum
from typing import NamedTuple

from conftest import BUILD, ENVIRONMENT, Campaign

SHIM = BUILD / "tests" / "libfaults.so"
NEVER = 2**62

Point = IntEnum("Point", "NONE STATEMENT SCRIPT READ WRITE SYNC SPACE", start=0)
Effect = IntEnum("Effect", "FAIL KEEP_FAILING NO_MEMORY KILL", start=0)
STAGES = "outside a transaction", "in a transaction", "in a commit", "in a checkpoint"


class Control(ctypes.Structure):
    ORDERS = "point effect nth delay_ns".split()
    COUNTS = "seen struck stage first_ns last_ns locked_ns seen_unlocked".split()
    _fields_ = [(name, ctypes.c_int64) for name in ORDERS + COUNTS]


class Fault(NamedTuple):
    name: str
    point: Point
    effect: Effect
    cause: str = "the disk reported an error|Input/output error"  # what a message must say
    stride: int = 1  # from one N of a sweep to the next

    def __str__(self):
        return self.name


FAILING_STATEMENT = Fault("a statement fails", Point.STATEMENT, Effect.FAIL)
FAILING_SCRIPT = Fault("a script fails halfway", Point.SCRIPT, Effect.FAIL)
NO_MEMORY = Fault("a statement fails and rolls back", Point.STATEMENT, Effect.NO_MEMORY, "memory")
# SQLite takes a page that cannot be read for a damaged one.
FAILING_READ = Fault(
    "one read fails", Point.READ, Effect.FAIL, "the disk reported|Input/output|damaged"
)
FAILING_WRITE = Fault("one write fails", Point.WRITE, Effect.FAIL)
FAILING_WRITES = Fault("writes keep failing", Point.WRITE, Effect.KEEP_FAILING)
FAILING_SYNC = Fault("one sync fails", Point.SYNC, Effect.FAIL)
FAILING_SYNCS = Fault("syncs keep failing", Point.SYNC, Effect.KEEP_FAILING)
# The stride is no multiple of a page, so the disk fills at another place in each.
FULL_DISK = Fault("the disk fills", Point.SPACE, Effect.FAIL, "disk is full|No space left", 10000)
KILL_AT_WRITE = Fault("killed halfway through a write", Point.WRITE, Effect.KILL)
KILL_AT_SYNC = Fault("killed at a sync", Point.SYNC, Effect.KILL)
KILL_BY_TIMER = Fault("killed by a timer", Point.STATEMENT, Effect.KILL)

OF_STATEMENTS = [FAILING_STATEMENT, NO_MEMORY]
OF_WRITING = [FAILING_WRITE, FAILING_WRITES, FAILING_SYNC, FAILING_SYNCS, FULL_DISK]
KILLS = [KILL_AT_WRITE, KILL_AT_SYNC]


class Injected(Campaign):
    """A campaign whose commands run under the shim. The counts are in `control`."""

    def __init__(self, path, control_path):
        super().__init__(path)
        self.control_path = control_path
        control_path.write_bytes(bytes(ctypes.sizeof(Control)))
        with control_path.open("r+b") as file:
            self.control = Control.from_buffer(mmap.mmap(file.fileno(), 0))

    def command(self, *args):
        return [
            "env",
            f"LD_PRELOAD={SHIM}",
            f"FAULT_CONTROL={self.control_path}",
            f"ASAN_OPTIONS={ENVIRONMENT['ASAN_OPTIONS']}:verify_asan_link_order=0",
            *super().command(*args),
        ]

    def arm(self, fault, nth=NEVER, delay_ns=0):
        """Counting starts again, also in a program that is running."""
        control = self.control
        self.disarm()
        control.seen = control.struck = control.first_ns = control.locked_ns = 0
        control.effect, control.nth, control.delay_ns = fault.effect, nth, delay_ns
        control.point = fault.point

    def disarm(self):
        self.control.point = Point.NONE

    @property
    def stage(self):
        return STAGES[self.control.stage]

    def spans(self):
        """The whole run, and the part from its lock on: the first statement, and the time taken."""
        control = self.control
        return (
            (1, control.last_ns - control.first_ns),
            (control.seen_unlocked + 1, control.last_ns - control.locked_ns),
        )
