"""What CPython's tasks ask of a coroutine."""

from asyncio import iscoroutine

__all__ = ["iscoroutine"]
