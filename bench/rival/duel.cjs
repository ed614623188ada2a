// The benchmark's duel in boardgame.io, with its log on and its default settings.
const { Client } = require("boardgame.io/client");

const fighter = () => ({ F: 3, H: 2, A: 1, pv: 1_000_000 });

function attack({ G, ctx, random, log }) {
  const attacker = G.fighters[Number(ctx.currentPlayer)];
  const defender = G.fighters[1 - Number(ctx.currentPlayer)];
  const [high, low] = [random.D6(), random.D6()];
  const fa = attacker.H + attacker.F * (high === 6 ? 2 : 1) + high;
  const fd = defender.H + defender.A * (low === 6 ? 2 : 1) + low;
  defender.pv -= Math.max(0, fa - fd);
  log.setMetadata({ dice: [high, low], fa, fd });
}

const game = {
  seed: 1,
  setup: () => ({ fighters: [fighter(), fighter()] }),
  moves: { attack },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => G.fighters.some(({ pv }) => pv <= 0),
};

function duel(moves) {
  const client = Client({ game, numPlayers: 2, debug: false });
  client.start();
  const times = {};
  const began = performance.now();
  for (let move = 1; move <= moves.at(-1); move++) {
    client.moves.attack();
    if (moves.includes(move)) times[move] = performance.now() - began;
  }
  const logged = client.getState().log.filter(({ action }) => action.type === "MAKE_MOVE").length;
  if (logged !== moves.at(-1)) throw new Error(`The log has only ${logged} moves`);
  client.stop();
  return times;
}

const { moves, warmUp } = JSON.parse(process.argv[2]);
duel([warmUp]);
console.log(JSON.stringify(duel(moves)));
