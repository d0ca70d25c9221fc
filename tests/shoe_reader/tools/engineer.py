"""Plays the test engineer: runs `shoe-reader qualify` on a pseudo-terminal, and has a twin do as each prompt asks."""

import json
import re
import subprocess
from contextlib import closing

from hw_sim._devices.cables import PtyCable
from tests.commands import command


class Engineer:
    """`instead` maps a prompt to what happens the first time that it is given, in place of what it asks for."""

    def __init__(self, folder, twin):
        self.twin = twin
        self.cable = PtyCable(folder / "shoe")
        self.instead = {}
        self.said = []
        self.keeps_overdrawn = False

    def qualify(self, protocol, *options):
        """Go through a trial, and return what it printed. Its exit status is left in `status`."""
        arguments = command("shoe-reader", "qualify", self.cable.port, "--protocol", protocol, *options)
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen(arguments, text=True, **pipes) as self.process, closing(self):
            for line in self.process.stderr:
                self.said.append(prompt := line.rstrip())
                if prompt in self.instead:
                    self.instead.pop(prompt)()
                else:
                    self.obey(prompt)
            printed = self.process.stdout.read()
            self.status = self.process.wait()
        assert not any("Traceback" in line for line in self.said), self.said
        assert not self.instead, "these prompts never came"
        return printed

    def report(self, protocol, *options):
        """Go through a trial, and return its JSON report."""
        report = json.loads(self.qualify(protocol, "--json", *options))
        assert self.status == (0 if report["verdict"] == "pass" else 1)
        return report

    def obey(self, prompt):
        if match := re.fullmatch(r"Draw (\w+)", prompt):
            self.send(self.twin.card(match[1]))
        elif prompt.endswith("with its marking covered"):
            self.send(self.twin.unread())
        elif prompt.startswith("Draw the cut card"):
            self.send(self.twin.cut_card())
        elif prompt.startswith("Press the shoe's button"):
            self.send(self.twin.finish(keep_overdrawn=self.keeps_overdrawn))
        elif prompt == "Unplug the reader":
            self.cable.unplug()
        elif prompt == "Plug the reader in":
            self.twin.restart()  # it has lost power, and starts before the port is open again
            self.cable.plug()

    def send(self, data):
        """The reader sends `data`. If that is nothing, the engineer presses Enter."""
        if data:
            self.cable.write(data)
        else:
            self.press_enter()

    def press_enter(self):
        self.process.stdin.write("\n")
        self.process.stdin.flush()

    def close(self):
        self.process.kill()
        self.cable.unplug()
