"""Buying, selling, looting and splitting, and the ledger that they keep."""
import random
import shlex
import subprocess

import pytest
from conftest import ENVIRONMENT, pick
from playing import play
from spoils import HEROES, after_the_fight, coins, things


@pytest.fixture
def gm(prepared):
    return prepared(after_the_fight)


def lines(gm, columns="who, kind, what, coins_cp, goods_cp"):
    return gm.sql(f"SELECT {columns} FROM ledger ORDER BY id")


def test_buying_breaks_a_coin_in_a_bag_and_puts_the_change_there(gm):
    [purse] = gm.json("buy", "Wren", "torch", "--count", 3)["purses"]
    assert pick(purse, "coins_before_cp coins_cp") == [2000, 1997]
    assert things(gm, "container=Backpack") == {
        "Gold piece": 9,
        "Platinum piece": 1,
        "Silver piece": 9,
        "Copper piece": 7,
    }
    assert lines(gm) == [("Wren", "bought", "Torch", -3, 3)]


def test_a_price_can_be_agreed(gm):
    gm.run("inventory", "Wren", "--buy", "dagger:2=3gp", "--sell", "dagger:1=5gp")
    assert coins(gm)["Wren"] == 2200 and things(gm, "holder=Wren")["Dagger"] == 1


@pytest.mark.parametrize(
    "values, price",
    [
        ({"cost": "5 cp"}, 2),
        ({"cost": "5 cp", "quantity": 2}, 5),
        ({"cost": 50, "type": "treasure"}, 5000),
        ({"cost": 50, "type": "treasure", "magic": "yes"}, 2500),
        ({"cost": 8, "max_hp": 10, "hp": 1}, 300),
        ({"cost": 0}, 0),
    ],
)
def test_what_things_sell_for(gm, values, price):
    gm.add("item", "Curio", holder="Holt", **values)
    gm.run("sell", "Holt", "Curio")
    assert coins(gm)["Holt"] == price and gm.listed("item", "name=Curio") == []


def test_a_wand_sells_by_its_charges(gm):
    gm.add("gear", "Wand of sparks", type="wand", cost=750, charges=50)
    gm.spawn("gear", "Wand of sparks", holder="Holt", charges=10)
    gm.run("sell", "Holt", "Wand")
    assert coins(gm)["Holt"] == 7500


@pytest.mark.parametrize(
    "command, words",
    [
        ("buy Wren chainmail", "has only 20 gp, which is 130 gp short"),
        ("buy Wren 'gold piece'", "not bought or sold"),
        ("buy Wren barrel --count 40 --price 1", "can lift only"),
        ("buy Wren torch --count 0", "count"),
        ("sell Wren 'gold piece'", "not bought or sold"),
        ("sell Wren backpack", "not empty"),
        ("sell Wren locket", "soulbound"),
        ("sell Wren letter", "has no price"),
        ("sell Wren letter --price 999999999", "more coins than a stack holds"),
        ("pay party 3gp", "Holt has only 0 gp"),
        ("earn Wren lots", "not a sum"),
        ("loot --group 2 --share", "nobody in group 2 is dead or unconscious"),
        ("loot --group 1 --sell vial", "not identified"),
        ("loot --group 1 --sell dager", "Dagger"),
        ("loot --group 1 --keep dagger:3", "only 2"),
        ("loot --group 1 --keep dagger --sell dagger", "none of it"),
        ("loot --group 1 --sell dagger=9", "one stack"),
        ("loot --group 1 --sell ruby --keep brand", "soulbound"),
    ],
)
def test_a_refusal_changes_nothing(gm, command, words):
    assert words in gm.refusal_changing_nothing(*shlex.split(command))


def test_the_party_earns_and_pays_to_the_copper(gm):
    gm.run("earn", "party", "10gp", "--reason", "rats")
    gm.run("pay", "party", "2cp")
    assert coins(gm) == {"Wren": 2333, "Holt": 332, "Isa": 333}
    assert lines(gm, "kind, what")[2:4] == [("earned", "rats"), ("paid", "expenses")]


