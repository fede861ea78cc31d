import fs from 'node:fs';
import { expect, test } from 'vitest';
import { chanceFrom } from '../../../engine/random-commands';
import { asking } from '../../page';
import { Pub, START } from '../../pub';
import { clockAt, idOf, league, lostBy } from '../records/nights';

const change = (pub, name, fields) => asking(pub, 'changePerson', { id: idOf(pub, name), ...fields });
const merge = (pub, from, into) => asking(pub, 'mergePeople', { from: idOf(pub, from), into: idOf(pub, into) });
const roster = async (pub) => (await asking(pub, 'roster')).people;
const namesOf = (people) => people.map(({ name }) => name);
const seated = (pub) => namesOf(pub.view.players);
const seat = (players) => ({ type: 'new-game', rules: 'namibia', players });
const loses = (number) => ['1 starts', `${number} loses to 111`, `${number} loses to 111`];
const tonight = async (pub) => namesOf((await asking(pub, 'tonight')).rows);

async function separate(pub, name) {
  const { id } = (await roster(pub)).flatMap(({ aliases }) => aliases).find((alias) => alias.name === name);
  expect(await asking(pub, 'separatePerson', { id })).toEqual({});
}

/** Changes the stored roster with no host running. */
const withStoredRoster = (pub, edit) =>
  pub.restart(() => {
    const stored = JSON.parse(fs.readFileSync(pub.settingsFile, 'utf8'));
    fs.writeFileSync(pub.settingsFile, JSON.stringify({ ...stored, roster: edit(stored.roster) }));
  });

test.each(['Benno', 'BEN'])('renaming Ben to %s changes his board, and enters nothing', async (name) => {
  const pub = new Pub().play(...START, 'Ben loses to 115');
  const [{ rev }, journal, pushed] = [pub.view, fs.readFileSync(pub.journal(1)), []];
  pub.host.broadcast.listen((push) => push.kind === 'table' && pushed.push(namesOf(push.table.players)));
  await change(pub, 'Ben', { name });
  expect([pub.view.rev, fs.readFileSync(pub.journal(1)), pushed]).toEqual([rev, journal, [['Anna', name, 'Cleo']]]);
  expect(pub.restart().view.undo).toMatchObject({ name, command: { type: 'result' } });
  expect((await asking(pub, 'log', { table: 1, page: 0 })).rounds[0].entries[0].name).toBe(name);

  pub.play('undo', '2 loses to 111', '2 loses to 111');
  pub.play(seat(seated(pub)), ...loses(2));
  expect(await league(pub)).toEqual(['Anna 0/2', 'Cleo 0/2', `${name} 2/2`]);
});

test('a rematch is stored under the new name', async () => {
  const pub = new Pub().play(...lostBy('Ben'));
  await change(pub, 'Ben', { name: 'Benno' });
  pub.play('rematch', 'undo', 'redo');
  expect(fs.readFileSync(pub.journal(2), 'utf8')).toContain('"Benno"');
});

test('in the same game, his new name is taken and his old one is free', async () => {
  const pub = new Pub().play(...START);
  await change(pub, 'Ben', { name: 'Benno' });
  for (const command of [{ type: 'join' }, { type: 'rename', seat: 1 }])
    expect(pub.send({ ...command, name: 'benno' })).toEqual({ code: 'name-taken', name: 'Benno' });
  pub.play({ type: 'join', name: 'Ben' }).restart();
  expect(seated(pub)).toEqual(['Anna', 'Benno', 'Cleo', 'Ben']);
  expect(pub.send({ type: 'join', name: 'Ben' })).toEqual({ code: 'name-taken', name: 'Ben' });
  pub.play('4 loses to 111', '4 loses to 111');
  expect(await league(pub)).toEqual(['Anna 0/1', 'Benno 0/1', 'Cleo 0/1', 'Ben 1/1']);
});

test('renaming someone leaves last week’s unfinished game in last week', async () => {
  clockAt('2026-03-06T22:00');
  const pub = new Pub().play(...START);
  clockAt('2026-03-13T22:00');
  await change(pub, 'Ben', { name: 'Benno' });
  expect(await tonight(pub)).toEqual([]);
});

test('the entry that a rename once left on a table moves no game, and its undo splits nobody', async () => {
  clockAt('2026-03-06T22:00');
  const pub = new Pub().play(...START);
  clockAt('2026-03-13T22:00');
  withStoredRoster(pub, (people) => people.map((each) => (each.name === 'Ben' ? { ...each, name: 'Benno' } : each)));
  pub.play({ type: 'rename', seat: 2, name: 'Benno' });
  expect(await tonight(pub)).toEqual([]);
  expect(seated(pub.play('undo'))).toEqual(['Anna', 'Benno', 'Cleo']);
});

