"""A seeded random walk over everything that three members can do.

A new command goes into `commands.py`, and a new option or form field into `values.py`. A button that appears only
after several steps needs a scene in `scenes.py`, and a new kind of secret a canary in `secrets.py`.
"""
