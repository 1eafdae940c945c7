# Each target sets up what it needs. Only Python 3.11 or later has to be there already.
PYTHON ?= python3
TORCH ?= torch==2.13.0
VENV := $(CURDIR)/.venv
BIN := $(VENV)/bin
export PATH := $(BIN):$(PATH)
export VIRTUAL_ENV := $(VENV)
# The system's certificates too, for networks that inspect TLS.
export DENO_TLS_CA_STORE ?= mozilla,system
# uv writes no bytecode, so Python must be let to, or every start would compile the libraries again.
unexport PYTHONDONTWRITEBYTECODE
PAGE := src/mendikot/server/static/index.html
CLIENT := src/mendikot/server/static/device/files.json
CLIENT_SOURCES := $(shell find web -name node_modules -prune -o -type f ! -name wire.ts -print)
GAME_SOURCES := $(shell find src/mendikot \( -name server -o -name cli \) -prune -o \( -name '*.py' -o -name '*.jsonl' \) -print)
BENCHMARKS := response_time 'load --against-bare' scaling hosted memory_growth upload_memory long_match expert_tables history clubs phone device \
	speed strength search_ablation 'manners hard expert' coach_accuracy review_load

.PHONY: play site quick test thorough check client-tests compiled wasm bytecode format types programs screenshots benchmarks train train-test pins

play: $(CLIENT)
	@$(BIN)/mendikot serve $(FLAGS)

site: $(CLIENT)
	@$(BIN)/mendikot site dist/site $(FLAGS)

quick: $(CLIENT)
	$(MAKE) -j3 check client-tests compiled
	$(BIN)/pytest -q -n auto --dist worksteal -m "not slow"

test: programs $(CLIENT)
	$(MAKE) -j3 check client-tests compiled wasm bytecode
	$(BIN)/pytest -q -n 4 --dist worksteal $(FLAGS)

thorough:
	$(MAKE) test FLAGS=--thorough

client-tests: check
	cd web && $(BIN)/deno task test

# These three are done once, or each of pytest's workers would do them for itself.
compiled: $(VENV)/dev
	$(BIN)/python -m mendikot.bots.search

wasm: $(VENV)/dev
	$(BIN)/python -m mendikot.bots.search.wasm

bytecode: $(VENV)/dev $(CLIENT)
	@# The run itself reports a test that cannot be collected.
	-$(BIN)/pytest --collect-only >/dev/null

check: types
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && $(BIN)/deno task check

format: $(VENV)/dev
	$(BIN)/ruff check --fix
	$(BIN)/ruff format
	cd web && $(BIN)/deno fmt . ../tests/browser

types: $(VENV)/dev $(PAGE)
	$(BIN)/python -m mendikot.server.client_types | (cd web && $(BIN)/deno task types)

programs: $(VENV)/dev
	sh tests/install-programs.sh

screenshots: programs $(CLIENT)
	$(BIN)/python -m tests.browser.screenshots

benchmarks: programs $(CLIENT)
	@# A missed target fails the run, but only once the rest have been measured.
	status=0; for each in $(BENCHMARKS); \
		do $(BIN)/python -m benchmarks.$$each || status=1; done; exit $$status

train: $(VENV)/torch
	for each in one-pack packs; \
		do $(BIN)/python -m training $$each --start src/mendikot/bots/search/nn/$$each.npz $(FLAGS) || exit; done

train-test: $(VENV)/torch
	$(BIN)/pytest -q -n 2 tests/training/*.py $(FLAGS)

pins: $(BIN)/uv
	$(BIN)/uv pip compile -q --upgrade --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --group dev -o requirements.txt pyproject.toml

$(CLIENT): $(PAGE) $(GAME_SOURCES)
	@cd web && $(BIN)/deno task -q python

$(PAGE): $(VENV)/installed $(CLIENT_SOURCES)
	@echo Building the table...
	@cd web && $(BIN)/deno install -q --frozen && $(BIN)/deno task -q build

# With pip, whose settings may name a source of builds for this machine.
$(VENV)/torch: $(VENV)/dev
	$(BIN)/python -m pip install -q --disable-pip-version-check --no-compile $(TORCH)
	touch $@

$(VENV)/dev: $(VENV)/installed
	$(BIN)/uv pip install -q -c requirements.txt -r pyproject.toml --all-extras --group dev
	touch $@

$(VENV)/installed: $(BIN)/uv pyproject.toml requirements.txt
	@echo Installing Mendikot in .venv...
	@MENDIKOT_SKIP_CLIENT=1 $(BIN)/uv pip install -q -c requirements.txt -e . deno
	@# Only what the first start needs: --compile-bytecode would do all of numba, which is far more.
	@$(BIN)/python -c 'import mendikot.cli, mendikot.server.main'
	@touch $@

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Mendikot needs Python 3.11 or later: make PYTHON=python3.12")'
	@$(PYTHON) -m venv $(VENV)
	@$(BIN)/python -m pip install -q --disable-pip-version-check uv