test.each([
  [{ team: 'Dunes' }, { team: 'Jetty', retired: true }],
  [{ team: 'Dunes' }, { team: null, retired: true }],
  [{ team: null, retired: true }, { team: 'Jetty' }],
])('%j and %j are as they were after Merge and Separate', async (ana, anna) => {
  const pub = new Pub().play(...lostBy('Ana', 'Ana Anna'));
  await change(pub, 'Ana', ana);
  await change(pub, 'Anna', anna);
  const before = await roster(pub);
  await merge(pub, 'Ana', 'Anna');
  await separate(pub.restart(), 'Ana');
  expect(await roster(pub)).toEqual(before);
});

test('a team that is given after a merge stays with the name that was kept', async () => {
  const pub = new Pub().play(...lostBy('Ana', 'Ana Anna'));
  await merge(pub, 'Ana', 'Anna');
  await change(pub, 'Anna', { team: 'Jetty' });
  await separate(pub, 'Ana');
  expect((await roster(pub)).map(({ team }) => team)).toEqual([null, 'Jetty']);
});

test('each name keeps its games through a merge, a rename to the other spelling and a separation', async () => {
  const pub = new Pub().play(...lostBy('Ana', 'Ana Ben'), ...lostBy('Ben', 'Anna Ben'));
  await merge(pub, 'Ana', 'Anna');
  await change(pub, 'Anna', { name: 'Ana' });
  expect([seated(pub), await league(pub)]).toEqual([
    ['Ana', 'Ben'],
    ['Ana 1/2', 'Ben 1/2'],
  ]);
  await separate(pub, 'Anna');
  expect(await league(pub)).toEqual(['Anna 0/1', 'Ben 1/2', 'Ana 1/1']);
});

test('stand-ins and the erased are in no list, and the others’ figures stand', async () => {
  const pub = new Pub().play(seat(['Anna', 'Player 2', 'spieler 3', 'Ben', 'Former player 7.2']), ...loses(2));
  await asking(pub, 'erasePerson', { id: idOf(pub, 'Ben') });
  await asking(pub, 'setLeague', { minGames: 1 });
  pub.play(seat(seated(pub)), ...loses(1));
  const { rows, games } = await asking(pub, 'league');
  expect([games, rows]).toMatchObject([2, [{ name: 'Anna', games: 2, losses: 1, expected: 0.4 }]]);
  const { fame, shame } = await asking(pub, 'hall');
  expect(new Set([...fame, ...shame].flatMap(({ names }) => names))).toEqual(new Set(['Anna']));
  const { players } = await asking(pub, 'games', { night: null, player: null, page: 0 });
  for (const list of [await roster(pub), (await asking(pub, 'regulars')).people, players])
    expect(namesOf(list)).toEqual(['Anna']);
});

test('someone who was seated under an erased player’s name is no sign of lost settings', () => {
  const pub = new Pub().play(seat(['Anna', 'Former player 1.2']));
  expect(pub.restart(() => fs.rmSync(pub.settingsCopy)).notices).toEqual([]);
});

test('a stand-in is in Tonight only for a round or a gin, which can be settled', async () => {
  const pub = new Pub().play(seat(['Anna', 'Player 2', 'Player 3', 'Player 4']), ...loses(2), '3 owes dropped');
  expect(await tonight(pub.play('rematch'))).toEqual(['Player 2', 'Player 3', 'Anna']);
  expect(await asking(pub, 'settle', { id: idOf(pub, 'Player 2'), debt: 'beer' })).toEqual({});
  expect((await asking(pub, 'tonight')).rows[0].beer).toEqual({ owed: 0, paid: 1, settled: 1 });
});

test('no regular is renamed to a made-up name, or imported under one', async () => {
  const pub = new Pub().play(...START);
  for (const name of ['Spieler 9', 'Former player 1'])
    expect(await change(pub, 'Ben', { name })).toEqual({ code: 'made-up-name', name });
  const account = await asking(pub, 'importPlayers', { file: Buffer.from('Ute\nOla\nSpieler 3').toString('base64') });
  expect(namesOf(account.people)).toEqual(['Ute', 'Ola']);
});

