# What `sam build` runs for each function and the layer, in a copy of that one's package.
# The root's `make build` sets ARCH, and COMPILER to a Python 3.13. It cannot pass that as PYTHON313,
# because a wrong one on its command line would override the one that was found.

.SILENT:

# Before make 4.3, the list begins with a space. Make's own $(dir) would split a path that has one.
ROOT := $(shell dirname "$$(echo "$(MAKEFILE_LIST)" | sed 's/^ //')")/..
UV := "$(ROOT)/.tools/uv/bin/uv"
ARCH ?= arm64
LIBRARIES := $(ARTIFACTS_DIR)/python

# Lambda's python3.13 runs on Amazon Linux 2023, whose glibc is 2.34.
PLATFORM := $(subst arm64,aarch64,$(ARCH))-manylinux_2_28

# The services that the layer keeps of botocore, for a quicker cold start.
# botocore lists the folder of all its services before it makes the first client.
SERVICES := apigatewaymanagementapi dynamodb lambda sns sqs

define copy_package
	mkdir -p "$(1)"
	cp -R . "$(1)"
	find "$(1)" -name __pycache__ -prune -exec rm -r {} +
endef

# A zip keeps no exact times, so the bytecode must not be checked against them.
define compile_for
	$(if $(COMPILER),"$(COMPILER)" -m compileall -q -f --invalidation-mode unchecked-hash \
		-s "$(ARTIFACTS_DIR)" -p $(1) "$(ARTIFACTS_DIR)")
endef

build-ApiFunction: PACKAGE := sixto_api
build-ClockFunction: PACKAGE := sixto_clock
build-NotifierFunction: PACKAGE := sixto_notifier
build-WebFunction: PACKAGE := sixto_web

build-ApiFunction build-ClockFunction build-NotifierFunction build-WebFunction:
	$(call copy_package,$(ARTIFACTS_DIR)/$(PACKAGE))
	$(call compile_for,/var/task)

build-CoreLayer:
	$(call copy_package,$(LIBRARIES)/sixto_core)
	$(UV) export --quiet --project "$(ROOT)" --python "$(ROOT)/.tools/sam" --locked --only-group layer > pins.txt
	$(UV) pip install --quiet --python "$(ROOT)/.tools/sam" --requirements pins.txt --require-hashes \
		--python-version 3.13 --python-platform $(PLATFORM) --only-binary :all: \
		--link-mode copy --target "$(LIBRARIES)"
	rm -rf "$(LIBRARIES)/bin" "$(LIBRARIES)/.lock"
	find "$(LIBRARIES)/botocore/data" -mindepth 1 -maxdepth 1 -type d $(SERVICES:%=! -name %) -exec rm -r {} +
	$(call compile_for,/opt)
