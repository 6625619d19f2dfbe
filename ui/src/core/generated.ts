// Generated from the Rust types by `cargo test -p chatur-app --lib bindings`. Do not edit.

export interface Commands {
  'app.setFlipped': { args: FlipRequest; reply: null };
  'app.setResume': { args: Resume; reply: null };
  'app.setVisible': { args: Visibility; reply: null };
  'app.start': { args: NoArgs; reply: Startup };
  'backup.dismissDamage': { args: NoArgs; reply: null };
  'backup.export': { args: BackupPartRequest; reply: BackupPart };
  'backup.recover': { args: NoArgs; reply: BackupReport };
  'backup.restore': { args: BackupChunk; reply: BackupReport };
  'backup.restoreAutomatic': { args: BackupChoice; reply: BackupReport };
  'backup.status': { args: NoArgs; reply: BackupStatus };
  'cards.act': { args: CardsActRequest; reply: CardsTableView };
  'cards.advice': { args: CardsSeen; reply: CardsAdvice };
  'cards.askToWait': { args: CardsWaitRequest; reply: CardsTableView };
  'cards.close': { args: CardsGameRef; reply: null };
  'cards.explain': { args: CardsAttempt; reply: null };
  'cards.new': { args: CardsOptions; reply: number };
  'cards.newGuided': { args: NoArgs; reply: number };
  'cards.open': { args: CardsGameRef; reply: CardsTableView };
  'cards.options': { args: NoArgs; reply: CardsOptions };
  'cards.rematch': { args: CardsGameRef; reply: number };
  'cards.replay': { args: CardsGameRef; reply: CardsReplay };
  'cards.reveal': { args: CardsSeen; reply: CardsTableView };
  'cards.suggest': { args: CardsSuggestion; reply: CardsTableView };
  'cards.undo': { args: CardsSeen; reply: CardsTableView };
  'games.checkPosition': { args: PositionRequest; reply: PositionCheck };
  'games.countInProgress': { args: NoArgs; reply: number };
  'games.drafts': { args: NoArgs; reply: EditorDrafts };
  'games.inProgress': { args: InProgressRequest; reply: Array<GameSummary> };
  'games.keepDraft': { args: EditorDraft; reply: null };
  'games.readMove': { args: TypedMove; reply: string };
  'games.try': { args: TriedMoves; reply: GameView };
  'library.claim': { args: LibraryClaim; reply: null };
  'library.delete': { args: LibraryFilter; reply: LibraryDeletion };
  'library.erase': { args: LibraryFilter; reply: number };
  'library.export': { args: LibraryFilter; reply: LibraryExport };
  'library.exportGame': { args: LibraryGameId; reply: string };
  'library.importChunk': { args: LibraryImportChunk; reply: boolean };
  'library.importFinish': { args: LibraryImportEnd; reply: LibraryImportReport };
  'library.importStart': { args: LibraryImportOptions; reply: number };
  'library.levels': { args: NoArgs; reply: Array<number> };
  'library.list': { args: LibraryPageRequest; reply: LibraryPage };
  'library.players': { args: NoArgs; reply: Array<LibraryPlayer> };
  'library.removeLine': { args: LibraryLine; reply: null };
  'library.restore': { args: LibraryFilter; reply: number };
  'library.results': { args: NoArgs; reply: Array<LibraryLevelResults> };
  'library.saveAnalysis': { args: LibraryAnalysis; reply: number };
  'library.saveNotes': { args: LibraryNotes; reply: null };
  'library.undoDelete': { args: LibraryDeletion; reply: number };
  'memory.current': { args: NoArgs; reply: MemoryRoundView | null };
  'memory.export': { args: MemoryCursor; reply: MemoryExportPart };
  'memory.glance': { args: NoArgs; reply: MemoryGlance };
  'memory.hide': { args: MemoryRoundRef; reply: MemoryRoundView };
  'memory.history': { args: MemoryCursor; reply: MemoryHistory };
  'memory.leaderboard': { args: MemoryLeaderboardRequest; reply: MemoryLeaderboard };
  'memory.measure': { args: MemoryMeasureRequest; reply: MemorySetting };
  'memory.overview': { args: NoArgs; reply: MemoryOverview };
  'memory.place': { args: MemoryPlaceRequest; reply: MemoryRoundView };
  'memory.progress': { args: NoArgs; reply: MemoryProgress };
  'memory.result': { args: MemoryResultRequest; reply: MemoryResult };
  'memory.rules': { args: NoArgs; reply: MemoryRules };
  'memory.shown': { args: MemoryRoundRef; reply: MemoryRoundView };
  'memory.start': { args: MemoryStartRequest; reply: MemoryRoundView };
  'memory.submit': { args: MemoryRoundRef; reply: number };
  'memory.train': { args: MemoryTrainRequest; reply: MemoryRoundView };
  'online.act': { args: OnlinePending; reply: OnlineView };
  'online.ask': { args: OnlineAsk; reply: OnlineAnswer };
  'online.connect': { args: OnlineConnect; reply: OnlineView };
  'online.disconnect': { args: OnlineDisconnect; reply: OnlineView };
  'online.forget': { args: OnlineServerRef; reply: null };
  'online.host': { args: NoArgs; reply: OnlineView };
  'online.lastRoomOptions': { args: NoArgs; reply: RoomsRoomOptions };
  'online.lastRoomSettings': { args: NoArgs; reply: RoomsSettings | null };
  'online.readLink': { args: OnlineLinkText; reply: OnlineDestination };
  'online.readdress': { args: OnlineReaddress; reply: null };
  'online.reconnect': { args: NoArgs; reply: null };
  'online.servers': { args: NoArgs; reply: Array<OnlineServer> };
  'online.share': { args: OnlineShareRequest; reply: Array<OnlineShare> };
  'online.view': { args: NoArgs; reply: OnlineView };
  'outbox.clear': { args: NoArgs; reply: null };
  'outbox.path': { args: NoArgs; reply: string | null };
  'outbox.write': { args: OutboxFile; reply: LibraryTally | null };
  'play.check': { args: PlayCheckRequest; reply: PlayWarning | null };
  'play.choices': { args: PlayChoicesRequest; reply: PlayChoices };
  'play.close': { args: PlayGameRef; reply: null };
  'play.declare': { args: PlayDeclareRequest; reply: PlayView };
  'play.hint': { args: PlaySeen; reply: Hint };
  'play.move': { args: PlayMoveRequest; reply: PlayView };
  'play.new': { args: PlayNewGame; reply: number };
  'play.open': { args: PlayGameRef; reply: PlayView };
  'play.pause': { args: PlayPauseRequest; reply: PlayView };
  'play.redo': { args: PlayChange; reply: PlayView };
  'play.rematch': { args: PlayRematch; reply: number };
  'play.result': { args: PlayGameRef; reply: PlayResult };
  'play.undo': { args: PlayChange; reply: PlayView };
  'practice.completeLesson': { args: PracticeLesson; reply: null };
  'practice.list': { args: NoArgs; reply: PracticeList };
  'practice.solution': { args: ExerciseRef; reply: PracticeSolution };
  'practice.start': { args: ExerciseRef; reply: number };
  'progress.show': { args: ProgressRequest; reply: ProgressView };
  'puzzles.answer': { args: PuzzleAnswer; reply: PuzzleMarking };
  'puzzles.daily': { args: PuzzleGame; reply: boolean | null };
  'puzzles.next': { args: PuzzleRequest; reply: PuzzleTask };
  'puzzles.open': { args: PuzzleId; reply: PuzzleTask };
  'puzzles.overview': { args: PuzzleGame; reply: PuzzleOverview };
  'review.allStatus': { args: NoArgs; reply: ReviewAllStatus };
  'review.answer': { args: ReviewAnswer; reply: ReviewMarking };
  'review.cancel': { args: ReviewId; reply: null };
  'review.cancelAll': { args: NoArgs; reply: null };
  'review.due': { args: NoArgs; reply: ReviewDue };
  'review.explore': { args: ReviewExplore; reply: ReviewBranches };
  'review.look': { args: ReviewLook; reply: GameView };
  'review.open': { args: ReviewId; reply: ReviewGame };
  'review.openPosition': { args: ReviewSetUp; reply: ReviewGame };
  'review.play': { args: ReviewTry; reply: Array<ReviewNode> };
  'review.puzzle': { args: ReviewId; reply: ReviewPuzzle };
  'review.puzzles': { args: ReviewSitting; reply: Array<number> };
  'review.queue': { args: NoArgs; reply: Array<ReviewQueueItem> };
  'review.retry': { args: ReviewRetry; reply: null };
  'review.start': { args: ReviewId; reply: null };
  'review.startAll': { args: ReviewAllRequest; reply: null };
  'review.status': { args: ReviewId; reply: ReviewStatus };
  'review.stopLooking': { args: NoArgs; reply: null };
  'settings.save': { args: Settings; reply: Settings };
}

export interface Events {
  'app.fault': Fault;
  'backup.made': AutomaticBackup;
  'cards.changed': CardsTableView;
  'library.changed': LibraryChanged;
  'online.changed': OnlineView;
  'online.news': OnlineNews;
  'play.changed': PlayView;
  'review.allChanged': ReviewAllStatus;
  'review.lines': ReviewLines;
  'review.progress': ReviewProgress;
}

export type RefusalReason = CoreRefusal | RulesCause | RulesTerm | PracticeRefusal | GamesRefusal | PlayRefusal | CardsRefusal | LibraryRefusal | PuzzleRefusal | ReviewRefusal | MemoryRefusal | OnlineRefusal | OnlineServerReason | RoomsHostingReason | BackupRefusal;

export type AnyReason = RefusalReason;

export type AutomaticBackup = { madeAt: number, bytes: number, };

export type BackupChoice = { madeAt: number, };

export type BackupChunk = { 
/**
 * Any number that is the same for all of one file's chunks.
 */
upload: number, base64: string, last: boolean, };

export type BackupCursor = { section: number, after: number, };

