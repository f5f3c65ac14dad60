import shutil
import subprocess
import sys

import pytest

from namebook.paths import ROOT

TRAIN_BOTH = """
import paddle, pyarrow, scipy.stats, sklearn.linear_model, torch
from paddlenlp.seq2vec import BoWEncoder

def check(loss, optimiser, clear):
    losses = []
    for _ in range(30):
        value = loss()
        value.backward()
        optimiser.step()
        clear()
        losses.append(value.item())
    assert losses[-1] < losses[0] / 10, losses

paddle.seed(0)
layer, bag = paddle.nn.Linear(4, 1), BoWEncoder(4)
sgd = paddle.optimizer.SGD(0.01, parameters=layer.parameters())
check(lambda: ((layer(bag(paddle.ones([8, 2, 4]))) - 9) ** 2).mean(), sgd, sgd.clear_grad)

torch.manual_seed(0)
layer = torch.nn.Linear(4, 1)
sgd = torch.optim.SGD(layer.parameters(), 0.05)
check(lambda: ((layer(torch.ones(8, 4)) - 9) ** 2).mean(), sgd, sgd.zero_grad)
"""


def python(code):
    """Runs to a clean exit: two OpenMP runtimes in one process hang only at the very end."""
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=300
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("order", ["paddle, torch, pandas", "pandas, torch, paddlenlp"])
def test_paddle_and_torch_train_in_one_process(order):
    assert python(f"import {order}\n{TRAIN_BOTH}\nprint('trained')").endswith("trained\n")


def test_a_predictor_needs_no_data_and_nothing_from_the_book_extra(empty_cache, monkeypatch):
    monkeypatch.setenv("NAMEBOOK_OFFLINE", "1")
    predict = "namebook.load('chinese-gender').annotate(['張麗娟', 'Li Na'])"
    predict += "; namebook.load('german-gender').annotate('Tür')"
    predict += "; import namebook.cli, namebook.cli.formats; namebook.load('surname-origin')"
    predict += "; namebook.NationalityPrediction().predict('Anna Nowak')"
    loaded = python(f"import sys, namebook; {predict}; print(*sys.modules)").split()
    assert not {"torch", "paddle", "sklearn", "matplotlib", "pooch", "pypinyin"} & set(loaded)


def test_the_study_interface_says_which_extra_it_needs():
    with pytest.raises(AssertionError, match=r"Gender needs pooch: pip install .*\[book\]"):
        python("import sys; sys.modules['pooch'] = None; from namebook import Gender")


@pytest.fixture
def make(tmp_path):
    """Runs `make env` beside a copy of the Makefile, where the only conda is one put in `bin`."""
    for file in ("Makefile", "environment.yml", "pyproject.toml"):
        shutil.copy(ROOT / file, tmp_path)
    (tmp_path / "bin").mkdir()
    for program in ("make", "cat", "cksum", "rm", "touch", "mkdir"):
        (tmp_path / "bin" / program).symlink_to(shutil.which(program))

    def run(**variables):
        env = {"PATH": str(tmp_path / "bin"), **variables}
        command = ["make", "--silent", "env"]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


def test_without_conda_make_says_how_to_get_it(make):
    result = make()
    (line,) = result.stderr.splitlines()
    assert result.returncode != 0 and "install Miniforge" in line


def test_make_works_where_conda_names_a_folder_as_on_githubs_runners(make, tmp_path):
    (tmp_path / "bin" / "micromamba").write_text("#!/bin/sh\nmkdir .conda")
    (tmp_path / "bin" / "micromamba").chmod(0o755)
    result = make(CONDA=str(tmp_path))
    assert result.returncode == 0, result.stderr
    assert list(tmp_path.glob(".conda/built-*"))
