"""Usage: play.py FOLDER RENODE... Plays sudoku.elf, mines.elf and both.elf of FOLDER through their pins."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
FOLDER, RENODE = Path(sys.argv[1]), sys.argv[2:]
UP, DOWN, LEFT, RIGHT, A, B = range(6)
SAVES = 0x0800F000

RCC_CFGR, FLASH_ACR, DBGMCU_CR = 0x40021004, 0x40022000, 0xE0042004
I2C_CR2, I2C_CCR = 0x40005404, 0x4000541C
TIM3_PSC, TIM3_ARR, TIM3_CCR1 = 0x40000428, 0x4000042C, 0x40000434


def stored(name: str) -> str:
    """A picture that the lean edition draws on a PC."""
    return (HERE / f"../../../tests/pictures/stored/lean/oled/{name}.txt").read_text().strip()


class Renode:
    """The emulator's console."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [*RENODE, "--console", "--disable-gui", "--plain"],
            env={**os.environ, "HOME": FOLDER, "XDG_CONFIG_HOME": FOLDER, "DOTNET_CLI_TELEMETRY_OPTOUT": "1"},
            cwd=FOLDER,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.read_answer()
        self.ask("logLevel 3")
        self.ask(f"include @{HERE}/StandIns.cs")

    def ask(self, command: str) -> str:
        print(command, "version", sep="\n", file=self.process.stdin, flush=True)
        answer = self.read_answer()
        assert not re.search("error|no such", answer, re.IGNORECASE), f"{command}: {answer}"
        return answer

    def read_answer(self) -> str:
        """Reads up to the line that tells the version, which Renode also prints as it starts."""
        lines = []
        for line in map(str.strip, self.process.stdout):
            if line.startswith("Renode, version"):
                return "\n".join(lines)
            if line and not line.startswith("("):  # the prompt, with what was typed
                lines.append(line)
        raise EOFError(f"Renode has ended: {lines}")

    def quit(self) -> None:
        self.process.communicate("quit\n")


class BluePill(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        renode = Renode()
        cls.addClassCleanup(renode.quit)
        cls.ask = renode.ask

    def setUp(self) -> None:
        for command in ["mach clear", "Clear", "mach create", f"machine LoadPlatformDescription @{HERE}/bluepill.repl"]:
            self.ask(command)
        for page in range(4):
            self.ask(f"fpec Erase {SAVES + 1024 * page}")

    def start(self, games: str, seconds: float = 0.3) -> None:
        """Writes a firmware, which leaves the saves alone, and resets the chip."""
        self.ask("machine Reset")
        self.ask(f"sysbus LoadELF @{FOLDER}/{games}.elf")
        self.ask("cpu VectorTableOffset 0x08000000")
        for pin in range(6):
            self.ask(f"keys OnGPIO {pin} true")
        self.wait(seconds)

    def wait(self, seconds: float) -> None:
        self.ask(f'emulation RunFor "{seconds}"')

    def press(self, *pins: int, seconds: float = 0.05) -> None:
        for pin in pins:
            self.ask(f"keys OnGPIO {pin} false")
            self.wait(seconds)
            self.ask(f"keys OnGPIO {pin} true")
            self.wait(0.15)

    def read(self, address: int) -> int:
        return int(self.ask(f"sysbus ReadDoubleWord {address}"), 16)

    def picture(self) -> str:
        return self.ask("i2c1.oled Picture")

    def board(self) -> list[str]:
        """The left half of the display: a Sudoku's grid, without its clock."""
        return [row[:64] for row in self.picture().splitlines()]

    def clock(self) -> list[str]:
        return [row[64:92] for row in self.picture().splitlines()[:10]]

    def test_each_build_shows_what_a_pc_draws(self) -> None:
        self.start("both")
        self.assertEqual(self.picture(), stored("home"))
        for games in ["sudoku", "mines"]:
            self.start(games)
            self.press(A)
            self.assertEqual(self.picture(), stored(f"{games}-levels"))

    def test_the_display_has_time_to_power_up(self) -> None:
        self.start("sudoku", 0.099)
        self.assertEqual(int(self.ask("i2c1.oled Messages"), 16), 0)
        self.wait(0.1)
        self.assertIn("#", self.picture())

    def test_the_clocks_are_within_their_limits(self) -> None:
        self.start("sudoku")
        # The PLL makes 16 times 4 MHz, APB1 gets half of that, and the flash has two wait states.
        self.assertEqual(self.read(RCC_CFGR) & 0x3D2783, 14 << 18 | 4 << 8 | 2)
        self.assertEqual(self.read(FLASH_ACR) & 7, 2)
        self.assertEqual(self.read(I2C_CR2), 32)
        mode, third = divmod(self.read(I2C_CCR), 0x1000)
        self.assertEqual(mode, 8)
        self.assertTrue(380_000 < 32e6 / (3 * third) <= 400_000)

    def test_a_probe_can_attach_even_after_one_has_left(self) -> None:
        self.start("sudoku")
        self.assertEqual(self.read(DBGMCU_CR), 1)
        self.ask(f"sysbus WriteDoubleWord {DBGMCU_CR} 0")
        self.wait(0.01)
        self.assertEqual(self.read(DBGMCU_CR), 1)

    def test_a_stuck_bus_is_freed_at_the_start_and_in_play(self) -> None:
        self.ask("wires Jam 8")
        self.start("both")
        self.assertEqual(self.picture(), stored("home"))
        self.ask("wires Jam 1")
        self.press(A)
        self.wait(0.2)  # for the next try
        self.assertEqual(self.picture(), stored("sudoku-levels"))

    def test_the_cursor_follows_the_pins_and_the_clock_counts_seconds(self) -> None:
        self.start("sudoku")
        self.press(A, A)
        first = self.board()
        seen = [first]
        for pin in [RIGHT, DOWN, LEFT]:
            self.press(pin)
            self.assertNotIn(self.board(), seen)
            seen.append(self.board())
        self.press(UP)
        self.assertEqual(self.board(), first)
        clocks = []
        for _ in range(13):
            clocks.append(self.clock())
            self.wait(0.25)
        self.assertEqual(sum(then != now for then, now in zip(clocks, clocks[1:])), 3)

    def test_a_flag_sounds_its_tune(self) -> None:
        self.start("mines")
        self.press(A, A)
        self.ask(f"keys OnGPIO {B} false")
        self.wait(0.05)
        self.ask(f"keys OnGPIO {B} true")
        pitches = []
        for _ in range(12):
            self.wait(0.01)
            period, high = self.read(TIM3_ARR) + 1, self.read(TIM3_CCR1)
            self.assertIn(high, [0, period // 2])
            hertz = round(64e6 / (self.read(TIM3_PSC) + 1) / period, -1) if high else None
            if pitches[-1:] != [hertz]:
                pitches.append(hertz)
        self.assertEqual(pitches[-3:], [1570, 2100, None])

    def test_a_sudoku_outlives_a_reset_and_a_change_to_both_games(self) -> None:
        self.start("sudoku")
        self.press(A, A)
        # A save in each bank, and one more, which must erase.
        for _ in range(3):
            self.press(A, A, RIGHT)
            self.press(B, seconds=1.1)
            self.press(A)
        self.assertEqual([self.read(SAVES) & 0xFFFF, self.read(SAVES + 2048) & 0xFFFF], [2, 1])
        left = self.board()
        for games in ["sudoku", "both"]:
            self.start(games)
            self.press(A)
            self.assertEqual(self.board(), left)


unittest.main(argv=sys.argv[:1], verbosity=2)
