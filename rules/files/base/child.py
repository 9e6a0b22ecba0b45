"""A script that `rules.files.base.child_process` runs. It takes a file on standard input, and prints JSON."""

import csv
import io
import json
import sys
from contextlib import suppress

_MOST_MEMORY = 256 * 2**20
_LONGEST_CELL = 1000


def encoding(data: bytes, *candidates: str) -> str | None:
    import chardet

    return chardet.detect(data, include_encodings=candidates, compat_names=False, no_match_encoding=None)["encoding"]


def worksheets(data: bytes, most_text: str) -> dict[str, str]:
    """Returns each visible worksheet of a workbook as CSV, under its name."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book, tables = CalamineWorkbook.from_filelike(io.BytesIO(data)), {}
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet:
            rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False, preserve_errors=True)
            text = io.StringIO()
            csv.writer(text).writerows(map(_shown, row) for row in rows)
            tables[sheet.name] = text.getvalue()
    if sum(map(len, tables.values())) > int(most_text):
        raise MemoryError
    return tables


def _shown(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(getattr(cell, "value", cell))[:_LONGEST_CELL]


def _limit_memory() -> None:
    """Limits what this process allocates, which only Linux enforces. A limit on addresses counts mapped files."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


if __name__ == "__main__":
    _limit_memory()
    job, *arguments = sys.argv[1:]
    work = encoding if job == "encoding" else worksheets
    sys.stdout.buffer.write(json.dumps(work(sys.stdin.buffer.read(), *arguments), ensure_ascii=False).encode())
