"""Run the Dockerfile's steps in a clean Debian root, for machines with no Docker engine.

    sudo python3 scripts/image_check.py FOLDER

Needs debootstrap and unshare. It then checks the result as the image's user: the health check, the
backup script, scripts/platform_check.py, and that no kernel is left to compile.
"""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
# Mounts /proc and /dev for this one command. Whatever it starts ends with it, as long as the
# shell stays: a process that changes its user is no longer killed with its parent.
ENTER = 'mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" && chroot "$@"; exit $?'
ISOLATED = ["unshare", "--mount", "--pid", "--fork", "--kill-child", "sh", "-c", ENTER]


class Image:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.user = "0"
        self.env = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "DEBIAN_FRONTEND": "noninteractive"}
        self.commands: dict[str, list[str]] = {}

    def command(self, *words: str) -> list[str]:
        user = f"--userspec={self.user}:{self.user}"
        settings = [f"{name}={value}" for name, value in self.env.items()]
        return [*ISOLATED, str(self.root), user, str(self.root), "env", "-i", *settings, *words]

    def run(self, *words: str) -> None:
        subprocess.run(self.command(*words), check=True)

    def copy(self, source: Path, target: str) -> None:
        path = self.root / target.lstrip("/")
        if source.is_dir():
            skipped = shutil.ignore_patterns("__pycache__")
            shutil.copytree(source, path, ignore=skipped, dirs_exist_ok=True)
        else:
            path.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, path)

    def step(self, instruction: str, rest: str) -> None:
        match instruction:
            case "FROM":
                suite = rest.removeprefix("debian:").removesuffix("-slim")
                subprocess.run(["debootstrap", "--variant=minbase", suite, self.root], check=True)
                # Trust what this machine trusts, for networks that inspect HTTPS.
                self.copy(Path("/etc/ssl/certs/ca-certificates.crt"), "/opt/host")
                self.copy(Path("/etc/hosts"), "/etc")
                self.env["PIP_CERT"] = "/opt/host/ca-certificates.crt"
            case "RUN":
                self.run("sh", "-c", rest)
            case "COPY":
                *sources, target = rest.split()
                for source in sources:
                    self.copy(PROJECT / source, target)
            case "ENV":
                self.env |= dict(pair.split("=", 1) for pair in shlex.split(rest))
            case "USER":
                self.user = rest
            case "CMD" | "HEALTHCHECK":
                self.commands[instruction] = json.loads(rest[rest.index("[") :])
            case "VOLUME" | "EXPOSE":
                pass
            case _:
                sys.exit(f"This script does not know the instruction {instruction}.")

    def kernels(self) -> set[Path]:
        return set((self.root / self.env["BEIZ_CACHE"].lstrip("/")).rglob("*.nbc"))

    def is_healthy(self) -> bool:
        probe = self.command(*self.commands["HEALTHCHECK"])
        return subprocess.run(probe, stderr=subprocess.DEVNULL).returncode == 0


def check(image: Image) -> None:
    assert image.user != "0"
    socket.create_server(("127.0.0.1", 8000)).close()  # fails if another program has the port
    compiled = image.kernels()
    server = subprocess.Popen(image.command(*image.commands["CMD"]))
    try:
        deadline = time.monotonic() + 120
        while not image.is_healthy():
            assert server.poll() is None, "it never became healthy"
            assert time.monotonic() < deadline, "it never became healthy"
            time.sleep(1)
        subprocess.run(image.command("timeout", "30", "sh", "/opt/deploy/backup.sh", "/backups"))
        assert len([*image.root.glob("backups/*.db")]) == 1, "no backup was made"
    finally:
        server.kill()
        server.wait()
    image.copy(PROJECT / "scripts" / "platform_check.py", "/opt/host")
    image.run("python", "/opt/host/platform_check.py")
    assert not image.is_healthy(), "the health check passes with no server"
    assert compiled
    assert image.kernels() == compiled, image.kernels() - compiled
    print(f"ok: healthy, backed up, and all {len(compiled)} kernels came with the image")


if __name__ == "__main__":
    if len(sys.argv) != 2 or Path(sys.argv[1]).exists() or os.geteuid() != 0:
        sys.exit("Run this as root, and name a folder that does not exist yet.")
    built = Image(Path(sys.argv[1]).resolve())
    dockerfile = (PROJECT / "Dockerfile").read_text(encoding="utf-8").replace("\\\n", " ")
    for found in re.finditer(r"^([A-Z]+) (.*)", dockerfile, re.MULTILINE):
        built.step(*found.groups())
    check(built)
