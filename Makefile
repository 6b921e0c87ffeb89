GAME    ?= seahaven
PREFIX  ?= /usr/local
VERSION ?= 1.0.$(shell git rev-list --count HEAD 2>/dev/null || echo 0)
BIN     ?= bin

export CGO_ENABLED = 0

GAMES      = seahaven xtiles spider michaels
NAMES      = $(GAMES) X-Tiles
PROGRAMS   = $(GAMES:%=$(BIN)/%)
SOURCES    = $(shell find cmd x11 game solver bitmaps -type f ! -name '*_test.go' ! -path '*/testdata/*') go.mod go.sum
ICON_SIZES = 32 48 64 128 256
PLATFORMS  = linux-amd64 linux-arm64 freebsd-amd64 darwin-amd64 darwin-arm64
ROOT       = $(DESTDIR)$(PREFIX)

# What is made in bin/share, and installed under share.
GENERATED = $(GAMES:%=applications/xparlor-%.desktop) $(GAMES:%=metainfo/xparlor.game.%.metainfo.xml) \
	$(foreach size,$(ICON_SIZES),$(GAMES:%=icons/hicolor/$(size)x$(size)/apps/xparlor-%.png)) \
	$(GAMES:%=icons/hicolor/scalable/apps/xparlor-%.svg) \
	$(NAMES:%=bash-completion/completions/%) $(NAMES:%=zsh/site-functions/_%) $(NAMES:%=fish/vendor_completions.d/%.fish)

# The first are harmless on anyone's desktop. The second could take over its sound or its login.
TEST_TOOLS    = jq Xvfb xclip setxkbmap xrandr xauth fc-solve mandoc desktop-file-validate fc-match :lang=ja :lang=zh-cn
DESKTOP_TOOLS = Xephyr Xwayland weston openbox i3 twm xsettingsd pulseaudio parec pipewire pipewire-pulse wireplumber \
	orca pgrep dbus-daemon dbus-send /usr/libexec/at-spi-bus-launcher /usr/lib/python3/dist-packages/pyatspi

.PHONY: all run test lint desktops desktop-tools soak bench catalogues screenshots plots install uninstall dist deb clean

all: $(PROGRAMS) bin/share

$(PROGRAMS): $(BIN)/%: $(SOURCES)
	go build -trimpath -ldflags '-s -w -X xparlor/cmd/internal/app.version=$(VERSION)' -o $@ ./cmd/$*
	@touch $@

# These run here, whatever platform is being built for.
bin/share bin/licenses: export GOOS =
bin/share bin/licenses: export GOARCH =

bin/share: $(SOURCES)
	go run -trimpath ./cmd/internal/dev/icons $@/icons/hicolor $(ICON_SIZES)
	go run -trimpath ./cmd/internal/dev/messages/catalogues entries $@ $(GAMES)
	set -e; for names in $(patsubst xtiles,'xtiles X-Tiles',$(GAMES)); do \
		go run -trimpath -tags completion ./cmd/$${names% *} $@ $$names; \
	done
	@touch $@

bin/licenses: $(SOURCES)
	go build -trimpath -o $@ ./cmd/internal/dev/licenses
	@touch $@

run: $(BIN)/$(GAME)
ifneq ($(DISPLAY),)
	$<
else
	@echo 'There is no display, so the solver will win a game on a private Xvfb.'
	@.ci/need Xvfb
	@go run ./cmd/internal/dev/shots win $< $(abspath $<).png
endif

lint:
	@.ci/need $(TEST_TOOLS)
	@test -z "$$(gofmt -l .)" || { echo 'not formatted:' $$(gofmt -l .); exit 1; }
	go vet -tags desktops,packages ./...
	go vet -tags completion ./cmd/internal/app
	go vet -tags fit ./cmd/internal/app
	go tool staticcheck -tags desktops,packages ./...
	mandoc -Tlint man/*.6
	desktop-file-validate cmd/*/*.desktop

# Window tests mostly wait, so more of them run at once than there are cores.
test: lint
	go test -parallel 4 -timeout 30m ./...

# XPARLOR_SHOTS names a folder for a mid-drag screenshot from each server.
desktops:
	@.ci/need $(TEST_TOOLS)
	@.ci/need --check $(DESKTOP_TOOLS)
	XPARLOR_SHOTS=$(abspath $(XPARLOR_SHOTS)) go test -tags desktops -run Desktops -count 1 -parallel 3 -timeout 30m $(GAMES:%=./cmd/%) ./cmd/internal/dev/playtest ./x11

# Only for a machine that nobody sits at.
desktop-tools:
	@.ci/need $(DESKTOP_TOOLS)

soak: lint
	XPARLOR_SOAK=1 go test -parallel 4 -timeout 3h ./...
	@for package in $$(go list ./...); do for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
		go test -run '^$$' -fuzz "^$$target\$$" -fuzzminimizetime 20x -fuzztime $(or $(FUZZTIME),20s) $$package || exit 1; done; done

# BENCH picks benchmarks by name. BOARDS is a folder of X-Tiles boards to total.
bench:
	@.ci/need Xvfb fc-solve /usr/games/ace-freecell /usr/games/sgt-samegame
	XPARLOR_BOARDS=$(abspath $(BOARDS)) go test -p 1 -run '^$$' -bench '$(or $(BENCH),.)' -benchtime 1x -timeout 3h ./cmd/... ./game/...

