PYTHON ?= python3
BIN := .venv/bin
FUZZ_SECONDS ?= 60

.PHONY: demo test test-long test-video lint fuzz translations par setup

demo: setup
	$(BIN)/hw-sim demo $(ARGS)

# The tests start hundreds of processes, each of which would compile the source if Python is told to cache nothing.
test: CHOSEN = not long
test-long: CHOSEN = long
test test-long: setup
	@$(BIN)/python -m compileall -q _livebank table_games protocol shoe_reader dealer_station terminal_client hw_sim
	server=$$(sh .ci/postgres) && LIVEBANK_POSTGRES_BIN=$$server $(BIN)/pytest -q -n 2 -m "$(CHOSEN)" $(ARGS)

test-video: setup
	server=$$(sh .ci/mediamtx) && MEDIAMTX=$$server $(BIN)/pytest -q tests/video/check_*.py $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/python -m tests.terminal_client.qml_types build/qml
	$(BIN)/pyside6-qmllint --max-warnings 0 -I build/qml terminal_client/qml/*.qml
	$(BIN)/lint-imports

fuzz: setup
	$(BIN)/pip install -q atheris
	for target in $$($(BIN)/python -c 'from tests.fuzz.targets import TARGETS; print(*TARGETS)'); do \
		$(BIN)/python -m tests.fuzz.run $$target -max_total_time=$(FUZZ_SECONDS) -verbosity=0 -print_final_stats=1 || exit 1; \
	done

translations: setup
	$(BIN)/python -m tests.terminal_client.phrases
	$(BIN)/pyside6-lrelease terminal_client/translations/*.ts

# With more threads the last digits vary, and sheets would change for no reason.
par: setup
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m table_games._par

setup:
	@PYTHON=$(PYTHON) sh .ci/system-libraries
	@$(MAKE) --no-print-directory -s .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Livebank needs Python 3.11 or later; try make PYTHON=python3.11")'
	echo "Setting up .venv; the first time takes a minute or two"
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --disable-pip-version-check -c constraints.txt -e '.[dev,video,postgres]'
	touch $@