def test_a_split_deals_out_the_coins_that_were_found_and_changes_the_odd_ones(gm):
    gm.add("item", "Chest", type="container", location="Mill")
    gm.add("item", "Electrum", type="coins", cost="5 sp", quantity=7, container="Chest")
    gm.spawn("gear", "Gold piece", 100, location="Mill", hidden="yes")
    assert pick(gm.json("split", "Mill"), "each_cp left_cp") == [116, 2]
    assert things(gm, "holder=Holt") == {"Electrum": 2, "Silver piece": 1, "Copper piece": 6}
    assert things(gm, "location=Mill") == {"Chest": 1, "Gold piece": 100, "Copper piece": 2}
    before = gm.dump()
    assert pick(gm.json("split", "Mill"), "each_cp left_cp") == [0, 2]
    assert gm.dump() == before


def test_a_split_can_exchange_a_heap_of_copper(gm):
    gm.spawn("gear", "Copper piece", 30000, location="Mill")
    gm.run("split", "Mill", "--exchange")
    assert things(gm, "holder=Holt") == {"Platinum piece": 10}


def test_a_split_finds_coins_under_more_things_than_are_listed(gm):
    gm.run(
        "import",
        "items",
        "-",
        stdin="name,location\n" + "".join(f"Bone {n},Mill\n" for n in range(260)),
    )
    gm.spawn("gear", "Gold piece", 3, location="Mill")
    assert gm.json("split", "Mill")["each_cp"] == 100


def test_the_absent_and_the_dead_have_no_share(gm):
    gm.spawn("gear", "Gold piece", 3, location="Mill")
    gm.set("character", "Holt", absent="yes")
    gm.run("damage", "Isa", 99)
    assert gm.json("--dry-run", "split", "Mill")["each_cp"] == 300
    gm.set("character", "Wren", absent="yes")
    assert "no party" in gm.refusal_changing_nothing("split", "Mill")


def test_loot_lists_the_dead_and_the_dying_and_takes_nothing(gm):
    before = gm.dump()
    loot = gm.json("loot", "--group", 1)
    assert {item["from"] for item in loot["items"]} == {"Raider", "Chief"}
    assert pick(loot, "coins_cp each_cp left_cp taken") == [1001, 333, 2, False]
    assert "Lantern" in gm.text("loot", "Ford") and gm.dump() == before


def test_loot_is_one_step(gm):
    before = gm.dump()
    decisions = "--give dagger:1=Isa --keep vial --identify vial --sell-rest"
    loot = gm.json("loot", "--group", 1, *decisions.split())
    assert pick(loot, "sold_cp each_cp left_cp") == [5105, 2035, 1]
    assert coins(gm) == {"Wren": 4035, "Holt": 2035, "Isa": 2035}
    assert things(gm, "holder=Isa")["Dagger"] == 1
    assert pick(gm.show("item", "Vial"), "identified holder") == [True, "Holt"]
    assert {"Brand", "Map"} <= set(things(gm, "holder=Chief"))
    assert lines(gm, "who, kind, what, other, cover")[:2] == [
        ("Isa", "found", "Dagger", "Chief", None),
        ("Holt", "found", "Vial", "Chief", None),
    ]
    gm.run("undo")
    assert gm.dump() == before


def test_selling_the_rest_spares_what_the_story_may_need(gm):
    gm.add("item", "Note", cost=0, holder="Raider")
    gm.add("cue", "Proof", occasion="show", item="Ruby", character="Scout")
    gm.run("loot", "--group", 1, "--sell-rest")
    assert "Note" in things(gm, "holder=Raider") and things(gm, "container=Sack") == {"Ruby": 1}
    assert '"Proof" needs it' in gm.refusal("loot", "--group", 1, "--sell", "ruby")


def test_a_kept_bag_keeps_its_things_but_not_its_coins(gm):
    gm.run("loot", "--group", 1, "--give", "sack=Holt")
    assert things(gm, "container=Sack") == {"Ruby": 1} and coins(gm)["Holt"] == 333


