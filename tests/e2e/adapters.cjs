// Loaded into a host with `--require`: gives it adapters that are really loopback addresses.
const os = process.getBuiltinModule('node:os');

const named = Object.entries(JSON.parse(process.env.KNOBEL_TEST_ADAPTERS));
const info = (address) => [{ address, family: 'IPv4', internal: false, mac: '3c:52:82:10:20:30' }];
os.networkInterfaces = () => Object.fromEntries(named.map(([name, address]) => [name, info(address)]));
