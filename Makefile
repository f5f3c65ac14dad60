# Every target first builds .conda/ if it is missing or out of date.
CONDA ?= $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))) $(MAMBA_EXE) $(CONDA_EXE))
RUN := bash tools/in-env.sh

ifneq ($(wildcard ../shared/data),)
export NAMEBOOK_MIRROR ?= $(abspath ../shared/data)
endif

# Named after contents, as git keeps no dates, and after this folder, as an environment can't move.
ENV := .conda/built-$(firstword $(shell { pwd; cat environment.yml pyproject.toml; } | cksum))

TASK ?= chinese-gender german-gender surname-origin nationality

.PHONY: book test reproduce weights lab bench check-install lint env

book: env
	$(RUN) python -m tools.build_book

test: env
	$(RUN) pytest --nbmake

reproduce: env
	$(RUN) python -m tools.reproduce $(CHAPTER)
	$(RUN) python -m tools.build_book

weights: env
	for task in $(TASK); do $(RUN) python -m namebook.recipes.$$(echo $$task | tr - _) || exit; done

lab: env
	$(RUN) jupyter lab --allow-root

bench: env
	$(RUN) python -m tools.bench

check-install: env
	$(RUN) bash tools/check-install.sh

lint: env
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) actionlint

env: $(ENV)

$(ENV):
	$(if $(CONDA),,$(error Needs conda, mamba or micromamba: install Miniforge from https://conda-forge.org/download))
	rm -rf .conda
	CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$(CONDA)" env create --prefix "$(CURDIR)/.conda" --file environment.yml
	touch $@
