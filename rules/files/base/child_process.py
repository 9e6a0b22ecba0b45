"""Running chardet and calamine in a process that ends with its job.

chardet keeps 25 MiB for good once it has been called. calamine aborts the process if it runs out of memory.
"""

import subprocess
import sys
from typing import Literal, TypeVar

import msgspec

from rules.files.base import child

T = TypeVar("T")

_MOST_SECONDS = 15


def run(job: Literal["encoding", "worksheets"], data: bytes, *arguments: str, gives: type[T]) -> T | None:
    """Runs one of the child's jobs on a file. Returns None if the file was too much for it, or made no sense."""
    command = [sys.executable, "-P", child.__file__, job, *arguments]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=True)
        return msgspec.json.decode(done.stdout, type=gives)
    except (subprocess.SubprocessError, msgspec.ValidationError):
        return None
