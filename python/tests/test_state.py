import concurrent.futures
import copy
import json
import pickle
import random
import runpy

import numpy as np
import pytest

import heistgames
from heistgames import ConfigError, IllegalActionError, Match, StateError, load_state, new_state

SMALL = {"players": 2, "rowLength": 1, "handSize": 1, "codes": [4, 5, 6], "tools": {"+1": 20}}


def rigged():
    """Seat 0 holds a +1 and code 5, seat 1 has code 6, and the dial is on 3."""
    save = json.loads(new_state("heist", SMALL, 1).to_json())
    save.update(dial=3, spareCodes=[4])
    for seat, value in zip(save["seats"], (5, 6), strict=True):
        seat["codes"][0]["value"] = value
    return load_state(json.dumps(save))


def first_code(state):
    return state.view(0)["seats"][0]["codes"][0]["value"]


def test_a_state_plays_as_a_batch_does(game):
    state, rng = new_state(game, {"players": 3}, seed=7), random.Random(1)
    batches = [
        heistgames.Batch(game, {"players": 3}, seed=7, **options)
        for options in ({}, {"full_features": True}, {"compact_features": True})
    ]
    actions = state.actions()
    assert (state.game, state.players, state.config["players"]) == (game, 3, 3)
    while not state.over:
        seat, legal, ids = state.to_move, state.legal(), state.legal_ids()
        assert [actions[id_] for id_ in ids] == legal
        assert len(state.labels()) == len(legal)
        rows = state.features(seat), state.features(seat, full=True), state.compact_features(seat)
        for batch, row in zip(batches, rows, strict=True):
            assert np.array_equal(batch.features[0], row) and batch.features.dtype == row.dtype
        assert batch.legal_ids[0].tolist() == sorted(ids) == np.flatnonzero(batch.masks[0]).tolist()
        assert (batch.state(0), batch.movers[0], batch.text(0, seat)) == (state, seat, state.text(seat))
        i = rng.randrange(len(ids))
        after = state.next(legal[i])
        assert after == state.next(np.int16(ids[i])) == state.apply(ids[i])[0] != state
        for batch in batches:
            batch.step([ids[i]])
        state = after
    assert batch.state(0, last=True) == state == load_state(batch.record(0, last=True))
    assert (state.to_move, state.legal(), state.scores()) == (-1, [], batch.rewards[0].tolist())
    assert state.outcome.winners == [seat for seat in range(-1, 4) if state.score(seat)]
    with pytest.raises(heistgames.GameOverError):
        state.next(0)


def test_a_state_is_a_value(game):
    state, played = new_state(game, seed=2**64 - 1).playout(30, seed=1)
    twins = [
        load_state(state.to_json()),
        load_state(state.to_json().encode()),
        pickle.loads(pickle.dumps(state)),
    ]
    assert played == 30
    assert {state, copy.copy(state), copy.deepcopy(state), *twins} == {state}
    assert state.playout(seed=2) == twins[0].playout(seed=2)
    assert new_state(game) != new_state(game)
    assert state.outcome is None


def test_a_resample_keeps_the_view(game):
    state, _ = new_state(game, seed=1).playout(20, seed=1)
    sample = state.resample(1, seed=1)
    assert sample.view(1) == state.view(1)
    assert state != sample == state.resample(1, seed=1) != state.resample(1, seed=2)


def test_events_keep_their_secrets():
    after, events = rigged().next("play +1").apply("end")
    drew = next(event for event in events if event["kind"] == "drew")
    seat, names = drew["seat"], ["Ann", "Bo"]
    assert drew == drew.for_seat(seat) == {"kind": "drew", "seat": seat, "card": "+1"}
    blanked = pickle.loads(pickle.dumps(drew.for_seat(1 - seat)))
    assert blanked == blanked.for_seat(seat) == {"kind": "drew", "seat": seat}
    assert "+1" in drew.text(names) and "+1" not in blanked.text(names) + blanked.narrate(names)
    assert blanked.text(names).startswith(names[seat])
    assert (after.view()["dial"], after.progress(0)) == (4, 0)


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        ("end", IllegalActionError, "must choose a code first"),
        ("dance", heistgames.NotationError, "dance"),
        ("choose 0\0x", heistgames.NotationError, "."),
        ("chöose \ud800", heistgames.NotationError, "."),
        pytest.param("x" * 10**6, heistgames.NotationError, ".", id="long"),
        (43, IllegalActionError, "id 43 is not from 0 to 42"),
        (-1, IllegalActionError, "id -1 is not"),
        (2**32, IllegalActionError, "id 4294967296 is not"),
        (2**70, IllegalActionError, "want notation or an id"),
        (0.0, IllegalActionError, "want notation or an id"),
        (None, IllegalActionError, "want notation or an id"),
    ],
)
def test_a_refused_action(action, error, words):
    state = new_state("heist", seed=1)
    for act in (state.next, state.apply, Match(state).apply):
        with pytest.raises(error, match=words):
            act(action)