.PHONY: fit fit-fair fit-tiles fit-spider fit-seahaven fit-grades
fit: fit-fair fit-tiles fit-spider fit-seahaven fit-grades

fit-fair:
	@echo 'Fitting the networks of the fair Spider player: several hours of CPU, shared among the cores.'
	set -e; for name in four two one finish-four finish-two chances; do go run ./solver/internal/fair/fit solver/internal/fair/weights $$name; done

TILES_WEIGHTS = solver/tiles/internal/rating/weights
fit-tiles:
	@echo 'Fitting the networks of the X-Tiles solver: an hour or two of CPU, mostly on one core.'
	go run ./solver/tiles/internal/fit $(TILES_WEIGHTS) five
	go run ./solver/tiles/internal/fit $(TILES_WEIGHTS) four few many clearing

fit-spider:
	@echo 'Fitting the weights of the Spider solver: 7 minutes of CPU, shared among the cores.'
	go run ./solver/spider/fit solver/spider

fit-seahaven:
	@echo 'Fitting the order of the Seahaven search: about a minute of CPU.'
	go run ./solver/seahaven/fit solver/seahaven

# It comes last, since Spider's grades come from the fair player.
fit-grades:
	@echo 'Fitting the scales of the grades: about 2 minutes of CPU.'
	go run -tags fit ./cmd/seahaven cmd/seahaven 900
	go run -tags fit ./cmd/xtiles cmd/xtiles 600
	go run -tags fit ./cmd/spider cmd/spider 200
	go run -tags fit ./cmd/michaels cmd/michaels 3000

# It gives each catalogue the source's new messages, and drops those that have gone. NEW=it starts another.
CATALOGUES = cmd/internal/words/language
catalogues:
	@.ci/need msgmerge
	@mkdir -p bin
	go run ./cmd/internal/dev/messages/catalogues template > bin/xparlor.pot
	$(if $(NEW),msginit --no-translator -l $(NEW).UTF-8 -i bin/xparlor.pot -o $(CATALOGUES)/$(NEW).po)
	set -e; for file in $(CATALOGUES)/*.po; do \
		msgmerge --quiet --no-fuzzy-matching $$file bin/xparlor.pot -o bin/merged.po; \
		msgattrib --no-obsolete --no-wrap bin/merged.po -o $$file; \
		msgfmt --statistics --verbose -o /dev/null $$file; \
	done

screenshots: $(PROGRAMS)
	@.ci/need Xvfb
	go run ./cmd/internal/dev/shots sheet $(BIN) docs/games.png

plots:
	@.ci/need gnuplot
	gnuplot docs/plots.gp

# The links give X-Tiles its original's name too.
install: all
	mkdir -p $(foreach folder,bin share/man/man6,'$(ROOT)/$(folder)')
	install -m 755 $(PROGRAMS) '$(ROOT)/bin'
	install -m 644 man/*.6 '$(ROOT)/share/man/man6'
	ln -sf xtiles '$(ROOT)/bin/X-Tiles'
	ln -sf xtiles.6 '$(ROOT)/share/man/man6/X-Tiles.6'
	set -e; for file in $(GENERATED); do \
		mkdir -p '$(ROOT)'/share/$${file%/*}; install -m 644 bin/share/$$file '$(ROOT)'/share/$$file; \
	done

uninstall:
	cd '$(ROOT)' && rm -f $(NAMES:%=bin/%) $(NAMES:%=share/man/man6/%.6) share/man/man6/xparlor.6 $(GENERATED:%=share/%)

dist: $(PLATFORMS:%=dist/xparlor-$(VERSION)-%.tar.gz) deb

dist/xparlor-$(VERSION)-%.tar.gz: export GOOS = $(word 1,$(subst -, ,$*))
dist/xparlor-$(VERSION)-%.tar.gz: export GOARCH = $(word 2,$(subst -, ,$*))
dist/xparlor-$(VERSION)-%.tar.gz: bin/share bin/licenses man/*.6 README.md LICENSE
	rm -rf dist/work/$*
	umask 022 && $(MAKE) install VERSION=$(VERSION) BIN=dist/work/$*/built DESTDIR=dist/work/$* PREFIX=/xparlor-$(VERSION)
	cp LICENSE README.md dist/work/$*/xparlor-$(VERSION)
	bin/licenses $(GAMES:%=./cmd/%) > dist/work/$*/xparlor-$(VERSION)/LICENSES
	tar -C dist/work/$* --owner 0 --group 0 -czf $@ xparlor-$(VERSION)

deb: bin/share bin/licenses
	rm -rf dist/work/deb
	umask 022 && $(MAKE) install VERSION=$(VERSION) BIN=dist/work/deb/built DESTDIR=dist/work/deb/root PREFIX=/usr
	bin/licenses -common /usr/share/common-licenses/Apache-2.0 $(GAMES:%=./cmd/%) > dist/work/deb/copyright
	cmd/internal/dev/debian/build $(VERSION) dist/work/deb/root dist/work/deb/copyright dist

clean:
	rm -rf bin dist
