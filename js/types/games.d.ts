// Generated from the schemas by .ci/schemas: do not edit.

/**
 * A way round the table, for turns and for passing rows.
 * - `1`: Clockwise, to the next higher seat.
 * - `-1`: Anticlockwise.
 *
 */
export type HeistDirection = 1 | -1;
/**
 * A Tool Card: a Number or one of the six specials.
 * - `wild`: Turns the dial by 1 or 2, either way.
 * - `zeroed`: Sets the dial to 0.
 * - `reverse`: Reverses the order of turns.
 * - `alarm`: Bells: every row passes to a neighbour.
 * - `skip`: Costs an opponent a turn.
 * - `bamboozled`: Adds a spare code to a row.
 *
 */
export type HeistCard =
  | "-9"
  | "-8"
  | "-7"
  | "-6"
  | "-5"
  | "-4"
  | "-3"
  | "-2"
  | "-1"
  | "0"
  | "+1"
  | "+2"
  | "+3"
  | "+4"
  | "+5"
  | "+6"
  | "+7"
  | "+8"
  | "+9"
  | "wild"
  | "zeroed"
  | "reverse"
  | "alarm"
  | "skip"
  | "bamboozled";
/**
 * Says what kind of decision comes next.
 * - `start`: The turn's first card is to be played.
 * - `played`: Another card, or end.
 * - `setup`: The thieves choose their first codes.
 * - `alarm`: The thieves choose again after Alarm Bells.
 * - `cracked`: The thief chooses the next code, then draws.
 * - `over`: The game has ended.
 *
 */
export type HeistPhase = "start" | "played" | "setup" | "alarm" | "cracked" | "over";
/**
 * One thing that happened. Its `kind` says which fields it has. An effect follows the event that caused it.
 *
 */
export type HeistEvent =
  | {
      /** Round `value`, started by `seat`; the table is cleared and dealt again. */
      kind: "round-began";
      seat: number;
      value: number;
    }
  | {
      /** `seat`'s row gains `slot`, with a `value` that only `seat` sees. */
      kind: "code-dealt";
      seat: number;
      slot: number;
      /** Left out if it is hidden, or if there is none. */
      value?: number;
    }
  | {
      /** `seat` alone sees the `value` in `slot` of a row passed to it. */
      kind: "code-seen";
      seat: number;
      slot: number;
      /** Left out if it is hidden, or if there is none. */
      value?: number;
    }
  | {
      /** `seat` draws a `card` that only it sees. */
      kind: "drew";
      /** Left out if it is hidden, or if there is none. */
      card?: HeistCard;
      seat: number;
    }
  | {
      /** `seat` decides next, in `phase`. */
      kind: "asked";
      phase: HeistPhase;
      seat: number;
    }
  | {
      /** `seat` aims at `slot`, by choice or because a rule leaves it none. */
      kind: "chose";
      seat: number;
      slot: number;
    }
  | {
      /** `card` is turned onto the discards to open the dial. */
      kind: "turned-up";
      card: HeistCard;
    }
  | {
      /** `seat`'s turn begins. */
      kind: "turn-began";
      seat: number;
    }
  | {
      /** `seat` plays `card`. */
      kind: "played";
      card: HeistCard;
      seat: number;
    }
  | {
      /** The dial turns by `amount` and shows `dial`. */
      kind: "dial-turned";
      amount: number;
      dial: number;
    }
  | {
      /** Turns now go in `direction`. */
      kind: "reversed";
      direction: HeistDirection;
    }
  | {
      /** A Skip is laid before `seat`. */
      kind: "skip-laid";
      seat: number;
    }
  | {
      /** There is no spare to add to `seat`'s row. */
      kind: "no-spare";
      seat: number;
    }
  | {
      /** Every row passes in `direction`, and every choice is cleared. */
      kind: "rows-passed";
      direction: HeistDirection;
    }
  | {
      /** `seat` cracks the `value` in `slot`. */
      kind: "cracked";
      seat: number;
      slot: number;
      value: number;
    }
  | {
      /** `amount` discards become the draw pile. */
      kind: "reshuffled";
      amount: number;
    }
  | {
      /** `seat`'s turn ends. */
      kind: "turn-ended";
      seat: number;
    }
  | {
      /** `seat` loses a turn, and one Skip is discarded. */
      kind: "skipped";
      seat: number;
    }
  | {
      /** `seat` has cracked its whole row and scores `amount`. */
      kind: "round-won";
      seat: number;
      amount: number;
    }
  | {
      /** The last allowed turn has ended. */
      kind: "max-turns";
    }
  | {
      /** The game ends, won by `winners`. */
      kind: "game-over";
      winners: number[];
    };
/**
 * An entry of Heist.
 *
 */
export type HeistEntry = { view: HeistView; events: HeistEvent[] } & Entry;
/**
 * A whole match of Heist.
 *
 */
export type HeistRecord = { state: HeistSave } & MatchRecord;
/**
 * A Jump or one of the named cards.
 * - `move-h`: One step left or right.
 * - `move-v`: One step up or down.
 * - `move-any`: One step in any direction.
 * - `return-to-hq`: Send any pawn to the TRA.
 * - `join-me`: Bring all other pawns to one's tile.
 * - `tag-along`: Go to another pawn.
 * - `desperate-grab`: Discard one's hand and go to the cube.
 * - `near-yet-far`: Go to a tile adjacent to the cube.
 * - `back-it-up`: Follow the red arrow.
 * - `double-time`: Follow two green arrows.
 * - `quantum-leap`: Owe one card from the hand and one from the pile.
 * - `crash-a-gate`: Crash a gate that the cube is not on.
 * - `on-the-move`: Move the cube by its arrow, or by a Move or Jump.
 * - `shut-and-run`: Move the cube to an adjacent tile, and crash the gate it left.
 * - `stop-time`: Cancel a card, or another Stop Time.
 *
 */
export type TimeBreakerCard =
  | "jump-0"
  | "jump-1"
  | "jump-2"
  | "jump-3"
  | "jump-4"
  | "jump-5"
  | "jump-6"
  | "jump-7"
  | "jump-8"
  | "jump-9"
  | "jump-10"
  | "jump-11"
  | "jump-12"
  | "jump-13"
  | "jump-14"
  | "jump-15"
  | "jump-16"
  | "jump-17"
  | "jump-18"
  | "jump-19"
  | "jump-20"
  | "jump-21"
  | "jump-22"
  | "jump-23"
  | "jump-24"
  | "move-h"
  | "move-v"
  | "move-any"
  | "return-to-hq"
  | "join-me"
  | "tag-along"
  | "desperate-grab"
  | "near-yet-far"
  | "back-it-up"
  | "double-time"
  | "quantum-leap"
  | "crash-a-gate"
  | "on-the-move"
  | "shut-and-run"
  | "stop-time";
/**
 * Says what kind of decision comes next. Outside a window, an arrest is offered in every phase.
 * - `start`: The seat has drawn, and may dump or take its action.
 * - `dumping`: Dump another Jump, or redraw.
 * - `redrawn`: Take the action.
 * - `window`: Stop or pass.
 * - `follow`: Follow an arrow, for Double Time.
 * - `leap`: Set out a card, for Quantum Leap.
 * - `owed`: Play or decline an owed card.
 * - `arrest`: The last decision: arrest or end.
 * - `over`: The game has ended.
 * - `late`: The action is spent: dump or end. A seat that cannot dump is asked too.
 * - `late-dumping`: Dump another Jump, or redraw, after the action.
 *
 */
