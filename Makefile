PYTHON ?= python3
BIN := .venv/bin
UV := .tools/uv/bin/uv
SAM_VERSION := 1.170.0
SAM := SAM_CLI_TELEMETRY=0 .tools/sam/bin/sam
ARCH ?= arm64

.PHONY: run setup test demo check arena bench soak openapi sam validate build deploy

run: setup
	$(BIN)/sixto serve $(ARGS)

setup: .venv/.synced

test: setup
	$(BIN)/pytest -n auto $(ARGS)

demo: setup
	$(BIN)/sixto demo $(ARGS)

check: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

arena: setup
	$(BIN)/python -m bench.arena $(ARGS)

bench: ARCH = $(subst aarch64,arm64,$(shell uname -m))
bench: setup build
	$(BIN)/python -m bench.speed $(ARGS)

soak: setup
	$(BIN)/python -m tests.simulation $(ARGS)

openapi: setup
	$(BIN)/python -m tools.contract

sam: .tools/sam/.$(SAM_VERSION)

validate: sam
	$(SAM) validate --lint --region us-east-1

build: sam
	$(if $(filter arm64 x86_64,$(ARCH)),,$(error ARCH is arm64 or x86_64, not "$(ARCH)"))
	ARCH=$(ARCH) COMPILER="$$(deploy/find-python.sh)" $(SAM) build --parameter-overrides Architecture=$(ARCH)

deploy: build
	$(SAM) deploy --parameter-overrides Architecture=$(ARCH) $(PARAMS) $(ARGS)

$(UV):
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Sixto needs Python 3.11 or later: set PYTHON.")'
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/pip install --quiet 'uv>=0.13,<0.14'

.venv/.synced: pyproject.toml uv.lock | $(UV)
	$(UV) sync --quiet --locked --python $(PYTHON)
	@touch $@

# SAM CLI holds boto3 and pydantic back, so it cannot share .venv.
.tools/sam/.$(SAM_VERSION): | $(UV)
	$(UV) venv --quiet --clear --python $(PYTHON) .tools/sam
	$(UV) pip install --quiet --python .tools/sam aws-sam-cli==$(SAM_VERSION)
	@touch $@
