import { useEffect, useState } from "react";
import { ActivityIndicator, Pressable, ScrollView, Text, TextInput } from "react-native";
import { SafeAreaProvider, SafeAreaView } from "react-native-safe-area-context";
import type { GameView, Schemas, Sixto } from "sixto";
import { GameScreen } from "./Game.tsx";
import { Button, styles, Trouble, useAction, useLive } from "./parts.tsx";
import { listenForPushes, open } from "./phone.ts";

const opening = open();

export function App() {
  const [sixto, setSixto] = useState<Sixto>();
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => void opening.then(setSixto, setFailure), []);
  return (
    <SafeAreaProvider>
      <SafeAreaView style={styles.screen}>
        <ScrollView contentContainerStyle={styles.page} keyboardShouldPersistTaps="handled">
          {sixto ? <Session sixto={sixto} /> : <Trouble error={failure} />}
        </ScrollView>
      </SafeAreaView>
    </SafeAreaProvider>
  );
}

function Session({ sixto }: { sixto: Sixto }) {
  const { playerId } = useLive(sixto.session);
  return playerId ? <SignedIn key={playerId} sixto={sixto} /> : <SignUp sixto={sixto} />;
}

function SignUp({ sixto }: { sixto: Sixto }) {
  const [name, setName] = useState("");
  const { run, isBusy, failure } = useAction();
  return (
    <>
      <Text role="heading" style={styles.title}>Sixto</Text>
      <TextInput style={styles.box} placeholder="Your name" placeholderTextColor="#777" onChangeText={setName} />
      <Button title="Start" disabled={isBusy || !name.trim()} onPress={() => run(() => sixto.signUp(name.trim()))} />
      {isBusy && <ActivityIndicator />}
      <Trouble error={failure} />
    </>
  );
}

function SignedIn({ sixto }: { sixto: Sixto }) {
  const [gameId, setGameId] = useState<string>();
  useEffect(() => {
    const listening = listenForPushes(sixto).catch(console.warn);
    return () => void listening.then((stop) => stop?.());
  }, [sixto]);
  if (!gameId) return <Home sixto={sixto} onOpen={setGameId} />;
  return <GameScreen key={gameId} game={sixto.game(gameId)} onBack={() => setGameId(undefined)} />;
}

function Home({ sixto, onOpen }: { sixto: Sixto; onOpen(gameId: string): void }) {
  const { list, error } = useLive(sixto.list);
  const { pending, refused } = useLive(sixto.moves);
  const [code, setCode] = useState("");
  const { run, isBusy, failure } = useAction();
  const enter = (call: Promise<GameView>) => run(async () => onOpen((await call).id));
  const create = (body: Schemas["NewGame"]) => enter(sixto.call("POST /v1/games", { body }));
  const join = () => enter(sixto.call("POST /v1/invites/{code}/join", { code: code.trim() }));

  function stateOf({ id, status, yourTurn }: Schemas["ListedGame"]) {
    if (pending.some((move) => move.gameId === id)) return "Your move is on its way";
    if (refused.some((move) => move.gameId === id)) return "Your move did not count";
    return yourTurn ? "Your turn" : status === "lobby" ? "Waiting for a friend" : "Waiting for the others";
  }

  return (
    <>
      <Text role="heading" style={styles.title}>New game</Text>
      <Button title="Play a bot" disabled={isBusy} onPress={() => create({ bots: ["medium"] })} />
      <Button title="Invite a friend" disabled={isBusy} onPress={() => create({ seats: 2 })} />
      <TextInput
        style={styles.box}
        placeholder="A friend's code"
        placeholderTextColor="#777"
        autoCapitalize="characters"
        autoCorrect={false}
        onChangeText={setCode}
      />
      <Button title="Join" disabled={isBusy || !code.trim()} onPress={join} />
      {isBusy && <ActivityIndicator />}
      <Trouble error={failure ?? error} />
      <Text role="heading" style={styles.title}>Your games</Text>
      {list?.games.length === 0 && <Text style={styles.text}>No game is under way.</Text>}
      {list?.games.map((game) => (
        <Pressable
          key={game.id}
          role="button"
          style={styles.box}
          onPress={() => onOpen(game.id)}
        >
          <Text style={styles.text}>{game.seats.map((seat) => seat.name ?? "Somebody").join(" and ")}</Text>
          <Text>{stateOf(game)}</Text>
        </Pressable>
      ))}
    </>
  );
}
