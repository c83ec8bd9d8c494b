from typing import Literal

Direction = Literal["up", "down"]
Boxes = list["Box"]


class Box:
    def __init__(self, size: int):
        self.size = size
