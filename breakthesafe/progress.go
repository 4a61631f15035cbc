package breakthesafe

// Progress measures from 0 to 1 how near the team is to a win, by public facts
// alone, and is the same for every seat. Up to 0.75 it counts each flip, disarm
// and reveal, and how near the agents are to a room with a secret left. With
// all the keys it rises from there as they near the start room. Only a win has
// 1. It is a guide for shaped rewards, and its formula may change between releases.
func (s State) Progress(seat int) float64 {
	const searchShare, allStages = 0.75, secretRooms * float64(revealed)
	if seat < 0 || seat >= int(s.players) {
		return 0
	}
	board := s.rules.board
	if s.keysHeld() == keyCount {
		return searchShare + (1-searchShare)*s.nearness(board.start)
	}
	stages, unsearched := 0, make([]node, 0, secretRooms)
	for i, reached := range s.tiles.stages {
		stages += int(reached)
		if reached != revealed {
			unsearched = append(unsearched, board.secrets[i])
		}
	}
	// Nearness is worth at most one stage, so finishing a room never loses progress.
	return searchShare * (float64(stages) + s.nearness(unsearched...)) / allStages
}

// nearness is 1 if every agent is in one of the goals, and falls toward 0 with
// each one's distance from the nearest.
func (s *State) nearness(goals ...node) float64 {
	const halfAt = 8 // steps
	sum := 0.0
	for _, at := range s.at[:s.players] {
		steps := unreachable
		for _, goal := range goals {
			steps = min(steps, s.rules.board.distance(at, goal))
		}
		sum += halfAt / float64(halfAt+steps)
	}
	return sum / float64(s.players)
}
