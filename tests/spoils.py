"""A small world in which a fight has just been won."""
HEROES = ["Wren", "Holt", "Isa"]


def after_the_fight(gm):
    """At the ford the raider is dead, the chief is dying, and the scout still stands."""
    gm.add("location", "Ford")
    gm.add("location", "Mill")
    gm.run("link", "Ford", "north", "Mill")
    for name, strength in zip(HEROES, (12, 18, 8)):
        gm.add("character", name, pc="yes", classes="fighter 1", str=strength, location="Ford")
    gm.spawn("gear", "Backpack", holder="Wren")
    gm.spawn("gear", "Gold piece", 10, container="Backpack")
    gm.spawn("gear", "Platinum piece", container="Backpack")
    gm.add("item", "Locket", soulbound="yes", cost=5, holder="Wren")
    gm.add("item", "Letter", holder="Wren")
    gm.add("item", "Lantern", type="tool", cost=7, location="Ford")
    for name in "Chief", "Raider", "Scout":
        gm.add("character", name, max_hp=5, group=1, location="Ford")
        gm.spawn("gear", "Dagger", holder=name, slot="main_hand")
    gm.spawn("gear", "Copper piece", holder="Raider")
    gm.spawn("gear", "Sack", holder="Chief")
    gm.spawn("gear", "Gold piece", 10, container="Sack")
    gm.add("item", "Ruby", type="treasure", cost=50, container="Sack")
    gm.add("item", "Vial", type="potion", cost=50, identified="no", holder="Chief")
    gm.add("item", "Brand", soulbound="yes", cost=1, holder="Chief")
    gm.add("item", "Map", hidden="yes", cost=1, holder="Chief")
    gm.run("damage", "Raider", 99)
    gm.run("damage", "Chief", 6)


def coins(gm):
    return dict(gm.sql("SELECT name, coins_cp FROM character WHERE pc"))


def things(gm, place):
    return {item["name"]: item["quantity"] for item in gm.json("list", "item", place)}
