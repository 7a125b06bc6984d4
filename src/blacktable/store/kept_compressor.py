"""One Zstandard compressor for frame after frame, each with another dictionary.

Python's module needs a new compressor for that. Making one takes twice as long as compressing an update,
since it asks the processor for its features, and a virtual machine must stop to answer.
So this calls the library inside that module. It makes the same bytes, whatever it has compressed before.
"""

import threading
from collections.abc import Mapping
from ctypes import PyDLL, c_char_p, c_int, c_size_t, c_void_p, create_string_buffer
from typing import Any

LONGEST = 2**15
"""Bytes, in or known. For more, a new compressor is worth making: it lets other threads run meanwhile."""


class KeptCompressor:
    def __init__(self, path: str, options: Mapping[int, int]) -> None:
        """Raises OSError or AttributeError if that library keeps its functions to itself, as on Windows."""
        library = PyDLL(path)

        def function(name: str, *takes: Any, gives: Any = c_size_t) -> Any:
            found = getattr(library, name)
            found.argtypes, found.restype = takes, gives
            return found

        self._set = function("ZSTD_CCtx_setParameter", c_void_p, c_int, c_int)
        self._know = function("ZSTD_CCtx_refPrefix", c_void_p, c_char_p, c_size_t)
        self._compress = function("ZSTD_compress2", c_void_p, c_void_p, c_size_t, c_char_p, c_size_t)
        self._context = function("ZSTD_createCCtx", gives=c_void_p)()
        self._frame = create_string_buffer(2 * LONGEST)
        self._lock = threading.Lock()
        for option in options.items():
            self._set(self._context, *option)

    def compress(self, known: bytes, new: bytes) -> bytes:
        with self._lock:
            self._know(self._context, known, len(known))
            size = self._compress(self._context, self._frame, 2 * LONGEST, new, len(new))
            # An error is a huge number, and with this much room for the frame there is only one.
            if size > 2 * LONGEST:
                raise MemoryError
            return self._frame[:size]  # type: ignore[return-value]
