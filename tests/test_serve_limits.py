"""Each limit has its refusal, and a client that meets one harms no other."""
import resource

from telnet_client import CELLAR, HALL, serving


def test_a_line_of_4_kib_is_taken_and_a_longer_one_is_refused_whole(server):
    ann = server.player("ann")
    ann.do("say ".ljust(4093) + "end", "end")
    seen = ann.do("down".ljust(4097) + "\n" + "x" * 200_000 + "\nlook", HALL)
    assert seen.count(b"4 KiB") == 2 and CELLAR.encode() not in seen


def test_a_flood_of_commands_is_cut_off(server):
    ann, ben = server.player("ann"), server.player("ben")
    ann.send("look\n" * 200_000)
    ben.do("look", HALL)
    assert b"Too much input" in ann.rest()


def test_a_slow_reader_gets_all_its_own_answers(server):
    server.gm.set("location", "Hall", long_desc="stone " * 2000 + "End.")
    ann, ben = server.player("ann", buffer_size=4096), server.player("ben")
    ann.send("look\n" * 50 + "down\n")
    for _ in range(60):
        ben.do("look", "End.")
    assert ann.hear(CELLAR).count(b"End.") == 50


def test_a_client_that_does_not_read_is_cut_off(server):
    ann, ben = server.player("ann", buffer_size=4096), server.player("ben")
    for _ in range(110):
        ben.do("say " + "chatter " * 500 + "over", "over")
    assert b"Too much output" in ann.rest()


def test_a_full_server_turns_clients_away_until_one_leaves(castle):
    with serving(castle, "--connections", "2") as server:
        ann, guest = server.player("ann"), server.connect()
        assert b"full" in server.connect().rest()
        guest.socket.close()
        for _ in range(2):
            ann.do("look", HALL)
        server.player("ben").do("look", HALL)


def limit_files(soft, hard):
    return lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def test_the_limit_on_open_files_is_raised_as_far_as_it_goes(castle):
    with serving(castle, preexec_fn=limit_files(40, 164)) as server:
        for _ in range(100):
            server.connect().read_to("Account: ")
        assert b"full" in server.connect().rest()