def test_the_mud_and_its_cues_write_the_ledger(gm):
    gm.add("item", "Charm", cost=3, identified="no", type="potion")
    gm.add("cue", "Gift", occasion="enter", location="Mill", gives="Charm")
    gm.set("character", "Scout", side="neutral")
    play(gm, "get lantern", "give lantern to holt", "drop letter", "north", who="Wren")
    assert lines(gm, "who, kind, what, goods_cp, within_party, cover") == [
        ("Wren", "found", "Lantern", 700, 0, None),
        ("Wren", "gave", "Lantern", -700, 1, None),
        ("Holt", "received", "Lantern", 700, 1, None),
        ("Wren", "left", "Letter", 0, 0, None),
        ("Wren", "received", "Charm", 300, 0, "Unidentified potion"),
    ]
    for_players = gm.text("report", "ledger", "--players")
    assert "Unidentified potion" in for_players and "Charm" not in for_players


def test_a_loot_is_sold_item_by_item_in_the_ledger(gm):
    gm.run("loot", "--group", 1, "--sell", "ruby", "--sell", "dagger")
    assert lines(gm, "who, kind, what, coins_cp")[:4] == [
        ("The party", "sold", "Ruby", 5000),
        ("The party", "sold", "Dagger", 100),
        ("The party", "sold", "Dagger", 100),
        ("The party", "share", "Loot of group 1", -5200),
    ]
    assert gm.json("report", "ledger")["total"]["coins_cp"] == sum(coins(gm).values()) - 2000
    recap = " ".join(gm.text("report", "recap").split())
    assert "Ruby (50 gp); Dagger ×2 (2 gp)" in recap and "Shared out: 62.01 gp" in recap


@pytest.mark.parametrize("how", ["--buy", "--new"])
def test_any_arms_come_with_a_plus_as_they_do_when_spawned(gm, how):
    gm.run("earn", "Holt", 20000)
    gm.run("inventory", "Holt", how, "+3 kukri")
    [spawned] = gm.spawn("gear", "+3 kukri")
    [got] = gm.json("list", "item", "holder=Holt", "type=weapon")
    keys = "name cost_cp enhancement masterwork magic hardness hp max_hp"
    assert pick(got, keys) == pick(spawned, keys) and got["cost_cp"] == 1830800
    assert coins(gm)["Holt"] == 2000000 - (got["cost_cp"] if how == "--buy" else 0)
    assert "no gear" in gm.refusal("inventory", "Holt", how, "+3 torch")


def test_the_item_of_a_cue_is_not_destroyed(gm):
    gm.add("cue", "Delivery", occasion="show", character="Scout", item="Letter")
    refusal = gm.refusal_changing_nothing("inventory", "Wren", "--destroy", "Letter")
    assert 'the cue "Delivery" needs it' in refusal


def test_a_cue_outlives_the_coins_that_it_waits_for(gm):
    gm.run("earn", "Holt", 3)
    [coin] = gm.json("list", "item", "holder=Holt", "type=coins")
    gm.add("cue", "Toll", occasion="show", character="Scout", item=f"@{coin['id']}")
    gm.add("gear", "Pony", cost=3)
    gm.run("inventory", "Holt", "--buy", "Pony")
    assert gm.listed("item", "holder=Holt", "type=coins") == []
    assert gm.listed("cue") == ["Toll"]


def test_a_cue_outlives_the_potion_that_it_waits_for(gm):
    [potion] = gm.spawn("gear", "Potion of cure light wounds", holder="Wren")
    gm.add("cue", "Physic", occasion="show", character="Scout", item=f"@{potion['id']}")
    gm.set("character", "Wren", hp=1)
    play(gm, "drink potion", who="Wren")
    assert gm.show("character", "Wren")["hp"] > 1
    assert gm.listed("cue") == ["Physic"]
    assert f"item @{potion['id']} {potion['name']} is not placed" in gm.json("check")["warnings"]


