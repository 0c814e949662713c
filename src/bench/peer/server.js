/** Tic-tac-toe on boardgame.io, in memory, with nothing that the benchmark does not need. */

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

/** Each line as a set of squares, one bit for each. */
const LINES = [0o700, 0o070, 0o007, 0o444, 0o222, 0o111, 0o421, 0o124];
const FULL = 0o777;

const game = {
  name: "ttt",
  disableUndo: true,
  setup: () => ({ marks: [0, 0] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, square) {
      if ((G.marks[0] | G.marks[1]) & (1 << square)) return INVALID_MOVE;
      G.marks[playerID] |= 1 << square;
    },
  },
  endIf({ G, ctx }) {
    if (LINES.some((line) => (G.marks[ctx.currentPlayer] & line) === line))
      return { winner: ctx.currentPlayer };
    if ((G.marks[0] | G.marks[1]) === FULL) return { draw: true };
  },
};

const server = Server({ games: [game], origins: [] });
// Left to itself, it listens on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server
  .run(0)
  .then(({ appServer }) => console.log(`Serving at http://127.0.0.1:${appServer.address().port}`));
