"""The smallest workbooks that hold given rows."""

import io
import zipfile
from xml.sax.saxutils import escape

from rules.files.base.cells import column_letters

_XML = "http://schemas.openxmlformats.org"
_RELATIONS = f"{_XML}/officeDocument/2006/relationships"


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(*sheets, further=""):
    """Each sheet is a list of rows. `further` is the XML of more rows."""
    numbers = range(1, len(sheets) + 1)
    listed = "".join(f'<sheet name="Sheet {n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    parts = {
        "_rels/.rels": _related({"r0": ("officeDocument", "xl/workbook.xml")}),
        "xl/workbook.xml": _part("workbook", f"<sheets>{listed}</sheets>"),
        "xl/_rels/workbook.xml.rels": _related({f"r{n}": ("worksheet", f"worksheets/sheet{n}.xml") for n in numbers}),
    }
    for n, rows in enumerate(sheets, 1):
        cells = "".join(_row(number, row) for number, row in enumerate(rows, 1))
        parts[f"xl/worksheets/sheet{n}.xml"] = _part("worksheet", f"<sheetData>{cells}{further}</sheetData>")
    return zipped(parts)


def ods(rows, further=""):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    table = f'<table:table table:name="Party">{body}{further}</table:table>'
    content = f"<office:document-content>{table}</office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def _part(tag, body):
    return f'<{tag} xmlns="{_XML}/spreadsheetml/2006/main" xmlns:r="{_RELATIONS}">{body}</{tag}>'


def _related(targets):
    each = (f'<Relationship Id="{id}" Type="{_RELATIONS}/{kind}" Target="{to}"/>' for id, (kind, to) in targets.items())
    return f'<Relationships xmlns="{_XML}/package/2006/relationships">{"".join(each)}</Relationships>'


def _row(number, values):
    cells = []
    for column, value in enumerate(values):
        held = f't="inlineStr"><is><t>{escape(value)}</t></is>' if isinstance(value, str) else f"><v>{value}</v>"
        cells.append(f'<c r="{column_letters(column)}{number}" {held}</c>')
    return f'<row r="{number}">{"".join(cells)}</row>'
