"""A small stance whose tree has branches that part and meet."""


def heron(gm):
    gm.add("stance", "Heron", attitude=-1, dodge=1, damage="1d6")
    gm.add("move", "Wing flick", stance="Heron", words="{flick|flicks} a hand at $N")
    gm.add("move", "Stilt kick", stance="Heron", weight=2, attack=-1, share=70)
    gm.add("move", "Wade in", stance="Heron", step="lead_in")
    gm.add("move", "Rake the reeds", stance="Heron", step="extender", effect="trip")
    gm.add(
        "move",
        "Spear the fish",
        stance="Heron",
        step="finisher",
        after="Stilt kick; Rake the reeds",
        share=120,
        effect="stun",
    )
