"""The tiles that are in no forest and not in the pond. Each is a tree on one side."""

from dataclasses import dataclass, replace
from hashlib import sha256


@dataclass(frozen=True)
class Supply:
    stack: str  # by their wisps, the top one first
    seed: int
    discards: str = ""
    shuffles: int = 0

    def draw(self, count: int) -> tuple[str, "Supply"]:
        """When the stack runs out, the discards are shuffled into a new one."""
        supply = self if count <= len(self.stack) else self._restocked()
        return supply.stack[:count], replace(supply, stack=supply.stack[count:])

    def discard(self, tiles: str) -> "Supply":
        return replace(self, discards=self.discards + tiles)

    def _restocked(self) -> "Supply":
        # A stored game must deal alike forever, which `random.shuffle` does not promise.
        def place(index: int) -> bytes:
            return sha256(f"{self.seed} {self.shuffles} {index}".encode()).digest()

        order = sorted(range(len(self.discards)), key=place)
        stack = self.stack + "".join(self.discards[index] for index in order)
        return Supply(stack, self.seed, shuffles=self.shuffles + 1)
