"""Body, Mind and Soul: pools of d6 with doubles, and abilities with uses per encounter."""