export type BackupDamage = { 
/**
 * Where the damaged file is now.
 */
folder: string, 
/**
 * When the last automatic backup before the damage was made.
 */
backupMadeAt: number | null, };

export type BackupPart = { text: string, 
/**
 * Null after the last part.
 */
next: BackupCursor | null, };

export type BackupPartRequest = { 
/**
 * The `next` of the previous part, or null for the first.
 */
from: BackupCursor | null, };

export type BackupRefusal = { "key": "not-a-backup" } | { "key": "backup-in-utf16" } | { "key": "backup-too-new" } | { "key": "backup-unreadable" };

export type BackupReport = { 
/**
 * Those that were added, brought back or brought up to date.
 */
games: number, rounds: number, 
/**
 * Lines that could not be read.
 */
skipped: number, firstSkippedLine: number | null, 
/**
 * The file has been read to its closing line.
 */
complete: boolean, };

export type BackupStatus = { folder: string, 
/**
 * Newest first.
 */
automatic: Array<AutomaticBackup>, damage: BackupDamage | null, 
/**
 * Restoring may have changed them.
 */
settings: Settings, };

export type CardsActRequest = { seat: CardsSeat, action: CardsAction, id: number, revision: number, };

export type CardsAction = { "type": "play", move: string, slot: CardsSlot, } | { "type": "offer-draw" } | { "type": "accept-draw" } | { "type": "decline-draw" } | { "type": "resign" };

export type CardsAdvice = { best: CardsTip, 
/**
 * When `best` needs a hidden card: the best move that the common cards pay for.
 */
otherwise: CardsTip | null, };

export type CardsAttempt = { position: CardsPosition, move: string, };

export type CardsCard = "pawn" | "knight" | "bishop" | "rook" | "queen" | "joker";

export type CardsCheck = { seat: CardsSeat, by: Array<CardsPiece>, };

export type CardsChoice = { move: string, 
/**
 * `None` for a pass.
 */
role: Role | null, captures: CardsPiece | null, 
/**
 * The card that costs least comes first: jokers and the hand are kept while other cards will do.
 */
slots: Array<CardsSlot>, };

export type CardsDefence = "block" | "capture";

export type CardsEnding = "checkmate" | "resignation" | "agreement" | "quiet-turns";

export type CardsGameRef = { id: number, };

export type CardsLack = "card" | "token" | "card-and-token";

export type CardsLesson = "from-card" | "from-piece" | "re-entry" | "side-step" | "check" | "mate";

export type CardsLevel = "beginner" | "casual" | "strong" | "expert";

export type CardsMissedDefence = { move: string, role: Role, defence: CardsDefence, lack: CardsLack, };

export type CardsObjection = { "type": "no-card", role: Role, } | { "type": "allows-mate" } | { "type": "misses-mate" } | { "type": "loses", piece: CardsPiece, } | { "type": "misses-capture", piece: CardsPiece, } | { "type": "loses-ground" };

export type CardsOptions = { 
/**
 * Yellow, green, red and blue: the computer's level, or null for a person.
 */
players: [CardsLevel | null, CardsLevel | null, CardsLevel | null, CardsLevel | null], partnersShow: boolean, 
/**
 * The computers hardly pause between their moves.
 */
quick: boolean, 
/**
 * In the same order. Only those of people count.
 */
names?: [string | null, string | null, string | null, string | null], };

export type CardsOutcome = { 
/**
 * `None` for a draw.
 */
winner: CardsTeam | null, reason: CardsEnding, 
/**
 * Who was mated, or who resigned.
 */
loser: CardsSeat | null, };

export type CardsPerTeam<T> = { light: T, dark: T, };

export type CardsPiece = { seat: CardsSeat, role: Role, };

export type CardsPosition = { 
/**
 * Squares and what stands on them. A list, so that a square named twice is noticed.
 */
board: Record<string, string>, turn: CardsSeat, tokens: CardsPerTeam<number>, };

export type CardsPurpose = { "type": "likely-mate" } | { "type": "captures", piece: CardsPiece, } | { "type": "escapes-check" } | { "type": "rescues-partner" } | { "type": "returns", piece: CardsPiece, } | { "type": "checks", seat: CardsSeat, } | { "type": "saves", piece: CardsPiece, } | { "type": "attacks", piece: CardsPiece, } | { "type": "shelters-king" } | { "type": "gains-space" } | { "type": "waits" };

export type CardsRefusal = { "key": "no-person-seated" } | { "key": "played-online" } | { "key": "computers-seat" } | { "key": "not-the-guided-move" } | { "key": "no-adviser" } | { "key": "not-your-computer" } | { "key": "no-listener" } | { "key": "undo-needs-one-person" } | { "key": "no-move-to-take-back" };

export type CardsRemark = { seat: CardsSeat, 
/**
 * `None` if it followed.
 */
objection: CardsObjection | null, };

export type CardsReplay = { names: [string | null, string | null, string | null, string | null], 
/**
 * The seat of this device's player, if there is just one.
 */
own: CardsSeat | null, 
/**
 * The start, and then the table after each turn.
 */
frames: Array<CardsView>, };

export type CardsSeat = "yellow" | "green" | "red" | "blue";

export type CardsSeen = { id: number, revision: number, };

export type CardsSlot = number;

export type CardsSuggestion = { move: string, id: number, revision: number, };

export type CardsTableView = { id: number, revision: number, 
/**
 * Rises with every view, so that a reply which an event has overtaken can be told.
 */
sequence: number, view: CardsView, players: [CardsLevel | null, CardsLevel | null, CardsLevel | null, CardsLevel | null], names: [string | null, string | null, string | null, string | null], 
/**
 * Nobody is left to move here, so the game can only be replayed.
 */
over: boolean, 
/**
 * The person whom the board faces.
 */
facing: CardsSeat, 
/**
 * The person who has to move, or to suggest a move, has not yet taken the device.
 */
covered: boolean, 
/**
 * `None` where undo is not offered at all.
 */
canUndo: boolean | null, waiting: Array<CardsSeat>, 
/**
 * While a computer waits for a suggestion: the moves that the board allows it, whatever its cards.
 */
suggestions: Array<CardsChoice> | null, remark: CardsRemark | null, 
/**
 * In the guided game, how far it has come.
 */
lesson: CardsLesson | null, };

export type CardsTeam = "light" | "dark";

export type CardsTip = { move: string, role: Role | null, purpose: CardsPurpose, 
/**
 * The card that the move needs from a hand that the adviser cannot see.
 */
needs: CardsCard | null, };

export type CardsTurn = { seat: CardsSeat, move: string, 
/**
 * `None` for a pass.
 */
role: Role | null, captured: CardsPiece | null, card: CardsCard, slot: CardsSlot, };

export type CardsView = { 
/**
 * Whose view this is. An onlooker has no seat and sees no hand.
 */
seat: CardsSeat | null, position: CardsPosition, captured: Array<CardsPiece>, 
/**
 * Every king that is in check, whoever's turn it is.
 */
checks: Array<CardsCheck>, hand: [CardsCard, CardsCard] | null, 
/**
 * Only when partners show their cards.
 */
partnerHand: [CardsCard, CardsCard] | null, common: [CardsCard, CardsCard, CardsCard, CardsCard, CardsCard], 
/**
 * The kinds of piece that the seat has a card for.
 */
paid: Array<Role>, deckSize: number, 
/**
 * Since the last shuffle, oldest first.
 */
discards: Array<CardsCard>, turnsPlayed: number, 
/**
 * Turns since the last capture or re-entry.
 */
quietTurns: number, 
/**
 * The last round of turns, oldest first.
 */
recent: Array<CardsTurn>, 
/**
 * The seat's legal moves. There are none unless it is the seat's turn.
 */
choices: Array<CardsChoice>, drawOffer: CardsSeat | null, outcome: CardsOutcome | null, 
/**
 * After a mate, what would have answered it with other cards or a token.
 */
missedDefences: Array<CardsMissedDefence>, };

export type CardsWaitRequest = { 
/**
 * The computer partner that is to wait for a suggestion on its next turn, or no longer.
 */
seat: CardsSeat, wait: boolean, id: number, revision: number, };

export type Castling = { short: boolean, long: boolean, };

export type CoreRefusal = { "key": "unknown-command", name: string, } | { "key": "bad-request", cause: RefusalFact, } | { "key": "request-too-large", megabytes: number, } | { "key": "game-moved-on" } | { "key": "not-allowed", cause: RefusalFact, } | { "key": "position-unusable", cause: RefusalFact, } | { "key": "internal-fault", cause: RefusalFact, } | { "key": "data-damaged", cause: RefusalFact, } | { "key": "damaged-data-in-use" } | { "key": "data-busy" } | { "key": "disk-full" } | { "key": "folder-read-only" } | { "key": "folder-not-created", folder: string, cause: RefusalFact, } | { "key": "storage-failed", cause: RefusalFact, } | { "key": "data-too-new" };

export type Count = { kind: CountKind, side: Side, value: number, limit: number, };

export type CountKind = "board" | "lone-king";

export type Declaration = "start-count" | "stop-count" | "accept-count" | "offer-draw" | "accept-draw" | "decline-draw" | "resign";

export type EditorDraft = { variant: Variant, fen: string, };

export type EditorDrafts = { latest: Variant | null, chess: string | null, makruk: string | null, };

export type ExerciseItem = { key: string, variant: Variant, theme: PracticeTheme, goal: PracticeGoal, fen: string, side: Side, done: boolean, };

export type ExerciseRef = { key: string, };

export type ExerciseStatus = { key: string, theme: PracticeTheme, 
/**
 * Its place in the theme, from 1.
 */
number: number, total: number, goal: PracticeGoal, reached: boolean, 
/**
 * The key of the position that follows in this game.
 */
next: string | null, };

export type Fault = { code: RefusalCode, message: string, reason: AnyReason, };

export type FlipRequest = { 
/**
 * The UI's name for it, such as `game/12`.
 */
board: string, flipped: boolean, };

