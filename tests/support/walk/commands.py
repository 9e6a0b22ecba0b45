"""Every command, by who mostly runs it. Now and then the walk hands one to somebody else."""

ANYONE = [
    *["check", "talent", "pool", "roll", "odds", "history", "contest", "damage", "heal", "help"],
    *["attack", "defend", "cast", "move", "recharge", "condition", "rest"],
    *["weapon set", "weapon ready", "weapon remove", "counter set", "counter spend", "counter add", "counter remove"],
    *["item add", "item remove", "item give", "item list"],
    *["macro save", "macro list", "macro delete", "party join", "party leave", "party show"],
    *["character create", "character show", "character list", "character use", "character set", "character raise"],
    *["character rename", "character give", "character delete", "character restore"],
    *["character import", "character export", "data export", "data forget"],
    *["encounter join", "encounter show", "ability learn", "ability list", "ability show"],
    *["skill list", "template list", "spell set", "spell remove", "conditions list"],
]
GM = [
    *["xp", "group check", "group roll", "settings", "ability define", "ability delete"],
    *["encounter plan", "conditions define", "conditions delete", "data import"],
    *["encounter start", "encounter add", "encounter next", "encounter edit", "encounter remove", "encounter undo"],
    *["encounter end", "skill define", "skill delete", "template save", "template import", "template delete"],
]

WEIGHTS = {"attack": 5, "encounter next": 5, "check": 3, "encounter undo": 3, "cast": 2, "damage": 2}
"""How much more often than the others these are run."""
