export type TypeRules = { quota?: number; needsApproval?: boolean };

/** A walk-in's has neither a person nor a holder who brings them. */
type Seat = { type: string; person?: number; guestOf?: number };
type Party = { person: number; type: string; guests: number };
type Application = Party & { status: 'pending' | 'declined' };

/** The rules of seats, the line and approval, kept in three lists. A move says whether it is allowed. */
export class SeatModel {
  seats: Seat[] = [];
  line: { person: number; type: string }[] = [];
  applications: Application[] = [];
  heldBack = 0;
  ended = false;
  started = false;
  /** How many accounts have ever held a ticket. */
  registered = 0;
  private counted = new Set<number>();

  constructor(
    public capacity: number,
    public types: Record<string, TypeRules>,
    readonly guestsPerHolder: number,
  ) {}

  get available() {
    return this.capacity - this.seats.length - this.heldBack;
  }

  get isLineOpen() {
    return !this.ended && !this.started;
  }

  seatOf = (person: number) => this.seats.find((seat) => seat.person === person);
  placeOf = (person: number) => this.line.find((place) => place.person === person);
  applicationOf = (person: number) => this.applications.find((one) => one.person === person);
  private guestsOf = (person: number) => this.seats.filter(({ guestOf }) => guestOf === person);
  private issued = (type: string) => this.seats.filter((seat) => seat.type === type).length;
  private quotaLeft = (type: string) => (this.types[type].quota ?? Infinity) - this.issued(type);
  private room = (type: string) => Math.min(this.available, this.quotaLeft(type));

  /** 'ticket', their position in line, or 'out'. */
  standing(person: number) {
    const place = this.placeOf(person);
    if (!place) return this.seatOf(person) ? 'ticket' : 'out';
    const rivals = this.line.filter(({ type }) => type === place.type || this.quotaLeft(type) > 0);
    return rivals.indexOf(place) + 1;
  }

  private defaultType(seats: number): string | undefined {
    const plain = Object.keys(this.types).filter((type) => !this.types[type].needsApproval);
    return plain.find((type) => this.room(type) >= seats) ?? plain[0];
  }

  private seat({ person, type, guests }: Party) {
    this.seats.push({ person, type }, ...Array(guests).fill({ guestOf: person, type }));
    if (!this.counted.has(person)) this.registered++;
    this.counted.add(person);
    this.withdraw(person);
    this.leave(person);
  }

  register(person: number, guests: number, type = this.defaultType(1 + guests)) {
    if (!type || this.ended || this.seatOf(person) || guests > this.guestsPerHolder) return false;
    if (this.types[type].needsApproval) return this.apply({ person, type, guests });
    if (this.applicationOf(person)?.status === 'pending' || this.room(type) <= guests) return false;
    this.seat({ person, type, guests });
    return true;
  }

  private apply(party: Party) {
    const earlier = this.applicationOf(party.person);
    if (earlier) return earlier.status === 'pending' && earlier.type === party.type;
    if (this.placeOf(party.person)) return false;
    this.applications.push({ ...party, status: 'pending' });
    return true;
  }

  withdraw(person: number) {
    const application = this.applicationOf(person);
    if (application?.status !== 'pending') return false;
    this.applications = this.applications.filter((other) => other !== application);
    return true;
  }

  private undecidedOf = (people: number[]) =>
    this.applications.filter(({ person }) => people.includes(person) && !this.seatOf(person));

  approve(people: number[]) {
    const due = this.undecidedOf(people);
    const wanted = due.flatMap(({ type, guests }) => Array<string>(1 + guests).fill(type));
    const isShort = (type: string) =>
      wanted.filter((other) => other === type).length > this.quotaLeft(type);
    if (wanted.length > this.available || wanted.some(isShort)) return false;
    this.applications = this.applications.filter((other) => !due.includes(other));
    for (const party of due) this.seat(party);
    return true;
  }

  decline(people: number[]) {
    for (const application of this.undecidedOf(people)) application.status = 'declined';
    return true;
  }

  join(person: number, named?: string) {
    const type = named ?? this.defaultType(1);
    if (!type || !this.isLineOpen || this.seatOf(person) || this.room(type) > 0) return false;
    if (this.types[type].needsApproval) return false;
    if (this.applicationOf(person)?.status === 'pending') return false;
    const place = this.placeOf(person);
    if (!place) this.line.push({ person, type });
    return !place || !named || place.type === named;
  }

  leave(person: number) {
    this.line = this.line.filter((place) => place.person !== person);
    return true;
  }

  remove(person: number) {
    return Boolean(this.placeOf(person)) && this.leave(person);
  }

  cancel(person: number) {
    const held = Boolean(this.seatOf(person));
    this.seats = this.seats.filter((seat) => seat.person !== person && seat.guestOf !== person);
    return held;
  }

  deleteAccount(person: number) {
    this.cancel(person);
    this.counted.delete(person);
    this.applications = this.applications.filter((other) => other.person !== person);
    return this.leave(person);
  }

  addGuest(person: number, byHost: boolean) {
    const type = this.seatOf(person)?.type;
    if (!type || this.guestsOf(person).length === this.guestsPerHolder) return false;
    if (this.room(type) === 0) return false;
    if (!byHost && (this.ended || this.types[type].needsApproval)) return false;
    this.seats.push({ guestOf: person, type });
    return true;
  }

  removeGuest(person: number) {
    const index = this.seats.findIndex(({ guestOf }) => guestOf === person);
    if (index >= 0) this.seats.splice(index, 1);
    return index >= 0;
  }

  /** A host's own hand reaches the seats that are held back, but passes no quota. */
  private makeRoom(type: string) {
    if (this.seats.length === this.capacity || this.quotaLeft(type) === 0) return false;
    if (this.available === 0) this.heldBack--;
    return true;
  }

  walkIn(type: string) {
    if (!this.makeRoom(type)) return false;
    this.seats.push({ type });
    return true;
  }

  seatWaiter(person: number) {
    const place = this.placeOf(person);
    if (!place || !this.makeRoom(place.type)) return false;
    this.seat({ ...place, guests: 0 });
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

  setType(type: string, rules: TypeRules) {
    if ((rules.quota ?? Infinity) < this.issued(type)) return false;
    if (rules.needsApproval && this.line.some((place) => place.type === type)) return false;
    const isFreed = this.types[type].needsApproval && !rules.needsApproval;
    this.types = { ...this.types, [type]: rules };
    if (isFreed) this.admitApplicants(type);
    return true;
  }

  private admitApplicants(type: string) {
    const pending = this.applications.filter((a) => a.type === type && a.status === 'pending');
    while (pending[0] && this.room(type) > pending[0].guests) this.seat(pending.shift());
    for (const { person } of this.isLineOpen ? pending : []) {
      this.withdraw(person);
      this.line.push({ person, type });
    }
  }

  /** Follows every move, and gives how many it seated. */
  serveLine() {
    const waited = this.line;
    for (const place of this.isLineOpen ? waited : []) {
      if (this.room(place.type) > 0) this.seat({ ...place, guests: 0 });
    }
    return waited.length - this.line.length;
  }
}
