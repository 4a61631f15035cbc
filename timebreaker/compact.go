package timebreaker

import (
	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/internal/game/cards"
	"github.com/heistgames/heistgames/internal/game/features"
	"github.com/heistgames/heistgames/internal/game/turns"
)

const (
	handSizes = 8                       // of a one-hot from 0, whose last place also stands for more
	cardSorts = int(StopTime-MoveH) + 1 // any Jump, and each named card but Stop Time
	phases    = int(PhaseLateDumping)   // fixed with the layout
)

// compactLayout says where each part of the compact features starts.
type compactLayout struct {
	phase, toMove, turn, turnsLeft, drawCount, dumped, follows, stopsOut int
	cube, cubeFromTRA, crashed                                           int
	tile, toGoal, stepToGoal, arrowToGoal                                int
	steps, arrows, hand, owed, jumps                                     int
	handCount, shownStops, custody, byArrow, cubeFromPawn                int
	windowCard, windowEnds, windowSeat, windowOdd, n                     int
}

// CompactFeatureLayout names the parts of [State.AppendCompactFeatures] under
// the state's config.
func (s State) CompactFeatureLayout() heistgames.FeatureLayout {
	if s.rules == nil {
		return nil
	}
	_, layout := s.compactTable()
	return layout
}

// compactTable is the one description of the compact features. Only its bounds
// depend on more than the rules and the number of players.
func (s *State) compactTable() (at compactLayout, _ heistgames.FeatureLayout) {
	var t features.Table
	players, copies, stops := int(s.players), features.Copies(s.rules.copies[:cardKinds]), int(s.rules.stopTimes)
	at.phase = t.Flags("phase", phases, "One-hot: the phase")
	at.toMove = t.Flags("to_move", players, "One-hot: the seat to move")
	at.turn = t.Flags("turn", players, "One-hot: the seat whose turn it is")
	at.turnsLeft = t.Count("turns_left", min(int(s.limit.Max), features.MostInByte), "Turns until maxTurns; 0 without it")
	at.drawCount = t.Count("draw_count", s.rules.deck.All().Len(), "Cards in the draw pile")
	at.dumped = t.Count("dumped", s.rules.deck.All().Len(), "Cards to redraw")
	at.follows = t.Count("follows", 2, "Arrows that Double Time has yet to follow")
	at.stopsOut = t.Count("stops_out", stops, "Stop Times on the table and in the discards")
	at.crashed = t.Flags("crashed", tileCount, "The crashed gates")
	at.cube = t.Flags("cube", tileCount, "One-hot: the cube's tile")
	at.cubeFromTRA = t.Flags("cube_from_tra", tileCount, "One-hot: the offset from the TRA to the cube")
	at.tile = t.Flags("tile", tileCount, "One-hot: the viewer's tile")
	at.toGoal = t.Flags("to_goal", tileCount, "The tiles for which a Jump or an arrow ends on its goal")
	at.stepToGoal = t.Flags("step_to_goal", tileCount, "The tiles that are one step from its goal")
	at.arrowToGoal = t.Flags("arrow_to_goal", tileCount, "The open gates whose green arrow ends on its goal")
	at.steps = t.Flags("steps", int(Right), "A step up, down, left or right takes its pawn to its goal")
	at.arrows = t.Flags("arrows", 3*3,
		"3 each for its green arrow, two green arrows and its red arrow: it ends on to_goal; step_to_goal; arrow_to_goal")
	at.hand = t.Counts("hand", copies, "How many of each card it holds")
	at.owed = t.Counts("owed", copies, "How many of each card are owed")
	at.jumps = t.Flags("jumps", 5,
		"It holds or owes a Jump to: the cube; its own tile; the TRA or a crashed gate; step_to_goal; arrow_to_goal")
	at.handCount = t.Flags("hand_count", players*handSizes, "For each seat, one-hot: 0 to 7 or more cards in hand")
	at.shownStops = t.Counts("shown_stops", features.Each(players, stops), "For each seat, the Stop Times that it has shown and kept")
	at.custody = t.Flags("custody", players, "For each seat, it has custody")
	at.byArrow = t.Flags("by_arrow", players, "For each seat, its green arrow leads to the cube")
	at.cubeFromPawn = t.Flags("cube_from_pawn", players*tileCount, "For each seat, one-hot: the offset from its pawn to the cube")
	at.windowCard = t.Flags("window_card", cardSorts, "In a window, one-hot: the card played is a Jump, or move-h to shut-and-run")
	at.windowEnds = t.Flags("window_ends", 3, "In a window, the play leads to: the cube; the TRA; the viewer's tile")
	at.windowSeat = t.Flags("window_seat", players, "In a window, one-hot: the seat that the play names")
	at.windowOdd = t.Flags("window_odd", 1, "In a window, the stops are odd")
	at.n = t.Size
	return at, t.Layout
}

