"""The package defines these itself, so that a coroutine without tasks imports nothing more."""

from asyncio import BrokenBarrierError, CancelledError, InvalidStateError, TimeoutError

__all__ = ["BrokenBarrierError", "CancelledError", "InvalidStateError", "TimeoutError"]
