package timebreaker

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/features"
)

// layout says where each feature lies. Views and states both write through it.
// A vector has three one-hots of a seat, the board, the window, each seat, and
// what LateDump adds.
type layout struct {
	players  int
	lateSize int // 0 without LateDump
}

// cardKinds is fixed with the layout, which leaves out any card added later.
const cardKinds = int(StopTime-firstCard) + 1

// Where the board's features start.
const (
	boardPhase     = 0
	boardTurns     = boardPhase + int(PhaseOver)
	boardDrawCount = boardTurns + 1
	boardDumped    = boardDrawCount + 1
	boardFollows   = boardDumped + 1
	boardBreaker   = boardFollows + 1
	boardTiles     = boardBreaker + tileCount
	pileHand       = boardTiles + tileCount*tileSize
	pileDiscards   = pileHand + cardKinds
	pileTable      = pileDiscards + cardKinds
	pileOwed       = pileTable + cardKinds
	boardSize      = pileOwed + cardKinds
)

// Where a tile's features start.
const (
	tileCrashed = 0
	tileRow     = tileCrashed + 1
	tileColumn  = tileRow + gridSide
	tileSize    = tileColumn + gridSide
)

// Where the window's features start. After the one-hot of the seat that the
// play names come that of the opener, and whether the stops are odd.
const (
	windowCard      = 0
	windowSteering  = windowCard + cardKinds
	windowDirection = windowSteering + cardKinds
	windowTile      = windowDirection + int(Right)
	windowSeat      = windowTile + tileCount
)

// Where a seat's features start.
const (
	seatHandCount = 0
	seatCustody   = seatHandCount + 1
	seatTile      = seatCustody + 1
	seatShown     = seatTile + tileCount
	seatSize      = seatShown + cardKinds
)

// Where the features of LateDump start.
const (
	latePhase     = 0
	lateHasDumped = latePhase + 2
	lateSize      = lateHasDumped + 1
)

func newLayout(players int, lateDump bool) layout {
	if lateDump {
		return layout{players: players, lateSize: lateSize}
	}
	return layout{players: players}
}

func (l layout) windowStart() int { return 3*l.players + boardSize }

func (l layout) seatStart(seat int) int {
	return l.windowStart() + windowSeat + 2*l.players + 1 + seat*seatSize
}

func (l layout) size() int { return l.seatStart(l.players) + l.lateSize }

func (l layout) board(all features.Vector) features.Vector { return all[3*l.players:][:boardSize] }

func (l layout) tiles(all features.Vector) *tileFeatures {
	return (*tileFeatures)(l.board(all)[boardTiles:pileHand])
}

func (l layout) pile(all features.Vector, start int) features.Vector {
	return l.board(all)[start : start+cardKinds]
}

// tableFeatures is what the vector says of the whole table in single numbers.
type tableFeatures struct {
	viewer, toMove, turn       int
	drawCount, dumped, follows int
	breaker                    int
	turns                      float32
	phase                      Phase
	hasDumped                  bool
}

func (l layout) writeTable(all features.Vector, t *tableFeatures) {
	all.HotSeats(l.players, t.viewer, t.toMove, t.turn)
	board := l.board(all)
	board[boardPhase:boardTurns].Hot(int(t.phase) - 1)
	board[boardTurns] = t.turns
	board[boardDrawCount] = float32(t.drawCount)
	board[boardDumped] = float32(t.dumped)
	board[boardFollows] = float32(t.follows)
	board[boardBreaker:boardTiles].Hot(t.breaker)
	if l.lateSize > 0 {
		late := all[l.seatStart(l.players):]
		late[latePhase:lateHasDumped].Hot(int(t.phase) - int(PhaseLate))
		late[lateHasDumped] = features.Bit(t.hasDumped)
	}
}

// tileFeatures is the part of a vector for the tiles.
type tileFeatures [tileCount * tileSize]float32

func (t *tileFeatures) crash(tile uint8) { t[int(tile)*tileSize+tileCrashed] = 1 }