export type GameClock = { 
/**
 * Milliseconds, at the moment when the view was made.
 */
left: PerSide<number>, running: Side | null, };

export type GameHistoryEntry = { side: Side, number: number, 
/**
 * With no declaration either, the entry is a null move.
 */
played: MoveText | null, declaration: Declaration | null, 
/**
 * The position after the entry, and the square of a king that is in check there.
 */
fen: string, check: string | null, 
/**
 * What the move took, and then the count and the lead as they stood after it.
 */
taken: Piece | null, count: Count | null, lead: number, 
/**
 * If that very position has a name.
 */
opening?: Opening, };

export type GameKind = "chess" | "makruk" | "cards";

export type GameMode = "computer" | "local" | "online" | "imported" | "practice";

export type GamePhase = "opening" | "middlegame" | "endgame";

export type GameResult = "1-0" | "0-1" | "1/2-1/2" | "*";

export type GameSummary = { id: number, createdAt: number, updatedAt: number, kind: GameKind, mode: GameMode, 
/**
 * The computer's level, if it plays.
 */
level: number | null, 
/**
 * The side of this device's player, if there is just one.
 */
side: Side | null, white: string | null, black: string | null, 
/**
 * `None` while the game is in progress.
 */
result: GameResult | null, reason: Reason | null, plies: number, 
/**
 * The latest position: a FEN, or for card chess a list such as `yKb1 gQf8`.
 */
picture: string, };

export type GameTimeControl = { initialSeconds: number, incrementSeconds: number, };

export type GameView = { variant: Variant, startFen: string, startCount: Count | null, history: Array<GameHistoryEntry>, fen: string, turn: Side, check: string | null, legal: Array<LegalMove>, 
/**
 * In chess, the moves that the waiting side may queue, without their promotions.
 */
premoves: Array<string>, declarations: PerSide<Array<Declaration>>, drawOffer: Side | null, count: Count | null, 
/**
 * The moves in which the chaser can still mate.
 */
chaserMovesLeft: number | null, 
/**
 * What each side has taken, the most valuable first.
 */
captured: PerSide<Array<Piece>>, 
/**
 * White's material less Black's, in hundredths of a pawn.
 */
lead: number, outcome: Outcome | null, };

export type GamesRefusal = { "key": "no-such-game" } | { "key": "game-unreadable", cause: RefusalFact, } | { "key": "stored-action-illegal", action: string, cause: RefusalFact, } | { "key": "game-is-card-chess" } | { "key": "typed-move-refused", text: string, cause: RefusalFact, } | { "key": "not-a-move", text: string, } | { "key": "name-too-long", most: number, };

export type Hint = { 
/**
 * To be said before the move.
 */
declaration: Declaration | null, played: MoveText, reason: HintReason | null, 
/**
 * How it wins material, if that is the reason.
 */
point: TacticPoint | null, 
/**
 * What else it does, and the opening that it leads to.
 */
aim: MoveAim | null, opening: Opening | null, };

export type HintReason = { "kind": "mates", moves: number, } | { "kind": "beats-count", moves: number, } | { "kind": "outlasts-count" } | { "kind": "wins-material" } | { "kind": "saves-piece", piece: Piece, };

export type InProgressRequest = { all?: boolean, };

export type Language = "en" | "th" | "fil" | "es" | "hi" | "hr";

export type LegalMove = { promotion: Role | null, 
/**
 * The position after the move, for its preview.
 */
fen: string, 
/**
 * It mates, but only draws, because the mover is counting.
 */
mateOnlyDraws: boolean, uci: string, san: string, 
/**
 * For Makruk only.
 */
thai: string | null, };

export type LibraryAnalysis = { variant: Variant, start: string, 
/**
 * Becomes the game itself.
 */
actions: Array<string>, notes: Array<LibraryNote>, };

export type LibraryChanged = Record<string, never>;

export type LibraryClaim = { names: Array<string>, isOwn: boolean, };

export type LibraryDeletion = { games: number, 
/**
 * The time on the games that this deletion marked, and on no others.
 */
stamp: number, };

export type LibraryEntry = { 
/**
 * From the tags of an imported game, like the date.
 */
event: string | null, date: string | null, opening: string | null, coached: boolean, id: number, createdAt: number, updatedAt: number, kind: GameKind, mode: GameMode, 
/**
 * The computer's level, if it plays.
 */
level: number | null, 
/**
 * The side of this device's player, if there is just one.
 */
side: Side | null, white: string | null, black: string | null, 
/**
 * `None` while the game is in progress.
 */
result: GameResult | null, reason: Reason | null, plies: number, 
/**
 * The latest position: a FEN, or for card chess a list such as `yKb1 gQf8`.
 */
picture: string, };

export type LibraryExport = { pgn: string, games: number, 
/**
 * Card chess, which PGN cannot hold, and any game whose record is damaged.
 */
leftOut: number, };

export type LibraryFilter = { id?: number, kind?: GameKind, mode?: GameMode, level?: number, side?: Side, outcome?: LibraryOutcome, 
/**
 * Words that must each be in a player's name, the event's, the opening's, or the game's title.
 */
search?: string, 
/**
 * The titles on the screen, for the search. By default they are the English ones.
 */
titles?: LibraryTitles, 
/**
 * The opening's name, up to any colon.
 */
opening?: string, 
/**
 * Deleted games, in place of the others.
 */
deleted?: boolean, };

export type LibraryGameId = { id: number, };

export type LibraryImportChunk = { id: number, base64: string, };

export type LibraryImportEncoding = { name: string, sample: string, };

export type LibraryImportEnd = { id: number, cancelled: boolean, };

export type LibraryImportOptions = { 
/**
 * The language on the screen, which hints at the encoding. By default, the one in the settings.
 */
language?: Language, 
/**
 * The encoding of whatever is not UTF-8, in place of a guess.
 */
encoding?: string, 
/**
 * The last import was this same file, misread. The games that it added make way.
 */
again?: boolean, };

export type LibraryImportProblem = { game: number, line: number, atMove: string | null, cause: string, reason: RulesCause, };

export type LibraryImportReport = { added: number, 
/**
 * Already in the library.
 */
known: number, bad: number, 
/**
 * What is wrong with the first few bad games.
 */
problems: Array<LibraryImportProblem>, 
/**
 * Why the import stopped early. What was added before that stays.
 */
failure: string | null, failureReason: AnyReason | null, firstGame: number | null, 
/**
 * Set when the text was a FEN, and not PGN.
 */
position: LibraryPosition | null, 
/**
 * What games that were not in UTF-8 were taken to be in.
 */
encodings: Array<LibraryImportEncoding>, 
/**
 * The file is a backup, which is restored and not imported.
 */
isBackup: boolean, 
/**
 * Those of whom to ask "Which player are you?". There are none if that is known.
 */
players: Array<LibraryPlayer>, };

export type LibraryLevelResults = { kind: GameKind, level: number, won: number, drawn: number, lost: number, };

export type LibraryLine = { id: number, line: Array<string>, };

export type LibraryNote = { 
/**
 * The actions from the game's start.
 */
line: Array<string>, 
/**
 * On its last move. An empty one takes the player's comment away.
 */
comment?: string, };

export type LibraryNotes = { id: number, notes: Array<LibraryNote>, };

export type LibraryOutcome = "won" | "lost" | "drawn" | "white-won" | "black-won" | "in-progress";

export type LibraryPage = { 
/**
 * How many games the filter lets through.
 */
total: number, games: Array<LibraryEntry>, };

export type LibraryPageRequest = { filter: LibraryFilter, offset: number, limit: number, };

export type LibraryPlayer = { name: string, games: number, isOwn: boolean, };

export type LibraryPosition = { variant: Variant, fen: string, };

export type LibraryRefusal = { "key": "unknown-encoding", text: string, } | { "key": "nothing-imported", cause: RefusalFact, } | { "key": "import-is-backup" } | { "key": "import-replaced" } | { "key": "variation-has-no-place" } | { "key": "too-many-notes", lines: number, plies: number, } | { "key": "comment-too-long", most: number, };

export type LibraryTally = { games: number, 
/**
 * As in `LibraryExport`.
 */
leftOut: number, };

export type LibraryTitles = { 
/**
 * With `#` for the level.
 */
computer: string, 
/**
 * More words for a level of chess or Makruk, such as its opponent's name.
 */
opponents?: { [key in string]: string }, cardLevels: Array<string>, 
/**
 * By mode.
 */
untitled: { [key in string]: string }, };

export type MakrukPieces = "thai" | "chess-shaped";

export type MakrukSetUp = "ma-thiam" | "ma-phuk" | "left-ma" | "both-ma";

export type MemoryAdvice = "begin" | "stay" | "more-pieces" | "less-time" | "more-time" | "fewer-pieces";

export type MemoryBand = "perfect" | "excellent" | "strong" | "good" | "fair" | "low";

export type MemoryBest = { level: MemoryLevel, correct: number, wrong: number, total: number, viewMs: number, solveMs: number, };

export type MemoryChoices = { variant: Variant, setting: MemorySetting, };

export type MemoryClimb = { variant: Variant, next: number, 
/**
 * The most in a perfect round.
 */
highest: number | null, };

export type MemoryComparison = { isRecord: boolean, 
/**
 * From the record, or for the record from the next best. Null if there is no other round, or they tie.
 */
gap: MemoryGap | null, };

export type MemoryCursor = { 
/**
 * The `next` of the previous reply, or null for the first.
 */
before: number | null, };

export type MemoryDrill = "real" | "climb" | "second-try";

export type MemoryExportPart = { text: string, next: number | null, };

export type MemoryFigure = "correct" | "wrong" | "view" | "solve";

export type MemoryGap = { figure: MemoryFigure, size: number, };

export type MemoryGlance = { 
/**
 * In days.
 */
streak: number, best: MemoryBest | null, dailyDone: boolean, };

export type MemoryHistory = { rounds: Array<MemoryRound>, 
/**
 * Null after the oldest round.
 */
next: number | null, };

