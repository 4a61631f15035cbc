"""An outside bot that plays at random, but avoids what was just played."""

import json
import random
import sys


def say(message: object) -> None:
    print(json.dumps(message), flush=True)


say({"format": 1})
played: list[str] = []
for line in sys.stdin:
    message = json.loads(line)
    if message["kind"] == "start":
        played = []
    elif message["kind"] == "entry":
        played.append(message["entry"].get("action"))
    elif message["kind"] == "act":
        fresh = [action for action in message["legal"] if action not in played[-4:]]
        action = random.Random(message["seed"]).choice(fresh or message["legal"])
        say({"index": message["index"], "action": action})