def test_other_bad_input():
    state = new_state("heist", seed=1)
    for load in (load_state, heistgames.load_match):
        for text in ("", "[]", state.to_json().replace('"dial":', '"dial":1'), b"\xff", None):
            with pytest.raises(StateError):
                load(text)
    for use, words in [
        (lambda: state.view("me"), "seat"),
        (lambda: state.resample(0, seed=-1), "seed"),
        (lambda: state.labels("Ann"), "names"),
        (lambda: Match(state).entry(0, 1), "index: 1 is not"),
        (lambda: Match(state).state_at(-1), "index: -1 is not"),
        (lambda: Match(state).ask("old"), "unknown bot"),
    ]:
        with pytest.raises(ConfigError, match=words):
            use()
    with pytest.raises(StateError):
        Match("heist")


def test_a_match():
    match = Match(rigged())
    match.names = ["Ann", "Bo"]
    with pytest.raises(heistgames.NotYourTurnError):
        match.play(1, 0, "play +1")
    with pytest.raises(IllegalActionError, match="nothing to undo"):
        match.undo()
    match.play(0, 0, "play +1")
    with pytest.raises(heistgames.StaleError):
        match.play(0, 0, "end")
    match.undo()
    opening, played, undone = match.entries(0)
    assert (opening["legal"], played["action"], undone["undo"]) == (["play +1"], "play +1", True)
    assert "Ann" in played["texts"][0]
    assert match.entry(1, 0)["legal"] == []
    assert match.state == match.state_at(0) == rigged()
    for twin in (heistgames.load_match(match.to_json()), copy.deepcopy(match)):
        assert (twin.entries(0), twin.names) == (match.entries(0), ("Ann", "Bo"))
        twin.apply("play +1")
    assert match.index == 2


def test_evaluate(go_module):
    # Seat 0 can crack its only code with +3.
    match = heistgames.load_match((go_module / "catalog/testdata/blunder.record.json").read_text())
    state = match.state_at(0)
    worths = state.evaluate(deals=50, seed=1)
    assert [worth.action for worth in worths] == ["play +1", "play +3"]
    assert worths[1].chance == 1
    assert worths[0].loss == pytest.approx(1 - worths[0].chance)
    assert worths[0].loss > 3 * worths[0].loss_error > 0
    assert state.resample(0).evaluate(deals=50, seed=1) == worths
    assert match.evaluate(deals=50, index=0)[1].chance == 1
    with pytest.raises(heistgames.GameOverError):
        match.evaluate()
    with pytest.raises(ConfigError, match="deals"):
        state.evaluate(deals=-1)


def test_a_belief_heeds_a_miss_and_a_resample_does_not():
    match = Match(rigged())
    assert {first_code(match.sample(1, seed)) for seed in range(40)} == {4, 5}
    match.apply("play +1")
    match.apply("end")
    assert {first_code(match.sample(1, seed)) for seed in range(40)} == {5}
    assert {first_code(match.state.resample(1, seed)) for seed in range(40)} == {4, 5}


def test_bots_finish_a_match(game):
    match = Match(new_state(game, {"players": 2}, 1))
    assert match.ask("search:20", seed=1) == match.ask("search:20", seed=1)
    while not match.over:
        match.apply(match.ask(seed=match.index))
    assert match.entry()["outcome"] == match.state.outcome_text()
    with pytest.raises(heistgames.GameOverError):
        match.ask()


def test_threads_share_a_state(game):
    first = new_state(game, seed=1)

    def walk(seed):
        state, rng, seen = first, random.Random(seed), []
        for _ in range(3000):
            seen.append(state.legal())
            state = state.next(rng.choice(seen[-1])) if seen[-1] else first
        return seen

    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        assert list(pool.map(walk, range(4))) == list(map(walk, range(4)))


def test_a_batch_refuses_states_that_do_not_fit():
    batch, state = heistgames.Batch("heist", None, 2), new_state("heist", seed=1)
    before = batch.states()
    for states in ([], [state], [state, None], [state, new_state("timebreaker")], [state, rigged()]):
        with pytest.raises(StateError):
            batch.start_from(states)
    assert batch.states() == before


def test_the_example_search_beats_random_play(go_module):
    play = runpy.run_path(go_module / "python/examples/search.py")["play"]
    assert sum(play("timebreaker", seed, simulations=40) for seed in range(10)) >= 9
