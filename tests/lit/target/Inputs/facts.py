"""Asks the library about targets, through target-facts."""

import collections
import subprocess

Facts = collections.namedtuple(
    "Facts", "normal layout pointer_bits order float_abi exceptions is_known features")


def ask(lines, features=()):
    output = subprocess.run(["target-facts", *features], input="\n".join(lines) + "\n", text=True,
                            stdout=subprocess.PIPE, check=True).stdout
    answers = [Facts(*line.split("|")) for line in output.splitlines()]
    assert len(answers) == len(lines)
    return answers


def finish(differences):
    for subject, what, ours, expected in differences:
        print(f"{subject}: {what} is '{ours}', not '{expected}'")
    raise SystemExit(bool(differences))