export type MemoryLeaderboard = { level: MemoryLevel, page: number, pages: number, 
/**
 * The rank of the first of `rounds`.
 */
firstRank: number, rounds: Array<MemoryRound>, highlight: number | null, };

export type MemoryLeaderboardRequest = { level: MemoryLevel, 
/**
 * From 1. Left out, it is the page that `round` is on, or else the first.
 */
page?: number, 
/**
 * The round to highlight. Left out, it is the level's latest.
 */
round?: number, 
/**
 * Left out, it is all time. Ranks are then those within the period.
 */
period?: MemoryPeriod, };

export type MemoryLevel = "easy" | "medium" | "hard" | "grandmaster";

export type MemoryLevelProgress = { level: MemoryLevel, best: MemoryRound | null, 
/**
 * The oldest first.
 */
latest: Array<MemoryRound>, };

export type MemoryMeasureRequest = { variant: Variant, fen: string, };

export type MemoryMisses = { variant: Variant, rounds: number, squares: { [key in string]: MemoryTally }, 
/**
 * A flipped Bia counts as the Met that it moves like.
 */
kinds: Array<[Role, MemoryTally]>, };

export type MemoryNextSetting = { 
/**
 * Where a chess round with that setting is ranked.
 */
level: MemoryLevel | null, setting: MemorySetting, advice: MemoryAdvice, };

export type MemoryOverview = { choices: MemoryChoices, suggestion: MemoryNextSetting, streak: MemoryStreak, 
/**
 * Today's attempt at the daily position.
 */
daily: MemoryRound | null, 
/**
 * The kind of round that is in progress.
 */
unfinished: MemorySource | null, climbs: Array<MemoryClimb>, };

export type MemoryPeriod = "today" | "week";

export type MemoryPlaceRequest = { uid: string, square: string, 
/**
 * Null empties the square.
 */
piece: Piece | null, };

export type MemoryProgress = { rounds: number, streak: MemoryStreak, suggestion: MemoryNextSetting, 
/**
 * The game last dealt, in which to try the suggestion.
 */
variant: Variant, levels: Array<MemoryLevelProgress>, 
/**
 * For each game among the latest rounds.
 */
misses: Array<MemoryMisses>, 
/**
 * The best dealt round at each count of each game.
 */
records: Array<MemoryRound>, climbs: Array<MemoryClimb>, };

export type MemoryRefusal = { "key": "not-a-square", text: string, } | { "key": "still-on-show" } | { "key": "no-such-round" } | { "key": "nothing-missed" } | { "key": "daily-done" };

export type MemoryResult = { round: MemoryRound, band: MemoryBand, extra: number, 
/**
 * Squares.
 */
correct: Array<string>, wrong: Array<string>, missed: Array<string>, standing: MemoryStanding, personalBest: boolean, 
/**
 * Set if this is the latest round, and another setting would now suit better.
 */
suggestion: MemoryNextSetting | null, 
/**
 * With the record at this count, if the round could be one.
 */
comparison: MemoryComparison | null, 
/**
 * After a round of the climb, where that stands now.
 */
climb: MemoryClimb | null, };

export type MemoryResultRequest = { id: number, };

export type MemoryRound = { id: number, source: MemorySource, variant: Variant, 
/**
 * Null unless the round is ranked.
 */
level: MemoryLevel | null, setting: MemorySetting, target: string, answer: string, correct: number, wrong: number, accuracy: number, viewMs: number | null, solveMs: number | null, finishedAt: number, 
/**
 * The day that the round counts for: the player's date when it began, in days since 1970.
 */
day: number, drill: MemoryDrill | null, 
/**
 * In a second try, the pieces that stayed on the board.
 */
given: string | null, };

export type MemoryRoundRef = { uid: string, };

export type MemoryRoundView = { uid: string, source: MemorySource, variant: Variant, setting: MemorySetting, 
/**
 * Where the round will be ranked.
 */
level: MemoryLevel | null, stage: MemoryStage, 
/**
 * The original until the viewing ends, and from then on only the answer.
 */
board: string, viewLeftMs: number, solveMs: number | null, resumed: boolean, drill: MemoryDrill | null, 
/**
 * Pieces that stay beside those of `board` throughout.
 */
given: string | null, };

export type MemoryRules = { levels: Array<[MemoryLevel, MemorySetting]>, pieces: { start: number, end: number, }, seconds: { start: number, end: number, }, extraPenalty: number, 
/**
 * Each with its least accuracy, the best first.
 */
bands: Array<[MemoryBand, number]>, daily: MemorySetting, };

export type MemorySetting = { pieces: number, seconds: number, };

export type MemorySource = "dealt" | "daily" | "position";

export type MemoryStage = "ready" | "view" | "rebuild";

export type MemoryStanding = { "kind": "ranked", level: MemoryLevel, rank: number, total: number, } | { "kind": "daily" } | { "kind": "position" } | { "kind": "makruk" } | { "kind": "custom" } | { "kind": "interrupted" };

export type MemoryStartRequest = { "source": "dealt", variant: Variant, setting: MemorySetting, } | { "source": "daily" } | { "source": "position", variant: Variant, fen: string, seconds: number, };

export type MemoryStreak = { 
/**
 * A streak that reached yesterday stands until today is over.
 */
current: number, longest: number, playedToday: boolean, 
/**
 * The seven days up to today, and whether each has a round.
 */
week: [[number, boolean], [number, boolean], [number, boolean], [number, boolean], [number, boolean], [number, boolean], [number, boolean]], };

export type MemoryTally = { shown: number, missed: number, };

export type MemoryTrainRequest = { "drill": "real", variant: Variant, setting: MemorySetting, } | { "drill": "climb", variant: Variant, } | { "drill": "second-try", id: number, };

export type MoveAim = { "kind": "mates" } | { "kind": "stops-mate" } | { "kind": "promotes" } | { "kind": "takes", piece: Piece, } | { "kind": "escapes-check" } | { "kind": "saves", piece: Piece, } | { "kind": "threatens-mate" } | { "kind": "confines", squares: number, } | { "kind": "checks" } | { "kind": "threatens", piece: Piece, } | { "kind": "castles" } | { "kind": "develops", piece: Piece, } | { "kind": "takes-centre" } | { "kind": "pushes-passed-pawn" } | { "kind": "takes-open-file" } | { "kind": "brings-king" };

export type MoveFault = { "kind": "allows", point: TacticPoint, } | { "kind": "misses", point: TacticPoint, } | { "kind": "stalemates" } | { "kind": "lets-count-run-out" } | { "kind": "mates-while-counting" };

export type MoveText = { uci: string, san: string, 
/**
 * For Makruk only.
 */
thai: string | null, };

export type NoArgs = Record<string, never>;

export type Notation = "san" | "thai";

export type OnlineAnswer = { reply: RoomsReply, 
/**
 * One for each room or game in the reply, and none from a server of revision 0.
 */
terms: Array<RoomsTerms>, } | { refusal: RoomsRefusal, };

export type OnlineAsk = { request: RoomsRequest, };

export type OnlineBoard = { id: RoomsGameId, side: Side, nextSeq: number, game: GameView, 
/**
 * What the server would take from the player, which past its limit is less than the rules allow.
 */
declarations: Array<Declaration>, clock: GameClock | null, ending: RoomsEnding | null, };

export type OnlineCards = { id: RoomsGameId, nextSeq: number, view: CardsView, 
/**
 * What the player may suggest: the partner's moves if it were their turn now, whatever their cards.
 */
partnerChoices: Array<CardsChoice>, 
/**
 * The partner's suggestion to the player, for as long as the board allows it.
 */
suggestion: CardsChoice | null, 
/**
 * The player's suggestion to the partner, likewise.
 */
suggested: CardsChoice | null, };

export type OnlineConnect = { address: string, };

export type OnlineDeed = { "move": string } | { "declare": Declaration } | { "cards": CardsAction };

export type OnlineDestination = { address: string, room: string | null, 
/**
 * The address is that of the server in use, which may be the one on this device.
 */
current: boolean, };

export type OnlineDisconnect = { 
/**
 * The player walks away from a room that cannot be reached, and wants no reminder of it.
 */
forgetSeat?: boolean, };

export type OnlineLinkText = { text: string, };

export type OnlineNews = { "type": "lobby-changed" } | { "type": "refused", refusal: RoomsRefusal, } | { "type": "saved", id: number, kind: GameKind, } | { "type": "said", seat: number, phrase: RoomsPhrase, };

export type OnlinePending = { game: RoomsGameId, seq: number, deed: OnlineDeed, };

export type OnlineReaddress = { address: string, 
/**
 * An address or a link.
 */
to: string, };

export type OnlineRefusal = { "key": "not-an-address", text: string, } | { "key": "link-cut-short" } | { "key": "needs-tls", address: string, } | { "key": "address-taken" } | { "key": "server-in-use" } | { "key": "cannot-host", cause: RefusalFact, } | { "key": "not-connected" } | { "key": "still-sending" } | { "key": "engine-off" } | { "key": "game-watched" };

export type OnlineServer = { 
/**
 * `None` for the server on this device.
 */
address: string | null, nickname: string | null, 
/**
 * The player was in a room there when last connected.
 */
seated: boolean, 
/**
 * The server's, of the protocol, when last connected.
 */
revision: number | null, };

export type OnlineServerReason = { "key": "server-explained", cause: RoomsReason, detail: string, } | RoomsReason;

export type OnlineServerRef = { address: string, };

