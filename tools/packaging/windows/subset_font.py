"""Cuts LXGW WenKai down to what the Windows package needs, and renames it."""
import sys
from pathlib import Path

from fontTools import subset  # type: ignore

FONTS = Path("/usr/share/fonts/truetype/lxgw-wenkai")
FAMILY = "Qiyuan Kai"
LICENCE_NAME_IDS = [0, 5, 13, 14]


def project_characters() -> set[str]:
    """Whatever the program itself can write."""
    found = {chr(code) for code in range(0x20, 0x100)}
    for folder in ("assets/po", "assets/puzzles", "src", "ui"):
        for path in Path(folder).rglob("*"):
            if path.is_file():
                found.update(path.read_text(encoding="utf-8", errors="ignore"))
    return found


def common_characters() -> set[str]:
    """For names and comments where Windows has no Chinese font: GB 2312 and common Big5."""
    found: set[str] = set()
    for encoding, last_row in (("gb2312", 0xF7), ("big5", 0xC6)):
        for row in range(0xA1, last_row + 1):
            for cell in range(0x40, 0xFF):
                found.update(bytes([row, cell]).decode(encoding, errors="ignore"))
    return found


def write_subset(style: str, characters: set[str], folder: Path) -> None:
    options = subset.Options(name_IDs=LICENCE_NAME_IDS, hinting=False, notdef_outline=True)
    font = subset.load_font(str(FONTS / f"LXGWWenKai-{style}.ttf"), options)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=[ord(character) for character in characters])
    cutter.subset(font)
    stem = f"{FAMILY.replace(' ', '')}-{style}"
    for name_id, text in {1: FAMILY, 2: style, 3: stem, 4: f"{FAMILY} {style}", 6: stem}.items():
        font["name"].setName(text, name_id, 3, 1, 0x409)
    subset.save_font(font, str(folder / f"{stem}.ttf"), options)


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    own = project_characters()
    write_subset("Bold", own, folder)
    write_subset("Regular", own | common_characters(), folder)


if __name__ == "__main__":
    main()