export type TimeBreakerPhase =
  "start" | "dumping" | "redrawn" | "window" | "follow" | "leap" | "owed" | "arrest" | "over" | "late" | "late-dumping";
/**
 * One thing that happened. Its `kind` says which fields it has. An effect follows the event that caused it.
 *
 */
export type TimeBreakerEvent =
  | {
      /** `seat`'s turn begins. */
      kind: "turn-began";
      seat: number;
    }
  | {
      /** `seat` draws a `card` that only it sees. */
      kind: "drew";
      /** Left out if it is hidden, or if there is none. */
      card?: TimeBreakerCard;
      seat: number;
    }
  | {
      /** `amount` discards become the draw pile. */
      kind: "reshuffled";
      amount: number;
    }
  | {
      /** `seat` decides next, in `phase`. */
      kind: "asked";
      phase: TimeBreakerPhase;
      seat: number;
    }
  | {
      /** `seat` dumps `card`. */
      kind: "dumped";
      card: TimeBreakerCard;
      seat: number;
    }
  | {
      /** `seat` follows a green arrow. */
      kind: "followed";
      seat: number;
    }
  | {
      /** `seat` turns up `card` and owes it. */
      kind: "turned-up";
      card: TimeBreakerCard;
      seat: number;
    }
  | {
      /** `seat` turns up `card`, a Stop Time, and keeps it. */
      kind: "kept";
      card: TimeBreakerCard;
      seat: number;
    }
  | {
      /** `seat` plays `card` by `action`; any steering card goes to the table too. */
      kind: "played";
      card: TimeBreakerCard;
      action: string;
      seat: number;
    }
  | {
      /** `seat` lets the window go by. */
      kind: "passed";
      seat: number;
    }
  | {
      /** `seat` plays a Stop Time. */
      kind: "stopped";
      seat: number;
    }
  | {
      /** `seat`'s `card` works. */
      kind: "worked";
      card: TimeBreakerCard;
      seat: number;
    }
  | {
      /** `seat`'s `card` is cancelled. */
      kind: "cancelled";
      card: TimeBreakerCard;
      seat: number;
    }
  | {
      /** `seat` takes back `card`, which was to steer. */
      kind: "returned";
      card: TimeBreakerCard;
      seat: number;
    }
  | {
      /** `seat` sets out `card` from its hand and owes it. */
      kind: "set-out";
      card: TimeBreakerCard;
      seat: number;
    }
  | {
      /** `seat` has no card that it can set out. */
      kind: "set-out-none";
      seat: number;
    }
  | {
      /** `seat` gives up the owed `card`. */
      kind: "declined";
      card: TimeBreakerCard;
      seat: number;
    }
  | {
      /** `seat` discards `card` for Desperate Grab. */
      kind: "discarded";
      card: TimeBreakerCard;
      seat: number;
    }
  | {
      /** An arrow or a Jump leads into the crashed `tile`, and so to the TRA. */
      kind: "bounced";
      tile: number;
    }
  | {
      /** `seat`'s pawn goes `from` one tile to `tile`, by `cause`. */
      kind: "pawn-moved";
      cause: TimeBreakerCause;
      seat: number;
      from: number;
      tile: number;
    }
  | {
      /** In `seat`'s turn the cube goes `from` one tile to `tile`, by `cause`. */
      kind: "breaker-moved";
      cause: TimeBreakerCause;
      seat: number;
      from: number;
      tile: number;
    }
  | {
      /** The gate `tile` crashes. */
      kind: "crashed";
      tile: number;
    }
  | {
      /** `seat` gains custody. */
      kind: "arrested";
      seat: number;
    }
  | {
      /** `seat` loses custody. */
      kind: "custody-lost";
      seat: number;
    }
  | {
      /** `seat`'s turn ends, and the table joins the discards. */
      kind: "turn-ended";
      seat: number;
    }
  | {
      /** The cube surrenders. */
      kind: "surrendered";
    }
  | {
      /** The last allowed turn has ended. */
      kind: "max-turns";
    }
  | {
      /** The game ends, won by `winners`. */
      kind: "game-over";
      winners: number[];
    };
/**
 * Says what moved a pawn or the cube.
 * - `arrow`: A follow.
 * - `card`: The card that has just worked.
 * - `tow`: A pawn with custody.
 * - `crash`: The crash of its gate.
 *
 */
export type TimeBreakerCause = "arrow" | "card" | "tow" | "crash";
/**
 * An entry of Time Breaker.
 *
 */
export type TimeBreakerEntry = { view: TimeBreakerView; events: TimeBreakerEvent[] } & Entry;
/**
 * A whole match of Time Breaker.
 *
 */
export type TimeBreakerRecord = { state: TimeBreakerSave } & MatchRecord;
/**
 * A face of the agent die: a Number or one of three pictures.
 * - `guard`: Wakes the Guard, or sends him home.
 * - `dog`: Wakes the Dog, or sends it home.
 * - `unlock`: Frees all prisoners, if a prisoner rolls it.
 *
 */
export type BreakTheSafeFace =
  | "1"
  | "2"
  | "3"
  | "4"
  | "5"
  | "6"
  | "7"
  | "8"
  | "9"
  | "10"
  | "11"
  | "12"
  | "13"
  | "14"
  | "15"
  | "16"
  | "17"
  | "18"
  | "19"
  | "20"
  | "guard"
  | "dog"
  | "unlock";
/**
 * Says what a room is for.
 * - `start`: One.
 * - `secret`: Eight, each with a trap and a secret.
 * - `passage`: Any number; joined by secret passages.
 * - `release`: Any number; entering one frees all prisoners.
 * - `plain`: Any number.
 * - `jail`: One, with no door.
 * - `desk`: One, with no door: the Guard's home.
 * - `kennel`: One, with no door: the Dog's home.
 *
 */
export type BreakTheSafeRoomKind = "start" | "secret" | "passage" | "release" | "plain" | "jail" | "desk" | "kennel";
/**
 * A corridor space, named as in a spreadsheet ("c7"), or a room, named by its letter ("a").
 *
 */
export type BreakTheSafePlace = string;
/**
 * The tile that guards a secret.
 *
 */
export type BreakTheSafeTrap =
  "poison-gas" | "killer-bees" | "heat-sensor" | "barbed-wire" | "laser-web" | "glass-case" | "ring-of-fire" | "weight";
/**
 * The tile under a trap.
 *
 */
export type BreakTheSafeSecret = "key" | "passage" | "stun" | "empty";
/**
 * One of the 13 tool cards. Each works once.
 * - `robot`: Also carries a tool to another agent, without being spent.
 * - `telephone`: Sends the Guard home.
 * - `bone`: Sends the Dog home.
 * - `radio-jammer`: Moves the Guard backward, once.
 * - `dog-whistle`: Moves the Dog backward, once.
 * - `jet-board`: Doubles the number rolled.
 * - `lock-pick`: Frees all prisoners, from inside the jail.
 *
 */
export type BreakTheSafeTool =
  | "gas-mask"
  | "bug-spray"
  | "ice-suit"
  | "wire-cutters"
  | "deflection-mirror"
  | "glass-cutter"
  | "robot"
  | "telephone"
  | "bone"
  | "radio-jammer"
  | "dog-whistle"
  | "jet-board"
  | "lock-pick";
/**
 * Says what kind of decision comes next.
 * - `start`: Table actions, then the roll.
 * - `patrol`: Use a card on a due patrol, or let the patrols move.
 * - `rolled`: Table actions and a move, then end.
 * - `jail`: Use the Lock Pick, or end.
 * - `over`: The game has ended.
 *
 */
