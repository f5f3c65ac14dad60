"""Check that environment.yml's pip section resolves on each platform.

Needs `uv` on PATH. The conda section is not checked.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PLATFORMS = ["x86_64-manylinux_2_28", "aarch64-manylinux_2_28", "aarch64-apple-darwin"]
PURE_PYTHON = ["jieba", "seqeval"]  # published only as source
COMPILED = {"aarch64-apple-darwin": ["fasttext-wheel"]}


def resolves(platform: str, requirements: str) -> bool:
    command = ["uv", "pip", "compile", "-", "--quiet", "--python", sys.executable]
    command += ["--python-platform", platform, "--only-binary=:all:"]
    command += [f"--no-binary={name}" for name in PURE_PYTHON + COMPILED.get(platform, [])]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    result = subprocess.run(command, input=requirements, text=True, cwd=ROOT, env=env)
    return result.returncode == 0


def main() -> None:
    section = (ROOT / "environment.yml").read_text().partition("- pip:\n")[2]
    requirements = "\n".join(line.strip().removeprefix("- ") for line in section.splitlines())
    results = {platform: resolves(platform, requirements) for platform in PLATFORMS}
    for platform, passed in results.items():
        print(f"{platform}: {'resolves' if passed else 'FAILS'}")
    sys.exit(not all(results.values()))


if __name__ == "__main__":
    main()