export type OnlineSession = { 
/**
 * `None` while this device hosts.
 */
address: string | null, 
/**
 * The port on which this device hosts.
 */
hostPort: number | null, encrypted: boolean, status: OnlineStatus, trouble: OnlineTrouble | null, 
/**
 * The server's, of the protocol. With 0 it has no quick games, challenges, options, watching or phrases.
 */
serverRevision: number, 
/**
 * When online without one, a nickname or a recovery code comes next.
 */
account: RoomsPlayer | null, contacts: Array<RoomsPlayer>, invitations: Array<RoomsListing>, 
/**
 * One for each invitation, and none from a server of revision 0.
 */
invitationTerms: Array<RoomsTerms>, room: RoomsRoom | null, terms: RoomsTerms | null, turnLimit: RoomsTurnLimit | null, exit: RoomsRoomExit | null, table: OnlineTable | null, 
/**
 * The player has acted, and the server has not answered yet.
 */
sending: boolean, 
/**
 * The server cannot store that action for now.
 */
stalled: boolean, 
/**
 * The game on the table, once it is over and in the library.
 */
libraryId: number | null, seek: RoomsPool | null, watched: OnlineWatched | null, };

export type OnlineShare = { address: string, link: string, 
/**
 * Rows of `#` for dark and `.` for light, without the margin.
 */
qr: Array<string>, };

export type OnlineShareRequest = { 
/**
 * The code of the room to which the link should lead.
 */
room: string | null, 
/**
 * Asks for a link that opens in a browser, where there can be one.
 */
web?: boolean, 
/**
 * A web app for such a link to go through, if the server has none of its own.
 */
page?: string, };

export type OnlineStatus = "connecting" | "online" | "reconnecting" | "failed";

export type OnlineTable = { "type": "board", board: OnlineBoard, } | { "type": "cards", cards: OnlineCards, };

export type OnlineTrouble = "unreachable" | "local-network-denied" | "not-a-server" | "insecure" | "wrong-version" | "replaced" | "server-full" | "server-stopped" | "storage" | "banned";

export type OnlineView = { 
/**
 * Views arrive both as replies and as events. The one with the higher revision is the later.
 */
revision: number, 
/**
 * `None` until the player asks for a connection.
 */
session: OnlineSession | null, };

export type OnlineWatched = { about: RoomsOpenGame, board: OnlineBoard, 
/**
 * For the analysis board, and so empty until the game is over.
 */
actions: Array<string>, };

export type Opening = { eco: string, 
/**
 * `Family: Variation, Subvariation`, in English.
 */
name: string, };

export type OpponentStyle = "balanced" | "attacking" | "solid" | "trading";

export type OutboxContents = { "type": "backup" } | { "type": "game", id: number, } | { "type": "games", filter: LibraryFilter, } | { "type": "memory-history" } | { "type": "picture", base64: string, } | { "type": "text", text: string, };

export type OutboxFile = { 
/**
 * The name that the player is offered, such as `chatur-games.pgn`.
 */
name: string, contents: OutboxContents, };

export type Outcome = { 
/**
 * `None` for a draw.
 */
winner: Side | null, reason: Reason, };

export type OwnRating = { value: number, isProvisional: boolean, 
/**
 * As it stood after each of the latest results, the earliest first.
 */
history: Array<number>, };

export type OwnResults = { won: number, drawn: number, lost: number, };

export type PerSide<T> = { white: T, black: T, };

export type Piece = { side: Side, role: Role, 
/**
 * A flipped Bia, which moves as a Met but is never drawn as one. Always false in chess.
 */
promoted: boolean, };

export type PlayChange = { 
/**
 * Asks for a reply that leaves out the history that was seen, and so does not grow with the game.
 */
brief?: boolean, id: number, revision: number, };

export type PlayCheckRequest = { uci: string, id: number, revision: number, };

export type PlayChoices = { last: PlayOptions, topLevel: number, 
/**
 * Of the levels from 1 to the top one.
 */
suggestedLevel: number | null, 
/**
 * The weakest first, with those between two levels.
 */
opponents: Array<PlayOpponent>, 
/**
 * The level of the one that is nearest to the player's rating.
 */
suggestedOpponent: number | null, };

export type PlayChoicesRequest = { variant: Variant, };

export type PlayCoach = "on" | "off" | "usual";

export type PlayDeclareRequest = { side: Side, declaration: Declaration, 
/**
 * Asks for a reply that leaves out the history that was seen, and so does not grow with the game.
 */
brief?: boolean, id: number, revision: number, };

export type PlayGameRef = { id: number, };

export type PlayMoveRequest = { uci: string, 
/**
 * Asks for a reply that leaves out the history that was seen, and so does not grow with the game.
 */
brief?: boolean, id: number, revision: number, };

export type PlayNewGame = { variant: Variant, 
/**
 * The position to start from, in place of the usual one.
 */
fen?: string, twoPeople: boolean, level: number, 
/**
 * `None` draws lots.
 */
side: Side | null, timeControl: GameTimeControl | null, 
/**
 * Left out, there is none.
 */
coach?: PlayCoach, odds?: PlayOdds, 
/**
 * Of two people. Either may be blank.
 */
names?: PerSide<string>, };

export type PlayNextOpponent = { level: number, rating: number, };

export type PlayOdds = { pieces: PlayOddsPieces, 
/**
 * Who gives them when two people play. Otherwise the computer does.
 */
side: Side, };

export type PlayOddsPieces = "knight" | "rook" | "queen" | "rooks";

export type PlayOpponent = { level: number, rating: number, style: OpponentStyle, isUsuallyCoached: boolean, };

export type PlayOptions = { twoPeople: boolean, level: number, 
/**
 * `None` draws lots.
 */
side: Side | null, timeControl: GameTimeControl | null, 
/**
 * Left out, there is none.
 */
coach?: PlayCoach, odds?: PlayOdds, 
/**
 * Of two people. Either may be blank.
 */
names?: PerSide<string>, };

export type PlayPauseRequest = { paused: boolean, 
/**
 * Asks for a reply that leaves out the history that was seen, and so does not grow with the game.
 */
brief?: boolean, id: number, revision: number, };

export type PlayRatingChange = { value: number, change: number, isProvisional: boolean, };

export type PlayRefusal = { "key": "level-out-of-range", most: number, } | { "key": "clock-out-of-range", least: number, most: number, increment: number, } | { "key": "start-is-over" } | { "key": "not-played-here" } | { "key": "computers-side", side: RulesTerm, } | { "key": "nothing-to-undo" } | { "key": "nothing-to-redo" } | { "key": "no-hint" };

export type PlayRematch = { id: number, 
/**
 * Another of the computer's levels, which becomes the remembered one.
 */
level?: number, };

export type PlayResult = { 
/**
 * Null unless the game was rated.
 */
rating: PlayRatingChange | null, nextOpponent: PlayNextOpponent | null, 
/**
 * Whether a rematch would.
 */
swapsSides: boolean, };

export type PlaySeen = { id: number, revision: number, };

export type PlaySince = { revision: number, kept: number, };

export type PlayView = { id: number, revision: number, mode: GameMode, 
/**
 * The player's side and the computer's level. Neither is set when two people play.
 */
side: Side | null, level: number | null, 
/**
 * That level's, in this game.
 */
rating: number | null, game: GameView, 
/**
 * Only in a brief view, whose `game.history` lacks its start.
 */
since?: PlaySince, clock: GameClock | null, canUndo: boolean, canRedo: boolean, exercise: ExerciseStatus | null, coached: boolean, 
/**
 * In a coached game, the moves with which the other side would mate or win a piece.
 */
threats: Array<string>, 
/**
 * Of two people, if they gave any.
 */
names: PerSide<string | null>, 
/**
 * Their half points, over this game and those that it is a rematch of.
 */
score: PerSide<number> | null, paused: boolean, };

export type PlayWarning = { why: MoveFault | null, 
/**
 * The best answer to the move.
 */
reply: MoveText | null, };

export type PositionCheck = { fen: string, turn: Side, castling: PerSide<Castling>, 
/**
 * Why the position is impossible, in English and as a reason.
 */
problem: string | null, reason: RulesCause | null, 
/**
 * Set if a game from here would be over at once.
 */
outcome: Outcome | null, };

export type PositionRequest = { variant: Variant, 
/**
 * Left out, it is the starting position.
 */
fen?: string, };

export type PracticeGoal = "mate" | "draw";

export type PracticeLesson = { variant: Variant, name: string, };

export type PracticeList = { exercises: Array<ExerciseItem>, 
/**
 * The completed lessons of each game's course.
 */
lessons: Array<PracticeLesson>, };

export type PracticeRefusal = { "key": "no-such-exercise" };

export type PracticeSolution = { exercise: ExerciseStatus | null, game: GameView, 
/**
 * What each entry of the history does, if it is a move of the player's side.
 */
aims: Array<MoveAim | null>, };

export type PracticeTheme = "two-ruea" | "one-ruea" | "khon-and-bia" | "three-bia" | "ma-and-met" | "lone-king" | "board-count" | "mate-in-one" | "mate-in-two" | "basic-mates" | "pawn-endings" | "saving-draws";

export type ProgressRequest = { variant: Variant, };

export type ProgressSide = { all: OwnResults, 
/**
 * The families most often played.
 */
openings: Array<[string, OwnResults]>, };

export type ProgressStep = { accuracy: number, blunders: number, };

export type ProgressView = { 
/**
 * Against the computer.
 */
rating: OwnRating, suggestedOpponent: number | null, puzzleRating: OwnRating, sides: PerSide<ProgressSide>, reviewed: number, unreviewed: number, 
/**
 * The earliest first.
 */
steps: Array<ProgressStep>, 
/**
 * Each with its share of what was lost at turning points, in percent, the largest first.
 */
phases: Array<[GamePhase, number]>, themes: Array<[TacticTheme, number]>, };

export type PuzzleAnswer = { id: string, mode: PuzzleMode, 
/**
 * The solver's own so far. All but the last must have been right.
 */
moves: Array<string>, 
/**
 * Asked for in place of another move. It counts as a miss.
 */
help?: PuzzleHelp, };

export type PuzzleDaily = { fen: string, side: Side, 
/**
 * At the first try. `None` until there has been one.
 */
isSolved: boolean | null, };

export type PuzzleGame = { variant: Variant, };

export type PuzzleHelp = "hint" | "solution";

export type PuzzleId = { id: string, };

