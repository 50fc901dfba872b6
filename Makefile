PYTHON ?= python3
BIN := .venv/bin
UV := .tools/uv/bin/uv
# A file's tests stay on one worker, so what they share is set up once.
# Without bytecode, every worker and every server that a test starts would compile the libraries anew.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n auto --dist loadfile
SAM_VERSION := 1.170.0
SAM := SAM_CLI_TELEMETRY=0 .tools/sam/bin/sam
ARCH ?= arm64
PORT ?= 8000
THIS_MACHINE = $(subst aarch64,arm64,$(shell uname -m))
GENERATOR_VERSION := 7.26.0
MINISTACK_VERSION := 1.5.33
DENO := DENO_NO_UPDATE_CHECK=1 $(CURDIR)/$(BIN)/deno
SDK := clients/sdk
SDK_SOURCES := $(wildcard $(SDK)/*.* $(SDK)/src/*.ts $(SDK)/src/words/*) functions/sixto_api/openapi.json
WEB := clients/web
LAYER := layers/sixto_core/sixto_core
WEB_PAGE := functions/sixto_web/built/index.html
# With the folders, so that a deleted file counts as a change.
WEB_SOURCES := $(wildcard $(WEB)/*.* $(SDK)/tsconfig.json functions/sixto_api/openapi.json) \
	$(shell find $(WEB)/src $(WEB)/worker $(WEB)/build $(WEB)/public $(SDK)/src -name generated -prune -o -print) \
	$(wildcard $(LAYER)/*.py $(foreach pure,rules bots games coach views,$(LAYER)/$(pure)/*.py))
RELEASE = $(shell test -e .git && git describe --always --dirty 2>/dev/null || echo unknown)

# Each stack uploads under its own prefix, or removing one would delete the code of the others.
# With no name here or in ARGS, samconfig.toml gives both.
STACK ?= $(patsubst --stack-name=%,%,$(filter --stack-name=%,$(subst --stack-name ,--stack-name=,$(strip $(ARGS)))))
WHICH_STACK = $(if $(STACK),--stack-name $(STACK) --s3-prefix $(STACK))
# `make deploy` builds after its checks. With $(MAKE) in the recipe itself, --dry-run would deploy.
BUILD = $(MAKE) --no-print-directory build

.PHONY: run dev web setup test test-all examples demo check arena bench season soak openapi sdk sam validate build deploy smoke remove rehearse

run: web
	$(BIN)/sixto serve $(ARGS)

# The page that follows each edit is Vite's, which passes calls on to the server.
dev: web
	SIXTO_URL=http://127.0.0.1:$(PORT) $(DENO) task --quiet --cwd $(WEB) --config $(WEB)/deno.json dev & \
		trap "kill $$!" EXIT INT TERM; $(BIN)/sixto serve --port $(PORT) $(ARGS)

setup: .venv/.synced

# A file that ARGS names runs whole.
test: sdk web
	$(PYTEST) $(if $(findstring .py,$(filter-out -%,$(ARGS))),,-m "not slow") $(ARGS)

test-all: sdk web
	$(PYTEST) $(ARGS)

examples: setup sdk .tools/generator/.$(GENERATOR_VERSION)
	$(BIN)/pytest tests/examples $(ARGS)

demo: setup
	$(BIN)/sixto demo $(ARGS)

check: sdk web
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd $(SDK) && $(DENO) task --quiet check
	cd $(WEB) && $(DENO) task --quiet check
	cd bench/speed && $(DENO) check --quiet app.ts && $(DENO) lint --quiet app.ts && $(DENO) fmt --quiet --line-width=120 --check app.ts

arena: setup
	$(BIN)/python -m bench.arena $(ARGS)

bench: ARCH = $(THIS_MACHINE)
bench: setup build
	$(BIN)/python -m bench.speed $(ARGS)

season: setup
	$(BIN)/python -m bench.season $(ARGS)

soak: setup
	$(BIN)/python -m tests.simulation $(ARGS)

openapi: setup
	$(BIN)/python -m tools.contract

sdk: setup dist/sixto.tgz

web: setup $(WEB_PAGE)

sam: .tools/sam/.$(SAM_VERSION)

validate: sam
	$(SAM) validate --lint --region us-east-1
	$(SAM) validate --lint --region eu-north-1
	$(SAM) validate --lint --region us-east-1 --template deploy/budget.yaml

# Builds into .aws-sam/build, for either ARCH on any machine. The layer gets the library versions in uv.lock.
build: sam web
	$(if $(filter arm64 x86_64,$(ARCH)),,$(error ARCH is arm64 or x86_64, not "$(ARCH)"))
	ARCH=$(ARCH) COMPILER="$$(deploy/find-python.sh)" $(SAM) build --parameter-overrides Architecture=$(ARCH)

deploy: setup sam
	@SAM_CLI_TELEMETRY=0 $(BIN)/python -m tools.deploy "$(BUILD)" \
		$(WHICH_STACK) --parameter-overrides Architecture=$(ARCH) Release=$(RELEASE) \
		DeployedAt=$$(date -u +%Y-%m-%dT%H:%M:%SZ) $(PARAMS) $(ARGS)

smoke: setup
	$(BIN)/sixto smoke $(if $(STACK),--stack $(STACK)) $(ARGS)

remove: sam
	$(SAM) delete $(WHICH_STACK) $(ARGS)

# tools/rehearsal/__init__.py says what this shows.
rehearse: setup sam .tools/ministack/.$(MINISTACK_VERSION)
	$(BIN)/python -m tools.rehearsal $(THIS_MACHINE)

$(UV):
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Sixto needs Python 3.11 or later: set PYTHON.")'
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/pip install --quiet 'uv>=0.13,<0.14'

.venv/.synced: pyproject.toml uv.lock | $(UV)
	$(UV) sync --quiet --locked --python $(PYTHON)
	@touch $@

dist/sixto.tgz: $(SDK_SOURCES) | setup
	cd $(SDK) && $(DENO) install --quiet --frozen && $(DENO) task --quiet build
	rm -rf dist/package && mkdir -p dist/package
	cp -R $(SDK)/dist $(SDK)/package.json $(SDK)/README.md dist/package
	tar -czf $@ -C dist package && rm -r dist/package
	@echo "To use the library in an app: npm install $(CURDIR)/$@"

# The folder first, or `make check` would add it later and put the page out of date.
$(WEB_PAGE): $(WEB_SOURCES) | setup
	@mkdir -p $(WEB)/src/generated
	cd $(WEB) && $(DENO) task --quiet build

# SAM CLI holds boto3 and pydantic back, so it cannot share .venv.
.tools/sam/.$(SAM_VERSION): | $(UV)
	$(UV) venv --quiet --clear --python $(PYTHON) .tools/sam
	$(UV) pip install --quiet --python .tools/sam aws-sam-cli==$(SAM_VERSION)
	@touch $@

.tools/generator/.$(GENERATOR_VERSION): | $(UV)
	$(UV) pip install --quiet --python .tools/uv --target .tools/generator openapi-generator-cli==$(GENERATOR_VERSION)
	@touch $@

# The emulator runs the functions on its own Python, so that must be Lambda's.
.tools/ministack/.$(MINISTACK_VERSION): | $(UV)
	$(UV) venv --quiet --clear --python "$$(deploy/find-python.sh | grep . || echo 3.13)" .tools/ministack
	$(UV) pip install --quiet --python .tools/ministack ministack==$(MINISTACK_VERSION) aws-sam-translator==1.115.0
	@touch $@
