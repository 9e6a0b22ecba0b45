"""Who sees what. Every embed, suggestion and file is made from these projections.

`gm=False` is the players' view, which every public message uses, whoever asked for it.
"""
