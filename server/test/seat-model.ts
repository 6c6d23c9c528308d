type Seat = { person: number } | { walkIn: true };

/** The rules of seats and the line, kept in two lists. A move says whether it is allowed. */
export class SeatModel {
  seats: Seat[] = [];
  line: number[] = [];
  heldBack = 0;
  ended = false;
  started = false;

  constructor(public capacity: number) {}

  get available() {
    return this.capacity - this.seats.length - this.heldBack;
  }

  get isLineOpen() {
    return !this.ended && !this.started;
  }

  holds = (person: number) => this.seats.some((seat) => 'person' in seat && seat.person === person);

  register(person: number) {
    if (this.ended || this.available === 0 || this.holds(person)) return false;
    this.seats.push({ person });
    return this.leave(person);
  }

  join(person: number) {
    if (!this.isLineOpen || this.available > 0 || this.holds(person)) return false;
    if (!this.line.includes(person)) this.line.push(person);
    return true;
  }

  leave(person: number) {
    this.line = this.line.filter((other) => other !== person);
    return true;
  }

  cancel(person: number) {
    const held = this.holds(person);
    this.seats = this.seats.filter((seat) => !('person' in seat && seat.person === person));
    return held;
  }

  remove(person: number) {
    return this.line.includes(person) && this.leave(person);
  }

  seatWaiter(person: number) {
    return this.line.includes(person) && this.walkIn({ person }) && this.leave(person);
  }

  walkIn(seat: Seat = { walkIn: true }) {
    if (this.available === 0 && this.heldBack === 0) return false;
    if (this.available === 0) this.heldBack--;
    this.seats.push(seat);
    return true;
  }

  setCapacity(capacity: number) {
    if (capacity < this.seats.length) return false;
    this.capacity = capacity;
    while (this.available < 0) this.heldBack--;
    return true;
  }

  setAvailable(available: number) {
    if (this.seats.length + available > this.capacity) return false;
    this.heldBack += this.available - available;
    return true;
  }

  /** Follows every move. */
  serveLine() {
    while (this.isLineOpen && this.available > 0 && this.line.length > 0) {
      this.seats.push({ person: this.line.shift() });
    }
  }
}
