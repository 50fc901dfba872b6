// Made by `make openapi` from the contract, which describes each field. Do not edit it.

export type Color = keyof Dice;
export type Result = GameResult;

export interface AppConfig {
  release: string;
  webPushKey?: string;
  maintenance?: boolean;
  minAppVersion?: AppVersions;
  notice?: string;
  supportUrl?: string;
  privacyUrl?: string;
  termsUrl?: string;
}

export interface AppVersions {
  ios?: string;
  android?: string;
}

export interface BlockList {
  blocks: BlockedPlayer[];
}

export interface BlockedDie {
  color: Color;
  rule: string;
}

export interface BlockedPlayer {
  id: string;
  name: string;
}

export interface Champion {
  memberId: string;
  name: string;
}

export interface Chances {
  turn: number;
  seats: number[];
}

export interface Choice {
  reroll: boolean;
  colors: Color[];
  cells: Option[];
}

export interface ChosenRules {
  marksBeforeTarget?: number;
  points?: number[];
  maxTurns?: number;
}

export interface Companion {
  name?: string;
  memberId?: string;
}

export interface DailyStanding {
  rank: number;
  memberId: string;
  name: string;
  total: number;
}

export interface Day {
  date: string;
  closesAt: string;
  played: number;
  streak: number;
  bestStreak: number;
  progress: string;
  gameId?: string;
  seed?: string;
  total?: number;
  botTotal?: number;
  beaten?: number;
  totals?: DayTotal[];
  shareText?: string;
}

export interface DayTotal {
  total: number;
  count: number;
}

export interface Decision {
  turn: number;
  roll: number;
  canReroll: boolean;
  deadline: string;
  options: Option[];
  blocked?: BlockedDie[];
}

export interface Defaults {
  seats: number;
  bots: string[];
  pace: string;
  turnSeconds: number;
  hints: boolean;
  rules: Rules;
}

export interface DeviceChoices {
  kinds: string[];
  language?: string;
}

export interface Dice {
  red?: number;
  orange?: number;
  yellow?: number;
  green?: number;
  blue?: number;
  purple?: number;
}

export interface Export {
  id: string;
  exportedAt: string;
  items: ExportedItem[];
  reportsMade: ExportedItem[];
  games: ExportedGame[];
  nextCursor?: string;
}

export interface ExportedGame {
  id: string;
  status: string;
  version: number;
  createdAt?: string;
  updatedAt?: string;
  endedAt?: string;
  cancelReason?: string;
  hostSeat: number;
  seatCount: number;
  inviteCode?: string;
  inviteUrl?: string;
  expiresAt?: string;
  invited?: Invitee[];
  declined?: Invitee[];
  matched?: boolean;
  groupId?: string;
  watchUrl?: string;
  dealt?: boolean;
  daily?: string;
  pace: string;
  turnSeconds: number;
  hints: boolean;
  rules: Rules;
  turn?: Turn;
  removedDice: Color[];
  waitingFor: number[];
  seats: Seat[];
  you: You;
  fairness: Fairness;
  result?: GameResult;
  rematchId?: string;
  rematchOf?: string;
  turns?: PastTurn[];
  timeouts: number;
  daysMoved: string[];
}

export interface ExportedItem {
  kind: string;
  id: string;
  attributes: Record<string, unknown>;
}

export interface Fairness {
  commitment: string;
  seed?: string;
}

export interface FieldProblem {
  field: string;
  reason: string;
}

export interface GameList {
  games: ListedGame[];
  yourTurnCount: number;
  invitations?: Invitation[];
  nextCursor?: string;
}

export interface GameResult {
  reason: string;
  winners: number[];
  ranking: Standing[];
  counted?: boolean;
  ratingPending?: boolean;
}

export interface GameStats {
  played: number;
  won: number;
  left: number;
  best?: number;
  average?: number;
}

