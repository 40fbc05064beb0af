"""From self-play to a network, with the gomoku programs."""
import os
import pathlib
import re
import subprocess
import tempfile
import unittest

BUILD = pathlib.Path(os.environ.get("QY_BUILD_DIR", "build"))
NETWORK = pathlib.Path(os.environ.get("QY_SOURCE_DIR", ".")) / "assets/networks/gomoku.bin"


def run(name, *arguments, check=True):
    return subprocess.run([BUILD / f"gomoku-{name}", *map(str, arguments)], capture_output=True,
                          text=True, check=check, timeout=250)


class Training(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.shard, self.network = self.folder / "1.games", self.folder / "next.bin"

    def play(self, games):
        run("selfplay", "--games", games, "--nodes", 30, self.folder)
        return self.shard.read_bytes()

    def test_a_resumed_shard_is_the_same(self):
        whole = self.play(6)
        self.shard.write_bytes(whole[:len(whole) // 2])
        self.assertEqual(self.play(6), whole)

    def test_training_lowers_the_loss_and_writes_a_network(self):
        self.play(30)
        output = run("train", "--epochs", 5, "--batch", 32, "--to", self.network, self.shard).stdout
        losses = [float(loss) for loss in re.findall(r": loss ([\d.]+)", output)]
        self.assertLess(losses[-1], 0.85 * losses[0])
        self.assertEqual(self.network.stat().st_size, NETWORK.stat().st_size)

    def test_the_tuner_plays_trials_and_reports_on_each_setting(self):
        trials = self.folder / "trials.txt"
        report = run("tune", "--pairs", 4, "--nodes", 50, trials).stdout
        self.assertEqual(len(trials.read_text().splitlines()), 5)
        self.assertRegex(report, r"LMR_GAP_PER_PLY .* in +8 games")

    def test_an_illegal_game_is_refused(self):
        self.shard.write_text("qiyuan-selfplay 1\n1-0\trenju 15\th8:0 h8:0\n")
        result = run("train", "--to", self.network, self.shard, check=False)
        self.assertIn("Game 1", result.stderr)
        self.assertFalse(self.network.exists())


if __name__ == "__main__":
    unittest.main()
