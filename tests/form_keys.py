"""What a GM does on any form."""
import json

from terminal import terminal


def edit(gm, *words, **variables):
    return terminal(gm.command("edit", *words), **variables)


def turn_to(screen, tab):
    screen.click(f" {tab} ")
    screen.see(f"[{tab}]")


def fill(screen, label, text):
    screen.click(label)
    screen.press("C-u")
    screen.type(text)


def select(screen, label, search):
    """Takes the first match in a field's pick list."""
    screen.click(label)
    screen.type(search)
    screen.see(f"Search: {search}")
    screen.press("Enter")
    screen.see(without=["Search:"])


def switch(screen, label):
    screen.click(label)
    screen.press("Space")


def on(screen, row, *keys):
    """Finds a row, and presses keys on it."""
    screen.type(f"/{row}\r")
    if keys:
        screen.press(*keys)


def save(screen, what):
    screen.see(f"unsaved: {what}")
    screen.press("C-s")
    screen.see(f"Saved {what}.", without=["unsaved"])


def commit(screen, what):
    screen.press("C-s")
    screen.see(f"Commit {what}? (y/n)")
    screen.press("y")
    screen.see(f"Committed {what}.", without=["unsaved"])


def draft_files(gm):
    return sorted(gm.path.parent.glob(f"{gm.path.name}-draft-*[0-9]"))


def drafted_fields(gm):
    drafts = [json.loads(path.read_text()) for path in draft_files(gm)]
    return {key: text for draft in drafts for key, text in draft["fields"].items()}