export type PuzzleMarking = { verdict: PuzzleVerdict, 
/**
 * After each move that is now to be seen: the solver's, and its answer, refutation or solution.
 */
views: Array<GameView>, 
/**
 * Unless the verdict is `right`.
 */
score: PuzzleScore | null, };

export type PuzzleMode = "rated" | "daily" | "run";

export type PuzzleOverview = { rating: OwnRating, total: number, tried: number, solved: number, daily: PuzzleDaily, run: PuzzleRun, themes: Array<PuzzleThemeResults>, };

export type PuzzleRefusal = { "key": "no-such-puzzle" } | { "key": "puzzles-not-loaded" };

export type PuzzleRequest = { variant: Variant, mode: PuzzleMode, 
/**
 * For a rated puzzle.
 */
topic?: PuzzleTopic, };

export type PuzzleRun = { 
/**
 * The puzzles solved in it.
 */
length: number, 
/**
 * Of all the other runs.
 */
best: number, };

export type PuzzleScore = { themes: Array<TacticTheme>, 
/**
 * An estimate.
 */
rating: number, ownRating: number, run: PuzzleRun | null, dueAt: number | null, };

export type PuzzleStrength = "strong" | "weak";

export type PuzzleTask = { id: string, view: GameView, 
/**
 * The move that led to it.
 */
last: string, ownRating: number, run: PuzzleRun | null, };

export type PuzzleThemeResults = { theme: TacticTheme, total: number, tried: number, solved: number, strength: PuzzleStrength | null, };

export type PuzzleTopic = TacticTheme | GamePhase;

export type PuzzleVerdict = { "kind": "right" } | { "kind": "solved" } | { "kind": "wrong", reply: MoveText | null, why: MoveFault | null, } | { "kind": "hint", square: string, } | { "kind": "shown" };

export type Reason = "checkmate" | "resignation" | "stalemate" | "repetition" | "agreement" | "fifty-moves" | "insufficient-material" | "bare-kings" | "count-limit" | "count-accepted" | "mate-while-counting" | "timeout" | "abandonment";

export type RefusalCode = "address-taken" | "bad-address" | "bad-file" | "bad-options" | "bad-position" | "bad-request" | "busy" | "cannot-host" | "daily-done" | "damaged" | "disk-full" | "illegal" | "in-progress" | "in-use" | "internal" | "newer-version" | "not-found" | "not-reviewed" | "offline" | "online-game" | "read-only" | "sending" | "stale" | "storage" | "unknown-command" | "wrong-game";

export type RefusalFact = RulesCause | RoomsHostingReason | string;

export type Resume = { path: string | null, };

export type ReviewAllRequest = { variant: Variant, };

export type ReviewAllStatus = { work: ReviewAllWork | null, };

export type ReviewAllWork = { variant: Variant, done: number, left: number, };

export type ReviewAnswer = { id: number, 
/**
 * `None` gives up.
 */
played: string | null, 
/**
 * What the player said before the move.
 */
declaration?: Declaration, };

export type ReviewBranch = { played: MoveText, 
/**
 * The name of the position that it makes, or else the next name on its way.
 */
opening: Opening | null, own: OwnResults | null, };

export type ReviewBranches = { 
/**
 * The player's most frequent first, and then those with the most named lines.
 */
moves: Array<ReviewBranch>, 
/**
 * For Makruk.
 */
setUps: Array<[MakrukSetUp, Array<MoveText>]>, };

export type ReviewDue = { due: number, total: number, 
/**
 * When the next one that is not due yet will be.
 */
nextAt: number | null, };

export type ReviewEvaluation = { score: ReviewScore, 
/**
 * White's share of the bar and the graph, from 0 to 100.
 */
white: number, };

export type ReviewExplore = { path: ReviewPath, 
/**
 * The player's games count in which they had this side.
 */
side: Side, };

export type ReviewGame = { 
/**
 * `None` on the analysis board, where no stored game is open.
 */
summary: GameSummary | null, 
/**
 * As an imported game's file gave them.
 */
tags: Array<[string, string]>, coached: boolean, variant: Variant, start: string, 
/**
 * The first is the start.
 */
nodes: Array<ReviewNode>, };

export type ReviewId = { id: number, };

export type ReviewJudgement = "inaccuracy" | "mistake" | "blunder";

export type ReviewLine = { evaluation: ReviewEvaluation, moves: Array<ReviewMove>, };

export type ReviewLines = { key: string, depth: number, 
/**
 * Best first. A game that is over has one, with no moves.
 */
lines: Array<ReviewLine>, };

export type ReviewLook = { path: ReviewPath, 
/**
 * Starts the engine, whose events will carry this key. With none, the engine is stopped.
 */
key: string | null, };

export type ReviewMarking = { solved: boolean, 
/**
 * Told once the puzzle is solved or given up.
 */
best: ReviewMove | null, dueAt: number, };

export type ReviewMove = { 
/**
 * What its side must say first.
 */
declaration?: Declaration, uci: string, san: string, 
/**
 * For Makruk only.
 */
thai: string | null, };

export type ReviewNode = { 
/**
 * Indices of the moves that can follow, the main one first.
 */
replies: Array<number>, 
/**
 * `None` at the start, for a null move, and for a count that the player tries.
 */
played: MoveText | null, side: Side, number: number, fen: string, check: string | null, 
/**
 * What the node adds to a [`Path`]: its move, and the counts started or stopped after it.
 */
actions: Array<string>, declarations: Array<[Side, Declaration]>, glyphs: Array<string>, commentsBefore: Array<string>, comments: Array<string>, 
/**
 * If that very position has a name.
 */
opening: Opening | null, 
/**
 * Whether the player saved the move to the game, and what they wrote of it.
 */
isOwn: boolean, ownComment: string | null, };

export type ReviewPath = { variant: Variant, start: string, actions: Array<string>, 
/**
 * The game went on from here, so a draw that could have been claimed was not.
 */
playsOn: boolean, };

export type ReviewProgress = { id: number, 
/**
 * `None` once the review has ended, with a report or without.
 */
percent: number | null, };

export type ReviewPuzzle = { game: number, view: GameView, 
/**
 * The mistake that was made in the game.
 */
played: MoveText, };

export type ReviewQueueItem = number | string;

export type ReviewRefusal = { "key": "review-too-early" } | { "key": "not-reviewed" } | { "key": "puzzle-gone" };

export type ReviewReport = { 
/**
 * The start, and then the position after each move.
 */
evaluations: Array<ReviewEvaluation>, 
/**
 * `None` for a side that made no move.
 */
accuracy: PerSide<number | null>, turningPoints: Array<ReviewTurningPoint>, };

export type ReviewRetry = { game: number, side: Side, };

export type ReviewScore = { "centipawns": number } | { "mate": number } | { "over": Side | null };

export type ReviewSetUp = { variant: Variant, fen: string | null, 
/**
 * Played from there, as the main line.
 */
actions?: Array<string>, };

export type ReviewSitting = { 
/**
 * One game's puzzles, due or not. With none, those that are due from every game.
 */
from: ReviewRetry | null, };

export type ReviewStatus = { percent: number | null, report: ReviewReport | null, };

export type ReviewTry = { path: ReviewPath, actions: Array<string>, };

export type ReviewTurningPoint = { 
/**
 * The moves before it, and so an index into the evaluations.
 */
ply: number, side: Side, judgement: ReviewJudgement, played: MoveText, 
/**
 * The better move, and how play might go on.
 */
better: Array<ReviewMove>, 
/**
 * The position in which the move was made.
 */
fen: string, 
/**
 * Left out where nothing certain can be said.
 */
why: MoveFault | null, 
/**
 * The best play after the move that was made.
 */
punishment: Array<ReviewMove>, };

export type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

export type RoomsAccess = "open" | "private";

export type RoomsCardRecord = { id: RoomsGameId, record: unknown, 
/**
 * Who began in each of the four seats. A deleted account is `Empty`.
 */
occupants: Array<RoomsOccupant>, yourSeat: CardsSeat, startedAt: number, endedAt: number, };

export type RoomsEnding = { "type": "rated", outcome: Outcome, whiteChange: number, blackChange: number, } | { "type": "never-moved" } | { "type": "interrupted" };

export type RoomsGameId = number;

export type RoomsGameKind = "chess" | "makruk" | "cards";

export type RoomsGameRecord = { summary: RoomsGameSummary, actions: Array<string>, 
/**
 * The mover's time left after each move. Empty without a time limit.
 */
moveClocksMs: Array<number>, };

export type RoomsGameSummary = { id: RoomsGameId, variant: Variant, time: RoomsTimeControl, white: RoomsParticipant, black: RoomsParticipant, ending: RoomsEnding, startedAt: number, endedAt: number, };

export type RoomsHostingReason = { "key": "host-cannot-listen", address: string, detail: string, } | { "key": "host-data-in-use", path: string, } | { "key": "host-data-unusable", path: string, detail: string, } | { "key": "host-data-too-new", path: string, } | { "key": "host-cannot-resume", path: string, cause: RoomsReason, };

export type RoomsInvitation = "held" | "not-needed" | "or-code" | "needed";

export type RoomsListing = { id: RoomsRoomId, settings: RoomsSettings, creator: RoomsName, 
/**
 * In the room's game; none for card chess.
 */
creatorRating: RoomsRating | null, freeSeats: number, invitation: RoomsInvitation, };

export type RoomsLobbyFilter = { game: RoomsGameKind | null, access: RoomsAccess | null, time: RoomsTimeControl | null, minRating: number | null, };

export type RoomsName = { id: RoomsPlayerId, nickname: string, };

export type RoomsOccupant = { "type": "empty" } | { "type": "player", id: RoomsPlayerId, nickname: string, 
/**
 * In the room's game; none for card chess.
 */
rating: RoomsRating | null, } | { "type": "computer", level: CardsLevel, };

export type RoomsOpenGame = { id: RoomsGameId, room: RoomsRoomId, variant: Variant, terms: RoomsTerms, 
/**
 * White and Black.
 */
players: [[RoomsName, RoomsRating], [RoomsName, RoomsRating]], };

