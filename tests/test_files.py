import pytest

from fabula.errors import InputError
from fabula.files import read_text
from fabula.outputs import replacing

TEXTS = ["", "a", "Zoë ran.", "“Café?” she asked.\r\nHe didn’t know — yet.\r\n", "x: {a: [1, 2]}\n", "naïve: é\n", "“"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", TEXTS)
def test_text_comes_back_as_it_was_typed(tmp_path, text, encoding):
    (tmp_path / "story.txt").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "story.txt", None if encoding.startswith("utf") else encoding) == text


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
def test_a_stray_byte_is_named_and_garbles_nothing(tmp_path, start, newline):
    (tmp_path / "story.txt").write_bytes(start + "He hadn’t.".encode() + newline + "“Caf".encode() + b"\xe9.")
    with pytest.raises(InputError, match=r"story\.txt:2: The byte 0xE9 in column 5 is not UTF-8"):
        read_text(tmp_path / "story.txt")


def test_binary_file_is_refused(tmp_path):
    (tmp_path / "story.txt").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    with pytest.raises(InputError, match=r"story\.txt: This is not a text file"):
        read_text(tmp_path / "story.txt")


def test_failed_write_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "out"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as stream:
        stream.write(b"new")
        raise KeyboardInterrupt
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("out", "old")]
