import { since } from "../../../python/api.ts";
import { categoryTest, characterTest, lower, NEWLINE, type CharacterTest } from "./characters.ts";
import { UNSET, type Machine, type State } from "./machine.ts";
import { CHARSET_FLAGS, FLAGS } from "./syntax.ts";
import type { CharacterNode, Expression, Node, Repeat } from "./syntax.ts";

/** Group `n` has registers `2n` and `2n + 1`. The machine knows group 0, so its first is free. */
export const LAST_GROUP = 0;

const SUCCEED: State = () => true;

export function buildStates({ root, flags, groups }: Expression): State {
  return new Builder(2 * (groups.count + 1)).build(root, flags, (machine) =>
    machine.accepts(machine),
  );
}

function isCharacter(node: Node): node is CharacterNode {
  return ["literal", "range", "category", "any", "set"].includes(node.kind);
}

function fits(machine: Machine, test: CharacterTest, position: number): boolean {
  const code = machine.codeAt(position);
  return code !== undefined && test(code);
}

function anchorTest(symbol: string, flags: number): (machine: Machine) => boolean {
  const isMultiline = (flags & FLAGS.MULTILINE) !== 0;
  const isWord = categoryTest("w", flags);
  const atBoundary = (machine: Machine) =>
    fits(machine, isWord, machine.position - 1) !== fits(machine, isWord, machine.position);
  switch (symbol) {
    case "A":
      return ({ position }) => position === 0;
    case "^":
      return ({ position, codes }) =>
        position === 0 || (isMultiline && codes[position - 1] === NEWLINE);
    case "$":
      return ({ position, codes, end }) =>
        position === end || (codes[position] === NEWLINE && (isMultiline || position === end - 1));
    case "b":
      return atBoundary;
    case "B":
      return (machine) => !atBoundary(machine) && (machine.end > 0 || since(14));
    default:
      return ({ position, end }) => position === end;
  }
}

function isSet(machine: Machine, group: number): boolean {
  const end = machine.get(2 * group + 1);
  return end !== UNSET && end >= machine.get(2 * group);
}

function referenceState(group: number, flags: number, next: State): State {
  const plain = (code = UNSET) => (flags & FLAGS.IGNORECASE ? lower(code, flags) : code);
  return (machine) => {
    if (!isSet(machine, group)) return false;
    for (let index = machine.get(2 * group); index < machine.get(2 * group + 1); index++) {
      machine.charge(1);
      if (plain(machine.codeAt(machine.position++)) !== plain(machine.codes[index])) return false;
    }
    return next;
  };
}

/** A greedy repeat of one character, which is most repeats and needs no registers. */
function runState({ min, max }: Repeat, test: CharacterTest, next: State): State {
  return (machine) => {
    const start = machine.position;
    while (machine.position - start < max && fits(machine, test, machine.position)) {
      machine.position++;
    }
    machine.charge(machine.position - start);
    const giveBack: State = () => {
      if (machine.position > start + min) machine.offer(giveBack, machine.position - 1);
      return next;
    };
    return machine.position - start >= min && giveBack;
  };
}

/** Builds from the end backwards, so each state is made knowing the one after it. */
class Builder {
  constructor(private freeRegister: number) {}

  build(node: Node, flags: number, next: State): State {
    if (isCharacter(node)) {
      const test = characterTest(node, flags);
      return (machine) => fits(machine, test, machine.position++) && next;
    }
    switch (node.kind) {
      case "sequence":
        return node.items.reduceRight((rest, item) => this.build(item, flags, rest), next);
      case "choice":
        return node.options
          .map((option) => this.build(option, flags, next))
          .reduceRight((later, option) => (machine) => {
            machine.offer(later);
            return option;
          });
      case "anchor": {
        const holds = anchorTest(node.symbol, flags);
        return (machine) => holds(machine) && next;
      }
      case "scope": {
        const replaced = node.added & CHARSET_FLAGS ? CHARSET_FLAGS : 0;
        return this.build(node.body, (flags & ~replaced & ~node.removed) | node.added, next);
      }
      case "capture":
        return this.capture(node.group, node.body, flags, next);
      case "reference":
        return referenceState(node.group, flags, next);
      case "condition": {
        const matched = this.build(node.matched, flags, next);
        const otherwise = this.build(node.otherwise, flags, next);
        return (machine) => (isSet(machine, node.group) ? matched : otherwise);
      }
      case "atomic": {
        const body = this.build(node.body, flags, SUCCEED);
        return (machine) => machine.run(body, machine.position) && next;
      }
      case "look": {
        const body = this.build(node.body, flags, SUCCEED);
        return (machine) => {
          const { position } = machine;
          const found = position >= node.behind && machine.run(body, position - node.behind);
          machine.position = position;
          return found !== node.negated && next;
        };
      }
      case "repeat":
        if (node.lazy || !isCharacter(node.body)) return this.repeat(node, flags, next);
        return runState(node, characterTest(node.body, flags), next);
    }
  }

  private capture(group: number, body: Node, flags: number, next: State): State {
    const inside = this.build(body, flags, (machine) => {
      machine.set(2 * group + 1, machine.position);
      machine.set(LAST_GROUP, group);
      return next;
    });
    return (machine) => {
      machine.set(2 * group, machine.position);
      return inside;
    };
  }

  /** An optional round may match nothing, but then it is the last. */
  private repeat({ body, min, max, lazy }: Repeat, flags: number, next: State): State {
    const [rounds, roundStart] = [this.freeRegister++, this.freeRegister++];
    const decide: State = (machine) => {
      const done = machine.get(rounds) + 1;
      machine.set(rounds, done);
      if (done < min) return round;
      if (done >= max || machine.position === machine.get(roundStart)) return next;
      machine.set(roundStart, machine.position);
      machine.offer(lazy ? round : next);
      return lazy ? next : round;
    };
    const round = this.build(body, flags, decide);
    return (machine) => {
      machine.set(rounds, UNSET);
      machine.set(roundStart, UNSET);
      return decide;
    };
  }
}
