"""From sending a move to its arrival at all the other seats, over loopback.

Measured alone, then while `expert` plays without a pause at other tables.
"""

import asyncio
import tempfile
import time
from pathlib import Path

import httpx
import room_rig as rig

MOVES = 500
BUSY_TABLES = 4
WARM_UP_SECONDS = 300


async def delays(port: int, table: str) -> list[float]:
    seats, measured = await rig.sit_down([port], table), []
    for _ in range(MOVES):
        await asyncio.sleep(0.01)
        sent = time.monotonic()
        measured.append(1000 * (await rig.move(seats) - sent))
    for player in seats:
        player.leave()
    return measured


def report(title: str, server: rig.Server, table: str) -> None:
    measured = asyncio.run(delays(server.port, table))
    median, high = (rig.percentile(measured, share) for share in (0.5, 0.95))
    print(f"{title}: median {median:.1f} ms, 95% within {high:.1f} ms ({rig.machine_load()})")


def set_experts_thinking(server: rig.Server) -> None:
    bots = dict.fromkeys(range(3), "expert")
    table = {"game": "coiffeur", "bots": bots, "pace": 0}
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        http.post("/api/tables", json=table | {"pace": 10}).raise_for_status()
        deadline = time.monotonic() + WARM_UP_SECONDS
        while 'bot ready game="coiffeur" bot="expert"' not in server.log.read_text():
            if time.monotonic() > deadline:
                raise TimeoutError(server.log.read_text())
            time.sleep(0.2)
        for _ in range(BUSY_TABLES):
            http.post("/api/tables", json=table).raise_for_status()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = rig.Server(Path(folder))
        first, second = rig.store(server.db, [rig.history(0, preset="teams")] * 2)
        try:
            report("alone", server.start(), first)
            set_experts_thinking(server)
            report(f"beside {BUSY_TABLES} tables of experts", server, second)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
