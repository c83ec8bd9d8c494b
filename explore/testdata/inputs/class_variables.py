from typing import ClassVar


class Gauge:
    scale: ClassVar[int] = 1
    unit: ClassVar[int] = 1

    def reset(self) -> None:
        self.scale = 0

    def hidden_by_a_field(self) -> int:  # failed: gauge.reset()
        return 1 // self.scale

    def constant(self) -> int:  # verified
        return 1 // self.unit
