"""qiyuan-cli show and convert, as a script sees them."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = Path(os.environ["QY_BUILD_DIR"]) / "qiyuan-cli"
SAMPLES = Path(__file__).parent / "samples"


def run(*arguments, text=""):
    return subprocess.run([CLI, *map(str, arguments)], input=text, capture_output=True,
                          encoding="utf-8", env={**os.environ, "LC_ALL": "C", "LANGUAGE": "en"})


def show(*arguments, text="", status=0):
    done = run("show", *arguments, text=text)
    assert done.returncode == status, done.stderr
    assert bool(done.stderr) == (status != 0), done.stderr
    return dict(line.split(": ", 1) for line in done.stdout.splitlines())


class Show(unittest.TestCase):
    def test_xiangqi_keys(self):
        self.assertEqual(list(show("3k5/9/R8/9/9/9/9/9/9/4K4 w moves a7a8").items()), [
            ("games", "1"), ("game", "xiangqi"), ("plies", "1"), ("nodes", "1"), ("moves", "a7a8"),
            ("ruling", "1-0 stalemate"), ("fen", "3k5/R8/9/9/9/9/9/9/9/4K4 b - - 1 1")])

    def test_notations_in_any_locale(self):
        for notation, moves in ("chinese", "炮二平五 马8进7"), ("wxf", "C2=5 H8+7"):
            self.assertEqual(show("-", "--notation", notation, text="h2e2 h9g7")["moves"], moves)
        self.assertEqual(show("炮二平五")["moves"], "h2e2")

    def test_the_rule_decides_six_in_a_row(self):
        six = "c8a1d8a3e8a5g8a7h8a9f8"
        self.assertEqual(show(six)["ruling"], "1-0 five")
        self.assertEqual(show(six, "--rule", "standard")["ruling"], "*")
        self.assertEqual(show(six, "--rule", "renju")["ruling"], "0-1 forbidden")
        self.assertEqual(show(six[:-2], "--rule", "renju")["forbidden"], "f8:6")
        self.assertEqual(show("h8", "--rule", "renju")["forbidden"], "-")
        self.assertNotIn("forbidden", show("h8"))

    def test_size(self):
        self.assertEqual(show("h8", "--size", 20)["size"], "20")
        self.assertEqual(show("h8t20")["size"], "20")
        self.assertEqual(show("h8t20", "--size", 15, status=1)["moves"], "h8")

    def test_another_game(self):
        shown = show(SAMPLES / "moves.txt", "--game", 2)
        self.assertEqual((shown["games"], shown["moves"]), ("2", "h8 h9 pass i8"))

    def test_failures(self):
        for arguments in (["a1b2.pgn"], [SAMPLES], ["-"], [], ["h8", "--game", 2],
                          ["h8", "--size", 99], ["h8", "--rule", "caro"], ["h8", "--what"]):
            self.assertEqual(show(*arguments, status=2), {})


class Convert(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_the_extension_picks_the_format(self):
        for name, start in ("a.XQF", b"XQ"), ("a.ubb", b"[DhtmlXQ]"), ("a.pgn", b"[Game"):
            self.assertEqual(run("convert", SAMPLES / "cbr.cbr", self.folder / name).returncode, 0)
            self.assertTrue((self.folder / name).read_bytes().startswith(start))
            self.assertEqual(show(self.folder / name), show(SAMPLES / "cbr.cbr"))

    def test_every_game_is_converted_or_the_loss_is_told(self):
        run("convert", SAMPLES / "rif.rif", self.folder / "a.sgf")
        self.assertEqual(show(self.folder / "a.sgf", "--game", 2)["rule"], "standard")
        done = run("convert", SAMPLES / "rif.rif", self.folder / "a.psq")
        self.assertEqual(done.returncode, 0)
        self.assertIn("only the first of 2", done.stderr)
        self.assertIn("PSQ cannot hold: comments", done.stderr)

    def test_a_damaged_input_is_not_replaced(self):
        path = self.folder / "a.pgn"
        path.write_text("1. h2e2 a0a5 2. h0g2")
        self.assertEqual(run("convert", path, path).returncode, 2)
        self.assertEqual(path.read_text(), "1. h2e2 a0a5 2. h0g2")
        self.assertEqual(run("convert", path, self.folder / "b.pgn").returncode, 1)

    def test_refusals_write_nothing(self):
        for name in "a.sgf", "a.doc", "missing/a.pgn":
            self.assertEqual(run("convert", "h2e2", self.folder / name).returncode, 2)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_the_encoding_can_be_overridden(self):
        (self.folder / "in").write_bytes('[Red "王天一"] h2e2'.encode("gbk"))
        run("convert", "--encoding", "big5", self.folder / "in", self.folder / "a.pgn")
        garbled = "王天一".encode("gbk").decode("big5")
        self.assertIn(garbled, (self.folder / "a.pgn").read_text("utf-8"))

    def test_an_oversized_file_is_refused(self):
        with open(self.folder / "large.pgn", "wb") as file:
            file.truncate(256 * 1024 * 1024 + 1)
        self.assertIn("256 MB", run("show", self.folder / "large.pgn").stderr)


if __name__ == "__main__":
    unittest.main()
