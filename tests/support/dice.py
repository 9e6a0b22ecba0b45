import random


class ScriptedDice:
    """Gives the faces that a test has queued, and then seeded ones."""

    def __init__(self, *faces):
        self.queued = list(faces)
        self._random = random.Random(3)

    def script(self, *faces):
        self.queued += faces

    def __call__(self, count, sides):
        faces = [self.queued.pop(0) if self.queued else self._random.randint(1, sides) for _ in range(count)]
        assert all(1 <= face <= sides for face in faces), f"{faces} scripted for d{sides}"
        return faces