export type BreakTheSafePhase = "start" | "patrol" | "rolled" | "jail" | "over";
/**
 * The Guard or the Dog.
 * - `guard`: Sees along straight corridor.
 * - `dog`: Smells within six steps of corridor.
 *
 */
export type BreakTheSafePatrol = "guard" | "dog";
/**
 * Grades a win by the minutes left, rounded up.
 * - `trainee`: From 5 minutes.
 * - `special-agent`: From 10.
 * - `instructor`: From 15.
 * - `legend`: From 25.
 *
 */
export type BreakTheSafeRank = "recruit" | "trainee" | "special-agent" | "instructor" | "legend";
/**
 * One thing that happened. Its `kind` says which fields it has. An effect follows the event that caused it.
 *
 */
export type BreakTheSafeEvent =
  | {
      /** `seat`'s turn begins. */
      kind: "turn-began";
      seat: number;
    }
  | {
      /** `seat` rolls `face`, and `amount` on the patrol die. */
      kind: "rolled";
      face: BreakTheSafeFace;
      seat: number;
      amount: number;
    }
  | {
      /** `seat` decides next, in `phase`. */
      kind: "asked";
      phase: BreakTheSafePhase;
      seat: number;
    }
  | {
      /** `patrol` wakes onto `place`, its Awake space. */
      kind: "woke";
      patrol: BreakTheSafePatrol;
      place: BreakTheSafePlace;
    }
  | {
      /** `patrol` goes home to sleep. */
      kind: "went-home";
      patrol: BreakTheSafePatrol;
    }
  | {
      /** `patrol` goes `amount` steps, backward if below 0, to `place`. */
      kind: "patrolled";
      patrol: BreakTheSafePatrol;
      place: BreakTheSafePlace;
      amount: number;
    }
  | {
      /** `seat` walks `from` one place to `place`, along `path`. */
      kind: "walked";
      path: BreakTheSafePlace[];
      from: BreakTheSafePlace;
      place: BreakTheSafePlace;
      seat: number;
    }
  | {
      /** `seat` takes a secret passage `from` one room to `place`. */
      kind: "took-passage";
      from: BreakTheSafePlace;
      place: BreakTheSafePlace;
      seat: number;
    }
  | {
      /** `seat` sets off `from` one place for `place`, and gets only to the end of `path`. */
      kind: "intercepted";
      path: BreakTheSafePlace[];
      from: BreakTheSafePlace;
      place: BreakTheSafePlace;
      seat: number;
    }
  | {
      /** `patrol` takes `seat` `from` a space to `place`, the jail. */
      kind: "caught";
      patrol: BreakTheSafePatrol;
      from: BreakTheSafePlace;
      place: BreakTheSafePlace;
      seat: number;
    }
  | {
      /** `seat` leaves jail for `place`, by `cause`. */
      kind: "freed";
      cause: BreakTheSafeCause;
      place: BreakTheSafePlace;
      seat: number;
    }
  | {
      /** `seat` spends `tool`. */
      kind: "used";
      tool: BreakTheSafeTool;
      seat: number;
    }
  | {
      /** `seat` sends the Robot to `target`, with `tool` if it carries one. */
      kind: "sent";
      /** Left out if it is hidden, or if there is none. */
      tool?: BreakTheSafeTool;
      seat: number;
      target: number;
    }
  | {
      /** `seat` turns up the `trap` in `place`. */
      kind: "flipped";
      trap: BreakTheSafeTrap;
      place: BreakTheSafePlace;
      seat: number;
    }
  | {
      /** `seat` disarms the `trap` in `place`. */
      kind: "disarmed";
      trap: BreakTheSafeTrap;
      place: BreakTheSafePlace;
      seat: number;
    }
  | {
      /** `seat` turns up the `secret` in `place`, and keeps it if it is a key. */
      kind: "revealed";
      secret: BreakTheSafeSecret;
      place: BreakTheSafePlace;
      seat: number;
    }
  | {
      /** `seat` will lose its next turn. */
      kind: "stunned";
      seat: number;
    }
  | {
      /** `seat` loses its turn and is cured. */
      kind: "skipped";
      seat: number;
    }
  | {
      /** `seat`'s turn ends. */
      kind: "turn-ended";
      seat: number;
    }
  | {
      /** The safe beeps `amount` times, at `remainingMs`. */
      kind: "beeped";
      amount: number;
      remainingMs: number;
    }
  | {
      /** The clock now has `remainingMs`. */
      kind: "clock-ran";
      remainingMs: number;
    }
  | {
      /** The team is back with every key, and earns `rank`. */
      kind: "escaped";
      rank: BreakTheSafeRank;
    }
  | {
      /** The clock has reached zero. */
      kind: "time-up";
    }
  | {
      /** The game ends, won by `winners`. */
      kind: "game-over";
      winners: number[];
    }
  | {
      /** `seat` is dealt `tool`, face up; only Deal tells it. */
      kind: "dealt";
      tool: BreakTheSafeTool;
      seat: number;
    };
/**
 * Says what freed a prisoner.
 * - `unlock`: A prisoner rolled unlock.
 * - `lock-pick`: A prisoner used the Lock Pick.
 * - `room`: A free agent entered a release room.
 *
 */
export type BreakTheSafeCause = "unlock" | "lock-pick" | "room";
/**
 * An entry of Break the Safe.
 *
 */
export type BreakTheSafeEntry = { view: BreakTheSafeView; events: BreakTheSafeEvent[] } & Entry;
/**
 * A whole match of Break the Safe.
 *
 */
export type BreakTheSafeRecord = { state: BreakTheSafeSave } & MatchRecord;
/**
 * Says how a seat is played.
 * - `here`: A person at the screen that opened the table, with which they share a link.
 * - `link`: A person with a link of their own.
 *
 */
export type Sits = "here" | "link" | "bot";
/**
 * Scales the host's Pace and Wait for one table.
 * - `slow`: Twice the pace and the wait.
 * - `fast`: Half the pace, and three quarters of the wait.
 *
 */
export type Speed = "slow" | "normal" | "fast";
/**
 * News of a table. Ignore an event that you do not know.
 *
 */
export type Message =
  | {
      /** A connection or a rematch has begun. Forget the frames that you had. */
      event: "start";
      data: Start;
    }
  | {
      /** The next entry. None is skipped. */
      event: "frame";
      data: Frame;
    }
  | {
      /** Someone came or went, or a hold or a fault began or ended. Only a WebSocket sends it. */
      event: "table";
      data: Info;
    }
  | {
      /** The connection is alive. The data is the index of the latest frame. */
      event: "ping";
      data: number;
    }
  | {
      /** The table was deleted or has expired. The stream ends: do not connect again. */
      event: "gone";
      data: {};
    };
/**
 * A frame of Heist.
 *
 */
export type HeistFrame = { view: HeistView; events: HeistEvent[]; scene: HeistScene } & Frame;
/**
 * The info of a table of Heist.
 *
 */
export type HeistInfo = { game: "heist"; board: null } & Info;
/**
 * A frame of Time Breaker.
 *
 */
export type TimeBreakerFrame = { view: TimeBreakerView; events: TimeBreakerEvent[]; scene: TimeBreakerScene } & Frame;
/**
 * The info of a table of Time Breaker.
 *
 */
export type TimeBreakerInfo = {
  game: "timebreaker";
  /** By tile. Tile 0 is the TRA. */
  board: TimeBreakerTile[];
} & Info;
/**
 * A frame of Break the Safe.
 *
 */
