"""Check that environment.yml's pip section resolves on each platform, beside conda's versions.

Needs `uv` on PATH. The conda section is not checked.
"""

import os
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).parents[1]
LINUX = ["x86_64-manylinux_2_28", "aarch64-manylinux_2_28"]
MACS = ["aarch64-apple-darwin", "x86_64-apple-darwin"]
PURE_PYTHON = ["jieba", "seqeval"]  # published only as source
FROM_CONDA = ["numba", "jupyterlab"]  # they, or what they need, have no wheel for Intel Macs
COMPILED = {"aarch64-apple-darwin": ["fasttext-wheel"]}


def resolves(platform: str, requirements: str, held: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "held").write_text("\n".join(held))
        Path(folder, "left-out").write_text("\n".join(FROM_CONDA))
        command = ["uv", "pip", "compile", "-", "--quiet", "--python", sys.executable]
        command += ["--constraints", f"{folder}/held", "--excludes", f"{folder}/left-out"]
        command += ["--python-platform", platform, "--only-binary=:all:"]
        command += [f"--no-binary={name}" for name in PURE_PYTHON + COMPILED.get(platform, [])]
        env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
        result = subprocess.run(command, input=requirements, text=True, cwd=ROOT, env=env)
    return result.returncode == 0


def main() -> None:
    section = (ROOT / "environment.yml").read_text().partition("- pip:\n")[2]
    requirements = "\n".join(line.strip().removeprefix("- ") for line in section.splitlines())
    held = [
        f"{package.name}=={package.version}"
        for package in metadata.distributions()
        if (package.read_text("INSTALLER") or "").strip() == "conda"
    ]
    results = {platform: resolves(platform, requirements, held) for platform in LINUX + MACS}
    for platform, passed in results.items():
        print(f"{platform}: {'resolves' if passed else 'FAILS'}")
    sys.exit(not all(results.values()))


if __name__ == "__main__":
    main()