export interface GameView {
  id: string;
  status: string;
  version: number;
  createdAt?: string;
  updatedAt?: string;
  endedAt?: string;
  cancelReason?: string;
  hostSeat: number;
  seatCount: number;
  inviteCode?: string;
  inviteUrl?: string;
  expiresAt?: string;
  invited?: Invitee[];
  declined?: Invitee[];
  matched?: boolean;
  groupId?: string;
  watchUrl?: string;
  dealt?: boolean;
  daily?: string;
  pace: string;
  turnSeconds: number;
  hints: boolean;
  rules: Rules;
  turn?: Turn;
  removedDice: Color[];
  waitingFor: number[];
  seats: Seat[];
  you: You;
  fairness: Fairness;
  result?: GameResult;
  rematchId?: string;
  rematchOf?: string;
  turns?: PastTurn[];
}

export interface GradedChoice {
  reroll: boolean;
  colors: Color[];
  cost: number;
  grade: string;
  comparison: string;
  follows: number[];
  ignores: number[];
}

export interface GroupChanges {
  name?: string;
  ownerId?: string;
}

export interface GroupDay {
  players: DailyStanding[];
}

export interface GroupGame {
  id: string;
  status: string;
  createdAt: string;
  seatCount: number;
  seats: Occupant[];
  yourSeat?: number;
  mayJoin: boolean;
  pace: string;
  turnSeconds: number;
  hints: boolean;
  rules: Rules;
}

export interface GroupInvite {
  name: string;
  memberCount: number;
  groupId?: string;
}

export interface GroupList {
  groups: ListedGroup[];
}

export interface GroupMember {
  id: string;
  name: string;
  hasAccount: boolean;
}

export interface GroupResult {
  id: string;
  endedAt: string;
  season: number;
  gameId?: string;
  enteredBy?: string;
  mayDelete: boolean;
  ranking: GroupStanding[];
}

export interface GroupResults {
  results: GroupResult[];
  nextCursor?: string;
}

export interface GroupStanding {
  memberId?: string;
  name?: string;
  rank: number;
  total: number;
  points: number;
}

export interface GroupView {
  id: string;
  name: string;
  ownerId: string;
  inviteCode: string;
  inviteUrl: string;
  members: GroupMember[];
  season: number;
  currentSeason: number;
  champions: Champion[];
  formerChampions: number;
  table: TableRow[];
  games: GroupGame[];
  moreGames: number;
}

export interface Health {
  status: string;
  release?: string;
}

export interface Hint {
  turn: number;
  roll: number;
  reroll: boolean;
  colors: Color[];
  cells: Option[];
  reasons: Reason[];
}

export interface History {
  turns: PastTurn[];
}

export interface Holiday {
  since?: string;
  until?: string;
  daysLeft: number;
  longest: number;
}

export interface Identity {
  id: string;
  issuer: string;
}

export interface IdentityList {
  identities: Identity[];
}

export interface Invitation {
  gameId: string;
  hostId: string;
  hostName: string;
  groupId?: string;
  players?: Participant[];
  seatCount: number;
  pace: string;
  turnSeconds: number;
  hints: boolean;
  rules: Rules;
  expiresAt: string;
}

export interface Invite {
  status: string;
  hostName?: string;
  seatCount: number;
  seatsTaken: number;
  seatsHeld?: number;
  pace: string;
  turnSeconds: number;
  hints?: boolean;
  noSeat?: boolean;
  gameId?: string;
  rules: Rules;
  expiresAt: string;
}

export interface Invitee {
  playerId: string;
  name: string;
}

export interface Leaderboard {
  players: RankedPlayer[];
}

export interface ListedGame {
  id: string;
  status: string;
  version: number;
  updatedAt: string;
  expiresAt?: string;
  endedAt?: string;
  cancelReason?: string;
  groupId?: string;
  rematchOf?: string;
  invited?: Invitee[];
  rated?: boolean;
  matched?: boolean;
  seatCount: number;
  yourSeat: number;
  yourTurn: boolean;
  deadline?: string;
  timeoutsLeft?: number;
  turn?: number;
  seats: ListedSeat[];
  result?: GameResult;
  view?: GameView;
}

