"""The xiangqi generator, trainer and tuner give the same files however they are interrupted."""
import math
import os
import pathlib
import random
import re
import subprocess
import tempfile
import unittest


def command(name, *arguments):
    return [os.path.join(os.environ.get("QY_BUILD_DIR", "build"), "xiangqi-" + name), *map(str, arguments)]


def run(name, *arguments, check=True):
    return subprocess.run(command(name, *arguments), capture_output=True, text=True, check=check, timeout=200)


class Programs(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.shard = self.folder / "8.games"

    def play(self, *arguments):
        run("selfplay", "--games", 4, "--nodes", 50, *arguments, self.folder)
        return self.shard.read_bytes()

    def test_a_shard_depends_only_on_its_seed(self):
        whole = self.play("--seed", 7, "--shards", 2, "--threads", 2)
        self.assertEqual(whole.count(b"\n"), 5)
        self.assertNotEqual(whole, (self.folder / "7.games").read_bytes())
        for kept in 0, 5, len(whole) // 2, len(whole) - 1:
            self.shard.write_bytes(whole[:kept])
            self.assertEqual(self.play("--seed", 8), whole)

    def test_training_lowers_the_loss_and_resumes(self):
        self.play("--seed", 8)
        options = "--epochs", 150, "--batch", 256, "--threads", 2, "--to"
        lines = run("train", *options, self.folder / "whole", self.shard).stdout.splitlines()
        first, last = (float(line.split()[5].rstrip(",")) for line in (lines[1], lines[-1]))
        self.assertLess(last, first / 2)

        again = "train", *options, self.folder / "resumed", self.shard
        with subprocess.Popen(command(*again), stdout=subprocess.PIPE) as trainer:
            while b"epoch 3 " not in trainer.stdout.readline():
                self.assertIn(trainer.poll(), (None, 0))
            trainer.kill()
        if not (self.folder / "resumed").exists():
            self.assertNotIn("epoch 1 ", run(*again).stdout)
        self.assertEqual((self.folder / "resumed").read_bytes(), (self.folder / "whole").read_bytes())

    def test_each_sideline_leaves_its_game_and_gives_one_position_to_learn(self):
        start = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
        self.shard.write_text("qiyuan-selfplay 1\n" + f"1-0\t{start}\th2e2:20 h9g7:-900\n" * 60)
        written = run("sidelines", self.shard).stdout
        self.assertEqual(run("sidelines", self.shard).stdout, written)
        self.assertNotEqual(run("sidelines", "--seed", 2, self.shard).stdout, written)
        lines = written.splitlines()[1:]
        self.assertGreater(len(set(lines)), 40)
        for line in lines:
            self.assertRegex(line, rf"^\*\t{start}\t(?!h2e2)(\w{{4}} )+\w{{4}}:-?\d+$")
        self.shard.write_text(written)
        report = run("train", "--epochs", 1, "--to", self.folder / "next", self.shard).stdout
        self.assertEqual(report.splitlines()[0], f"{len(lines)} positions")

    def test_endings_are_labelled_by_their_tablebase(self):
        def leads(ending):
            labels = [line.split("\t") for line in run("label-endings", "--positions", 200, ending).stdout.splitlines()]
            return [int(move.split(":")[1]) * (1 if " w " in fen else -1) for _, fen, move in labels[1:]]
        self.assertEqual(leads("Ca"), [0] * 200)
        horses = leads("Na")
        self.assertGreater(sum(lead >= 600 for lead in horses), 150)
        self.assertEqual({lead for lead in horses if lead < 600}, {0})
        for unfit in "aabb", "RRNNaabb":
            self.assertIn("no ending that a tablebase can hold", run("label-endings", unfit, check=False).stderr)

    def test_played_endings_are_labelled_by_their_result(self):
        fortress, standard_win = (f"2bak4/4a4/4b4/9/{rank}/9/9/9/7R1/3K5 w - - 0 1" for rank in ("9", "2P6"))
        self.shard.write_text(f"qiyuan-selfplay 1\n1/2-1/2\t{fortress}\th1h2:300 e7g5:-300\n"
                              f"1/2-1/2\t{standard_win}\th1h2:300\n1-0\t{fortress}\th1h2:50 e7g5:-50 h2h3:900\n")
        written = run("label-endings", self.shard).stdout
        self.assertEqual(re.findall(r":(-?\d+)", written), ["0", "0", "600", "-600", "900"])
        self.shard.write_text(written)
        report = run("train", "--epochs", 1, "--to", self.folder / "next", self.shard).stdout
        self.assertEqual(report.splitlines()[0], "5 positions")

    def test_the_policy_learns_the_moves_and_goes_on_from_its_file(self):
        self.play("--seed", 8)
        first, second = self.folder / "first", self.folder / "second"
        lines = run("train-policy", "--epochs", 60, "--batch", 64, "--to", first, self.shard).stdout.splitlines()
        lines += run("train-policy", "--epochs", 1, "--from", first, "--to", second, self.shard).stdout.splitlines()
        untaught, resumed = (float(line.split()[5].rstrip(",")) for line in (lines[1], lines[-1]))
        self.assertLess(resumed, untaught / 2)
        refusal = run("train-policy", "--from", self.shard, "--to", second, check=False).stderr
        self.assertIn("not a xiangqi policy", refusal)

    def test_the_chances_fit_recovers_the_model_behind_the_games(self):
        chance = random.Random(1)
        games = ["qiyuan-selfplay 1"]
        for _ in range(8000):
            score = chance.randrange(-600, 601, 10)
            win, loss = (1 / (1 + math.exp((150 - lead) / 90)) for lead in (score, -score))
            result = chance.choices(["1-0", "0-1", "1/2-1/2"], [win, loss, 1 - win - loss])[0]
            games.append(f"{result}\trenju 15\th8:{score}")
        self.shard.write_text("\n".join(games) + "\n")
        fit = [os.path.join(os.environ.get("QY_BUILD_DIR", "build"), "fit-chances"), self.shard]
        report = subprocess.run(fit, capture_output=True, text=True, check=True).stdout
        self.assertIn("renju: 6000 games fitted, 2000 held out", report)
        margin, spread = map(int, re.findall(r"{(\d+),", report))
        self.assertAlmostEqual(margin, 150, delta=12)
        self.assertAlmostEqual(spread, 90, delta=8)

        self.shard.write_text("qiyuan-selfplay 1\n1-0\trenju 15\th8:0 h8:0\n")
        self.assertIn("Game 1", subprocess.run(fit, capture_output=True, text=True).stderr)

    def test_tuning_resumes_and_holds_settings(self):
        trials = self.folder / "trials"
        options = "--pairs", 6, "--nodes", 300, "--hold", "NULL_MOVE,ASPIRATION_WINDOW", trials
        report = run("tune", *options).stdout
        self.assertRegex(report, r"NULL_MOVE .* in +0 games")
        self.assertRegex(report, r"FUTILITY_SLOPE .* in +12 games")
        whole = trials.read_bytes()
        self.assertNotEqual({line[:1] for line in whole.splitlines()[1:]}, {b"2"}, "the players were alike")
        trials.write_bytes(whole[:-70])
        self.assertEqual(run("tune", *options).stdout, report)
        self.assertEqual(trials.read_bytes(), whole)

    def test_tuning_leaves_other_files_alone(self):
        self.shard.write_text("chess\n")
        self.assertIn("does not hold trials", run("tune", self.shard, check=False).stderr)
        self.assertIn("No setting is called LUCK", run("tune", "--hold", "LUCK", self.shard, check=False).stderr)
        self.assertEqual(self.shard.read_text(), "chess\n")

    def test_bad_input_is_named(self):
        self.shard.write_text("chess\n")
        for arguments, words in [(["--to", self.folder / "new", self.shard], "not a readable shard"),
                                 (["--to", self.folder / "new", "--from", self.shard], "not a xiangqi network"),
                                 (["--rate", "fast"], "takes a number")]:
            done = run("train", *arguments, check=False)
            self.assertEqual(done.returncode, 2)
            self.assertIn(words, done.stderr)


if __name__ == "__main__":
    unittest.main()
