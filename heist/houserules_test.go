package heist_test

import (
	"testing"

	"github.com/heistgames/heistgames/heist"
)

func TestMustMove(t *testing.T) {
	const onCode = "option=mustMove; dial=1; "
	runScenarios(t, []scenario{
		{"cards that cancel out", onCode + "hand0=+3 -3", "barred=; play +3; barred=1; play -3; dial=1; end; barred=; row0=[1] 2; toMove=1"},
		{"a whole turn of the dial", onCode + "hand0=+5 +5", "play +5; play +5; end; row0=[1] 2"},
		{"a 0", onCode + "hand0=0", "play 0; barred=; end; row0=1x [2]"},
		{"a 0 first", onCode + "hand0=0 +3 -3", "play 0; play +3; barred=; play -3; end; row0=1x [2]"},
		{"a special last", onCode + "hand0=reverse +3 -3", "play +3; play -3; play reverse; barred=; end; row0=1x [2]"},
		{"a Wild is a special", onCode + "hand0=wild -1", "play -1; play wild +1; end; row0=1x [2]"},
		{"a move", "option=mustMove; dial=0; hand0=+1", "play +1; barred=0; end; row0=1x [2]"},
		{"each turn has its own bar", onCode + "hand0=0; row0=[4] 5; hand1=+2 -2", "play 0; end; play +2; play -2; end; row1=[1] 2"},
		{"off", "dial=1; hand0=+3 -3", "play +3; barred=; play -3; end; row0=1x [2]"},
	})
}

func TestKeepChoice(t *testing.T) {
	const rows = "option=keepChoice; players=3; hand0=alarm; row0=1 [2]; row1=3 4 [5]; row2=[6] 7x 8; "
	runScenarios(t, []scenario{
		{"left", rows, "play alarm left; row0=[6] 7x 8; row1=1 [2]; row2=3 4 [5]; toMove=0; legal=end"},
		{"right", rows, "play alarm right; row0=3 4 [5]; row1=[6] 7x 8; row2=1 [2]; toMove=0; legal=end"},
		{"the new code cracks", rows + "dial=6", "play alarm left; end; row0=6x 7x [8]"},
	})
}

func TestSizesOfTheDeal(t *testing.T) {
	v := must(heist.New(heist.Config{Players: 3, HandSize: 2, RowLength: 6}, 1)).View(0)
	same(t, "the sizes", []int{2, 6, 58 - 3*2, 0}, []int{v.Seats[2].HandCount, len(v.Seats[2].Codes), v.DrawCount, v.SpareCount})
	same(t, "the phase", heist.PhaseSetup, v.Phase)

	v = must(heist.New(heist.Config{Players: 3, First: 1, RowLength: 1}, 1)).View(0)
	if v.Phase != heist.PhaseStart || v.ToMove != 1 || v.Dial == 0 || v.Seats[2].Chosen != 0 {
		t.Errorf("with rows of one the first turn begins at once, with the dial open:\n%v", v)
	}
}