func (r *rules) layOutCompact() {
	for players := 2; players <= maxPlayers; players++ {
		s := State{rules: r, players: uint8(players)}
		r.compact[players], _ = s.compactTable()
	}
}

// AppendCompactFeatures appends what [State.AppendCompactFeatures] does for a
// state that has this view. A view that [View.Sample] refuses appends nothing.
func (v View) AppendCompactFeatures(dst []uint8) []uint8 {
	s, _ := v.Sample(nil) // the zero State on an error
	return s.appendCompact(dst, v.Seat)
}

// AppendCompactFeatures appends seat's view as flags and small counts, which
// [State.CompactFeatureLayout] names. The viewer's seat comes first, and the
// rest follow in the order of turns. A spectator looks from the seat whose turn
// it is. The viewer's goal is the cube, and once it is with the cube, the TRA.
// It allocates nothing if dst has the room.
func (s State) AppendCompactFeatures(dst []uint8, seat int) []uint8 {
	return s.appendCompact(dst, seat)
}

func (s *State) appendCompact(dst []uint8, viewer int) []uint8 {
	if s.rules == nil {
		return dst
	}
	at := &s.rules.compact[s.players]
	dst, row := features.GrowBytes(dst, at.n)
	row[at.phase+int(s.phase)-1] = 1
	row[at.turnsLeft] = features.Capped(int(s.limit.Max - s.limit.Ended))
	row[at.drawCount] = uint8(s.piles.DrawLen())
	row[at.dumped] = s.dumped
	row[at.follows] = s.follows
	row[at.stopsOut] = s.faceUpStops
	s.grid.crashed.write(row[at.crashed:])
	row[at.cube+int(s.breaker)] = 1

	own, jumps := s.turn, tileSet(0)
	if turns.Viewer(viewer, int(s.players)) != Spectator {
		own = uint8(viewer)
		jumps = s.writeCards(row[at.hand:][:cardKinds], s.hands[own])
	}
	owedJumps := s.writeCards(row[at.owed:][:cardKinds], s.owed)
	if own == s.turn {
		jumps |= owedJumps
	}
	var cells [32]uint8 // by tile; quicker than a search for each piece
	for cell, tile := range &s.grid.tiles {
		cells[tile%32] = uint8(cell)
	}
	s.writeWays(row, at, s.pawns[own], cells[s.breaker], jumps)
	s.writeSeats(row, at, own, &cells)
	if s.phase == PhaseWindow {
		s.writeWaiting(row, at, own)
	}
	return dst
}

// writeCards counts the cards of a hand, and returns the tiles of its Jumps.
func (s *State) writeCards(counts features.Bytes, hand cards.Hand) tileSet {
	var kinds uint64
	for ; hand != 0; hand = hand.Rest() {
		kind := s.rules.deck.First(hand) - firstCard
		counts.Add(int(kind))
		kinds |= 1 << (kind % cards.Capacity)
	}
	return tileSet(kinds) & allTiles
}

// flag is has as a feature.
func (t tileSet) flag(tile uint8) uint8 { return uint8(t>>(tile%32)) & 1 }

// write gives a flag to each tile.
func (t tileSet) write(row features.Bytes) {
	row = row[:tileCount]
	row.Set8(0, uint8(t))
	row.Set8(8, uint8(t>>8))
	row.Set8(16, uint8(t>>16))
	row[24] = uint8(t >> 24)
}

