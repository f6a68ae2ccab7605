"""`i64` is a plain int, which mypyc compiles to a machine integer."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64 as i64
else:
    i64 = int
