package safebot

// The players count everything in turns. These figures were tuned in play on
// the default board.
const (
	// What things cost.
	jailTurns     = 3.0  // being caught, besides the walk back
	reenterTurns  = 3.0  // leaving a release room and entering it again
	meetTurns     = 1.0  // waiting for a partner at the Weight
	deliveryTurns = 0.5  // waiting for the Robot
	fetchTurns    = 1.0  // more if it must first fetch the tool
	idleTurns     = 0.1  // standing still short of the goal
	whimTurns     = 0.02 // the most noise in a cost

	// What a card must save to be spent.
	cardTurns = 2.0 // one that sends a patrol home
	jetTurns  = 1.0 // the Jet Board, at least
	jetShare  = 0.5 // and this share of the hardest walk that is still to come

	// When to help.
	errandTurns  = 20.0 // the Robot serves an agent who is at most this far from the trap
	equipTurns   = 5.0  // or else one whose last walk is at least this long
	helpTurns    = 5.0  // an idle agent races one who is less than this ahead
	unaidedTurns = 3.0  // unless that one is this near already

	// usualShare is how much of a place's usual danger counts, since an agent
	// picks its moment.
	usualShare = 0.5
	// leaveDanger is the risk at which the Robot is sent off before the roll.
	leaveDanger = 0.1
	// regret is how many times the best plan's strain another may have, and
	// still be taken if the roll favours it.
	regret = 2.0
)