export interface ListedGroup {
  id: string;
  name: string;
  memberCount: number;
}

export interface ListedSeat {
  seat: number;
  playerId?: string;
  name?: string;
  bot?: string;
  companionOf?: number;
  deleted?: boolean;
  status: string;
  declined?: boolean;
  formerMember?: boolean;
  holidayUntil?: string;
  total?: number;
}

export interface Mark {
  color: Color;
  column: number;
  closes?: boolean;
}

export interface Marks {
  roll: number;
  colors: Color[];
}

export interface Named {
  name?: string;
  listed?: boolean;
}

export interface NewDevice {
  platform: string;
  pushToken?: string;
  subscription?: Subscription;
  language?: string;
  kinds?: string[];
}

export interface NewGame {
  seats?: number;
  bots?: string[];
  invite?: string[];
  groupId?: string;
  companions?: Companion[];
  pace?: string;
  turnSeconds?: number;
  hints?: boolean;
  rules?: ChosenRules;
}

export interface NewGroup {
  name: string;
}

export interface NewHoliday {
  days: number;
}

export interface NewIdentity {
  idToken: string;
  nonce?: string;
}

export interface NewMatch {
  seats?: number;
  speed?: string;
  bot?: string;
}

export interface NewMember {
  name: string;
}

export interface NewReaction {
  reaction: string;
  turn?: number;
}

export interface NewReport {
  playerId: string;
  reason: string;
  gameId?: string;
  note?: string;
}

export interface NewRound {
  members: string[];
  tableSize?: number;
  pace?: string;
  turnSeconds?: number;
  hints?: boolean;
  rules?: ChosenRules;
}

export interface NewSeason {
  number: number;
}

export interface Occupant {
  seat: number;
  playerId?: string;
  name?: string;
  bot?: string;
  companionOf?: number;
  deleted?: boolean;
  status: string;
  declined?: boolean;
  formerMember?: boolean;
  holidayUntil?: string;
}

export interface Opponent {
  id: string;
  name: string;
  lastPlayedAt: string;
  played: number;
  won: number;
  lost: number;
}

export interface OpponentList {
  opponents: Opponent[];
  nextCursor?: string;
}

export interface Option {
  color: Color;
  column: number;
  skips: number;
  closesRow: boolean;
  lastInRow?: boolean;
  scoreChange: number;
}

export interface PaperGame {
  totals: PaperTotal[];
}

export interface PaperTotal {
  memberId: string;
  total: number;
}

export interface Participant {
  name: string;
}

export interface PastDecision {
  seat: number;
  marks: Mark[];
  scoreChange: number;
  decidedBy: string;
}

export interface PastTurn {
  number: number;
  activeSeat: number;
  rolls: Dice[];
  removedDice: Color[];
  complete: boolean;
  decisions: PastDecision[];
}

export interface Player {
  id: string;
  name: string;
  identities?: Identity[];
  publicName?: string;
  nameLocked?: boolean;
  listed?: boolean;
  hasRecoveryKey?: boolean;
  holiday?: Holiday;
}

export interface Problem {
  status: number;
  title: string;
  detail: string;
  code: string;
  decidedBy?: string;
  color?: Color;
  rule?: string;
  errors?: FieldProblem[];
  retryAfter?: number;
  allow?: string;
  banReason?: string;
  bannedUntil?: string;
}

export interface Profile {
  id: string;
  name: string;
  stats: Stats;
  rating: Rating;
  versus?: Versus;
  counting?: boolean;
}

export interface RankedPlayer {
  rank: number;
  id: string;
  name: string;
  rating: number;
  games: number;
}

export interface Rating {
  value: number;
  games: number;
  provisional: boolean;
  toLeaderboard?: ToLeaderboard;
}

export interface Reaction {
  name: string;
  turn?: number;
  at: string;
}