export type RoomsPage<T> = { items: Array<T>, 
/**
 * The length of the whole list.
 */
total: number, 
/**
 * The offset of the next page, if there is one.
 */
next: number | null, };

export type RoomsParticipant = { 
/**
 * None once the account is deleted.
 */
player: RoomsName | null, 
/**
 * Before the game.
 */
rating: number, };

export type RoomsPhase = "waiting" | "playing" | "finished";

export type RoomsPhrase = "hello" | "good-luck" | "nice-move" | "well-played" | "good-game" | "thanks";

export type RoomsPlayer = { id: RoomsPlayerId, nickname: string, ratings: RoomsRatings, presence: RoomsPresence, relation: RoomsRelation, };

export type RoomsPlayerId = number;

export type RoomsPool = { game: RoomsQuickGame, 
/**
 * With the receiver, if they are one.
 */
waiting: number, };

export type RoomsPresence = "offline" | "online" | "playing";

export type RoomsProfile = { player: RoomsPlayer, 
/**
 * Milliseconds since 1970, as are all dates.
 */
joinedAt: number, 
/**
 * The rating after each of the latest rated games, oldest first.
 */
chessHistory: Array<RoomsRatingPoint>, makrukHistory: Array<RoomsRatingPoint>, };

export type RoomsQuickGame = { game: Variant, minutes: number, incrementSeconds: number, rated: boolean, };

export type RoomsRating = { value: number, 
/**
 * As it is today, with the growth since the last game.
 */
deviation: number, 
/**
 * The deviation is still so large that the value is a rough guess.
 */
provisional: boolean, wins: number, draws: number, losses: number, };

export type RoomsRatingPoint = { at: number, rating: number, 
/**
 * What the game added, so the first point also tells where the graph starts.
 */
change: number, };

export type RoomsRatings = { chess: RoomsRating, makruk: RoomsRating, };

export type RoomsReason = { "key": "message-malformed" } | { "key": "message-too-large" } | { "key": "messages-too-fast" } | { "key": "client-too-slow" } | { "key": "client-silent" } | { "key": "wrong-protocol" } | { "key": "server-storage-failed" } | { "key": "server-full" } | { "key": "server-shutting-down" } | { "key": "connection-replaced" } | { "key": "not-signed-in" } | { "key": "already-signed-in" } | { "key": "bad-nickname" } | { "key": "nickname-taken" } | { "key": "too-many-accounts" } | { "key": "wrong-code" } | { "key": "too-many-guesses" } | { "key": "no-such-player" } | { "key": "player-is-you" } | { "key": "player-blocked" } | { "key": "too-many-contacts" } | { "key": "too-many-invitations" } | { "key": "bad-room-settings" } | { "key": "too-many-rooms" } | { "key": "no-such-room" } | { "key": "room-full" } | { "key": "private-room" } | { "key": "rating-too-low" } | { "key": "already-in-room" } | { "key": "not-in-room" } | { "key": "not-room-creator" } | { "key": "bad-seat" } | { "key": "room-not-full" } | { "key": "lineup-changed" } | { "key": "players-not-ready" } | { "key": "room-already-started" } | { "key": "no-rematch" } | { "key": "still-in-game" } | { "key": "no-such-room-game" } | { "key": "room-game-over" } | { "key": "not-your-turn" } | { "key": "rules-forbid" } | { "key": "action-out-of-sync" } | { "key": "request-refused" } | { "key": "message-unparsable", detail: string, } | { "key": "message-not-text" } | { "key": "secret-length", least: number, most: number, } | { "key": "move-not-uci", text: string, } | { "key": "message-over-limit", most: number, } | { "key": "other-protocol-version", server: number, client: number, } | { "key": "too-many-connections" } | { "key": "no-space-for-room" } | { "key": "hello-first" } | { "key": "nickname-length", least: number, most: number, } | { "key": "nickname-invisible", hex: string, } | { "key": "nickname-needs-letter" } | { "key": "no-room-with-code" } | { "key": "blocked-in-room" } | { "key": "room-invitations-full" } | { "key": "player-invitations-full" } | { "key": "friend-requests-full" } | { "key": "bad-least-rating" } | { "key": "card-room-unrated" } | { "key": "no-cards-to-show" } | { "key": "bad-seat-order" } | { "key": "computer-only-in-cards" } | { "key": "seat-not-free" } | { "key": "seat-not-clearable" } | { "key": "no-such-finished-game" } | { "key": "too-many-declarations" } | { "key": "against-rules", cause: RulesCause, } | { "key": "out-of-turn", cause: RulesCause, } | { "key": "account-banned" } | { "key": "bad-quick-game" } | { "key": "bad-increment", most: number, } | { "key": "no-colours-to-draw" } | { "key": "room-needs-newer-app" } | { "key": "guest-needs-newer-app" } | { "key": "too-many-phrases" } | { "key": "nothing-to-watch" } | { "key": "too-many-watchers" };

export type RoomsRefusal = { code: RoomsRefusalCode, message: string, reason: OnlineServerReason, };

export type RoomsRefusalCode = "malformed" | "too-large" | "too-fast" | "too-slow" | "silent" | "wrong-version" | "storage" | "server-full" | "shutting-down" | "replaced" | "not-signed-in" | "already-signed-in" | "bad-nickname" | "nickname-taken" | "too-many-accounts" | "wrong-code" | "too-many-guesses" | "no-such-player" | "yourself" | "blocked" | "too-many-contacts" | "too-many-invitations" | "bad-settings" | "too-many-rooms" | "no-such-room" | "room-full" | "private-room" | "rating-too-low" | "already-in-room" | "not-in-room" | "not-creator" | "bad-seat" | "room-not-full" | "lineup-changed" | "not-ready" | "already-started" | "no-rematch" | "in-game" | "no-such-game" | "game-over" | "not-your-turn" | "illegal" | "out-of-sync" | "unknown";

export type RoomsRelation = "stranger" | "you" | "friend" | "request-sent" | "request-received" | "blocked";

export type RoomsReply = { "type": "done" } | { "type": "welcome", version: number, player: RoomsPlayerId | null, } | { "type": "recovery-code", code: string, } | { "type": "players", page: RoomsPage<RoomsPlayer>, } | { "type": "leaderboard", page: RoomsPage<RoomsStanding>, yourRank: number | null, } | { "type": "profile", profile: RoomsProfile, } | { "type": "lobby", page: RoomsPage<RoomsListing>, } | { "type": "games", page: RoomsPage<RoomsGameSummary>, } | { "type": "record", record: RoomsGameRecord, } | { "type": "card-record", record: RoomsCardRecord, } | { "type": "pools", pools: Array<RoomsPool>, } | { "type": "open-games", page: RoomsPage<RoomsOpenGame>, };

export type RoomsRequest = { "type": "hello", version: number, secret: RoomsSecret, } | { "type": "register", nickname: string, } | { "type": "recover", code: string, } | { "type": "new-recovery-code" } | { "type": "delete-account" } | { "type": "ping" } | { "type": "sync" } | { "type": "players", search: string, onlineOnly: boolean, offset: number, } | { "type": "leaderboard", variant: Variant, offset: number, } | { "type": "profile", player: RoomsPlayerId, } | { "type": "add-friend", player: RoomsPlayerId, } | { "type": "remove-friend", player: RoomsPlayerId, } | { "type": "block", player: RoomsPlayerId, } | { "type": "unblock", player: RoomsPlayerId, } | { "type": "lobby", filter: RoomsLobbyFilter, offset: number, } | { "type": "create-room", settings: RoomsSettings, } | { "type": "join", room: RoomsRoomId, } | { "type": "join-by-code", code: string, } | { "type": "leave", room: RoomsRoomId, } | { "type": "invite", player: RoomsPlayerId, } | { "type": "cancel-invitation", player: RoomsPlayerId, } | { "type": "decline-invitation", room: RoomsRoomId, } | { "type": "order-seats", order: Array<number>, } | { "type": "seat-computer", seat: number, level: CardsLevel, } | { "type": "clear-seat", seat: number, } | { "type": "ready", ready: boolean, lineup: number, } | { "type": "start" } | { "type": "rematch", wanted: boolean, } | { "type": "move", game: RoomsGameId, seq: number, uci: string, } | { "type": "declare", game: RoomsGameId, seq: number, declaration: Declaration, } | { "type": "card-action", game: RoomsGameId, seq: number, action: CardsAction, } | { "type": "suggest", game: RoomsGameId, suggestion: string | null, } | { "type": "games", player: RoomsPlayerId, offset: number, } | { "type": "record", game: RoomsGameId, } | { "type": "card-record", game: RoomsGameId, } | { "type": "saved", game: RoomsGameId, } | { "type": "quick-game" } & RoomsQuickGame | { "type": "cancel-seek" } | { "type": "pools" } | { "type": "challenge", game: RoomsQuickGame, player: RoomsPlayerId | null, } | { "type": "create-room-with", settings: RoomsSettings, options: RoomsRoomOptions, } | { "type": "say", phrase: RoomsPhrase, } | { "type": "open-games", offset: number, } | { "type": "watch", room: RoomsRoomId, } | { "type": "unwatch" };

export type RoomsRoom = { id: RoomsRoomId, code: string, settings: RoomsSettings, creator: RoomsPlayerId, phase: RoomsPhase, 
/**
 * In order of play: White and Black, or yellow, green, red and blue.
 */
seats: Array<RoomsSeat>, yourSeat: number, 
/**
 * Goes up whenever the seats change, so that nobody confirms an order that they have not seen.
 */
lineup: number, 
/**
 * Those who are invited and have not answered.
 */
invited: Array<RoomsName>, 
/**
 * The game in progress or just finished.
 */
game: RoomsGameId | null, 
/**
 * What leaving now would add to the receiver's rating: below zero, or zero when it is free.
 */
leaveCost: number, };

export type RoomsRoomExit = "left" | "removed" | "closed" | "not-seated";

