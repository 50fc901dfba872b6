import { useEffect, useState } from "react";
import { ActivityIndicator, Pressable, Share, Text, View } from "react-native";
import type { Game, GameView, Move, Schemas } from "sixto";
import { previewScore } from "sixto/words";
import { Button, styles, Trouble, useAction, useLive } from "./parts.tsx";

const PAINT: Record<string, string> = {
  red: "#f58f86",
  orange: "#fbb66b",
  yellow: "#f7e069",
  green: "#8fd694",
  blue: "#8dbdf7",
  purple: "#c7a3ee",
};

const nameOf = (view: GameView, seat: number) => view.seats[seat]?.name ?? "Somebody";

export function GameScreen({ game, onBack }: { game: Game; onBack(): void }) {
  const { view, pending, refused, error, isGone } = useLive(game);
  // A new roll gets a new table, so that no choice is left over from the last.
  const roll = `${view?.turn?.number}/${view?.turn?.roll}`;
  return (
    <>
      <Pressable role="button" hitSlop={12} onPress={onBack}>
        <Text style={styles.text}>‹ Your games</Text>
      </Pressable>
      {!view && !isGone && !error && <ActivityIndicator />}
      {(isGone || view?.status === "cancelled") && <Text style={styles.text}>This game is no more.</Text>}
      {view?.inviteCode && <Lobby code={view.inviteCode} />}
      {view?.turn && <Table key={roll} game={game} view={view} turn={view.turn} pending={pending} />}
      {view?.result && <Result view={view} result={view.result} />}
      <Trouble error={error} />
      <Trouble error={refused?.problem} lead="Your move did not count. " />
      {refused && <Button title="OK" onPress={game.dismiss} />}
    </>
  );
}

function Lobby({ code }: { code: string }) {
  // Some browsers cannot share. The code can still be copied.
  const share = () => Share.share({ message: `Play Sixto with me. The code is ${code}` }).catch(() => {});
  return (
    <>
      <Text style={styles.text}>The game starts when your friend joins with this code:</Text>
      <Text testID="code" selectable style={[styles.box, styles.title, { textAlign: "center" }]}>{code}</Text>
      <Button title="Share" onPress={share} />
    </>
  );
}

function Table({ game, view, turn, pending }: { game: Game; view: GameView; turn: Schemas["Turn"]; pending?: Move }) {
  const [picked, setPicked] = useState<string[]>([]);
  const { run, isBusy, failure } = useAction();
  // The next roll can come between the two halves of a double tap.
  const [isNew, setIsNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setIsNew(false), 400);
    return () => clearTimeout(timer);
  }, []);

  const { decision } = view.you;
  const isLocked = !decision || Boolean(pending) || isBusy;
  const chosen = pending ? pending.colors ?? [] : decision ? picked : [];
  const toggle = (color: string) =>
    setPicked(picked.includes(color) ? picked.filter((other) => other !== color) : [...picked, color]);
  const waiting = `Waiting for ${view.waitingFor.map((seat) => nameOf(view, seat)).join(" and ") || "the others"}.`;

  return (
    <>
      <Text role="heading" style={styles.title}>Turn {turn.number}{turn.roll > 1 && ", second roll"}</Text>
      <Text style={styles.text}>
        {view.seats.map(({ seat, score }) => `${nameOf(view, seat)}: ${score?.total ?? 0}`).join("  ·  ")}
      </Text>
      <Sheet view={view} chosen={chosen} />
      <View style={styles.row}>
        {Object.entries(turn.dice).map(([color, number]) => {
          const isOption = decision?.options.some((option) => option.color === color);
          const isChosen = chosen.includes(color);
          return (
            <Pressable
              key={color}
              role="checkbox"
              aria-label={`${color} ${number}`}
              aria-checked={isChosen}
              disabled={isLocked || !isOption}
              onPress={() => toggle(color)}
              style={[
                styles.die,
                { backgroundColor: PAINT[color] },
                isChosen && styles.chosen,
                !isOption && styles.faint,
              ]}
            >
              <Text style={styles.title}>{number}</Text>
            </Pressable>
          );
        })}
      </View>
      <View style={styles.row}>
        <Button
          title="Roll again"
          disabled={isLocked || isNew || !decision.canReroll}
          onPress={() => run(() => game.reroll(view))}
        />
        <Button
          title={chosen.length ? `Mark ${chosen.length} (+${previewScore(view, chosen).change})` : "Pass"}
          disabled={isLocked || isNew}
          onPress={() => run(() => game.mark(view, chosen))}
        />
      </View>
      <Text style={styles.text}>
        {pending ? "Your move is saved, and on its way." : decision ? "Choose the dice to mark." : waiting}
      </Text>
      <Trouble error={failure} />
    </>
  );
}

function Sheet({ view, chosen = [] }: { view: GameView; chosen?: string[] }) {
  return (
    <View>
      {view.seats[view.you.seat]?.sheet?.rows.map(({ color, numbers, marked }) => {
        const next = view.you.decision?.options.find((option) => option.color === color)?.column;
        const choice = chosen.includes(color) ? next : undefined;
        const last = choice ?? marked.at(-1) ?? -1;
        return (
          <View key={color} style={styles.cells}>
            {numbers.map((number, column) => {
              const isMarked = marked.includes(column) || column === choice;
              const look = column === next ? styles.chosen : column < last && !isMarked && styles.faint;
              // The gap sets off the target area.
              const place = { backgroundColor: PAINT[color], marginLeft: column === 9 ? 6 : 0 };
              return (
                <View key={column} style={[styles.cell, place, look]}>
                  <Text style={styles.text}>{isMarked ? "✕" : number}</Text>
                </View>
              );
            })}
          </View>
        );
      })}
    </View>
  );
}

function Result({ view, result }: { view: GameView; result: Schemas["GameResult"] }) {
  const title = result.winners.includes(view.you.seat) ? "You won" : "Game over";
  return (
    <>
      <Text role="heading" style={styles.title}>{title}</Text>
      {result.ranking.map(({ seat, rank, total }) => (
        <Text key={seat} testID="standing" style={styles.text}>{rank}. {nameOf(view, seat)}: {total}</Text>
      ))}
      <Sheet view={view} />
    </>
  );
}
