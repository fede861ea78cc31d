import fs from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { WebSocketServer } from 'ws';

// The least that a host could do: one synced append for a command, and then ready-made messages to those who watch.
const [folder] = process.argv.slice(2);
const { view, glance } = JSON.parse(fs.readFileSync(path.join(folder, 'samples.json'), 'utf8'));
const [wall, tables] = [new Set(), new Map()];
const tableAt = (id) =>
  tables.get(id) ??
  tables
    .set(id, { rev: 0, screens: new Set(), readers: new Set(), file: fs.openSync(path.join(folder, `${id}`), 'a') })
    .get(id);

function tell(screens, message) {
  const bytes = Buffer.from(JSON.stringify(message));
  for (const screen of screens) screen.send(bytes, { binary: false });
}

const CALLS = {
  watch: (socket, { table }) => {
    tableAt(table).screens.add(socket);
    socket.once('close', () => tableAt(table).screens.delete(socket));
    return { table: { ...view, rev: tableAt(table).rev } };
  },
  watchWall: (socket) => {
    wall.add(socket);
    socket.once('close', () => wall.delete(socket));
    return {};
  },
  command: (_, { table: id, command }) => {
    const at = tableAt(id);
    const rev = ++at.rev;
    fs.writeSync(at.file, `${JSON.stringify({ rev, time: new Date(), command })}\n`);
    fs.fdatasyncSync(at.file);
    const answer = { table: { ...view, rev }, events: [] };
    tell(at.screens, { kind: 'table', id, ...answer });
    for (const reader of at.readers) reader.write(`data: ${JSON.stringify(answer)}\n\n`);
    tell(wall, { kind: 'wall', table: { id, glance: { ...glance, rev } } });
    return answer;
  },
  identify: () => ({}),
  standings: () => ({}),
};

const server = createServer(({ url }, response) => {
  const { readers } = tableAt(Number(/\d+/.exec(url)[0]));
  readers.add(response.once('close', () => readers.delete(response)));
  response.write(`data: ${JSON.stringify({ table: view })}\n\n`);
});
new WebSocketServer({ server }).on('connection', (socket) =>
  socket.on('message', (data) => {
    const { number, name, input } = JSON.parse(data);
    tell([socket], { kind: 'reply', number, result: CALLS[name](socket, input) });
  }),
);
server.listen(0, '127.0.0.2', () => console.log(`http://127.0.0.2:${server.address().port}`));
