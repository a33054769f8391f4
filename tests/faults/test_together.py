"""The forms, the server and the command line write to one character at once, amid backups."""
import subprocess
from concurrent.futures import ThreadPoolExecutor

from conftest import ENVIRONMENT, Campaign
from faults.effort import effort, tally
from faults.inspection import assert_sound
from faults.traffic import Traffic, assert_all_is_kept, coins_dropped, counting_house
from telnet_client import serving
from terminal import PATIENCE_SECONDS, form, squeezed

TURNS = effort(4, 50)


def carried(gm, name):
    return gm.sql("SELECT total(quantity) FROM item WHERE name = ? AND holder_id", name)[0][0]


def give_by_command(gm, gear):
    """Gives how often it was done. On a slow machine the wait for the lock may run out."""
    done = 0
    for _ in range(TURNS):
        command = gm.command("inventory", "Aria", "--new", gear)
        run = subprocess.run(command, capture_output=True, env=ENVIRONMENT, timeout=120)
        assert run.returncode == 0 or b"is busy" in run.stderr, run.stderr
        done += run.returncode == 0
    return done


def try_to_commit(screen):
    screen.press("C-s")
    screen.see("Commit 1 step? (y/n)", without=["Cannot commit"])
    screen.press("y")

    def look():
        text = squeezed(screen.text())
        return "Committed 1 step." in text or "Cannot commit" in text

    screen.wait(look, "the commit's outcome")
    return "Cannot commit" not in screen.text()


def give_in_the_form(gm, gear):
    with form(gm, "Aria", "inventory") as screen:
        for _ in range(TURNS):
            screen.type(f"a{gear}\r\r")
            screen.see("unsaved: 1 step")
            assert any(try_to_commit(screen) for _ in range(10))
    return TURNS


def back_up(gm, dropper):
    for number in range(TURNS // 2):
        copy = Campaign(gm.path.with_name(f"copy-{number}.db"))
        acknowledged = dropper.acknowledged
        gm.run("backup", copy.path)
        assert_sound(copy)
        assert coins_dropped(copy, dropper.name) >= acknowledged
        tally("At once", "backups", "whole")


def test_no_write_is_lost_among_many_writers(prepared):
    gm = prepared(counting_house)
    writers = {"Torch": give_by_command, "Whetstone": give_by_command, "Candle": give_in_the_form}
    with serving(gm, "--round-ms", "50") as server:
        traffic = Traffic(server)
        with traffic.flowing(), ThreadPoolExecutor() as pool:
            runs = {gear: pool.submit(write, gm, gear) for gear, write in writers.items()}
            back_up(gm, traffic.droppers[0])
        server.process.terminate()
        server.process.wait(PATIENCE_SECONDS)
        assert_all_is_kept(gm, traffic)
    for gear, run in runs.items():
        assert carried(gm, gear) == run.result() > 0
        tally("At once", writers[gear].__name__, "kept", run.result())
    tally("At once", "players' lines", "kept", sum(each.acknowledged for each in traffic.droppers))