export type BreakTheSafeFrame = { view: BreakTheSafeView; events: BreakTheSafeEvent[]; scene: BreakTheSafeScene } & Frame;
/**
 * The info of a table of Break the Safe.
 *
 */
export type BreakTheSafeInfo = { game: "breakthesafe"; board: BreakTheSafeBoard } & Info;
/**
 * A line that a bot reads. It should ignore a kind or a field that it does not know.
 *
 */
export type BotInput = BotStart | BotEntry | BotAct | BotEnd;
/**
 * A bot's decision. It has either an action or an id.
 *
 */
export type BotAnswer = {
  /** That of the line which it answers. */
  index: number;
  /** Notation. */
  action?: string;
  /** In place of the action. */
  id?: number;
} & ({ action: string } | { id: number });
/**
 * A line that a bot writes.
 *
 */
export type BotOutput = BotHello | BotAnswer;

/** The documents of each bundled game, by its name. */
export interface Games {
  heist: { config: HeistConfig; save: HeistSave; view: HeistView; event: HeistEvent; entry: HeistEntry; record: HeistRecord };
  timebreaker: {
    config: TimeBreakerConfig;
    save: TimeBreakerSave;
    view: TimeBreakerView;
    event: TimeBreakerEvent;
    entry: TimeBreakerEntry;
    record: TimeBreakerRecord;
  };
  breakthesafe: {
    config: BreakTheSafeConfig;
    save: BreakTheSafeSave;
    view: BreakTheSafeView;
    event: BreakTheSafeEvent;
    entry: BreakTheSafeEntry;
    record: BreakTheSafeRecord;
  };
}
/**
 * The options of a game of Heist. Any but `players` has its default if it is left out or 0.
 *
 */
export interface HeistConfig {
  /** 2 to 6. */
  players: number;
  /** The seat that starts. */
  first?: number;
  /** After this many turns nobody wins; 0 is no limit. */
  maxTurns?: number;
  /** Above 1, up to 1,000, the game is played for points. */
  rounds?: number;
  /** The Tool Cards dealt to each thief: 1 to 5. */
  handSize?: number;
  /** The codes dealt to each thief; by default 5, but 4 for four thieves and 3 for more. */
  rowLength?: number;
  /** Makes end crack nothing if every card of the turn was a number other than 0, and together they left the dial where it was. */
  mustMove?: boolean;
  /** Makes each row keep its chosen code at Alarm Bells. */
  keepChoice?: boolean;
  /** Replaces the default whole. It has at most 64 cards, and more non-zero numbers than the hands can hold. */
  tools?: { [k: string]: number };
  /**
   * Replaces the default whole. It has at most 24 values from 0 to 9, and enough for the rows.
   *
   * @minItems 2
   * @maxItems 24
   */
  codes?: number[];
  /** Where an editor finds this schema. The game passes over it. */
  $schema?: string;
}
/**
 * A whole game as plain data, secrets included. Piles are listed top first.
 *
 */
export interface HeistSave {
  /** The version of the save: 1. */
  format: 1;
  /** The game's name: "heist". */
  game: "heist";
  config: HeistConfig;
  /** The generator, or a seed in decimal. */
  rng: string;
  /** 0 to 9. */
  dial: number;
  /** Whose turn it is, even while others choose. */
  turn: number;
  /** The way that turns pass. */
  direction: HeistDirection;
  /** From 1. */
  round: number;
  /** Top first. */
  draw: HeistCard[];
  /** Top first. */
  discard: HeistCard[];
  /** The values of the codes that are in no row. */
  spareCodes: number[];
  /** By seat. */
  seats: HeistSeatSave[];
  /** Without it and the optional fields after it, the position is the start of `turn`'s turn. */
  phase?: HeistPhase;
  /** Turns ended; counted only toward `config.maxTurns`. */
  turns?: number;
  /** As in a View. */
  barred?: number;
}
/**
 * One thief in a snapshot.
 *
 */
export interface HeistSeatSave {
  /** In any order. */
  hand: HeistCard[];
  /** Its row. */
  codes: HeistCode[];
  /** The slot of `codes` that it aims at, or -1. */
  chosen: number;
  /** The Skip cards before it; each costs a turn. */
  skips: number;
  /** From the rounds so far. */
  points: number;
}
/**
 * One Code Card of a row.
 *
 */
export interface HeistCode {
  /** 0 to 9; in a view it may be -1 (hidden). */
  value: number;
  /** It lies face up. */
  cracked: boolean;
  /** Other seats that have held it, until it is cracked. */
  seenBy?: number[];
}
/**
 * What one seat may know.
 *
 */
export interface HeistView {
  /** The game's config. An option that is left out has its default. */
  config: { players: number; rounds: number } & HeistConfig;
  /** Whose view it is, or -1 for a spectator. */
  seat: number;
  /** -1 once the game is over. */
  toMove: number;
  /** Whose turn it is, even while others choose. */
  turn: number;
  /** Turns ended; counted only toward `config.maxTurns`. */
  turns: number;
  phase: HeistPhase;
  outcome: Outcome;
  /** 0 to 9. */
  dial: number;
  /** The way that turns pass. */
  direction: HeistDirection;
  /** From 1. */
  round: number;
  /** The seat's own, in rising order. */
  hand: HeistCard[];
  /** The cards in the draw pile. */
  drawCount: number;
  /** Top first. */
  discard: HeistCard[];
  /** The codes that are in no row. */
  spareCount: number;
  /** By seat. */
  seats: HeistSeatView[];
  /** The position of the dial at which `config.mustMove` keeps end from cracking a code: where the turn began. It is absent before the turn's first card, and once a 0 or a special has been played. */
  barred?: number;
}
/**
 * Says who won a game and why it ended.
 *
 */
export interface Outcome {
  /** Empty if nobody won. */
  winners: number[];
  /** Empty until the end. */
  reason: string;
}
/**
 * What a view shows of one seat.
 *
 */
export interface HeistSeatView {
  /** The cards in its hand. */
  handCount: number;
  /** Its row; a value is -1 (hidden) unless cracked, or once in the viewer's row. */
  codes: HeistCode[];
  /** The slot of `codes` that it aims at, or -1. */
  chosen: number;
  /** The Skip cards before it; each costs a turn. */
  skips: number;
  /** From the rounds so far. */
  points: number;
}
/**
 * One step of a match as one seat sees it, with its words. It is safe to send to that seat whole.
 *
 */
export interface Entry {
  /** 0 for the opening view, and one more for each entry; a play names it as "at". */
  index: number;
  /** The last listed action was taken back, so draw the view afresh. */
  undo?: boolean;
  /** What was done; none at the opening or an undo. */
  action?: string;
  /** Who did it; -1 at the opening, an undo or a tick. */
  seat: number;
  /** Who decides next; -1 once the game is over. */
  toMove: number;
  /** Once the game is over, a sentence on who won. */
  outcome?: string;
  /** What happened, in order: the game's own events, less their secrets. */
  events: unknown[];
  /** A sentence for each event; empty for one that a log leaves out. */
  texts: string[];
  /** The table afterwards: the game's own view, which prints as text. */
  view: unknown;
  /** The seat's actions if it is to move, and else empty; play one as it is spelled. */
  legal: string[];
  /** A menu's line for each legal action. */
  labels: string[];
}
/**
 * A whole match, secrets included.
 *
 */
