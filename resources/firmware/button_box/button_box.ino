// A button box for Knobel: press the faces of the dice that were thrown. See ../README.md for the wiring.

// Buttons 0 to 5 are the faces 1 to 6.
const byte PINS[] = {2, 3, 4, 5, 6, 7, 8, 9};
const byte BUTTONS = sizeof PINS;
const byte SEND = 6;
const byte COCKED = 7;

const unsigned long DEBOUNCE_MS = 25;
const unsigned long PING_MS = 2000;
// Faces pressed and then left must not slip into the next player's throw.
const unsigned long FORGET_MS = 5000;

struct Button {
  bool down;
  bool lastRead;
  unsigned long changedAt;
};

Button buttons[BUTTONS];
byte dice[3];
byte diceCount = 0;
unsigned long lastFaceAt = 0;
unsigned long lastPingAt = 0;

// True once for each press, when the contact has stopped bouncing.
bool pressed(byte index, unsigned long now) {
  Button &button = buttons[index];
  const bool read = digitalRead(PINS[index]) == LOW;
  if (read != button.lastRead) button.changedAt = now;
  button.lastRead = read;
  if (read == button.down || now - button.changedAt < DEBOUNCE_MS) return false;
  button.down = read;
  return read;
}

void sendThrow() {
  if (diceCount == 0) return;
  Serial.print(F("ROLL"));
  for (byte at = 0; at < diceCount; at++) {
    Serial.print(' ');
    Serial.print(dice[at]);
  }
  Serial.println();
  diceCount = 0;
}

// Cocked rubs out faces that have not been sent. With none, it calls a re-throw.
void sendCocked() {
  if (diceCount == 0) Serial.println(F("COCKED"));
  diceCount = 0;
}

void addFace(byte face, unsigned long now) {
  dice[diceCount++] = face;
  lastFaceAt = now;
  if (diceCount == sizeof dice) sendThrow();
}

void setup() {
  for (byte index = 0; index < BUTTONS; index++) pinMode(PINS[index], INPUT_PULLUP);
  pinMode(LED_BUILTIN, OUTPUT);
  Serial.begin(115200);
  Serial.println(F("KNOBEL 1 button box"));
}

void loop() {
  const unsigned long now = millis();
  if (now - lastFaceAt >= FORGET_MS) diceCount = 0;

  for (byte index = 0; index < BUTTONS; index++) {
    if (!pressed(index, now)) continue;
    if (index == SEND) sendThrow();
    else if (index == COCKED) sendCocked();
    else addFace(index + 1, now);
  }
  digitalWrite(LED_BUILTIN, diceCount > 0 ? HIGH : LOW);

  if (now - lastPingAt >= PING_MS) {
    Serial.println(F("PING"));
    lastPingAt = now;
  }
}