export type RoomsRoomId = number;

export type RoomsRoomKind = "listed" | "quick" | "challenge";

export type RoomsRoomOptions = { 
/**
 * Needs a time limit.
 */
incrementSeconds: number, rated: boolean, 
/**
 * The colours are drawn when the game starts, whatever the order of the seats.
 */
randomColours: boolean, };

export type RoomsSeat = { occupant: RoomsOccupant, 
/**
 * Ready to start or, once the game is over, wanting a rematch. The computer always is.
 */
ready: boolean, connected: boolean, 
/**
 * While the player is disconnected: the milliseconds left in which to come back.
 */
graceMs: number | null, 
/**
 * The player has gone for good. In card chess the computer plays on in their place.
 */
left: boolean, 
/**
 * For the game in progress, or else for the next one. None until a rated room is full.
 */
stakes: RoomsStakes | null, };

export type RoomsSecret = string;

export type RoomsSettings = { game: RoomsGameKind, access: RoomsAccess, 
/**
 * Must be unlimited for card chess.
 */
time: RoomsTimeControl, 
/**
 * One of [`Settings::MIN_RATINGS`], and 0 for card chess.
 */
minRating: number, 
/**
 * Card chess only.
 */
partnersShowCards: boolean, };

export type RoomsStakes = { win: number, draw: number, loss: number, abandon: number, };

export type RoomsStanding = { rank: number, player: RoomsPlayer, };

export type RoomsTerms = { kind: RoomsRoomKind, 
/**
 * Each player's. None without a time limit.
 */
minutes: number | null, incrementSeconds: number, 
/**
 * A casual game still ends as `Ending::Rated`, with both changes zero.
 */
rated: boolean, randomColours: boolean, };

export type RoomsTimeControl = "5" | "10" | "30" | "60" | "unlimited";

export type RoomsTurnLimit = { limitMs: number, 
/**
 * Once the limit is near: the seat that must move, and the milliseconds that it has left.
 */
overdue: [number, number] | null, };

export type RulesCause = { "key": "game-is-over" } | { "key": "wrong-turn", player: RulesTerm, } | { "key": "no-piece-on-square", square: string, } | { "key": "piece-out-of-reach", piece: RulesPhrase, from: string, to: string, } | { "key": "king-would-be-in-check" } | { "key": "cannot-castle" } | { "key": "move-needs-promotion", example: string, } | { "key": "wrong-promotion" } | { "key": "pass-in-check" } | { "key": "no-counting-in-chess" } | { "key": "count-with-pawns" } | { "key": "count-running" } | { "key": "no-count-running" } | { "key": "count-is-automatic" } | { "key": "not-the-counting-side" } | { "key": "not-the-chaser" } | { "key": "draw-offer-pending" } | { "key": "no-draw-offer" } | { "key": "move-text-unreadable" } | { "key": "move-text-impossible", piece: RulesPhrase, to: string, } | { "key": "move-text-ambiguous", piece: RulesPhrase, to: string, } | { "key": "action-text-unreadable", text: string, } | { "key": "variant-unknown", name: string, } | { "key": "fen-empty" } | { "key": "fen-no-turn" } | { "key": "fen-bad-field", found: string, expected: RulesPhrase, } | { "key": "fen-trailing", text: string, } | { "key": "fen-count-with-pawns" } | { "key": "fen-count-without-lone-king", limit: number, } | { "key": "placement-rank-count", found: number, } | { "key": "placement-rank-length", rank: string, } | { "key": "placement-unknown-piece", letter: string, rank: string, variant: RulesTerm, } | { "key": "setup-no-king", side: RulesTerm, } | { "key": "setup-many-kings", side: RulesTerm, } | { "key": "setup-too-many-pieces", side: RulesTerm, } | { "key": "setup-too-many-promotions", side: RulesTerm, } | { "key": "setup-pawn-on-edge", square: string, } | { "key": "setup-bia-out-of-range", square: string, } | { "key": "setup-kings-touch" } | { "key": "setup-waiting-side-in-check", side: RulesTerm, } | { "key": "setup-triple-check" } | { "key": "setup-castling", side: RulesTerm, } | { "key": "setup-en-passant", square: string, } | { "key": "setup-not-in-makruk" } | { "key": "cards-move-unreadable", text: string, } | { "key": "cards-no-such-slot", slot: number, } | { "key": "cards-not-your-piece", square: string, owner: RulesTerm, } | { "key": "cards-own-piece", square: string, } | { "key": "cards-king-in-the-way", square: string, } | { "key": "cards-king-in-check" } | { "key": "cards-wrong-card", card: RulesPhrase, piece: RulesTerm, } | { "key": "cards-not-captured", piece: RulesTerm, } | { "key": "cards-not-home", piece: RulesTerm, home: string, } | { "key": "cards-no-token" } | { "key": "cards-cannot-pass" } | { "key": "cards-no-draw-offer" } | { "key": "cards-record-first-deck" } | { "key": "cards-record-later-deck", deck: number, } | { "key": "cards-record-action", action: number, cause: RulesCause, } | { "key": "memory-pieces-out-of-range", least: number, most: number, found: number, } | { "key": "memory-seconds-out-of-range", least: number, most: number, found: number, } | { "key": "pgn-no-games" } | { "key": "pgn-not-text", kind: RulesPhrase, } | { "key": "pgn-read-failed", detail: string, } | { "key": "pgn-bad-game", game: number, line: number, cause: RulesCause, } | { "key": "pgn-bad-game-at-move", game: number, line: number, atMove: string, cause: RulesCause, } | { "key": "pgn-makruk-without-tag" } | { "key": "pgn-after-the-end" } | { "key": "pgn-variant", name: string, } | { "key": "pgn-fen-tag", cause: RulesCause, } | { "key": "pgn-late-start", number: number, } | { "key": "pgn-bad-tag", text: string, } | { "key": "pgn-declaration", declaration: string, cause: RulesCause, } | { "key": "pgn-glyph", text: string, } | { "key": "pgn-open-comment" } | { "key": "pgn-open-variation" } | { "key": "pgn-stray-bracket", bracket: string, } | { "key": "pgn-early-variation" } | { "key": "pgn-game-too-large", limit: number, } | { "key": "pgn-comment-too-large", limit: number, } | { "key": "pgn-tag-too-large", limit: number, } | { "key": "pgn-too-many-tags", limit: number, } | { "key": "pgn-too-many-plies", limit: number, } | { "key": "pgn-line-too-long", limit: number, } | { "key": "pgn-too-deep", limit: number, } | { "key": "pgn-ambiguous-letters" } | { "key": "pgn-stray-moves", text: string, };

export type RulesPhrase = RulesTerm | string;

export type RulesTerm = { "key": "white" } | { "key": "black" } | { "key": "yellow" } | { "key": "green" } | { "key": "red" } | { "key": "blue" } | { "key": "chess" } | { "key": "makruk" } | { "key": "pawn" } | { "key": "knight" } | { "key": "bishop" } | { "key": "rook" } | { "key": "queen" } | { "key": "king" } | { "key": "bia" } | { "key": "ma" } | { "key": "khon" } | { "key": "ruea" } | { "key": "met" } | { "key": "khun" } | { "key": "fen-turn" } | { "key": "fen-castling" } | { "key": "fen-en-passant" } | { "key": "fen-count-limit" } | { "key": "fen-plies" } | { "key": "fen-move-number" } | { "key": "file-backup" } | { "key": "file-zip" } | { "key": "file-gzip" } | { "key": "file-zstandard" } | { "key": "file-bzip2" } | { "key": "file-seven-zip" } | { "key": "file-pdf" } | { "key": "file-rich-text" } | { "key": "file-binary" };

export type Settings = { 
/**
 * `None` follows the system.
 */
language: Language | null, theme: Theme, sound: boolean, haptics: boolean, coordinates: boolean, confirmChess: boolean, confirmMakruk: boolean, confirmCards: boolean, premoves: boolean, 
/**
 * Whether a coached game marks what is threatened. Left out, it does.
 */
threats?: boolean, makrukPieces: MakrukPieces, notation: Notation, chessBoard?: string, makrukBoard?: string, chessSet?: string, 
/**
 * Which Thai set, unless `makrukPieces` asks for chess-shaped ones.
 */
makrukSet?: string, 
/**
 * Without it, `san` is only the default, and gives way to Thai when the app is in Thai.
 */
notationChosen?: boolean, 
/**
 * Two people sit on opposite sides of the device.
 */
faceToFace?: boolean, 
/**
 * Screens that have both games open on this one.
 */
lastGame?: Variant, 
/**
 * Quick games and challenges are not rated.
 */
casualGames?: boolean, 
/**
 * What opponents say is not shown.
 */
mutePhrases?: boolean, };

export type Side = "white" | "black";

export type Startup = { version: string, settings: Settings, 
/**
 * The screen of the game that was open when the app last ended.
 */
resume: string | null, 
/**
 * A damaged database was set aside, and the player has yet to say what to do about it.
 */
damaged: boolean, 
/**
 * The boards that `app.setFlipped` has turned.
 */
flipped: Array<string>, };

export type TacticPoint = { theme: TacticTheme, played: MoveText, 
/**
 * The plies that it takes, the winner's last among them.
 */
plies: number, mateIn: number | null, 
/**
 * The piece that the theme turns on, and where it stands.
 */
target: [Piece, string] | null, };

export type TacticTheme = "mate-in-1" | "mate-in-2" | "mate-in-3" | "long-mate" | "hanging-piece" | "fork" | "pin" | "skewer" | "discovered-attack" | "trapped-piece" | "deflection" | "removing-the-defender" | "promotion" | "beating-the-count" | "combination";

export type Theme = "system" | "light" | "dark";

export type TriedMoves = { variant: Variant, fen: string, moves: Array<string>, };

export type TypedMove = { variant: Variant, fen: string, text: string, };

export type Variant = "chess" | "makruk";

export type Visibility = { visible: boolean, };