export interface MatchRecord {
  /** The version of the record: 1. */
  format: 1;
  /** The players, by seat. */
  names?: string[];
  /** The save of the first state. */
  state: unknown;
  /** Each later entry: an action, or "undo". */
  actions: string[];
  /** The game's name, where its save does not give it. */
  definedAs?: string;
}
/**
 * The options of a game of Time Breaker. Any but `players` has its default if it is left out or 0.
 *
 */
export interface TimeBreakerConfig {
  /** 2 to 5. */
  players: number;
  /** The seat that starts. */
  first?: number;
  /** After this many turns nobody wins; 0 is no limit. */
  maxTurns?: number;
  /** Gives custody to every pawn that is with the cube, at once. */
  autoArrest?: boolean;
  /** Makes Near Yet Far and Shut and Run count only the open cells that touch, without wrapping or skipping. */
  strictAdjacency?: boolean;
  /** Lets a seat that has not dumped this turn do so after its action. */
  lateDump?: boolean;
  /** Replaces the default whole. It has at most 64 cards, and at least 3 for each seat that are not Stop Times. */
  cards?: { [k: string]: number };
  /**
   * Replaces the default. It names gates 1 to 24, each in at most 200 bytes.
   *
   * @minItems 24
   * @maxItems 24
   */
  labels?: string[];
  /**
   * Replaces the default. It says where the green arrows of gates 1 to 24 lead, each gate once. The red arrows are its inverse.
   *
   * @minItems 24
   * @maxItems 24
   */
  green?: number[];
  /** Where an editor finds this schema. The game passes over it. */
  $schema?: string;
}
/**
 * A whole game as plain data, secrets included. Piles are listed top first.
 *
 */
export interface TimeBreakerSave {
  /** The version of the save: 1. */
  format: 1;
  /** The game's name: "timebreaker". */
  game: "timebreaker";
  config: TimeBreakerConfig;
  /** The generator, or a seed in decimal. */
  rng: string;
  /** 25 tiles, row by row, crashed ones in place. */
  grid: number[];
  /** The crashed gates. */
  crashed: number[];
  /** The cube's tile. */
  breaker: number;
  /** Whose turn it is, even in a window. */
  turn: number;
  /** Top first. */
  draw: TimeBreakerCard[];
  /** Top first. */
  discard: TimeBreakerCard[];
  /** This turn's cards, latest first. */
  table: TimeBreakerCard[];
  /** The cards that the turn has yet to play or give up. */
  owed: TimeBreakerCard[];
  /** By seat. */
  seats: TimeBreakerSeatSave[];
  /** Without it and the optional fields after it, the position is the start of `turn`'s turn. */
  phase?: TimeBreakerPhase;
  /** Turns ended; counted only toward `config.maxTurns`. */
  turns?: number;
  /** Cards to redraw, while dumping. */
  dumped?: number;
  /** Arrows to follow, in phase follow. */
  follows?: number;
  /** In phase window. */
  window?: TimeBreakerWindow;
  /** The game ended in a surrender. */
  surrendered?: boolean;
  /** This turn's dump is used; only with `config.lateDump`. */
  hasDumped?: boolean;
}
/**
 * One player in a snapshot.
 *
 */
export interface TimeBreakerSeatSave {
  /** In any order. */
  hand: TimeBreakerCard[];
  /** Where its pawn is; 0 is the TRA. */
  tile: number;
  /** It has arrested the cube. */
  custody: boolean;
  /** Cards of the hand that everyone remembers. */
  shown?: TimeBreakerCard[];
}
/**
 * A card that waits on the table while the seats are asked whether they stop it.
 *
 */
export interface TimeBreakerWindow {
  /** What waits on the table. */
  play: string;
  /** Who played it, or the latest Stop Time. */
  opener: number;
  /** Who decides now. */
  asked: number;
  /** An odd number cancels the card. */
  stops: number;
}
/**
 * What one seat may know.
 *
 */
export interface TimeBreakerView {
  /** The game's config. An option that is left out has its default. */
  config: { players: number } & TimeBreakerConfig;
  /** Whose view it is, or -1 for a spectator. */
  seat: number;
  /** -1 once the game is over. */
  toMove: number;
  /** Whose turn it is, even in a window. */
  turn: number;
  /** Turns ended; counted only toward `config.maxTurns`. */
  turns: number;
  phase: TimeBreakerPhase;
  outcome: Outcome;
  /** 25 tiles, row by row, crashed ones in place. */
  grid: number[];
  /** The crashed gates, in rising order. */
  crashed: number[];
  /** The cube's tile. */
  breaker: number;
  /** The seat's own, in rising order. */
  hand: TimeBreakerCard[];
  /** The cards in the draw pile. */
  drawCount: number;
  /** Top first. */
  discard: TimeBreakerCard[];
  /** This turn's cards, latest first. */
  table: TimeBreakerCard[];
  /** The cards that the turn has yet to play or give up, in rising order. */
  owed: TimeBreakerCard[];
  /** Cards to redraw. */
  dumped: number;
  /** Arrows that Double Time has yet to follow. */
  follows: number;
  window?: TimeBreakerWindow;
  /** By seat. */
  seats: TimeBreakerSeatView[];
  /** The seat whose turn it is has used the turn's one dump. It is noted only with `config.lateDump`. */
  hasDumped?: boolean;
}
/**
 * What a view shows of one seat.
 *
 */
export interface TimeBreakerSeatView {
  /** The cards in its hand. */
  handCount: number;
  /** Cards of the hand that were shown and kept, in rising order. */
  shown: TimeBreakerCard[];
  /** Where its pawn is; 0 is the TRA. */
  tile: number;
  /** It has arrested the cube. */
  custody: boolean;
}
/**
 * The options of a game of Break the Safe. Any but `players` has its default if it is left out or 0.
 *
 */
export interface BreakTheSafeConfig {
  /** 2 to 4. */
  players: number;
  /** Up to 10,000; by default 15, 22 or 30 for 2, 3 or 4 agents. */
  minutes?: number;
  /** What a turn costs, up to 600,000; by default 10. */
  turnSeconds?: number;
  /** Makes turns free. The host runs the clock with actions such as "tick 2s". */
  realTime?: boolean;
  /** Replaces "roll" with a roll such as "roll 4 2" for each outcome. */
  manualDice?: boolean;
  /** Counts range from every space that a patrol steps on. */
  sweep?: boolean;
  /** Lets a walk be shorter than the number rolled. */
  stopShort?: boolean;
  /**
   * Replaces the default. It has at most 100 faces, among them an unlock and a number.
   *
   * @minItems 2
   * @maxItems 100
   */
  agentDie?: BreakTheSafeFace[];
  /**
   * Replaces the default. It has at most 100 faces from 1 to 20.
   *
   * @minItems 1
   * @maxItems 100
   */
  patrolDie?: number[];
  /** Replaces the default. */
  board?: BreakTheSafeLayout;
  /** Where an editor finds this schema. The game passes over it. */
  $schema?: string;
}
/**
 * A board as plain data.
 *
 */
export interface BreakTheSafeLayout {
  /** Has up to 64 rows of up to 64 cells, with at most 512 spaces. "." is a corridor space, "#" a wall, a capital letter the floor of that room, and a small letter a door, which opens onto each space beside it. */
  map: string[];
  /** Describes each letter of the map. */
  rooms: { [k: string]: BreakTheSafeRoomLayout };
  /** The space where freed agents stand. It is never in range. */
  outOfJail: BreakTheSafePlace;
  /** Lists the corners of a closed route of at most 4,096 steps. The first is the Awake space, and straight corridor joins each to the next. */
  guard: BreakTheSafePlace[];
  /** As for `guard`. */
  dog: BreakTheSafePlace[];
}
/**
 * Describes one room.
 *
 */
