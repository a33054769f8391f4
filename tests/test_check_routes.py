"""`check` walks the map, for locations that cannot be reached and keys that cannot be had."""
import pytest
from conftest import assignments

PARTY = "Hall, where the party stands"


def a_keep(gm):
    gm.add("zone", "Keep")
    for name in "Hall", "Vault", "Crypt":
        gm.add("location", name, zone="Keep")
    gm.add("character", "Wren", pc="yes", classes="rogue 1", location="Hall")
    for name in "Brass key", "Bone key":
        gm.add("item", name, location="Hall")


@pytest.fixture
def keep(prepared):
    return prepared(a_keep)


def warnings(gm):
    return gm.json("check")["warnings"]


def lock(gm, start, direction, end, key, **values):
    gm.run("link", start, direction, end, "locked=yes", f"key={key}", *assignments(values))


@pytest.fixture
def vault(keep):
    """The vault is locked, with its key inside."""
    lock(keep, "Hall", "north", "Vault", "Brass key")
    keep.run("link", "Hall", "down", "Crypt")
    keep.set("item", "Brass key", location="Vault")
    return keep


def test_the_unreachable_rooms_of_a_zone_are_one_warning(keep):
    assert warnings(keep) == [f"2 locations in Keep are unreachable from {PARTY}: Vault, Crypt"]


def test_a_one_way_exit_leads_only_one_way(keep):
    keep.run("link", "Hall", "down", "Crypt", "--one-way")
    keep.run("link", "Vault", "south", "Hall", "--one-way")
    assert warnings(keep) == [f"location Vault is unreachable from {PARTY}"]


def test_a_split_party_starts_from_each_of_its_places(keep):
    keep.run("link", "Vault", "down", "Crypt")
    keep.add("character", "Ash", pc="yes", classes="monk 1", location="Crypt")
    assert warnings(keep) == []


def test_without_a_party_the_start_is_in_the_largest_part(keep):
    keep.run("link", "Crypt", "up", "Vault")
    keep.set("character", "Wren", location="")
    assert warnings(keep) == [
        "location Hall is unreachable from Vault (taken as the start, as no PC is placed)"
    ]


def test_many_zones_that_are_joined_to_nothing_do_not_flood_the_output(keep):
    with keep.connect() as db:
        db.execute("BEGIN")
        for zone in range(2, 31):
            db.execute("INSERT INTO zone (id, name) VALUES (?, ?)", (zone, f"Isle {zone}"))
            db.executemany(
                "INSERT INTO location (name, name_key, zone_id) VALUES (?1, ?1, ?2)",
                [(f"cove {number}", zone) for number in range(50)],
            )
        db.execute("COMMIT")
    found = warnings(keep)
    assert found[1] == (
        f"all of zone Isle 2 is unreachable from {PARTY}:"
        " cove 0, cove 1, cove 2, cove 3 and 46 more"
    )
    assert found[10:] == ["and 20 more warnings of unreachable locations"]


OWN_DOOR = "Brass key, the key to the exit north from Hall, is locked behind its own door"


def test_a_key_behind_its_own_door_is_found_in_a_room_a_box_or_a_pocket(vault):
    assert warnings(vault) == [f"{OWN_DOOR}, in Vault"]
    vault.add("item", "Box", type="container", location="Vault")
    vault.set("item", "Brass key", container="Box")
    assert warnings(vault) == [f"{OWN_DOOR}, in Vault"]
    vault.add("character", "Warden", location="Vault")
    vault.set("item", "Box", holder="Warden")
    assert warnings(vault) == [f"{OWN_DOOR}, with Warden in Vault"]
    vault.set("character", "Warden", location="Crypt")
    assert warnings(vault) == []


def test_a_pcs_key_is_at_hand_wherever_the_pc_is(vault):
    vault.add("character", "Ash", pc="yes", classes="monk 1")
    vault.set("item", "Brass key", holder="Ash")
    assert warnings(vault) == []


def test_a_door_that_can_be_walked_around_is_no_fault(vault):
    vault.run("link", "Crypt", "east", "Vault", "hidden=yes")
    assert warnings(vault) == []


def test_a_key_to_a_door_that_is_not_locked_may_be_anywhere(vault):
    vault.sql("UPDATE map SET locked = 0")
    assert warnings(vault) == []


def test_a_warning_of_a_key_names_a_start_that_was_guessed(vault):
    vault.set("character", "Wren", location="")
    assert warnings(vault) == [f"{OWN_DOOR}, in Vault (starting from Hall, as no PC is placed)"]


def test_a_chain_of_keys_is_followed_to_its_end(keep):
    lock(keep, "Hall", "north", "Vault", "Brass key", lock_dc=25)
    lock(keep, "Vault", "down", "Crypt", "Bone key")
    keep.set("item", "Bone key", location="Vault")
    assert warnings(keep) == []
    keep.set("item", "Brass key", location="Crypt")
    assert warnings(keep) == [f"{OWN_DOOR}, in Crypt; the lock can be picked at DC 25"]


def test_a_fault_beyond_another_is_found_too(keep):
    lock(keep, "Hall", "north", "Vault", "Brass key")
    lock(keep, "Vault", "down", "Crypt", "Bone key")
    keep.set("item", "Brass key", location="Vault")
    keep.set("item", "Bone key", location="Crypt")
    assert [text.count("its own door") for text in warnings(keep)] == [1, 1]


def test_two_keys_can_lock_each_other_away(keep):
    lock(keep, "Hall", "north", "Vault", "Brass key")
    lock(keep, "Hall", "down", "Crypt", "Bone key")
    keep.set("item", "Brass key", location="Crypt")
    assert warnings(keep) == []
    keep.set("item", "Bone key", location="Vault")
    assert warnings(keep) == [
        "Brass key, the key to the exit north from Hall, is in Crypt,"
        " locked behind the exit down from Hall, which needs Bone key",
        "Bone key, the key to the exit down from Hall, is in Vault,"
        " locked behind the exit north from Hall, which needs Brass key",
    ]


def test_a_key_that_is_nowhere_or_out_of_reach_is_told(vault):
    key = "Brass key, the key to the exit north from Hall, is"
    vault.set("item", "Brass key", location="")
    assert warnings(vault)[-1] == f"{key} in no location"
    vault.add("character", "Warden")
    vault.set("item", "Brass key", holder="Warden")
    assert warnings(vault) == [f"{key} with Warden, who is in no location"]
    vault.run("unlink", "Hall", "down")
    vault.set("item", "Brass key", location="Crypt")
    assert warnings(vault)[-1] == f"{key} in Crypt, which is unreachable"
