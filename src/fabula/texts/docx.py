"""The text of a Word document, with its tracked changes accepted."""

import re
import zipfile
import zlib
from io import BytesIO

from lxml import etree

from fabula.errors import InputError
from fabula.texts.sluglines import is_slug

_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_ASIDE = ("{*}del", "{*}moveFrom", "{*}txbxContent")
# A screenplay's dialogue follows these two without an empty line.
_NAME = re.compile(r"(?:MRS?\. |MS\. |DR\. )?[^\W\da-z_][^a-z.!?:(]{0,30}(?:\(.*\))?")
_BRACKETED = re.compile(r"\(.*\)")


def docx_text(data: bytes, source: str, most_bytes: int) -> str:
    """Paragraphs are divided by an empty line. A heading starts with `# `, and a list's item with `- `."""
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if archive.getinfo("word/document.xml").file_size > most_bytes:
                raise InputError(f"Its text is larger than {most_bytes // 2**20} MB. Split it into parts.", source)
            root = etree.fromstring(archive.read("word/document.xml"), etree.XMLParser(resolve_entities=False))
    except (zipfile.BadZipFile, KeyError, zlib.error, EOFError, RuntimeError, etree.XMLSyntaxError):
        problem = "This is not a Word document, or it is damaged or has a password."
        raise InputError(f"{problem} Save it again as .docx or as plain text.", source) from None
    etree.strip_elements(root, *_ASIDE)
    written: list[str] = []
    last, in_dialogue = "", False
    for line in map(_line, root.iter("{*}p")):
        is_bracketed = bool(_BRACKETED.fullmatch(line))
        in_dialogue = bool(_NAME.fullmatch(last)) or (
            in_dialogue and (is_bracketed or bool(_BRACKETED.fullmatch(last)))
        )
        written += ["\n" if in_dialogue else "\n\n", line] if line else []
        last, in_dialogue = line, in_dialogue and bool(line)
    return "".join(written[1:]) + "\n"


def _line(paragraph: etree._Element) -> str:
    parts = ((etree.QName(part).localname, part) for part in paragraph.iterfind(".//{*}r/*"))
    words = "".join(part.text or "" if name == "t" else _MARKS.get(name, "") for name, part in parts).strip()
    style = "".join(str(value) for each in paragraph.iterfind("{*}pPr/{*}pStyle") for value in each.values()).lower()
    if words and style.startswith(("heading", "title", "subtitle")) and not is_slug(words):
        return f"# {words}"
    is_item = paragraph.find("{*}pPr/{*}numPr") is not None or style.startswith(("listbullet", "listnumber"))
    return f"- {words}" if words and is_item else words