export interface BreakTheSafeRoomLayout {
  /** The user's text, at most 200 bytes: escape it for a page or a terminal. */
  name: string;
  kind: BreakTheSafeRoomKind;
}
/**
 * A whole game as plain data, secrets included.
 *
 */
export interface BreakTheSafeSave {
  /** The version of the save: 1. */
  format: 1;
  /** The game's name: "breakthesafe". */
  game: "breakthesafe";
  config: BreakTheSafeConfig;
  /** The generator, or a seed in decimal. */
  rng: string;
  /** Whose turn it is, or was at the end. */
  turn: number;
  /** The time on the clock. */
  remainingMs: number;
  /** The latest; absent before the first. */
  roll?: BreakTheSafeDice;
  guard: BreakTheSafePatrolState;
  dog: BreakTheSafePatrolState;
  /** The eight secret rooms, by letter. */
  rooms: { [k: string]: BreakTheSafeTiles };
  /** A tool that nobody holds is in the discards. */
  seats: BreakTheSafeSeatSave[];
  /** Without it and the optional fields after it, the position is the start of `turn`'s turn. */
  phase?: BreakTheSafePhase;
  /** The mover has moved this turn. */
  moved?: boolean;
  /** It has flipped a trap this turn. */
  flippedTrap?: boolean;
  /** It has used the Jet Board this turn. */
  doubled?: boolean;
  /** Due patrols that will go backward. */
  reversed?: BreakTheSafePatrol[];
}
/**
 * One throw of both dice.
 *
 */
export interface BreakTheSafeDice {
  /** The agent die, not doubled by the Jet Board. */
  agent: BreakTheSafeFace;
  /** The patrol die. */
  patrol: number;
}
/**
 * Where a patrol is, in a view or a snapshot.
 *
 */
export interface BreakTheSafePatrolState {
  /** It is on its route, and not at home. */
  awake: boolean;
  /** Along its route from where it wakes; 0 when asleep. */
  step: number;
}
/**
 * What lies in a secret room. Names stay and flags stay true.
 *
 */
export interface BreakTheSafeTiles {
  /** In a view, only once it is face up. */
  trap?: BreakTheSafeTrap;
  /** The trap is face up. */
  flipped: boolean;
  /** The trap is beaten. */
  disarmed: boolean;
  /** In a view, only once it is face up. */
  secret?: BreakTheSafeSecret;
  /** The secret is face up. */
  revealed: boolean;
}
/**
 * One agent in a snapshot.
 *
 */
export interface BreakTheSafeSeatSave {
  /** A space or a room, the jail too. */
  at: BreakTheSafePlace;
  /** In any order. */
  tools: BreakTheSafeTool[];
  /** How many it holds. */
  keys: number;
  /** It loses the next turn that reaches it. */
  stunned: boolean;
}
/**
 * What one seat may know: everything but the face-down tiles.
 *
 */
export interface BreakTheSafeView {
  /** The game's config. An option that is left out has its default. */
  config: { minutes: number; players: number; turnSeconds: number } & BreakTheSafeConfig;
  /** Whose view it is, or -1 for a spectator. */
  seat: number;
  /** -1 once the game is over. */
  toMove: number;
  /** Whose turn it is, or was at the end. */
  turn: number;
  phase: BreakTheSafePhase;
  outcome: Outcome;
  /** Once the team has won. */
  rank?: BreakTheSafeRank;
  /** The time on the clock. */
  remainingMs: number;
  display: BreakTheSafeDisplay;
  /** The latest; absent before the first. */
  roll?: BreakTheSafeDice;
  /** The mover has moved this turn. */
  moved: boolean;
  /** It has flipped a trap this turn. */
  flippedTrap: boolean;
  /** It has used the Jet Board this turn. */
  doubled: boolean;
  /** Due patrols that will go backward. */
  reversed?: BreakTheSafePatrol[];
  guard: BreakTheSafePatrolState;
  dog: BreakTheSafePatrolState;
  /** The eight secret rooms, by letter. */
  rooms: { [k: string]: BreakTheSafeTiles };
  /** By seat. */
  seats: BreakTheSafeSeatView[];
}
/**
 * What the safe shows: the minutes left, rounded up, and in the last minute the seconds.
 *
 */
export interface BreakTheSafeDisplay {
  /** The number shown. */
  value: number;
  /** `value` counts seconds, not minutes. */
  seconds: boolean;
}
/**
 * What a view shows of one seat.
 *
 */
export interface BreakTheSafeSeatView {
  /** A space or a room, the jail too. */
  at: BreakTheSafePlace;
  /** Those that it holds, in a fixed order. */
  tools: BreakTheSafeTool[];
  /** How many it holds. */
  keys: number;
  /** It loses the next turn that reaches it. */
  stunned: boolean;
}
/**
 * An entry without words, as the Match of a game's own Go package gives it.
 *
 */
export interface BareEntry {
  /** 0 for the opening view. */
  index: number;
  /** The last listed action was taken back. */
  undo?: boolean;
  /** What was done, which is public; none at the opening or an undo. */
  action?: string;
  /** Who did it; -1 at the opening, an undo or a tick. */
  seat: number;
  /** What happened; none at the opening or an undo. */
  events: unknown[];
  /** The table afterwards. */
  view: unknown;
  /** The seat's actions, if it is to move. */
  legal: string[];
}
/**
 * Describes a table to one link. Times are in milliseconds from now, since a browser's clock may be wrong.
 *
 */
export interface Info {
  /** The game's name. */
  game: string;
  /** Counts the table's matches from 1. */
  deal: number;
  /** By seat. */
  players: Presence[];
  /** Those that the link plays. */
  seats: number[];
  /** The token for spectators. */
  watch: string;
  /** The link is the owner's. */
  owner: boolean;
  /** The table shows a loaded file, and nobody plays. */
  replay: boolean;
  /** The game has ended. */
  over: boolean;
  /** The game waits for people to join, and refuses a play. */
  waiting: boolean;
  /** The table's moves and its clock are paused. */
  held: boolean;
  /** The link has all the people's seats, so it may pause the table. */
  canHold: boolean;
  /** The game has a real-time clock. It stands while the mover is a person who has joined and is not present. */
  realTime: boolean;
  /** The link has all the watches that it may. */
  crowded: boolean;
  /** Says why nothing can be stored just now, or is empty. */
  fault?: string;
  /** The game's name for people. */
  title: string;
  /** How to play, in a line or two. */
  summary: string;
  /** How long a bot or a forced action takes. */
  stepMs: number;
  /** How long a person has to interrupt, or to open a turn that is forced. */
  waitMs: number;
  /** As in a frame. */
  dueMs?: number;
  /** What play never changes, for drawing; null if the game has none. */
  board: unknown;
  /** The cards and other pieces, by their notation. */
  terms: { [k: string]: Term };
}
/**
 * A player, and whether they are there. `bot` is also set while a bot stands in for a person.
 *
 */
export interface Presence {
  /** At most 20 characters; by default "Player 1" and so on. */
  name: string;
  /** Empty at a table that shows a loaded file. */
  sits: Sits | "";
  /** Names the bot that plays the seat, from the game's Bots. For a seat that sits "bot" it is by default the first of them. A bot that fails is logged, and plays its last legal action. */
  bot?: string;
  /** They have watched since the game began to wait for them. */
  joined: boolean;
  /** They are watching. */
  present: boolean;
}
/**
 * Explains a card or another piece.
 *
 */