def test_the_report_totals_by_kind_and_by_character(gm):
    gm.run("earn", "Holt", 5, "--reason", "wages")
    gm.run("time", "advance", "1d")
    gm.run("inventory", "Wren", "--buy", "dagger", "--trade", "dagger=Holt")
    gm.run("rm", "character", "Holt")
    report = gm.json("report", "ledger")
    assert [pick(kind, "kind coins_cp goods_cp") for kind in report["total"]["kinds"]] == [
        ["earned", 500, 0],
        ["bought", -200, 200],
    ]
    assert [pick(one, "name coins_cp goods_cp") for one in report["characters"]] == [
        ["Wren", -200, 0],
        ["Holt", 500, 200],
    ]
    today = gm.json("report", "ledger", "--from", gm.json("time")["now"])
    assert today["total"]["coins_cp"] == -200
    text = gm.text("report", "ledger", "--character", "Wren")
    assert "Dagger, to Holt" in text and "wages" not in text


class Dealer:
    """Writes random dealings, each with the coins that it must add to the world."""

    def __init__(self, gm, seed):
        self.gm = gm
        self.random = random.Random(seed)

    def hero(self):
        return self.random.choice(HEROES)

    def belonging(self):
        rows = self.gm.sql(
            "SELECT c.name, i.id, i.quantity, i.cost_cp, t.name FROM item_place p"
            " JOIN character c ON c.id = carrier_id AND c.pc JOIN item i ON i.id = item_id"
            " JOIN item_type t ON t.id = i.type_id WHERE NOT i.soulbound ORDER BY i.id"
        )
        who, item, quantity, cost, kind = self.random.choice(rows)
        return who, item, self.random.randint(1, quantity), cost, kind

    def buy(self):
        gear, cost = self.random.choice([("Candle", 1), ("Sack", 10), ("Dagger", 200)])
        count = self.random.randint(1, 5)
        return f"buy {self.hero()} {gear} --count {count}", -cost * count

    def sell(self):
        who, item, count, cost, kind = self.belonging()
        value = cost * count
        return f"sell {who} @{item} --count {count}", value if kind == "treasure" else value // 2

    def trade(self):
        who, item, count, *_ = self.belonging()
        step = self.random.choice([f"--trade @{item}:{count}={self.hero()}", f"--drop @{item}"])
        return f"inventory {who} {step}", 0

    def settle(self):
        verb, sign = self.random.choice([("pay", -1), ("earn", 1)])
        copper = self.random.randint(1, 10 ** self.random.randint(1, 5))
        return f"{verb} {self.random.choice(['party', self.hero()])} {copper}cp", sign * copper

    def split(self):
        worth, count = self.random.choice([1, 7, 50, 1000]), self.random.randint(1, 40)
        self.gm.add(
            "item", "Mark", type="coins", cost=f"{worth} cp", quantity=count, location="Ford"
        )
        return "split Ford " + self.random.choice(["", "--exchange"]), 0

    def loot(self):
        command = "loot Ford --identify-all " + self.random.choice(["--sell-rest", "--keep-rest"])
        return command, self.gm.json("--dry-run", *command.split())["sold_cp"]


def coins_in_the_world(gm):
    return gm.sql(
        "SELECT total(cost_cp * quantity) FROM item"
        " WHERE type_id = (SELECT id FROM item_type WHERE name = 'coins')"
    )[0][0]


def unexplained(gm):
    """What each PC has that its ledger does not account for."""
    return gm.sql(
        "SELECT c.coins_cp - total(e.coins_cp), wealth_cp - total(e.coins_cp + e.goods_cp)"
        " FROM character c LEFT JOIN ledger e ON e.character_id = c.id WHERE pc GROUP BY c.id"
    )


@pytest.mark.parametrize("seed", range(4))
def test_no_dealing_creates_or_loses_money_and_the_ledger_explains_it_all(gm, seed):
    dealer = Dealer(gm, seed)
    opening = unexplained(gm)
    dealings = [dealer.buy, dealer.sell, dealer.trade, dealer.settle, dealer.split] * 5
    dealings += [dealer.loot] * 2
    dealer.random.shuffle(dealings)
    done = 0
    for deal in dealings:
        command, gain = deal()
        before = coins_in_the_world(gm)
        status = subprocess.run(
            gm.command(*command.split()), capture_output=True, env=ENVIRONMENT
        ).returncode
        assert status in (0, 1), command
        assert coins_in_the_world(gm) - before == (0 if status else gain), command
        assert unexplained(gm) == opening, command
        done += status == 0
    assert done > len(dealings) / 2 and "is sound" in gm.text("check")
