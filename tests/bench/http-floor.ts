import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';

// The least that a server can do for a command: one append and one sync.
const file = fs.openSync(path.join(process.argv[2], 'journal'), 'a');
const server = http.createServer((request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => {
    fs.writeSync(file, `${Buffer.concat(chunks)}\n`);
    fs.fdatasyncSync(file);
    response.end('{}');
  });
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