export interface Term {
  /** Its printed name. */
  title: string;
  /** One line. */
  help: string;
}
/**
 * An action taken apart, with what it does if nobody stops it.
 *
 */
export interface TimeBreakerChoice {
  /** As the frame's legal actions spell it. */
  action: string;
  /** The first word of the action. */
  kind: string;
  /** The card that it names. */
  card?: TimeBreakerCard;
  /** The card that steers On the Move. */
  steering?: TimeBreakerCard;
  /** The seat that it names. */
  seat?: number;
  /** The tile that it names. */
  tile?: number;
  /** The direction that it names. */
  toward?: string;
  /** The tile to which it leads. */
  to?: number;
  /** How the game ends, if it takes the cube to the TRA. */
  ends?: "delivered" | "surrender";
}
/**
 * The card that waits in a window.
 *
 */
export interface TimeBreakerPending {
  /** As the frame's legal actions spell it. */
  action: string;
  /** The first word of the action. */
  kind: string;
  /** The card that it names. */
  card?: TimeBreakerCard;
  /** The card that steers On the Move. */
  steering?: TimeBreakerCard;
  /** The seat that it names. */
  seat?: number;
  /** The tile that it names. */
  tile?: number;
  /** The direction that it names. */
  toward?: string;
  /** The tile to which it leads. */
  to?: number;
  /** How the game ends, if it takes the cube to the TRA. */
  ends?: "delivered" | "surrender";
  /** As things stand. */
  cancelled?: boolean;
}
/**
 * The scene of a frame of Break the Safe.
 *
 */
export interface BreakTheSafeScene {
  /** One for each legal action, in the same order. */
  choices: BreakTheSafeChoice[];
  /** The spaces where a patrol would catch an agent; null if there are none. */
  inRange: BreakTheSafePlace[] | null;
}
/**
 * An action taken apart, with the walk that it would take.
 *
 */
export interface BreakTheSafeChoice {
  /** As the frame's legal actions spell it. */
  action: string;
  /** The first word of the action. */
  kind: string;
  /** The tool that it uses or sends. */
  tool?: BreakTheSafeTool;
  /** The seat that gets the Robot. */
  seat?: number;
  /** Where it leads. */
  place?: BreakTheSafePlace;
  /** The throw that it names. */
  dice?: BreakTheSafeDice;
  /** The way to `place`. */
  walk?: BreakTheSafeWalk;
}
/**
 * The way that a move would take.
 *
 */
export interface BreakTheSafeWalk {
  /** Lists each place stepped on, ending with the destination. A secret passage is one step. */
  steps: BreakTheSafePlace[];
  /** False if every walk to the destination enters a patrol's range. The agent is then caught at the first of `steps` that is in range. */
  safe: boolean;
}
/**
 * Asks for a table.
 *
 */
export interface Setup {
  /** Its name or title. */
  game?: string;
  /** The game's config; it need not give the players. */
  config?: unknown;
  /** By seat. */
  players: Player[];
  /** By default normal. */
  speed?: Speed;
  /** With a real-time clock or a turn timer, start only when every person has joined. */
  waitForAll?: boolean;
  /** The token of a loaded file to play on from, in place of `game` and `config`. */
  from?: string;
  /** A person opens their own turn, even where there is only one way to. */
  waitForMover?: boolean;
  /** A person's time for each choice, from a second to a day, before a bot steps in; 0 is no limit. */
  turnTimerMs?: number;
  /** The next seat starts each rematch. */
  passFirstTurn?: boolean;
}
/**
 * Who takes a seat.
 *
 */
export interface Player {
  /** At most 20 characters; by default "Player 1" and so on. */
  name?: string;
  sits: Sits;
  /** Names the bot that plays the seat, from the game's Bots. For a seat that sits "bot" it is by default the first of them. A bot that fails is logged, and plays its last legal action. */
  bot?: string;
}
/**
 * Takes a legal action.
 *
 */
export interface Play {
  /** The info's deal. */
  deal: number;
  /** The index of the frame that this answers. */
  at: number;
  /** The seat that acts: that frame's toMove. */
  seat: number;
  /** One of that frame's legal actions. */
  action: string;
}
/**
 * Takes back the last choice.
 *
 */
export interface Undo {
  /** The info's deal. */
  deal: number;
  /** The index of the frame that this answers. */
  at: number;
}
/**
 * Deals again.
 *
 */
export interface Rematch {
  /** The info's deal. */
  deal: number;
}
/**
 * An entry without its view: enough for a log.
 *
 */
export interface Moment {
  /** 0 for the opening view. */
  index: number;
  /** The last listed action was taken back. */
  undo?: boolean;
  /** As in an entry. */
  events: unknown[];
  /** A sentence for each event; empty for one that a log leaves out. */
  texts: string[];
}
/**
 * A finished match.
 *
 */
export interface Deal {
  info: Info;
  history: Moment[];
}
/**
 * Begins a stream, and each rematch. The latest frame follows it.
 *
 */
export interface Start {
  /** Keep its deal for requests. */
  info: Info;
  /** For a log, the last entries before that frame, as a spectator saw them. */
  past: Moment[];
}
/**
 * An entry of a table's match, with what the table adds to it. Answer only the latest, and only if it has legal actions and is not forced or halted.
 *
 */
export interface Frame {
  /** 0 for the opening view, and one more for each entry; a play names it as "at". */
  index: number;
  /** The last listed action was taken back, so draw the view afresh. */
  undo?: boolean;
  /** What was done; none at the opening or an undo. */
  action?: string;
  /** Who did it; -1 at the opening, an undo or a tick. */
  seat: number;
  /** Who decides next; -1 once the game is over. */
  toMove: number;
  /** Once the game is over, a sentence on who won. */
  outcome?: string;
  /** What happened, in order: the game's own events, less their secrets. */
  events: unknown[];
  /** A sentence for each event; empty for one that a log leaves out. */
  texts: string[];
  /** The table afterwards: the game's own view, which prints as text. */
  view: unknown;
  /** The seat's actions if it is to move, and else empty; play one as it is spelled. */
  legal: string[];
  /** A menu's line for each legal action. */
  labels: string[];
  /** Has each legal action taken apart, with what it would do, so that a client needs no rules. It is null for a game that is not bundled. */
  scene: unknown;
  /** The view as text, to show for a game that has no scene. */
  table?: string;
  /** The table will play the one legal action itself, after the info's stepMs, or its waitMs if the action opens a turn. Send nothing, and wait for the next frame. Playing it sooner is allowed, but gets 409 if the table was first. */
  forced: boolean;
  /** This link could undo when the frame was made. Offer an undo only then. */
  undoable: boolean;
  /** The match has reached its limit of entries or events. Every play gets 409, so offer a rematch. */
  halted: boolean;
  /** A person is choosing against the turn timer. Answer within `dueMs`, or a bot plays the rest of the turn. */
  timed: boolean;
  /** The mover's time has run out, and a bot is finishing their turn. Send nothing: a play races with the bot, and gets 409 if it loses. */
  overdue: boolean;
  /** How long the table has waited for the present mover. With `dueMs` it gives the whole length of a countdown. */
  ageMs: number;
  /** How long until the table acts for the person to move: show a countdown. It is absent if the table will not, or if this link may not know. When the view's phase is "window", play a Stop Time before then, or send nothing to pass: among several people a pass gets 409. */
  dueMs?: number;
}
/**
 * The scene of a frame of Heist.
 *
 */