test('a regular who was once merged into a stand-in goes by his own name', async () => {
  const pub = new Pub().play(seat(['Player 1', 'Anna', 'Ben']), ...loses(2));
  withStoredRoster(pub, ([standIn, { id, name }, ben]) => [{ ...standIn, aliases: [{ id, name }] }, ben]);
  expect(await league(pub)).toEqual(['Ben 0/1', 'Anna 1/1']);
});

test.each([1, 2, 3, 4, 5, 6])('renames, merges and undos make and lose nobody (seed %i)', async (seed) => {
  const { pick, between, oneIn } = chanceFrom(seed);
  const pub = new Pub().play(...lostBy('Eva', 'Dirk Eva'), ...lostBy('Ben'));
  const ids = new Set(pub.host.settings.current.roster.map(({ id }) => id));
  const names = ['Anna', 'Ben', 'BEN', 'Cleo', 'Dirk', 'Eva', 'Finn', 'Gus', 'Hedy'];
  let people = ids.size;
  const spellings = async () => (await roster(pub)).flatMap((person) => [person, ...person.aliases]);
  const anySeat = () => between(1, Math.max(1, pub.view.players.length));
  const seating = async () => {
    const { name } = pick(await spellings());
    return oneIn(2) ? { type: 'join', name } : { type: 'rename', seat: anySeat(), name };
  };
  // A change to the roster is no entry at a table.
  const apart = async (call, input) => {
    const { rev, undo } = pub.view;
    const done = !('code' in (await asking(pub, call, input)));
    expect([pub.view.rev, pub.view.undo?.rev]).toEqual([rev, undo?.rev]);
    return done;
  };
  const rename = async () => {
    const [{ id, name: was }, name] = [pick(await roster(pub)), pick(names)];
    const at = pub.view.players.findIndex((player) => player.id === id);
    const alone = (await roster(pub)).find((person) => person.id === id).aliases.length === 0;
    if ((await apart('changePerson', { id, name })) && at >= 0 && alone && name !== was)
      expect(seated(pub)[at]).toBe(name);
  };
  const steps = [
    rename,
    rename,
    async () => {
      const all = await roster(pub);
      if (await apart('mergePeople', { from: pick(all).id, into: pick(all).id })) people--;
    },
    async () => {
      const aliases = (await roster(pub)).flatMap((person) => person.aliases);
      if (aliases.length > 0 && (await apart('separatePerson', { id: pick(aliases).id }))) people++;
    },
    () => pub.send('undo'),
    () => pub.send('undo'),
    () => pub.send('redo'),
    () => pub.send('rematch'),
    () => {
      const before = pub.view.players.map(({ id }) => id);
      const owner = (id) =>
        pub.host.settings.current.roster.find((each) => [each, ...each.aliases].some((one) => one.id === id));
      if (before.length < 2)
        return pub.play(seat(namesOf(pub.host.settings.current.roster.flatMap((each) => [each, ...each.aliases]))));
      expect(pub.play(seat(seated(pub))).view.players.map(({ id }) => owner(id))).toEqual(before.map(owner));
    },
    () => loses(anySeat()).forEach((step) => pub.send(step)),
    async () => pub.send(await seating()),
    () => pub.send({ type: 'leave', seat: anySeat() }),
    async () => {
      const replaces = between(Math.max(1, pub.view.rev - 3), pub.view.rev);
      pub.send({ type: 'correct', replaces, with: oneIn(2) ? null : await seating(), drop: true });
    },
    () => {
      const { view } = pub;
      expect(pub.restart().view.players).toEqual(view.players);
      expect(pub.notices).toEqual([]);
    },
  ];
  for (let step = 0; step < 120; step++) {
    await pick(steps)();
    const listed = await roster(pub);
    expect(listed).toHaveLength(people);
    expect(new Set((await spellings()).map(({ id }) => id))).toEqual(ids);
    expect(new Set(pub.view.players.map(({ id }) => id)).size).toBe(pub.view.players.length);
    expect(new Set(seated(pub).map((name) => name.toLowerCase())).size).toBe(pub.view.players.length);
    const { rows } = await asking(pub, 'league');
    expect(namesOf(rows).sort()).toEqual(namesOf(listed.filter(({ games }) => games > 0)).sort());
  }
});

test('a carried gin stays with a renamed regular, and not with a newcomer of his old name too', async () => {
  const pub = new Pub().play(...lostBy('Ben'), 'Ben owes dropped');
  await change(pub, 'Ben', { name: 'Benno' });
  const { players } = pub.play({ ...seat(['Ben', 'Benno']), carry: true }).view;
  expect(players.map(({ owes }) => owes)).toEqual([[], ['dropped']]);
});