// writeWays writes how the viewer's pawn and its Jumps lie to its goal.
func (s *State) writeWays(row features.Bytes, at *compactLayout, tile, cube uint8, jumps tileSet) {
	g, home := &s.grid, s.grid.crashed.with(TRA)
	toGoal, goalCell := home, uint8(traCell)
	if tile != s.breaker {
		toGoal, goalCell = tileSet(0).with(s.breaker), cube
	}
	var stepToGoal, arrowToGoal tileSet
	for i, back := range [...]Direction{Down, Up, Right, Left} { // a step can always be taken back
		from := g.step(goalCell, back)
		stepToGoal = stepToGoal.with(from)
		row[at.steps+i] = features.Flag(from == tile)
	}
	for gates := toGoal; gates != 0; gates = gates.rest() {
		arrowToGoal = arrowToGoal.with(s.rules.red[gates.first()])
	}
	stepToGoal &^= toGoal
	arrowToGoal &^= home
	row[at.tile+int(tile)] = 1
	toGoal.write(row[at.toGoal:])
	stepToGoal.write(row[at.stepToGoal:])
	arrowToGoal.write(row[at.arrowToGoal:])

	green := g.landing(s.rules.green[tile])
	for i, end := range [...]uint8{green, g.landing(s.rules.green[green]), g.landing(s.rules.red[tile])} {
		arrow := row[at.arrows+3*i:][:3]
		arrow[0] = toGoal.flag(end)
		arrow[1] = stepToGoal.flag(end)
		arrow[2] = arrowToGoal.flag(end)
	}
	row[at.jumps] = jumps.flag(s.breaker)
	row[at.jumps+1] = jumps.flag(tile)
	row[at.jumps+2] = features.Flag(jumps&home != 0)
	row[at.jumps+3] = features.Flag(jumps&stepToGoal != 0)
	row[at.jumps+4] = features.Flag(jumps&arrowToGoal != 0)
}

// offsets gives, from cell to cell, 5 for each row down and 1 for each column
// to the right, wrapping at the edges.
var offsets = func() (table [tileCount][tileCount]uint8) {
	for from := range uint8(tileCount) {
		for to := range uint8(tileCount) {
			down := (gridSide + to/gridSide - from/gridSide) % gridSide
			right := (gridSide + to%gridSide - from%gridSide) % gridSide
			table[from][to] = down*gridSide + right
		}
	}
	return table
}()

func (s *State) writeSeats(row features.Bytes, at *compactLayout, own uint8, cells *[32]uint8) {
	cube := cells[s.breaker]
	row[at.cubeFromTRA+int(offsets[traCell][cube])] = 1
	row[at.toMove+features.Place(s.mover, own, s.players)] = features.Flag(s.phase != PhaseOver)
	row[at.turn+features.Place(s.turn, own, s.players)] = 1
	for seat, tile := range s.pawns[:s.players] {
		offset := int(offsets[cells[tile]][cube])
		place := features.Place(uint8(seat), own, s.players)
		row[at.cubeFromPawn+place*tileCount+offset] = 1
		row[at.handCount+place*handSizes+min(s.hands[seat].Len(), handSizes-1)] = 1
		row[at.shownStops+place] = uint8(s.rules.deck.Only(s.shown[seat], StopTime).Len())
		row[at.custody+place] = features.Flag(s.custody.has(uint8(seat)))
		row[at.byArrow+place] = features.Flag(s.rules.green[tile] == s.breaker)
	}
}

// writeWaiting writes the play in a window.
func (s *State) writeWaiting(row features.Bytes, at *compactLayout, own uint8) {
	play := s.waiting
	row[at.windowCard:][:cardSorts].Add(max(int(play.Card())-int(MoveH)+1, 0))
	if aim, ok := s.aimOf(play); ok {
		end := s.grid.landing(aim)
		row[at.windowEnds] = features.Flag(end == s.breaker)
		row[at.windowEnds+1] = features.Flag(end == TRA)
		row[at.windowEnds+2] = features.Flag(end == s.pawns[own])
	}
	if play.target() == onSeat {
		row[at.windowSeat+features.Place(uint8(play.arg()), own, s.players)] = 1
	}
	row[at.windowOdd] = s.stops % 2
}