export interface HeistScene {
  /** One for each legal action, in the same order. */
  choices: HeistChoice[];
}
/**
 * An action taken apart, with what it would do, so that the page parses no notation and knows no rule.
 *
 */
export interface HeistChoice {
  /** As the frame's legal actions spell it. */
  action: string;
  /** The first word of the action. */
  kind: string;
  /** The card that it plays. */
  card?: HeistCard;
  /** The code that it chooses. */
  slot?: number;
  /** The seat that it names. */
  seat?: number;
  /** How far a Wild Key turns the dial. */
  amount?: number;
  /** Which way Alarm Bells pass the rows. */
  direction?: HeistDirection;
  /** The direction's name. */
  toward?: string;
  /** Where it turns the dial to. */
  dial?: number;
  /** Whose row the mover gets. */
  giver?: number;
  /** It cracks the mover's code. */
  cracks?: boolean;
  /** It finds no spare code to deal. */
  noSpare?: boolean;
}
/**
 * The scene of a frame of Time Breaker.
 *
 */
export interface TimeBreakerScene {
  /** One for each legal action, in the same order. */
  choices: TimeBreakerChoice[];
  /** In a window, the play that may be stopped. */
  pending?: TimeBreakerPending;
}
/**
 * A tile, with its name and its arrows.
 *
 */
export interface TimeBreakerTile {
  /** The user's text. */
  label: string;
  /** Where the green arrow leads; 0 for the TRA. */
  green: number;
  /** Where the red arrow leads; 0 for the TRA. */
  red: number;
}
/**
 * What play never changes in Break the Safe.
 *
 */
export interface BreakTheSafeBoard {
  /** Row by row. */
  cells: BreakTheSafeCell[];
  /** By letter. */
  rooms: { [k: string]: BreakTheSafeRoomLayout };
  /** Where freed agents stand. */
  outOfJail: BreakTheSafePlace;
  /** The tool that disarms each trap. */
  beats: { [k: string]: BreakTheSafeTool };
  /** Each patrol's spaces, by step. */
  routes: { [k: string]: BreakTheSafePlace[] };
}
/**
 * One square of the floor plan that is not a wall.
 *
 */
export interface BreakTheSafeCell {
  /** The column, from 0. */
  x: number;
  /** The row, from 0. */
  y: number;
  /** The space, or the room that it is part of. */
  place: BreakTheSafePlace;
  /** It is a door of that room. */
  door?: boolean;
}
/**
 * Seats the bot at a game. It forgets any other.
 *
 */
export interface BotStart {
  kind: "start";
  /** As in the bot's hello. */
  format: number;
  /** Such as "heist". */
  game: string;
  /** With its defaults filled in. */
  config: unknown;
  /** The number of seats. */
  players: number;
  /** The bot's, from 0. */
  seat: number;
  /** The notation of each id. */
  actions: string[];
}
/**
 * The seat's next entry, from 0. It wants no answer.
 *
 */
export interface BotEntry {
  kind: "entry";
  /** As a match gives it to the seat. */
  entry: Entry;
}
/**
 * Asks for a decision. The answer need not be played: the entries tell.
 *
 */
export interface BotAct {
  kind: "act";
  /** Of the latest entry. */
  index: number;
  /** The seat's actions. */
  legal: string[];
  /** The id of each. */
  ids: number[];
  /** For the bot's own random choices, so that a tournament repeats. */
  seed: number;
  /** Of the seat's view, if the hello asks for them. */
  features?: number[];
}
/**
 * The bot has no more to do in this game. It wants no answer.
 *
 */
export interface BotEnd {
  kind: "end";
  /** Left out if the game was stopped unfinished. */
  outcome?: Outcome;
}
/**
 * The first line that a bot writes.
 *
 */
export interface BotHello {
  /** The version that it speaks. */
  format: 1;
  /** Send features with each decision. */
  features?: boolean;
  /** Send the full ones instead. */
  fullFeatures?: boolean;
  /** Send the compact ones instead. */
  compactFeatures?: boolean;
  /** Ids count seats from the bot's own. */
  relativeIds?: boolean;
  /** Send no entries. */
  skipEntries?: boolean;
}
/**
 * A game that the server offers.
 *
 */
export interface Listing {
  /** As a request names the game. */
  name: string;
  /** Its name for people. */
  title: string;
  /** How to play, in a line or two. */
  summary: string;
  /** The fewest seats. */
  minPlayers: number;
  /** The most seats. */
  maxPlayers: number;
  /** The bots that can take a seat, the usual one first. */
  bots: string[];
  /** The cards and other pieces, by their notation. */
  terms: { [k: string]: Term };
}
/**
 * A table's keys. Whoever has one has its rights.
 *
 */
export interface Tokens {
  /** Plays all the seats that sit here. */
  here?: string;
  /** Each plays one seat. */
  away: { [k: string]: string };
  /** For spectators. */
  watch: string;
  /** May get the tokens again and hand a seat to a bot. It is `here` if anyone sits here, and otherwise plays no seat. */
  owner: string;
}
/**
 * What a bot would do in the mover's place.
 *
 */
export interface Hint {
  /** One of the legal actions. */
  action: string;
}
/**
 * What an action is worth to the seat that takes it. Each error is a standard error: the truth lies within two of them about 19 times in 20.
 *
 */
export interface Worth {
  /** The one that was played out. */
  action: string;
  /** The share of the deals that the seat won, alone or with its team. */
  chance: number;
  /** The standard error of `chance`. */
  error: number;
  /** How far `chance` lies below that of the best action. The two met the same deals, so `lossError` is often less than their own errors suggest. The best of many is partly the luckiest: to be sure of a loss, evaluate just those two actions again. */
  loss: number;
  /** The standard error of `loss`. */
  lossError: number;
}
/**
 * What the decisions of a finished match were worth. It is plain data, fit for JSON. Its chances give away what the seats held.
 *
 */
export interface Review {
  /** Of this JSON: 1. */
  format: number;
  /** Its name. */
  game: string;
  /** Every chance is the whole team's. */
  cooperative: boolean;
  /** How the match ended. */
  outcome: Outcome;
  /** Who played the games out. */
  bot: string;
  /** How many decisions the whole review has. */
  total: number;
  /** None is left to weigh. */
  done: boolean;
  /** In order. */
  decisions: Decision[];
}
/**
 * One choice of a match. A chance is that of its seat, from 0 to 1. The best action is the one played, unless that was a mistake.
 *
 */
export interface Decision {
  /** Of the entry that the action made; the seat chose on seeing the one before. */
  index: number;
  /** Who chose. */
  seat: number;
  /** What it played. */
  action: string;
  /** The same in words. */
  label: string;
  /** Of winning after that action. */
  chance: number;
  /** The standard error of the chance. */
  error: number;
  /** Another action was better by 0.05 or more, and beyond the noise. */
  mistake: boolean;
  /** That action. */
  best: string;
  /** The same in words. */
  bestLabel: string;
  /** Of winning after it. */
  bestChance: number;
  /** The standard error of the gap between the two chances. */
  lossError: number;
}
/**
 * Asks the table to wait, or to go on.
 *
 */
export interface Pause {
  /** True pauses the table's moves and its clock; false lets them go on. */
  hold: boolean;
}
/**
 * Gives a seat to a bot, or back to its person.
 *
 */
export interface Handover {
  /** That of a person with a link. */
  seat: number;
  /** One of the game's bots, or "" to give the seat back. */
  bot: string;
}
/**
 * Says why a request was refused.
 *
 */
export interface Problem {
  /** For people: its words may change, so go by the status. */
  error: string;
}