export interface Reason {
  code: string;
  points: number;
  color?: Color;
  number?: number;
  skips?: number;
  scoreChange?: number;
  rowMarks?: number;
  turnsLeft?: number;
  lead?: number;
  ownTotal?: number;
  rivalTotal?: number;
  rivalSeat?: number;
  total?: number;
  totalInGame?: number;
  toBeat?: number;
  estimated?: boolean;
}

export interface RecoveryKey {
  recoveryKey: string;
}

export interface Review {
  turns: ReviewedDecision[];
  agreed: number;
  lost: number;
  luck: number;
  chances?: Chances[];
}

export interface ReviewedDecision {
  turn: number;
  roll: number;
  yours: Choice;
  bot: Choice;
  cost: number;
  grade: string;
  reasons: Reason[];
  advice: Reason[];
  canReroll: boolean;
  options: Option[];
  choices: GradedChoice[];
  choiceReasons: Reason[];
}

export interface Round {
  games: RoundGame[];
  leftOut: string[];
}

export interface RoundGame {
  id: string;
  members: string[];
}

export interface Row {
  color: Color;
  numbers: number[];
  marked: number[];
}

export interface Rulebook {
  defaults: Defaults;
  sheets: Sheet[];
}

export interface Rules {
  marksBeforeTarget: number;
  points: number[];
  maxTurns: number;
}

export interface Score {
  rows: number[];
  columns: number[];
  total: number;
}

export interface Seat {
  seat: number;
  playerId?: string;
  name?: string;
  bot?: string;
  companionOf?: number;
  deleted?: boolean;
  status: string;
  declined?: boolean;
  formerMember?: boolean;
  holidayUntil?: string;
  decidedThrough: number;
  sheet?: Sheet;
  score?: Score;
  deadline?: string;
  reaction?: Reaction;
}

export interface Session {
  player: Player;
  token: string;
  banned?: boolean;
}

export interface Sheet {
  design: string;
  rows: Row[];
}

export interface SignIn {
  transferCode?: string;
  recoveryKey?: string;
  idToken?: string;
  nonce?: string;
  name?: string;
  cookie?: boolean;
}

export interface SocketAddress {
  url: string;
}

export interface Standing {
  seat: number;
  rank: number;
  total: number;
  left?: string;
  declined?: boolean;
  ratingChange?: number;
}

export interface Stats {
  withPeople: GameStats;
  withBots: GameStats;
  alone: GameStats;
  daily?: GameStats;
}

export interface Subscription {
  endpoint: string;
  keys: SubscriptionKeys;
  expirationTime?: number;
}

export interface SubscriptionKeys {
  p256dh: string;
  auth: string;
}

export interface TableRow {
  rank: number;
  memberId: string;
  name: string;
  points: number;
  played: number;
  won: number;
}

export interface ToLeaderboard {
  games: number;
  rivals: number;
}

export interface TransferCode {
  code: string;
  expiresAt: string;
}

export interface Turn {
  number: number;
  activeSeat: number;
  roll: number;
  final: boolean;
  dice: Dice;
}

export interface Versus {
  lastPlayedAt: string;
  played: number;
  won: number;
  lost: number;
}

export interface WaitingMatch {
  speed: string;
  seats: number;
  people: number;
}

export interface WaitingMatches {
  waiting: WaitingMatch[];
}

export interface WatchLink {
  code: string;
  url: string;
}

export interface WatchedGame {
  status: string;
  version: number;
  rules: Rules;
  turn?: Turn;
  turns: PastTurn[];
  removedDice: Color[];
  seats: WatchedSeat[];
  result?: GameResult;
}

export interface WatchedSeat {
  seat: number;
  name?: string;
  bot?: string;
  status: string;
  declined?: boolean;
  formerMember?: boolean;
  sheet?: Sheet;
  score?: Score;
}

export interface You {
  seat: number;
  companions?: number[];
  nextSeat?: number;
  decision?: Decision;
  timeoutsLeft?: number;
  mayDecline?: boolean;
  counted?: boolean;
  rated?: boolean;
  unratedBecause?: string;
  inRematch?: boolean;
  rematchLeavesOut?: number[];
}
