"""A random search, scored by `auteur lab serve`. Run it as: python3 sandbox_client.py PORT"""

import json
import random
import socket
import sys
from typing import Any

with socket.create_connection(("127.0.0.1", int(sys.argv[1]))) as link, link.makefile("rw") as lines:

    def ask(op: str, **fields: object) -> Any:  # noqa: ANN401
        print(json.dumps({"op": op, **fields}), file=lines, flush=True)
        reply = json.loads(lines.readline())
        return sys.exit(reply["error"]) if "error" in reply else reply

    bounds = ask("problem", name="house-all-1")["bounds"]
    for _ in range(10):
        ranges = [*zip(bounds["min"], bounds["max"], strict=True), (-180, 180), (-90, 90)]  # x, y, z, yaw, pitch
        cameras = [[random.uniform(low, high) for low, high in ranges] for _ in range(1000)]
        print(f"best {max(ask('evaluate', cameras=cameras)['fitness']):.3f}, on to {ask('step', frames=60)['time']} s")