func (t *tileFeatures) place(tile uint8, row, column int) {
	start := int(tile) * tileSize
	t[start+tileRow+row] = 1
	t[start+tileColumn+column] = 1
}

func (l layout) writeWindow(all features.Vector, play Action, opener, stops int) {
	window := all[l.windowStart():l.seatStart(0)]
	windowOpener := windowSeat + l.players
	windowOdd := windowOpener + l.players
	window[windowCard:windowSteering].Hot(int(play.Card()) - int(firstCard))
	window[windowSteering:windowDirection].Hot(int(play.SteeringCard()) - int(firstCard))
	switch play.target() {
	case onDirection:
		window[windowDirection:windowTile].Hot(int(play.arg()) - int(Up))
	case onTile:
		window[windowTile:windowSeat].Hot(int(play.arg()))
	case onSeat:
		window[windowSeat:windowOpener].Hot(int(play.arg()))
	}
	window[windowOpener:windowOdd].Hot(opener)
	window[windowOdd] = features.Bit(stops%2 == 1)
}

// writeSeat writes all of a seat but its shown cards, and returns the part for those.
func (l layout) writeSeat(all features.Vector, seat, handCount int, custody bool, tile int) (shown features.Vector) {
	part := all[l.seatStart(seat):][:seatSize]
	part[seatHandCount] = float32(handCount)
	part[seatCustody] = features.Bit(custody)
	part[seatTile:seatShown].Hot(tile)
	return part[seatShown:]
}

// FeatureLayout names the parts of [View.AppendFeatures] under the state's config.
func (s State) FeatureLayout() heistgames.FeatureLayout {
	if s.rules == nil {
		return nil
	}
	var t features.Table
	players, deck, copies := int(s.players), s.rules.deck.All().Len(), features.Copies(s.rules.copies[:cardKinds])
	t.Seats(players)
	t.Flags("phase", int(PhaseOver), "One-hot: the phase, from start to over")
	t.Flags("turns", 1, "The turns that have ended, as a share of maxTurns; 0 without it")
	t.Count("draw_count", deck, "Cards in the draw pile")
	t.Count("dumped", deck, "Cards to redraw")
	t.Count("follows", 2, "Arrows that Double Time has yet to follow")
	t.Flags("cube", tileCount, "One-hot: the cube's tile")
	t.Flags("tiles", tileCount*tileSize, "11 for each tile: it has crashed; one-hot of its row; one-hot of its column")
	t.Counts("hand", copies, "How many of each card the viewer holds")
	t.Counts("discards", copies, "How many of each card are discarded")
	t.Counts("table", copies, "How many of each card are on the table")
	t.Counts("owed", copies, "How many of each card are owed")
	t.Flags("window_card", cardKinds, "In a window, one-hot: the card played")
	t.Flags("window_steering", cardKinds, "In a window, one-hot: the steering card")
	t.Flags("window_direction", int(Right), "In a window, one-hot: the direction that the play names")
	t.Flags("window_tile", tileCount, "In a window, one-hot: the tile that it names")
	t.Flags("window_seat", players, "In a window, one-hot: the seat that it names")
	t.Flags("window_opener", players, "In a window, one-hot: the opener")
	t.Flags("window_odd", 1, "In a window, the stops are odd")
	for seat := range players {
		t.Count(features.OfSeat(seat, "hand_count"), deck, "Cards in its hand")
		t.Flags(features.OfSeat(seat, "custody"), 1, "It has custody")
		t.Flags(features.OfSeat(seat, "tile"), tileCount, "One-hot: its tile")
		t.Counts(features.OfSeat(seat, "shown"), copies, "How many of each card it has shown")
	}
	if s.lateDump {
		t.Flags("late_phase", lateHasDumped, "Only with lateDump. One-hot: the phase late or late-dumping")
		t.Flags("has_dumped", 1, "Only with lateDump. This turn's dump is used")
	}
	return t.Layout
}
