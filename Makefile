# Every target first builds .conda/ if it is missing or out of date.
# Not called CONDA, which GitHub's runners set to a folder.
export CONDA_TOOL ?= $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))) $(MAMBA_EXE) $(CONDA_EXE))
export CONDA_ALWAYS_YES := true
export MAMBA_ALWAYS_YES := true
RUN := bash tools/in-env.sh

ifneq ($(wildcard ../shared/data),)
export NAMEBOOK_MIRROR ?= $(abspath ../shared/data)
endif

# Named after contents, as git keeps no dates, and after this folder, as an environment can't move.
ENV := .conda/built-$(firstword $(shell { pwd; cat environment.yml pyproject.toml; } | cksum))

.PHONY: book serve test quick quick-tests reproduce weights lab bench check-install lint env

book: env
	$(RUN) python -m tools.build_book

serve: env
	$(RUN) python -m http.server --bind 127.0.0.1 --directory _book

test: env
	OMP_NUM_THREADS=1 $(RUN) pytest --nbmake --numprocesses 2 --dist worksteal

quick: env
	$(MAKE) --no-print-directory --jobs 2 lint quick-tests

quick-tests: env
	OMP_NUM_THREADS=1 $(RUN) pytest tests --quiet --numprocesses 2 --dist worksteal -m "not slow and not files"

reproduce: env
	$(RUN) python -m tools.reproduce $(CHAPTER)
	$(RUN) python -m tools.build_book

weights: env
	$(RUN) python -m namebook.recipes $(TASK)

lab: env
	$(RUN) python -m tools.reader_folder notebooks
	$(RUN) jupyter lab --allow-root --LabApp.default_url=/lab/tree/notebooks

bench: env
	$(RUN) python -m tools.bench $(PART)

check-install: env
	$(RUN) bash tools/check-install.sh

lint: env
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) actionlint

env: $(ENV)

$(ENV):
	$(if $(CONDA_TOOL),,$(error Needs conda, mamba or micromamba: install Miniforge from https://conda-forge.org/download))
	rm -rf .conda
	"$(CONDA_TOOL)" env create --prefix "$(CURDIR)/.conda" --file environment.yml
	touch $@
