GAME    ?= seahaven
PREFIX  ?= /usr/local
VERSION ?= 1.0.$(shell git rev-list --count HEAD 2>/dev/null || echo 0)
BIN     ?= bin

export CGO_ENABLED = 0

GAMES      = seahaven xtiles spider michaels
PROGRAMS   = $(GAMES:%=$(BIN)/%)
SOURCES    = $(shell find cmd x11 game solver bitmaps -name '*.go' ! -name '*_test.go' -o -name '*.s' -o -name '*.bin') go.mod go.sum
ICON_SIZES = 32 48 64 128 256
PLATFORMS  = linux-amd64 linux-arm64 freebsd-amd64 darwin-amd64 darwin-arm64
ROOT       = $(DESTDIR)$(PREFIX)

# The first are harmless on anyone's desktop. The second could take over its sound or its login.
TEST_TOOLS    = Xvfb xclip setxkbmap xrandr xauth fc-solve mandoc desktop-file-validate
DESKTOP_TOOLS = Xephyr Xwayland weston openbox i3 twm pulseaudio parec pipewire pipewire-pulse wireplumber

.PHONY: all run test lint desktops desktop-tools soak bench screenshots install uninstall dist deb clean

all: $(PROGRAMS) bin/icons

$(PROGRAMS): $(BIN)/%: $(SOURCES)
	go build -trimpath -ldflags '-s -w -X xparlor/cmd/internal/app.version=$(VERSION)' -o $@ ./cmd/$*
	@touch $@

bin/icons: $(SOURCES)
	GOOS= GOARCH= go run ./cmd/internal/tool/icons $@ $(ICON_SIZES)
	@touch $@

run: $(BIN)/$(GAME)
ifneq ($(DISPLAY),)
	$<
else
	@echo 'There is no display, so the solver will win a game on a private Xvfb.'
	@.ci/need Xvfb
	@go run ./cmd/internal/tool/shots win $< $(abspath $<).png
endif

lint:
	@.ci/need $(TEST_TOOLS)
	@test -z "$$(gofmt -l .)" || { echo 'not formatted:' $$(gofmt -l .); exit 1; }
	go vet -tags desktops ./...
	go tool staticcheck -tags desktops ./...
	mandoc -Tlint man/*.6
	desktop-file-validate cmd/*/*.desktop

# Window tests mostly wait, so more of them run at once than there are cores.
test: lint
	go test -parallel 4 ./...

# XPARLOR_SHOTS names a folder for a mid-drag screenshot from each server.
desktops:
	@.ci/need $(TEST_TOOLS)
	@.ci/need --check $(DESKTOP_TOOLS)
	XPARLOR_SHOTS=$(abspath $(XPARLOR_SHOTS)) go test -tags desktops -run Desktops -count 1 -parallel 3 -timeout 30m $(GAMES:%=./cmd/%)

# Only for a machine that nobody sits at.
desktop-tools:
	@.ci/need $(DESKTOP_TOOLS)

soak: lint
	XPARLOR_SOAK=1 go test -parallel 4 -timeout 3h ./...
	@for package in $$(go list ./...); do for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
		go test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(or $(FUZZTIME),20s) $$package || exit 1; done; done

# BENCH picks benchmarks by name. BOARDS is a folder of X-Tiles boards to total.
bench:
	@.ci/need Xvfb fc-solve /usr/games/ace-freecell /usr/games/sgt-samegame
	XPARLOR_BOARDS=$(abspath $(BOARDS)) go test -p 1 -run '^$$' -bench '$(or $(BENCH),.)' -benchtime 1x -timeout 3h ./cmd/...

.PHONY: fit fit-fair fit-spider fit-grades
fit: fit-fair fit-spider fit-grades

fit-fair:
	@echo 'Fitting the networks of the fair Spider player: about 16 minutes of CPU, on one core.'
	go run ./solver/internal/fair/fit solver/internal/fair/weights.bin

fit-spider:
	@echo 'Fitting the weights of the Spider solver: 7 minutes of CPU, shared among the cores.'
	go test ./solver/spider -run '^TestFit$$' -fit -v -timeout 1h

# It comes last, since Spider's grades come from the fair player.
fit-grades:
	@echo 'Fitting the scales of the grades: about 2 minutes of CPU.'
	XPARLOR_FIT=1 go test $(GAMES:%=./cmd/%) -run '^TestFitGrades$$' -count 1 -timeout 1h

screenshots: $(PROGRAMS)
	@.ci/need Xvfb
	go run ./cmd/internal/tool/shots sheet $(BIN) docs/games.png

install: all
	mkdir -p '$(ROOT)/bin' '$(ROOT)/share/man/man6' '$(ROOT)/share/applications'
	install -m 755 $(PROGRAMS) '$(ROOT)/bin'
	install -m 644 man/*.6 '$(ROOT)/share/man/man6'
	ln -sf xtiles '$(ROOT)/bin/X-Tiles'
	ln -sf xtiles.6 '$(ROOT)/share/man/man6/X-Tiles.6'
	set -e; for game in $(GAMES); do \
		install -m 644 cmd/$$game/$$game.desktop '$(ROOT)'/share/applications/xparlor-$$game.desktop; \
		for size in $(ICON_SIZES); do \
			folder='$(ROOT)'/share/icons/hicolor/$${size}x$$size/apps; mkdir -p "$$folder"; \
			install -m 644 bin/icons/$$game-$$size.png "$$folder/xparlor-$$game.png"; \
		done; \
	done

uninstall:
	cd '$(ROOT)' && rm -f $(GAMES:%=bin/%) bin/X-Tiles $(GAMES:%=share/applications/xparlor-%.desktop) \
		$(patsubst %,share/man/man6/%.6,$(GAMES) X-Tiles xparlor) \
		$(foreach size,$(ICON_SIZES),$(GAMES:%=share/icons/hicolor/$(size)x$(size)/apps/xparlor-%.png))

dist: $(PLATFORMS:%=dist/xparlor-$(VERSION)-%.tar.gz) deb

dist/xparlor-$(VERSION)-%.tar.gz: $(SOURCES) bin/icons man/*.6
	rm -rf dist/work/$*
	GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) $(MAKE) install VERSION=$(VERSION) \
		BIN=dist/work/$*/built DESTDIR=dist/work/$* PREFIX=/xparlor-$(VERSION)
	cp LICENSE README.md dist/work/$*/xparlor-$(VERSION)
	tar -C dist/work/$* --owner 0 --group 0 -czf $@ xparlor-$(VERSION)

deb: bin/icons
	rm -rf dist/work/deb
	umask 022 && $(MAKE) install VERSION=$(VERSION) BIN=dist/work/deb/built DESTDIR=dist/work/deb/root PREFIX=/usr
	install -D -m 644 LICENSE dist/work/deb/root/usr/share/doc/xparlor/copyright
	install -d dist/work/deb/root/DEBIAN
	printf '%s\n' 'Package: xparlor' 'Version: $(VERSION)' "Architecture: $$(dpkg --print-architecture)" \
		'Section: games' 'Priority: optional' 'Maintainer: The xparlor authors' \
		"Installed-Size: $$(du -sk dist/work/deb/root | cut -f1)" \
		'Description: four solitaires and puzzles for X11, with a coach' \
		" Seahaven Towers, X-Tiles, Spider Arachnid and Michael's Puzzles." > dist/work/deb/root/DEBIAN/control
	dpkg-deb --root-owner-group --build dist/work/deb/root dist

clean:
	rm -rf bin dist
