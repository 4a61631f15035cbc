package decide_test

import (
	"context"
	"errors"
	"testing"

	"github.com/heistgames/heistgames/bot/internal/decide"
	"github.com/heistgames/heistgames/heist"
)

func TestAnAnswerOffTheList(t *testing.T) {
	s, err := heist.New(heist.Config{Players: 2}, 1)
	if err != nil {
		t.Fatal(err)
	}
	ask := func(answer heist.Action, legal []heist.Action) (heist.Action, error) {
		return decide.Player[heist.State, heist.Action, heist.Event, heist.View]{
			Answer: func(context.Context, *decide.Question[heist.State, heist.Action, heist.View]) heist.Action {
				return answer
			},
		}.Act(t.Context(), s.View(0), legal, nil)
	}
	if a, err := ask(heist.End(), s.Legal()); !errors.Is(err, heist.ErrIllegalAction) {
		t.Errorf("an answer that the rules forbid gave %v, %v", a, err)
	}
	if a, err := ask(heist.Choose(0), []heist.Action{heist.Choose(1), heist.Choose(2)}); a != heist.Choose(2) || err != nil {
		t.Errorf("an answer that the caller left out gave %v, %v", a, err)
	}
}
