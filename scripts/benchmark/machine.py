"""The hardware and software that the figures come from, and what Linux tells of a process."""
import os
import platform
import re
import sqlite3
from pathlib import Path

from .table import Table


def proc_field(file: str, name: str) -> str:
    found = re.search(rf"^{name}\s*:\s*(.*)", Path("/proc", file).read_text(), re.MULTILINE)
    return found[1] if found else ""


def megabytes(kibibytes: str) -> float:
    return int(kibibytes.split()[0]) * 1024 / 1e6


def peak_megabytes(pid: int) -> float:
    return megabytes(proc_field(f"{pid}/status", "VmHWM"))


def stat_fields(pid: int) -> list[str]:
    """Those after the program's name, which may hold spaces."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def is_asleep(pid: int) -> bool:
    return stat_fields(pid)[0] == "S"


def cpu_seconds(pid: int) -> float:
    """Of all its threads, to the nearest tick."""
    user, system = stat_fields(pid)[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def main_thread_ms(pid: int) -> float:
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e6


def describe() -> Table:
    table = Table("The machine", ["Processor", "Cores", "Memory", "System", "SQLite"])
    is_virtual = "hypervisor" in proc_field("cpuinfo", "flags")
    processor = proc_field("cpuinfo", "model name") or platform.machine()
    table.add(
        processor + (", virtual" if is_virtual else ""),
        str(len(os.sched_getaffinity(0))),
        f"{megabytes(proc_field('meminfo', 'MemTotal')) / 1000:.0f} GB",
        platform.freedesktop_os_release()["PRETTY_NAME"],
        sqlite3.sqlite_version,
    )
    return table
